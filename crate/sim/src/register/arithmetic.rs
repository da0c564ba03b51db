//! Operators on the bits of two arguments.

use std::cmp::Ordering;

use eclplay_games::{Type, op::Binary};

use crate::operators::{compare, int_operator};

/// `None` for a division that the processor refuses.
#[inline(always)]
pub(super) fn operate(operator: Binary, ty: Type, left: u32, right: u32) -> Option<u32> {
    if ty == Type::Float {
        let (left, right) = (f32::from_bits(left), f32::from_bits(right));
        let result = match operator {
            Binary::Add => left + right,
            Binary::Subtract => left - right,
            Binary::Multiply => left * right,
            Binary::Divide => left / right,
            _ => libm::fmodf(left, right),
        };
        return Some(bits_of(result));
    }
    int_operator(operator, left.cast_signed(), right.cast_signed()).map(i32::cast_unsigned)
}

/// A script can read a float's bits as an int, and processors disagree on those of a NaN. These are an x86's.
#[inline(always)]
pub(super) fn bits_of(value: f32) -> u32 {
    if value.is_nan() { 0xFFC0_0000 } else { value.to_bits() }
}

/// What a comparison keeps for later jumps. Floats that are not numbers count as greater.
#[inline(always)]
pub(super) fn order(ty: Type, left: u32, right: u32) -> Ordering {
    match ty {
        Type::Int => left.cast_signed().cmp(&right.cast_signed()),
        Type::Float => f32::from_bits(left).partial_cmp(&f32::from_bits(right)).unwrap_or(Ordering::Greater),
    }
}

#[inline(always)]
pub(super) fn order_holds(relation: Binary, order: Ordering) -> bool {
    compare(relation, order, Ordering::Equal)
}

#[inline(always)]
pub(super) fn holds(relation: Binary, ty: Type, left: u32, right: u32) -> bool {
    match ty {
        Type::Int => compare(relation, left.cast_signed(), right.cast_signed()),
        Type::Float => compare(relation, f32::from_bits(left), f32::from_bits(right)),
    }
}
