//! Operators on constants, with the results that thecl gets on x86.

use eclplay_format::stack::Word;
use eclplay_games::Type;
use eclplay_games::op::{Binary, Unary};

use crate::syntax::literal;

/// Which NaN an operation gives differs between processors, and the output must not.
const X86_NAN: u32 = 0xFFC0_0000;

fn float(value: f32) -> Word {
    Word::float(if value.is_nan() { f32::from_bits(X86_NAN) } else { value })
}

fn truth(holds: bool) -> Word {
    Word::int(holds.into())
}

pub(crate) fn unary(op: Unary, operand: Word) -> Word {
    // Rounding from double precision agrees best with the C libraries' `sinf`.
    let precisely = |function: fn(f64) -> f64| float(function(operand.as_float().into()) as f32);
    match op {
        Unary::Not => truth(operand.as_int() == 0),
        Unary::Negate => literal::negated(operand),
        Unary::Sin => precisely(libm::sin),
        Unary::Cos => precisely(libm::cos),
        Unary::Sqrt => precisely(libm::sqrt),
    }
}

/// Both operands have one type. Gives `None` for an int divided by zero.
pub(crate) fn binary(op: Binary, left: Word, right: Word) -> Option<Word> {
    let (a, b, x, y) = (left.as_int(), right.as_int(), left.as_float(), right.as_float());
    let is_float = left.ty == Type::Float;
    let order = if is_float { x.partial_cmp(&y) } else { Some(a.cmp(&b)) };
    Some(match op {
        Binary::Add if is_float => float(x + y),
        Binary::Subtract if is_float => float(x - y),
        Binary::Multiply if is_float => float(x * y),
        Binary::Divide if is_float => float(x / y),
        Binary::Remainder if is_float => float(libm::fmodf(x, y)),
        Binary::Divide | Binary::Remainder if b == 0 => return None,
        Binary::Add => Word::int(a.wrapping_add(b)),
        Binary::Subtract => Word::int(a.wrapping_sub(b)),
        Binary::Multiply => Word::int(a.wrapping_mul(b)),
        Binary::Divide => Word::int(a.wrapping_div(b)),
        Binary::Remainder => Word::int(a.wrapping_rem(b)),
        Binary::Equal => truth(order.is_some_and(|order| order.is_eq())),
        Binary::NotEqual => truth(order.is_none_or(|order| order.is_ne())),
        Binary::Less => truth(order.is_some_and(|order| order.is_lt())),
        Binary::LessOrEqual => truth(order.is_some_and(|order| order.is_le())),
        Binary::Greater => truth(order.is_some_and(|order| order.is_gt())),
        Binary::GreaterOrEqual => truth(order.is_some_and(|order| order.is_ge())),
        Binary::Or => truth(a != 0 || b != 0),
        Binary::And => truth(a != 0 && b != 0),
        Binary::BitXor => Word::int(a ^ b),
        Binary::BitOr => Word::int(a | b),
        Binary::BitAnd => Word::int(a & b),
    })
}
