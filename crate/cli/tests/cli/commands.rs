use std::{fs, io::Cursor};

use tempfile::TempDir;

use crate::{eclplay, succeed};

const RED_BALL: &str = "void main() {
    flagSet(32);
    etNew(0);
    etSprite(0, 18, 1);
    etSpeed(0, 1.0f, 0.0f);
    etOffsetAbs(0, 0.0f, 100.0f);
    etOn(0);
    wait(999);
}
";

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

#[test]
fn trace_prints_its_settings_and_then_frames() {
    let folder = folder(&[("a.tecl", RED_BALL.as_bytes())]);
    let out =
        succeed(folder.path(), &["trace", "a.tecl", "--player", "-9,100", "--rank", "-5", "--frames=5", "--every=4"]);
    let expected = r#"{"game":"th16","difficulty":"lunatic","rank":-5,"seed":1234,"player":[-9.0,100.0],"frames":5,"every":4}
{"frame":4,"enemies":[[0.0,0.0]],"bullets":[[-4.0,100.0,3.1415927,1.0,18,1]],"lasers":[]}
"#;
    assert_eq!(out, expected);
}

#[test]
fn render_draws_the_bullet_where_it_is() {
    let folder = folder(&[("a.tecl", RED_BALL.as_bytes())]);
    succeed(folder.path(), &["render", "a.tecl", "--frame=50", "-o", "a.PNG"]);
    let mut png = png::Decoder::new(Cursor::new(fs::read(folder.path().join("a.PNG")).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; 768 * 896 * 3];
    png.next_frame(&mut pixels).unwrap();
    let red = |x: usize, y: usize| pixels[(y * 768 + x) * 3];
    assert!(red(384, 300) > 200 && red(384, 200) < 60);

    succeed(folder.path(), &["render", "a.tecl", "--frames=0..59", "-o", "a.gif"]);
    let gif = gif::DecodeOptions::new().read_info(fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    let frames: Vec<_> = gif.into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 100);
    let frame = &frames[25];
    assert!(frame.palette.as_ref().unwrap()[usize::from(frame.buffer[150 * 384 + 192]) * 3] > 200);
}

#[test]
fn includes_and_linked_scripts_are_found_in_any_letter_case() {
    let stage = b"ecli { \"LIB.ecl\"; }\r\n#include \"Inc\\\\n.h\"\r\nvoid main() { @fire(COUNT); wait(9); }";
    let lib = b"void fire(int count) { etNew(0); etCount(0, count, 1); etOn(0); }";
    let folder = folder(&[("st.txt", stage), ("inc/N.H", b"\xef\xbb\xbfglobal COUNT = 7;"), ("lib.c", lib)]);
    succeed(folder.path(), &["compile", "lib.c", "-o", "lib.ecl"]);
    assert!(succeed(folder.path(), &["check", "st.txt"]).contains("up to 7 bullets"));
}

#[test]
fn list_names_entry_points_and_their_cards() {
    let source = r#"void helper() {} void Card() { spell(0, 9, 0, "星符"); } void Boss() { setBoss(0); }"#;
    let folder = folder(&[("mod/a.tecl", source.as_bytes()), ("mod/notes.txt", b"not a script")]);
    assert_eq!(succeed(folder.path(), &["list", "mod"]), "Boss\nCard\t星符\nhelper\n");
}

#[test]
fn a_missing_sub_is_only_a_warning() {
    let folder = folder(&[("a.tecl", b"void main() {\n@Absent();\n}")]);
    let ran = eclplay(folder.path(), &["check", "a.tecl"]);
    assert!(ran.code == 0 && ran.err.contains("`Absent`") && ran.err.contains("a.tecl:2"), "{}", ran.err);
}

#[test]
fn bad_input_exits_with_1_and_leaves_the_output_as_it_was() {
    let folder = folder(&[
        ("typo.tecl", b"void main() {\n  etNwe(0);\n}"),
        ("loop.tecl", b"void main() {\n\n  while (1) {}\n}"),
        ("cut.ecl", b"SCPT\x01\0"),
        ("noise.ecl", &[0, 159, 146, 150, 0, 1]),
        ("huge.tecl", &vec![b' '; 9 << 20]),
        ("good.tecl", RED_BALL.as_bytes()),
        ("out.png", b"kept"),
    ]);
    for (arguments, causes) in [
        (&["compile", "typo.tecl", "-o", "out.png"][..], &["typo.tecl:2:3", "`etNew`"][..]),
        (&["render", "loop.tecl", "--frame=9", "-o", "out.png"], &["loop.tecl:3", "never waits"]),
        (&["decompile", "cut.ecl", "-o", "out.png"], &["cut.ecl", "damaged"]),
        (&["decompile", "good.tecl"], &["is text"]),
        (&["check", "noise.ecl"], &["noise.ecl"]),
        (&["check", "huge.tecl"], &["limit of 8 MB"]),
        (&["check", "absent.ecl"], &["absent.ecl"]),
        (&["trace", "good.tecl", "--frames=1", "--entry=Boss"], &["`Boss`"]),
        (&["compile", "good.tecl", "-o", "./good.tecl"], &["one of the inputs"]),
    ] {
        let ran = eclplay(folder.path(), arguments);
        assert!(ran.code == 1 && causes.iter().all(|cause| ran.err.contains(cause)), "{arguments:?}: {}", ran.err);
    }
    assert_eq!(fs::read(folder.path().join("out.png")).unwrap(), b"kept");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 7);
}

