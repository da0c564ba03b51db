//! One run of an enemy's script.

use eclplay_games::{Difficulty, register::Op};

use super::{
    Engine,
    code::{Action, Code, Instruction, Operand},
    enemy::{Enemy, MAIN},
    shortcut::Shortcut,
    thread::{Context, Thread},
    traps::STALL,
    variables::Scope,
};
use crate::{
    Address,
    stage::{Halt, Outcome},
    view::Origin,
};

/// The bit that an instruction needs for a familiar to run it while the player is in human form.
const HUMAN_FORM: u8 = 1 << 5;

/// What follows an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Then {
    Next,
    Jump(Address),
    /// Go on from wherever the thread's context now says.
    Resume,
    /// The thread has nothing more to do in this run, and its clock stays as it is.
    Leave,
    Wait,
    Delete,
}

pub(super) struct Interpreter<'a> {
    pub engine: &'a mut Engine,
    pub code: &'a Code,
    pub scope: Scope,
    /// The instruction being run, and its arguments.
    pub at: Address,
    pub operands: &'a [Operand],
}

impl Engine {
    /// Runs the instructions that are due and all that the script has left running. Says whether the enemy stays.
    pub(super) fn run_script(&mut self, code: &Code, slot: usize) -> Outcome<bool> {
        let (rules, scope) = (self.rules, Scope { enemy: slot, thread: MAIN });
        let mut script = Interpreter { engine: self, code, scope, at: Address::default(), operands: &[] };
        while script.scope.thread < script.enemy().threads.len() {
            let watched = script.engine.stage.watcher.is_some();
            let then = match script.thread().alive {
                // A frame that is paused is never resumed, so it is safe to leave the thread pointing at where it was.
                true if watched => script.run_due::<true>().inspect_err(|_| script.context().next = script.at)?,
                true => script.run_due::<false>()?,
                false => Then::Leave,
            };
            match then {
                Then::Delete => return Ok(false),
                Then::Wait if rules.script.functions_run_first => script.finish_run()?,
                _ => {}
            }
            script.scope.thread += 1;
        }
        script.scope = scope;

        let (tempo, before) = (script.engine.stage.tempo, script.enemy().movement.on_field());
        script.enemy().movement.steer(tempo, &rules.enemy);
        let place = if rules.enemy.position_lags { before } else { script.enemy().movement.on_field() };
        script.auto_fire(place)?;
        if !rules.script.functions_run_first {
            script.finish_run()?;
        }
        Ok(true)
    }

    /// The bits that stand for the difficulty in a mask.
    pub(super) fn difficulty_bits(&self) -> u8 {
        let difficulty = self.stage.difficulty;
        if self.rules.script.needs_every_bit && difficulty >= Difficulty::Extra { 0x0F } else { difficulty.mask() }
    }
}

impl Interpreter<'_> {
    fn run_due<const WATCHED: bool>(&mut self) -> Outcome<Then> {
        let needed = self.engine.difficulty_bits() | if self.enemy().kin.is_familiar { HUMAN_FORM } else { 0 };
        self.resume()?;
        loop {
            let Engine { enemies, stage, .. } = &mut *self.engine;
            let context = &mut enemies[self.scope.enemy].threads[self.scope.thread].context;
            if context.wait.whole > 0 {
                context.wait.tick_down(stage.tempo);
                context.clock.tick_down(stage.tempo);
                return Ok(Then::Wait);
            }
            if !WATCHED && !matches!(self.code.at(self.at).shortcut, Shortcut::None) {
                self.at = self.engine.take_shortcuts(self.code, self.scope, self.at, needed);
            }
            let (instruction, time) = (self.code.at(self.at), self.context().clock.whole);
            let stage = &mut self.engine.stage;
            if instruction.time != time || instruction.action == Action::End {
                if time > instruction.time && instruction.action != Action::End && !instruction.stall_foretold {
                    let due = instruction.time;
                    stage.warn(self.at, move || format!("this is due at time {due}, but the time is {time}; {STALL}"));
                }
                return Ok(Then::Wait);
            }
            stage.spend(1, self.at, "this loop never waits")?;
            if instruction.difficulties & needed != needed {
                self.at.0 += 1;
                continue;
            }
            if WATCHED {
                self.report_step()?;
            }
            match self.execute(instruction)? {
                Then::Next => self.at.0 += 1,
                Then::Jump(target) => self.at = target,
                Then::Resume => self.resume()?,
                then => return Ok(then),
            }
        }
    }

    #[inline(always)]
    fn execute(&mut self, instruction: &Instruction) -> Outcome<Then> {
        self.operands = self.code.operands_of(instruction);
        match instruction.action {
            Action::Do(Op::Flow(op)) => return self.flow(op, instruction.target),
            Action::Do(Op::Math(op)) => self.math(op)?,
            Action::Do(Op::Move(op)) => self.move_instruction(op),
            Action::Do(Op::Shot(op)) => self.shot_instruction(op)?,
            Action::Do(Op::Laser(op)) => self.laser_instruction(op),
            Action::Do(Op::Enemy(op)) => self.enemy_instruction(op)?,
            Action::Do(Op::Ray(op)) => self.ray_instruction(op),
            Action::Do(Op::Scene(op)) => self.scene_instruction(op)?,
            Action::Cosmetic => self.draw_random_arguments(),
            Action::Do(Op::Timeline(_)) | Action::End => {}
        }
        Ok(Then::Next)
    }

    /// What a thread does after its instructions.
    fn finish_run(&mut self) -> Outcome {
        let (next, tempo) = (self.at, self.engine.stage.tempo);
        if self.enemy().life > 0 {
            let before = self.enemy().movement.position;
            if let Some(call) = self.context().repeated {
                self.call_function(call)?;
            }
            if self.context().interpolations.is_some() {
                let lags = self.engine.rules.enemy.position_lags;
                let now = self.enemy().movement.position;
                self.interpolate(if lags { before } else { now });
            }
        }
        let context = self.context();
        context.next = next;
        context.clock.tick(tempo);
        Ok(())
    }

    #[inline(always)]
    pub fn enemy(&mut self) -> &mut Enemy {
        &mut self.engine.enemies[self.scope.enemy]
    }

    #[inline(always)]
    pub fn thread(&mut self) -> &mut Thread {
        &mut self.engine.enemies[self.scope.enemy].threads[self.scope.thread]
    }

    #[inline(always)]
    pub fn context(&mut self) -> &mut Context {
        &mut self.thread().context
    }

    pub fn origin(&self) -> Origin {
        Origin { address: self.at, enemy: self.engine.enemies[self.scope.enemy].id, frame: self.engine.stage.frame }
    }

    /// `number` as an index below `count`. The game does not check, and damages whatever lies there.
    #[inline(always)]
    pub fn checked(&mut self, number: i32, count: usize, what: &str) -> Option<usize> {
        let index = usize::try_from(number).ok().filter(|&index| index < count);
        if index.is_none() {
            self.warn_of_range(number, count - 1, what);
        }
        index
    }

    #[cold]
    fn warn_of_range(&mut self, number: i32, last: usize, what: &str) {
        let message = || format!("{what} go from 0 to {last}; {number} would corrupt the game, and is skipped");
        self.engine.stage.warn(self.at, message);
    }

    pub fn crash(&mut self, cause: impl std::fmt::Display) -> Halt {
        self.engine.crash(self.at, cause)
    }
}
