//! Instructions with their arguments split, their jumps resolved, and a verdict on whether they need the raw form.

use std::collections::BTreeMap;
use std::ops::Range;

use eclplay_format::eclmap::Signature;
use eclplay_format::landing;
use eclplay_format::stack::{Argument, Instruction, Sub, Word};
use eclplay_format::wording::counted;
use eclplay_games::op::Flow;
use eclplay_games::{Op, ParamKind, Type};

use crate::compile::{SLOT_BYTES, slot_of};
use crate::difficulty::EVERY_DIFFICULTY;
use crate::limits;
use crate::names::{Names, Params};

pub(super) struct Step<'a> {
    pub source: &'a Instruction,
    pub arguments: Vec<Argument>,
    pub is_raw: bool,
    /// What it does, if the compiler would choose this opcode for that.
    op: Option<Op>,
    /// The step that a well-formed jump goes to, which may be the end of the sub.
    target: Option<usize>,
}

pub(super) struct DecodedSub<'a> {
    pub source: &'a Sub,
    pub steps: Vec<Step<'a>>,
}

impl Step<'_> {
    pub fn op(&self) -> Option<Op> {
        self.op.filter(|_| !self.is_raw)
    }

    pub fn target(&self) -> Option<usize> {
        self.target.filter(|_| !self.is_raw)
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.arguments.iter().filter_map(Argument::word)
    }

    fn ends_sub(&self) -> bool {
        matches!(self.op, Some(Op::Flow(Flow::Return | Flow::Delete)))
    }

    /// The distance and the time, if this is a jump with both constant.
    pub fn jump(&self) -> Option<(i32, i32)> {
        match (self.op()?, &self.arguments[..]) {
            (
                Op::Flow(Flow::Jump | Flow::JumpIfZero | Flow::JumpIfNonZero),
                [Argument::Word(offset), Argument::Word(time)],
            ) if self.source.variable_mask == 0 => Some((offset.as_int(), time.as_int())),
            _ => None,
        }
    }
}

impl<'a> DecodedSub<'a> {
    pub fn new(source: &'a Sub, names: &Names) -> Self {
        let offsets = source.offsets();
        let mut buffer = Vec::new();
        let steps = source.instructions.iter().enumerate().map(|(index, instruction)| {
            let step = step(instruction, names, &mut buffer);
            Step { target: step.jump().and_then(|(distance, _)| landing(&offsets, index, distance)), ..step }
        });
        Self { source, steps: steps.collect() }
    }

    pub fn write_raw(&mut self, steps: Range<usize>) {
        self.steps[steps].iter_mut().for_each(|step| step.is_raw = true);
    }

    /// The number of locals, if the sub begins and ends as the compiler would have it. If not, it is a raw sub.
    pub fn frame_slots(&self) -> Option<usize> {
        let first = self.steps.first().filter(|first| first.op() == Some(Op::Flow(Flow::EnterFrame)))?;
        let [Argument::Word(Word { ty: Type::Int, bits, is_variable: false })] = first.arguments[..] else {
            return None;
        };
        let is_usual = (first.source.time, first.source.difficulty_mask) == (0, EVERY_DIFFICULTY)
            && (bits as usize).is_multiple_of(SLOT_BYTES)
            && self.steps.last()?.ends_sub()
            && self.steps.iter().all(|step| step.target() != Some(0));
        Some(bits as usize / SLOT_BYTES).filter(|&slots| is_usual && slots <= self.most_locals())
    }

    /// Far more than it can use. A sub of two instructions must not turn into a thousand declarations.
    pub fn most_locals(&self) -> usize {
        limits::LOCALS.min(16 + 4 * self.steps.len())
    }

    /// The steps that have to be written: not the prologue, nor a return that the compiler would add.
    pub fn written_steps(&self) -> Range<usize> {
        let count = self.steps.len();
        let (Some(_), [.., before, last]) = (self.frame_slots(), &self.steps[..]) else { return 0..count };
        let is_implied = last.op() == Some(Op::Flow(Flow::Return))
            && (last.source.difficulty_mask, last.source.size()) == (EVERY_DIFFICULTY, Instruction::HEADER_SIZE)
            && !before.ends_sub()
            && self.steps.iter().all(|step| step.target() != Some(count));
        1..count - usize::from(is_implied)
    }
}

