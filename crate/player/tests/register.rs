//! Projects of th06 to th08.

use eclplay_games::{Difficulty, Game};
use eclplay_player::share::Bundle;
use eclplay_player::{Build, Content, File, FileError, Place, Project, Settings, Setup, choose_game};

const CARD: &str = "sub main() { nop(); }
sub Card() {
    boss_set(0);
    spellcard_start(0, 0, \"月符「試し」\");
    set_float(F0, F1);
    bullet_circle(0, 6, 8, 1, 1f, 1f, 0f, 0f, 0);
}
timeline Stage() { enemy_create(Card, 192f, 100f, 0f, 100, -2, 0); }
timeline Unused() { }
";

fn game(id: &str) -> &'static Game {
    Game::find(id).unwrap()
}

fn source(text: &str) -> File {
    File::read("a.tecl", Content::Text(text.into())).unwrap()
}

fn binary(bytes: &[u8]) -> File {
    File::read("a.ecl", Content::Bytes(bytes.into())).unwrap()
}

fn build(id: &str, file: File) -> Build {
    Project::new(game(id), [file]).with_listings().build()
}

fn compiled(id: &str, text: &str) -> Vec<u8> {
    build(id, source(text)).binary("a.tecl").unwrap()
}

fn report(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/reports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_file_chooses_its_game_whichever_was_chosen_before() {
    let th08 = "sub A() { wait(3); } timeline T() { enemy_create(A, 1f, 2f, 3, 4, 5); }";
    let stack = "void main() { int a = 1; etNew(a); }";
    for before in ["th06", "th07", "th08", "th16"].map(game) {
        let chosen = |file| choose_game(before, &[file]).game.id;
        for id in ["th06", "th07", "th08", "th16"] {
            assert_eq!(chosen(binary(&compiled(id, "sub A() { nop(); }"))), id);
            assert_eq!(chosen(source(&format!("// A card\r\n//  game: {}\r\n", id.to_uppercase()))), id);
        }
        assert_eq!([chosen(source(th08)), chosen(source(stack))], ["th08", "th16"]);
    }
}

#[test]
fn a_binary_of_another_layout_or_a_damaged_one_says_so() {
    let bytes = compiled("th06", CARD);
    let mismatched = build("th08", binary(&bytes));
    assert_eq!(mismatched.problems()[0].message, "this is a script of th06, not of th08");
    assert!(mismatched.entries().is_empty());
    let cut = File::read("a.ecl", Content::Bytes(bytes[..bytes.len() - 10].into()));
    assert!(matches!(cut, Err(FileError::Damaged(_))), "{cut:?}");
}

#[test]
fn the_stage_comes_first_and_subs_keep_their_names() {
    let ids = |build: &Build| build.entries().iter().map(|entry| entry.id.clone()).collect::<Vec<_>>();
    let from_source = build("th06", source(CARD));
    assert_eq!(ids(&from_source), ["Stage", "Card", "main"]);
    assert_eq!(from_source.entry("Card").unwrap().spells(), ["月符「試し」"]);
    assert_eq!(ids(&build("th06", binary(&compiled("th06", CARD)))), ["Timeline0", "Sub1", "Sub0"]);
}

#[test]
fn a_trap_is_marked_on_its_line_in_source_and_in_a_listing() {
    for file in [source(CARD), binary(&compiled("th06", CARD))] {
        let build = build("th06", file);
        let linked = build.link(&build.entries()[0]);
        let problems = linked.problems(&linked.start(&Settings::new(game("th06"))));
        let Place::Text { file, bytes, .. } = &problems[0].place else { panic!("{problems:?}") };
        assert_eq!(&build.listing(file).unwrap()[bytes.clone()], "set_float(F0, F1)");
    }
}

#[test]
fn an_enemy_of_the_timeline_appears_on_time_and_fires_by_difficulty() {
    let build = build("th06", binary(&report("10-th06-round-trip.ecl")));
    let linked = build.link(&build.entries()[0]);
    for (difficulty, ring) in Difficulty::ALL.into_iter().zip([8, 8, 16, 16]) {
        let mut world = linked.start(&Settings { difficulty, ..Settings::new(game("th06")) });
        (0..30).for_each(|_| world.step());
        assert_eq!(world.enemies().count(), 0);
        world.step();
        assert_eq!((world.enemies().count(), world.bullet_count()), (1, ring));
    }
}

#[test]
fn a_link_holds_a_source_whose_subs_have_names() {
    for entry in ["Stage", "Card"] {
        let setup = Setup { game: Some("th06".into()), entry: Some(entry.into()), ..Setup::default() };
        let bundle = Bundle { files: vec![("a.tecl".into(), Content::Text(CARD.into()))], setup, ..Bundle::default() };
        assert_eq!(bundle.link("").unwrap().files, ["a.tecl"]);
    }
}
