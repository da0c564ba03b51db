//! Branches and loops, laid out as thecl lays them out. A body is compiled even when its header has an error.

use eclplay_format::stack::Word;
use eclplay_games::Op;
use eclplay_games::Type;
use eclplay_games::op::{Binary, Flow, Stack};

use super::body::Body;
use super::code::Label;
use super::value::{Value, ValueKind};
use crate::Span;
use crate::diagnostic::{Diagnostic, Outcome};
use crate::syntax::{Condition, Expr, Statement, StatementKind};

struct Case<'a> {
    label: Label,
    /// `None` for `default`.
    value: Option<Value<'a>>,
    span: Span,
}

impl<'a> Body<'_, 'a> {
    pub fn scoped<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer_names = self.frame.visible_names().len();
        let result = compile(self);
        self.frame.keep_names(outer_names);
        result
    }

    fn breakable<T>(&mut self, end: Label, compile: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.loop_end.replace(end);
        let result = compile(self);
        self.loop_end = outer;
        result
    }

    /// Pushes the condition, and gives the jump that is taken when it comes out as `outcome`.
    pub fn test(&mut self, condition: &'a Condition, outcome: bool) -> Outcome<Flow> {
        self.push_expr(&condition.value)?;
        Ok(if condition.holds_if == outcome { Flow::JumpIfNonZero } else { Flow::JumpIfZero })
    }

    fn jump_when(&mut self, condition: &'a Condition, outcome: bool, label: Label) -> Outcome<()> {
        if self.register_rules().is_some() {
            return self.register_jump(Some((condition, outcome)), label, None, condition.value.span);
        }
        let flow = self.test(condition, outcome)?;
        self.jump(flow, label, condition.value.span)
    }

    pub fn if_chain(
        &mut self,
        branches: &'a [(Condition, Statement)],
        otherwise: Option<&'a Statement>,
    ) -> Outcome<()> {
        let end = self.listing.new_label();
        for (index, (condition, body)) in branches.iter().enumerate() {
            let next = self.listing.new_label();
            _ = self.jump_when(condition, false, next);
            self.statement(body);
            if otherwise.is_some() || index + 1 < branches.len() {
                self.jump(Flow::Jump, end, condition.value.span)?;
            }
            self.place(next);
        }
        if let Some(body) = otherwise {
            self.statement(body);
        }
        self.place(end);
        Ok(())
    }

    pub fn while_loop(&mut self, condition: &'a Condition, body: &'a Statement, span: Span) -> Outcome<()> {
        let (start, end) = (self.label_here(), self.listing.new_label());
        _ = self.jump_when(condition, false, end);
        self.loop_body(body, start, end, span)
    }

    fn loop_body(&mut self, body: &'a Statement, start: Label, end: Label, span: Span) -> Outcome<()> {
        self.breakable(end, |this| this.statement(body));
        self.jump(Flow::Jump, start, span)?;
        self.place(end);
        Ok(())
    }

    pub fn do_loop(&mut self, body: &'a Statement, condition: &'a Condition) -> Outcome<()> {
        let (start, end) = (self.label_here(), self.listing.new_label());
        self.breakable(end, |this| this.statement(body));
        self.jump_when(condition, true, start)?;
        self.place(end);
        Ok(())
    }

    pub fn times_loop(&mut self, count: &'a Expr, body: &'a Statement, span: Span) -> Outcome<()> {
        let allocation = self.allocate(span)?;
        let counter = allocation.word(Type::Int);
        let count = self.value(count).and_then(|count| self.typed(count, Type::Int, || "the count".into()));
        _ = count.and_then(|count| self.set(counter, count, span));
        let (start, end) = (self.label_here(), self.listing.new_label());
        self.push(Value { ty: Type::Int, kind: ValueKind::Decrement(counter), span })?;
        self.jump(Flow::JumpIfZero, end, span)?;
        self.loop_body(body, start, end, span)?;
        self.frame.release(allocation);
        Ok(())
    }

    /// The value is stored, the bodies come next, and the comparisons last.
    pub fn switch(&mut self, subject: &'a Expr, body: &'a [Statement], span: Span) -> Outcome<()> {
        let allocation = self.allocate(span)?;
        let subject = self.value(subject);
        let stored = allocation.word(subject.as_ref().map_or(Type::Float, |value| value.ty));
        _ = subject.and_then(|value| self.set(stored, value, span));
        let (comparisons, end) = (self.listing.new_label(), self.listing.new_label());
        self.jump(Flow::Jump, comparisons, span)?;
        let cases = self.breakable(end, |this| this.scoped(|this| this.cases(body, stored.ty)));
        self.jump(Flow::Jump, end, span)?;
        self.place(comparisons);
        self.compare_cases(cases, stored)?;
        self.place(end);
        self.frame.release(allocation);
        Ok(())
    }

    fn cases(&mut self, body: &'a [Statement], ty: Type) -> Vec<Case<'a>> {
        let mut cases = Vec::new();
        for statement in body {
            let StatementKind::Case(expr) = &statement.kind else {
                self.statement(statement);
                continue;
            };
            let value = expr
                .as_ref()
                .map(|expr| self.value(expr).and_then(|value| self.typed(value, ty, || "this case".into())));
            if let Ok(value) = value.transpose() {
                cases.push(Case { label: self.label_here(), value, span: statement.span });
            }
        }
        cases
    }

    fn compare_cases(&mut self, cases: Vec<Case<'a>>, stored: Word) -> Outcome<()> {
        let count = cases.len();
        for (index, Case { label, value, span }) in cases.into_iter().enumerate() {
            let Some(value) = value else {
                if index + 1 < count {
                    let diagnostic = Diagnostic::warning(span, "the cases after `default` are never chosen");
                    self.report(diagnostic.help("cases are tried in order, so put `default` last"));
                }
                self.jump(Flow::Jump, label, span)?;
                continue;
            };
            self.push(value)?;
            self.push(Value::word(stored, span))?;
            self.emit(Op::Stack(Stack::Binary(Binary::Equal, stored.ty)), Vec::new(), span)?;
            self.jump(Flow::JumpIfNonZero, label, span)?;
        }
        Ok(())
    }
}
