//! The file's bytes, and the text that stands for them.

use crate::ENGINE;
use crate::play::{assert_round_trip, errors};

fn assembled(text: &str) -> Vec<u8> {
    ENGINE.assemble(text).unwrap().bytes
}

fn bytes_of(words: &[u32], names: &str) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).chain(names.bytes()).collect()
}

#[test]
fn both_versions_are_laid_out_as_compilers_do() {
    let text = ".pieces base\n.statics a, b\n.script Go\nhide base\n";
    let plain = [4, 1, 1, 2, 2, 0, 52, 56, 60, 44, 64, 0x10006000, 0, 0, 64, 67];
    assert_eq!(assembled(text), bytes_of(&plain, "Go\0base\0"));
    let with_sounds = [6, 1, 1, 2, 2, 0, 60, 64, 68, 52, 76, 72, 1, 0x10006000, 0, 0, 76, 79, 84];
    assert_eq!(assembled(&format!(".version 6\n.sounds horn\n{text}")), bytes_of(&with_sounds, "Go\0base\0horn\0"));
}

#[test]
fn each_instruction_has_its_documented_word() {
    let table = "01000 move 1 2, 02000 turn 1 2, 03000 spin 1 2, 04000 stop_spin 1 2, 05000 show 1, 06000 hide 1,
        07000 cache 1, 08000 dont_cache 1, 0B000 move_now 1 2, 0C000 turn_now 1 2, 0D000 shade 1, 0E000 dont_shade 1,
        0F000 emit 1, 11000 wait_turn 1 2, 12000 wait_move 1 2, 13000 sleep, 21001 push 1, 21002 push_local 1,
        21004 push_static 1, 22000 local, 23002 set_local 1, 23004 set_static 1, 24000 pop, 31000 add, 32000 sub,
        33000 mul, 34000 div, 34001 mod, 35000 bit_and, 36000 bit_or, 37000 bit_xor, 38000 bit_not, 41000 random,
        42000 get, 43000 get_with, 51000 less, 52000 less_equal, 53000 greater, 54000 greater_equal, 55000 equal,
        56000 not_equal, 57000 and, 58000 or, 59000 xor, 5A000 not, 61000 start 1 2, 62000 call 1 2, 64000 jump 1,
        65000 return, 66000 jump_if_zero 1, 67000 signal, 68000 set_mask, 71000 explode 1, 72000 play_sound 1,
        82000 set, 83000 attach, 84000 drop";
    assert_eq!(table.split(',').count(), 57);
    for (word, line) in table.split(',').map(|row| row.trim().split_once(' ').unwrap()) {
        let (name, operands) = line.split_once(' ').unwrap_or((line, ""));
        let bytes = assembled(&format!(".word 0x100{word} {operands}"));
        assert_eq!(assembled(line), bytes, "{line}");
        assert_eq!(ENGINE.disassemble(&bytes).unwrap().split_whitespace().nth(2), Some(name));
    }
}

#[test]
fn a_binary_reads_as_names_labels_and_units() {
    let text = ".version 4
.pieces base, \"left arm\"
.statics static0

.script Create
at_0:
    push 16384          // <90.0>
    push_static static0
    turn \"left arm\", y
    push HEALTH
    get
    jump_if_zero at_0
    start Create, 0
    .word 0x12345678
";
    assert_eq!(ENGINE.disassemble(&assembled(text)).unwrap(), text);
}

#[test]
fn twins_and_scripts_out_of_order_round_trip() {
    let bytes = assembled(".pieces a, a\n.script B, 2\nshow 1\n.script A\ncall 1\n.script A, 1\n");
    assert_eq!(bytes[64..76], bytes_of(&[2, 5, 0], ""));
    assert_round_trip(&ENGINE, &bytes);
}

#[test]
fn an_unusual_layout_is_kept_until_the_text_is_edited() {
    let usual = assembled(".script Create\npush 1\n");
    let padded = [&usual[..], b"made by hand"].concat();
    assert_round_trip(&ENGINE, &padded);
    let edited = ENGINE.disassemble(&padded).unwrap().replace("push 1", "push 2");
    assert_eq!(assembled(&edited), assembled(".script Create\npush 2\n"));
}

#[test]
fn the_letter_case_of_instructions_does_not_matter() {
    assert_eq!(assembled(".PIECES a\nMove_Now a Y\nPUSH 0XFF"), assembled(".pieces a\nmove_now a, y\npush 255"));
}

#[test]
fn every_mistake_is_marked_where_it_is() {
    let text = ".pieces base\n.sounds horn\n.script A\nslep\nshow bse\nmove base, w\njump nowhere\npush <99999999>
push_local x\nhide\npop 1\n.script A\n.piece x\nl: l:\npush \"open\n.version 5\n.script B, 7";
    assert_eq!(
        errors(&ENGINE, text),
        [
            "2 `.sounds` only a file of `.version 6` names its sounds",
            "4 `slep` there is no instruction `slep`; did you mean `sleep`?",
            "5 `bse` there is no piece `bse`; did you mean `base`?",
            "6 `w` there is no axis `w`",
            "7 `nowhere` there is no label `nowhere`",
            "8 `<` this does not fit in 32 bits",
            "9 `x` there is no local `x`",
            "10 `hide` expected a piece after `hide`",
            "11 `1` expected the end of the line, but found `1`",
            "12 `A` the script `A` is already defined on line 3",
            "13 `.piece` there is no directive `.piece`; did you mean `.pieces`?",
            "14 `l` the label `l` is already defined on line 14",
            "15 `\"open` there is no constant `\"open`",
            "16 `.version` the version is 4 or 6",
            "17 `B` its place in the table is taken, or past the end",
        ]
    );
}

#[test]
fn a_damaged_file_is_told_what_is_wrong() {
    let good = assembled(".pieces base\n.script Go\nhide base\n");
    let with = |word: usize, value: u32| {
        let mut bytes = good.clone();
        bytes[4 * word..][..4].copy_from_slice(&value.to_le_bytes());
        ENGINE.disassemble(&bytes).unwrap_err().to_string()
    };
    assert_eq!(with(0, 5), "at byte 0x0: this is not a COB file: its version is 5, not 4 or 6");
    assert_eq!(with(1, u32::MAX), "at byte 0x4: it has 4294967295 scripts; the limit is 1024");
    assert_eq!(with(3, u32::MAX), "at byte 0x24: the file ends within the code");
    assert_eq!(with(4, 5000), "at byte 0x10: it has 5000 statics; the limit is 4096");
    assert_eq!(with(8, 70), "at byte 0x20: the file ends within the table of piece names");
    assert_eq!(with(13, 3), "at byte 0x34: the script Go starts past the end of the code");
    assert_eq!(with(15, 900), "at byte 0x384: the name of piece 0 is cut short or over 255 bytes");
    assert!((0..good.len()).all(|length| ENGINE.disassemble(&good[..length]).is_err()));
}

#[test]
fn a_long_name_is_written_once_and_too_much_code_is_refused() {
    let name = "n".repeat(255);
    let bytes = assembled(&format!(".pieces {name}\nshow {name}\nhide {name}"));
    assert_eq!(ENGINE.disassemble(&bytes).unwrap().matches(&name).count(), 1);
    assert_round_trip(&ENGINE, &bytes);
    assert_eq!(
        errors(&ENGINE, &"show a\n".repeat(131_073)),
        ["131073 `show` the binary is larger than the limit of 1 MiB"]
    );
}
