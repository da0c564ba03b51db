//! Where bullets are kept, and their passage into and out of the SIMD lanes. Each machine hands out the slots.

use eclplay_games::Player;
use glam::Vec2;

use crate::lanes::{Course, Event, Lanes, Motion};

/// A bullet, which is either awake or coasting. While it coasts, its motion is in the lanes.
pub(crate) trait Rider {
    /// `None` while it is coasting.
    fn own_motion(&self) -> Option<Motion>;
    /// From the lanes' motion after so many passes: its true motion, and the number of frames that it has coasted.
    fn after_coasting(&self, motion: Motion, passes: u32) -> (Motion, u32);
    fn wake(&mut self, motion: Motion, passes: u32);
    /// What to sort its visits by.
    fn order(&self, slot: usize) -> u32;
}

/// What a bullet hands in when it starts to coast.
pub(crate) struct Departure {
    pub motion: Motion,
    pub course: Course,
    pub hit_radius: f32,
    /// The first pass after which it can touch the player, if any.
    pub harmful_from: Option<u32>,
}

/// A bullet that needs its own logic this frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub order: u32,
    pub slot: usize,
    /// It has yet to move. Otherwise it has moved and strayed.
    pub due: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Pool<B> {
    slots: Vec<Option<B>>,
    len: usize,
    lanes: Lanes,
    /// Kept between frames for its capacity.
    pub visits: Vec<Visit>,
}

impl<B> Default for Pool<B> {
    fn default() -> Self {
        Self { slots: Vec::new(), len: 0, lanes: Lanes::default(), visits: Vec::new() }
    }
}

impl<B: Rider> Pool<B> {
    /// With those that are fading, as the games' caps count.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn passes(&self) -> u32 {
        self.lanes.passes()
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// The slot must be free, and the new bullet awake.
    #[inline]
    pub fn insert(&mut self, slot: usize, bullet: B) {
        if slot >= self.slots.len() {
            self.slots.resize_with(slot + 1, || None);
        }
        self.slots[slot] = Some(bullet);
        self.len += 1;
    }

    pub fn remove(&mut self, slot: usize) {
        self.slots[slot] = None;
        self.lanes.clear(slot);
        self.len -= 1;
    }

    /// Here and in [`iter`](Self::iter), only the fields that do not change while it coasts are up to date.
    pub fn get(&self, slot: usize) -> Option<&B> {
        self.slots[slot].as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &B> {
        self.slots.iter().flatten()
    }

    /// With its position.
    pub fn peek(&self, slot: usize) -> Option<(&B, Vec2)> {
        self.get(slot).map(|bullet| (bullet, bullet.own_motion().unwrap_or_else(|| self.lanes.motion(slot)).position))
    }

    /// With its true motion, and the number of frames that it has coasted.
    #[inline]
    pub fn sight(&self, slot: usize) -> Option<(&B, Motion, u32)> {
        let bullet = self.get(slot)?;
        let (motion, coasted) = match bullet.own_motion() {
            Some(motion) => (motion, 0),
            None => bullet.after_coasting(self.lanes.motion(slot), self.passes()),
        };
        Some((bullet, motion, coasted))
    }

    pub fn sightings(&self) -> impl Iterator<Item = (&B, Motion, u32)> {
        (0..self.slots.len()).filter_map(|slot| self.sight(slot))
    }

    /// Brings a bullet up to date. It does not move again until it is sent to [`coast`](Self::coast).
    #[inline]
    pub fn wake(&mut self, slot: usize) -> &mut B {
        let bullet = self.slots[slot].as_mut().expect("only live slots are woken");
        if bullet.own_motion().is_none() {
            bullet.wake(self.lanes.motion(slot), self.lanes.passes());
        }
        bullet
    }

    /// `depart` is given the bullet and the number of passes so far.
    #[inline]
    pub fn coast(&mut self, slot: usize, depart: impl FnOnce(&mut B, u32) -> Departure) {
        let passes = self.passes();
        let Departure { motion, course, hit_radius, harmful_from } = depart(self.wake(slot), passes);
        self.lanes.set(slot, &motion, &course);
        self.lanes.arm(slot, hit_radius, harmful_from);
    }

    /// Runs the SIMD pass, and lists the bullets that need more.
    pub fn advance(&mut self) {
        let Self { slots, lanes, visits, .. } = self;
        let passes = lanes.passes();
        visits.clear();
        lanes.advance(|slot, event| {
            let Some(bullet) = &mut slots[slot] else { return };
            if let Event::Due(motion) = event {
                bullet.wake(motion, passes);
            }
            visits.push(Visit { order: bullet.order(slot), slot, due: event != Event::Strayed });
        });
    }

    pub fn touch(&mut self, player: &Player, at: Vec2) -> (bool, u32) {
        self.lanes.touch(player, at)
    }
}
