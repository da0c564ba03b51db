//! Counting hits and grazes. Nothing comes of them: the player is never hurt, and bullets fly on.

use eclplay_games::{ContactShape, Player};
use glam::Vec2;
use wide::f32x4;

use crate::{
    math::{ROUGH_ERROR, direction, length, rough_direction},
    view::{Contacts, Enemy, Hitbox, Laser, LaserShape, harmful_nodes},
};

/// A hit counts only this long after the last, or one laser would count on every frame.
const MERCY_FRAMES: u32 = 60;
/// A laser that stays near is grazed again this often.
const LASER_GRAZE_FRAMES: u32 = 3;
/// Pieces of a curvy laser that are ruled out together.
const STRETCH: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Touch {
    Hit,
    Graze,
}

impl Touch {
    fn reach(self, player: &Player) -> f32 {
        if self == Self::Hit { player.hit_radius } else { player.hit_radius + player.graze_margin }
    }

    /// Whether a round or square thing at this offset from the player is near enough for it.
    #[inline]
    pub fn happens(self, player: &Player, offset: Vec2, radius: f32) -> bool {
        let reach = self.reach(player);
        match player.contact {
            // The later games compare with the sum of the squared radii, not the square of their sum.
            ContactShape::Round => offset.length_squared() - radius * radius < reach * reach,
            ContactShape::Square => {
                offset.abs().cmplt(Vec2::INFINITY).all() && offset.abs().max_element() - radius < reach
            }
        }
    }

    /// A squared distance beyond which it cannot happen, whatever the rounding.
    #[inline]
    pub fn horizon(self, player: &Player, radius: f32) -> f32 {
        let reach = self.reach(player);
        match player.contact {
            ContactShape::Round => (radius * radius + reach * reach) * 1.001,
            ContactShape::Square => (radius + reach) * (radius + reach) * 2.002,
        }
    }
}

/// The distance to a rectangle from a point at `offset` from its centre. `along` is the direction of its width.
fn distance_to_rectangle(offset: Vec2, along: Vec2, size: Vec2) -> f32 {
    length((Vec2::new(along.dot(offset), along.perp_dot(offset)).abs() - size * 0.5).max(Vec2::ZERO))
}

/// Whether the player is surely too far from a line to graze a beam along it whose hitbox has this width.
#[inline]
pub(crate) fn is_far_from_beam(player: &Player, offset: Vec2, angle: f32, width: f32) -> bool {
    let most = Touch::Graze.reach(player) + width.abs() * 0.5 + ROUGH_ERROR * offset.abs().element_sum();
    rough_direction(angle).is_some_and(|along| along.perp_dot(offset).abs() > most)
}

#[inline(never)]
fn distance_to_laser(laser: &Laser, point: Vec2, horizon: f32) -> f32 {
    match laser.shape {
        LaserShape::Straight(beam) => beam.hitbox.map_or(f32::INFINITY, |hitbox| {
            let along = direction(beam.angle);
            let centre = beam.position + along * (hitbox.start + hitbox.end) * 0.5;
            distance_to_rectangle(point - centre, along, Vec2::new(hitbox.end - hitbox.start, hitbox.width))
        }),
        LaserShape::Curvy(nodes) => distance_to_curve(nodes, laser.width, point, horizon),
    }
}

/// Whether the point is further than `margin` from the box around the nodes.
#[inline]
fn is_far_from_nodes(nodes: &[Vec2], point: Vec2, margin: f32) -> bool {
    let Some(last) = nodes.last() else { return true };
    let last = f32x4::from([last.x, last.y, last.x, last.y]);
    let pairs = nodes.as_chunks().0.iter().map(|[a, b]| f32x4::from([a.x, a.y, b.x, b.y]));
    let (min, max) = pairs.fold((last, last), |(min, max), pair| (min.fast_min(pair), max.fast_max(pair)));
    let point = f32x4::from([point.x, point.y, point.x, point.y]);
    let is_past = |sides: f32x4| sides.to_bitmask() & sides.to_bitmask() >> 2 != 0;
    is_past(point.simd_lt(min - margin)) || is_past(point.simd_gt(max + margin))
}

fn distance_to_curve(nodes: &[Vec2], width: f32, point: Vec2, horizon: f32) -> f32 {
    let margin = horizon + width.abs();
    if is_far_from_nodes(nodes, point, margin) {
        return f32::INFINITY;
    }
    let mut nearest = f32::INFINITY;
    let mut rest = harmful_nodes(nodes);
    while rest.len() > 1 {
        let stretch = &rest[..rest.len().min(STRETCH + 1)];
        rest = &rest[stretch.len() - 1..];
        if is_far_from_nodes(stretch, point, margin) {
            continue;
        }
        for pair in stretch.windows(2) {
            let (offset, span) = (point - pair[0].midpoint(pair[1]), pair[1] - pair[0]);
            let size = Vec2::new(length(span), width * 0.5);
            let along = if size.x > 0.0 { span * size.x.recip() } else { Vec2::X };
            let distance = distance_to_rectangle(offset, along, size);
            if distance < nearest {
                nearest = distance;
            }
        }
    }
    nearest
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
        let near = Touch::Graze.reach(player);
        if let LaserShape::Straight(beam) = &laser.shape
            && beam.hitbox.is_none_or(|hitbox| is_far_from_beam(player, at - beam.position, beam.angle, hitbox.width))
        {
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
            Hitbox::Circle { radius } => Touch::Hit.happens(player, offset, radius),
            Hitbox::Rectangle { size, angle } => {
                offset.abs().max_element() < size.abs().element_sum() + player.hit_radius * 2.0
                    && distance_to_rectangle(offset, direction(angle), size) < player.hit_radius
            }
        });
        if touches {
            self.hit(frame);
        }
    }
}
