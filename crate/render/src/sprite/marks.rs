//! Effects, and the marks that stand for enemies, the player and hitboxes.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};

use super::UNIT;
use super::ink::{BLACK, CORE, Ink, RIM, fall};
use super::outline::{circle, rectangle, repeat_around, star, turned};
use super::small::beam_profile;

pub fn mist(p: Vec2, ink: &mut Ink) {
    let radius = p.length() / UNIT;
    ink.wash(fall(0.1, 1.0, radius), fall(0.1, 0.6, radius));
}

pub fn ribbon_slice(p: Vec2, ink: &mut Ink) {
    let (opacity, tone) = beam_profile(p.y.abs() / UNIT);
    // A quadratic B-spline: copies add up to one, and nearly so where a bend spreads or crowds them.
    let steps = 1.5 * p.x.abs() / UNIT;
    let share = if steps < 0.5 { 0.75 - steps * steps } else { 0.5 * (1.5 - steps).max(0.0).powi(2) };
    ink.wash(opacity * share, tone);
}

pub fn flare(p: Vec2, ink: &mut Ink) {
    let radius = p.length() / UNIT;
    let light = fall(0.0, 0.85, radius);
    ink.wash(light * light, fall(0.05, 0.4, radius));
    ink.wash(fall(-0.3, 0.3, star(p, 4, 0.95 * UNIT, 0.12 * UNIT)) * fall(0.2, 1.0, radius), 0.8);
}

pub fn glow(p: Vec2, ink: &mut Ink) {
    let light = fall(0.0, UNIT, p.length());
    ink.wash(light * light, RIM);
}

/// A square, soft on each axis by that axis's pixel, so that it can be stretched thin.
pub fn line(p: Vec2, ink: &mut Ink) {
    let covered = (0.5 - (p.abs() - UNIT) / ink.pixel).clamp(Vec2::ZERO, Vec2::ONE);
    ink.wash(covered.element_product(), RIM);
}

/// Dark inside, to stand out on a bullet's white core.
pub fn hitbox(p: Vec2, ink: &mut Ink) {
    let (edge, pixel) = (circle(p, UNIT), ink.pixel.max_element());
    ink.wash(0.75 * ink.inside(edge), -0.72);
    ink.stroke(edge + 0.75 * pixel, 1.5 * pixel, RIM);
}

/// A four-pointed star in a ring, in line work that no bullet has.
pub fn enemy(p: Vec2, ink: &mut Ink) {
    let (ring, compass) = (circle(p, 0.7 * UNIT), star(p, 4, UNIT, 0.3 * UNIT));
    ink.halo(ring.abs(), 0.5 * UNIT);
    ink.wash(0.8 * ink.inside(ring), -0.75);
    ink.stroke(ring, 0.45, 0.35);
    ink.fill(star(turned(p, FRAC_PI_4), 4, 0.58 * UNIT, 0.22 * UNIT), RIM);
    ink.fill(compass - 0.35, -0.8);
    let facet = repeat_around(p, 4).y;
    ink.fill(compass, 0.3 + 0.65 * ink.inside(facet));
}

/// The focused player's dot, in a reticle that invites a drag.
pub fn player(p: Vec2, ink: &mut Ink) {
    let (ring, quarter) = (circle(p, 9.5), repeat_around(p, 4));
    ink.wash(0.5 * fall(-2.0, 3.0, ring), BLACK);
    ink.wash(0.8 * ink.on_line(ring, 0.9) * ink.inside(2.4 - quarter.y.abs()), 0.7);
    ink.fill(rectangle(quarter - vec2(9.8, 0.0), vec2(2.4, 0.5)), CORE);
    ink.halo(circle(p, 3.6), 3.5);
    ink.fill(circle(p, 3.8), RIM);
    ink.fill(circle(p, 2.5), CORE);
}
