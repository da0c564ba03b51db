//! Decides where locals are declared. The compiler hands out the lowest free slot, so this follows it step by step.

use std::ops::Range;

use super::locals::Locals;
use crate::decompile::spell;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Free,
    Named,
    Counting,
}

pub(super) struct Declarations<'a> {
    locals: &'a Locals,
    counter_uses: &'a [usize],
    states: Vec<State>,
    /// How many slots the compiler will have made.
    made: usize,
    /// Cleared when a local would land in the wrong slot, or out of reach of one of its uses.
    is_faithful: bool,
}

impl<'a> Declarations<'a> {
    pub fn new(locals: &'a Locals, counter_uses: &'a [usize]) -> Self {
        let mut states = vec![State::Named; locals.parameter_count];
        states.resize(locals.slots.len(), State::Free);
        Self { locals, counter_uses, states, made: locals.parameter_count, is_faithful: true }
    }

    pub fn are_faithful(&self) -> bool {
        self.is_faithful && self.made == self.states.len()
    }

    pub fn are_all_taken(&self) -> bool {
        !self.states.contains(&State::Free)
    }

    fn uses(&self, slot: usize) -> (&'a [usize], &'a [usize]) {
        self.locals.slots[slot].uses.split_at(self.counter_uses.get(slot).copied().unwrap_or(0))
    }

    /// How many slots must be taken before a statement that covers `steps`, of which `blocks` can declare their own.
    /// `highest` is the highest slot that it mentions.
    pub fn needed_before(&self, steps: &Range<usize>, blocks: &[Range<usize>], highest: usize) -> usize {
        let is_needed = |&slot: &usize| {
            let (as_counter, by_name) = self.uses(slot);
            let is_local_to = |block: &Range<usize>| {
                by_name
                    .first()
                    .zip(by_name.last())
                    .is_none_or(|(first, last)| block.contains(first) && block.contains(last))
            };
            self.states[slot] == State::Free
                && as_counter.last().is_none_or(|&last| last < steps.start)
                && !blocks.iter().any(is_local_to)
        };
        (0..=highest).rfind(is_needed).map_or(0, |slot| slot + 1)
    }

    /// Whether an assignment that is the only mention of `slot` in `steps` can be its declaration.
    pub fn can_initialise(&self, slot: usize, steps: &Range<usize>) -> bool {
        self.states[slot] == State::Free
            && self.locals.slots[slot].ty.is_some()
            && self.uses(slot).1.first() == Some(&(steps.end - 1))
    }

    /// The statements that declare every free slot below `count`, in a block that ends at the step `scope_end`.
    pub fn declare_below(&mut self, count: usize, scope_end: usize) -> Vec<String> {
        let free: Vec<_> = (0..count).filter(|&slot| self.states[slot] == State::Free).collect();
        free.iter().for_each(|&slot| self.name(slot, scope_end));
        let slots = &self.locals.slots;
        let statement = |group: &[usize]| {
            let names: Vec<_> = group.iter().map(|&slot| &*slots[slot].name).collect();
            format!("{} {}", spell::type_keyword(slots[group[0]].ty), names.join(", "))
        };
        free.chunk_by(|&first, &second| slots[first].ty == slots[second].ty).map(statement).collect()
    }

    pub fn name(&mut self, slot: usize, scope_end: usize) {
        self.is_faithful &= self.uses(slot).1.last().is_none_or(|&last| last < scope_end);
        self.take(slot, State::Named);
    }

    pub fn start_counter(&mut self, slot: usize) {
        self.take(slot, State::Counting);
    }

    pub fn end_counter(&mut self, slot: usize) {
        self.states[slot] = State::Free;
    }

    fn take(&mut self, slot: usize, state: State) {
        self.is_faithful &= self.states[slot] == State::Free;
        self.states[slot] = state;
        self.made = self.made.max(slot + 1);
    }
}
