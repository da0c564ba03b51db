//! The register games' draws. Their generator is th10's.

use std::f32::consts::{PI, TAU};

use crate::rng::Rng;

impl Rng {
    pub(super) fn skip(&mut self, steps: u8) {
        (0..steps).for_each(|_| _ = self.next_u16());
    }

    /// The range is taken as unsigned, and one of 0 draws nothing.
    pub(super) fn below(&mut self, range: i32) -> i32 {
        if range == 0 { 0 } else { (self.next_u32() % range.cast_unsigned()).cast_signed() }
    }

    pub(super) fn up_to(&mut self, range: f32) -> f32 {
        self.unit() * range
    }

    pub(crate) fn between(&mut self, from: f32, to: f32) -> f32 {
        self.up_to(to - from) + from
    }

    pub(super) fn either_way(&mut self, range: f32) -> f32 {
        (self.up_to(2.0) - 1.0) * range
    }

    pub(super) fn any_angle(&mut self) -> f32 {
        self.up_to(TAU) - PI
    }
}
