//! The binary operators that both machines work out alike. Their floats differ.

use eclplay_games::op::Binary;

/// `None` where the processor would trap.
#[inline(always)]
pub(crate) fn int_operator(operator: Binary, left: i32, right: i32) -> Option<i32> {
    Some(match operator {
        Binary::Add => left.wrapping_add(right),
        Binary::Subtract => left.wrapping_sub(right),
        Binary::Multiply => left.wrapping_mul(right),
        Binary::Divide => left.checked_div(right)?,
        Binary::Remainder => left.checked_rem(right)?,
        Binary::Or => (left != 0 || right != 0).into(),
        Binary::And => (left != 0 && right != 0).into(),
        Binary::BitXor => left ^ right,
        Binary::BitOr => left | right,
        Binary::BitAnd => left & right,
        comparison => compare(comparison, left, right).into(),
    })
}

#[inline(always)]
pub(crate) fn compare<T: PartialOrd>(comparison: Binary, left: T, right: T) -> bool {
    match comparison {
        Binary::Equal => left == right,
        Binary::NotEqual => left != right,
        Binary::Less => left < right,
        Binary::LessOrEqual => left <= right,
        Binary::Greater => left > right,
        _ => left >= right,
    }
}

pub(crate) fn is_comparison(operator: Binary) -> bool {
    use Binary::*;
    matches!(operator, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
}
