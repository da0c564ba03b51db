//! A sub's locals. As in thecl, a named local keeps its slot to the end of the sub; only hidden ones are reused.

use std::collections::BTreeSet;

use eclplay_format::stack::Word;
use eclplay_games::Type;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Local;
use crate::{Span, limits};

pub(crate) const SLOT_BYTES: usize = 4;

/// The frame slot that a word refers to.
pub(crate) fn slot_of(word: Word) -> Option<usize> {
    let offset = usize::try_from(word.variable_number()?).ok()?;
    offset.is_multiple_of(SLOT_BYTES).then_some(offset / SLOT_BYTES)
}

#[derive(Clone, Copy)]
pub(super) struct Allocation {
    slot: usize,
    /// How many came before it.
    serial: usize,
}

impl Allocation {
    pub fn word(self, ty: Type) -> Word {
        Word::variable((self.slot * SLOT_BYTES) as i32, ty)
    }
}

#[derive(Default)]
pub(super) struct Frame<'a> {
    pub slots: usize,
    free: BTreeSet<usize>,
    /// For each allocation in turn, whether it was given back.
    pub released: Vec<bool>,
    /// The slots that something assigns to.
    pub written: FxHashSet<usize>,
    named: Vec<Local>,
    visible: FxHashMap<&'a str, usize>,
    /// The visible names, oldest first.
    scope: Vec<&'a str>,
}

impl<'a> Frame<'a> {
    pub fn allocate(&mut self) -> Option<Allocation> {
        let slot = self.free.pop_first().or((self.slots < limits::LOCALS).then_some(self.slots))?;
        self.slots = self.slots.max(slot + 1);
        self.released.push(false);
        Some(Allocation { slot, serial: self.released.len() - 1 })
    }

    pub fn release(&mut self, allocation: Allocation) {
        self.free.insert(allocation.slot);
        self.released[allocation.serial] = true;
    }

    pub fn name(&mut self, allocation: Allocation, name: &'a str, ty: Option<Type>, span: Span) {
        self.visible.insert(name, self.named.len());
        self.scope.push(name);
        self.named.push(Local { name: name.into(), ty, offset: allocation.slot * SLOT_BYTES, span });
    }

    pub fn find(&self, name: &str) -> Option<&Local> {
        self.visible.get(name).map(|&index| &self.named[index])
    }

    pub fn visible_names(&self) -> &[&'a str] {
        &self.scope
    }

    /// Hides the names declared since there were `count`.
    pub fn keep_names(&mut self, count: usize) {
        for name in self.scope.drain(count..) {
            self.visible.remove(name);
        }
    }

    /// The parameters, and the other locals.
    pub fn into_named(mut self, parameter_count: usize) -> (Vec<Local>, Vec<Local>) {
        let locals = self.named.split_off(parameter_count.min(self.named.len()));
        (self.named, locals)
    }
}
