//! The instructions of th12, th125 and th128. Most are th13's under other numbers.

use super::{machine, renumber::renumbered, th13};
use crate::{
    Instruction, Op,
    instruction::instructions,
    op::{
        Enemy, Flow, Goal, Laser,
        Layer::{Absolute, Relative},
        Mirroring::{Applies, Ignored},
        Move, Shooter, Stack, Stage,
    },
};

pub(super) const SHARED: &[Instruction] = renumbered!(&[machine::ROWS, th13::ROWS];
    89..=89 => 89, 317..=319 => 275, 329..=329 => 278, 320..=321 => 279, 400..=431 => 300, 500..=555 => 400,
    600..=608 => 500, 613..=637 => 510, 700..=711 => 600,
);

pub(super) const OWN: &[Instruction] = instructions! {
    274 anmOnEt (slot: Int, variant: Int) => Op::Cosmetic;
    281 byakurenButterfly (slot: Int, parent_slot: Int) => Op::Cosmetic;
    316 movePos3d (x: Float, y: Float; z: Float) => Op::Move(Absolute, Move::Shift);
    319 moveAddRel (x: Float, y: Float) => Op::Move(Relative, Move::OrbitCentre);
    329 moveVelNMTime (frames: Int, easing: Int, angle: Float, speed: Float)
        => Op::Move(Absolute, Move::EaseVelocity(Ignored));
    420 deathWait | bossWait () => Op::Stage(Stage::WaitForBosses);
    441 unknown441 | noHitboxDur (frames: Int) => Op::Enemy(Enemy::SetHarmless);
    443 unknown443 () => Op::Cosmetic;
    444 unknown444 (ignored_by_homing: Int) => Op::Cosmetic;
    446 bombShield (on: Int, script: Float) => Op::Cosmetic;
    449 unknown449 (flashing: Int) => Op::Cosmetic;
    450 unknown450 (group: Int) => Op::Enemy(Enemy::SetKillGroup);
    451 unknown451 (group: Int) => Op::Enemy(Enemy::KillGroup);
    452 zIndex (layer: Float) => Op::Cosmetic;
    456 storeCoords | enmPos (x: FloatOut, y: FloatOut, enemy: Int) => Op::Enemy(Enemy::PositionOf);
    509 etEx | etExSet (et: Int, index: Int, is_async: Int, kind: Int, a: Int, b: Int, r: Float, s: Float)
        => Op::Shooter(Shooter::Transform { indexed: true, long: false });
    // thecl takes no argument for these two.
    527 callSTD (; label: Int) => Op::Cosmetic;
    528 lifeHide (; hidden: Int) => Op::Cosmetic;
    531 unknown531 | setHitboxFunc (routine: Int) => Op::Enemy(Enemy::SetContactRoutine);
    535 unknown535 | scoreAdd (score: Int) => Op::Cosmetic;
    700 debug700 (value: Int) => Op::Flow(Flow::Nop);
};

pub(super) const TH125_SHARED: &[Instruction] = renumbered!(&[machine::ROWS]; 90..=92 => 90);

pub(super) const TH125_OWN: &[Instruction] = instructions! {
    85 negf () => Op::Stack(Stack::NegateFloat { as_int: false });
    282 anmOnPhoto (file: Int, script: Int) => Op::Cosmetic;
    303 movePosRelTime (frames: Int, easing: Int, x: Float, y: FloatBits)
        => Op::Move(Relative, Move::Ease(Goal::Point));
    306 moveVelRel (angle: Float, speed: FloatBits) => Op::Move(Relative, Move::Velocity(Applies));
    318 moveAdd (x: FloatBits, y: Float) => Op::Move(Absolute, Move::OrbitCentre);
    322 moveEllipseRel (angle: Float, turn: Float, radius: Float, growth: FloatBits, tilt: Float, ratio: FloatBits)
        => Op::Move(Relative, Move::Ellipse);
    332 move432 | moveEnm (enemy: Int) => Op::Move(Absolute, Move::PlaceAtEnemy);
    333 move433 | moveEnmRel (enemy: Int) => Op::Move(Relative, Move::PlaceAtEnemy);
    // The scene's clock, and what a photograph scores.
    457 unknown457 () => Op::Cosmetic;
    458 DS_timer (frames: Int) => Op::Cosmetic;
    459 DS_nice (frames: Int) => Op::Cosmetic;
    460 DS_scoreMult (factor: Float) => Op::Cosmetic;
    461 unknown461 (value: Float) => Op::Cosmetic;
    462 unknown462 (value: Int) => Op::Cosmetic;
    463 unknown463 | setDeath (sub: Sub) => Op::Enemy(Enemy::SetDeathSub);
    536 unknown536 | funcSet2 (function: Int) => Op::Enemy(Enemy::SetBuiltin);
    604 laserOffset (laser: Int, x: FloatBits, y: Float) => Op::Laser(Laser::SetPosition);
    612 hitboxRect | etCancelRect (width: Float, height: Float) => Op::Stage(Stage::CancelRectangle);
};

pub(super) const TH128: &[Instruction] = instructions! {
    22 debug22 (switch: Int, sub: Text) => Op::Flow(Flow::Nop);
    283 unknown283 (x: FloatOut, y: FloatOut, enemy: Int) => Op::Enemy(Enemy::PositionOf);
    537 unknown537 (
        et: Float, index: Int, is_async: Float, kind: Int, a: Int, b: Int, c: Float, d: Float, r: Float, s: Float,
        m: Float, n: Float
    ) => Op::Unsimulated;
    538 unknown538 (et: Int, index: Int, sub: Sub) => Op::Unsimulated;
    613 unknown613 (et: Int) => Op::Unsimulated;
    614 unknown614 (first: Float, second: Int) => Op::Unsimulated;
    615 unknown615 (first: Int, second: Int) => Op::Unsimulated;
};
