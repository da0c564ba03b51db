//! Scripts linked by sub name and decoded, ready to run.

use std::collections::HashMap;

use eclplay_format::Script;
use eclplay_games::Game;

use crate::{Notice, Site, stack::Code};

/// An instruction's place in a program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub(crate) u32);

/// An index into [`Program::subs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SubId(pub u32);

#[derive(Clone, Debug)]
pub struct SubInfo {
    pub name: String,
    /// Its script's index among those that were linked, and its own index in that script.
    pub file: usize,
    pub index: usize,
    pub(crate) start: Address,
}

#[derive(Debug)]
pub struct Program {
    game: &'static Game,
    subs: Vec<SubInfo>,
    by_name: HashMap<String, SubId>,
    pub(crate) code: Code,
    notices: Vec<Notice>,
}

impl Program {
    /// Where several scripts have a sub of one name, the earliest wins. Linking cannot fail: whatever is missing or
    /// unknown becomes a notice, and is skipped in play.
    pub fn link(game: &'static Game, scripts: &[&Script]) -> Self {
        let mut subs = Vec::new();
        let mut by_name = HashMap::new();
        let mut start = 0;
        let subs_of = |file: usize| scripts[file].as_stack().map_or(&[][..], |script| &script.subs);
        for file in 0..scripts.len() {
            for (index, sub) in subs_of(file).iter().enumerate() {
                by_name.entry(sub.name.clone()).or_insert(SubId(subs.len() as u32));
                subs.push(SubInfo { name: sub.name.clone(), file, index, start: Address(start) });
                // Each sub is followed by a marker for its end.
                start += sub.instructions.len() as u32 + 1;
            }
        }
        let (mut code, mut notices) = (Code::default(), Vec::new());
        for info in &subs {
            code.decode_sub(game, &by_name, info, &subs_of(info.file)[info.index], &mut notices);
        }
        Self { game, subs, by_name, code, notices }
    }

    pub fn game(&self) -> &'static Game {
        self.game
    }

    pub fn subs(&self) -> &[SubInfo] {
        &self.subs
    }

    pub fn find(&self, name: &str) -> Option<SubId> {
        self.by_name.get(name).copied()
    }

    /// Missing subs, and instructions that are unknown, malformed or not simulated.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The opposite of [`Self::site`].
    pub fn address(&self, site: Site) -> Option<Address> {
        let sub = self.subs.binary_search_by_key(&(site.file, site.sub), |sub| (sub.file, sub.index)).ok()?;
        let address = Address(self.subs[sub].start.0 + site.instruction as u32);
        (self.site(address) == site).then_some(address)
    }

    pub fn site(&self, address: Address) -> Site {
        let after = self.subs.partition_point(|sub| sub.start <= address);
        self.subs[..after].last().map_or_else(Site::default, |sub| sub.site((address.0 - sub.start.0) as usize))
    }
}

impl SubInfo {
    pub(crate) fn site(&self, instruction: usize) -> Site {
        Site { file: self.file, sub: self.index, instruction }
    }
}
