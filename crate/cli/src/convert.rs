//! Between source and binary.

use std::{
    io::{self, Write},
    slice,
};

use anyhow::{Context, Result, bail, ensure};
use eclplay_player::Kind;

use crate::{
    arguments::{Compile, Decompile},
    input::Loader,
    output, report,
};

pub fn compile(arguments: &Compile) -> Result<()> {
    let Compile { source, dialect, output } = arguments;
    ensure!(!source.is_dir(), "{} is a folder", source.display());
    let loader = Loader::open(slice::from_ref(source), dialect)?;
    match loader.files()[0].kind() {
        Kind::Source(_) => {}
        Kind::Binary(_) => bail!("{} is compiled already; `eclplay decompile` turns it into source", source.display()),
        Kind::Map(..) => bail!("{} is an eclmap; pass it with --map", source.display()),
    }
    let loaded = loader.build(dialect);
    report::problems(&loaded.project, loaded.build.problems())?;
    let bytes = loaded.build.binary(&source.to_string_lossy()).context("the source is not a script of its own")?;
    output::write(output, &loaded.paths, |out| Ok(out.write_all(&bytes)?))
}

pub fn decompile(arguments: &Decompile) -> Result<()> {
    let Decompile { file, dialect, output } = arguments;
    ensure!(!file.is_dir(), "{} is a folder", file.display());
    let loader = Loader::open(slice::from_ref(file), dialect)?;
    let Kind::Binary(script) = loader.files()[0].kind() else {
        bail!("{} is text, not a compiled script", file.display())
    };
    let maps: Vec<_> = loader.files().iter().filter_map(|file| file.map().cloned()).collect();
    let decompiled = eclplay_lang::decompile(loader.game(dialect), script, &maps);
    decompiled.warnings.iter().for_each(|warning| report::note(warning));
    let text = decompiled.text.as_bytes();
    match output {
        Some(path) => output::write(path, loader.paths(), |out| Ok(out.write_all(text)?)),
        None => Ok(io::stdout().write_all(text)?),
    }
}
