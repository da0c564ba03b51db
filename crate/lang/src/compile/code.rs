//! Instructions whose jumps are still labels, and their assembly.

use eclplay_format::register;
use eclplay_format::stack::{Argument, Instruction, Word};
use eclplay_games::{Dialect, Game, Op, ParamKind, op::Flow};

use super::{Origin, slot_of};
use crate::diagnostic::Diagnostics;
use crate::difficulty::EVERY_DIFFICULTY;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label(pub usize);

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Of the instruction that follows.
    pub index: usize,
    pub time: i32,
}

#[derive(Clone)]
pub(super) enum Operand {
    Argument(Argument),
    /// An argument of a register instruction, whose kind says how it is stored.
    Field(ParamKind, register::Argument),
    /// The distance to a label, plus some bytes.
    Offset(Label, i32),
    TimeOf(Label),
    /// A time that moves along when its code is inlined.
    Time(i32),
}

impl Operand {
    pub fn word(&self) -> Option<Word> {
        match self {
            Self::Argument(argument) => argument.word(),
            Self::Field(_, argument) => argument.word(),
            _ => None,
        }
    }

    /// A jump's distance or time, given what `resolve` says of its label.
    pub fn jump_number(&self, resolve: &dyn Fn(Label) -> (i32, i32)) -> i32 {
        match *self {
            Self::Offset(label, extra) => resolve(label).0 + extra,
            Self::TimeOf(label) => resolve(label).1,
            Self::Time(time) => time,
            Self::Argument(_) | Self::Field(..) => unreachable!("each machine encodes its own arguments"),
        }
    }
}

impl From<Word> for Operand {
    fn from(word: Word) -> Self {
        Self::Argument(Argument::Word(word))
    }
}

/// What a raw instruction states outright.
#[derive(Clone, Default)]
pub(super) struct RawFields {
    pub bytes: Vec<u8>,
    pub mask: Option<u16>,
    pub count: Option<u8>,
    pub drop: Option<u32>,
    pub difficulty: Option<u8>,
    pub spare: u8,
}

#[derive(Clone)]
pub(super) struct Code {
    pub time: i32,
    pub difficulty: u8,
    pub opcode: u16,
    pub operands: Vec<Operand>,
    pub raw: Option<Box<RawFields>>,
    pub origin: Origin,
    /// Computes what an inline sub returns, so a call that ignores the result leaves it out.
    pub is_result: bool,
}

impl Code {
    /// Within a few bytes for each operand.
    pub fn rough_size(&self) -> usize {
        let operands = self.operands.iter().map(|operand| match operand {
            Operand::Argument(Argument::Text { bytes, .. }) => 4 + bytes.len(),
            Operand::Field(kind, _) => register::width(*kind),
            _ => 4,
        });
        Instruction::HEADER_SIZE + operands.sum::<usize>() + self.raw.as_ref().map_or(0, |raw| raw.bytes.len())
    }

    pub fn target(&self) -> Option<Label> {
        self.operands
            .iter()
            .find_map(|operand| if let Operand::Offset(label, _) = operand { Some(*label) } else { None })
    }

    pub fn does(&self, game: &Game, flows: &[Flow]) -> bool {
        game.instruction(self.opcode).is_some_and(|row| matches!(row.op, Op::Flow(flow) if flows.contains(&flow)))
    }

    fn encode(&self, dialect: &Dialect, resolve: &dyn Fn(Label) -> (i32, i32)) -> Instruction {
        let mut instruction = Instruction {
            time: self.time,
            opcode: self.opcode,
            difficulty_mask: self.difficulty,
            arguments: Vec::with_capacity(4 * self.operands.len()),
            ..Instruction::default()
        };
        for operand in &self.operands {
            match operand {
                Operand::Argument(argument) => instruction.push_argument(argument),
                _ => instruction.push_argument(&Argument::Word(Word::int(operand.jump_number(resolve)))),
            }
        }
        if !dialect.numbers_stack_arguments {
            instruction.stack_drop = 0;
        }
        if let Some(raw) = &self.raw {
            instruction.arguments.extend(&raw.bytes);
            instruction.variable_mask = raw.mask.unwrap_or(instruction.variable_mask);
            instruction.argument_count = raw.count.unwrap_or(instruction.argument_count);
            instruction.stack_drop = raw.drop.unwrap_or(instruction.stack_drop);
        }
        instruction
    }

    /// Why this does not fit an instruction's header.
    fn overflow(&self, size: usize) -> Option<&'static str> {
        if size > Instruction::MAX_SIZE {
            Some("an instruction is limited to 65535 bytes")
        } else if self.raw.is_none() && self.operands.len() > u8::MAX.into() {
            Some("an instruction is limited to 255 arguments")
        } else if self.operands.iter().skip(u16::BITS as usize).filter_map(Operand::word).any(|word| word.is_variable) {
            Some("only the first 16 arguments can be variables or computed")
        } else {
            None
        }
    }
}

#[derive(Default)]
pub(super) struct Listing {
    pub code: Vec<Code>,
    /// By label; `None` until it is placed.
    pub places: Vec<Option<Place>>,
}

impl Listing {
    pub fn new_label(&mut self) -> Label {
        self.places.push(None);
        Label(self.places.len() - 1)
    }

    pub fn target_index(&self, code: &Code) -> Option<usize> {
        Some(self.places[code.target()?.0]?.index)
    }

    pub fn mentions_slot(&self, slot: usize) -> bool {
        self.code
            .iter()
            .flat_map(|code| &code.operands)
            .filter_map(Operand::word)
            .any(|word| slot_of(word) == Some(slot))
    }

    /// For each instruction, and for the end after them, whether running from the start can get there.
    pub fn reachable(&self, game: &Game) -> Vec<bool> {
        let mut reached = vec![false; self.code.len() + 1];
        let mut pending = vec![0];
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut reached[index], true)
                && let Some(code) = self.code.get(index)
            {
                pending.extend(self.target_index(code));
                if code.difficulty != EVERY_DIFFICULTY || !code.does(game, &[Flow::Jump, Flow::Return, Flow::Delete]) {
                    pending.push(index + 1);
                }
            }
        }
        reached
    }

    pub fn assemble(&self, dialect: &Dialect, diagnostics: &mut Diagnostics) -> Vec<Instruction> {
        let instructions = self.resolve(|code, resolve| code.encode(dialect, resolve), Instruction::size);
        for (code, instruction) in self.code.iter().zip(&instructions) {
            if let Some(message) = code.overflow(instruction.size()) {
                diagnostics.error(code.origin.span, message);
            }
        }
        instructions
    }

    /// Encodes everything to learn its size, then the jumps again with their labels' distances and times.
    pub fn resolve<T>(
        &self,
        encode: impl Fn(&Code, &dyn Fn(Label) -> (i32, i32)) -> T,
        size: fn(&T) -> usize,
    ) -> Vec<T> {
        let mut instructions: Vec<_> = self.code.iter().map(|code| encode(code, &|_| (0, 0))).collect();
        let mut offsets = Vec::with_capacity(instructions.len() + 1);
        offsets.push(0);
        for instruction in &instructions {
            offsets.push(offsets[offsets.len() - 1] + size(instruction) as i32);
        }
        for (index, code) in self.code.iter().enumerate() {
            if code.operands.iter().any(|operand| matches!(operand, Operand::Offset(..) | Operand::TimeOf(_))) {
                instructions[index] = encode(code, &|label| {
                    self.places[label.0].map_or((0, 0), |place| (offsets[place.index] - offsets[index], place.time))
                });
            }
        }
        instructions
    }
}
