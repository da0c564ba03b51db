//! The stack games' bullets, which take any free slot and move newest first.

use std::ops::{Deref, DerefMut};

use eclplay_games::BulletType;
use glam::Vec2;

use super::{Bullet, Shot, State};
use crate::{lanes::Motion, pool::Pool, stack::transform::Cursor, stage::Stage, view};

#[derive(Clone, Debug, Default)]
pub(crate) struct Bullets {
    pool: Pool<Bullet>,
    free: Vec<usize>,
    /// Replaces each bullet's own bounce box, on the axes where it is positive.
    pub(super) bounce_box: Vec2,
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
    pub fn count(&self) -> usize {
        self.iter().filter(|bullet| bullet.state != State::Fading).count()
    }

    /// The new bullet is awake.
    pub(super) fn add(&mut self, shot: &Shot, bullet_type: &'static BulletType, motion: Motion, serial: u32) -> usize {
        let slot = self.free.pop().unwrap_or(self.pool.slot_count());
        self.pool.insert(slot, Bullet::new(shot, bullet_type, motion, serial, self.pool.passes() + 1));
        slot
    }

    pub(super) fn remove(&mut self, slot: usize) {
        self.pool.remove(slot);
        self.free.push(slot);
    }

    pub(super) fn coast(&mut self, slot: usize, stage: &Stage) {
        self.pool.coast(slot, |bullet, passes| bullet.coast(stage, self.bounce_box, passes));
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

    /// Runs the SIMD pass, and lists the bullets that need more, newest first as the game takes them.
    pub(super) fn advance(&mut self) {
        self.pool.advance();
        self.visits.sort_unstable_by_key(|visit| std::cmp::Reverse(visit.order));
    }

    pub fn views(&self, frame: u32) -> impl Iterator<Item = view::Bullet> {
        self.sightings().map(move |(bullet, motion, coasted)| bullet.view(motion, coasted, frame))
    }
}
