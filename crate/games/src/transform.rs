/// What an entry in a bullet's transform list does, whatever number a game gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TransformKind {
    /// Ends the list.
    #[default]
    End,
    Burst,
    SpawnEffect,
    Accelerate,
    Curve,
    StopAndTurn,
    Bounce,
    Immunity,
    StayOffField,
    Sprite,
    Cancel,
    Wrap,
    Fire,
    Tag,
    Jump,
    MoveTo,
    Velocity,
    Drift,
    Blend,
    ReachSpeed,
    Scale,
    Save,
    CreateEnemy,
    Layer,
    Hide,
    FireLaser,
    FreezeNodes,
    HitSize,
    Home,
    Wait,
    /// A sound, or the second half of an entry that takes two.
    Inert,
}
