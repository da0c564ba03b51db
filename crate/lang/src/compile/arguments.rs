//! Fitting what is written between the brackets to what an instruction takes.

use eclplay_format::stack::{Argument, Word, word_type};
use eclplay_format::wording::counted;
use eclplay_games::{Param, ParamKind, Type};

use super::body::Body;
use super::code::{Code, Operand};
use super::dump;
use super::frame::slot_of;
use super::value::{Value, ValueKind, all};
use crate::Span;
use crate::diagnostic::{Diagnostic, Outcome};
use crate::names::Params;
use crate::survey::Meaning;
use crate::syntax::{Call, Expr, ExprKind, Text};

/// An argument, before it is known what takes it.
#[derive(Clone)]
pub(super) enum Given<'a> {
    Value(Value<'a>),
    Text(&'a Text),
    /// For a sub: a value that is stored as one type and received as maybe another.
    Passed {
        value: Value<'a>,
        from: Type,
        to: Type,
    },
}

impl<'a> Given<'a> {
    pub fn needs_code(&self) -> bool {
        matches!(self, Self::Value(value) | Self::Passed { value, .. } if value.plain_word().is_none())
    }

    /// A cast of a plain word costs nothing here, since the call itself converts.
    pub fn passed(value: Value<'a>) -> Self {
        match value.kind {
            ValueKind::Word(word) => Self::Passed { from: word.ty, to: value.ty, value: Value::word(word, value.span) },
            _ => Self::Passed { from: value.ty, to: value.ty, value },
        }
    }
}

/// An instruction's operands, and the values that it reads from the stack, top first.
#[derive(Default)]
pub(super) struct Operands<'a> {
    pub list: Vec<Operand>,
    pub computed: Vec<Value<'a>>,
}

