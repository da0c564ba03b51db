//! What goes around a body: a version, compression and a checksum, as text for a link or as bytes for a file.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{Bundle, OpenError, TooLong, body, names, picture};
use crate::Quota;

/// What a chat message holds.
pub const CHAT_LENGTH: usize = 2000;
/// What every browser and command line takes.
pub const LINK_LENGTH: usize = 32_000;
pub const PROJECT_EXTENSION: &str = "eclplay";
pub const PROJECT_MAGIC: &[u8; 8] = b"ECLPLAY\0";
/// Leaves room for the header beside the largest project.
pub const PROJECT_FILE_BYTES: usize = (Quota::PROJECT_BYTES as usize) + (8 << 20);

const VERSION: u8 = 1;
const LINK_BODY_BYTES: usize = 2 << 20;
const CHECKSUM_DIGITS: usize = 8;
const SMALLEST: u8 = 10;
const QUICK: u8 = 4;

impl Bundle {
    /// Takes a whole address, or just what follows its `#`.
    pub fn from_link(link: &str) -> Result<Self, OpenError> {
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        // Mail wraps long lines, and prose leaves its punctuation on the end.
        let fragment: String = fragment.split_whitespace().collect();
        let fragment = fragment.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
        let read = || {
            let (version, rest) = fragment.strip_prefix('v')?.split_once('.')?;
            let (packed, checksum) = rest.split_at_checked(rest.len().checked_sub(CHECKSUM_DIGITS)?)?;
            Some((version.parse().ok()?, URL_SAFE_NO_PAD.decode(packed).ok()?, u32::from_str_radix(checksum, 16).ok()?))
        };
        let (version, packed, checksum) = read().ok_or(OpenError::Damaged)?;
        unseal(version, &packed, checksum, LINK_BODY_BYTES)
    }

    /// All of the bundle as it is. [`Self::link`] is what shares one.
    pub(super) fn to_address(&self, base: &str) -> Result<String, TooLong> {
        let body = body::write(self);
        if body.len() > LINK_BODY_BYTES {
            return Err(TooLong);
        }
        let packed = compress_to_vec(&body, SMALLEST);
        let base = base.split_once('#').map_or(base, |(base, _)| base);
        // The checksum is in hexadecimal because chat programs drop a final `-` or `_` from a link.
        let address =
            format!("{base}#v{VERSION}.{}{:08x}", URL_SAFE_NO_PAD.encode(&packed), checksum(VERSION, &packed));
        if address.len() > LINK_LENGTH { Err(TooLong) } else { Ok(address) }
    }

    /// Also takes a picture that carries one.
    pub fn from_project_file(bytes: &[u8]) -> Result<Self, OpenError> {
        let carried = picture::carried(bytes);
        let bytes = carried.as_deref().unwrap_or(bytes);
        let read = || {
            let (&version, rest) = bytes.strip_prefix(PROJECT_MAGIC)?.split_first()?;
            let (packed, &checksum) = rest.split_last_chunk()?;
            Some((version, packed, u32::from_be_bytes(checksum)))
        };
        if bytes.len() > PROJECT_FILE_BYTES {
            return Err(OpenError::TooLarge(PROJECT_FILE_BYTES));
        }
        let (version, packed, checksum) = read().ok_or(OpenError::Damaged)?;
        unseal(version, packed, checksum, PROJECT_FILE_BYTES)
    }

    /// Every file, byte for byte, without the folders that they all lie in.
    pub fn to_project_file(&self) -> Vec<u8> {
        let packed = compress_to_vec(&body::write(&names::without_outer_folders(self)), QUICK);
        [PROJECT_MAGIC, &[VERSION][..], &packed, &checksum(VERSION, &packed).to_be_bytes()].concat()
    }
}

/// One that is named like a project file counts, so that its damage is reported as that.
pub fn is_project_file(name: &str, start: &[u8]) -> bool {
    start.starts_with(PROJECT_MAGIC)
        || picture::is_carrier(start)
        || name.rsplit_once('.').is_some_and(|(_, end)| end == PROJECT_EXTENSION)
}

fn checksum(version: u8, packed: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&[version]);
    hasher.update(packed);
    hasher.finalize()
}

fn unseal(version: u8, packed: &[u8], expected: u32, limit: usize) -> Result<Bundle, OpenError> {
    if checksum(version, packed) != expected {
        return Err(OpenError::Damaged);
    }
    if version != VERSION {
        return Err(OpenError::Newer(format!("version {version} of the format")));
    }
    match decompress_to_vec_with_limit(packed, limit) {
        Ok(body) => body::read(&body),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(OpenError::TooLarge(limit)),
        Err(_) => Err(OpenError::Damaged),
    }
}
