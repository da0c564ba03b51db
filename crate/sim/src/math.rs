//! Angles and trigonometry with the same bits on every platform, which `std` does not promise.

use std::f32::consts::{FRAC_2_PI, FRAC_PI_2, PI, TAU};

use glam::Vec2;
use wide::{f32x4, i32x4};

/// Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// Sine and cosine of four angles, within two units in the last place for angles up to [`FAST_RANGE`].
#[inline]
pub(crate) fn sin_cos_x4(angle: f32x4) -> (f32x4, f32x4) {
    // A quarter turn in three parts, the first two short enough to be multiplied exactly.
    const QUARTER: [f32; 3] = [1.570_312_5, 4.837_513e-4, 7.549_79e-8];

    let shifted = angle * FRAC_2_PI + ROUNDER;
    let quarters = shifted - ROUNDER;
    let x = angle - quarters * QUARTER[0] - quarters * QUARTER[1] - quarters * QUARTER[2];
    let square = x * x;
    let sin = ((square * -1.951_529_6e-4 + 8.332_161e-3) * square - 0.166_666_55) * square * x + x;
    let cos = ((square * 2.443_315_7e-5 - 1.388_731_6e-3) * square + 4.166_664_6e-2) * square * square - square * 0.5;
    let cos = cos + 1.0;

    let quadrant: i32x4 = wide::bytemuck::cast(shifted);
    let odd: f32x4 = wide::bytemuck::cast((quadrant << 31) >> 31);
    let sign = |quadrant: i32x4| wide::bytemuck::cast::<i32x4, f32x4>((quadrant >> 1) << 31);
    (odd.select(cos, sin) ^ sign(quadrant), odd.select(sin, cos) ^ sign(quadrant + 1))
}

const FAST_RANGE: f32 = 1000.0;

/// The unit vector at an angle, for bullets and lasers: the same bits as one lane of [`sin_cos_x4`].
#[inline]
pub(crate) fn direction(angle: f32) -> Vec2 {
    if angle.abs() > FAST_RANGE {
        return exact_polar(angle, 1.0);
    }
    let (sin, cos) = sin_cos_x4(f32x4::splat(angle));
    Vec2::new(cos.as_array()[0], sin.as_array()[0])
}

/// How far each coordinate of [`rough_direction`] can be off.
pub(crate) const ROUGH_ERROR: f32 = 0.06;

/// Two parabolas, for ruling things out cheaply. `None` for an angle that is too far out even for that.
#[inline]
pub(crate) fn rough_direction(angle: f32) -> Option<Vec2> {
    let sine = |turns: f32| {
        let turns = turns - (turns + ROUNDER - ROUNDER);
        turns * (8.0 - 16.0 * turns.abs())
    };
    let turns = angle * (1.0 / TAU);
    (angle.abs() <= FAST_RANGE).then(|| Vec2::new(sine(turns + 0.25), sine(turns)))
}

#[inline]
pub(crate) fn polar(angle: f32, length: f32) -> Vec2 {
    direction(angle) * length
}

/// Rounded once, as in the games. Enemies need that: flooring to hundredths turns the last bit into a visible step.
#[inline(never)]
pub(crate) fn exact_polar(angle: f32, length: f32) -> Vec2 {
    let (sin, cos) = libm::sincos(f64::from(angle));
    Vec2::new((cos * f64::from(length)) as f32, (sin * f64::from(length)) as f32)
}

pub(crate) fn rotate(point: Vec2, angle: f32) -> Vec2 {
    exact_polar(angle, 1.0).rotate(point)
}

pub(crate) fn heading(vector: Vec2) -> f32 {
    libm::atan2f(vector.y, vector.x)
}

/// The angle from one point to another; straight down if they coincide.
pub(crate) fn aim(from: Vec2, to: Vec2) -> f32 {
    if from == to { FRAC_PI_2 } else { heading(to - from) }
}

/// Brings an angle within half a turn of zero. Like the games, it gives up on one that is very far out.
#[inline]
pub(crate) fn wrap_angle(angle: f32) -> f32 {
    wrap_angle_within(angle, 34)
}

#[inline]
pub(crate) fn wrap_angle_within(mut angle: f32, turns: u32) -> f32 {
    for _ in 0..turns {
        if angle > PI {
            angle -= TAU;
        } else if angle < -PI {
            angle += TAU;
        } else {
            break;
        }
    }
    angle
}

/// How far to turn from one angle to the other, the short way.
pub(crate) fn angle_difference(from: f32, to: f32) -> f32 {
    if to - from > PI {
        to - (from + TAU)
    } else if from - to > PI {
        to - (from - TAU)
    } else {
        to - from
    }
}

/// As an x86 converts: toward zero, and to the lowest int for anything out of range.
#[inline]
pub(crate) fn truncate(value: f32) -> i32 {
    if value < 2_147_483_648.0 { value as i32 } else { i32::MIN }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fast_trigonometry_is_accurate() {
        for step in -200_000..=200_000 {
            let angle = step as f32 * 0.005;
            let error = (direction(angle) - exact_polar(angle, 1.0)).abs().max_element();
            assert!(error <= 2.0 * f32::EPSILON, "{angle}: off by {error}");
            let rough = rough_direction(angle).unwrap_or(direction(angle));
            assert!((rough - direction(angle)).abs().max_element() < ROUGH_ERROR, "{angle}");
        }
    }

    #[test]
    fn a_right_angle_keeps_the_sign_of_its_tiny_cosine() {
        assert!(direction(FRAC_PI_2).x < 0.0);
        assert_eq!(direction(0.0), Vec2::X);
    }

    #[test]
    fn conversions_out_of_range_give_the_lowest_int() {
        assert_eq!([-1.9, 1e20, -1e20, f32::NAN].map(truncate), [-1, i32::MIN, i32::MIN, i32::MIN]);
    }
}
