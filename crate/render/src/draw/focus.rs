//! Singling things out on a field that is already composed.

use eclplay_sim::{World, inspect::Focus, view::Origin};
use glam::Vec2;

use super::{BulletLook, actors::LONGEST_STEP};
use crate::Scene;
use crate::color::{Paint, WHITE};
use crate::sprite::Sprite;

const PAST: Paint = Paint::solid(WHITE).faded(0.85);
const FUTURE: Paint = Paint::solid([255, 107, 138]);
const RING_SIDES: u32 = 40;
/// The dots of a path's future are at least this far apart.
const DOT_SPACING: f32 = 5.0;

impl Scene {
    pub fn draw_focus(&mut self, world: &World, focus: &Focus) {
        let is_lit = |origin: Origin| focus.addresses.binary_search(&origin.address).is_ok();
        let origins = || world.bullets().map(|bullet| bullet.origin).chain(world.lasers().map(|laser| laser.origin));
        if !focus.addresses.is_empty() && origins().any(is_lit) {
            self.dim_all_but(world, 0.66, |_, origin| is_lit(origin));
        }
        if let Some(selected) = focus.selected {
            // Once it has gone, play goes on undimmed.
            if selected.circle.is_some() || !selected.future.is_empty() {
                self.dim_all_but(world, 0.5, |serial, _| Some(serial) == selected.serial);
            }
            self.draw_trajectory(selected.past, selected.future);
            if let Some((center, radius)) = selected.circle {
                self.draw_ring(center, radius);
            }
        }
    }

    /// `is_lit` picks bullets and lasers by serial number and origin.
    fn dim_all_but(&mut self, world: &World, dimness: f32, is_lit: impl Fn(u32, Origin) -> bool) {
        self.dim(dimness);
        for laser in world.lasers().filter(|laser| is_lit(laser.serial, laser.origin)) {
            self.draw_laser(&laser, world.frame());
        }
        for bullet in world.bullets().filter(|bullet| !bullet.hidden && is_lit(bullet.serial, bullet.origin)) {
            self.draw_bullet(&BulletLook::from(bullet));
        }
        self.draw_player(world.player());
    }

    /// A line through where something has been, and dots where it will be.
    fn draw_trajectory(&mut self, past: &[Vec2], future: &[Vec2]) {
        if let Some(&start) = past.first() {
            self.draw_polygon(start, Vec2::X * 3.0, 12, 1, PAST);
        }
        for step in past.windows(2).filter(|step| step[0].distance(step[1]) < LONGEST_STEP) {
            self.line(step[0], step[1], 1.0, PAST);
        }
        let mut last = past.last().copied().unwrap_or(Vec2::INFINITY);
        for &point in future {
            if point.distance(last) >= DOT_SPACING {
                self.spot(Sprite::Hitbox, point, 1.4, FUTURE);
                last = point;
            }
        }
    }

    fn draw_ring(&mut self, center: Vec2, radius: f32) {
        for gap in [4.0, 4.6] {
            self.draw_polygon(center, Vec2::X * (radius + gap), RING_SIDES, 1, Paint::solid(WHITE));
        }
    }
}
