//! One project, playing on one canvas. Commands only set goals: [`Playground::tick`] does the work, a slice at a time.

use eclplay_course::Task;
use eclplay_player::{Pace, Playback, Session, time_until};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use crate::debug::Debugging;
use crate::highlights::Highlights;
use crate::input::{ProjectFile, ProjectInput};
use crate::recording::RecordingReporter;
use crate::report::{self, Build, Shown, Status, Timeline};
use crate::screen::{Backend, Overlays, Screen};
use crate::track::TrackReporter;
use crate::uploads::{Survey, Upload};

/// How long to simulate before letting newer commands in.
const SLICE_MS: f64 = 12.0;
/// How far into a tick to go on charting the timeline.
const SPARE_MS: f64 = 7.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Playground {
    pub(crate) session: Session,
    pub(crate) pace: Pace,
    pub(crate) screen: Screen,
    pub(crate) debugging: Debugging,
    pub(crate) task: Option<Task>,
    track: TrackReporter,
    recording: RecordingReporter,
    shown: Option<Shown>,
    notices_reported: usize,
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers with the back end in use, which is the CPU if WebGL was asked for and cannot be had.
    pub fn attach(&mut self, canvas: OffscreenCanvas, backend: Option<Backend>) -> Result<Backend, JsValue> {
        self.screen.attach(canvas, backend)
    }

    /// The width is in device pixels.
    pub fn resize(&mut self, width: u32) {
        self.screen.resize(width);
    }

    #[wasm_bindgen(js_name = setOverlays)]
    pub fn set_overlays(&mut self, overlays: Ts<Overlays>) -> Result<(), JsError> {
        self.screen.set_overlays(overlays.to_rust()?);
        Ok(())
    }

    pub fn survey(&self, uploads: Vec<Ts<Upload>>) -> Result<Ts<Survey>, JsError> {
        let uploads = uploads.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        Ok(Survey::new(self.session.project(), uploads).into_ts()?)
    }

    /// Takes the whole project after each change, and redoes only what the change calls for.
    pub fn load(&mut self, project: Ts<ProjectInput>) -> Result<Ts<Build>, JsError> {
        let ProjectInput { files, setup } = project.to_rust()?;
        let files = files.into_iter().map(ProjectFile::into_parts);
        self.session.update(setup.game(), files, setup.entry.clone(), setup.settings());
        // A short replay ends here, so that the run's warnings do not blink at each keystroke.
        self.command(|playback| playback.catch_up(slice()));
        self.notices_reported = self.notice_count();
        Ok(Build::new(&self.session, &setup).into_ts()?)
    }

    /// Forgets the project, so that the next one is not taken for an edit of it.
    pub fn close(&mut self) {
        self.session.close();
        self.debugger().reset();
        self.track = TrackReporter::default();
        self.recording = RecordingReporter::default();
        self.screen.invalidate();
    }

    pub fn highlight(&self, text: &str) -> Result<Ts<Highlights>, JsError> {
        Ok(Highlights::new(self.session.project().game(), text).into_ts()?)
    }

    /// The bytes that the game would load for this file, unless it has errors.
    pub fn binary(&self, file: &str) -> Option<Vec<u8>> {
        self.session.build().binary(file)
    }

    /// Call once for each refresh of the display, until the answer is idle.
    pub fn tick(&mut self, elapsed_ms: f64) -> Result<Ts<Status>, JsValue> {
        let began = now_ms();
        let due = self.pace.frames_due(elapsed_ms);
        let mut hit_breakpoint = false;
        if self.is_behind() {
            self.command(|playback| playback.catch_up(slice()));
        } else if !self.pace.is_paused() {
            hit_breakpoint = self.play(due, slice());
        }
        self.debug();

        // The frames on the way to a goal are never shown: the old picture stays until the new one is ready.
        let playback = self.session.playback();
        let is_ready = playback.is_none_or(Playback::is_caught_up);
        let is_new = !self.screen.is_current();
        let mut problems = None;
        if is_ready {
            self.screen.refresh(&self.session, &self.debugging.debugger)?;
            self.shown = playback.map(|playback| Shown::new(&self.session, playback, &self.debugging.debugger));
            let notices = self.notice_count();
            if std::mem::replace(&mut self.notices_reported, notices) != notices {
                problems = Some(report::problems(&self.session));
            }
        }

        // A new picture goes out at once when paused. While playing, a slow machine still charts a little.
        if let Some(playback) = self.session.playback_mut().filter(|_| is_ready && !(is_new && self.pace.is_paused())) {
            let deadline = (began + SPARE_MS).max(now_ms() + 1.0);
            playback.look_ahead(time_until(deadline, now_ms));
        }

        let is_still = self.pace.is_paused() || self.session.playback().is_none_or(Playback::is_stuck);
        let debug = if is_ready { self.debug_report(is_still) } else { None };
        let playback = self.session.playback();
        let idle = is_ready && is_still && !self.debugging.is_busy && playback.is_none_or(Playback::is_charted);
        let (timeline, track) = (playback.map(Timeline::new), self.track.news(&self.session));
        let recording = playback.and_then(|playback| self.recording.news(playback, is_still));
        let shown = self.shown.clone();
        let status = Status { idle, timeline, track, recording, shown, problems, debug, hit_breakpoint };
        Ok(status.into_ts().map_err(JsError::from)?)
    }

    pub(crate) fn command(&mut self, command: impl FnOnce(&mut Playback)) {
        if let Some(playback) = self.session.playback_mut() {
            command(playback);
        }
        self.screen.invalidate();
    }

    fn notice_count(&self) -> usize {
        self.session.playback().map_or(0, |playback| playback.world().notices().len())
    }
}

fn slice() -> impl FnMut() -> bool {
    time_until(now_ms() + SLICE_MS, now_ms)
}
