//! One register instruction as an assignment, a jump, a call by name, or in the raw form.

use compact_str::{CompactString, format_compact};
use eclplay_format::register::{Argument, Instruction, Word};
use eclplay_games::register::op::{Flow, Math};
use eclplay_games::register::{Op, Rules};
use eclplay_games::{Param, ParamKind, Type};
use smallvec::SmallVec;

use super::{Label, Labels};
use crate::decompile::spell;
use crate::difficulty::EVERY_DIFFICULTY;
use crate::names::{Names, Params};
use crate::syntax::{RAW, operator::spell_binary};

pub(super) struct Decoded<'a> {
    pub source: &'a Instruction,
    pub arguments: Vec<(Param, Argument)>,
    /// The bytes after the last whole argument.
    rest: &'a [u8],
    /// Whether the bytes are exactly the arguments that the opcode takes.
    is_whole: bool,
}

impl<'a> Decoded<'a> {
    pub fn new(source: &'a Instruction, names: &Names, as_bytes: bool) -> Self {
        let mut params = if as_bytes { Vec::new() } else { names.fields(source.opcode, None) };
        let wanted = names.params(source.opcode).map(|_| params.len());
        if wanted.is_none() && !as_bytes {
            params.resize(params.len() + source.arguments.len() / 4, Params::ANYTHING);
        }
        let (mut arguments, rest) = source.split_arguments(names.game, &params);
        for argument in &mut arguments {
            // No variable can be written with such a number, so the raw form gives the mask instead.
            if let Argument::Word(word) = argument {
                word.is_variable &= word.as_float().is_finite();
            }
        }
        let is_whole = !as_bytes && rest.is_empty() && wanted.is_none_or(|count| count == arguments.len());
        Self { source, arguments: params.into_iter().zip(arguments).collect(), rest, is_whole }
    }

    /// thecl takes the upper half of a wide timeline's time for the first argument.
    pub fn lead_with_time_high(&mut self) {
        let param = Param { name: "time_high", kind: ParamKind::TimeHigh };
        self.arguments.insert(0, (param, Argument::Word(Word::int(self.source.time >> 16))));
    }

    /// What the user should know about an instruction that the game's table does not describe.
    pub fn oddity(&self, names: &Names) -> Option<String> {
        let opcode = || format!("{}opcode {}", if names.in_timeline { "timeline " } else { "" }, self.source.opcode);
        if names.params(self.source.opcode).is_none() {
            return Some(format!("{} has no {}; it is kept as it is", names.game.id, opcode()));
        }
        let size = self.source.arguments.len();
        (!self.is_whole).then(|| format!("{} with {size} argument bytes is unusual; it is kept as it is", opcode()))
    }

    pub fn constant(&self, kind: ParamKind) -> Option<i32> {
        self.arguments.iter().find_map(|(param, argument)| match argument {
            Argument::Word(word) if param.kind == kind && !word.is_variable => Some(word.as_int()),
            _ => None,
        })
    }

    /// Where it jumps to, if it is at `offset`.
    pub fn target(&self, offset: usize) -> Option<usize> {
        offset.checked_add_signed(self.constant(ParamKind::Offset)? as isize)
    }
}

pub(super) struct Writer<'a> {
    pub names: &'a Names<'a>,
    pub rules: &'a Rules,
    pub subs: &'a [String],
    pub labels: &'a Labels,
    /// No assignments or `goto`s, and no variable by name in a slot of the other type.
    pub calls_only: bool,
}

