//! What instructions do, whatever number a game gives them. The register machine's are in `register/op.rs`.

use crate::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Flow(Flow),
    Stack(Stack),
    Math(Math),
    Enemy(Enemy),
    Move(Layer, Move),
    Stage(Stage),
    Shooter(Shooter),
    Laser(Laser),
    /// An operation of the register machine. Those above are the stack machine's.
    Register(crate::register::Op),
    /// Leaves movement and fire as they are: sound, sprites, background, items, score, or what a bomb does.
    Cosmetic,
    /// Affects play in the game, but does nothing here.
    Unsimulated,
}

/// Calls, jumps, waits and threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    /// Does nothing in the released games either.
    Nop,
    Delete,
    Return,
    Call,
    CallAsync,
    CallAsyncId,
    KillThread,
    KillAllThreads,
    Jump,
    JumpIfZero,
    JumpIfNonZero,
    Wait(Type),
    WaitByDifficulty,
    /// For one frame.
    WaitIfOffField,
    EnterFrame,
    LeaveFrame,
}

/// What expressions compile to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stack {
    Push(Type),
    Set(Type),
    /// Pushes a variable, then lowers it by one.
    Decrement,
    Unary(Unary, Type),
    /// The negations from before th13, which thecl never writes. With `as_int` a float's bits are negated as an int.
    NegateInt,
    NegateFloat {
        as_int: bool,
    },
    /// The type is that of the operands.
    Binary(Binary, Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Not,
    Negate,
    Sin,
    Cos,
    Sqrt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Or,
    And,
    BitXor,
    BitOr,
    BitAnd,
}

/// Instructions that write a result to a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Math {
    CirclePoint,
    WrapAngle,
    LengthSquared,
    Length,
    AngleBetween,
    /// Reads its points one place too early, so that the first x is the result's old value.
    AngleFromResult,
    AngleDifference,
    ReflectAngle,
    /// 1 or -1.
    SideOfAngle {
        vertical: bool,
    },
    EllipsePoint,
    /// Where a line from a point, at an angle, leaves the field.
    FieldExit,
    /// The argument that an index picks.
    LookUp,
    LoadByLevel(Type),
    AngleToPlayer,
    Rotate,
    RandomRingPoint,
    Interpolate,
    InterpolateWithTangents,
    Choose(Choice, Type),
}

/// How an instruction picks among several values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    Only,
    ByDifficulty,
    /// Among eight, where a script can raise the difficulty that far.
    ByLevel,
    ByRank3,
    ByRank5,
    /// Between a value for the lowest rank and one for the highest.
    RankBlend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Creation {
    /// The position is an offset from the creator.
    pub relative: bool,
    pub mirrored: bool,
    pub unless_boss: bool,
}

/// An enemy's own state, and what it does to other enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Enemy {
    Create(Creation),
    /// Chooses the file that its next sprite is taken from.
    SelectSpriteFile,
    /// Gives the enemy a sprite, which makes it visible and gives it a size at the field's edges.
    SetSprite,
    SetHurtbox,
    SetHitbox,
    SetRectangular,
    SetRotation,
    SetFlags,
    ClearFlags,
    SetMirrored,
    SetMoveLimit,
    ClearMoveLimit,
    StopMoving,
    SetLife,
    SetCurrentLife,
    SetInvulnerable,
    /// Takes only a share of the damage, as during a spell card.
    SetResistant,
    SetHarmless,
    SetBoss,
    ResetTimer,
    SetInterrupt,
    SetTimeoutSub,
    SetDeathSub,
    SetKillGroup,
    SetSafeRadius,
    /// The haze round a boss, in the one game where a built-in function goes by its radius.
    SetFog,
    Die,
    /// Installs one of the game's built-in functions, to run every frame.
    SetBuiltin,
    CallBuiltin,
    /// Picks a built-in damage or collision routine. 0 is the ordinary one.
    SetContactRoutine,
    KillAll,
    KillAllSilently,
    KillAllButStoneBearers,
    BearStone,
    KillGroup,
    DeleteOther,
    RestartOther,
    InterruptBosses,
    IsAlive,
    PositionOf,
    /// The level is the difficulty that an enemy and its children go by, from 0 to 7.
    SetLevel,
    RaiseLevel,
    ResetLevel,
    /// Whether the enemies that it creates are its familiars, which die with it.
    KeepFamiliars(bool),
    FollowMaster,
    /// Picks the layer that the instructions for the absolute one steer.
    SelectLayer,
}

/// An enemy's position is the sum of two layers that move independently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Absolute,
    Relative,
}

/// Whether a mirrored enemy reflects the angle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirroring {
    Applies,
    Ignored,
}

/// What an eased move's coordinates are measured from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Point,
    Offset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place,
    Shift,
    PlaceAtBoss,
    PlaceAtEnemy,
    Ease(Goal),
    EasePerAxis(Goal),
    Hermite,
    Velocity(Mirroring),
    EaseVelocity(Mirroring),
    Angle,
    EaseAngle,
    Speed,
    EaseSpeed,
    Wander,
    Circle,
    EaseCircle,
    Ellipse,
    EaseEllipse,
    /// These two take an angle before the other numbers.
    EaseCircleFromAngle,
    EaseEllipseFromAngle,
    OrbitCentre,
}

/// Whether a cancel takes bullets that a transform has made immune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Immunity {
    Ignored,
    Respected,
}

/// What all enemies share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// With `Some(n)`, the card's id is the argument plus the difficulty plus n.
    StartSpell(Option<i8>),
    EndSpell,
    MarkSurvival,
    StartDialogue,
    WaitForDialogue,
    WaitForBosses,
    /// Won or lost: either way no script runs on.
    EndScene,
    SetChapter,
    SetGameSpeed,
    SetEnemyLimit,
    /// A number that any script can read.
    SetSignal,
    /// Keeps a value for each level in a slot.
    StoreByLevel(Type),
    ClearWaveWeights,
    SetWaveWeight,
    /// Picks one of the game's numbered subs by weight, and creates an enemy that runs it.
    StartWave,
    SetBounceBox,
    CancelAll,
    CancelLasers,
    CancelCircle(Immunity),
    CancelRectangle,
}

/// Bullet managers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shooter {
    Reset,
    Copy,
    Fire,
    Sprite,
    Offset,
    PolarOffset,
    Origin,
    Distance,
    Angle,
    Speed(Choice),
    Count(Choice),
    Aim,
    /// `indexed` entries name their place in the list; `long` ones have four ints and four floats.
    Transform {
        indexed: bool,
        long: bool,
    },
    TransformSub,
    TransformBack,
    LaserSize,
    LaserTiming,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Laser {
    FireMoving,
    FireFixed,
    FireCurvy,
    /// These two take the laser from their arguments, not from a manager.
    FireMovingAsGiven(LaserStyle),
    FireFixedAsGiven(LaserStyle),
    SetPosition,
    SetVelocity,
    SetGrowth,
    SetWidth,
    SetAngle,
    SetTurn,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LaserStyle {
    pub additive: bool,
    /// It takes the transforms of manager 0.
    pub transforms: bool,
}
