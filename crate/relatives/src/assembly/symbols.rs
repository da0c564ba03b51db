//! Labels and other names that a text defines. Keep a use's token, and look it up once every line is read.

use std::collections::BTreeMap;

use eclplay_format::wording::closest;

use super::{Diagnostic, Token};

pub struct Symbols<'a, T> {
    noun: &'static str,
    /// Each value with the line that defines it.
    defined: BTreeMap<&'a str, (T, usize)>,
}

impl<'a, T: Copy> Symbols<'a, T> {
    /// `noun` has no article, as in `label`.
    pub fn new(noun: &'static str) -> Self {
        Self { noun, defined: BTreeMap::new() }
    }

    pub fn define(&mut self, name: Token<'a>, value: T) -> Result<(), Diagnostic> {
        if let Some((_, line)) = self.defined.get(name.text) {
            return Err(name.error(format!("the {} `{}` is already defined on line {line}", self.noun, name.text)));
        }
        self.defined.insert(name.text, (value, name.line));
        Ok(())
    }

    pub fn find(&self, name: &str) -> Option<T> {
        self.defined.get(name).map(|&(value, _)| value)
    }

    pub fn get(&self, name: Token) -> Result<T, Diagnostic> {
        self.find(name.text).ok_or_else(|| unknown(self.noun, name, self.defined.keys().copied()))
    }
}

/// The error for a name that is none of `known`, with the one that it is most likely a slip for.
pub fn unknown<'k>(noun: &str, name: Token, known: impl IntoIterator<Item = &'k str>) -> Diagnostic {
    let hint = closest(name.text, known).map_or(String::new(), |other| format!("; did you mean `{other}`?"));
    name.error(format!("there is no {noun} `{}`{hint}", name.text))
}
