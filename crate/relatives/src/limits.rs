//! What every engine refuses to go past.

pub const BINARY_BYTES: usize = 1 << 20;
/// Holds the text of the largest binary.
pub const SOURCE_BYTES: usize = 16 << 20;
pub const DIAGNOSTICS: usize = 50;
/// Instructions in one frame, over all threads.
pub const FUEL: u32 = 100_000;
pub const FRAMES: u32 = 36_000;
pub const INPUTS: usize = 10_000;
pub const INPUT_BYTES: usize = 256;
/// The log keeps this many of the latest.
pub const EVENTS: usize = 200;
/// A line of a trace keeps this many of the latest.
pub const TRACED_EVENTS: usize = 100_000;
/// A run keeps this many of the first.
pub const WARNINGS: usize = 1000;
