//! A structured sub as text, with the labels and declarations that it needs.

use std::ops::Range;

use eclplay_format::text;
use rustc_hash::FxHashMap;

use super::declarations::Declarations;
use super::decode::DecodedSub;
use super::expression::Shape;
use super::lift::{Jump, Line, LineKind, When};
use super::locals::Locals;
use super::structure::{Block, Node, NodeKind, structure};
use crate::decompile::spell;
use crate::difficulty::{self, EVERY_DIFFICULTY};
use crate::names::Names;
use crate::syntax::{RAW, operator};

const INDENT: &str = "    ";
const USUAL_LINE_BYTES: usize = 40;

/// Locals are declared where they are first needed if that gives the same frame, and otherwise all at the top.
pub(super) fn body(sub: &DecodedSub, lines: &[Line], locals: &Locals, names: &Names) -> String {
    let written = sub.written_steps();
    let end_time = sub.steps.get(written.end).or(sub.steps.last()).map_or(0, |step| step.source.time);
    let attempt = |declares_late: bool| {
        let structure = structure(lines, end_time, declares_late.then_some(locals));
        let labels = structure
            .labels
            .iter()
            .zip(1..)
            .map(|((&step, &time), number)| (step, Label { number, time, is_written: false }));
        let mut printer = Printer {
            sub,
            lines,
            locals,
            names,
            labels: labels.collect(),
            declarations: Declarations::new(locals, &structure.counter_uses),
            out: String::with_capacity(USUAL_LINE_BYTES * lines.len()),
            depth: 1,
            time: 0,
            difficulty: EVERY_DIFFICULTY,
        };
        if !declares_late {
            printer.declare_below(locals.slots.len(), usize::MAX);
        }
        printer.nodes(&structure.body);
        printer.label(written.end);
        printer.set_time(end_time);
        (printer.declarations.are_faithful(), printer.out)
    };
    match attempt(true) {
        (true, text) => text,
        (false, _) => attempt(false).1,
    }
}

pub(super) fn header(sub: &DecodedSub, locals: &Locals, names: &Names) -> String {
    let parameters = locals.slots[..locals.parameter_count].iter();
    let parameters: Vec<_> = parameters.map(|slot| format!("{} {}", spell::type_keyword(slot.ty), slot.name)).collect();
    let mode = if sub.frame_slots().is_some() { String::new() } else { format!("{RAW} ") };
    format!("{mode}void {}({})", spell::sub_name(&text::encode(&sub.source.name), names), parameters.join(", "))
}

struct Label {
    number: usize,
    time: i32,
    is_written: bool,
}

struct Printer<'a> {
    sub: &'a DecodedSub<'a>,
    lines: &'a [Line],
    locals: &'a Locals,
    names: &'a Names<'a>,
    /// By step.
    labels: FxHashMap<usize, Label>,
    declarations: Declarations<'a>,
    out: String,
    depth: usize,
    time: i32,
    difficulty: u8,
}

