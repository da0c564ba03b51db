//! From paths on the command line to a project, with the files that those name in turn.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use eclplay_games::Game;
use eclplay_player::{Arrival, Build, Entry, File, Intake, Project, choose_game_among, paths};
use walkdir::{DirEntry, WalkDir};

use crate::{arguments::Dialect, report, share::Shared};

#[derive(Default)]
pub struct Loader {
    files: Vec<File>,
    seen: HashSet<PathBuf>,
    intake: Intake,
    shared: Shared,
}

pub struct Loaded {
    pub project: Project,
    pub build: Build,
    /// Every file that was read, by its real path.
    pub paths: HashSet<PathBuf>,
    pub shared: Shared,
}

impl Loaded {
    /// The one asked for, else a link's own, else the default.
    pub fn entry(&self, name: Option<&str>) -> Result<&Entry> {
        let Some(name) = name.or(self.shared.bundle().and_then(|bundle| bundle.setup.entry.as_deref())) else {
            return self.build.entries().first().context("there is nothing to play: the input has no subs");
        };
        let absent = || format!("there is no entry point `{name}`; `eclplay list` shows those that there are");
        self.build.entry(name).with_context(absent)
    }
}

impl Loader {
    pub fn open(paths: &[PathBuf], dialect: &Dialect) -> Result<Self> {
        let mut loader = Self::default();
        if let Some((shared, files)) = Shared::open(paths)? {
            (loader.shared, loader.files) = (shared, files);
            loader.seen.extend(paths[0].canonicalize());
        } else {
            for path in paths {
                if path.is_dir() { loader.read_folder(path)? } else { loader.read(path)? }
            }
        }
        for path in &dialect.maps {
            loader.read(path)?;
            let is_map = loader.files.iter().any(|file| Path::new(file.name()) == path && file.map().is_some());
            ensure!(is_map, "{} is not an eclmap", path.display());
        }
        Ok(loader)
    }

    pub fn files(&self) -> &[File] {
        &self.files
    }

    pub fn paths(&self) -> &HashSet<PathBuf> {
        &self.seen
    }

    pub fn is_shared(&self) -> bool {
        self.shared.bundle().is_some()
    }

    pub fn game(&self, dialect: &Dialect) -> &'static Game {
        dialect.game.or(self.shared.bundle().map(|bundle| bundle.setup.game())).unwrap_or_else(|| {
            let choice = choose_game_among(self.intake.games(), Game::standard(), &self.files);
            let guess = || choice.is_guess.then(|| format!("Guessing that this is {}.", choice.game.id.to_uppercase()));
            choice
                .note
                .clone()
                .or_else(guess)
                .iter()
                .for_each(|note| report::note(&format!("{note} Choose with --game.")));
            choice.game
        })
    }

    /// Compiles what has been read.
    pub fn build(self, dialect: &Dialect) -> Loaded {
        let mut project = Project::new(self.game(dialect), self.files);
        Loaded { build: project.build(), project, paths: self.seen, shared: self.shared }
    }

    /// Also loads the scripts listed under `ecli` that lie beside those that list them, as the game would.
    pub fn build_with_linked_scripts(mut self, dialect: &Dialect) -> Result<Loaded> {
        // The names in a link are a stranger's, and must not lead to this machine's files.
        if self.is_shared() {
            return Ok(self.build(dialect));
        }
        let mut project = Project::new(self.game(dialect), std::mem::take(&mut self.files));
        loop {
            let build = project.build();
            for (from, name) in build.lacking_scripts() {
                self.read_beside(from, name)?;
            }
            if self.files.is_empty() {
                return Ok(Loaded { project, build, paths: self.seen, shared: self.shared });
            }
            project.extend(self.files.drain(..));
        }
    }

    fn read_folder(&mut self, folder: &Path) -> Result<()> {
        let before = self.seen.len();
        let is_visible =
            |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
            let path = entry?.into_path();
            // A mod's binary is sure to play, while the .c or .txt beside it may need a map that was not shipped.
            let is_shadowed =
                !paths::has_extension(&path.to_string_lossy(), &["ecl", "tecl"]) && path.with_extension("ecl").exists();
            if path.is_file() && !is_shadowed {
                self.take(&path, Arrival::InBulk)?;
            }
        }
        let files_before = self.files.len();
        self.collect()?;
        let is_repeat = before > 0 && self.seen.len() == before;
        ensure!(self.files.len() > files_before || is_repeat, "there are no scripts in {}", folder.display());
        Ok(())
    }

    fn read(&mut self, path: &Path) -> Result<()> {
        self.take(path, Arrival::Picked)?;
        self.collect()
    }

    fn read_beside(&mut self, from: &str, name: &str) -> Result<()> {
        find_beside(Path::new(from), name).map_or(Ok(()), |path| self.read(&path))
    }

    fn take(&mut self, path: &Path, arrival: Arrival) -> Result<()> {
        let real_path = path.canonicalize().unwrap_or(path.into());
        if !self.seen.contains(&real_path) {
            let opened = fs::File::open(path).with_context(|| path.display().to_string())?;
            if self.intake.take(&path.to_string_lossy(), opened, arrival) {
                self.seen.insert(real_path);
            }
        }
        self.intake.refusals().first().map_or(Ok(()), |refusal| Err(refusal.clone().into()))
    }

    /// Moves what has been taken to `files`, and takes what that includes.
    fn collect(&mut self) -> Result<()> {
        loop {
            let files = self.intake.drain_files();
            if files.is_empty() {
                return Ok(());
            }
            for file in files {
                for path in file.mentions().iter().filter_map(|name| find_beside(Path::new(file.name()), name)) {
                    self.take(&path, Arrival::Picked)?;
                }
                self.files.push(file);
            }
        }
    }
}

/// The file that `from` means by `name`, in any letter case and with either slash, as on Windows.
fn find_beside(from: &Path, name: &str) -> Option<PathBuf> {
    // A member of a zip has no neighbours on disk.
    let mut path = from.parent().filter(|_| from.exists())?.to_owned();
    for part in name.split(['/', '\\']) {
        let exact = path.join(part);
        if exact.exists() {
            path = exact;
        } else {
            let mut names = fs::read_dir(Path::new(".").join(&path)).ok()?.flatten().map(|entry| entry.file_name());
            path.push(names.find(|name| paths::same_file_name(&name.to_string_lossy(), part))?);
        }
    }
    path.is_file().then_some(path)
}
