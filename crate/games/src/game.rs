use std::{cmp::Reverse, fmt, sync::OnceLock};

use rustc_hash::FxHashMap;

use crate::{
    BulletType, Constant, Evidence, FirstStage, Instruction, Op, Release, Rules, Support, Variable, op, rows::Rows,
    stack,
};

/// One game's tables.
pub struct Game {
    /// As on the command line: `th16`.
    pub id: &'static str,
    pub title: &'static str,
    pub(crate) release: Release,
    pub rules: Rules,
    pub evidence: Evidence,
    pub bullet_types: &'static [BulletType],
    pub(crate) instruction_rows: Rows,
    /// Lists of rows, in which a later row replaces an earlier one of the same number.
    pub(crate) variable_rows: &'static [&'static [Variable]],
    /// Names that go before those of the rows, for a game that shares its rows but not its usual map.
    pub(crate) main_names: &'static [Names],
    pub(crate) index: OnceLock<Index>,
}

/// Runs of names: the first one's opcode or variable number, then the names with spaces between them.
pub(crate) type Names = &'static [(i32, &'static str)];

pub(crate) struct Index {
    by_opcode: Vec<Option<&'static Instruction>>,
    by_name: FxHashMap<&'static str, &'static Instruction>,
    by_op: FxHashMap<Op, u16>,
    variables: Vec<&'static Variable>,
    variables_by_name: FxHashMap<&'static str, &'static Variable>,
    /// Made only when they are asked for.
    pub constants: OnceLock<&'static [Constant]>,
}

impl Game {
    /// Oldest first.
    pub fn all() -> &'static [&'static Game] {
        static ALL: OnceLock<Vec<&Game>> = OnceLock::new();
        ALL.get_or_init(|| [crate::register::GAMES, stack::GAMES].concat())
    }

    pub fn find(id: &str) -> Option<&'static Game> {
        Self::all().iter().copied().find(|game| game.id.eq_ignore_ascii_case(id))
    }

    /// The game assumed when nothing says otherwise.
    pub fn standard() -> &'static Game {
        &stack::TH16
    }

    pub fn release(&self) -> &Release {
        &self.release
    }

    pub fn first_stage(&self) -> Option<&'static FirstStage> {
        self.release.first_stage
    }

    pub fn difficulties(&self) -> &'static [crate::Difficulty] {
        self.rules.register.map_or(&crate::Difficulty::ALL, |rules| rules.difficulties())
    }

    /// In opcode order.
    pub fn instructions(&self) -> impl Iterator<Item = &'static Instruction> {
        self.index().by_opcode.iter().flatten().copied()
    }

    /// The instructions that the simulator follows that far.
    pub fn instructions_with(&self, support: Support) -> impl Iterator<Item = &'static Instruction> {
        self.instructions().filter(move |row| row.support() == support)
    }

    pub fn instruction(&self, opcode: u16) -> Option<&'static Instruction> {
        *self.index().by_opcode.get(usize::from(opcode))?
    }

    /// Of two instructions with one name, the one that lists it earlier wins, else the lower opcode.
    pub fn instruction_named(&self, name: &str) -> Option<&'static Instruction> {
        self.index().by_name.get(name).copied()
    }

    /// The lowest opcode that does `op`.
    pub fn opcode_of(&self, op: Op) -> Option<u16> {
        self.index().by_op.get(&op).copied()
    }

    /// The subs that `op` may start, whose names are in the game and not in the script.
    pub fn subs_started_by(&self, op: Op) -> Vec<String> {
        match op {
            Op::Stage(op::Stage::StartWave) => self.rules.stack.iter().flat_map(|rules| rules.wave_subs()).collect(),
            Op::Enemy(op::Enemy::SetBuiltin | op::Enemy::CallBuiltin) => {
                self.rules.builtins().iter().filter_map(|(_, builtin)| Some(builtin.sub()?.into())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// In order of their numbers.
    pub fn variables(&self) -> impl Iterator<Item = &'static Variable> {
        self.index().variables.iter().copied()
    }

    pub fn variable(&self, id: i32) -> Option<&'static Variable> {
        let variables = &self.index().variables;
        variables.binary_search_by_key(&id, |variable| variable.id).ok().map(|at| variables[at])
    }

    pub fn variable_named(&self, name: &str) -> Option<&'static Variable> {
        self.index().variables_by_name.get(name).copied()
    }

    pub(crate) fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self))
    }
}

impl Index {
    fn new(game: &Game) -> Self {
        let runs = game.main_names.iter().copied().flatten();
        let renamed: FxHashMap<_, _> = runs.flat_map(|&(first, names)| (first..).zip(names.split(' '))).collect();
        // The index is made once and lives as long as the program, so the rows that it makes may too.
        let rename_instruction = |row: &'static Instruction| match renamed.get(&row.opcode.into()) {
            Some(name) => Box::leak(Box::new(Instruction { names: [&[*name], row.names].concat().leak(), ..*row })),
            None => row,
        };
        let rename_variable = |row: &'static Variable| match renamed.get(&row.id) {
            Some(&name) => {
                let other_names = [&[row.name], row.other_names].concat().leak();
                Box::leak(Box::new(Variable { name, other_names, ..*row }))
            }
            None => row,
        };

        let mut by_opcode = Vec::new();
        for row in game.instruction_rows.lists().into_iter().flatten() {
            let opcode = usize::from(row.opcode);
            by_opcode.resize(by_opcode.len().max(opcode + 1), None);
            by_opcode[opcode] = Some(rename_instruction(row));
        }
        let rows = || by_opcode.iter().flatten().copied();
        let mut names: Vec<_> = rows().flat_map(|row| (0..row.names.len()).map(move |place| (place, row))).collect();
        names.sort_by_key(|&(place, row)| Reverse((place, row.opcode)));

        let mut variables: Vec<_> = game.variable_rows.iter().rev().copied().flatten().map(rename_variable).collect();
        variables.sort_by_key(|variable| variable.id);
        variables.dedup_by_key(|variable| variable.id);

        Self {
            by_name: names.into_iter().map(|(place, row)| (row.names[place], row)).collect(),
            by_op: rows().rev().map(|row| (row.op, row.opcode)).collect(),
            variables_by_name: variables
                .iter()
                .flat_map(|&row| row.other_names.iter().chain([&row.name]).map(move |&name| (name, row)))
                .collect(),
            by_opcode,
            variables,
            constants: OnceLock::new(),
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}
