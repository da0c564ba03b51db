/// How far a game's behaviour here is known to be the real one. None has been compared with a retail game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Matches traces from the unmodified logic of a decompilation.
    Traces,
    /// Matches traces from a condensed transcription of a port or decompilation.
    TranscribedTraces,
    /// Written from reading a port or decompilation, with no traces.
    Source,
    /// Has its own tables, and the behaviour of the game with this id.
    Relative(&'static str),
}

impl std::fmt::Display for Evidence {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Traces => f.write_str("Checked against traces of a decompilation"),
            Self::TranscribedTraces => f.write_str("Checked against traces of a transcription"),
            Self::Source => f.write_str("No traces; follows a public port or decompilation"),
            Self::Relative(game) => write!(f, "No traces; inferred from {game}"),
        }
    }
}
