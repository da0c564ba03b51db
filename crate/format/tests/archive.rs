//! Archives are made here by a writer of the test's own, which shares no code with the reader.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use eclplay_format::archive::{Archive, ArchiveError, Container, is_archive};
use eclplay_format::stack::{Instruction, Script, Sub};
use eclplay_games::KeySet;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The sum of its bytes picks the one key in which th13 and th14 differ, and only far into a member.
const NAME: &str = "st02a.ecl";
const CONTAINERS: [Container; 7] = {
    use {Container::*, KeySet::*};
    [Pbg3, Pbg4, Pbgz, Tha1(Th095), Tha1(Th12), Tha1(Th13), Tha1(Th14)]
};

#[derive(Default)]
struct Bits(Vec<bool>);

impl Bits {
    fn push(&mut self, width: u32, value: usize) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn push_numbers(&mut self, numbers: &[usize]) {
        numbers.iter().for_each(|&number| self.push(34, 3 << 32 | number));
    }

    fn bytes(&self) -> Vec<u8> {
        let byte = |bits: &[bool]| (0..).zip(bits).fold(0, |byte, (place, &bit)| byte | u8::from(bit) << (7 - place));
        self.0.chunks(8).map(byte).collect()
    }
}

/// Copies only runs of one byte, each from the byte before it, so that they overlap what they write.
fn pack(bytes: &[u8]) -> Vec<u8> {
    let (mut bits, mut at) = (Bits::default(), 0);
    while at < bytes.len() {
        let run = bytes[at..].iter().take(18).take_while(|&byte| at % 8192 > 0 && *byte == bytes[at - 1]).count();
        match run {
            3.. => bits.push(18, (at % 8192) << 4 | (run - 3)),
            _ => bits.push(9, 0x100 | usize::from(bytes[at])),
        }
        at += if run < 3 { 1 } else { run };
    }
    bits.push(18, 0);
    bits.bytes()
}

fn scramble(mut bytes: Vec<u8>, (mut mask, step, block, reach): (u8, u8, usize, usize)) -> Vec<u8> {
    let tail = bytes.len() % block;
    let end = (bytes.len() - if tail < block / 4 { tail } else { 0 }).saturating_sub(bytes.len() % 2);
    for start in (0..end.min(reach)).step_by(block) {
        let mut plain = bytes[start..end.min(start + block)].to_vec();
        plain.reverse();
        let shuffled = plain.iter().step_by(2).chain(plain.iter().skip(1).step_by(2));
        for (offset, byte) in shuffled.enumerate() {
            (bytes[start + offset], mask) = (byte ^ mask, mask.wrapping_add(step));
        }
    }
    bytes
}

fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect()
}

