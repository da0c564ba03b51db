//! What is shown beside arguments: degrees, sprites, and the names of numbers.

use eclplay_games::Group;
use eclplay_help::{Role, Subject};

use crate::View;
use crate::answer::Hint;
use crate::arguments::Arguments;

/// More than a screen shows, unless a whole file is on one line.
const MOST_CALLS: usize = 2000;

impl View<'_> {
    /// For the calls that start between two offsets, in order.
    pub fn hints(&self, from: u32, to: u32) -> Vec<Hint> {
        let calls = &self.source.calls;
        let [first, last] = [from, to].map(|offset| self.source.token_from(self.byte(offset)));
        let shown = calls[calls.partition_point(|call| call.callee < first)..].iter();
        let mut hints = Vec::new();
        for call in shown.take_while(|call| call.callee <= last).take(MOST_CALLS) {
            let arguments = self.arguments(call);
            hints.extend((0..arguments.slots.len()).filter_map(|index| self.hint(&arguments, index)));
        }
        hints.sort_by_key(|hint| hint.at);
        hints
    }

    fn hint(&self, arguments: &Arguments, index: usize) -> Option<Hint> {
        let (slot, bytes, value) = (&arguments.slots[index], arguments.bytes(index)?, arguments.value(index)?);
        let written = &self.source.text()[bytes.clone()];
        let is_own_name = arguments.constant(index).is_some_and(|it| Some(it.group) == arguments.group(index));
        let (text, picture) = match slot.role {
            Role::BulletType => (String::new(), Some(arguments.picture()?)),
            Role::Color => {
                let palette = self.bullet_type(arguments.int_for(Role::BulletType)?)?.palette;
                let number = value.as_int().rem_euclid(palette.hues().len() as i32);
                let name = self.game.constant(Group::Color(palette), number).map(in_words)?;
                // A name from another palette misleads, unless it happens to be right.
                let is_named = arguments.constant(index).is_some_and(|it| in_words(it) == name);
                (Some(name).filter(|_| !is_named)?, None)
            }
            _ if is_own_name || value.bits == 0 && !slot.has_choices() => return None,
            Role::Angle | Role::Turn if is_plain_degrees(written) => return None,
            Role::Angle | Role::Turn => (slot.degrees(value)?, None),
            Role::ShotFlags if value.bits == 0 || written.contains("EX_") => return None,
            Role::ShotFlags => (self.flag_titles(value.as_int()).join(", "), None),
            _ => (self.workspace.help(slot.subject(value.as_int())?)?.title.clone(), None),
        };
        let at = self.source.extent(bytes).to;
        (!text.is_empty() || picture.is_some()).then(|| Hint { at, text, picture, has_choices: slot.has_choices() })
    }

    pub(crate) fn flag_titles(&self, flags: i32) -> Vec<String> {
        let set = (0..i32::BITS).map(|bit| 1 << bit).filter(|flag| flags & flag != 0);
        set.filter_map(|flag| Some(self.workspace.help(Subject::Transform(flag))?.title.clone())).collect()
    }
}

/// `COLOR16_DARK_RED` as "dark red".
pub(crate) fn in_words(constant: &eclplay_games::Constant) -> String {
    constant.name.split('_').skip(1).collect::<Vec<_>>().join(" ").to_lowercase()
}

fn is_plain_degrees(written: &str) -> bool {
    let inside = written.trim_start_matches('-').strip_prefix("rad(").and_then(|rest| rest.strip_suffix(')'));
    inside.is_some_and(|number| number.trim_end_matches('f').parse::<f32>().is_ok())
}
