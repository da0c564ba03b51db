//! A loop of their own for arithmetic, jumps and laser steering on constants and locals, where most time goes.
//!
//! Nothing here decides behaviour: a watched frame takes no shortcuts, and comes out the same.

use eclplay_games::{
    Type,
    op::Binary,
    register::{
        Op,
        op::{Flow, Laser, Math},
    },
};
use glam::Vec2;

use super::{
    Engine,
    arithmetic::{holds, operate, order, order_holds},
    code::{Action, Code, Instruction, Operand, Source},
    movement::wrap,
    thread::Locals,
    variables::Scope,
};
use crate::Address;

/// A constant or a local: a constant names the slot that is always 0, and a local has no bits of its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Input {
    slot: u8,
    bits: u32,
}

/// A local for the result, and two operands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operation(u8, Input, Input);

/// The commonest operators have forms of their own, to save a second dispatch.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(super) enum Shortcut {
    None,
    Set(u8, Input),
    IntAdd(Operation),
    IntMultiply(Operation),
    IntRemainder(Operation),
    Int(Binary, Operation),
    FloatAdd(Operation),
    FloatSubtract(Operation),
    FloatMultiply(Operation),
    Float(Binary, Operation),
    WrapAngle(u8),
    Compare(Type, Input, Input),
    /// Jumps end with the time that they set.
    Jump(i32),
    Loop(u8, i32),
    JumpIf(Binary, Type, Input, Input, i32),
    JumpIfCompared(Binary, i32),
    /// Only passes over the call.
    CallIf(Binary, Input, Input),
    /// These begin with the enemy's number for the laser.
    RotateLaser(Input, Input),
    PlaceLaser(Input, Input, Input),
}

impl Input {
    fn constant(bits: u32) -> Self {
        Self { slot: Locals::ZERO_SLOT, bits }
    }

    #[inline(always)]
    fn read(self, locals: &Locals) -> u32 {
        locals[self.slot] | self.bits
    }

    #[inline(always)]
    fn float(self, locals: &Locals) -> f32 {
        f32::from_bits(self.read(locals))
    }
}

impl Shortcut {
    pub fn of(instruction: &Instruction, operands: &[Operand]) -> Self {
        Self::find(instruction, operands).unwrap_or(Self::None)
    }

    fn find(instruction: &Instruction, operands: &[Operand]) -> Option<Self> {
        let local = |index: usize| if let Source::Local(slot) = operands[index].source { Some(slot) } else { None };
        let input = |index: usize| match operands[index].source {
            Source::Constant => Some(Input::constant(operands[index].bits)),
            _ => local(index).map(|slot| Input { slot, bits: 0 }),
        };
        let time = |index: usize| instruction.target.map(|_| operands[index].bits.cast_signed());
        let operation = |operator, ty, left, right| {
            let operation = Operation(local(0)?, left, right);
            Some(match (ty, operator) {
                (Type::Int, Binary::Add) => Self::IntAdd(operation),
                (Type::Int, Binary::Multiply) => Self::IntMultiply(operation),
                (Type::Int, Binary::Remainder) => Self::IntRemainder(operation),
                (Type::Int, _) => Self::Int(operator, operation),
                (Type::Float, Binary::Add) => Self::FloatAdd(operation),
                (Type::Float, Binary::Subtract) => Self::FloatSubtract(operation),
                (Type::Float, Binary::Multiply) => Self::FloatMultiply(operation),
                (Type::Float, _) => Self::Float(operator, operation),
            })
        };
        let Action::Do(op) = instruction.action else { return None };
        Some(match op {
            Op::Math(Math::Set(_)) => Self::Set(local(0)?, input(1)?),
            Op::Math(Math::Operate(operator, ty)) => operation(operator, ty, input(1)?, input(2)?)?,
            Op::Math(Math::Update(operator, ty)) => operation(operator, ty, input(0)?, input(1)?)?,
            Op::Math(Math::Step(by)) => operation(Binary::Add, Type::Int, input(0)?, Input::constant(by as u32))?,
            Op::Math(Math::WrapAngle) => Self::WrapAngle(local(0)?),
            Op::Flow(Flow::Compare(ty)) => Self::Compare(ty, input(0)?, input(1)?),
            Op::Flow(Flow::Jump) => Self::Jump(time(0)?),
            Op::Flow(Flow::Loop) => Self::Loop(local(2)?, time(0)?),
            Op::Flow(Flow::JumpIf(relation, ty)) => Self::JumpIf(relation, ty, input(0)?, input(1)?, time(2)?),
            Op::Flow(Flow::JumpIfCompared(relation)) => Self::JumpIfCompared(relation, time(0)?),
            Op::Flow(Flow::CallIf(relation)) => Self::CallIf(relation, input(3)?, input(4)?),
            Op::Laser(Laser::Rotate) => Self::RotateLaser(input(0)?, input(1)?),
            // Reading the height could draw a random number.
            Op::Laser(Laser::Place) if operands.len() == 4 => {
                input(3).and(Some(Self::PlaceLaser(input(0)?, input(1)?, input(2)?)))?
            }
            _ => return None,
        })
    }
}

