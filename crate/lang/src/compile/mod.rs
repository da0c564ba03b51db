//! Syntax tree to [`Script`].
//!
//! [`unit`] walks the items. In each sub, [`statement`] drives [`value`] (names, types, folding) and [`emit`],
//! which fill a [`code::Listing`]; that is either assembled, or kept for [`inline`] to copy. Where the
//! register machine parts from that, [`register`] takes over.

mod arguments;
mod body;
mod call;
mod code;
mod control;
mod dump;
mod emit;
pub(crate) mod fold;
mod frame;
mod inline;
mod raw;
mod register;
mod statement;
mod unit;
mod value;

use eclplay_format::{Eclmap, Script};
use eclplay_games::{Game, Type};

pub(crate) use self::frame::{SLOT_BYTES, slot_of};
use crate::diagnostic::Diagnostics;
use crate::names::Names;
use crate::survey::Survey;
use crate::{Diagnostic, Files, Severity, SourceFile, Span, source};

#[derive(Clone, Debug)]
pub struct Compilation {
    /// Present when there are no errors.
    pub script: Option<Script>,
    /// In the order of the text.
    pub diagnostics: Vec<Diagnostic>,
    /// The file compiled, then its includes and maps. [`Span::file`] is an index into this.
    pub files: Vec<SourceFile>,
    /// In the order of [`Script::sub_names`]. When there are errors, as much as could be made out.
    pub subs: Vec<SubInfo>,
    /// Bytes of source read and of code made, errors or not: a measure of what it cost.
    pub work: usize,
}

#[derive(Clone, Debug)]
pub struct SubInfo {
    pub name: String,
    /// The declaration, up to the closing bracket of its parameters.
    pub span: Span,
    pub parameters: Vec<Local>,
    pub locals: Vec<Local>,
    /// One for each instruction.
    pub origins: Vec<Origin>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Local {
    pub name: String,
    /// `None` for `var`.
    pub ty: Option<Type>,
    /// In bytes, as instructions refer to it.
    pub offset: usize,
    pub span: Span,
}

/// The text that an instruction was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// Within the sub that holds the instruction: for inlined code, the call.
    pub span: Span,
    /// For inlined code, the text inside the inline sub.
    pub inlined_from: Option<Span>,
}

impl SubInfo {
    /// The locals that have been declared by the end of `span`. Of those that share a name, the latest.
    pub fn locals_at(&self, span: Span) -> Vec<&Local> {
        let mut known: Vec<&Local> = Vec::new();
        for local in self.parameters.iter().chain(self.locals.iter().filter(|local| local.span.start < span.end)) {
            known.retain(|earlier| earlier.name != local.name);
            known.push(local);
        }
        known
    }
}

impl Local {
    /// Its place among a call's locals.
    pub fn slot(&self) -> usize {
        self.offset / SLOT_BYTES
    }
}

impl Compilation {
    pub fn origin(&self, sub: usize, instruction: usize) -> Option<Origin> {
        self.subs.get(sub)?.origins.get(instruction).copied()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }
}

/// Compiles the file at `path`. `maps` are loaded first, in order, as if by `#eclmap`.
pub fn compile(game: &Game, path: &str, files: &dyn Files, maps: &[Eclmap]) -> Compilation {
    let (script, compilation) = attempt(game, path, files, maps);
    let succeeded = compilation.errors().next().is_none();
    Compilation { script: succeeded.then_some(script), ..compilation }
}

/// Compiles text that includes nothing.
pub fn compile_text(game: &Game, text: &str, maps: &[Eclmap]) -> Compilation {
    compile(game, "", &only_file(text), maps)
}

/// Also gives what was made of a source with errors, which lacks the statements that had them.
pub(crate) fn attempt(game: &Game, path: &str, files: &dyn Files, maps: &[Eclmap]) -> (Script, Compilation) {
    let mut diagnostics = Diagnostics::default();
    let (files, parts, source_bytes) = source::load(path, files, &mut diagnostics);
    let (script, subs, code_bytes) = unit::compile(&files, &parts, Names::new(game, maps), &mut diagnostics, None);
    (
        script,
        Compilation {
            script: None,
            diagnostics: diagnostics.into_sorted(),
            files,
            subs,
            work: source_bytes + code_bytes,
        },
    )
}

/// Compiles only for what it learns of the names. Gives how many bytes of code were made.
pub(crate) fn take_notes<'a>(
    files: &'a [SourceFile],
    parts: &'a [source::Part],
    names: Names<'a>,
    diagnostics: &'a mut Diagnostics,
    survey: &'a mut Survey,
) -> usize {
    unit::compile(files, parts, names, diagnostics, Some(survey)).2
}

pub(crate) fn only_file(text: &str) -> impl Files {
    move |path: &str, from: Option<&str>| match from {
        None => Ok(SourceFile { path: path.into(), text: text.into() }),
        Some(_) => Err("there are no other files".into()),
    }
}
