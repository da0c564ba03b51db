//! One instruction as it is stored, for a debugger to show beside the line that it came from.

use eclplay_format::stack::{self, Word};
use eclplay_format::{Script, register};
use eclplay_games::{Game, Op};

use super::{decode, spell};
use crate::Local;
use crate::names::Names;

pub struct Disassembly {
    /// Its name and arguments.
    pub text: String,
    /// `None` for an opcode that the game lacks.
    pub op: Option<Op>,
    pub time: i32,
    pub difficulty_mask: u8,
}

/// Arguments that refer to `locals` are given their names.
pub fn disassemble(game: &Game, script: &Script, sub: usize, index: usize, locals: &[&Local]) -> Option<Disassembly> {
    let names = Names::new(game, &[]);
    let word = |word: Word| spell_word(word, &names, locals);
    let (row, opcode, arguments, time, difficulty_mask) = match script {
        Script::Stack(script) => {
            let stored = script.subs.get(sub)?.instructions.get(index)?;
            let arguments = decode::split(stored, &names).into_iter().map(|argument| match argument {
                stack::Argument::Word(it) | stack::Argument::Entry(it) | stack::Argument::Passed { word: it, .. } => {
                    word(it)
                }
                stack::Argument::Text { bytes, .. } => spell::text(&bytes),
            });
            let arguments: Vec<_> = arguments.collect();
            (game.instruction(stored.opcode), stored.opcode, arguments, stored.time, stored.difficulty_mask)
        }
        Script::Register(script) => {
            let stored = script.instruction(sub, index)?;
            let row = match sub < script.subs.len() {
                true => game.instruction(stored.opcode),
                false => game.rules.register?.timeline_instruction(stored.opcode),
            };
            let (arguments, _) = stored.split_arguments(game, row.map_or(&[], |row| row.params));
            let arguments = arguments.into_iter().map(|argument| match argument {
                register::Argument::Word(it) => word(it),
                register::Argument::Text(bytes) => spell::text(&bytes),
            });
            (row, stored.opcode, arguments.collect(), stored.time, stored.difficulty_mask)
        }
    };
    let name = row.and_then(|row| row.name()).map_or_else(|| format!("ins_{opcode}"), String::from);
    let text = format!("{name}({})", arguments.join(", "));
    Some(Disassembly { text, op: row.map(|row| row.op), time, difficulty_mask })
}

fn spell_word(word: Word, names: &Names, locals: &[&Local]) -> String {
    if !word.is_variable {
        return spell::constant(word, names);
    }
    let number = word.as_int();
    let local = locals.iter().find(|local| local.offset as i32 == number).map(|local| local.name.as_str());
    local.or_else(|| names.variable_name(number)).map_or_else(|| format!("[{}]", spell::number(word)), String::from)
}