impl Printer<'_> {
    fn write(&mut self, depth: usize, parts: &[&str]) {
        (0..depth).for_each(|_| self.out.push_str(INDENT));
        parts.iter().for_each(|part| self.out.push_str(part));
        self.out.push('\n');
    }

    fn statement(&mut self, text: &str) {
        self.write(self.depth, &[text, ";"]);
    }

    fn outdented(&mut self, text: &str) {
        self.write(self.depth - 1, &[text]);
    }

    fn set_time(&mut self, time: i32) {
        let before = std::mem::replace(&mut self.time, time);
        if time != before {
            self.outdented(&spell::time_label(before, time));
        }
    }

    fn label(&mut self, step: usize) {
        if let Some(label) = self.labels.get_mut(&step).filter(|label| !label.is_written) {
            label.is_written = true;
            let (number, time) = (label.number, label.time);
            self.set_time(time);
            self.outdented(&format!("label{number}:"));
        }
    }

    /// Writes the labels that must come before a line.
    fn arrive(&mut self, index: usize) {
        let line = &self.lines[index];
        self.label(line.steps.start);
        self.set_time(line.time);
        self.set_difficulty(line.difficulty);
    }

    fn set_difficulty(&mut self, mask: u8) {
        if std::mem::replace(&mut self.difficulty, mask) != mask {
            self.outdented(&format!("!{}", difficulty::letters(&self.names.game.rules.dialect, mask)));
        }
    }

    fn steps(&self, lines: &Range<usize>) -> Range<usize> {
        if lines.is_empty() { 0..0 } else { self.lines[lines.start].steps.start..self.lines[lines.end - 1].steps.end }
    }

    fn slots_needed_before(&self, node: &Node) -> usize {
        if self.declarations.are_all_taken() {
            return 0;
        }
        let steps = self.steps(&node.lines);
        let words = self.sub.steps[steps.clone()].iter().flat_map(|step| step.words());
        let Some(highest) = words.filter_map(|word| self.locals.slot_of(word)).max() else { return 0 };
        let blocks: Vec<_> = node.blocks().map(|block| self.steps(&block.lines)).collect();
        let below_counter = if let NodeKind::Times { counter, .. } = node.kind { counter } else { 0 };
        self.declarations.needed_before(&steps, &blocks, highest).max(below_counter)
    }

    fn declare_below(&mut self, count: usize, scope_end: usize) {
        for statement in self.declarations.declare_below(count, scope_end) {
            self.statement(&statement);
        }
    }

    fn nodes(&mut self, block: &Block) {
        let scope_end = self.steps(&block.lines).end;
        for node in &block.nodes {
            self.node(node, scope_end);
        }
    }

    fn node(&mut self, node: &Node, scope_end: usize) {
        let (first, last) = (node.lines.start, node.lines.end - 1);
        let line = &self.lines[first];
        if let NodeKind::Do { start_time, .. } = node.kind {
            self.label(line.steps.start);
            self.set_time(start_time);
        } else {
            self.arrive(first);
        }
        let needed = self.slots_needed_before(node);
        if let (NodeKind::Line, LineKind::Assign { variable, value }) = (&node.kind, &line.kind)
            && let Some(slot) = self.locals.slot_of(*variable)
            && slot + 1 == needed
            && self.declarations.can_initialise(slot, &line.steps)
        {
            self.declare_below(slot, scope_end);
            self.declarations.name(slot, scope_end);
            let name = &self.locals.slots[slot].name;
            return self
                .write(self.depth, &[spell::type_keyword(Some(variable.ty)), " ", name, " = ", &value.text, ";"]);
        }
        self.declare_below(needed, scope_end);
        match &node.kind {
            NodeKind::Line => self.line(line),
            NodeKind::Break => self.statement("break"),
            NodeKind::If { .. } => self.if_chain(node),
            NodeKind::While(body) => self.repeat(&["while (", tested(line).0, ") {"], body, last, "}"),
            NodeKind::Times { counter, body } => {
                self.declarations.start_counter(*counter);
                self.repeat(&["times (", tested(line).0, ") {"], body, last, "}");
                self.declarations.end_counter(*counter);
            }
            NodeKind::Do { body, .. } => {
                let closing = format!("}} while ({});", tested(&self.lines[last]).0);
                self.repeat(&["do {"], body, last, &closing);
            }
        }
    }

    /// `jump_back` is the line that the closing brace stands for.
    fn repeat(&mut self, opening: &[&str], body: &Block, jump_back: usize, closing: &str) {
        self.write(self.depth, opening);
        self.depth += 1;
        self.nodes(body);
        self.arrive(jump_back);
        self.outdented(closing);
        self.depth -= 1;
    }

    fn if_chain(&mut self, mut node: &Node) {
        self.depth += 1;
        let mut lead = "";
        while let NodeKind::If { then, otherwise, end_time } = &node.kind {
            let (condition, skips_if) = tested(&self.lines[node.lines.start]);
            self.write(self.depth - 1, &[lead, if skips_if { "unless (" } else { "if (" }, condition, ") {"]);
            self.nodes(then);
            if let Some(otherwise) = otherwise {
                self.arrive(then.lines.end);
                if let [only] = &otherwise.nodes[..]
                    && self.continues_chain(only, *end_time)
                {
                    (node, lead) = (only, "} else ");
                    continue;
                }
                self.outdented("} else {");
                self.nodes(otherwise);
            }
            self.set_time(*end_time);
            // A difficulty label would outlast the brace, which is not how it looks.
            self.set_difficulty(self.lines[node.lines.start].difficulty);
            break;
        }
        self.outdented("}");
        self.depth -= 1;
    }

    /// Whether this is an `if` that needs nothing written between it and an `else`.
    fn continues_chain(&self, node: &Node, chain_end_time: i32) -> bool {
        let line = &self.lines[node.lines.start];
        matches!(node.kind, NodeKind::If { end_time, .. } if end_time == chain_end_time)
            && (line.time, line.difficulty) == (self.time, self.difficulty)
            && !self.labels.contains_key(&line.steps.start)
            && self.slots_needed_before(node) == 0
    }

    fn line(&mut self, line: &Line) {
        match &line.kind {
            LineKind::Other(text) => self.statement(text),
            LineKind::Push(value) => self.statement(&value.statement()),
            LineKind::Jump(jump) => self.statement(&self.jump(jump)),
            LineKind::Assign { variable, value } => {
                let name = self.locals.spell(*variable, self.names);
                let (symbol, value) = match &value.shape {
                    Shape::Update(left, op, right) if left == variable => {
                        (operator::spell_binary(*op).0, &value.text[right.clone()])
                    }
                    _ => ("", value.text.as_str()),
                };
                self.write(self.depth, &[&name, " ", symbol, "= ", value, ";"]);
            }
        }
    }

    fn jump(&self, jump: &Jump) -> String {
        let Label { number, time, .. } = self.labels[&jump.target];
        let at = if jump.time == time { String::new() } else { format!(" @ {}", jump.time) };
        match &jump.when {
            When::Always => format!("goto label{number}{at}"),
            When::Value(value, true) => format!("if ({}) goto label{number}{at}", value.text),
            When::Value(value, false) => format!("unless ({}) goto label{number}{at}", value.text),
            When::Stack(name) => format!("{name}(label{number}, {})", jump.time),
        }
    }
}

/// The value in the header of a block, and for a jump, the truth on which it is taken.
fn tested(line: &Line) -> (&str, bool) {
    match &line.kind {
        LineKind::Jump(Jump { when: When::Value(value, truth), .. }) => (&value.text, *truth),
        LineKind::Assign { value, .. } => (&value.text, true),
        _ => unreachable!("a block is only made around a test or a count"),
    }
}
