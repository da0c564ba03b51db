//! A register game's script as text: one statement for each instruction, so that the code reads as it runs.

mod statement;
pub(super) mod thecl;

use std::collections::{BTreeMap, BTreeSet};

use eclplay_format::Eclmap;
use eclplay_format::register::{Body, Script};
use eclplay_games::register::Rules;
use eclplay_games::{Game, ParamKind};

use self::statement::{Decoded, Writer};
use super::Decompilation;
use crate::difficulty::{self, EVERY_DIFFICULTY};
use crate::names::Names;
use crate::{compile_text, declare_game};

/// A place that something jumps to.
struct Label {
    name: String,
    /// What the clock reads where the label is written.
    time: i32,
}

/// By their offset in the sub.
type Labels = BTreeMap<usize, Label>;

pub(super) fn decompile(game: &Game, rules: &Rules, script: &Script, maps: &[Eclmap]) -> Decompilation {
    let whole = eclplay_format::Script::from(script.clone());
    let sub_names = whole.sub_names();
    let mut names = Names::new(game, maps);
    let mut oddities = BTreeSet::new();
    let mut write = |as_bytes| {
        let mut text = declare_game(game);
        for (index, (body, name)) in script.subs.iter().chain(&script.timelines).zip(&sub_names).enumerate() {
            names.in_timeline = index >= script.subs.len();
            let decoded: Vec<_> = body.instructions.iter().map(|each| Decoded::new(each, &names, as_bytes)).collect();
            oddities.extend(decoded.iter().filter(|_| !as_bytes).filter_map(|each| each.oddity(&names)));
            let labels = labels(body, &decoded);
            let writer = Writer {
                names: &names,
                rules,
                subs: &sub_names[..script.subs.len()],
                labels: &labels,
                calls_only: false,
            };
            let keyword = if names.in_timeline { "timeline" } else { "sub" };
            text += &format!("\n{keyword} {name}() {{\n{}}}\n", lines(body, &decoded, &writer));
        }
        let compilation = compile_text(game, &text, maps);
        let reason = compilation.errors().next().map_or("the bytes differ", |error| &error.message);
        let failure = format!("this text does not compile back to the same file: {reason}");
        (text, (compilation.script.as_ref() != Some(&whole)).then_some(failure))
    };
    let (text, failure) = match write(false) {
        (readable, Some(failure)) => {
            Some(write(true)).filter(|raw| raw.1.is_none()).unwrap_or((readable, Some(failure)))
        }
        verified => verified,
    };
    Decompilation { text, warnings: oddities.into_iter().chain(failure).collect() }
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
            *out += &format!("+{}: // {time}\n", time.wrapping_sub(clock));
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
        out += &format!("    {};\n", writer.statement(instruction, offset));
    }
    out
}
