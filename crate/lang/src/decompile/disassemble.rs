//! One instruction as it is stored, for a debugger to show beside the line that it came from.

use eclplay_format::register::{Argument, Word};
use eclplay_format::{AnyInstruction, Script, landing};
use eclplay_games::{Game, Op, ParamKind};

use super::{spell, stack::decode};
use crate::Local;
use crate::names::Names;

pub struct Disassembly {
    /// Its name and arguments.
    pub text: String,
    /// `None` for an opcode that the game lacks.
    pub op: Option<Op>,
    /// For a jump, the index of the instruction that it lands on.
    pub target: Option<usize>,
    pub time: i32,
    pub difficulty_mask: u8,
}

/// Arguments that refer to `locals` are given their names.
pub fn disassemble(game: &Game, script: &Script, sub: usize, index: usize, locals: &[&Local]) -> Option<Disassembly> {
    let names = Names::new(game, &[]);
    let instruction @ AnyInstruction { row, opcode, time, difficulty_mask, .. } =
        script.instruction(game, sub, index)?;
    let arguments = match script.as_stack() {
        // The decompiler also guesses the types of arguments that no table describes.
        Some(script) => {
            decode::split(&script.subs[sub].instructions[index], &names).into_iter().map(Argument::from).collect()
        }
        None => instruction.arguments(),
    };

    let distance = instruction.params().iter().zip(&arguments).find(|(param, _)| param.kind == ParamKind::Offset);
    let target = distance.and_then(|(_, distance)| landing(&script.offsets(sub)?, index, distance.word()?.as_int()));
    let spelled = arguments.iter().map(|argument| match argument {
        Argument::Word(word) => spell_word(*word, &names, locals),
        Argument::Text(bytes) => spell::text(bytes),
    });
    let name = row.and_then(|row| row.name()).map_or_else(|| format!("ins_{opcode}"), String::from);
    let text = format!("{name}({})", spelled.collect::<Vec<_>>().join(", "));
    Some(Disassembly { text, op: row.map(|row| row.op), target, time, difficulty_mask })
}

fn spell_word(word: Word, names: &Names, locals: &[&Local]) -> String {
    if !word.is_variable {
        return spell::constant(word, names).into();
    }
    let number = word.as_int();
    let local = locals.iter().find(|local| local.offset as i32 == number).map(|local| local.name.as_str());
    local.or_else(|| names.variable_name(number)).map_or_else(|| format!("[{}]", spell::number(word)), String::from)
}
