//! The overlay of where bullets will go.

use eclplay_sim::view::Bullet;
use glam::Vec2;

use crate::Scene;
use crate::color::{Paint, rgb};

const WIDTH: f32 = 0.8;

impl Scene {
    /// A thread of light in the bullet's colour. The more of them there are `in_all`, the fainter each is.
    pub fn draw_course(&mut self, bullet: &Bullet, points: &[Vec2], in_all: usize) {
        let hue = rgb(bullet.bullet_type.palette.hue(bullet.color));
        let opacity = (7.0 / (in_all as f32).sqrt()).clamp(0.16, 0.7);
        let paint = Paint { core: hue, ..Paint::light(hue) }.faded(opacity);
        points.windows(2).for_each(|step| self.line(step[0], step[1], WIDTH, paint));
    }
}
