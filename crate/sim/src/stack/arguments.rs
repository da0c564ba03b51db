//! An instruction's arguments. Each read of a random variable draws a number, so instructions read in the game's order.

use eclplay_games::Type;
use glam::Vec2;

use super::{
    code::{Operand, Source},
    interpreter::Interpreter,
    value::Value,
};
use crate::{SubId, easing::Easing};

impl Interpreter<'_> {
    pub fn operand(&self, index: usize) -> Operand {
        self.operands.get(index).copied().unwrap_or(Operand::ZERO)
    }

    /// From th13 on, this looks at an argument on the stack without popping it.
    #[inline]
    pub fn value(&mut self, index: usize) -> Value {
        let Operand { source, ty, .. } = self.operand(index);
        match source {
            Source::Constant(bits) => Value { bits, ty },
            Source::Local(local) => Value { bits: self.thread.local(local), ty },
            Source::Stack(depth) => {
                let value = self.thread.values.iter().rev().nth(usize::from(depth) - 1).copied();
                value.unwrap_or_else(|| self.empty_stack()).to(ty)
            }
            Source::Popped => self.pop().to(ty),
            Source::Variable(var) => self.read_variable(var, ty),
            Source::Unknown | Source::Sub(_) | Source::Text(_) => Value { bits: 0, ty },
        }
    }

    /// As pushes and calls read: an argument on the stack is popped, whatever depth it names.
    #[inline]
    pub fn take(&mut self, index: usize) -> Value {
        let Operand { source, ty, .. } = self.operand(index);
        if matches!(source, Source::Stack(_)) { self.pop().to(ty) } else { self.value(index) }
    }

    #[inline]
    pub fn pop(&mut self) -> Value {
        self.thread.values.pop().unwrap_or_else(|| self.empty_stack())
    }

    #[cold]
    fn empty_stack(&mut self) -> Value {
        let difficulty = self.engine.stage.difficulty;
        self.warn(|| format!("nothing was pushed for this, so it reads 0: is the script meant for {difficulty}?"));
        0.into()
    }

    pub fn int(&mut self, index: usize) -> i32 {
        self.value(index).int()
    }

    pub fn float(&mut self, index: usize) -> f32 {
        self.value(index).float()
    }

    pub fn floats<const N: usize>(&mut self, first: usize) -> [f32; N] {
        std::array::from_fn(|offset| self.float(first + offset))
    }

    /// Two arguments that some games read last first.
    pub fn reversible_pair(&mut self, first: usize) -> [Value; 2] {
        if !self.engine.rules.script.reads_out_of_order {
            return [self.value(first), self.value(first + 1)];
        }
        let second = self.value(first + 1);
        [self.value(first), second]
    }

    /// The `nth` of the `COUNT` arguments from `first` on.
    pub fn one_of<const COUNT: usize>(&mut self, first: usize, nth: usize) -> Value {
        let nth = nth.min(COUNT - 1);
        match self.engine.rules.script.reads_unchosen_values {
            true => std::array::from_fn::<_, COUNT, _>(|offset| self.value(first + offset))[nth],
            false => self.value(first + nth),
        }
    }

    pub fn point(&mut self, first: usize) -> Vec2 {
        self.floats(first).into()
    }

    pub fn easing(&mut self, index: usize) -> Easing {
        let rules = &self.engine.rules.movement;
        match Easing(self.int(index)) {
            Easing::ACCELERATE if rules.acceleration_ends_at_goal => Easing::ACCELERATE_TO_GOAL,
            Easing(mode) if !(0..=rules.last_easing).contains(&mode) => Easing::default(),
            easing => easing,
        }
    }

    pub fn sub(&self, index: usize) -> Option<SubId> {
        if let Source::Sub(sub) = self.operand(index).source { sub } else { None }
    }

    pub fn set(&mut self, index: usize, value: impl Into<Value>) {
        self.write(self.operand(index).source, value.into());
    }

    pub fn set_point(&mut self, first: usize, point: Vec2) {
        self.set(first, point.x);
        self.set(first + 1, point.y);
    }

    #[inline]
    pub fn write(&mut self, target: Source, value: Value) {
        let written = match target {
            Source::Local(local) => return self.thread.set_local(local, value.bits),
            Source::Variable(var) => self.write_variable(var, value),
            // Linking has warned of it.
            Source::Unknown => return,
            _ => None,
        };
        if written.is_none() {
            let ty = if value.ty == Type::Int { "an int" } else { "a float" };
            self.warn(|| format!("{ty} cannot be stored there; it is dropped, where the game would crash"));
        }
    }
}
