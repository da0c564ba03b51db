//! The language of th06 to th08.

mod common;

use common::{compile_file, in_crate, messages};
use eclplay_format::register::{Body, Instruction, Script};
use eclplay_format::{Eclmap, text};
use eclplay_games::Game;
use eclplay_lang::{compile_text, declared_game, decompile};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const GAMES: [&str; 3] = ["th06", "th07", "th08"];

fn game(id: &str) -> &'static Game {
    Game::find(id).unwrap()
}

#[track_caller]
fn script(id: &str, source: &str) -> Script {
    let compilation = compile_text(game(id), source, &[]);
    compilation.script.as_ref().unwrap_or_else(|| panic!("{:?}", messages(&compilation))).as_register().unwrap().clone()
}

#[track_caller]
fn assert_same(id: &str, written: &str, meant: &str) {
    let in_sub = |body| script(id, &format!("sub Main() {{ {body} }}"));
    assert_eq!(in_sub(written), in_sub(meant), "{id}: {written}");
}

/// Checks that the text compiles to the same bytes, and gives it.
#[track_caller]
fn round_trip(id: &str, original: &Script) -> String {
    let decompiled = decompile(game(id), &original.clone().into(), &[]);
    assert!(script(id, &decompiled.text).write() == original.write(), "{decompiled:#?}");
    decompiled.text
}

fn report(name: &str) -> Vec<u8> {
    std::fs::read(in_crate("../../tests/reports").join(name)).unwrap()
}

#[test]
fn sources_compile_as_thecl_compiled_them() {
    for (id, name) in [("th06", "10-th06-round-trip"), ("th06", "11-timeline")] {
        let compiled = compile_file(game(id), &in_crate(&format!("../../tests/reports/{name}.tecl")));
        assert_eq!(compiled.script.unwrap().write(), report(&format!("{name}.ecl")), "{name}");
    }
    for id in GAMES {
        let source = in_crate(&format!("tests/thecl/register/{id}.tecl"));
        let expected = std::fs::read(source.with_extension("ecl")).unwrap();
        let compiled = compile_file(game(id), &source);
        assert_eq!(messages(&compiled), [""; 0]);
        assert!(compiled.script.unwrap().write() == expected, "{id}");
        assert!(!round_trip(id, &Script::read(&expected).unwrap()).contains("raw "), "{id}");
    }
}

#[test]
fn a_dump_names_instructions_subs_and_labels() {
    let text = round_trip("th06", &Script::read(&report("10-th06-round-trip.ecl")).unwrap());
    let expected = "// Game: th06

sub Sub0() {
    anm_set_main(0);
!EN
    bullet_circle(0, 6, 8, 1, 2.0f, 2.0f, 0.0f, 0.0f, 0);
!HL
    bullet_circle(0, 6, 16, 1, 2.0f, 2.0f, 0.0f, 0.0f, 0);
label1:
+60: // 60
!*
    goto label1;
}

timeline Timeline0() {
+30: // 30
    enemy_create(Sub0, 192.0f, 100.0f, 0.0f, 100, -2, 0);
}
";
    assert_eq!(text, expected);
    assert_eq!(declared_game(&text), Some(game("th06")));
}

#[test]
fn a_dump_keeps_a_timeline_instruction_that_thecl_drops() {
    let text = round_trip("th06", &Script::read(&report("11-timeline.ecl")).unwrap());
    assert!(text.contains("    player_power(128);\n+30: // 30\n    enemy_create(Sub0, "), "{text}");
}

#[test]
fn an_inline_sub_gets_one_clear_message() {
    let compiled = compile_file(game("th08"), &in_crate("../../tests/reports/16-inline-th08.tecl"));
    let [message] = &messages(&compiled)[..] else { panic!("{:?}", messages(&compiled)) };
    assert!(message.starts_with("Error [inline void anim_of(int n)] an inline sub needs th10 or later"), "{message}");
}

#[test]
fn every_spelling_of_a_name_gives_the_same_bytes() {
    let numbered = "ins_67(0, 6, [-10001], 1, 2f, 2f, [-10018.0f], 0f, 0);";
    assert_same("th06", "et_on_fan_aim(0, 6, I0, 1, 2, 2, PLAYER_X, 0, 0);", numbered);
    assert_same("th06", "bullet_fan_aimed(0, 6, $I0, 1, 2, 2, %PLAYER_X, 0, 0);", numbered);
    assert_same("th08", "call(Main); call(\"Main\"); call(\"Sub-1\");", "ins_52(0); ins_52(0); ins_52(-1);");
    let own = script("th08", "sub A() {} timeline T() { enemy_create(A, 1f, 2f, 65539, 4, 5); player_power(9); }");
    assert_eq!(own, script("th08", "sub A() {} timeline T() { ins_0(0, 0, 1f, 2f, 3, 1, 4, 5); ins_9(0, 9); }"));
}

