mod common;

use common::*;
use eclplay_games::Game;
use eclplay_player::{Content, EntryKind, File, FileError, Kind, Project, Quota, choose_game};

fn bullets_without_problems(files: impl IntoIterator<Item = File>) -> usize {
    let (world, problems) = run(&build(files));
    assert_eq!(problems, [""; 0]);
    world.bullet_count()
}

#[test]
fn files_are_known_by_content() {
    let read = |bytes: &[u8]| File::read("misleading.ecl", Content::Bytes(bytes.into()));
    let script = compiled(th16(), "void main() {}");
    assert!(matches!(read(&script).unwrap().kind(), Kind::Binary(_)));
    assert!(matches!(read(b"\xEF\xBB\xBF!eclmap\r\n").unwrap().kind(), Kind::Map(..)));
    assert_eq!(read(b"// \x92\x65\x96\x8B\r\n").unwrap().text(), Some("// 弾幕\n"));
    assert_eq!(read(b"\xFF\xFEa\0\r\0b\0").unwrap().text(), Some("a\nb"));
    assert_eq!(read(b"void main() {}").unwrap().source_name(), "misleading.tecl");
    assert!(matches!(read(&script[..40]), Err(FileError::Damaged(_))));
    assert_eq!(read(b"\x89PNG\0\0").unwrap_err(), FileError::Unrecognised);
}

#[test]
fn each_limit_has_its_own_refusal() {
    let first_refusal = |size| {
        let mut quota = Quota::default();
        (1..).find_map(|count| Some((count, quota.admit(size).err()?))).unwrap()
    };
    assert_eq!(first_refusal((8 << 20) + 1), (1, FileError::TooLarge));
    assert_eq!(first_refusal(8 << 20), (9, FileError::TooMuch));
    assert_eq!(first_refusal(1), (1001, FileError::TooMany));
}

#[test]
fn an_include_is_not_compiled_alone() {
    let files = [
        source("lib/Fire.h", &format!("void fire() {}", ring("COUNT"))),
        source("card.tecl", "global COUNT = 7;\n#include \"LIB\\\\fire.H\"\nvoid main() { @fire(); }"),
    ];
    assert_eq!(bullets_without_problems(files), 7);
}

#[test]
fn an_include_in_a_comment_does_not_count() {
    let build = build([source("a.tecl", "// #include \"b.tecl\""), source("b.tecl", "void main() {}")]);
    assert!(build.is_script("b.tecl"));
}

#[test]
fn files_that_only_include_each_other_are_reported() {
    let build = build([source("a.h", "#include \"b.h\""), source("b.h", "#include \"a.h\"")]);
    assert!(build.problems()[0].message.contains("includes itself"));
}

#[test]
fn a_loose_map_applies_to_every_source() {
    let text = format!("void main() {}", ring(5).replace("etOn", "shoot"));
    assert_eq!(
        bullets_without_problems([source("a.tecl", &text), source("m.txt", "!eclmap\n!ins_names\n601 shoot")]),
        5
    );
}

#[test]
fn subs_come_from_the_entry_then_its_ecli_files_then_the_rest() {
    let fire = |name, count| binary(name, &format!("void fire() {}", ring(count)));
    let main = |extra: &str| source("main.tecl", &format!("void fire();\n{extra}\nvoid main() {{ @fire(); }}"));
    let listed = r#"ecli { "LISTED.ecl"; }"#;
    let own = format!("{listed} void fire() {}", ring(1));
    assert_eq!(bullets_without_problems([fire("other.ecl", 3), fire("listed.ecl", 2), main(&own)]), 1);
    assert_eq!(bullets_without_problems([fire("other.ecl", 3), fire("listed.ecl", 2), main(listed)]), 2);
    assert_eq!(bullets_without_problems([fire("other.ecl", 3), main("")]), 3);
}

#[test]
fn a_source_stands_in_for_its_binary() {
    let build = build([
        binary("st01.ecl", &format!("void main() {}", ring(3))),
        source("St01.tecl", &format!("void main() {}", ring(4))),
    ]);
    assert_eq!((build.entries().len(), run(&build).0.bullet_count()), (1, 4));
}

