//! Colouring for an editor, from the compiler's own tokens.

use std::ops::Range;

use eclplay_games::Game;
use rustc_hash::FxHashSet;

use crate::syntax::BUILT_IN;
use crate::syntax::lexer::{Kind, Token, tokenize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HighlightKind {
    Keyword,
    Type,
    Number,
    String,
    Comment,
    Instruction,
    Variable,
    Sub,
    Label,
    TimeLabel,
    DifficultyLabel,
    Directive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub bytes: Range<usize>,
    pub kind: HighlightKind,
}

/// The tokens worth a colour, in order, for any text at all. Punctuation is left out.
pub fn highlight(game: &Game, text: &str) -> Vec<Highlight> {
    let tokens = tokenize(text);
    let spelling = |token: &Token| &text[token.range()];
    let declared_subs: FxHashSet<&str> = (tokens.code.windows(3))
        .filter(|window| window[0].kind == Kind::Timeline || plain_kind(window[0].kind) == Some(HighlightKind::Type))
        .filter(|window| window[2].kind == Kind::OpenParen)
        .map(|window| spelling(&window[1]))
        .collect();

    let is_instruction =
        |name| game.instruction_named(name).or_else(|| game.rules.register?.timeline_instruction_named(name)).is_some();

    let mut highlights = Vec::new();
    let mut previous = Kind::End;
    let mut in_time_label = false;
    for (token, next) in tokens.code.iter().zip(&tokens.code[1..]) {
        let name = spelling(token);
        in_time_label |= token.kind == Kind::TimeLabel;
        let kind = match (previous, token.kind, next.kind) {
            _ if in_time_label => Some(HighlightKind::TimeLabel),
            (Kind::Goto, Kind::Name, _) => Some(HighlightKind::Label),
            (Kind::At, Kind::Name, _) => Some(HighlightKind::Sub),
            (_, Kind::Name, Kind::OpenParen) if declared_subs.contains(name) => Some(HighlightKind::Sub),
            (_, Kind::Name, after)
                if BUILT_IN.contains(&name) && (after == Kind::OpenParen || plain_kind(after).is_some()) =>
            {
                Some(HighlightKind::Keyword)
            }
            (_, Kind::Name, Kind::OpenParen) if is_instruction(name) => Some(HighlightKind::Instruction),
            (_, Kind::Name, Kind::OpenParen) => Some(HighlightKind::Sub),
            (_, Kind::Name, _) if game.rules.register.is_some() && declared_subs.contains(name) => {
                Some(HighlightKind::Sub)
            }
            (_, kind, _) => plain_kind(kind),
        };
        highlights.extend(kind.map(|kind| Highlight { bytes: token.range(), kind }));
        in_time_label &= token.kind != Kind::Colon;
        previous = token.kind;
    }
    highlights
        .extend(tokens.comments.iter().map(|token| Highlight { bytes: token.range(), kind: HighlightKind::Comment }));
    highlights.sort_by_key(|highlight| highlight.bytes.start);
    highlights
}

fn plain_kind(kind: Kind) -> Option<HighlightKind> {
    use Kind::*;
    Some(match kind {
        Anim | Async | Break | Case | Default | Do | Ecli | Else | Global | Goto | If | Inline | Insdef | Return
        | Switch | Timeline | Times | Unless | While | Sin | Cos | Sqrt | Cast | CallCast => HighlightKind::Keyword,
        Void | Var | IntType | FloatType => HighlightKind::Type,
        Int | Float => HighlightKind::Number,
        Text => HighlightKind::String,
        Opcode => HighlightKind::Instruction,
        Name => HighlightKind::Variable,
        Label => HighlightKind::Label,
        DifficultyLabel => HighlightKind::DifficultyLabel,
        Directive => HighlightKind::Directive,
        _ => return None,
    })
}
