//! One line of execution: where it is, its clock, and its stacks.

use std::ops::Range;

use super::{
    code::{Source, SubLayout},
    shortcut::SCRATCH,
    value::Value,
};
use crate::{
    Address,
    easing::Tween,
    inspect::Call,
    limits,
    recycled::{List, recyclable},
};

recyclable!(Value: Vec<Value>);
recyclable!(u32: Vec<u32>);
recyclable!(Caller: Vec<Caller>);

// What each takes of the game's stack.
const LOCAL_BYTES: usize = 4;
const VALUE_BYTES: usize = 8;
const CALL_BYTES: usize = 20;

/// What a return restores.
#[derive(Clone, Copy, Debug)]
struct Caller {
    next: Address,
    clock: f32,
    base: usize,
    values: usize,
}

/// A variable that is eased in the background.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interpolation {
    pub slot: usize,
    pub target: Source,
    /// The call whose local it is, unless that is whichever call is in progress.
    pub frame: Option<usize>,
    pub tween: Tween,
    pub started_at: Address,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Thread {
    pub serial: u32,
    pub next: Address,
    pub clock: f32,
    pub values: List<Value>,
    /// Scratch cells, then the locals of every sub in progress. As in the game, a sub finds what earlier ones left.
    locals: List<u32>,
    /// The present sub's locals are those from `base` to `top`.
    base: usize,
    top: usize,
    callers: List<Caller>,
    /// In order of their slots.
    pub interpolations: Vec<Interpolation>,
}

impl Thread {
    pub fn new(sub: SubLayout, serial: u32) -> Self {
        let (values, locals, callers) = (List::recycled(), List::recycled(), List::recycled());
        let mut thread = Self { serial, values, locals, callers, top: SCRATCH, ..Self::default() };
        thread.enter(sub);
        thread
    }

    #[inline]
    pub fn local(&self, index: u16) -> u32 {
        self.locals.get(self.base + usize::from(index)).copied().unwrap_or(0)
    }

    /// An interpolation may write beyond the locals of the sub that the thread has moved on to.
    #[inline]
    pub fn set_local(&mut self, index: u16, bits: u32) {
        self.store(self.base + usize::from(index), bits);
    }

    /// Names the call in progress, for [`set_local_of`](Self::set_local_of).
    pub fn frame(&self) -> usize {
        self.base
    }

    pub fn set_local_of(&mut self, frame: usize, index: u16, bits: u32) {
        self.store(frame + usize::from(index), bits);
    }

    /// Sets a local of the sub that is about to be called.
    #[inline]
    pub fn pass(&mut self, index: u16, bits: u32) {
        self.store(self.top + usize::from(index), bits);
    }

    #[inline]
    fn store(&mut self, at: usize, bits: u32) {
        if at >= self.locals.len() {
            self.locals.resize(at + 1, 0);
        }
        self.locals[at] = bits;
    }

    /// All cells, with at least `spare` after the present sub's locals, and where those locals begin.
    #[inline]
    pub fn cells(&mut self, spare: usize) -> (&mut [u32], usize) {
        if self.locals.len() < self.top + spare {
            self.locals.resize(self.top + spare, 0);
        }
        (&mut self.locals, self.base)
    }

    #[inline]
    pub fn call(&mut self, sub: SubLayout) {
        self.callers.push(Caller { next: self.next, clock: self.clock, base: self.base, values: self.values.len() });
        self.enter(sub);
    }

    fn enter(&mut self, sub: SubLayout) {
        self.next = sub.start;
        self.clock = 0.0;
        self.base = self.top;
        self.top += usize::from(sub.locals);
    }

    /// Says whether there was a caller to go back to.
    #[inline]
    pub fn leave(&mut self) -> bool {
        let Some(caller) = self.callers.pop() else { return false };
        self.next = caller.next;
        self.clock = caller.clock;
        self.top = self.base;
        self.base = caller.base;
        self.values.truncate(caller.values);
        true
    }

    pub fn depth(&self) -> u32 {
        self.callers.len() as u32
    }

    fn locals_in(&self, range: Range<usize>) -> Vec<u32> {
        range.map(|index| self.locals.get(index).copied().unwrap_or(0)).collect()
    }

    pub fn own_locals(&self) -> Vec<u32> {
        self.locals_in(self.base..self.top)
    }

    pub fn calls(&self) -> Vec<Call> {
        let mut top = self.base;
        let callers = self.callers.iter().rev().map(|caller| Call {
            address: Address(caller.next.0 - 1),
            locals: self.locals_in(caller.base..std::mem::replace(&mut top, caller.base)),
            registers: Vec::new(),
        });
        std::iter::once(Call { address: self.next, locals: self.own_locals(), registers: Vec::new() })
            .chain(callers)
            .collect()
    }

    pub fn drop_values(&mut self, count: u8) {
        let left = self.values.len().saturating_sub(count.into());
        self.values.truncate(left);
    }

    #[inline]
    fn stack_bytes(&self) -> usize {
        (self.top - SCRATCH) * LOCAL_BYTES + self.values.len() * VALUE_BYTES + self.callers.len() * CALL_BYTES
    }

    #[inline]
    pub fn overflows(&self) -> bool {
        self.stack_bytes() > limits::STACK_BYTES
    }

    #[inline]
    pub fn has_room_for(&self, sub: SubLayout) -> bool {
        self.stack_bytes() + usize::from(sub.locals) * LOCAL_BYTES + CALL_BYTES <= limits::STACK_BYTES
    }
}
