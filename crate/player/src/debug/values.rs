//! Numbers as the inspector spells them, and which of them have changed.

use std::collections::HashMap;

use eclplay_games::Type;
use eclplay_sim::inspect::{self, Call, Field, Number, Progress};

use super::lines::locals_at;
use super::replay::Moment;
use super::report::{Effect, Group, Value};
use crate::Linked;

/// Threads and enemies come and go without end.
const MOST_REMEMBERED: usize = 20_000;

/// A float keeps its point, so that the two types can be told apart.
pub(super) fn spell(number: Number) -> String {
    match number {
        Number::Float(value) if (1e-3..1e7).contains(&value.abs()) => {
            let digits = format!("{value:.4}");
            let digits = digits.trim_end_matches('0');
            format!("{digits}{}", if digits.ends_with('.') { "0" } else { "" })
        }
        _ => number.to_string(),
    }
}

pub(super) fn field(name: &str, number: Number) -> Value {
    let is_angle = name.to_lowercase().contains("angle") || name == "turn";
    let aside = match number {
        Number::Float(radians) if is_angle => Some(format!("{:.1}°", radians.to_degrees())),
        _ => None,
    };
    Value { name: name.into(), text: spell(number), aside, changed: false }
}

pub(super) fn fields(fields: &[Field]) -> Vec<Value> {
    fields.iter().map(|&(name, number)| field(name, number)).collect()
}

/// A call's named locals, then its registers.
pub(super) fn locals(call: &Call, linked: &Linked) -> Vec<Value> {
    let named = locals_at(linked, call.address).into_iter().filter_map(|local| {
        let bits = *call.locals.get(local.slot())?;
        // A `var` has no type, but the bits of a small int are no float that a script would use.
        let likely = if f32::from_bits(bits).is_normal() { Type::Float } else { Type::Int };
        Some(field(&local.name, Number::from_bits(bits, local.ty.unwrap_or(likely))))
    });
    named.chain(fields(&call.registers)).collect()
}

pub(super) fn effects(effects: &[inspect::Effect]) -> Vec<Effect> {
    let describe = |effect: &inspect::Effect| {
        let arguments: Vec<_> = effect.arguments.iter().map(|&(name, it)| format!("{name} {}", spell(it))).collect();
        let progress = match effect.progress {
            Progress::Done => "done",
            Progress::Running => "running",
            Progress::Pending => "pending",
        };
        Effect { name: effect.name, progress, arguments: arguments.join(", ") }
    };
    effects.iter().map(describe).collect()
}

/// Remembers the values on show, to mark each that differs from when it was last shown.
#[derive(Default)]
pub(super) struct Changes {
    moment: Option<Moment>,
    before: HashMap<String, String>,
    now: HashMap<String, String>,
}

impl Changes {
    pub fn show(&mut self, moment: Moment) {
        if self.moment.replace(moment) != Some(moment) {
            if self.before.len() > MOST_REMEMBERED {
                self.before.clear();
            }
            self.before.extend(self.now.drain());
        }
    }

    /// `owner` tells these groups from those of another enemy or call.
    pub fn mark(&mut self, owner: &str, groups: &mut [Group]) {
        for Group { title, values, .. } in groups {
            for value in values {
                let key = format!("{owner}/{title}/{}", value.name);
                value.changed = self.before.get(&key).is_some_and(|before| *before != value.text);
                self.now.insert(key, value.text.clone());
            }
        }
    }
}
