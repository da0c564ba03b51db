//! A first look at the files that the user picked, before anything that is open is disturbed.

use std::io::{self, Read, Seek, SeekFrom};

use eclplay_player::{Arrival, GameChoice, Intake, Project, Refusal, choose_game_among, paths};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use web_sys::{Blob, FileReaderSync};

use crate::input::ProjectFile;

#[derive(Deserialize, Tsify)]
pub struct Upload {
    /// With its folders, if it came in one.
    name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    file: Blob,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    accepted: Vec<ProjectFile>,
    refusals: Vec<String>,
    /// They belong in the open project rather than in a new one.
    completes_project: bool,
    /// The game that a new project of them should have, and what to tell the user about that.
    game: &'static str,
    is_guess: bool,
    note: Option<String>,
}

impl Survey {
    pub fn new(open: &Project, mut uploads: Vec<Upload>) -> Self {
        uploads.sort_by_cached_key(|upload| paths::order(&upload.name));
        // Such as one file of a folder, read again because it was saved.
        let is_alone = uploads.len() == 1;
        let mut intake = Intake::default();
        for Upload { name, file } in uploads {
            let arrival = if name.contains('/') && !is_alone { Arrival::InBulk } else { Arrival::Picked };
            // Each slice is a trip to the browser, and a zip's reader asks for a few bytes at a time.
            intake.take(&name, io::BufReader::with_capacity(64 << 10, Slices { file, position: 0 }), arrival);
        }
        let files = intake.drain_files();
        let describe = |Refusal { name, reason }: &Refusal| format!("Cannot open {name}: {reason}.");
        let mut refusals: Vec<_> = intake.refusals().iter().map(describe).collect();
        if files.is_empty() && refusals.is_empty() {
            refusals.push("There are no scripts among these files.".into());
        }
        let GameChoice { game, is_guess, note } = choose_game_among(intake.games(), open.game(), &files);
        let accepted =
            files.iter().map(|file| ProjectFile::new((file.name().into(), file.content().clone()))).collect();
        Self { accepted, refusals, completes_project: open.is_completed_by(&files), game: game.id, is_guess, note }
    }
}

/// Reads only the parts of a file that are asked for.
struct Slices {
    file: Blob,
    position: u64,
}

impl Read for Slices {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let start = self.position as f64;
        if start >= self.file.size() {
            return Ok(0);
        }
        let slice = self.file.slice_with_f64_and_f64(start, start + into.len() as f64);
        let buffer = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice));
        let bytes = Uint8Array::new(&buffer.map_err(|_| io::Error::other("the browser could not read it"))?.into());
        let length = bytes.length() as usize;
        bytes.copy_to(&mut into[..length]);
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for Slices {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => (self.file.size() as u64).checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
