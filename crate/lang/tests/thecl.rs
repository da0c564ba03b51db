//! Sources compile to the bytes that thecl made of them, and those bytes decompile without needing the raw form.

mod common;

use common::*;
use eclplay_format::stack::Script;
use eclplay_games::Game;

fn check_folder(game: &Game, folder: &str) {
    for source in sources_in(&in_crate(folder)) {
        let expected = std::fs::read(source.with_extension("ecl")).unwrap();
        assert!(script_of(compile_file(game, &source)).write() == expected, "{}", source.display());
        let text = round_trip(game, &Script::read(&expected).unwrap());
        assert!(text.lines().all(|line| !line.trim_start().starts_with("raw ") || line.contains("ins_250")), "{text}");
    }
}

#[test]
fn every_part_of_the_grammar() {
    check_folder(game(), "tests/thecl");
}

#[test]
fn the_reference_cases() {
    check_folder(Game::find("th16").unwrap(), "../../tests/reference/th16");
}
