//! How each thing on the field becomes quads.

mod actors;
mod bullets;
mod focus;
mod forecast;
mod ghost;
mod grid;
mod hitboxes;
mod lasers;
mod world;

use std::f32::consts::TAU;

use glam::Vec2;

pub use bullets::BulletLook;
pub use world::Overlays;

use crate::Scene;
use crate::color::Paint;

/// The heading at `step` of something that turns clockwise once in `period` steps.
fn turning(step: u32, period: u32) -> Vec2 {
    Vec2::from_angle(TAU * (step % period) as f32 / period as f32)
}

impl Scene {
    /// Joins each of `corners` points on a circle to the one `skip` further on.
    fn draw_polygon(&mut self, center: Vec2, first: Vec2, corners: u32, skip: u32, paint: Paint) {
        let corner = |index| center + first.rotate(turning(index, corners));
        for index in 0..corners {
            self.line(corner(index), corner(index + skip), 0.7, paint);
        }
    }
}
