//! Statements that have no body.

use eclplay_format::stack::Word;
use eclplay_games::Op;
use eclplay_games::op::{Binary, Flow};

use super::body::Body;
use super::call::Target;
use super::code::Operand;
use super::value::Value;
use crate::Span;
use crate::diagnostic::{Diagnostic, Outcome, Reported};
use crate::difficulty::{self, EVERY_DIFFICULTY};
use crate::syntax::{Condition, Declaration, Expr, Statement, StatementKind, SubMode};

impl<'a> Body<'_, 'a> {
    pub fn statements(&mut self, statements: &'a [Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    /// An error ends this statement only.
    pub fn statement(&mut self, statement: &'a Statement) {
        let span = statement.span;
        _ = match &statement.kind {
            StatementKind::Time { value, is_relative } => self.time_label(*value, *is_relative, span),
            StatementKind::Label(name) => self.label(*name),
            StatementKind::Difficulty { letters, only } => self.difficulty_label(*letters, only.as_deref()),
            StatementKind::Declare(locals) => super::value::all(locals.iter().map(|local| self.local(local))).map(drop),
            StatementKind::Assign { target, op, value } => self.assign(target, *op, value, span),
            StatementKind::Call { call, thread } => self.call_statement(call, thread, span),
            StatementKind::Raw { call, fields } => match self.target(&call.callee) {
                Target::Instruction(opcode) => self.raw_instruction(opcode, call, fields, span),
                _ => Err(self.error(call.callee.span(), "expected an instruction")),
            },
            StatementKind::Push(expr) => self.push_expr(expr),
            StatementKind::Goto { condition, label, time } => self.goto(condition.as_deref(), *label, *time, span),
            StatementKind::Block(statements) => self.scoped(|body| {
                body.statements(statements);
                Ok(())
            }),
            StatementKind::If { branches, otherwise } => self.if_chain(branches, otherwise.as_deref()),
            StatementKind::While { condition, body } => self.while_loop(condition, body, span),
            StatementKind::Do { body, condition } => self.do_loop(body, condition),
            StatementKind::Times { count, body } => self.times_loop(count, body, span),
            StatementKind::Switch { value, body } => self.switch(value, body, span),
            StatementKind::Case(_) => Err(self.error(span, "a case belongs directly inside a `switch`")),
            StatementKind::Break => match self.loop_end {
                Some(end) => self.jump(Flow::Jump, end, span),
                None => Err(self.error(span, "`break` belongs inside a loop or a `switch`")),
            },
            StatementKind::Return(value) => self.return_statement(value.as_ref(), span),
        };
    }

    pub fn push_expr(&mut self, expr: &'a Expr) -> Outcome<()> {
        let value = self.value(expr)?;
        self.push(value)
    }

    fn time_label(&mut self, value: i32, is_relative: bool, span: Span) -> Outcome<()> {
        let time = if is_relative { self.time.wrapping_add(value) } else { value };
        if !is_relative && time < self.time {
            let diagnostic = Diagnostic::warning(span, format!("time goes back from {} to {time}", self.time));
            self.report(diagnostic.help(format!("`+{time}:` means {time} frames later")));
        }
        self.time = time;
        Ok(())
    }

    fn label(&mut self, name: Span) -> Outcome<()> {
        let label = self.named_label(name);
        if self.listing.places[label.0].is_some() {
            self.report(Diagnostic::warning(name, "this label is defined again here, and jumps go to the last one"));
        }
        self.place(label);
        Ok(())
    }

    fn difficulty_label(&mut self, letters: Span, only: Option<&'a Statement>) -> Outcome<()> {
        let mask = difficulty::parse(self.unit.dialect(), self.unit.spelling(letters));
        let mask = mask.map_err(|reason| self.error(letters, reason))?;
        self.difficulty = self.stored_difficulty(mask, letters);
        if let Some(statement) = only {
            self.statement(statement);
            self.difficulty = EVERY_DIFFICULTY;
        }
        Ok(())
    }

    fn local(&mut self, declaration: &'a Declaration) -> Outcome<()> {
        let value = declaration.value.as_ref().map(|expr| self.value(expr));
        let allocation = self.declare(declaration)?;
        let Some(value) = value.transpose()? else { return Ok(()) };
        let ty =
            declaration.ty.ok_or_else(|| self.error(declaration.name, "only `int` and `float` take a first value"))?;
        let span = declaration.name.to(declaration.value.as_ref().map_or(declaration.name, |expr| expr.span));
        self.set(allocation.word(ty), value, span)
    }

    fn assign(&mut self, target: &'a Expr, op: Option<Binary>, value: &'a Expr, span: Span) -> Outcome<()> {
        let (variable, value) = (self.variable(target), self.value(value));
        let (variable, value) = (variable?, value?);
        let value = match op {
            Some(op) => self.binary(op, Value::word(variable, target.span), value, span)?,
            None => value,
        };
        self.set(variable, value, span)
    }

    /// Any value will do, since storing converts.
    pub fn set(&mut self, variable: Word, value: Value<'a>, span: Span) -> Outcome<()> {
        if self.register_rules().is_some() {
            return self.register_set(variable, value, span);
        }
        self.push(value)?;
        self.store(variable, span)
    }

    fn goto(&mut self, condition: Option<&'a Condition>, name: Span, time: Option<i32>, span: Span) -> Outcome<()> {
        let label = self.named_label(name);
        if self.register_rules().is_some() {
            return self.register_jump(condition.map(|condition| (condition, true)), label, time, span);
        }
        let flow = match condition {
            Some(condition) => self.test(condition, true)?,
            None => Flow::Jump,
        };
        self.emit(
            Op::Flow(flow),
            vec![Operand::Offset(label, 0), time.map_or(Operand::TimeOf(label), Operand::Time)],
            span,
        )
    }

    fn return_statement(&mut self, value: Option<&'a Expr>, span: Span) -> Outcome<()> {
        let sub = self.sub.ok_or(Reported)?;
        let is_inline = sub.mode == SubMode::Inline;
        if let Some(expr) = value {
            let ty =
                sub.returns.ok_or_else(|| self.error(expr.span, "only an `int` or `float` sub can give a value"))?;
            let value = self.value(expr)?;
            let value = self.typed(value, ty, || "the result".into())?;
            if is_inline {
                self.is_result = true;
                let pushed = self.push(value);
                self.is_result = false;
                pushed?;
            } else {
                let result = self.result_variable(ty, span)?;
                self.set(result, value, span)?;
            }
        }
        if is_inline {
            self.jump(Flow::Jump, self.inline_end, span)
        } else if self.register_rules().is_some() {
            self.register_return(span)
        } else {
            self.emit(Op::Flow(Flow::Return), Vec::new(), span)
        }
    }
}
