//! What each kind of course keeps in its columns, and how it moves.

use glam::Vec2;
use wide::f32x4;

use super::{Departure, Steering};
use crate::{
    flight::{Motion, Ramp},
    math::Trigonometry,
};

// Every kind begins with these columns.
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;
/// A squared distance from the player.
pub(super) const HORIZON: usize = 2;
/// The bits of a pass's number.
pub(super) const DUE: usize = 3;

// The steered kinds go on with their velocity, six numbers of their own, and their bounds.
const VELOCITY: usize = 4;
const SPEED: usize = 6;
const ANGLE: usize = 8;

pub(super) const STRAIGHT: usize = 8;
pub(super) const STEERED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Pushed,
    Curving,
    Ramping,
    Straight,
}

impl Kind {
    pub fn of(steering: &Steering) -> Self {
        match steering {
            Steering::Straight => Self::Straight,
            Steering::Push { .. } => Self::Pushed,
            Steering::Curve { .. } => Self::Curving,
            Steering::Ramp { .. } => Self::Ramping,
        }
    }
}

fn due(passes: u32, frames: u32) -> f32 {
    f32::from_bits(passes.wrapping_add(frames).wrapping_add(1))
}

/// Once within its bounds, a straight bullet can only cross the edge ahead of it on each axis. With both sides
/// multiplied by the step, that is one comparison whichever way it flies.
#[inline]
pub(super) fn straight(Departure { motion, course, .. }: &Departure, horizon: f32, passes: u32) -> [f32; STRAIGHT] {
    // A bullet that stands still keeps its place to the bit, even if its velocity is not finite.
    let step = if course.pace == 0.0 { Vec2::splat(-0.0) } else { motion.velocity * course.pace };
    let (at, bounds) = (motion.position, course.bounds);
    let limit = |step: f32, min: f32, max: f32| match step {
        0.0 => f32::INFINITY,
        _ => step * if step > 0.0 { max } else { min },
    };
    let limits = [limit(step.x, bounds.min.x, bounds.max.x), limit(step.y, bounds.min.y, bounds.max.y)];
    let frames = if bounds.excludes(at + step, Vec2::ZERO) { 0 } else { course.frames };
    [at.x, at.y, horizon, due(passes, frames), step.x, step.y, limits[0], limits[1]]
}

#[inline]
pub(super) fn steered(Departure { motion, course, .. }: &Departure, horizon: f32, passes: u32) -> [f32; STEERED] {
    let [a, b, c, d, e, f] = match course.steering {
        Steering::Push { push, gain } => [motion.speed, gain, push.x, push.y, 0.0, 0.0],
        Steering::Curve { turn, gain } => [motion.speed, gain, motion.angle, turn, 0.0, 0.0],
        Steering::Ramp { along, ramp } => [along.x, along.y, ramp.from, ramp.frames, ramp.elapsed, ramp.plus],
        Steering::Straight => unreachable!("a straight course has columns of its own"),
    };
    let (at, velocity, min, max) = (motion.position, motion.velocity, course.bounds.min, course.bounds.max);
    let due = due(passes, course.frames);
    [at.x, at.y, horizon, due, velocity.x, velocity.y, a, b, c, d, e, f, min.x, max.x, min.y, max.y]
}

/// Brings up to date what this kind changes, apart from the position.
#[inline]
pub(super) fn motion(kind: Kind, motion: Motion, read: impl Fn(usize) -> f32) -> Motion {
    let steered = || Motion { velocity: Vec2::new(read(VELOCITY), read(VELOCITY + 1)), ..motion };
    match kind {
        Kind::Straight => motion,
        Kind::Pushed => Motion { speed: read(SPEED), ..steered() },
        Kind::Curving => Motion { speed: read(SPEED), angle: read(ANGLE), ..steered() },
        Kind::Ramping => steered(),
    }
}

#[inline(always)]
pub(super) fn fly_straight([x, y, _, _, step_x, step_y, limit_x, limit_y]: &mut [f32x4; STRAIGHT]) -> f32x4 {
    (*x, *y) = (*x + *step_x, *y + *step_y);
    (*x * *step_x).simd_ge(*limit_x) | (*y * *step_y).simd_ge(*limit_y)
}

#[inline(always)]
fn fly(block: &mut [f32x4; STEERED], velocity: [f32x4; 2]) -> f32x4 {
    let [x, y, _, _, velocity_x, velocity_y, .., left, right, top, bottom] = block;
    [*velocity_x, *velocity_y] = velocity;
    (*x, *y) = (*x + *velocity_x, *y + *velocity_y);
    x.simd_le(*left) | x.simd_ge(*right) | y.simd_le(*top) | y.simd_ge(*bottom)
}

#[inline(always)]
pub(super) fn push(block: &mut [f32x4; STEERED]) -> f32x4 {
    let [_, _, _, _, velocity_x, velocity_y, speed, gain, push_x, push_y, ..] = *block;
    block[SPEED] = speed + gain;
    fly(block, [velocity_x + push_x, velocity_y + push_y])
}

#[inline(always)]
pub(super) fn curve(block: &mut [f32x4; STEERED], trigonometry: &Trigonometry) -> f32x4 {
    let [_, _, _, _, _, _, speed, gain, angle, turn, ..] = *block;
    let (speed, angle) = (speed + gain, trigonometry.wrap(angle + turn));
    (block[SPEED], block[ANGLE]) = (speed, angle);
    let (sin, cos) = trigonometry.sin_cos(angle);
    fly(block, [cos * speed, sin * speed])
}

#[inline(always)]
pub(super) fn ramp(block: &mut [f32x4; STEERED]) -> f32x4 {
    let [_, _, _, _, _, _, along_x, along_y, from, frames, elapsed, plus, ..] = block;
    let speed = Ramp { from: *from, frames: *frames, elapsed: *elapsed, plus: *plus }.speed();
    *elapsed += f32x4::ONE;
    let velocity = [*along_x * speed, *along_y * speed];
    fly(block, velocity)
}
