//! Which game some files are for. A binary does not say, but its opcodes and their arguments rule games out.

use eclplay_format::{
    Script,
    stack::{Argument, Instruction, Word},
};
use eclplay_games::{Game, Param};

use crate::{File, Kind, paths, register};

/// Binary hacks add a few opcodes. With more than one misfit in this many, the file is from another family.
const TOLERATED_ONE_IN: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub game: &'static Game,
    /// What the user should be told, if the choice is not the one they had or is doubtful.
    pub note: Option<String>,
}

/// The game that a source or a folder names, else `chosen` if nothing fits better, else the oldest that fits best.
pub fn choose_game(chosen: &'static Game, files: &[File]) -> GameChoice {
    let name = |game: &Game| game.id.to_uppercase();

    if let Some(game) = files.iter().find_map(|file| eclplay_lang::declared_game(file.text()?)) {
        return GameChoice { game, note: None };
    }

    let mut folders = files.iter().flat_map(|file| paths::parts(file.name()).into_iter().rev().skip(1));
    if let Some(game) = folders.find_map(|folder| Game::find(&folder)) {
        return GameChoice {
            game,
            note: (game != chosen).then(|| format!("Playing as {}, after the folder's name.", name(game))),
        };
    }

    if let Some(game) = register::game_of(chosen, files) {
        return GameChoice {
            game,
            note: (game != chosen).then(|| format!("Playing as {}, which this fits.", name(game))),
        };
    }
    let has_stack = |game: &&Game| game.rules.register.is_none();
    let (asked, chosen) = (chosen, Some(chosen).filter(has_stack).unwrap_or(Game::standard()));

    let scripts = files.iter().filter_map(|file| match file.kind() {
        Kind::Binary(script) => script.as_stack(),
        _ => None,
    });
    let instructions: Vec<_> = scripts.flat_map(|script| &script.subs).flat_map(|sub| &sub.instructions).collect();
    let misfits = |game| instructions.iter().filter(|instruction| !fits(game, instruction)).count();
    let game = Game::all().iter().copied().filter(has_stack).fold((chosen, misfits(chosen)), |best, game| {
        std::cmp::min_by_key(best, (game, misfits(game)), |&(_, misfits)| misfits)
    });

    match game {
        (_, misfits) if misfits * TOLERATED_ONE_IN > instructions.len() => GameChoice {
            game: chosen,
            note: Some("This fits none of the supported games well, so it may play wrongly.".into()),
        },
        (game, _) => GameChoice {
            game,
            note: (game != asked)
                .then(|| format!("This does not fit {}, so it is playing as {}.", name(asked), name(game))),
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

fn fits(game: &Game, instruction: &Instruction) -> bool {
    game.instruction(instruction.opcode).is_some_and(|row| {
        let arguments = instruction.split_arguments(row.params);
        let is_open_ended = row.params.iter().any(|param| param.kind.repeats());
        let is_known =
            |(param, argument): (&Param, &Argument)| argument.word().is_none_or(|word| knows(game, param, word));
        (is_open_ended || (row.required..=row.params.len()).contains(&arguments.len()))
            && row.params.iter().zip(&arguments).all(is_known)
    })
}

/// Games that share their opcodes still differ in their variables, bullet types and transforms.
fn knows(game: &Game, param: &Param, word: Word) -> bool {
    const HIGHEST_GAME_VARIABLE: i32 = -9000;
    let number = word.as_int();
    match param.name {
        _ if word.is_variable => number > HIGHEST_GAME_VARIABLE || game.variable(number).is_some(),
        "sprite" => game.bullet_types.get(number as usize).is_some(),
        "kind" => game.rules.transform_kinds.iter().any(|&(known, _)| known == number),
        _ => true,
    }
}
