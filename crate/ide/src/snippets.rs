//! Calls and patterns to insert. Their fields come filled in, so that the script goes on compiling.

use eclplay_format::stack::word_type;
use eclplay_games::op::Shooter;
use eclplay_games::register::{Op as Old, op::Shot};
use eclplay_games::{Op, ParamKind, Type, op::Choice};
use eclplay_help::Role;

use crate::{View, arguments::Slot};

pub(crate) struct Pattern {
    pub label: &'static str,
    pub meaning: &'static str,
    aim: (u8, &'static str),
    count: u8,
    /// The first angle and the second.
    angles: [&'static str; 2],
}

pub(crate) const PATTERNS: [Pattern; 2] = [
    Pattern {
        label: "ring",
        meaning: "Fires a ring of bullets.",
        aim: (3, "AIM_RING"),
        count: 24,
        angles: ["rad(90)", "0.0f"],
    },
    Pattern {
        label: "fan",
        meaning: "Fires a fan of bullets at the player.",
        aim: (0, "AIM_FAN_AIMED"),
        count: 5,
        angles: ["0.0f", "rad(15)"],
    },
];

impl View<'_> {
    /// The bracketed arguments of a call.
    pub(crate) fn argument_fields(&self, slots: &[Slot]) -> String {
        let given = slots.iter().filter(|slot| !slot.is_optional && !slot.kind.repeats());
        let fields: Vec<_> = (1..).zip(given).map(|(number, slot)| self.field(number, slot)).collect();
        format!("({})", fields.join(", "))
    }

    fn field(&self, number: usize, slot: &Slot) -> String {
        use ParamKind::*;
        let is_text = matches!(slot.kind, Sub | Text | MaskedText | PaddedText(..));
        let is_float = word_type(slot.kind) == Some(Type::Float);
        let value = match (slot.role, slot.kind) {
            _ if is_text => return format!("\"${{{number}:{}}}\"", slot.name),
            (_, Offset) => "label",
            (_, Time) => "0",
            (_, IntOut) => "I0",
            (_, FloatOut) => "F0",
            _ if slot.kind.names_sub() => "Sub",
            (Role::BulletType, _) => "BULLET_RICE",
            (Role::Color, _) if slot.name == "color" => "COLOR16_RED",
            (Role::AimMode, _) => "AIM_RING",
            (Role::Easing, _) => "EASE_OUT_QUAD",
            (Role::Transform, _) => "EX_CURVE",
            (Role::Frames, _) if !is_float => "60",
            (Role::Angle, _) if is_float => "rad(0)",
            (Role::Speed, _) if is_float && slot.name.starts_with("speed") => "2.0f",
            _ if is_float => "0.0f",
            _ if slot.name.starts_with("count") || slot.name.starts_with("layers") => "1",
            _ => "0",
        };
        format!("${{{number}:{value}}}")
    }

    pub(crate) fn pattern_snippet(&self, pattern: &Pattern, byte: usize) -> Option<String> {
        let name = |op| self.names_at(byte).instruction_name(self.game.opcode_of(op)?);
        let Pattern { aim: (mode, aim), count, angles: [first, second], .. } = pattern;
        let (look, count) = ("${1:BULLET_RICE}, ${2:COLOR16_RED}", format!("${{3:{count}}}, 1"));
        let (speeds, angles) = ("${4:2.0f}, 1.0f", format!("{first}, {second}"));
        if !self.is_stack() {
            let fire = name(Op::Register(Old::Shot(Shot::Fire(*mode))))?;
            return Some(format!("{fire}({look}, {count}, {speeds}, {angles}, 0);"));
        }
        let steps = [
            (Shooter::Reset, ""),
            (Shooter::Sprite, look),
            (Shooter::Aim, aim),
            (Shooter::Count(Choice::Only), &count),
            (Shooter::Speed(Choice::Only), speeds),
            (Shooter::Angle, &angles),
            (Shooter::Fire, ""),
        ];
        let line = |(op, rest): (_, &str)| {
            Some(format!("{}(0{}{rest});", name(Op::Shooter(op))?, if rest.is_empty() { "" } else { ", " }))
        };
        Some(steps.into_iter().map(line).collect::<Option<Vec<_>>>()?.join("\n"))
    }
}
