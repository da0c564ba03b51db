//! The packing that every archive uses: literal bytes, and runs copied from a ring of the last 8 KB.

use bitstream_io::{BigEndian, BitRead, BitReader};

const RING_SIZE: usize = 1 << 13;
const SHORTEST_RUN: usize = 3;
/// What may follow the last byte's code: a run from place 0, and padding.
pub(super) const END_MARK_SIZE: usize = 4;

/// Exactly `size` bytes, with the number of packed bytes that were not needed for them.
pub(super) fn expand(packed: &[u8], size: usize) -> Option<(Vec<u8>, usize)> {
    let mut bits = BitReader::endian(packed, BigEndian);
    let mut bytes = Vec::new();
    while bytes.len() < size {
        if bits.read_bit().ok()? {
            bytes.push(bits.read::<8, u8>().ok()?);
            continue;
        }
        // The first byte goes to the ring's place 1, so that place 0 can mark the end.
        let place = usize::from(bits.read::<13, u16>().ok()?).checked_sub(1)?;
        let length = SHORTEST_RUN + usize::from(bits.read::<4, u8>().ok()?);
        let distance = 1 + bytes.len().wrapping_sub(place + 1) % RING_SIZE;
        for _ in 0..length {
            // The ring starts out full of zeros.
            bytes.push(bytes.len().checked_sub(distance).map_or(0, |from| bytes[from]));
        }
    }
    bytes.truncate(size);
    Some((bytes, bits.into_reader().len()))
}
