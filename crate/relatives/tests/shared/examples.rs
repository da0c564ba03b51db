use std::fs;
use std::path::Path;

use eclplay_relatives::assembly::{Colour, highlight};
use eclplay_relatives::{ENGINES, Script, cob, fidchell, limits};

use crate::play::{Play, assert_round_trip};

#[test]
fn every_example_round_trips_and_plays() {
    for engine in ENGINES {
        for (name, text) in engine.examples() {
            assert_round_trip(engine, &engine.assemble(text).unwrap().bytes);
            let mut play = Play::of_text(engine, text);
            let start = play.view();
            assert_eq!(play.at(600).0.fault(), None, "{} {name}", engine.name);
            assert_ne!(play.view(), start);
        }
    }
}

#[test]
fn a_file_opens_the_same_however_it_was_saved_or_named() {
    for engine in ENGINES {
        let binary = engine.assemble(engine.example).unwrap().bytes;
        let windows = format!("\u{feff}{}", engine.example.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let old_mac = engine.example.replace('\n', "\r");
        for (name, bytes) in [
            ("a.TXT", &binary[..]),
            ("a.asm", old_mac.as_bytes()),
            ("a.COB", windows.as_bytes()),
            ("a.bos", &utf16),
            ("a", &binary),
        ] {
            let script = Script::from_file(engine, name, bytes).unwrap();
            assert_eq!((&*script.name, &engine.assemble(&script.source).unwrap().bytes), ("a", &binary));
        }
    }
}

#[test]
fn names_may_be_japanese() {
    let text = ".pieces head\n.statics count\n.script Create\nagain: set_static count\nshow head\njump again";
    let japanese = text.replace("count", "回数１").replace("again", "ループ々");
    assert_eq!(cob::ENGINE.assemble(&japanese).unwrap().bytes, cob::ENGINE.assemble(text).unwrap().bytes);
    assert_round_trip(&cob::ENGINE, &cob::ENGINE.assemble(&text.replace("head", "頭")).unwrap().bytes);
}

#[test]
fn a_binary_with_no_zero_byte_is_not_taken_for_text() {
    let empty_table = fidchell::ENGINE.assemble(".table normal").unwrap().bytes;
    assert_eq!(Script::from_file(&fidchell::ENGINE, "a.bin", &empty_table).unwrap().source, ".table normal\n");
}

#[test]
fn a_file_that_is_no_script_is_refused() {
    let refusal = |name, bytes: &[u8]| Script::from_file(&cob::ENGINE, name, bytes).unwrap_err();
    assert_eq!(refusal("a.cob", b""), "is empty");
    assert!(refusal("a.png", b"\x89PNG\r\n\x1a\n\0\0").contains("this is not a COB file"));
    assert!(refusal("a.BOS", b"piece base;").starts_with("is BOS source"));
    assert!(refusal("a.cob", &vec![0; limits::BINARY_BYTES + 1]).ends_with("larger than the limit of 1 MiB"));
    assert_eq!(refusal("a.asm", &vec![b' '; limits::SOURCE_BYTES + 1]), "is larger than the limit of 16 MiB");
}

#[test]
fn a_lesson_quotes_only_lines_of_its_two_scripts() {
    for engine in ENGINES {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lessons/engines").join(engine.name);
        let [lesson, ecl] = ["lesson.md", "same.tecl"].map(|name| fs::read_to_string(folder.join(name)).unwrap());
        let examples: String = engine.examples().map(|(_, text)| text).collect();
        for (language, script) in [("asm", examples), ("ecl", ecl)] {
            let blocks = lesson.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
            let quoted: Vec<_> = blocks.flat_map(str::lines).map(str::trim).collect();
            assert!(!quoted.is_empty());
            for line in quoted {
                assert!(script.lines().any(|it| it.trim().starts_with(line)), "{}: {line}", engine.name);
            }
        }
    }
}

#[test]
fn colours_follow_the_tokens() {
    let text = "top: jump top, é x, -0x1F \"a // b\" // c\r\n.word";
    let colours: Vec<_> = highlight(text).into_iter().map(|(at, it)| (&text[at], Colour::NAMES[it as usize])).collect();
    let expected = [
        ("top", "label"),
        ("jump", "instruction"),
        ("top", "label"),
        ("x", "variable"),
        ("-0x1F", "number"),
        ("\"a // b\"", "string"),
        ("// c", "comment"),
        (".word", "keyword"),
    ];
    assert_eq!(colours, expected);
}
