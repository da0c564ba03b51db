//! Instructions that store and fire shots, and auto-fire.

use eclplay_games::register::{Op, op::Shot as ShotOp};
use glam::{Vec2, Vec3};

use crate::{
    aim::Pattern,
    register::{
        bullet::{Effect, Shot, flag},
        code::Action,
        enemy::{Gun, RankInfluence},
        interpreter::Interpreter,
        movement::wrap,
    },
    stage::Outcome,
    timer::Clock,
};

const HIGHEST_RANK: i32 = 32;
/// Rank never slows a bullet below this.
const SLOWEST: f32 = 0.3;
/// The aim mode of an instruction that was never stored. It fires to the right.
const NO_MODE: u8 = u8::MAX;

fn by_rank(rank: i32, [low, high]: [i32; 2]) -> i32 {
    (rank.wrapping_mul(high.wrapping_sub(low)) / HIGHEST_RANK).wrapping_add(low)
}

impl RankInfluence {
    fn apply(&self, rank: i32, pattern: &mut Pattern) {
        for (count, range) in [(&mut pattern.count, self.count), (&mut pattern.layers, self.layers)] {
            *count = count.wrapping_add(by_rank(rank, range) as i16).max(1);
        }
        let [low, high] = self.speed;
        let boost = rank as f32 * (high - low) / HIGHEST_RANK as f32 + low;
        let raised = |speed: f32| if speed < SLOWEST { SLOWEST } else { speed };
        let [first, second] = pattern.speeds;
        pattern.speeds = [if first == 0.0 { first } else { raised(first + boost) }, raised(second + boost / 2.0)];
    }
}

