//! One enemy's state.

use std::collections::VecDeque;

use eclplay_games::register::{Rules, op::Flag};
use glam::{Vec2, Vec3};

use super::{
    bullet::Shot,
    familiar::Kin,
    function::WideBeam,
    movement::Movement,
    thread::{Context, Locals, Thread},
};
use crate::{
    Address, SubId,
    bounds::Bounds,
    timer::Clock,
    view::{self, Hitbox, Origin},
};

/// Half the size of every enemy's sprite. The real ones come from files that are not part of a script.
pub(super) const SPRITE_REACH: Vec2 = Vec2::splat(16.0);
/// An enemy's body is smaller to the player than to the player's shots.
const BODY_SHRINKAGE: f32 = 1.5;
/// What rank adds to speeds once a callback or a card has reset it.
const RESET_RANK_SPEED: f32 = 0.5;

pub(super) const MAIN: usize = 0;
pub(super) const NO_SUB: i32 = -1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Birth {
    pub sub: i32,
    pub position: Vec3,
    /// A negative life or score leaves the default.
    pub life: i32,
    pub item: i32,
    pub score: i32,
    pub mirrored: bool,
    /// The id of the enemy that creates it, or 0.
    pub creator: i32,
    pub locals: Locals,
    pub is_boss: bool,
}

impl Birth {
    pub fn new(sub: i32, position: Vec3) -> Self {
        Self {
            sub,
            position,
            life: -1,
            item: -1,
            score: -1,
            mirrored: false,
            creator: 0,
            locals: Locals::default(),
            is_boss: false,
        }
    }
}

/// A sub to switch to when the life falls below `threshold`, or the timer reaches it. A negative one is off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Callback {
    pub threshold: i32,
    pub sub: i32,
}

impl Callback {
    pub const OFF: Self = Self { threshold: -1, sub: 0 };

    pub fn is_armed(&self) -> bool {
        self.threshold >= 0
    }

    pub fn disarm(&mut self) {
        self.threshold = Self::OFF.threshold;
    }
}

/// What rank adds to a shot, as pairs of its values at rank 0 and at rank 32.
#[derive(Clone, Copy, Debug)]
pub(super) struct RankInfluence {
    pub speed: [f32; 2],
    pub count: [i32; 2],
    pub layers: [i32; 2],
}

impl RankInfluence {
    pub const RESET: Self = Self::on_speed(RESET_RANK_SPEED);

