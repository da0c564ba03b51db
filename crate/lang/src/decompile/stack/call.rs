//! Writing instructions and calls of subs, in the plain form or the raw one.

use compact_str::{CompactString, format_compact};
use eclplay_format::stack::{Argument, Instruction, Word};
use eclplay_games::op::Flow;
use eclplay_games::{Op, Type};

use super::decode::{self, Step};
use super::expression::{Expression, Shape};
use super::locals::Locals;
use crate::decompile::spell;
use crate::names::Names;
use crate::syntax::RAW;

pub(super) struct CallWriter<'a> {
    pub locals: &'a Locals,
    pub names: &'a Names<'a>,
}

impl CallWriter<'_> {
    /// Whether `word` is the stack read that follows `earlier` others.
    fn is_next_read(&self, word: Word, earlier: usize) -> bool {
        let depth = if self.names.game.rules.dialect.numbers_stack_arguments { earlier as i32 + 1 } else { 1 };
        word.is_variable && word.variable_number() == Some(-depth)
    }

    pub fn stack_reads(&self, step: &Step) -> usize {
        step.words().fold(0, |count, word| count + usize::from(self.is_next_read(word, count)))
    }

    /// `values` are what the step reads from the stack, top last, or nothing if they are left as statements.
    pub fn plain(&self, step: &Step, mut values: Vec<Expression>) -> String {
        let reads = values.len();
        let mut arguments = step.arguments.iter().map(|argument| {
            let is_read = argument.word().is_some_and(|word| self.is_next_read(word, reads - values.len()));
            self.argument(argument, values.pop_if(|_| is_read))
        });
        match (step.op(), &step.arguments[..]) {
            (Some(Op::Flow(flow @ (Flow::Call | Flow::CallAsync))), [Argument::Text { bytes, .. }, ..]) => {
                self.sub_call(bytes, arguments.skip(1)) + if flow == Flow::CallAsync { " async" } else { "" }
            }
            (Some(Op::Flow(Flow::CallAsyncId)), [Argument::Text { bytes, .. }, _, ..]) => {
                let thread = arguments.nth(1).unwrap_or_default();
                let [open, close] = if thread.contains(':') { ["(", ")"] } else { ["", ""] };
                self.sub_call(bytes, arguments) + " async " + open + &thread + close
            }
            _ => spell::call(&spell::instruction_name(step.source.opcode, self.names), arguments),
        }
    }

    fn sub_call(&self, name: &[u8], passed: impl Iterator<Item = CompactString>) -> String {
        spell::call(&spell::joined(&["@", &spell::sub_name(name, self.names)]), passed)
    }

    fn argument(&self, argument: &Argument, computed: Option<Expression>) -> CompactString {
        // A lone word would become the argument itself. Only for an instruction does a cast prevent that.
        let pushed = |value: Expression| if matches!(value.shape, Shape::Word(_)) { value.raw() } else { value };
        match (argument, computed) {
            (Argument::Text { bytes, .. }, _) => spell::text(bytes).into(),
            (&(Argument::Word(word) | Argument::Entry(word)), None) => self.locals.spell(word, self.names),
            (Argument::Word(word) | Argument::Entry(word), Some(value)) if value.ty == word.ty => pushed(value).text,
            (Argument::Word(word) | Argument::Entry(word), Some(value)) => value.cast(word.ty).text,
            (&Argument::Passed { word, to }, None) => {
                Expression::word(word, self.locals.spell(word, self.names)).cast(to).text
            }
            (&Argument::Passed { word, to }, Some(value)) if word.ty == to => pushed(value).cast(to).text,
            (&Argument::Passed { word, to }, Some(value)) => {
                format_compact!("{} ({})", call_cast(word, to), value.text)
            }
        }
    }

    /// As many arguments as can be written exactly, then the remaining bytes, then the header fields that are unusual.
    pub fn raw(&self, source: &Instruction) -> String {
        let mut joined = decode::header_of(source);
        let mut parts = Vec::new();
        let is_plain = |argument: &&Argument| decode::is_writable(argument) && !matches!(argument, Argument::Entry(_));
        for argument in decode::split(source, self.names).iter().take_while(is_plain) {
            let start = joined.arguments.len();
            let before = (joined.variable_mask, joined.argument_count, joined.stack_drop);
            joined.push_argument(argument);
            if !source.arguments[start..].starts_with(&joined.arguments[start..]) {
                joined.arguments.truncate(start);
                (joined.variable_mask, joined.argument_count, joined.stack_drop) = before;
                break;
            }
            parts.push(match *argument {
                Argument::Passed { word, to } => {
                    format!("{} {}", call_cast(word, to), self.locals.spell(word, self.names))
                }
                _ => self.argument(argument, None).into(),
            });
        }
        let joined = decode::finished(joined, self.names);
        parts.extend(spell::bytes_field(&source.arguments[joined.arguments.len()..]));
        parts.extend(
            (joined.variable_mask != source.variable_mask).then(|| format!("mask = {:#b}", source.variable_mask)),
        );
        parts.extend(
            (joined.argument_count != source.argument_count).then(|| format!("count = {}", source.argument_count)),
        );
        parts.extend((joined.stack_drop != source.stack_drop).then(|| format!("drop = {}", source.stack_drop)));
        format!("{RAW} {}", spell::call(&spell::instruction_name(source.opcode, self.names), parts))
    }
}

fn call_cast(word: Word, to: Type) -> String {
    format!("_{}{}", spell::type_letter(to), spell::type_letter(word.ty))
}
