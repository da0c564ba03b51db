//! Calls, waits, threads and the value stack.

use eclplay_games::{
    Type,
    op::{Flow, Stack, Unary},
};

use crate::{
    limits,
    stack::{
        enemy::Task,
        interpreter::{Interpreter, Then},
        thread::Thread,
        value::Value,
    },
    stage::Outcome,
};

impl Interpreter<'_> {
    #[inline]
    pub fn flow(&mut self, flow: Flow, drop: u8) -> Outcome<Then> {
        match flow {
            Flow::Call => return self.call(),
            Flow::CallAsync => return self.start_thread(-1, 1),
            Flow::CallAsyncId => {
                let id = self.take(1).int();
                return self.start_thread(id, 2);
            }
            Flow::Return if self.thread.leave() => {}
            Flow::Return | Flow::Delete => return Ok(Then::End),
            Flow::KillThread => {
                let id = self.int(0);
                let (main, others) = self.enemy().tasks.split_at_mut(1);
                if let Some(task) = main.iter_mut().chain(others.iter_mut().rev()).find(|task| task.id == id) {
                    task.ended = true;
                }
                self.spend_on_threads()?;
            }
            Flow::KillAllThreads => {
                self.enemy().tasks[1..].iter_mut().for_each(|task| task.ended = true);
                self.spend_on_threads()?;
            }
            Flow::Wait(_) => self.thread.clock -= self.float(0),
            Flow::WaitByDifficulty => self.thread.clock -= self.one_of::<4>(0, self.level()).float(),
            Flow::WaitIfOffField => self.thread.clock -= f32::from(u8::from(!self.enemy().is_on_field)),
            // A sub's locals are counted when it is decoded, and jumps have a form of their own.
            Flow::EnterFrame | Flow::LeaveFrame | Flow::Jump | Flow::JumpIfZero | Flow::JumpIfNonZero | Flow::Nop => {}
        }
        self.thread.drop_values(drop);
        Ok(Then::Continue)
    }

    fn spend_on_threads(&mut self) -> Outcome {
        let threads = self.enemy().tasks.len();
        self.engine.stage.spend(threads, self.at, "threads are stopped without end")
    }

    #[inline]
    fn argument_bits(&mut self, index: usize) -> u32 {
        self.take(index).to(self.operand(index).received_as).bits
    }

    fn call(&mut self) -> Outcome<Then> {
        for index in 1..self.operands.len() {
            let bits = self.argument_bits(index);
            self.thread.pass(index as u16 - 1, bits);
        }
        if let Some(sub) = self.sub(0) {
            self.thread.call(self.code.sub(sub));
            self.check_stack()?;
        }
        Ok(Then::Continue)
    }

    fn start_thread(&mut self, id: i32, first_argument: usize) -> Outcome<Then> {
        let mut thread = self.sub(0).map(|sub| Thread::new(self.code.sub(sub), self.engine.stage.next_serial()));
        for index in first_argument..self.operands.len() {
            let bits = self.argument_bits(index);
            if let Some(thread) = &mut thread {
                thread.set_local((index - first_argument) as u16, bits);
            }
        }
        if let Some(thread) = thread {
            self.engine.threads_seen += 1;
            if self.engine.threads_seen > limits::THREADS {
                return Err(self.halt(format!("this would pass the limit of {} async threads", limits::THREADS)));
            }
            self.enemy().tasks.push(Task { id, ended: false, thread });
        }
        Ok(Then::Continue)
    }

    #[inline]
    pub fn stack(&mut self, op: Stack) -> Then {
        let pushed = match op {
            Stack::Push(_) => self.take(0),
            Stack::Decrement => {
                let value = self.int(0);
                self.set(0, value.wrapping_sub(1));
                value.into()
            }
            Stack::Unary(Unary::Sqrt, _) if !self.engine.rules.script.has_square_root => {
                let game = self.engine.stage.game.id;
                self.warn(|| format!("{game} has no square root, and leaves the number as it is"));
                return Then::Continue;
            }
            Stack::NegateInt => unary(Unary::Negate, self.pop().to(Type::Int)),
            Stack::NegateFloat { as_int: false } => unary(Unary::Negate, self.pop().to(Type::Float)),
            Stack::NegateFloat { as_int: true } => f32::from_bits(self.pop().float().to_bits().wrapping_neg()).into(),
            Stack::Unary(operator, ty) => unary(operator, self.pop().to(ty)),
            Stack::Set(ty) => {
                let value = self.pop().to(ty);
                self.set(0, value);
                return Then::Continue;
            }
            Stack::Binary(..) => unreachable!("operators are decoded to forms of their own"),
        };
        self.thread.values.push(pushed);
        Then::Continue
    }
}

fn unary(operator: Unary, value: Value) -> Value {
    match operator {
        Unary::Not => (value.float() == 0.0).into(),
        Unary::Negate if value.ty == Type::Int => value.int().wrapping_neg().into(),
        Unary::Negate => (-value.float()).into(),
        Unary::Sin => (libm::sin(value.float().into()) as f32).into(),
        Unary::Cos => (libm::cos(value.float().into()) as f32).into(),
        Unary::Sqrt => value.float().sqrt().into(),
    }
}
