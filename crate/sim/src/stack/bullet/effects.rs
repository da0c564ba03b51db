//! The transforms that go on for several frames.

use std::rc::Rc;

use eclplay_games::TransformKind::{self, *};
use glam::Vec2;

use super::{
    Bullet,
    edges::{self, Stay},
};
use crate::{
    bounds::Bounds,
    easing::{PairTween, Tween},
    flight::{BURST_FRAMES, Motion, Ramp, Turn},
    math::{angle_difference, heading, length, polar, wrap_angle},
    recycled::{Shared, recyclable},
    stage::Stage,
    timer::{Tempo, Timer},
};

/// Each means something only while its kind is running.
#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    pub burst: Timer,
    pub accelerate: Push,
    pub reach_speed: Push,
    pub curve: Curve,
    pub stop_and_turn: StopAndTurn,
    pub bounce: edges::Bounce,
    pub stay: Stay,
    pub wait: Timer,
    pub hide: Timer,
    rare: Shared<RareEffects>,
}

/// Kept apart so that most bullets are small, and quick to fire and to copy.
#[derive(Clone, Debug, Default)]
pub(super) struct RareEffects {
    pub home: Home,
    pub move_to: MoveTo,
    pub drift: Drift,
    /// The older games keep a second one for the top and bottom.
    pub wraps: [Option<edges::Wrap>; 2],
    pub scale: Tween,
    pub saved: Motion,
}

recyclable!(RareEffects: Rc<RareEffects>);

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::stack) struct Span {
    pub elapsed: Timer,
    pub frames: i32,
}

impl Span {
    pub fn new(frames: i32) -> Self {
        Self { elapsed: Timer::default(), frames }
    }

    pub fn left(&self) -> i32 {
        self.frames.saturating_sub(self.elapsed.whole())
    }

    /// Counts a frame unless it is over, and says whether it did.
    pub fn advance(&mut self, tempo: Tempo) -> bool {
        let running = self.left() > 0;
        if running {
            self.elapsed.tick(tempo);
        }
        running
    }
}

// Each `step` below says whether the transform goes on.

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::stack) struct Push {
    pub span: Span,
    pub push: Vec2,
    pub gain: f32,
    /// The speed is that of the new velocity. Otherwise it is only summed.
    pub measured: bool,
}

impl Push {
    pub fn new(frames: i32, angle: f32, gain: f32, measured: bool) -> Self {
        Self { span: Span::new(frames), push: polar(angle, gain), gain, measured }
    }

    pub fn step(&mut self, motion: &mut Motion, tempo: Tempo) -> bool {
        let running = self.span.advance(tempo);
        if running {
            motion.speed += self.gain * tempo.0;
            motion.velocity += self.push * tempo.0;
            motion.follow_velocity(self.measured);
        }
        running
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::stack) struct Curve {
    pub span: Span,
    pub gain: f32,
    pub turn: f32,
}

impl Curve {
    pub fn step(&mut self, motion: &mut Motion, tempo: Tempo) -> bool {
        let running = self.span.advance(tempo);
        if running {
            motion.angle = wrap_angle(wrap_angle(motion.angle + self.turn * tempo.0));
            motion.speed += self.gain * tempo.0;
            motion.velocity = polar(motion.angle, motion.speed);
        }
        running
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::stack) struct StopAndTurn {
    pub span: Span,
    /// It turns once even if this is 0.
    pub left: i32,
    pub turn: Turn,
    pub speed: f32,
}

impl StopAndTurn {
    pub fn step(&mut self, motion: &mut Motion, stage: &Stage) -> bool {
        let stopped = self.span.left() <= 0;
        if stopped {
            motion.angle = wrap_angle(self.turn.angle(motion, stage));
            motion.speed = self.speed;
            self.span.elapsed = Timer::default();
            self.left = self.left.saturating_sub(1);
        }
        let slowed = Ramp::stop(self.span.elapsed.0, self.span.frames, motion.speed);
        motion.velocity = polar(motion.angle, if stopped { motion.speed } else { slowed.speed() });
        self.span.elapsed.tick(stage.tempo);
        !stopped || self.left > 0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::stack) struct Home {
    pub span: Span,
    pub speed: f32,
    pub offset: f32,
    pub share: f32,
}

impl Home {
    /// Changes only the angle.
    fn pursue(&mut self, motion: &mut Motion, stage: &Stage) -> bool {
        let running = self.span.advance(stage.tempo);
        if running {
            let wanted = wrap_angle(stage.angle_to_player(motion.position) + self.offset);
            motion.angle =
                wrap_angle(motion.angle + angle_difference(motion.angle, wanted) * self.share * stage.tempo.0);
            motion.velocity = polar(motion.angle, motion.speed);
        }
        running
    }

