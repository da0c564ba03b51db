//! The lists of changes that bullets and lasers work through.

use std::rc::Rc;

use eclplay_games::TransformKind;

use crate::{
    SubId,
    recycled::{Shared, recyclable},
};

recyclable!(Vec<Transform>: Rc<Vec<Transform>>);

/// What the numbers mean depends on the kind. They go by the letters that modders know them by.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Transform {
    pub kind: TransformKind,
    /// Starts without waiting for those before it to finish.
    pub concurrent: bool,
    pub a: i32,
    pub b: i32,
    pub c: i32,
    pub d: i32,
    pub r: f32,
    pub s: f32,
    pub m: f32,
    pub n: f32,
    pub sub: Option<SubId>,
}

/// Shared by a manager and all that it fires, until one of them changes it.
pub(super) type TransformList = Shared<Vec<Transform>>;

/// A place in a list, and the kinds that have started and not yet finished.
#[derive(Clone, Debug, Default)]
pub(super) struct Cursor {
    pub list: TransformList,
    pub next: i32,
    pub running: KindSet,
}

impl Cursor {
    pub fn new(list: TransformList, next: i32) -> Self {
        Self { list, next, running: KindSet::EMPTY }
    }

    /// The next entry, unless it has to wait. Those in `background` hold up only their own kind.
    #[inline]
    pub fn ready(&self, background: KindSet) -> Option<Transform> {
        let entry = self.list.entries().get(self.next as usize)?;
        let waits = !entry.concurrent && !self.running.is_within(background);
        (entry.kind != TransformKind::End && !waits).then_some(*entry)
    }

    pub fn peek(&self) -> Transform {
        self.list.entry(self.next as usize)
    }

    pub fn take(&mut self) -> Transform {
        let entry = self.peek();
        self.next += 1;
        entry
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct KindSet(u64);

impl KindSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(kinds: &[TransformKind]) -> Self {
        match kinds {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self(1 << *first as u64 | Self::of(rest).0),
        }
    }

    pub fn has(self, kind: TransformKind) -> bool {
        self.0 & 1 << kind as u64 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn count_of(self, kinds: Self) -> u32 {
        (self.0 & kinds.0).count_ones()
    }

    pub fn insert(&mut self, kind: TransformKind) {
        self.0 |= 1 << kind as u64;
    }

    pub fn remove(&mut self, kind: TransformKind) {
        self.0 &= !(1 << kind as u64);
    }
}
