//! Whether a stack game could run an instruction.

use eclplay_format::stack::{Argument, Instruction, Word};
use eclplay_games::{Game, Param};

pub(super) fn fits(game: &Game, instruction: &Instruction) -> bool {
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
        "kind" => game.rules.transform_kinds().iter().any(|&(known, _)| known == number),
        _ => true,
    }
}
