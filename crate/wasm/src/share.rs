//! Links and project files. Bad ones are answered with a value, since the page takes an exception for a trap.

use eclplay_player::Setup;
use eclplay_player::share::{self, CHAT_LENGTH, Cut, OpenError, PROJECT_EXTENSION, View};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::input::ProjectFile;

/// A project, and everything else that decides its picture.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Bundle {
    title: String,
    files: Vec<ProjectFile>,
    setup: Setup,
    #[serde(default)]
    moves: Vec<(u32, f32, f32)>,
    #[serde(default)]
    view: View,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Unpacked {
    Opened {
        bundle: Box<Bundle>,
    },
    /// The words follow "the link" or a file's name.
    Refused {
        refusal: String,
    },
}

#[derive(Serialize, Tsify)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Link {
    Made { address: String, cut: Cut, files: Vec<String>, chat_length: usize },
    Refused { refusal: String },
}

#[wasm_bindgen(js_name = makeLink)]
pub fn make_link(bundle: Ts<Bundle>, base: &str) -> Result<Ts<Link>, JsError> {
    let link = match share::Bundle::from(bundle.to_rust()?).link(base) {
        Ok(share::Link { address, cut, files }) => Link::Made { address, cut, files, chat_length: CHAT_LENGTH },
        Err(error) => Link::Refused { refusal: error.to_string() },
    };
    Ok(link.into_ts()?)
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Unpacked>, JsError> {
    unpacked(share::Bundle::from_link(link))
}

/// Named after the bundle's title.
#[wasm_bindgen(js_name = makeProjectFile)]
pub fn make_project_file(bundle: Ts<Bundle>) -> Result<Ts<ProjectFile>, JsError> {
    let bundle = share::Bundle::from(bundle.to_rust()?);
    let content = eclplay_player::Content::Bytes(bundle.to_project_file());
    Ok(ProjectFile::new((format!("{}.{PROJECT_EXTENSION}", bundle.title), content)).into_ts()?)
}

#[wasm_bindgen(js_name = readProjectFile)]
pub fn read_project_file(bytes: &[u8]) -> Result<Ts<Unpacked>, JsError> {
    unpacked(share::Bundle::from_project_file(bytes))
}

/// Goes by a file's name and its first eight bytes or more.
#[wasm_bindgen(js_name = isProjectFile)]
pub fn is_project_file(name: &str, start: &[u8]) -> bool {
    share::is_project_file(name, start)
}

fn unpacked(result: Result<share::Bundle, OpenError>) -> Result<Ts<Unpacked>, JsError> {
    let unpacked = match result {
        Ok(bundle) => Unpacked::Opened { bundle: Box::new(bundle.into()) },
        Err(error) => Unpacked::Refused { refusal: error.to_string() },
    };
    Ok(unpacked.into_ts()?)
}

impl From<Bundle> for share::Bundle {
    fn from(Bundle { title, files, setup, moves, view }: Bundle) -> Self {
        Self { title, files: files.into_iter().map(ProjectFile::into_parts).collect(), setup, moves, view }
    }
}

impl From<share::Bundle> for Bundle {
    fn from(share::Bundle { title, files, setup, moves, view }: share::Bundle) -> Self {
        Self { title, files: files.into_iter().map(ProjectFile::new).collect(), setup, moves, view }
    }
}
