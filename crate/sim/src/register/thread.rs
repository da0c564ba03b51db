//! A running sub, and the calls that led to it.

use std::{
    cmp::Ordering,
    ops::{Index, IndexMut},
    rc::Rc,
};

use eclplay_games::{Type, register::Var};

use super::interpolation::Interpolations;
use crate::{Address, timer::Clock};

const FIRST_FLOAT: u8 = 12;
const FIRST_PARAMETER: u8 = 24;

/// Where among the [`Locals`] a variable is, if it is one.
pub(super) fn slot_of(var: Var) -> Option<u8> {
    match var {
        Var::LocalInt(number) => Some(number),
        Var::LocalFloat(number) => Some(FIRST_FLOAT + number),
        Var::Parameter(number) => Some(FIRST_PARAMETER + number),
        _ => None,
    }
}

/// The bits of the ints, the floats and the parameters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Locals([u32; 33]);

impl Default for Locals {
    fn default() -> Self {
        Self([0; 33])
    }
}

impl Locals {
    /// No variable has it.
    pub const ZERO_SLOT: u8 = 32;

    pub fn int(&self, number: u8) -> i32 {
        self[number].cast_signed()
    }

    pub fn set_int(&mut self, number: u8, value: i32) {
        self[number] = value.cast_unsigned();
    }

    pub fn float(&self, number: u8) -> f32 {
        f32::from_bits(self[FIRST_FLOAT + number])
    }

    pub fn set_float(&mut self, number: u8, value: f32) {
        self[FIRST_FLOAT + number] = value.to_bits();
    }

    /// The first two parameters of a type.
    pub fn parameters(&self, ty: Type) -> [u32; 2] {
        [0, 1].map(|index| self[FIRST_PARAMETER + index + if ty == Type::Int { 0 } else { 4 }])
    }

    pub fn set_parameters(&mut self, arguments: &[u32; 8]) {
        self.0[FIRST_PARAMETER.into()..][..arguments.len()].copy_from_slice(arguments);
    }
}

impl Index<u8> for Locals {
    type Output = u32;

    #[inline(always)]
    fn index(&self, slot: u8) -> &u32 {
        &self.0[usize::from(slot.min(Self::ZERO_SLOT))]
    }
}

impl IndexMut<u8> for Locals {
    #[inline(always)]
    fn index_mut(&mut self, slot: u8) -> &mut u32 {
        &mut self.0[usize::from(slot.min(Self::ZERO_SLOT))]
    }
}

/// All that a call saves and its return restores. The sub that is called starts with a copy.
#[derive(Clone, Debug)]
pub(super) struct Context {
    pub sub: i32,
    /// Brought up to date by calls and at the end of each run.
    pub next: Address,
    pub clock: Clock,
    pub wait: Clock,
    pub locals: Locals,
    pub comparison: Ordering,
    pub repeated: Option<FunctionCall>,
    pub interpolations: Option<Rc<Interpolations>>,
    /// It is within the enemy's periodic sub, whose locals last from one call to the next.
    pub periodic: bool,
}

impl Context {
    /// A clone that is made in place. Scripts call often, and in wasm a long copy is a call into the browser.
    #[inline]
    fn copy(&mut self, other: &Self) {
        let &Self { sub, next, clock, wait, ref locals, comparison, repeated, ref interpolations, periodic } = other;
        (self.sub, self.next, self.clock, self.wait) = (sub, next, clock, wait);
        (self.comparison, self.repeated, self.periodic) = (comparison, repeated, periodic);
        self.locals = *locals;
        self.interpolations.clone_from(interpolations);
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FunctionCall {
    pub number: i32,
    pub parameter: Option<i32>,
    pub at: Address,
}

#[derive(Clone, Debug)]
pub(super) struct Thread {
    pub serial: u32,
    pub alive: bool,
    pub context: Context,
    pub depth: usize,
    /// Frames stay after they have been returned to, since a script can raise the depth without saving one.
    saved: Vec<Option<Context>>,
}

impl Thread {
    /// It has yet to be given a sub.
    pub fn new(serial: u32, locals: Locals) -> Self {
        let context = Context {
            sub: -1,
            next: Address::default(),
            clock: Clock::default(),
            wait: Clock::default(),
            locals,
            comparison: Ordering::Equal,
            repeated: None,
            interpolations: None,
            periodic: false,
        };
        Self { serial, alive: false, context, depth: 0, saved: Vec::new() }
    }

    pub fn start(&mut self, sub: i32, start: Address) {
        let context = &mut self.context;
        (context.sub, context.next, context.clock, context.wait) = (sub, start, Clock::default(), Clock::default());
        self.alive = true;
    }

    #[inline]
    pub fn save(&mut self) {
        if self.saved.len() <= self.depth {
            self.saved.resize(self.depth + 1, None);
        }
        match &mut self.saved[self.depth] {
            Some(saved) => saved.copy(&self.context),
            empty => *empty = Some(self.context.clone()),
        }
    }

    pub fn deepen(&mut self, deepest: usize) {
        self.depth = deepest.min(self.depth + 1);
    }

    /// `None` if there is nothing to return to.
    #[inline]
    pub fn restore(&mut self) -> Option<()> {
        self.context.copy(self.saved.get(self.depth.checked_sub(1)?)?.as_ref()?);
        self.depth -= 1;
        Some(())
    }

    /// Innermost first.
    pub fn callers(&self) -> impl Iterator<Item = &Context> {
        self.saved.iter().take(self.depth).rev().flatten()
    }
}
