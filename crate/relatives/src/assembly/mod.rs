//! What the three assembly texts share.
//!
//! A line is any number of `label:`, then a mnemonic or a `.directive` with its operands, then a `// comment`.
//! Commas between operands are optional.

mod highlight;
mod lexer;
mod operands;
mod symbols;

use std::collections::BTreeMap;
use std::ops::Range;

pub use highlight::{Colour, highlight};
pub use lexer::{Kind, Token, is_name, quote};
pub use operands::Operands;
pub use symbols::{Symbols, unknown};

use crate::engine::check_size;
use crate::{Address, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assembled {
    pub bytes: Vec<u8>,
    /// The line, from 1, of the instruction at each address.
    pub lines: BTreeMap<Address, usize>,
    /// What the text calls a value, by the name that the machine's inspector gives it. The binary holds no such names.
    pub aliases: BTreeMap<String, String>,
}

impl Assembled {
    /// An address within an instruction gives that instruction's line.
    pub fn line_of(&self, address: Address) -> Option<usize> {
        self.lines.range(..=address).next_back().map(|(_, &line)| line)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Diagnostic {
    /// From 1.
    pub line: usize,
    pub bytes: Range<usize>,
    pub message: String,
}

impl Diagnostic {
    /// For a problem that belongs to no one line.
    pub fn of_file(message: impl Into<String>) -> Self {
        Self { line: 1, bytes: 0..0, message: message.into() }
    }
}

/// Gathers the errors of one assembly, so that a mistake on one line does not hide the next.
#[derive(Debug, Default)]
pub struct Errors {
    list: Vec<Diagnostic>,
    /// The text was not read to its end, so further errors would be false ones.
    is_abandoned: bool,
}

impl Errors {
    pub fn keep<T>(&mut self, outcome: Result<T, Diagnostic>) -> Option<T> {
        outcome.map_err(|error| self.list.extend((!self.is_full()).then_some(error))).ok()
    }

    /// Loops should stop here, since wording an error can be slow.
    pub fn is_full(&self) -> bool {
        self.is_abandoned || self.list.len() == limits::DIAGNOSTICS
    }

    pub fn finish(mut self) -> Result<(), Vec<Diagnostic>> {
        self.list.sort_by_key(|error| error.bytes.start);
        if self.list.is_empty() { Ok(()) } else { Err(self.list) }
    }
}

/// Calls `read` with the first token of each statement (a label, a directive or a name) and with what follows it.
/// A label is a statement of its own, with no operands. Operands that `read` leaves are an error.
/// `read` gives the bytes of code so far.
pub fn read_statements<'a>(
    source: &'a str,
    mut read: impl FnMut(Token<'a>, &mut Operands<'a>) -> Result<usize, Diagnostic>,
) -> Errors {
    let mut errors = Errors::default();
    for mut operands in lexer::lines(source).map(Operands::of) {
        while let Some(head) = operands.take_any() {
            if errors.is_full() {
                return errors;
            }
            let outcome = match head.kind {
                Kind::Label => read(head, &mut Operands::new("")),
                Kind::Name | Kind::Directive => {
                    read(head, &mut operands).and_then(|size| operands.end().map(|()| size))
                }
                _ => Err(head.error(format!("expected an instruction, but found `{}`", head.text))),
            };
            if let Some(Err(too_large)) = errors.keep(outcome).map(check_size) {
                errors.list.push(head.error(too_large.problem));
                errors.is_abandoned = true;
            }
            if head.kind != Kind::Label {
                break;
            }
        }
    }
    errors
}
