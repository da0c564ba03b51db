//! Instructions in the form that the interpreter runs.

use eclplay_games::register::{Op, Var};

use super::shortcut::Shortcut;
use crate::Address;

#[derive(Debug, Default)]
pub(crate) struct Code {
    /// Those of the subs, then those of the timelines, each followed by an end marker.
    pub(super) instructions: Vec<Instruction>,
    pub(super) operands: Vec<Operand>,
    pub(super) subs: Vec<Address>,
    pub(super) timelines: Vec<Address>,
    pub(super) texts: Vec<String>,
    /// What each [`Source::Cell`] starts as.
    pub(super) cells: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Instruction {
    pub time: i32,
    pub difficulties: u8,
    pub action: Action,
    pub shortcut: Shortcut,
    pub first_operand: u32,
    pub operand_count: u8,
    /// Where a jump goes, if that is the start of an instruction.
    pub target: Option<Address>,
    /// Linking has already said that a sub can stall here.
    pub stall_foretold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Do(Op),
    /// Its arguments still draw random numbers.
    Cosmetic,
    /// Never due.
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Operand {
    pub source: Source,
    /// As in the file. For text, an index into the code's texts.
    pub bits: u32,
    pub writable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Constant,
    Text,
    /// A local that needs no conversion, by its [slot](super::thread::slot_of).
    Local(u8),
    Variable(Var),
    /// A result that has no variable to go to, and so replaces the argument itself for every enemy.
    Cell {
        index: u32,
        is_variable: bool,
    },
}

impl Instruction {
    pub const END: Self = Self {
        time: -1,
        difficulties: u8::MAX,
        action: Action::End,
        shortcut: Shortcut::None,
        first_operand: 0,
        operand_count: 0,
        target: None,
        stall_foretold: false,
    };
}

impl Code {
    pub(super) fn at(&self, address: Address) -> &Instruction {
        &self.instructions[address.index()]
    }

    pub(super) fn operands_of(&self, instruction: &Instruction) -> &[Operand] {
        &self.operands[instruction.first_operand as usize..][..instruction.operand_count.into()]
    }

    /// Skipping a sub's end marker leads into the next sub, as in the games. The last sub has nowhere to go.
    pub(super) fn after(&self, address: Address) -> Address {
        let subs_end = self.timelines.first().map_or(self.instructions.len() as u32, |first| first.0);
        Address((address.0 + 1).min(subs_end - 1))
    }
}
