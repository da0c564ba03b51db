//! The colours that sprites are drawn in.

use eclplay_games::Hue;
use eclplay_sim::view::Blend;
use glam::FloatExt;

pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [255, 255, 255];

/// What a sprite's tones become.
#[derive(Clone, Copy)]
pub struct Paint {
    pub rim: Rgb,
    pub core: Rgb,
    pub opacity: f32,
    /// How much it hides what is behind: 1 for normal blending, 0 for additive.
    pub cover: f32,
}

impl Paint {
    pub const fn solid(rim: Rgb) -> Self {
        Self { rim, core: WHITE, opacity: 1.0, cover: 1.0 }
    }

    pub const fn light(rim: Rgb) -> Self {
        Self { cover: 0.0, ..Self::solid(rim) }
    }

    /// `glows` says whether the usual blend is additive.
    pub fn blended(rim: Rgb, blend: Blend, glows: bool) -> Self {
        match blend {
            Blend::Usual if glows => Self::light(rim),
            Blend::Usual | Blend::Normal => Self::solid(rim),
            Blend::Additive => Self::light(rim),
            // Taking light from so dark a field would show nothing, so only the core goes black.
            Blend::Subtractive => Self { core: [0; 3], ..Self::solid(rim) },
        }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    /// Fades like a light going out. The core takes on the rim's colour, because faint white is a dull grey.
    pub fn dimmed(self, brightness: f32) -> Self {
        let whiteness = brightness.clamp(0.0, 1.0);
        let core = [0, 1, 2].map(|at| f32::from(self.rim[at]).lerp(self.core[at].into(), whiteness) as u8);
        Self { core, ..self.faded(brightness) }
    }
}

/// No channel is zero, so that additive bullets pile up to white as they do in the games.
pub const fn rgb(hue: Hue) -> Rgb {
    match hue {
        Hue::Gray => [104, 104, 118],
        Hue::DarkRed => [190, 20, 36],
        Hue::Red => [255, 44, 60],
        Hue::Purple => [166, 40, 224],
        Hue::Pink => [255, 66, 226],
        Hue::DarkBlue => [40, 44, 214],
        Hue::Blue => [58, 92, 255],
        Hue::DarkCyan => [20, 160, 208],
        Hue::Cyan => [44, 226, 250],
        Hue::DarkGreen => [20, 166, 84],
        Hue::Green => [44, 232, 104],
        Hue::Lime => [146, 236, 44],
        Hue::DarkYellow => [220, 200, 30],
        Hue::Yellow => [255, 226, 44],
        Hue::Orange => [255, 144, 28],
        Hue::White => [192, 196, 212],
        Hue::Gold => [240, 188, 48],
        Hue::Silver => [180, 190, 206],
        Hue::Bronze => [198, 112, 56],
    }
}
