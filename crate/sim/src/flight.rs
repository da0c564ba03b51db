//! How a bullet or laser flies, and the parts of its effects that all games have in common.

use std::ops::{Add, Div, Mul, Sub};

use glam::Vec2;

use crate::{
    math::{heading, length},
    stage::Stage,
};

/// The last frame of a burst, counted from 0.
pub(crate) const BURST_FRAMES: i32 = 16;
const BURST_SPEED: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Motion {
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub speed: f32,
}

/// A speed whose part `from` falls evenly to nothing over some frames, and whose part `plus` stays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ramp<T = f32> {
    pub from: T,
    pub frames: T,
    pub elapsed: T,
    pub plus: T,
}

impl Ramp {
    pub fn burst(elapsed: f32, speed: f32) -> Self {
        Self { from: BURST_SPEED, frames: BURST_FRAMES as f32, elapsed, plus: speed }
    }

    pub fn stop(elapsed: f32, frames: i32, speed: f32) -> Self {
        Self { from: speed, frames: frames as f32, elapsed, plus: -0.0 }
    }
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T>> Ramp<T> {
    #[inline]
    pub fn speed(&self) -> T {
        self.from - self.elapsed * self.from / self.frames + self.plus
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Turn {
    By(f32),
    To(f32),
    /// At the player, plus this.
    Aim(f32),
}

impl Default for Turn {
    fn default() -> Self {
        Self::By(0.0)
    }
}

impl Turn {
    /// The new angle, not wrapped.
    pub fn angle(self, motion: &Motion, stage: &Stage) -> f32 {
        match self {
            Self::By(angle) => motion.angle + angle,
            Self::To(angle) => angle,
            Self::Aim(offset) => stage.angle_to_player(motion.position) + offset,
        }
    }
}

impl Motion {
    /// Turns to face its velocity, unless that is too small to tell. Says whether it did.
    pub fn follow_velocity(&mut self, measure_speed: bool) -> bool {
        let moving = self.velocity.abs().cmpgt(Vec2::splat(0.0001)).any();
        if moving {
            self.angle = heading(self.velocity);
            if measure_speed {
                self.speed = length(self.velocity);
            }
        }
        moving
    }

    /// For one that the SIMD pass has been pushing. If it has just come to rest, it still faces as it did before.
    pub fn face_after_push(&mut self, push: Vec2, measure_speed: bool) {
        if !self.follow_velocity(measure_speed) {
            let mut before = Self { velocity: self.velocity - push, ..*self };
            before.follow_velocity(false);
            self.angle = before.angle;
        }
    }
}
