//! Straight and curvy lasers.

use eclplay_games::Shape;
use glam::{Vec2, vec2};

use crate::Scene;
use crate::color::{Paint, Rgb};
use crate::sprite::{Sprite, UNIT};

/// However long a ribbon is, it takes no more quads than this.
const MOST_SLICES: f32 = 256.0;

impl Scene {
    /// As in the games, a straight laser is a bullet's sprite stretched from `origin`.
    pub(crate) fn draw_beam(&mut self, shape: Shape, origin: Vec2, angle: f32, length: f32, width: f32, paint: Paint) {
        let (sprite, heading) = (Sprite::Bullet(shape, 0), Vec2::from_angle(angle));
        let scale = 0.5 * vec2(length, width) / sprite.reach();
        self.stamp(sprite, origin + heading * (0.5 * length), heading, scale, paint);
    }

    /// A band of light through `nodes`, tapered at both ends.
    ///
    /// Its slices overlap and fade into each other, so a bend leaves neither a gap nor a seam.
    pub(crate) fn draw_ribbon(
        &mut self,
        nodes: impl Iterator<Item = Vec2> + Clone,
        width: f32,
        rim: Rgb,
        opacity: f32,
    ) {
        let links = nodes.clone().zip(nodes.skip(1)).filter(|(from, to)| from != to);
        let length: f32 = links.clone().map(|(from, to)| from.distance(to)).sum();
        let slices = (length / (0.3 * width).clamp(3.0, 6.0)).ceil().clamp(2.0, MOST_SLICES);
        let spacing = length / slices;
        let taper_length = (0.5 * length).min(5.0 * width);

        let (mut slice, mut walked) = (1.0, 0.0);
        for (from, to) in links {
            let link_length = from.distance(to);
            while slice < slices && slice * spacing <= walked + link_length {
                let distance = slice * spacing;
                let heading = (to - from) / link_length;
                let from_end = (distance.min(length - distance) / taper_length).min(1.0);
                let scale = vec2(1.5 * spacing, 0.5 * width * from_end * (2.0 - from_end)) / UNIT;
                let center = from + heading * (distance - walked);
                self.stamp(Sprite::RibbonSlice, center, heading, scale, Paint::light(rim).faded(opacity));
                slice += 1.0;
            }
            walked += link_length;
        }
    }
}
