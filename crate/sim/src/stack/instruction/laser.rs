//! Firing lasers, and steering them by id.

use eclplay_games::op::{Laser as Op, LaserStyle};

use crate::{
    math::wrap_angle,
    stack::{
        code::Source,
        interpreter::Interpreter,
        laser::{Adjustment, Kind, LaserShot},
        shooter::LaserSetup,
        transform::Cursor,
        value::Value,
    },
    stage::Outcome,
    view::Blend,
};

impl Interpreter<'_> {
    pub fn laser_instruction(&mut self, op: Op) -> Outcome {
        let adjustment: fn(&mut Self) -> Adjustment = match op {
            Op::FireMoving => return self.fire_laser(Kind::Moving),
            Op::FireFixed => return self.fire_laser(Kind::Fixed),
            Op::FireCurvy => return self.fire_laser(Kind::Curvy),
            Op::FireMovingAsGiven(style) => return self.fire_moving_as_given(style),
            Op::FireFixedAsGiven(style) => return self.fire_fixed_as_given(style),
            Op::Cancel => {
                let id = self.int(0);
                return self.engine.cancel_lasers_with_id(id, self.at);
            }
            Op::SetPosition => |this| Adjustment::Position(this.reversible_pair(1).map(Value::float).into()),
            Op::SetVelocity => |this| Adjustment::Velocity(this.reversible_pair(1).map(Value::float).into()),
            Op::SetGrowth => |this| Adjustment::Growth(this.float(1)),
            Op::SetWidth => |this| Adjustment::Width(this.float(1)),
            Op::SetAngle => |this| Adjustment::Angle(this.float(1)),
            Op::SetTurn => |this| Adjustment::Turn(this.float(1)),
        };
        let id = self.int(0);
        let found = self.engine.find_laser(id, self.at)?;
        // Only these two, in the later games, read their arguments and so draw random numbers when the laser is gone.
        let reads_anyway =
            matches!(op, Op::SetPosition | Op::SetVelocity) && !self.engine.rules.script.reads_out_of_order;
        if found.is_some() || reads_anyway {
            let adjustment = adjustment(self);
            found.into_iter().for_each(|index| self.engine.lasers.adjust(index, adjustment));
        }
        Ok(())
    }

    fn fire_laser(&mut self, kind: Kind) -> Outcome {
        let et = self.shooter_index(0);
        let id = if kind == Kind::Fixed { self.int(1) } else { 0 };
        let shot = LaserShot { id, ..self.laser_from(et, kind) };
        self.engine.fire_laser(shot)
    }

    fn fire_moving_as_given(&mut self, style: LaserStyle) -> Outcome {
        let shot = self.laser_as_given(Kind::Moving, style, 0);
        let [speed, start_length, length, reach, width] = self.floats(3);
        let setup = LaserSetup { start_length, length, reach, width, ..LaserSetup::default() };
        self.engine.fire_laser(LaserShot { speed, setup, ..shot })
    }

    /// The first argument receives the laser's id, unless a flag says that it gives one.
    fn fire_fixed_as_given(&mut self, style: LaserStyle) -> Outcome {
        const GROWTH: f32 = 8.0;
        const ID_IS_GIVEN: i32 = 4;
        /// Clear of the ids that scripts give.
        const FIRST_ID: u32 = 1 << 16;
        let shot = self.laser_as_given(Kind::Fixed, style, 1);
        let ([start_length, length], timing) = (self.floats(4), [6, 7, 8, 9].map(|index| self.int(index)));
        let setup = LaserSetup { start_length, length, reach: 0.0, timing, width: self.float(10), flags: self.int(11) };
        let id = if style.additive && setup.flags & ID_IS_GIVEN != 0 {
            self.int(0)
        } else {
            let id = self.engine.stage.next_serial().wrapping_add(FIRST_ID) as i32;
            if !matches!(self.operand(0).source, Source::Constant(_)) {
                self.set(0, id);
            }
            id
        };
        self.engine.fire_laser(LaserShot { id, speed: GROWTH, setup, ..shot })
    }

    /// From manager 0's muzzle, with the sprite, colour and angle in the arguments from `first` on.
    fn laser_as_given(&mut self, kind: Kind, style: LaserStyle, first: usize) -> LaserShot {
        let shot = self.laser_from(0, kind);
        LaserShot {
            type_number: self.int(first),
            color: self.int(first + 1),
            angle: self.float(first + 2),
            distance: 0.0,
            blend: if style.additive { Blend::Additive } else { Blend::Normal },
            transforms: if style.transforms { shot.transforms } else { Cursor::default() },
            ..shot
        }
    }

    fn laser_from(&mut self, et: usize, kind: Kind) -> LaserShot {
        let (origin, enemy) = (self.origin(), self.enemy().movement.position);
        let shooter = self.shooter(et);
        LaserShot {
            kind,
            id: 0,
            blend: Blend::Usual,
            position: shooter.muzzle(enemy),
            distance: shooter.distance,
            angle: wrap_angle(shooter.pattern.angles[0]),
            speed: shooter.pattern.speeds[0],
            setup: shooter.laser,
            type_number: shooter.type_number,
            color: shooter.color,
            transforms: Cursor::new(shooter.transforms.clone(), 0),
            origin,
        }
    }
}
