//! Which game some files are for. A binary does not say, but its opcodes and their sizes rule games out.

use eclplay_format::stack::Instruction;
use eclplay_games::Game;

use crate::{File, Kind, paths};

/// Binary hacks add a few opcodes. With more than one misfit in this many, the file is from another family.
const TOLERATED_ONE_IN: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameChoice {
    pub game: &'static Game,
    /// What the user should be told, if the choice is not the one they had or is doubtful.
    pub note: Option<String>,
}

/// The game that a folder is named after, else `chosen` if nothing fits better, else the oldest that fits best.
pub fn choose_game(chosen: &'static Game, files: &[File]) -> GameChoice {
    let name = |game: &Game| game.id.to_uppercase();

    let mut folders = files.iter().flat_map(|file| paths::parts(file.name()).into_iter().rev().skip(1));
    if let Some(game) = folders.find_map(|folder| Game::find(&folder)) {
        return GameChoice {
            game,
            note: (game != chosen).then(|| format!("Playing as {}, after the folder's name.", name(game))),
        };
    }

    let scripts = files.iter().filter_map(|file| match file.kind() {
        Kind::Binary(script) => script.as_stack(),
        _ => None,
    });
    let instructions: Vec<_> = scripts.flat_map(|script| &script.subs).flat_map(|sub| &sub.instructions).collect();
    let misfits = |game| instructions.iter().filter(|instruction| !fits(game, instruction)).count();
    let game = Game::all().iter().fold((chosen, misfits(chosen)), |best, &game| {
        std::cmp::min_by_key(best, (game, misfits(game)), |&(_, misfits)| misfits)
    });

    match game {
        (_, misfits) if misfits * TOLERATED_ONE_IN > instructions.len() => GameChoice {
            game: chosen,
            note: Some("This fits none of the supported games well, so it may play wrongly.".into()),
        },
        (game, _) => GameChoice {
            game,
            note: (game != chosen)
                .then(|| format!("This does not fit {}, so it is playing as {}.", name(chosen), name(game))),
        },
    }
}

fn fits(game: &Game, instruction: &Instruction) -> bool {
    game.instruction(instruction.opcode).is_some_and(|row| {
        let is_open_ended = row.params.iter().any(|param| param.kind.repeats());
        is_open_ended || (row.required..=row.params.len()).contains(&instruction.split_arguments(row.params).len())
    })
}
