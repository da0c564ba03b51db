//! The games' `.dat` archives. One may be hundreds of megabytes, of which only the index and the scripts are read.

mod cipher;
mod index;
mod lzss;

use std::io::{self, Read, Seek, SeekFrom};

pub use eclplay_games::Container;

use self::cipher::Key;
use crate::Script;

/// The bytes at the start of a file that tell whether it is an archive.
pub const HEADER_SIZE: usize = 16;
/// For the index, and for any one member. The games' largest are under a tenth of this.
const MOST_BYTES: u64 = 8 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("this is not a game's archive")]
    Unrecognised,
    #[error("the archive's index is damaged or cut short")]
    DamagedIndex,
    #[error("{0} is damaged in the archive")]
    DamagedMember(String),
    #[error("{0} is over the limit of {limit} MB", limit = MOST_BYTES >> 20)]
    TooLarge(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    /// Once unpacked.
    pub size: u64,
    offset: u64,
    stored_size: u64,
    /// Picks one of a game's eight keys.
    name_sum: u8,
}

pub struct Archive<R> {
    reader: R,
    members: Vec<Member>,
    containers: Vec<Container>,
}

/// Whether a file that starts like this is an archive, whatever it is called.
pub fn is_archive(start: &[u8]) -> bool {
    start.first_chunk().is_some_and(|header| !index::containers(header).is_empty())
}

impl<R: Read + Seek> Archive<R> {
    pub fn open(mut reader: R) -> Result<Self, ArchiveError> {
        let header = read_at(&mut reader, 0, HEADER_SIZE as u64)?;
        let header = header.first_chunk().ok_or(ArchiveError::Unrecognised)?;
        let containers = index::containers(header).to_vec();
        let members = index::read(&mut reader, *containers.first().ok_or(ArchiveError::Unrecognised)?, header)?;
        Ok(Self { reader, members, containers })
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// What it may be. Later archives differ only in their keys, so reading scripts narrows this down.
    pub fn containers(&self) -> &[Container] {
        &self.containers
    }

    /// Unpacks a member that is a compiled script. That it is one is what shows the key to be right.
    pub fn read_script(&mut self, member: &Member) -> Result<Vec<u8>, ArchiveError> {
        if member.size > MOST_BYTES {
            return Err(ArchiveError::TooLarge(member.name.clone()));
        }
        // Packing adds an eighth at worst. Whatever lies between that and the next member is not this one's.
        let stored = read_at(&mut self.reader, member.offset, member.stored_size.min(2 * member.size + 8))?;
        let mut unpacked: Vec<_> = (self.containers.iter())
            .filter_map(|&container| Some((container, unpack(container, member, stored.clone())?)))
            .filter(|(_, bytes)| Script::read(bytes).is_ok())
            .collect();
        let containers = unpacked.iter().map(|&(container, _)| container).collect();
        let (_, bytes) = unpacked.pop().ok_or_else(|| ArchiveError::DamagedMember(member.name.clone()))?;
        self.containers = containers;
        Ok(bytes)
    }
}

fn unpack(container: Container, member: &Member, mut stored: Vec<u8>) -> Option<Vec<u8>> {
    let size = member.size as usize;
    match container {
        Container::Pbg3 | Container::Pbg4 => lzss::expand(&stored, size).map(|(bytes, _)| bytes),
        Container::Pbgz => {
            let (mut bytes, _) = lzss::expand(&stored, size)?;
            // A tag names the kind of file, and so the key. Without one the member is in the clear.
            if let Some(script) = bytes.strip_prefix(b"edzE") {
                bytes = script.into();
                Key::TAGGED_SCRIPT.decipher(&mut bytes);
            }
            Some(bytes)
        }
        Container::Tha1(keys) => {
            cipher::member_key(keys, member.name_sum).decipher(&mut stored);
            if stored.len() == size {
                return Some(stored);
            }
            // A key that is wrong for only part of a member still leaves it the wrong length.
            lzss::expand(&stored, size).filter(|&(_, unread)| unread <= lzss::END_MARK_SIZE).map(|(bytes, _)| bytes)
        }
    }
}

/// Gives fewer bytes if the file ends first.
fn read_at(reader: &mut (impl Read + Seek), offset: u64, length: u64) -> io::Result<Vec<u8>> {
    reader.seek(SeekFrom::Start(offset))?;
    let mut bytes = Vec::with_capacity(length as usize);
    reader.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
