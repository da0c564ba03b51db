//! The hardcoded functions that scripts call by number. Most were written for one spell card.

use Function::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    /// Pictures, sound or items only.
    Cosmetic,
    /// It affects play in a way that is not known or not followed.
    Unsimulated,

    Freeze,
    FireFromArea,
    FireAlongStar,
    PickElements,
    StopTimeOrScatter,
    KnifeArcs,
    LaserWeb,
    DropUnderLarge,
    ReleaseByDistance,
    ReleaseAtRandom,
    ReleaseNearLarge,
    FireFromMuzzles,
    FireFromCircle,
    FireAlongLasers,
    ScaleByLife,

    FollowBoss,
    CurveByColor,
    Shatter,
    TakeBubble,
    CopyBossOrbit,
    SplitBackward,
    ReflectOffLasers,
    DeflectOffLasers,
    SlowTime,
    RestoreTime,
    BurstBubbles {
        wide: bool,
    },
    Catch,
    ThrowCaught,
    FireFromButterflies,
    HatchButterflies,
    CountButterflies,
    ShedFromBubbles {
        second: bool,
    },

    BounceEnemy,
    Barrier(Barrier),
    SpaceFamiliars,
    ShiftBullets,
    PhaseBullets,
    AlertFamiliars,
    SetGameSpeed,
    ReadSpellNumber,
    ReadCaptures,
    HoldBullets,
    HatchFlagged,
    /// For one frame, a beam that only the enemy's sprite shows. A `relative` one ignores a familiar's parent.
    WideBeam {
        width: f32,
        relative: bool,
    },

    StopField,

    SetTempo(f32),
    ReadTempo,
    StopShots(bool),
    DodgeCamera,
    HatchBubbles,
    /// Unless `relative`, all of them go the same way.
    GhostTagged {
        relative: bool,
    },
    RestoreGhosts,
    LaunchTagged,
    /// A laser that stays for so many frames.
    Slash(i32),
}

/// Two nested squares. A bullet that crosses the edge of one comes back in at the edge of the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barrier {
    pub centre: [f32; 2],
    /// Half the sides.
    pub inner: f32,
    pub outer: f32,
    /// Where the outer square's left edge is taken to be for a bullet's previous position, if not where it is.
    pub former_left: Option<f32>,
}

pub(super) const TH06: &[Function] = &[
    /*  0 */ Freeze,
    /*  1 */ FireFromArea,
    /*  2 */ FireAlongStar,
    /*  3 */ PickElements,
    /*  4 */ StopTimeOrScatter,
    /*  5 */ KnifeArcs,
    /*  6 */ Cosmetic,
    /*  7 */ LaserWeb,
    /*  8 */ DropUnderLarge,
    /*  9 */ ReleaseByDistance,
    /* 10 */ Cosmetic,
    /* 11 */ ReleaseAtRandom,
    /* 12 */ FireFromMuzzles,
    /* 13 */ FireFromCircle,
    /* 14 */ FireAlongLasers,
    /* 15 */ ReleaseNearLarge,
    /* 16 */ ScaleByLife,
];

pub(super) const TH07: &[Function] = &[
    /*  0 */ FollowBoss,
    /*  1 */ CurveByColor,
    /*  2 */ Shatter,
    /*  3 */ Cosmetic,
    /*  4 */ TakeBubble,
    /*  5 */ CopyBossOrbit,
    /*  6 */ SplitBackward,
    /*  7 */ ReflectOffLasers,
    /*  8 */ DeflectOffLasers,
    /*  9 */ Cosmetic,
    /* 10 */ SlowTime,
    /* 11 */ RestoreTime,
    /* 12 */ BurstBubbles { wide: false },
    /* 13 */ Catch,
    /* 14 */ ThrowCaught,
    /* 15 */ Cosmetic,
    /* 16 */ FireFromButterflies,
    /* 17 */ HatchButterflies,
    /* 18 */ CountButterflies,
    /* 19 */ Cosmetic,
    /* 20 */ Cosmetic,
    /* 21 */ BurstBubbles { wide: true },
    /* 22 */ ShedFromBubbles { second: false },
    /* 23 */ ShedFromBubbles { second: true },
];

const fn barrier(y: f32, [inner, outer]: [f32; 2], former_left: Option<f32>) -> Function {
    Function::Barrier(Barrier { centre: [192.0, y], inner, outer, former_left })
}

pub(super) const TH08: &[Function] = &[
    /*  0 */ Cosmetic,
    /*  1 */ Cosmetic,
    /*  2 */ BounceEnemy,
    /*  3 */ Cosmetic,
    /*  4 */ barrier(208.0, [67.882_256, 135.764_51], None),
    /*  5 */ Cosmetic,
    /*  6 */ Cosmetic,
    /*  7 */ barrier(224.0, [135.764_51, 224.0], Some(-31.1)),
    /*  8 */ SpaceFamiliars,
    /*  9 */ WideBeam { width: 160.0, relative: false },
    /* 10 */ Cosmetic,
    /* 11 */ WideBeam { width: 240.0, relative: true },
    /* 12 */ ShiftBullets,
    /* 13 */ Cosmetic,
    /* 14 */ PhaseBullets,
    /* 15 */ Cosmetic,
    /* 16 */ AlertFamiliars,
    /* 17 */ Cosmetic,
    /* 18 */ SetGameSpeed,
    /* 19 */ ReadSpellNumber,
    /* 20 */ Cosmetic,
    /* 21 */ barrier(208.0, [79.195_97, 158.391_94], None),
    /* 22 */ Cosmetic,
    /* 23 */ Cosmetic,
    /* 24 */ ReadCaptures,
    /* 25 */ WideBeam { width: 288.0, relative: false },
    /* 26 */ HoldBullets,
    /* 27 */ HatchFlagged,
    /* 28 */ SlowTime,
    /* 29 */ RestoreTime,
    /* 30 */ Cosmetic,
    /* 31 */ Cosmetic,
];

/// Most start one character's own attack, which is an object with its own code in the game.
pub(super) const TH09: &[Function] = &[
    /*  0 */ Unsimulated,
    /*  1 */ StopField,
    /*  2 */ Unsimulated,
    /*  3 */ Unsimulated,
    /*  4 */ Unsimulated,
    /*  5 */ Unsimulated,
    /*  6 */ Unsimulated,
    /*  7 */ Unsimulated,
    /*  8 */ Unsimulated,
    /*  9 */ Unsimulated,
    /* 10 */ Unsimulated,
    /* 11 */ Unsimulated,
];

pub(super) const TH095: &[Function] = &[
    /*  0 */ SetTempo(0.25),
    /*  1 */ HatchBubbles,
    /*  2 */ GhostTagged { relative: false },
    /*  3 */ RestoreGhosts,
    /*  4 */ GhostTagged { relative: true },
    /*  5 */ Cosmetic,
    /*  6 */ Cosmetic,
    /*  7 */ Cosmetic,
    /*  8 */ Cosmetic,
    /*  9 */ Cosmetic,
    /* 10 */ Slash(40),
    /* 11 */ ReadTempo,
    /* 12 */ Cosmetic,
    /* 13 */ SetTempo(1.0),
    /* 14 */ Slash(300),
    /* 15 */ Cosmetic,
    /* 16 */ Cosmetic,
    /* 17 */ Slash(120),
    /* 18 */ StopShots(true),
    /* 19 */ StopShots(false),
    /* 20 */ DodgeCamera,
    /* 21 */ LaunchTagged,
];
