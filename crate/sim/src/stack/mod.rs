//! The stack machine of th10 and later, and the enemies, bullets and lasers that it drives.

mod arguments;
mod builtin;
mod bullet;
mod code;
mod damage;
mod decode;
mod enemy;
mod inspection;
mod instruction;
mod interpreter;
mod laser;
mod lifecycle;
mod movement;
mod roster;
mod shooter;
mod shortcut;
mod thread;
mod transform;
mod value;
mod variables;
mod waves;

use std::collections::BTreeMap;

use eclplay_games::stack::Rules;

pub(crate) use self::code::Code;
use self::{
    bullet::Bullets,
    enemy::{Birth, Enemy},
    laser::Lasers,
    roster::Roster,
};
use crate::{
    Address, SubId,
    stage::{Outcome, Stage},
    view,
};

#[derive(Clone, Debug)]
pub(crate) struct Engine {
    pub stage: Stage,
    rules: &'static Rules,
    enemies: Roster,
    pub bullets: Bullets,
    lasers: Lasers,
    /// Until the first frame creates its enemy.
    entry: Option<SubId>,
    globals: Globals,
    spell: Option<Spell>,
    /// Async threads that have run or started in this frame.
    threads_seen: usize,
}

/// What scripts keep outside any enemy.
#[derive(Clone, Debug, Default)]
struct Globals {
    ints: [i32; 8],
    floats: [f32; 8],
    misses: i32,
    bombs: i32,
    can_capture: i32,
    chapter: i32,
    signal: i32,
    /// By slot, the bits of a value for each level.
    by_level: BTreeMap<i32, [u32; 8]>,
    waves: waves::Picker,
    power_drained: bool,
    enemy_limit: Option<i32>,
    /// The card is one to outlast, so that timing out is no failure.
    survival: bool,
}

#[derive(Clone, Debug)]
struct Spell {
    id: i32,
    /// An index into the code's texts.
    name: u32,
    started: u32,
    frames: i32,
}

impl Engine {
    pub fn new(stage: Stage, entry: SubId) -> Self {
        let rules = stage.game.rules.stack.expect("only the stack games have stack code");
        Self {
            rules,
            enemies: Roster::default(),
            bullets: Bullets::new(&rules.bullet, &stage),
            lasers: Lasers::default(),
            entry: Some(entry),
            globals: Globals::default(),
            spell: None,
            threads_seen: 0,
            stage,
        }
    }

    pub fn step(&mut self) -> Outcome {
        let program = self.stage.program.clone();
        self.threads_seen = 0;
        if let Some(entry) = self.entry.take() {
            let start = program.stack_code.sub(entry).start;
            self.create_enemy(&program.stack_code, Birth::first(entry, self.stage.debut.role, self.stage.game), start)?;
        }
        self.step_enemies(&program.stack_code)?;
        self.step_lasers()?;
        self.step_bullets()
    }

    pub fn is_empty(&self) -> bool {
        self.entry.is_none() && self.enemies.is_empty() && self.bullets.is_empty() && self.lasers.is_empty()
    }

    pub fn enemy_views(&self) -> impl Iterator<Item = view::Enemy<'_>> {
        self.enemies.iter().filter(|enemy| !enemy.doomed).map(Enemy::view)
    }

    pub fn laser_views(&self) -> impl Iterator<Item = view::Laser<'_>> {
        self.lasers.views()
    }

    /// Their views cost too little for it to pay to leave out those that are far off.
    pub fn lasers_near_player(&self) -> impl Iterator<Item = view::Laser<'_>> {
        self.laser_views()
    }

    pub fn boss_timer(&self) -> Option<u32> {
        self.enemies.iter().filter(|enemy| enemy.boss.is_some()).find_map(|boss| boss.frames_to_timeout())
    }

    pub fn spell_view(&self) -> Option<view::Spell<'_>> {
        let spell = self.spell.as_ref()?;
        let declared = (spell.frames.max(0) as u32).saturating_sub(self.stage.frame - spell.started);
        Some(view::Spell {
            id: spell.id,
            name: &self.stage.program.stack_code.texts[spell.name as usize],
            started: spell.started,
            frames_left: self.boss_timer().unwrap_or(declared),
        })
    }

    fn nested<T>(&mut self, at: Address, run: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.stage.descend(at)?;
        let result = run(self);
        self.stage.ascend();
        result
    }
}
