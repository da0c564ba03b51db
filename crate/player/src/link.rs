//! Scripts linked for one entry point. Subs go by name, and of two with one name the earlier file's is called.

use std::rc::Rc;
use std::sync::Arc;

use eclplay_format::Script;
use eclplay_games::Game;
use eclplay_sim::{Notice, Program, Settings, Severity, Site, SubId, World};

use crate::unit::Unit;
use crate::{Entry, Place, Problem, paths};

pub struct Linked {
    game: &'static Game,
    entry: Entry,
    /// In the order of linking, which [`Site::file`] counts in.
    units: Vec<Rc<Unit>>,
    program: Arc<Program>,
    start: SubId,
    missing_scripts: Vec<Problem>,
}

impl Linked {
    /// Links the entry's file first, then what that lists under `ecli`, then the rest of `available`.
    pub(crate) fn new(game: &'static Game, available: &[Rc<Unit>], entry: &Entry) -> Self {
        let names: Vec<_> = available.iter().map(|unit| unit.file.binary_path()).collect();
        let mut order = Vec::from_iter(available.iter().position(|unit| unit.file.name() == entry.file));
        let mut missing_scripts = Vec::new();
        let mut visited = 0;
        while let Some(unit) = order.get(visited).map(|&index| &available[index]) {
            for name in unit.script.iter().flat_map(|script| script.ecli()) {
                match paths::resolve(name, unit.file.name(), names.iter().map(String::as_str)) {
                    Some(index) if order.contains(&index) => {}
                    Some(index) => order.push(index),
                    None => missing_scripts.push(missing_script(unit, name)),
                }
            }
            visited += 1;
        }
        let rest: Vec<_> = (0..available.len()).filter(|index| !order.contains(index)).collect();
        let units: Vec<_> = order.into_iter().chain(rest).map(|index| available[index].clone()).collect();

        let program = Arc::new(Program::link(game, &scripts(&units).collect::<Vec<_>>()));
        let start = program.subs().iter().position(|sub| (sub.file, sub.index) == (0, entry.index));
        let start = SubId(start.expect("an entry is a sub of its build") as u32);
        Self { game, entry: entry.clone(), units, program, start, missing_scripts }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The world before the first frame.
    pub fn start(&self, settings: &Settings) -> World {
        World::new(self.program.clone(), self.start, settings)
    }

    /// What linking found, then what this world, which came from [`Self::start`], has met so far.
    pub fn problems(&self, world: &World) -> Vec<Problem> {
        let convert = |notice: &Notice| Problem {
            frame: notice.frame,
            ..Problem::new(notice.severity, self.place(notice.site), &notice.message)
        };
        let notices = self.program.notices().iter().chain(world.notices());
        self.missing_scripts.iter().cloned().chain(notices.map(convert)).collect()
    }

    pub fn place(&self, site: Site) -> Place {
        self.units[site.file].place_of(site.sub, site.instruction)
    }

    pub(crate) fn program(&self) -> &Program {
        &self.program
    }

    pub(crate) fn units(&self) -> &[Rc<Unit>] {
        &self.units
    }

    /// Whether the two differ at most in their text, so that a run of one is a run of the other.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        (self.game, self.start) == (other.game, other.start) && scripts(&self.units).eq(scripts(&other.units))
    }
}

fn scripts(units: &[Rc<Unit>]) -> impl Iterator<Item = &Script> {
    units.iter().filter_map(|unit| unit.script.as_deref())
}

fn missing_script(unit: &Unit, name: &str) -> Problem {
    let message = format!("{name} is listed under `ecli` but is not among the project's files");
    Problem::new(Severity::Warning, Place::File(unit.file.name().into()), message)
}
