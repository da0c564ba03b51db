//! A stack game's script as text.
//!
//! Each sub goes through [`decode`] (bytes to arguments), [`lift`] (stack code to statements), [`structure`] (jumps
//! to blocks) and [`print`]. The text is then compiled, and whatever comes out differently is written again raw.

mod call;
mod declarations;
pub(super) mod decode;
mod expression;
mod lift;
mod locals;
mod print;
mod structure;

use std::collections::BTreeSet;
use std::ops::Range;

use eclplay_format::stack::{Instruction, Script, Sub};
use eclplay_format::text;
use eclplay_games::ParamKind;

use self::decode::DecodedSub;
use self::lift::SwitchMasks;
use self::locals::Callers;
use super::draft::Draft;
use super::{Decompilation, Job, spell};
use crate::names::Names;
use crate::{Compilation, difficulty, parallel};

/// After this many tries at single statements, a sub that still differs is written raw throughout.
const STATEMENT_REPAIRS: usize = 8;

pub(super) fn decompile(script: &Script, job: &Job) -> (Decompilation, Compilation) {
    let names = Names::new(job.game, job.maps);
    let subs = parallel::map(script.subs.len(), job.shares, |sub| DecodedSub::new(&script.subs[sub], &names));
    verified(script, subs, &names, job)
}

fn verified(script: &Script, mut subs: Vec<DecodedSub>, names: &Names, job: &Job) -> (Decompilation, Compilation) {
    let mut warnings = decode::warnings(&subs, names);
    let mut round = 0;
    loop {
        let (draft, statements) = write(script, &subs, names, job.shares);
        let outcome = job.compile(&draft);
        let rebuilt = outcome.script.as_stack().expect("the game is a stack game");
        let is_exact = outcome.error.is_none() && rebuilt == script;
        if is_exact || round > STATEMENT_REPAIRS || rebuilt.subs.len() != subs.len() || rebuilt.subs == script.subs {
            warnings.extend((!is_exact).then(|| outcome.failure()));
            return (Decompilation { text: draft.text, warnings }, outcome.compilation);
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
fn write(script: &Script, subs: &[DecodedSub], names: &Names, shares: usize) -> (Draft, Vec<Vec<Range<usize>>>) {
    let mut draft = Draft::default();
    for (keyword, files) in [("anim", &script.anim), ("ecli", &script.ecli)] {
        if !files.is_empty() {
            let list: String = files.iter().map(|name| spell::text(&text::encode(name)) + "; ").collect();
            draft.text += &format!("{keyword} {{ {list}}}\n");
        }
    }
    if !script.subs.iter().map(|sub| text::encode(&sub.name)).is_sorted_by(|first, second| first < second) {
        draft.text += "#nosort \"true\"\n";
    }

    let callers = Callers::new(subs);
    let written = parallel::map(subs.len(), shares, |index| {
        let sub = &subs[index];
        let locals = locals::Locals::new(sub, &callers, names);
        let (lines, masks) = lift::lift(sub, &locals, names);
        let (header, body) = (print::header(sub, &locals, names), print::body(sub, &lines, &locals, names));
        (masks, header, body, lines.iter().map(|line| line.steps.clone()).collect())
    });
    let mut masks_in_force = SwitchMasks::new();
    let mut statements = Vec::new();
    for (masks, header, body, steps) in written {
        if !draft.text.is_empty() {
            draft.text.push('\n');
        }
        draft.text.extend(switch_directives(masks, &mut masks_in_force, names));
        draft.add_sub(&header, &body);
        statements.push(steps);
    }
    (draft, statements)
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
    use eclplay_games::Game;

    use super::*;
    use crate::compile_text;

    #[test]
    fn a_statement_that_compiles_differently_is_written_raw_and_no_other() {
        let game = Game::standard();
        let source = "void first() { wait(1); } void main() { while (I0) { etOn(1); wait(I1 + 2); } } void z() {}";
        let script = compile_text(game, source, &[]).script.unwrap();
        let script = script.as_stack().unwrap();
        let names = Names::new(game, &[]);
        for shares in [1, 2, 7] {
            let mut subs: Vec<_> = script.subs.iter().map(|sub| DecodedSub::new(sub, &names)).collect();
            subs[1].steps[3].arguments = vec![Argument::Word(Word::int(9))];

            let (decompiled, _) = verified(script, subs, &names, &Job { game, maps: &[], code_bytes: 0, shares });
            let main = "void main() {\n    while (I0) {\n        raw etOn(1);\n        wait(I1 + 2);\n    }\n}\n";
            assert_eq!(decompiled.text, format!("void first() {{\n    wait(1);\n}}\n\n{main}\nvoid z() {{\n}}\n"));
            assert_eq!(decompiled.warnings, [""; 0]);
        }
    }
}
