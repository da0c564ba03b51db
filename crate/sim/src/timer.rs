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

/// The register games' timer, which keeps its whole frames and its fraction apart and so rounds differently.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    pub whole: i32,
    fraction: f32,
}

impl Clock {
    pub fn at(whole: i32) -> Self {
        Self { whole, fraction: 0.0 }
    }

    pub fn exact(self) -> f32 {
        self.whole as f32 + self.fraction
    }

    pub fn is_whole(self) -> bool {
        self.fraction == 0.0
    }

    #[inline]
    pub fn add(&mut self, frames: i32, tempo: Tempo) {
        if tempo.0 > 0.99 {
            self.whole = self.whole.wrapping_add(frames);
        } else {
            self.add_slowly(frames as f32 * tempo.0);
        }
    }

    #[cold]
    fn add_slowly(&mut self, frames: f32) {
        let sum = self.fraction + frames;
        let carry = libm::floorf(sum);
        (self.whole, self.fraction) = (self.whole.wrapping_add(carry as i32), sum - carry);
    }

    #[inline]
    pub fn tick(&mut self, tempo: Tempo) {
        self.add(1, tempo);
    }

    #[inline]
    pub fn tick_down(&mut self, tempo: Tempo) {
        self.add(-1, tempo);
    }

    /// Ticks down unless it has run out, and says whether it did tick.
    pub fn count_down(&mut self, tempo: Tempo) -> bool {
        (self.whole > 0).then(|| self.tick_down(tempo)).is_some()
    }
}
