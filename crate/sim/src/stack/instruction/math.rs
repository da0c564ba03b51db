//! Instructions that work out a value and store it.

use std::f32::consts::FRAC_PI_2;

use eclplay_games::{
    Type,
    op::{Choice, Math},
};

use crate::{
    easing::Tween,
    math::{angle_difference, exact_polar, heading, rotate, wrap_angle},
    stack::{interpreter::Interpreter, thread::Interpolation, value::Value},
};

const INTERPOLATIONS: usize = 8;

impl Interpreter<'_> {
    pub fn math(&mut self, op: Math) {
        let result: Value = match op {
            Math::WrapAngle => wrap_angle(self.float(0)).into(),
            Math::LengthSquared => self.point(1).length_squared().into(),
            Math::Length => self.point(1).length().into(),
            Math::AngleBetween => heading(-self.point(1) + self.point(3)).into(),
            Math::AngleFromResult => {
                let to = self.point(2);
                heading(to - self.point(0)).into()
            }
            Math::ReflectAngle => (-wrap_angle(self.float(1)) + wrap_angle(self.float(2)) * 2.0).into(),
            Math::SideOfAngle { vertical } => {
                let angle = wrap_angle(self.float(1));
                // Sideways, the game's test is the wrong way round at one end.
                let positive = if vertical { angle >= 0.0 } else { angle > FRAC_PI_2 };
                if positive { 1.0 } else { -1.0 }.into()
            }
            Math::LookUp => self.look_up(),
            Math::LoadByLevel(ty) => {
                let (slot, level) = (self.int(1), self.level());
                Value { bits: self.engine.globals.by_level.get(&slot).map_or(0, |values| values[level]), ty }
            }
            Math::EllipsePoint => {
                let (angle, tilt) = (self.float(2), self.float(4));
                let on_circle = exact_polar(wrap_angle(angle - tilt), self.float(3));
                let point = rotate(on_circle.with_x(on_circle.x * self.float(5)), tilt);
                return self.set_point(0, point);
            }
            Math::FieldExit => {
                let (from, angle) = (self.point(2), self.float(4));
                return self.set_point(0, self.engine.stage.field.exit_point(from, angle).unwrap_or(from));
            }
            Math::AngleDifference => angle_difference(self.float(1), self.float(2)).into(),
            Math::AngleToPlayer => heading(self.engine.stage.player - self.point(1)).into(),
            Math::Choose(choice, ty) => self.choose(choice, ty),
            Math::CirclePoint => {
                let [angle, radius] = self.reversible_pair(2).map(Value::float);
                return self.set_point(0, exact_polar(wrap_angle(angle), radius));
            }
            Math::Rotate => {
                let point = rotate(self.point(2), wrap_angle(self.float(4)));
                return self.set_point(0, point);
            }
            Math::RandomRingPoint => {
                let [first, second] = self.floats(2);
                let rng = &mut self.engine.stage.rng;
                let point = exact_polar(rng.angle(), rng.signed() * (second - first) + first);
                return self.set_point(0, point);
            }
            Math::Interpolate | Math::InterpolateWithTangents => return self.interpolate(),
        };
        self.set(0, result);
    }

    fn look_up(&mut self) -> Value {
        let (index, entries) = (self.int(1), self.operands.len().saturating_sub(2));
        if usize::try_from(index).is_ok_and(|index| index < entries) {
            return self.value(2 + index as usize);
        }
        self.warn(|| format!("there is no entry {index} among these {entries}; the game reads stray memory"));
        Value { bits: 0, ty: self.operand(0).ty }
    }

    fn interpolate(&mut self) {
        let slot = self.int(0);
        let mut tween = Tween::new(self.int(2), self.easing(3), self.float(4), self.float(5));
        self.set(1, tween.from);
        tween.tangents = self.floats(6);
        let Some(slot) = self.checked(slot, INTERPOLATIONS, "interpolation slots") else { return };
        let frame = self.engine.rules.script.easing_keeps_its_local.then(|| self.thread.frame());
        let interpolation = Interpolation { slot, frame, target: self.operand(1).source, tween, started_at: self.at };
        let interpolations = &mut self.thread.interpolations;
        match interpolations.binary_search_by_key(&slot, |other| other.slot) {
            Ok(index) => interpolations[index] = interpolation,
            Err(index) => interpolations.insert(index, interpolation),
        }
    }

    fn choose(&mut self, choice: Choice, ty: Type) -> Value {
        let rank = self.engine.stage.rank;
        match choice {
            Choice::Only => self.value(1),
            Choice::ByDifficulty => self.one_of::<4>(1, self.level()),
            Choice::ByLevel => self.one_of::<8>(1, self.level()),
            // The game reads these one place too early, so the lower ranks get the variable's own value.
            Choice::ByRank3 => self.value(if rank >= 512 { 2 } else { 0 }),
            Choice::ByRank5 => self.value(band(rank, &[-400, -200, 200, 600])),
            Choice::RankBlend => blend(self.value(1).to(ty), self.value(2), rank),
        }
    }

    /// The two values of a bullet manager's setting, from the arguments after the manager's number.
    pub(super) fn choose_pair(&mut self, choice: Choice) -> [Value; 2] {
        let (rank, column) = (self.engine.stage.rank, self.level().min(3));
        let nth_pair = |nth: usize| [1 + 2 * nth, 2 + 2 * nth];
        let indices = match choice {
            Choice::Only => nth_pair(0),
            Choice::ByDifficulty | Choice::ByLevel => [1 + column, 5 + column],
            Choice::ByRank3 => nth_pair(band(rank, &[-512, 512])),
            Choice::ByRank5 => nth_pair(band(rank, &[-600, -200, 200, 600])),
            Choice::RankBlend => {
                let values = [1, 2, 3, 4].map(|index| self.value(index));
                return [0, 1].map(|index| blend(values[index], values[index + 2], rank));
            }
        };
        indices.map(|index| self.value(index))
    }
}

fn band(rank: i32, starts: &[i32]) -> usize {
    starts.iter().filter(|&&start| rank >= start).count()
}

/// `low` at rank -1024 and `high` at 1024, in the arithmetic of their type.
fn blend(low: Value, high: Value, rank: i32) -> Value {
    let above_lowest = rank.wrapping_add(1024);
    match low.ty {
        Type::Int => {
            (high.int().wrapping_sub(low.int()).wrapping_mul(above_lowest) / 2048).wrapping_add(low.int()).into()
        }
        Type::Float => ((high.float() - low.float()) * above_lowest as f32 / 2048.0 + low.float()).into(),
    }
}
