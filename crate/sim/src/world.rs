use std::sync::Arc;

use eclplay_games::Game;
use glam::Vec2;

use crate::{
    Notice, Program, Settings, SubId, inspect,
    stack::Engine,
    stage::Stage,
    view,
    watch::{Record, Watch, Watcher},
};

/// The whole state of a run.
#[derive(Clone, Debug)]
pub struct World {
    engine: Engine,
    halted: bool,
}

impl World {
    /// The state before the first frame, in which an enemy is created to run `entry`.
    pub fn new(program: Arc<Program>, entry: SubId, settings: &Settings) -> Self {
        Self { engine: Engine::new(Stage::new(program, settings), entry), halted: false }
    }

    /// Makes every bullet run its own logic on every frame. The result is the same, and tests compare the two.
    #[doc(hidden)]
    pub fn without_simd(mut self) -> Self {
        self.engine.stage.coasting = false;
        self
    }

    /// Runs one frame. After an error only the frame number changes.
    pub fn step(&mut self) {
        self.engine.stage.begin_frame();
        self.halted = self.halted || self.engine.step().is_err();
        self.engine.stage.ends_phase = false;
        if !self.halted {
            self.count_contacts();
        }
    }

    /// Runs one frame and notes each instruction. A world that this pauses counts as halted, though it has no error.
    pub fn step_watched(&mut self, watch: &Watch) -> Record {
        self.engine.stage.watcher = Some(Box::new(Watcher { watch: watch.clone(), record: Record::default() }));
        self.step();
        self.engine.stage.watcher.take().map(|watcher| watcher.record).unwrap_or_default()
    }

    fn count_contacts(&mut self) {
        let (player, at, frame) = (&self.game().rules.player, self.player(), self.frame());
        let mut contacts = self.contacts();
        let (hit, grazes) = self.engine.bullets.touch(player, at);
        contacts.grazes += grazes;
        if hit {
            contacts.hit(frame);
        }
        self.lasers().for_each(|laser| contacts.test_laser(&laser, player, at, frame));
        self.enemies().for_each(|enemy| contacts.test_enemy(&enemy, player, at, frame));
        self.engine.stage.contacts = contacts;
    }

    pub fn contacts(&self) -> view::Contacts {
        self.engine.stage.contacts
    }

    /// Sets the damage that bosses take on each frame, as if they were being shot. It is 0 at first.
    pub fn set_boss_damage(&mut self, damage: u16) {
        self.engine.stage.boss_damage = damage.into();
    }

    /// Has the next frame end each boss's attack: by its life where it can be shot, else by its timeout.
    pub fn end_phase(&mut self) {
        self.engine.stage.ends_phase = true;
    }

    pub fn inspect_enemy(&self, id: i32) -> Option<inspect::Enemy> {
        self.engine.inspect_enemy(id)
    }

    /// What the bullet or laser with this serial number has done, is doing and has yet to do.
    pub fn effects_of(&self, serial: u32) -> Option<Vec<inspect::Effect>> {
        self.engine.effects_of(serial)
    }

    /// The number of frames that have been run.
    pub fn frame(&self) -> u32 {
        self.engine.stage.frame
    }

    /// An error has stopped the run. It is the last of the notices.
    pub fn is_halted(&self) -> bool {
        self.halted
    }

    /// Nothing will change any more.
    pub fn is_finished(&self) -> bool {
        self.halted || self.engine.is_empty()
    }

    /// What the run has met so far. Those found while linking are the program's.
    pub fn notices(&self) -> &[Notice] {
        self.engine.stage.notices()
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.engine.stage.program
    }

    pub fn game(&self) -> &'static Game {
        self.engine.stage.game
    }

    pub fn player(&self) -> Vec2 {
        self.engine.stage.player
    }

    pub fn set_player(&mut self, position: Vec2) {
        self.engine.stage.player = position;
    }

    /// The work that the last frame took, in the units of [`FUEL_PER_FRAME`](crate::limits::FUEL_PER_FRAME).
    pub fn fuel_used(&self) -> u32 {
        crate::limits::FUEL_PER_FRAME - self.engine.stage.fuel
    }

    /// Bullets that are spawning or flying.
    pub fn bullet_count(&self) -> usize {
        self.engine.bullets.count()
    }

    /// In no particular order, and with those that are fading.
    pub fn bullets(&self) -> impl Iterator<Item = view::Bullet> {
        self.engine.bullets.views(self.frame())
    }

    /// Oldest first.
    pub fn lasers(&self) -> impl Iterator<Item = view::Laser<'_>> {
        self.engine.lasers.views()
    }

    /// In the order in which they run.
    pub fn enemies(&self) -> impl Iterator<Item = view::Enemy<'_>> {
        self.engine.enemies.views()
    }

    pub fn spell(&self) -> Option<view::Spell<'_>> {
        self.engine.spell_view()
    }

    /// Frames until the boss's attack times out, whether or not it is a spell card.
    pub fn boss_timer(&self) -> Option<u32> {
        self.engine.boss_timer()
    }
}
