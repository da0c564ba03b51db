//! The choices that decide a run, by name. Links and project files store this, so a field is never renamed or removed.

use eclplay_games::Game;
use eclplay_sim::Settings;
use serde::{Deserialize, Serialize};

/// Whatever is left out takes its default.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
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
        let difficulty = self.difficulty.as_ref().and_then(|name| name.parse().ok());
        Settings {
            difficulty: difficulty.filter(|each| self.game().difficulties().contains(each)).unwrap_or(usual.difficulty),
            rank: self.rank.unwrap_or(usual.rank).clamp(*ranks.start(), *ranks.end()),
            seed: self.seed.unwrap_or(usual.seed),
            ..usual
        }
    }

    /// Spells out these settings.
    pub fn of(game: &Game, entry: Option<String>, settings: &Settings) -> Self {
        let &Settings { difficulty, rank, seed, .. } = settings;
        let (game, difficulty) = (game.id.into(), difficulty.name().into());
        Self { game: Some(game), entry, difficulty: Some(difficulty), rank: Some(rank), seed: Some(seed) }
    }

    /// The same, with the defaults spelt out.
    pub fn completed(&self, entry: Option<String>) -> Self {
        Self::of(self.game(), entry, &self.settings())
    }
}
