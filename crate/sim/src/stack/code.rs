//! Instructions in the form that the interpreter runs.

use eclplay_games::{Op, Type, Var, op::Binary};

use super::{shortcut::Shortcuts, value::Value};
use crate::{Address, SubId};

#[derive(Debug, Default)]
pub(crate) struct Code {
    pub(super) instructions: Vec<Instruction>,
    pub(super) operands: Vec<Operand>,
    pub(super) subs: Vec<SubLayout>,
    pub(super) texts: Vec<String>,
    pub(super) shortcuts: Shortcuts,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SubLayout {
    pub start: Address,
    pub locals: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Instruction {
    pub time: f32,
    pub difficulties: u8,
    /// Values to drop from the stack afterwards.
    pub drop: u8,
    pub action: Action,
    /// The first step of the statement that begins here.
    pub shortcut: Option<u32>,
}

/// The instructions that expressions and loops are made of have forms of their own, since most time is spent in them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    PushConstant(Value),
    PushLocal(u16, Type),
    SetLocal(u16, Type),
    IntOperator(Binary),
    FloatOperator(Binary),
    Jump {
        when: Condition,
        target: Option<Address>,
        time: f32,
    },
    General {
        op: Op,
        first_operand: u32,
        operand_count: u16,
    },
    /// Past a sub's last instruction. The game takes the next sub's header for a time far in the future.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    Always,
    Zero,
    NonZero,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Operand {
    pub source: Source,
    /// How it is read, and how a sub that it is passed to receives it.
    pub ty: Type,
    pub received_as: Type,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Constant(u32),
    Local(u16),
    /// 1 is the top.
    Stack(u8),
    /// The top of the stack, which reading takes off.
    Popped,
    Variable(Var),
    /// A number that names no variable. It reads as 0.
    Unknown,
    /// `None` for a sub that no script has.
    Sub(Option<SubId>),
    Text(u32),
}

impl Operand {
    pub const ZERO: Self = Self { source: Source::Constant(0), ty: Type::Int, received_as: Type::Int };
}

impl Instruction {
    pub const END: Self = Self { time: 0.0, difficulties: u8::MAX, drop: 0, action: Action::End, shortcut: None };
}

impl Code {
    #[inline(always)]
    pub(super) fn at(&self, address: Address) -> &Instruction {
        &self.instructions[address.index()]
    }

    /// Only a general instruction keeps any.
    #[inline(always)]
    pub(super) fn operands_of(&self, instruction: &Instruction) -> &[Operand] {
        match instruction.action {
            Action::General { first_operand, operand_count, .. } => {
                &self.operands[first_operand as usize..][..operand_count.into()]
            }
            _ => &[],
        }
    }

    #[inline(always)]
    pub(super) fn sub(&self, sub: SubId) -> SubLayout {
        self.subs[sub.0 as usize]
    }
}
