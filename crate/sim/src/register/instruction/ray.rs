//! Instructions that fire th095's lasers.

use eclplay_games::register::op::Ray as RayOp;

use crate::register::{
    interpreter::Interpreter,
    movement::wrap,
    ray::{Fixture, RayShot},
};

/// How fast a fixed laser grows.
const GROWTH: f32 = 8.0;

impl Interpreter<'_> {
    #[inline(never)]
    pub(in crate::register) fn ray_instruction(&mut self, op: RayOp) {
        let [type_number, color] = [0, 1].map(|index| self.int(index) as i16);
        let shot = match op {
            RayOp::Launch { aimed } => {
                let [speed, angle, length, width] = [2, 3, 4, 5].map(|index| self.float(index));
                RayShot { type_number, color, angle, aimed, length, growth: Some(speed), width, fixture: None }
            }
            RayOp::Raise { aimed, grows } => {
                let [angle, length, width] = [2, 3, 4].map(|index| self.float(index));
                let fixture = Some(Fixture {
                    timing: [5, 6, 7, 8].map(|index| self.int(index)),
                    turn: wrap(self.float(9)),
                    follows_boss: self.int(10) & 1 == 1,
                    velocity: self.point(11),
                });
                RayShot { type_number, color, angle, aimed, length, growth: grows.then_some(GROWTH), width, fixture }
            }
        };
        self.fire_ray(shot);
    }
}
