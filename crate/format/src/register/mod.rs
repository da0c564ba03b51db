//! The format of the register machine, TH06 to TH095: numbered subs, and the timelines that start them.

mod arguments;
mod read;
mod write;

pub use arguments::{Argument, width};
pub use eclplay_games::register::Layout;
pub use read::{is_script, layout_of};

pub use crate::stack::Word;

/// One .ecl file. Subs have no names: instructions refer to them by their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub layout: Layout,
    pub subs: Vec<Body>,
    pub timelines: Vec<Body>,
}

impl Script {
    /// The subs and then the timelines, which is how bodies are counted.
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.subs.iter().chain(&self.timelines)
    }

    pub fn instruction(&self, body: usize, index: usize) -> Option<&Instruction> {
        self.bodies().nth(body)?.instructions.get(index)
    }

    /// Like [`Body::offsets`], for a sub or for one of the timelines that are counted after them.
    pub fn offsets(&self, body: usize) -> Option<Vec<usize>> {
        let Some(timeline) = body.checked_sub(self.subs.len()) else { return Some(self.subs[body].offsets()) };
        let in_header = if Shape::of(self.layout).wide_timelines { 0 } else { 2 };
        let size = |each: &Instruction| TIMELINE_HEADER_SIZE + each.arguments.len().saturating_sub(in_header);
        Some(crate::offsets(self.timelines.get(timeline)?.instructions.iter().map(size)))
    }
}

/// A sub or a timeline, without the marker that ends it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub instructions: Vec<Instruction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// A timeline's has 16 bits before th08. Play stops at a negative one, which is how th08's own timelines
    /// end: with a copy of their last instruction at time -1.
    pub time: i32,
    pub opcode: u16,
    /// The header's ninth byte, which the games ignore. Timelines have none.
    pub spare: u8,
    /// Timelines have none before th08, and then this is 0xFF.
    pub difficulty_mask: u8,
    /// Bit n is set when argument n names a variable. th06 ignores it, and timelines have none.
    pub variable_mask: u16,
    /// Before th08 a timeline keeps the first two of these bytes in the middle of its header.
    pub arguments: Vec<u8>,
}

impl Instruction {
    pub const HEADER_SIZE: usize = 12;
    /// The games read the size as a signed 16-bit number.
    pub const MAX_SIZE: usize = i16::MAX as usize;
    pub const MOST_ARGUMENTS: usize = Self::MAX_SIZE - Self::HEADER_SIZE;

    /// An instruction of a sub, on every difficulty, with no arguments yet.
    pub fn new(layout: Layout, time: i32, opcode: u16) -> Self {
        let variable_mask = if layout == Layout::Th06 { 0xFF } else { 0 };
        Self { variable_mask, ..Self::in_timeline(time, opcode) }
    }

    pub fn in_timeline(time: i32, opcode: u16) -> Self {
        Self { time, opcode, spare: 0, difficulty_mask: 0xFF, variable_mask: 0, arguments: Vec::new() }
    }

    /// Its bytes in a sub, which are the unit of jumps.
    pub fn size(&self) -> usize {
        Self::HEADER_SIZE + self.arguments.len()
    }
}

impl Body {
    /// Where each instruction of a sub starts, counted from the first, and then where its end marker does.
    pub fn offsets(&self) -> Vec<usize> {
        crate::offsets(self.instructions.iter().map(Instruction::size))
    }
}

/// What a layout's header and timelines look like.
#[derive(Clone, Copy)]
pub struct Shape {
    signature: &'static [u8],
    /// Room for timelines in the header. `None` if it has as many as there are.
    pub timeline_slots: Option<usize>,
    /// A timeline instruction has a 32-bit time, a difficulty mask and an 8-bit size.
    pub wide_timelines: bool,
}

impl Shape {
    pub fn of(layout: Layout) -> Self {
        let (signature, timeline_slots): (&[u8], _) = match layout {
            Layout::Th06 => (&[], Some(3)),
            Layout::Th07 => (&[], Some(16)),
            Layout::Th08 => (&[0, 8, 0, 0], Some(16)),
            Layout::Th09 => (&[0, 9, 0, 0], None),
        };
        Self { signature, timeline_slots, wide_timelines: !signature.is_empty() }
    }

    /// The most argument bytes that a timeline instruction can have.
    pub fn most_timeline_arguments(self) -> usize {
        if self.wide_timelines { usize::from(u8::MAX) - TIMELINE_HEADER_SIZE } else { Instruction::MAX_SIZE - 6 }
    }
}

const TIMELINE_HEADER_SIZE: usize = 8;
const TIMELINE_END: [u8; 4] = [0xFF, 0xFF, 4, 0];
const SUB_END: [u8; 12] = [0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 12, 0, 0, 0xFF, 0xFF, 0];
