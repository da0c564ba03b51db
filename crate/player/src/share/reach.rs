//! The subs that a run can come to, on any difficulty and whatever the player does.

use std::collections::BTreeSet;

use eclplay_format::{Script, register::Argument, stack, text};
use eclplay_games::{Game, ParamKind};
use eclplay_sim::{Program, SubId};

use crate::unit::Unit;
use crate::{Linked, Settings};

pub struct Reach<'a> {
    linked: &'a Linked,
    first: SubId,
    /// Each is the place of a script in the order of linking, and the place of a sub in that script.
    subs: BTreeSet<(usize, usize)>,
}

impl<'a> Reach<'a> {
    /// Takes in whatever leads up to the entry.
    pub fn new(game: &Game, linked: &'a Linked, settings: &Settings) -> Self {
        Self::from(game, linked, linked.first_sub(settings))
    }

    pub fn from(game: &Game, linked: &'a Linked, first: SubId) -> Self {
        let program = linked.program();
        let mut subs = BTreeSet::new();
        let mut pending = Vec::from_iter(program.find(&program.subs()[first.0 as usize].name));
        while let Some(SubId(id)) = pending.pop() {
            let Some(info) = program.subs().get(id as usize) else { continue };
            let script = linked.units()[info.file].script.as_deref();
            let Some(script) = script.filter(|_| subs.insert((info.file, info.index))) else { continue };
            match subs_named_in(game, program, script, info.index) {
                Some(named) => pending.extend(named),
                None => subs.extend(program.subs().iter().map(|info| (info.file, info.index))),
            }
        }
        // Whoever opens the link has the stand-ins already.
        subs.retain(|&(file, _)| !linked.is_stand_in(file));
        Self { linked, first, subs }
    }

    /// The sub that the others are reached from.
    pub fn first_name(&self) -> &'a str {
        &self.linked.program().subs()[self.first.0 as usize].name
    }

    /// The scripts that hold any of them, in the order of linking.
    pub fn units(&self) -> Vec<&'a Unit> {
        let files: BTreeSet<_> = self.subs.iter().map(|&(file, _)| file).collect();
        files.into_iter().map(|file| &*self.linked.units()[file]).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        let subs = self.linked.program().subs().iter();
        subs.filter(|info| self.subs.contains(&(info.file, info.index))).map(|info| info.name.as_str())
    }

    /// One script of nothing else. Two runs with equal ones are the same run.
    pub fn script(&self) -> Option<Script> {
        let script_at = |file: usize| self.linked.units()[file].script.as_deref();
        Some(match script_at(self.subs.first()?.0)? {
            Script::Stack(first) => {
                let sub = |&(file, index): &(usize, usize)| Some(script_at(file)?.as_stack()?.subs[index].clone());
                let mut subs: Vec<_> = self.subs.iter().filter_map(sub).collect();
                subs.sort_by_cached_key(|sub| text::encode(&sub.name));
                stack::Script { anim: first.anim.clone(), ecli: Vec::new(), subs }.into()
            }
            // Subs go by number here, so the others stay, empty.
            Script::Register(whole) => {
                let (mut script, file) = (whole.clone(), self.subs.first()?.0);
                for (index, body) in script.subs.iter_mut().chain(&mut script.timelines).enumerate() {
                    if !self.subs.contains(&(file, index)) {
                        body.instructions.clear();
                    }
                }
                script.into()
            }
        })
    }
}

/// `None` if it could be any: a timeline is a whole stage, and a variable may hold any number.
fn subs_named_in(game: &Game, program: &Program, script: &Script, sub: usize) -> Option<Vec<SubId>> {
    if script.as_register().is_some_and(|script| sub >= script.subs.len()) {
        return None;
    }
    let mut named = Vec::new();
    for instruction in script.instructions(game, sub) {
        let Some(row) = instruction.row else { continue };
        named.extend(game.subs_started_by(row.op).into_iter().filter_map(|name| program.find(&name)));
        for (argument, param) in instruction.arguments().into_iter().zip(row.params) {
            match (argument, param.kind) {
                (Argument::Text(bytes), ParamKind::Sub) => named.extend(program.find(&text::decode(&bytes))),
                (Argument::Word(word), ParamKind::SubNumber) if word.is_variable => return None,
                (Argument::Word(word), ParamKind::ByteSub) => named.push(SubId(word.bits & 0xFF)),
                (Argument::Word(word), kind) if kind.is_sub_number() => named.push(SubId(word.bits)),
                _ => {}
            }
        }
    }
    Some(named)
}
