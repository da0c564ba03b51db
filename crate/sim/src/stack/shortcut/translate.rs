//! Finds the statements that can have shortcuts, by following what each instruction does to the value stack.

use eclplay_games::{
    Op, Type, Var,
    op::{Binary, Flow, Stack},
};

use super::{
    ARGUMENTS, Cell, Input, Kind, OWN_FLOATS, OWN_INTS, Orders, SCRATCH, Shortcuts, Step, TEMPORARIES, Target,
};
use crate::{
    Address, SubInfo,
    operators::{compare, is_comparison},
    stack::{
        code::{Action, Code, Condition, Instruction, Operand, Source},
        value::float_operator,
    },
};

/// In instructions. It keeps the search linear.
const LONGEST_STATEMENT: usize = 64;

impl Code {
    pub(crate) fn find_shortcuts(&mut self, infos: &[SubInfo]) {
        let mut is_target = vec![false; self.instructions.len()];
        for instruction in &self.instructions {
            if let Action::Jump { target: Some(target), .. } = instruction.action {
                is_target[target.index()] = true;
            }
        }

        let mut firsts = vec![None; self.instructions.len()];
        let (mut translator, mut longest_sub) = (Translator::new(self, &is_target), 0);
        for (info, sub) in infos.iter().zip(&self.subs) {
            let addresses = info.addresses().start.index()..info.addresses().end.index();
            longest_sub = longest_sub.max(addresses.len());
            translator.sub(addresses, sub.locals, &mut firsts);
        }

        // Until now, a jump has named an address.
        let mut steps = translator.steps;
        for index in 0..steps.len() {
            let exit = steps.len() as u32;
            let (Kind::Jump(target) | Kind::JumpOnInts(_, target) | Kind::JumpOnFloats(_, target)) =
                &mut steps[index].kind
            else {
                continue;
            };
            let address = Address(target.step);
            let first = firsts[address.index()].filter(|_| target.time >= self.at(address).time);
            target.step = first.unwrap_or(exit);
            if first.is_none() {
                steps.push(Step::bare(Kind::Leave, address));
            }
        }
        for (instruction, first) in self.instructions.iter_mut().zip(firsts) {
            // On its own, a jump is quicker where it is.
            instruction.shortcut = first.filter(|_| !matches!(instruction.action, Action::Jump { .. }));
        }
        self.shortcuts = Shortcuts { steps, fuel_reserve: longest_sub as u32 * 2 };
    }
}

impl Step {
    fn bare(kind: Kind, origin: Address) -> Self {
        Self { kind, result: Cell::default(), inputs: [Input::default(); 2], cost: 0, origin }
    }
}

impl Cell {
    fn local(index: u16) -> Self {
        Self { index, is_local: u16::MAX }
    }

    fn is_temporary(self) -> bool {
        self.is_local == 0 && self.index >= TEMPORARIES
    }

    /// With the type that it holds, if it has one.
    fn of(source: Source) -> Option<(Self, Option<Type>)> {
        let scratch = |index| Self { index, is_local: 0 };
        match source {
            Source::Local(local) => Some((Self::local(local), None)),
            Source::Variable(Var::OwnInt(index)) => Some((scratch(OWN_INTS + u16::from(index)), Some(Type::Int))),
            Source::Variable(Var::OwnFloat(index)) => Some((scratch(OWN_FLOATS + u16::from(index)), Some(Type::Float))),
            _ => None,
        }
    }
}

/// What would be on the stack.
#[derive(Clone, Copy)]
struct Pending {
    input: Input,
    ty: Type,
}

impl Pending {
    fn cell(cell: Cell, ty: Type) -> Self {
        Self { input: Input { cell, bits: 0 }, ty }
    }

    fn constant(bits: u32, ty: Type) -> Self {
        Self { input: Input { cell: Cell::default(), bits }, ty }
    }
}

/// Each method gives `None` for a statement that cannot have a shortcut.
struct Translator<'a> {
    code: &'a Code,
    is_target: &'a [bool],
    steps: Vec<Step>,
    stack: Vec<Pending>,
    /// The number of the sub's locals.
    locals: u16,
    origin: Address,
    next_temporary: u16,
}

