//! An instruction's arguments. Each read of a random variable draws a number, so instructions read in the game's order.

use eclplay_games::{Type, register::Var};
use glam::{Vec2, Vec3};

use super::{
    code::{Operand, Source},
    interpreter::Interpreter,
    variables::Scope,
};

impl Interpreter<'_> {
    #[inline(always)]
    pub fn read(&mut self, operand: &Operand, ty: Type) -> u32 {
        match operand.source {
            Source::Constant => operand.bits,
            Source::Local(slot) => self.context().locals[slot],
            _ => self.read_elsewhere(self.scope, operand, ty),
        }
    }

    #[inline(never)]
    pub fn read_elsewhere(&mut self, scope: Scope, operand: &Operand, ty: Type) -> u32 {
        match operand.source {
            Source::Constant | Source::Text => operand.bits,
            Source::Local(slot) => self.engine.enemies[scope.enemy].threads[scope.thread].context.locals[slot],
            Source::Variable(var) => self.engine.read(scope, var, ty).unwrap_or(operand.bits),
            Source::Cell { index, is_variable } => {
                let bits = self.engine.cells[index as usize];
                if is_variable { self.engine.resolve(scope, bits, ty) } else { bits }
            }
        }
    }

    /// An argument that the instruction does not have in this game reads as 0.
    #[inline(always)]
    pub fn bits(&mut self, index: usize, ty: Type) -> u32 {
        self.operands.get(index).map_or(0, |operand| self.read(operand, ty))
    }

    #[inline(always)]
    pub fn int(&mut self, index: usize) -> i32 {
        self.bits(index, Type::Int).cast_signed()
    }

    #[inline(always)]
    pub fn float(&mut self, index: usize) -> f32 {
        f32::from_bits(self.bits(index, Type::Float))
    }

    #[inline(always)]
    pub fn point(&mut self, first: usize) -> Vec2 {
        Vec2::new(self.float(first), self.float(first + 1))
    }

    #[inline(always)]
    pub fn vector(&mut self, first: usize) -> Vec3 {
        self.point(first).extend(self.float(first + 2))
    }

    /// What writing the argument would replace, which is not always what reading it gives.
    pub fn replaced(&mut self, index: usize, ty: Type) -> u32 {
        match self.operands[index].source {
            Source::Variable(Var::Position(axis)) => self.enemy().movement.position[axis.into()].to_bits(),
            Source::Cell { index, .. } => self.engine.cells[index as usize],
            _ => self.bits(index, ty),
        }
    }

    pub fn store(&mut self, index: usize, bits: u32) {
        let operand = self.operands[index];
        match operand.source {
            Source::Local(slot) => self.context().locals[slot] = bits,
            Source::Variable(var) if operand.writable => self.engine.write(self.scope, var, bits),
            Source::Cell { index, .. } => self.engine.cells[index as usize] = bits,
            _ => {}
        }
    }

    #[inline(never)]
    pub fn draw_random_arguments(&mut self) {
        for operand in self.operands {
            if matches!(operand.source, Source::Variable(var) if var.is_random()) {
                let is_int = self.engine.variable_numbered(operand.bits, Type::Int).is_some();
                self.read(operand, if is_int { Type::Int } else { Type::Float });
            }
        }
    }
}
