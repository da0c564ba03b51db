//! How one shot spreads into bullets.

use std::f32::consts::{PI, TAU};

use crate::{inspect::Field, rng::Rng};

/// The shape of a shot: `count` bullets in each of `layers` layers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pattern {
    pub mode: u16,
    pub count: i16,
    pub layers: i16,
    pub angles: [f32; 2],
    pub speeds: [f32; 2],
}

impl Pattern {
    /// Each bullet's (layer, index), in the order in which they are fired.
    pub fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let count = i32::from(self.count);
        let layers = if count > 0 { i32::from(self.layers) } else { 0 };
        (0..layers).flat_map(move |layer| (0..count).map(move |index| (layer, index)))
    }

    pub fn fields(&self) -> [Field; 7] {
        [
            ("aim mode", i32::from(self.mode).into()),
            ("count", i32::from(self.count).into()),
            ("layers", i32::from(self.layers).into()),
            ("angle 1", self.angles[0].into()),
            ("angle 2", self.angles[1].into()),
            ("speed 1", self.speeds[0].into()),
            ("speed 2", self.speeds[1].into()),
        ]
    }

    /// One bullet's (angle, speed).
    #[inline]
    pub fn launch(&self, (layer, index): (i32, i32), to_player: f32, rng: &mut Rng) -> (f32, f32) {
        let [base, spread] = self.angles;
        let [first_speed, second_speed] = self.speeds;
        let aim = if self.is_aimed() { to_player } else { 0.0 };
        let around = index as f32 * TAU / f32::from(self.count);
        let half_step = PI / f32::from(self.count);
        let twist = layer as f32 * spread + base;
        let speed = self.layer_speed(layer, self.layers.wrapping_sub(1));
        let random_speed = |rng: &mut Rng| rng.unit() * second_speed + first_speed;
        let pinched = |place: f32| (base + place, speed * (1.0 - libm::sinf(place).abs() * second_speed));
        match self.mode {
            0 | 1 => (side(index) * fan_offset(index, self.count, spread) + aim + base, speed),
            2 | 3 => (aim + around + twist, speed),
            4 | 5 => (aim + half_step + around + twist, speed),
            6 => (base + rng.signed() * spread, speed),
            7 => (around + twist, random_speed(rng)),
            8 => (base + rng.signed() * spread, random_speed(rng)),
            9 | 10 => {
                let angle = side(layer) * (fan_offset(layer, self.layers, spread) + around);
                // The two flanks of an arrowhead share their speeds.
                let pair = (layer + i32::from(self.layers & 1)) & !1;
                (angle + aim + base, self.layer_speed(pair, self.layers.wrapping_sub(1)))
            }
            11 => pinched(around),
            12 => pinched(around + half_step),
            _ => (0.0, speed),
        }
    }

    /// As the register games have it. They lack the modes from 9, an offset ring does not twist, random values lie
    /// between the two that are given, and the last layer stops a step short of the second speed.
    pub fn launch_early(&self, (layer, index): (i32, i32), to_player: f32, rng: &mut Rng) -> (f32, f32) {
        let ([base, spread], [first_speed, second_speed]) = (self.angles, self.speeds);
        let speed = self.layer_speed(layer, self.layers);
        let mut like = |mode, layer| Self { mode, ..*self }.launch((layer, index), to_player, rng).0;
        match self.mode {
            0..=3 => (like(self.mode, layer), speed),
            4 | 5 => (like(self.mode, 0), speed),
            6 => (rng.between(spread, base), speed),
            7 => (like(3, layer), rng.between(second_speed, first_speed)),
            8 => (rng.between(spread, base), rng.between(second_speed, first_speed)),
            _ => (0.0, speed),
        }
    }

    pub fn is_aimed(&self) -> bool {
        matches!(self.mode, 0 | 2 | 4 | 9)
    }

    /// The second speed is reached after `steps` layers.
    fn layer_speed(&self, layer: i32, steps: i16) -> f32 {
        let [first, last] = self.speeds;
        if self.layers > 1 { first - (first - last) * layer as f32 / f32::from(steps) } else { first }
    }
}

/// How far from the middle of a fan its nth member lies. Members alternate sides, working outward.
fn fan_offset(nth: i32, of: i16, spread: f32) -> f32 {
    if of & 1 == 1 { ((nth + 1) / 2) as f32 * spread } else { (nth / 2) as f32 * spread + spread * 0.5 }
}

fn side(nth: i32) -> f32 {
    if nth & 1 == 1 { -1.0 } else { 1.0 }
}
