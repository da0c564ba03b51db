//! Bullets of 32 and 64 units.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::FLAME_FRAMES;
use super::ink::{CORE, Ink, RIM, fall, rise};
use super::outline::{self, circle, ellipse, melt, mirrored, polyline, rectangle, segment, turned};

const HALO: f32 = 3.2;

pub fn ball(p: Vec2, ink: &mut Ink) {
    let radius = p.length();
    ink.halo(radius - 14.0, HALO);
    ink.fill(radius - 14.0, fall(7.5, 11.5, radius) - 0.3 * rise(10.5, 13.0, radius));
    ink.stroke(radius - 13.4, 1.0, 0.4);
}

pub fn oval(p: Vec2, ink: &mut Ink) {
    ink.gem(ellipse(p, vec2(14.0, 7.2)), 3.8, HALO);
}

pub fn knife(p: Vec2, ink: &mut Ink) {
    let blade = mirrored(p, &[[15.0, 0.0], [8.0, 2.9], [-4.0, 2.7], [-4.0, 0.0]]);
    let guard = segment(p, vec2(-4.8, -4.4), vec2(-4.8, 4.4)) - 1.2;
    let grip = rectangle(p + vec2(9.0, 0.0), vec2(4.0, 1.5)).min(circle(p + vec2(13.0, 0.0), 2.0));
    ink.halo(blade.min(guard).min(grip), 2.5);
    ink.fill(blade, 0.15);
    ink.fill(blade + 0.7, 0.7 + 0.3 * ink.inside(p.y));
    ink.fill(grip, 0.4 * rise(0.5, 1.8, -grip) - 0.15);
    ink.fill(guard, 0.5 * rise(0.3, 1.2, -guard));
}

pub fn butterfly(p: Vec2, ink: &mut Ink) {
    let side = vec2(p.x, p.y.abs());
    let fore = mirrored(turned(side, -0.95), &[[14.6, 0.0], [11.5, 2.6], [7.0, 2.9], [0.5, 0.0]]) - 1.9;
    let hind = ellipse(turned(side, -2.3) - vec2(7.2, 0.0), vec2(6.6, 4.2));
    ink.halo(fore.min(hind), 2.4);
    for wing in [hind, fore] {
        ink.wash(0.85 * ink.inside(wing), fall(2.0, 11.5, p.length()) - 0.1);
        ink.stroke(wing + 0.5, 0.8, 0.55);
    }
    ink.fill(circle(side - vec2(6.6, 9.6), 1.2).min(circle(side - vec2(-6.4, 7.0), 1.0)), 0.85);
    ink.stroke(polyline(side, &[[4.0, 0.3], [7.5, 1.0], [9.8, 2.6]]), 0.6, 0.7);
    ink.fill(ellipse(p + vec2(0.5, 0.0), vec2(5.6, 1.5)), CORE);
}

pub fn star(p: Vec2, ink: &mut Ink) {
    ink.gem(outline::star(p, 5, 13.2, 6.8) - 2.0, 3.9, HALO);
}

/// A white-hot ball, with tongues of flame that ripple away behind it.
pub fn fireball(p: Vec2, ink: &mut Ink, frame: u8) {
    let phase = TAU * f32::from(frame) / f32::from(FLAME_FRAMES);
    let behind = rise(0.0, 16.0, -p.x);
    let swayed = vec2(p.x, p.y + 1.1 * behind * libm::sinf(0.35 * p.x + phase));
    let tongue = |root: f32, tip: Vec2, radius: f32| {
        let along = (p.x / tip.x).clamp(0.0, 1.0);
        swayed.distance(vec2(0.0, root).lerp(tip, along)) - radius * (1.0 - along * along)
    };
    let lick = 1.6 * libm::cosf(phase);
    let sides = tongue(4.4, vec2(-12.0 - lick, 5.8), 3.6).min(tongue(-4.4, vec2(-12.0 + lick, -5.8), 3.6));
    let flame = melt(circle(p - vec2(1.0, 0.0), 8.2), tongue(0.0, vec2(-17.5, 0.0), 5.5).min(sides), 1.0);
    ink.halo(flame, 3.2);
    let trailing = if p.x < 1.0 { 0.55 } else { 1.0 };
    let heat = fall(3.2, 7.6, vec2(trailing * (p.x - 1.0), swayed.y).length());
    ink.wash(fall(-1.2, 0.8, flame) * (1.0 - 0.25 * behind), heat);
}

/// Point first, so that a falling heart is upright.
pub fn heart(p: Vec2, ink: &mut Ink) {
    let outline = |p: Vec2| {
        let lobe = circle(vec2(p.x + 5.4, p.y.abs() - 6.5), 7.6);
        lobe.min(mirrored(p, &[[13.4, 0.0], [5.5, 7.7], [-1.4, 12.9], [-8.0, 0.0]]))
    };
    ink.halo(outline(p), HALO);
    ink.fill(outline(p), -0.05);
    // The core is a smaller heart: the outline's own depth would have seams where its parts meet.
    ink.wash(fall(-1.0, 4.0, outline((p + vec2(0.6, 0.0)) / 0.6)), CORE);
}

