//! `eclplay link`, and links and project files as input.

use std::fs;

use crate::{eclplay, succeed};

const CARD: &str = r#"ecli { "lib.ecl"; }
void main() { wait(9999); }
void Card() { etNew(0); etCount(0, 2:3:4:5, 1); etAngle(0, RANDRAD, 0.1f); etSpeed(0, 1.0f, 1.0f); @fire(); wait(9999); }"#;
const SETTINGS: [&str; 4] = ["--entry=Card", "--difficulty=easy", "--seed=7", "--player=-40,300"];

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("card.tecl"), CARD).unwrap();
    fs::write(folder.path().join("lib.tecl"), "void fire() { etOn(0); }").unwrap();
    folder
}

#[test]
fn every_command_takes_a_link_or_a_project_file() {
    let (folder, elsewhere) = (folder(), tempfile::tempdir().unwrap());
    let (here, there) = (folder.path(), elsewhere.path());
    let with_settings = |arguments: &[&str]| succeed(here, &[arguments, &SETTINGS].concat());
    let project = there.join("it.eclplay").display().to_string();
    let link = with_settings(&["link", &here.display().to_string(), "--frame=40", "--base=https://example.org/a/"]);
    with_settings(&["link", ".", "--frame=40", "-o", &project]);
    assert!(link.starts_with("https://example.org/a/#v1."), "{link}");

    let trace = with_settings(&["trace", ".", "--frames=30"]);
    with_settings(&["render", ".", "--frame=40", "-o", "card.png"]);
    succeed(here, &["compile", "card.tecl", "-o", "card.ecl"]);
    for input in [link.trim(), &project] {
        assert_eq!(succeed(there, &["trace", input, "--frames=30"]), trace);
        assert_ne!(succeed(there, &["trace", input, "--frames=30", "--seed=8"]), trace);
        assert_eq!(succeed(there, &["list", input]), "main\nCard\nfire\n");
        assert!(succeed(there, &["check", input, "--frames=5"]).contains("played 5 frames"));
        assert!(succeed(there, &["decompile", input]).contains("void Card()"));
        assert_eq!(succeed(there, &["link", input, "--base=https://example.org/a/"]), link);
        succeed(there, &["render", input, "-o", "card.png"]);
        succeed(there, &["compile", input, "-o", "card.ecl"]);
        for name in ["card.png", "card.ecl"] {
            assert!(fs::read(there.join(name)).unwrap() == fs::read(here.join(name)).unwrap(), "{name}");
        }
    }
}

#[test]
fn a_link_reads_nothing_from_the_disk() {
    let folder = folder();
    let link = succeed(folder.path(), &["link", "card.tecl"]);
    succeed(folder.path(), &["compile", "lib.tecl", "-o", "lib.ecl"]);
    assert_eq!(succeed(folder.path(), &["list", "card.tecl"]), "main\nCard\nfire\n");
    assert_eq!(succeed(folder.path(), &["list", link.trim()]), "main\nCard\n");
}

#[test]
fn a_link_cut_short_is_bad_input() {
    let folder = folder();
    let link = succeed(folder.path(), &["link", "."]);
    for length in [15, 23, 26, link.len() - 2] {
        let ran = eclplay(folder.path(), &["list", &link[..length]]);
        assert!(ran.code == 1 && ran.err.contains("the link is cut short or damaged"), "{}", ran.err);
    }
}
