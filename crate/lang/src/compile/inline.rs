//! Inline subs are compiled once and their code is copied, so nothing is folded across the call.

use eclplay_format::stack::{Argument, Word};
use eclplay_games::Type;
use eclplay_games::op::Flow;

use super::Origin;
use super::arguments::Given;
use super::body::Body;
use super::call::SubCall;
use super::code::{Code, Label, Listing, Operand, Place};
use super::frame::{Frame, slot_of};
use super::value::Value;
use crate::Span;
use crate::diagnostic::{Diagnostic, Outcome};
use crate::syntax::Sub;

pub(super) struct Template<'a> {
    sub: &'a Sub,
    listing: Listing,
    frame: Frame<'a>,
    /// Its last time label, by which it moves the caller's on.
    duration: i32,
}

impl<'a> Body<'_, 'a> {
    pub fn into_template(mut self, sub: &'a Sub) -> Template<'a> {
        self.drop_final_return();
        self.place(self.inline_end);
        Template { sub, listing: self.listing, frame: self.frame, duration: self.time }
    }

    /// thecl forgets to move the labels that follow the jump it drops. Jumps to them that never run keep its bytes.
    fn drop_final_return(&mut self) {
        let (game, listing) = (self.game(), &mut self.listing);
        let is_return = |code: &&Code| code.does(game, &[Flow::Jump]) && code.target() == Some(self.inline_end);
        let Some(size) = listing.code.last().filter(is_return).map(Code::rough_size) else { return };
        let end = listing.code.len();
        for (index, reachable) in listing.reachable(game).into_iter().enumerate().take(end) {
            if !reachable
                && listing.target_index(&listing.code[index]) == Some(end)
                && let Some(Operand::Offset(_, extra)) = listing.code[index].operands.first_mut()
            {
                *extra += size as i32;
            }
        }
        listing.code.pop();
        listing.places.iter_mut().flatten().for_each(|place| place.index = place.index.min(end - 1));
    }

    pub fn expand(&mut self, call: SubCall<'a>, keeps_result: bool, span: Span) -> Outcome<()> {
        let Some(template) = self.unit.templates.get(call.name).cloned() else {
            let diagnostic = Diagnostic::error(span, format!("the inline sub `{}` is not complete yet", call.name));
            return Err(
                self.report(diagnostic.help("an inline sub must be defined above its uses, and cannot call itself"))
            );
        };
        self.unit.spend(template.listing.code.len() + template.listing.places.len() + template.frame.slots, span)?;

        let mut slots = Vec::new();
        for (index, (given, span)) in call.arguments.into_iter().enumerate() {
            let Given::Value(value) = given else { return Err(self.error(span, "this argument must be a number")) };
            let value = self.fit_to_parameter(value, template.sub, index)?;
            slots.push(self.bind(value, template.frame.written.contains(&index))?);
        }
        let mut finished = Vec::new();
        for slot in slots.len()..template.frame.slots {
            let allocation = self.allocate(span)?;
            slots.push(allocation.word(Type::Int));
            finished.extend(template.frame.released[slot].then_some(allocation));
        }
        if template.sub.params.is_empty() && template.listing.mentions_slot(0) {
            self.keep_first_slot(&mut slots, call.name, span);
        }
        self.copy_code(&template.listing, &slots, keeps_result, span)?;
        self.time = self.time.wrapping_add(template.duration);
        finished.into_iter().for_each(|allocation| self.frame.release(allocation));
        Ok(())
    }

    /// thecl does not move the first local of an inline sub that has no parameters, and mods have been built so.
    fn keep_first_slot(&mut self, slots: &mut [Word], name: &str, span: Span) {
        let first_slot = Word::variable(0, Type::Int);
        if slots.first_mut().is_some_and(|slot| std::mem::replace(slot, first_slot) != first_slot) {
            let message = format!("as in thecl, the first local of `{name}` overwrites the first local of this sub");
            self.report(Diagnostic::warning(span, message).help(format!("start `{name}` with `var unused;`")));
        }
    }

    /// A constant or a local stands in for a parameter that is only read. Anything else is copied to a new local.
    fn bind(&mut self, value: Value<'a>, is_written: bool) -> Outcome<Word> {
        if let Some(word) = value.plain_word().filter(|word| !is_written && (!word.is_variable || word.as_int() >= 0)) {
            return Ok(word);
        }
        let span = value.span;
        let copy = self.allocate(span)?.word(value.ty);
        self.push(value)?;
        self.store(copy, span)?;
        Ok(copy)
    }

    fn copy_code(&mut self, source: &Listing, slots: &[Word], keeps_result: bool, span: Span) -> Outcome<()> {
        let first_label = self.listing.places.len();
        let mut new_indices = Vec::with_capacity(source.code.len() + 1);
        // The labels exist before the code that uses them, in case a limit ends the copy half way.
        self.listing.places.resize(first_label + source.places.len(), None);
        for code in &source.code {
            new_indices.push(self.listing.code.len());
            let difficulty = code.difficulty & self.difficulty;
            if (keeps_result || !code.is_result) && difficulty != self.unit.dialect().no_difficulty {
                self.append(Code {
                    time: code.time.wrapping_add(self.time),
                    difficulty,
                    opcode: code.opcode,
                    operands: code
                        .operands
                        .iter()
                        .map(|operand| moved(operand, slots, first_label, self.time))
                        .collect(),
                    raw: code.raw.clone(),
                    origin: Origin { span, inlined_from: code.origin.inlined_from.or(Some(code.origin.span)) },
                    is_result: self.is_result,
                })?;
            }
        }
        new_indices.push(self.listing.code.len());
        for (copy, place) in self.listing.places[first_label..].iter_mut().zip(&source.places) {
            *copy =
                place.map(|place| Place { index: new_indices[place.index], time: place.time.wrapping_add(self.time) });
        }
        Ok(())
    }
}

fn moved(operand: &Operand, slots: &[Word], first_label: usize, start_time: i32) -> Operand {
    let mut operand = operand.clone();
    match &mut operand {
        Operand::Argument(Argument::Word(word) | Argument::Entry(word) | Argument::Passed { word, .. }) => {
            if let Some(replacement) = slot_of(*word).and_then(|slot| slots.get(slot)) {
                *word = replacement.converted(word.ty);
            }
        }
        Operand::Argument(Argument::Text { .. }) | Operand::Field(..) => {}
        Operand::Offset(Label(label), _) | Operand::TimeOf(Label(label)) => *label += first_label,
        Operand::Time(time) => *time = time.wrapping_add(start_time),
    }
    operand
}
