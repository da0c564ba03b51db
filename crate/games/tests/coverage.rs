//! Keeps docs/coverage.md in step with the tables.

use std::fmt::Write;

use eclplay_games::{Evidence, Game, Support};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/coverage.md");
const COMMAND: &str = "REWRITE=1 cargo test -p eclplay-games --test coverage";

/// Such as `713, 1000-1004`.
fn ranges(opcodes: &[u16]) -> String {
    let runs = opcodes.chunk_by(|first, second| first + 1 == *second).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

fn page() -> String {
    let mut page = format!(
        "# Coverage

Written from the game tables by `{COMMAND}`.

A cosmetic instruction leaves movement and fire as they are, and is passed over. A missing one gets a warning on its
line; the count includes numbers from 1000 up that the usual map names whether or not the game has them.
[The games](games.md) says more about the evidence.

| Game | Simulated | Cosmetic | Missing | Missing opcodes | Evidence |
| --- | ---: | ---: | ---: | --- | --- |
"
    );
    for game in Game::all() {
        let [simulated, cosmetic, missing] = [Support::Simulated, Support::Cosmetic, Support::Unsimulated]
            .map(|support| game.instructions_with(support).map(|row| row.opcode).collect::<Vec<_>>());
        let counts = format!("{} | {} | {}", simulated.len(), cosmetic.len(), missing.len());
        writeln!(page, "| {} {} | {counts} | {} | {} |", game.id, game.title, ranges(&missing), game.evidence).unwrap();
    }
    page
}

#[test]
fn the_coverage_page_is_up_to_date() {
    if std::env::var_os("REWRITE").is_some() {
        std::fs::write(PAGE, page()).unwrap();
    }
    assert!(std::fs::read_to_string(PAGE).unwrap() == page(), "docs/coverage.md is stale: run `{COMMAND}`");
}

#[test]
fn a_game_claims_traces_only_if_the_tests_have_them() {
    for game in Game::all() {
        let folder = format!("{}/../../tests/reference/{}", env!("CARGO_MANIFEST_DIR"), game.id);
        let has_traces = matches!(game.evidence, Evidence::Traces | Evidence::TranscribedTraces);
        assert_eq!(has_traces, std::path::Path::new(&folder).is_dir(), "{game:?}");
    }
}
