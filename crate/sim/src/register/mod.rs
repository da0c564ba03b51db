//! The register machine of th06 to th095, and the enemies, bullets and lasers that it drives.

mod arguments;
mod arithmetic;
mod bullet;
mod code;
mod damage;
mod decode;
mod enemy;
mod familiar;
mod function;
mod inspection;
mod instruction;
mod interpolation;
mod interpreter;
mod items;
mod laser;
mod lifecycle;
mod movement;
mod phase;
mod random;
mod ray;
mod scene;
mod shortcut;
mod spell;
mod thread;
mod timeline;
mod traps;
mod variables;

use eclplay_games::register::{Rules, op::Sweep};

pub(crate) use self::code::Code;
use self::{
    bullet::Bullets,
    enemy::{Birth, Enemy},
    function::Star,
    laser::{LaserShot, Lasers},
    ray::Ray,
    scene::Scene,
    spell::Spells,
    timeline::Timelines,
};
use crate::{
    Address, Role, SubId,
    contact::is_far_from_beam,
    stage::{Outcome, Stage},
    view,
};

const BOSSES: usize = 8;

/// The sides of th06's field. Some instructions go on using them in the games whose x starts elsewhere.
const FIRST_SIDES: [f32; 2] = [0.0, 384.0];

/// The life of an enemy that plays a sub on its own.
const LONE_LIFE: i32 = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct Engine {
    pub stage: Stage,
    pub bullets: Bullets,
    lasers: Lasers,
    rays: Vec<Ray>,
    rules: &'static Rules,
    /// By slot. As in the games, one that has gone can still be read until its slot is taken.
    enemies: Vec<Enemy>,
    newest_id: i32,
    bosses: [Option<usize>; BOSSES],
    /// While this is so, timelines create no enemies.
    boss_present: bool,
    timelines: Timelines,
    /// A sub to play on its own, until the first frame creates its enemy.
    entry: Option<SubId>,
    /// The run began with the timelines.
    opens_stage: bool,
    has_warned_of_opening: bool,
    spells: Spells,
    scene: Scene,
    /// The difficulty as scripts read it. They can write it too, which changes no instruction's mask.
    difficulty: i32,
    arguments: [u32; 8],
    /// The present values of the arguments that instructions overwrite in place.
    cells: Vec<u32>,
    /// Frames left in which new bullets and lasers are lost.
    lull: u8,
    standstill: Option<Standstill>,
    star: Star,
    /// The slot of the bullet whose turn it is, and how many bullets this frame's pass has.
    moving_bullet: Option<usize>,
    moved_bullets: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standstill {
    /// Bullets and lasers take no turns.
    Shots,
    /// As `Shots`, and the enemies' timers stop.
    Time,
    /// As `Shots`, and of the enemies only charged attacks take turns.
    Field,
    /// The timers stop, and flying bullets stay where they are while their effects run.
    Bullets,
}

impl Engine {
    /// Any timeline as the entry starts them all.
    pub fn new(stage: Stage, rules: &'static Rules, entry: SubId) -> Self {
        let code = &stage.program.register_code;
        let entry = Some(entry).filter(|entry| (entry.0 as usize) < code.subs.len());
        let running = if entry.is_some() { 0 } else { rules.script.timelines_run };
        Self {
            bullets: Bullets::new(&stage),
            lasers: Lasers::default(),
            rays: Vec::new(),
            rules,
            enemies: Vec::new(),
            newest_id: 0,
            bosses: [None; BOSSES],
            boss_present: false,
            timelines: Timelines::new(code.timelines.iter().copied().take(running)),
            entry,
            opens_stage: entry.is_none(),
            has_warned_of_opening: false,
            spells: Spells::default(),
            scene: Scene::default(),
            difficulty: stage.difficulty as i32,
            arguments: [0; 8],
            cells: code.cells.clone(),
            lull: 0,
            standstill: None,
            star: Star::default(),
            moving_bullet: None,
            moved_bullets: 0,
            stage,
        }
    }

    pub fn step(&mut self) -> Outcome {
        let program = self.stage.program.clone();
        let code = &program.register_code;
        if let Some(SubId(sub)) = self.entry.take() {
            let position = Role::Enemy.position(self.stage.game).extend(0.0);
            let is_boss = self.stage.debut.role == Role::Boss;
            let birth = Birth { life: LONE_LIFE, is_boss, ..Birth::new(sub as i32, position) };
            self.create_enemy(code, &birth, code.subs[sub as usize])?;
        }
        if self.rules.enemy.photographed {
            self.step_scene(code)?;
        }
        self.step_timelines(code)?;
        self.step_enemies(code)?;
        self.step_spell();
        if matches!(self.standstill, None | Some(Standstill::Bullets)) {
            self.step_bullets()?;
            self.lasers.step(self.stage.tempo);
            self.step_rays();
            self.lull = self.lull.saturating_sub(1);
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        let waiting = self.entry.is_some() || !self.timelines.have_ended(&self.stage.program.register_code);
        !waiting && self.living().next().is_none() && self.bullets.is_empty() && self.laser_views().next().is_none()
    }

    pub fn enemy_views(&self) -> impl Iterator<Item = view::Enemy<'_>> {
        self.living().map(Enemy::view)
    }

    pub fn laser_views(&self) -> impl Iterator<Item = view::Laser<'_>> {
        self.picked_laser_views(|_| true)
    }

    /// Leaves out most of those that are far from the player, before the work of making their views.
    pub fn lasers_near_player(&self) -> impl Iterator<Item = view::Laser<'_>> {
        let (player, at) = (&self.stage.game.rules.player, self.stage.player);
        self.picked_laser_views(move |shot| !is_far_from_beam(player, at - shot.position, shot.angle, shot.width / 2.0))
    }

    fn picked_laser_views(&self, pick: impl Fn(&LaserShot) -> bool) -> impl Iterator<Item = view::Laser<'_>> {
        let beams = self.living().filter_map(|enemy| enemy.beam.as_ref()?.view(self.stage.frame));
        self.lasers.views(&self.rules.laser, pick).chain(self.rays.iter().map(Ray::view)).chain(beams)
    }

    /// Such bullets are kept, or a script that is being written would seem to do nothing. A stage that opens with
    /// its boss is only there to show her, and gets no warning.
    fn warn_if_opening(&mut self, at: Address) {
        let frames = self.rules.shot.opening_frames;
        let is_opening = self.stage.frame < frames && self.opens_stage && self.stage.debut.skips_to.is_none();
        if is_opening && !self.boss_present && !std::mem::replace(&mut self.has_warned_of_opening, true) {
            self.stage.warn(at, || {
                let advice = format!("start the timeline with `+{frames}:` to see these bullets there too");
                format!("the game cancels what is fired in a stage's first {frames} frames; {advice}")
            });
        }
    }

    fn living(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| enemy.alive)
    }

    fn sweep(&mut self, sweep: Sweep) {
        self.clear_bullets(sweep == Sweep::Remove);
        // Games without a lull have no immunity either.
        let spares_immune = sweep != Sweep::FadeAll && self.rules.shot.lull > 0;
        self.lasers.cancel_all(spares_immune, &self.rules.laser);
        self.rays.clear();
        self.lull = self.rules.shot.lull;
    }
}
