//! Sources and maps give the same result, whichever editor saved them.

use std::fs;

use crate::{commands::folder, eclplay, succeed};

/// The second bytes of ソ and 表 in Shift-JIS are backslashes.
const FILES: [(&str, &str); 3] = [
    (
        "弾幕.tecl",
        "// Game: th15\n#include \"部品/表.h\"\n#eclmap \"名前.eclm\"\nvoid 攻撃() {\n    // 十\n    \
        spell(0, 600, 0, \"星符「ソ表」\");\n    etNew(0);\n    etCount(0, 弾数, 1);\n    発射(0);\n    wait(9);\n}\n",
    ),
    ("部品/表.h", "global 弾数 = 7; // 能\n"),
    ("名前.eclm", "!eclmap\n!ins_names\n# 弾を撃つ\n601    発射\n"),
];

type Save = fn(&str) -> Vec<u8>;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

const WAYS: [(&str, Save); 8] = [
    ("with a byte order mark", |text| format!("\u{FEFF}{text}").into()),
    ("with CRLF", |text| text.replace('\n', "\r\n").into()),
    ("with CR", |text| text.replace('\n', "\r").into()),
    ("with tabs", |text| text.replace("    ", "\t").into()),
    ("with no final newline", |text| text.trim_end().into()),
    ("as UTF-16LE", |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
    ("as UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
    ("as Shift-JIS", |text| encoding_rs::SHIFT_JIS.encode(&text.replace('\n', "\r\n")).0.into()),
];

/// The binary, and what is printed of the folder.
fn results(save: Save) -> (Vec<u8>, String) {
    let saved = FILES.map(|(name, text)| (name, save(text)));
    let folder = folder(&saved.each_ref().map(|(name, bytes)| (*name, &bytes[..])));
    let printed = ["list", "check"].map(|command| succeed(folder.path(), &[command, "."])).concat();
    succeed(folder.path(), &["compile", "弾幕.tecl", "-o", "出力.ecl"]);
    (fs::read(folder.path().join("出力.ecl")).unwrap(), printed)
}

#[test]
fn a_project_compiles_and_plays_the_same() {
    let clean = results(|text| text.into());
    assert!(clean.1.starts_with("攻撃\t星符「ソ表」\n") && clean.1.contains("up to 7 bullets"), "{}", clean.1);
    for (way, save) in WAYS {
        assert!(results(save) == clean, "{way}");
    }
}

#[test]
fn an_error_is_on_the_same_line() {
    for (way, save) in WAYS {
        let folder = folder(&[("a.tecl", &save("// 弾幕の表\nvoid main() {\n    etOn(弾数);\n}\n"))]);
        let ran = eclplay(folder.path(), &["check", "a.tecl"]);
        assert!(ran.code == 1 && ran.err.contains("a.tecl:3:") && ran.err.contains("`弾数`"), "{way}: {}", ran.err);
    }
}

#[test]
fn an_include_is_found_under_the_name_that_a_mac_gives_it() {
    let source = "#include \"ボス.h\"\nvoid main() { etNew(0); etCount(0, COUNT, 1); etOn(0); wait(9); }";
    let folder = folder(&[("a.tecl", source.as_bytes()), ("ホ\u{3099}ス.H", b"global COUNT = 7;")]);
    assert!(succeed(folder.path(), &["check", "a.tecl"]).contains("up to 7 bullets"));
}
