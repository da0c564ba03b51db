//! Instructions that work out a value and store it.

use eclplay_games::{
    Type,
    op::{Choice, Math},
};

use crate::{
    easing::Tween,
    math::{angle_difference, exact_polar, heading, rotate, wrap_angle},
    stack::{
        interpreter::Interpreter,
        thread::{Interpolation, Value},
    },
};

const INTERPOLATIONS: i32 = 8;

impl Interpreter<'_> {
    pub fn math(&mut self, op: Math) {
        let result: Value = match op {
            Math::WrapAngle => wrap_angle(self.float(0)).into(),
            Math::LengthSquared => self.point(1).length_squared().into(),
            Math::Length => self.point(1).length().into(),
            Math::AngleBetween => heading(-self.point(1) + self.point(3)).into(),
            Math::AngleDifference => angle_difference(self.float(1), self.float(2)).into(),
            Math::AngleToPlayer => heading(self.engine.stage.player - self.point(1)).into(),
            Math::Choose(choice, ty) => self.choose(choice, ty),
            Math::CirclePoint => {
                let point = exact_polar(wrap_angle(self.float(2)), self.float(3));
                return self.set_point(0, point);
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

    fn interpolate(&mut self) {
        let slot = self.int(0);
        let mut tween = Tween::new(self.int(2), self.easing(3), self.float(4), self.float(5));
        self.set(1, tween.from);
        tween.tangents = self.floats(6);
        if !(0..INTERPOLATIONS).contains(&slot) {
            return self
                .warn(|| format!("interpolation slots run from 0 to {}; {slot} is ignored", INTERPOLATIONS - 1));
        }
        let interpolation = Interpolation { slot, target: self.operand(1).source, tween, started_at: self.at };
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
            Choice::ByDifficulty => [1, 2, 3, 4].map(|index| self.value(index))[self.engine.stage.difficulty.column()],
            // The game reads these one place too early, so the lower ranks get the variable's own value.
            Choice::ByRank3 => self.value(if rank >= 512 { 2 } else { 0 }),
            Choice::ByRank5 => self.value(band(rank, &[-400, -200, 200, 600])),
            Choice::RankBlend => blend(self.value(1).to(ty), self.value(2), rank),
        }
    }

    /// The two values of a bullet manager's setting, from the arguments after the manager's number.
    pub(super) fn choose_pair(&mut self, choice: Choice) -> [Value; 2] {
        let (rank, column) = (self.engine.stage.rank, self.engine.stage.difficulty.column());
        let nth_pair = |nth: usize| [1 + 2 * nth, 2 + 2 * nth];
        let indices = match choice {
            Choice::Only => nth_pair(0),
            Choice::ByDifficulty => [1 + column, 5 + column],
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
