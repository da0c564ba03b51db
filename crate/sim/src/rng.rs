use std::f32::consts::PI;

use eclplay_games::stack::Generator;

const LEHMER_MODULUS: u64 = 0x7fff_ffff;

/// The games' generators.
#[derive(Clone, Debug)]
pub(crate) struct Rng {
    generator: Generator,
    state: u32,
}

impl Rng {
    pub fn new(generator: Generator, seed: u16) -> Self {
        let least = matches!(generator, Generator::Lehmer { .. }).into();
        Self { generator, state: seed.max(least).into() }
    }

    /// Advances, and gives the new state or its lower half.
    pub fn next_u16(&mut self) -> u16 {
        self.state = match self.generator {
            Generator::Lehmer { .. } => (u64::from(self.state) * 48271 % LEHMER_MODULUS) as u32,
            _ => (self.state as u16 ^ 0x9630).wrapping_sub(0x6553).rotate_left(2).into(),
        };
        self.state as u16
    }

    pub fn next_u32(&mut self) -> u32 {
        let first = self.next_u16();
        let [high, low] = match self.generator {
            Generator::Lehmer { range } => return self.state % range,
            Generator::Rotated => [first, self.next_u16()],
            Generator::Unrotated => [first, self.next_u16()].map(|state| state.rotate_right(2)),
        };
        u32::from(high) << 16 | u32::from(low)
    }

    /// A long draw over that share of its range.
    fn fraction(&mut self, share: f32) -> f32 {
        let range = if let Generator::Lehmer { range } = self.generator { range as f32 } else { 4_294_967_296.0 };
        self.next_u32() as f32 / (range * share - 1.0)
    }

    /// From 0 to 1.
    pub fn unit(&mut self) -> f32 {
        self.fraction(1.0)
    }

    /// From -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.fraction(0.5) - 1.0
    }

    pub fn angle(&mut self) -> f32 {
        self.signed() * PI
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_games_sequence() {
        let mut rng = Rng::new(Generator::Rotated, 1234);
        assert_eq!([(); 4].map(|()| rng.next_u16()), [46652, 60134, 24076, 35749]);
    }

    /// The value by which the C++ standard defines `minstd_rand`.
    #[test]
    fn the_later_generator_is_the_minimal_standard() {
        let mut rng = Rng::new(Generator::Lehmer { range: 0x7fff_ffff }, 0);
        assert_eq!((0..10_000).map(|_| rng.next_u32()).last(), Some(399_268_537));
    }
}
