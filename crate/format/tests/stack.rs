use eclplay_format::stack::{Instruction, Problem, Script, Sub};
use eclplay_format::{is_ecl, text};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn sample() -> Script {
    let wait = Instruction {
        time: 5,
        opcode: 23,
        difficulty_mask: 0xFF,
        argument_count: 1,
        arguments: vec![60, 0, 0, 0],
        ..Instruction::default()
    };
    let subs = vec![Sub { name: "main".into(), instructions: vec![wait] }];
    Script { anim: vec!["a.anm".into()], ecli: vec![], subs }
}

#[test]
fn writes_the_documented_layout() {
    let expected = [
        &b"SCPT\x01\0\x18\0\x24\0\0\0\0\0\0\0\x01\0\0\0"[..],
        &[0; 16],
        b"ANIM\x01\0\0\0a.anm\0\0\0ECLI\0\0\0\0",
        b"\x48\0\0\0main\0\0\0\0",
        b"ECLH\x10\0\0\0\0\0\0\0\0\0\0\0",
        b"\x05\0\0\0\x17\0\x14\0\0\0\xff\x01\0\0\0\0\x3c\0\0\0",
    ];
    assert_eq!(sample().write(), expected.concat());
    assert!(is_ecl(&expected.concat()));
    assert!(!is_ecl(b"void main() {}"));
}

#[test]
fn damage_is_reported_with_its_place() {
    let bytes = sample().write();
    let error = Script::read(&bytes[..bytes.len() - 1]).unwrap_err();
    assert_eq!(error.to_string(), "at byte 0x58, in sub main: an instruction is cut short");

    let damaged = |offset: usize, value: u8| {
        let mut bytes = bytes.clone();
        bytes[offset] = value;
        Script::read(&bytes).unwrap_err().problem
    };
    assert_eq!(damaged(19, 0x7F), Problem::CountTooLarge { what: "subs", count: 0x7F00_0001 });
    assert_eq!(damaged(0x5E, 0), Problem::InstructionTooSmall(0));
    assert_eq!(damaged(0x3D, 1), Problem::SubPastEnd);
}

fn name() -> impl Strategy<Value = String> {
    vec(1..=u8::MAX, 0..9).prop_map(|bytes| text::decode(&bytes))
}

fn script() -> impl Strategy<Value = Script> {
    let instruction = (any::<(i32, u16, u16, u8, u8, u32)>(), vec(any::<u8>(), 0..14)).prop_map(
        |((time, opcode, variable_mask, difficulty_mask, argument_count, stack_drop), arguments)| Instruction {
            time,
            opcode,
            variable_mask,
            difficulty_mask,
            argument_count,
            stack_drop,
            arguments,
        },
    );
    let sub = (name(), vec(instruction, 0..5)).prop_map(|(name, instructions)| Sub { name, instructions });
    (vec(name(), 0..3), vec(name(), 0..3), vec(sub, 0..4)).prop_map(|(anim, ecli, subs)| Script { anim, ecli, subs })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_script_reads_back(script in script()) {
        prop_assert_eq!(Script::read(&script.write()), Ok(script));
    }

    #[test]
    fn a_damaged_file_is_refused_or_stays_stable(script in script(), damage in vec(any::<(usize, u8)>(), 1..4)) {
        let mut bytes = script.write();
        let length = bytes.len();
        for (place, value) in damage {
            bytes[place % length] = value;
        }
        if let Ok(read) = Script::read(&bytes) {
            prop_assert_eq!(Script::read(&read.write()), Ok(read));
        }
    }

    #[test]
    fn any_bytes_survive_as_text(bytes in vec(any::<u8>(), 0..40)) {
        prop_assert_eq!(text::encode(&text::decode(&bytes)), bytes);
    }
}
