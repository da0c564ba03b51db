//! The engine as JavaScript sees it. This crate converts values and owns the canvas; the logic is in the others.

mod catalogue;
mod debug;
mod fight;
mod highlights;
mod input;
mod lesson;
mod playground;
mod recording;
mod report;
mod screen;
mod share;
mod track;
mod transport;
mod tweak;
mod uploads;
mod webgl;

use std::num::NonZeroU32;

use eclplay_player::{File, Project, Settings, write_trace};
use glam::vec2;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What `eclplay trace` prints for this project, with the player at (x, y).
#[wasm_bindgen]
pub fn trace(project: Ts<input::ProjectInput>, x: f32, y: f32, frames: u32, every: u32) -> Result<String, JsError> {
    let input::ProjectInput { files, setup } = project.to_rust()?;
    let every = NonZeroU32::try_from(every)?;
    let settings = Settings { player: vec2(x, y), ..setup.settings() };
    let files = files.into_iter().map(input::ProjectFile::into_parts).map(|(name, content)| File::read(name, content));
    let build = Project::new(setup.game(), files.collect::<Result<Vec<_>, _>>()?).build();
    if let Some(error) = build.problems().iter().find(|problem| problem.is_error()) {
        return Err(JsError::new(&error.to_string()));
    }
    let entry = setup.entry.map_or(build.entries().first(), |id| build.entry(&id));
    let mut world = build.link(entry.ok_or(JsError::new("there is no such sub to start at"))?).start(&settings);

    let mut lines = Vec::new();
    write_trace(&mut lines, &mut world, &settings, &Default::default(), frames, every)?;
    Ok(String::from_utf8(lines)?)
}