impl Interpreter<'_> {
    pub(in crate::register) fn gun(&mut self) -> &mut Gun {
        &mut self.enemy().gun
    }

    #[inline(never)]
    pub(in crate::register) fn shot_instruction(&mut self, op: ShotOp) -> Outcome {
        let rules = self.engine.rules;
        match op {
            ShotOp::Fire(_) if rules.enemy.inherits_locals && self.enemy().life <= 0 => {}
            ShotOp::Fire(_) if rules.shot.replays_instruction && self.gun().holds_fire => {
                self.gun().held = Some(self.at)
            }
            ShotOp::Fire(mode) => {
                let place = self.enemy().movement.on_field();
                if self.load(mode, place) && !self.gun().holds_fire {
                    self.fire_from(place)?;
                }
            }
            ShotOp::FireAgain => {
                let position = self.enemy().movement.position;
                self.fire_from(position)?;
            }
            ShotOp::AutoFire { random_start } => {
                let given = self.int(0);
                let spread = if rules.shot.heeds_rank { given / 5 } else { 0 };
                let interval = given.wrapping_add(by_rank(self.engine.stage.rank, [spread, -spread]));
                let head_start = if random_start { self.engine.stage.rng.below(interval) } else { 0 };
                let at = self.at;
                let gun = self.gun();
                (gun.interval, gun.since_shot, gun.set_at) = (interval, Clock::at(head_start), at);
            }
            ShotOp::Hold(holds) => self.gun().holds_fire = holds,
            ShotOp::Offset => self.gun().offset = self.vector(0),
            ShotOp::SharedEffect => {
                let effect =
                    Effect { a: self.int(0), b: self.int(1), r: self.float(4), s: self.float(5), ..Effect::END };
                self.gun().shot.shared = effect;
            }
            ShotOp::ListEffect => {
                let (index, kind, concurrent) = (self.int(0), self.flags(1), self.int(2) != 0);
                let effect =
                    Effect { kind, concurrent, a: self.int(3), b: self.int(4), r: self.float(5), s: self.float(6) };
                if let Some(index) = self.checked(index, rules.bullet.effect_list, "effect slots") {
                    *self.gun().shot.effects.entry_mut(index) = effect;
                }
            }
            ShotOp::RankInfluence => {
                let speed = self.point(0).into();
                let [count, layers] = [[2, 3], [4, 5]].map(|pair| pair.map(|index| i32::from(self.int(index) as i16)));
                self.gun().rank = RankInfluence { speed, count, layers };
            }
            ShotOp::SafeRadius => self.gun().safe_radius = self.float(0),
            ShotOp::Clear(sweep) => {
                self.engine.spend_on_bullets(self.at)?;
                self.engine.sweep(sweep);
            }
            ShotOp::ClearCircle => {
                let (radius, centre) = (self.float(0), self.enemy().movement.on_field());
                self.engine.spend_on_bullets(self.at)?;
                self.engine.clear_circle(centre, radius);
            }
        }
        Ok(())
    }

    fn flags(&mut self, index: usize) -> u32 {
        let own = self.int(index).cast_unsigned();
        self.engine.rules.bullet.common_flags(own)
    }

    /// Makes the arguments the enemy's stored shot, and says whether it did.
    fn load(&mut self, mode: u8, place: Vec3) -> bool {
        let rules = &self.engine.rules.shot;
        let (flags, safe_radius) = (self.flags(8), self.gun().safe_radius);
        let too_close = place.truncate().distance_squared(self.engine.stage.player) < safe_radius * safe_radius;
        if too_close || rules.heeds_form && flags & flag::YOUKAI_ONLY != 0 {
            return false;
        }
        let (type_number, count, layers) = (self.int(0) as i16, self.int(2) as i16, self.int(3) as i16);
        let [angle, speed, second_angle, second_speed] = [6, 4, 7, 5].map(|index| self.float(index));
        let angles = [if rules.wraps_first_angle { wrap(angle) } else { angle }, second_angle];
        let mut pattern = Pattern { mode: mode.into(), count, layers, angles, speeds: [speed, second_speed] };
        if rules.heeds_rank && !(rules.rank_spares_spells && self.engine.spells.is_active()) {
            let rank = self.engine.stage.rank;
            self.gun().rank.apply(rank, &mut pattern);
        }
        let (color, at) = (self.int(1) as i16, self.at);
        let shot = &mut self.gun().shot;
        (shot.pattern, shot.type_number, shot.color, shot.flags) = (pattern, type_number, color, flags);
        shot.stored_at = Some(at);
        true
    }

    fn fire_from(&mut self, place: Vec3) -> Outcome {
        let muzzle = place + self.gun().offset;
        self.fire_stored(muzzle.truncate())
    }

    pub(in crate::register) fn fire_stored(&mut self, muzzle: Vec2) -> Outcome {
        let shot = self.gun().shot.clone();
        self.fire(&shot, muzzle)
    }

    /// Its bullets are credited to the instruction that described them, where one did.
    pub(in crate::register) fn fire(&mut self, shot: &Shot, muzzle: Vec2) -> Outcome {
        let mut origin = self.origin();
        origin.address = shot.stored_at.unwrap_or(origin.address);
        self.engine.fire(shot, muzzle, origin)
    }

    pub(in crate::register) fn auto_fire(&mut self, place: Vec3) -> Outcome {
        let tempo = self.engine.stage.tempo;
        let enemy = self.enemy();
        let gun = &mut enemy.gun;
        if enemy.life <= 0 || gun.interval <= 0 {
            return Ok(());
        }
        gun.since_shot.tick(tempo);
        if gun.since_shot.whole < gun.interval {
            return Ok(());
        }
        gun.since_shot = Clock::default();
        let (held, set_at) = (gun.held, gun.set_at);
        let next = std::mem::replace(&mut self.at, held.unwrap_or(set_at));
        if !self.engine.rules.shot.replays_instruction || self.load_held(held.is_some(), place) {
            self.fire_from(place)?;
        }
        self.at = next;
        Ok(())
    }

    fn load_held(&mut self, is_held: bool, place: Vec3) -> bool {
        let instruction = self.code.at(self.at);
        if let (true, Action::Do(Op::Shot(ShotOp::Fire(mode)))) = (is_held, instruction.action) {
            self.operands = self.code.operands_of(instruction);
            return self.load(mode, place);
        }
        let message = "auto-fire repeats a shot made after shoot_disable; there is none, so it drops still pellets";
        self.engine.stage.warn(self.at, || message.into());
        self.operands = &[];
        self.load(NO_MODE, place)
    }
}
