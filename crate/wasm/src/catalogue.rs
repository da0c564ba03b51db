//! The games, for the page's controls.

use eclplay_games::{Game, Instruction, Support};
use eclplay_render::{FIELD, view_left};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct GameInfo {
    id: &'static str,
    title: &'static str,
    field: Bounds,
    difficulties: Vec<DifficultyInfo>,
    /// Each character with each shot type.
    characters: Vec<String>,
    coverage: Coverage,
    /// The lowest and the highest.
    rank: (i32, i32),
    seed: (u16, u16),
}

#[derive(Serialize, Tsify)]
struct Coverage {
    simulated: usize,
    cosmetic: usize,
    /// The names of the instructions that affect play in the game, and do nothing here.
    missing: Vec<String>,
    evidence: String,
}

#[derive(Serialize, Tsify)]
struct Bounds {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

#[derive(Serialize, Tsify)]
struct DifficultyInfo {
    id: &'static str,
    name: &'static str,
    letter: char,
}

#[wasm_bindgen]
pub fn games() -> Result<Vec<Ts<GameInfo>>, JsError> {
    Game::all().iter().map(|game| Ok(describe(game).into_ts()?)).collect()
}

fn coverage(game: &Game) -> Coverage {
    let with = |support| game.instructions().filter(move |row| row.support() == support);
    let name = |row: &Instruction| row.name().map_or_else(|| format!("ins_{}", row.opcode), String::from);
    Coverage {
        simulated: with(Support::Simulated).count(),
        cosmetic: with(Support::Cosmetic).count(),
        missing: with(Support::Unsimulated).map(name).collect(),
        evidence: game.evidence.to_string(),
    }
}

fn describe(game: &Game) -> GameInfo {
    let (field, ranks) = (game.rules.field, &game.rules.rank_range);
    let difficulties = game.difficulties().iter().map(|difficulty| {
        let id = difficulty.name();
        DifficultyInfo { id, name: difficulty.title(), letter: difficulty.letter() }
    });
    GameInfo {
        id: game.id,
        title: game.title,
        field: Bounds { left: view_left(field), top: 0.0, width: FIELD.x, height: FIELD.y },
        difficulties: difficulties.collect(),
        characters: game.release().shot_types(),
        coverage: coverage(game),
        rank: (*ranks.start(), *ranks.end()),
        seed: (u16::MIN, u16::MAX),
    }
}
