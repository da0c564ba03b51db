//! A script and what was done to it, as a file brings it and a link carries it.
//!
//! Links are promises. A field may be added, with a default that means what its absence meant before.

use eclplay_format::envelope::{self, EnvelopeError, TooLong};
use eclplay_format::text::{decode_text, may_be_text, with_plain_line_breaks};
use serde::{Deserialize, Serialize};

use crate::{Engine, Input, limits, to_json};

const LINK_VERSION: u8 = 1;
const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Script {
    pub engine: String,
    /// For its downloads, without an extension.
    pub name: String,
    pub source: String,
    pub inputs: Vec<Input>,
    pub frame: u32,
}

impl Script {
    pub fn new(engine: &Engine, name: &str, source: String) -> Self {
        Self { engine: engine.name.into(), name: file_stem(name), source, inputs: Vec::new(), frame: 0 }
    }

    /// Takes a binary or a text, whatever it is called. The error follows the file's name.
    pub fn from_file(engine: &Engine, name: &str, bytes: &[u8]) -> Result<Self, String> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let source = if bytes.is_empty() {
            return Err("is empty".into());
        } else if bytes.len() > limits::SOURCE_BYTES {
            return Err(format!("is larger than the limit of {} MiB", limits::SOURCE_BYTES >> 20));
        } else if !may_be_text(bytes) {
            engine.disassemble(bytes).map_err(|error| format!("cannot be read as {}: {error}", engine.title))?
        } else {
            decode_text(bytes)
        };
        if extension.eq_ignore_ascii_case("bos") && engine.assemble(&source).is_err() {
            return Err("is BOS source, which is not compiled here: use the .cob that was made from it".into());
        }
        Ok(Self::new(engine, stem, source))
    }

    /// Of its own and its inputs'.
    pub(crate) fn last_frame(&self) -> u32 {
        self.inputs.iter().map(|input| input.frame).fold(self.frame, u32::max)
    }

    pub fn to_link(&self, base: &str) -> Result<String, TooLong> {
        envelope::to_link(base, LINK_VERSION, to_json(self).as_bytes())
    }

    /// The error follows "the link".
    pub fn from_link(link: &str) -> Result<Self, String> {
        let body = envelope::from_link(link, LINK_VERSION).map_err(|error| error.to_string())?;
        let script: Self = serde_json::from_slice(&body).map_err(|_| EnvelopeError::Damaged.to_string())?;
        let engine = Engine::named(&script.engine).ok_or("is for an engine that this release lacks")?;
        if script.inputs.len() > limits::INPUTS || script.last_frame() > limits::FRAMES {
            return Err(format!("goes past the limit of {} inputs or {} frames", limits::INPUTS, limits::FRAMES));
        }
        let source = with_plain_line_breaks(&script.source);
        Ok(Self { inputs: script.inputs, frame: script.frame, ..Self::new(engine, &script.name, source) })
    }
}

/// A name from a link is a stranger's, and becomes that of a download.
fn file_stem(name: &str) -> String {
    let safe = name.chars().map(|it| if it.is_alphanumeric() || " -_".contains(it) { it } else { '_' });
    let stem: String = safe.take(LONGEST_NAME).collect();
    if stem.trim().is_empty() { "script".into() } else { stem }
}
