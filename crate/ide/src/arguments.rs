//! What each argument of a call is for, and what it is worth.

use std::ops::Range;

use eclplay_format::stack::Word;
use eclplay_games::{BulletType, Constant, Group, Param, ParamKind, Type};
use eclplay_help::{Role, Subject};
use eclplay_lang::lexer::Kind;
use eclplay_lang::survey::{Meaning, SubOutline};
use eclplay_lang::{Params, survey};

use crate::answer::BulletPicture;
use crate::{View, script::Script, source::Call};

/// Angles from here up are the games' special values.
const LEAST_SPECIAL_ANGLE: f32 = 900.0;

#[derive(Clone)]
pub(crate) struct Slot {
    pub name: String,
    pub kind: ParamKind,
    pub role: Role,
    pub meaning: String,
    pub is_optional: bool,
}

impl Slot {
    /// With its unit.
    pub fn description(&self) -> String {
        let unit = self.role.unit().map(|unit| format!("({unit})"));
        let parts = [Some(self.meaning.clone()).filter(|it| !it.is_empty()), unit];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn label(&self) -> String {
        format!(
            "{}{}",
            self.name,
            if self.kind.repeats() {
                "…"
            } else if self.is_optional {
                "?"
            } else {
                ""
            }
        )
    }

    /// What a number means here, if it has an entry of its own.
    pub fn subject(&self, number: i32) -> Option<Subject> {
        Some(match self.role {
            Role::BulletType => Subject::BulletType(number),
            Role::AimMode => Subject::AimMode(number),
            Role::Easing => Subject::Easing(number),
            Role::Transform | Role::ShotFlags => Subject::Transform(number),
            Role::Function => Subject::Function(number),
            _ => return None,
        })
    }

    pub fn has_choices(&self) -> bool {
        self.role == Role::Color || self.subject(0).is_some()
    }

    pub fn degrees(&self, value: Word) -> Option<String> {
        let suffix = match self.role {
            Role::Angle => "",
            Role::Turn => "/frame",
            _ => return None,
        };
        degrees(value.as_float()).map(|degrees| degrees + suffix)
    }
}

pub(crate) fn degrees(radians: f32) -> Option<String> {
    let digits = format!("{:.*}", if radians.abs() < 0.1 { 2 } else { 1 }, radians.to_degrees());
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    (radians.abs() < LEAST_SPECIAL_ANGLE).then(|| format!("{digits}°"))
}

pub(crate) fn subject_of(constant: &Constant) -> Option<Subject> {
    Some(match constant.group {
        Group::BulletType => Subject::BulletType(constant.value),
        Group::AimMode => Subject::AimMode(constant.value),
        Group::Easing => Subject::Easing(constant.value),
        Group::Transform => Subject::Transform(constant.value),
        Group::Color(_) => return None,
    })
}

/// A call as it is written.
pub(crate) struct Arguments<'v, 'a> {
    view: &'v View<'a>,
    pub call: &'a Call,
    pub slots: Vec<Slot>,
}

impl<'a> View<'a> {
    pub(crate) fn arguments(&self, call: &'a Call) -> Arguments<'_, 'a> {
        let byte = self.source.bytes(call.callee).start;
        let slots = match self.meaning(call.callee) {
            Some(Meaning::Instruction(opcode)) => self.instruction_slots(opcode, byte, Some(call.count())),
            _ => (self.subs_named(self.source.name(call.callee)).first())
                .map_or(Vec::new(), |(script, sub)| sub_slots(script, sub)),
        };
        let mut arguments = Arguments { view: self, call, slots };
        arguments.name_transform_arguments();
        arguments
    }

    /// With the number of the argument at `byte`.
    pub(crate) fn arguments_at(&self, byte: usize) -> Option<(Arguments<'_, 'a>, usize)> {
        self.source.argument_at(byte).map(|(call, index)| (self.arguments(call), index))
    }

    pub(crate) fn wants_sub(&self, byte: usize) -> bool {
        let Some((call, index)) = self.source.argument_at(byte) else { return false };
        let Some(Meaning::Instruction(opcode)) = self.meaning(call.callee) else { return false };
        self.instruction_slots(opcode, byte, Some(call.count())).get(index).is_some_and(|slot| slot.kind.names_sub())
    }

    /// `count` tells apart the two ways of writing some timeline instructions.
    pub(crate) fn instruction_params(&self, opcode: u16, byte: usize, count: Option<usize>) -> (Vec<Param>, usize) {
        let names = self.names_at(byte);
        let (mut list, required) = match names.params(opcode) {
            Some(Params { list, required }) if self.is_stack() => (list.to_vec(), required),
            _ => (names.fields(opcode, count), usize::MAX),
        };
        // A map's signature has no names, and takes a sub's name for any text.
        for (param, own) in list.iter_mut().zip(names.row(opcode).map_or(&[][..], |row| row.params)) {
            if param.name.is_empty() && self.is_stack() || param.kind == own.kind {
                param.name = own.name;
            }
            if (param.kind, own.kind) == (ParamKind::Text, ParamKind::Sub) {
                param.kind = own.kind;
            }
        }
        (list, required)
    }

    pub(crate) fn instruction_slots(&self, opcode: u16, byte: usize, count: Option<usize>) -> Vec<Slot> {
        let (params, required) = self.instruction_params(opcode, byte, count);
        let help = self.workspace.help(self.instruction_subject(opcode, byte));
        let slot = |(index, param): (usize, Param)| {
            let explained = help.as_ref().and_then(|help| help.parameter(param.name));
            let is_float = eclplay_format::stack::word_type(param.kind) == Some(Type::Float);
            let unnamed = if is_float { "float" } else { "value" };
            Slot {
                name: if param.name.is_empty() { unnamed } else { param.name }.into(),
                kind: param.kind,
                role: explained.map_or(Role::Plain, |it| it.role),
                meaning: explained.map_or(String::new(), |it| it.meaning.clone()),
                is_optional: index >= required,
            }
        };
        params.into_iter().enumerate().map(slot).collect()
    }

