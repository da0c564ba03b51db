//! The instructions of stage timelines.

use super::{
    op::{Placement, Spawn},
    rows::{params, rows},
};
use crate::{Instruction, Param};

const PLAIN: Spawn = Spawn { placement: Placement::Space, mirrored: false, despite_boss: false, mirrors_late: false };
const MIRRORED: Spawn = Spawn { mirrored: true, ..PLAIN };
const LATE_MIRRORED: Spawn = Spawn { mirrors_late: true, ..MIRRORED };

const fn placed(placement: Placement, spawn: Spawn) -> Spawn {
    Spawn { placement, ..spawn }
}

const fn scattered(spawn: Spawn) -> Spawn {
    placed(Placement::Scattered, spawn)
}

const BARE: &[Param] = params!(sub: ShortSub, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral);
const TH06_SPAWN: &[Param] = params!(
    sub: ShortSub, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral, life: ShortLiteral, item: ShortLiteral,
    score: IntLiteral
);
const TH07_SPAWN: &[Param] = params!(
    sub: ShortSub, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral, life: IntLiteral, item: IntLiteral,
    score: IntLiteral
);
const AT_POINT: &[Param] =
    params!(sub: SubLiteral, x: FloatLiteral, y: FloatLiteral, life: IntLiteral, item: IntLiteral, score: IntLiteral);
const IN_RANGE: &[Param] = params!(
    sub: SubLiteral, left: FloatLiteral, right: FloatLiteral, y: FloatLiteral, life: IntLiteral, item: IntLiteral,
    score: IntLiteral
);
const ANY_X: &[Param] =
    params!(sub: SubLiteral, y: FloatLiteral, life: IntLiteral, item: IntLiteral, score: IntLiteral);
const WITH_DROPS: &[Param] = params!(
    sub: SubLiteral, x: FloatLiteral, y: FloatLiteral, life: IntLiteral, points: IntLiteral, power: IntLiteral,
    score: IntLiteral
);

pub(super) const TH06: &[Instruction] = rows! {
    0 enemy_create (..TH06_SPAWN) => Timeline(Create(PLAIN));
    1 dummy_create (..BARE) => Timeline(Create(PLAIN));
    2 enemy_create_mirror (..TH06_SPAWN) => Timeline(Create(LATE_MIRRORED));
    3 dummy_create_mirror (..BARE) => Timeline(Create(LATE_MIRRORED));
    4 enemy_create_random (..TH06_SPAWN) => Timeline(Create(scattered(PLAIN)));
    5 dummy_create_random (..BARE) => Timeline(Create(scattered(PLAIN)));
    6 enemy_create_mirror_random (..TH06_SPAWN) => Timeline(Create(scattered(LATE_MIRRORED)));
    7 dummy_create_mirror_random (..BARE) => Timeline(Create(scattered(LATE_MIRRORED)));
    8 read_msg (dialogue: ShortLiteral) => Cosmetic;
    9 wait_msg (unused: ShortLiteral) => Cosmetic;
    10 boss_interrupt (unused: ShortLiteral, boss: IntLiteral, interrupt: IntLiteral) => Timeline(InterruptBoss);
    11 player_power (power: ShortLiteral) => Timeline(SetPower);
    12 boss_wait (boss: ShortLiteral) => Timeline(WaitForBoss);
};

/// What th07 changes.
pub(super) const TH07: &[Instruction] = rows! {
    0 enemy_create (..TH07_SPAWN) => Timeline(Create(PLAIN));
    2 enemy_create_mirror (..TH07_SPAWN) => Timeline(Create(MIRRORED));
    3 dummy_create_mirror (..BARE) => Timeline(Create(MIRRORED));
    4 enemy_create_random (..TH07_SPAWN) => Timeline(Create(scattered(PLAIN)));
    6 enemy_create_mirror_random (..TH07_SPAWN) => Timeline(Create(scattered(LATE_MIRRORED)));
    8 read_msg (dialogue: ShortLiteral) => Timeline(StartDialogue);
};