    const fn on_speed(speed: f32) -> Self {
        Self { speed: [-speed, speed], count: [0; 2], layers: [0; 2] }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Gun {
    pub shot: Shot,
    pub offset: Vec3,
    pub holds_fire: bool,
    /// The instruction that was last held, for games that run it again.
    pub held: Option<Address>,
    pub interval: i32,
    pub since_shot: Clock,
    /// The instruction that set the interval.
    pub set_at: Address,
    pub rank: RankInfluence,
    pub safe_radius: f32,
    /// Slots of the laser pool, which may since have been given to other lasers.
    pub lasers: [Option<u16>; 32],
    pub next_laser: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Periodic {
    pub sub: i32,
    pub interval: i32,
    pub elapsed: Clock,
    pub locals: Locals,
}

#[derive(Clone, Debug)]
pub(super) struct Enemy {
    pub alive: bool,
    pub id: i32,
    pub origin: Origin,
    /// The sub that it was created with, or that a callback last switched it to.
    pub sub: Option<SubId>,
    /// The main one first. The others keep the places that the script gave them.
    pub threads: Vec<Thread>,
    pub periodic: Option<Box<Periodic>>,
    pub interrupts: [Option<i16>; 32],
    pub pending_interrupt: Option<i32>,
    pub own: [u32; 16],
    pub movement: Movement,
    pub gun: Gun,
    pub kin: Kin,
    flags: u16,
    pub has_sprite: bool,
    pub rotation: f32,
    pub beam: Option<Box<WideBeam>>,
    /// It takes its turns while the field is stopped.
    pub is_charged_attack: bool,
    pub has_been_on_field: bool,
    /// Its script and timer wait.
    pub paused: bool,
    pub hitbox: Vec2,
    /// It stays until the end of its trail has left the field too. These are the trail's length and its age.
    pub trail: Option<(usize, usize)>,
    pub is_boss: bool,
    pub boss_slot: u8,
    pub life: i32,
    pub max_life: i32,
    pub last_damage: i32,
    /// What resistance has left of the damage so far, short of a whole point.
    pub partial_damage: i32,
    pub armor: Clock,
    /// The last frame in which its timeout was brought forward on request.
    pub ended_phase: u32,
    pub timer: Clock,
    pub life_callbacks: [Callback; 4],
    /// Met when so many photographs have been taken.
    pub photo_callbacks: Vec<Callback>,
    pub timeout: Callback,
    pub death_sub: i32,
    pub death_mode: u8,
    /// It has died and stayed, and has had no life since.
    pub is_spent: bool,
    pub item: i32,
    /// The point and power items that it scatters when it dies.
    pub drops: [i32; 2],
    pub score: i32,
    pub path: VecDeque<Vec2>,
}

impl Enemy {
    pub fn new(id: i32, birth: &Birth, origin: Origin, serial: u32, rules: &Rules) -> Self {
        let collides = (!rules.enemy.photographed).then_some(Flag::Collides);
        let flags = [Flag::Damageable, Flag::Shootable, Flag::Tangible].into_iter().chain(collides);
        Self {
            alive: true,
            id,
            origin,
            sub: None,
            threads: vec![Thread::new(serial, birth.locals)],
            periodic: None,
            interrupts: [None; 32],
            pending_interrupt: None,
            own: [0; 16],
            movement: Movement { position: birth.position, mirrored: birth.mirrored, ..Movement::default() },
            gun: Gun {
                shot: Shot::default(),
                offset: Vec3::ZERO,
                holds_fire: false,
                held: None,
                interval: 0,
                since_shot: Clock::default(),
                set_at: origin.address,
                rank: RankInfluence::on_speed(rules.shot.rank_speed),
                safe_radius: rules.shot.safe_radius,
                lasers: [None; 32],
                next_laser: 0,
            },
            kin: Kin::default(),
            flags: flags.map(|flag| 1 << flag as u16).sum(),
            has_sprite: false,
            rotation: 0.0,
            beam: None,
            is_charged_attack: false,
            has_been_on_field: false,
            paused: false,
            hitbox: Vec2::splat(rules.enemy.hitbox),
            trail: None,
            is_boss: false,
            boss_slot: 0,
            life: if birth.life >= 0 { birth.life } else { 1 },
            max_life: 0,
            last_damage: 0,
            partial_damage: 0,
            armor: Clock::default(),
            ended_phase: 0,
            timer: Clock::default(),
            life_callbacks: [Callback::OFF; 4],
            photo_callbacks: Vec::new(),
            timeout: Callback::OFF,
            death_sub: NO_SUB,
            death_mode: 0,
            is_spent: false,
            item: 0,
            drops: [0; 2],
            score: 100,
            path: VecDeque::new(),
        }
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags & 1 << flag as u16 != 0
    }

    pub fn set(&mut self, flag: Flag, on: bool) {
        self.flags = self.flags & !(1 << flag as u16) | u16::from(on) << flag as u16;
    }

    pub fn main(&self) -> &Context {
        &self.threads[MAIN].context
    }

    pub fn main_locals(&mut self) -> &mut Locals {
        &mut self.threads[MAIN].context.locals
    }

    /// Where it is on the field.
    pub fn place(&self) -> Vec2 {
        self.movement.on_field().truncate()
    }

    /// Where its shots start.
    pub fn muzzle(&self) -> Vec2 {
        self.place() + self.gun.offset.truncate()
    }

    pub fn is_solid(&self) -> bool {
        self.has(Flag::Tangible) && !self.has(Flag::Invisible)
    }

    pub fn touches(&self, field: Bounds) -> bool {
        field.touches(self.place(), SPRITE_REACH)
    }

    pub fn trail_touches(&self, field: Bounds) -> bool {
        let tail = |(length, age): (usize, usize)| {
            self.path.get(self.path.len().checked_sub(length.checked_sub(1)?)?).filter(|_| age >= length)
        };
        self.trail.and_then(tail).is_some_and(|&tail| field.touches(tail, SPRITE_REACH))
    }

    /// The callback for the life threshold that it will meet first, unless that is 0.
    pub fn next_life_callback(&mut self) -> Option<&mut Callback> {
        let positive = self.life_callbacks.iter_mut().filter(|callback| callback.threshold > 0);
        positive.rev().max_by_key(|callback| callback.threshold)
    }

    pub fn frames_to_timeout(&self) -> Option<u32> {
        self.timeout.is_armed().then(|| self.timeout.threshold.saturating_sub(self.timer.whole).max(0) as u32)
    }

    pub fn view(&self) -> view::Enemy<'_> {
        let area = |flag, size| (self.is_solid() && self.has(flag)).then_some(Hitbox::Rectangle { size, angle: 0.0 });
        view::Enemy {
            id: self.id,
            origin: self.origin,
            sub: self.sub,
            position: self.place(),
            is_boss: self.is_boss,
            visible: !self.has(Flag::Invisible),
            has_sprite: self.has_sprite,
            sprite: None,
            hitbox: area(Flag::Collides, self.hitbox / BODY_SHRINKAGE),
            hurtbox: area(Flag::Shootable, self.hitbox),
            life: self.life,
            max_life: self.max_life,
            path: &self.path,
        }
    }
}
