//! Links and project files. Both hold a [`Bundle`]; docs/sharing.md specifies their bytes.
//!
//! These formats are promises. A field may be added, with a default that means what its absence meant before.

mod body;
mod envelope;
mod excerpt;
mod input;
mod likeness;
mod names;
mod picture;
mod reach;

use eclplay_format::envelope::EnvelopeError;
use serde::{Deserialize, Serialize};

pub use self::envelope::{
    CHAT_LENGTH, LINK_LENGTH, PROJECT_EXTENSION, PROJECT_FILE_BYTES, PROJECT_MAGIC, TooLong, is_project_file,
};
pub use self::excerpt::{Cut, Link};
pub use self::picture::{TELLING_BYTES, with_project};
pub(crate) use self::reach::Reach;
use crate::{Content, FileError, Recording, Setup};

/// A project, and everything else that decides its picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bundle {
    pub title: String,
    pub files: Vec<(String, Content)>,
    pub setup: Setup,
    pub recording: Recording,
    pub view: View,
}

/// How the run is being looked at. None of it changes what happens.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct View {
    pub frame: u32,
    /// The first frame and the last.
    pub r#loop: Option<(u32, u32)>,
    pub speed: f32,
    pub hitboxes: bool,
    pub paths: bool,
    pub grid: bool,
    pub forecast: bool,
    /// Four difficulties side by side.
    pub comparing: bool,
}

impl Default for View {
    fn default() -> Self {
        let [hitboxes, paths, grid, forecast, comparing] = [false; 5];
        Self { frame: 0, r#loop: None, speed: 1.0, hitboxes, paths, grid, forecast, comparing }
    }
}

/// Each message follows "the link" or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Envelope(#[from] EnvelopeError),
    #[error("is too large: {0}")]
    Quota(#[from] FileError),
}

impl OpenError {
    const DAMAGED: Self = Self::Envelope(EnvelopeError::Damaged);

    fn newer(what: &str, name: &str) -> Self {
        EnvelopeError::Newer(format!("{what} {:?}", name.chars().take(40).collect::<String>())).into()
    }
}
