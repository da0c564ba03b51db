//! Reads the rest of a line from left to right.

use std::ops::RangeInclusive;

use super::lexer::{self, Line};
use super::{Diagnostic, Kind, Token, unknown};

pub struct Operands<'a> {
    rest: Line<'a>,
    next: Option<Token<'a>>,
    taken: Option<Token<'a>>,
}

impl<'a> Operands<'a> {
    /// The first line of `text`.
    pub fn new(text: &'a str) -> Self {
        Self::of(lexer::lines(text).next().expect("every text has a line"))
    }

    pub(super) fn of(mut line: Line<'a>) -> Self {
        Self { next: line.next(), rest: line, taken: None }
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.next.filter(|token| token.kind != Kind::Comment)
    }

    pub fn is_empty(&self) -> bool {
        self.peek().is_none()
    }

    pub fn next_is(&self, kind: Kind) -> bool {
        self.peek().is_some_and(|token| token.kind == kind)
    }

    pub fn take_any(&mut self) -> Option<Token<'a>> {
        self.peek().inspect(|&token| (self.taken, self.next) = (Some(token), self.rest.next()))
    }

    /// Takes this word or symbol if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        self.peek().is_some_and(|token| token.is(word)) && self.take_any().is_some()
    }

    pub fn expect(&mut self, word: &str) -> Result<(), Diagnostic> {
        if self.eat(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// `what` completes "expected ...", as in `a label`.
    pub fn take(&mut self, kind: Kind, what: &str) -> Result<Token<'a>, Diagnostic> {
        let token = self.peek().filter(|token| token.kind == kind).ok_or_else(|| self.expected(what))?;
        self.take_any();
        Ok(token)
    }

    /// Decimal, or hexadecimal after `0x`.
    pub fn integer(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, Diagnostic> {
        let token = self.take(Kind::Number, what)?;
        let text = token.text.to_ascii_lowercase();
        let (sign, digits) = text.strip_prefix('-').map_or((1, text.as_str()), |digits| (-1, digits));
        let size = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| i64::from_str_radix(hex, 16));
        size.ok().map(|size| sign * size).filter(|value| range.contains(value)).ok_or_else(|| {
            token.error(format!("{what} is a whole number from {} to {}, not `{text}`", range.start(), range.end()))
        })
    }

    /// Any 32 bits, written signed or unsigned.
    pub fn word(&mut self, what: &str) -> Result<i32, Diagnostic> {
        Ok(self.integer(what, i32::MIN.into()..=u32::MAX.into())? as i32)
    }

    /// A finite number that may have a fraction.
    pub fn decimal(&mut self, what: &str) -> Result<f64, Diagnostic> {
        let token = self.take(Kind::Number, what)?;
        let value = token.text.parse().ok().filter(|value: &f64| value.is_finite());
        value.ok_or_else(|| token.error(format!("`{}` is not a number", token.text)))
    }

    /// Which of these names comes next. `noun` has no article, as in `axis`.
    pub fn one_of(&mut self, noun: &str, names: &[&str]) -> Result<usize, Diagnostic> {
        let token = self.take(Kind::Name, &format!("one of {}", names.join(", ")))?;
        names.iter().position(|name| token.is(name)).ok_or_else(|| unknown(noun, token, names.iter().copied()))
    }

    pub fn end(&self) -> Result<(), Diagnostic> {
        if self.is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        match (self.peek(), self.taken) {
            (Some(token), _) => token.error(format!("expected {what}, but found `{}`", token.text)),
            (None, Some(last)) => last.error(format!("expected {what} after `{}`", last.text)),
            (None, None) => Diagnostic::of_file(format!("expected {what}")),
        }
    }
}
