//! [`Script`] to source that compiles back to the same bytes.
//!
//! [`stack`] and [`register`] each write a [`draft`] for their machine, which is compiled to see that it is faithful.

mod disassemble;
mod draft;
mod register;
mod spell;
mod stack;

use eclplay_format::{Eclmap, Script, stack::Instruction};
use eclplay_games::Game;

pub use self::disassemble::{Disassembly, disassemble};
use self::draft::{Draft, Rebuilt};
pub use self::spell::type_keyword;
use crate::thecl::{TheclListing, corrected_signatures};
use crate::{Compilation, SourceFile, compile_text, parallel};

#[derive(Clone, Debug)]
pub struct Decompilation {
    pub text: String,
    pub warnings: Vec<String>,
}

/// `maps` give the names to use. The text needs the same maps to compile.
pub fn decompile(game: &Game, script: &Script, maps: &[Eclmap]) -> Decompilation {
    in_shares(game, script, maps, parallel::shares).0
}

/// The warnings, and the compilation that checked the text. Its one file is that text, called `path`.
pub fn decompile_for_editor(game: &Game, path: &str, script: &Script, maps: &[Eclmap]) -> (Vec<String>, Compilation) {
    let (decompilation, mut compilation) = in_shares(game, script, maps, |_| 1);
    compilation.files[0] = SourceFile { path: path.into(), text: decompilation.text };
    (decompilation.warnings, compilation)
}

/// What every step of one decompilation needs.
struct Job<'a> {
    game: &'a Game,
    maps: &'a [Eclmap],
    code_bytes: usize,
    /// How many threads work on it.
    shares: usize,
}

impl Job<'_> {
    fn compile(&self, draft: &Draft) -> Rebuilt {
        draft.compile(self.game, self.maps, self.code_bytes, self.shares)
    }
}

fn in_shares(
    game: &Game,
    script: &Script,
    maps: &[Eclmap],
    shares: fn(usize) -> usize,
) -> (Decompilation, Compilation) {
    let job = |code_bytes| Job { game, maps, code_bytes, shares: shares(code_bytes) };
    match (script, game.rules.register) {
        (Script::Stack(script), None) => {
            let job = job(script.subs.iter().flat_map(|sub| &sub.instructions).map(Instruction::size).sum());
            stack::decompile(script, &job)
        }
        (Script::Register(own), Some(rules)) => {
            // The compiler counts a stack instruction's header, which is the longer.
            let instructions = own.bodies().flat_map(|body| &body.instructions);
            let job = job(instructions.map(|each| Instruction::HEADER_SIZE + each.arguments.len()).sum());
            register::decompile(rules, own, &script.sub_names(), &job)
        }
        _ => {
            let warnings = vec![format!("this is not a script of {}", game.id)];
            (Decompilation { text: String::new(), warnings }, compile_text(game, "", maps))
        }
    }
}

/// The same code in the forms nearest to stock thecl's. [`crate::TheclNames`] does the rest.
pub fn decompile_for_thecl(game: &Game, script: &Script, maps: &[Eclmap]) -> TheclListing {
    match script.as_register().zip(game.rules.register) {
        Some((script, rules)) => register::thecl::decompile(game, rules, script, maps),
        None => {
            let subs = script.as_stack().into_iter().flat_map(|script| &script.subs);
            let opcodes = subs.flat_map(|sub| &sub.instructions).map(|instruction| instruction.opcode).collect();
            let text = corrected_signatures(game, opcodes) + &decompile(game, script, maps).text;
            TheclListing { text, timeline_map: None }
        }
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn threads_make_no_difference_to_the_text() {
        let sources = [
            ("th16", include_str!("../../../../tests/reference/th16/mixed_05.tecl")),
            ("th08", include_str!("../../../../tests/reference/th08/mixed-15.tecl")),
        ];
        for (id, source) in sources {
            let game = Game::find(id).unwrap();
            let script = compile_text(game, source, &[]).script.unwrap();
            let [(alone, _), (shared, _)] = [|_| 1, |_| 5].map(|shares| in_shares(game, &script, &[], shares));
            assert_eq!((shared.text, shared.warnings), (alone.text, Vec::new()));
        }
    }
}
