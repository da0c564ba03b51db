//! The insides of enemies, bullets and lasers, in the same terms for every machine.

use std::fmt;

use eclplay_games::Type;
use glam::Vec2;

use crate::Address;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Int(i32),
    Float(f32),
}

impl Number {
    pub fn from_bits(bits: u32, ty: Type) -> Self {
        match ty {
            Type::Int => Self::Int(bits.cast_signed()),
            Type::Float => Self::Float(f32::from_bits(bits)),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
        }
    }
}

impl From<i32> for Number {
    fn from(value: i32) -> Self {
        Self::Int(value)
    }
}

impl From<f32> for Number {
    fn from(value: f32) -> Self {
        Self::Float(value)
    }
}

pub type Field = (&'static str, Number);

#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    /// In the order in which they run.
    pub threads: Vec<Thread>,
    /// Every variable that is not random, as this enemy would read it, in the order of the game's table.
    pub variables: Vec<Field>,
    pub managers: Vec<Manager>,
    pub callbacks: Vec<Callback>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thread {
    /// Tells it from every other thread of the run.
    pub serial: u32,
    pub is_main: bool,
    /// The number by which scripts can stop it, if it has one.
    pub id: Option<i32>,
    /// Innermost first.
    pub calls: Vec<Call>,
    pub clock: f32,
    /// Frames until its next instruction is due. `None` if that will never be.
    pub wait: Option<f32>,
    /// The value stack, bottom first.
    pub values: Vec<Number>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// The instruction that runs next in the innermost call, and the call instruction in the others.
    pub address: Address,
    /// Each local's bits, by its byte offset over four. Only the source knows their names and types.
    pub locals: Vec<u32>,
    /// The variables of which each call has its own copy, where the machine has such.
    pub registers: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Manager {
    pub number: usize,
    pub fields: Vec<Field>,
    pub effects: Vec<Effect>,
}

/// A sub that the enemy will switch to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Callback {
    pub when: Trigger,
    /// `None` if no script has it.
    pub sub: Option<crate::SubId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    Life(i32),
    Timer(i32),
    Death,
}

/// An entry of a transform list, or an effect that a flag turns on.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub name: &'static str,
    pub progress: Progress,
    pub arguments: Vec<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    Running,
    Pending,
}

impl Progress {
    /// Of the `passed` entries of a kind that is running, the last is the one that runs.
    pub(crate) fn of<T>(index: usize, passed: &[T], is_same_kind: impl Fn(&T) -> bool, kind_runs: bool) -> Self {
        match index >= passed.len() {
            true => Self::Pending,
            false if kind_runs && passed.iter().rposition(is_same_kind) == Some(index) => Self::Running,
            false => Self::Done,
        }
    }
}

/// What is singled out on the field.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus<'a> {
    /// The instructions whose bullets and lasers stand out, in order.
    pub addresses: &'a [Address],
    pub selected: Option<Selected<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Selected<'a> {
    /// `None` for an enemy.
    pub serial: Option<u32>,
    /// Its centre and radius, while it is on the field.
    pub circle: Option<(Vec2, f32)>,
    /// Its position on each frame.
    pub past: &'a [Vec2],
    pub future: &'a [Vec2],
}