pub(super) const TH08: &[Instruction] = rows! {
    0 enemy_create | enmCreate (..AT_POINT) => Timeline(Create(placed(Placement::Point, PLAIN)));
    1 enemy_create_mirror | enmCreateM (..AT_POINT) => Timeline(Create(placed(Placement::Point, MIRRORED)));
    2 enemy_create_random_x_range | enmCreateRand (..IN_RANGE) => Timeline(Create(placed(Placement::Range, PLAIN)));
    3 enemy_create_random_x | enmCreateRand2 (..ANY_X) => Timeline(Create(placed(Placement::AnyX, PLAIN)));
    4 enemy_create_random_x_range_mirror | enmCreateRandM (..IN_RANGE)
        => Timeline(Create(placed(Placement::Range, MIRRORED)));
    5 enemy_create_random_x_mirror | enmCreateRand2M (..ANY_X) => Timeline(Create(placed(Placement::AnyX, MIRRORED)));
    6 read_msg | readMsg (dialogue: IntLiteral) => Timeline(StartDialogue);
    7 wait_msg | waitMsg () => Cosmetic;
    8 boss_interrupt | runEvent (boss: IntLiteral, interrupt: IntLiteral) => Timeline(InterruptBoss);
    9 player_power | collectItems (power: IntLiteral) => Timeline(SetPower);
    10 boss_wait | waitEnemy (boss: IntLiteral) => Timeline(WaitForBoss);
    11 enemy_create_drops | enmCreateDropExtra (..WITH_DROPS) => Timeline(Create(placed(Placement::Point, PLAIN)));
    12 enemy_create_drops_mirror | enmCreateDropExtraM (..WITH_DROPS)
        => Timeline(Create(placed(Placement::Point, MIRRORED)));
    13 timeline_stop | waitTimeline (signal: IntLiteral) => Timeline(WaitForSignal);
    14 timeline_resume | resumeTimeline (signal: IntLiteral) => Timeline(Signal);
    15 enemy_create_force | enmCreateForce (..AT_POINT)
        => Timeline(Create(Spawn { despite_boss: true, ..placed(Placement::Point, PLAIN) }));
    16 show_retry_menu | showRetryMenu () => Cosmetic;
};

/// What th09 changes in th08's. Opcode 1 no longer mirrors.
pub(super) const TH09: &[Instruction] = rows! {
    1 enemy_create_2 (..AT_POINT) => Timeline(Create(placed(Placement::Point, PLAIN)));
    6 nop_6 () => Flow(Nop);
    7 nop_7 () => Flow(Nop);
    9 nop_9 () => Flow(Nop);
    17 enemy_create_3 | __enemy_create_unknown (..AT_POINT) => Timeline(Create(placed(Placement::Point, PLAIN)));
};

/// What th095 changes in the first 16 of th08's.
pub(super) const TH095: &[Instruction] = rows! {
    6 nop_6 () => Flow(Nop);
    7 nop_7 () => Flow(Nop);
    9 nop_9 () => Flow(Nop);
    13 nop_13 () => Flow(Nop);
    14 nop_14 () => Flow(Nop);
};

/// The opcodes that share a signature, and thecl's version of it.
pub(super) type TheclForms = &'static [(&'static [u16], &'static [Param])];

pub(super) const TH07_THECL: TheclForms = &[(
    &[0, 2, 4, 6],
    params!(
        sub: ShortSub, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral, life_low: ShortLiteral,
        life_high: ShortLiteral, item: IntLiteral, score: IntLiteral
    ),
)];

pub(super) const TH08_THECL: TheclForms = &[
    (
        &[0, 1, 15],
        params!(
            time_high: TimeHigh, sub: SubLiteral, x: FloatLiteral, y: FloatLiteral, life_low: ShortLiteral,
            life_high: ShortLiteral, item: IntLiteral, score: IntLiteral
        ),
    ),
    (
        &[2, 4],
        params!(
            time_high: TimeHigh, sub: SubLiteral, left: FloatLiteral, right: FloatLiteral, y_low: ShortLiteral,
            y_high: ShortLiteral, life: IntLiteral, item: IntLiteral, score: IntLiteral
        ),
    ),
    (&[6, 7, 10, 13, 14], params!(time_high: TimeHigh, value: IntLiteral)),
    (&[8], params!(time_high: TimeHigh, boss: IntLiteral, interrupt: IntLiteral)),
    (&[7, 16], params!(time_high: TimeHigh)),
];
