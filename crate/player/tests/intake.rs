//! Folders and zips, as mods are passed around.

mod common;

use std::io::{Cursor, Write};

use common::*;
use eclplay_games::Game;
use eclplay_player::{Arrival, File, Intake, Project, choose_game, choose_game_among};
use flate2::{Compression, write::DeflateEncoder};

fn zip(members: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut zip = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, content) in members {
        let (mut entry, config) =
            zip.new_file(*name).compression_method(rawzip::CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap();
    bytes
}

fn open(name: &str, bytes: Vec<u8>) -> (Vec<File>, Vec<String>) {
    let mut intake = Intake::default();
    intake.take(name, Cursor::new(bytes), Arrival::Picked);
    (intake.drain_files(), intake.refusals().iter().map(ToString::to_string).collect())
}

#[test]
fn a_zip_gives_its_scripts_and_what_they_need_and_nothing_else() {
    let source = format!("anim {{ \"a.anm\"; }}\n#include \"LIB/count.h\"\nvoid main() {}", ring("COUNT"));
    let members = [
        ("README.txt", b"void where prohibited".into()),
        ("hack.c", b"void main() {}".into()),
        ("th15/face.png", b"\x89PNG\0\0".into()),
        ("th15/st01.c", source.into_bytes()),
        ("th15/lib/count.h", b"global COUNT = 5;".into()),
        ("th15/lib/unused.tecl", b"inline void f() { UNKNOWN; }".into()),
        ("th15/boss.bin", compiled(th16(), "void Boss() {}")),
        ("__MACOSX/th15/._st01.ecl", vec![0, 5, 22, 7]),
    ];
    let (files, refusals) = open("download", zip(&members));
    let names: Vec<_> = files.iter().map(File::name).collect();
    assert_eq!(names, ["download/th15/boss.bin", "download/th15/st01.c", "download/th15/lib/count.h"], "{refusals:?}");
    let choice = choose_game(th16(), &files);
    assert_eq!((choice.game.id, choice.is_guess, refusals.len()), ("th15", false, 0));
    assert_eq!(run(&build(files)).0.bullet_count(), 5);
}

#[test]
fn a_zip_that_is_of_no_use_says_why() {
    let refusal = |bytes| open("a.zip", bytes).1.concat();
    let whole = zip(&[("a.png", vec![0; 9])]);
    assert_eq!(refusal(whole[..whole.len() - 9].into()), "a.zip: the zip is damaged or cut short");
    assert_eq!(refusal(whole), "a.zip: there are no scripts in it");
    assert_eq!(refusal(zip(&[("a.ecl", vec![b' '; 9 << 20])])), "a.zip/a.ecl: the file is over the limit of 8 MB");
}

#[test]
fn a_patch_for_several_games_plays_the_folder_of_the_chosen_one() {
    for (game, count) in [("th15", 1), ("th16", 2)] {
        let stage = |name, count| binary(name, &format!("void main() {}", ring(count)));
        let files = [stage("patch/th15/st01.ecl", 1), stage("patch/th16/st01.ecl", 2)];
        let build = Project::new(Game::find(game).unwrap(), files).build();
        assert_eq!((build.entries().len(), run(&build).0.bullet_count()), (1, count));
    }
}

#[test]
fn a_binary_s_game_is_a_guess_unless_something_settles_it() {
    let choice = |name, possible: &[&'static Game]| {
        let choice = choose_game_among(possible, th16(), &[binary(name, "void main() {}")]);
        (choice.game.id, choice.is_guess)
    };
    assert_eq!(choice("a.ecl", Game::all()), ("th16", true));
    assert_eq!(choice("TH14.DAT/a.ecl", Game::all()), ("th14", false));
    assert_eq!(choice("th14.dat/a.ecl", &[Game::find("th13").unwrap()]), ("th13", false));
}
