use crate::{Difficulty, op::Layer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Float,
}

/// One row of a game's variable table.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub id: i32,
    pub name: &'static str,
    pub other_names: &'static [&'static str],
    pub ty: Type,
    pub var: Var,
}

/// What a variable holds, whatever number a game gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    RandomInt,
    RandomUnit,
    RandomSigned,
    RandomAngle,
    /// 1 or -1.
    RandomSign,
    /// The enemy's own, copied to its children.
    OwnInt(u8),
    OwnFloat(u8),
    /// Boss 0's own.
    BossInt(u8),
    BossFloat(u8),
    GlobalInt(u8),
    GlobalFloat(u8),
    X,
    Y,
    Heading,
    /// How far the enemy, or one layer, moved in its last step.
    StepX(Option<Layer>),
    StepY(Option<Layer>),
    OnField,
    LayerX(Layer),
    LayerY(Layer),
    /// A second number for a layer's position, which cannot be written.
    ReadLayerX(Layer),
    ReadLayerY(Layer),
    LayerAngle(Layer),
    LayerSpeed(Layer),
    LayerRadius(Layer),
    LayerAngleToPlayer(Layer),
    PlayerX,
    PlayerY,
    AngleToPlayer,
    DistanceToPlayer,
    BossX,
    BossY,
    BossHeading,
    BossSpeed,
    AnyBoss,
    /// -1 without a boss.
    DistanceToBoss,
    InSpell,
    BulletCount,
    Signal,
    Timer,
    TimedOut,
    Life,
    Mirrored,
    Sprite,
    Id,
    ParentId,
    NewestId,
    EnemyCount,
    VulnerableCount,
    Rank,
    Difficulty,
    /// The difficulty as scripts have changed it for this enemy.
    Level,
    IsDifficulty(Difficulty),
    Misses,
    Bombs,
    CanCapture,
    Chapter,
    Power,
    /// The player's character and weapon as one number, and each alone.
    ShotType,
    Character,
    Weapon,
    /// -1 outside spell practice.
    PracticedSpell,
    /// The same throughout a run with a player who never shoots, bombs or is hit.
    Constant(i32),
    /// A variable of the register machine. Those above are the stack machine's.
    Register(crate::register::Var),
}

impl Var {
    /// Reading it draws from the game's generator.
    pub fn is_random(self) -> bool {
        match self {
            Self::RandomInt | Self::RandomUnit | Self::RandomSigned | Self::RandomAngle | Self::RandomSign => true,
            Self::Register(var) => var.is_random(),
            _ => false,
        }
    }
}

/// Rows of `id NAME | OTHER_NAME: type => meaning;`.
macro_rules! variables {
    ($($id:literal $name:ident $(| $other:ident)*: $ty:ident => $var:expr;)*) => {
        &[$($crate::Variable {
            id: $id,
            name: stringify!($name),
            other_names: &[$(stringify!($other)),*],
            ty: $crate::Type::$ty,
            var: $var,
        }),*]
    };
}
pub(crate) use variables;
