//! A project as files for the game, for thcrap and for thecl.

mod patch;
mod sources;
mod stage;

use eclplay_games::Game;

use crate::share::Bundle;
use crate::{Build, Linked, Problem, Project, Settings, paths};

/// A relative path, which is safe to unpack, and what is in the file.
pub type Output = (String, Vec<u8>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("{0}")]
    Broken(Box<Problem>),
    #[error("there is no sub to start at")]
    Empty,
    #[error("there is no sub called {0}")]
    NoSuchEntry(String),
    #[error("{} has no first stage that eclplay knows how to replace", .0.id.to_uppercase())]
    NoFirstStage(&'static Game),
    #[error("two scripts would both be called {0}")]
    SameName(String),
}

/// A project that has no errors, linked for its entry point.
pub struct Finished {
    /// The title, as a file's name.
    pub name: String,
    pub linked: Linked,
    title: String,
    settings: Settings,
    project: Project,
    build: Build,
}

impl Finished {
    pub fn new(bundle: &Bundle) -> Result<Self, ExportError> {
        let (project, build) = bundle.build();
        if let Some(error) = build.problems().iter().find(|problem| problem.is_error()) {
            return Err(ExportError::Broken(Box::new(error.clone())));
        }
        let entry = match &bundle.setup.entry {
            Some(id) => build.entry(id).ok_or_else(|| ExportError::NoSuchEntry(id.clone()))?,
            None => build.entries().first().ok_or(ExportError::Empty)?,
        };
        let is_file_name = bundle.files.iter().any(|(name, _)| *name == bundle.title);
        let title = if is_file_name { paths::stem(&bundle.title) } else { &bundle.title };
        let name = slug(title, char::is_alphanumeric);
        Ok(Self {
            name,
            linked: build.link(entry),
            title: title.into(),
            settings: bundle.setup.settings(),
            project,
            build,
        })
    }

    /// The script that the run starts in.
    pub fn binary(&self) -> Vec<u8> {
        self.build.binary(&self.linked.entry().file).expect("a finished project's scripts compile")
    }

    fn game(&self) -> &'static Game {
        self.project.game()
    }
}

fn slug(title: &str, is_kept: fn(char) -> bool) -> String {
    const LONGEST: usize = 60;
    let title: String = title.to_lowercase().chars().take(LONGEST).collect();
    let words: Vec<_> = title.split(|letter| !is_kept(letter)).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "pattern".into() } else { words.join("-") }
}

/// A stranger's file name as one that means nothing to a shell, an archive or a file system.
fn plain_name(name: &str) -> String {
    let plain = name.replace(|letter: char| !letter.is_alphanumeric() && !"._-".contains(letter), "_");
    if plain.is_empty() || plain.starts_with(['.', '-']) { format!("_{plain}") } else { plain }
}
