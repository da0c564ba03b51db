use eclplay_format::stack::{Argument, Instruction, Word};
use eclplay_games::{Game, Type};

fn split(opcode: u16, variable_mask: u16, bytes: &[u8]) -> Vec<Argument> {
    let instruction = Instruction { opcode, variable_mask, arguments: bytes.to_vec(), ..Instruction::default() };
    instruction.split_arguments(Game::standard().instruction(opcode).unwrap().params)
}

#[test]
fn a_call_splits_and_joins() {
    let bytes = b"\x04\0\0\0aim\0if\0\0\xff\xff\xff\xffff\0\0\0\0\xc0\x3f";
    let arguments = [
        Argument::Text { bytes: b"aim".to_vec(), masked: false },
        Argument::Passed { word: Word::variable(-1, Type::Int), to: Type::Float },
        Argument::Passed { word: Word::float(1.5), to: Type::Float },
    ];
    assert_eq!(split(11, 0b10, bytes), arguments);

    let mut joined = Instruction::default();
    arguments.iter().for_each(|argument| joined.push_argument(argument));
    assert_eq!((joined.variable_mask, joined.argument_count, joined.stack_drop), (0b10, 3, 8));
    assert_eq!(joined.arguments, bytes);
}

#[test]
fn a_spell_name_is_unmasked() {
    let bytes = [&[0; 12][..], b"\x04\0\0\0\x36\x3c\xd6\xbc"].concat();
    assert_eq!(split(537, 0, &bytes)[3], Argument::Text { bytes: b"ABC".to_vec(), masked: true });
}

#[test]
fn too_few_and_too_many_bytes_are_tolerated() {
    let int = |value| Argument::Word(Word::int(value));
    assert_eq!(split(605, 0, &[7, 0, 0, 0, 1]), [int(7)]);
    assert_eq!(split(601, 0, &[7, 0, 0, 0, 8, 0, 0, 0]), [int(7), int(8)]);
    assert_eq!(split(11, 0, b"\xff\xff\xff\xffab"), [Argument::Text { bytes: b"ab".to_vec(), masked: false }]);
}
