//! Instructions that compute a value.

use eclplay_games::{Type, op::Binary, register::op::Math};

use crate::{
    math::{exact_polar, heading},
    register::{
        arithmetic::{bits_of, operate},
        code::Source,
        interpreter::Interpreter,
        movement::wrap,
    },
    stage::Outcome,
};

impl Interpreter<'_> {
    #[inline(never)]
    pub(in crate::register) fn math(&mut self, op: Math) -> Outcome {
        let result = match op {
            Math::Set(ty) => self.bits(1, ty),
            Math::Operate(operator, ty) => {
                let operands = [self.bits(1, ty), self.bits(2, ty)];
                self.operate(operator, ty, operands)?
            }
            Math::Update(operator, ty) => {
                let right = self.bits(1, ty);
                let left = self.replaced(0, ty);
                self.operate(operator, ty, [left, right])?
            }
            Math::Step(by) => self.replaced(0, Type::Int).wrapping_add_signed(by.into()),
            Math::Random(Type::Int) => {
                let range = self.int(1);
                self.engine.stage.rng.below(range).wrapping_add(self.int(2)).cast_unsigned()
            }
            Math::Random(Type::Float) => {
                let range = self.float(1);
                bits_of(self.engine.stage.rng.up_to(range) + self.float(2))
            }
            Math::RandomBetween => {
                let range = self.float(2) - self.float(1);
                bits_of(self.engine.stage.rng.up_to(range) + self.float(1))
            }
            Math::RandomSign(ty) => {
                let sign = if self.engine.stage.rng.next_u16() & 1 == 1 { 1 } else { -1 };
                match ty {
                    Type::Int => self.int(1).wrapping_mul(sign).cast_unsigned(),
                    Type::Float => bits_of(self.float(1) * sign as f32),
                }
            }
            Math::Coordinate(axis) => bits_of(self.enemy().movement.position[axis.into()]),
            Math::Sin => bits_of(exact_polar(self.float(1), 1.0).y),
            Math::Cos => bits_of(exact_polar(self.float(1), 1.0).x),
            Math::AngleBetween => {
                let from = self.point(1);
                bits_of(heading(self.point(3) - from))
            }
            Math::Distance => bits_of(self.point(1).distance(self.point(3))),
            Math::WrapAngle => bits_of(wrap(self.float(0))),
            Math::Blend => bits_of((self.float(1) - self.float(2)) * self.float(3) + self.float(2)),
            Math::CirclePoint { reads_once: true } => {
                let point = exact_polar(wrap(self.float(2)), 1.0) * self.float(3);
                self.store(0, bits_of(point.x));
                self.store(1, bits_of(point.y));
                return Ok(());
            }
            Math::CirclePoint { reads_once: false } => {
                let y = exact_polar(self.float(2), 1.0).y * self.float(3);
                self.store(1, bits_of(y));
                bits_of(exact_polar(self.float(2), 1.0).x * self.float(3))
            }
            Math::FromBoss(ty) => {
                let (number, operand) = (self.int(2), self.operands[1]);
                let checks = ty == Type::Float && self.engine.rules.script.checks_boss_for_floats;
                match operand.source {
                    _ if checks && self.engine.boss(number).is_none() => return Ok(()),
                    Source::Constant => operand.bits,
                    _ => {
                        let boss = self.engine.boss_scope(number, self.at)?;
                        self.read_elsewhere(boss, &operand, ty)
                    }
                }
            }
            Math::WanderAngle => bits_of(self.wander_angle()),
            Math::SidewaysAngle => bits_of(self.sideways_angle()),
            Math::Interpolate => return self.start_interpolation(),
        };
        self.store(0, result);
        Ok(())
    }

    fn operate(&mut self, operator: Binary, ty: Type, [left, right]: [u32; 2]) -> Outcome<u32> {
        let cause = if right == 0 { "this divides by zero" } else { "this division overflows" };
        operate(operator, ty, left, right).ok_or_else(|| self.crash(cause))
    }
}