#[test]
fn what_a_mod_does_not_ship_is_a_warning() {
    let text = format!(
        "ecli {{ \"default.ecl\"; }} void BossItem(); void fire() {}\nvoid main() {{ setDeath(\"0\"); setDeath(\"\"); @BossItem(); @fire(); }}",
        ring(6)
    );
    let (world, problems) = run(&build([binary("st01.ecl", &text)]));
    assert_eq!((world.bullet_count(), problems.len()), (6, 2), "{problems:?}");
    assert!(problems[0].starts_with("st01.ecl: warning:") && problems[0].contains("default.ecl"));
    assert!(problems[1].starts_with("st01.ecl, sub main, byte ") && problems[1].contains("BossItem"));
}

#[test]
fn a_run_time_error_names_its_line_even_in_an_include() {
    let files = [
        source("a.tecl", "#include \"b.h\"\nvoid main() { @spin(); }"),
        source("b.h", "\n\nvoid spin() { while (1) {} }"),
    ];
    let (_, problems) = run(&build(files));
    assert!(problems.last().unwrap().starts_with("b.h:3: error:"), "{problems:?}");
}

#[test]
fn useful_entries_come_first() {
    let text = r#"void zeta() {} void alpha() {} void card() { spell(0, 60, 0, "花符"); }
        void MBoss() {} void Boss() {} void rival() { setBoss(0); } void dead() { setBoss(-1); }"#;
    let build = build([source("a.tecl", text), source("b.tecl", "void Boss() {}")]);
    let ids: Vec<_> = build.entries().iter().map(|entry| entry.id.as_str()).collect();
    assert_eq!(ids, ["Boss", "MBoss", "rival", "card", "b.tecl:Boss", "zeta", "alpha", "dead"]);
    let card = build.entry("a.tecl:card").unwrap();
    assert_eq!((card.kind, card.spells()), (EntryKind::Attack, vec!["花符"]));
}

#[test]
fn a_binary_that_does_not_fit_changes_the_game() {
    let game = |id| Game::find(id).unwrap();
    let choice = |chosen, name, text| choose_game(game(chosen), &[binary(name, text)]);
    let newer = "void main() { ins_641(0); }";

    let changed = choice("th13", "a.ecl", newer);
    assert_eq!(changed.game.id, "th14");
    assert!(changed.note.unwrap().contains("TH14"));
    assert_eq!((choice("th17", "a.ecl", newer).game.id, choice("th17", "a.ecl", newer).note), ("th17", None));
    assert_eq!(choice("th17", "patch/TH15/a.ecl", newer).game.id, "th15");
}

#[test]
fn games_that_share_opcodes_are_told_apart_by_their_arguments() {
    for (id, body) in [
        ("th10", "etNew(0); etOn(0);"),
        ("th11", "etSprite(0, 27, 0);"),
        ("th11", "etEx(0, 0, 0, 524288, 0, 0, 0.0f, 0.0f);"),
        ("th125", "etNew(0); GI0 = 1;"),
        ("th18", "etSprite(0, 47, 0);"),
        ("th20", "etEx(0, 0, 21, 9, 0, 1.0f, 0.0f);"),
    ] {
        let bytes = compiled(Game::find(id).unwrap(), &format!("void main() {{ {body} }}"));
        assert_eq!(choose_game(th16(), &[File::read("a.ecl", Content::Bytes(bytes)).unwrap()]).game.id, id);
    }
}

#[test]
fn only_what_a_project_lacks_completes_it() {
    let files =
        [source("a.tecl", "#include \"lib/b.h\""), binary("st01.ecl", r#"ecli { "default.ecl"; } void main() {}"#)];
    let mut project = Project::new(th16(), files);
    project.build();
    for (file, completes) in [
        (source("B.h", ""), true),
        (binary("Default.ecl", "void f() {}"), true),
        (source("names", "!eclmap"), true),
        (binary("st02.ecl", "void main() {}"), false),
    ] {
        assert_eq!(project.is_completed_by(&[file]), completes);
    }
    assert!(!project.is_completed_by(&["default.ecl", "st02.ecl"].map(|name| binary(name, "void f() {}"))));
}

#[test]
fn a_binary_lists_its_subs_as_people_count() {
    let build = build([binary("a.ecl", "void card10() {} void card9() {} void card1() {}")]);
    assert_eq!(build.entries().iter().map(|entry| &entry.id).collect::<Vec<_>>(), ["card1", "card9", "card10"]);
}
