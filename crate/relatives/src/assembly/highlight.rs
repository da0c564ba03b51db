//! Colouring for an editor, from the assemblers' own tokens.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Kind, lexer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Instruction,
    Keyword,
    Label,
    Variable,
    Number,
    String,
    Comment,
}

impl Colour {
    /// As the ECL editor names its own, so that one style sheet serves both.
    pub const NAMES: [&str; 7] = ["instruction", "keyword", "label", "variable", "number", "string", "comment"];
}

/// The tokens worth a colour, in order, for any text at all.
pub fn highlight(source: &str) -> Vec<(Range<usize>, Colour)> {
    let labels = lexer::lines(source).flatten().filter(|token| token.kind == Kind::Label);
    let labels: BTreeSet<_> = labels.map(|token| token.text).collect();
    let mut colours = Vec::new();
    for line in lexer::lines(source) {
        let mut has_head = false;
        for token in line {
            let is_head = token.kind != Kind::Label && !std::mem::replace(&mut has_head, true);
            let colour = match token.kind {
                Kind::Name if is_head => Colour::Instruction,
                Kind::Name if labels.contains(token.text) => Colour::Label,
                Kind::Name => Colour::Variable,
                Kind::Label => Colour::Label,
                Kind::Directive => Colour::Keyword,
                Kind::Number => Colour::Number,
                Kind::Text => Colour::String,
                Kind::Comment => Colour::Comment,
                Kind::Symbol => continue,
            };
            colours.push((token.bytes(), colour));
        }
    }
    colours
}
