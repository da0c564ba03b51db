use std::sync::Arc;

use eclplay_games::{Difficulty, Game};
use either::{Either, for_both, map_both};
use glam::Vec2;

use crate::{
    Debut, Notice, Program, Settings, SubId, inspect, register, stack,
    stage::Stage,
    view,
    watch::{Record, Watch, Watcher},
};

/// The whole state of a run.
#[derive(Clone, Debug)]
pub struct World {
    /// The two have methods of the same names.
    engine: Either<stack::Engine, register::Engine>,
    halted: bool,
}

impl World {
    /// The state before the first frame, in which an enemy is created to run `entry`. If that is a timeline,
    /// all of the timelines start instead.
    pub fn new(program: Arc<Program>, entry: SubId, settings: &Settings) -> Self {
        let stage = Stage::new(program, settings);
        let engine = match stage.game.rules.register {
            None => Either::Left(stack::Engine::new(stage, entry)),
            Some(rules) => Either::Right(register::Engine::new(stage, rules, entry)),
        };
        Self { engine, halted: false }
    }

    /// For a world that has not run yet.
    pub fn with_debut(mut self, debut: Debut) -> Self {
        let stage = self.stage_mut();
        (stage.debut, stage.shot_type) = (debut, debut.shot_type.unwrap_or(stage.shot_type));
        self
    }

    pub fn debut(&self) -> Debut {
        self.stage().debut
    }

    /// The same world, as frame 0 of a run.
    pub fn counted_from_here(mut self) -> Self {
        self.stage_mut().begin_epoch();
        self
    }

    fn shown(&self, origin: view::Origin) -> view::Origin {
        view::Origin { frame: self.stage().shown(origin.frame), ..origin }
    }

    fn stage(&self) -> &Stage {
        for_both!(&self.engine, engine => &engine.stage)
    }

    fn stage_mut(&mut self) -> &mut Stage {
        for_both!(&mut self.engine, engine => &mut engine.stage)
    }

    /// Makes every bullet run its own logic on every frame. The result is the same, and tests compare the two.
    #[doc(hidden)]
    pub fn without_simd(mut self) -> Self {
        self.stage_mut().coasting = false;
        self
    }

    /// Runs one frame. After an error only the frame number changes.
    pub fn step(&mut self) {
        self.stage_mut().begin_frame();
        self.halted = self.halted || for_both!(&mut self.engine, engine => engine.step()).is_err();
        self.stage_mut().ends_phase = false;
        if !self.halted {
            self.count_contacts();
        }
    }

    /// Runs one frame and notes each instruction. A world that this pauses counts as halted, though it has no error.
    pub fn step_watched(&mut self, watch: &Watch) -> Record {
        self.stage_mut().watcher = Some(Box::new(Watcher { watch: watch.clone(), record: Record::default() }));
        self.step();
        self.stage_mut().watcher.take().map(|watcher| watcher.record).unwrap_or_default()
    }

    fn count_contacts(&mut self) {
        let (player, at, frame) = (&self.game().rules.player, self.player(), self.frame());
        let mut contacts = self.contacts();
        let (hit, grazes) = for_both!(&mut self.engine, engine => engine.bullets.touch(at));
        contacts.grazes += grazes;
        if hit {
            contacts.hit(frame);
        }
        let lasers = map_both!(&self.engine, engine => engine.lasers_near_player());
        lasers.for_each(|laser| contacts.test_laser(&laser, player, at, frame));
        let enemies = map_both!(&self.engine, engine => engine.enemy_views());
        enemies.for_each(|enemy| contacts.test_enemy(&enemy, player, at, frame));
        self.stage_mut().contacts = contacts;
    }

    pub fn contacts(&self) -> view::Contacts {
        self.stage().contacts
    }

    /// Sets the damage that bosses take on each frame, as if they were being shot. It is 0 at first.
    pub fn set_boss_damage(&mut self, damage: u16) {
        self.stage_mut().boss_damage = damage.into();
    }

    /// Has the next frame end each boss's attack: by its life where it can be shot, else by its timeout.
    pub fn end_phase(&mut self) {
        self.stage_mut().ends_phase = true;
    }

