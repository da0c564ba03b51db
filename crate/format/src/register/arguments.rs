//! An instruction's argument bytes as typed values, and back.

use eclplay_games::{Game, Param, ParamKind, Type};

use super::{Instruction, Word};
use crate::stack::{mask_bit, word_type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A short is widened with its sign.
    Word(Word),
    /// Unmasked and without the zeros at its end. The games show it up to the first zero.
    Text(Vec<u8>),
}

impl Argument {
    pub fn word(&self) -> Option<Word> {
        if let Self::Word(word) = self { Some(*word) } else { None }
    }
}

/// The bytes that it takes among the arguments.
pub fn width(kind: ParamKind) -> usize {
    match kind {
        ParamKind::TimeHigh => 0,
        ParamKind::Short | ParamKind::ShortLiteral | ParamKind::ShortSub => 2,
        ParamKind::PaddedText(length, _) => length.into(),
        _ => 4,
    }
}

impl Instruction {
    /// Reads as many of `params` as the bytes hold, and gives the bytes that are left over.
    ///
    /// Where the game has a mask, a word is a variable if its bit is set, even in a place that takes none.
    pub fn split_arguments(&self, game: &Game, params: &[Param]) -> (Vec<Argument>, &[u8]) {
        let untyped = game.rules.register.is_some_and(|rules| rules.script.untyped);
        let mut rest = self.arguments.as_slice();
        let arguments = params.iter().enumerate().map_while(|(index, &Param { kind, .. })| {
            let bits = match (kind, rest.split_off(..width(kind))?) {
                (ParamKind::PaddedText(_, mask), bytes) => {
                    let length = bytes.iter().rposition(|&byte| byte != mask).map_or(0, |last| last + 1);
                    return Some(Argument::Text(bytes[..length].iter().map(|byte| byte ^ mask).collect()));
                }
                (_, &[low, high]) => i16::from_le_bytes([low, high]).into(),
                (_, &[a, b, c, d]) => i32::from_le_bytes([a, b, c, d]),
                _ => self.time >> 16,
            };
            let word =
                Word { ty: word_type(kind).unwrap_or(Type::Int), bits: bits.cast_unsigned(), is_variable: false };
            let is_variable = if untyped {
                kind.takes_variable() && game.variable(word.as_int()).is_some()
            } else {
                self.variable_mask & mask_bit(index) != 0
            };
            Some(Argument::Word(Word { is_variable, ..word }))
        });
        let mut list = Vec::with_capacity(params.len());
        list.extend(arguments);
        (list, rest)
    }

    /// Appends argument number `index`, cut or padded to the size of its kind, and brings the mask up to date.
    pub fn push_argument(&mut self, index: usize, kind: ParamKind, argument: &Argument) {
        let start = self.arguments.len();
        match argument {
            Argument::Word(word) if kind == ParamKind::TimeHigh => self.time |= word.bits.cast_signed() << 16,
            Argument::Word(word) => {
                self.variable_mask |= if word.is_variable { mask_bit(index) } else { 0 };
                self.arguments.extend(word.bits.to_le_bytes());
            }
            Argument::Text(bytes) => self.arguments.extend(bytes),
        }
        self.arguments.resize(start + width(kind), 0);
        if let ParamKind::PaddedText(_, mask) = kind {
            self.arguments[start..].iter_mut().for_each(|byte| *byte ^= mask);
        }
    }
}
