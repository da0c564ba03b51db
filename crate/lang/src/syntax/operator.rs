//! How operators are spelled and how tightly they bind.

use eclplay_games::Type;
use eclplay_games::op::{Binary, Unary};

/// Higher binds tighter.
pub(crate) type Precedence = u8;

pub(crate) const SWITCH: Precedence = 0;
pub(crate) const TERNARY: Precedence = 1;
pub(crate) const PREFIX: Precedence = 11;
pub(crate) const ATOM: Precedence = 12;

const BINARY: [(Binary, &str, Precedence); 16] = [
    (Binary::Multiply, "*", 10),
    (Binary::Divide, "/", 10),
    (Binary::Remainder, "%", 10),
    (Binary::Add, "+", 9),
    (Binary::Subtract, "-", 9),
    (Binary::Less, "<", 8),
    (Binary::LessOrEqual, "<=", 8),
    (Binary::Greater, ">", 8),
    (Binary::GreaterOrEqual, ">=", 8),
    (Binary::Equal, "==", 7),
    (Binary::NotEqual, "!=", 7),
    (Binary::BitAnd, "&", 6),
    (Binary::BitXor, "^", 5),
    (Binary::BitOr, "|", 4),
    (Binary::And, "&&", 3),
    (Binary::Or, "||", 2),
];

pub(crate) fn binary_spelled(symbol: &str) -> Option<(Binary, Precedence)> {
    BINARY.iter().find(|row| row.1 == symbol).map(|&(op, _, precedence)| (op, precedence))
}

pub(crate) fn spell_binary(op: Binary) -> (&'static str, Precedence) {
    let &(_, symbol, precedence) = BINARY.iter().find(|row| row.0 == op).expect("every operator has a row");
    (symbol, precedence)
}

pub(crate) fn spell_unary(op: Unary) -> &'static str {
    match op {
        Unary::Not => "!",
        Unary::Negate => "-",
        Unary::Sin => "sin",
        Unary::Cos => "cos",
        Unary::Sqrt => "sqrt",
    }
}

/// Whether the result is 0 or 1, whatever the operands' type.
pub(crate) fn gives_truth(op: Binary) -> bool {
    use Binary::*;
    matches!(op, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | And | Or)
}

/// The type that an operator both takes and gives.
pub(crate) fn unary_type(op: Unary, operand: Type) -> Type {
    match op {
        Unary::Not => Type::Int,
        Unary::Negate => operand,
        Unary::Sin | Unary::Cos | Unary::Sqrt => Type::Float,
    }
}

/// The type that all of these widen to.
pub(crate) fn common_type(types: impl IntoIterator<Item = Type>) -> Type {
    if types.into_iter().any(|ty| ty == Type::Float) { Type::Float } else { Type::Int }
}

/// Whether it means nothing for floats.
pub(crate) fn is_bitwise_or_logical(op: Binary) -> bool {
    matches!(op, Binary::And | Binary::Or | Binary::BitAnd | Binary::BitOr | Binary::BitXor)
}
