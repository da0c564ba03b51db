#![allow(dead_code, reason = "each test file uses its own few of these")]

use std::path::{Path, PathBuf};

use eclplay_format::stack::{Argument, Script};
use eclplay_games::Game;
use eclplay_lang::{Compilation, SourceFile, compile, compile_text, decode_text, decompile};
use proptest::{collection::vec, prelude::*, sample::Index};

pub fn game() -> &'static Game {
    Game::find("th17").unwrap()
}

pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "tecl")).collect();
    assert!(!sources.is_empty(), "{}", folder.display());
    sources
}

pub fn compile_file(game: &Game, path: &Path) -> Compilation {
    let from_disk = |name: &str, from: Option<&str>| {
        let path = from.map_or(name.into(), |from| Path::new(from).with_file_name(name));
        let bytes = std::fs::read(&path).map_err(|error| error.to_string())?;
        Ok(SourceFile { path: path.display().to_string(), text: decode_text(&bytes) })
    };
    compile(game, path.to_str().unwrap(), &from_disk, &[])
}

/// Compiles the first of these files.
pub fn compile_files(files: &[(&str, &str)]) -> Compilation {
    let from_list = |name: &str, _: Option<&str>| {
        let (path, text) = files.iter().find(|(path, _)| *path == name).ok_or("no such file")?;
        Ok(SourceFile { path: path.to_string(), text: text.to_string() })
    };
    compile(game(), files[0].0, &from_list, &[])
}

#[track_caller]
pub fn script_of(compilation: Compilation) -> Script {
    let script = compilation.script.unwrap_or_else(|| panic!("{:#?}", compilation.diagnostics));
    script.as_stack().unwrap().clone()
}

#[track_caller]
pub fn script(source: &str) -> Script {
    script_of(compile_text(game(), source, &[]))
}

/// The arguments of each instruction with this opcode.
pub fn arguments(script: &Script, opcode: u16) -> Vec<Vec<Argument>> {
    let params = game().instruction(opcode).map_or(&[][..], |row| row.params);
    let instructions = script.subs.iter().flat_map(|sub| &sub.instructions);
    instructions.filter(|each| each.opcode == opcode).map(|each| each.split_arguments(params)).collect()
}

/// Decompiles, checks that the text compiles to the same script after being saved and opened, and gives the text.
#[track_caller]
pub fn round_trip(game: &Game, script: &Script) -> String {
    let script = &script.clone().into();
    let text = decompile(game, script, &[]).text;
    let compilation = compile_text(game, &decode_text(text.as_bytes()), &[]);
    assert!(compilation.script.as_ref() == Some(script), "{text}\n{:#?}", compilation.diagnostics);
    text
}

/// Each diagnostic as `Severity [the text it marks] message (help)`.
pub fn messages(compilation: &Compilation) -> Vec<String> {
    let describe = |diagnostic: &eclplay_lang::Diagnostic| {
        let marked = &compilation.files[diagnostic.span.file].text[diagnostic.span.range()];
        let help = diagnostic.help.as_ref().map_or(String::new(), |help| format!(" ({help})"));
        format!("{:?} [{marked}] {}{help}", diagnostic.severity, diagnostic.message)
    };
    compilation.diagnostics.iter().map(describe).collect()
}

/// Where to remove how many characters, and where to copy how many from in their place.
type Splice = (Index, usize, Index, usize);

pub fn splices() -> impl Strategy<Value = Vec<Splice>> {
    vec((any::<Index>(), 0..12_usize, any::<Index>(), 0..12_usize), 1..5)
}

pub fn spliced(source: &str, splices: Vec<Splice>) -> String {
    let mut characters: Vec<_> = source.chars().collect();
    for (to, removed, from, copied) in splices {
        let (to, from) = (to.index(characters.len()), from.index(characters.len()));
        let copy: Vec<_> = characters[from..].iter().copied().take(copied).collect();
        characters.splice(to..characters.len().min(to + removed), copy);
    }
    String::from_iter(characters)
}
