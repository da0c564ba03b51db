//! Where bullets are kept, and their passage into and out of the SIMD lanes. Each machine hands out the slots.

use glam::Vec2;

use crate::{
    flight::Motion,
    lanes::{Course, Departure, Lanes, Steering},
    stage::Stage,
};

/// A machine's bullet, which is either awake or coasting. While it coasts, its motion is in the lanes.
pub(crate) trait Rider {
    /// What its machine keeps to hand out slots.
    type Table;

    /// What to sort its visits by.
    fn order(&self, slot: usize) -> u32;
    fn coasting(&self) -> Option<Coasting>;
    /// While it is coasting, this is how it set out.
    fn own_motion(&self) -> Motion;
    /// Works out the angle, which the lanes leave as it was while they push a bullet.
    fn face_after_push(&self, motion: &mut Motion);
    /// It is given its true motion, and the frames that it has coasted.
    fn wake(&mut self, motion: Motion, coasted: u32);
}

/// What a bullet notes of its course, to catch up with afterwards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coasting {
    /// The SIMD passes that had been made when it began.
    since: u32,
    pushed: bool,
}

impl Coasting {
    pub fn new(course: &Course, passes: u32) -> Self {
        Self { since: passes, pushed: matches!(course.steering, Steering::Push { .. }) }
    }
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
pub(crate) struct Pool<B: Rider> {
    slots: Vec<Option<B>>,
    len: usize,
    lanes: Lanes,
    pub cap: usize,
    pub table: B::Table,
    /// Kept between frames for its capacity.
    pub visits: Vec<Visit>,
}

impl<B: Rider> Pool<B> {
    pub fn with_table(table: B::Table, stage: &Stage) -> Self {
        let lanes = Lanes::new(&stage.game.rules.player);
        Self { slots: Vec::new(), len: 0, lanes, cap: stage.bullet_cap, table, visits: Vec::new() }
    }

    /// Without those that are fading.
    pub fn count(&self) -> usize {
        self.len - self.lanes.fading()
    }

    /// With those that are fading, as the games' caps count.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_full(&self) -> bool {
        self.len >= self.cap
    }

    pub fn passes(&self) -> u32 {
        self.lanes.passes()
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// The slot must be free, and the new bullet awake. Bullets are large, so it is made in place.
    #[inline(always)]
    pub fn occupy(&mut self, slot: usize, bullet: impl FnOnce() -> B) -> &mut B {
        if slot >= self.slots.len() {
            self.slots.resize_with(slot + 1, || None);
        }
        self.len += 1;
        self.slots[slot].get_or_insert_with(bullet)
    }

    pub fn vacate(&mut self, slot: usize) {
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
        let bullet = self.get(slot)?;
        let own = bullet.own_motion();
        Some((bullet, if bullet.coasting().is_some() { self.lanes.motion(slot, own) } else { own }.position))
    }

    /// With its true motion, and the number of frames that it has coasted.
    #[inline]
    pub fn sight(&self, slot: usize) -> Option<(&B, Motion, u32)> {
        let bullet = self.get(slot)?;
        let (motion, coasted) = Self::progress(bullet, &self.lanes, slot);
        Some((bullet, motion, coasted))
    }

    #[inline(always)]
    fn progress(bullet: &B, lanes: &Lanes, slot: usize) -> (Motion, u32) {
        let Some(Coasting { since, pushed }) = bullet.coasting() else { return (bullet.own_motion(), 0) };
        let (mut motion, coasted) = (lanes.motion(slot, bullet.own_motion()), lanes.passes() - since);
        if pushed && coasted > 0 {
            bullet.face_after_push(&mut motion);
        }
        (motion, coasted)
    }

    /// With their slots.
    pub fn sightings(&self) -> impl Iterator<Item = (usize, (&B, Motion, u32))> {
        (0..self.slots.len()).filter_map(|slot| Some((slot, self.sight(slot)?)))
    }

    /// Brings a bullet up to date. It does not move again until it is sent to [`depart`](Self::depart).
    #[inline(always)]
    pub fn wake(&mut self, slot: usize) -> &mut B {
        let bullet = self.slots[slot].as_mut().expect("only live slots are woken");
        if bullet.coasting().is_some() {
            Self::catch_up(bullet, &self.lanes, slot);
        }
        bullet
    }

    #[inline(never)]
    fn catch_up(bullet: &mut B, lanes: &Lanes, slot: usize) {
        let (motion, coasted) = Self::progress(bullet, lanes, slot);
        bullet.wake(motion, coasted);
    }

    /// Sends a bullet coasting. `plan` is given it and the number of passes so far.
    #[inline]
    pub fn depart(&mut self, slot: usize, plan: impl FnOnce(&mut B, u32) -> Departure) {
        let passes = self.passes();
        let departure = plan(self.wake(slot), passes);
        self.lanes.set(slot, &departure);
    }

    /// Runs the SIMD pass, and lists the bullets that need more.
    pub fn advance(&mut self, player: Vec2) {
        self.visits.clear();
        while let Some(slot) = self.lanes.take_due() {
            if self.get(slot).and_then(B::coasting).is_some() {
                let order = self.wake(slot).order(slot);
                self.visits.push(Visit { order, slot, due: true });
            }
        }
        self.visits.extend(self.lanes.advance(player).iter().filter_map(|&slot| {
            let slot = slot as usize;
            Some(Visit { order: self.slots[slot].as_ref()?.order(slot), slot, due: false })
        }));
    }

    /// Gives a bullet that is fired during the visits a turn among them. They must be sorted.
    pub fn add_visit(&mut self, slot: usize, order: u32) {
        let place = self.visits.partition_point(|visit| visit.order < order);
        self.visits.insert(place, Visit { order, slot, due: true });
    }

    pub fn sort_visits(&mut self) {
        self.visits.sort_unstable_by_key(|visit| visit.order);
    }

    /// Whether any bullet hits the player, and how many graze for the first time.
    pub fn touch(&mut self, player: Vec2) -> (bool, u32) {
        self.lanes.touch(player)
    }
}
