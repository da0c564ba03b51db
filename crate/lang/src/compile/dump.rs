//! Things that `thecl -d` writes and thecl itself cannot read back with their meaning.

use eclplay_format::stack::Word;
use eclplay_games::Type;

use super::{SLOT_BYTES, slot_of};
use crate::limits;

/// Whether this int could be the bits of a float argument: any constant, or a float variable's number.
pub(super) fn is_float_bits(word: Word) -> bool {
    !word.is_variable || Word { ty: Type::Float, ..word }.variable_number().is_some_and(|number| number != 0)
}

/// Dumps call locals A to Z, AA and so on. A float local taken for an int has a vast offset, and a name like `VZWCOW`.
pub(super) fn float_local_bits(name: &str) -> Option<i32> {
    let ordinal = name.bytes().try_fold(0_u32, |ordinal, letter| {
        ordinal.checked_mul(26)?.checked_add(letter.is_ascii_uppercase().then(|| u32::from(letter - b'A' + 1))?)
    })?;
    let bits = ordinal.checked_sub(1)?.checked_mul(SLOT_BYTES as u32)?;
    let slot = slot_of(Word { ty: Type::Float, bits, is_variable: true })?;
    (1..limits::LOCALS).contains(&slot).then_some(bits.cast_signed())
}

/// Dumps name a label after its sub and its offset.
pub(super) fn is_offset_label(label: &str, sub: &str) -> bool {
    label.rsplit_once('_').is_some_and(|(prefix, offset)| prefix == sub && offset.parse::<i32>().is_ok())
}

/// Dumps of the register games name the sub of number -1, which stands for none, `"Sub-1"`.
pub(super) fn no_sub(name: &str) -> Option<i32> {
    name.strip_prefix("Sub")?.parse().ok().filter(|&number| number < 0)
}