fn step<'a>(source: &'a Instruction, names: &Names, buffer: &mut Vec<u8>) -> Step<'a> {
    let arguments = split(source, names);
    let fits = names.params(source.opcode).is_none_or(|params| params.accepts(arguments.len()));
    let is_raw = !fits || arguments.len() > u8::MAX.into() || !arguments.iter().all(is_writable) || {
        buffer.clear();
        let mut joined = Instruction { arguments: std::mem::take(buffer), ..header_of(source) };
        arguments.iter().for_each(|argument| joined.push_argument(argument));
        let joined = finished(joined, names);
        let differs = joined != *source;
        *buffer = joined.arguments;
        differs
    };
    let op = names.game.instruction(source.opcode).map(|row| row.op);
    let op =
        op.filter(|&op| matches!(op, Op::Flow(_) | Op::Stack(_)) && names.game.opcode_of(op) == Some(source.opcode));
    Step { source, arguments, is_raw, op, target: None }
}

/// The same instruction with no arguments yet.
pub(super) fn header_of(source: &Instruction) -> Instruction {
    Instruction {
        time: source.time,
        opcode: source.opcode,
        difficulty_mask: source.difficulty_mask,
        ..Instruction::default()
    }
}

pub(super) fn finished(joined: Instruction, names: &Names) -> Instruction {
    if names.game.rules.dialect.numbers_stack_arguments { joined } else { Instruction { stack_drop: 0, ..joined } }
}

/// There is no way to write a variable whose number is not finite.
pub(super) fn is_writable(argument: &Argument) -> bool {
    argument.word().is_none_or(|word| !word.is_variable || word.as_float().is_finite())
}

pub(in crate::decompile) fn split(source: &Instruction, names: &Names) -> Vec<Argument> {
    let params = names.params(source.opcode).unwrap_or(Params::UNKNOWN);
    let mut arguments = source.split_arguments(params.list);
    let is_undescribed = params.get(0).is_some_and(|first| first.kind == ParamKind::Unknown);
    if is_undescribed && arguments.len() > source.argument_count.into() {
        arguments = with_one_text(source).unwrap_or(arguments);
    }
    for (index, argument) in arguments.iter_mut().enumerate() {
        if let Argument::Word(word) = argument
            && params.get(index).is_none_or(|param| param.kind == ParamKind::Unknown)
        {
            *word = with_likely_type(*word);
        }
    }
    arguments
}

/// More words than arguments suggests that one argument is text.
fn with_one_text(source: &Instruction) -> Option<Vec<Argument>> {
    const LATEST_PLACE: usize = 8;
    let with_text_at = |place| {
        let kinds = std::iter::repeat_n(ParamKind::Unknown, place).chain([ParamKind::Text]);
        source.split_arguments(&Signature::new(kinds).0)
    };
    let is_readable =
        |argument: &Argument| matches!(argument, Argument::Text { bytes, .. } if bytes.len() > 1 && bytes.is_ascii());
    (0..LATEST_PLACE)
        .map(with_text_at)
        .find(|arguments| arguments.len() == source.argument_count.into() && arguments.iter().any(is_readable))
}

/// The bits of an everyday float make an int of around a billion, which scripts hardly ever use.
fn with_likely_type(word: Word) -> Word {
    let float = Word { ty: Type::Float, ..word };
    let is_everyday = (1e-5..1e8).contains(&float.as_float().abs());
    let is_float = is_everyday && (!word.is_variable || float.as_float() < 0.0 || slot_of(float).is_some());
    if is_float { float } else { word }
}

/// One warning for each kind of oddity, however often it occurs.
pub(super) fn warnings(subs: &[DecodedSub], names: &Names) -> Vec<String> {
    let mut oddities = BTreeMap::new();
    for sub in subs {
        for oddity in sub.steps.iter().filter_map(|step| oddity(step, names)) {
            oddities.entry(oddity).or_insert((&sub.source.name, 0)).1 += 1;
        }
    }
    let describe = |(oddity, (sub, count))| format!("{oddity} ({}, first in {sub})", counted(count, "time"));
    oddities.into_iter().take(limits::DIAGNOSTICS).map(describe).collect()
}

fn oddity(step: &Step, names: &Names) -> Option<String> {
    let opcode = step.source.opcode;
    if names.params(opcode).is_none() {
        Some(format!("{} has no opcode {opcode}, so the types of its arguments are guessed", names.game.id))
    } else if step.is_raw {
        let bytes = counted(step.source.arguments.len(), "argument byte");
        Some(format!("opcode {opcode} with {bytes} is not stored as its signature says, and is kept raw"))
    } else if step.jump().is_some() && step.target.is_none() {
        Some("a jump does not land on an instruction, and is kept as a distance".into())
    } else {
        None
    }
}
