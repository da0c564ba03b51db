//! How an enemy's velocity is worked out and applied.

use eclplay_games::register::{EnemyRules, LAST_EASING, op::Gait};
use glam::Vec3;

use crate::{
    bounds::Bounds,
    easing::Easing,
    math::{exact_polar, heading, wrap_angle_within},
    timer::{Clock, Tempo},
};

/// These games give up on wrapping an angle sooner than the later ones.
#[inline]
pub(super) fn wrap(angle: f32) -> f32 {
    wrap_angle_within(angle, 18)
}

/// A mode that these games lack is linear.
pub(super) fn progress(easing: i32, t: f32) -> f32 {
    if (1..=LAST_EASING).contains(&easing) { Easing(easing).progress(t) } else { t }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Movement {
    /// Measured from `base`, which is its parent's position if it follows one.
    pub position: Vec3,
    pub base: Vec3,
    pub velocity: Vec3,
    pub previous: Vec3,
    /// Between the starts of its last two moves.
    pub last_step: Vec3,
    /// Its velocity is applied with x reversed.
    pub mirrored: bool,
    /// A function places it, and its velocity is not applied.
    pub pinned: bool,
    pub bounds: Bounds,
    pub is_bounded: bool,
    pub gait: Gait,
    /// How long the gait lasts. Polar motion and orbits go on for ever unless this is positive.
    pub frames: i32,
    pub left: Clock,
    pub angle: f32,
    pub turn: f32,
    pub speed: f32,
    pub acceleration: f32,
    /// The centre of an orbit, or the start of an eased move.
    pub anchor: Vec3,
    pub displacement: Vec3,
    pub easing: i32,
    pub orbit_angle: f32,
    pub orbit_turn: f32,
    pub radius: f32,
    pub growth: f32,
}

impl Movement {
    pub fn on_field(&self) -> Vec3 {
        self.position + self.base
    }

    pub fn start(&mut self, gait: Gait, frames: i32) {
        (self.gait, self.frames, self.left) = (gait, frames, Clock::at(frames));
    }

    pub fn face_velocity(&mut self) {
        self.angle = heading(self.velocity.truncate());
    }

    pub fn clamp(&mut self) {
        if self.is_bounded {
            for axis in 0..2 {
                let (place, min, max) = (&mut self.position[axis], self.bounds.min[axis], self.bounds.max[axis]);
                if *place < min {
                    *place = min;
                } else if *place > max {
                    *place = max;
                }
            }
        }
    }

    pub fn advance(&mut self, tempo: Tempo) {
        self.last_step = self.position - self.previous;
        self.previous = self.position;
        self.position += self.mirror(self.velocity * tempo.0);
        self.clamp();
    }

    pub fn mirror(&self, vector: Vec3) -> Vec3 {
        if self.mirrored { vector.with_x(-vector.x) } else { vector }
    }

    /// Works out the velocity for its next move.
    pub fn steer(&mut self, tempo: Tempo, rules: &EnemyRules) {
        match self.gait {
            Gait::Axes => return,
            Gait::Eased => return self.ease(tempo, rules.plain_easing),
            Gait::Polar => {
                self.angle = wrap(self.angle + self.turn * tempo.0);
                self.speed += self.acceleration * tempo.0;
                self.velocity = exact_polar(self.angle, self.speed).extend(0.0);
            }
            Gait::Orbit => {
                self.orbit_angle = wrap(self.orbit_angle + self.orbit_turn * tempo.0);
                self.radius += self.growth * tempo.0;
                let goal = exact_polar(self.orbit_angle, self.radius) + self.anchor.truncate();
                self.velocity = (goal - self.position.truncate()).extend(self.velocity.z);
                self.face_velocity();
            }
        }
        if self.frames > 0 && !rules.plain_easing {
            self.left.tick_down(tempo);
            if self.left.whole <= 0 {
                self.gait = Gait::Axes;
            }
        }
    }

    fn ease(&mut self, tempo: Tempo, plain: bool) {
        self.left.tick_down(tempo);
        let share_left = self.left.exact() / self.frames as f32;
        let share_left = if share_left > 1.0 { 1.0 } else { share_left };
        // The two ways differ in the last bit, and that is all that the final angle of a slowing move is made of.
        let done = match self.easing {
            4..=6 if plain => 1.0 - progress(self.easing - 3, share_left),
            easing => progress(easing, 1.0 - share_left),
        };
        let step = self.displacement * done + self.anchor - self.position;
        self.velocity = if plain { step } else { self.mirror(step) };
        self.face_velocity();
        if self.left.whole <= 0 {
            (self.gait, self.position, self.velocity) = (Gait::Axes, self.anchor + self.displacement, Vec3::ZERO);
        }
    }
}
