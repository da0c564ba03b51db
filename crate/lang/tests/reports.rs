//! Inputs that follow problems people have reported with other ECL tools.

mod common;

use common::*;
use eclplay_format::stack::{Argument, Script, Word};
use eclplay_games::Type;
use eclplay_lang::{Compilation, decompile};

fn compiled(name: &str) -> Compilation {
    compile_file(game(), &in_crate("../../tests/reports").join(name))
}

fn binary(name: &str) -> Script {
    let bytes = std::fs::read(in_crate("../../tests/reports").join(name)).unwrap();
    let script = Script::read(&bytes).unwrap();
    assert_eq!(script.write(), bytes);
    script
}

fn int(value: i32) -> Argument {
    Argument::Word(Word::int(value))
}

fn float(value: f32) -> Argument {
    Argument::Word(Word::float(value))
}

#[test]
fn subs_are_sorted_by_their_bytes() {
    let names: Vec<_> = script_of(compiled("01-sub-order.tecl")).subs.into_iter().map(|sub| sub.name).collect();
    assert_eq!(names, ["Beta", "alpha", "main", "zeta"]);
}

#[test]
fn a_call_cast_takes_a_negative_constant() {
    let call = &arguments(&script_of(compiled("04-negative-cast.tecl")), 11)[0];
    let passed = |word, to| Argument::Passed { word, to };
    assert_eq!(call[1..], [passed(Word::float(-1.5), Type::Float), passed(Word::int(-8), Type::Int)]);
}

#[test]
fn numbers_have_several_forms() {
    use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};
    let script = script_of(compiled("06-number-forms.tecl"));
    assert_eq!(arguments(&script, 605), [[int(0), float(1.25), float(2.0)]]);
    assert_eq!(arguments(&script, 604), [[int(0), float(FRAC_PI_2), float(-FRAC_PI_4)]]);
    assert_eq!(arguments(&script, 23)[0], [int(12)]);
}

#[test]
fn stack_code_comes_back_as_an_expression() {
    let text = round_trip(game(), &script_of(compiled("07-readable-expression.tecl")));
    assert!(text.contains("float c = a + b;"), "{text}");
}

#[test]
fn an_unknown_opcode_is_named_and_kept() {
    let script = binary("08-unknown-opcode.ecl");
    assert!(decompile(game(), &script.clone().into(), &[]).warnings[0].contains("no opcode 2500"));
    assert!(round_trip(game(), &script).contains("ins_2500(7, 1.5f);"));
}

#[test]
fn extra_arguments_are_shown_and_kept() {
    let script = binary("09-extra-arguments.ecl");
    assert!(decompile(game(), &script.clone().into(), &[]).warnings[0].contains("opcode 1000 with 12 argument bytes"));
    let text = round_trip(game(), &script);
    assert!(text.contains("raw spec0(1, 2, 3);"), "{text}");
}

#[test]
fn a_map_gives_signatures_and_several_names() {
    let compilation = compiled("12-map-signature.tecl");
    assert_eq!(messages(&compilation), [""; 0]);
    let script = script_of(compilation);
    assert_eq!(arguments(&script, 2500), [[int(7), int(1.5_f32.to_bits().cast_signed())]]);
    assert_eq!(arguments(&script, 23), [[int(1)], [int(600)]]);
}

#[test]
fn an_old_map_works() {
    let expected = script("void main() { [-9985] = 600; ins_600(0); ins_601(0); ins_23([-9985]); }");
    assert_eq!(script_of(compiled("13-old-map.tecl")), expected);
}

#[test]
fn a_spell_name_is_stored_as_shift_jis_however_the_source_was_saved() {
    let bytes = b"\x95\x5c\x95\x84\x81\x75\x83\x5c\x81\x5b\x83\x68\x81\x76".to_vec();
    for name in ["14-spell-name-utf8.tecl", "14-spell-name-sjis.tecl", "14-spell-name-sjis-dumped.tecl"] {
        let script = script_of(compiled(name));
        assert_eq!(arguments(&script, 537)[0][3], Argument::Text { bytes: bytes.clone(), masked: true }, "{name}");
        assert!(round_trip(game(), &script).contains("\"表符「ソード」\""));
    }
}

#[test]
fn argument_counts_are_checked_and_ints_are_converted() {
    let compilation = compiled("15-argument-check.tecl");
    let text = &compilation.files[0].text;
    let lines: Vec<_> = compilation.errors().map(|error| text[..error.span.start].split('\n').count()).collect();
    assert_eq!(lines, [5, 6]);
    assert_eq!(arguments(&script("void main() { ins_605(0, 2, 1); }"), 605), [[int(0), float(2.0), float(1.0)]]);
}
