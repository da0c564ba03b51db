//! A script of either machine, for code that handles both alike.

use eclplay_games::Game;

use crate::{ReadError, register, stack};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Script {
    Register(register::Script),
    Stack(stack::Script),
}

impl Script {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.starts_with(stack::FILE_MAGIC) {
            stack::Script::read(bytes).map(Self::Stack)
        } else {
            register::Script::read(bytes).map(Self::Register)
        }
    }

    pub fn write(&self) -> Vec<u8> {
        match self {
            Self::Register(script) => script.write(),
            Self::Stack(script) => script.write(),
        }
    }

    /// Whether the file is laid out as this game's are. Several games may share a layout.
    pub fn suits(&self, game: &Game) -> bool {
        self.as_register().map(|script| script.layout) == game.rules.register.map(|rules| rules.layout)
    }

    pub fn as_register(&self) -> Option<&register::Script> {
        if let Self::Register(script) = self { Some(script) } else { None }
    }

    pub fn as_stack(&self) -> Option<&stack::Script> {
        if let Self::Stack(script) = self { Some(script) } else { None }
    }

    /// The other scripts to load. A register game's script stands alone.
    pub fn ecli(&self) -> &[String] {
        self.as_stack().map_or(&[], |script| &script.ecli)
    }

    /// Wherever subs are counted, a register game's timelines follow them.
    pub fn sub_count(&self) -> usize {
        match self {
            Self::Register(script) => script.subs.len() + script.timelines.len(),
            Self::Stack(script) => script.subs.len(),
        }
    }

    pub fn sub_names(&self) -> Vec<String> {
        match self {
            Self::Register(script) => {
                let subs = (0..script.subs.len()).map(|index| format!("Sub{index}"));
                subs.chain((0..script.timelines.len()).map(|index| format!("Timeline{index}"))).collect()
            }
            Self::Stack(script) => script.subs.iter().map(|sub| sub.name.clone()).collect(),
        }
    }

    /// One instruction as the file has it.
    pub fn instruction_bytes(&self, sub: usize, index: usize) -> Option<Vec<u8>> {
        match self {
            Self::Register(script) => script.instruction_bytes(sub, index),
            Self::Stack(script) => {
                let mut bytes = Vec::new();
                stack::put_instruction(&mut bytes, script.subs.get(sub)?.instructions.get(index)?);
                Some(bytes)
            }
        }
    }

    /// Where each instruction of a sub starts, counted from the first, and then where the last one ends.
    pub fn offsets(&self, sub: usize) -> Option<Vec<usize>> {
        match self {
            Self::Register(script) => script.offsets(sub),
            Self::Stack(script) => script.subs.get(sub).map(stack::Sub::offsets),
        }
    }
}

impl From<register::Script> for Script {
    fn from(script: register::Script) -> Self {
        Self::Register(script)
    }
}

impl From<stack::Script> for Script {
    fn from(script: stack::Script) -> Self {
        Self::Stack(script)
    }
}
