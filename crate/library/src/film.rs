//! A range of frames becoming a file, one picture at a time, so that the caller can report progress.

use std::iter::StepBy;
use std::ops::RangeInclusive;

use eclplay_player::share::with_project;
use eclplay_player::{FRAMES_PER_SECOND, LAST_FRAME};
use eclplay_render::Exposure;
use eclplay_render::encode::{self, GIF_FRAME_STEP, Gif};
use wasm_bindgen::prelude::*;

use crate::pattern::Pattern;
use crate::project::{Project, refusal};

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Medium {
    Still = "still",
    Exposure = "exposure",
    Gif = "gif",
    /// The caller encodes each picture.
    Video = "video",
}

enum Sink {
    Latest,
    Exposure(Exposure),
    Gif(Box<Gif<Vec<u8>>>),
}

#[wasm_bindgen]
pub struct Film {
    pattern: Pattern,
    range: RangeInclusive<u32>,
    remaining: StepBy<RangeInclusive<u32>>,
    sink: Sink,
    project_file: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Film {
    /// Both `first` and `last` are shown. A still is of `first` alone.
    #[wasm_bindgen(constructor)]
    pub fn new(
        project: Project,
        medium: Medium,
        first: u32,
        last: u32,
        width: u32,
        carries_project: bool,
    ) -> Result<Self, JsError> {
        let (last, step, most_seconds) = match medium {
            Medium::Exposure => (last, 1, 60),
            Medium::Gif => (last, GIF_FRAME_STEP, 30),
            Medium::Video => (last, 1, 300),
            _ => (first, 1, 1),
        };
        if last < first || last > LAST_FRAME {
            return Err(refusal(format!("the range must run forwards, and end by frame {LAST_FRAME}")));
        }
        let most = most_seconds * FRAMES_PER_SECOND;
        if last - first > most {
            return Err(refusal(format!("the range is over this format's limit of {most} frames")));
        }

        let project_file = carries_project.then(|| project.bundle.to_project_file());
        let mut pattern = Pattern::new(project);
        pattern.resize(width)?;
        let sink = match medium {
            Medium::Exposure => Sink::Exposure(Exposure::new(&mut pattern.scene)),
            Medium::Gif => Sink::Gif(Box::new(Gif::new(Vec::new(), width, pattern.scene.height())?)),
            _ => Sink::Latest,
        };
        Ok(Self { pattern, range: first..=last, remaining: (first..=last).step_by(step), sink, project_file })
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.pattern.scene.height()
    }

    #[wasm_bindgen(getter, js_name = frameRate)]
    pub fn frame_rate(&self) -> u32 {
        FRAMES_PER_SECOND
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        let (first, last) = (*self.range.start(), *self.range.end());
        f64::from(self.pattern.frame().saturating_sub(first)) / f64::from(last - first + 1)
    }

    /// Takes the next picture, unless the range or the run is over.
    pub fn shoot(&mut self) -> Result<bool, JsError> {
        let Some(frame) = self.remaining.next() else { return Ok(false) };
        self.pattern.playback.seek(frame);
        self.pattern.playback.catch_up(|| true);
        if self.pattern.frame() < frame {
            let too_late = || format!("the run ends on frame {}, before the range begins", self.pattern.frame());
            let reason = self.pattern.error().or_else(|| (frame == *self.range.start()).then(too_late));
            return reason.map_or(Ok(false), |reason| Err(refusal(reason)));
        }
        self.pattern.paint();
        match &mut self.sink {
            Sink::Latest => {}
            Sink::Exposure(exposure) => exposure.add(&self.pattern.raster),
            Sink::Gif(gif) => gif.add(&self.pattern.raster)?,
        }
        Ok(true)
    }

    /// Of the latest picture.
    pub fn pixels(&self) -> Vec<u8> {
        self.pattern.raster.pixels().into()
    }

    /// The PNG or the GIF.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        let mut file = Vec::new();
        match self.sink {
            Sink::Latest => encode::png(&mut file, &self.pattern.raster)?,
            Sink::Exposure(exposure) => encode::png(&mut file, &exposure.develop())?,
            Sink::Gif(gif) => file = gif.finish()?,
        }
        Ok(self.project_file.and_then(|project| with_project(&file, &project)).unwrap_or(file))
    }
}
