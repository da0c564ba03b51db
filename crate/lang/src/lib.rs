//! thecl's source language: text to the bytes that a game loads, and back.
//!
//! [`compile`] gives the same bytes as thecl. [`decompile`] gives text that compiles to the bytes it came from.

mod compile;
mod condition;
mod decompile;
mod diagnostic;
mod difficulty;
mod game_comment;
mod highlight;
pub mod limits;
mod lint;
mod names;
mod parallel;
mod prune;
mod source;
pub mod survey;
mod syntax;
mod thecl;
pub mod tweak;

pub use compile::{Compilation, Local, Origin, SubInfo, compile, compile_text};
pub use condition::{Condition, Scope};
pub use decompile::{
    Decompilation, Disassembly, decompile, decompile_for_editor, decompile_for_thecl, disassemble, type_keyword,
};
pub use diagnostic::{Diagnostic, Severity};
pub use eclplay_format::{Eclmap, text::decode_text};
use game_comment::declare_game;
pub use game_comment::declared_game;
pub use highlight::{Highlight, HighlightKind, highlight};
pub use lint::lint;
pub use names::{Names, Params};
pub use prune::prune;
pub use source::{Files, SourceFile, Span};
pub use syntax::{BUILT_IN, is_free_name, lexer};
pub use thecl::{Respelt, TheclListing, TheclNames};
