//! Bullets: one bullet's state here, its logic and the pool in the modules.

mod coast;
mod effects;
mod frame;
mod list;
mod pool;

pub(super) use eclplay_games::register::flag;
use eclplay_games::{BulletType, Pose, register::BulletRules};

use self::effects::Running;
pub(super) use self::frame::BULLET_Z;
pub(super) use self::list::{Effect, EffectList};
pub(crate) use self::pool::Bullets;
use crate::{
    Address,
    aim::Pattern,
    bounds::Bounds,
    flight::Motion,
    pool::Coasting,
    timer::{Clock, Tempo},
    view::{self, Blend, Origin, Phase},
};

/// All that firing needs but a place, whether an enemy, a bullet or a function does it.
#[derive(Clone, Debug, Default)]
pub(super) struct Shot {
    pub pattern: Pattern,
    pub type_number: i16,
    pub color: i16,
    pub flags: u32,
    /// Where there is no list: the numbers that every effect reads.
    pub shared: Effect,
    pub effects: EffectList,
    pub first_effect: u8,
    /// A bullet fires it.
    pub is_offspring: bool,
    /// The instruction that gave the pattern.
    pub stored_at: Option<Address>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// With the number of its spawn effect.
    Spawning(u8),
    Flying,
    Fading,
}

/// Whether its sprite turns with it. Two functions use that to keep track of bullets that they have made harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Turning,
    Upright,
    Returning,
}

#[derive(Clone, Debug)]
pub(crate) struct Bullet {
    /// Up to date only while it is not coasting.
    pub motion: Motion,
    coasting: Option<Coasting>,
    rules: &'static BulletRules,
    pub(super) state: State,
    /// How long its spawning or fading takes, and has taken.
    state_frames: u8,
    state_clock: Clock,
    pub type_number: i16,
    pub bullet_type: &'static BulletType,
    pub color: i16,
    pub flags: u32,
    /// The kinds of effect that are running.
    pub active: u32,
    running: Running,
    pub(super) effects: EffectList,
    pub next_effect: u8,
    /// Frames for which it cannot be removed for leaving the field.
    grace: i32,
    /// Frames that it has spent off the field.
    off_field: u16,
    /// What functions note on it.
    pub mark: i32,
    pub(super) presence: Presence,
    pub harmless: bool,
    pub serial: u32,
    origin: Origin,
}

/// The game's speed as two factors: the one that goes into a velocity, and the one that is applied to each move.
fn tempo_factors(tempo: Tempo, rules: &BulletRules) -> [f32; 2] {
    if rules.velocity_has_tempo { [tempo.0, 1.0] } else { [1.0, tempo.0] }
}

impl Presence {
    fn of(bullet_type: &BulletType) -> Self {
        if bullet_type.pose == Pose::Heading { Self::Turning } else { Self::Upright }
    }
}

impl Bullet {
    pub fn is_fading(&self) -> bool {
        self.state == State::Fading
    }

    /// A spawn effect starts again, as the new type's.
    pub fn set_type(&mut self, type_number: i16, bullet_type: &'static BulletType, rules: &BulletRules) {
        (self.type_number, self.bullet_type, self.presence) = (type_number, bullet_type, Presence::of(bullet_type));
        if let State::Spawning(effect) = self.state {
            self.spawn(effect, rules);
        }
    }

    fn spawn(&mut self, effect: u8, rules: &BulletRules) {
        self.enter(State::Spawning(effect), rules.spawn_frames(self.bullet_type)[usize::from(effect)]);
    }

    fn enter(&mut self, state: State, frames: u8) {
        (self.state, self.state_frames, self.state_clock) = (state, frames, Clock::default());
    }

    fn fade(&mut self) {
        if !self.is_fading() {
            self.enter(State::Fading, self.bullet_type.fade_frames);
        }
    }

    /// The share of its velocity that it moves in a frame.
    fn pace(&self) -> f32 {
        match self.state {
            State::Spawning(effect) => self.rules.spawn_paces[usize::from(effect)],
            State::Flying => 1.0,
            State::Fading => 0.5,
        }
    }

    fn reach(&self) -> glam::Vec2 {
        glam::Vec2::new(self.bullet_type.width, self.bullet_type.height)
            * if self.rules.strict_edges { 1.0 } else { 0.5 }
    }

    /// How far past the edge it is when it bounces.
    fn bounce_reach(&self) -> glam::Vec2 {
        if self.rules.bounces_at_centre { glam::Vec2::ZERO } else { self.reach() }
    }

    fn wrap_bounds(&self, field: Bounds) -> Bounds {
        let [left, right] = self.rules.wrap_sides;
        Bounds { min: field.min.with_x(left), max: field.max.with_x(right) }
    }

    /// `coasted` frames have passed since its own fields were last brought up to date.
    pub fn view(&self, motion: Motion, coasted: u32, frame: u32) -> view::Bullet {
        let progress = (self.state_clock.exact() + coasted as f32) / f32::from(self.state_frames);
        view::Bullet {
            serial: self.serial,
            position: motion.position,
            angle: motion.angle,
            speed: motion.speed,
            type_number: self.type_number.into(),
            bullet_type: self.bullet_type,
            color: self.color.into(),
            scale: 1.0,
            hit_radius: if self.harmless { 0.0 } else { self.bullet_type.hit_size },
            blend: if self.harmless { Blend::Additive } else { Blend::Usual },
            layer: None,
            phase: match self.state {
                State::Spawning(_) => Phase::Spawning(progress),
                State::Flying => Phase::Flying,
                State::Fading => Phase::Fading(progress),
            },
            hidden: false,
            age: frame - self.origin.frame,
            origin: self.origin,
        }
    }
}