/// An archive of `filler` bytes of music, then the script.
fn archive(container: Container, script: &[u8], filler: usize) -> Vec<u8> {
    let (stored, size) = match container {
        Container::Pbg3 | Container::Pbg4 => (pack(script), script.len()),
        Container::Pbgz => {
            (pack(&[&b"edzE"[..], &scramble(script.into(), (0xAB, 0xCD, 0x200, 0x1000))].concat()), script.len() + 4)
        }
        Container::Tha1(keys) => {
            let key = match keys {
                KeySet::Th095 => (0xAB, 0xCD, 0x200, 0x2800),
                KeySet::Th12 | KeySet::Th13 => (0xAB, 0xDC, 0x80, 0x6E00),
                KeySet::Th14 => (0xAB, 0xDC, 0x80, 0x7000),
            };
            (scramble(pack(script), key), script.len())
        }
    };
    let (members, offset) = ([("a.wav", 16, filler), (NAME, 16 + filler, size)], 16 + filler + stored.len());
    let list = |alignment: usize| {
        let record = |&(name, offset, size): &(&str, usize, usize)| {
            [name.as_bytes(), &vec![0; alignment - name.len() % alignment], &words(&[offset, size, 0])].concat()
        };
        members.iter().flat_map(record).collect::<Vec<_>>()
    };
    let (mut header, index) = match container {
        Container::Pbg3 => {
            let (mut header, mut index) = (Bits::default(), Bits::default());
            header.push_numbers(&[2, offset]);
            for (name, offset, size) in members {
                index.push_numbers(&[0, 0, 0, offset, size]);
                name.bytes().chain([0]).for_each(|byte| index.push(8, byte.into()));
            }
            ([b"PBG3".into(), header.bytes()].concat(), index.bytes())
        }
        Container::Pbg4 => ([b"PBG4".into(), words(&[2, offset, list(1).len()])].concat(), pack(&list(1))),
        Container::Pbgz => {
            let numbers = scramble(words(&[123_458, offset + 345_678, list(1).len() + 567_891]), (0x1B, 0x37, 12, 12));
            ([b"PBGZ".into(), numbers].concat(), scramble(pack(&list(1)), (0x3E, 0x9B, 0x80, 0x400)))
        }
        Container::Tha1(_) => {
            let index = scramble(pack(&list(4)), (0x3E, 0x9B, 0x80, usize::MAX));
            let numbers = words(&[list(4).len() + 123_456_789, index.len() + 987_654_321, 135_792_470]);
            (scramble([b"THA1".into(), numbers].concat(), (0x1B, 0x37, 16, 16)), index)
        }
    };
    header.resize(16 + filler, 0);
    [header, stored, index].concat()
}

fn script(instructions: i32) -> Vec<u8> {
    let wait =
        |time: i32| Instruction { time, opcode: 23, arguments: words(&[time as usize * 77_777]), ..Default::default() };
    let subs = vec![Sub { name: "main".into(), instructions: (0..instructions).map(wait).collect() }];
    Script { anim: vec![], ecli: vec![], subs }.write()
}

fn read_last(reader: impl Read + Seek) -> Result<(Vec<u8>, Vec<Container>), ArchiveError> {
    let mut archive = Archive::open(reader)?;
    let member = archive.members().last().cloned().ok_or(ArchiveError::DamagedIndex)?;
    Ok((archive.read_script(&member)?, archive.containers().into()))
}

#[test]
fn every_container_gives_back_its_script() {
    assert_eq!(NAME.bytes().fold(0, u8::wrapping_add) % 8, 4);
    for (container, instructions) in CONTAINERS.into_iter().flat_map(|each| [1, 40, 3000].map(|size| (each, size))) {
        let (script, case) = (script(instructions), format!("{container:?}, {instructions} instructions"));
        let bytes = archive(container, &script, 100);
        assert!(is_archive(&bytes) && !is_archive(&script));
        let (read, containers) = read_last(Cursor::new(bytes)).expect(&case);
        assert!(read == script && containers.contains(&container), "{case}");
    }
}

#[test]
fn only_the_index_and_the_script_are_read() {
    struct Counted<'a>(Cursor<Vec<u8>>, &'a mut usize);
    impl Read for Counted<'_> {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            self.0.read(into).inspect(|count| *self.1 += count)
        }
    }
    impl Seek for Counted<'_> {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }
    for container in CONTAINERS {
        let mut count = 0;
        read_last(Counted(Cursor::new(archive(container, &script(1), 1 << 20)), &mut count)).unwrap();
        assert!(count < 400, "{container:?}: {count}");
    }
}

#[test]
fn a_size_past_the_limit_is_refused() {
    let mut bytes = archive(Container::Pbg4, &script(1), 0);
    bytes[12..16].fill(0xFF);
    assert!(matches!(read_last(Cursor::new(bytes)), Err(ArchiveError::TooLarge(_))));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damage_gives_an_error_or_a_readable_script(container in 0..7usize, at: usize, byte: u8, is_cut: bool) {
        let mut bytes = archive(CONTAINERS[container], &script(3), 0);
        let at = at % bytes.len();
        if is_cut { bytes.truncate(at) } else { bytes[at] = byte }
        if let Ok((script, _)) = read_last(Cursor::new(bytes)) {
            prop_assert!(eclplay_format::Script::read(&script).is_ok());
        }
    }
}
