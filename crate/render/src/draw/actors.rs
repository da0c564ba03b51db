//! Enemies, their paths and the player.

use eclplay_sim::view::{Enemy, Hitbox};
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

/// Shorter steps of a path are joined, or they would be too many and too small to see.
const SHORTEST_STEP: f32 = 3.0;
/// A longer step is a jump, and leaves no trail.
pub(super) const LONGEST_STEP: f32 = 64.0;

impl Scene {
    pub(crate) fn draw_player(&mut self, position: Vec2) {
        self.stamp(Sprite::Player, position, Vec2::X, Vec2::ONE, Paint::solid(PLAYER));
    }

    pub(crate) fn draw_enemy(&mut self, enemy: &Enemy, frame: u32) {
        if !enemy.is_shown() {
            return;
        }
        if enemy.is_boss {
            let breath = 1.0 + 0.04 * turning(frame, 150).y;
            return self.spot(Sprite::Enemy, enemy.position, 22.0 * breath, Paint::solid(BOSS));
        }
        // Its sprite's size is in a file that we do not have, but scripts fit the hurtbox to it.
        let radius = match enemy.hurtbox.or(enemy.hitbox) {
            Some(Hitbox::Circle { radius }) => radius,
            Some(Hitbox::Rectangle { size, .. }) => 0.5 * size.min_element(),
            None => 0.0,
        };
        let scale = Vec2::splat(radius.clamp(11.0, 24.0) / UNIT);
        self.stamp(Sprite::Enemy, enemy.position, turning(frame, 480), scale, Paint::solid(ENEMY));
    }

    /// The glow and the turning magic circle behind a boss.
    pub(crate) fn draw_aura(&mut self, enemy: &Enemy, frame: u32) {
        if !(enemy.is_boss && enemy.is_shown()) {
            return;
        }
        let position = enemy.position;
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

    /// A trail that fades with age, ending in a small diamond if the enemy itself is not shown.
    pub(crate) fn draw_path(&mut self, enemy: &Enemy) {
        let paint = Paint::light(PATH).faded(if enemy.is_shown() { 1.0 } else { 0.5 });
        if !enemy.is_shown() {
            self.draw_polygon(enemy.position, Vec2::X * 4.0, 4, 1, paint);
        }
        let Some(&(mut from)) = enemy.path.front() else { return };
        for (index, &to) in enemy.path.iter().enumerate() {
            let (step, recency) = (from.distance(to), (index + 1) as f32 / enemy.path.len() as f32);
            if step < SHORTEST_STEP && recency < 1.0 {
                continue;
            }
            if step < LONGEST_STEP {
                self.line(from, to, 1.0, paint.faded(0.04 + 0.5 * recency));
            }
            from = to;
        }
    }
}
