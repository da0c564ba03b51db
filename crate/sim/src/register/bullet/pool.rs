//! The games' table of bullet slots, whose order scripts can observe.

use std::ops::{Deref, DerefMut};

use eclplay_games::register::BulletRules;

use super::{Bullet, Shot};
use crate::{pool::Pool, view};

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Debug)]
pub(crate) struct Bullets {
    pool: Pool<Bullet>,
    cap: usize,
    /// A bit for each slot that is free.
    free: Vec<u64>,
    /// Where the search for a free slot starts.
    cursor: usize,
    /// What the last bullet in each slot left in its count of frames off the field.
    leftovers: Vec<u16>,
    /// Every slot was in use when bullets last moved.
    pub(super) was_full: bool,
}

impl Deref for Bullets {
    type Target = Pool<Bullet>;

    fn deref(&self) -> &Pool<Bullet> {
        &self.pool
    }
}

impl DerefMut for Bullets {
    fn deref_mut(&mut self) -> &mut Pool<Bullet> {
        &mut self.pool
    }
}

impl Bullets {
    pub fn new(cap: usize) -> Self {
        let mut free = vec![0; cap.div_ceil(WORD)];
        (0..cap).for_each(|slot| free[slot / WORD] |= 1 << (slot % WORD));
        Self { pool: Pool::default(), cap, free, cursor: 0, leftovers: vec![0; cap], was_full: false }
    }

    /// Without those that are fading.
    pub fn count(&self) -> usize {
        self.iter().filter(|bullet| !bullet.is_fading()).count()
    }

    pub fn views(&self, frame: u32) -> impl Iterator<Item = view::Bullet> {
        self.sightings().map(move |(bullet, motion, coasted)| bullet.view(motion, coasted, frame))
    }

    /// Where the slots are divided, the lowest of those that the shot may use.
    #[inline]
    pub(super) fn free_slot(&self, shot: &Shot, rules: &BulletRules) -> Option<usize> {
        match rules.offspring_slots {
            0 => self.free_from(self.cursor),
            first_other if shot.is_offspring => self.free_from(0).filter(|&slot| slot < first_other),
            first_other => self.free_from(first_other).filter(|&slot| slot >= first_other),
        }
    }

    /// The first from `start` on, going round.
    #[inline]
    fn free_from(&self, start: usize) -> Option<usize> {
        if self.len() == self.cap {
            return None;
        }
        let first_word = start / WORD;
        (0..=self.free.len()).find_map(|step| {
            let word = (first_word + step) % self.free.len();
            let free = self.free[word] & if step == 0 { u64::MAX << (start % WORD) } else { u64::MAX };
            (free != 0).then(|| word * WORD + free.trailing_zeros() as usize)
        })
    }

    /// The new bullet is awake.
    #[inline]
    pub(super) fn add(&mut self, slot: usize, bullet: Bullet) {
        self.free[slot / WORD] &= !(1 << (slot % WORD));
        self.pool.insert(slot, Bullet { off_field: self.leftovers[slot], ..bullet });
    }

    pub(super) fn move_cursor_past(&mut self, slot: usize) {
        self.cursor = if slot + 1 == self.cap { 0 } else { slot + 1 };
    }

    /// Unless the slot is `wiped`, its next bullet inherits this one's frames off the field.
    pub(in crate::register) fn remove(&mut self, slot: usize, wiped: bool) {
        self.leftovers[slot] = if wiped { 0 } else { self.wake(slot).off_field };
        self.free[slot / WORD] |= 1 << (slot % WORD);
        self.pool.remove(slot);
    }
}