#[test]
fn assignments_become_the_games_own_instructions() {
    assert_same("th06", "I0 = 3; F0 = 2;", "ins_4(I0, 3); ins_5(F0, 2f);");
    // Opcode 5 would store the variable's number.
    assert_same("th06", "F0 = PLAYER_X;", "ins_4([-10005], [-10018]);");
    assert_same("th07", "F0 = I1; I0 += 2;", "ins_5(F0, [10001f]); ins_12(I0, I0, 2);");
    assert_same("th08", "I0 += 2; I0 = I1 + 2;", "ins_10(I0, 2); ins_20(I0, I1, 2);");
    assert_same("th08", "F0 = 1 - sin(F1 % 2);", "ins_29(F0, F1, 2f); ins_32(F0, F0); ins_26(F0, 1f, F0);");
}

#[test]
fn conditions_become_the_games_own_jumps() {
    let body = "while (I0 < 3) { +10: nop(); }";
    assert_same("th06", body, "top: ins_27(I0, 3); ins_33(10, end); +10: nop(); ins_2(0, top); end:");
    assert_same("th08", body, "top: ins_50(I0, 3, 10, end); +10: nop(); ins_4(0, top); end:");
    assert_same("th07", "X: unless (!I0) goto X @ 5; return;", "X: ins_30(I0, 0, 5, X); ins_42();");
    assert_same(
        "th07",
        "while (true) { +1: if (F0 > 1) break; }",
        "a: +1: ins_35(F0, 1f, 1, b); goto c; b: goto a; c:",
    );
}

#[test]
fn a_spell_name_is_stored_as_masked_shift_jis() {
    let original = script("th07", "sub A() { spellcard_start(0, 1, \"表符「ソード」\"); }");
    let stored: Vec<_> = original.subs[0].instructions[0].arguments[4..].iter().map(|byte| byte ^ 0xAA).collect();
    assert_eq!((stored.len(), &stored[..4]), (48, &[0x95, 0x5C, 0x95, 0x84][..]));
    assert_eq!(text::display(&stored).trim_end_matches('\0'), "表符「ソード」");
    assert!(round_trip("th07", &original).contains("\"表符「ソード」\""));
}

#[test]
fn maps_name_and_type_timeline_instructions() {
    let map =
        "!eclmap\n93 card2\n!ins_signatures\n93 ssz\n!timeline_ins_names\n20 hack\n!timeline_ins_signatures\n20 nf";
    let maps = [Eclmap::parse(map).unwrap()];
    let source = "sub A() { card2(1, 2, \"x\"); } sub B() {} timeline T() { hack(B, 1f); }";
    let compiled = compile_text(game("th06"), source, &maps).script.unwrap();
    let Script { subs, timelines, .. } = compiled.as_register().unwrap();
    assert_eq!(subs[0].instructions[0].arguments.len(), 38);
    assert_eq!(timelines[0].instructions[0].arguments, [1, 0, 0, 0, 0x80, 0x3F]);
    assert!(decompile(game("th06"), &compiled, &maps).text.contains("hack(Sub1, 1.0f);"));
}

#[test]
fn mistakes_are_marked_where_they_are() {
    let cases = [
        ("th08", "sub A() { int a = 1; }", "Error [a] a local, `times` or `switch` needs th10 or later"),
        ("th08", "sub A(int a) { }", "Error [sub A(int a)] a sub with parameters or a result needs th10"),
        ("th08", "sub A() { wait(I0 + 1); }", "Error [I0 + 1] working out a value here needs th10"),
        ("th08", "sub A() { wait(1:2:3:4); }", "Error [1:2:3:4] a difficulty switch needs th10"),
        ("th08", "sub A() { I0 = I0 - I1 * 2; }", "Error [I1 * 2] working out a value here needs th10"),
        ("th08", "sub A() { I0 = F0 * 2f; }", "Error [F0 * 2f] this gives a float"),
        ("th08", "sub A() { if (I0 && I1) nop(); }", "Error [I0 && I1] this condition needs th10"),
        ("th08", "sub A() { A(); }", "Error [A] `A` is a sub, which only an instruction can start"),
        ("th08", "sub Boss() { call(Bos); }", "Error [Bos] there is no sub `Bos` (did you mean `Boss`?)"),
        ("th08", "sub A() { wait(); }", "Error [wait()] `wait` takes 1 argument, not 0 (write `wait(frames)`)"),
        ("th08", "sub A() { wait(1.5f); }", "Error [1.5f] `frames` must be an int"),
        ("th08", "timeline T() { boss_wai(0); }", "Error [boss_wai] th08 has no timeline instruction `boss_wai` (did"),
        ("th08", "timeline T() { I0 = 1; }", "Error [I0 = 1] a timeline has no variables or jumps"),
        ("th08", "anim { \"a.anm\"; }", "Error [\"a.anm\"] before th10 a script does not list other files"),
        ("th06", "sub A() { F0 = I0; }", "Error [I0] th06 cannot convert between int and float variables"),
        ("th06", "sub A() { F0 = sin(F1); }", "Error [F0 = sin(F1)] this game has no instruction for that"),
        ("th06", "timeline T() { player_power(70000); }", "Warning [70000] `power` has 16 bits, so this becomes 4464"),
        ("th06", "timeline T() { 40000: wait_msg(0); }", "Warning [wait_msg(0)] a timeline counts up to 32767"),
        ("th06", "timeline T() { !E wait_msg(0); }", "Warning [E] this game's timelines are the same on every"),
        ("th06", "timeline A(){} timeline B(){} timeline C(){} timeline D(){}", "Error [timeline D()] a file of this"),
        ("th16", "timeline T() { }", "Error [timeline T()] this game has no timelines"),
    ];
    for (id, source, expected) in cases {
        let found = messages(&compile_text(game(id), source, &[]));
        assert!(found.len() == 1 && found[0].starts_with(expected), "{source}: {found:?}");
    }
}

