//! An archive's header, and the list of members at its end.

use std::io::{Read, Seek, SeekFrom};

use bitstream_io::{BigEndian, BitRead, BitReader};
use eclplay_games::{Container, KeySet};

use super::{ArchiveError, HEADER_SIZE, MOST_BYTES, Member, cipher::Key, lzss, read_at};
use crate::{cursor::field, text};

type Header = [u8; HEADER_SIZE];

/// What an archive with this header may be.
pub(super) fn containers(header: &Header) -> &'static [Container] {
    use {Container::*, KeySet::*};
    match &header[..4] {
        b"PBG3" => &[Pbg3],
        b"PBG4" => &[Pbg4],
        b"PBGZ" => &[Pbgz],
        _ if deciphered(header).starts_with(b"THA1") => &[Tha1(Th095), Tha1(Th12), Tha1(Th13), Tha1(Th14)],
        _ => &[],
    }
}

/// What a header says of the index.
struct Location {
    count: u32,
    offset: u64,
    /// Once unpacked.
    size: u32,
}

pub(super) fn read(
    reader: &mut (impl Read + Seek),
    container: Container,
    header: &Header,
) -> Result<Vec<Member>, ArchiveError> {
    let file_size = reader.seek(SeekFrom::End(0))?;
    let location = locate(container, header, file_size).ok_or(ArchiveError::DamagedIndex)?;
    let stored_size = file_size.checked_sub(location.offset).ok_or(ArchiveError::DamagedIndex)?;
    if stored_size.max(location.size.into()) > MOST_BYTES {
        return Err(ArchiveError::TooLarge("the archive's index".into()));
    }
    let stored = read_at(reader, location.offset, stored_size)?;
    let mut members = list(container, &location, stored).ok_or(ArchiveError::DamagedIndex)?;

    // A member runs up to the next one, and the last up to the index.
    let mut starts: Vec<_> = members.iter().map(|member| member.offset).chain([location.offset]).collect();
    starts.sort_unstable();
    for member in &mut members {
        let next = starts.get(starts.partition_point(|&start| start <= member.offset));
        member.stored_size = next.map_or(0, |next| next - member.offset);
    }
    Ok(members)
}

fn locate(container: Container, header: &Header, file_size: u64) -> Option<Location> {
    // The later headers hide their numbers by adding to them.
    let words = |bytes: &[u8], added: [u32; 3]| {
        [0, 1, 2].map(|index| u32::from_le_bytes(field(bytes, 4 * index)).wrapping_sub(added[index]))
    };
    let [count, offset, size] = match container {
        Container::Pbg3 => {
            let mut bits = BitReader::endian(&header[4..], BigEndian);
            [short_number(&mut bits)?, short_number(&mut bits)?, 0]
        }
        Container::Pbg4 => words(&header[4..], [0; 3]),
        Container::Pbgz => words(&deciphered(&header[4..]), [123_456, 345_678, 567_891]),
        Container::Tha1(_) => {
            let [size, stored_size, count] = words(&deciphered(header)[4..], [123_456_789, 987_654_321, 135_792_468]);
            return Some(Location { count, offset: file_size.checked_sub(stored_size.into())?, size });
        }
    };
    Some(Location { count, offset: offset.into(), size })
}

fn list(container: Container, location: &Location, mut stored: Vec<u8>) -> Option<Vec<Member>> {
    match container {
        Container::Pbg3 => {
            let mut bits = BitReader::endian(&stored[..], BigEndian);
            return (0..location.count).map(|_| member_from_bits(&mut bits)).collect();
        }
        Container::Pbg4 => {}
        Container::Pbgz => Key::for_index(0x400).decipher(&mut stored),
        Container::Tha1(_) => Key::for_index(stored.len()).decipher(&mut stored),
    }
    let (index, _) = lzss::expand(&stored, location.size as usize)?;
    let alignment = if matches!(container, Container::Tha1(_)) { 4 } else { 1 };
    let mut rest = &index[..];
    (0..location.count).map(|_| member_from_bytes(&mut rest, alignment)).collect()
}

/// A name, then its offset, its size and a word that is not used.
fn member_from_bytes(rest: &mut &[u8], alignment: usize) -> Option<Member> {
    let length = rest.iter().position(|&byte| byte == 0)?;
    let name = &rest.split_off(..(length + 1).next_multiple_of(alignment))?[..length];
    let words = rest.split_off(..12)?;
    Some(member(name, u32::from_le_bytes(field(words, 0)), u32::from_le_bytes(field(words, 4))))
}

/// Two dates and a checksum, which are not used, then its offset, its size and its name.
fn member_from_bits(bits: &mut impl BitRead) -> Option<Member> {
    let [_, _, _, offset, size] = [(); 5].map(|()| short_number(bits));
    let bytes = std::iter::repeat_with(|| bits.read::<8, u8>().ok());
    let name: Vec<_> = bytes.take_while(|&byte| byte != Some(0)).collect::<Option<_>>()?;
    Some(member(&name, offset?, size?))
}

fn member(name: &[u8], offset: u32, size: u32) -> Member {
    let name_sum = name.iter().fold(0, |sum: u8, &byte| sum.wrapping_add(byte));
    Member { name: text::display(name).into(), size: size.into(), offset: offset.into(), stored_size: 0, name_sum }
}

/// Two bits say how many bytes follow, less one.
fn short_number(bits: &mut impl BitRead) -> Option<u32> {
    let bytes = 1 + bits.read::<2, u32>().ok()?;
    bits.read_var(8 * bytes).ok()
}

fn deciphered(header: &[u8]) -> Vec<u8> {
    let mut bytes = header.to_vec();
    Key::for_header(header.len()).decipher(&mut bytes);
    bytes
}
