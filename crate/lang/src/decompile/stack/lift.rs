//! Stack code to statements. A value stays a statement of its own until something is found that takes it.

use std::collections::BTreeMap;
use std::ops::Range;

use compact_str::CompactString;
use eclplay_format::stack::{Argument, Word};
use eclplay_games::op::{Flow, Stack, Unary};
use eclplay_games::{Op, Type};

use super::call::CallWriter;
use super::decode::{DecodedSub, Step};
use super::expression::Expression;
use super::locals::Locals;
use crate::decompile::spell;
use crate::difficulty::{EVERY_DIFFICULTY, MAIN_DIFFICULTIES};
use crate::names::Names;

/// The masks of a switch's cases, by the number of cases.
pub(super) type SwitchMasks = BTreeMap<usize, Vec<u8>>;

pub(super) struct Line {
    pub steps: Range<usize>,
    pub time: i32,
    pub difficulty: u8,
    pub kind: LineKind,
}

pub(super) enum LineKind {
    Push(Expression),
    Assign { variable: Word, value: Expression },
    Jump(Jump),
    Other(String),
}

pub(super) struct Jump {
    pub when: When,
    /// A step.
    pub target: usize,
    pub time: i32,
}

pub(super) enum When {
    Always,
    /// When the value's truth is the one given.
    Value(Expression, bool),
    /// On a value that is already on the stack, so it is written as the instruction of this name.
    Stack(CompactString),
}

pub(super) fn lift(sub: &DecodedSub, locals: &Locals, names: &Names) -> (Vec<Line>, SwitchMasks) {
    let mut arrivals = vec![0; sub.steps.len() + 1];
    sub.steps.iter().filter_map(Step::target).for_each(|target| arrivals[target] += 1);
    let lines = Vec::with_capacity(sub.steps.len());
    let mut lifter = Lifter { locals, names, arrivals, lines, switch_masks: SwitchMasks::new() };
    let written = sub.written_steps();
    for index in written.clone() {
        let step = &sub.steps[index];
        let kind = lifter.expression_part(step).unwrap_or_else(|| LineKind::Other(lifter.call(step)));
        let steps = lifter.lines.last().map_or(written.start, |last| last.steps.end)..index + 1;
        lifter.lines.push(Line { steps, time: step.source.time, difficulty: step.source.difficulty_mask, kind });
        while lifter.join_ternary() {}
        lifter.join_switch(sub.steps.get(index + 1));
    }
    (lifter.lines, lifter.switch_masks)
}

struct Lifter<'a> {
    locals: &'a Locals,
    names: &'a Names<'a>,
    /// How many jumps lead to each step.
    arrivals: Vec<usize>,
    lines: Vec<Line>,
    switch_masks: SwitchMasks,
}

impl Line {
    fn is_operand(&self) -> bool {
        matches!(&self.kind, LineKind::Push(value) if value.can_nest())
    }

    fn into_value(self) -> Option<Expression> {
        match self.kind {
            LineKind::Push(value) | LineKind::Jump(Jump { when: When::Value(value, _), .. }) => Some(value),
            _ => None,
        }
    }
}

