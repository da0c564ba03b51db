//! Breakpoints, and the steps of a frame at which they stop it.

use std::collections::BTreeMap;

use eclplay_format::stack::Word;
use eclplay_games::Difficulty;
use eclplay_lang::{Condition, Scope};
use eclplay_sim::inspect::Number;
use eclplay_sim::watch::{Record, Watch};

use super::lines::{Line, Lines, Visit, locals_at};
use super::report::{Breakpoint, SourceLine};
use crate::Linked;

#[derive(Default)]
pub(super) struct Breakpoints {
    armed: BTreeMap<Line, Option<Condition>>,
    /// Takes the samples that the conditions need.
    pub watch: Watch,
    /// For each that was asked for, why it cannot stop the run.
    pub problems: Vec<Option<String>>,
}

impl Breakpoints {
    pub fn new(wanted: &[Breakpoint], linked: &Linked, lines: &Lines, difficulty: Difficulty) -> Self {
        let mut all = Self::default();
        for breakpoint in wanted {
            let problem = all.arm(breakpoint, linked, lines, difficulty).err();
            all.problems.push(problem);
        }
        all
    }

    fn arm(&mut self, it: &Breakpoint, linked: &Linked, lines: &Lines, difficulty: Difficulty) -> Result<(), String> {
        let line = lines.find(&SourceLine { file: it.file.clone(), line: it.line });
        let line = line.ok_or("this line compiles to no instructions")?;
        let addresses = lines.addresses(line);
        let condition = match it.condition.trim() {
            "" => None,
            text => {
                let unit = linked.unit(linked.program().site(addresses[0]));
                let scope = Scope {
                    game: linked.program().game(),
                    difficulty,
                    files: unit.compilation().map_or(&[], |compilation| &compilation.files),
                    maps: &unit.eclmaps(),
                    // Each copy of an inline sub has its locals somewhere else.
                    locals: &match lines.sources(addresses[0])[0] == Some(line) {
                        true => locals_at(linked, addresses[0]),
                        false => Vec::new(),
                    },
                };
                let condition = Condition::new(text, &scope).map_err(|error| {
                    error.help.map_or(error.message.clone(), |help| format!("{}; {help}", error.message))
                })?;
                self.watch.sample_at.extend(addresses);
                self.watch.variables.extend(condition.variables());
                Some(condition)
            }
        };
        self.armed.insert(line, condition);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.armed.is_empty()
    }

    /// The steps to stop before, in a frame that was run under [`Self::watch`].
    pub fn hits<'a>(&'a self, record: &'a Record, visits: &'a [Visit]) -> impl Iterator<Item = usize> + 'a {
        let stops = |visit: &&Visit| match self.armed.get(&visit.line) {
            Some(Some(condition)) => self.holds(condition, record, visit.step),
            armed => armed.is_some(),
        };
        visits.iter().filter(stops).map(|visit| visit.step)
    }

    fn holds(&self, condition: &Condition, record: &Record, step: usize) -> bool {
        let Ok(found) = record.samples.binary_search_by_key(&step, |sample| sample.step) else { return false };
        let sample = &record.samples[found];
        condition.holds(&sample.locals, &|var| match self
            .watch
            .variables
            .iter()
            .zip(&sample.variables)
            .find(|(watched, _)| **watched == var)
        {
            Some((_, &Number::Int(value))) => Word::int(value),
            Some((_, &Number::Float(value))) => Word::float(value),
            None => Word::int(0),
        })
    }
}
