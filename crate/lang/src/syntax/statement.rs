//! What goes inside a sub.

use eclplay_format::wording::closest;
use eclplay_games::Type;

use super::lexer::Kind;
use super::parser::Parser;
use super::{Call, Callee, Condition, Declaration, Expr, ExprKind, RAW, Statement, StatementKind, Thread, operator};
use crate::Span;
use crate::diagnostic::{Diagnostic, Outcome, Reported};

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Outcome<Vec<Statement>> {
        let open = self.expect(Kind::OpenBrace, "`{`")?;
        let mut statements = Vec::new();
        while !self.eat(Kind::CloseBrace) {
            if self.kind() == Kind::End || self.at_item() {
                self.report(Diagnostic::error(open, "this `{` is never closed"));
                break;
            }
            let start = self.position;
            match self.statement() {
                Ok(statement) => statements.push(statement),
                Err(_) => self.skip_statement(start),
            }
        }
        Ok(statements)
    }

    fn skip_statement(&mut self, start: usize) {
        self.skip_to(&[]);
        // The block of a broken statement is read for its own syntax errors, and so that an `else` finds its `if`.
        if self.kind() == Kind::OpenBrace {
            _ = self.nested(Self::block);
            self.eat(Kind::Else);
        } else if !self.eat(Kind::Semicolon) && self.position == start && self.kind() != Kind::CloseBrace {
            self.advance();
        }
    }

    fn statement(&mut self) -> Outcome<Statement> {
        let start = self.span();
        match self.kind() {
            Kind::OpenBrace | Kind::If | Kind::Unless | Kind::While | Kind::Do | Kind::Times | Kind::Switch => {
                self.nested(Self::compound)
            }
            Kind::DifficultyLabel => self.nested(Self::difficulty_label),
            Kind::Label | Kind::TimeLabel | Kind::Case | Kind::Default => self.label(),
            _ => self.simple_statement(start),
        }
    }

    fn label(&mut self) -> Outcome<Statement> {
        let start = self.span();
        let kind = match self.kind() {
            Kind::Label => StatementKind::Label(self.advance()),
            Kind::TimeLabel => {
                let is_relative = self.spelling() == "+" && self.eat(Kind::TimeLabel);
                StatementKind::Time { value: self.signed_int()?, is_relative }
            }
            kind => {
                self.advance();
                StatementKind::Case((kind == Kind::Case).then(|| self.single_value()).transpose()?)
            }
        };
        self.expect(Kind::Colon, "`:`")?;
        Ok(Statement { kind, span: self.since(start) })
    }

    fn difficulty_label(&mut self) -> Outcome<Statement> {
        let span = self.advance();
        let only = self.eat(Kind::Colon).then(|| self.body()).transpose()?;
        Ok(Statement {
            kind: StatementKind::Difficulty { letters: Span { start: span.start + 1, ..span }, only },
            span,
        })
    }

    /// The braces around a body are not a further level of nesting.
    fn body(&mut self) -> Outcome<Box<Statement>> {
        if self.kind() == Kind::OpenBrace { self.compound() } else { self.statement() }.map(Box::new)
    }

    fn compound(&mut self) -> Outcome<Statement> {
        let start = self.span();
        match self.kind() {
            Kind::OpenBrace => Ok(Statement { kind: StatementKind::Block(self.block()?), span: start }),
            Kind::If | Kind::Unless => self.if_statement(),
            Kind::Do => self.do_statement(),
            keyword => {
                let (condition, span) = self.condition();
                let kind = match keyword {
                    Kind::While => StatementKind::While { condition, body: self.body()? },
                    Kind::Times => StatementKind::Times { count: Box::new(condition.value), body: self.body()? },
                    _ => StatementKind::Switch { value: Box::new(condition.value), body: self.block()? },
                };
                Ok(Statement { kind, span })
            }
        }
    }

    fn do_statement(&mut self) -> Outcome<Statement> {
        self.advance();
        let body = self.body()?;
        if self.kind() != Kind::While {
            return Err(self.expected("`while`"));
        }
        let (condition, span) = self.condition();
        self.semicolon()?;
        Ok(Statement { kind: StatementKind::Do { body, condition }, span })
    }

    /// A chain of `else if` is kept flat, so that its length does not count as nesting.
    fn if_statement(&mut self) -> Outcome<Statement> {
        let (mut condition, span) = self.condition();
        if self.kind() == Kind::Goto {
            return self.conditional_goto(condition, span);
        }
        let mut branches = Vec::new();
        let otherwise = loop {
            branches.push((*condition, *self.body()?));
            if !self.eat(Kind::Else) {
                break None;
            }
            if !matches!(self.kind(), Kind::If | Kind::Unless) {
                break Some(self.body()?);
            }
            condition = self.condition().0;
        };
        Ok(Statement { kind: StatementKind::If { branches, otherwise }, span })
    }

    fn conditional_goto(&mut self, condition: Box<Condition>, start: Span) -> Outcome<Statement> {
        let kind = self.goto(Some(condition))?;
        let span = self.since(start);
        self.semicolon()?;
        Ok(Statement { kind, span })
    }

    /// Reads a keyword and the value after it, which the old syntax does not put in brackets.
    fn condition(&mut self) -> (Box<Condition>, Span) {
        let holds_if = self.kind() != Kind::Unless;
        let start = self.advance();
        let value = self.condition_value().unwrap_or_else(|_| {
            self.skip_to(&[Kind::Goto]);
            Expr { kind: ExprKind::Error, span: start }
        });
        (Box::new(Condition { holds_if, value }), self.since(start))
    }

    fn condition_value(&mut self) -> Outcome<Expr> {
        let start = self.position;
        if self.kind() == Kind::OpenParen {
            let value = self.parenthesized()?;
            // `%`, `+` and `-` would be the start of the body.
            if self.kind() != Kind::Infix {
                return Ok(value);
            }
            self.position = start;
        }
        self.expression()
    }

    fn simple_statement(&mut self, start: Span) -> Outcome<Statement> {
        let kind = match self.kind() {
            Kind::Semicolon => StatementKind::Block(Vec::new()),
            Kind::Goto => self.goto(None)?,
            Kind::Break => {
                self.advance();
                StatementKind::Break
            }
            Kind::Return => self.return_statement()?,
            Kind::Name if self.spelling() == RAW && matches!(self.peek(1), Kind::Name | Kind::Opcode) => self.raw()?,
            Kind::Name if self.peek(1) == Kind::Name => return Err(self.misspelled_keyword(start)),
            Kind::IntType | Kind::FloatType | Kind::Var => self.declarations(),
            _ => self.expression_statement()?,
        };
        let span = self.since(start);
        self.semicolon()?;
        Ok(Statement { kind, span })
    }

    fn misspelled_keyword(&mut self, span: Span) -> Reported {
        const KEYWORDS: [&str; 11] =
            ["int", "float", "var", "goto", "return", "if", "unless", "else", "while", "times", "switch"];
        let word = self.text_of(span);
        let diagnostic = Diagnostic::error(span, format!("`{word}` is not a type or a keyword"));
        self.report(diagnostic.suggest(closest(word, KEYWORDS)))
    }

    fn goto(&mut self, condition: Option<Box<Condition>>) -> Outcome<StatementKind> {
        self.advance();
        let label = self.expect(Kind::Name, "a label")?;
        let time = self.eat(Kind::At).then(|| self.signed_int()).transpose()?;
        Ok(StatementKind::Goto { condition, label, time })
    }

    fn return_statement(&mut self) -> Outcome<StatementKind> {
        self.advance();
        // The old syntax has `return();`.
        if self.kind() == Kind::OpenParen && self.peek(1) == Kind::CloseParen {
            self.position += 2;
        }
        let has_value = !matches!(self.kind(), Kind::Semicolon | Kind::CloseBrace);
        Ok(StatementKind::Return(has_value.then(|| self.expression()).transpose()?))
    }

    /// Keeps the names it has read when something goes wrong, so that their uses are not errors too.
    fn declarations(&mut self) -> StatementKind {
        let ty = self.type_keyword().flatten();
        let mut declarations = Vec::new();
        if self.read_declarations(ty, &mut declarations).is_err() {
            self.skip_to(&[]);
        }
        StatementKind::Declare(declarations)
    }

    fn read_declarations(&mut self, ty: Option<Type>, declarations: &mut Vec<Declaration>) -> Outcome<()> {
        // thecl's dump of a sub can hold a `var` with no names, and the old syntax has `var A B;`.
        while self.kind() != Kind::Semicolon {
            let name = self.expect(Kind::Name, "a name")?;
            let value = self.eat(Kind::Assign).then(|| self.expression()).transpose();
            let failure = value.as_ref().err().copied();
            declarations.push(Declaration { name, ty, value: value.ok().flatten() });
            failure.map_or(Ok(()), Err)?;
            if !self.eat(Kind::Comma) && (ty.is_some() || self.kind() != Kind::Name || self.starts_line()) {
                break;
            }
        }
        Ok(())
    }

    fn raw(&mut self) -> Outcome<StatementKind> {
        self.advance();
        let callee = self.callee()?;
        let (mut arguments, mut fields) = (Vec::new(), Vec::new());
        self.bracketed_list(|parser| {
            if parser.kind() == Kind::Name && parser.peek(1) == Kind::Assign {
                let name = parser.advance();
                parser.advance();
                fields.push((name, parser.expression()?));
            } else {
                arguments.push(parser.expression()?);
            }
            Ok(())
        })?;
        Ok(StatementKind::Raw { call: Call { callee, arguments }, fields })
    }

    fn expression_statement(&mut self) -> Outcome<StatementKind> {
        let first = self.expression()?;
        if matches!(self.kind(), Kind::Assign | Kind::CompoundAssign) {
            let op = operator::binary_spelled(self.spelling().trim_end_matches('=')).map(|(op, _)| op);
            self.advance();
            return Ok(StatementKind::Assign { target: Box::new(first), op, value: Box::new(self.expression()?) });
        }
        let ExprKind::Call(call) = first.kind else { return Ok(StatementKind::Push(first)) };
        if let (Callee::Name(name), Kind::OpenBrace) = (&call.callee, self.kind()) {
            return Err(self.misspelled_keyword(*name));
        }
        let thread = match self.eat(Kind::Async) {
            false => Thread::Same,
            true if self.kind() == Kind::Semicolon || self.starts_line() => Thread::New,
            true => Thread::Numbered(Box::new(self.single_value()?)),
        };
        Ok(StatementKind::Call { call: *call, thread })
    }
}
