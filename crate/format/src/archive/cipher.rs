//! The scrambling of archives from th08 on. Each byte is masked with the next of an arithmetic sequence, and each
//! block holds every second byte from its end backwards, then the others likewise.

use eclplay_games::KeySet;

#[derive(Clone, Copy)]
pub(super) struct Key {
    first_mask: u8,
    step: u8,
    block: usize,
    /// Blocks that start at or past this are in the clear.
    reach: usize,
}

const fn key(first_mask: u8, step: u8, block: usize, reach: usize) -> Key {
    Key { first_mask, step, block, reach }
}

impl Key {
    pub const TAGGED_SCRIPT: Self = key(0xAB, 0xCD, 0x200, 0x1000);

    pub fn for_header(size: usize) -> Self {
        key(0x1B, 0x37, size, size)
    }

    pub fn for_index(reach: usize) -> Self {
        key(0x3E, 0x9B, 0x80, reach)
    }

    pub fn decipher(self, bytes: &mut [u8]) {
        // An odd last byte is in the clear, and so is a last block of under a quarter of the size.
        let tail = bytes.len() % self.block;
        let clear = bytes.len() % 2 + if tail < self.block / 4 { tail } else { 0 };
        let length = bytes.len().saturating_sub(clear);
        let mut masks = std::iter::successors(Some(self.first_mask), |mask| Some(mask.wrapping_add(self.step)));
        for block in bytes[..length].chunks_mut(self.block).take(self.reach.div_ceil(self.block)) {
            let backwards = (0..block.len()).rev();
            let places = backwards.clone().step_by(2).chain(backwards.skip(1).step_by(2));
            for ((place, byte), mask) in places.zip(block.to_vec()).zip(&mut masks) {
                block[place] = byte ^ mask;
            }
        }
    }
}

pub(super) fn member_key(keys: KeySet, name_sum: u8) -> Key {
    let index = usize::from(name_sum % 8);
    match keys {
        KeySet::Th095 => TH095[index],
        KeySet::Th12 => TH12[index],
        KeySet::Th14 if index == 4 => Key { reach: 0x7000, ..TH13[index] },
        KeySet::Th13 | KeySet::Th14 => TH13[index],
    }
}

const TH095: [Key; 8] = [
    key(0x1B, 0x37, 0x40, 0x2800),
    key(0x51, 0xE9, 0x40, 0x3000),
    key(0xC1, 0x51, 0x80, 0x3200),
    key(0x03, 0x19, 0x400, 0x7800),
    key(0xAB, 0xCD, 0x200, 0x2800),
    key(0x12, 0x34, 0x80, 0x3200),
    key(0x35, 0x97, 0x80, 0x2800),
    key(0x99, 0x37, 0x400, 0x2000),
];

const TH12: [Key; 8] = [
    key(0x1B, 0x73, 0x40, 0x3800),
    key(0x51, 0x9E, 0x40, 0x4000),
    key(0xC1, 0x15, 0x400, 0x2C00),
    key(0x03, 0x91, 0x80, 0x6400),
    key(0xAB, 0xDC, 0x80, 0x6E00),
    key(0x12, 0x43, 0x200, 0x3C00),
    key(0x35, 0x79, 0x400, 0x3C00),
    key(0x99, 0x7D, 0x80, 0x2800),
];

const TH13: [Key; 8] = [
    key(0x1B, 0x73, 0x100, 0x3800),
    key(0x12, 0x43, 0x200, 0x3E00),
    key(0x35, 0x79, 0x400, 0x3C00),
    key(0x03, 0x91, 0x80, 0x6400),
    key(0xAB, 0xDC, 0x80, 0x6E00),
    key(0x51, 0x9E, 0x100, 0x4000),
    key(0xC1, 0x15, 0x400, 0x2C00),
    key(0x99, 0x7D, 0x80, 0x4400),
];
