//! A project being played, for the page and the command line alike.
//!
//! [`File`]s make a [`Project`], which compiles to a [`Build`], which links for one of its [`Entry`] points into a
//! [`Linked`] program, whose worlds a [`Playback`] winds to and fro. A [`Session`] redoes only as much of that as an
//! edit calls for.

mod build;
pub mod debug;
mod entry;
pub mod export;
mod family;
mod fight;
mod file;
mod fit;
mod intake;
mod link;
mod outline;
mod pace;
pub mod paths;
mod playback;
mod problem;
mod project;
mod quota;
mod recording;
mod rehearsal;
mod session;
mod setup;
pub mod share;
mod source_map;
mod stand_ins;
mod trace;
mod unit;

pub use build::Build;
pub use eclplay_sim::{Settings, Severity};
pub use entry::{Entry, EntryKind};
pub use file::{Content, File, FileError, Kind};
pub use fit::{GameChoice, choose_game, choose_game_among, wrong_game};
pub use intake::{Arrival, Intake, Refusal};
pub use link::Linked;
pub use pace::{FRAMES_PER_SECOND, Pace, time_until};
pub use playback::{Chart, Course, Ending, LAST_FRAME, Mark, MarkKind, PlayOptions, Playback, forecast};
pub use problem::{Place, Problem};
pub use project::{MOST_WORK, Project};
pub use quota::Quota;
pub use recording::{Move, Recording};
pub use session::Session;
pub use setup::Setup;
pub use trace::write_trace;
