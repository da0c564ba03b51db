//! Instructions that compute a value.

use std::cmp::Ordering;

use eclplay_games::{Type, op::Binary, register::op::Math};

use crate::{
    math::{exact_polar, heading},
    register::{code::Source, interpreter::Interpreter, movement::wrap, thread::Interpolation},
    stage::Outcome,
    timer::Clock,
};

/// Interpolation curves are numbered up to this one, and all before it are straight.
const HERMITE: i32 = 7;

/// `None` for a division that the processor refuses.
#[inline(always)]
pub(in crate::register) fn operate(operator: Binary, ty: Type, left: u32, right: u32) -> Option<u32> {
    if ty == Type::Float {
        let (left, right) = (f32::from_bits(left), f32::from_bits(right));
        let result = match operator {
            Binary::Add => left + right,
            Binary::Subtract => left - right,
            Binary::Multiply => left * right,
            Binary::Divide => left / right,
            _ => libm::fmodf(left, right),
        };
        return Some(bits_of(result));
    }
    let (left, right) = (left.cast_signed(), right.cast_signed());
    let result = match operator {
        Binary::Add => left.wrapping_add(right),
        Binary::Subtract => left.wrapping_sub(right),
        Binary::Multiply => left.wrapping_mul(right),
        Binary::Divide => left.checked_div(right)?,
        _ => left.checked_rem(right)?,
    };
    Some(result.cast_unsigned())
}

/// A script can read a float's bits as an int, and processors disagree on those of a NaN. These are an x86's.
#[inline(always)]
fn bits_of(value: f32) -> u32 {
    if value.is_nan() { 0xFFC0_0000 } else { value.to_bits() }
}

#[inline(always)]
fn order(ty: Type, left: u32, right: u32) -> Option<Ordering> {
    match ty {
        Type::Int => Some(left.cast_signed().cmp(&right.cast_signed())),
        Type::Float => f32::from_bits(left).partial_cmp(&f32::from_bits(right)),
    }
}

#[inline(always)]
pub(in crate::register) fn compare(ty: Type, left: u32, right: u32) -> Ordering {
    order(ty, left, right).unwrap_or(Ordering::Greater)
}

#[inline(always)]
pub(in crate::register) fn holds(relation: Binary, ty: Type, left: u32, right: u32) -> bool {
    order(ty, left, right).map_or(relation == Binary::NotEqual, |order| comparison_holds(relation, order))
}

#[inline(always)]
pub(in crate::register) fn comparison_holds(relation: Binary, order: Ordering) -> bool {
    match relation {
        Binary::Equal => order.is_eq(),
        Binary::Less => order.is_lt(),
        Binary::LessOrEqual => order.is_le(),
        Binary::Greater => order.is_gt(),
        Binary::GreaterOrEqual => order.is_ge(),
        _ => order.is_ne(),
    }
}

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

    /// It takes the first slot that is free or has the same target, even if a later one has that target too.
    fn start_interpolation(&mut self) -> Outcome {
        let target = f32::from_bits(self.operands[0].bits);
        let fits = |slot: &Option<Interpolation>| slot.is_none_or(|running| running.target == target);
        let Some(slot) = self.interpolations().iter().position(fits) else {
            self.engine.stage.warn(self.at, || "eight interpolations are running already, so this one is lost".into());
            return Ok(());
        };
        let (frames, curve, easing) = (self.int(1), self.int(2), self.int(3));
        if !(0..=HERMITE).contains(&curve) {
            return Err(self.crash(format_args!("curves go from 0 to {HERMITE}, and this is {curve}")));
        }
        let values = [4, 5, 6, 7].map(|index| self.float(index));
        let (elapsed, is_hermite) = (Clock::default(), curve == HERMITE);
        self.interpolations()[slot] = Some(Interpolation { target, frames, elapsed, easing, is_hermite, values });
        Ok(())
    }
}
