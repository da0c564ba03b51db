//! Links and project files. Bad ones are answered with a value, since the page takes an exception for a trap.

use eclplay_player::share::{
    self, CHAT_LENGTH, Cut, OpenError, PROJECT_EXTENSION, PROJECT_FILE_BYTES, TELLING_BYTES, View,
};
use eclplay_player::{Recording, Setup};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

use crate::input::ProjectFile;

/// A project, and everything else that decides its picture.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Bundle {
    title: String,
    files: Vec<ProjectFile>,
    setup: Setup,
    #[serde(default)]
    #[tsify(type = "Recording")]
    recording: Recording,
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

/// For a worker. There is no answer if the file is something else, or cannot be read.
#[wasm_bindgen(js_name = openProjectFile)]
pub fn open_project_file(name: &str, file: &Blob) -> Result<Option<Ts<Unpacked>>, JsError> {
    let start = |length: usize| {
        let buffer =
            FileReaderSync::new().ok()?.read_as_array_buffer(&file.slice_with_i32_and_i32(0, length as i32).ok()?);
        Some(Uint8Array::new(&buffer.ok()?.into()).to_vec())
    };
    let is_project = start(TELLING_BYTES).is_some_and(|start| share::is_project_file(name, &start));
    let bytes = is_project.then(|| start(PROJECT_FILE_BYTES + 1)).flatten();
    bytes.map(|bytes| unpacked(share::Bundle::from_project_file(&bytes))).transpose()
}

fn unpacked(result: Result<share::Bundle, OpenError>) -> Result<Ts<Unpacked>, JsError> {
    let unpacked = match result {
        Ok(bundle) => Unpacked::Opened { bundle: Box::new(bundle.into()) },
        Err(error) => Unpacked::Refused { refusal: error.to_string() },
    };
    Ok(unpacked.into_ts()?)
}

impl From<Bundle> for share::Bundle {
    fn from(Bundle { title, files, setup, recording, view }: Bundle) -> Self {
        Self { title, files: files.into_iter().map(ProjectFile::into_parts).collect(), setup, recording, view }
    }
}

impl From<share::Bundle> for Bundle {
    fn from(share::Bundle { title, files, setup, recording, view }: share::Bundle) -> Self {
        Self { title, files: files.into_iter().map(ProjectFile::new).collect(), setup, recording, view }
    }
}
