//! Plays a script unseen, and notes what it does.

use std::f32::consts::PI;
use std::ops::Range;

use eclplay_games::{Difficulty, Game};
use eclplay_player::{Linked, Settings};
use eclplay_sim::view::{LaserPhase, LaserShape, Phase, SpriteChoice};
use eclplay_sim::{Vec2, World};

use crate::goal::Conditions;
use crate::sighting::{Aspect, FOLLOWED_FRAMES, Kind, SAMPLE_FRAMES, Sighting};

/// How long a script may take over its first shot.
const PATIENCE: u32 = 300;
/// A check runs between keystrokes, so a run that is far heavier than any card is given up.
const MOST_FUEL: u64 = 10_000_000;
const MOST_SIGHTINGS: usize = 50_000;

pub(crate) struct Card {
    pub name: String,
    /// One that outlasts the observation ends with it.
    pub frames: Range<u32>,
}

#[derive(Default)]
pub(crate) struct Observation {
    /// In order of frame.
    pub sightings: Vec<Sighting>,
    /// On each frame, starting with the first.
    pub boss_path: Vec<Option<Vec2>>,
    /// The last that it had.
    pub boss_sprite: Option<SpriteChoice>,
    pub cards: Vec<Card>,
    /// Places in `sightings`: of shots by serial number, and of enemies by id.
    places: [Vec<Option<u32>>; 2],
}

impl Observation {
    pub fn of(game: &Game, script: &Linked, conditions: &Conditions) -> Result<Self, String> {
        let usual = Settings::new(game);
        let difficulty = conditions.difficulty.unwrap_or(Difficulty::Normal);
        let mut world = script.start(&Settings { difficulty, seed: conditions.seed.unwrap_or(usual.seed), ..usual });
        world.set_boss_damage(conditions.damage.unwrap_or(0));

        let (mut seen, mut fuel, mut first_shot) = (Self::default(), 0, None);
        let length = conditions.frames.end + FOLLOWED_FRAMES + 2;
        while world.frame() < first_shot.unwrap_or(PATIENCE).min(PATIENCE) + length {
            world.step();
            let frame = world.frame();
            if world.is_halted() {
                let reason = world.notices().last().map_or("", |notice| &notice.message);
                return Err(format!("the run stops on frame {frame}: {reason}"));
            }
            seen.note(&world);
            fuel += u64::from(world.fuel_used());
            if fuel > MOST_FUEL || seen.sightings.len() > MOST_SIGHTINGS {
                return Err(format!("the script has done too much by frame {frame} to be checked"));
            }
            if first_shot.is_none() && !seen.places[0].is_empty() {
                first_shot = Some(frame);
            }
            // A thread's first shot is a frame behind its caller's.
            if let Some(player) = conditions.player.filter(|_| first_shot.is_some_and(|first| frame > first)) {
                world.set_player(player);
            }
        }
        Ok(seen)
    }

    /// Bullets and lasers.
    pub fn shots(&self) -> impl Iterator<Item = &Sighting> {
        self.sightings.iter().filter(|sighting| sighting.kind != Kind::Enemy)
    }

    fn note(&mut self, world: &World) {
        let frame = world.frame();
        for bullet in world.bullets().filter(|bullet| !matches!(bullet.phase, Phase::Fading(_))) {
            // A negative speed is as good as the opposite angle.
            let angle = if bullet.speed < 0.0 { bullet.angle + PI } else { bullet.angle };
            let first = [bullet.speed.abs(), bullet.type_number as f32, bullet.color as f32];
            self.follow(Kind::Bullet, bullet.serial, frame, bullet.position, angle, first).palette =
                Some(bullet.bullet_type.palette);
        }
        for laser in world.lasers().filter(|laser| !laser.is_sprite) {
            let (position, angle, is_warning) = match laser.shape {
                LaserShape::Straight(beam) => (beam.position, beam.angle, beam.phase == LaserPhase::Warning),
                LaserShape::Curvy(nodes) => (nodes.first().copied().unwrap_or_default(), 0.0, false),
            };
            let first = [0.0, laser.type_number as f32, laser.color as f32];
            let Sighting { values, palette, .. } =
                self.follow(Kind::Laser, laser.serial, frame, position, angle, first);
            *palette = Some(laser.bullet_type.palette);
            values[Aspect::Width as usize] = values[Aspect::Width as usize].max(laser.width);
            values[Aspect::Warning as usize] += f32::from(is_warning);
        }
        for enemy in world.enemies().filter(|enemy| enemy.is_shown()) {
            self.follow(Kind::Enemy, enemy.id.unsigned_abs(), frame, enemy.position, 0.0, [0.0; 3]);
        }

        let boss = world.enemies().find(|enemy| enemy.is_boss);
        self.boss_path.push(boss.map(|boss| boss.position));
        self.boss_sprite = boss.and_then(|boss| boss.sprite).or(self.boss_sprite);
        let Some(spell) = world.spell() else { return };
        match self.cards.last_mut() {
            Some(card) if card.frames.start == spell.started => card.frames.end = frame + 1,
            _ => self.cards.push(Card { name: spell.name.into(), frames: spell.started..frame + 1 }),
        }
    }

    /// `first` is the speed, type and colour, which count only as they are at first sight.
    fn follow(&mut self, kind: Kind, id: u32, frame: u32, at: Vec2, angle: f32, first: [f32; 3]) -> &mut Sighting {
        let (places, id) = (&mut self.places[usize::from(kind == Kind::Enemy)], id as usize);
        places.resize(places.len().max(id + 1), None);
        let angle = Aspect::Angle.difference(0.0, angle.to_degrees());
        let place = *places[id].get_or_insert_with(|| {
            let [speed, type_number, color] = first;
            let values = [angle, speed, type_number, color, at.x, at.y, 0.0, 0.0, 0.0, 0.0];
            self.sightings.push(Sighting { kind, frame, values, flight: Vec::new(), palette: None });
            self.sightings.len() as u32 - 1
        });

        let sighting = &mut self.sightings[place as usize];
        let age = frame - sighting.frame;
        if age.is_multiple_of(SAMPLE_FRAMES) && age <= FOLLOWED_FRAMES {
            sighting.flight.push(at);
        }
        if age == SAMPLE_FRAMES {
            let turned = Aspect::Angle.difference(sighting.value(Aspect::Angle), angle);
            sighting.values[Aspect::Turn as usize] = turned / age as f32;
        }
        sighting
    }
}
