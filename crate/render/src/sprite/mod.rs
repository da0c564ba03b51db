//! Every sprite, as a function from a point to ink. Units are the field's, and a bullet heads along +x.

mod glyph;
mod ink;
mod large;
mod marks;
mod outline;
mod small;

use eclplay_games::Shape;
use glam::{Vec2, vec2};

pub use ink::Ink;

/// How many pictures a flame's flicker has.
pub const FLAME_FRAMES: u8 = 4;
/// The radius or half width at which sprites that are meant to be resized are designed.
pub const UNIT: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// A shape and its frame of animation.
    Bullet(Shape, u8),
    /// What a bullet condenses from.
    Mist,
    /// A slice of a curvy laser. Slices a third of their length apart add up to an even ribbon.
    RibbonSlice,
    Flare,
    Glow,
    Line,
    Hitbox,
    Enemy,
    Player,
    Glyph(u8),
}

impl Sprite {
    /// Half the size of the box that holds all of the ink. Drawing time grows with its area.
    pub fn reach(self) -> Vec2 {
        self.design().0
    }

    /// How many texels a side of its picture may have. A blur needs few, however large it is shown.
    pub fn most_texels(self) -> f32 {
        if matches!(self, Self::Mist | Self::Glow) { 256.0 } else { 768.0 }
    }

    pub fn paint(self, p: Vec2, ink: &mut Ink) {
        match (self, self.design().1) {
            (Self::Bullet(_, variant) | Self::Glyph(variant), Design::Varied(paint)) => paint(p, ink, variant),
            (_, Design::Varied(paint)) => paint(p, ink, 0),
            (_, Design::Still(paint)) => paint(p, ink),
        }
    }

    fn design(self) -> (Vec2, Design) {
        let still = |x, y, paint: fn(Vec2, &mut Ink)| (vec2(x, y), Design::Still(paint));
        match self {
            Self::Bullet(shape, _) => match shape {
                Shape::Pellet => still(5.2, 5.2, small::pellet),
                Shape::Popcorn => still(5.4, 5.1, small::popcorn),
                Shape::DarkPellet => still(5.1, 5.1, small::dark_pellet),
                Shape::Ball => still(9.2, 9.2, small::ball),
                Shape::Outline => still(9.2, 9.2, small::ringed_ball),
                Shape::Rice => still(9.1, 5.7, small::rice),
                Shape::Kunai => still(9.7, 5.5, small::kunai),
                Shape::Shard => still(9.7, 5.2, small::shard),
                Shape::Amulet => still(8.7, 7.2, small::amulet),
                Shape::Arrowhead => still(9.9, 7.7, small::arrowhead),
                Shape::Bullet => still(8.7, 5.1, small::bullet),
                Shape::LaserHead => still(8.6, 8.6, small::laser_head),
                Shape::Germ => still(9.1, 5.7, small::germ),
                Shape::Star => still(9.6, 9.3, small::star),
                Shape::Coin => still(9.0, 9.0, small::coin),
                Shape::Drop => still(9.2, 5.8, small::drop),
                Shape::LaserPiece => still(8.0, 7.0, small::laser_piece),
                Shape::LargeBall => still(16.7, 16.7, large::ball),
                Shape::Oval => still(16.7, 9.9, large::oval),
                Shape::Knife => still(17.1, 7.7, large::knife),
                Shape::Butterfly => still(12.7, 15.8, large::butterfly),
                Shape::LargeStar => still(17.9, 17.2, large::star),
                Shape::Fireball => (vec2(20.2, 11.0), Design::Varied(large::fireball)),
                Shape::Heart => still(16.1, 16.8, large::heart),
                Shape::Arrow => still(17.9, 6.1, large::arrow),
                Shape::Bubble => still(31.7, 31.7, large::bubble),
                Shape::Orb => still(29.4, 29.4, large::orb),
                Shape::Note => still(13.9, 21.8, large::note),
                Shape::Rest => still(16.6, 8.2, large::rest),
                Shape::Rose => still(31.0, 31.0, large::rose),
                Shape::YinYang => still(16.7, 16.7, |p, ink| large::yin_yang(p, ink, 14.0)),
                Shape::LargeYinYang => still(32.7, 32.7, |p, ink| large::yin_yang(p, ink, 30.0)),
                Shape::Diamond => still(17.8, 11.3, large::diamond),
                Shape::Tear => still(16.8, 11.3, large::tear),
            },
            Self::Mist => still(UNIT, UNIT, marks::mist),
            Self::RibbonSlice => still(UNIT, UNIT, marks::ribbon_slice),
            Self::Flare => still(UNIT, UNIT, marks::flare),
            Self::Glow => still(UNIT, UNIT, marks::glow),
            Self::Line => still(UNIT, UNIT, marks::line),
            Self::Hitbox => still(UNIT, UNIT, marks::hitbox),
            Self::Enemy => still(1.25 * UNIT, 1.25 * UNIT, marks::enemy),
            Self::Player => still(13.0, 13.0, marks::player),
            Self::Glyph(_) => (vec2(2.5, 4.0), Design::Varied(glyph::paint)),
        }
    }
}

enum Design {
    Still(fn(Vec2, &mut Ink)),
    Varied(fn(Vec2, &mut Ink, u8)),
}

#[cfg(test)]
mod tests {
    use eclplay_games::Game;

    use super::*;

    /// Otherwise its glow would end in a straight cut.
    #[test]
    fn every_bullet_fits_its_box() {
        let shapes = Game::all().iter().flat_map(|game| game.bullet_types).map(|kind| kind.shape);
        for sprite in shapes.flat_map(|shape| (0..FLAME_FRAMES).map(move |frame| Sprite::Bullet(shape, frame))) {
            for step in -100..=100 {
                let along = step as f32 / 100.0;
                for edge in [vec2(along, -1.0), vec2(along, 1.0), vec2(-1.0, along), vec2(1.0, along)] {
                    let mut ink = Ink::new(Vec2::splat(0.1));
                    sprite.paint(edge * sprite.reach(), &mut ink);
                    assert!(ink.texel().rim <= 4 && ink.texel().core == 0, "{sprite:?} is cut at {edge}");
                }
            }
        }
    }
}