impl<'a> Translator<'a> {
    fn new(code: &'a Code, is_target: &'a [bool]) -> Self {
        let origin = Address::default();
        Self { code, is_target, steps: Vec::new(), stack: Vec::new(), locals: 0, origin, next_temporary: 0 }
    }

    fn sub(&mut self, addresses: std::ops::Range<usize>, locals: u16, firsts: &mut [Option<u32>]) {
        self.locals = locals;
        // The time of the statement before, if that has a shortcut which leads here.
        let mut time_before = None;
        let mut at = addresses.start;
        while at < addresses.end {
            let (time, before) = (self.code.instructions[at].time, self.steps.len());
            self.origin = Address(at as u32);
            if time_before.is_some_and(|before| time > before) {
                self.steps.push(Step::bare(Kind::LeaveUnlessDue(time), self.origin));
            }
            let first = self.steps.len() as u32;
            if let Some(length) = self.statement() {
                (firsts[at], time_before) = (Some(first), Some(time));
                at += length;
            } else {
                self.steps.truncate(before);
                self.steps.extend(time_before.take().map(|_| Step::bare(Kind::Leave, self.origin)));
                at += 1;
            }
        }
    }

    /// Gives its length.
    fn statement(&mut self) -> Option<usize> {
        let (start, code) = (self.origin.index(), self.code);
        self.stack.clear();
        self.next_temporary = TEMPORARIES;
        for (nth, instruction) in code.instructions[start..].iter().take(LONGEST_STATEMENT).enumerate() {
            let Instruction { time, difficulties, .. } = *instruction;
            if difficulties != u8::MAX
                || time != code.instructions[start].time
                || nth > 0 && self.is_target[start + nth]
            {
                return None;
            }
            if self.instruction(instruction)? {
                self.steps.last_mut()?.cost = nth as u16 + 1;
                return self.stack.is_empty().then_some(nth + 1);
            }
        }
        None
    }

    /// Says whether it ends the statement.
    fn instruction(&mut self, instruction: &Instruction) -> Option<bool> {
        let pushed = match instruction.action {
            Action::PushConstant(value) => Pending::constant(value.bits, value.ty),
            Action::PushLocal(local, ty) => Pending::cell(Cell::local(local), ty),
            Action::IntOperator(operator) => self.operate(operator, Type::Int)?,
            Action::FloatOperator(operator) => self.operate(operator, Type::Float)?,
            Action::SetLocal(local, ty) => return self.set(Cell::local(local), ty).map(|()| true),
            Action::Jump { when, target, time } => {
                return self.jump(when, Target { step: target?.0, time }).map(|()| true);
            }
            Action::General { op, .. } => {
                let operands = self.code.operands_of(instruction);
                match op {
                    Op::Stack(Stack::Push(_)) => self.take(*operands.first()?)?,
                    Op::Stack(Stack::Set(ty)) => {
                        let (cell, _) = Cell::of(operands.first()?.source).filter(|&(_, held)| held == Some(ty))?;
                        return self.set(cell, ty).map(|()| true);
                    }
                    Op::Flow(Flow::Call) => return self.call(operands).map(|()| true),
                    Op::Flow(Flow::Nop) if instruction.drop == 0 => return Some(false),
                    Op::Flow(Flow::Return) if instruction.drop == 0 => {
                        self.steps.push(Step::bare(Kind::Return, self.origin));
                        return Some(true);
                    }
                    _ => return None,
                }
            }
            Action::End => return None,
        };
        self.stack.push(pushed);
        Some(false)
    }

    fn emit(&mut self, kind: Kind, result: Cell, inputs: [Input; 2]) {
        self.steps.push(Step { result, inputs, ..Step::bare(kind, self.origin) });
    }

    fn compute(&mut self, kind: Kind, inputs: [Input; 2], ty: Type) -> Option<Pending> {
        let result = Cell { index: self.next_temporary, is_local: 0 };
        self.next_temporary += 1;
        self.emit(kind, result, inputs);
        (usize::from(result.index) < SCRATCH).then_some(Pending::cell(result, ty))
    }

    fn convert(&mut self, value: Pending, ty: Type) -> Option<Pending> {
        match ty {
            _ if ty == value.ty => Some(value),
            Type::Int => self.compute(Kind::ToInt, [value.input; 2], ty),
            Type::Float => self.compute(Kind::ToFloat, [value.input; 2], ty),
        }
    }

