//! One file of a project. What it is goes by its content, since real mods use every extension for everything.

use std::rc::Rc;

use eclplay_format::text::{decode_text, with_plain_line_breaks};
use eclplay_format::{Eclmap, ReadError, Script, is_ecl, is_eclmap};
use eclplay_lang::lexer::{self, tokenize};

use crate::{Quota, paths};

/// Every entry point and every message holds a copy of one.
const PATH_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// As it was on disk.
    Bytes(Vec<u8>),
    /// As it is in an editor.
    Text(String),
}

impl Content {
    /// In bytes.
    pub fn size(&self) -> usize {
        match self {
            Self::Bytes(bytes) => bytes.len(),
            Self::Text(text) => text.len(),
        }
    }
}

#[derive(Debug)]
pub enum Kind {
    Binary(Rc<Script>),
    Source(String),
    Map(String, Eclmap),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is over the limit of {} MB", Quota::FILE_BYTES >> 20)]
    TooLarge,
    #[error("the files together are over the limit of {} MB", Quota::PROJECT_BYTES >> 20)]
    TooMuch,
    #[error("there are more files than the limit of {}", Quota::PROJECT_FILES)]
    TooMany,
    #[error("the files name more includes, maps and `ecli` scripts than the limit of {}", Quota::PROJECT_MENTIONS)]
    TooManyMentions,
    #[error("the file's path is over the limit of {PATH_BYTES} bytes")]
    PathTooLong,
    #[error("the script is damaged {0}")]
    Damaged(#[from] ReadError),
    #[error("this is neither text nor a compiled script of a supported game")]
    Unrecognised,
}

#[derive(Debug)]
pub struct File {
    name: String,
    content: Content,
    kind: Kind,
    mentions: Vec<String>,
}

impl File {
    /// `name` is the file's path, as far as that is known.
    pub fn read(name: impl Into<String>, content: Content) -> Result<Self, FileError> {
        let name = name.into();
        if name.len() > PATH_BYTES {
            return Err(FileError::PathTooLong);
        }
        let kind = match &content {
            Content::Bytes(bytes) if is_ecl(bytes) => Kind::Binary(Rc::new(Script::read(bytes)?)),
            Content::Bytes(bytes) => match decode_text(bytes) {
                text if text.contains('\0') => return Err(FileError::Unrecognised),
                text => Kind::of_text(text),
            },
            Content::Text(text) => Kind::of_text(with_plain_line_breaks(text)),
        };
        let mentions = match &kind {
            Kind::Source(text) => mentions_in(text),
            _ => Vec::new(),
        };
        Ok(Self { name, content, kind, mentions })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Binary(_) => None,
            Kind::Source(text) | Kind::Map(text, _) => Some(text),
        }
    }

    pub fn map(&self) -> Option<&Eclmap> {
        if let Kind::Map(_, map) = &self.kind { Some(map) } else { None }
    }

    /// For a binary whose bytes hold more than its script: what compiling its text will not bring back.
    pub fn round_trip_warning(&self) -> Option<String> {
        let (Kind::Binary(script), Content::Bytes(bytes)) = (&self.kind, &self.content) else { return None };
        let written = script.write();
        let same = bytes.iter().zip(&written).take_while(|(read, written)| read == written).count();
        (written != *bytes).then(|| {
            format!(
                "the file has gaps, shared or reordered subs, or unusual end markers; its text keeps every \
                instruction, but will compile to a file that differs from byte {same:#x} on"
            )
        })
    }

    /// The names in its `#include` and `#eclmap` lines.
    pub fn mentions(&self) -> &[String] {
        &self.mentions
    }

    /// What the game would call it once compiled.
    pub fn binary_name(&self) -> String {
        format!("{}.ecl", paths::stem(&self.name))
    }

    pub(crate) fn compiles_to(&self, path: &str) -> bool {
        paths::file_name(path).eq_ignore_ascii_case(&self.binary_name())
    }

    /// The same as [`Self::binary_name`], in this file's folder.
    pub(crate) fn binary_path(&self) -> String {
        format!("{}/../{}", self.name, self.binary_name())
    }

    /// A name for its text that does not pass for a binary's.
    pub fn source_name(&self) -> String {
        let name = paths::file_name(&self.name);
        let looks_compiled = self.text().is_none() || name.eq_ignore_ascii_case(&self.binary_name());
        if looks_compiled { format!("{}.tecl", paths::stem(name)) } else { name.into() }
    }
}

impl Kind {
    fn of_text(text: String) -> Self {
        match is_eclmap(&text).then(|| Eclmap::parse(&text)) {
            Some(Ok(map)) => Self::Map(text, map),
            _ => Self::Source(text),
        }
    }
}

/// Goes by tokens, so that a line in a comment does not count.
fn mentions_in(text: &str) -> Vec<String> {
    if !text.contains('#') {
        return Vec::new();
    }
    let tokens = tokenize(text).code;
    let named = tokens
        .windows(2)
        .filter(|pair| pair[1].kind == lexer::Kind::Text && matches!(&text[pair[0].range()], "#include" | "#eclmap"));
    named.map(|pair| text[pair[1].range()].trim_matches('"').into()).collect()
}
