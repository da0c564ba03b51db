//! Expressions as text, each knowing enough about itself to be put inside another.

use std::ops::Range;

use compact_str::{CompactString, CompactStringExt};
use eclplay_format::stack::Word;
use eclplay_games::Type;
use eclplay_games::op::{Binary, Unary};

use crate::decompile::spell::{self, joined};
use crate::syntax::RAW;
use crate::syntax::operator::{self, ATOM, PREFIX, Precedence, SWITCH, TERNARY};

/// Deeper than this, operands stay separate statements. Each level can cost the parser several of its own.
const DEEPEST: usize = 24;

pub(super) struct Expression {
    pub text: CompactString,
    pub ty: Type,
    pub shape: Shape,
    precedence: Precedence,
    depth: usize,
}

#[derive(PartialEq)]
pub(super) enum Shape {
    /// A constant or a variable, perhaps cast.
    Word(Word),
    Decrement(Word),
    /// A variable, an operator and where the right operand is in the text, which `+=` and the like can shorten.
    Update(Word, Binary, Range<usize>),
    Other,
}

impl Expression {
    pub fn word(word: Word, text: CompactString) -> Self {
        let precedence = if text.starts_with('-') { PREFIX } else { ATOM };
        Self { text, ty: word.ty, shape: Shape::Word(word), precedence, depth: 0 }
    }

    pub fn decrement(variable: Word, name: CompactString) -> Self {
        Self { shape: Shape::Decrement(variable), ..Self::word(variable, name + "--") }
    }

    pub fn can_nest(&self) -> bool {
        self.depth < DEEPEST
    }

    fn is_constant(&self) -> bool {
        matches!(self.shape, Shape::Word(word) if !word.is_variable)
    }

    fn wrapped(self, function: &str, shape: Shape) -> Self {
        Self { text: joined(&[function, "(", &self.text, ")"]), precedence: ATOM, shape, ..self }
    }

    pub fn cast(mut self, ty: Type) -> Self {
        if self.ty == ty {
            return self;
        }
        let shape = std::mem::replace(&mut self.shape, Shape::Other);
        let shape = if matches!(shape, Shape::Word(_)) { shape } else { Shape::Other };
        Self { ty, ..self.wrapped(&joined(&["_", spell::type_letter(ty)]), shape) }
    }

    /// Keeps the compiler from folding this, or from making it an instruction's own argument.
    pub fn raw(self) -> Self {
        self.wrapped(RAW, Shape::Other)
    }

    /// In brackets, unless it binds at least as tightly as `precedence`.
    pub fn binding(self, precedence: Precedence) -> CompactString {
        if self.precedence >= precedence { self.text } else { joined(&["(", &self.text, ")"]) }
    }

    pub fn unary(op: Unary, ty: Type, operand: Self) -> Self {
        let operand = operand.cast(ty);
        let (would_fold, depth) = (operand.is_constant(), operand.depth + 1);
        let is_prefix = matches!(op, Unary::Not | Unary::Negate);
        let text = if is_prefix && !would_fold { operand.binding(ATOM) } else { joined(&["(", &operand.text, ")"]) };
        let precedence = if is_prefix { PREFIX } else { ATOM };
        let result =
            Self { text: joined(&[operator::spell_unary(op), &text]), ty, shape: Shape::Other, precedence, depth };
        if would_fold { result.raw() } else { result }
    }

    pub fn binary(op: Binary, ty: Type, left: Self, right: Self) -> Self {
        use Binary::*;
        let (left, right) = (left.cast(ty), right.cast(ty));
        let (would_fold, depth) = (left.is_constant() && right.is_constant(), left.depth.max(right.depth) + 1);
        let updated = match left.shape {
            Shape::Word(word) if word.is_variable && word.ty == ty && !operator::gives_truth(op) => Some(word),
            _ => None,
        };
        let (symbol, precedence) = operator::spell_binary(op);
        // Few people know where the bit operators bind, so their operands get brackets that they may not need.
        let bracket_below = |least| if matches!(op, BitAnd | BitOr | BitXor) { PREFIX } else { least };
        let left_least = if left.precedence == precedence { precedence } else { bracket_below(precedence) };
        let right_length = right.text.len();
        let right = right.binding(bracket_below(precedence + 1));
        let text = joined(&[&left.binding(left_least), " ", symbol, " ", &right]);
        let right_end = text.len() - usize::from(right.len() > right_length);
        let shape = updated.map_or(Shape::Other, |word| Shape::Update(word, op, right_end - right_length..right_end));
        let result =
            Self { text, ty: if operator::gives_truth(op) { Type::Int } else { ty }, shape, precedence, depth };
        if would_fold { result.raw() } else { result }
    }

    pub fn ternary(condition: Self, then: Self, otherwise: Self) -> Self {
        let (ty, depth) = (then.ty, condition.depth.max(then.depth).max(otherwise.depth) + 1);
        let (condition, then) = (condition.binding(TERNARY + 1), then.binding(TERNARY + 1));
        let text = joined(&[&condition, " ? ", &then, " : ", &otherwise.cast(ty).binding(TERNARY)]);
        Self { text, ty, shape: Shape::Other, precedence: TERNARY, depth }
    }

    pub fn by_difficulty(cases: Vec<Self>) -> Self {
        let (ty, depth) = (cases[0].ty, cases.iter().map(|case| case.depth + 1).fold(0, usize::max));
        let cases: Vec<_> = cases.into_iter().map(|case| case.cast(ty).binding(PREFIX)).collect();
        Self { text: cases.join_compact(":"), ty, shape: Shape::Other, precedence: SWITCH, depth }
    }

    /// As a statement of its own, where `!E` and `1:` would be labels.
    pub fn statement(&self) -> CompactString {
        if self.precedence == SWITCH || self.text.starts_with('!') {
            joined(&["(", &self.text, ")"])
        } else {
            self.text.clone()
        }
    }
}