#[test]
fn bad_usage_exits_with_2() {
    let folder = folder(&[("a.tecl", RED_BALL.as_bytes())]);
    for arguments in [
        &["trace", "a.tecl"][..],
        &["trace", "a.tecl", "--frames=1", "--game=th99"],
        &["trace", "a.tecl", "--frames=1", "--every=0"],
        &["trace", "a.tecl", "--frames=1", "--player=nan,0"],
        &["trace", "a.tecl", "--frames=1", "--rank=2000"],
        &["render", "a.tecl", "--frames=9..1", "-o", "a.gif"],
        &["render", "a.tecl", "--frame=1", "-o", "a.bmp"],
    ] {
        assert_eq!(eclplay(folder.path(), arguments).code, 2, "{arguments:?}");
    }
}

#[test]
fn a_failed_extraction_leaves_nothing_behind() {
    let zip = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fuzz/seeds/stored.zip")).unwrap();
    // This is the last that it comes to.
    let folder = folder(&[("a.zip", &zip), ("out/th16/lib/名前.h", b"kept")]);
    let ran = eclplay(folder.path(), &["extract", "a.zip", "-o", "out"]);
    assert!(ran.code == 1 && ran.err.contains("is there already"), "{}", ran.err);
    assert_eq!(fs::read_dir(folder.path().join("out/th16")).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join("out/th16/lib/名前.h")).unwrap(), b"kept");
}

#[test]
fn a_zip_without_scripts_is_refused_by_every_command() {
    let zip = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fuzz/seeds/notes.zip")).unwrap();
    let folder = folder(&[("a.zip", &zip)]);
    for line in ["compile -o b", "decompile", "extract -o b", "list", "check", "link", "render --frame=1 -o b.png"] {
        let ran = eclplay(folder.path(), &line.split(' ').chain(["a.zip"]).collect::<Vec<_>>());
        assert_eq!(ran.code, 1, "{line}: {}", ran.err);
    }
}

#[test]
fn a_message_does_not_quote_an_endless_line() {
    let folder = folder(&[("a.tecl", format!("void main() {{\n{} etNwe(0); }}", "nop(); ".repeat(9999)).as_bytes())]);
    let ran = eclplay(folder.path(), &["check", "a.tecl"]);
    assert!(ran.err.contains("a.tecl:2") && !ran.err.contains("nop"), "{}", ran.err);
}

#[test]
fn a_strangers_names_do_not_steer_the_terminal() {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    let (mut member, config) = zip.new_file("a\x07.tecl").start().unwrap();
    let mut content = config.wrap(&mut member);
    std::io::Write::write_all(&mut content, b"void main() { @\"b\x07\"(); }").unwrap();
    let (_, descriptor) = content.finish().unwrap();
    member.finish(descriptor).unwrap();
    let folder = folder(&[("a.zip", &zip.finish().unwrap())]);

    // Without this, all control characters are left out of a pipe.
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_eclplay"));
    let output = command.env("CLICOLOR_FORCE", "1").current_dir(&folder).args(["check", "a.zip"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("a.zip/a\u{fffd}.tecl:1:") && !said.contains('\x07'), "{said:?}");

    succeed(folder.path(), &["extract", "a.zip", "-o", "out"]);
    assert!(folder.path().join("out/a\u{fffd}.tecl").exists());
}
