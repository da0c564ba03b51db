use eclplay_format::register::{Argument, Body, Instruction, Layout, Script, Shape, Word, layout_of};
use eclplay_format::stack::Problem;
use eclplay_games::register::{TH06, TH07, TH08};
use eclplay_games::{Game, Param, Type};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn sample(layout: Layout) -> Script {
    let set_life = Instruction { arguments: vec![9, 0, 0, 0], ..Instruction::new(layout, 5, 111) };
    let wait = Instruction { arguments: vec![1, 0], ..Instruction::in_timeline(30, 12) };
    let [sub, timeline] = [set_life, wait].map(|instruction| vec![Body { instructions: vec![instruction] }]);
    Script { layout, subs: sub, timelines: timeline }
}

#[test]
fn writes_the_documented_layout() {
    let expected = [
        &b"\x01\0\0\0\x30\0\0\0\0\0\0\0\0\0\0\0\x14\0\0\0"[..],
        b"\x05\0\0\0\x6f\0\x10\0\0\xff\xff\0\x09\0\0\0",
        b"\xff\xff\xff\xff\xff\xff\x0c\0\0\xff\xff\0",
        b"\x1e\0\x01\0\x0c\0\x08\0\xff\xff\x04\0",
    ];
    assert_eq!(sample(Layout::Th06).write(), expected.concat());
    assert_eq!(layout_of(b"sub Main() { ins_1(0); }"), None);
    assert_eq!(layout_of(&eclplay_format::stack::Script::default().write()), None);
}

#[test]
fn damage_is_reported_with_its_place() {
    let bytes = sample(Layout::Th06).write();
    let error = Script::read(&bytes[..bytes.len() - 6]).unwrap_err();
    assert_eq!(error.to_string(), "at byte 0x30, in sub Timeline0: an instruction is cut short");

    let damaged = |offset: usize, value: u8| {
        let mut bytes = bytes.clone();
        bytes[offset] = value;
        Script::read(&bytes).unwrap_err().problem
    };
    assert_eq!(damaged(1, 0x7F), Problem::CountTooLarge { what: "subs", count: 0x7F01 });
    assert_eq!(damaged(0x1A, 4), Problem::InstructionTooSmall(4));
    assert_eq!(damaged(0x11, 1), Problem::SubPastEnd);
}

fn assemble(mut instruction: Instruction, params: &[Param], arguments: &[Argument]) -> Instruction {
    for (index, (param, argument)) in params.iter().zip(arguments).enumerate() {
        instruction.push_argument(index, param.kind, argument);
    }
    instruction
}

#[test]
fn arguments_keep_their_sizes_masks_and_variables() {
    let int = |value| Argument::Word(Word::int(value));
    let round_trip = |game: &Game, opcode, arguments: &[Argument]| {
        let params = game.instruction(opcode).unwrap().params;
        let instruction = assemble(Instruction::new(game.rules.register.unwrap().layout, 0, opcode), params, arguments);
        assert_eq!(instruction.split_arguments(game, params), (arguments.to_vec(), &[][..]));
        instruction
    };
    let spell = round_trip(&TH07, 90, &[int(-1), int(7), Argument::Text(b"A".to_vec())]);
    assert_eq!((spell.size(), &spell.arguments[..6]), (64, &[0xFF, 0xFF, 7, 0, 0xEB, 0xAA][..]));

    let color = |id| Argument::Word(Word::variable(id, Type::Int));
    assert_eq!(round_trip(&TH08, 96, &[int(10000), color(10000), int(3)]).variable_mask, 0b10);
    // th06 goes by value, and never reads a bullet's type as a variable.
    assert_eq!(round_trip(&TH06, 67, &[int(-10001), color(-10001), int(3)]).variable_mask, 0xFF);
}

#[test]
fn thecls_timeline_arguments_make_the_same_bytes() {
    let rules = TH08.rules.register.unwrap();
    let words = |values: &[i32]| values.iter().map(|&value| Argument::Word(Word::int(value))).collect::<Vec<_>>();
    let [own, thecls] = [rules.timeline_instruction(0).unwrap().params, rules.thecl_timeline_params(0, 8).unwrap()];
    assert_eq!(
        assemble(Instruction::in_timeline(2, 0), thecls, &words(&[1, 4, 0, 0, 5, 1, -2, 100])),
        assemble(Instruction::in_timeline(0x1_0002, 0), own, &words(&[4, 0, 0, 0x1_0005, -2, 100])),
    );
}

fn script() -> impl Strategy<Value = Script> {
    proptest::sample::select(&[Layout::Th06, Layout::Th07, Layout::Th08, Layout::Th09][..]).prop_flat_map(|layout| {
        let in_sub = (any::<(i32, u16, u8, u8, u16)>(), vec(any::<u8>(), 0..14)).prop_map(
            |((time, opcode, spare, difficulty_mask, variable_mask), arguments)| Instruction {
                time,
                opcode,
                spare,
                difficulty_mask,
                variable_mask,
                arguments,
            },
        );
        let masks = if Shape::of(layout).wide_timelines { 0..=0xFF_u8 } else { 0xFF..=0xFF };
        let in_timeline = (0..0x8000, any::<u16>(), masks, vec(any::<u8>(), 2..14)).prop_map(
            |(time, opcode, difficulty_mask, arguments)| Instruction {
                difficulty_mask,
                arguments,
                ..Instruction::in_timeline(time, opcode)
            },
        );
        let body = |instructions| Body { instructions };
        (vec(vec(in_sub, 0..5).prop_map(body), 0..4), vec(vec(in_timeline, 0..5).prop_map(body), 0..4))
            .prop_map(move |(subs, timelines)| Script { layout, subs, timelines })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_script_reads_back_with_its_layout(script in script()) {
        prop_assert_eq!(Script::read(&script.write()), Ok(script));
    }

    #[test]
    fn a_damaged_file_is_refused_or_stays_stable(script in script(), place: usize, value: u8) {
        let mut bytes = script.write();
        let place = place % bytes.len();
        bytes[place] = value;
        if let Ok(read) = Script::read(&bytes) {
            prop_assert_eq!(Script::read(&read.write()), Ok(read));
        }
    }
}
