//! The effects that go on for several frames.

use std::f32::consts::PI;

use glam::Vec2;

use super::{Bullet, Effect, flag::*, tempo_factors};
use crate::{
    flight::{BURST_FRAMES, Ramp, Turn},
    math::{heading, polar},
    register::movement::wrap,
    stage::Stage,
    timer::{Clock, Tempo},
};

/// How long a shared acceleration lasts if it is given no frames.
const ENDLESS: i32 = 99_999;
/// Without a list, only the first of each group that is running acts in a frame.
const GROUPS: [&[u32]; 2] = [&[BURST, ACCELERATE, CURVE], &[TURN_BY, TURN_TO, TURN_AIMED, BOUNCE, BOUNCE_BUT_FLOOR]];

/// Each means something only while its kind is running.
#[derive(Clone, Debug, Default)]
pub(super) struct Running {
    /// The effects came from the flags and not from a list, so they share their clock and their count.
    pub shared: bool,
    pub burst: Clock,
    pub accelerate: Span,
    pub push: Vec2,
    /// What the push adds to the stored speed, where it does.
    pub push_gain: f32,
    pub curve: Span,
    pub gain: f32,
    pub turn_rate: f32,
    pub stop: Span,
    pub turn_angle: f32,
    pub turns: Repeats,
    pub bounces: Repeats,
    pub wait: Clock,
    pub wrap: Clock,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub elapsed: Clock,
    pub frames: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Repeats {
    done: i32,
    /// It acts once even if this is 0.
    times: i32,
    /// To go on with after each.
    speed: f32,
}

impl Span {
    fn new(frames: i32) -> Self {
        Self { elapsed: Clock::default(), frames }
    }

    pub fn left(&self) -> i32 {
        self.frames.saturating_sub(self.elapsed.whole)
    }
}

impl Repeats {
    fn new(times: i32, speed: f32) -> Self {
        Self { done: 0, times, speed }
    }

    /// Counts one, and says whether that was the last.
    fn count(&mut self) -> bool {
        self.done = self.done.wrapping_add(1);
        self.done >= self.times
    }
}

impl Bullet {
    /// Starts an entry of its list. A kind that is not exactly one known bit does nothing.
    pub(super) fn start(&mut self, effect: Effect, tempo: Tempo) {
        let Effect { kind, a, b, r, s, .. } = effect;
        let (running, motion) = (&mut self.running, &self.motion);
        match kind {
            BURST => running.burst = Clock::default(),
            ACCELERATE => {
                running.accelerate = Span::new(a);
                running.push =
                    polar(if s > -990.0 { s } else { motion.angle }, r * tempo_factors(tempo, self.rules)[0]);
                running.push_gain = r;
            }
            CURVE => (running.curve, running.gain, running.turn_rate) = (Span::new(a), r, s),
            TURN_BY | TURN_AIMED | TURN_TO => {
                (running.stop, running.turn_angle) = (Span::new(a), r);
                running.turns = Repeats::new(b, if s > -999.0 { s } else { motion.speed });
            }
            BOUNCE | BOUNCE_BUT_FLOOR => running.bounces = Repeats::new(a, if r >= 0.0 { r } else { motion.speed }),
            WAIT => running.wait = Clock::at(a),
            WRAP_X | WRAP_Y => running.wrap = Clock::at(a),
            _ => return,
        }
        self.active |= kind;
    }

    /// Starts every effect in its flags, all with the same numbers.
    pub(super) fn start_shared(&mut self, Effect { a, b, r, s, .. }: Effect) {
        let (running, motion) = (&mut self.running, &self.motion);
        let or_own = |speed: f32| if speed >= 0.0 { speed } else { motion.speed };
        self.active = self.flags & (BURST | ACCELERATE | CURVE | TURNS | BOUNCES);
        running.shared = true;
        if self.active & ACCELERATE != 0 {
            running.push = polar(if s <= -999.0 { motion.angle } else { s }, r);
            running.accelerate.frames = if a > 0 { a } else { ENDLESS };
            running.curve = running.accelerate;
        } else {
            (running.curve.frames, running.gain, running.turn_rate) = (a, r, s);
        }
        (running.stop.frames, running.turn_angle) = (a, r);
        running.turns =
            if self.active & BOUNCES != 0 { Repeats::new(a, or_own(r)) } else { Repeats::new(b, or_own(s)) };
    }

    /// For a bullet without a list: turns its clock back to 0, and pushes it from now on.
    pub fn release(&mut self, frames: i32, push: Vec2) {
        let running = &mut self.running;
        (running.burst, running.accelerate, running.curve) = (Clock::default(), Span::new(frames), Span::new(frames));
        running.stop.elapsed = Clock::at(running.stop.frames.wrapping_mul(running.turns.done).wrapping_neg());
        running.push = push;
        self.active |= ACCELERATE;
    }

