//! A bundle as text for a link, or as bytes for a file.

use eclplay_format::envelope;
pub use eclplay_format::envelope::{CHAT_LENGTH, LINK_LENGTH, TooLong};

use super::{Bundle, OpenError, body, names, picture};
use crate::{Quota, paths};

pub const PROJECT_EXTENSION: &str = "eclplay";
pub const PROJECT_MAGIC: &[u8; 8] = b"ECLPLAY\0";
/// Leaves room for the header beside the largest project.
pub const PROJECT_FILE_BYTES: usize = (Quota::PROJECT_BYTES as usize) + (8 << 20);

const VERSION: u8 = 1;

impl Bundle {
    /// Takes a whole address, or just what follows its `#`.
    pub fn from_link(link: &str) -> Result<Self, OpenError> {
        body::read(&envelope::from_link(link, VERSION)?)
    }

    /// All of the bundle as it is. [`Self::link`] is what shares one.
    pub(super) fn to_address(&self, base: &str) -> Result<String, TooLong> {
        envelope::to_link(base, VERSION, &body::write(self))
    }

    /// Also takes a picture that carries one.
    pub fn from_project_file(bytes: &[u8]) -> Result<Self, OpenError> {
        let carried = picture::carried(bytes);
        let bytes = carried.as_deref().unwrap_or(bytes);
        body::read(&envelope::from_file(bytes, PROJECT_MAGIC, VERSION, PROJECT_FILE_BYTES)?)
    }

    /// Every file, byte for byte, without the folders that they all lie in.
    pub fn to_project_file(&self) -> Vec<u8> {
        envelope::to_file(PROJECT_MAGIC, VERSION, &body::write(&names::without_outer_folders(self)))
    }
}

/// One that is named like a project file counts, so that its damage is reported as that.
pub fn is_project_file(name: &str, start: &[u8]) -> bool {
    start.starts_with(PROJECT_MAGIC) || picture::is_carrier(start) || paths::has_extension(name, &[PROJECT_EXTENSION])
}
