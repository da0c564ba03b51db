//! How much a project may hold.

use crate::{File, FileError, Kind};

/// Holds files to the limits before they are read.
#[derive(Default)]
pub struct Quota {
    files: usize,
    bytes: u64,
    mentions: usize,
}

impl Quota {
    pub const FILE_BYTES: u64 = 8 << 20;
    pub const PROJECT_BYTES: u64 = 64 << 20;
    pub(crate) const PROJECT_FILES: usize = 1000;
    /// Each is looked for among all the files.
    pub(crate) const PROJECT_MENTIONS: usize = 10_000;

    pub fn admit(&mut self, size: u64) -> Result<(), FileError> {
        if size > Self::FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        if self.bytes + size > Self::PROJECT_BYTES {
            return Err(FileError::TooMuch);
        }
        if self.files == Self::PROJECT_FILES {
            return Err(FileError::TooMany);
        }
        self.files += 1;
        self.bytes += size;
        Ok(())
    }

    /// For a file that has been read, before the others that it names are looked for.
    pub(crate) fn admit_mentions(&mut self, file: &File) -> Result<(), FileError> {
        let listed = if let Kind::Binary(script) = file.kind() { script.ecli().len() } else { 0 };
        self.mentions += file.mentions().len() + listed;
        if self.mentions > Self::PROJECT_MENTIONS { Err(FileError::TooManyMentions) } else { Ok(()) }
    }
}
