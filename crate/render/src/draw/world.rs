//! A whole world, from back to front.

use std::cmp::Reverse;

use eclplay_sim::World;

use super::BulletLook;
use crate::Scene;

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
        self.set_left(world.game().rules.field.left);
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
