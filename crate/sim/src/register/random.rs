//! The register games' draws. Their generator is the later games', but they make 32 bits of it differently.

use std::f32::consts::{PI, TAU};

use crate::rng::Rng;

impl Rng {
    pub(super) fn word(&mut self) -> u32 {
        u32::from(self.next_u16()) << 16 | u32::from(self.next_u16())
    }

    pub(super) fn skip(&mut self, steps: u8) {
        (0..steps).for_each(|_| _ = self.next_u16());
    }

    /// The range is taken as unsigned, and one of 0 draws nothing.
    pub(super) fn below(&mut self, range: i32) -> i32 {
        if range == 0 { 0 } else { (self.word() % range.cast_unsigned()).cast_signed() }
    }

    pub(super) fn up_to(&mut self, range: f32) -> f32 {
        self.word() as f32 / 4_294_967_296.0 * range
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
