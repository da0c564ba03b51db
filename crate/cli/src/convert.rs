//! Between source and binary.

use std::{
    io::{self, Write},
    path::Path,
    slice,
};

use anyhow::{Context, Result, bail, ensure};
use eclplay_format::Script;
use eclplay_player::{Content, File, Kind, wrong_game};

use crate::{
    arguments::{Compile, Decompile, Dialect, Extract},
    input::{Loaded, Loader},
    output, report,
};

pub fn compile(arguments: &Compile) -> Result<()> {
    let Compile { source, dialect, output } = arguments;
    ensure!(!source.is_dir(), "{} is a folder", source.display());
    let loader = Loader::open(slice::from_ref(source), dialect)?;
    if loader.is_shared() {
        let loaded = loader.build(dialect);
        let bytes = starting_script(&loaded)?;
        return output::write(output, &loaded.paths, |out| Ok(out.write_all(&bytes)?));
    }
    ensure!(loader.files().first().is_some_and(|first| Path::new(first.name()) == source), several_files(source));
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
    let maps: Vec<_> = loader.files().iter().filter_map(|file| file.map().cloned()).collect();
    let (game, inputs) = (loader.game(dialect), loader.paths().clone());
    let loss = loader.files().first().and_then(File::round_trip_warning);
    let first = loader.files().first().map(|first| Path::new(first.name()));
    ensure!(loader.is_shared() || first == Some(file), several_files(file));
    let script = match loader.files().first().map(File::kind) {
        _ if loader.is_shared() => Script::read(&starting_script(&loader.build(dialect))?)?.into(),
        Some(Kind::Binary(script)) => script.clone(),
        _ => bail!("{} is text, not a compiled script", file.display()),
    };
    if let Some(reason) = wrong_game(&script, game) {
        bail!("{}: {reason}", file.display());
    }
    let decompiled = eclplay_lang::decompile(game, &script, &maps);
    decompiled.warnings.iter().chain(&loss).for_each(|warning| report::note(warning));
    let text = decompiled.text.as_bytes();
    match output {
        Some(path) => output::write(path, &inputs, |out| Ok(out.write_all(text)?)),
        None => Ok(io::stdout().write_all(text)?),
    }
}

fn several_files(path: &Path) -> String {
    format!("{} holds several files; `eclplay extract` writes them out", path.display())
}

/// Of a link's scripts, the one that its run starts in.
fn starting_script(loaded: &Loaded) -> Result<Vec<u8>> {
    report::problems(&loaded.project, loaded.build.problems())?;
    loaded.build.binary(&loaded.entry(None)?.file).context("the run starts in no script of the link")
}

pub fn extract(Extract { archive, output }: &Extract) -> Result<()> {
    let loader = Loader::open(slice::from_ref(archive), &Dialect { game: None, maps: Vec::new() })?;
    let mut files = Vec::new();
    for file in loader.files() {
        let inner = Path::new(file.name()).strip_prefix(archive).ok().filter(|inner| !inner.as_os_str().is_empty());
        let (Some(inner), Content::Bytes(bytes)) = (inner, file.content()) else {
            bail!("{} is neither a zip nor a game's archive", archive.display());
        };
        files.push((output.join(report::printable(&inner.to_string_lossy())), &bytes[..]));
    }
    ensure!(!files.is_empty(), "there are no scripts in {}", archive.display());
    output::write_all_new(&files)
}
