//! Instructions that set an enemy moving.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use eclplay_games::register::op::{Gait, Move};
use glam::{Vec2, Vec3};

use crate::{
    bounds::Bounds,
    math::exact_polar,
    register::{
        FIRST_SIDES,
        interpreter::Interpreter,
        movement::{Movement, wrap},
    },
};

/// A random move turns back when it starts this close to the side or the top or bottom of the enemy's bounds.
const MARGIN: Vec2 = Vec2::new(96.0, 48.0);

impl Interpreter<'_> {
    fn movement(&mut self) -> &mut Movement {
        &mut self.enemy().movement
    }

    #[inline(never)]
    pub(in crate::register) fn move_instruction(&mut self, op: Move) {
        match op {
            Move::Place => self.place(),
            Move::Axes => {
                (self.movement().velocity, self.movement().gait) = (self.vector(0), Gait::Axes);
                if !self.engine.rules.enemy.plain_easing {
                    self.movement().face_velocity();
                }
            }
            Move::Polar => {
                let angle = self.float(0);
                self.head(if self.engine.rules.enemy.plain_easing { angle } else { wrap(angle) }, 1);
            }
            Move::Turn => (self.movement().turn, self.movement().gait) = (self.float(0), Gait::Polar),
            Move::Speed => (self.movement().speed, self.movement().gait) = (self.float(0), Gait::Polar),
            Move::Acceleration => (self.movement().acceleration, self.movement().gait) = (self.float(0), Gait::Polar),
            Move::RandomAngle { bounded } => {
                let [lowest, highest] = self.point(0).into();
                let angle = self.engine.stage.rng.between(lowest, highest);
                let movement = self.movement();
                movement.angle = if bounded { movement.turn_back(angle, None) } else { angle };
            }
            Move::Aim { starts } => {
                let angle = self.float(0) + self.aim();
                self.movement().angle = if starts { angle } else { wrap(angle) };
                self.movement().speed = self.float(1);
                if starts {
                    self.movement().gait = Gait::Polar;
                }
            }
            Move::Glide(easing) => {
                let [angle, speed] = self.point(1).into();
                self.glide(angle, speed, easing);
            }
            Move::GlideOn(easing) => {
                let Movement { angle, speed, .. } = *self.movement();
                self.glide(angle, speed, easing);
            }
            Move::GlideTo(easing) => {
                let goal = self.vector(1);
                self.ease_to(goal, |_| easing.into());
            }
            Move::To => {
                let goal = self.vector(2);
                self.ease_to(goal, |script| script.int(1));
                self.mirror_displacement();
            }
            Move::Head { aimed } if self.int(0) <= 0 => {
                let angle = self.float(2) + if aimed { self.aim() } else { 0.0 };
                self.head(wrap(angle), 3);
            }
            Move::Head { .. } => {
                let angle = wrap(self.float(2));
                self.ease_along(angle, 3);
                self.mirror_displacement();
            }
            Move::Wander | Move::Stalk => {
                let angle = if op == Move::Wander { self.wander_angle() } else { self.stalking_angle() };
                if self.int(0) <= 0 { self.head(angle, 2) } else { self.ease_along(angle, 2) }
            }
            Move::Orbit { with_z } => {
                self.start(Gait::Orbit);
                let (centre, z) = (self.point(1), self.movement().anchor.z);
                self.movement().anchor = centre.extend(if with_z { self.float(3) } else { z });
                let first = 3 + usize::from(with_z);
                self.set_orbit_angle(first);
                self.set_orbit_radius(first + 2);
            }
            Move::OrbitHere => {
                self.start(Gait::Orbit);
                self.movement().anchor = self.movement().position;
                self.set_orbit_angle(1);
                self.movement().radius = 0.0;
                self.movement().growth = self.float(3);
            }
            Move::OrbitRates => {
                self.start(Gait::Orbit);
                self.movement().orbit_turn = self.float(1);
                self.movement().growth = self.float(2);
            }
            Move::OrbitRadius => self.set_orbit_radius(0),
            Move::OrbitAngle => self.set_orbit_angle(0),
            Move::Resume(gait) => self.start(gait),
            Move::SetBounds => {
                self.movement().bounds = Bounds { min: self.point(0), max: self.point(2) };
                self.movement().is_bounded = true;
            }
            Move::ClearBounds => self.movement().is_bounded = false,
        }
    }

    /// The games differ in what a coordinate reads as while the others are being written.
    fn place(&mut self) {
        let rules = self.engine.rules;
        if rules.enemy.position_lags {
            self.movement().position = self.vector(0);
        } else {
            if rules.script.untyped {
                self.movement().position = [0, 1, 2].map(|axis| f32::from_bits(self.operands[axis].bits)).into();
            }
            (0..3).for_each(|axis| self.movement().position[axis] = self.float(axis));
        }
        self.movement().clamp();
    }

    /// From a familiar's relative position, as the game takes it.
    fn aim(&mut self) -> f32 {
        let position = self.movement().position.truncate();
        self.engine.stage.angle_to_player(position)
    }

    /// For as many frames as the first argument says.
    fn start(&mut self, gait: Gait) {
        let frames = self.int(0);
        self.movement().start(gait, frames);
    }

    /// `speed` is the index of that argument.
    fn head(&mut self, angle: f32, speed: usize) {
        self.movement().angle = angle;
        self.movement().speed = self.float(speed);
        self.movement().start(Gait::Polar, 0);
    }

    fn ease(&mut self, anchor: Vec3, displacement: Vec3, easing: impl FnOnce(&mut Self) -> i32) {
        (self.movement().anchor, self.movement().displacement) = (anchor, displacement);
        self.start(Gait::Eased);
        self.movement().easing = easing(self) & 7;
    }

    fn glide(&mut self, angle: f32, speed: f32, easing: u8) {
        let displacement = exact_polar(angle, 1.0) * speed * self.int(0) as f32 / 2.0;
        let position = self.movement().position;
        self.ease(position, displacement.extend(0.0), |_| easing.into());
    }

    fn ease_to(&mut self, goal: Vec3, easing: impl FnOnce(&mut Self) -> i32) {
        let movement = self.movement();
        movement.velocity = Vec3::ZERO;
        let (position, displacement) = (movement.position, goal - movement.on_field());
        self.ease(position, displacement, easing);
    }

    /// The speed and frames are read for each axis, which shows when they are random.
    fn ease_along(&mut self, angle: f32, speed: usize) {
        let [x, y] = exact_polar(angle, 1.0).to_array().map(|share| share * self.float(speed) * self.int(0) as f32);
        let anchor = self.movement().on_field();
        self.ease(anchor, Vec3::new(x, y, 0.0), |script| script.int(1));
    }

    fn mirror_displacement(&mut self) {
        let movement = self.movement();
        movement.displacement = movement.mirror(movement.displacement);
    }

    fn set_orbit_angle(&mut self, first: usize) {
        self.movement().orbit_angle = self.float(first);
        self.movement().orbit_turn = self.float(first + 1);
    }

    fn set_orbit_radius(&mut self, first: usize) {
        self.movement().radius = self.float(first);
        self.movement().growth = self.float(first + 1);
    }

    /// Within an eighth of a turn of straight left or right.
    fn random_sideways(&mut self, leftward: bool) -> f32 {
        let spread = self.engine.stage.rng.up_to(FRAC_PI_2);
        if leftward { wrap(spread + 3.0 * FRAC_PI_4) } else { spread - FRAC_PI_4 }
    }

    pub(super) fn wander_angle(&mut self) -> f32 {
        let leftward = self.engine.stage.player.x < self.enemy().movement.position.x;
        let angle = self.random_sideways(leftward);
        let movement = self.movement();
        // The games slip here, and reflect the enemy's old angle in place of the new one.
        movement.turn_back(angle, Some(movement.angle))
    }

    pub(super) fn sideways_angle(&mut self) -> f32 {
        let (x, [left, right]) = (self.movement().position.x, FIRST_SIDES);
        let toward_player = self.engine.stage.player.x < x && x > left + MARGIN.x;
        self.random_sideways(toward_player || x > right - MARGIN.x)
    }

    fn stalking_angle(&mut self) -> f32 {
        let (x, stage) = (self.movement().position.x, &mut self.engine.stage);
        let (player, width) = (stage.player.x, stage.game.rules.field.width);
        let angle = if stage.rng.below(4) == 0 {
            stage.rng.either_way(PI)
        } else {
            self.random_sideways(if player < x {
                x - player < player + width - x
            } else {
                player - x >= x - (player - width)
            })
        };
        self.movement().turn_back_vertically(angle)
    }
}

impl Movement {
    /// Reflects an angle that points at a nearby edge of the bounds. One that points down and to the right is
    /// replaced by `stand_in` first, if there is one.
    fn turn_back(&self, mut angle: f32, stand_in: Option<f32>) -> f32 {
        if self.position.x < self.bounds.min.x + MARGIN.x && angle.abs() > FRAC_PI_2 {
            angle = PI.copysign(angle) - angle;
        }
        if self.position.x > self.bounds.max.x - MARGIN.x && angle.abs() < FRAC_PI_2 {
            angle = if angle >= 0.0 { PI - stand_in.unwrap_or(angle) } else { -PI - angle };
        }
        self.turn_back_vertically(angle)
    }

    fn turn_back_vertically(&self, mut angle: f32) -> f32 {
        if self.position.y < self.bounds.min.y + MARGIN.y && angle < 0.0 {
            angle = -angle;
        }
        if self.position.y > self.bounds.max.y - MARGIN.y && angle > 0.0 { -angle } else { angle }
    }
}
