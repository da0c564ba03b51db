use std::ops::RangeInclusive;

use crate::{Builtin, Dialect, TransformKind, register, stack};

/// The playing field, in the coordinates that scripts use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub left: f32,
    pub width: f32,
    pub height: f32,
}

impl Field {
    pub fn right(&self) -> f32 {
        self.left + self.width
    }

    pub fn centre_x(&self) -> f32 {
        self.left + self.width / 2.0
    }
}

/// Reimu, whom every game has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub speed: f32,
    pub focused_speed: f32,
    /// The least y to which she can fly.
    pub ceiling: f32,
    /// Half the side, where contact is square.
    pub hit_radius: f32,
    /// How much further off than a hit a graze begins.
    pub graze_margin: f32,
    pub contact: ContactShape,
}

/// How bullets are tested against the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactShape {
    Round,
    Square,
}

/// What every game has, whichever machine runs its scripts.
#[derive(Clone, Debug)]
pub struct Rules {
    pub dialect: Dialect,
    pub field: Field,
    pub player: Player,
    pub player_start: [f32; 2],
    pub rank_range: RangeInclusive<i32>,
    pub default_rank: i32,
    pub bullet_cap: usize,
    pub laser_cap: usize,
    /// Present if the game's scripts run on the register machine.
    pub register: Option<&'static register::Rules>,
    /// Present if they run on the stack machine.
    pub stack: Option<&'static stack::Rules>,
}

impl Rules {
    pub fn last_aim_mode(&self) -> u16 {
        self.stack.map_or(stack::ShotRules::EARLIEST, |rules| rules.shot).last_mode
    }

    pub fn last_easing(&self) -> i32 {
        self.stack.map_or(register::LAST_EASING, |rules| rules.movement.last_easing)
    }

    /// These two are empty for a register game.
    pub fn transform_kinds(&self) -> &'static [(i32, TransformKind)] {
        self.stack.map_or(&[], |rules| rules.bullet.transform_kinds)
    }

    pub fn builtins(&self) -> &'static [(i32, Builtin)] {
        self.stack.map_or(&[], |rules| rules.builtins)
    }
}
