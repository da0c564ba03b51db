//! The things that have help, and the keys by which the text finds each.

use std::fmt::Debug;

use eclplay_games::{Constant, Game, Group, Instruction, Op, Support, Var, register};

/// By the number that a game's scripts use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Instruction(u16),
    Timeline(u16),
    Variable(i32),
    AimMode(i32),
    Easing(i32),
    /// In the register games, a bit of a shot's flags.
    Transform(i32),
    Function(i32),
    BulletType(i32),
}

/// The flags of a shot in the game that has no list of effects.
const SHARED_EFFECT_FLAGS: u32 = 0xFFF;
/// Those that need no entry in a list: the spawn effects, sound and immunity.
const LISTLESS_FLAGS: u32 = 0x120E;
/// Those that ask for the player's form.
const FORM_FLAGS: u32 = 0x1_8000;

/// Everything that has help in a game, kind by kind and in order of number.
pub fn subjects(game: &Game) -> Vec<Subject> {
    let register = game.rules.register;
    let timelines = register.into_iter().flat_map(|rules| rules.timeline_instructions());
    let functions = (0..register.map_or(0, |rules| rules.functions.len() as i32))
        .chain(game.rules.builtins().iter().map(|&(number, _)| number));
    (game.instructions().map(|row| Subject::Instruction(row.opcode)))
        .chain(timelines.map(|row| Subject::Timeline(row.opcode)))
        .chain(game.variables().map(|variable| Subject::Variable(variable.id)))
        .chain(numbered(game))
        .chain(functions.map(Subject::Function))
        .chain((0..game.bullet_types.len() as i32).map(Subject::BulletType))
        .collect()
}

/// The aim modes, easings and transforms, which the rules imply and no table lists.
fn numbered(game: &Game) -> impl Iterator<Item = Subject> {
    let has_easings = game.instructions().any(|row| row.params.iter().any(|param| param.name == "easing"));
    let mut transforms: Vec<_> = game.rules.transform_kinds().iter().map(|&(number, _)| number).collect();
    transforms.extend(game.rules.register.into_iter().flat_map(shot_flags));
    transforms.sort_by_key(|number| number.cast_unsigned());
    ((0..=game.rules.last_aim_mode().into()).map(Subject::AimMode))
        .chain((0..=game.rules.last_easing()).filter(move |_| has_easings).map(Subject::Easing))
        .chain(transforms.into_iter().map(Subject::Transform))
}

fn shot_flags(rules: &register::Rules) -> impl Iterator<Item = i32> {
    let common = match rules.bullet.effect_list {
        0 => SHARED_EFFECT_FLAGS,
        _ => rules.bullet.effect_kinds | LISTLESS_FLAGS | if rules.shot.heeds_form { FORM_FLAGS } else { 0 },
    };
    let own = rules.bullet.own_flags(common);
    (0..i32::BITS).map(|bit| 1 << bit).filter(move |&flag: &i32| own & flag.cast_unsigned() != 0)
}

/// Where the reference explains it, from the site's root.
pub fn address(game: &Game, subject: Subject) -> String {
    format!("reference.html?game={}#{}", game.id, subject.anchor())
}

/// What the text and the tables know a subject by.
pub(crate) struct Identity {
    /// A section of the text applies if its heading matches any of these.
    pub keys: Vec<String>,
    pub title: String,
    pub support: Support,
}

impl Subject {
    pub fn anchor(self) -> String {
        format!("{}-{}", self.kind(), self.number())
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Instruction(_) => "ins",
            Self::Timeline(_) => "timeline",
            Self::Variable(_) => "var",
            Self::AimMode(_) => "aim",
            Self::Easing(_) => "easing",
            Self::Transform(_) => "transform",
            Self::Function(_) => "function",
            Self::BulletType(_) => "bullet",
        }
    }

    pub fn number(self) -> i32 {
        match self {
            Self::Instruction(opcode) | Self::Timeline(opcode) => opcode.into(),
            Self::Variable(number)
            | Self::AimMode(number)
            | Self::Easing(number)
            | Self::Transform(number)
            | Self::Function(number)
            | Self::BulletType(number) => number,
        }
    }

    /// The table's row, if it is an instruction.
    pub fn row(self, game: &Game) -> Option<&'static Instruction> {
        match self {
            Self::Instruction(opcode) => game.instruction(opcode),
            Self::Timeline(opcode) => game.rules.register?.timeline_instruction(opcode),
            _ => None,
        }
    }

    /// The built-in name for its number.
    pub fn constant(self, game: &Game) -> Option<&'static Constant> {
        let group = match self {
            Self::AimMode(_) => Group::AimMode,
            Self::Easing(_) => Group::Easing,
            Self::Transform(_) => Group::Transform,
            Self::BulletType(_) => Group::BulletType,
            _ => return None,
        };
        game.constant(group, self.number())
    }

    pub(crate) fn identity(self, game: &Game) -> Option<Identity> {
        let number = self.number();
        let simulated =
            |key: String, title: &str| Identity { keys: vec![key], title: title.into(), support: Support::Simulated };
        let mut identity = match self {
            Self::Instruction(_) | Self::Timeline(_) => {
                let row = self.row(game)?;
                let op = if let Op::Register(op) = row.op { spelt(op) } else { spelt(row.op) };
                let keys = std::iter::once(op).chain(row.names.iter().map(|&name| name.into())).collect();
                Identity { keys, title: crate::spelling::name_of(row), support: row.support() }
            }
            Self::Variable(id) => {
                let variable = game.variable(id)?;
                let meaning = if let Var::Register(var) = variable.var { spelt(var) } else { spelt(variable.var) };
                let mut identity = simulated(meaning, variable.name);
                identity.keys.extend(variable.other_names.iter().chain([&variable.name]).map(|&name| name.into()));
                // One that is always 1 is so in the games too.
                if matches!(variable.var, Var::Constant(..=0)) {
                    identity.support = Support::Unsimulated;
                }
                identity
            }
            Self::Function(_) => {
                let key = match game.rules.register {
                    Some(rules) => spelt(rules.functions.get(usize::try_from(number).ok()?)?),
                    None => spelt(game.rules.builtins().iter().find(|(known, _)| *known == number)?.1),
                };
                let support = [Support::Cosmetic, Support::Unsimulated].into_iter().find(|&kind| spelt(kind) == key);
                Identity { support: support.unwrap_or(Support::Simulated), ..simulated(key, "") }
            }
            Self::BulletType(_) => simulated(spelt(game.bullet_types.get(usize::try_from(number).ok()?)?.shape), ""),
            _ if !numbered(game).any(|subject| subject == self) => return None,
            Self::Transform(_) => match game.rules.register {
                Some(rules) => simulated(format!("{:#X}", rules.bullet.common_flags(number.cast_unsigned())), ""),
                None => {
                    let &(_, kind) = game.rules.transform_kinds().iter().find(|(known, _)| *known == number)?;
                    let mut identity = simulated(spelt(kind), kind.description().0);
                    let implied = game.rules.stack?.bullet.implied.iter().filter(|(known, _)| *known == number);
                    identity.keys.extend(implied.map(|(_, implied)| format!("{kind:?} {implied:?}")));
                    identity
                }
            },
            Self::AimMode(_) | Self::Easing(_) => simulated(number.to_string(), ""),
        };
        identity.keys.push(format!("@{number}"));
        identity.keys.extend(self.constant(game).map(|constant| constant.name.clone()));
        Some(identity)
    }
}

/// As it is written in Rust.
fn spelt(value: impl Debug) -> String {
    format!("{value:?}")
}