pub fn arrow(p: Vec2, ink: &mut Ink) {
    let head = mirrored(p, &[[16.0, 0.0], [6.0, 4.2], [8.0, 0.0]]);
    let shaft = segment(p, vec2(-14.0, 0.0), vec2(9.0, 0.0)) - 0.7;
    let feathers = mirrored(p, &[[-6.0, 0.0], [-9.5, 3.4], [-16.0, 3.4], [-13.0, 0.0]]);
    ink.halo(head.min(shaft).min(feathers), 2.2);
    ink.fill(feathers, 0.1 + 0.25 * libm::sinf(2.6 * (p.x + p.y.abs())));
    ink.fill(shaft, 0.85);
    ink.fill(head, rise(0.2, 1.3, -head));
}

/// Clear in the middle, where it hits; the bright skin is harmless.
pub fn bubble(p: Vec2, ink: &mut Ink) {
    let radius = p.length();
    let film = 0.22 + 0.7 * rise(11.0, 23.0, radius);
    ink.wash(film * fall(27.0, 32.0, radius), -0.25 * fall(10.0, 22.0, radius));
    let ripple = 0.5 * libm::cosf(7.0 * p.to_angle());
    ink.wash(0.95 * rise(20.5 + ripple, 25.5, radius) * fall(26.0, 28.8, radius), 0.92);
}

pub fn orb(p: Vec2, ink: &mut Ink) {
    let radius = p.length();
    let light = fall(11.0, 31.0, radius);
    ink.wash(light * (0.7 + 0.3 * light), fall(9.0, 17.5, radius));
}

/// An upright quaver whose head is at the bullet's position.
pub fn note(p: Vec2, ink: &mut Ink) {
    let head = ellipse(turned(p, 0.4), vec2(6.2, 4.4));
    let stem = segment(p, vec2(4.7, -2.0), vec2(4.7, -18.5)) - 1.1;
    let flag = polyline(p, &[[4.9, -18.2], [6.6, -15.4], [9.6, -13.0], [10.8, -10.4], [10.2, -7.6]]);
    let body = head.min(stem).min(flag - 0.6 - 0.9 * fall(-15.0, -7.0, p.y));
    ink.halo(body, 2.5);
    ink.fill(body, RIM + 0.45 * rise(0.3, 1.2, -body) + 0.55 * rise(1.2, 2.6, -body));
}

/// A crotchet rest.
pub fn rest(p: Vec2, ink: &mut Ink) {
    let zigzag = polyline(p, &[[-13.5, 2.0], [-8.0, -3.0], [-2.0, 1.8], [4.5, -3.2]]);
    let hook = polyline(p, &[[4.5, -3.2], [4.0, 1.2], [6.0, 3.6], [9.5, 3.2], [13.5, 0.0]]);
    let swell = |x: f32, half_length: f32| fall(0.0, half_length, (p.x - x).abs());
    let body = (zigzag - 1.0 - 2.6 * swell(-5.0, 8.0)).min(hook - 1.0 - 1.4 * swell(6.0, 6.0));
    ink.gem(body, 1.6, 2.5);
}

/// Three whorls of five petals, each paler than the one beneath.
pub fn rose(p: Vec2, ink: &mut Ink) {
    for (whorl, radius) in [25.0, 17.5, 10.5].into_iter().enumerate() {
        let lobes = libm::cosf(2.5 * p.to_angle() + TAU / 4.0 * whorl as f32).abs();
        let petals = p.length() - radius * (0.84 + 0.26 * lobes);
        if whorl == 0 {
            ink.halo(petals, HALO);
        }
        ink.fill(petals, 0.2 * whorl as f32 - 0.25 + 0.45 * fall(0.0, 5.0, -petals));
    }
    ink.fill(circle(p, 3.5), CORE);
}

pub fn yin_yang(p: Vec2, ink: &mut Ink, radius: f32) {
    let half = vec2(radius / 2.0, 0.0);
    let (light_head, dark_head) = (p - half, p + half);
    let light = p.y.min(circle(light_head, half.x)).max(-circle(dark_head, half.x)).max(circle(p, radius - 1.2));
    ink.halo(circle(p, radius), HALO);
    ink.fill(circle(p, radius), RIM);
    ink.fill(light.max(-circle(light_head, radius / 6.0)).min(circle(dark_head, radius / 6.0)), CORE);
}

pub fn diamond(p: Vec2, ink: &mut Ink) {
    ink.gem(mirrored(p, &[[15.0, 0.0], [0.0, 8.5], [-15.0, 0.0]]), 3.8, HALO);
}

/// Round end first.
pub fn tear(p: Vec2, ink: &mut Ink) {
    let tail = mirrored(p, &[[5.0, 0.0], [1.5, 7.6], [-14.0, 0.0]]);
    ink.gem(circle(p - vec2(5.0, 0.0), 8.4).min(tail), 3.8, HALO);
}
