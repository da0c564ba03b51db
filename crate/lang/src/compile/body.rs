//! The state of the sub being compiled, and the primitives that add to it.

use eclplay_format::stack::Word;
use eclplay_format::wording::closest;
use eclplay_games::op::{Flow, Stack};
use eclplay_games::{Game, Op};
use rustc_hash::FxHashMap;

use super::code::{Code, Label, Listing, Operand, Place};
use super::frame::{Allocation, Frame, SLOT_BYTES, slot_of};
use super::unit::Unit;
use super::{Origin, dump};
use crate::diagnostic::{Diagnostic, Outcome, Reported};
use crate::difficulty::EVERY_DIFFICULTY;
use crate::survey::Meaning;
use crate::syntax::{Declaration, Sub, SubMode};
use crate::{Severity, Span, limits};

pub(super) struct Body<'u, 'a> {
    pub unit: &'u mut Unit<'a>,
    /// `None` while the value of a global is worked out.
    pub sub: Option<&'a Sub>,
    pub listing: Listing,
    pub frame: Frame<'a>,
    pub time: i32,
    pub difficulty: u8,
    pub is_result: bool,
    /// False inside `raw(...)`.
    pub folds: bool,
    /// Where `break` goes.
    pub loop_end: Option<Label>,
    /// Where `return` goes in an inline sub.
    pub inline_end: Label,
    /// With the first mention of each.
    labels: FxHashMap<&'a str, (Label, Span)>,
}

impl<'u, 'a> Body<'u, 'a> {
    pub fn new(unit: &'u mut Unit<'a>, sub: Option<&'a Sub>) -> Self {
        let mut listing = Listing::default();
        Self {
            inline_end: listing.new_label(),
            unit,
            sub,
            listing,
            frame: Frame::default(),
            time: 0,
            difficulty: EVERY_DIFFICULTY,
            is_result: false,
            folds: true,
            loop_end: None,
            labels: FxHashMap::default(),
        }
    }