/// Words that mean something in some place: variables of both types, small numbers and jumps, and anything at all.
fn word(id: &str) -> impl Strategy<Value = [u8; 4]> + use<> {
    let variables: Vec<_> = game(id).variables().take(20).map(|row| row.id).collect();
    prop_oneof![
        select(variables.clone()).prop_map(i32::to_le_bytes),
        select(variables).prop_map(|id| (id as f32).to_le_bytes()),
        (-12..12).prop_map(|number: i32| (4 * number).to_le_bytes()),
        select(vec![0.0, -0.0, 1.5, f32::NAN]).prop_map(f32::to_le_bytes),
        any::<[u8; 4]>(),
    ]
}

/// Mostly of the right size and with a usual header, but not always.
fn instruction(id: &'static str) -> impl Strategy<Value = Instruction> {
    let layout = game(id).rules.register.unwrap().layout;
    let opcode = prop_oneof![0..54_u16, 0..200_u16];
    let oddity = proptest::option::weighted(0.1, (0..30_usize, any::<(u8, u8, u16)>()));
    (-2..9, opcode, vec(word(id), 60), 0..8_u16, oddity).prop_map(move |(time, opcode, words, mask, oddity)| {
        let params = game(id).instruction(opcode).map_or(&[][..], |row| row.params);
        let size = params.iter().map(|param| eclplay_format::register::width(param.kind)).sum();
        let usual = Instruction::new(layout, time, opcode);
        let usual_header = (0, 0xFF, usual.variable_mask | mask & ((1 << params.len()) - 1));
        let (size, (spare, difficulty_mask, variable_mask)) = oddity.unwrap_or((size, usual_header));
        Instruction { spare, difficulty_mask, variable_mask, arguments: words.concat()[..size].into(), ..usual }
    })
}

fn any_script() -> impl Strategy<Value = (&'static str, Script)> {
    select([&GAMES[..], &["th09", "th095"]].concat()).prop_flat_map(|id| {
        let layout = game(id).rules.register.unwrap().layout;
        let subs = vec(vec(instruction(id), 0..16).prop_map(|instructions| Body { instructions }), 1..4);
        subs.prop_map(move |subs| (id, Script { layout, subs, timelines: vec![Body::default()] }))
    })
}

fn sample(id: &str, extension: &str) -> Vec<u8> {
    std::fs::read(in_crate(&format!("tests/thecl/register/{id}.{extension}"))).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_code_round_trips_with_only_its_oddities_raw((id, original) in any_script()) {
        let mut original = original;
        original.subs[0].instructions.extend(script(id, "sub A() { I0 = 7; }").subs.remove(0).instructions);
        prop_assert!(round_trip(id, &original).contains("    I0 = 7;\n"));
    }

    #[test]
    fn a_damaged_binary_that_still_reads_round_trips(id in select(&GAMES[..]), damage in vec(any::<(Index, u8)>(), 1..8)) {
        let mut bytes = sample(id, "ecl");
        for (place, value) in damage {
            *place.get_mut(&mut bytes) = value;
        }
        if let Ok(read) = eclplay_format::Script::read(&bytes) && read.suits(game(id)) {
            round_trip(id, read.as_register().unwrap());
        }
    }

    #[test]
    fn a_damaged_source_gives_a_script_or_errors_inside_the_text(id in select(&GAMES[..]), splices in common::splices()) {
        let text = common::spliced(&String::from_utf8(sample(id, "tecl")).unwrap(), splices);
        let compilation = compile_text(game(id), &text, &[]);
        prop_assert!(compilation.diagnostics.iter().all(|diagnostic| text.get(diagnostic.span.range()).is_some()));
        if let Some(script) = &compilation.script {
            round_trip(id, script.as_register().unwrap());
        }
    }
}

#[test]
fn a_debugger_is_told_that_th095_skips_nothing() {
    let runs_on_lunatic = |id| {
        let game = eclplay_games::Game::find(id).unwrap();
        let script = eclplay_lang::compile_text(game, "sub A() { !E: I0 = 1; }", &[]).script.unwrap();
        eclplay_lang::disassemble(game, &script, 0, 0, &[]).unwrap().difficulty_mask & 0b1000 != 0
    };
    assert_eq!(["th09", "th095"].map(runs_on_lunatic), [false, true]);
}
