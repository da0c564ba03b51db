//! [`Script`] to source that compiles back to the same bytes.
//!
//! Each sub goes through [`decode`] (bytes to arguments), [`lift`] (stack code to statements), [`structure`] (jumps
//! to blocks) and [`print`]. The text is then compiled, and whatever comes out differently is written again raw.
//! The games without a stack have [`register`].

mod call;
mod declarations;
mod decode;
mod disassemble;
mod expression;
mod lift;
mod locals;
mod print;
mod register;
mod spell;
mod structure;

use std::collections::BTreeSet;
use std::ops::Range;

use eclplay_format::stack::{Instruction, Script, Sub};
use eclplay_format::{Eclmap, text};
use eclplay_games::{Game, ParamKind};

use self::decode::DecodedSub;
pub use self::disassemble::{Disassembly, disassemble};
use self::lift::SwitchMasks;
use self::locals::Callers;
use crate::names::Names;
use crate::thecl::{TheclListing, corrected_signatures};
use crate::{compile, difficulty};

/// After this many tries at single statements, a sub that still differs is written raw throughout.
const STATEMENT_REPAIRS: usize = 8;

#[derive(Clone, Debug)]
pub struct Decompilation {
    pub text: String,
    pub warnings: Vec<String>,
}

/// `maps` give the names to use. The text needs the same maps to compile.
pub fn decompile(game: &Game, script: &eclplay_format::Script, maps: &[Eclmap]) -> Decompilation {
    let script = match (script, game.rules.register) {
        (eclplay_format::Script::Stack(script), None) => script,
        (eclplay_format::Script::Register(script), Some(rules)) => {
            return register::decompile(game, rules, script, maps);
        }
        _ => {
            return Decompilation {
                text: String::new(),
                warnings: vec![format!("this is not a script of {}", game.id)],
            };
        }
    };
    let names = Names::new(game, maps);
    let subs = script.subs.iter().map(|sub| DecodedSub::new(sub, &names)).collect();
    verified(script, subs, &names, maps)
}

/// The same code in the forms nearest to stock thecl's. [`crate::TheclNames`] does the rest.
pub fn decompile_for_thecl(game: &Game, script: &eclplay_format::Script, maps: &[Eclmap]) -> TheclListing {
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

fn verified(script: &Script, mut subs: Vec<DecodedSub>, names: &Names, maps: &[Eclmap]) -> Decompilation {
    let mut warnings = decode::warnings(&subs, names);
    let mut round = 0;
    loop {
        let (text, statements) = write(script, &subs, names);
        let (rebuilt, compilation) = compile::attempt(names.game, "", &compile::only_file(&text), maps);
        let eclplay_format::Script::Stack(rebuilt) = rebuilt else { unreachable!("the game is a stack game") };
        let error = compilation.errors().next();
        if error.is_none() && rebuilt == *script {
            return Decompilation { text, warnings };
        }
        if round > STATEMENT_REPAIRS || rebuilt.subs.len() != subs.len() || rebuilt.subs == script.subs {
            let reason = error.map_or("the bytes differ", |error| &error.message);
            warnings.push(format!("this text does not compile back to the same file: {reason}"));
            return Decompilation { text, warnings };
        }
        for ((sub, rebuilt), statements) in subs.iter_mut().zip(&rebuilt.subs).zip(statements) {
            if let Some(index) = first_difference(sub.source, rebuilt, names) {
                let culprit = statements.into_iter().find(|statement| statement.contains(&index));
                sub.write_raw(culprit.filter(|_| round < STATEMENT_REPAIRS).unwrap_or(0..sub.steps.len()));
            }
        }
        round += 1;
    }
}

/// A jump changes when anything that it spans does, so it is only blamed when nothing else differs.
fn first_difference(original: &Sub, rebuilt: &Sub, names: &Names) -> Option<usize> {
    let (original, rebuilt) = (&original.instructions, &rebuilt.instructions);
    let is_jump = |instruction: &Instruction| {
        names
            .params(instruction.opcode)
            .and_then(|params| params.get(0))
            .is_some_and(|first| first.kind == ParamKind::Offset)
    };
    let both_jump = |&index: &usize| [original, rebuilt].iter().all(|list| list.get(index).is_some_and(is_jump));
    let mut differences =
        (0..original.len().max(rebuilt.len())).filter(|&index| original.get(index) != rebuilt.get(index));
    differences.clone().find(|index| !both_jump(index)).or_else(|| differences.next())
}

/// The text, and for each sub the instructions of each of its statements.
fn write(script: &Script, subs: &[DecodedSub], names: &Names) -> (String, Vec<Vec<Range<usize>>>) {
    let mut out = String::new();
    for (keyword, files) in [("anim", &script.anim), ("ecli", &script.ecli)] {
        if !files.is_empty() {
            let list: String = files.iter().map(|name| spell::text(&text::encode(name)) + "; ").collect();
            out += &format!("{keyword} {{ {list}}}\n");
        }
    }
    if !script.subs.iter().map(|sub| text::encode(&sub.name)).is_sorted_by(|first, second| first < second) {
        out += "#nosort \"true\"\n";
    }

    let callers = Callers::new(subs);
    let mut masks_in_force = SwitchMasks::new();
    let mut statements = Vec::new();
    for sub in subs {
        let locals = locals::Locals::new(sub, &callers, names);
        let (lines, masks) = lift::lift(sub, &locals, names);
        if !out.is_empty() {
            out.push('\n');
        }
        out.extend(switch_directives(masks, &mut masks_in_force, names));
        out += &print::sub(sub, &lines, &locals, names);
        statements.push(lines.into_iter().map(|line| line.steps).collect());
    }
    (out, statements)
}

/// The games' own scripts, and older thecl, give the cases of a switch other masks than thecl does now.
fn switch_directives(wanted: SwitchMasks, in_force: &mut SwitchMasks, names: &Names) -> BTreeSet<String> {
    let dialect = &names.game.rules.dialect;
    let mut directives = BTreeSet::new();
    for (cases, masks) in wanted {
        if in_force.insert(cases, masks.clone()).or_else(|| difficulty::switch_masks(dialect, cases)).as_ref()
            != Some(&masks)
        {
            let labels: Vec<_> = masks.iter().map(|&mask| difficulty::letters(dialect, mask)).collect();
            directives.insert(format!("#switch \"{}\"\n", labels.join(":")));
        }
    }
    directives
}

#[cfg(test)]
mod tests {
    use eclplay_format::stack::{Argument, Word};

    use super::*;

    #[test]
    fn a_statement_that_compiles_differently_is_written_raw_and_no_other() {
        let game = Game::standard();
        let source = "void main() { while (I0) { etOn(1); wait(I1 + 2); } }";
        let script = compile::compile_text(game, source, &[]).script.unwrap();
        let script = script.as_stack().unwrap();
        let names = Names::new(game, &[]);
        let mut misread = DecodedSub::new(&script.subs[0], &names);
        misread.steps[3].arguments = vec![Argument::Word(Word::int(9))];

        let text = verified(script, vec![misread], &names, &[]).text;
        assert_eq!(text, "void main() {\n    while (I0) {\n        raw etOn(1);\n        wait(I1 + 2);\n    }\n}\n");
    }
}
