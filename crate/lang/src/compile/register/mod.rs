//! What differs for the register machine, which has numbered subs, timelines, and neither a stack nor locals.
//!
//! Names, constants, labels and blocks are compiled as for the stack machine. [`arguments`] fits them to an
//! instruction, [`lower`] picks instructions for assignments and conditions, and [`assemble`] makes the bytes.

mod arguments;
mod assemble;
mod lower;

use eclplay_format::register::{self, Script, Shape};
use eclplay_games::register::Rules;
use rustc_hash::FxHashMap;

use super::SubInfo;
use super::body::Body;
use super::unit::Unit;
use crate::Span;
use crate::diagnostic::{Diagnostic, Reported};
use crate::syntax::{Sub, SubMode};

const MOST_SUBS: usize = u16::MAX as usize;

/// The subs and timelines of one file.
#[derive(Default)]
pub(super) struct Bodies<'a> {
    numbers: FxHashMap<&'a str, usize>,
    declared: usize,
    subs: Vec<(register::Body, SubInfo)>,
    timelines: Vec<(register::Body, SubInfo)>,
}

impl<'a> Bodies<'a> {
    /// Subs are numbered in the order written, and may be named before that.
    pub fn declare(&mut self, name: &'a str, sub: &Sub) {
        if sub.body.is_some() && matches!(sub.mode, SubMode::Plain | SubMode::Raw) {
            self.numbers.entry(name).or_insert(self.declared);
            self.declared += 1;
        }
    }

    pub fn finish(self, rules: &Rules) -> (Script, Vec<SubInfo>) {
        let (subs, mut infos): (_, Vec<_>) = self.subs.into_iter().unzip();
        let (timelines, timeline_infos): (_, Vec<_>) = self.timelines.into_iter().unzip();
        infos.extend(timeline_infos);
        (Script { layout: rules.layout, subs, timelines }, infos)
    }
}

impl<'a> Unit<'a> {
    pub(super) fn register_sub(&mut self, sub: &'a Sub, rules: &Rules) {
        let Some(statements) = &sub.body else { return };
        let is_timeline = sub.mode == SubMode::Timeline;
        self.names.in_timeline = is_timeline;
        let mut body = Body::new(self, Some(sub));
        if sub.mode == SubMode::Inline {
            body.needs_stack(sub.header, "an inline sub", "write a plain sub, and run it with `call`");
            return;
        }
        if !sub.params.is_empty() || sub.returns.is_some() {
            body.needs_stack(sub.header, "a sub with parameters or a result", "pass values in the game's variables");
        }
        body.statements(statements);
        body.check_labels(sub);
        let listing = body.listing;

        let instructions = assemble::assemble(&listing, rules.layout, is_timeline, self.diagnostics);
        let info = SubInfo {
            name: self.sub_name(&sub.name).into(),
            span: sub.header,
            parameters: Vec::new(),
            locals: Vec::new(),
            origins: listing.code.iter().map(|code| code.origin).collect(),
        };
        let (list, most, what) = match is_timeline {
            true => (&mut self.bodies.timelines, Shape::of(rules.layout).timeline_slots, "timelines"),
            false => (&mut self.bodies.subs, None, "subs"),
        };
        if list.len() == most.unwrap_or(MOST_SUBS) {
            self.diagnostics.error(sub.header, format!("a file of this game has room for {} {what}", list.len()));
        }
        list.push((register::Body { instructions }, info));
    }
}

impl<'a> Body<'_, 'a> {
    /// `None` in a stack game.
    pub fn register_rules(&self) -> Option<&'a Rules> {
        self.game().rules.register
    }

    pub fn needs_stack(&mut self, span: Span, what: &str, instead: &str) -> Reported {
        let message = format!("{what} needs th10 or later: {} has no stack", self.game().id);
        self.report(Diagnostic::error(span, message).help(instead))
    }

    /// The mask that a difficulty label stores.
    pub fn stored_difficulty(&mut self, mask: u8, span: Span) -> u8 {
        let Some(rules) = self.register_rules().filter(|_| mask != crate::difficulty::EVERY_DIFFICULTY) else {
            return mask;
        };
        if self.unit.names.in_timeline && !Shape::of(rules.layout).wide_timelines {
            self.report(Diagnostic::warning(span, "this game's timelines are the same on every difficulty"));
        }
        mask & rules.label_bits
    }
}
