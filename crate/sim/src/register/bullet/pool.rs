//! The games' table of bullet slots, whose order scripts can observe.

use eclplay_games::register::BulletRules;

use super::{Bullet, Shot};
use crate::{pool::Pool, stage::Stage};

const WORD: usize = u64::BITS as usize;

pub(crate) type Bullets = Pool<Bullet>;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// A bit for each slot that is free.
    free: Vec<u64>,
    /// Where the search for a free slot starts.
    cursor: usize,
    /// What the last bullet in each slot left in its count of frames off the field.
    leftovers: Vec<u16>,
    /// Every slot was in use when bullets last moved.
    pub(super) was_full: bool,
}

impl Bullets {
    pub fn new(stage: &Stage) -> Self {
        let cap = stage.bullet_cap;
        let mut free = vec![0; cap.div_ceil(WORD)];
        (0..cap).for_each(|slot| free[slot / WORD] |= 1 << (slot % WORD));
        Self::with_table(Table { free, cursor: 0, leftovers: vec![0; cap], was_full: false }, stage)
    }

    /// Where the slots are divided, the lowest of those that the shot may use.
    #[inline]
    pub(super) fn free_slot(&self, shot: &Shot, rules: &BulletRules) -> Option<usize> {
        match rules.offspring_slots {
            0 => self.free_from(self.table.cursor),
            first_other if shot.is_offspring => self.free_from(0).filter(|&slot| slot < first_other),
            first_other => self.free_from(first_other).filter(|&slot| slot >= first_other),
        }
    }

    /// The first from `start` on, going round.
    #[inline]
    fn free_from(&self, start: usize) -> Option<usize> {
        if self.is_full() {
            return None;
        }
        let mut word = start / WORD;
        let mut free = self.table.free[word] & u64::MAX << (start % WORD);
        while free == 0 {
            word = if word + 1 == self.table.free.len() { 0 } else { word + 1 };
            free = self.table.free[word];
        }
        Some(word * WORD + free.trailing_zeros() as usize)
    }

    /// The new bullet is awake.
    #[inline(always)]
    pub(super) fn add(&mut self, slot: usize, bullet: impl FnOnce() -> Bullet) -> &mut Bullet {
        self.table.free[slot / WORD] &= !(1 << (slot % WORD));
        let leftover = self.table.leftovers[slot];
        let bullet = self.occupy(slot, bullet);
        bullet.off_field = leftover;
        bullet
    }

    pub(super) fn move_cursor_past(&mut self, slot: usize) {
        self.table.cursor = if slot + 1 == self.cap { 0 } else { slot + 1 };
    }

    /// Unless the slot is `wiped`, its next bullet inherits this one's frames off the field.
    pub(in crate::register) fn remove(&mut self, slot: usize, wiped: bool) {
        self.table.leftovers[slot] = if wiped { 0 } else { self.wake(slot).off_field };
        self.table.free[slot / WORD] |= 1 << (slot % WORD);
        self.vacate(slot);
    }
}
