//! Links and project files.

#[path = "../common/mod.rs"]
mod common;
mod excerpts;
mod formats;

use std::{num::NonZeroU32, path::PathBuf};

use eclplay_player::{Content, Setup, share::Bundle, write_trace};

const BASE: &str = "https://someone.example.org/eclplay/";

fn in_repository(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn bundle(entry: Option<&str>, files: &[(&str, &str)]) -> Bundle {
    let files = files.iter().map(|&(name, text)| (name.into(), Content::Text(text.into()))).collect();
    Bundle { files, setup: Setup { entry: entry.map(String::from), ..Setup::default() }, ..Bundle::default() }
}

fn trace(bundle: &Bundle, frames: u32) -> String {
    let ((_, build), settings) = (bundle.build(), bundle.setup.settings());
    assert!(!build.has_errors(), "{:?}", build.problems());
    let entry = bundle.setup.entry.as_ref().map_or(build.entries().first(), |id| build.entry(id)).unwrap();
    let (mut world, mut out) = (build.link(entry).start(&settings), Vec::new());
    write_trace(&mut out, &mut world, &settings, &bundle.recording, frames, NonZeroU32::new(20).unwrap()).unwrap();
    String::from_utf8(out).unwrap()
}

/// Statements that do nothing that shows, and do not compress.
fn noise(statements: u32, salt: u32) -> String {
    (0..statements)
        .map(|index| format!("I0 = {};\n", (index + salt * 100_000).wrapping_mul(2_654_435_761) >> 2))
        .collect()
}
