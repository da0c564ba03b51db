/// What a variable of the register machine holds. Those with an axis count x, y, z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    /// Saved by a call and restored by its return. The number is the one in its name.
    LocalInt(u8),
    LocalFloat(u8),
    /// Locals that a call fills from the arguments: four ints, then four floats.
    Parameter(u8),
    /// Shared by all enemies.
    Argument(u8),
    /// Shared by an enemy's calls and threads: eight ints, then eight floats.
    Own(u8),
    Difficulty,
    Rank,
    Position(u8),
    Player(u8),
    AngleToPlayer,
    DistanceToPlayer,
    Timer,
    Life,
    Character,
    Angle,
    Turn,
    Speed,
    Acceleration,
    OrbitRadius,
    OrbitAngle,
    OrbitTurn,
    /// The centre of an orbit, or the start of an eased move.
    Anchor(u8),
    Displacement(u8),
    LastStep(u8),
    /// 32 bits as an int, from 0 to 1 as a float.
    Random,
    /// The first parameter of the type that it is read as gives its range, and the second its lowest value.
    RandomInRange,
    RandomNatural,
    RandomInt,
    RandomUnit,
    RandomSigned,
    RandomAngle,
    LastDamage,
    BossSlot,
    LifeThreshold(u8),
    Item,
    Score,
    Familiars,
    Youkai,
    TimeOrbGoal,
    Capturing,
    SpellTimer,
    /// How strong the opponent's attacks have grown, from 1 to 16.
    AttackLevel,
    Photos,
    PhotoThreshold(u8),
    /// The position of boss 0.
    Boss(u8),
    /// From where its shots start.
    MuzzleAngleToPlayer,
}

impl Var {
    pub fn is_random(self) -> bool {
        use Var::*;
        matches!(self, Random | RandomInRange | RandomNatural | RandomInt | RandomUnit | RandomSigned | RandomAngle)
    }
}
