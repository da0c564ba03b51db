//! What goes around the body of a link or a project file: a version, compression and a checksum.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

/// What a chat message holds.
pub const CHAT_LENGTH: usize = 2000;
/// What every browser and command line takes.
pub const LINK_LENGTH: usize = 32_000;

const LINK_BODY_BYTES: usize = 2 << 20;
const CHECKSUM_DIGITS: usize = 8;
const SMALLEST: u8 = 10;
const QUICK: u8 = 4;

/// Each message follows "the link" or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    #[error("is cut short or damaged")]
    Damaged,
    #[error("needs a newer release of eclplay, for {0}")]
    Newer(String),
    #[error("unpacks to more than the limit of {} MB", .0 >> 20)]
    TooLarge(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is too much for a link, which holds {LINK_LENGTH} characters at most")]
pub struct TooLong;

pub fn to_link(base: &str, version: u8, body: &[u8]) -> Result<String, TooLong> {
    if body.len() > LINK_BODY_BYTES {
        return Err(TooLong);
    }
    let packed = compress_to_vec(body, SMALLEST);
    let base = base.split_once('#').map_or(base, |(base, _)| base);
    // The checksum is in hexadecimal because chat programs drop a final `-` or `_` from a link.
    let address = format!("{base}#v{version}.{}{:08x}", URL_SAFE_NO_PAD.encode(&packed), checksum(version, &packed));
    if address.len() > LINK_LENGTH { Err(TooLong) } else { Ok(address) }
}

/// Takes a whole address, or just what follows its `#`.
pub fn from_link(link: &str, known_version: u8) -> Result<Vec<u8>, EnvelopeError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    // Mail wraps long lines, and prose leaves its punctuation on the end.
    let fragment: String = fragment.split_whitespace().collect();
    let fragment = fragment.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
    let read = || {
        let (version, rest) = fragment.strip_prefix('v')?.split_once('.')?;
        let (packed, checksum) = rest.split_at_checked(rest.len().checked_sub(CHECKSUM_DIGITS)?)?;
        Some((version.parse().ok()?, URL_SAFE_NO_PAD.decode(packed).ok()?, u32::from_str_radix(checksum, 16).ok()?))
    };
    let (version, packed, checksum) = read().ok_or(EnvelopeError::Damaged)?;
    unseal(version, known_version, &packed, checksum, LINK_BODY_BYTES)
}

pub fn to_file(magic: &[u8], version: u8, body: &[u8]) -> Vec<u8> {
    let packed = compress_to_vec(body, QUICK);
    [magic, &[version], &packed, &checksum(version, &packed).to_be_bytes()].concat()
}

pub fn from_file(bytes: &[u8], magic: &[u8], known_version: u8, limit: usize) -> Result<Vec<u8>, EnvelopeError> {
    if bytes.len() > limit {
        return Err(EnvelopeError::TooLarge(limit));
    }
    let read = || {
        let (&version, rest) = bytes.strip_prefix(magic)?.split_first()?;
        let (packed, &checksum) = rest.split_last_chunk()?;
        Some((version, packed, u32::from_be_bytes(checksum)))
    };
    let (version, packed, checksum) = read().ok_or(EnvelopeError::Damaged)?;
    unseal(version, known_version, packed, checksum, limit)
}

fn checksum(version: u8, packed: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&[version]);
    hasher.update(packed);
    hasher.finalize()
}

fn unseal(version: u8, known: u8, packed: &[u8], expected: u32, limit: usize) -> Result<Vec<u8>, EnvelopeError> {
    if checksum(version, packed) != expected {
        return Err(EnvelopeError::Damaged);
    }
    if version != known {
        return Err(EnvelopeError::Newer(format!("version {version} of the format")));
    }
    decompress_to_vec_with_limit(packed, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => EnvelopeError::TooLarge(limit),
        _ => EnvelopeError::Damaged,
    })
}
