//! Acting on a run. Input takes effect from the goal frame, and whatever was known of later frames is forgotten.

use glam::Vec2;

use super::Playback;
use crate::{Move, Recording};

impl Playback {
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Heads for the same frame with other input.
    pub fn set_recording(&mut self, recording: Recording) {
        self.recording = recording.sorted();
        for reel in &mut self.reels {
            reel.forget_after(0);
            reel.restore(0, &self.recording);
        }
    }

    /// Goes back to frame 0 and forgets the moves and the ended phases. The player stays where it now is.
    pub fn restart(&mut self) {
        let player = self.player();
        self.set_recording(Recording { boss_damage: self.recording.boss_damage, ..Recording::default() });
        self.seek(0);
        self.furthest_goal = 0;
        if player != self.player() {
            self.move_player(player);
        }
    }

    /// Where the player is, or has just been put.
    pub fn player(&self) -> Vec2 {
        self.recording.placement_at(self.goal(), &self.world().game().rules).unwrap_or(self.world().player())
    }

    /// Puts the player on the nearest whole pixel of the field, in place of any later moves.
    pub fn move_player(&mut self, to: Vec2) {
        let to = to.round();
        self.record(Move::Place(to.x as i16, to.y as i16));
    }

    /// Says what the keys or the finger are doing now. A recording plays on until they do something.
    pub fn steer(&mut self, now: Move) {
        let before = std::mem::replace(&mut self.held, now.is_flight().then_some(now));
        if self.held != before {
            self.record(self.held.unwrap_or(Move::Stand));
        }
    }

    /// Applies to the whole run.
    pub fn set_boss_damage(&mut self, boss_damage: u16) {
        self.set_recording(Recording { boss_damage, ..self.recording.clone() });
    }

    /// Ends the bosses' attacks, in place of any later such ends, and goes to the frame on which they do.
    pub fn end_phase(&mut self) {
        let frame = self.goal();
        self.recording.phase_ends.retain(|&end| end < frame);
        self.recording.phase_ends.push(frame);
        self.input_changed();
        self.seek(frame + 1);
    }

    pub(super) fn record(&mut self, made: Move) {
        if self.recording.record(self.goal(), made) {
            self.input_changed();
        }
    }

    fn input_changed(&mut self) {
        let frame = self.goal();
        for reel in &mut self.reels {
            reel.forget_after(frame);
            self.recording.place_player(&mut reel.world);
        }
    }
}
