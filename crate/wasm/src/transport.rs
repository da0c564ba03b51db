//! The commands that wind a run to and fro.

use eclplay_player::{Pace, PlayOptions, Playback};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::playground::Playground;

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
}
