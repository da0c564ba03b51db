//! The commands that wind a run to and fro, and those that act on it.

use eclplay_player::{self as player, Move, Pace, PlayOptions, Playback};
use glam::vec2;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::playground::Playground;

/// All of a run's input, as a plain value that JSON can hold.
#[derive(Default, Deserialize, Serialize, Tsify)]
pub struct Recording(
    #[tsify(type = "{ bossDamage: number; moves: [number, unknown][]; phaseEnds: number[] }")] player::Recording,
);

#[derive(Deserialize, Tsify)]
pub struct Viewing {
    /// The first frame and the last.
    #[serde(default)]
    r#loop: Option<(u32, u32)>,
    comparing: bool,
    /// The device has little memory.
    phone: bool,
}

#[wasm_bindgen]
impl Playground {
    /// 1 is the game's own speed, and 0 pauses.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f64) {
        self.pace = Pace::new(speed);
    }

    #[wasm_bindgen(js_name = setViewing)]
    pub fn set_viewing(&mut self, viewing: Ts<Viewing>) -> Result<(), JsError> {
        let Viewing { r#loop, comparing, phone } = viewing.to_rust()?;
        let memory = if phone { PlayOptions::PHONE_MEMORY } else { PlayOptions::MEMORY };
        self.session.set_options(PlayOptions { looped: r#loop.map(|(from, to)| from..to), memory }, comparing);
        self.screen.invalidate();
        Ok(())
    }

    /// Whether there are frames to run before the next can be drawn. The next tick should then come at once.
    #[wasm_bindgen(js_name = isBehind)]
    pub fn is_behind(&self) -> bool {
        self.session.playback().is_some_and(|playback| !playback.is_caught_up())
    }

    pub fn seek(&mut self, frame: u32) {
        self.command(|playback| playback.seek(frame));
    }

    pub fn step(&mut self, frames: i32) {
        self.command(|playback| playback.seek(playback.goal().saturating_add_signed(frames)));
    }

    pub fn restart(&mut self) {
        self.command(Playback::restart);
    }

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
