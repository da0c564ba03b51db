//! Raw instructions, which are stored as written and may state the fields of their header.

use eclplay_format::wording::closest;
use eclplay_games::{ParamKind, Type};

use super::arguments::Operands;
use super::body::Body;
use super::code::{Code, RawFields};
use super::value::all;
use crate::Span;
use crate::diagnostic::{Diagnostic, Outcome};
use crate::names::Params;
use crate::syntax::{Call, Expr, ExprKind};

impl<'a> Body<'_, 'a> {
    /// Stores each argument as it is written. The signature only says which text is masked and which names are labels.
    pub fn raw_instruction(
        &mut self,
        opcode: u16,
        call: &'a Call,
        fields: &'a [(Span, Expr)],
        span: Span,
    ) -> Outcome<()> {
        if self.register_rules().is_some() {
            return self.register_instruction(opcode, call, Some(fields), span);
        }
        let params = self.unit.names.params(opcode).unwrap_or(Params::UNKNOWN);
        let mut operands = Operands::default();
        all(call.arguments.iter().enumerate().map(|(index, expr)| {
            let param = params.get(index).filter(|param| match expr.kind {
                ExprKind::Text(_) => param.kind == ParamKind::MaskedText,
                ExprKind::Name(..) => matches!(param.kind, ParamKind::Offset | ParamKind::Time),
                _ => false,
            });
            self.add_argument(expr, param.unwrap_or(Params::ANYTHING), &mut operands)
        }))?;
        if let Some(computed) = operands.computed.first() {
            return Err(self.error(computed.span, "a raw instruction takes only constants and variables"));
        }
        let raw = Some(self.raw_fields(fields)?);
        self.append(Code { raw, ..self.code(opcode, operands.list, span) })
    }

    pub fn raw_fields(&mut self, fields: &'a [(Span, Expr)]) -> Outcome<Box<RawFields>> {
        let mut raw = Box::default();
        all(fields.iter().map(|(name, value)| self.raw_field(&mut raw, *name, value)))?;
        Ok(raw)
    }

    fn raw_field(&mut self, raw: &mut RawFields, name: Span, value: &'a Expr) -> Outcome<()> {
        let is_stack = self.register_rules().is_none();
        match self.unit.spelling(name) {
            "mask" => raw.mask = Some(self.unsigned(value)?),
            "count" if is_stack => raw.count = Some(self.unsigned(value)?),
            "drop" if is_stack => raw.drop = Some(self.unsigned(value)?),
            "difficulty" if !is_stack => raw.difficulty = Some(self.unsigned(value)?),
            "spare" if !is_stack => raw.spare = self.unsigned(value)?,
            "bytes" => {
                let bytes = if let ExprKind::Text(text) = &value.kind { hex_bytes(&text.value) } else { None };
                raw.bytes = bytes.ok_or_else(|| self.error(value.span, "expected bytes in hex, such as \"00 7f\""))?;
            }
            other => {
                let [third, fourth] = if is_stack { ["count", "drop"] } else { ["difficulty", "spare"] };
                let diagnostic = Diagnostic::error(name, format!("expected `bytes`, `mask`, `{third}` or `{fourth}`"));
                return Err(self.report(diagnostic.suggest(closest(other, ["bytes", "mask", third, fourth]))));
            }
        }
        Ok(())
    }

    fn unsigned<T: TryFrom<u32>>(&mut self, expr: &'a Expr) -> Outcome<T> {
        let word = self.value(expr)?.constant().filter(|word| word.ty == Type::Int);
        let number = word.and_then(|word| T::try_from(word.bits).ok());
        number
            .ok_or_else(|| self.error(expr.span, format!("expected a constant that fits {} bits", 8 * size_of::<T>())))
    }
}

fn hex_bytes(text: &str) -> Option<Vec<u8>> {
    text.split_whitespace().map(|digits| u8::from_str_radix(digits, 16).ok()).collect()
}
