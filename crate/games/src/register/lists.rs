//! Parameter lists that several rows and games share.

use super::rows::params;
use crate::{Param, ParamKind};

pub(super) const SHOT: &[Param] = params!(
    sprite: Short, color: Short, count: Int, layers: Int, speed1: Float, speed2: Float, angle1: Float, angle2: Float,
    flags: IntLiteral
);
pub(super) const LASER: &[Param] = params!(
    sprite: ShortLiteral, color: Short, angle: Float, speed: Float, start: Float, end: Float, length: Float,
    width: Float, warm_up: Int, duration: Int, shrink: Int, harmful_from: IntLiteral, harmful_until: IntLiteral,
    flags: IntLiteral
);
pub(super) const RANK_INFLUENCE: &[Param] =
    params!(speed_low: Float, speed_high: Float, count_low: Int, count_high: Int, layers_low: Int, layers_high: Int);
pub(super) const INTERPOLATION: &[Param] = params!(
    variable: FloatOut, frames: Int, curve: Int, easing: Int, from: Float, to: Float, start_tangent: Float,
    end_tangent: Float
);
pub(super) const INT_JUMP: &[Param] = params!(left: Int, right: Int, time: Time, target: Offset);
pub(super) const FLOAT_JUMP: &[Param] = params!(left: Float, right: Float, time: Time, target: Offset);

/// The same parameters, with those at some places of another kind.
pub(super) const fn retyped<const N: usize>(list: &[Param], mut changes: &[(usize, ParamKind)]) -> [Param; N] {
    let mut list = *list.first_chunk().expect("the list has this many parameters");
    while let [(place, kind), rest @ ..] = changes {
        list[*place].kind = *kind;
        changes = rest;
    }
    list
}
