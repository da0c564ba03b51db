use std::f32::consts::PI;

/// The games' 16-bit generator.
#[derive(Clone, Debug)]
pub(crate) struct Rng {
    state: u16,
}

impl Rng {
    pub fn new(seed: u16) -> Self {
        Self { state: seed }
    }

    /// Advances, and gives the value from before the final rotation.
    fn mix(&mut self) -> u16 {
        let mixed = (self.state ^ 0x9630).wrapping_sub(0x6553);
        self.state = mixed.rotate_left(2);
        mixed
    }

    pub fn next_u16(&mut self) -> u16 {
        self.mix();
        self.state
    }

    pub fn next_u32(&mut self) -> u32 {
        u32::from(self.mix()) << 16 | u32::from(self.mix())
    }

    /// From 0 to 1.
    pub fn unit(&mut self) -> f32 {
        self.next_u32() as f32 / 4_294_967_296.0
    }

    /// From -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.next_u32() as f32 / 2_147_483_648.0 - 1.0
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
        let mut rng = Rng::new(1234);
        assert_eq!([(); 4].map(|()| rng.next_u16()), [46652, 60134, 24076, 35749]);
    }
}
