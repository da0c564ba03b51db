//! A project as the page holds it.

use eclplay_games::Game;
use eclplay_player::{Content, Settings};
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
    pub fn into_parts(self) -> (String, Content) {
        let bytes = || Content::Bytes(self.content.unchecked_ref::<Uint8Array>().to_vec());
        let content = self.content.as_string().map_or_else(bytes, Content::Text);
        (self.name, content)
    }
}

/// Whatever is left out takes its default.
#[derive(Default, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct Setup {
    pub game: Option<String>,
    pub entry: Option<String>,
    pub difficulty: Option<String>,
    pub rank: Option<i32>,
    pub seed: Option<u16>,
}

impl Setup {
    pub fn game(&self) -> &'static Game {
        self.game.as_deref().and_then(Game::find).unwrap_or(Game::standard())
    }

    pub fn settings(&self) -> Settings {
        let ranks = &self.game().rules.rank_range;
        let usual = Settings::new(self.game());
        Settings {
            difficulty: self.difficulty.as_ref().and_then(|name| name.parse().ok()).unwrap_or(usual.difficulty),
            rank: self.rank.unwrap_or(usual.rank).clamp(*ranks.start(), *ranks.end()),
            seed: self.seed.unwrap_or(usual.seed),
            ..usual
        }
    }

    /// The same, with the defaults spelt out.
    pub fn completed(&self, entry: Option<String>) -> Self {
        let Settings { difficulty, rank, seed, .. } = self.settings();
        let (game, difficulty) = (self.game().id.into(), difficulty.name().into());
        Self { game: Some(game), entry, difficulty: Some(difficulty), rank: Some(rank), seed: Some(seed) }
    }
}
