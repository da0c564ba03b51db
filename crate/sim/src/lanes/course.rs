//! How a bullet coasts.

use glam::Vec2;

use crate::{
    bounds::Bounds,
    flight::{Motion, Ramp},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Steering {
    #[default]
    Straight,
    /// Each frame adds `push` to the velocity and `gain` to the speed. The angle is left for the owner to derive.
    Push { push: Vec2, gain: f32 },
    /// Each frame adds to the angle and speed, and derives the velocity. Both angles must be within half a turn.
    Curve { turn: f32, gain: f32 },
    /// Each frame the velocity is the ramp's speed in this direction. The speed field is left as it is.
    Ramp { along: Vec2, ramp: Ramp },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub steering: Steering,
    /// The share of its velocity that the bullet moves each frame. It is 1 unless the course is straight.
    pub pace: f32,
    pub bounds: Bounds,
    /// Frames to coast before it is due.
    pub frames: u32,
}

impl Course {
    /// Short enough that adding it to a count of frames cannot overflow.
    pub const LONGEST: i32 = 1 << 20;
    /// Due at the next pass.
    pub const NONE: Self = Self { steering: Steering::Straight, pace: 0.0, bounds: Bounds::ALL, frames: 0 };
}

/// What a bullet hands in when it starts to coast.
pub(crate) struct Departure {
    pub motion: Motion,
    pub course: Course,
    pub hit_radius: f32,
    /// The first pass after which it can touch the player, if any.
    pub harmful_from: Option<u32>,
    pub is_fading: bool,
}
