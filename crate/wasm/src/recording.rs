//! The commands that act on a run, and the record of them that the page keeps.

use eclplay_player::{self as player, Move, Playback};
use glam::vec2;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::playground::{Playground, now_ms};

/// A finger adds a move on every frame, and the page saves all of them each time that it is told.
const REPORT_INTERVAL_MS: f64 = 150.0;

/// All of a run's input, as a plain value that JSON can hold.
#[derive(Default, Deserialize, Serialize, Tsify)]
pub struct Recording(
    #[tsify(type = "{ bossDamage: number; moves: [number, unknown][]; phaseEnds: number[] }")] player::Recording,
);

/// Sends the recording only when it has changed.
#[derive(Default)]
pub struct RecordingReporter {
    sent: player::Recording,
    sent_at: f64,
}

impl RecordingReporter {
    /// `is_still` says that the run is not playing, so that nothing may be kept back for later.
    pub fn news(&mut self, playback: &Playback, is_still: bool) -> Option<Recording> {
        let is_due = is_still || now_ms() - self.sent_at > REPORT_INTERVAL_MS;
        (is_due && *playback.recording() != self.sent).then(|| {
            *self = Self { sent: playback.recording().clone(), sent_at: now_ms() };
            Recording(self.sent.clone())
        })
    }
}

#[wasm_bindgen]
impl Playground {
    pub fn recording(&self) -> Result<Ts<Recording>, JsError> {
        let recording = self.session.playback().map(|playback| playback.recording().clone());
        Ok(Recording(recording.unwrap_or_default()).into_ts()?)
    }

    /// For the project that was last loaded. Answers whether the value was a recording.
    #[wasm_bindgen(js_name = setRecording)]
    pub fn set_recording(&mut self, recording: Ts<Recording>) -> bool {
        recording.to_rust().map(|Recording(new)| self.command(|playback| playback.set_recording(new))).is_ok()
    }

    #[wasm_bindgen(js_name = movePlayer)]
    pub fn move_player(&mut self, x: f32, y: f32) {
        self.command(|playback| playback.move_player(vec2(x, y)));
    }

    #[wasm_bindgen(js_name = nudgePlayer)]
    pub fn nudge_player(&mut self, x: f32, y: f32) {
        self.command(|playback| playback.move_player(playback.player() + vec2(x, y)));
    }

    /// Flies the player in a direction, until that is (0, 0).
    pub fn steer(&mut self, x: i8, y: i8, focused: bool) {
        self.command(|playback| playback.steer(Move::Steer { x, y, focused }));
    }

    /// Flies the player towards a point, until it is steered otherwise.
    pub fn approach(&mut self, x: i16, y: i16, focused: bool) {
        self.command(|playback| playback.steer(Move::Approach { x, y, focused }));
    }

    #[wasm_bindgen(js_name = setBossDamage)]
    pub fn set_boss_damage(&mut self, damage: u16) {
        self.command(|playback| playback.set_boss_damage(damage));
    }

    #[wasm_bindgen(js_name = endPhase)]
    pub fn end_phase(&mut self) {
        self.command(Playback::end_phase);
    }
}
