//! What a machine says as it runs.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use crate::{Address, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub frame: u32,
    /// The instruction that caused it, if one did.
    pub address: Option<Address>,
    pub text: Rc<str>,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub(crate) frame: u32,
    pub(crate) address: Option<Address>,
    pub(crate) events: VecDeque<Event>,
    warnings: Rc<BTreeMap<Option<Address>, String>>,
    has_more_warnings: bool,
}

impl Log {
    /// Something happened that the state does not show: a sound, an attack, a thread's end.
    pub fn event(&mut self, text: impl Into<Rc<str>>) {
        if self.events.len() == limits::EVENTS {
            self.events.pop_front();
        }
        self.events.push_back(Event { frame: self.frame, address: self.address, text: text.into() });
    }

    /// The running instruction did nothing, or something doubtful. Each keeps its first warning.
    pub fn warn(&mut self, text: impl Into<String>) {
        if self.warnings.contains_key(&self.address) {
            return;
        }
        if self.warnings.len() == limits::WARNINGS {
            self.has_more_warnings = true;
        } else {
            Rc::make_mut(&mut self.warnings).insert(self.address, text.into());
        }
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = (Option<Address>, &str)> {
        let kept = self.warnings.iter().map(|(&address, text)| (address, text.as_str()));
        kept.chain(self.has_more_warnings.then_some((None, "there are more warnings, which are left out")))
    }
}