    fn pop(&mut self, ty: Type) -> Option<Pending> {
        let value = self.stack.pop()?;
        self.convert(value, ty)
    }

    fn take(&mut self, Operand { source, ty, .. }: Operand) -> Option<Pending> {
        match source {
            Source::Constant(bits) => Some(Pending::constant(bits, ty)),
            Source::Stack(_) | Source::Popped => self.pop(ty),
            _ => Cell::of(source).and_then(|(cell, held)| self.convert(Pending::cell(cell, held.unwrap_or(ty)), ty)),
        }
    }

    fn operate(&mut self, operator: Binary, ty: Type) -> Option<Pending> {
        let (right, left) = (self.pop(ty)?, self.pop(ty)?);
        let kind = match (ty, operator) {
            (Type::Int, Binary::Add) => Kind::IntAdd,
            (Type::Int, Binary::Subtract) => Kind::IntSubtract,
            (Type::Int, Binary::Multiply) => Kind::IntMultiply,
            (Type::Int, Binary::Remainder) => Kind::IntRemainder,
            (Type::Int, _) => Kind::Int(operator),
            (Type::Float, Binary::Add) => Kind::FloatAdd,
            (Type::Float, Binary::Subtract) => Kind::FloatSubtract,
            (Type::Float, Binary::Multiply) => Kind::FloatMultiply,
            (Type::Float, _) => Kind::Float(operator),
        };
        let result_type = if ty == Type::Int { ty } else { float_operator(operator, 0.0, 0.0).ty };
        self.compute(kind, [left.input, right.input], result_type)
    }

    /// The step that has just worked out this value, if one has.
    fn maker_of(&mut self, value: Pending) -> Option<&mut Step> {
        self.steps.last_mut().filter(|step| value.input.cell.is_temporary() && step.result == value.input.cell)
    }

    fn set(&mut self, cell: Cell, ty: Type) -> Option<()> {
        let value = self.pop(ty)?;
        match self.maker_of(value) {
            Some(step) => step.result = cell,
            None => self.emit(Kind::Copy, cell, [value.input; 2]),
        }
        Some(())
    }

    fn jump(&mut self, when: Condition, target: Target) -> Option<()> {
        if when == Condition::Always {
            self.emit(Kind::Jump(target), Cell::default(), Default::default());
            return Some(());
        }
        let orders = |comparison| {
            let pairs = [(0.0, 1.0), (0.0, 0.0), (1.0, 0.0), (f32::NAN, 0.0)].into_iter();
            let taken = pairs.filter(|&(left, right)| compare(comparison, left, right) == (when == Condition::NonZero));
            Orders(taken.map(|(left, right)| Orders::bit(left, right)).sum())
        };
        let test = self.pop(Type::Int)?;
        if let Some(step) = self.maker_of(test) {
            let fused = match step.kind {
                Kind::Int(operator) if is_comparison(operator) => Some(Kind::JumpOnInts(orders(operator), target)),
                Kind::Float(operator) if is_comparison(operator) => Some(Kind::JumpOnFloats(orders(operator), target)),
                _ => None,
            };
            if let Some(fused) = fused {
                step.kind = fused;
                return Some(());
            }
        }
        self.emit(Kind::JumpOnInts(orders(Binary::NotEqual), target), Cell::default(), [test.input, Input::default()]);
        Some(())
    }

    /// Passing an argument twice does no harm, so a call too can be given up at any step.
    fn call(&mut self, operands: &[Operand]) -> Option<()> {
        let [Operand { source: Source::Sub(Some(sub)), .. }, arguments @ ..] = operands else { return None };
        let mut inputs = [Input::default(); 2];
        for (index, &argument) in arguments.iter().enumerate() {
            let value = self.take(argument).filter(|_| index < ARGUMENTS)?;
            let input = self.convert(value, argument.received_as)?.input;
            match inputs.get_mut(index) {
                Some(place) => *place = input,
                None => self.emit(Kind::Copy, Cell::local(self.locals + index as u16), [input; 2]),
            }
        }
        let call = Kind::Call(arguments.len().min(inputs.len()) as u8, self.code.sub(*sub));
        self.emit(call, Cell::local(self.locals), inputs);
        Some(())
    }
}
