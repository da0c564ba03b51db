//! Runs one thread of one enemy for one frame.

use eclplay_games::{Op, op};

use super::{
    Engine,
    code::{Action, Code, Condition, Operand, Source},
    enemy::Enemy,
    roster::Slot,
    thread::{Interpolation, Thread},
    value::{Value, float_operator},
};
use crate::{
    Address, limits,
    operators::int_operator,
    stage::{Halt, Outcome},
    view::Origin,
};

/// What a thread does after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Then {
    Continue,
    /// Runs the same instruction again next frame, with the clock held.
    Retry,
    /// Goes on at the level that the instruction has set.
    ChangeLevel,
    End,
}

pub(super) struct Interpreter<'a> {
    pub engine: &'a mut Engine,
    pub code: &'a Code,
    /// The enemy that the thread belongs to.
    pub me: Slot,
    pub thread: &'a mut Thread,
    /// The instruction being run.
    pub at: Address,
    pub operands: &'a [Operand],
}

impl Interpreter<'_> {
    /// Runs the instructions that are due, then adds `clock_step` to the clock. Says whether the thread goes on.
    pub fn run(&mut self, clock_step: f32) -> Outcome<bool> {
        let watched = self.engine.stage.watcher.is_some();
        match if watched { self.run_due::<true>() } else { self.run_due::<false>() }? {
            Then::End => return Ok(false),
            Then::Retry => {}
            Then::Continue | Then::ChangeLevel => self.thread.clock += clock_step,
        }
        self.step_interpolations();
        Ok(true)
    }

    fn run_due<const WATCHED: bool>(&mut self) -> Outcome<Then> {
        let mut difficulty = 1 << self.level();
        let code = self.code;
        loop {
            let instruction = code.at(self.thread.next);
            if let Some(first) = instruction.shortcut.filter(|_| !WATCHED && self.thread.clock >= instruction.time) {
                let Engine { enemies, stage, .. } = &mut *self.engine;
                self.thread.take_shortcuts(code, first, &mut enemies[self.me].variables, &mut stage.fuel);
            }
            self.at = self.thread.next;
            let instruction = code.at(self.at);
            // A clock that is not a number never gets there.
            let due = self.thread.clock >= instruction.time;
            if !due {
                return Ok(Then::Continue);
            }
            self.engine.stage.spend(1, self.at, "this loop never waits")?;
            let applies = instruction.difficulties & difficulty != 0;
            if WATCHED && applies && !matches!(instruction.action, Action::End) {
                self.report_step()?;
            }
            self.thread.next.0 += 1;
            if !applies {
                continue;
            }
            match instruction.action {
                Action::PushConstant(value) => self.thread.values.push(value),
                Action::PushLocal(local, ty) => {
                    let bits = self.thread.local(local);
                    self.thread.values.push(Value { bits, ty });
                }
                Action::SetLocal(local, ty) => {
                    let value = self.pop().to(ty);
                    self.thread.set_local(local, value.bits);
                }
                Action::IntOperator(operator) => {
                    let (right, left) = (self.pop().int(), self.pop().int());
                    let result = int_operator(operator, left, right).ok_or_else(|| self.bad_division(right))?;
                    self.thread.values.push(result.into());
                }
                Action::FloatOperator(operator) => {
                    let (right, left) = (self.pop().float(), self.pop().float());
                    self.thread.values.push(float_operator(operator, left, right));
                }
                Action::Jump { when, target, time } => {
                    if when == Condition::Always || (self.pop().int() == 0) == (when == Condition::Zero) {
                        let stray = "this jump lands inside an instruction or outside its sub";
                        self.thread.next = target.ok_or_else(|| self.halt(stray))?;
                        self.thread.clock = time;
                        self.check_stack()?;
                    }
                }
                Action::General { op, .. } => {
                    self.operands = code.operands_of(instruction);
                    match self.general(op, instruction.drop)? {
                        Then::Continue => {}
                        Then::ChangeLevel => difficulty = 1 << self.level(),
                        Then::Retry => break,
                        Then::End => return Ok(Then::End),
                    }
                }
                Action::End => break,
            }
        }
        self.thread.next = self.at;
        Ok(Then::Retry)
    }

    #[inline]
    fn general(&mut self, op: Op, drop: u8) -> Outcome<Then> {
        let restarts = self.enemy().restarts;
        match op {
            // These two know for themselves which instructions pop their own arguments.
            Op::Flow(flow) => return self.flow(flow, drop),
            Op::Stack(stack) => return Ok(self.stack(stack)),
            Op::Math(math) => self.math(math),
            Op::Enemy(op @ (op::Enemy::SetLevel | op::Enemy::RaiseLevel | op::Enemy::ResetLevel)) => {
                self.enemy_instruction(op)?;
                self.thread.drop_values(drop);
                return Ok(Then::ChangeLevel);
            }
            Op::Enemy(op) => self.enemy_instruction(op)?,
            Op::Move(layer, op) => self.move_instruction(layer, op),
            Op::Stage(op) if self.must_wait(op) => return Ok(Then::Retry),
            Op::Stage(op) => self.stage_instruction(op)?,
            Op::Shooter(op) => self.shooter_instruction(op)?,
            Op::Laser(op) => self.laser_instruction(op)?,
            // Their arguments still draw random numbers.
            Op::Cosmetic | Op::Unsimulated | Op::Register(_) => {
                (0..self.operands.len()).for_each(|index| _ = self.value(index))
            }
        }
        self.thread.drop_values(drop);
        // What the instruction set off may have given this very enemy a new script.
        Ok(if self.enemy().restarts == restarts { Then::Continue } else { Then::End })
    }

    fn step_interpolations(&mut self) {
        for index in 0..self.thread.interpolations.len() {
            let interpolation = &mut self.thread.interpolations[index];
            if let Some(value) = interpolation.tween.next(self.engine.stage.tempo) {
                let Interpolation { target, frame, .. } = *interpolation;
                self.at = interpolation.started_at;
                match (target, frame) {
                    (Source::Local(local), Some(frame)) => self.thread.set_local_of(frame, local, value.to_bits()),
                    _ => self.write(target, value.into()),
                }
            }
        }
    }

    /// Only a jump or a call can repeat a push, so only those check.
    #[inline]
    pub fn check_stack(&mut self) -> Outcome {
        if self.thread.overflows() { Err(self.stack_overflow()) } else { Ok(()) }
    }

    #[cold]
    fn stack_overflow(&mut self) -> Halt {
        let limit = limits::STACK_BYTES;
        self.halt(format!(
            "the thread's stack is full ({limit} bytes): calls nest too deeply, or values are left on it"
        ))
    }

    #[cold]
    fn bad_division(&mut self, divisor: i32) -> Halt {
        let cause = if divisor == 0 { "division by zero" } else { "a division that overflows" };
        self.halt(format!("{cause}, which crashes the game"))
    }

    pub fn halt(&mut self, message: impl Into<String>) -> Halt {
        self.engine.stage.halt(self.at, message)
    }

    pub fn warn(&mut self, message: impl FnOnce() -> String) {
        self.engine.stage.warn(self.at, message);
    }

    /// `number` as an index below `count`, or else a warning.
    pub fn checked(&mut self, number: i32, count: usize, what: &str) -> Option<usize> {
        let index = usize::try_from(number).ok().filter(|&index| index < count);
        if index.is_none() {
            self.warn(|| format!("{what} run from 0 to {}; {number} is ignored", count - 1));
        }
        index
    }

    pub fn origin(&mut self) -> Origin {
        Origin { address: self.at, enemy: self.enemy().id, frame: self.engine.stage.frame }
    }

    pub fn level(&self) -> usize {
        self.engine.level(self.me)
    }

    pub fn enemy(&mut self) -> &mut Enemy {
        &mut self.engine.enemies[self.me]
    }
}
