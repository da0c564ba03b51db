//! Arithmetic and jumps on constants and locals, where most of a script's time goes, in a loop of their own.
//!
//! Nothing here decides behaviour: a watched frame takes no shortcuts, and comes out the same.

use eclplay_games::{
    Type,
    op::Binary,
    register::{
        Op,
        op::{Flow, Math},
    },
};

use super::{
    code::{Action, Code, Instruction, Operand, Source},
    instruction::math::{compare, comparison_holds, holds, operate},
    movement::wrap,
    thread::{Context, Locals},
};
use crate::Address;

/// A constant or a local: a constant names the slot that is always 0, and a local has no bits of its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Input {
    slot: u8,
    bits: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shortcut {
    None,
    Set(u8, Input),
    Int(Binary, u8, Input, Input),
    Float(Binary, u8, Input, Input),
    WrapAngle(u8),
    Compare(Type, Input, Input),
    /// Jumps end with the time that they set.
    Jump(i32),
    Loop(u8, i32),
    JumpIf(Binary, Type, Input, Input, i32),
    JumpIfCompared(Binary, i32),
}

impl Input {
    fn constant(bits: u32) -> Self {
        Self { slot: Locals::ZERO_SLOT, bits }
    }

    #[inline(always)]
    fn read(self, locals: &Locals) -> u32 {
        locals[self.slot] | self.bits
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
            Some(if ty == Type::Int { Self::Int } else { Self::Float }(operator, local(0)?, left, right))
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
            _ => return None,
        })
    }
}

impl Context {
    /// Runs from `at` for as long as instructions are due and have shortcuts, and gives the first that is left.
    #[inline(never)]
    pub(super) fn take_shortcuts(&mut self, code: &Code, mut at: Address, needed: u8, fuel: &mut u32) -> Address {
        let (locals, mut left) = (&mut self.locals, *fuel);
        loop {
            let instruction = code.at(at);
            if instruction.time != self.clock.whole || left == 0 {
                break;
            }
            let mut jump = None;
            match instruction.shortcut {
                _ if instruction.difficulties & needed != needed => {}
                Shortcut::None => break,
                Shortcut::Set(result, value) => locals[result] = value.read(locals),
                Shortcut::Int(operator, result, a, b) => {
                    let Some(value) = operate(operator, Type::Int, a.read(locals), b.read(locals)) else { break };
                    locals[result] = value;
                }
                Shortcut::Float(operator, result, a, b) => {
                    let Some(value) = operate(operator, Type::Float, a.read(locals), b.read(locals)) else { break };
                    locals[result] = value;
                }
                Shortcut::WrapAngle(angle) => locals[angle] = wrap(f32::from_bits(locals[angle])).to_bits(),
                Shortcut::Compare(ty, a, b) => self.comparison = compare(ty, a.read(locals), b.read(locals)),
                Shortcut::Jump(time) => jump = Some(time),
                Shortcut::Loop(counter, time) => {
                    locals[counter] = locals[counter].wrapping_sub(1);
                    jump = (locals[counter].cast_signed() > 0).then_some(time);
                }
                Shortcut::JumpIf(relation, ty, a, b, time) => {
                    jump = holds(relation, ty, a.read(locals), b.read(locals)).then_some(time);
                }
                Shortcut::JumpIfCompared(relation, time) => {
                    jump = comparison_holds(relation, self.comparison).then_some(time);
                }
            }
            left -= 1;
            match jump.zip(instruction.target) {
                Some((time, target)) => (self.clock.whole, at) = (time, target),
                None => at.0 += 1,
            }
        }
        *fuel = left;
        at
    }
}