    pub fn step(&mut self, motion: &mut Motion, stage: &Stage) -> bool {
        let running = self.span.advance(stage.tempo);
        if running {
            let wanted = polar(wrap_angle(stage.angle_to_player(motion.position) + self.offset), self.speed);
            motion.velocity += (wanted - motion.velocity) * self.share;
            (motion.angle, motion.speed) = (heading(motion.velocity), length(motion.velocity));
        }
        running
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MoveTo {
    pub span: Span,
    pub path: PairTween,
    /// To go on with afterwards.
    pub speed: f32,
}

impl MoveTo {
    fn step(&mut self, motion: &mut Motion, tempo: Tempo) -> bool {
        let [x, y] = &mut self.path.0;
        if self.span.elapsed.whole() == 0 {
            (x.from, y.from) = motion.position.into();
        }
        let running = self.span.advance(tempo);
        if running {
            motion.velocity = self.path.step(tempo) - motion.position;
            motion.follow_velocity(false);
        } else {
            motion.position = Vec2::new(x.goal, y.goal);
            motion.speed = self.speed;
            motion.velocity = polar(motion.angle, motion.speed);
        }
        running
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drift {
    pub velocity: Vec2,
    /// Without frames to run for, the game reports it finished and never removes it.
    pub hangs: bool,
}

impl Effects {
    pub fn rare(&mut self) -> &mut RareEffects {
        self.rare.make_mut()
    }

    pub fn saved(&self) -> Motion {
        self.rare.get().map(|rare| rare.saved).unwrap_or_default()
    }

    pub fn step_wraps(&mut self, position: &mut Vec2, reach: Vec2, field: Bounds) -> bool {
        let wraps = &mut self.rare().wraps;
        for wrap in &mut *wraps {
            wrap.take_if(|wrap| !wrap.step(position, reach, field));
        }
        wraps.iter().any(Option::is_some)
    }
}

impl Bullet {
    /// Steps each running transform once, and says whether any finished.
    pub(super) fn step_effects(&mut self, stage: &Stage, bounce_box: Vec2) -> bool {
        const ORDER: [TransformKind; 13] = [
            Burst,
            Accelerate,
            ReachSpeed,
            Curve,
            StopAndTurn,
            Bounce,
            Home,
            Pursue,
            MoveTo,
            Drift,
            StayOffField,
            Wait,
            Hide,
        ];
        let mut any_finished = false;
        for kind in ORDER {
            if self.runs(kind) && !self.step_effect(kind, stage, bounce_box) {
                any_finished = true;
                if kind != Drift {
                    self.transforms.running.remove(kind);
                }
            }
        }
        any_finished
    }

    #[inline(always)]
    fn step_effect(&mut self, kind: TransformKind, stage: &Stage, bounce_box: Vec2) -> bool {
        let (reach, tempo) = (self.reach(), stage.tempo);
        let (effects, motion) = (&mut self.effects, &mut self.motion);
        match kind {
            Burst => {
                let running = effects.burst.whole() <= BURST_FRAMES;
                if running {
                    motion.velocity = polar(motion.angle, Ramp::burst(effects.burst.0, motion.speed).speed());
                    effects.burst.tick(tempo);
                }
                running
            }
            Accelerate => effects.accelerate.step(motion, tempo),
            ReachSpeed => effects.reach_speed.step(motion, tempo),
            Curve => effects.curve.step(motion, tempo),
            StopAndTurn => effects.stop_and_turn.step(motion, stage),
            Bounce => effects.bounce.step(motion, stage.field, bounce_box, self.rules.bounce_always_sets_speed),
            Home => effects.rare().home.step(motion, stage),
            Pursue => effects.rare().home.pursue(motion, stage),
            MoveTo => effects.rare().move_to.step(motion, tempo),
            Drift => {
                motion.position += effects.rare().drift.velocity * tempo.0;
                !effects.rare().drift.hangs
            }
            StayOffField => effects.stay.step(motion, reach, stage),
            Wait => effects.wait.count_down(tempo),
            Hide => {
                self.hidden = effects.hide.count_down(tempo);
                self.hidden
            }
            _ => true,
        }
    }
}
