//! The coordinate grid.

use std::io::{Cursor, Write};

use glam::{Vec2, vec2};

use crate::color::{Paint, Rgb};
use crate::sprite::Sprite;
use crate::{FIELD, Scene};

const SPACING: i32 = 32;
const GRID: Rgb = [150, 160, 230];
const LABEL: Paint = Paint::solid([150, 156, 200]);
const GLYPH_ADVANCE: f32 = 4.4;

impl Scene {
    pub(crate) fn draw_grid(&mut self) {
        let (near, far) = (self.top_left(), self.top_left() + FIELD);
        let lines = |from: f32, to: f32| (from as i32 + SPACING..to as i32).step_by(SPACING as usize);
        let is_labelled = |value: i32| value % (2 * SPACING) == 0;
        let paint = |value: i32| {
            Paint::light(GRID).faded(match value {
                0 => 0.34,
                _ if is_labelled(value) => 0.15,
                _ => 0.07,
            })
        };
        // One pixel wide and on the pixel's centre, so that every line is as crisp as the others.
        let pixel = self.pixels_per_unit().recip();
        let snapped = |point: Vec2| near + (((point - near) / pixel).floor() + 0.5) * pixel;

        for x in lines(near.x, far.x) {
            let top = snapped(vec2(x as f32, near.y));
            self.line(top, top.with_y(far.y), pixel.x, paint(x));
            if is_labelled(x) {
                self.draw_label(top + vec2(5.0, 7.0), format_args!("{x}"));
            }
        }
        for y in lines(near.y, far.y) {
            let left = snapped(vec2(near.x, y as f32));
            self.line(left, left.with_x(far.x), pixel.y, paint(y));
            if is_labelled(y) {
                self.draw_label(left + vec2(5.0, -6.0), format_args!("{y}"));
            }
        }
        self.draw_label(vec2(far.x - 7.0, near.y + 6.5), format_args!("x"));
        self.draw_label(vec2(near.x + 5.5, far.y - 9.0), format_args!("y"));
    }

    /// `start` is the centre of the first character.
    fn draw_label(&mut self, start: Vec2, text: std::fmt::Arguments) {
        let mut characters = [0; 8];
        // A label that does not fit is cut short.
        let _ = Cursor::new(&mut characters[..]).write_fmt(text);
        for (index, character) in characters.into_iter().take_while(|&byte| byte != 0).enumerate() {
            let center = start + Vec2::X * (GLYPH_ADVANCE * index as f32);
            self.stamp(Sprite::Glyph(character), center, Vec2::X, Vec2::ONE, LABEL);
        }
    }
}
