use std::{fmt, ops::Range};

use eclplay_sim::Severity;

/// Something wrong, from whichever step found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub place: Place,
    /// When it happened, if a run met it.
    pub frame: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    File(String),
    /// Bytes of a file's text, or of a binary's listing. Lines count from 1.
    Text {
        file: String,
        bytes: Range<usize>,
        line: usize,
    },
    /// The offset is in bytes from the sub's first instruction, as jumps are.
    Binary {
        file: String,
        sub: String,
        offset: usize,
    },
}

impl Problem {
    pub(crate) fn new(severity: Severity, place: Place, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), help: None, place, frame: None }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message, with the frame and the help if there are any.
    pub fn explanation(&self) -> String {
        let frame = self.frame.map_or(String::new(), |frame| format!(" (on frame {frame})"));
        let help = self.help.as_ref().map_or(String::new(), |help| format!("; {help}"));
        format!("{}{frame}{help}", self.message)
    }
}

impl Place {
    pub fn file(&self) -> &str {
        let (Self::File(file) | Self::Text { file, .. } | Self::Binary { file, .. }) = self;
        file
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(file) => write!(f, "{file}"),
            Self::Text { file, line, .. } => write!(f, "{file}:{line}"),
            Self::Binary { file, sub, offset } => write!(f, "{file}, sub {sub}, byte {offset}"),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{}: {severity}: {}", self.place, self.explanation())
    }
}
