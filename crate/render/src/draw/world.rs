//! A whole world, from back to front.

use std::cmp::Reverse;

use eclplay_games::Field;
use eclplay_sim::World;
use glam::vec2;

use super::BulletLook;
use crate::color::Paint;
use crate::{FIELD, Scene, view_left};

const WALL: Paint = Paint::solid([70, 72, 120]);

/// What to draw besides what the game would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlays {
    pub hitboxes: bool,
    /// Where enemies have been, and the enemies that the game does not show.
    pub paths: bool,
    pub grid: bool,
    pub player: bool,
}

impl Scene {
    /// Replaces the draw list with the present frame of `world`.
    pub fn compose(&mut self, world: &World, overlays: &Overlays) {
        self.clear();
        let field = world.game().rules.field;
        self.set_left(view_left(field));
        if overlays.grid {
            self.draw_grid();
        }
        world.enemies().for_each(|enemy| self.draw_aura(&enemy, world.frame()));
        if overlays.paths {
            world.enemies().for_each(|enemy| self.draw_path(&enemy));
        }
        world.enemies().for_each(|enemy| self.draw_enemy(&enemy, world.frame()));
        world.lasers().for_each(|laser| self.draw_laser(&laser, world.frame()));
        self.draw_bullets(world);
        self.draw_walls(field);
        if overlays.hitboxes {
            self.draw_hitboxes(world);
        }
        if overlays.grid {
            self.draw_grid_labels();
        }
        if overlays.player {
            self.draw_player(world.player());
        }
    }

    /// Hides what lies beside a field that is narrower than the picture.
    fn draw_walls(&mut self, field: Field) {
        if field.width < FIELD.x {
            for (x, outward) in [(field.left, -1.0), (field.right(), 1.0)] {
                let size = vec2(FIELD.x - field.width, 2.0 * FIELD.y);
                self.shade(vec2(x + outward * 0.5 * size.x, 0.5 * FIELD.y), size, 1.0);
                self.line(vec2(x, 0.0), vec2(x, FIELD.y), 1.0, WALL);
            }
        }
    }

    /// Layer by layer, and within one the newest first, as the games go through them.
    fn draw_bullets(&mut self, world: &World) {
        let mut bullets = std::mem::take(&mut self.sorting_room);
        bullets.extend(world.bullets().filter(|bullet| !bullet.hidden));
        bullets.sort_unstable_by_key(|bullet| {
            (bullet.layer.unwrap_or(bullet.bullet_type.layer.into()), Reverse(bullet.serial))
        });
        bullets.drain(..).for_each(|bullet| self.draw_bullet(&BulletLook::from(bullet)));
        self.sorting_room = bullets;
    }
}
