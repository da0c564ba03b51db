//! Where bullets are kept, and their passage into and out of the SIMD lanes.

use eclplay_games::{BulletType, Player};
use glam::Vec2;

use super::{Bullet, Shot, State};
use crate::{
    lanes::{Event, Lanes, Motion},
    stack::transform::Cursor,
    stage::Stage,
    view,
};

/// A bullet that needs its own logic this frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub serial: u32,
    pub slot: usize,
    /// It has yet to move. Otherwise it has moved and strayed.
    pub due: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Bullets {
    slots: Vec<Option<Bullet>>,
    free: Vec<usize>,
    lanes: Lanes,
    /// Replaces each bullet's own bounce box, on the axes where it is positive.
    pub(super) bounce_box: Vec2,
    /// Kept between frames for its capacity.
    pub(super) visits: Vec<Visit>,
}

impl Bullets {
    /// With those that are fading, as the game's cap counts.
    pub(super) fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn count(&self) -> usize {
        self.slots.iter().flatten().filter(|bullet| bullet.state != State::Fading).count()
    }

    pub(super) fn passes(&self) -> u32 {
        self.lanes.passes()
    }

    pub(super) fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// The new bullet is awake.
    pub(super) fn add(&mut self, shot: &Shot, bullet_type: &'static BulletType, motion: Motion, serial: u32) -> usize {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(Bullet::new(shot, bullet_type, motion, serial, self.passes() + 1));
        slot
    }

    pub(super) fn remove(&mut self, slot: usize) {
        self.slots[slot] = None;
        self.lanes.clear(slot);
        self.free.push(slot);
    }

    /// Its fields that do not change while it coasts, and its position.
    pub(super) fn peek(&self, slot: usize) -> Option<(&Bullet, Vec2)> {
        let bullet = self.slots[slot].as_ref()?;
        Some((bullet, if bullet.coasting.is_some() { self.lanes.motion(slot) } else { bullet.motion }.position))
    }

    /// Brings a bullet up to date. It does not move again until it is sent to [`coast`](Self::coast).
    pub(super) fn wake(&mut self, slot: usize) -> &mut Bullet {
        let bullet = self.slots[slot].as_mut().expect("only live slots are woken");
        if bullet.coasting.is_some() {
            bullet.wake(self.lanes.motion(slot), self.lanes.passes());
        }
        bullet
    }

    pub(super) fn coast(&mut self, slot: usize, stage: &Stage) {
        let (passes, bounce_box) = (self.lanes.passes(), self.bounce_box);
        let bullet = self.wake(slot);
        let course = bullet.coast(stage, bounce_box, passes);
        let (motion, hit_radius, harmful_from) = (bullet.motion, bullet.hit_size * bullet.scale, bullet.harmful_from());
        self.lanes.set(slot, &motion, &course);
        self.lanes.arm(slot, hit_radius, harmful_from);
    }

    pub fn touch(&mut self, player: &Player, at: Vec2) -> (bool, u32) {
        self.lanes.touch(player, at)
    }

    pub(in crate::stack) fn transforms_of(&self, serial: u32) -> Option<&Cursor> {
        self.slots.iter().flatten().find(|bullet| bullet.serial == serial).map(|bullet| &bullet.transforms)
    }

    /// Changes a bullet from outside its own turn.
    pub(super) fn edit(&mut self, slot: usize, stage: &Stage, change: impl FnOnce(&mut Bullet)) {
        // One that is awake is in its turn or waiting for it, and goes back to coasting when that ends.
        let was_coasting = self.slots[slot].as_ref().is_some_and(|bullet| bullet.coasting.is_some());
        change(self.wake(slot));
        if was_coasting {
            self.coast(slot, stage);
        }
    }

    /// Runs the SIMD pass, and lists the bullets that need more, newest first as the game takes them.
    pub(super) fn advance(&mut self) {
        let Self { slots, lanes, visits, .. } = self;
        let passes = lanes.passes();
        visits.clear();
        lanes.advance(|slot, event| {
            let Some(bullet) = &mut slots[slot] else { return };
            if let Event::Due(motion) = event {
                bullet.wake(motion, passes);
            }
            visits.push(Visit { serial: bullet.serial, slot, due: event != Event::Strayed });
        });
        visits.sort_unstable_by_key(|visit| std::cmp::Reverse(visit.serial));
    }

    pub fn views(&self, frame: u32) -> impl Iterator<Item = view::Bullet> {
        self.slots.iter().enumerate().filter_map(move |(slot, bullet)| {
            let bullet = bullet.as_ref()?;
            let (motion, coasted): (Motion, u32) = match bullet.coasting {
                Some(coasting) => bullet.after_coasting(coasting, self.lanes.motion(slot), self.lanes.passes()),
                None => (bullet.motion, 0),
            };
            Some(bullet.view(motion, coasted, frame))
        })
    }
}