    pub fn game(&self) -> &'a Game {
        self.unit.names.game
    }

    pub fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        self.unit.diagnostics.report(diagnostic)
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.unit.diagnostics.error(span, message)
    }

    pub fn open(&mut self, sub: &'a Sub) {
        for param in &sub.params {
            _ = self.declare(param);
        }
        if sub.mode == SubMode::Plain {
            _ = self.emit(Op::Flow(Flow::EnterFrame), Vec::new(), sub.header);
        }
    }

    /// Gives the prologue its size, and adds the final return.
    pub fn close(&mut self, sub: &'a Sub) {
        let (SubMode::Plain, Some(prologue)) = (sub.mode, self.listing.code.first_mut()) else { return };
        prologue.operands = vec![Word::int((self.frame.slots * SLOT_BYTES) as i32).into()];
        if self.listing.code.last().is_some_and(|last| last.does(self.game(), &[Flow::Return, Flow::Delete])) {
            self.warn_of_jumps_past_end(sub);
        } else {
            self.difficulty = EVERY_DIFFICULTY;
            _ = self.emit(Op::Flow(Flow::Return), Vec::new(), sub.end);
        }
    }

    /// thecl adds no return after a final `return` or `delete`, even one that is inside an `if`.
    fn warn_of_jumps_past_end(&mut self, sub: &Sub) {
        let end = self.listing.code.len();
        let label_at_end = self.listing.places.iter().flatten().any(|place| place.index == end);
        if label_at_end && self.listing.reachable(self.game())[end] {
            let diagnostic = Diagnostic::warning(sub.end, "the script can run past the end of this sub");
            self.report(diagnostic.help("add `return;` before this brace"));
        }
    }

    pub fn allocate(&mut self, span: Span) -> Outcome<Allocation> {
        if self.register_rules().is_some() {
            let instead = "use the enemy's own variables, such as `I0` and `F0`, and `global` to name them";
            return Err(self.needs_stack(span, "a local, `times` or `switch`", instead));
        }
        let allocation = self.frame.allocate();
        allocation.ok_or_else(|| self.error(span, format!("over the limit of {} locals in a sub", limits::LOCALS)))
    }

    pub fn declare(&mut self, declaration: &Declaration) -> Outcome<Allocation> {
        self.unit.check_name(declaration.name)?;
        let name = self.unit.spelling(declaration.name);
        if self.frame.find(name).is_some() {
            return Err(self.error(declaration.name, format!("there is already a local called `{name}`")));
        }
        let allocation = self.allocate(declaration.name)?;
        self.frame.name(allocation, name, declaration.ty, declaration.name);
        if let Some(survey) = &mut self.unit.survey {
            survey.mentions.push((declaration.name, Meaning::Local(declaration.name)));
            survey.locals.extend(self.frame.find(name).cloned());
        }
        Ok(allocation)
    }

    pub fn opcode(&mut self, op: Op, span: Span) -> Outcome<u16> {
        self.game().opcode_of(op).ok_or_else(|| self.error(span, "this game has no instruction for that"))
    }

    pub fn code(&self, opcode: u16, operands: Vec<Operand>, span: Span) -> Code {
        let origin = Origin { span, inlined_from: None };
        Code {
            time: self.time,
            difficulty: self.difficulty,
            opcode,
            operands,
            raw: None,
            origin,
            is_result: self.is_result,
        }
    }

    pub fn append(&mut self, code: Code) -> Outcome<()> {
        self.unit.spend(code.rough_size(), code.origin.span)?;
        self.listing.code.push(code);
        Ok(())
    }

    pub fn emit(&mut self, op: Op, operands: Vec<Operand>, span: Span) -> Outcome<()> {
        let opcode = self.opcode(op, span)?;
        self.append(self.code(opcode, operands, span))
    }

    /// Pops the stack into a variable.
    pub fn store(&mut self, variable: Word, span: Span) -> Outcome<()> {
        self.frame.written.extend(slot_of(variable));
        self.emit(Op::Stack(Stack::Set(variable.ty)), vec![variable.into()], span)
    }

    pub fn jump(&mut self, flow: Flow, label: Label, span: Span) -> Outcome<()> {
        if self.register_rules().is_some() {
            return self.register_jump(None, label, None, span);
        }
        self.emit(Op::Flow(flow), vec![Operand::Offset(label, 0), Operand::TimeOf(label)], span)
    }

    pub fn place(&mut self, label: Label) {
        self.listing.places[label.0] = Some(Place { index: self.listing.code.len(), time: self.time });
    }

    pub fn label_here(&mut self) -> Label {
        let label = self.listing.new_label();
        self.place(label);
        label
    }

    pub fn named_label(&mut self, name: Span) -> Label {
        self.unit.note(name, Meaning::Label);
        self.labels.entry(self.unit.spelling(name)).or_insert_with(|| (self.listing.new_label(), name)).0
    }

    pub fn check_labels(&mut self, sub: &'a Sub) {
        let (placed, mut missing): (Vec<_>, Vec<_>) =
            self.labels.iter().partition(|(_, (label, _))| self.listing.places[label.0].is_some());
        missing.sort_by_key(|(_, (_, mention))| mention.start);
        let end = Place { index: self.listing.code.len(), time: self.time };
        for (name, (label, mention)) in missing {
            if dump::is_offset_label(name, self.unit.sub_name(&sub.name)) {
                let message = format!("this sub has no label `{name}`, so the jump goes to its end");
                let help = "thecl's dumps leave out the label of a jump that lands on no instruction";
                self.unit.diagnostics.report(Diagnostic::warning(*mention, message).help(help));
                self.listing.places[label.0] = Some(end);
            } else if self.unit.diagnostics.has_room_for(Severity::Error) {
                let diagnostic = Diagnostic::error(*mention, format!("this sub has no label `{name}`"));
                self.unit.diagnostics.report(diagnostic.suggest(closest(name, placed.iter().map(|(name, _)| **name))));
            }
        }
    }
}
