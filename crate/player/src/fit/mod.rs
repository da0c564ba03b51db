//! Which game some files are for. A binary does not say, but its opcodes and their arguments rule games out.

mod register;
mod stack;

use eclplay_format::Script;
use eclplay_games::Game;

use crate::{File, Kind, paths};

/// Binary hacks add a few opcodes. With more than one misfit in this many, the file is from another family.
const TOLERATED_ONE_IN: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub game: &'static Game,
    /// Nothing says which game some binaries are for, and they may suit others.
    pub is_guess: bool,
    /// What the user should be told, if the choice is not the one they had or is doubtful.
    pub note: Option<String>,
}

/// The game that a source or a folder names, else `chosen` if nothing fits better, else the oldest that fits best.
pub fn choose_game(chosen: &'static Game, files: &[File]) -> GameChoice {
    choose_game_among(Game::all(), chosen, files)
}

/// The same, where an archive has ruled some games out.
pub fn choose_game_among(possible: &[&'static Game], chosen: &'static Game, files: &[File]) -> GameChoice {
    let choice = |game: &'static Game, is_guess, why: &str| {
        let note = (game != chosen).then(|| format!("Playing as {}, {why}.", game.id.to_uppercase()));
        GameChoice { game, is_guess, note }
    };
    if let Some(game) = files.iter().find_map(|file| eclplay_lang::declared_game(file.text()?)) {
        return GameChoice { game, is_guess: false, note: None };
    }

    let binary = |file: &'_ File| if let Kind::Binary(script) = file.kind() { Some(script.clone()) } else { None };
    let scripts: Vec<_> = files.iter().filter_map(binary).collect();
    let suits = |game: &&Game| scripts.is_empty() || scripts.iter().any(|script| script.suits(game));
    let possible: Vec<_> = possible.iter().copied().filter(suits).collect();
    let mut names: Vec<_> = files.iter().map(File::name).collect();
    names.sort_by_cached_key(|name| paths::order(name));
    let mut named = names.into_iter().filter_map(paths::game_of_folder);
    if let Some(game) = named.find(|game| possible.contains(game)) {
        return choice(game, false, "after the name of its folder or archive");
    }
    if let [game] = possible[..] {
        return choice(game, false, "the only game that it fits");
    }
    if let Some(game) = register::game_of(chosen, files) {
        return choice(game, !scripts.is_empty(), "which it fits");
    }

    let subs = scripts.iter().filter_map(|script| script.as_stack()).flat_map(|script| &script.subs);
    let instructions: Vec<_> = subs.flat_map(|sub| &sub.instructions).collect();
    let misfits = |game| (instructions.iter().filter(|instruction| !stack::fits(game, instruction)).count(), game);
    let favourite = if chosen.rules.register.is_some() { Game::standard() } else { chosen };
    let candidates = [favourite].into_iter().chain(possible.iter().copied());
    let candidates = candidates.filter(|game| game.rules.register.is_none() && possible.contains(game));
    match candidates.map(misfits).min_by_key(|&(misfits, _)| misfits) {
        Some((misfits, game)) if misfits * TOLERATED_ONE_IN <= instructions.len() => {
            choice(game, !scripts.is_empty(), "which it fits")
        }
        best => GameChoice {
            game: best.map_or(chosen, |(_, game)| game),
            is_guess: true,
            note: Some("This fits none of the supported games well, so it may play wrongly.".into()),
        },
    }
}

/// Why this game could not even load the script.
pub fn wrong_game(script: &Script, game: &Game) -> Option<String> {
    if script.suits(game) {
        return None;
    }
    let suited: Vec<_> = Game::all().iter().filter(|game| script.suits(game)).map(|game| game.id).collect();
    let owner = match suited[..] {
        [] => "a game that is not supported".into(),
        [first, _, _, ..] => format!("{first} or later"),
        _ => suited.join(" or "),
    };
    Some(format!("this is a script of {owner}, not of {}", game.id))
}
