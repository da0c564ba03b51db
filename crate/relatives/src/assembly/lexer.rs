//! Assembly text as tokens, a line at a time.

use std::fmt::Write;
use std::ops::Range;

use logos::{Lexer, Logos};

use super::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(skip r"[\s,\u{FEFF}]+")]
#[logos(subpattern letter = r"[A-Za-z_\u{3005}-\u{3007}\u{3040}-\u{9FFF}\u{FF21}-\u{FF3A}\u{FF41}-\u{FF5A}\u{FF66}-\u{FF9F}]")]
#[logos(subpattern name = r"(?&letter)((?&letter)|[0-9\u{FF10}-\u{FF19}])*")]
pub enum Kind {
    #[regex("(?&name)")]
    Name,
    /// Its text leaves out the colon.
    #[regex("(?&name):")]
    Label,
    /// Its text has the dot.
    #[regex(r"\.[A-Za-z_][A-Za-z0-9_]*")]
    Directive,
    #[regex(r"-?[0-9][0-9A-Za-z_.]*")]
    Number,
    /// It may lack its closing quote.
    #[regex(r#""([^"\\]|\\.)*"?"#)]
    Text,
    #[regex("//.*", allow_greedy = true)]
    Comment,
    /// A comparison such as `<=`, or any other single character.
    #[regex("[<>=!]=")]
    Symbol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// From 1.
    pub line: usize,
    pub start: usize,
}

impl Token<'_> {
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Mnemonics, directives and keywords match in any letter case.
    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic { line: self.line, bytes: self.bytes(), message: message.into() }
    }

    /// The bytes that a quoted text stands for, or those of a bare name.
    pub fn unquote(&self) -> Result<Vec<u8>, Diagnostic> {
        let Some(mut rest) = self.text.as_bytes().strip_prefix(b"\"") else { return Ok(self.text.into()) };
        let mut bytes = Vec::new();
        loop {
            let (byte, length) = match *rest {
                [] => return Err(self.error("this text has no closing quote")),
                [b'"', ..] => return Ok(bytes),
                [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
                [b'\\', b'n', ..] => (b'\n', 2),
                [b'\\', ..] => {
                    let byte = rest.get(1..4).and_then(escaped_byte);
                    (byte.ok_or_else(|| self.error(r#"the escapes are \", \\, \n and \x with two hex digits"#))?, 4)
                }
                [byte, ..] => (byte, 1),
            };
            bytes.push(byte);
            rest = &rest[length..];
        }
    }
}

fn escaped_byte(escape: &[u8]) -> Option<u8> {
    let &[b'x', high, low] = escape else { return None };
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

/// A text token that [`Token::unquote`] reads back as these bytes.
pub fn quote(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            b'"' | b'\\' => text.extend(['\\', char::from(byte)]),
            b' '..=b'~' => text.push(char::from(byte)),
            _ => write!(text, "\\x{byte:02x}").expect("a string takes any text"),
        }
    }
    text + "\""
}

/// Whether this can be written without quotes.
pub fn is_name(text: &str) -> bool {
    let mut lexer = Kind::lexer(text);
    lexer.next() == Some(Ok(Kind::Name)) && lexer.slice() == text
}

/// The tokens of one line. They are made as they are asked for, since a line may be the whole of a large text.
pub(super) struct Line<'a> {
    lexer: Lexer<'a, Kind>,
    number: usize,
    offset: usize,
}

impl<'a> Iterator for Line<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let kind = self.lexer.next()?.unwrap_or(Kind::Symbol);
        let text = self.lexer.slice();
        let text = &text[..text.len() - usize::from(kind == Kind::Label)];
        Some(Token { kind, text, line: self.number, start: self.offset + self.lexer.span().start })
    }
}

/// There is always at least one.
pub(super) fn lines(source: &str) -> impl Iterator<Item = Line<'_>> {
    let mut offset = 0;
    source.split('\n').zip(1..).map(move |(text, number)| {
        let line = Line { lexer: Kind::lexer(text.trim_end()), number, offset };
        offset += text.len() + 1;
        line
    })
}