impl Writer<'_> {
    /// The mask of a difficulty label that gets stored as `stored`.
    pub fn label_for(&self, stored: u8) -> Option<u8> {
        let lost = !self.rules.label_bits;
        match stored | lost {
            _ if stored == EVERY_DIFFICULTY => Some(stored),
            _ if stored & lost != 0 => None,
            // That would be `!*`, which keeps all its bits, so one of the lost ones is named.
            EVERY_DIFFICULTY => Some(EVERY_DIFFICULTY ^ (1 << lost.trailing_zeros())),
            mask => Some(mask),
        }
    }

    pub fn statement(&self, instruction: &Decoded, offset: usize) -> String {
        let label = instruction.target(offset).and_then(|target| self.labels.get(&target));
        let fields = self.raw_fields(instruction);
        let is_plain = instruction.is_whole && fields.is_empty();
        if is_plain
            && !self.calls_only
            && let Some(text) = self.shorthand(instruction, label)
        {
            return text;
        }
        let arguments = instruction.arguments.iter().map(|(param, argument)| match argument {
            Argument::Text(bytes) => spell::text(bytes).into(),
            Argument::Word(word) => self.argument(*param, *word, label),
        });
        let name = spell::instruction_name(instruction.source.opcode, self.names);
        let call = spell::call(&name, arguments.chain(fields.into_iter().map(CompactString::from)));
        if is_plain { call } else { format!("{RAW} {call}") }
    }

    /// Whatever the arguments and a difficulty label cannot say.
    fn raw_fields(&self, Decoded { source, arguments, rest, .. }: &Decoded) -> Vec<String> {
        let mut implied = Instruction::new(self.rules.layout, source.time, source.opcode);
        implied.arguments.reserve(source.arguments.len());
        for (index, (param, argument)) in arguments.iter().enumerate() {
            implied.push_argument(index, param.kind, argument);
        }
        let (mask, difficulty) = (source.variable_mask, source.difficulty_mask);
        let fields = [
            spell::bytes_field(rest),
            (!self.names.in_timeline && mask != implied.variable_mask).then(|| format!("mask = {mask:#b}")),
            self.label_for(difficulty).is_none().then(|| format!("difficulty = {difficulty:#010b}")),
            (source.spare != 0).then(|| format!("spare = {}", source.spare)),
        ];
        fields.into_iter().flatten().collect()
    }

    fn argument(&self, param: Param, word: Word, label: Option<&Label>) -> CompactString {
        let sub = usize::try_from(word.as_int()).ok().and_then(|number| self.subs.get(number));
        match (param.kind, label, sub) {
            // Here a name would be read as a label, or stored as its own type.
            (ParamKind::Offset | ParamKind::Time | ParamKind::Unknown, ..) if word.is_variable => spell::numbered(word),
            _ if word.is_variable => self.word(word),
            (ParamKind::Offset, Some(label), _) => label.name.as_str().into(),
            (kind, _, Some(name)) if kind.is_sub_number() => name.into(),
            _ if param.name == "flags" && word.ty == Type::Int && word.bits > 9 => format_compact!("{:#X}", word.bits),
            _ => self.word(word),
        }
    }

    fn word(&self, word: Word) -> CompactString {
        if !word.is_variable {
            return spell::constant(word, self.names);
        }
        match self.variable(word).filter(|&(_, ty)| !self.calls_only || ty == word.ty) {
            Some((name, _)) => name.into(),
            None => spell::numbered(word),
        }
    }

    /// A variable's name and its own type, which need not be the one that it is stored as.
    fn variable(&self, word: Word) -> Option<(&str, Type)> {
        let number = word.variable_number()?;
        Some((self.names.variable_name(number)?, self.names.variable_type(number)?))
    }

    /// An assignment or a `goto`, where the compiler would choose this very instruction for it.
    fn shorthand(&self, instruction: &Decoded, label: Option<&Label>) -> Option<String> {
        let game = self.names.game;
        let row = self.names.row(instruction.source.opcode).filter(|row| game.opcode_of(row.op) == Some(row.opcode))?;
        let eclplay_games::Op::Register(op @ (Op::Flow(_) | Op::Math(_))) = row.op else { return None };

        let words: SmallVec<[_; 4]> =
            instruction.arguments.iter().map(|(_, argument)| argument.word()).collect::<Option<_>>()?;

        let operand = |word: Word, ty| match word.is_variable {
            true => self.variable(word).filter(|variable| variable.1 == ty).map(|variable| variable.0.into()),
            false => (word.ty == ty).then(|| self.word(word)),
        };
        let target = |word: Word, ty| operand(word, ty).filter(|_| word.is_variable);
        let operation = |left: Word, op, right: Word, ty| {
            let text = spell::joined(&[&operand(left, ty)?, " ", spell_binary(op).0, " ", &operand(right, ty)?]);
            (left.is_variable || right.is_variable).then_some(text)
        };
        let update =
            |to, op, value, ty| Some([&target(to, ty)?, " ", spell_binary(op).0, "= ", &operand(value, ty)?].concat());
        let goto = |time: Word| {
            let Label { name, time: own_time } = label.filter(|_| !time.is_variable)?;
            Some(if time.as_int() == *own_time {
                format!("goto {name}")
            } else {
                format!("goto {name} @ {}", time.as_int())
            })
        };
        match (op, &words[..]) {
            (Op::Flow(Flow::Return), []) => Some("return".into()),
            (Op::Flow(Flow::Jump), &[time, _]) => goto(time),
            (Op::Flow(Flow::JumpIf(op, ty)), &[left, right, time, _]) => {
                Some(format!("if ({}) {}", operation(left, op, right, ty)?, goto(time)?))
            }
            (Op::Math(Math::Set(ty)), &[to, value]) => {
                let is_copy = self.rules.script.untyped && value.is_variable;
                let ty = if is_copy { self.variable(to).filter(|_| ty == Type::Int)?.1 } else { ty };
                Some([&target(to, ty)?, " = ", &operand(value, ty)?].concat())
            }
            (Op::Math(Math::Update(op, ty)), &[to, value]) => update(to, op, value, ty),
            (Op::Math(Math::Operate(op, ty)), &[to, left, right]) if left.converted(to.ty) != to => {
                Some([&target(to, ty)?, " = ", &operation(left, op, right, ty)?].concat())
            }
            (Op::Math(Math::Operate(op, ty)), &[to, left, right]) => {
                let shorter = game.opcode_of(eclplay_games::Op::Register(Op::Math(Math::Update(op, ty))));
                update(to, op, right, ty).filter(|_| shorter.is_none() && operand(left, ty).is_some())
            }
            _ => None,
        }
    }
}
