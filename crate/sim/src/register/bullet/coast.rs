//! Working out how long a bullet can be left to the SIMD pass, and catching up with it afterwards.
//!
//! Nothing here decides behaviour: with every course cut to no frames, a run would come out the same, only slower.

use std::f32::consts::PI;

use eclplay_games::register::BulletRules;
use glam::Vec2;

use super::{Bullet, State, flag::*, frame::turns_after, pool::Table};
use crate::{
    bounds::Bounds,
    flight::{BURST_FRAMES, Motion},
    lanes::{Course, Departure, Steering},
    math::{direction, heading},
    pool::{Coasting, Rider},
    stage::Stage,
    timer::Tempo,
};

impl Bullet {
    /// While bullets are `held`, those in flight do not move.
    pub(super) fn coast(&mut self, stage: &Stage, rules: &BulletRules, held: bool, passes: u32) -> Departure {
        let course = match self.state {
            _ if stage.tempo != Tempo::NORMAL || !stage.coasting => None,
            State::Flying if held => None,
            State::Flying => self.flying_course(stage.field, rules),
            _ => {
                let frames = (i32::from(self.state_frames) - 1 - self.state_clock.whole).max(0) as u32;
                let bounds = if rules.strict_edges { stage.field.watch(self.reach()) } else { Course::NONE.bounds };
                Some(Course { pace: self.pace(), frames, bounds, ..Course::NONE })
            }
        };
        let course = course.unwrap_or(Course::NONE);
        self.coasting = Some(Coasting::new(&course, passes));
        let harmful_from = (self.state == State::Flying && !self.harmless).then_some(0);
        Departure {
            motion: self.motion,
            course,
            hit_radius: self.bullet_type.hit_size,
            harmful_from,
            is_fading: self.is_fading(),
        }
    }

    #[inline]
    fn flying_course(&self, field: Bounds, rules: &BulletRules) -> Option<Course> {
        let (acting, running, at) = (self.acting(), &self.running, self.motion.position);
        let (steering, mut frames) = self.steering(acting & !(BOUNCES | WRAP_X | WRAP_Y | WAIT))?;
        let mut at_most = |most: i32| frames = frames.min(most);
        let mut bounds = field.watch(self.reach());
        if self.ready_effect().is_some() || self.grace != 0 && self.off_field > 0 {
            return None;
        } else if self.grace != 0 {
            at_most(if self.grace > 0 { self.grace - 1 } else { Course::LONGEST });
            bounds = Bounds::ALL;
        } else if self.off_field > 0 {
            at_most(i32::from(rules.off_field_frames) - 1 - i32::from(self.off_field));
            bounds = field.beyond(at, self.reach()).filter(|_| self.active & TURNS != 0)?;
        }
        if acting & WAIT != 0 {
            at_most(running.wait.whole);
        }
        // These look at the bullet before it moves, so straying only makes it due for the frame after.
        let watched = match (acting & (WRAP_X | WRAP_Y), acting & BOUNCES) {
            (0, 0) => Bounds::ALL,
            (0, _) => field.watch(self.bounce_reach()),
            (wraps, _) => {
                at_most(running.wrap.whole / wraps.count_ones() as i32);
                field.intersection(self.wrap_bounds(field))
            }
        };
        let course = Course { steering, pace: 1.0, bounds: bounds.intersection(watched), frames: frames.max(0) as u32 };
        (!watched.excludes(at, Vec2::ZERO)).then_some(course)
    }

    /// How these kinds steer it and for how many frames, if the SIMD pass can do that.
    #[inline]
    fn steering(&self, kinds: u32) -> Option<(Steering, i32)> {
        let (running, angle) = (&self.running, self.motion.angle);
        // A clock that has a fraction left from slow motion is not worth a lane.
        let ramp = |ramp, is_whole: bool| is_whole.then(|| Steering::Ramp { along: direction(angle), ramp });
        Some(match kinds {
            0 => (Steering::Straight, Course::LONGEST),
            BURST => (ramp(self.burst_ramp(), running.burst.is_whole())?, BURST_FRAMES + 1 - running.burst.whole),
            ACCELERATE => {
                let gain = if self.rules.push_changes_speed { running.push_gain } else { -0.0 };
                (Steering::Push { push: running.push, gain }, running.accelerate.left())
            }
            CURVE if angle.abs() <= PI && running.turn_rate.abs() <= PI => {
                (Steering::Curve { turn: running.turn_rate, gain: running.gain }, running.curve.left())
            }
            TURN_BY | TURN_TO | TURN_AIMED => {
                (ramp(self.stopping_ramp(), running.stop.elapsed.is_whole())?, running.stop.left())
            }
            _ => return None,
        })
        .map(|(steering, frames)| (steering, frames.min(Course::LONGEST)))
    }
}

impl Rider for Bullet {
    type Table = Table;

    fn coasting(&self) -> Option<Coasting> {
        self.coasting
    }

    fn own_motion(&self) -> Motion {
        self.motion
    }

    fn order(&self, slot: usize) -> u32 {
        turns_after(slot, self.rules)
    }

    #[inline]
    fn face_after_push(&self, motion: &mut Motion) {
        if self.running.shared {
            motion.angle = heading(motion.velocity);
        } else {
            motion.face_after_push(self.running.push, false);
        }
    }

    #[inline]
    fn wake(&mut self, motion: Motion, frames: u32) {
        (self.motion, self.coasting) = (motion, None);
        let frames = frames as i32;
        if self.state != State::Flying {
            self.state_clock.whole += frames;
            return;
        }
        if self.grace != 0 {
            self.grace = self.grace.wrapping_sub(frames);
        } else if self.off_field > 0 {
            self.off_field += frames as u16;
        }
        if self.active != 0 {
            let wraps = (self.active & (WRAP_X | WRAP_Y)).count_ones() as i32;
            let running = &mut self.running;
            for (clock, rate) in [
                (&mut running.burst, 1),
                (&mut running.accelerate.elapsed, 1),
                (&mut running.curve.elapsed, 1),
                (&mut running.stop.elapsed, 1),
                (&mut running.wait, -1),
                (&mut running.wrap, -wraps),
            ] {
                clock.whole = clock.whole.wrapping_add(frames * rate);
            }
        }
    }
}
