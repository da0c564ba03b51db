//! What the value stack holds.

use eclplay_games::{Type, op::Binary};

use crate::{math::truncate, operators::compare};

/// A number that knows its type. Whoever reads it as the other type converts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Value {
    pub bits: u32,
    pub ty: Type,
}

impl Value {
    #[inline]
    pub fn int(self) -> i32 {
        match self.ty {
            Type::Int => self.bits as i32,
            Type::Float => truncate(f32::from_bits(self.bits)),
        }
    }

    #[inline]
    pub fn float(self) -> f32 {
        match self.ty {
            Type::Int => self.bits as i32 as f32,
            Type::Float => f32::from_bits(self.bits),
        }
    }

    #[inline]
    pub fn to(self, ty: Type) -> Self {
        match ty {
            Type::Int => self.int().into(),
            Type::Float => self.float().into(),
        }
    }
}

impl From<i32> for Value {
    fn from(value: i32) -> Self {
        Self { bits: value as u32, ty: Type::Int }
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        i32::from(value).into()
    }
}

impl From<f32> for Value {
    fn from(value: f32) -> Self {
        Self { bits: value.to_bits(), ty: Type::Float }
    }
}

#[inline(always)]
pub(super) fn float_operator(operator: Binary, left: f32, right: f32) -> Value {
    match operator {
        Binary::Add => (left + right).into(),
        Binary::Subtract => (left - right).into(),
        Binary::Multiply => (left * right).into(),
        Binary::Divide => (left / right).into(),
        comparison => compare(comparison, left, right).into(),
    }
}
