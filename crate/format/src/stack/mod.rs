//! The `SCPT` format of the stack machine, TH10 and later.

mod arguments;
mod read;
mod write;

pub use crate::cursor::{Problem, ReadError};
pub(crate) use arguments::mask_bit;
pub use arguments::{Argument, Word, word_type};
pub(crate) use write::put_instruction;

pub(crate) const FILE_MAGIC: &[u8; 4] = b"SCPT";
const ANIM_MAGIC: &[u8; 4] = b"ANIM";
const ECLI_MAGIC: &[u8; 4] = b"ECLI";
const SUB_MAGIC: &[u8; 4] = b"ECLH";
const FILE_HEADER_SIZE: usize = 36;
const SUB_HEADER_SIZE: usize = 16;

/// One .ecl file. Names are decoded with [`crate::text::decode`], which loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// The sprite files to load.
    pub anim: Vec<String>,
    /// The other scripts to load, whose subs this one may call.
    pub ecli: Vec<String>,
    /// In the order of the name table, which the games expect to be sorted.
    pub subs: Vec<Sub>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sub {
    pub name: String,
    pub instructions: Vec<Instruction>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Instruction {
    pub time: i32,
    pub opcode: u16,
    /// Bit n is set when argument n names a variable or a stack slot.
    pub variable_mask: u16,
    /// Bit n is set when the instruction runs on difficulty n.
    pub difficulty_mask: u8,
    pub argument_count: u8,
    /// Bytes to drop from the stack afterwards, 8 for each value (TH13 on). The games read the low byte.
    pub stack_drop: u32,
    pub arguments: Vec<u8>,
}

impl Instruction {
    pub const HEADER_SIZE: usize = 16;
    /// The size field has 16 bits.
    pub const MAX_SIZE: usize = u16::MAX as usize;

    /// Bytes in the file, which is the unit of jumps.
    pub fn size(&self) -> usize {
        Self::HEADER_SIZE + self.arguments.len()
    }
}

impl Sub {
    /// Where each instruction starts, counted from the first, and then where the last one ends.
    pub fn offsets(&self) -> Vec<usize> {
        crate::offsets(self.instructions.iter().map(Instruction::size))
    }
}
