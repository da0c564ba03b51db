//! The files that ECL lives in: script binaries, eclmaps, and the text inside both.

mod any_instruction;
pub mod archive;
mod cursor;
pub mod eclmap;
pub mod envelope;
pub mod position;
pub mod register;
mod script;
pub mod stack;
pub mod text;
pub mod wording;

pub use any_instruction::AnyInstruction;
pub use eclmap::{Eclmap, is_eclmap};
pub use script::Script;
pub use stack::ReadError;

/// Whether these bytes claim to be a compiled script, whatever their file is called.
pub fn is_ecl(bytes: &[u8]) -> bool {
    bytes.starts_with(stack::FILE_MAGIC) || register::is_script(bytes)
}

/// The instruction that a jump at `offsets[from]` lands on, which may be the end of the sub. See [`Script::offsets`].
pub fn landing(offsets: &[usize], from: usize, distance: i32) -> Option<usize> {
    offsets.binary_search(&offsets[from].checked_add_signed(distance as isize)?).ok()
}

/// Where things of these sizes start when laid end to end, and then where the last one ends.
fn offsets(sizes: impl Iterator<Item = usize>) -> Vec<usize> {
    let ends = sizes.scan(0, |offset, size| {
        *offset += size;
        Some(*offset)
    });
    std::iter::once(0).chain(ends).collect()
}
