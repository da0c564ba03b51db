//! The files of a zip, each unpacked only as far as it is read.

use std::io::{Read, Seek};

use eclplay_format::text;
use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use super::Outcome;

const MOST_MEMBERS: u64 = 20_000;
/// A few kilobytes can unpack to gigabytes.
const MOST_UNPACKED: u64 = 256 << 20;

pub(super) fn is_zip(start: &[u8]) -> bool {
    matches!(start, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// Goes on for as long as `visit` says to.
pub(super) fn for_each_file(
    reader: impl Read + Seek,
    mut visit: impl FnMut(&str, Outcome<&mut dyn Read>) -> bool,
) -> Outcome {
    let damaged = |_| "the zip is damaged or cut short";
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let zip = ZipArchive::from_seekable(reader, &mut buffer).map_err(damaged)?;
    let (mut entries, mut members) = (zip.entries(&mut buffer), Vec::new());
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        if members.len() as u64 == MOST_MEMBERS {
            return Err(format!("the zip has more members than the limit of {MOST_MEMBERS}").into());
        }
        let name = text::display(entry.file_path().as_bytes()).into_owned();
        members.push((
            name,
            entry.is_dir(),
            entry.flags().is_encrypted(),
            entry.compression_method(),
            entry.wayfinder(),
        ));
    }
    // macOS adds a shadow of each file under the same extension.
    members.retain(|(name, is_folder, ..)| !is_folder && !name.starts_with("__MACOSX/"));
    members.sort_by_cached_key(|(name, ..)| crate::paths::order(name));

    let mut allowance = MOST_UNPACKED;
    for (name, _, is_encrypted, method, place) in members {
        let entry = zip.get_entry(place).map_err(damaged)?;
        let content: Box<dyn Read> = match method {
            _ if is_encrypted => return Err("the zip needs a password; extract it first".into()),
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
            _ if visit(&name, Err("it is packed by a method other than Deflate; extract it first".into())) => continue,
            _ => break,
        };
        let mut content = entry.verifying_reader(content).take(allowance);
        let goes_on = visit(&name, Ok(&mut content));
        allowance = content.limit();
        if allowance == 0 {
            return Err(format!("the zip's text unpacks to more than the limit of {} MB", MOST_UNPACKED >> 20).into());
        }
        if !goes_on {
            break;
        }
    }
    Ok(())
}
