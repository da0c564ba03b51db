//! A register game's script as text: one statement for each instruction, so that the code reads as it runs.

mod statement;
pub(super) mod thecl;

use std::collections::{BTreeMap, BTreeSet};

use eclplay_format::register::{Body, Script};
use eclplay_games::ParamKind;
use eclplay_games::register::Rules;

use self::statement::{Decoded, Writer};
use super::draft::Draft;
use super::{Decompilation, Job, spell};
use crate::difficulty::{self, EVERY_DIFFICULTY};
use crate::names::Names;
use crate::{Compilation, declare_game, parallel};

/// A place that something jumps to.
struct Label {
    name: String,
    /// What the clock reads where the label is written.
    time: i32,
}

/// By their offset in the sub.
type Labels = BTreeMap<usize, Label>;

pub(super) fn decompile(
    rules: &Rules,
    script: &Script,
    sub_names: &[String],
    job: &Job,
) -> (Decompilation, Compilation) {
    let [for_subs, for_timelines] = Names::for_both_bodies(job.game, job.maps);
    let bodies: Vec<_> = script.bodies().collect();
    let write = |index: usize, as_bytes| {
        let (body, names) = (bodies[index], if index < script.subs.len() { &for_subs } else { &for_timelines });
        let decoded: Vec<_> = body.instructions.iter().map(|each| Decoded::new(each, names, as_bytes)).collect();
        let oddities: BTreeSet<_> = decoded.iter().filter_map(|each| each.oddity(names)).collect();
        let labels = labels(body, &decoded);
        let writer = Writer { names, rules, subs: &sub_names[..script.subs.len()], labels: &labels, calls_only: false };
        let keyword = if names.in_timeline { "timeline" } else { "sub" };
        (format!("\n{keyword} {}()", sub_names[index]), lines(body, &decoded, &writer), oddities)
    };
    let attempt = |as_bytes| {
        let (mut draft, mut oddities) = (Draft::default(), BTreeSet::new());
        draft.text = declare_game(job.game);
        for (header, body, found) in parallel::map(bodies.len(), job.shares, |index| write(index, as_bytes)) {
            draft.add_sub(&header, &body);
            oddities.extend(found);
        }
        let rebuilt = job.compile(&draft);
        let is_exact = rebuilt.error.is_none() && rebuilt.script.as_register() == Some(script);
        (draft.text, (!is_exact).then(|| rebuilt.failure()), rebuilt.compilation, oddities)
    };
    let (mut text, mut failure, mut compilation, oddities) = attempt(false);
    if failure.is_some()
        && let (as_bytes, None, its_compilation, _) = attempt(true)
    {
        (text, failure, compilation) = (as_bytes, None, its_compilation);
    }
    (Decompilation { text, warnings: oddities.into_iter().chain(failure).collect() }, compilation)
}

/// A label takes the time that its first jump sets, if that falls between the instructions around it.
fn labels(body: &Body, decoded: &[Decoded]) -> Labels {
    let offsets = body.offsets();
    let time_of = |index: Option<usize>| Some(body.instructions.get(index?)?.time);
    let mut times = BTreeMap::new();
    for (instruction, &offset) in decoded.iter().zip(&offsets) {
        let Some(target) = instruction.target(offset) else { continue };
        let Ok(index) = offsets.binary_search(&target) else { continue };
        let before = time_of(index.checked_sub(1)).unwrap_or(0);
        let after = time_of(Some(index)).unwrap_or(before);
        let wanted = instruction.constant(ParamKind::Time).filter(|time| (before..=after).contains(time));
        times.entry(target).or_insert(wanted.unwrap_or(after));
    }
    let label = |(number, (offset, time))| (offset, Label { name: format!("label{}", number + 1), time });
    times.into_iter().enumerate().map(label).collect()
}

fn lines(body: &Body, decoded: &[Decoded], writer: &Writer) -> String {
    let dialect = &writer.names.game.rules.dialect;
    let (mut out, mut clock, mut mask) = (String::new(), 0, EVERY_DIFFICULTY);
    let mut wait_until = |out: &mut String, time: i32| {
        if time != clock {
            out.extend([&spell::time_label(clock, time), "\n"]);
            clock = time;
        }
    };
    for (index, offset) in body.offsets().into_iter().enumerate() {
        if let Some(label) = writer.labels.get(&offset) {
            wait_until(&mut out, label.time);
            out += &format!("{}:\n", label.name);
        }
        let Some(instruction) = decoded.get(index) else { break };
        wait_until(&mut out, instruction.source.time);
        let wanted = writer.label_for(instruction.source.difficulty_mask).unwrap_or(mask);
        if std::mem::replace(&mut mask, wanted) != wanted {
            out += &format!("!{}\n", difficulty::letters(dialect, mask));
        }
        out.extend(["    ", &writer.statement(instruction, offset), ";\n"]);
    }
    out
}
