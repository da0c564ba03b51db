//! One enemy's state.

use std::collections::VecDeque;

use eclplay_games::{Builtin, Game};
use glam::Vec2;

use super::{builtin::Fog, movement::Movement, roster::Slot, shooter::Shooter, thread::Thread};
use crate::{
    Role, SubId,
    bounds::Bounds,
    timer::Timer,
    view::{self, Hitbox, Origin, SpriteChoice},
};

/// The bits that scripts set and clear.
pub(super) mod flag {
    pub const NO_HURTBOX: i32 = 1;
    pub const NO_HITBOX: i32 = 2;
    pub const MAY_LEAVE_SIDEWAYS: i32 = 4;
    pub const MAY_LEAVE_VERTICALLY: i32 = 8;
    pub const INVINCIBLE: i32 = 16;
    pub const HIDDEN: i32 = 32;
    pub const UNDYING: i32 = 128;
    pub const ALWAYS_KILLED: i32 = 256;
    pub const SPARED: i32 = 1024;
    pub const RECTANGULAR: i32 = 4096;
}

/// The real size depends on the game's sprite files. This is the commonest.
const SPRITE_SIZE: f32 = 32.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Variables {
    pub ints: [i32; 4],
    pub floats: [f32; 8],
    /// Replaces the difficulty.
    pub level: Option<u8>,
}

/// What a new enemy is given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Birth {
    pub sub: SubId,
    pub position: Vec2,
    pub life: i32,
    pub mirrored: bool,
    pub variables: Variables,
    pub parent: i32,
    /// The parent, if this is to be its familiar.
    pub master: Option<Slot>,
    pub role: Role,
}

impl Birth {
    pub fn unparented(sub: SubId, position: Vec2) -> Self {
        Self {
            sub,
            position,
            life: 10_000,
            mirrored: false,
            variables: Variables::default(),
            parent: 0,
            master: None,
            role: Role::Stage,
        }
    }

    pub fn first(sub: SubId, role: Role, game: &Game) -> Self {
        Self { role, ..Self::unparented(sub, role.position(game)) }
    }
}

/// A change of script that waits for the enemy's life or timer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Interrupt {
    /// `None` while the slot is not armed.
    pub life: Option<i32>,
    pub frames: i32,
    pub sub: Option<SubId>,
    pub timeout_sub: Option<SubId>,
}

/// A thread, with what other threads may ask of it while it is running.
#[derive(Clone, Debug)]
pub(super) struct Task {
    pub id: i32,
    pub ended: bool,
    pub thread: Thread,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Enemy {
    pub id: i32,
    pub origin: Origin,
    pub sub: Option<SubId>,
    /// The main thread, then the async ones, oldest first.
    pub tasks: Vec<Task>,
    /// How often its threads have all been replaced.
    pub restarts: u32,
    pub variables: Variables,
    pub movement: Movement,
    pub shooters: Vec<Shooter>,
    pub flags: i32,
    pub mirrored: bool,
    pub boss: Option<usize>,
    pub life: i32,
    pub max_life: i32,
    pub resistant: bool,
    /// What resistance has left of the damage so far, short of a whole point.
    pub partial_damage: i32,
    pub timer: Timer,
    pub timed_out: bool,
    pub interrupts: [Interrupt; 8],
    pub death_sub: Option<SubId>,
    pub builtin: Option<Builtin>,
    pub fog: Fog,
    pub kill_group: i32,
    pub bears_stone: bool,
    pub keeps_familiars: bool,
    pub has_had_familiars: bool,
    /// Where its master was stored, which is still there only if the id is that of its parent.
    pub master: Option<Slot>,
    pub follows_master: bool,
    /// Its shots leave out bullets that would start this near the player.
    pub safe_radius: f32,
    pub sprite: Option<SpriteChoice>,
    /// Where its next sprite is taken from.
    pub sprite_file: Option<i32>,
    pub hitbox: Vec2,
    pub hurtbox: Vec2,
    pub rotation: f32,
    pub invulnerable: Timer,
    pub harmless: Timer,
    /// It has had this frame's turn, inside the instruction that created it.
    pub had_turn: bool,
    /// To be removed when its turn comes.
    pub doomed: bool,
    pub is_on_field: bool,
    was_on_field: bool,
    /// It was put on the field only to be seen, so its script may still move it off to make an entrance.
    is_on_show: bool,
    path: VecDeque<Vec2>,
}

impl Enemy {
    pub fn new(birth: &Birth, origin: Origin) -> Self {
        Self {
            origin,
            variables: birth.variables,
            movement: Movement::at(birth.position),
            flags: if birth.role == Role::Director { flag::HIDDEN } else { 0 },
            boss: (birth.role == Role::Boss).then_some(0),
            sprite: (birth.role == Role::Boss).then_some(SpriteChoice { file: None, script: 0 }),
            is_on_show: matches!(birth.role, Role::Enemy | Role::Boss),
            mirrored: birth.mirrored,
            master: birth.master,
            life: birth.life,
            max_life: birth.life,
            hitbox: Vec2::splat(24.0),
            hurtbox: Vec2::splat(24.0),
            invulnerable: Timer::at(2),
            ..Self::default()
        }
    }

