use eclplay_games::{Difficulty, Game};
use glam::Vec2;

/// What the user chooses of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub rank: i32,
    /// The random generator's state before the first frame.
    pub seed: u16,
    pub player: Vec2,
    /// A place in the game's list of [`shot_types`](eclplay_games::Release::shot_types).
    pub shot_type: u8,
    /// Far more bullets and lasers may be in play than the game has room for.
    pub uncapped: bool,
}

impl Settings {
    pub fn new(game: &Game) -> Self {
        Self {
            difficulty: Difficulty::Lunatic,
            rank: game.rules.default_rank,
            seed: 1234,
            player: game.rules.player_start.into(),
            shot_type: 0,
            uncapped: false,
        }
    }
}
