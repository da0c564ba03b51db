use eclplay_format::eclmap::{NotAnEclmap, Signature};
use eclplay_format::{Eclmap, is_eclmap};
use eclplay_games::{ParamKind, Type};

#[test]
fn the_three_dialects_say_the_same() {
    let expected = Eclmap {
        instruction_names: vec![(2500, "hack".into())],
        signatures: vec![(2500, Signature::new([ParamKind::Int, ParamKind::Float]))],
        variable_names: vec![(-9985, "COUNT".into())],
        variable_types: vec![(-9985, Type::Int)],
        ..Eclmap::default()
    };
    let thecl = "!eclmap\n2500 hack\n!ins_signatures\n2500 Sf\n!gvar_names\n-9985 COUNT\n!gvar_types\n-9985 $\n";
    let truth = thecl.replace("Sf", "S(enum=\"Slot\")f\n!enum(name=\"Slot\")\n-1 None");
    let old = "eclmap\n2500 Sf hack # a comment\n-9985 $ COUNT";
    let saved_on_windows = format!("\u{FEFF}{}", thecl.replace('\n', "\r\n").replace(' ', "\t"));
    for text in [thecl, &truth, old, &saved_on_windows] {
        assert_eq!(Eclmap::parse(text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_is_kept() {
    let map = Eclmap::parse("!eclmap\n70000 big\nwait 23\n23 sleep\n").unwrap();
    let skipped: Vec<_> = map.skipped.iter().map(ToString::to_string).collect();
    assert_eq!(skipped, ["line 2: 70000 is out of range", "line 3: `wait` is not a number"]);
    assert_eq!(map.instruction_names, [(23, "sleep".into())]);
}

#[test]
fn other_text_is_refused() {
    assert!(!is_eclmap("#eclmap \"names.eclm\""));
    assert_eq!(Eclmap::parse(""), Err(NotAnEclmap));
}
