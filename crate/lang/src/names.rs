//! What a name means: the user's maps laid over the game's tables.

use eclplay_format::{Eclmap, eclmap::Signature};
use eclplay_games::{Game, Param, ParamKind, Type};
use rustc_hash::FxHashMap;

pub(crate) struct Names<'a> {
    pub game: &'a Game,
    opcodes: FxHashMap<&'a str, u16>,
    instruction_names: FxHashMap<u16, &'a str>,
    signatures: FxHashMap<u16, &'a Signature>,
    variables: FxHashMap<&'a str, i32>,
    variable_names: FxHashMap<i32, &'a str>,
    variable_types: FxHashMap<i32, Type>,
}

/// The parameters of an instruction, of which the first `required` must be given.
#[derive(Clone, Copy)]
pub(crate) struct Params<'a> {
    pub list: &'a [Param],
    pub required: usize,
}

impl Params<'_> {
    pub const ANYTHING: Param = Param { name: "", kind: ParamKind::Unknown };
    pub const UNKNOWN: Params<'static> = Params { list: &[Self::ANYTHING], required: 0 };

    pub fn get(&self, index: usize) -> Option<Param> {
        self.list.get(index).or(self.list.last().filter(|last| repeats(last))).copied()
    }

    pub fn accepts(&self, count: usize) -> bool {
        count >= self.required && count.checked_sub(1).is_none_or(|last| self.get(last).is_some())
    }
}

fn repeats(param: &Param) -> bool {
    param.kind.repeats()
}

impl<'a> Names<'a> {
    pub fn new(game: &'a Game, maps: &'a [Eclmap]) -> Self {
        let mut names = Self {
            game,
            opcodes: FxHashMap::default(),
            instruction_names: FxHashMap::default(),
            signatures: FxHashMap::default(),
            variables: FxHashMap::default(),
            variable_names: FxHashMap::default(),
            variable_types: FxHashMap::default(),
        };
        maps.iter().for_each(|map| names.add_map(map));
        names
    }

    pub fn add_map(&mut self, map: &'a Eclmap) {
        for (opcode, name) in &map.instruction_names {
            self.name_instruction(*opcode, name);
        }
        for (opcode, signature) in &map.signatures {
            self.set_signature(*opcode, signature);
        }
        for (number, name) in &map.variable_names {
            self.variables.insert(name, *number);
            self.variable_names.insert(*number, name);
        }
        self.variable_types.extend(map.variable_types.iter().copied());
    }

    pub fn name_instruction(&mut self, opcode: u16, name: &'a str) {
        self.opcodes.insert(name, opcode);
        self.instruction_names.insert(opcode, name);
    }

    pub fn set_signature(&mut self, opcode: u16, signature: &'a Signature) {
        self.signatures.insert(opcode, signature);
    }

    pub fn opcode(&self, name: &str) -> Option<u16> {
        self.opcodes.get(name).copied().or_else(|| Some(self.game.instruction_named(name)?.opcode))
    }

    /// The best name that leads back to this opcode.
    pub fn instruction_name(&self, opcode: u16) -> Option<&'a str> {
        let built_in = self.game.instruction(opcode).map_or(&[][..], |row| row.names);
        let mut candidates = self.instruction_names.get(&opcode).into_iter().chain(built_in).copied();
        candidates.find(|name| self.opcode(name) == Some(opcode) && crate::syntax::is_free_name(name))
    }

    pub fn params(&self, opcode: u16) -> Option<Params<'a>> {
        let (list, required) = match self.signatures.get(&opcode) {
            Some(Signature(list)) => (list.as_slice(), list.len()),
            None => self.game.instruction(opcode).map(|row| (row.params, row.required))?,
        };
        Some(Params { list, required: list[..required].iter().filter(|param| !repeats(param)).count() })
    }

    pub fn variable(&self, name: &str) -> Option<i32> {
        self.variables.get(name).copied().or_else(|| Some(self.game.variable_named(name)?.id))
    }

    /// The best name that leads back to this variable.
    pub fn variable_name(&self, number: i32) -> Option<&'a str> {
        let built_in = self.game.variable(number).map(|row| row.name);
        let mut candidates = self.variable_names.get(&number).copied().into_iter().chain(built_in);
        candidates.find(|name| self.variable(name) == Some(number) && crate::syntax::is_free_name(name))
    }

    pub fn variable_type(&self, number: i32) -> Option<Type> {
        self.variable_types.get(&number).copied().or_else(|| Some(self.game.variable(number)?.ty))
    }

    pub fn all_instructions(&self) -> impl Iterator<Item = &'a str> {
        self.opcodes
            .keys()
            .copied()
            .chain(self.game.instructions().flat_map(|row| row.names.iter().map(|name| &**name)))
    }

    pub fn all_variables(&self) -> impl Iterator<Item = &'a str> {
        self.variables.keys().copied().chain(self.game.variables().map(|row| row.name))
    }
}