impl Engine {
    /// Runs from `at` for as long as instructions are due and have shortcuts, and gives the first that is left.
    #[inline(never)]
    pub(super) fn take_shortcuts(&mut self, code: &Code, scope: Scope, mut at: Address, needed: u8) -> Address {
        let enemy = &mut self.enemies[scope.enemy];
        let (place, context, references) = (enemy.place(), &mut enemy.threads[scope.thread].context, &enemy.gun.lasers);
        let (locals, mut left, mut clock) = (&mut context.locals, self.stage.fuel, context.clock.whole);
        let instructions = &code.instructions[..];
        while left > 0 {
            let instruction = &instructions[at.index()];
            if instruction.time != clock || instruction.difficulties & needed != needed {
                break;
            }
            macro_rules! operate {
                ($ty:ident, $operator:expr, $operation:expr) => {{
                    let Operation(result, a, b) = $operation;
                    let Some(value) = operate($operator, Type::$ty, a.read(locals), b.read(locals)) else { break };
                    locals[*result] = value;
                }};
            }
            macro_rules! jump_if {
                ($is_taken:expr, $time:expr) => {
                    if $is_taken && let Some(target) = instruction.target {
                        (clock, at, left) = ($time, target, left - 1);
                        continue;
                    }
                };
            }
            match &instruction.shortcut {
                Shortcut::None => break,
                Shortcut::Set(result, value) => locals[*result] = value.read(locals),
                Shortcut::IntAdd(operation) => operate!(Int, Binary::Add, operation),
                Shortcut::IntMultiply(operation) => operate!(Int, Binary::Multiply, operation),
                Shortcut::IntRemainder(operation) => operate!(Int, Binary::Remainder, operation),
                Shortcut::Int(operator, operation) => operate!(Int, *operator, operation),
                Shortcut::FloatAdd(operation) => operate!(Float, Binary::Add, operation),
                Shortcut::FloatSubtract(operation) => operate!(Float, Binary::Subtract, operation),
                Shortcut::FloatMultiply(operation) => operate!(Float, Binary::Multiply, operation),
                Shortcut::Float(operator, operation) => operate!(Float, *operator, operation),
                &Shortcut::WrapAngle(angle) => locals[angle] = wrap(f32::from_bits(locals[angle])).to_bits(),
                &Shortcut::Compare(ty, a, b) => context.comparison = order(ty, a.read(locals), b.read(locals)),
                &Shortcut::Jump(time) => jump_if!(true, time),
                &Shortcut::Loop(counter, time) => {
                    locals[counter] = locals[counter].wrapping_sub(1);
                    jump_if!(locals[counter].cast_signed() > 0, time);
                }
                &Shortcut::JumpIf(relation, ty, a, b, time) => {
                    jump_if!(holds(relation, ty, a.read(locals), b.read(locals)), time);
                }
                &Shortcut::JumpIfCompared(relation, time) => {
                    jump_if!(order_holds(relation, context.comparison), time)
                }
                &Shortcut::CallIf(relation, a, b) if holds(relation, Type::Int, a.read(locals), b.read(locals)) => {
                    break;
                }
                Shortcut::CallIf(..) => {}
                Shortcut::RotateLaser(number, turn) => match references.get(number.read(locals) as usize) {
                    Some(&Some(slot)) => self.lasers[slot].rotate(turn.float(locals), &self.rules.laser),
                    _ => break,
                },
                Shortcut::PlaceLaser(number, x, y) => match references.get(number.read(locals) as usize) {
                    Some(&Some(slot)) => {
                        self.lasers[slot].shot.position = Vec2::new(x.float(locals), y.float(locals)) + place
                    }
                    _ => break,
                },
            }
            (at.0, left) = (at.0 + 1, left - 1);
        }
        (self.stage.fuel, context.clock.whole) = (left, clock);
        at
    }
}
