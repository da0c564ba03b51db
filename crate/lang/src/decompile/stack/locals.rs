//! Names and types for a sub's locals, from how they are used.

use compact_str::CompactString;
use eclplay_format::stack::{Argument, Word};
use eclplay_format::text;
use eclplay_games::op::Flow;
use eclplay_games::{Op, Type};
use rustc_hash::FxHashMap;

use super::decode::DecodedSub;
use crate::compile::slot_of;
use crate::decompile::spell;
use crate::names::Names;

/// Which types something is used as.
#[derive(Clone, Copy, Default)]
struct Usage([bool; 2]);

impl Usage {
    fn add(&mut self, ty: Type) {
        self.0[ty as usize] = true;
    }

    fn only_type(self) -> Option<Type> {
        [Type::Int, Type::Float].into_iter().find(|&ty| self.0[ty as usize] && self.0[0] != self.0[1])
    }
}

/// What the calls in a file pass to each sub. The file itself does not record which locals are parameters.
pub(super) struct Callers<'a>(FxHashMap<&'a [u8], Vec<Usage>>);

impl<'a> Callers<'a> {
    pub fn new(subs: &'a [DecodedSub]) -> Self {
        let mut callers = FxHashMap::<_, Vec<Usage>>::default();
        for step in subs.iter().flat_map(|sub| &sub.steps) {
            if let Some(Op::Flow(Flow::Call | Flow::CallAsync | Flow::CallAsyncId)) = step.op()
                && let [Argument::Text { bytes, .. }, arguments @ ..] = &step.arguments[..]
            {
                let usages = callers.entry(&bytes[..]).or_default();
                let passed = arguments.iter().filter_map(|argument| match argument {
                    Argument::Passed { to, .. } => Some(*to),
                    _ => None,
                });
                for (index, ty) in passed.enumerate() {
                    usages.resize(usages.len().max(index + 1), Usage::default());
                    usages[index].add(ty);
                }
            }
        }
        Self(callers)
    }
}

pub(super) struct Slot {
    pub name: String,
    pub ty: Option<Type>,
    /// The steps that mention it, in order, once for each mention.
    pub uses: Vec<usize>,
}

pub(super) struct Locals {
    pub slots: Vec<Slot>,
    pub parameter_count: usize,
}

impl Locals {
    pub fn new(sub: &DecodedSub, callers: &Callers, names: &Names) -> Self {
        let mentions = || {
            let steps = sub.steps.iter().enumerate();
            steps.flat_map(|(index, step)| step.words().filter_map(move |word| Some((slot_of(word)?, word.ty, index))))
        };
        let needed = || mentions().map(|(slot, ..)| slot + 1).filter(|&count| count <= sub.most_locals()).max();
        let count = sub.frame_slots().or_else(needed).unwrap_or(0);

        let mut usages = callers.0.get(&text::encode(&sub.source.name)[..]).cloned().unwrap_or_default();
        let parameter_count = usages.len().min(count);
        usages.resize(count, Usage::default());
        let mut uses = vec![Vec::new(); count];
        for (slot, ty, index) in mentions().filter(|&(slot, ..)| slot < count) {
            usages[slot].add(ty);
            uses[slot].push(index);
        }
        let slots = usages.into_iter().zip(uses).enumerate();
        let slots =
            slots.map(|(slot, (usage, uses))| Slot { name: slot_name(slot, names), ty: usage.only_type(), uses });
        Self { slots: slots.collect(), parameter_count }
    }

    pub fn slot_of(&self, word: Word) -> Option<usize> {
        slot_of(word).filter(|&slot| slot < self.slots.len())
    }

    pub fn spell(&self, word: Word, names: &Names) -> CompactString {
        if !word.is_variable {
            return spell::constant(word, names);
        }
        let local = self.slot_of(word).map(|slot| (&*self.slots[slot].name, self.slots[slot].ty));
        let of_game = || {
            word.variable_number().and_then(|number| Some((names.variable_name(number)?, names.variable_type(number))))
        };
        match (local.or_else(of_game), word.ty) {
            (Some((name, ty)), _) if ty == Some(word.ty) => name.into(),
            (Some((name, _)), Type::Int) => spell::joined(&["$", name]),
            (Some((name, _)), Type::Float) => spell::joined(&["%", name]),
            (None, _) => spell::numbered(word),
        }
    }
}

/// `a` to `z`, then `a1` and so on, keeping clear of the names in maps.
fn slot_name(slot: usize, names: &Names) -> String {
    let mut name = char::from(b'a' + (slot % 26) as u8).to_string();
    if slot >= 26 {
        name += &(slot / 26).to_string();
    }
    while names.variable(&name).is_some() {
        name.push('_');
    }
    name
}
