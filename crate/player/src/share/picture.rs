//! A project file inside a PNG or a GIF, near the start and in a block that viewers skip.

use super::PROJECT_MAGIC;

/// How much of a file's start tells whether it is a project file or carries one.
pub const TELLING_BYTES: usize = 1024;

const PNG_MAGIC: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The signature and the IHDR chunk.
const PNG_HEADER_BYTES: usize = 33;
/// Its letter case says that it is optional, private, and safe to copy.
const PNG_CHUNK: &[u8] = b"ecLp";

const GIF_MAGIC: &[u8] = b"GIF89a";
const GIF_HEADER_BYTES: usize = 13;
const GIF_APPLICATION: &[u8] = b"\x21\xFF\x0B";
const GIF_NAME: &[u8; 11] = b"ECLPLAY 1.0";

/// The picture with the project file in it, or `None` if it is no PNG or GIF.
pub fn with_project(picture: &[u8], project_file: &[u8]) -> Option<Vec<u8>> {
    let (at, block) = if picture.starts_with(PNG_MAGIC) {
        let (size, chunk) = (u32::try_from(project_file.len()).ok()?, [PNG_CHUNK, project_file].concat());
        (PNG_HEADER_BYTES, [&size.to_be_bytes()[..], &chunk, &crc32fast::hash(&chunk).to_be_bytes()].concat())
    } else {
        let mut block = [GIF_APPLICATION, GIF_NAME].concat();
        for piece in project_file.chunks(u8::MAX.into()).chain([&[][..]]) {
            block.push(piece.len() as u8);
            block.extend(piece);
        }
        // After the block that makes it loop, which some viewers look for only in first place.
        let mut rest = gif_blocks(picture)?;
        while take_gif_application(&mut rest).is_some() {}
        (picture.len() - rest.len(), block)
    };
    let (before, after) = picture.split_at_checked(at)?;
    Some([before, &block, after].concat())
}

pub(super) fn is_carrier(start: &[u8]) -> bool {
    let mut places = start[..start.len().min(TELLING_BYTES)].windows(PROJECT_MAGIC.len());
    (start.starts_with(PNG_MAGIC) || start.starts_with(GIF_MAGIC)) && places.any(|bytes| bytes == PROJECT_MAGIC)
}

pub(super) fn carried(picture: &[u8]) -> Option<Vec<u8>> {
    if let Some(mut rest) = picture.strip_prefix(PNG_MAGIC) {
        loop {
            let size = u32::from_be_bytes(rest.split_off(..4)?.try_into().ok()?) as usize;
            let (kind, data, _checksum) = (rest.split_off(..4)?, rest.split_off(..size)?, rest.split_off(..4)?);
            if kind == PNG_CHUNK {
                return Some(data.into());
            }
        }
    }
    let mut rest = gif_blocks(picture)?;
    std::iter::from_fn(|| take_gif_application(&mut rest)).find(|(name, _)| *name == GIF_NAME).map(|(_, data)| data)
}

/// What follows the header and its palette.
fn gif_blocks(picture: &[u8]) -> Option<&[u8]> {
    let flags = *picture.strip_prefix(GIF_MAGIC)?.get(4)?;
    let palette = if flags & 0x80 == 0 { 0 } else { 3 * (2 << (flags & 7)) };
    picture.get(GIF_HEADER_BYTES + palette..)
}

/// The name and the data of the application block that `blocks` starts with.
fn take_gif_application<'a>(blocks: &mut &'a [u8]) -> Option<(&'a [u8], Vec<u8>)> {
    let (name, mut rest) = blocks.strip_prefix(GIF_APPLICATION)?.split_at_checked(GIF_NAME.len())?;
    let mut data = Vec::new();
    while let size @ 1.. = usize::from(*rest.split_off_first()?) {
        data.extend(rest.split_off(..size)?);
    }
    *blocks = rest;
    Some((name, data))
}
