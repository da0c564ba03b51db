/// How fast the game runs: 1 unless a script has changed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tempo(pub f32);

impl Tempo {
    pub const NORMAL: Self = Self(1.0);

    /// Timers treat a speed within a hundredth of normal as normal; motion does not.
    fn timer_step(self) -> f32 {
        if self.0 > 0.99 && self.0 < 1.01 { 1.0 } else { self.0 }
    }
}

/// Counts frames at the game's speed, so it can hold a fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Timer(pub f32);

impl Timer {
    pub fn at(frames: i32) -> Self {
        Self(frames as f32)
    }

    pub fn whole(self) -> i32 {
        self.0 as i32
    }

    pub fn tick(&mut self, tempo: Tempo) {
        self.0 += tempo.timer_step();
    }

    pub fn tick_down(&mut self, tempo: Tempo) {
        self.0 -= tempo.timer_step();
    }

    /// Ticks down unless it has run out, and says whether it did tick.
    pub fn count_down(&mut self, tempo: Tempo) -> bool {
        let running = self.whole() > 0;
        if running {
            self.tick_down(tempo);
        }
        running
    }
}
