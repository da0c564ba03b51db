//! Straight and curvy lasers.

use eclplay_games::Palette;
use eclplay_sim::view::{Beam, Laser, LaserPhase, LaserShape};
use glam::{Vec2, vec2};

use super::turning;
use crate::Scene;
use crate::color::{Paint, Rgb, rgb};
use crate::sprite::{Sprite, UNIT};

/// However long a ribbon is, it takes no more quads than this.
const MOST_SLICES: f32 = 256.0;

impl Scene {
    pub(crate) fn draw_laser(&mut self, laser: &Laser, frame: u32) {
        match laser.shape {
            LaserShape::Straight(beam) => self.draw_beam(laser, &beam, frame),
            LaserShape::Curvy(nodes) => self.draw_ribbon(nodes, laser.width, rgb(Palette::Sixteen.hue(laser.color))),
        }
    }

    /// As in the games, a straight laser is a bullet's sprite, stretched.
    fn draw_beam(&mut self, laser: &Laser, beam: &Beam, frame: u32) {
        let (kind, heading) = (laser.bullet_type, Vec2::from_angle(beam.angle));
        let rim = rgb(kind.palette.hue(laser.color));
        let [tail, tip] = [beam.start, beam.end].map(|distance| beam.position + heading * distance);
        if beam.phase == LaserPhase::Warning {
            self.line(tail, tip, 1.0, Paint::light(rim.map(|channel| channel.midpoint(200))).faded(0.7));
        } else {
            let (width, paint) = self.thick_enough(laser.width * beam.opening, Paint::blended(rim, laser.blend, true));
            let scale = vec2(beam.end - beam.start, width) / kind.width.max(kind.height);
            self.stamp(Sprite::Bullet(kind.shape, 0), tail.midpoint(tip), heading, scale, paint);
        }
        if beam.anchored {
            let radius = (10.0 + 0.9 * laser.width).min(48.0) * (1.0 + 0.06 * turning(frame, 10).y);
            self.stamp(Sprite::Flare, tail, turning(frame, 120), Vec2::splat(radius / UNIT), Paint::light(rim));
        }
    }

    /// A band of light through `nodes`, tapered at both ends.
    ///
    /// Its slices overlap and fade into each other, so a bend leaves neither a gap nor a seam.
    fn draw_ribbon(&mut self, nodes: &[Vec2], width: f32, rim: Rgb) {
        let links = nodes.windows(2).map(|link| (link[0], link[1])).filter(|(from, to)| from != to);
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
                let (width, paint) = self.thick_enough(width * from_end * (2.0 - from_end), Paint::light(rim));
                let scale = vec2(1.5 * spacing, 0.5 * width) / UNIT;
                let center = from + heading * (distance - walked);
                self.stamp(Sprite::RibbonSlice, center, heading, scale, paint);
                slice += 1.0;
            }
            walked += link_length;
        }
    }

    /// A core narrower than a pixel would break into dashes, so a thin laser grows fainter instead of thinner.
    fn thick_enough(&self, width: f32, paint: Paint) -> (f32, Paint) {
        let least = 4.0 / self.pixels_per_unit().y;
        if width.abs() < least { (least, paint.dimmed(width.abs() / least)) } else { (width, paint) }
    }
}
