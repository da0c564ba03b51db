//! Scripts linked by sub name and decoded, ready to run.

use std::{collections::HashMap, ops::Range};

use eclplay_format::Script;
use eclplay_games::{Game, register::Rules};

use crate::{Notice, Site, limits, notice::no_more_warnings, register, stack};

/// An instruction's place in a program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub(crate) u32);

impl Address {
    /// Its place among [`Program::sites`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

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
    length: usize,
}

#[derive(Debug)]
pub struct Program {
    game: &'static Game,
    subs: Vec<SubInfo>,
    by_name: HashMap<String, SubId>,
    /// Only the one for the game's machine has anything in it.
    pub(crate) stack_code: stack::Code,
    pub(crate) register_code: register::Code,
    notices: Vec<Notice>,
}

impl Program {
    /// Where several scripts have a sub of one name, the earliest wins. Linking cannot fail: whatever is missing or
    /// unknown becomes a notice, and is skipped in play.
    ///
    /// A register game plays only the first of its scripts. Its timelines are counted as subs, after the real ones.
    pub fn link(game: &'static Game, scripts: &[&Script]) -> Self {
        let mut program = Self {
            game,
            subs: Vec::new(),
            by_name: HashMap::new(),
            stack_code: stack::Code::default(),
            register_code: register::Code::default(),
            notices: Vec::new(),
        };
        match game.rules.register {
            Some(rules) => program.link_register(rules, scripts),
            None => program.link_stack(scripts),
        }
        program.notices.truncate(limits::WARNINGS + 1);
        if let Some(extra) = program.notices.get_mut(limits::WARNINGS) {
            extra.message = no_more_warnings();
        }
        program
    }

    fn link_stack(&mut self, scripts: &[&Script]) {
        let subs_of = |file: usize| scripts[file].as_stack().map_or(&[][..], |script| &script.subs);
        let subs = (0..scripts.len()).flat_map(|file| {
            subs_of(file)
                .iter()
                .enumerate()
                .map(move |(index, sub)| (sub.name.clone(), file, index, sub.instructions.len()))
        });
        self.lay_out(subs);
        let bodies = self.subs.iter().map(|info| (info, &subs_of(info.file)[info.index]));
        self.stack_code = stack::Code::decode(self.game, &self.by_name, bodies, &mut self.notices);
        self.stack_code.find_shortcuts(&self.subs);
    }

    fn link_register(&mut self, rules: &Rules, scripts: &[&Script]) {
        let found = scripts.iter().enumerate().find_map(|(file, script)| Some((file, script.as_register()?)));
        let Some((file, script)) = found else { return };
        let bodies = scripts[file].sub_names().into_iter().zip(script.subs.iter().chain(&script.timelines));
        self.lay_out(bodies.enumerate().map(|(index, (name, body))| (name, file, index, body.instructions.len())));
        self.register_code = register::Code::decode(self.game, rules, script, &self.subs, &mut self.notices);
    }

    /// From each sub's name, file, index and number of instructions.
    fn lay_out(&mut self, subs: impl Iterator<Item = (String, usize, usize, usize)>) {
        let mut start = 0;
        for (name, file, index, length) in subs {
            self.by_name.entry(name.clone()).or_insert(SubId(self.subs.len() as u32));
            self.subs.push(SubInfo { name, file, index, start: Address(start), length });
            // Each sub is followed by a marker for its end.
            start += length as u32 + 1;
        }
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

    /// Every instruction and the end of every sub, in order.
    pub fn sites(&self) -> impl Iterator<Item = (Address, Site)> {
        self.subs.iter().flat_map(|sub| (0..=sub.length).map(|nth| (sub.address(nth), sub.site(nth))))
    }

    /// The opposite of [`Self::site`].
    pub fn address(&self, site: Site) -> Option<Address> {
        let sub = self.subs.binary_search_by_key(&(site.file, site.sub), |sub| (sub.file, sub.index)).ok()?;
        let address = self.subs[sub].address(site.instruction);
        (self.site(address) == site).then_some(address)
    }

    pub fn addresses_of(&self, sub: SubId) -> Range<Address> {
        self.subs[sub.0 as usize].addresses()
    }

    pub fn site(&self, address: Address) -> Site {
        let after = self.subs.partition_point(|sub| sub.start <= address);
        self.subs[..after].last().map_or_else(Site::default, |sub| sub.site((address.0 - sub.start.0) as usize))
    }
}

impl SubInfo {
    pub(crate) fn address(&self, instruction: usize) -> Address {
        Address(self.start.0 + instruction as u32)
    }

    /// With that of the marker for its end.
    pub(crate) fn addresses(&self) -> Range<Address> {
        self.start..self.address(self.length + 1)
    }

    pub(crate) fn site(&self, instruction: usize) -> Site {
        Site { file: self.file, sub: self.index, instruction }
    }
}
