//! Sources and maps: every message points into the text, and what compiles also decompiles.

use std::sync::LazyLock;

use eclplay_format::{Eclmap, Script};
use eclplay_games::{Difficulty, Game};
use eclplay_lang::tweak::{Literal, Stride};
use eclplay_lang::{TheclNames, compile_text, decode_text, highlight, lint, prune};

use super::binary::round_trip;
use crate::Sample;
use crate::sample::{Machine, split_game};

pub fn seed_source(sample: &Sample) -> Option<Vec<u8>> {
    sample.after_game(Machine::Either).filter(|_| sample.has_extension(&["tecl"]))
}

pub fn check_source(input: &[u8]) -> Option<()> {
    let (game, bytes) = split_game(input, Machine::Either)?;
    let text = &decode_text(bytes);
    let tokens = highlight(game, text);
    assert!(tokens.is_sorted_by(|first, second| first.bytes.end <= second.bytes.start));
    if let Some(number) = tokens.iter().rev().find_map(|token| Literal::at(text, token.bytes.start)) {
        let replacements = [number.stepped(-3, Stride::Fine), number.split(game, Difficulty::Hard)];
        assert!(replacements.iter().flatten().all(|replacement| text.get(replacement.bytes.clone()).is_some()));
    }
    prune(&[text], ["main"], false);

    let compiled = compile_text(game, text, &[]);
    let diagnostics = [lint(game, &compiled), compiled.diagnostics].concat();
    assert!(diagnostics.iter().all(|diagnostic| text.get(diagnostic.span.range()).is_some()));
    let script = compiled.script?;
    assert_eq!(Script::read(&script.write()).as_ref(), Ok(&script));
    round_trip(game, &script, &[]);
    TheclNames::new(game, &[], [text.as_str()]).respell(text, |_| None);
    Some(())
}

pub fn seed_map(sample: &Sample) -> Option<Vec<u8>> {
    sample.has_extension(&["eclm", "eclmap"]).then(|| sample.bytes.clone())
}

/// One script for each machine, for maps to rename.
static SCRIPTS: LazyLock<[(&Game, Script); 2]> = LazyLock::new(|| {
    let sources = [
        ("th16", include_str!("../../seeds/th16/mapped.tecl")),
        ("th08", include_str!("../../seeds/th08/mapped.tecl")),
    ];
    sources.map(|(id, text)| {
        let game = Game::find(id).unwrap();
        (game, compile_text(game, text, &[]).script.unwrap())
    })
});

pub fn check_map(input: &[u8]) -> Option<()> {
    let text = decode_text(input);
    let maps = [Eclmap::parse(&text).ok()?];
    assert!(maps[0].skipped.iter().all(|line| text.get(line.bytes.clone()).is_some()));
    SCRIPTS.iter().for_each(|(game, script)| round_trip(game, script, &maps));
    Some(())
}
