//! The few characters that label the grid, as pen strokes.

use glam::{Vec2, vec2};

use super::ink::{Ink, RIM};
use super::outline::segment;

/// Strokes are separated by spaces. Each pair of digits is a point: x from 0 to 4, y from 0 to 8 downwards.
fn strokes(character: u8) -> &'static str {
    match character {
        b'0' => "103041473818070110",
        b'1' => "022028 0848",
        b'2' => "01103041430848",
        b'3' => "01103041433414 344547381807",
        b'4' => "38300646",
        b'5' => "400003334447381807",
        b'6' => "3020020718384744331304",
        b'7' => "004018",
        b'8' => "14030110304143341405071838474534",
        b'9' => "1828464130100104153544",
        b'-' => "1444",
        b'x' => "0348 4308",
        b'y' => "0327 4319",
        _ => "",
    }
}

pub fn paint(p: Vec2, ink: &mut Ink, character: u8) {
    let point = |digits: &[u8]| (vec2(f32::from(digits[0] - b'0'), f32::from(digits[1] - b'0')) - vec2(2.0, 4.0)) * 0.7;
    let segments = strokes(character).split(' ').flat_map(|stroke| stroke.as_bytes().windows(4).step_by(2));
    let distance = segments.map(|ends| segment(p, point(ends), point(&ends[2..]))).fold(f32::MAX, f32::min);
    ink.fill(distance - 0.42, RIM);
}