    /// Drops every thread and starts a new main one. With none to start, the enemy ends at its next turn.
    pub fn restart(&mut self, thread: Option<Thread>) {
        self.restarts += 1;
        self.tasks.clear();
        self.tasks.push(Task { id: -1, ended: thread.is_none(), thread: thread.unwrap_or_default() });
    }

    pub fn has(&self, flags: i32) -> bool {
        self.flags & flags != 0
    }

    pub fn can_be_shot(&self) -> bool {
        !self.has(flag::NO_HURTBOX | flag::INVINCIBLE | flag::HIDDEN)
    }

    pub fn is_vulnerable(&self) -> bool {
        self.can_be_shot() && self.invulnerable.whole() <= 0
    }

    pub fn survives_kill_all(&self) -> bool {
        (self.boss.is_some() || self.has(flag::HIDDEN | flag::UNDYING | flag::SPARED)) && !self.has(flag::ALWAYS_KILLED)
    }

    /// Only an enemy that has been on the field can leave it.
    pub fn leaves(&mut self, field: Bounds) -> bool {
        let reach = if self.sprite.is_some() { SPRITE_SIZE / 2.0 } else { 0.0 };
        let position = self.movement.position;
        let outside = (position + reach).cmplt(field.min) | (position - reach).cmpgt(field.max);
        self.is_on_field = !outside.any();
        self.was_on_field |= !std::mem::take(&mut self.is_on_show) && self.is_on_field;
        let allowed = if outside.x { flag::MAY_LEAVE_SIDEWAYS } else { flag::MAY_LEAVE_VERTICALLY };
        outside.any() && self.was_on_field && !self.has(allowed)
    }

    /// The first armed slot, which is the only one whose life counts, and that life.
    pub fn life_interrupt(&self) -> Option<(usize, i32)> {
        self.interrupts.iter().enumerate().find_map(|(index, interrupt)| Some((index, interrupt.life?)))
    }

    /// Only the first armed slot that has a time counts.
    pub fn timed_interrupt(&self) -> Option<usize> {
        self.interrupts.iter().position(|interrupt| interrupt.life.is_some() && interrupt.frames > 0)
    }

    pub fn frames_to_timeout(&self) -> Option<u32> {
        let frames = self.interrupts[self.timed_interrupt()?].frames;
        Some(frames.saturating_sub(self.timer.whole()).max(0) as u32)
    }

    pub fn record_path(&mut self) {
        view::extend_path(&mut self.path, self.movement.position);
    }

    pub fn view(&self) -> view::Enemy<'_> {
        let shape = |size: Vec2| match self.has(flag::RECTANGULAR) {
            true => Hitbox::Rectangle { size, angle: self.rotation },
            false => Hitbox::Circle { radius: size.x / 2.0 },
        };
        let harmful = !self.has(flag::NO_HITBOX | flag::HIDDEN) && self.harmless.whole() <= 0;
        view::Enemy {
            id: self.id,
            origin: self.origin,
            sub: self.sub,
            position: self.movement.position,
            is_boss: self.boss.is_some(),
            visible: !self.has(flag::HIDDEN),
            has_sprite: self.sprite.is_some(),
            sprite: self.sprite,
            hitbox: harmful.then(|| shape(self.hitbox)),
            hurtbox: (!self.has(flag::NO_HURTBOX | flag::HIDDEN)).then(|| shape(self.hurtbox)),
            life: self.life,
            max_life: self.max_life,
            path: &self.path,
        }
    }
}
