//! Names for the numbers that scripts pass: bullet types, colours, aim modes, easings and transforms.

use std::fmt::Debug;

use crate::{BulletType, Game, Palette, Pose, TransformKind, register, stack::Implied};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Constant {
    pub name: String,
    pub value: i32,
    pub group: Group,
}

/// What a constant is the number of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    BulletType,
    Color(Palette),
    AimMode,
    Easing,
    /// Before th10 these are also the bits of a shot's flags.
    Transform,
}

const AIM_MODES: &str = "FAN_AIMED FAN RING_AIMED RING OFFSET_RING_AIMED OFFSET_RING RANDOM_ANGLE RANDOM_SPEED RANDOM \
    ARROWS_AIMED ARROWS OVAL OFFSET_OVAL";

const EASINGS: &str = "LINEAR IN_QUAD IN_CUBIC IN_QUART OUT_QUAD OUT_CUBIC OUT_QUART ADD HERMITE IN_OUT_QUAD \
    IN_OUT_CUBIC IN_OUT_QUART OUT_IN_QUAD OUT_IN_CUBIC OUT_IN_QUART HOLD JUMP ACCELERATE OUT_SINE IN_SINE OUT_IN_SINE \
    IN_OUT_SINE IN_BACK_1 IN_BACK_2 IN_BACK_3 IN_BACK_4 IN_BACK_5 OUT_BACK_1 OUT_BACK_2 OUT_BACK_3 OUT_BACK_4 OUT_BACK_5";

/// By bit, as th08 numbers them.
const REGISTER_FLAGS: &str = "BURST SPAWN_SHORT SPAWN_MEDIUM SPAWN_LONG ACCELERATE CURVE STOP_AND_TURN STOP_AND_AIM \
    STOP_AND_FACE SHOT_SOUND BOUNCE BOUNCE_NO_FLOOR IMMUNITY STAY_OFF_FIELD SPRITE - - WAIT CANCEL SOUND - - WRAP_X \
    WRAP_Y FIRE - TAG JUMP";

impl Game {
    /// Group by group, each in the order of its game's table.
    pub fn constants(&self) -> &'static [Constant] {
        self.index().constants.get_or_init(|| table(self).leak())
    }

    pub fn constant_named(&self, name: &str) -> Option<&'static Constant> {
        self.constants().iter().find(|constant| constant.name == name)
    }

    pub fn constant(&self, group: Group, value: i32) -> Option<&'static Constant> {
        self.constants().iter().find(|constant| constant.group == group && constant.value == value)
    }
}

#[derive(Default)]
struct Table(Vec<Constant>);

impl Table {
    fn add(&mut self, group: Group, prefix: &str, word: &str, value: i32) {
        let mut name = format!("{prefix}_{word}");
        if self.0.iter().any(|earlier| earlier.name == name) {
            name += "_2";
        }
        self.0.push(Constant { name, value, group });
    }

    fn add_run(&mut self, group: Group, prefix: &str, words: &str, last: i32) {
        (0..=last).zip(words.split(' ')).for_each(|(value, word)| self.add(group, prefix, word, value));
    }
}

fn table(game: &Game) -> Vec<Constant> {
    let mut table = Table::default();
    for (number, bullet) in (0..).zip(game.bullet_types) {
        table.add(Group::BulletType, "BULLET", &bullet_word(bullet, game.bullet_types), number);
    }
    for palette in [Palette::Sixteen, Palette::Eight, Palette::Four, Palette::Coins] {
        if game.bullet_types.iter().any(|bullet| bullet.palette == palette) {
            let prefix = format!("COLOR{}", palette.hues().len());
            for (number, hue) in (0..).zip(palette.hues()) {
                table.add(Group::Color(palette), &prefix, &capitals(hue), number);
            }
        }
    }

    table.add_run(Group::AimMode, "AIM", AIM_MODES, game.rules.last_aim_mode().into());
    table.add_run(Group::Easing, "EASE", EASINGS, game.rules.last_easing());

    let transforms = game.rules.register.map_or_else(|| stack_transforms(game), |rules| shot_flags(&rules.bullet));
    transforms.iter().for_each(|(word, value)| table.add(Group::Transform, "EX", word, *value));
    table.0
}

/// Its shape, and how it differs from the game's first type of that shape.
fn bullet_word(bullet: &BulletType, all: &[BulletType]) -> String {
    let shape = capitals(bullet.shape);
    if let Palette::Only(hue) = bullet.palette {
        return format!("{shape}_{}", capitals(hue));
    }
    let first = all.iter().find(|other| other.shape == bullet.shape).unwrap_or(bullet);
    let difference = match bullet.pose {
        _ if bullet.glows && !first.glows => "_GLOW",
        pose if pose == first.pose => "",
        Pose::SpinningBack => "_BACK",
        Pose::Pulsing => "_PULSE",
        _ => "_SPIN",
    };
    shape + difference
}

fn stack_transforms(game: &Game) -> Vec<(String, i32)> {
    use TransformKind::*;
    let implied = game.rules.stack.map_or(&[][..], |rules| rules.bullet.implied);
    let mut previous = End;
    let named = game.rules.transform_kinds().iter().filter_map(|&(number, kind)| {
        let implied = implied.iter().find(|&&(other, _)| other == number).map(|&(_, argument)| argument);
        let word = match (kind, implied, std::mem::replace(&mut previous, kind)) {
            (Inert, _, Cancel) => "SOUND",
            (Inert, _, Fire | FirePacked) => "FIRE_DATA",
            (Inert, ..) => return None,
            (FirePacked, ..) => "FIRE",
            (Grace, ..) => "STAY_OFF_FIELD",
            (StopAndTurn, Some(Implied::C(1)), _) => "STOP_AND_AIM",
            (StopAndTurn, Some(Implied::C(4)), _) => "STOP_AND_FACE",
            (Bounce, Some(Implied::B(0b1101)), _) => "BOUNCE_NO_FLOOR",
            (Bounce, Some(Implied::B(0b1100)), _) => "BOUNCE_SIDES",
            (Wrap, Some(Implied::B(0b1100)), _) => "WRAP_X",
            (Wrap, Some(_), _) => "WRAP_Y",
            _ => return Some((capitals(kind), number)),
        };
        Some((word.into(), number))
    });
    named.collect()
}

fn shot_flags(rules: &register::BulletRules) -> Vec<(String, i32)> {
    const IN_EVERY_GAME: u32 = 0xFFF;
    let known = IN_EVERY_GAME | rules.effect_kinds | if rules.effect_list > 0 { register::flag::IMMUNE } else { 0 };
    let bits = REGISTER_FLAGS.split(' ').enumerate().map(|(bit, word)| (word, 1 << bit));
    let named = bits.filter(|&(word, flag)| word != "-" && known & flag != 0);
    named.map(|(word, flag)| (word.into(), rules.own_flags(flag).cast_signed())).collect()
}

/// `LargeBall` as `LARGE_BALL`.
fn capitals(variant: impl Debug) -> String {
    let mut word = String::new();
    for letter in format!("{variant:?}").chars() {
        word.extend((letter.is_ascii_uppercase() && !word.is_empty()).then_some('_'));
        word.push(letter.to_ascii_uppercase());
    }
    word
}
