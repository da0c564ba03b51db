//! From a script's bytes to [`Code`], with a notice for everything that will not play as its author may expect.

use eclplay_format::{
    register::{self as raw, Argument, Word},
    text,
};
use eclplay_games::{
    self as games, Game, Param, ParamKind, Type,
    register::{
        Op, Rules,
        op::{Flow, Math},
    },
};

use super::{
    code::{Action, Code, Instruction, Operand, Source},
    shortcut::Shortcut,
    thread::slot_of,
    variables::is_writable,
};
use crate::{Notice, SubInfo, reading::Reading};

const NOTHING: Action = Action::Do(Op::Flow(Flow::Nop));

impl Code {
    /// `infos` has the script's subs and then its timelines.
    pub(crate) fn decode(
        game: &Game,
        rules: &Rules,
        script: &raw::Script,
        infos: &[SubInfo],
        notices: &mut Vec<Notice>,
    ) -> Self {
        let (subs, timelines) = infos.split_at(script.subs.len());
        let starts = |infos: &[SubInfo]| infos.iter().map(|info| info.start).collect();
        let mut code = Self { subs: starts(subs), timelines: starts(timelines), ..Self::default() };
        for (info, body) in infos.iter().zip(script.subs.iter().chain(&script.timelines)) {
            let mut decoder =
                Decoder { code: &mut code, game, rules, reading: Reading::new(info, body.offsets(), notices) };
            for instruction in &body.instructions {
                let decoded = decoder.instruction(instruction);
                decoder.code.instructions.push(decoded);
                decoder.reading.index += 1;
            }
            decoder.code.instructions.push(Instruction::END);
            decoder.check_times();
            decoder.check_masks(body);
        }
        code
    }
}

pub(super) struct Decoder<'a> {
    pub code: &'a mut Code,
    pub game: &'a Game,
    pub rules: &'a Rules,
    pub reading: Reading<'a>,
}

impl Decoder<'_> {
    pub fn is_timeline(&self) -> bool {
        self.reading.sub.index >= self.code.subs.len()
    }

    fn instruction(&mut self, raw: &raw::Instruction) -> Instruction {
        let (opcode, first_operand) = (raw.opcode, self.code.operands.len());
        let mut instruction = Instruction {
            time: raw.time,
            difficulties: if self.rules.script.heeds_difficulty { raw.difficulty_mask } else { u8::MAX },
            action: NOTHING,
            first_operand: first_operand as u32,
            ..Instruction::END
        };
        let (row, kind) = match self.is_timeline() {
            true if raw.time < 0 => return Instruction::END,
            true => (self.rules.timeline_instruction(opcode), "a timeline instruction"),
            false => (self.game.instruction(opcode), "an instruction"),
        };
        let Some(row) = row else {
            self.reading.warn(format!("opcode {opcode} is not {kind} of {}, and is skipped", self.game.id));
            return instruction;
        };

        let (mut arguments, rest) = raw.split_arguments(self.game, row.params);
        let name = || format!("{} (opcode {opcode})", row.name().unwrap_or_default());
        let (wanted, given) = (row.params.len(), arguments.len());
        if given < wanted {
            self.reading.warn(format!("{} takes {wanted} arguments but has {given}; the rest are read as 0", name()));
        } else if !rest.is_empty() {
            self.reading.warn(format!("{} has {} bytes after its arguments, which are ignored", name(), rest.len()));
        }

        instruction.action = match row.op {
            games::Op::Register(op) if self.rules.script.untyped => self.retype(op, &mut arguments),
            games::Op::Register(op) => Action::Do(op),
            games::Op::Cosmetic => Action::Cosmetic,
            _ => {
                self.reading.warn(format!("{} is not simulated, and is skipped", name()));
                Action::Cosmetic
            }
        };
        for (param, argument) in row.params.iter().zip(&arguments) {
            let operand = self.operand(instruction.action, param, argument);
            if param.kind == ParamKind::Offset {
                instruction.target = self.reading.jump_target(operand.bits.cast_signed());
            }
            self.code.operands.push(operand);
        }
        if let Action::Do(op) = instruction.action {
            self.check_arguments(op, row.params, &arguments);
        }
        // Missing arguments are constants like any other, so that no reader has to look for them.
        let missing = Operand { source: Source::Constant, bits: 0, writable: false };
        self.code.operands.resize(first_operand + wanted, missing);
        instruction.operand_count = wanted as u8;
        instruction.shortcut = Shortcut::of(&instruction, self.code.operands_of(&instruction));
        instruction
    }

    /// Without types, it is the variable that is written that says how the other arguments are read.
    fn retype(&mut self, op: Op, arguments: &mut [Argument]) -> Action {
        let [Argument::Word(result), inputs @ ..] = arguments else { return Action::Do(op) };
        let written = self.game.variable(result.as_int()).filter(|variable| is_writable(variable, self.rules));
        let (op, ty) = match (op, written.map(|variable| variable.ty)) {
            (Op::Math(Math::Operate(operator, _)), Some(ty)) => (Math::Operate(operator, ty), ty),
            (Op::Math(Math::Set(_)), _) => (Math::Set(Type::Int), Type::Int),
            (Op::Math(Math::AngleBetween), Some(Type::Int)) => {
                self.reading.warn("the angle is dropped, because it is not written to a float variable".into());
                return NOTHING;
            }
            (Op::Math(Math::Operate(..)), None) => return NOTHING,
            _ => return Action::Do(op),
        };
        for input in inputs {
            let Argument::Word(word) = input else { continue };
            let retyped = Word { ty, ..*word };
            let is_variable = self.game.variable(retyped.as_int()).is_some();
            self.check_retyping(op, *word, is_variable);
            *word = Word { is_variable, ..retyped };
        }
        Action::Do(Op::Math(op))
    }

    fn operand(&mut self, action: Action, param: &Param, argument: &Argument) -> Operand {
        let word = match argument {
            Argument::Word(word) => *word,
            Argument::Text(bytes) => {
                let shown = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
                self.code.texts.push(text::display(shown).into());
                return Operand { source: Source::Text, bits: self.code.texts.len() as u32 - 1, writable: false };
            }
        };
        let bits = if param.kind == ParamKind::ByteSub { word.bits & 0xFF } else { word.bits };
        let is_variable = word.is_variable && param.kind.takes_variable();
        let variable = self.game.variable(word.as_int()).filter(|_| is_variable);
        let untyped = self.rules.script.untyped;
        let fits = |variable: &games::Variable| untyped || variable.ty == word.ty;
        let source = match variable.map(|variable| (variable.var, fits(variable))) {
            Some((games::Var::Register(var), fits)) => {
                slot_of(var).filter(|_| fits).map_or(Source::Variable(var), Source::Local)
            }
            _ => Source::Constant,
        };
        if is_variable && variable.is_none() {
            let number = word.as_int();
            self.reading
                .warn(format!("[{number}] is not a variable of {}, and reads as the number {number}", self.game.id));
        }

        // Counting by one reaches even the variables that an untyped game otherwise protects.
        let counts = untyped && matches!(action, Action::Do(Op::Math(Math::Step(_))));
        let writable = variable.is_some_and(|variable| counts || fits(variable) && is_writable(variable, self.rules));
        if writable || !matches!(param.kind, ParamKind::IntOut | ParamKind::FloatOut) {
            return Operand { source, bits, writable };
        }
        self.warn_of_lost_result(param, word, variable);
        if untyped {
            return Operand { source, bits, writable };
        }
        self.code.cells.push(bits);
        Operand { source: Source::Cell { index: self.code.cells.len() as u32 - 1, is_variable }, bits, writable: true }
    }
}