    /// Those of its running effects that act in this frame.
    #[inline]
    pub(super) fn acting(&self) -> u32 {
        if !self.running.shared || self.active & self.active.wrapping_sub(1) == 0 {
            return self.active;
        }
        GROUPS.iter().filter_map(|group| group.iter().find(|&&kind| self.active & kind != 0)).sum()
    }

    pub(super) fn burst_ramp(&self) -> Ramp {
        Ramp::burst(self.running.burst.exact(), self.motion.speed)
    }

    pub(super) fn stopping_ramp(&self) -> Ramp {
        Ramp::stop(self.running.stop.elapsed.exact(), self.running.stop.frames, self.motion.speed)
    }

    fn head(&mut self, speed: f32, tempo: Tempo) {
        self.motion.velocity = polar(self.motion.angle, speed * tempo_factors(tempo, self.rules)[0]);
    }

    pub(super) fn step_effects(&mut self, stage: &Stage) {
        let (acting, tempo) = (self.acting(), stage.tempo);
        for kind in [BURST, ACCELERATE, CURVE, TURN_BY, TURN_TO, TURN_AIMED, BOUNCES, WRAP_X, WRAP_Y, WAIT] {
            if acting & kind != 0 && !self.step_effect(acting & kind, stage) {
                self.active &= !(acting & kind);
            }
        }
        // A clock is set afresh when a list starts its effect, so those that are not running may drift.
        let running = &mut self.running;
        for clock in [&mut running.burst, &mut running.accelerate.elapsed, &mut running.curve.elapsed] {
            clock.tick(tempo);
        }
    }

    /// Says whether the effect goes on.
    #[inline(always)]
    fn step_effect(&mut self, kind: u32, stage: &Stage) -> bool {
        let (running, motion, tempo) = (&mut self.running, &mut self.motion, stage.tempo);
        match kind {
            BURST if running.burst.whole > BURST_FRAMES => return false,
            BURST => self.head(self.burst_ramp().speed(), tempo),
            ACCELERATE if running.accelerate.left() <= 0 => return false,
            ACCELERATE => {
                motion.velocity += running.push * tempo.0;
                if self.rules.push_changes_speed {
                    motion.speed += running.push_gain * tempo.0;
                }
                if !motion.follow_velocity(false) && running.shared {
                    motion.angle = heading(motion.velocity);
                }
            }
            CURVE if running.curve.left() <= 0 => return false,
            CURVE => {
                motion.angle = wrap(motion.angle + running.turn_rate * tempo.0);
                motion.speed += running.gain * tempo.0;
                self.head(self.motion.speed, tempo);
            }
            TURN_BY => return self.stop_and_turn(Turn::By, stage),
            TURN_TO => return self.stop_and_turn(Turn::To, stage),
            TURN_AIMED => return self.stop_and_turn(Turn::Aim, stage),
            WRAP_X | WRAP_Y => {
                let (axis, bounds) = (usize::from(kind == WRAP_Y), self.wrap_bounds(stage.field));
                let (place, min, max) = (&mut self.motion.position[axis], bounds.min[axis], bounds.max[axis]);
                if *place < min {
                    *place += max - min;
                } else if *place > max {
                    *place -= max - min;
                }
                return self.running.wrap.count_down(tempo);
            }
            WAIT => return running.wait.count_down(tempo),
            _ => return self.bounce(kind & BOUNCE != 0, stage),
        }
        true
    }

    fn stop_and_turn(&mut self, turn: fn(f32) -> Turn, stage: &Stage) -> bool {
        let (running, mut goes_on) = (&mut self.running, true);
        if running.stop.left() <= 0 {
            goes_on = !running.turns.count();
            running.stop.elapsed = Clock::default();
            self.motion.angle = turn(running.turn_angle).angle(&self.motion, stage);
            self.motion.speed = running.turns.speed;
            self.head(self.motion.speed, stage.tempo);
        } else {
            self.head(self.stopping_ramp().speed(), stage.tempo);
        }
        self.running.stop.elapsed.tick(stage.tempo);
        goes_on
    }

    /// It counts on every frame that starts with the sprite off the field, and the position is not corrected.
    fn bounce(&mut self, off_floor: bool, stage: &Stage) -> bool {
        let (field, at) = (stage.field, self.motion.position);
        if field.touches(at, self.bounce_reach()) {
            return true;
        }
        if at.x < field.min.x || at.x >= field.max.x {
            self.motion.angle = wrap(-self.motion.angle - PI);
        }
        if at.y < field.min.y || at.y >= field.max.y && off_floor {
            self.motion.angle = -self.motion.angle;
        }
        let repeats = if self.running.shared { &mut self.running.turns } else { &mut self.running.bounces };
        let (was_last, speed) = (repeats.count(), repeats.speed);
        if !self.rules.bounces_at_centre {
            self.motion.speed = speed;
        }
        self.head(speed, stage.tempo);
        !was_last
    }
}
