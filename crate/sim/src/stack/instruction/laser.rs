//! Firing lasers, and steering them by id.

use eclplay_games::op::Laser as Op;

use crate::{
    math::wrap_angle,
    stack::{
        interpreter::Interpreter,
        laser::{Adjustment, Kind, LaserShot},
        transform::Cursor,
    },
    stage::Outcome,
};

impl Interpreter<'_> {
    pub fn laser_instruction(&mut self, op: Op) -> Outcome {
        let adjustment: fn(&mut Self) -> Adjustment = match op {
            Op::FireMoving => return self.fire_laser(Kind::Moving),
            Op::FireFixed => return self.fire_laser(Kind::Fixed),
            Op::FireCurvy => return self.fire_laser(Kind::Curvy),
            Op::Cancel => {
                let id = self.int(0);
                return self.engine.cancel_lasers_with_id(id, self.at);
            }
            Op::SetPosition => |this| Adjustment::Position(this.point(1)),
            Op::SetVelocity => |this| Adjustment::Velocity(this.point(1)),
            Op::SetGrowth => |this| Adjustment::Growth(this.float(1)),
            Op::SetWidth => |this| Adjustment::Width(this.float(1)),
            Op::SetAngle => |this| Adjustment::Angle(this.float(1)),
            Op::SetTurn => |this| Adjustment::Turn(this.float(1)),
        };
        let id = self.int(0);
        let found = self.engine.find_laser(id, self.at)?;
        // Only these two read their arguments, and so draw random numbers, when the laser is gone.
        if found.is_some() || matches!(op, Op::SetPosition | Op::SetVelocity) {
            let adjustment = adjustment(self);
            found.into_iter().for_each(|index| self.engine.lasers.adjust(index, adjustment));
        }
        Ok(())
    }

    fn fire_laser(&mut self, kind: Kind) -> Outcome {
        let et = self.shooter_index(0);
        let id = if kind == Kind::Fixed { self.int(1) } else { 0 };
        let (origin, enemy) = (self.origin(), self.enemy().movement.position);
        let shooter = self.shooter(et);
        let shot = LaserShot {
            kind,
            id,
            position: shooter.muzzle(enemy),
            distance: shooter.distance,
            angle: wrap_angle(shooter.pattern.angles[0]),
            speed: shooter.pattern.speeds[0],
            setup: shooter.laser,
            type_number: shooter.type_number,
            color: shooter.color,
            transforms: Cursor::new(shooter.transforms.clone(), 0),
            origin,
        };
        self.engine.fire_laser(shot)
    }
}
