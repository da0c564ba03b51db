//! What the page is told about a project and its run.

use std::collections::HashMap;

use eclplay_format::position::Utf16Offsets;
use eclplay_player::debug::{Debugger, report::Report};
use eclplay_player::{self as player, Content, FRAMES_PER_SECOND, Place, Playback, Session};
use serde::Serialize;
use tsify::Tsify;

use crate::fight::Fight;
use crate::input::Setup;
use crate::recording::Recording;
use crate::track::Track;

#[derive(Serialize, Tsify)]
pub struct Build {
    /// The settings in force.
    setup: Setup,
    files: Vec<FileView>,
    entries: Vec<Entry>,
    problems: Vec<Problem>,
    /// What plays is older than the text.
    stale: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct FileView {
    name: String,
    /// Left out when the page already holds the file as text.
    text: Option<String>,
    source_name: String,
    /// Left out for maps and includes, which do not compile to a file of their own.
    binary_name: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Entry {
    id: String,
    sub: String,
    #[tsify(type = "\"stage\" | \"boss\" | \"attack\" | \"other\"")]
    kind: &'static str,
    spell: Option<String>,
    /// Says which difficulties have it, unless all do.
    restriction: Option<String>,
    /// The one in force, if that has it.
    nearest_difficulty: &'static str,
    stage_file: String,
    file: String,
    span: Option<Span>,
}

#[derive(Serialize, Tsify)]
pub struct Problem {
    #[tsify(type = "\"error\" | \"warning\"")]
    severity: &'static str,
    message: String,
    file: String,
    span: Option<Span>,
}

/// In UTF-16 units.
#[derive(Serialize, Tsify)]
struct Span {
    from: u32,
    to: u32,
    line: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// Nothing will change until the next command.
    pub idle: bool,
    /// Absent when there is nothing to play.
    pub timeline: Option<Timeline>,
    /// Present when it has changed.
    pub track: Option<Track>,
    /// Present when it has changed.
    pub recording: Option<Recording>,
    pub shown: Option<Shown>,
    /// Present when the run has changed the list.
    pub problems: Option<Vec<Problem>>,
    /// Present when the debugger has something new to show.
    pub debug: Option<Report>,
    /// The engine has paused itself.
    pub hit_breakpoint: bool,
}

#[derive(Serialize, Tsify)]
pub struct Timeline {
    /// How far the engine has got towards `goal`.
    reached: u32,
    goal: u32,
    length: u32,
    /// How far the track is known.
    charted: u32,
}

/// The frame that is on the canvas.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    frame: u32,
    bullets: usize,
    player: (f32, f32),
    spell: Option<String>,
    seconds_left: Option<f32>,
    #[tsify(type = "\"finished\" | \"halted\" | undefined")]
    ending: Option<&'static str>,
    fight: Fight,
}

impl Build {
    pub fn new(session: &Session, setup: &Setup) -> Self {
        let mut spans = Spans::new(session);
        let is_set_aside = session.project().is_for_another_game();
        let shown = session.project().files().iter().filter(|file| file.text().is_some() || !is_set_aside(file));
        let files = shown.map(|file| FileView {
            name: file.name().into(),
            text: session.text(file.name()).filter(|_| matches!(file.content(), Content::Bytes(_))).map(String::from),
            source_name: file.source_name(),
            binary_name: session.build().is_script(file.name()).then(|| file.binary_name()),
        });
        let difficulty = setup.settings().difficulty;
        let entries = session.build().entries().iter().map(|entry| Entry {
            id: entry.id.clone(),
            sub: entry.sub.clone(),
            kind: match entry.kind {
                player::EntryKind::Stage => "stage",
                player::EntryKind::Boss => "boss",
                player::EntryKind::Attack => "attack",
                player::EntryKind::Other => "other",
            },
            spell: entry.spell(difficulty).map(String::from),
            restriction: entry.restriction(),
            nearest_difficulty: entry.nearest_difficulty(difficulty).name(),
            stage_file: entry.stage_file.clone(),
            file: entry.file.clone(),
            span: spans.of(&entry.place),
        });
        Self {
            setup: setup.completed(session.entry().map(|entry| entry.id.clone())),
            files: files.collect(),
            entries: entries.collect(),
            problems: problems(session),
            stale: session.is_stale(),
        }
    }
}

pub fn problems(session: &Session) -> Vec<Problem> {
    let mut spans = Spans::new(session);
    let convert = |problem: player::Problem| Problem {
        severity: if problem.is_error() { "error" } else { "warning" },
        message: problem.explanation(),
        file: problem.place.file().into(),
        span: spans.of(&problem.place),
    };
    session.problems().into_iter().map(convert).collect()
}

impl Timeline {
    pub fn new(playback: &Playback) -> Self {
        let charted = playback.chart().frontier();
        Self { reached: playback.reached(), goal: playback.goal(), length: playback.length(), charted }
    }
}

impl Shown {
    pub fn new(session: &Session, playback: &Playback, debugger: &Debugger) -> Self {
        let world = debugger.world(session).unwrap_or(playback.world());
        let frames_left = world.spell().map(|spell| spell.frames_left).or(world.boss_timer());
        Self {
            frame: world.frame(),
            bullets: world.bullet_count(),
            player: world.player().into(),
            spell: world.spell().map(|spell| spell.name.into()),
            seconds_left: frames_left.map(|frames| frames as f32 / FRAMES_PER_SECOND as f32),
            ending: playback.ending().map(|ending| match ending {
                player::Ending::Finished => "finished",
                player::Ending::Halted => "halted",
            }),
            fight: Fight::new(session, playback),
        }
    }
}

struct Spans<'a> {
    session: &'a Session,
    offsets: HashMap<String, Utf16Offsets>,
}

impl<'a> Spans<'a> {
    fn new(session: &'a Session) -> Self {
        Self { session, offsets: HashMap::new() }
    }

    fn of(&mut self, place: &Place) -> Option<Span> {
        let Place::Text { file, bytes, line } = place else { return None };
        let text = self.session.text(file)?;
        let offsets = self.offsets.entry(file.clone()).or_insert_with(|| Utf16Offsets::new(text));
        Some(Span { from: offsets.of(bytes.start), to: offsets.of(bytes.end), line: *line })
    }
}
