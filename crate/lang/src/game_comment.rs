//! The comment by which a source says which game it is for. thecl reads it as any other comment.

use eclplay_games::Game;

const KEY: &str = "game";

/// The game named by a line such as `// Game: th08` among the comments that open the text.
pub fn declared_game(text: &str) -> Option<&'static Game> {
    let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim).filter(|line| !line.is_empty());
    lines.map_while(|line| line.strip_prefix("//")).find_map(|comment| {
        let (key, id) = comment.split_once(':')?;
        key.trim().eq_ignore_ascii_case(KEY).then(|| Game::find(id.trim()))?
    })
}

pub(crate) fn declare_game(game: &Game) -> String {
    format!("// Game: {}\n", game.id)
}
