//! Layers of paint on one texel.
//!
//! Sprites have no colour of their own. They paint in *tones*: -1 is black, 0 the rim's colour and 1 the core's.
//! Outlines are signed distances, negative inside.

use glam::Vec2;

use crate::quad::Texel;

pub const BLACK: f32 = -1.0;
pub const RIM: f32 = 0.0;
pub const CORE: f32 = 1.0;

pub struct Ink {
    /// The size of a pixel in the sprite's units, which is how soft an edge must be.
    pub pixel: Vec2,
    rim: f32,
    core: f32,
    alpha: f32,
}

impl Ink {
    pub fn new(pixel: Vec2) -> Self {
        Self { pixel, rim: 0.0, core: 0.0, alpha: 0.0 }
    }

    /// How much of the pixel lies inside an outline at `distance`.
    pub fn inside(&self, distance: f32) -> f32 {
        (0.5 - distance / self.pixel.max_element()).clamp(0.0, 1.0)
    }

    /// How much of the pixel lies under a line drawn along the outline.
    pub fn on_line(&self, distance: f32, width: f32) -> f32 {
        self.inside(distance - 0.5 * width) - self.inside(distance + 0.5 * width)
    }

    /// Paints over what is there.
    pub fn wash(&mut self, opacity: f32, tone: f32) {
        let tone = tone.clamp(BLACK, CORE);
        self.rim += (1.0 - tone.abs() - self.rim) * opacity;
        self.core += (tone.clamp(RIM, CORE) - self.core) * opacity;
        self.alpha += (1.0 - self.alpha) * opacity;
    }

    pub fn fill(&mut self, distance: f32, tone: f32) {
        self.wash(self.inside(distance), tone);
    }

    pub fn stroke(&mut self, distance: f32, width: f32, tone: f32) {
        self.wash(self.on_line(distance, width), tone);
    }

    /// Light around an outline, gone at `width` from it. It hides little, so crowds of bullets glow together.
    pub fn halo(&mut self, distance: f32, width: f32) {
        let nearness = (1.0 - distance / width).clamp(0.0, 1.0);
        let light = 0.42 * nearness * nearness;
        self.rim += (1.0 - self.rim - self.core) * light;
        self.alpha += (1.0 - self.alpha) * 0.6 * light;
    }

    /// The look of most bullets: a halo, a deep edge, and a rim `rim` wide that melts into the bright core.
    pub fn gem(&mut self, distance: f32, rim: f32, halo: f32) {
        self.halo(distance, halo);
        let depth = -distance / rim;
        self.fill(distance, -0.12 * fall(0.0, 0.4, depth) + rise(0.3, 1.15, depth));
    }

    pub fn texel(&self) -> Texel {
        let byte = |weight: f32| (weight * 255.0 + 0.5) as u8;
        let core = byte(self.core);
        Texel { rim: byte(self.rim).min(255 - core), core, alpha: byte(self.alpha), padding: 0 }
    }
}

/// Goes smoothly from 0 at `from` to 1 at `to`.
pub fn rise(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Goes smoothly from 1 at `from` to 0 at `to`.
pub fn fall(from: f32, to: f32, x: f32) -> f32 {
    1.0 - rise(from, to, x)
}
