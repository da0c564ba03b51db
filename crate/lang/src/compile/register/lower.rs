//! Assignments, conditions and jumps, as the instructions that the game has for them.

use eclplay_format::register::Word;
use eclplay_games::Type;
use eclplay_games::op::{Binary, Stack, Unary};
use eclplay_games::register::Op;
use eclplay_games::register::op::{Flow, Math};

use crate::Span;
use crate::compile::body::Body;
use crate::compile::code::{Label, Operand};
use crate::compile::value::{Value, ValueKind, all};
use crate::diagnostic::{Diagnostic, Outcome};
use crate::syntax::Condition;

impl<'a> Body<'_, 'a> {
    fn has(&self, op: Op) -> bool {
        self.game().opcode_of(eclplay_games::Op::Register(op)).is_some()
    }

    fn is_untyped(&self) -> bool {
        self.register_rules().is_some_and(|rules| rules.script.untyped)
    }

    /// Adds the instruction for `op`, with `values` and then `jump` as its arguments.
    fn lowered(&mut self, op: Op, values: Vec<Value<'a>>, jump: Vec<Operand>, span: Span) -> Outcome<()> {
        if self.unit.names.in_timeline {
            return Err(self.error(span, "a timeline has no variables or jumps: it is a list of instructions"));
        }
        let opcode = self.opcode(eclplay_games::Op::Register(op), span)?;
        let params = self.game().instruction(opcode).map_or(&[][..], |row| row.params);
        let mut operands = all(values.into_iter().zip(params).map(|(value, &param)| self.number_field(value, param)))?;
        operands.extend(jump);
        self.append(self.code(opcode, operands, span))
    }

    pub fn register_return(&mut self, span: Span) -> Outcome<()> {
        self.lowered(Op::Flow(Flow::Return), Vec::new(), Vec::new(), span)
    }

    /// With a condition, the jump is taken when that comes out as the `bool` beside it.
    pub fn register_jump(
        &mut self,
        condition: Option<(&'a Condition, bool)>,
        label: Label,
        time: Option<i32>,
        span: Span,
    ) -> Outcome<()> {
        let jump = vec![time.map_or(Operand::TimeOf(label), Operand::Time), Operand::Offset(label, 0)];
        let always = |this: &mut Self, jump| this.lowered(Op::Flow(Flow::Jump), Vec::new(), jump, span);
        let Some((condition, outcome)) = condition else { return always(self, jump) };
        let (value, wanted) = (self.value(&condition.value)?, condition.holds_if == outcome);
        if let Some(constant) = value.constant() {
            return if (constant.as_float() != 0.0) == wanted { always(self, jump) } else { Ok(()) };
        }
        let (op, ty, operands) = self.comparison(value, wanted)?;
        self.check_types(&operands, ty)?;
        let direct = Op::Flow(Flow::JumpIf(op, ty));
        if self.has(direct) {
            return self.lowered(direct, operands, jump, span);
        }
        self.lowered(Op::Flow(Flow::Compare(ty)), operands, Vec::new(), span)?;
        self.lowered(Op::Flow(Flow::JumpIfCompared(op)), Vec::new(), jump, span)
    }

    /// The comparison that holds when the truth of `value` is `wanted`.
    fn comparison(&mut self, value: Value<'a>, wanted: bool) -> Outcome<(Binary, Type, Vec<Value<'a>>)> {
        let span = value.span;
        let (op, ty, operands) = match value.kind {
            ValueKind::Operation(Stack::Unary(Unary::Not, _), mut operands) => {
                return self.comparison(operands.remove(0), !wanted);
            }
            ValueKind::Operation(Stack::Binary(op, ty), operands) => (op, ty, operands),
            _ => {
                let zero = Value::word(Word::int(0).converted(value.ty), span);
                (Binary::NotEqual, value.ty, vec![value, zero])
            }
        };
        let opposite = opposite(op)
            .ok_or_else(|| self.needs_stack(span, "this condition", "compare two values, as in `I0 < 5`"))?;
        Ok((if wanted { op } else { opposite }, ty, operands))
    }

    pub fn register_set(&mut self, variable: Word, value: Value<'a>, span: Span) -> Outcome<()> {
        let target = Value::word(variable, span);
        let (math, mut operands) = match value.kind {
            ValueKind::Word(word) if word.is_variable => {
                // Without types, only the int instruction looks its source up.
                (Math::Set(if self.is_untyped() { Type::Int } else { variable.ty }), vec![value])
            }
            ValueKind::Word(word) => {
                (Math::Set(variable.ty), vec![Value::word(word.converted(value.ty).converted(variable.ty), span)])
            }
            ValueKind::Operation(Stack::Binary(op, ty), operands) if self.has(Op::Math(Math::Operate(op, ty))) => {
                self.check_result(variable, ty, value.span)?;
                let mut operands = self.with_partial_result(variable, operands, span)?;
                let update = Math::Update(op, ty);
                if operands[0].plain_word() == Some(variable) && self.has(Op::Math(update)) {
                    (update, operands.split_off(1))
                } else {
                    (Math::Operate(op, ty), operands)
                }
            }
            ValueKind::Operation(Stack::Unary(op @ (Unary::Sin | Unary::Cos), ty), operands) => {
                self.check_result(variable, ty, value.span)?;
                (
                    if op == Unary::Sin { Math::Sin } else { Math::Cos },
                    self.with_partial_result(variable, operands, span)?,
                )
            }
            ValueKind::Operation(..) => return Err(self.error(value.span, "this game has no instruction for that")),
            _ => return Err(self.not_a_word(&value)),
        };
        self.check_types(&operands, variable.ty)?;
        operands.insert(0, target);
        self.lowered(Op::Math(math), operands, Vec::new(), span)
    }

    /// Works one operand out in the variable that is about to be written, unless another operand still needs that.
    fn with_partial_result(
        &mut self,
        variable: Word,
        mut operands: Vec<Value<'a>>,
        span: Span,
    ) -> Outcome<Vec<Value<'a>>> {
        let is_target =
            |value: &Value| matches!(value.kind, ValueKind::Word(word) if word.converted(variable.ty) == variable);
        if !operands.iter().any(is_target)
            && let Some(operand) = operands.iter_mut().find(|value| matches!(value.kind, ValueKind::Operation(..)))
        {
            let partial = std::mem::replace(operand, Value::word(variable, span));
            self.register_set(variable, partial, span)?;
        }
        Ok(operands)
    }

    fn check_result(&mut self, variable: Word, ty: Type, span: Span) -> Outcome<()> {
        if variable.ty == ty {
            return Ok(());
        }
        let kind = if ty == Type::Int { "an int" } else { "a float" };
        Err(self.error(span, format!("this gives {kind}, which only {kind} variable can take")))
    }

    fn check_types(&mut self, operands: &[Value<'a>], ty: Type) -> Outcome<()> {
        let differs = |value: &&Value| matches!(value.kind, ValueKind::Word(word) if word.is_variable && word.ty != ty);
        let Some(operand) = operands.iter().find(differs).filter(|_| self.is_untyped()) else { return Ok(()) };
        let message = format!("{} cannot convert between int and float variables", self.game().id);
        Err(self.report(Diagnostic::error(operand.span, message).help("it would take this one's bits as they are")))
    }
}

fn opposite(comparison: Binary) -> Option<Binary> {
    use Binary::*;
    let pairs = [(Equal, NotEqual), (Less, GreaterOrEqual), (Greater, LessOrEqual)];
    pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == comparison).map(|pair| pair.1)
}