    pub fn inspect_enemy(&self, id: i32) -> Option<inspect::Enemy> {
        for_both!(&self.engine, engine => engine.inspect_enemy(id))
    }

    /// What the bullet or laser with this serial number has done, is doing and has yet to do.
    pub fn effects_of(&self, serial: u32) -> Option<Vec<inspect::Effect>> {
        for_both!(&self.engine, engine => engine.effects_of(serial))
    }

    /// The number of frames that have been run.
    pub fn frame(&self) -> u32 {
        self.stage().shown(self.stage().frame)
    }

    /// An error has stopped the run. It is the last of the notices.
    pub fn is_halted(&self) -> bool {
        self.halted
    }

    /// Nothing will change any more.
    pub fn is_finished(&self) -> bool {
        self.halted || for_both!(&self.engine, engine => engine.is_empty())
    }

    /// What the run has met so far. Those found while linking are the program's.
    pub fn notices(&self) -> &[Notice] {
        self.stage().notices()
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.stage().program
    }

    pub fn game(&self) -> &'static Game {
        self.stage().game
    }

    pub fn difficulty(&self) -> Difficulty {
        self.stage().difficulty
    }

    pub fn player(&self) -> Vec2 {
        self.stage().player
    }

    pub fn set_player(&mut self, position: Vec2) {
        self.stage_mut().player = position;
    }

    /// The work that the last frame took, in the units of [`FUEL_PER_FRAME`](crate::limits::FUEL_PER_FRAME).
    pub fn fuel_used(&self) -> u32 {
        crate::limits::FUEL_PER_FRAME - self.stage().fuel
    }

    /// Bullets that are spawning or flying.
    pub fn bullet_count(&self) -> usize {
        for_both!(&self.engine, engine => engine.bullets.count())
    }

    /// In no particular order, and with those that are fading.
    pub fn bullets(&self) -> impl Iterator<Item = view::Bullet> {
        self.bullets_by_slot().map(|(_, bullet)| bullet)
    }

    /// A bullet keeps its slot for as long as it lives.
    pub fn bullets_by_slot(&self) -> impl Iterator<Item = (usize, view::Bullet)> {
        let frame = self.stage().frame;
        let bullets = map_both!(&self.engine, engine => {
            let sightings = engine.bullets.sightings();
            sightings.map(move |(slot, (bullet, motion, coasted))| (slot, bullet.view(motion, coasted, frame)))
        });
        bullets.map(|(slot, bullet)| (slot, view::Bullet { origin: self.shown(bullet.origin), ..bullet }))
    }

    /// Where the bullet with this slot and serial number is, unless it has gone.
    pub fn bullet_position(&self, slot: usize, serial: u32) -> Option<Vec2> {
        for_both!(&self.engine, engine => {
            engine.bullets.peek(slot).filter(|(bullet, _)| bullet.serial == serial).map(|(_, position)| position)
        })
    }

    /// In the order in which the game keeps them.
    pub fn lasers(&self) -> impl Iterator<Item = view::Laser<'_>> {
        let lasers = map_both!(&self.engine, engine => engine.laser_views());
        lasers.map(|laser| view::Laser { origin: self.shown(laser.origin), ..laser })
    }

    /// In the order in which they run.
    pub fn enemies(&self) -> impl Iterator<Item = view::Enemy<'_>> {
        let enemies = map_both!(&self.engine, engine => engine.enemy_views());
        enemies.map(|enemy| view::Enemy { origin: self.shown(enemy.origin), ..enemy })
    }

    pub fn spell(&self) -> Option<view::Spell<'_>> {
        // Frame 0 of an attack still has the card before it.
        let spell = for_both!(&self.engine, engine => engine.spell_view()).filter(|_| self.frame() > 0)?;
        Some(view::Spell { started: self.stage().shown(spell.started), ..spell })
    }

    /// Frames until the boss's attack times out, whether or not it is a spell card.
    pub fn boss_timer(&self) -> Option<u32> {
        for_both!(&self.engine, engine => engine.boss_timer())
    }
}
