//! The token cursor, its error messages and its recovery.

use super::lexer::{Kind, Token, tokenize};
use super::{Text, literal};
use crate::diagnostic::{Diagnostic, Diagnostics, Outcome, Reported};
use crate::{Span, limits};

pub(super) struct Parser<'a> {
    text: &'a str,
    file: usize,
    tokens: Vec<Token>,
    pub position: usize,
    /// Levels of the tree above the cursor.
    pub depth: usize,
    /// The deepest level that the expression being read has reached.
    pub deepest: usize,
    /// One mistake gets one message, however many rules trip over the same token.
    last_error_position: Option<usize>,
    pub diagnostics: &'a mut Diagnostics,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, file: usize, diagnostics: &'a mut Diagnostics) -> Self {
        let tokens = tokenize(text);
        if let Some(last) = tokens.comments.last().map(|comment| comment.range())
            && text[last.clone()].strip_prefix("/*").is_some_and(|rest| !rest.ends_with("*/"))
        {
            let span = Span { file, start: last.start, end: last.start + 2 };
            diagnostics.report(Diagnostic::warning(span, "this comment runs to the end of the file"));
        }
        Self {
            text,
            file,
            tokens: tokens.code,
            position: 0,
            depth: 0,
            deepest: 0,
            last_error_position: None,
            diagnostics,
        }
    }

    pub fn kind(&self) -> Kind {
        self.tokens[self.position].kind
    }

    pub fn peek(&self, ahead: usize) -> Kind {
        self.tokens.get(self.position + ahead).map_or(Kind::End, |token| token.kind)
    }

    pub fn span(&self) -> Span {
        self.span_at(self.position)
    }

    pub fn previous(&self) -> Span {
        self.span_at(self.position.saturating_sub(1))
    }

    fn span_at(&self, position: usize) -> Span {
        let range = self.tokens[position].range();
        Span { file: self.file, start: range.start, end: range.end }
    }

    /// From `start` to the last token taken.
    pub fn since(&self, start: Span) -> Span {
        Span { end: self.previous().end.max(start.end), ..start }
    }

    pub fn spelling(&self) -> &'a str {
        self.text_of(self.span())
    }

    pub fn text_of(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    pub fn advance(&mut self) -> Span {
        let span = self.span();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        span
    }

    pub fn eat(&mut self, kind: Kind) -> bool {
        let found = self.kind() == kind;
        // Not `+= usize::from(found)`: optimised builds by Rust 1.95 lose that addition.
        if found {
            self.position += 1;
        }
        found
    }

    pub fn expect(&mut self, kind: Kind, what: &str) -> Outcome<Span> {
        if self.kind() == kind { Ok(self.advance()) } else { Err(self.expected(what)) }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        if self.last_error_position.replace(self.position) != Some(self.position) {
            self.diagnostics.report(diagnostic);
        }
        Reported
    }

    pub fn expected(&mut self, what: &str) -> Reported {
        let message = match self.kind() {
            Kind::End => format!("expected {what}, but the file ends"),
            Kind::Text => format!("expected {what}, found text"),
            _ => format!("expected {what}, found `{}`", self.spelling()),
        };
        let diagnostic = Diagnostic::error(self.span(), message);
        self.report(match self.kind() {
            Kind::Increment => diagnostic.help("ECL has no `++`; write `+= 1`"),
            Kind::Invalid if !self.spelling().is_ascii() => diagnostic.help("punctuation must be plain ASCII"),
            _ => diagnostic,
        })
    }

    /// A semicolon forgotten at the end of a line is reported there, and reading goes on as if it were present.
    pub fn semicolon(&mut self) -> Outcome<()> {
        if self.eat(Kind::Semicolon) {
            return Ok(());
        }
        if !self.starts_line() && !matches!(self.kind(), Kind::CloseBrace | Kind::End) {
            return Err(self.expected("`;`"));
        }
        self.report(Diagnostic::error(self.previous(), "expected `;` after this"));
        Ok(())
    }

    pub fn starts_line(&self) -> bool {
        self.position == 0 || self.text[self.previous().end..self.span().start].contains('\n')
    }

    /// Skips to one of `stops`, a brace, or the end of the statement.
    pub fn skip_to(&mut self, stops: &[Kind]) {
        use Kind::*;
        while !stops.contains(&self.kind()) && !matches!(self.kind(), Semicolon | OpenBrace | CloseBrace | End) {
            self.advance();
        }
    }

    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.depth += 1;
        let result = self.reach(self.depth).and_then(|()| read(self));
        self.depth -= 1;
        result
    }

    /// Every later pass recurses over the tree, so its depth is bounded here. Past the limit the file is given up.
    pub fn reach(&mut self, depth: usize) -> Outcome<()> {
        self.deepest = self.deepest.max(depth);
        if depth <= limits::NESTING {
            return Ok(());
        }
        let message = format!("blocks and operators are nested deeper than the limit of {}", limits::NESTING);
        self.report(Diagnostic::error(self.span(), message));
        self.position = self.tokens.len() - 1;
        self.last_error_position = Some(self.position);
        Err(Reported)
    }

    pub fn int(&mut self) -> Outcome<i32> {
        if !matches!(self.kind(), Kind::Int | Kind::TimeLabel) {
            return Err(self.expected("a whole number"));
        }
        let value = literal::int(self.spelling());
        let span = self.advance();
        value.ok_or_else(|| self.diagnostics.error(span, "this number does not fit in 32 bits"))
    }

    pub fn signed_int(&mut self) -> Outcome<i32> {
        let sign = if self.eat(Kind::Minus) { -1 } else { 1 };
        Ok(self.int()?.wrapping_mul(sign))
    }

    pub fn opcode(&mut self, digits: &str, span: Span) -> Outcome<u16> {
        let opcode = literal::int(digits).and_then(|number| u16::try_from(number).ok());
        opcode.ok_or_else(|| self.diagnostics.error(span, "an opcode is a number from 0 to 65535"))
    }

    pub fn text(&mut self) -> Outcome<Text> {
        let spelling = self.spelling();
        let span = self.expect(Kind::Text, "text in quotes")?;
        let (prefix, rest) = spelling.split_once('"').unwrap_or_default();
        let scanned = literal::text(rest);
        if !scanned.closed {
            return Err(self.report(Diagnostic::error(span, "this text has no closing quote")));
        }
        if let Some(letter) = scanned.bad_escape {
            let diagnostic = Diagnostic::error(span, format!("`\\{letter}` is not an escape"));
            return Err(self.report(diagnostic.help("write `\\\\` for a backslash")));
        }
        Ok(Text { value: scanned.value, is_utf8: !prefix.is_empty(), span })
    }

    /// A file's name, in which backslashes, single or doubled, separate folders as on Windows.
    pub fn path(&mut self) -> Outcome<Text> {
        match self.spelling().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(path) => {
                let value = path.replace("\\\\", "/").replace('\\', "/");
                Ok(Text { value, is_utf8: false, span: self.advance() })
            }
            None => self.text(),
        }
    }
}
