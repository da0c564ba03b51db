//! The SIMD pass over all bullets.
//!
//! On most frames a bullet only coasts: it flies straight, or under a steady push, or along a steady curve. Each one
//! hands in a [`Course`] that says how it coasts, for how long, and within which bounds. The pass moves four at a
//! time, and reports those whose time is up or that have strayed. Only these run their own logic.

mod course;
mod group;
mod kinds;

use eclplay_games::Player;
use glam::Vec2;

pub(crate) use self::course::{Course, Departure, Steering};
use self::{
    group::{Findings, Group, Lane},
    kinds::{DUE, Kind, STEERED, STRAIGHT},
};
use crate::{contact::Touch, flight::Motion, math::Trigonometry};

/// Where a slot's bullet is, and what the pass does not need to know of it.
#[derive(Clone, Copy, Debug, Default)]
struct Seat {
    kind: Option<Kind>,
    is_fading: bool,
    has_grazed: bool,
    place: u32,
    hit_radius: f32,
    /// The first pass after which it can touch the player.
    harmful_from: u32,
}

/// Bullets that coast alike are packed together, so that none pays for another's trigonometry.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    player: &'static Player,
    straight: Group<STRAIGHT>,
    /// By kind.
    steered: [Group<STEERED>; 3],
    seats: Vec<Seat>,
    fading: usize,
    passes: u32,
    found: Findings,
    /// Where the player was when the near slots were found.
    watched: Option<Vec2>,
}

macro_rules! in_group {
    ($lanes:ident, $kind:expr, $($action:tt)+) => {
        match $kind {
            Kind::Straight => $lanes.straight.$($action)+,
            kind => $lanes.steered[kind as usize].$($action)+,
        }
    };
}

impl Lanes {
    pub fn new(player: &'static Player) -> Self {
        Self {
            player,
            straight: Group::default(),
            steered: Default::default(),
            seats: Vec::new(),
            fading: 0,
            passes: 0,
            found: Findings::default(),
            watched: None,
        }
    }

    pub fn passes(&self) -> u32 {
        self.passes
    }

    pub fn fading(&self) -> usize {
        self.fading
    }

    /// Starts a slot on a course from the next pass.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, departure: &Departure) {
        if slot >= self.seats.len() {
            self.seats.resize(slot + 1, Seat::default());
        }
        let kind = Kind::of(&departure.course.steering);
        let before = self.seats[slot];
        let place = if before.kind == Some(kind) {
            before.place
        } else {
            self.unseat(before);
            in_group!(self, kind, add(slot as u32))
        };
        let &Departure { hit_radius, is_fading, .. } = departure;
        let harmful_from = departure.harmful_from.unwrap_or(u32::MAX);
        let seat = Seat { kind: Some(kind), is_fading, place, hit_radius, harmful_from, ..before };
        self.seats[slot] = seat;
        self.fading = self.fading + usize::from(is_fading) - usize::from(before.is_fading);

        let (horizon, passes) = (seat.horizon(self.player), self.passes);
        let due = if kind == Kind::Straight {
            let columns = kinds::straight(departure, horizon, passes);
            self.straight.write(place, columns);
            columns[DUE]
        } else {
            let columns = kinds::steered(departure, horizon, passes);
            self.steered[kind as usize].write(place, columns);
            columns[DUE]
        };
        if due.to_bits() == passes.wrapping_add(1) {
            self.found.expiring.push(slot as u32);
        }
        if self.watched.is_some_and(|player| departure.motion.position.distance_squared(player) < horizon) {
            self.found.near.push(slot as u32);
        }
    }

    pub fn clear(&mut self, slot: usize) {
        let Some(seat) = self.seats.get_mut(slot).map(std::mem::take) else { return };
        self.fading -= usize::from(seat.is_fading);
        self.unseat(seat);
    }

    #[inline]
    fn unseat(&mut self, seat: Seat) {
        let Some(kind) = seat.kind else { return };
        if let Some(moved) = in_group!(self, kind, swap_remove(seat.place)) {
            self.seats[moved as usize].place = seat.place;
        }
    }

    #[inline]
    fn lane(&self, seat: Seat) -> Option<Lane<'_>> {
        let kind = seat.kind?;
        Some(in_group!(self, kind, lane(kind, seat.place)))
    }

    /// What has become of the motion with which the slot set out.
    #[inline(always)]
    pub fn motion(&self, slot: usize, first: Motion) -> Motion {
        self.lane(self.seats[slot]).map_or(first, |lane| lane.motion(first))
    }

    /// Gives a slot whose course ends before the next pass, perhaps more than once. After that pass it must be given
    /// a new course or cleared.
    #[inline]
    pub fn take_due(&mut self) -> Option<usize> {
        loop {
            let slot = self.found.expiring.pop()? as usize;
            if self.lane(self.seats[slot]).is_some_and(|lane| lane.is_due(self.passes.wrapping_add(1))) {
                return Some(slot);
            }
        }
    }

    /// Moves every bullet by one frame, and gives the slots that were not due but may have left their bounds.
    pub fn advance(&mut self, player: Vec2) -> &[u32] {
        self.passes += 1;
        self.watched = Some(player);
        let (pass, found, [pushed, curving, ramping]) = (self.passes, &mut self.found, &mut self.steered);
        found.near.clear();
        found.strays.clear();
        let trigonometry = Trigonometry::get();
        self.straight.advance(pass, player, found, kinds::fly_straight);
        pushed.advance(pass, player, found, kinds::push);
        curving.advance(pass, player, found, |block| kinds::curve(block, trigonometry));
        ramping.advance(pass, player, found, kinds::ramp);
        &found.strays
    }

    /// Whether any bullet hits the player, and how many graze for the first time.
    pub fn touch(&mut self, player: Vec2) -> (bool, u32) {
        if self.watched.take() != Some(player) {
            self.found.near.clear();
            self.found.near.extend(0..self.seats.len() as u32);
        }
        let (mut hit, mut grazes) = (false, 0);
        while let Some(slot) = self.found.near.pop() {
            let seat = self.seats[slot as usize];
            let Some(lane) = self.lane(seat).filter(|_| seat.harmful_from <= self.passes) else { continue };
            let (kind, offset) = (lane.kind, lane.position() - player);
            if Touch::Hit.happens(self.player, offset, seat.hit_radius) {
                hit = true;
            } else if !seat.has_grazed && Touch::Graze.happens(self.player, offset, seat.hit_radius) {
                grazes += 1;
                let seat = Seat { has_grazed: true, ..seat };
                self.seats[slot as usize] = seat;
                in_group!(self, kind, set_horizon(seat.place, seat.horizon(self.player)));
            }
        }
        (hit, grazes)
    }
}

impl Seat {
    /// The squared distance from the player within which something new can come of it.
    #[inline]
    fn horizon(&self, player: &Player) -> f32 {
        let next = if self.has_grazed { Touch::Hit } else { Touch::Graze };
        if self.harmful_from == u32::MAX { 0.0 } else { next.horizon(player, self.hit_radius) }
    }
}
