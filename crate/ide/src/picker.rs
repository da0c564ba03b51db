//! The values that an argument can be given, each with the edits that give it.

use eclplay_games::{Constant, Group};
use eclplay_help::Role;
use eclplay_lang::survey::Meaning;

use crate::View;
use crate::answer::{Choice, ChoiceGroup, Edit};
use crate::arguments::Arguments;
use crate::hints::in_words;

impl View<'_> {
    /// For the argument at `offset`, or else the call's first that has any. A type and its colour come together.
    pub fn choices(&self, offset: u32) -> Vec<ChoiceGroup> {
        let byte = self.byte(offset);
        let inside = self.source.word_at(byte).filter(|_| self.source.argument_at(byte).is_none());
        let Some((arguments, index)) = self.arguments_at(inside.map_or(byte, |it| self.source.bytes(it + 1).end))
        else {
            return Vec::new();
        };
        let has_choices = |&index: &usize| arguments.slot(index).is_some_and(|slot| slot.has_choices());
        let Some(index) = [index].into_iter().chain(0..arguments.slots.len()).find(has_choices) else { return vec![] };
        let groups = match arguments.slot(index).map(|slot| slot.role) {
            Some(Role::BulletType | Role::Color) => vec![
                ("Colour", arguments.place_of(Role::Color).map(|index| self.colors(&arguments, index))),
                ("Bullet type", arguments.place_of(Role::BulletType).map(|index| self.bullet_types(&arguments, index))),
            ],
            Some(Role::ShotFlags) => vec![("Flags", Some(self.listed(&arguments, index)))],
            Some(Role::AimMode) => vec![("Aim mode", Some(self.listed(&arguments, index)))],
            Some(Role::Easing) => vec![("Easing", Some(self.listed(&arguments, index)))],
            Some(Role::Transform) => vec![("Transform", Some(self.listed(&arguments, index)))],
            _ => vec![("Function", Some(self.listed(&arguments, index)))],
        };
        let group = |(title, choices): (&str, Option<Vec<_>>)| {
            Some(ChoiceGroup { title: title.into(), choices: choices.filter(|it| !it.is_empty())? })
        };
        groups.into_iter().filter_map(group).collect()
    }

    fn constants_of(&self, group: Option<Group>) -> impl Iterator<Item = &'static Constant> {
        self.game.constants().iter().filter(move |constant| Some(constant.group) == group)
    }

    fn colors(&self, arguments: &Arguments, index: usize) -> Vec<Choice> {
        let choice = |color: &'static Constant| {
            let of_type = arguments.int_for(Role::BulletType).and_then(|kind| self.picture(kind, Some(color.value)));
            Some(Choice {
                label: in_words(color),
                detail: format!("{} = {}", color.name, color.value),
                picture: of_type.or_else(|| self.constant_picture(color)),
                is_chosen: arguments.int_for(Role::Color) == Some(color.value),
                edits: vec![self.writing(arguments, index, Some(color.group), color.value)?],
            })
        };
        self.constants_of(arguments.group(index)).filter_map(choice).collect()
    }

    /// A type with another palette gets the number of the same hue, or of the one nearest in the spectrum.
    fn bullet_types(&self, arguments: &Arguments, index: usize) -> Vec<Choice> {
        let old_color =
            arguments.place_of(Role::Color).and_then(|at| match (arguments.group(at)?, arguments.value(at)?) {
                (Group::Color(palette), number) => Some((at, palette, number.as_int())),
                _ => None,
            });
        let choice = |kind: &'static Constant| {
            let palette = self.bullet_type(kind.value)?.palette;
            let mut edits = vec![self.writing(arguments, index, Some(kind.group), kind.value)?];
            let color = old_color.map(|(at, old_palette, old_number)| {
                if old_palette == palette {
                    return old_number;
                }
                let wanted = old_palette.hue(old_number) as i32;
                let nearest = (0..).zip(palette.hues()).min_by_key(|&(_, &hue)| (2 * (hue as i32 - wanted) - 1).abs());
                let exact = (0..).zip(palette.hues()).find(|&(_, &hue)| hue as i32 == wanted);
                let number = exact.or(nearest).map_or(0, |(number, _)| number);
                edits.extend(self.writing(arguments, at, Some(Group::Color(palette)), number));
                number
            });
            edits.sort_by_key(|edit| edit.from);
            Some(Choice {
                label: in_words(kind),
                detail: format!("{} = {}", kind.name, kind.value),
                picture: self.picture(kind.value, color),
                is_chosen: arguments.int_for(Role::BulletType) == Some(kind.value),
                edits,
            })
        };
        self.constants_of(Some(Group::BulletType)).filter_map(choice).collect()
    }

    /// Choosing one of a shot's flags turns it on or off.
    fn listed(&self, arguments: &Arguments, index: usize) -> Vec<Choice> {
        let (Some(slot), present) = (arguments.slot(index), arguments.value(index).map(|it| it.as_int())) else {
            return Vec::new();
        };
        let choice = |subject: eclplay_help::Subject| {
            let (number, help) = (subject.number(), self.workspace.help(subject)?);
            let (is_chosen, next) = match (slot.role, present.unwrap_or(0)) {
                (Role::ShotFlags, flags) => (flags & number != 0, flags ^ number),
                _ => (present == Some(number), number),
            };
            let label = if help.title.is_empty() { number.to_string() } else { help.title.clone() };
            let edits = vec![self.writing(arguments, index, arguments.group(index), next)?];
            Some(Choice { label, detail: help.summary.clone(), picture: None, is_chosen, edits })
        };
        let subjects = eclplay_help::subjects(self.game).into_iter();
        subjects.filter(|&subject| slot.subject(subject.number()) == Some(subject)).filter_map(choice).collect()
    }

    /// Writes a number by its name, unless the script has taken that name. `None` if the call stops short of it.
    fn writing(&self, arguments: &Arguments, index: usize, group: Option<Group>, number: i32) -> Option<Edit> {
        let gap = self.source.bytes(arguments.call.argument(index)?.start - 1).end;
        let bytes = arguments.bytes(index).unwrap_or_else(|| {
            let spaces = self.source.text()[gap..].bytes().take_while(|&byte| byte == b' ').count();
            gap + spaces..gap + spaces
        });
        let name = |number| {
            let constant = self.game.constant(group?, number)?;
            let is_free = self.value_named(&constant.name, bytes.start) == Some(Meaning::Constant(constant));
            is_free.then(|| constant.name.clone())
        };
        let spelt = |number: i32| name(number).unwrap_or_else(|| number.to_string());
        let text = if arguments.slot(index)?.role == Role::ShotFlags && number != 0 {
            let set = (0..i32::BITS).map(|bit| 1 << bit).filter(|flag| number & flag != 0);
            set.map(spelt).collect::<Vec<_>>().join(" | ")
        } else {
            spelt(number)
        };
        Some(self.source.edit(bytes, text))
    }
}
