//! From a script's bytes to [`Code`], with a notice for everything that will not play as it does in the game.

use std::collections::HashMap;

use eclplay_format::{
    stack::{self as raw, Argument, Word},
    text,
};
use eclplay_games::{
    Game, Op, Param, ParamKind, Type,
    op::{Flow, Stack},
};

use super::{
    code::{Action, Code, Condition, Instruction, Operand, Source, SubLayout},
    value::Value,
};
use crate::{Notice, SubId, SubInfo, limits, reading::Reading};

const MOST_LOCALS: i32 = limits::STACK_BYTES as i32 / 4;
const NOTHING: Action = Action::General { op: Op::Flow(Flow::Nop), first_operand: 0, operand_count: 0 };

impl Code {
    pub(crate) fn decode<'a>(
        game: &Game,
        subs: &HashMap<String, SubId>,
        bodies: impl Iterator<Item = (&'a SubInfo, &'a raw::Sub)>,
        notices: &mut Vec<Notice>,
    ) -> Self {
        let mut code = Self::default();
        for (info, body) in bodies {
            let reading = Reading::new(info, body.offsets(), notices);
            let mut decoder = Decoder { code: &mut code, game, subs, reading, locals: 0 };
            for instruction in &body.instructions {
                let action = decoder.action(instruction);
                decoder.code.instructions.push(Instruction {
                    time: instruction.time as f32,
                    difficulties: instruction.difficulty_mask,
                    drop: if game.rules.dialect.numbers_stack_arguments { instruction.stack_drop as u8 / 8 } else { 0 },
                    action,
                    shortcut: None,
                });
                decoder.reading.index += 1;
            }
            let locals = decoder.locals;
            code.subs.push(SubLayout { start: info.start, locals });
            code.instructions.push(Instruction::END);
        }
        code
    }
}

struct Decoder<'a> {
    code: &'a mut Code,
    game: &'a Game,
    subs: &'a HashMap<String, SubId>,
    reading: Reading<'a>,
    /// How many the sub reserves or uses.
    locals: u16,
}

impl Decoder<'_> {
    fn action(&mut self, instruction: &raw::Instruction) -> Action {
        let opcode = instruction.opcode;
        let Some(row) = self.game.instruction(opcode) else {
            self.reading.warn(format!("opcode {opcode} is not an instruction of {}, and is skipped", self.game.id));
            return NOTHING;
        };
        let name = || row.name().map_or_else(|| format!("ins_{opcode}"), |name| format!("{name} (opcode {opcode})"));
        if row.op == Op::Unsimulated {
            self.reading.warn(format!("{} is not simulated, and is skipped", name()));
        }

        let arguments = instruction.split_arguments(row.params);
        let open_ended = |param: &Param| param.kind.repeats();
        let fewest = row.params[..row.required].iter().filter(|param| !open_ended(param)).count();
        let given = arguments.len();
        if given < fewest {
            self.reading.warn(format!("{} takes {fewest} arguments but has {given}; the rest are read as 0", name()));
        } else if given > row.params.len() && !row.params.last().is_some_and(open_ended) {
            self.reading.warn(format!(
                "{} takes {} arguments but has {given}; the rest are ignored",
                name(),
                row.params.len()
            ));
        }

        let first_operand = self.code.operands.len();
        for (index, argument) in arguments.iter().enumerate() {
            let operand = self.operand(argument, row.params.get(index).map(|param| param.kind));
            self.code.operands.push(operand);
        }
        if let Some(action) = self.special_form(row.op, &arguments, first_operand) {
            self.code.operands.truncate(first_operand);
            return action;
        }
        Action::General { op: row.op, first_operand: first_operand as u32, operand_count: given as u16 }
    }

    fn special_form(&mut self, op: Op, arguments: &[Argument], first_operand: usize) -> Option<Action> {
        let first = self.code.operands.get(first_operand).map(|operand| operand.source);
        Some(match (op, first) {
            (Op::Stack(Stack::Push(ty)), Some(Source::Constant(bits))) => Action::PushConstant(Value { bits, ty }),
            (Op::Stack(Stack::Push(ty)), Some(Source::Local(local))) => Action::PushLocal(local, ty),
            (Op::Stack(Stack::Set(ty)), Some(Source::Local(local))) => Action::SetLocal(local, ty),
            (Op::Stack(Stack::Binary(operator, Type::Int)), _) => Action::IntOperator(operator),
            (Op::Stack(Stack::Binary(operator, Type::Float)), _) => Action::FloatOperator(operator),
            (Op::Flow(Flow::Jump), _) => self.jump(Condition::Always, arguments),
            (Op::Flow(Flow::JumpIfZero), _) => self.jump(Condition::Zero, arguments),
            (Op::Flow(Flow::JumpIfNonZero), _) => self.jump(Condition::NonZero, arguments),
            (Op::Flow(Flow::EnterFrame), Some(Source::Constant(bytes))) => {
                self.locals = self.locals.max((bytes as i32 / 4).clamp(0, MOST_LOCALS) as u16);
                NOTHING
            }
            _ => return None,
        })
    }

    fn jump(&self, when: Condition, arguments: &[Argument]) -> Action {
        let literal = |index: usize| match arguments.get(index) {
            Some(Argument::Word(word)) => word.as_int(),
            _ => 0,
        };
        Action::Jump { when, target: self.reading.jump_target(literal(0)), time: literal(1) as f32 }
    }

    fn operand(&mut self, argument: &Argument, kind: Option<ParamKind>) -> Operand {
        let source = match argument {
            Argument::Word(word) | Argument::Entry(word) => return self.word(*word, word.ty),
            Argument::Passed { word, to } => return self.word(*word, *to),
            Argument::Text { bytes, .. } if kind == Some(ParamKind::Sub) => Source::Sub(self.sub(&text::decode(bytes))),
            Argument::Text { bytes, .. } => {
                self.code.texts.push(text::decode(bytes));
                Source::Text(self.code.texts.len() as u32 - 1)
            }
        };
        Operand { source, ..Operand::ZERO }
    }

    fn word(&mut self, word: Word, received_as: Type) -> Operand {
        let source = if word.is_variable { self.variable(word.as_int()) } else { Source::Constant(word.bits) };
        Operand { source, ty: word.ty, received_as }
    }

    fn variable(&mut self, number: i32) -> Source {
        let numbered = self.game.rules.dialect.numbers_stack_arguments;
        if (0..MOST_LOCALS).contains(&number.div_euclid(4)) {
            let local = number as u16 / 4;
            self.locals = self.locals.max(local + 1);
            Source::Local(local)
        } else if number == -1 && !numbered {
            Source::Popped
        } else if (-100..0).contains(&number) && numbered {
            Source::Stack(-number as u8)
        } else if let Some(variable) = self.game.variable(number) {
            Source::Variable(variable.var)
        } else {
            self.reading.warn(format!("[{number}] is not a variable of {}, and reads as 0", self.game.id));
            Source::Unknown
        }
    }

    fn sub(&mut self, name: &str) -> Option<SubId> {
        let found = self.subs.get(name).copied();
        // The games' own scripts write these two for "no sub".
        if found.is_none() && !matches!(name, "" | "0") {
            self.reading.warn(format!("the sub `{name}` is in none of the open files, and is skipped"));
        }
        found
    }
}
