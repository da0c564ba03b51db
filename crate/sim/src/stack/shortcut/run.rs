//! The loop that takes shortcuts.

use eclplay_games::{Type, op::Binary};

use super::{ARGUMENTS, Cell, Input, Kind, OWN_FLOATS, OWN_INTS, Orders, Target};
use crate::{
    operators::int_operator,
    stack::{
        code::Code,
        enemy::Variables,
        thread::Thread,
        value::{Value, float_operator},
    },
};

impl Cell {
    #[inline(always)]
    fn at(self, base: usize) -> usize {
        usize::from(self.index) + (base & usize::from(self.is_local))
    }
}

impl Thread {
    /// Runs from step `first` for as long as there are shortcuts, and stops at an instruction for the interpreter.
    #[inline(never)]
    pub(in crate::stack) fn take_shortcuts(&mut self, code: &Code, first: u32, own: &mut Variables, fuel: &mut u32) {
        if *fuel < code.shortcuts.fuel_reserve || self.overflows() {
            return;
        }
        let (cells, _) = self.cells(ARGUMENTS);
        cells[OWN_INTS.into()..][..own.ints.len()].copy_from_slice(&own.ints.map(i32::cast_unsigned));
        cells[OWN_FLOATS.into()..][..own.floats.len()].copy_from_slice(&own.floats.map(f32::to_bits));

        *fuel = self.run_steps(code, first as usize, *fuel);

        let (cells, _) = self.cells(0);
        own.ints = std::array::from_fn(|index| cells[usize::from(OWN_INTS) + index].cast_signed());
        own.floats = std::array::from_fn(|index| f32::from_bits(cells[usize::from(OWN_FLOATS) + index]));
    }

    #[inline(always)]
    fn run_steps(&mut self, code: &Code, mut next: usize, mut fuel: u32) -> u32 {
        let (steps, reserve) = (&code.shortcuts.steps[..], code.shortcuts.fuel_reserve);
        loop {
            let mut clock = self.clock;
            let (cells, base) = self.cells(ARGUMENTS);
            let last = loop {
                let step = &steps[next];
                let read = |Input { cell, bits }: Input| cells[cell.at(base)] | bits;
                let ints = || step.inputs.map(|input| read(input).cast_signed());
                let floats = || step.inputs.map(|input| f32::from_bits(read(input)));
                macro_rules! int {
                    ($operator:expr) => {{
                        let [left, right] = ints();
                        let Some(result) = int_operator($operator, left, right) else { break step };
                        result.cast_unsigned()
                    }};
                }
                macro_rules! float {
                    ($operator:expr) => {{
                        let [left, right] = floats();
                        float_operator($operator, left, right).bits
                    }};
                }
                macro_rules! jump {
                    ($is_taken:expr, $target:expr) => {{
                        if fuel < reserve {
                            break step;
                        }
                        fuel -= u32::from(step.cost);
                        next += 1;
                        if $is_taken {
                            let Target { step, time } = $target;
                            (next, clock) = (step as usize, time);
                        }
                        continue;
                    }};
                }
                let result = match step.kind {
                    Kind::LeaveUnlessDue(time) if clock >= time => {
                        next += 1;
                        continue;
                    }
                    Kind::Leave | Kind::LeaveUnlessDue(_) | Kind::Call(..) | Kind::Return => break step,
                    Kind::Copy => read(step.inputs[0]),
                    Kind::ToInt => Value { bits: read(step.inputs[0]), ty: Type::Float }.to(Type::Int).bits,
                    Kind::ToFloat => Value { bits: read(step.inputs[0]), ty: Type::Int }.to(Type::Float).bits,
                    Kind::IntAdd => int!(Binary::Add),
                    Kind::IntSubtract => int!(Binary::Subtract),
                    Kind::IntMultiply => int!(Binary::Multiply),
                    Kind::IntRemainder => int!(Binary::Remainder),
                    Kind::Int(operator) => int!(operator),
                    Kind::FloatAdd => float!(Binary::Add),
                    Kind::FloatSubtract => float!(Binary::Subtract),
                    Kind::FloatMultiply => float!(Binary::Multiply),
                    Kind::Float(operator) => float!(operator),
                    Kind::Jump(target) => jump!(true, target),
                    Kind::JumpOnInts(orders, target) => {
                        jump!(orders.0 & Orders::bit(ints()[0], ints()[1]) != 0, target)
                    }
                    Kind::JumpOnFloats(orders, target) => {
                        jump!(orders.0 & Orders::bit(floats()[0], floats()[1]) != 0, target)
                    }
                };
                cells[step.result.at(base)] = result;
                fuel -= u32::from(step.cost);
                next += 1;
            };

            if let Kind::Call(passed, _) = last.kind {
                for (offset, Input { cell, bits }) in last.inputs.into_iter().enumerate().take(passed.into()) {
                    cells[last.result.at(base) + offset] = cells[cell.at(base)] | bits;
                }
            }
            (self.next, self.clock) = (last.origin, clock);
            match last.kind {
                _ if fuel < reserve => return fuel,
                Kind::Call(_, sub) if self.has_room_for(sub) => {
                    self.next.0 += u32::from(last.cost);
                    self.call(sub);
                }
                Kind::Return if self.leave() => {}
                _ => return fuel,
            }
            fuel -= u32::from(last.cost);
            let instruction = code.at(self.next);
            match instruction.shortcut {
                Some(step) if self.clock >= instruction.time => next = step as usize,
                _ => return fuel,
            }
        }
    }
}