impl<'a> Body<'_, 'a> {
    pub fn given(&mut self, expr: &'a Expr) -> Outcome<Given<'a>> {
        match &expr.kind {
            ExprKind::Text(text) => return Ok(Given::Text(text)),
            ExprKind::CallCast { to, from, value: inner } => {
                let value = self.value(inner)?;
                let value = if matches!(inner.kind, ExprKind::Parenthesized(_)) { value.pushed() } else { value };
                return Ok(Given::Passed { value, from: *from, to: *to });
            }
            ExprKind::Name(None, name) => match self.global(self.unit.spelling(*name)) {
                None | Some(Ok(Given::Value(_))) => {}
                Some(global) => {
                    self.unit.note_global(*name);
                    return global;
                }
            },
            _ => {}
        }
        let value = self.value(expr)?;
        if let Some(survey) = &mut self.unit.survey {
            survey.values.extend(value.plain_word().map(|word| (expr.span, word)));
        }
        Ok(Given::Value(value))
    }

    /// The word that stands for `value`: itself, or its place on the stack.
    fn word_for(&self, value: Value<'a>, ty: Type, operands: &mut Operands<'a>) -> Word {
        // The game converts its own variables, but a local is four bytes with no type.
        if let Some(word) = value.plain_word().filter(|&word| word.ty == ty || slot_of(word).is_none()) {
            return word.converted(ty);
        }
        operands.computed.push(value);
        let depth = if self.unit.dialect().numbers_stack_arguments { operands.computed.len() as i32 } else { 1 };
        Word::variable(-depth, ty)
    }

    pub fn add_operand(
        &mut self,
        given: Given<'a>,
        param: Param,
        span: Span,
        operands: &mut Operands<'a>,
    ) -> Outcome<()> {
        use ParamKind::{CallArguments, MaskedText, Sub, Text, Unknown};
        let argument = match (given, param.kind) {
            (Given::Text(text), Sub | Text | MaskedText | Unknown) => {
                if param.kind == Sub {
                    self.unit.note(text.span, Meaning::Sub);
                }
                Argument::Text { bytes: self.unit.stored_text(text), masked: param.kind == MaskedText }
            }
            (Given::Passed { value, from, to }, CallArguments | Unknown) => {
                Argument::Passed { word: self.word_for(value, from, operands), to }
            }
            (Given::Value(value), CallArguments) => {
                return self.add_operand(Given::passed(value), param, span, operands);
            }
            (_, Sub | Text | MaskedText) => {
                return Err(self.error(span, format!("{} must be text in quotes", describe(param))));
            }
            (Given::Value(value), _) => {
                let (value, ty) = self.fit(value, param)?;
                let word = self.word_for(value, ty, operands);
                if param.kind == ParamKind::Time && !word.is_variable {
                    operands.list.push(Operand::Time(word.as_int()));
                    return Ok(());
                }
                match param.kind {
                    ParamKind::IntEntries | ParamKind::FloatEntries => Argument::Entry(word),
                    _ => Argument::Word(word),
                }
            }
            _ => return Err(self.error(span, format!("{} must be a number", describe(param)))),
        };
        operands.list.push(Operand::Argument(argument));
        Ok(())
    }

    /// Checks a number against its parameter, and gives the type to store it as.
    fn fit(&mut self, value: Value<'a>, param: Param) -> Outcome<(Value<'a>, Type)> {
        let ty = word_type(param.kind).unwrap_or(value.ty);
        let word = value.plain_word();
        let is_written = matches!(param.kind, ParamKind::IntOut | ParamKind::FloatOut);
        if is_written && word.is_none_or(|word| !word.is_variable) {
            let message = format!("{} receives a result, so it should be a variable", describe(param));
            self.report(Diagnostic::warning(value.span, message));
        }
        match word.filter(|word| word.ty != ty) {
            Some(word) if param.kind == ParamKind::FloatBits && dump::is_float_bits(word) => {
                Ok((Value::word(Word { ty, ..word }, value.span), ty))
            }
            Some(word) if is_written && slot_of(word).is_some() => {
                let wanted = if ty == Type::Int { "an int" } else { "a float" };
                Err(self.error(value.span, format!("{} must be {wanted} variable", describe(param))))
            }
            Some(_) if ty == Type::Float => Ok((value, ty)),
            _ => Ok((self.typed(value, ty, || describe(param))?, ty)),
        }
    }

    /// Where a jump's distance or time is wanted, a name that is not a value's is a label's.
    pub fn label_operand(&mut self, expr: &Expr, param: Param) -> Option<Operand> {
        let ExprKind::Name(None, name) = expr.kind else { return None };
        let spelling = self.unit.spelling(name);
        // The register machine reads no variable in these places, so a label may have a variable's name.
        let is_value = if self.register_rules().is_some() {
            self.global(spelling).is_some()
        } else {
            self.is_value_name(spelling)
        };
        match param.kind {
            _ if is_value => None,
            ParamKind::Offset => Some(Operand::Offset(self.named_label(name), 0)),
            ParamKind::Time => Some(Operand::TimeOf(self.named_label(name))),
            _ => None,
        }
    }

    pub fn warn_of_unknown_opcode(&mut self, opcode: u16, span: Span) {
        if self.unit.unknown_opcodes.insert(opcode) {
            let message = format!("{} has no opcode {opcode}; its arguments are stored as written", self.game().id);
            self.report(Diagnostic::warning(span, message));
        }
    }

    pub fn add_argument(&mut self, expr: &'a Expr, param: Param, operands: &mut Operands<'a>) -> Outcome<()> {
        if let Some(operand) = self.label_operand(expr, param) {
            operands.list.push(operand);
            return Ok(());
        }
        let given = self.given(expr)?;
        self.add_operand(given, param, expr.span, operands)
    }

    /// Pushes what has to be computed, last argument first, and gives the instruction that then reads it.
    pub fn consumer(&mut self, opcode: u16, operands: Operands<'a>, span: Span) -> Outcome<Code> {
        for value in operands.computed.into_iter().rev() {
            self.push(value)?;
        }
        Ok(self.code(opcode, operands.list, span))
    }

    pub fn instruction(&mut self, opcode: u16, call: &'a Call, span: Span) -> Outcome<()> {
        if self.register_rules().is_some() {
            return self.register_instruction(opcode, call, None, span);
        }
        let params = self.unit.names.params(opcode).unwrap_or_else(|| {
            self.warn_of_unknown_opcode(opcode, call.callee.span());
            Params::UNKNOWN
        });
        if !params.accepts(call.arguments.len()) {
            let diagnostic = wrong_count(self.unit.spelling(call.callee.span()), params, call.arguments.len(), span);
            return Err(self.report(diagnostic));
        }
        let mut operands = Operands { list: Vec::with_capacity(call.arguments.len()), ..Operands::default() };
        all(call.arguments.iter().enumerate().map(|(index, expr)| {
            self.add_argument(expr, params.get(index).unwrap_or(Params::ANYTHING), &mut operands)
        }))?;
        let code = self.consumer(opcode, operands, span)?;
        self.append(code)
    }
}

pub(super) fn describe(param: Param) -> String {
    if param.name.is_empty() { "this argument".into() } else { format!("`{}`", param.name) }
}

pub(super) fn wrong_count(name: &str, params: Params, given: usize, span: Span) -> Diagnostic {
    let expected = match params.list.len() {
        most if most == params.required => counted(most, "argument"),
        most if given > most => format!("at most {}", counted(most, "argument")),
        _ => format!("at least {}", counted(params.required, "argument")),
    };
    let diagnostic = Diagnostic::error(span, format!("`{name}` takes {expected}, not {given}"));
    let names: Vec<_> = params.list.iter().map(|param| param.name).filter(|name| !name.is_empty()).collect();
    if names.is_empty() { diagnostic } else { diagnostic.help(format!("write `{name}({})`", names.join(", "))) }
}
