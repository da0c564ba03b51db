//! The stack games' bullets: which slot each takes, and the order in which they move.

use eclplay_games::{BulletType, stack::BulletRules};
use glam::Vec2;

use super::{Bullet, Shot};
use crate::{flight::Motion, pool::Pool, stack::transform::Cursor, stage::Stage};

pub(crate) type Bullets = Pool<Bullet>;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    rules: &'static BulletRules,
    /// A pool that is no ring reuses these first.
    free: Vec<usize>,
    /// Where a ring's search for a free slot begins.
    next_slot: usize,
    /// The slot of the bullet whose turn it is.
    pub(super) in_turn: Option<usize>,
    /// Replaces each bullet's own bounce box, on the axes where it is positive.
    pub(super) bounce_box: Vec2,
}

impl Bullets {
    pub fn new(rules: &'static BulletRules, stage: &Stage) -> Self {
        let table = Table { rules, free: Vec::new(), next_slot: 0, in_turn: None, bounce_box: Vec2::ZERO };
        Self::with_table(table, stage)
    }

    /// The new bullet is awake.
    #[inline(always)]
    pub(super) fn add(&mut self, shot: &Shot, bullet_type: &'static BulletType, motion: Motion, serial: u32) -> usize {
        let (slot, rules) = (self.free_slot(), self.table.rules);
        // In a ring, one that a bullet fires into a later slot still has its turn in this frame.
        let is_ahead = rules.ring_pool && self.table.in_turn.is_some_and(|parent| slot > parent);
        if is_ahead {
            self.add_visit(slot, slot as u32);
        }
        let first_pass = self.passes() + u32::from(!is_ahead);
        self.occupy(slot, || Bullet::new(shot, bullet_type, motion, serial, first_pass, rules));
        slot
    }

    fn free_slot(&mut self) -> usize {
        if !self.table.rules.ring_pool {
            return self.table.free.pop().unwrap_or(self.slot_count());
        }
        let is_free = |&slot: &usize| slot >= self.slot_count() || self.get(slot).is_none();
        let slot = (self.table.next_slot..self.cap)
            .chain(0..self.table.next_slot)
            .find(is_free)
            .expect("the pool is not full");
        self.table.next_slot = slot + 1;
        slot
    }

    pub(super) fn remove(&mut self, slot: usize) {
        self.vacate(slot);
        if !self.table.rules.ring_pool {
            self.table.free.push(slot);
        }
    }

    pub(super) fn coast(&mut self, slot: usize, stage: &Stage) {
        let bounce_box = self.table.bounce_box;
        self.depart(slot, |bullet, passes| bullet.coast(stage, bounce_box, passes));
    }

    pub(in crate::stack) fn transforms_of(&self, serial: u32) -> Option<&Cursor> {
        self.iter().find(|bullet| bullet.serial == serial).map(|bullet| &bullet.transforms)
    }

    /// Changes a bullet from outside its own turn.
    pub(super) fn edit(&mut self, slot: usize, stage: &Stage, change: impl FnOnce(&mut Bullet)) {
        // One that is awake is in its turn or waiting for it, and goes back to coasting when that ends.
        let was_coasting = self.get(slot).is_some_and(|bullet| bullet.coasting.is_some());
        change(self.wake(slot));
        if was_coasting {
            self.coast(slot, stage);
        }
    }
}
