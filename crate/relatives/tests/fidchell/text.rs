use crate::play::{assert_round_trip, errors};
use crate::{ENGINE, Play};

const NORMAL: &str = "2 60 | 4 | 1 | 2 90 | 17 | 3 | 10 0 | 2 60 | 1 | 6 1000 | 3 | 14 | 3 | 10 0 | 2 60 | 4 | 2 60 | 1 | \
    3 | 15 | 2 30 | 6 1000 | 2 90 | 4 | 2 90 | 1 | 2 120 | 17";
const SUPER: &str = "2 60 | 16 | 3 | 17 | 2 30 | 10 0 | 2 90 | 6 1500 | 4 | 2 60 | 1 | 2 60 | 14 | 3 | 10 0 | 2 60 | 4 | \
    2 60 | 1 | 3 | 15 | 2 30 | 6 1000 | 2 90 | 4 | 2 90 | 1 | 2 120 | 17";
const EPITAPH: &str = "2 60 | 6 1000 | 3 | 18 | 2 90 | 4 | 1 | 3 | 3 | 10 0 | 2 90 | 17 | 3 | 18 | 2 90 | 1 | 3 | 17 | 3 | \
    11 151 | 2 60 | 3";

fn bytes_of(words: &str) -> Vec<u8> {
    words.split([' ', '|']).filter_map(|word| word.parse().ok()).flat_map(i32::to_le_bytes).collect()
}

fn assembled(text: &str) -> Vec<u8> {
    ENGINE.assemble(text).unwrap().bytes
}

#[test]
fn the_example_is_the_games_three_tables() {
    let bytes = bytes_of(&format!("{NORMAL} -1 {SUPER} -1 {EPITAPH} -1"));
    assert_eq!(assembled(ENGINE.example), bytes);
    assert_eq!(
        assembled(&format!(
            ".table epitaph\n.words {EPITAPH}\n.table normal\n.words {NORMAL}\n.table super\n.words {SUPER}"
        )),
        bytes
    );
    assert_round_trip(&ENGINE, &bytes);
}

#[test]
fn the_examples_play_every_table_without_a_warning() {
    for example in [ENGINE.example, include_str!("../../../../lessons/engines/fidchell/oracle.asm")] {
        let mut fight = Play::of_text(&ENGINE, example);
        fight.at(3000).input("hit 500, 50").at(6000).input("drain").at(9000);
        assert_eq!(fight.warnings(), "");
        assert!(
            ["He casts", "is drained", "Skill 151 on himself"].iter().all(|text| !fight.frames_of(text).is_empty())
        );
    }
}

#[test]
fn an_operand_of_minus_one_does_not_end_a_table() {
    let text = ".table normal\n    wait -1\n    skill most_hp, 7\n    random_skill -1\n    .words 13 // unknown\n";
    assert_eq!(ENGINE.disassemble(&bytes_of("2 -1 9 2 7 10 -1 13 -1")).unwrap(), text);
}

#[test]
fn a_bom_crlf_and_capitals_change_nothing() {
    let saved = format!("\u{feff}{}", ENGINE.example.to_uppercase().replace('\n', "\r\n"));
    assert_eq!(assembled(&saved), assembled(ENGINE.example));
}

#[test]
fn every_mistake_is_located() {
    let text = "wiat 5\nwait\nskill neerest, 1\n.table normal\n.words 4 -1\nloop:\nwave 3";
    let expected = [
        "1 `wiat` there is no word `wiat`; did you mean `wait`?",
        "2 `wait` expected a number of frames after `wait`",
        "3 `neerest` there is no target rule `neerest`; did you mean `nearest`?",
        "4 `.table` the normal table has already begun",
        "5 `-1` leave out the -1 that ends a table: the assembler adds it",
        "6 `loop` tables have no jumps, and so no labels; begin a table with `.table`",
        "7 `3` expected the end of the line, but found `3`",
    ];
    assert_eq!(errors(&ENGINE, text), expected);
    assert_eq!(errors(&ENGINE, "wave\n.table normal"), ["2 `.table` the normal table has already begun"]);
}

#[test]
fn a_damaged_binary_is_refused_with_its_offset() {
    let refusal = |bytes: &[u8]| ENGINE.disassemble(bytes).unwrap_err().to_string();
    assert_eq!(refusal(&[1, 0, 0, 0, 9]), "at byte 0x4: the file ends within a 32-bit word");
    assert_eq!(refusal(&bytes_of("1 -1 2 -1")), "at byte 0x10: the super table does not end with the word -1");
    assert_eq!(refusal(&bytes_of("-1 -1 -1 4 -1")), "at byte 0xc: there are words after the third table");
}
