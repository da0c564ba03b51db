//! Warnings about what the games accept but do not do as it reads.

use eclplay_format::register::{Argument, Body, Word};
use eclplay_games::{
    Param, ParamKind, Type, Variable,
    register::{
        Function, Op,
        op::{Flow, Math, Move},
    },
};

use super::{
    code::{Action, Instruction},
    decode::Decoder,
};

pub(super) const STALL: &str = "an instruction runs only at exactly its time, so the sub stalls for good";

impl Decoder<'_> {
    /// For a sub or timeline that has been decoded to its end.
    pub(super) fn check_times(&mut self) {
        let start = self.reading.sub.start.index();
        for index in start..self.code.instructions.len() - 1 {
            self.reading.index = index - start;
            if self.is_timeline() {
                self.check_timeline_order(start, index);
            } else {
                self.check_stall(index);
            }
        }
    }

    /// Warns once for each run of instructions that are meant for only some difficulties.
    pub(super) fn check_masks(&mut self, body: &Body) {
        if self.rules.script.heeds_difficulty {
            return;
        }
        let is_limited = |index: usize| {
            let mask = body.instructions[index].difficulty_mask;
            self.game.difficulties().iter().any(|difficulty| mask & difficulty.mask() == 0)
        };
        for index in (0..body.instructions.len()).filter(|&at| is_limited(at) && (at == 0 || !is_limited(at - 1))) {
            self.reading.index = index;
            self.reading
                .warn(format!("{} has no difficulties, so what is written for each of them runs", self.game.id));
        }
    }

    fn check_timeline_order(&mut self, start: usize, index: usize) {
        let [before, this] = [index.saturating_sub(1).max(start), index].map(|index| self.code.instructions[index]);
        if this.action != Action::End && this.time < before.time {
            let (time, passed) = (this.time, before.time);
            self.reading
                .warn(format!("this is due at time {time}, after one at time {passed}, so the timeline skips it"));
        }
    }

    fn check_stall(&mut self, index: usize) {
        let this = self.code.instructions[index];
        let overshoots = |next: &Instruction, time: i32| next.action != Action::End && next.time < time;
        if let (Some(target), [.., time, _]) = (this.target, self.jump_operands(&this))
            && let time = time.bits.cast_signed()
            && overshoots(self.code.at(target), time)
        {
            let due = self.code.at(target).time;
            self.code.instructions[target.index()].stall_foretold = true;
            self.reading.warn(format!("this jump sets the time to {time}, past its target's time of {due}; {STALL}"));
        }
        let next = self.code.instructions[index + 1];
        let leaves =
            matches!(this.action, Action::Do(Op::Flow(Flow::Jump | Flow::Return | Flow::Delete | Flow::AddTime)));
        // What follows a jump or a return may be meant to be reached by another jump only.
        if !leaves && this.target.is_none() && overshoots(&next, this.time) {
            self.code.instructions[index + 1].stall_foretold = true;
            self.reading.index += 1;
            self.reading.warn(format!("this is due at time {}, after one at time {}; {STALL}", next.time, this.time));
        }
    }

    /// The operands up to a jump's time and target.
    fn jump_operands(&self, jump: &Instruction) -> &[super::code::Operand] {
        let operands = self.code.operands_of(jump);
        if jump.action == Action::Do(Op::Flow(Flow::Loop)) { &operands[..2] } else { operands }
    }

    pub(super) fn check_retyping(&mut self, op: Math, written: Word, is_variable: bool) {
        if !written.is_variable || is_variable {
            return;
        }
        let (name, number) = (self.variable_name(written), written.as_int());
        self.reading.warn(match op {
            Math::Set(_) => format!("this stores the number {number}.0, not {name}; set_int copies any variable"),
            _ => {
                format!("{name} is read as a number, because the result's type and not the opcode picks the arithmetic")
            }
        });
    }

    pub(super) fn warn_of_lost_result(&mut self, param: &Param, word: Word, variable: Option<&Variable>) {
        let ty = if word.ty == Type::Int { "an int" } else { "a float" };
        let cause = match variable {
            Some(variable) if self.rules.script.untyped => format!("{} cannot be written", variable.name),
            Some(variable) => format!("{} cannot be written as {ty}", variable.name),
            None => format!("`{}` is not a variable", param.name),
        };
        let fate = if self.rules.script.untyped { "is dropped" } else { "overwrites the instruction's own argument" };
        self.reading.warn(format!("{cause}, so the result {fate}"));
    }

    pub(super) fn check_arguments(&mut self, op: Op, params: &[Param], arguments: &[Argument]) {
        for (index, (param, argument)) in params.iter().zip(arguments).enumerate() {
            let &Argument::Word(word) = argument else { continue };
            let (untyped, number) = (self.rules.script.untyped, word.as_int());
            let looks_like_variable = word.is_variable || untyped;
            let is_literal = !param.kind.takes_variable() && param.kind != ParamKind::Offset && !self.is_timeline();
            if is_literal && looks_like_variable && self.game.variable(number).is_some() {
                let name = self.variable_name(word);
                self.reading
                    .warn(format!("`{}` cannot be a variable, so {name} is read as the number {number}", param.name));
            } else if untyped && op == Op::Move(Move::Place) && self.is_coordinate_from(word, index) {
                let name = self.variable_name(word);
                self.reading
                    .warn(format!("the position is overwritten before it is read, so {name} gives about {number}"));
            } else if index == 0
                && !word.is_variable
                && matches!(op, Op::Flow(Flow::CallFunction | Flow::RepeatFunction))
            {
                self.check_function(number);
            }
        }
    }

    fn is_coordinate_from(&self, word: Word, axis: usize) -> bool {
        use eclplay_games::{Var::Register, register::Var::Position};
        let var = self.game.variable(word.as_int()).map(|variable| variable.var);
        matches!(var, Some(Register(Position(read))) if usize::from(read) >= axis)
    }

    fn check_function(&mut self, number: i32) {
        if self.rules.functions.get(number as usize) == Some(&Function::Unsimulated) {
            self.reading.warn(format!("function {number} is not simulated, and is skipped"));
        }
    }

    fn variable_name(&self, word: Word) -> &'static str {
        self.game.variable(word.as_int()).map_or("", |variable| variable.name)
    }
}
