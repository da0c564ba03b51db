//! Working out how long a bullet can be left to the SIMD pass, and catching up with it afterwards.
//!
//! Nothing here decides behaviour: with every course cut to no frames, a run would come out the same, only slower.

use std::f32::consts::PI;

use eclplay_games::TransformKind::*;
use glam::Vec2;

use super::{Bullet, Push, State, effects::Effects, living_space, pool::Table};
use crate::{
    bounds::Bounds,
    flight::{BURST_FRAMES, Motion, Ramp},
    lanes::{Course, Departure, Steering},
    math::direction,
    pool::{Coasting, Rider},
    stack::transform::KindSet,
    stage::Stage,
    timer::{Tempo, Timer},
};

const COASTABLE: KindSet =
    KindSet::of(&[Burst, Accelerate, ReachSpeed, Curve, StopAndTurn, Bounce, Wrap, StayOffField, Wait, Hide]);

impl Bullet {
    #[inline]
    pub(super) fn coast(&mut self, stage: &Stage, bounce_box: Vec2, passes: u32) -> Departure {
        let course = self.course(stage, bounce_box).unwrap_or(Course::NONE);
        self.coasting = Some(Coasting::new(&course, passes));
        Departure {
            motion: self.motion,
            course,
            hit_radius: self.hit_size * self.scale,
            harmful_from: self.harmful_from(),
            is_fading: self.state == State::Fading,
        }
    }

    #[inline]
    fn course(&self, stage: &Stage, bounce_box: Vec2) -> Option<Course> {
        if stage.tempo != Tempo::NORMAL || self.runs(Scale) || !stage.coasting {
            return None;
        }
        let mut course = Course { frames: Course::LONGEST as u32, pace: 1.0, ..Course::NONE };
        if !self.runs(StayOffField) {
            course.bounds = living_space(stage.field).watch(self.reach() * self.scale);
        }
        if self.runs(Wrap) {
            course.bounds = course.bounds.intersection(stage.field.watch(self.reach()));
        }
        if self.glow_left > 0 {
            course.frames = self.glow_left - 1;
        }
        if self.state == State::Flying {
            return self.flying_course(course, stage, bounce_box);
        }
        let pace = if self.state == State::Fading { 0.0 } else { 0.5 };
        Some(Course { pace, frames: course.frames.min(self.state_left.saturating_sub(1)), ..course })
    }

    #[inline]
    fn flying_course(&self, course: Course, stage: &Stage, bounce_box: Vec2) -> Option<Course> {
        let idle = self.runs(Hide) || self.next_transform().is_none();
        if !idle || self.hidden != self.runs(Hide) {
            return None;
        }
        if self.transforms.running == KindSet::EMPTY {
            Some(course)
        } else {
            self.busy_course(course, stage, bounce_box)
        }
    }

    fn busy_course(&self, mut course: Course, stage: &Stage, bounce_box: Vec2) -> Option<Course> {
        // Hiding counts, since only a straight course can have another pace.
        const STEERING: KindSet = KindSet::of(&[Burst, Accelerate, ReachSpeed, Curve, StopAndTurn, Hide]);
        if self.transforms.running.count_of(STEERING) > 1 || !self.transforms.running.is_within(COASTABLE) {
            return None;
        }
        let effects = &self.effects;
        let mut at_most = |frames: i32| course.frames = course.frames.min(frames.max(0) as u32);
        for (kind, push) in [(Accelerate, &effects.accelerate), (ReachSpeed, &effects.reach_speed)] {
            if self.runs(kind) {
                at_most(push.span.left());
                course.steering = Steering::Push { push: push.push, gain: push.gain };
            }
        }
        if self.runs(Curve) {
            let curve = &effects.curve;
            let wrapped = curve.turn.abs() <= PI && self.motion.angle.abs() <= PI;
            at_most(if wrapped { curve.span.left() } else { 0 });
            course.steering = Steering::Curve { turn: curve.turn, gain: curve.gain };
        }
        let along = |ramp| Steering::Ramp { along: direction(self.motion.angle), ramp };
        if self.runs(Burst) {
            at_most(BURST_FRAMES + 1 - effects.burst.whole());
            course.steering = along(Ramp::burst(effects.burst.0, self.motion.speed));
        }
        if self.runs(StopAndTurn) {
            let span = effects.stop_and_turn.span;
            at_most(span.left());
            course.steering = along(Ramp::stop(span.elapsed.0, span.frames, self.motion.speed));
        }
        if self.runs(Wait) {
            at_most(effects.wait.whole());
        }
        if self.runs(Hide) {
            at_most(effects.hide.whole());
            course.pace = 0.0;
        }
        if self.runs(StayOffField) {
            at_most(effects.stay.timer.whole().saturating_sub(1));
        }
        // These two look at the bullet before it moves, so straying only makes it due for the frame after.
        let mut watched = Bounds::ALL;
        if self.runs(StayOffField) && effects.stay.until_leaving {
            watched = stage.field.watch(self.reach());
        }
        if self.runs(Bounce) {
            watched = watched.intersection(effects.bounce.trigger(stage.field, bounce_box));
        }
        course.bounds = course.bounds.intersection(watched);
        (!watched.excludes(self.motion.position, Vec2::ZERO)).then_some(course)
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
        if self.rules.ring_pool { slot as u32 } else { !self.serial }
    }

    #[inline]
    fn face_after_push(&self, motion: &mut Motion) {
        let Push { push, measured, .. } =
            if self.runs(Accelerate) { self.effects.accelerate } else { self.effects.reach_speed };
        motion.face_after_push(push, measured);
    }

    #[inline]
    fn wake(&mut self, motion: Motion, frames: u32) {
        (self.motion, self.coasting) = (motion, None);
        if !self.hidden {
            self.glow_left = self.glow_left.saturating_sub(frames);
        }
        if self.state != State::Flying {
            self.state_left -= frames;
        }
        if self.state != State::Flying || self.transforms.running == KindSet::EMPTY {
            return self.lose_immunity(frames);
        }
        self.lose_immunity(if self.rules.immunity_counts_twice { frames * 2 } else { frames });
        // A timer is set afresh when its transform starts, so those that are not running may drift.
        let (effects, frames) = (&mut self.effects, frames as f32);
        let Effects { accelerate, reach_speed, curve, stop_and_turn, .. } = effects;
        for span in [&mut accelerate.span, &mut reach_speed.span, &mut curve.span, &mut stop_and_turn.span] {
            span.elapsed.0 += frames;
        }
        effects.burst.0 += frames;
        for Timer(left) in [&mut effects.wait, &mut effects.hide, &mut effects.stay.timer] {
            *left -= frames;
        }
    }
}
