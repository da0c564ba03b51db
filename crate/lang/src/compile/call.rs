//! Deciding what a call names, and calling subs.

use eclplay_format::stack::{Argument, Word};
use eclplay_format::text;
use eclplay_format::wording::{closest, counted};
use eclplay_games::op::Flow;
use eclplay_games::{Op, Param, ParamKind, Type, Var};

use super::arguments::{Given, Operands};
use super::body::Body;
use super::code::Operand;
use super::value::{Value, ValueKind, all};
use crate::diagnostic::{Diagnostic, Outcome, Reported};
use crate::survey::Meaning;
use crate::syntax::{BUILT_IN, Call, Callee, Sub, SubMode, SubName, Thread};
use crate::{Severity, Span};

const THREAD: Param = Param { name: "async", kind: ParamKind::Int };
const ARGUMENT: Param = Param { name: "", kind: ParamKind::CallArguments };

#[derive(Clone)]
pub(super) struct SubCall<'a> {
    pub name: &'a str,
    callee: &'a Callee,
    declaration: Option<&'a Sub>,
    pub arguments: Vec<(Given<'a>, Span)>,
}

pub(super) enum Target<'a> {
    Instruction(u16),
    BuiltIn(&'a str),
    Sub(&'a str),
}

impl<'a> Body<'_, 'a> {
    pub fn target(&mut self, callee: &'a Callee) -> Target<'a> {
        let target = self.find_target(callee);
        match target {
            Target::Instruction(opcode) => self.unit.note(callee.span(), Meaning::Instruction(opcode)),
            Target::Sub(_) => self.unit.note(callee.span(), Meaning::Sub),
            Target::BuiltIn(_) => {}
        }
        target
    }

    /// The user's subs come first, unless declared in quotes, and then the instructions.
    fn find_target(&self, callee: &'a Callee) -> Target<'a> {
        let name = match callee {
            Callee::Opcode(opcode, _) => return Target::Instruction(*opcode),
            Callee::Sub(name) => return Target::Sub(self.unit.sub_name(name)),
            Callee::Name(span) => self.unit.spelling(*span),
        };
        let is_sub = self.unit.subs.get(name).is_some_and(|sub| matches!(sub.name, SubName::Bare(_)));
        if is_sub && self.register_rules().is_none() {
            Target::Sub(name)
        } else if BUILT_IN.contains(&name) {
            Target::BuiltIn(name)
        } else {
            self.unit.names.opcode(name).map_or(Target::Sub(name), Target::Instruction)
        }
    }

    pub fn call_statement(&mut self, call: &'a Call, thread: &'a Thread, span: Span) -> Outcome<()> {
        match (self.target(&call.callee), thread) {
            // An inline sub has had its error where it is defined.
            (Target::Sub(name), _) if self.register_rules().is_some() => match self.unit.subs.get(name) {
                Some(Sub { mode: SubMode::Inline, .. }) => Err(Reported),
                _ => Err(self.not_an_instruction(name, call.callee.span())),
            },
            (Target::Sub(name), _) => {
                let call = self.sub_call(name, call, span)?;
                self.call_sub(call, thread, span)
            }
            (Target::Instruction(opcode), Thread::Same) => self.instruction(opcode, call, span),
            (Target::BuiltIn(name), Thread::Same) => {
                let value = self.built_in(name, call, span)?;
                self.push(value)
            }
            _ => Err(self.error(span, "only a sub can run with `async`")),
        }
    }

    pub fn call_value(&mut self, call: &'a Call, span: Span) -> Outcome<Value<'a>> {
        let name = match self.target(&call.callee) {
            Target::BuiltIn(name) => return self.built_in(name, call, span),
            Target::Instruction(_) => return Err(self.error(call.callee.span(), "an instruction gives no value")),
            Target::Sub(name) => name,
        };
        let Some(ty) = self.unit.subs.get(name).map(|sub| sub.returns) else {
            return Err(self.unknown_function(name, call.callee.span()));
        };
        let ty = ty.ok_or_else(|| self.error(call.callee.span(), format!("`{name}` gives no value")))?;
        Ok(Value { ty, kind: ValueKind::Call(Box::new(self.sub_call(name, call, span)?)), span })
    }

    fn unknown_function(&mut self, name: &str, span: Span) -> Reported {
        if !self.unit.diagnostics.has_room_for(Severity::Error) {
            return Reported;
        }
        let diagnostic = Diagnostic::error(span, format!("there is no sub `{name}`"))
            .help(format!("if it is in another file, declare its type: `float {name}();`"));
        let known = self.unit.subs.keys().copied().chain(BUILT_IN).chain(["sin", "cos", "sqrt"]);
        self.report(diagnostic.suggest(closest(name, known)))
    }

    fn sub_call(&mut self, name: &'a str, call: &'a Call, span: Span) -> Outcome<SubCall<'a>> {
        let declaration = self.unit.subs.get(name).copied();
        let arguments = all(call.arguments.iter().map(|expr| Ok((self.given(expr)?, expr.span))));
        match (declaration, &call.callee) {
            (Some(sub), _) => self.check_count(name, sub, call.arguments.len(), span)?,
            (None, Callee::Name(span)) if self.unit.warns_of_unknown_subs => self.unknown_sub(name, *span)?,
            (None, _) => {}
        }
        Ok(SubCall { name, callee: &call.callee, declaration, arguments: arguments? })
    }

    /// The games let a caller pass any number of arguments, and their own scripts do.
    fn check_count(&mut self, name: &str, sub: &Sub, given: usize, span: Span) -> Outcome<()> {
        if given == sub.params.len() {
            return Ok(());
        }
        let message = format!("`{name}` takes {}, not {given}", counted(sub.params.len(), "argument"));
        if sub.mode == SubMode::Inline {
            return Err(self.error(span, message));
        }
        self.report(Diagnostic::warning(span, message));
        Ok(())
    }

    /// The sub may be in another file, so this is only an error when it looks like a slip for an instruction.
    fn unknown_sub(&mut self, name: &str, span: Span) -> Outcome<()> {
        if !self.unit.diagnostics.has_room_for(Severity::Error) {
            return Err(Reported);
        }
        let same_initial = |known: &&str| known.chars().next() == name.chars().next();
        if let Some(meant) = closest(name, self.unit.names.all_instructions().filter(same_initial)) {
            let help = format!("did you mean `{meant}`? To call a sub of another file, write `@{name}(...)`");
            return Err(self.report(Diagnostic::error(span, format!("there is no instruction `{name}`")).help(help)));
        }
        if self.unit.diagnostics.has_room_for(Severity::Warning) {
            let diagnostic = Diagnostic::warning(span, format!("`{name}` is not an instruction or a sub of this file"))
                .help(format!("if it is in another file, write `@{name}(...)`"));
            let known = self.unit.subs.keys().copied().chain(self.unit.names.all_instructions());
            self.report(diagnostic.suggest(closest(name, known)));
        }
        Ok(())
    }

    fn call_sub(&mut self, call: SubCall<'a>, thread: &'a Thread, span: Span) -> Outcome<()> {
        if call.declaration.is_some_and(|sub| sub.mode == SubMode::Inline) {
            return match thread {
                Thread::Same => self.expand(call, false, span),
                _ => Err(self.error(span, "an inline sub cannot run with `async`")),
            };
        }
        let mut operands = Operands::default();
        let bytes = match call.callee {
            Callee::Sub(name) => self.unit.stored_sub_name(name),
            _ => text::encode(call.name),
        };
        operands.list.push(Operand::Argument(Argument::Text { bytes, masked: false }));
        let flow = match thread {
            Thread::Same => Flow::Call,
            Thread::New => Flow::CallAsync,
            Thread::Numbered(number) => {
                let given = self.given(number)?;
                self.add_operand(given, THREAD, number.span, &mut operands)?;
                Flow::CallAsyncId
            }
        };
        all(call.arguments.into_iter().enumerate().map(|(index, (given, span))| {
            let given = match (given, call.declaration) {
                (Given::Value(value), Some(sub)) => Given::Value(self.fit_to_parameter(value, sub, index)?),
                (given, _) => given,
            };
            self.add_operand(given, ARGUMENT, span, &mut operands)
        }))?;
        let opcode = self.opcode(Op::Flow(flow), span)?;
        let code = self.consumer(opcode, operands, span)?;
        self.append(code)
    }

    pub fn fit_to_parameter(&mut self, value: Value<'a>, sub: &Sub, index: usize) -> Outcome<Value<'a>> {
        match sub.params.get(index).and_then(|param| Some((param.ty?, self.unit.spelling(param.name)))) {
            Some((ty, name)) => self.typed(value, ty, || format!("`{name}`")),
            None => Ok(value),
        }
    }

    pub fn push_result(&mut self, call: SubCall<'a>, span: Span) -> Outcome<()> {
        let Some(Sub { mode: SubMode::Plain | SubMode::Raw, returns: Some(ty), .. }) = call.declaration else {
            return self.expand(call, true, span);
        };
        self.call_sub(call, &Thread::Same, span)?;
        let result = self.result_variable(*ty, span)?;
        self.push(Value::word(result, span))
    }

    /// thecl's convention is that a sub leaves its result in I3 or F3.
    pub fn result_variable(&mut self, ty: Type, span: Span) -> Outcome<Word> {
        let wanted = if ty == Type::Int { Var::OwnInt(3) } else { Var::OwnFloat(3) };
        let variable = self.game().variables().find(|row| row.var == wanted).map(|row| Word::variable(row.id, ty));
        variable.ok_or_else(|| self.error(span, "subs cannot give a value in this game"))
    }
}
