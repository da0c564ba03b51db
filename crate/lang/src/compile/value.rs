//! Expressions with their names resolved, their types known and their constants folded.

use eclplay_format::stack::Word;
use eclplay_format::wording::closest;
use eclplay_games::op::{Binary, Stack, Unary};
use eclplay_games::{Op, Type};

use super::arguments::Given;
use super::body::Body;
use super::call::SubCall;
use super::{dump, fold};
use crate::diagnostic::{Diagnostic, Outcome, Reported};
use crate::survey::Meaning;
use crate::syntax::{Call, Expr, ExprKind, FLOAT_BITS, RADIANS, literal, operator};
use crate::{Severity, Span};

/// A cast changes `ty` and nothing else: whatever takes a value off the stack converts it.
#[derive(Clone)]
pub(super) struct Value<'a> {
    pub ty: Type,
    pub kind: ValueKind<'a>,
    pub span: Span,
}

#[derive(Clone)]
pub(super) enum ValueKind<'a> {
    Word(Word),
    /// Goes by way of the stack even where it could be an instruction's own argument.
    Pushed(Box<Value<'a>>),
    Decrement(Word),
    Operation(Stack, Vec<Value<'a>>),
    Ternary(Box<[Value<'a>; 3]>),
    ByDifficulty(Vec<Value<'a>>),
    Call(Box<SubCall<'a>>),
}

impl Value<'_> {
    pub fn word(word: Word, span: Span) -> Self {
        Self { ty: word.ty, kind: ValueKind::Word(word), span }
    }

    /// The constant or variable that this is, unless it is cast.
    pub fn plain_word(&self) -> Option<Word> {
        if let ValueKind::Word(word) = self.kind { Some(word).filter(|word| word.ty == self.ty) } else { None }
    }

    pub fn constant(&self) -> Option<Word> {
        if let ValueKind::Word(word) = self.kind { Some(word).filter(|word| !word.is_variable) } else { None }
    }

    /// An int becomes a float where a float is wanted. The reverse would lose something, so it takes a cast.
    pub fn widened(self, wanted: Type) -> Self {
        match (self.ty, wanted, self.constant()) {
            (Type::Int, Type::Float, Some(word)) => Self::word(word.converted(Type::Int).converted(wanted), self.span),
            (Type::Int, Type::Float, None) => Self { ty: wanted, ..self },
            _ => self,
        }
    }

    pub fn pushed(self) -> Self {
        Self { ty: self.ty, span: self.span, kind: ValueKind::Pushed(Box::new(self)) }
    }
}

/// Collects results, having first worked out all of them so that each reports its errors.
pub(super) fn all<T>(results: impl ExactSizeIterator<Item = Outcome<T>>) -> Outcome<Vec<T>> {
    let count = results.len();
    let mut list = Vec::with_capacity(count);
    list.extend(results.flatten());
    if list.len() == count { Ok(list) } else { Err(Reported) }
}

impl<'a> Body<'_, 'a> {
    pub fn value(&mut self, expr: &'a Expr) -> Outcome<Value<'a>> {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Word(word) => Ok(Value::word(*word, span)),
            ExprKind::Name(sigil, name) => self.named_value(*sigil, *name, span),
            ExprKind::Parenthesized(inner) => self.value(inner),
            ExprKind::Cast(ty, inner) => Ok(Value { ty: *ty, span, ..self.value(inner)? }),
            ExprKind::Unary(op, operand) => self.unary(*op, operand, span),
            ExprKind::Binary(op, operands) => {
                let (left, right) = (self.value(&operands[0]), self.value(&operands[1]));
                self.binary(*op, left?, right?, span)
            }
            ExprKind::Ternary(parts) => self.ternary(parts, span),
            ExprKind::ByDifficulty(cases) => self.by_difficulty(cases, span),
            ExprKind::Decrement(target) => self.decrement(target, span),
            ExprKind::Call(call) => self.call_value(call, span),
            ExprKind::Text(_) => Err(self.error(span, "expected a number, found text")),
            ExprKind::CallCast { .. } => Err(self.error(span, "this kind of cast is only for the arguments of a sub")),
            ExprKind::Error => Err(Reported),
        }
    }

    /// The value as `wanted`, which it must be or widen to.
    pub fn typed(&mut self, value: Value<'a>, wanted: Type, what: impl FnOnce() -> String) -> Outcome<Value<'a>> {
        if (value.ty, wanted) != (Type::Float, Type::Int) {
            return Ok(value.widened(wanted));
        }
        Err(self.report(Diagnostic::not_an_int(value.span, &what())))
    }

    pub fn variable(&mut self, expr: &'a Expr) -> Outcome<Word> {
        let word = self.value(expr)?.plain_word().filter(|word| word.is_variable);
        word.ok_or_else(|| self.error(expr.span, "only a variable can be changed"))
    }

    /// A global, unless a local hides it.
    pub fn global(&self, name: &str) -> Option<Outcome<Given<'a>>> {
        self.unit.globals.get(name).filter(|_| self.frame.find(name).is_none()).cloned()
    }

    pub fn is_value_name(&self, name: &str) -> bool {
        self.frame.find(name).is_some() || self.global(name).is_some() || self.unit.names.variable(name).is_some()
    }

    fn named_value(&mut self, sigil: Option<Type>, name: Span, span: Span) -> Outcome<Value<'a>> {
        let spelling = self.unit.spelling(name);
        let (number, ty) = if let Some(local) = self.frame.find(spelling) {
            self.unit.note(name, Meaning::Local(local.span));
            (local.offset as i32, local.ty)
        } else if let Some(global) = self.global(spelling) {
            self.unit.note_global(name);
            let Given::Value(Value { kind: ValueKind::Word(word), .. }) = global? else {
                return Err(self.error(span, format!("`{spelling}` is not a number")));
            };
            return Ok(Value::word(word.converted(sigil.unwrap_or(word.ty)), span));
        } else if let Some(number) = self.unit.names.variable(spelling) {
            self.unit.note(name, Meaning::Variable(number));
            (number, self.unit.names.variable_type(number))
        } else if let Some(bits) = dump::float_local_bits(spelling).filter(|_| sigil == Some(Type::Int)) {
            (bits, sigil)
        } else if let Some(constant) = self.unit.names.constant(spelling) {
            self.unit.note(name, Meaning::Constant(constant));
            return Ok(Value::word(Word::int(constant.value).converted(sigil.unwrap_or(Type::Int)), span));
        } else {
            return Err(self.unknown_variable(name));
        };
        let ty = sigil.or(ty).ok_or_else(|| self.report(Diagnostic::untyped(span, spelling)))?;
        Ok(Value::word(Word::variable(number, ty), span))
    }

    fn unknown_variable(&mut self, span: Span) -> Reported {
        if !self.unit.diagnostics.has_room_for(Severity::Error) {
            return Reported;
        }
        let name = self.unit.spelling(span);
        let mut diagnostic = Diagnostic::error(span, format!("there is no variable `{name}`"));
        if self.unit.subs.contains_key(name) {
            diagnostic = diagnostic.help(format!("to name the sub, write `\"{name}\"`; to call it, `{name}()`"));
        }
        let declared = self.frame.visible_names().iter().chain(self.unit.globals.keys()).copied();
        self.report(diagnostic.suggest(closest(name, declared.chain(self.unit.names.all_values()))))
    }

    fn unary(&mut self, op: Unary, operand: &'a Expr, span: Span) -> Outcome<Value<'a>> {
        let value = self.value(operand)?;
        let ty = operator::unary_type(op, value.ty);
        let value = self.typed(value, ty, || "the operand of `!`".into())?;
        let is_negative_literal = op == Unary::Negate && matches!(operand.kind, ExprKind::Word(_));
        let constant = value.constant().filter(|_| self.folds || is_negative_literal).map(|word| word.converted(ty));
        let operation = Stack::Unary(op, ty);
        if op == Unary::Negate && self.game().opcode_of(Op::Stack(operation)).is_none() {
            let zero = Word::int(0).converted(ty);
            return match constant.and_then(|word| fold::binary(Binary::Subtract, zero, word)) {
                Some(word) => Ok(Value::word(word, span)),
                None => self.binary(Binary::Subtract, Value::word(zero, span), value, span),
            };
        }
        Ok(match constant {
            Some(word) => Value::word(fold::unary(op, word), span),
            None => Value { ty, kind: ValueKind::Operation(operation, vec![value]), span },
        })
    }

    pub fn binary(&mut self, op: Binary, left: Value<'a>, right: Value<'a>, span: Span) -> Outcome<Value<'a>> {
        let takes_floats = match self.register_rules() {
            Some(_) => !operator::is_bitwise_or_logical(op),
            None => self.game().opcode_of(Op::Stack(Stack::Binary(op, Type::Float))).is_some(),
        };
        let ty = if takes_floats { operator::common_type([left.ty, right.ty]) } else { Type::Int };
        let what = || format!("an operand of `{}`", operator::spell_binary(op).0);
        let (left, right) = (self.typed(left, ty, what)?, self.typed(right, ty, what)?);
        if let (true, Some(left), Some(right)) = (self.folds, left.constant(), right.constant()) {
            let word = fold::binary(op, left.converted(ty), right.converted(ty));
            return word.map(|word| Value::word(word, span)).ok_or_else(|| self.error(span, "this divides by zero"));
        }
        let kind = ValueKind::Operation(Stack::Binary(op, ty), vec![left, right]);
        Ok(Value { ty: if operator::gives_truth(op) { Type::Int } else { ty }, kind, span })
    }

    fn ternary(&mut self, parts: &'a [Expr; 3], span: Span) -> Outcome<Value<'a>> {
        let [condition, then, otherwise] = parts.each_ref().map(|part| self.value(part));
        let (then, otherwise) = (then?, otherwise?);
        let ty = operator::common_type([then.ty, otherwise.ty]);
        Ok(Value {
            ty,
            kind: ValueKind::Ternary(Box::new([condition?, then.widened(ty), otherwise.widened(ty)])),
            span,
        })
    }

    fn by_difficulty(&mut self, cases: &'a [Expr], span: Span) -> Outcome<Value<'a>> {
        let cases = all(cases.iter().map(|case| self.value(case)))?;
        let ty = operator::common_type(cases.iter().map(|case| case.ty));
        if cases.iter().any(|case| case.ty != ty) {
            let diagnostic = Diagnostic::warning(span, "this difficulty switch mixes ints and floats");
            self.report(
                diagnostic.help("`:` binds more loosely than any operator: write `x < (1f:2f)`, not `x < 1f:2f`"),
            );
        }
        Ok(Value { ty, kind: ValueKind::ByDifficulty(cases.into_iter().map(|case| case.widened(ty)).collect()), span })
    }

    fn decrement(&mut self, target: &'a Expr, span: Span) -> Outcome<Value<'a>> {
        let variable = self.variable(target)?;
        if variable.ty == Type::Float {
            return Err(self.report(Diagnostic::error(span, "`--` needs an int variable").help("write `-= 1.0f`")));
        }
        Ok(Value { ty: Type::Int, kind: ValueKind::Decrement(variable), span })
    }

    pub fn built_in(&mut self, name: &str, call: &'a Call, span: Span) -> Outcome<Value<'a>> {
        let [argument] = &call.arguments[..] else {
            return Err(self.error(span, format!("`{name}` takes 1 argument")));
        };
        let folded = self.folds;
        self.folds &= matches!(name, RADIANS | FLOAT_BITS);
        let value = self.value(argument);
        self.folds = folded;
        let value = value?;
        let constant = value.constant().map(|word| word.converted(value.ty));
        match (name, constant) {
            (RADIANS, Some(degrees)) => Ok(Value::word(Word::float(literal::radians(degrees.as_float())), span)),
            (RADIANS, None) => {
                let float = |number| Value::word(Word::float(number), span);
                let half_turns = self.binary(Binary::Divide, value, float(180.0), span)?;
                self.binary(Binary::Multiply, half_turns, float(std::f32::consts::PI), span)
            }
            (FLOAT_BITS, Some(word)) if word.ty == Type::Int => Ok(Value::word(Word { ty: Type::Float, ..word }, span)),
            (FLOAT_BITS, _) => Err(self.error(argument.span, "expected a constant int")),
            _ => Ok(value.pushed()),
        }
    }
}
