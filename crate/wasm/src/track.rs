//! What the page draws along the timeline, and says of the fight on the field.

use eclplay_player::{MarkKind, Playback, Session};
use serde::Serialize;
use tsify::Tsify;

const COLUMNS: usize = 480;

#[derive(Serialize, Tsify)]
pub struct Track {
    /// The frames that `bullets` spans.
    length: u32,
    /// The most bullets in each of as many equal stretches.
    bullets: Vec<u32>,
    marks: Vec<Mark>,
}

#[derive(Serialize, Tsify)]
struct Mark {
    frame: u32,
    #[tsify(type = "\"spell\" | \"phase\" | \"error\"")]
    kind: &'static str,
    label: String,
}

/// Sends the track only when it has changed.
#[derive(Default)]
pub struct TrackReporter {
    /// The chart's revision and the run's length.
    sent: Option<(u32, u32)>,
}

impl TrackReporter {
    pub fn news(&mut self, session: &Session) -> Option<Track> {
        let playback = session.playback()?;
        let (chart, length) = (playback.chart(), playback.length());
        if self.sent.replace((chart.revision(), length)) == self.sent {
            return None;
        }
        let marks = session.marks().into_iter().map(|mark| Mark {
            frame: mark.frame,
            kind: match mark.kind {
                MarkKind::Spell => "spell",
                MarkKind::Phase => "phase",
                MarkKind::Error => "error",
            },
            label: mark.label,
        });
        Some(Track { length, bullets: chart.bullet_counts(length, COLUMNS), marks: marks.collect() })
    }
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fight {
    hits: u32,
    grazes: u32,
    frames_since_hit: Option<u32>,
    boss_damage: u16,
    /// The share of its life that the boss has left, if there is one.
    boss_life: Option<f32>,
    /// One for each quarter of the canvas, while difficulties are compared.
    compared: Vec<Quarter>,
}

#[derive(Clone, Serialize, Tsify)]
struct Quarter {
    difficulty: &'static str,
    bullets: usize,
    hits: u32,
}

impl Fight {
    pub fn new(session: &Session, playback: &Playback) -> Self {
        let world = playback.world();
        let contacts = world.contacts();
        let boss = world.enemies().find(|enemy| enemy.is_boss);
        let compared = session.compared().into_iter().map(|world| Quarter {
            difficulty: world.difficulty().name(),
            bullets: world.bullet_count(),
            hits: world.contacts().hits,
        });
        Self {
            hits: contacts.hits,
            grazes: contacts.grazes,
            frames_since_hit: contacts.last_hit.map(|frame| world.frame().saturating_sub(frame)),
            boss_damage: playback.recording().boss_damage,
            boss_life: boss.map(|boss| (boss.life as f32 / boss.max_life.max(1) as f32).clamp(0.0, 1.0)),
            compared: compared.collect(),
        }
    }
}
