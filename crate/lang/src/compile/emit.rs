//! The code that leaves a value on the stack.

use eclplay_games::Op;
use eclplay_games::op::{Flow, Stack};

use super::body::Body;
use super::frame::slot_of;
use super::value::{Value, ValueKind};
use crate::diagnostic::Outcome;
use crate::{Span, difficulty};

impl<'a> Body<'_, 'a> {
    pub fn push(&mut self, value: Value<'a>) -> Outcome<()> {
        let span = value.span;
        if self.register_rules().is_some() {
            return Err(self.not_a_word(&value));
        }
        match value.kind {
            ValueKind::Word(word) => self.emit(Op::Stack(Stack::Push(word.ty)), vec![word.into()], span),
            ValueKind::Pushed(inner) => self.push(*inner),
            ValueKind::Decrement(variable) => {
                self.frame.written.extend(slot_of(variable));
                self.emit(Op::Stack(Stack::Decrement), vec![variable.into()], span)
            }
            ValueKind::Operation(operation, operands) => {
                for operand in operands {
                    self.push(operand)?;
                }
                self.emit(Op::Stack(operation), Vec::new(), span)
            }
            ValueKind::Ternary(parts) => self.push_ternary(*parts, span),
            ValueKind::ByDifficulty(cases) => self.push_by_difficulty(cases, span),
            ValueKind::Call(call) => self.push_result(*call, span),
        }
    }

    fn push_ternary(&mut self, [condition, then, otherwise]: [Value<'a>; 3], span: Span) -> Outcome<()> {
        let (second, end) = (self.listing.new_label(), self.listing.new_label());
        self.push(condition)?;
        self.jump(Flow::JumpIfZero, second, span)?;
        self.push(then)?;
        self.jump(Flow::Jump, end, span)?;
        self.place(second);
        self.push(otherwise)?;
        self.place(end);
        Ok(())
    }

    fn push_by_difficulty(&mut self, cases: Vec<Value<'a>>, span: Span) -> Outcome<()> {
        let dialect = self.unit.dialect();
        let masks = self.unit.switch_masks.get(&cases.len()).cloned();
        let masks = masks.or_else(|| difficulty::switch_masks(dialect, cases.len()));
        let masks = masks.ok_or_else(|| self.error(span, "this switch has more cases than there are difficulties"))?;
        let outer = self.difficulty;
        let result = cases.into_iter().zip(masks).try_for_each(|(case, mask)| {
            self.difficulty = outer & mask;
            if self.difficulty == dialect.no_difficulty { Ok(()) } else { self.push(case) }
        });
        self.difficulty = outer;
        result
    }
}
