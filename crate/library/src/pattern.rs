//! A project being played, and drawn on the CPU.

use eclplay_player::share::View;
use eclplay_player::{Linked, Pace, PlayOptions, Playback, time_until};
use eclplay_render::{FIELD, Overlays, Raster, Scene};
use eclplay_sim::view::Phase;
use glam::vec2;
use js_sys::Date;
use serde::Serialize;
use wasm_bindgen::{Clamped, prelude::*};

use crate::project::{Project, refusal};

const WIDEST: u32 = 3072;
/// Little is kept for going back, since a page may have dozens of these.
const MEMORY: usize = 8_000_000;
const QUADS_BETWEEN_CLOCK_READS: usize = 32;

#[derive(Serialize)]
struct Bullet {
    id: u32,
    x: f32,
    y: f32,
    angle: f32,
    speed: f32,
    r#type: i32,
    color: i32,
    radius: f32,
}

#[wasm_bindgen]
pub struct Pattern {
    linked: Linked,
    pub(crate) playback: Playback,
    title: String,
    view: View,
    pace: Pace,
    pub(crate) scene: Scene,
    pub(crate) raster: Raster,
    /// How many of the scene's quads are in the raster.
    quads_drawn: usize,
}

#[wasm_bindgen]
impl Pattern {
    /// It uses the project up, and is at frame 0.
    #[wasm_bindgen(constructor)]
    pub fn new(project: Project) -> Self {
        let Project { bundle, finished } = project;
        let mut playback = Playback::new(finished.linked.start(&bundle.setup.settings()));
        let looped = bundle.view.r#loop.map(|(first, last)| first..last);
        playback.set_options(PlayOptions { looped, memory: MEMORY });
        playback.set_recording(bundle.recording);
        Self {
            linked: finished.linked,
            playback,
            title: bundle.title,
            view: bundle.view,
            pace: Pace::new(bundle.view.speed.into()),
            scene: Scene::new(1, 1),
            raster: Raster::new(),
            quads_drawn: 0,
        }
    }

    #[wasm_bindgen(getter)]
    pub fn frame(&self) -> u32 {
        self.playback.world().frame()
    }

    /// The frame that a link or a project file was made on.
    #[wasm_bindgen(getter, js_name = sharedFrame)]
    pub fn shared_frame(&self) -> u32 {
        self.view.frame
    }

    /// The spell card under way, or else the project's title.
    #[wasm_bindgen(getter)]
    pub fn caption(&self) -> String {
        self.playback.world().spell().map_or(self.title.as_str(), |spell| spell.name).into()
    }

    #[wasm_bindgen(getter)]
    pub fn ended(&self) -> bool {
        self.playback.ending().is_some()
    }

    /// What stopped the script, if anything has.
    #[wasm_bindgen(getter)]
    pub fn error(&self) -> Option<String> {
        let world = Some(self.playback.world()).filter(|world| world.is_halted())?;
        self.linked.problems(world).iter().rfind(|problem| problem.is_error()).map(ToString::to_string)
    }

    /// Sets the frame that [`Self::catch_up`] heads for.
    pub fn seek(&mut self, frame: u32) {
        self.playback.seek(frame);
    }

    /// Says whether it got there in the time.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, budget_ms: f64) -> bool {
        self.playback.catch_up(within(budget_ms));
        self.playback.is_caught_up()
    }

    /// Plays the frames that are due after this long. A run that has finished starts again.
    pub fn play(&mut self, elapsed_ms: f64, budget_ms: f64) {
        if let due @ 1.. = self.pace.frames_due(elapsed_ms) {
            self.playback.play(due, within(budget_ms));
        }
    }

    #[wasm_bindgen(js_name = movePlayer)]
    pub fn move_player(&mut self, x: f32, y: f32) -> Result<(), JsError> {
        if !vec2(x, y).is_finite() {
            return Err(JsError::new("the player's place must be two finite numbers"));
        }
        self.playback.move_player(vec2(x, y));
        Ok(())
    }

    /// Without those that have been cancelled and are fading.
    pub fn bullets(&self) -> Result<JsValue, JsError> {
        let live = self.playback.world().bullets().filter(|bullet| !matches!(bullet.phase, Phase::Fading(_)));
        let bullets = live.map(|bullet| Bullet {
            id: bullet.serial,
            x: bullet.position.x,
            y: bullet.position.y,
            angle: bullet.angle,
            speed: bullet.speed,
            r#type: bullet.type_number,
            color: bullet.color,
            radius: bullet.hit_radius,
        });
        Ok(serde_wasm_bindgen::to_value(&bullets.collect::<Vec<_>>())?)
    }

    pub fn draw(&mut self, width: u32) -> Result<Clamped<Vec<u8>>, JsError> {
        self.resize(width)?;
        self.paint();
        Ok(self.pixels())
    }

    /// Begins a picture of this frame, for [`Self::continue_picture`].
    #[wasm_bindgen(js_name = beginPicture)]
    pub fn begin_picture(&mut self, width: u32) -> Result<(), JsError> {
        self.resize(width)?;
        self.compose();
        self.raster.draw_backdrop(&self.scene);
        self.quads_drawn = 0;
        Ok(())
    }

    /// Says whether it was finished in the time.
    #[wasm_bindgen(js_name = continuePicture)]
    pub fn continue_picture(&mut self, budget_ms: f64) -> bool {
        let deadline = Date::now() + budget_ms;
        for quads in self.scene.quads()[self.quads_drawn..].chunks(QUADS_BETWEEN_CLOCK_READS) {
            if Date::now() > deadline {
                return false;
            }
            self.raster.draw_quads(&self.scene, quads);
            self.quads_drawn += quads.len();
        }
        true
    }

    /// The last picture's red, green, blue and alpha bytes, row after row.
    pub fn pixels(&self) -> Clamped<Vec<u8>> {
        Clamped(self.raster.pixels().into())
    }
}

impl Pattern {
    pub(crate) fn resize(&mut self, width: u32) -> Result<(), JsError> {
        if !(1..=WIDEST).contains(&width) {
            return Err(refusal(format!("a picture is from 1 to {WIDEST} pixels wide")));
        }
        self.scene.resize(width, (width as f32 * FIELD.y / FIELD.x).round() as u32);
        Ok(())
    }

    pub(crate) fn paint(&mut self) {
        self.compose();
        self.raster.draw(&self.scene);
    }

    fn compose(&mut self) {
        let View { hitboxes, paths, grid, .. } = self.view;
        self.scene.compose(self.playback.world(), &Overlays { hitboxes, paths, grid, player: true });
    }
}

fn within(budget_ms: f64) -> impl FnMut() -> bool {
    time_until(Date::now() + budget_ms, Date::now)
}
