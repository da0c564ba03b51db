//! Signed distances to simple outlines: negative inside, positive outside.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

pub fn circle(p: Vec2, radius: f32) -> f32 {
    p.length() - radius
}

/// Exact on the outline and close near it, which is where it matters.
pub fn ellipse(p: Vec2, radii: Vec2) -> f32 {
    let (level, slope) = ((p / radii).length(), (p / (radii * radii)).length());
    if slope > 0.0 { level * (level - 1.0) / slope } else { -radii.min_element() }
}

pub fn rectangle(p: Vec2, half_size: Vec2) -> f32 {
    let beyond = p.abs() - half_size;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
}

pub fn segment(p: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    p.distance(from + along * ((p - from).dot(along) / along.length_squared()).clamp(0.0, 1.0))
}

/// The distance to an open line through `points`.
pub fn polyline(p: Vec2, points: &[[f32; 2]]) -> f32 {
    points.windows(2).map(|ends| segment(p, ends[0].into(), ends[1].into())).fold(f32::MAX, f32::min)
}

/// A polygon that is its own mirror image in the x axis. `half` starts and ends on the axis.
pub fn mirrored(p: Vec2, half: &[[f32; 2]]) -> f32 {
    let p = vec2(p.x, p.y.abs());
    let passes_beyond = |ends: &&[[f32; 2]]| {
        let (from, to) = (Vec2::from(ends[0]), Vec2::from(ends[1]));
        (from.x > p.x) != (to.x > p.x) && from.y + (to.y - from.y) * (p.x - from.x) / (to.x - from.x) > p.y
    };
    let is_inside = half.windows(2).filter(passes_beyond).count() % 2 == 1;
    if is_inside { -polyline(p, half) } else { polyline(p, half) }
}

/// Turns `p` into the first of `count` equal sectors, which is centred on the x axis.
pub fn repeat_around(p: Vec2, count: u8) -> Vec2 {
    let sector = TAU / f32::from(count);
    turned(p, -sector * (p.to_angle() / sector).round())
}

/// A star with one tip on the x axis.
pub fn star(p: Vec2, tips: u8, outer: f32, inner: f32) -> f32 {
    let p = repeat_around(p, tips);
    let (p, tip, notch) = (vec2(p.x, p.y.abs()), vec2(outer, 0.0), Vec2::from_angle(PI / f32::from(tips)) * inner);
    segment(p, tip, notch).copysign((p - tip).perp_dot(notch - tip))
}

pub fn turned(p: Vec2, angle: f32) -> Vec2 {
    Vec2::from_angle(angle).rotate(p)
}

/// The union of two outlines, with a fillet of about `radius` where they meet.
pub fn melt(a: f32, b: f32, radius: f32) -> f32 {
    let overlap = (radius - (a - b).abs()).max(0.0);
    a.min(b) - overlap * overlap / (4.0 * radius)
}
