//! A project as the page holds it.

use eclplay_player::Content;
pub use eclplay_player::Setup;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct ProjectInput {
    pub files: Vec<ProjectFile>,
    pub setup: Setup,
}

#[derive(Deserialize, Serialize, Tsify)]
pub struct ProjectFile {
    pub name: String,
    /// The bytes that were opened, until an edit replaces them with text.
    #[tsify(type = "string | Uint8Array")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub content: JsValue,
}

impl ProjectFile {
    pub fn new((name, content): (String, Content)) -> Self {
        let content = match content {
            Content::Bytes(bytes) => Uint8Array::from(&bytes[..]).into(),
            Content::Text(text) => text.into(),
        };
        Self { name, content }
    }

    pub fn into_parts(self) -> (String, Content) {
        let bytes = || Content::Bytes(self.content.unchecked_ref::<Uint8Array>().to_vec());
        let content = self.content.as_string().map_or_else(bytes, Content::Text);
        (self.name, content)
    }
}
