/// What a script's bullet type number stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BulletType {
    pub shape: Shape,
    pub palette: Palette,
    pub pose: Pose,
    /// Drawn with additive blending, whatever the script asks.
    pub glows: bool,
    /// Higher layers are drawn over lower ones, so that large bullets do not hide small ones.
    pub layer: u8,
    /// The sprite's size, which decides when a bullet has left the field.
    pub width: f32,
    pub height: f32,
    pub hit_size: f32,
    /// Frames for which a cancelled bullet keeps its slot.
    pub fade_frames: u8,
    /// The sprite's size during the spawn effect; `None` for a type that has no such effect.
    pub spawn_size: Option<[f32; 2]>,
    /// Whether that effect is the type's own sprite shrinking, not the common glow.
    pub spawns_as_itself: bool,
}

pub(crate) const fn bullet(
    shape: Shape,
    palette: Palette,
    pose: Pose,
    layer: u8,
    size: [f32; 2],
    hit_size: f32,
    fade_frames: u8,
) -> BulletType {
    let [width, height] = size;
    BulletType {
        shape,
        palette,
        pose,
        glows: false,
        layer,
        width,
        height,
        hit_size,
        fade_frames,
        spawn_size: Some([30.0, 30.0]),
        spawns_as_itself: false,
    }
}

pub(crate) const fn glowing(bullet: BulletType) -> BulletType {
    BulletType { glows: true, ..bullet }
}

pub(crate) const fn spawning_as_itself(bullet: BulletType) -> BulletType {
    BulletType { spawn_size: Some([bullet.width, bullet.height]), spawns_as_itself: true, ..bullet }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Pellet,
    Popcorn,
    DarkPellet,
    Ball,
    Outline,
    Rice,
    Kunai,
    Shard,
    Amulet,
    Arrowhead,
    Bullet,
    LaserHead,
    Germ,
    Star,
    Coin,
    LargeBall,
    Oval,
    Knife,
    Butterfly,
    LargeStar,
    Fireball,
    Heart,
    Arrow,
    Bubble,
    Orb,
    Drop,
    LaserPiece,
    Note,
    Rest,
    Rose,
    YinYang,
    LargeYinYang,
    Diamond,
    Tear,
}

/// How a sprite is held as its bullet flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Upright,
    /// Pointing where the bullet is going.
    Heading,
    Spinning,
    SpinningBack,
    /// Upright, swelling and shrinking.
    Pulsing,
    /// Rocking from side to side.
    Swaying,
}

/// What a script's colour number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Palette {
    Sixteen,
    Eight,
    Four,
    Coins,
    Only(Hue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Gray,
    DarkRed,
    Red,
    Purple,
    Pink,
    DarkBlue,
    Blue,
    DarkCyan,
    Cyan,
    DarkGreen,
    Green,
    Lime,
    DarkYellow,
    Yellow,
    Orange,
    White,
    Gold,
    Silver,
    Bronze,
}

impl Palette {
    /// In order of their colour numbers.
    pub fn hues(&self) -> &[Hue] {
        use Hue::*;
        match self {
            Self::Sixteen => &[
                Gray, DarkRed, Red, Purple, Pink, DarkBlue, Blue, DarkCyan, Cyan, DarkGreen, Green, Lime, DarkYellow,
                Yellow, Orange, White,
            ],
            Self::Eight => &[Gray, Red, Pink, Blue, Cyan, Green, Yellow, White],
            Self::Four => &[Red, Blue, Green, Yellow],
            Self::Coins => &[Gold, Silver, Bronze],
            Self::Only(hue) => std::slice::from_ref(hue),
        }
    }

    /// Numbers outside the palette wrap round. The games show some other sprite for them.
    pub fn hue(&self, color: i32) -> Hue {
        let hues = self.hues();
        hues[color.rem_euclid(hues.len() as i32) as usize]
    }
}
