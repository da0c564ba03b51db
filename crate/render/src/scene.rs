//! The draw list, and the limits that keep any world quick to draw.

use eclplay_games::Field;
use eclplay_sim::view::Bullet;
use glam::{Vec2, Vec3, vec2, vec3};

use crate::atlas::Atlas;
use crate::color::Paint;
use crate::quad::Quad;
use crate::sprite::{Sprite, UNIT};

/// The size of the picture, in the field's units. A narrower field is drawn in the middle of it.
pub const FIELD: Vec2 = vec2(384.0, 448.0);
/// The most pixels that a scene has on either side.
pub const LONGEST_SIDE: u32 = 8192;

/// Once quads have covered the field this many times over, only those up to [`SMALL_AREA`] are still drawn.
const MOST_OVERDRAW: f32 = 80.0;
const SMALL_AREA: f32 = 28.0 * 28.0;
/// Room for the most bullets. The most curvy lasers would take gigabytes.
const MOST_QUADS: usize = 1 << 20;
/// Below the first a sprite cannot be seen; above the second its texel coordinates lose their precision.
const SCALES: (f32, f32) = (1.0 / 128.0, 65536.0);

/// The x of the picture's left edge.
pub fn view_left(field: Field) -> f32 {
    field.centre_x() - 0.5 * FIELD.x
}

fn within_limits(width: u32, height: u32) -> (u32, u32) {
    (width.clamp(1, LONGEST_SIDE), height.clamp(1, LONGEST_SIDE))
}

/// One frame of the field as a list of quads, for an image of a given size.
pub struct Scene {
    width: u32,
    height: u32,
    top_left: Vec2,
    atlas: Atlas,
    quads: Vec<Quad>,
    area_drawn: f32,
    /// Empty between frames, and kept so that a frame allocates nothing.
    pub(crate) sorting_room: Vec<Bullet>,
}

impl Scene {
    /// An empty field that fills `width` by `height` pixels.
    pub fn new(width: u32, height: u32) -> Self {
        let (width, height) = within_limits(width, height);
        let atlas = Atlas::new((vec2(width as f32, height as f32) / FIELD).max_element());
        Self {
            width,
            height,
            top_left: vec2(-0.5 * FIELD.x, 0.0),
            atlas,
            quads: Vec::new(),
            area_drawn: 0.0,
            sorting_room: Vec::new(),
        }
    }

    /// Costs nothing when the size is the same. Otherwise the scene is empty until it is composed again.
    pub fn resize(&mut self, width: u32, height: u32) {
        if within_limits(width, height) != (self.width, self.height) {
            *self = Self::new(width, height);
        }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// The field coordinates of the image's top left corner.
    pub fn top_left(&self) -> Vec2 {
        self.top_left
    }

    pub fn pixels_per_unit(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32) / FIELD
    }

    /// The colours at the top and bottom of the gradient behind the quads.
    pub fn backdrop(&self) -> [Vec3; 2] {
        [vec3(7.0, 8.0, 20.0) / 255.0, vec3(21.0, 16.0, 42.0) / 255.0]
    }

    /// From back to front.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    pub fn clear(&mut self) {
        self.quads.clear();
        self.area_drawn = 0.0;
        self.atlas.start_frame();
    }

    pub(crate) fn set_left(&mut self, left: f32) {
        self.top_left.x = left;
    }

    /// Adds `sprite` with its x axis along the unit vector `heading`, unless it could not be seen.
    pub(crate) fn stamp(&mut self, sprite: Sprite, center: Vec2, heading: Vec2, scale: Vec2, paint: Paint) {
        let (scale, sign) = (scale.abs(), scale.signum());
        let size = 2.0 * sprite.reach() * scale;
        let bounds = (heading * size.x).abs() + (heading.perp() * size.y).abs();
        let distance = (center - self.top_left - 0.5 * FIELD).abs();
        let area = size.min(Vec2::splat(FIELD.length())).element_product().min(FIELD.element_product());
        // Written so that a NaN anywhere fails.
        let is_drawn = distance.cmplt(0.5 * (FIELD + bounds) + 1.0).all()
            && scale.cmpge(Vec2::splat(SCALES.0)).all()
            && scale.cmple(Vec2::splat(SCALES.1)).all()
            && paint.opacity > 0.0
            && self.quads.len() < MOST_QUADS
            && (area <= SMALL_AREA || self.area_drawn < MOST_OVERDRAW * FIELD.element_product());
        if !is_drawn {
            return;
        }
        self.area_drawn += area;

        let entry = self.atlas.entry(sprite, scale);
        let reach = entry.reach * scale * sign;
        let opacity = paint.opacity.min(1.0);
        let premultiplied = |color: [u8; 3]| color.map(|channel| (f32::from(channel) * opacity + 0.5) as u8);
        self.quads.push(Quad {
            center,
            along: heading * reach.x,
            across: heading.perp() * reach.y,
            picture: entry.picture,
            rim: premultiplied(paint.rim),
            cover: (255.0 * paint.cover * opacity + 0.5) as u8,
            core: premultiplied(paint.core),
            padding: 0,
        });
    }

    /// Adds an upright sprite that was designed with a radius of [`UNIT`].
    pub(crate) fn spot(&mut self, sprite: Sprite, center: Vec2, radius: f32, paint: Paint) {
        self.stamp(sprite, center, Vec2::X, Vec2::splat(radius / UNIT), paint);
    }

    /// Darkens an upright rectangle.
    pub(crate) fn shade(&mut self, center: Vec2, size: Vec2, opacity: f32) {
        self.stamp(Sprite::Line, center, Vec2::X, size / (2.0 * UNIT), Paint::solid([10, 10, 26]).faded(opacity));
    }

    /// Darkens all that has been drawn.
    pub(crate) fn dim(&mut self, opacity: f32) {
        self.shade(self.top_left + 0.5 * FIELD, FIELD + 2.0, opacity);
    }

    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let length = from.distance(to);
        self.stamp(Sprite::Line, from.midpoint(to), (to - from) / length, vec2(length, width) / (2.0 * UNIT), paint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn asking_again_for_a_size_past_the_limits_keeps_the_atlas() {
        let mut scene = Scene::new(0, LONGEST_SIDE + 1);
        let edition = scene.atlas().edition();
        scene.resize(0, LONGEST_SIDE + 1);
        assert_eq!(scene.atlas().edition(), edition);
    }

    #[test]
    fn the_list_of_quads_has_an_end() {
        let mut scene = Scene::new(384, 448);
        (0..MOST_QUADS + 9).for_each(|_| scene.shade(vec2(0.0, 99.0), Vec2::ONE, 1.0));
        assert_eq!(scene.quads().len(), MOST_QUADS);
    }
}
