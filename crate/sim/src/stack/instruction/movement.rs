//! Instructions that set an enemy moving.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use eclplay_games::{
    op::{Goal, Layer, Mirroring, Move},
    stack::{MovementRules, RunOn},
};
use glam::Vec2;

use crate::{
    easing::{Easing, PairTween, Tween},
    math::{angle_difference, wrap_angle},
    stack::{
        interpreter::Interpreter,
        movement::{Path, Track},
        roster::Slot,
    },
};

/// An argument of -999999 keeps the present value.
fn given(argument: f32) -> Option<f32> {
    (argument > -999_999.0).then_some(argument)
}

fn given_or(argument: Vec2, present: Vec2) -> Vec2 {
    Vec2::new(given(argument.x).unwrap_or(present.x), given(argument.y).unwrap_or(present.y))
}

/// When the easing adds its goal every frame, keeping the present value means adding nothing.
fn goal_or(goal: Option<f32>, present: f32, easing: Easing) -> f32 {
    goal.unwrap_or(if easing == Easing::ADD { 0.0 } else { present })
}

/// Puts a turn on the lesser of two angles that are half a turn or more apart.
fn raise_lesser(from: f32, goal: f32) -> (f32, f32) {
    match (from - goal).abs() >= PI {
        true if goal > from => (from + TAU, goal),
        true => (from, goal + TAU),
        false => (from, goal),
    }
}

