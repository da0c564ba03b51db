//! A first look at the files that the user picked, before anything that is open is disturbed.

use eclplay_player::{Content, File, GameChoice, Project, Quota, choose_game};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use web_sys::{Blob, FileReaderSync};

use crate::input::ProjectFile;

#[derive(Deserialize, Tsify)]
pub struct Upload {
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
    note: Option<String>,
}

impl Survey {
    pub fn new(open: &Project, mut uploads: Vec<Upload>) -> Self {
        // A folder lists its files in any order, and the order decides between subs of one name.
        uploads.sort_by_cached_key(|upload| (upload.name.matches('/').count(), upload.name.to_lowercase()));
        let (mut files, mut accepted, mut refusals) = (Vec::<File>::new(), Vec::new(), Vec::new());
        let mut quota = Quota::default();
        for Upload { name, file } in uploads {
            let is_repeat = files.iter().any(|file| file.name() == name);
            match if is_repeat {
                Err("another of these files has the same name".into())
            } else {
                read(&name, &file, &mut quota)
            } {
                Ok((file, bytes)) => {
                    files.push(file);
                    accepted.push(ProjectFile { name, content: bytes.into() });
                }
                Err(reason) => refusals.push(format!("Cannot open {name}: {reason}.")),
            }
        }
        let GameChoice { game, note } = choose_game(open.game(), &files);
        Self { accepted, refusals, completes_project: open.is_completed_by(&files), game: game.id, note }
    }
}

fn read(name: &str, blob: &Blob, quota: &mut Quota) -> Result<(File, Uint8Array), Box<dyn std::error::Error>> {
    quota.admit(blob.size() as u64)?;
    let buffer = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(blob));
    let bytes = Uint8Array::new(&buffer.map_err(|_| "the browser could not read it")?.into());
    Ok((File::read(name, Content::Bytes(bytes.to_vec()))?, bytes))
}
