//! The hitbox overlay, which dims everything else.

use eclplay_sim::World;
use eclplay_sim::view::{Hitbox, Laser, LaserShape, Phase, harmful_nodes};
use glam::{Vec2, vec2};

use crate::Scene;
use crate::color::Paint;
use crate::sprite::{Sprite, UNIT};

/// What hits the player.
const HARMFUL: Paint = Paint::solid([70, 255, 150]);
/// What the player's shots hit.
const VULNERABLE: Paint = Paint::solid([90, 190, 255]);
const SHADE: Paint = Paint::solid([10, 70, 40]).faded(0.7);
const OUTLINE_WIDTH: f32 = 0.75;

impl Scene {
    pub(crate) fn draw_hitboxes(&mut self, world: &World) {
        self.dim(0.55);
        for enemy in world.enemies() {
            for (hitbox, paint) in [(enemy.hurtbox, VULNERABLE), (enemy.hitbox, HARMFUL)] {
                match hitbox {
                    Some(Hitbox::Circle { radius }) => {
                        self.draw_polygon(enemy.position, Vec2::X * radius, 32, 1, paint);
                    }
                    Some(Hitbox::Rectangle { size, angle }) => {
                        self.draw_rectangle(enemy.position, Vec2::from_angle(angle), size, paint);
                    }
                    None => {}
                }
            }
        }
        world.lasers().for_each(|laser| self.draw_laser_hitbox(&laser));
        for bullet in world.bullets().filter(|bullet| bullet.phase == Phase::Flying && !bullet.hidden) {
            self.spot(Sprite::Hitbox, bullet.position, bullet.hit_radius, HARMFUL);
        }
    }

    fn draw_laser_hitbox(&mut self, laser: &Laser) {
        match laser.shape {
            LaserShape::Straight(beam) => {
                let Some(hitbox) = beam.hitbox else { return };
                let heading = Vec2::from_angle(beam.angle);
                let center = beam.position + heading * hitbox.start.midpoint(hitbox.end);
                let size = vec2(hitbox.end - hitbox.start, hitbox.width);
                self.stamp(Sprite::Line, center, heading, size / (2.0 * UNIT), SHADE);
                self.draw_rectangle(center, heading, size, HARMFUL);
            }
            LaserShape::Curvy(nodes) => {
                for link in harmful_nodes(nodes).windows(2) {
                    let side = (link[1] - link[0]).normalize().perp() * 0.25 * laser.width;
                    self.line(link[0], link[1], 0.5 * laser.width, SHADE);
                    self.line(link[0] + side, link[1] + side, OUTLINE_WIDTH, HARMFUL);
                    self.line(link[0] - side, link[1] - side, OUTLINE_WIDTH, HARMFUL);
                }
            }
        }
    }

    fn draw_rectangle(&mut self, center: Vec2, heading: Vec2, size: Vec2, paint: Paint) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)];
        for side in corners.map(|corner| center + heading.rotate(size * Vec2::from(corner))).windows(2) {
            self.line(side[0], side[1], OUTLINE_WIDTH, paint);
        }
    }
}
