//! Counting hits and grazes. Nothing comes of them: the player is never hurt, and bullets fly on.

use eclplay_games::{ContactShape, Player};
use glam::Vec2;
use wide::f32x4;

use crate::{
    math::{ROUGH_ERROR, direction, rough_direction},
    view::{Beam, Contacts, Enemy, Hitbox, Laser, LaserShape},
};

/// A hit counts only this long after the last, or one laser would count on every frame.
const MERCY_FRAMES: u32 = 60;
/// A laser that stays near is grazed again this often.
const LASER_GRAZE_FRAMES: u32 = 3;
/// The stretch behind a curvy laser's head that is harmless.
const HARMLESS_HEAD: f32 = 16.0;

/// For four round or square things at these offsets from the player: (which hit, which are near enough to graze).
#[inline]
pub(crate) fn test_x4(player: &Player, x: f32x4, y: f32x4, radius: f32x4) -> (u8, u8) {
    let (own, near) = (player.hit_radius, player.hit_radius + player.graze_margin);
    // The later games compare with the sum of the squared radii, not the square of their sum.
    let (gap, hit, graze) = match player.contact {
        ContactShape::Round => (x * x + y * y - radius * radius, own * own, near * near),
        ContactShape::Square => (x.abs().fast_max(y.abs()) - radius, own, near),
    };
    let within = |limit: f32| gap.simd_lt(f32x4::splat(limit)).to_bitmask() as u8;
    (within(hit), within(graze))
}

/// The distance to a rectangle from a point at `offset` from its centre. `along` is the direction of its width.
fn distance_to_rectangle(offset: Vec2, along: Vec2, size: Vec2) -> f32 {
    (Vec2::new(along.dot(offset), along.perp_dot(offset)).abs() - size * 0.5).max(Vec2::ZERO).length()
}

/// Whether a point is surely further than `horizon` from where a beam can hit.
#[inline]
fn is_far_from_beam(beam: &Beam, point: Vec2, horizon: f32) -> bool {
    let offset = point - beam.position;
    beam.hitbox.is_none_or(|hitbox| {
        let most = horizon + hitbox.width.abs() * 0.5 + ROUGH_ERROR * offset.abs().element_sum();
        rough_direction(beam.angle).is_some_and(|along| along.perp_dot(offset).abs() > most)
    })
}

#[inline(never)]
fn distance_to_laser(laser: &Laser, point: Vec2, horizon: f32) -> f32 {
    match laser.shape {
        LaserShape::Straight(beam) => beam.hitbox.map_or(f32::INFINITY, |hitbox| {
            let along = direction(beam.angle);
            let centre = beam.position + along * (hitbox.start + hitbox.end) * 0.5;
            distance_to_rectangle(point - centre, along, Vec2::new(hitbox.end - hitbox.start, hitbox.width))
        }),
        LaserShape::Curvy(nodes) => {
            let mut behind_head = 0.0;
            let harmful = nodes.windows(2).skip_while(|pair| {
                behind_head += pair[0].distance(pair[1]);
                behind_head < HARMLESS_HEAD
            });
            let piece = |pair: &[Vec2]| {
                let (offset, span) = (point - pair[0].midpoint(pair[1]), pair[1] - pair[0]);
                let far = offset.abs().max_element() > horizon + laser.width + span.abs().max_element();
                let size = || Vec2::new(span.length(), laser.width * 0.5);
                if far { f32::INFINITY } else { distance_to_rectangle(offset, span.normalize_or(Vec2::X), size()) }
            };
            harmful.map(piece).fold(f32::INFINITY, f32::min)
        }
    }
}

impl Contacts {
    pub(crate) fn hit(&mut self, frame: u32) {
        if self.last_hit.is_none_or(|last| frame - last >= MERCY_FRAMES) {
            self.hits += 1;
            self.last_hit = Some(frame);
        }
    }

    #[inline]
    pub(crate) fn test_laser(&mut self, laser: &Laser, player: &Player, at: Vec2, frame: u32) {
        let near = player.hit_radius + player.graze_margin;
        if matches!(&laser.shape, LaserShape::Straight(beam) if is_far_from_beam(beam, at, near)) {
            return;
        }
        match distance_to_laser(laser, at, near) {
            distance if distance < player.hit_radius => self.hit(frame),
            distance if distance < near && frame.is_multiple_of(LASER_GRAZE_FRAMES) => self.grazes += 1,
            _ => {}
        }
    }

    pub(crate) fn test_enemy(&mut self, enemy: &Enemy, player: &Player, at: Vec2, frame: u32) {
        let offset = at - enemy.position;
        let touches = enemy.hitbox.is_some_and(|hitbox| match hitbox {
            Hitbox::Circle { radius } => test_x4(player, offset.x.into(), offset.y.into(), radius.into()).0 != 0,
            Hitbox::Rectangle { size, angle } => {
                distance_to_rectangle(offset, direction(angle), size) < player.hit_radius
            }
        });
        if touches {
            self.hit(frame);
        }
    }
}
