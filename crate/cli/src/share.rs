//! Links and project files, coming in and going out.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use eclplay_games::Game;
use eclplay_player::{
    File, Recording, Settings, Setup, paths,
    share::{Bundle, CHAT_LENGTH, Cut, PROJECT_EXTENSION, PROJECT_FILE_BYTES, TELLING_BYTES, View, is_project_file},
};

use crate::{
    arguments::{Conditions, Run, frame},
    output, play, report,
};

#[derive(Args)]
pub struct LinkArguments {
    #[command(flatten)]
    run: Run,
    /// The frame that it opens on [default: 0]
    #[arg(long, value_name = "N", value_parser = frame)]
    frame: Option<u32>,
    /// Where the page is served
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:5173/")]
    base: String,
    /// Write a project file of all the inputs, in place of a link
    #[arg(short, long, value_name = "OUT.eclplay")]
    output: Option<PathBuf>,
}

/// What came with the files, if they came from a link or a project file.
#[derive(Default)]
pub struct Shared(Option<Bundle>);

impl Shared {
    pub fn open(inputs: &[PathBuf]) -> Result<Option<(Self, Vec<File>)>> {
        let Some(bundle) = inputs.iter().find_map(|input| read(input).transpose()) else { return Ok(None) };
        let mut bundle = bundle?;
        ensure!(inputs.len() == 1, "a link or a project file must be the only input");
        let read = |(name, content): (String, _)| File::read(&name, content).with_context(|| format!("{name:?}"));
        let files = bundle.files.drain(..).map(read).collect::<Result<_>>()?;
        Ok(Some((Self(Some(bundle)), files)))
    }

    pub fn bundle(&self) -> Option<&Bundle> {
        self.0.as_ref()
    }

    /// What applies unless the command line says otherwise.
    pub fn settings_in(&self, game: &Game) -> Settings {
        let setup = self.bundle().map(|bundle| bundle.setup.clone()).unwrap_or_default();
        Setup { game: Some(game.id.into()), ..setup }.settings()
    }

    /// `--player` takes the place of its moves.
    pub fn recording(&self, conditions: &Conditions) -> Recording {
        let recording = self.bundle().map(|bundle| bundle.recording.clone()).unwrap_or_default();
        if conditions.player.is_some() { Recording { moves: Vec::new(), ..recording } } else { recording }
    }
}

fn read(input: &Path) -> Result<Option<Bundle>> {
    let text = input.to_string_lossy();
    if !input.exists() && (text.contains("://") || text.contains("#v")) {
        return Bundle::from_link(&text).map(Some).map_err(|error| anyhow!("the link {error}"));
    }
    // Looking into a pipe would use it up.
    let Some(Ok(mut file)) = input.is_file().then(|| fs::File::open(input)) else { return Ok(None) };
    let mut bytes = Vec::new();
    Read::by_ref(&mut file).take(TELLING_BYTES as u64).read_to_end(&mut bytes)?;
    if !is_project_file(&text, &bytes) {
        return Ok(None);
    }
    file.take(PROJECT_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    Bundle::from_project_file(&bytes).map(Some).map_err(|error| anyhow!("{} {error}", input.display()))
}

pub fn link(LinkArguments { run, frame, base, output }: &LinkArguments) -> Result<()> {
    let loaded = play::load(&run.inputs)?;
    let entry = loaded.entry(run.entry.as_deref())?;
    let settings = run.conditions.settings(&loaded, entry);
    let title = entry.spell(settings.difficulty).unwrap_or(paths::stem(&entry.file)).into();
    let before = loaded.shared.bundle().cloned().unwrap_or(Bundle { title, ..Bundle::default() });
    let bundle = Bundle {
        files: loaded.project.files().iter().map(|file| (file.name().into(), file.content().clone())).collect(),
        setup: Setup::of(loaded.project.game(), Some(entry.id.clone()), &settings),
        recording: loaded.shared.recording(&run.conditions),
        view: View { frame: frame.unwrap_or(before.view.frame), ..before.view },
        ..before
    };
    if let Some(path) = output {
        return output::write(path, &loaded.paths, |out| Ok(out.write_all(&bundle.to_project_file())?));
    }

    let instead = format!("write a project file with -o NAME.{PROJECT_EXTENSION}");
    let link = bundle.link(base).map_err(|error| anyhow!("{error}; {instead}"))?;
    if link.cut != Cut::Files {
        report::note(&format!("to be short, the link holds only what `{}` reaches", entry.sub));
    }
    if link.address.len() > CHAT_LENGTH {
        let length = link.address.len();
        report::note(&format!("at {length} characters it is too long for a chat message of {CHAT_LENGTH}; {instead}"));
    }
    Ok(writeln!(io::stdout(), "{}", link.address)?)
}
