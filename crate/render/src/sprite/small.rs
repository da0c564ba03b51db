//! Bullets of 8 and 16 units.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};

use super::ink::{BLACK, CORE, Ink, RIM, fall, rise};
use super::outline::{self, circle, ellipse, melt, mirrored, rectangle, repeat_around, segment, turned};

const HALO: f32 = 2.2;

pub fn pellet(p: Vec2, ink: &mut Ink) {
    ink.gem(circle(p, 3.8), 1.9, 1.6);
}

pub fn popcorn(p: Vec2, ink: &mut Ink) {
    let kernel = circle(repeat_around(p, 3) - vec2(1.9, 0.0), 2.2);
    ink.gem(kernel, 1.6, 1.5);
}

pub fn dark_pellet(p: Vec2, ink: &mut Ink) {
    hollow(circle(p, 3.7), 0.75, ink);
}

pub fn ball(p: Vec2, ink: &mut Ink) {
    ink.gem(circle(p, 7.3), 3.0, HALO);
}

pub fn ringed_ball(p: Vec2, ink: &mut Ink) {
    ink.halo(circle(p, 7.3), HALO);
    ink.fill(circle(p, 7.0), -0.55);
    ink.stroke(circle(p, 6.8), 1.5, RIM);
    ink.stroke(circle(p, 6.7), 0.55, 0.6);
    ink.fill(circle(p, 4.9), fall(3.5, 5.0, p.length()));
}

pub fn rice(p: Vec2, ink: &mut Ink) {
    ink.gem(ellipse(p, vec2(7.2, 3.8)), 2.1, HALO);
}

pub fn kunai(p: Vec2, ink: &mut Ink) {
    let blade = mirrored(p, &[[8.0, 0.0], [0.3, 3.8], [-2.6, 1.1], [-2.6, 0.0]]);
    let grip = segment(p, vec2(-4.2, 0.0), vec2(-2.0, 0.0)) - 1.0;
    let ring = circle(p + vec2(5.8, 0.0), 1.6);
    ink.halo(blade.min(ring - 0.6), 2.0);
    ink.stroke(ring, 1.3, 0.2);
    ink.fill(grip, 0.2);
    ink.fill(blade, rise(0.5, 1.9, -blade) - 0.1);
}

pub fn shard(p: Vec2, ink: &mut Ink) {
    let crystal = mirrored(p, &[[8.0, 0.0], [1.5, 3.5], [-2.5, 3.2], [-8.0, 0.0]]);
    let facet = mirrored(p, &[[5.8, 0.0], [0.0, 1.8], [-5.5, 0.0]]);
    ink.halo(crystal, 2.0);
    ink.fill(crystal, if p.y < 0.0 { 0.22 } else { -0.08 });
    ink.fill(facet, 0.95);
}

pub fn amulet(p: Vec2, ink: &mut Ink) {
    let paper = rectangle(p, vec2(7.0, 5.5));
    ink.halo(paper, 2.0);
    ink.fill(paper, -0.05);
    ink.fill(paper + 1.2, 0.95);
    ink.fill(rectangle(p, vec2(4.6, 3.0)), RIM);
    ink.fill(rectangle(vec2(p.x.abs() - 2.9, p.y), vec2(0.45, 1.8)), CORE);
    ink.fill(rectangle(turned(p, FRAC_PI_4), Vec2::splat(1.15)), CORE);
}

/// A pointed arch, brightest at the tip and thinning to nothing behind.
pub fn arrowhead(p: Vec2, ink: &mut Ink) {
    let arch = circle(vec2(p.x + 5.0, p.y.abs() + 10.5), 16.6);
    let scale = arch.max(-circle(p + vec2(11.5, 0.0), 7.6)).max(-p.x - 7.0);
    ink.halo(scale, 1.9);
    let tone = rise(0.7, 2.3, -arch) * rise(-4.5, 1.5, p.x) - 0.1;
    ink.wash(ink.inside(scale) * (0.55 + 0.45 * rise(-7.0, -2.0, p.x)), 1.1 * tone);
}

pub fn bullet(p: Vec2, ink: &mut Ink) {
    let body = if p.x > 0.0 { ellipse(p, vec2(7.0, 3.4)) } else { rectangle(p, vec2(6.6, 3.0)) - 0.4 };
    ink.gem(body, 1.9, 2.0);
    ink.wash(ink.inside(body) * ink.on_line(p.x + 3.9, 1.1), -0.15);
}

pub fn laser_head(p: Vec2, ink: &mut Ink) {
    let radius = p.length();
    ink.wash(fall(2.0, 9.0, radius), fall(1.5, 6.0, radius));
    ink.wash(fall(-0.6, 0.6, outline::star(p, 4, 8.0, 2.0)), 0.9);
}

pub fn germ(p: Vec2, ink: &mut Ink) {
    hollow(ellipse(p, vec2(7.2, 3.8)), 1.0, ink);
}

/// A gem inside out: bright at the edge and dark within.
fn hollow(distance: f32, scale: f32, ink: &mut Ink) {
    let depth = -distance / scale;
    ink.halo(distance, HALO * scale);
    ink.fill(distance, 0.6 * fall(0.4, 1.4, depth) + 0.8 * BLACK * rise(1.4, 3.2, depth));
}

pub fn star(p: Vec2, ink: &mut Ink) {
    ink.gem(outline::star(p, 5, 6.8, 3.5) - 1.1, 2.0, 2.0);
}

pub fn coin(p: Vec2, ink: &mut Ink) {
    let (edge, hole) = (circle(p, 7.3), rectangle(p, Vec2::splat(1.9)));
    let metal = edge.max(-hole);
    ink.halo(metal.max(-2.0 * hole), 2.0);
    ink.fill(metal, -0.1 - 0.035 * (p.x + p.y));
    ink.stroke(edge + 0.7, 1.0, 0.6);
    ink.stroke(hole - 0.5, 0.8, 0.7);
    ink.fill(rectangle(repeat_around(p, 4) - vec2(4.5, 0.0), vec2(0.6, 1.0)), -0.5);
}

pub fn drop(p: Vec2, ink: &mut Ink) {
    let tail = mirrored(p, &[[3.0, 0.0], [1.0, 3.2], [-7.5, 0.0]]);
    let body = melt(circle(p - vec2(2.8, 0.0), 4.1), tail, 0.6);
    ink.gem(body, 2.2, 2.0);
}

/// Even along its length, because it is made to be stretched.
pub fn laser_piece(p: Vec2, ink: &mut Ink) {
    let ends = fall(7.7, 8.0, p.x.abs());
    let (opacity, tone) = beam_profile(p.y.abs() / 7.0);
    ink.wash(opacity * ends, tone);
}

/// Opacity and tone across a beam, from its axis at 0 to its edge at 1.
pub fn beam_profile(offset: f32) -> (f32, f32) {
    (fall(0.5, 1.0, offset), fall(0.08, 0.5, offset))
}
