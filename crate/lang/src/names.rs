//! What a name means: the user's maps laid over the game's tables.

use eclplay_format::register::{Shape, width};
use eclplay_format::{Eclmap, eclmap::Signature};
use eclplay_games::{Constant, Game, Instruction, Param, ParamKind, Type};
use rustc_hash::FxHashMap;

pub struct Names<'a> {
    pub game: &'a Game,
    /// Timelines have instructions of their own, and while this is set those are the ones looked up.
    pub in_timeline: bool,
    pub(crate) for_subs: Declared<'a>,
    pub(crate) for_timelines: Declared<'a>,
    variables: FxHashMap<&'a str, i32>,
    variable_names: FxHashMap<i32, &'a str>,
    variable_types: FxHashMap<i32, Type>,
}

/// What maps and directives say about instructions.
#[derive(Default)]
pub(crate) struct Declared<'a> {
    opcodes: FxHashMap<&'a str, u16>,
    names: FxHashMap<u16, &'a str>,
    signatures: FxHashMap<u16, &'a Signature>,
}

impl<'a> Declared<'a> {
    pub fn name(&mut self, opcode: u16, name: &'a str) {
        self.opcodes.insert(name, opcode);
        self.names.insert(opcode, name);
    }

    pub fn set_signature(&mut self, opcode: u16, signature: &'a Signature) {
        self.signatures.insert(opcode, signature);
    }

    fn extend(&mut self, names: &'a [(u16, String)], signatures: &'a [(u16, Signature)]) {
        names.iter().for_each(|(opcode, name)| self.name(*opcode, name));
        signatures.iter().for_each(|(opcode, signature)| self.set_signature(*opcode, signature));
    }
}

/// The parameters of an instruction, of which the first `required` must be given.
#[derive(Clone, Copy)]
pub struct Params<'a> {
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

/// A signature's letters do not say how long a text is, and often not that an int is a sub or a time.
fn refined(declared: Param, own: Param) -> Param {
    use ParamKind::*;
    let agrees = match declared.kind {
        Text | MaskedText => matches!(own.kind, PaddedText(..)),
        Int | Short => width(declared.kind) == width(own.kind) && (own.kind.is_sub_number() || own.kind == Time),
        _ => false,
    };
    if agrees { own } else { declared }
}

impl<'a> Names<'a> {
    pub fn new(game: &'a Game, maps: &'a [Eclmap]) -> Self {
        let mut names = Self {
            game,
            in_timeline: false,
            for_subs: Declared::default(),
            for_timelines: Declared::default(),
            variables: FxHashMap::default(),
            variable_names: FxHashMap::default(),
            variable_types: FxHashMap::default(),
        };
        maps.iter().for_each(|map| names.add_map(map));
        names
    }

    /// For subs, and then for timelines.
    pub fn for_both_bodies(game: &'a Game, maps: &'a [Eclmap]) -> [Self; 2] {
        [false, true].map(|in_timeline| Self { in_timeline, ..Self::new(game, maps) })
    }

    pub fn add_map(&mut self, map: &'a Eclmap) {
        self.for_subs.extend(&map.instruction_names, &map.signatures);
        self.for_timelines.extend(&map.timeline_names, &map.timeline_signatures);
        for (number, name) in &map.variable_names {
            self.variables.insert(name, *number);
            self.variable_names.insert(*number, name);
        }
        self.variable_types.extend(map.variable_types.iter().copied());
    }

    fn declared(&self) -> &Declared<'a> {
        if self.in_timeline { &self.for_timelines } else { &self.for_subs }
    }

    fn timeline_rules(&self) -> Option<&'a eclplay_games::register::Rules> {
        self.game.rules.register.filter(|_| self.in_timeline)
    }

    pub fn row(&self, opcode: u16) -> Option<&'static Instruction> {
        self.timeline_rules().map_or_else(|| self.game.instruction(opcode), |rules| rules.timeline_instruction(opcode))
    }

    pub fn opcode(&self, name: &str) -> Option<u16> {
        let built_in = || match self.timeline_rules() {
            Some(rules) => rules.timeline_instruction_named(name),
            None => self.game.instruction_named(name),
        };
        self.declared().opcodes.get(name).copied().or_else(|| Some(built_in()?.opcode))
    }

    /// The best name that leads back to this opcode.
    pub fn instruction_name(&self, opcode: u16) -> Option<&'a str> {
        let built_in = self.row(opcode).map_or(&[][..], |row| row.names);
        let mut candidates = self.declared().names.get(&opcode).into_iter().chain(built_in).copied();
        candidates.find(|name| self.opcode(name) == Some(opcode) && crate::syntax::is_free_name(name))
    }

    pub fn params(&self, opcode: u16) -> Option<Params<'a>> {
        let (list, required) = match self.declared().signatures.get(&opcode) {
            Some(Signature(list)) => (list.as_slice(), list.len()),
            None => self.row(opcode).map(|row| (row.params, row.required))?,
        };
        Some(Params { list, required: list[..required].iter().filter(|param| !repeats(param)).count() })
    }

    /// The fields of a register instruction. A timeline's may be written with `count` arguments in thecl's way.
    pub fn fields(&self, opcode: u16, count: Option<usize>) -> Vec<Param> {
        const TIME_HIGH: Param = Param { name: "time_high", kind: ParamKind::TimeHigh };
        let own = self.row(opcode).map_or(&[][..], |row| row.params);
        let is_wide = self.timeline_rules().map(|rules| Shape::of(rules.layout).wide_timelines);
        if let Some(Signature(declared)) = self.declared().signatures.get(&opcode) {
            let mut fields: Vec<_> = declared.iter().filter(|param| !repeats(param)).copied().collect();
            let skipped =
                usize::from(is_wide == Some(true) && fields.first().is_some_and(|first| width(first.kind) == 2));
            fields[..skipped].fill(TIME_HIGH);
            fields[skipped..].iter_mut().zip(own).for_each(|(field, own)| *field = refined(*field, *own));
            return fields;
        }
        match (
            self.timeline_rules().zip(count).and_then(|(rules, count)| rules.thecl_timeline_params(opcode, count)),
            is_wide,
        ) {
            (Some(params), _) => params.into(),
            (_, Some(true)) if self.row(opcode).is_some() && count == Some(own.len() + 1) => {
                [&[TIME_HIGH], own].concat()
            }
            (_, Some(false)) if own.is_empty() => vec![Param { name: "", kind: ParamKind::Short }],
            _ => own.into(),
        }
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
        let rows: Vec<_> = match self.timeline_rules() {
            Some(rules) => rules.timeline_instructions().collect(),
            None => self.game.instructions().collect(),
        };
        self.declared()
            .opcodes
            .keys()
            .copied()
            .chain(rows.into_iter().flat_map(|row| row.names.iter().map(|name| &**name)))
    }

    /// A map's variable of the same name hides it.
    pub fn constant(&self, name: &str) -> Option<&'static Constant> {
        self.game.constant_named(name).filter(|_| self.variable(name).is_none())
    }

    /// What the game and the maps offer where a value is wanted.
    pub fn all_values(&self) -> impl Iterator<Item = &'a str> {
        self.all_variables().chain(self.game.constants().iter().map(|constant| constant.name.as_str()))
    }

    pub fn all_variables(&self) -> impl Iterator<Item = &'a str> {
        self.variables.keys().copied().chain(self.game.variables().map(|row| row.name))
    }
}
