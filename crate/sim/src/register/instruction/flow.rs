//! Jumps, calls, interrupts and threads.

use eclplay_games::{
    Type,
    register::op::{Flag, Flow},
};

use crate::{
    Address,
    register::{
        Engine,
        arithmetic::{holds, order, order_holds},
        code::Code,
        enemy::{MAIN, Periodic},
        interpreter::{Interpreter, Then},
        thread::{FunctionCall, Thread},
        variables::Scope,
    },
    stage::Outcome,
    timer::Clock,
};

impl Interpreter<'_> {
    #[inline(never)]
    pub(in crate::register) fn flow(&mut self, op: Flow, target: Option<Address>) -> Outcome<Then> {
        match op {
            Flow::Nop => {}
            Flow::Delete => return Ok(Then::Delete),
            Flow::Wait => self.context().wait = Clock::at(self.int(0)),
            Flow::AddTime => {
                let (frames, tempo) = (self.int(0), self.engine.stage.tempo);
                self.context().clock.add(frames, tempo);
            }
            Flow::Jump => return self.jump_if(true, 0, target),
            Flow::Loop => {
                let lowered = self.replaced(2, Type::Int).wrapping_sub(1);
                self.store(2, lowered);
                let count = if self.engine.rules.script.untyped { lowered.cast_signed() } else { self.int(2) };
                return self.jump_if(count > 0, 0, target);
            }
            Flow::JumpIf(relation, ty) => {
                let taken = holds(relation, ty, self.bits(0, ty), self.bits(1, ty));
                return self.jump_if(taken, 2, target);
            }
            Flow::Compare(ty) => self.context().comparison = order(ty, self.bits(0, ty), self.bits(1, ty)),
            Flow::JumpIfCompared(relation) => {
                let taken = order_holds(relation, self.context().comparison);
                return self.jump_if(taken, 0, target);
            }
            Flow::CallIf(relation) if !holds(relation, Type::Int, self.bits(3, Type::Int), self.bits(4, Type::Int)) => {
            }
            Flow::CallWith | Flow::CallIf(_) => {
                let (int, float) = (self.int(1), self.float(2));
                self.call()?;
                let locals = &mut self.context().locals;
                locals.set_int(0, int);
                locals.set_float(0, float);
                return Ok(Then::Resume);
            }
            Flow::Call => {
                self.call()?;
                self.engine.pass_arguments(self.scope);
                return Ok(Then::Resume);
            }
            Flow::CallOnBoss => self.call_on_boss()?,
            Flow::CallPeriodically => {
                let (interval, sub, locals) = (self.int(0), self.int(1), self.context().locals);
                let periodic = Periodic { sub, interval, elapsed: Clock::default(), locals };
                self.enemy().periodic = (sub >= 0).then(|| Box::new(periodic));
            }
            Flow::Return => return self.leave_call(),
            Flow::StartThread => return self.start_thread(),
            Flow::SetInterrupt => {
                let (sub, number) = (self.int(0), self.int(1));
                if let Some(number) = self.interrupt_number(number) {
                    self.enemy().interrupts[number] = Some(sub as i16);
                }
            }
            Flow::Interrupt => {
                self.enemy().pending_interrupt = Some(self.int(0));
                // Only the main thread takes interrupts. It skips the instruction that it is at, which is this one.
                if self.scope.thread == MAIN {
                    self.context().next = self.at;
                    return Ok(Then::Resume);
                }
            }
            Flow::InterruptBoss => {
                let (number, interrupt) = (self.int(0), self.int(1));
                if let Some(boss) = self.engine.boss(number) {
                    self.engine.enemies[boss].pending_interrupt = (interrupt >= 0).then_some(interrupt);
                }
            }
            Flow::CallFunction => {
                let call = FunctionCall { number: self.int(0), parameter: Some(self.int(1)), at: self.at };
                self.call_function(call)?;
            }
            Flow::RepeatFunction => {
                let parameter = self.engine.rules.script.repeats_with_parameter.then(|| self.int(1));
                let call = FunctionCall { number: self.int(0), parameter, at: self.at };
                self.context().repeated = (call.number >= 0).then_some(call);
            }
        }
        Ok(Then::Next)
    }

    fn jump_if(&mut self, taken: bool, time: usize, target: Option<Address>) -> Outcome<Then> {
        if !taken {
            return Ok(Then::Next);
        }
        let Some(target) = target else { return Err(self.crash("this jump lands on no instruction of its sub")) };
        self.context().clock.whole = self.int(time);
        Ok(Then::Jump(target))
    }

    #[inline]
    fn call(&mut self) -> Outcome {
        let (sub, saves) = (self.int(0), !self.enemy().has(Flag::NoCallStack));
        self.context().next = Address(self.at.0 + 1);
        self.engine.enter(self.code, self.scope, sub, [saves, saves], self.at)
    }

    /// The boss skips the instruction that it was waiting for, and its depth does not rise.
    fn call_on_boss(&mut self) -> Outcome {
        let (number, sub) = (self.int(0), self.int(1));
        let scope = self.engine.boss_scope(number, self.at)?;
        let boss = &mut self.engine.enemies[scope.enemy];
        boss.threads[MAIN].context.next = self.code.after(boss.main().next);
        let saves = !boss.has(Flag::NoCallStack);
        self.engine.enter(self.code, scope, sub, [saves, false], self.at)?;
        self.engine.pass_arguments(scope);
        Ok(())
    }

    #[inline]
    fn leave_call(&mut self) -> Outcome<Then> {
        if self.context().periodic {
            let locals = self.context().locals;
            self.enemy().periodic.iter_mut().for_each(|periodic| periodic.locals = locals);
        }
        if self.thread().restore().is_some() {
            return Ok(Then::Resume);
        }
        if !self.engine.rules.script.has_threads || self.thread().depth > 0 {
            return Err(self.crash("there is no call to return from"));
        }
        if self.scope.thread == MAIN {
            let message = "there is no call to return from, so what ran in this frame runs again in every frame";
            self.engine.stage.warn(self.at, || message.into());
        } else {
            self.thread().alive = false;
        }
        Ok(Then::Leave)
    }

    fn start_thread(&mut self) -> Outcome<Then> {
        let (number, sub, locals) = (self.int(0), self.int(1), self.context().locals);
        let count = self.engine.rules.script.extra_threads;
        let Some(number) = self.checked(number, count, "threads") else { return Ok(Then::Next) };
        let (scope, thread) =
            (Scope { thread: number + 1, ..self.scope }, Thread::new(self.engine.stage.next_serial(), locals));
        let threads = &mut self.enemy().threads;
        threads.resize(threads.len().max(scope.thread + 1), thread.clone());
        threads[scope.thread] = thread;
        if sub >= 0 {
            self.engine.start_sub(self.code, scope, sub, self.at)?;
        }
        Ok(if scope.thread == self.scope.thread { Then::Leave } else { Then::Next })
    }

    fn interrupt_number(&mut self, number: i32) -> Option<usize> {
        self.checked(number, self.engine.rules.script.interrupts, "interrupts")
    }

    /// Picks up where the context says, after any interrupt or periodic call. The games look for these at the start
    /// of a run and after each call and return, so the periodic sub's counter rises then too.
    #[inline]
    pub(in crate::register) fn resume(&mut self) -> Outcome {
        self.at = self.context().next;
        let enemy = self.enemy();
        if (enemy.pending_interrupt.is_some() || enemy.periodic.is_some()) && self.scope.thread == MAIN {
            self.take_interrupt()?;
            self.call_periodic()?;
            self.at = self.context().next;
        }
        Ok(())
    }

    fn take_interrupt(&mut self) -> Outcome {
        let Some(number) = self.enemy().pending_interrupt.take() else { return Ok(()) };
        self.context().next = self.code.after(self.at);
        let Some(number) = self.interrupt_number(number) else { return Ok(()) };
        let (sub, saves) = (self.enemy().interrupts[number], !self.enemy().has(Flag::NoCallStack));
        if sub.is_none() {
            let cause = "dialogue takes no time here, so a timeline can interrupt a boss before it is ready";
            self.engine.stage.warn(self.at, || format!("interrupt {number} has no sub yet, so sub 0 runs; {cause}"));
        }
        self.engine.enter(self.code, self.scope, sub.unwrap_or(0).into(), [saves, true], self.at)
    }

    fn call_periodic(&mut self) -> Outcome {
        let tempo = self.engine.stage.tempo;
        let Some(periodic) = &mut self.enemy().periodic else { return Ok(()) };
        periodic.elapsed.tick(tempo);
        if periodic.elapsed.whole >= periodic.interval {
            periodic.elapsed = Clock::default();
            let Periodic { sub, locals, .. } = **periodic;
            self.engine.enter(self.code, self.scope, sub, [true, true], self.at)?;
            (self.context().locals, self.context().periodic) = (locals, true);
        }
        Ok(())
    }
}

impl Engine {
    /// Saving the caller and counting the call do not always go together.
    #[inline]
    fn enter(&mut self, code: &Code, scope: Scope, sub: i32, [saves, deepens]: [bool; 2], at: Address) -> Outcome {
        let thread = &mut self.enemies[scope.enemy].threads[scope.thread];
        if saves {
            thread.save();
        }
        if deepens {
            thread.deepen(self.rules.script.call_depth);
        }
        self.start_sub(code, scope, sub, at)
    }

    fn pass_arguments(&mut self, scope: Scope) {
        self.enemies[scope.enemy].threads[scope.thread].context.locals.set_parameters(&self.arguments);
    }
}
