//! Enemies, their paths and the player.

use glam::Vec2;

use super::turning;
use crate::Scene;
use crate::color::{Paint, Rgb};
use crate::sprite::{Sprite, UNIT};

const ENEMY: Rgb = [255, 190, 110];
const BOSS: Rgb = [226, 120, 255];
const MAGIC: Rgb = [150, 104, 255];
const PATH: Rgb = [255, 206, 150];
const PLAYER: Rgb = [255, 56, 84];

impl Scene {
    pub(crate) fn draw_player(&mut self, position: Vec2) {
        self.stamp(Sprite::Player, position, Vec2::X, Vec2::ONE, Paint::solid(PLAYER));
    }

    pub(crate) fn draw_enemy(&mut self, position: Vec2, radius: f32, frame: u32) {
        self.stamp(Sprite::Enemy, position, turning(frame, 480), Vec2::splat(radius / UNIT), Paint::solid(ENEMY));
    }

    pub(crate) fn draw_boss(&mut self, position: Vec2, frame: u32) {
        let breath = 1.0 + 0.04 * turning(frame, 150).y;
        self.spot(Sprite::Enemy, position, 22.0 * breath, Paint::solid(BOSS));
    }

    /// The glow and the turning magic circle behind a boss.
    pub(crate) fn draw_boss_aura(&mut self, position: Vec2, frame: u32) {
        let radius = 68.0 + 3.0 * turning(frame, 300).y;
        let (outer, inner) = (turning(frame, 900), turning(frame, 600) * Vec2::new(1.0, -1.0));
        let line = Paint::light(MAGIC).faded(0.3);
        self.spot(Sprite::Glow, position, 130.0, Paint::light(MAGIC).faded(0.16));
        self.draw_polygon(position, outer * radius, 60, 1, line);
        self.draw_polygon(position, outer * radius * 0.87, 60, 1, line);
        self.draw_polygon(position, inner * radius * 0.87, 8, 3, line.faded(0.8));
        self.draw_polygon(position, inner * radius * 0.47, 40, 1, line.faded(0.8));
        for mark in 0..48 {
            let spoke = outer.rotate(turning(mark, 48)) * radius;
            if mark % 4 == 0 {
                self.spot(Sprite::Flare, position + spoke * 0.935, 5.0, line.faded(1.8));
            } else {
                self.line(position + spoke * 0.91, position + spoke * 0.96, 0.7, line);
            }
        }
    }

    /// Joins each of `corners` points on a circle to the one `skip` further on.
    fn draw_polygon(&mut self, center: Vec2, first: Vec2, corners: u32, skip: u32, paint: Paint) {
        let corner = |index| center + first.rotate(turning(index, corners));
        for index in 0..corners {
            self.line(corner(index), corner(index + skip), 0.7, paint);
        }
    }

    /// A trail through `points`, oldest first, that fades with age.
    pub(crate) fn draw_path(&mut self, points: impl Iterator<Item = Vec2> + Clone, opacity: f32) {
        let count = points.clone().count() as f32;
        let mut points = points.enumerate();
        let Some((_, mut from)) = points.next() else { return };
        for (index, to) in points {
            let recency = (index + 1) as f32 / count;
            // A slow enemy's steps are joined, or they would be too many and too short to see.
            if from.distance_squared(to) >= 9.0 || recency == 1.0 {
                self.line(from, to, 1.0, Paint::light(PATH).faded(opacity * (0.06 + 0.5 * recency)));
                from = to;
            }
        }
    }
}
