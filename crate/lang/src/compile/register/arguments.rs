//! Fitting what is written between the brackets to the fixed fields of a register instruction.

use eclplay_format::register::{Argument, Word, width};
use eclplay_format::stack::word_type;
use eclplay_format::wording::{closest, counted};
use eclplay_games::{Param, ParamKind, Type};

use crate::Span;
use crate::compile::arguments::{Given, describe, wrong_count};
use crate::compile::body::Body;
use crate::compile::code::{Code, Operand};
use crate::compile::dump;
use crate::compile::value::{Value, ValueKind, all};
use crate::diagnostic::{Diagnostic, Outcome, Reported};
use crate::names::Params;
use crate::survey::Meaning;
use crate::syntax::{Call, Expr, ExprKind, Text};

impl<'a> Body<'_, 'a> {
    /// A raw instruction, which has `fields`, may stop short of its parameters or go past them.
    pub fn register_instruction(
        &mut self,
        opcode: u16,
        call: &'a Call,
        fields: Option<&'a [(Span, Expr)]>,
        span: Span,
    ) -> Outcome<()> {
        let count = call.arguments.len();
        let list = self.unit.names.fields(opcode, fields.is_none().then_some(count));
        if fields.is_none() {
            if self.unit.names.params(opcode).is_none() {
                self.warn_of_unknown_opcode(opcode, call.callee.span());
            } else if count != list.len() {
                let params = Params { list: &list, required: list.len() };
                return Err(self.report(wrong_count(self.unit.spelling(call.callee.span()), params, count, span)));
            }
        }
        let param = |index| list.get(index).copied().unwrap_or(Params::ANYTHING);
        let operands = all(call.arguments.iter().enumerate().map(|(index, expr)| self.field(expr, param(index))))?;
        let raw = fields.map(|fields| self.raw_fields(fields)).transpose()?;
        self.append(Code { raw, ..self.code(opcode, operands, span) })
    }

    fn field(&mut self, expr: &'a Expr, param: Param) -> Outcome<Operand> {
        if let Some(operand) = self.label_operand(expr, param) {
            return Ok(operand);
        }
        if let ExprKind::Name(None, name) = expr.kind
            && param.kind.is_sub_number()
            && self.names_a_sub(self.unit.spelling(name))
        {
            self.unit.note(name, Meaning::Sub);
            return self.sub_field(self.unit.spelling(name), param, name);
        }
        match (self.given(expr)?, param.kind) {
            (Given::Text(text), kind) if kind.is_sub_number() => {
                self.unit.note(text.span, Meaning::Sub);
                self.sub_field(&text.value, param, expr.span)
            }
            (Given::Text(text), ParamKind::PaddedText(..)) => self.text_field(text, param, expr.span),
            (_, ParamKind::PaddedText(..)) => {
                Err(self.error(expr.span, format!("{} must be text in quotes", describe(param))))
            }
            (Given::Value(value), _) => self.number_field(value, param),
            _ => Err(self.error(expr.span, format!("{} must be a number", describe(param)))),
        }
    }

    /// A sub hides a game variable or a constant of its name, and a global hides them all.
    fn names_a_sub(&self, name: &str) -> bool {
        !self.is_value_name(name) || (self.global(name).is_none() && self.unit.bodies.numbers.contains_key(name))
    }

    fn sub_field(&mut self, name: &str, param: Param, span: Span) -> Outcome<Operand> {
        let numbers = &self.unit.bodies.numbers;
        let number = match numbers.get(name) {
            Some(&number) => number as i32,
            None => dump::no_sub(name).ok_or_else(|| self.unknown_sub_name(name, span))?,
        };
        self.number_field(Value::word(Word::int(number), span), param)
    }

    fn unknown_sub_name(&mut self, name: &str, span: Span) -> Reported {
        if !self.unit.diagnostics.has_room_for(crate::Severity::Error) {
            return Reported;
        }
        let meant = closest(name, self.unit.bodies.numbers.keys().copied());
        self.report(Diagnostic::error(span, format!("there is no sub `{name}`")).suggest(meant))
    }

    /// A name in brackets that is not an instruction here.
    pub fn not_an_instruction(&mut self, name: &str, span: Span) -> Reported {
        if !self.unit.diagnostics.has_room_for(crate::Severity::Error) {
            return Reported;
        }
        let names = &self.unit.names;
        let diagnostic = if self.unit.bodies.numbers.contains_key(name) {
            let instead = if names.in_timeline { "enemy_create" } else { "call" };
            Diagnostic::error(span, format!("`{name}` is a sub, which only an instruction can start"))
                .help(format!("pass it to one, as in `{instead}({name}, ...)`"))
        } else {
            let kind = if names.in_timeline { "timeline instruction" } else { "instruction" };
            Diagnostic::error(span, format!("{} has no {kind} `{name}`", self.game().id))
                .suggest(closest(name, names.all_instructions()))
        };
        self.report(diagnostic)
    }

    fn text_field(&mut self, text: &Text, param: Param, span: Span) -> Outcome<Operand> {
        let (bytes, room) = (self.unit.stored_text(text), width(param.kind));
        if bytes.len() > room {
            let message = format!("this text takes {}, and is cut to {room}", counted(bytes.len(), "byte"));
            self.report(Diagnostic::warning(span, message).help("a Japanese character takes two"));
        }
        Ok(Operand::Field(param.kind, Argument::Text(bytes)))
    }

    /// A variable is stored as the parameter's type whatever its own, since that is how the game looks it up.
    pub(super) fn number_field(&mut self, value: Value<'a>, param: Param) -> Outcome<Operand> {
        let span = value.span;
        let ValueKind::Word(word) = value.kind else { return Err(self.not_a_word(&value)) };
        let word = if word.is_variable { word } else { word.converted(value.ty) };
        let ty = word_type(param.kind).unwrap_or(word.ty);
        let word = if word.ty == Type::Int && param.kind == ParamKind::FloatBits && dump::is_float_bits(word) {
            Word { ty, ..word }
        } else {
            if !word.is_variable {
                self.typed(value, ty, || describe(param))?;
            }
            word.converted(ty)
        };
        if width(param.kind) == 2 && !(i16::MIN.into()..=u16::MAX.into()).contains(&word.as_int()) {
            let message = format!("{} has 16 bits, so this becomes {}", describe(param), word.as_int() as i16);
            self.report(Diagnostic::warning(span, message));
        }
        Ok(Operand::Field(param.kind, Argument::Word(word)))
    }

    pub fn not_a_word(&mut self, value: &Value) -> Reported {
        let (what, instead) = match value.kind {
            ValueKind::ByDifficulty(_) => ("a difficulty switch", "repeat the statement under labels such as `!EN`"),
            ValueKind::Decrement(_) => ("`--`", "write `-= 1`, or loop with `jump_dec`"),
            ValueKind::Ternary(_) => ("`?`", "use `if` and `else`"),
            _ => ("working out a value here", "store it in a variable first, as in `F0 = F1 + 2.0f;`"),
        };
        self.needs_stack(value.span, what, instead)
    }
}
