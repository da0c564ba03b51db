//! Bullets as they appear, fly and fade.

use eclplay_games::{BulletType, Pose, Shape};
use eclplay_sim::view::{Blend, Bullet, Phase};
use glam::Vec2;

use super::turning;
use crate::Scene;
use crate::color::{Paint, rgb};
use crate::sprite::{FLAME_FRAMES, Sprite};

/// One bullet to draw, whether it is in a world or on a chart.
#[derive(Clone, Copy, Debug)]
pub struct BulletLook<'a> {
    pub kind: &'a BulletType,
    pub color: i32,
    pub position: Vec2,
    pub angle: f32,
    pub scale: f32,
    /// In frames, which drives spinning and flickering.
    pub age: u32,
    pub blend: Blend,
    pub phase: Phase,
}

impl<'a> BulletLook<'a> {
    /// In flight, at its natural size, and heading up the field.
    pub fn new(kind: &'a BulletType, color: i32, position: Vec2) -> Self {
        let angle = -std::f32::consts::FRAC_PI_2;
        Self { kind, color, position, angle, scale: 1.0, age: 0, blend: Blend::Usual, phase: Phase::Flying }
    }
}

impl From<Bullet> for BulletLook<'_> {
    fn from(bullet: Bullet) -> Self {
        let Bullet { bullet_type: kind, color, position, angle, scale, age, blend, phase, .. } = bullet;
        Self { kind, color, position, angle, scale, age, blend, phase }
    }
}

impl Scene {
    pub fn draw_bullet(&mut self, bullet: &BulletLook) {
        let rim = rgb(bullet.kind.palette.hue(bullet.color));
        let paint = Paint::blended(rim, bullet.blend, bullet.kind.glows);
        let radius = 0.5 * bullet.kind.width.max(bullet.kind.height) * bullet.scale;
        match bullet.phase {
            Phase::Flying => self.draw_body(bullet, 1.0, paint),
            Phase::Spawning(progress) => {
                let left = 1.0 - progress;
                if bullet.kind.spawns_as_itself {
                    return self.draw_body(bullet, 1.0 + 0.8 * left * left, paint.dimmed(1.0 - left * left));
                }
                // The mist condenses, and in its last third gives way to the bullet.
                let body = (3.0 * progress - 2.0).max(0.0);
                let mist = Paint { cover: 0.55 * paint.cover, ..paint }.dimmed(0.08 + 0.92 * progress);
                self.draw_body(bullet, 1.0, paint.faded(body));
                self.spot(Sprite::Mist, bullet.position, radius * 1.2 + 16.0 * left, mist.faded(1.0 - body * body));
            }
            Phase::Fading(progress) => {
                let left = 1.0 - progress;
                self.draw_body(bullet, 1.0 - 0.5 * progress, paint.dimmed(1.0 - 2.0 * progress));
                // It goes out in a twinkle.
                let glint = (radius + 7.0) * (3.0 * progress).min(1.5 * left);
                self.spot(Sprite::Flare, bullet.position, glint, Paint::light(rim).dimmed(1.3 * left));
            }
        }
    }

    fn draw_body(&mut self, bullet: &BulletLook, swell: f32, paint: Paint) {
        let spun = |turn: Vec2| Vec2::from_angle(bullet.angle).rotate(turn);
        let (heading, pulse) = match bullet.kind.pose {
            Pose::Upright => (Vec2::X, 1.0),
            Pose::Heading => (Vec2::from_angle(bullet.angle), 1.0),
            Pose::Spinning => (spun(turning(bullet.age, 80)), 1.0),
            Pose::SpinningBack => (spun(turning(bullet.age, 80) * Vec2::new(1.0, -1.0)), 1.0),
            Pose::Pulsing => (Vec2::X, 1.0 + 0.12 * turning(bullet.age, 24).y),
            Pose::Swaying => (Vec2::from_angle(0.2 * turning(bullet.age, 48).y), 1.0),
        };
        let frames = if bullet.kind.shape == Shape::Fireball { FLAME_FRAMES } else { 1 };
        let sprite = Sprite::Bullet(bullet.kind.shape, (bullet.age / 3) as u8 % frames);
        self.stamp(sprite, bullet.position, heading, Vec2::splat(bullet.scale * swell * pulse), paint);
    }
}