impl Lifter<'_> {
    /// Takes the last `count` values, if they run when `step` does and no jump lands among them.
    fn take(&mut self, count: usize, step: &Step) -> Option<impl Iterator<Item = Expression>> {
        let first = self.lines.len().checked_sub(count)?;
        let belongs = |line: &Line| {
            line.is_operand()
                && (line.time, line.difficulty) == (step.source.time, step.source.difficulty_mask)
                && self.arrivals[line.steps.end] == 0
        };
        self.lines[first..].iter().all(belongs).then(|| self.lines.drain(first..).filter_map(Line::into_value))
    }

    fn take_array<const N: usize>(&mut self, step: &Step) -> Option<[Expression; N]> {
        let mut values = self.take(N, step)?;
        Some(std::array::from_fn(|_| values.next().expect("each line taken has a value")))
    }

    fn expression_part(&mut self, step: &Step) -> Option<LineKind> {
        let spell = |word| self.locals.spell(word, self.names);
        Some(match (step.op()?, &step.arguments[..]) {
            (Op::Stack(Stack::Push(ty)), &[Argument::Word(word)]) if word.ty == ty => {
                LineKind::Push(Expression::word(word, spell(word)))
            }
            (Op::Stack(Stack::Decrement), &[Argument::Word(word @ Word { ty: Type::Int, is_variable: true, .. })]) => {
                LineKind::Push(Expression::decrement(word, spell(word)))
            }
            (Op::Stack(Stack::Set(ty)), &[Argument::Word(variable)]) if variable.is_variable && variable.ty == ty => {
                let [value] = self.take_array(step)?;
                LineKind::Assign { variable, value }
            }
            (Op::Stack(Stack::Unary(op, ty)), []) if (op, ty) != (Unary::Not, Type::Float) => {
                let [operand] = self.take_array(step)?;
                LineKind::Push(Expression::unary(op, ty, operand))
            }
            (Op::Stack(Stack::Binary(op, ty)), []) => {
                let [left, right] = self.take_array(step)?;
                LineKind::Push(Expression::binary(op, ty, left, right))
            }
            (Op::Flow(Flow::Return), []) => LineKind::Other("return".into()),
            (Op::Flow(flow), _) => {
                let (target, (_, time)) = (step.target()?, step.jump()?);
                let when = match (flow != Flow::Jump).then(|| self.take_array(step)) {
                    None => When::Always,
                    Some(Some([value])) => When::Value(value, flow == Flow::JumpIfNonZero),
                    Some(None) => When::Stack(spell::instruction_name(step.source.opcode, self.names)),
                };
                LineKind::Jump(Jump { when, target, time })
            }
            _ => return None,
        })
    }

    /// An instruction or a call of a sub, with the values that it reads from the stack put in their places.
    fn call(&mut self, step: &Step) -> String {
        let writer = CallWriter { locals: self.locals, names: self.names };
        if step.is_raw {
            return writer.raw(step.source);
        }
        let values = self.take(writer.stack_reads(step), step).map(Vec::from_iter).unwrap_or_default();
        writer.plain(step, values)
    }

    /// Joins `unless (c) goto A; x; goto B; A: y; B:` into `c ? x : y`.
    fn join_ternary(&mut self) -> bool {
        let [.., test, then, skip, otherwise] = &self.lines[..] else { return false };
        let (
            LineKind::Jump(Jump { when: When::Value(condition, false), target: second, time: second_time }),
            LineKind::Jump(Jump { when: When::Always, target: end, time: end_time }),
        ) = (&test.kind, &skip.kind)
        else {
            return false;
        };
        let (steps, time, difficulty) = (test.steps.start..otherwise.steps.end, test.time, test.difficulty);
        let fits = condition.can_nest()
            && then.is_operand()
            && otherwise.is_operand()
            && (*second, *end, *second_time, *end_time) == (otherwise.steps.start, steps.end, time, time)
            && [then, skip, otherwise].iter().all(|line| (line.time, line.difficulty) == (time, difficulty))
            && [then, skip, otherwise].map(|line| self.arrivals[line.steps.start]) == [0, 0, 1];
        if !fits {
            return false;
        }
        self.arrivals[steps.end] -= 1;
        let values: Vec<_> = self.lines.drain(self.lines.len() - 4..).filter_map(Line::into_value).collect();
        let Ok([condition, then, otherwise]) = <[_; 3]>::try_from(values) else { unreachable!("each was checked") };
        let kind = LineKind::Push(Expression::ternary(condition, then, otherwise));
        self.lines.push(Line { steps, time, difficulty, kind });
        true
    }

    /// Joins values that are each pushed on their own difficulties into `a:b:c:d`, once the last is complete.
    fn join_switch(&mut self, next: Option<&Step>) {
        let Some(last) = self.lines.last().filter(|last| last.difficulty != EVERY_DIFFICULTY) else { return };
        let next_mask = next.map_or(EVERY_DIFFICULTY, |next| next.source.difficulty_mask);
        if next_mask == last.difficulty || next_mask & MAIN_DIFFICULTIES == 0 {
            return;
        }
        let (time, end) = (last.time, last.steps.end);
        let mut masks = Vec::new();
        let mut covered = 0;
        for line in self.lines.iter().rev().take(u8::BITS as usize) {
            let fits = line.is_operand()
                && line.time == time
                && line.difficulty & covered == 0
                && line.difficulty != self.names.game.rules.dialect.no_difficulty
                && (line.steps.end == end || self.arrivals[line.steps.end] == 0);
            if !fits || covered == MAIN_DIFFICULTIES {
                break;
            }
            masks.insert(0, line.difficulty);
            covered |= line.difficulty & MAIN_DIFFICULTIES;
        }
        let is_switch = covered == MAIN_DIFFICULTIES && masks.len() > 1 && masks[0] & 1 == 1;
        if is_switch && *self.switch_masks.entry(masks.len()).or_insert_with(|| masks.clone()) == masks {
            let first = self.lines.len() - masks.len();
            let steps = self.lines[first].steps.start..end;
            let cases = self.lines.drain(first..).filter_map(Line::into_value).collect();
            let kind = LineKind::Push(Expression::by_difficulty(cases));
            self.lines.push(Line { steps, time, difficulty: EVERY_DIFFICULTY, kind });
        }
    }
}
