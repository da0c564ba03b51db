mod common;

use std::sync::LazyLock;

use common::*;
use eclplay_format::stack::{Argument, Instruction, Script, Sub, Word, word_type};
use eclplay_format::text;
use eclplay_games::{Game, Op, ParamKind, Type};
use eclplay_lang::{compile_text, decompile, highlight};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

static SOURCES: LazyLock<Vec<String>> =
    LazyLock::new(|| fixtures("tecl").map(|bytes| text::decode_text(&bytes)).collect());
static BINARIES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| fixtures("ecl").collect());

fn fixtures(extension: &str) -> impl Iterator<Item = Vec<u8>> {
    let mut sources = sources_in(&in_crate("tests/thecl"));
    sources.sort();
    sources.into_iter().map(move |source| std::fs::read(source.with_extension(extension)).unwrap())
}

fn word() -> impl Strategy<Value = Word> {
    prop_oneof![
        (-3..9).prop_map(Word::int),
        select(&[0.0, -0.0, 1.5, -1e-40, 1e30, f32::NAN, f32::INFINITY]).prop_map(Word::float),
        select(&[0, 4, 8, 6, 400, -1, -1, -2, -9985, -9981, -5000])
            .prop_map(|number| Word::variable(number, Type::Int)),
    ]
}

/// Well formed, and mostly the stack code and jumps that the decompiler tries to make sense of.
fn instruction() -> impl Strategy<Value = Instruction> {
    let opcode = select(&[
        42, 42, 42, 44, 44, 43, 45, 50, 51, 52, 63, 71, 76, 78, 79, 83, 84, 12, 13, 14, 11, 16, 10, 23, 605, 537,
    ]);
    let difficulty = prop_oneof![8 => Just(0xFF), 1 => select(&[0xC1, 0xC2, 0xC3, 0xCC, 0xFE, 0])];
    (opcode, difficulty, vec(word(), 4), vec(1..=u8::MAX, 0..5)).prop_map(|(opcode, difficulty_mask, words, bytes)| {
        let mut instruction = Instruction { opcode, difficulty_mask, ..Instruction::default() };
        for (param, word) in game().instruction(opcode).unwrap().params.iter().zip(words) {
            instruction.push_argument(&match (word_type(param.kind), param.kind) {
                (_, ParamKind::Offset | ParamKind::Time) => Argument::Word(Word::int(0)),
                (Some(ty), _) => Argument::Word(word.converted(ty)),
                (None, ParamKind::CallArguments) => {
                    Argument::Passed { word, to: [Type::Int, Type::Float][bytes.len() % 2] }
                }
                (None, kind) => Argument::Text { bytes: bytes.clone(), masked: kind == ParamKind::MaskedText },
            });
        }
        instruction
    })
}

fn well_formed_script() -> impl Strategy<Value = Script> {
    let delay = prop_oneof![12 => Just(0), 1 => -1..4];
    vec((instruction(), delay, any::<Index>(), any::<Index>()), 0..40).prop_map(|steps| {
        let mut script = script("void main() { var a, b, c; }");
        let mut time = 0;
        let body = steps.iter().map(|(instruction, delay, ..)| {
            time += delay;
            Instruction { time, ..instruction.clone() }
        });
        let sub: &mut Sub = &mut script.subs[0];
        sub.instructions.splice(1..1, body);
        let offsets = sub.offsets();
        for (index, (instruction, _, target, other)) in (1..).zip(&steps) {
            if (12..=14).contains(&instruction.opcode) {
                let target = 1 + target.index(sub.instructions.len() - 1);
                let time = sub.instructions[target - other.index(2)].time;
                let distance = offsets[target] as i32 - offsets[index] as i32;
                sub.instructions[index].arguments = [distance, time].map(i32::to_le_bytes).concat();
            }
        }
        script
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn well_formed_code_round_trips_without_raw_instructions(script in well_formed_script()) {
        let text = round_trip(game(), &script);
        prop_assert!(!text.contains("raw "), "{text}");
    }

    #[test]
    fn a_damaged_binary_that_still_reads_round_trips(mut bytes in select(&BINARIES[..]), damage in vec(any::<(Index, u8)>(), 1..12)) {
        for (place, value) in damage {
            *place.get_mut(&mut bytes) = value;
        }
        if let Ok(script) = Script::read(&bytes) {
            round_trip(game(), &script);
            let warnings = decompile(game(), &script.clone().into(), &[]).warnings;
            prop_assert!(warnings.iter().all(|warning| !warning.contains("does not compile")));
        }
    }

    #[test]
    fn a_damaged_source_gives_a_script_or_errors_inside_the_text(
        source in select(&SOURCES[..]),
        splices in splices(),
    ) {
        let text = spliced(&source, splices);
        let compilation = compile_text(game(), &text, &[]);
        prop_assert!(compilation.diagnostics.iter().all(|diagnostic| text.get(diagnostic.span.range()).is_some()));
        if let Some(script) = compilation.script.as_ref().and_then(|script| script.as_stack()) {
            round_trip(game(), script);
        }
        let tokens = highlight(game(), &text);
        prop_assert!(tokens.is_sorted_by(|first, second| first.bytes.end <= second.bytes.start));
    }
}

/// Every instruction of every stack game, with a constant or a variable in each place.
#[test]
fn every_instruction_round_trips_in_its_plain_form() {
    for game in Game::all().iter().filter(|game| game.rules.stack.is_some()) {
        let rows = game.instructions().filter(|row| !matches!(row.op, Op::Flow(_) | Op::Stack(_)));
        let calls = rows.flat_map(|row| {
            [["7", "2.5f"], ["I1", "F1"]].map(|[int, float]| {
                let arguments = row.params.iter().filter_map(|param| match (param.kind, word_type(param.kind)) {
                    (ParamKind::IntOut, _) => Some("I0"),
                    (ParamKind::FloatOut, _) => Some("F0"),
                    (_, Some(ty)) => Some(if ty == Type::Int { int } else { float }),
                    (kind, None) => (!kind.repeats()).then_some("\"main\""),
                });
                format!("ins_{}({});", row.opcode, arguments.collect::<Vec<_>>().join(", "))
            })
        });
        let compiled = compile_text(game, &format!("void main() {{ {} }}", calls.collect::<String>()), &[]);
        let script = compiled.script.unwrap_or_else(|| panic!("{game:?}: {:?}", compiled.diagnostics));
        let text = round_trip(game, script.as_stack().unwrap());
        assert!(!text.contains("raw "), "{game:?}: {text}");
    }
}