impl Interpreter<'_> {
    pub fn move_instruction(&mut self, layer: Layer, op: Move) {
        match op {
            Move::Place => {
                let point = self.point(0);
                let track = self.track(layer);
                (track.position, track.path) = (given_or(point, track.position), Path::Line);
                let movement = &mut self.enemy().movement;
                movement.position = movement.absolute.position + movement.offset();
                self.settle();
            }
            Move::Shift => {
                let [x, y, _depth] = self.floats(0);
                self.track(layer).position += Vec2::new(x, y);
                self.settle();
            }
            Move::PlaceAtBoss => self.place_at(layer, self.engine.enemies.boss(0)),
            Move::PlaceAtEnemy => {
                let other = self.other(0);
                self.place_at(layer, other);
            }
            Move::Ease(goal) => self.ease_position(layer, goal, [1, 1], 2),
            Move::EasePerAxis(goal) => self.ease_position(layer, goal, [1, 2], 3),
            Move::Hermite => self.hermite(layer),
            Move::Velocity(mirroring) => {
                let [angle, speed] = self.floats(0).map(given);
                self.set_velocity(layer, mirroring, angle, speed);
            }
            Move::Angle => {
                let angle = self.float(0);
                self.set_velocity(layer, Mirroring::Applies, Some(angle), None);
            }
            Move::Speed => {
                let speed = given(self.float(0));
                self.set_velocity(layer, Mirroring::Applies, None, speed);
            }
            Move::EaseVelocity(mirroring) => self.ease_velocity(layer, mirroring),
            Move::EaseAngle => self.ease_angle(layer),
            Move::EaseSpeed => {
                let speed = given(self.float(2));
                let timing = self.timing();
                self.ease_speed(layer, timing, speed);
            }
            Move::Wander => self.wander(layer),
            Move::Circle => {
                let [angle, turn, radius, growth] = self.floats(0).map(given);
                self.orbit(layer, Path::Circle, [angle, turn, radius, growth, None, None]);
            }
            Move::Ellipse => {
                let shape = self.floats(0).map(given);
                self.orbit(layer, Path::Ellipse, shape);
            }
            Move::EaseCircle => self.ease_orbit(layer, Path::Circle, None),
            Move::EaseEllipse => self.ease_orbit(layer, Path::Ellipse, None),
            Move::EaseCircleFromAngle | Move::EaseEllipseFromAngle => {
                let angle = self.float(2);
                self.ease_orbit(
                    layer,
                    if op == Move::EaseCircleFromAngle { Path::Circle } else { Path::Ellipse },
                    Some(angle),
                );
            }
            Move::OrbitCentre => {
                self.track(layer).anchor = given_or(self.point(0), self.track(layer).anchor);
                self.apply(layer);
                match self.movement_rules().after_orbit_centre {
                    RunOn::Nothing => {}
                    RunOn::PlaceAtBoss => self.move_instruction(Layer::Absolute, Move::PlaceAtBoss),
                    // It finds zeros where the ellipse's other arguments would be.
                    RunOn::RelativeEllipse => self.move_instruction(Layer::Relative, Move::Ellipse),
                }
            }
        }
    }

    fn movement_rules(&self) -> &'static MovementRules {
        &self.engine.rules.movement
    }

    fn track(&mut self, layer: Layer) -> &mut Track {
        self.enemy().movement.steered(layer)
    }

    fn settle(&mut self) {
        let rules = self.movement_rules();
        if rules.settles_at_once {
            self.enemy().movement.combine(rules);
        }
    }

    fn apply(&mut self, layer: Layer) {
        let rules = self.movement_rules();
        if rules.settles_at_once {
            self.track(layer).apply(rules);
            self.settle();
        }
    }

    /// The frames and easing that most eased moves begin with. `None` if the move only stops an earlier one.
    fn timing(&mut self) -> Option<(i32, Easing)> {
        let frames = self.int(0);
        self.starts_easing(frames).then(|| (frames, self.easing(1)))
    }

    fn starts_easing(&self, frames: i32) -> bool {
        frames > 0 || !self.movement_rules().easing_needs_frames
    }

    fn place_at(&mut self, layer: Layer, other: Option<Slot>) {
        match other {
            Some(other) => self.enemy().movement[layer].position = self.engine.enemies[other].movement.position,
            None => self.warn(|| "there is no such enemy to move to; the game would crash".into()),
        }
    }

    fn ease_position(&mut self, layer: Layer, goal: Goal, easings: [usize; 2], point: usize) {
        let (mut target, frames) = (self.point(point), self.int(0));
        if !self.starts_easing(frames) {
            return self.track(layer).eased_position.stop();
        }
        let first = self.easing(easings[0]);
        let easings = [first, if easings[1] == easings[0] { first } else { self.easing(easings[1]) }];
        let side = if self.enemy().mirrored { -1.0 } else { 1.0 };
        let track = self.track(layer);
        if goal == Goal::Offset {
            target = track.position + target * Vec2::new(side, 1.0);
        }
        track.eased_position = PairTween::new(frames, easings, track.position, given_or(target, track.position));
        track.path = Path::Line;
    }

    fn hermite(&mut self, layer: Layer) {
        let (target, leaving, arriving, frames) = (self.point(3), self.point(1), self.point(5), self.int(0));
        let track = self.track(layer);
        let target = given_or(target, track.position);
        track.eased_position = PairTween::new(frames, [Easing::HERMITE; 2], track.position, target);
        for (axis, tween) in track.eased_position.0.iter_mut().enumerate() {
            tween.tangents = [leaving[axis], arriving[axis]];
        }
        track.path = Path::Line;
    }

    /// With an easing that adds its goal, the angle is a rate of turn.
    fn mirror(&mut self, angle: Option<f32>, mirroring: Mirroring, easing: Easing) -> Option<f32> {
        match angle? {
            angle if mirroring == Mirroring::Ignored || !self.enemy().mirrored => Some(angle),
            rate if easing == Easing::ADD => Some(if self.movement_rules().mirrors_turn_rate { -rate } else { rate }),
            angle => Some(wrap_angle(FRAC_PI_2 - wrap_angle(angle - FRAC_PI_2))),
        }
    }

    fn set_velocity(&mut self, layer: Layer, mirroring: Mirroring, angle: Option<f32>, speed: Option<f32>) {
        let angle = self.mirror(angle, mirroring, Easing::default());
        let track = self.track(layer);
        track.angle = angle.map_or(track.angle, wrap_angle);
        track.speed = speed.unwrap_or(track.speed);
        track.path = Path::Line;
    }

    fn ease_velocity(&mut self, layer: Layer, mirroring: Mirroring) {
        let [angle, speed] = self.floats(2).map(given);
        let timing = if self.engine.rules.script.reads_out_of_order {
            let easing = self.easing(1);
            let frames = self.int(0);
            self.starts_easing(frames).then_some((frames, easing))
        } else {
            self.timing()
        };
        self.ease_speed(layer, timing, speed);
        self.ease_heading(layer, timing, mirroring, angle, raise_lesser);
    }

    fn ease_angle(&mut self, layer: Layer) {
        let angle = given(self.float(2));
        let timing = self.timing();
        let overturns = self.movement_rules().eased_angle_overturns;
        self.ease_heading(layer, timing, Mirroring::Applies, angle, |from, goal| match overturns {
            false => (from, angle_difference(from, goal) + from),
            true if (from - goal).abs() < PI => (from, goal),
            true if goal > from => (from, goal + TAU),
            true => (from + TAU, goal),
        });
    }

    /// `route` adds turns to the two ends, which decides the way round.
    fn ease_heading(
        &mut self,
        layer: Layer,
        timing: Option<(i32, Easing)>,
        mirroring: Mirroring,
        angle: Option<f32>,
        route: impl Fn(f32, f32) -> (f32, f32),
    ) {
        let Some((frames, easing)) = timing else { return self.track(layer).eased_angle.stop() };
        let angle = self.mirror(angle, mirroring, easing);
        let track = self.track(layer);
        let (from, goal) = route(track.angle, goal_or(angle, track.angle, easing));
        track.eased_angle = Tween::new(frames, easing, from, goal);
        track.path = Path::Line;
    }

    fn ease_speed(&mut self, layer: Layer, timing: Option<(i32, Easing)>, speed: Option<f32>) {
        let track = self.track(layer);
        let Some((frames, easing)) = timing else { return track.eased_speed.stop() };
        track.eased_speed = Tween::new(frames, easing, track.speed, goal_or(speed, track.speed, easing));
        track.path = Path::Line;
    }

    fn wander(&mut self, layer: Layer) {
        let angle = self.wandering_angle();
        let (easing, speed, frames) = (self.easing(1), self.float(2), self.int(0));
        let easing = self.movement_rules().wanders_widely.then_some(easing);
        let track = self.track(layer);
        // The later games forget to store the easing, so each keeps the one it last had.
        track.eased_angle = Tween::new(frames, easing.unwrap_or(track.eased_angle.easing), angle, angle);
        track.eased_speed = Tween::new(frames, easing.unwrap_or(track.eased_speed.easing), speed, 0.0);
        track.path = Path::Line;
    }

    /// Back toward the middle of the move limit if it is far from there, else mostly toward the player's side.
    fn wandering_angle(&mut self) -> f32 {
        const LEAST_FROM_VERTICAL: f32 = 0.05;
        let widely = self.movement_rules().wanders_widely;
        let (stage, movement) = (&mut self.engine.stage, &self.engine.enemies[self.me].movement);
        let (position, quarter) = (movement.position, movement.limit_size * 0.25);
        let (min, max) = (movement.limit_centre - quarter, movement.limit_centre + quarter);
        let scatter = stage.rng.angle();
        let mut angle = if position.x < min.x {
            scatter / 3.0
        } else if position.x > max.x {
            wrap_angle(scatter / 3.0 + PI)
        } else if widely {
            wrap_angle(scatter * 0.5 + if position.x < stage.player.x { 0.0 } else { PI })
        } else {
            let away = stage.rng.next_u16().is_multiple_of(3);
            scatter * 0.25 + if away == (stage.player.x > position.x) { PI } else { 0.0 }
        };
        if position.y < min.y {
            angle = angle.abs();
        } else if position.y > max.y {
            angle = -angle.abs();
        }
        let vertical = FRAC_PI_2.copysign(angle);
        match !widely && (angle - vertical).abs() < LEAST_FROM_VERTICAL {
            true => vertical + LEAST_FROM_VERTICAL.copysign(angle - vertical),
            false => angle,
        }
    }

    fn orbit(&mut self, layer: Layer, path: Path, [angle, turn, radius, growth, tilt, ratio]: [Option<f32>; 6]) {
        let track = self.track(layer);
        if track.path != Path::Circle {
            track.anchor = track.position;
        }
        track.angle = angle.map_or(track.angle, wrap_angle);
        track.speed = turn.unwrap_or(track.speed);
        track.radius = radius.unwrap_or(track.radius);
        track.growth = growth.unwrap_or(track.growth);
        track.tilt = tilt.map_or(track.tilt, wrap_angle);
        track.ratio = ratio.unwrap_or(track.ratio);
        track.path = path;
        self.apply(layer);
    }

    fn ease_orbit(&mut self, layer: Layer, path: Path, angle: Option<f32>) {
        // The game reads an ellipse's tilt and ratio, and never applies them.
        let [turn, radius, growth, _tilt, _ratio] = self.floats(2 + usize::from(angle.is_some()));
        let timing = self.timing();
        let track = self.track(layer);
        let Some((frames, easing)) = timing else {
            track.eased_speed.stop();
            return track.eased_radius.stop();
        };
        let present = Vec2::new(track.radius, track.growth);
        track.eased_speed = Tween::new(frames, easing, track.speed, given(turn).unwrap_or(track.speed));
        track.eased_radius = PairTween::new(frames, [easing; 2], present, given_or(Vec2::new(radius, growth), present));
        if let Some(angle) = angle {
            track.eased_angle = Tween::new(frames, easing, track.angle, given(angle).unwrap_or(track.angle));
        }
        if path == Path::Ellipse || angle.is_some() {
            track.anchor = track.position;
        }
        track.path = path;
        self.apply(layer);
    }
}
