//! Turns the display's uneven ticks into game frames.

pub const FRAMES_PER_SECOND: u32 = 60;

/// A longer gap was a hidden tab or a stall, and is not made up for.
const LONGEST_TICK_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    speed: f64,
    /// Starts halfway, so that jitter on a 60 Hz display does not turn steady frames into none and then two.
    fraction: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self::new(0.0)
    }
}

impl Pace {
    /// A speed of 1 is the game's own, and 0 is paused.
    pub fn new(speed: f64) -> Self {
        Self { speed, fraction: 0.5 }
    }

    pub fn is_paused(&self) -> bool {
        self.speed == 0.0
    }

    pub fn frames_due(&mut self, elapsed_ms: f64) -> u32 {
        let seconds = elapsed_ms.clamp(0.0, LONGEST_TICK_MS) / 1000.0;
        let due = self.fraction + seconds * f64::from(FRAMES_PER_SECOND) * self.speed;
        self.fraction = due.fract();
        due as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_in_ten_seconds(speed: f64, hertz: u32) -> u32 {
        let mut pace = Pace::new(speed);
        (0..10 * hertz).map(|_| pace.frames_due(1000.0 / f64::from(hertz))).sum()
    }

    #[test]
    fn every_display_gets_sixty_frames_a_second() {
        for hertz in [30, 50, 60, 75, 120, 144, 240] {
            assert_eq!([1.0, 0.125, 8.0, 0.0].map(|speed| frames_in_ten_seconds(speed, hertz)), [600, 75, 4800, 0]);
        }
    }

    #[test]
    fn jitter_does_not_stutter_and_a_stall_does_not_race() {
        let mut pace = Pace::new(1.0);
        assert_eq!([16.0, 17.3, 15.9, 17.4].map(|ms| pace.frames_due(ms)), [1; 4]);
        assert_eq!(pace.frames_due(60_000.0), 6);
    }
}
