//! The files that ECL lives in: script binaries, eclmaps, and the text inside both.

pub mod eclmap;
pub mod stack;
pub mod text;

pub use eclmap::{Eclmap, is_eclmap};
pub use stack::ReadError;

/// Whether these bytes claim to be a compiled script, whatever their file is called.
pub fn is_ecl(bytes: &[u8]) -> bool {
    bytes.starts_with(stack::FILE_MAGIC)
}
