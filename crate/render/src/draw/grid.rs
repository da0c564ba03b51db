//! The coordinate grid.

use std::io::Write;

use glam::{Vec2, vec2};

use crate::color::Paint;
use crate::sprite::Sprite;
use crate::{FIELD, Scene};

const SPACING: i32 = 32;
const LABEL_SPACING: i32 = 64;
const LINE: Paint = Paint::light([150, 160, 230]);
const LABEL: Paint = Paint::solid([170, 176, 216]);
const GLYPH_ADVANCE: f32 = 4.4;

impl Scene {
    pub(crate) fn draw_grid(&mut self) {
        let (near, far) = (self.top_left(), self.top_left() + FIELD);
        let paint = |value: i32| match value {
            0 => LINE.faded(0.36),
            _ if value % LABEL_SPACING == 0 => LINE.faded(0.18),
            _ => LINE.faded(0.09),
        };
        // One pixel wide and on the pixel's centre, so that every line is as crisp as the others.
        let pixel = self.pixels_per_unit().recip();
        let snapped = |point: Vec2| near + (((point - near) / pixel).floor() + 0.5) * pixel;

        for x in steps_between(near.x, far.x, SPACING) {
            let top = snapped(vec2(x as f32, near.y));
            self.line(top, top.with_y(far.y), pixel.x, paint(x));
        }
        for y in steps_between(near.y, far.y, SPACING) {
            let left = snapped(vec2(near.x, y as f32));
            self.line(left, left.with_x(far.x), pixel.y, paint(y));
        }
    }

    pub(crate) fn draw_grid_labels(&mut self) {
        let (near, far) = (self.top_left(), self.top_left() + FIELD);
        for x in steps_between(near.x, far.x, LABEL_SPACING) {
            self.draw_label(vec2(x as f32 + 5.5, near.y + 7.0), x);
        }
        for y in steps_between(near.y, far.y, LABEL_SPACING) {
            self.draw_label(vec2(near.x + 5.5, y as f32 - 6.0), y);
        }
        self.draw_label(vec2(far.x - 7.0, near.y + 7.0), 'x');
        self.draw_label(vec2(near.x + 5.5, far.y - 9.0), 'y');
    }

    /// `start` is the centre of the first character.
    fn draw_label(&mut self, start: Vec2, text: impl std::fmt::Display) {
        let mut characters = [0; 8];
        // A label that does not fit is cut short.
        let _ = write!(&mut characters[..], "{text}");
        let count = characters.iter().take_while(|&&byte| byte != 0).count();
        let place = |index: f32| start + Vec2::X * (GLYPH_ADVANCE * index);
        self.shade(place(0.5 * (count as f32 - 1.0)), vec2(GLYPH_ADVANCE * count as f32 + 3.0, 10.0), 0.8);
        for (index, &character) in characters[..count].iter().enumerate() {
            self.stamp(Sprite::Glyph(character), place(index as f32), Vec2::X, Vec2::ONE, LABEL);
        }
    }
}

fn steps_between(from: f32, to: f32, step: i32) -> impl Iterator<Item = i32> {
    (from as i32 + step..to as i32).step_by(step as usize)
}
