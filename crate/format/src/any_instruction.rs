//! An instruction of either machine, read by its game's table.

use eclplay_games::{Game, Instruction, Param};

use crate::register::{self, Argument};
use crate::{Script, stack};

#[derive(Clone, Copy)]
pub struct AnyInstruction<'a> {
    pub time: i32,
    pub opcode: u16,
    /// Those that it runs on, which is all of them in a game that ignores the stored mask.
    pub difficulty_mask: u8,
    /// `None` for an opcode that the game lacks.
    pub row: Option<&'static Instruction>,
    stored: Stored<'a>,
}

#[derive(Clone, Copy)]
enum Stored<'a> {
    Stack(&'a stack::Instruction),
    Register(&'a register::Instruction, &'a Game),
}

impl Script {
    pub fn instruction<'a>(&'a self, game: &'a Game, sub: usize, index: usize) -> Option<AnyInstruction<'a>> {
        Some(match self {
            Self::Stack(script) => {
                let stored @ &stack::Instruction { time, opcode, difficulty_mask, .. } =
                    script.subs.get(sub)?.instructions.get(index)?;
                AnyInstruction {
                    time,
                    opcode,
                    difficulty_mask,
                    row: game.instruction(opcode),
                    stored: Stored::Stack(stored),
                }
            }
            Self::Register(script) => {
                let stored @ &register::Instruction { time, opcode, difficulty_mask, .. } =
                    script.instruction(sub, index)?;
                let rules = game.rules.register?;
                let row =
                    if sub < script.subs.len() { game.instruction(opcode) } else { rules.timeline_instruction(opcode) };
                let difficulty_mask = if rules.script.heeds_difficulty { difficulty_mask } else { u8::MAX };
                AnyInstruction { time, opcode, difficulty_mask, row, stored: Stored::Register(stored, game) }
            }
        })
    }

    pub fn instructions<'a>(&'a self, game: &'a Game, sub: usize) -> impl Iterator<Item = AnyInstruction<'a>> {
        (0..).map_while(move |index| self.instruction(game, sub, index))
    }
}

impl<'a> AnyInstruction<'a> {
    pub fn params(&self) -> &'static [Param] {
        self.row.map_or(&[], |row| row.params)
    }

    pub fn argument_bytes(&self) -> &'a [u8] {
        match self.stored {
            Stored::Stack(stored) => &stored.arguments,
            Stored::Register(stored, _) => &stored.arguments,
        }
    }

    /// As many as the bytes hold: maybe fewer than [`Self::params`], or more.
    pub fn arguments(&self) -> Vec<Argument> {
        match self.stored {
            Stored::Stack(stored) => stored.split_arguments(self.params()).into_iter().map(Argument::from).collect(),
            Stored::Register(stored, game) => stored.split_arguments(game, self.params()).0,
        }
    }
}

impl From<stack::Argument> for Argument {
    fn from(argument: stack::Argument) -> Self {
        use stack::Argument::{Entry, Passed, Text, Word};
        match argument {
            Word(word) | Entry(word) | Passed { word, .. } => Self::Word(word),
            Text { bytes, .. } => Self::Text(bytes),
        }
    }
}
