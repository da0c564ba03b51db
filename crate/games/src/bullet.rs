/// What a script's bullet type number stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BulletType {
    pub shape: Shape,
    pub palette: Palette,
    /// The sprite's size, which decides when a bullet has left the field.
    pub width: f32,
    pub height: f32,
    pub hit_size: f32,
    /// Frames for which a cancelled bullet keeps its slot.
    pub fade_frames: u8,
    /// The sprite's size during the spawn effect; `None` for a type that has no such effect.
    pub spawn_size: Option<[f32; 2]>,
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
    ReverseLargeStar,
    Fireball,
    Heart,
    PulsingBall,
    Arrow,
    Bubble,
    Orb,
    Drop,
    SpinningRice,
    SpinningShard,
    LaserPiece,
    Note,
    Rest,
}

/// What a script's colour number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Palette {
    Sixteen,
    Eight,
    Four,
    Coins,
    /// The type has one colour: this one of the sixteen.
    Only(u8),
}