    /// A picture in red, or else the type's first colour, unless a colour is given.
    pub(crate) fn picture(&self, kind: i32, color: Option<i32>) -> Option<BulletPicture> {
        let hues = self.bullet_type(kind)?.palette.hues();
        let red = hues.iter().position(|&hue| hue == eclplay_games::Hue::Red).unwrap_or(0);
        Some(BulletPicture { kind: kind as usize, color: color.unwrap_or(red as i32) })
    }

    pub(crate) fn bullet_type(&self, kind: i32) -> Option<&'static BulletType> {
        self.game.bullet_types.get(usize::try_from(kind).ok()?)
    }

    pub(crate) fn constant_picture(&self, constant: &Constant) -> Option<BulletPicture> {
        match constant.group {
            Group::BulletType => self.picture(constant.value, None),
            Group::Color(palette) => {
                let kinds = (0..).zip(self.game.bullet_types).filter(|(_, kind)| kind.palette == palette);
                let (roundest, _) = kinds.min_by_key(|(_, kind)| kind.shape != eclplay_games::Shape::Ball)?;
                self.picture(roundest, Some(constant.value))
            }
            _ => None,
        }
    }

    /// The compiler's value. Where it gave up on the statement, that of a lone number or name.
    fn constant_value(&self, tokens: &Range<usize>) -> Option<Word> {
        let lone = || match self.meaning(tokens.start) {
            _ if tokens.len() > 1 => None,
            Some(Meaning::Constant(constant)) => Some(Word::int(constant.value)),
            Some(Meaning::Global(index)) => self.script.value(self.script.survey.globals[index].value),
            _ => survey::number(self.source.kind(tokens.start), self.source.spelling(tokens.start)),
        };
        self.script.value(self.span(self.source.bytes_of(tokens)?)).or_else(lone).filter(|word| !word.is_variable)
    }
}

pub(crate) fn sub_slots(script: &Script, sub: &SubOutline) -> Vec<Slot> {
    let slot = |&span: &eclplay_lang::Span| {
        let (name, source) = (script.text(span), &script.sources[span.file]);
        let is_float = source.kind_before(source.token_from(span.start)) == Kind::FloatType;
        Slot {
            name: name.into(),
            kind: if is_float { ParamKind::Float } else { ParamKind::Int },
            role: if is_float && name.to_lowercase().contains("angle") { Role::Angle } else { Role::Plain },
            meaning: String::new(),
            is_optional: false,
        }
    };
    sub.parameters.iter().map(slot).collect()
}

impl Arguments<'_, '_> {
    pub fn slot(&self, index: usize) -> Option<&Slot> {
        self.slots.get(index).or(self.slots.last().filter(|last| last.kind.repeats()))
    }

    pub fn place_of(&self, role: Role) -> Option<usize> {
        self.slots.iter().position(|slot| slot.role == role)
    }

    /// `None` where nothing is written.
    pub fn bytes(&self, index: usize) -> Option<Range<usize>> {
        self.view.source.bytes_of(&self.call.argument(index)?)
    }

    pub fn value(&self, index: usize) -> Option<Word> {
        self.view.constant_value(&self.call.argument(index)?)
    }

    pub fn int_for(&self, role: Role) -> Option<i32> {
        self.value(self.place_of(role)?).map(Word::as_int)
    }

    /// The built-in constant that is the whole of an argument.
    pub fn constant(&self, index: usize) -> Option<&'static Constant> {
        let tokens = self.call.argument(index).filter(|tokens| tokens.len() == 1)?;
        if let Some(Meaning::Constant(constant)) = self.view.meaning(tokens.start) { Some(constant) } else { None }
    }

    /// The bullet that the call names.
    pub fn picture(&self) -> Option<BulletPicture> {
        self.view.picture(self.int_for(Role::BulletType)?, self.int_for(Role::Color))
    }

    /// The constants that suit an argument. Colours go by the call's bullet type.
    pub fn group(&self, index: usize) -> Option<Group> {
        Some(match self.slot(index)?.role {
            Role::BulletType => Group::BulletType,
            Role::Color => {
                let kind = self.int_for(Role::BulletType).and_then(|kind| self.view.bullet_type(kind));
                let written = self.constant(index).map(|it| it.group).filter(|it| matches!(it, Group::Color(_)));
                kind.map(|it| Group::Color(it.palette))
                    .or(written)
                    .unwrap_or(Group::Color(eclplay_games::Palette::Sixteen))
            }
            Role::AimMode => Group::AimMode,
            Role::Easing => Group::Easing,
            Role::Transform | Role::ShotFlags => Group::Transform,
            _ => return None,
        })
    }

    /// `a`, `r` and the rest mean what the call's transform makes of them.
    fn name_transform_arguments(&mut self) {
        let transform = self.int_for(Role::Transform).and_then(|it| self.view.workspace.help(Subject::Transform(it)));
        let Some(help) = transform else { return };
        for slot in self.slots.iter_mut().filter(|slot| slot.role == Role::TransformArgument) {
            let unused = || (Role::Plain, format!("Not used by this transform ({}).", help.title));
            (slot.role, slot.meaning) =
                help.parameter(&slot.name).map_or_else(unused, |it| (it.role, it.meaning.clone()));
        }
    }
}
