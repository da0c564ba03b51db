//! What the page draws along the timeline.

use eclplay_player::{MarkKind, Session};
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
