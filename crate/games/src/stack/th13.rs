//! The enemy, bullet and laser instructions of th13, which later games add to.

use crate::{
    Instruction, Op,
    Type::{Float, Int},
    instruction::instructions,
    op::{
        Choice, Creation, Enemy, Flow, Goal, Immunity, Laser,
        Layer::{Absolute, Relative},
        Math,
        Mirroring::{Applies, Ignored},
        Move, Shooter, Stage,
    },
};

const AT: Creation = Creation { relative: false, mirrored: false, unless_boss: false };
const BESIDE: Creation = Creation { relative: true, ..AT };

const fn mirrored(creation: Creation) -> Creation {
    Creation { mirrored: true, ..creation }
}

const fn unless_boss(creation: Creation) -> Creation {
    Creation { unless_boss: true, ..creation }
}

pub(super) const ROWS: &[Instruction] = instructions! {
    300 enmCreate (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int) => Op::Enemy(Enemy::Create(BESIDE));
    301 enmCreateA (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int) => Op::Enemy(Enemy::Create(AT));
    302 anmSelect (file: Int) => Op::Enemy(Enemy::SelectSpriteFile);
    303 anmSetSprite (slot: Int, script: Int) => Op::Enemy(Enemy::SetSprite);
    304 enmCreateM (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int)
        => Op::Enemy(Enemy::Create(mirrored(BESIDE)));
    305 enmCreateAM (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int)
        => Op::Enemy(Enemy::Create(mirrored(AT)));
    306 anmSetMain (slot: Int, script: Int) => Op::Enemy(Enemy::SetSprite);
    307 anmPlay (file: Int, script: Int) => Op::Cosmetic;
    308 anmPlayAbs (file: Int, script: Int) => Op::Cosmetic;
    309 enmCreateF (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int)
        => Op::Enemy(Enemy::Create(unless_boss(BESIDE)));
    310 enmCreateAF (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int)
        => Op::Enemy(Enemy::Create(unless_boss(AT)));
    311 enmCreateMF (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int)
        => Op::Enemy(Enemy::Create(unless_boss(mirrored(BESIDE))));
    312 enmCreateAMF (sub: Sub, x: Float, y: Float, life: Int, score: Int, item: Int)
        => Op::Enemy(Enemy::Create(unless_boss(mirrored(AT))));
    313 anmSelectedPlay (slot: Int) => Op::Cosmetic;
    314 anmPlayHigh (file: Int, script: Int) => Op::Cosmetic;
    315 anmPlayRotate (file: Int, script: Int, angle: Float) => Op::Cosmetic;
    316 anm316 (slot: Int, variant: Int) => Op::Cosmetic;
    317 anmSwitch (slot: Int, label: Int) => Op::Cosmetic;
    318 anmReset () => Op::Cosmetic;
    319 anmRotate (slot: Int, angle: Float) => Op::Cosmetic;
    320 anmMove (slot: Int, x: Float, y: Float) => Op::Cosmetic;
    321 enmMapleEnemy (sub: Sub, x: FloatBits, y: FloatBits, life: Int, score: Int, item: Int)
        => Op::Enemy(Enemy::Create(BESIDE));
    322 enm322 (slot: Int, parent_slot: Int) => Op::Cosmetic;
    323 deathAnm (file: Int, script: Int) => Op::Cosmetic;
    324 enm324 | enmPos2 (x: FloatBits; y: FloatOut, enemy: Int) => Op::Enemy(Enemy::PositionOf);
    325 anmColor (slot: Int, red: Int, green: Int, blue: Int) => Op::Cosmetic;
    326 anmColorTime (slot: Int, frames: Int, easing: Int, red: Int, green: Int, blue: Int) => Op::Cosmetic;
    327 anmAlpha (slot: Int, alpha: Int) => Op::Cosmetic;
    328 anmAlphaTime (slot: Int, frames: Int, easing: Int, alpha: Int) => Op::Cosmetic;
    329 anmScale (slot: Int, x: Float, y: Float) => Op::Cosmetic;
    330 anmScaleTime (slot: Int, frames: Int, easing: Int, x: Float, y: Float) => Op::Cosmetic;
    331 anmAlpha2 (slot: Int, alpha: Int) => Op::Cosmetic;
    332 anmAlpha2Time (slot: Int, frames: Int, easing: Int, alpha: Int) => Op::Cosmetic;
    333 anm333 (slot: Int, frames: Int, easing: Int, x: Float, y: Float) => Op::Cosmetic;
    334 anm334 (effect: Int) => Op::Cosmetic;
    335 anmScale2 (slot: Int, x: Float, y: Float) => Op::Cosmetic;

    400 movePos (x: Float, y: Float) => Op::Move(Absolute, Move::Place);
    401 movePosTime (frames: Int, easing: Int, x: Float, y: Float) => Op::Move(Absolute, Move::Ease(Goal::Point));
    402 movePosRel (x: Float, y: Float) => Op::Move(Relative, Move::Place);
    403 movePosRelTime (frames: Int, easing: Int, x: Float, y: Float) => Op::Move(Relative, Move::Ease(Goal::Point));
    404 moveVel (angle: Float, speed: Float) => Op::Move(Absolute, Move::Velocity(Applies));
    405 moveVelTime (frames: Int, easing: Int, angle: Float, speed: Float)
        => Op::Move(Absolute, Move::EaseVelocity(Applies));
    406 moveVelRel (angle: Float, speed: Float) => Op::Move(Relative, Move::Velocity(Applies));
    407 moveVelRelTime (frames: Int, easing: Int, angle: Float, speed: Float)
        => Op::Move(Relative, Move::EaseVelocity(Applies));
    408 moveCircle (angle: Float, turn: Float, radius: Float, growth: Float) => Op::Move(Absolute, Move::Circle);
    409 moveCircleTime (frames: Int, easing: Int, turn: Float, radius: Float, growth: Float)
        => Op::Move(Absolute, Move::EaseCircle);
    410 moveCircleRel (angle: Float, turn: Float, radius: Float, growth: Float) => Op::Move(Relative, Move::Circle);
    411 moveCircleRelTime (frames: Int, easing: Int, turn: Float, radius: Float, growth: Float)
        => Op::Move(Relative, Move::EaseCircle);
    412 moveRand (frames: Int, easing: Int, speed: Float) => Op::Move(Absolute, Move::Wander);
    413 moveRandRel (frames: Int, easing: Int, speed: Float) => Op::Move(Relative, Move::Wander);
    414 moveBoss () => Op::Move(Absolute, Move::PlaceAtBoss);
    415 moveBossRel () => Op::Move(Relative, Move::PlaceAtBoss);
    416 movePos3d (x: Float, y: Float, z: Float) => Op::Move(Absolute, Move::Shift);
    417 movePos3dRel (x: Float, y: Float, z: Float) => Op::Move(Relative, Move::Shift);
    418 moveAdd (x: Float, y: Float) => Op::Move(Absolute, Move::OrbitCentre);
    419 move419 (x: Float, y: Float) => Op::Move(Relative, Move::OrbitCentre);
    420 moveEllipse (angle: Float, turn: Float, radius: Float, growth: Float, tilt: Float, ratio: Float)
        => Op::Move(Absolute, Move::Ellipse);
    421 moveEllipseTime (frames: Int, easing: Int, turn: Float, radius: Float, growth: Float, tilt: Float, ratio: Float)
        => Op::Move(Absolute, Move::EaseEllipse);
    422 moveEllipseRel (angle: Float, turn: Float, radius: Float, growth: Float, tilt: Float, ratio: Float)
        => Op::Move(Relative, Move::Ellipse);
    423 moveEllipseRelTime (
        frames: Int, easing: Int, turn: Float, radius: Float, growth: Float, tilt: Float, ratio: Float
    ) => Op::Move(Relative, Move::EaseEllipse);
    424 moveSetMirror (mirrored: Int) => Op::Enemy(Enemy::SetMirrored);
    425 moveBezier (frames: Int, start_dx: Float, start_dy: Float, x: Float, y: Float, end_dx: Float, end_dy: Float)
        => Op::Move(Absolute, Move::Hermite);
    426 moveBezierRel (frames: Int, start_dx: Float, start_dy: Float, x: Float, y: Float, end_dx: Float, end_dy: Float)
        => Op::Move(Relative, Move::Hermite);
    427 moveReset () => Op::Enemy(Enemy::StopMoving);
    428 moveVelNM (angle: Float, speed: Float) => Op::Move(Absolute, Move::Velocity(Ignored));
    429 moveVelNMTime (frames: Int, easing: Int, angle: Float, speed: Float)
        => Op::Move(Absolute, Move::EaseVelocity(Ignored));
    430 moveVelNMRel (angle: Float, speed: Float) => Op::Move(Relative, Move::Velocity(Ignored));
    431 moveVelNMRelTime (frames: Int, easing: Int, angle: Float, speed: Float)
        => Op::Move(Relative, Move::EaseVelocity(Ignored));
    432 moveEnm (enemy: Int) => Op::Move(Absolute, Move::PlaceAtEnemy);
    433 moveEnmRel (enemy: Int) => Op::Move(Relative, Move::PlaceAtEnemy);
    434 moveCurve (frames: Int, easing_x: Int, easing_y: Int, x: Float, y: Float)
        => Op::Move(Absolute, Move::EasePerAxis(Goal::Point));
    435 moveCurveRel (frames: Int, easing_x: Int, easing_y: Int, x: Float, y: Float)
        => Op::Move(Relative, Move::EasePerAxis(Goal::Point));
    436 moveAddTime (frames: Int, easing: Int, x: Float, y: Float) => Op::Move(Absolute, Move::Ease(Goal::Offset));
    437 moveAddRelTime (frames: Int, easing: Int, x: Float, y: Float) => Op::Move(Relative, Move::Ease(Goal::Offset));
    438 moveCurveAdd (frames: Int, easing_x: Int, easing_y: Int, x: Float, y: Float)
        => Op::Move(Absolute, Move::EasePerAxis(Goal::Offset));
    439 moveCurveAddRel (frames: Int, easing_x: Int, easing_y: Int, x: Float, y: Float)
        => Op::Move(Relative, Move::EasePerAxis(Goal::Offset));

    500 setHurtbox (width: Float, height: Float) => Op::Enemy(Enemy::SetHurtbox);
    501 setHitbox (width: Float, height: Float) => Op::Enemy(Enemy::SetHitbox);
    502 flagSet (flags: Int) => Op::Enemy(Enemy::SetFlags);
    503 flagClear (flags: Int) => Op::Enemy(Enemy::ClearFlags);
    504 moveLimit (x: Float, y: Float, width: Float, height: Float) => Op::Enemy(Enemy::SetMoveLimit);
    505 moveLimitReset () => Op::Enemy(Enemy::ClearMoveLimit);
    506 dropClear () => Op::Cosmetic;
    507 dropExtra (item: Int, count: Int) => Op::Cosmetic;
    508 dropArea (width: Float, height: Float) => Op::Cosmetic;
    509 dropItems () => Op::Cosmetic;
    510 dropMain (item: Int) => Op::Cosmetic;
    511 lifeSet (life: Int) => Op::Enemy(Enemy::SetLife);
    512 setBoss (boss: Int) => Op::Enemy(Enemy::SetBoss);
    513 timerReset () => Op::Enemy(Enemy::ResetTimer);
    514 setInterrupt (slot: Int, life: Int, frames: Int, sub: Sub) => Op::Enemy(Enemy::SetInterrupt);
    515 setInvuln (frames: Int) => Op::Enemy(Enemy::SetInvulnerable);
    516 playSound (sound: Int) => Op::Cosmetic;
    517 setScreenShake (frames: Int, from: Int, to: Int) => Op::Cosmetic;
    518 dialogRead (script: Int) => Op::Stage(Stage::StartDialogue);
    519 dialogWait () => Op::Stage(Stage::WaitForDialogue);
    520 bossWait | unknown520 () => Op::Stage(Stage::WaitForBosses);
    521 setTimeout (slot: Int, sub: Sub) => Op::Enemy(Enemy::SetTimeoutSub);
    522 spellEx (id: Int, frames: Int, bonus: Int, name: MaskedText) => Op::Stage(Stage::StartSpell(None));
    523 spellEnd () => Op::Stage(Stage::EndSpell);
    524 setChapter (chapter: Int) => Op::Stage(Stage::SetChapter);
    525 enmKillAll () => Op::Enemy(Enemy::KillAll);
    526 etProtectRange (radius: Float) => Op::Enemy(Enemy::SetSafeRadius);
    527 lifeMarker (slot: Int, life: Float, color: Int) => Op::Cosmetic;
    528 spellUnused (id: Int, frames: Int, bonus: Int, name: MaskedText) => Op::Stage(Stage::StartSpell(None));
    529 rankF3 (result: FloatOut, low: Float, mid: Float, high: Float)
        => Op::Math(Math::Choose(Choice::ByRank3, Float));
    530 rankF5 (result: FloatOut, lowest: Float, low: Float, mid: Float, high: Float, highest: Float)
        => Op::Math(Math::Choose(Choice::ByRank5, Float));
    531 rankF2 (result: FloatOut, low: Float, high: Float) => Op::Math(Math::Choose(Choice::RankBlend, Float));
    532 rankI3 (result: IntOut, low: Int, mid: Int, high: Int) => Op::Math(Math::Choose(Choice::ByRank3, Int));
    533 rankI5 (result: IntOut, lowest: Int, low: Int, mid: Int, high: Int, highest: Int)
        => Op::Math(Math::Choose(Choice::ByRank5, Int));
    534 rankI2 (result: IntOut, low: Int, high: Int) => Op::Math(Math::Choose(Choice::RankBlend, Int));
    535 diffI (result: IntOut, easy: Int, normal: Int, hard: Int, lunatic: Int)
        => Op::Math(Math::Choose(Choice::ByDifficulty, Int));
    536 diffF (result: FloatOut, easy: Float, normal: Float, hard: Float, lunatic: Float)
        => Op::Math(Math::Choose(Choice::ByDifficulty, Float));
    537 spell (id: Int, frames: Int, bonus: Int, name: MaskedText) => Op::Stage(Stage::StartSpell(Some(0)));
    538 spell2 (id: Int, frames: Int, bonus: Int, name: MaskedText) => Op::Stage(Stage::StartSpell(Some(-1)));
    539 spell3 (id: Int, frames: Int, bonus: Int, name: MaskedText) => Op::Stage(Stage::StartSpell(Some(-2)));
    540 stars (count: Int) => Op::Cosmetic;
    541 noHitboxDur (frames: Int) => Op::Enemy(Enemy::SetHarmless);
    542 spellTimeout () => Op::Stage(Stage::MarkSurvival);
    543 unknown543 () => Op::Cosmetic;
    544 unknown544 (ignored_by_homing: Int) => Op::Cosmetic;
    545 laserCancel () => Op::Stage(Stage::CancelLasers);
    546 bombShield (on: Int, script: Int) => Op::Cosmetic;
    547 gameSpeed (speed: Float) => Op::Stage(Stage::SetGameSpeed);
    548 diffWait (easy: Int, normal: Int, hard: Int, lunatic: Int) => Op::Flow(Flow::WaitByDifficulty);
    549 unknown549 (flashing: Int) => Op::Cosmetic;
    550 unknown550 (group: Int) => Op::Enemy(Enemy::SetKillGroup);
    551 unknown551 (group: Int) => Op::Enemy(Enemy::KillGroup);
    552 zIndex (layer: Int) => Op::Cosmetic;
    553 hitSound (sound: Int) => Op::Cosmetic;
    554 stageLogo () => Op::Cosmetic;
    555 enmAlive (result: IntOut, enemy: Int) => Op::Enemy(Enemy::IsAlive);
    556 setDeath (sub: Sub) => Op::Enemy(Enemy::SetDeathSub);
    557 fogTime (frames: Int, easing: Int, color: Int, near: Float, far: Float) => Op::Cosmetic;
    558 flagMirror (mirrored: Int) => Op::Enemy(Enemy::SetMirrored);
    559 enmLimit (count: Int) => Op::Stage(Stage::SetEnemyLimit);
    560 unknown560 (width: Float, height: Float) => Op::Stage(Stage::SetBounceBox);
    // Despite its name, only the death sound and animation.
    561 die () => Op::Cosmetic;
    562 dropItemsSp () => Op::Cosmetic;

    600 etNew | etSet | etCreate (et: Int) => Op::Shooter(Shooter::Reset);
    601 etOn (et: Int) => Op::Shooter(Shooter::Fire);
    602 etSprite | etSpr | etSetSprite (et: Int, sprite: Int, color: Int) => Op::Shooter(Shooter::Sprite);
    603 etOffset | etOfs (et: Int, x: Float, y: Float) => Op::Shooter(Shooter::Offset);
    604 etAngle | etR | etSetAngle (et: Int, angle1: Float, angle2: Float) => Op::Shooter(Shooter::Angle);
    605 etSpeed | etSpd | etSetSpeed (et: Int, speed1: Float, speed2: Float)
        => Op::Shooter(Shooter::Speed(Choice::Only));
    606 etCount | etAmt (et: Int, count: Int, layers: Int) => Op::Shooter(Shooter::Count(Choice::Only));
    607 etAim | etType (et: Int, mode: Int) => Op::Shooter(Shooter::Aim);
    608 etSound | etSE | etSetSE (et: Int, shot: Int, transform: Int) => Op::Cosmetic;
    609 etExSet | etEx1 | etSetExtra (et: Int, index: Int, is_async: Int, kind: Int, a: Int, b: Int, r: Float, s: Float)
        => Op::Shooter(Shooter::Transform { indexed: true, long: false });
    610 etExSet2 | etEx2 (
        et: Int, index: Int, is_async: Int, kind: Int, a: Int, b: Int, c: Int, d: Int, r: Float, s: Float, m: Float,
        n: Float
    ) => Op::Shooter(Shooter::Transform { indexed: true, long: true });
    611 etEx | etExi1 (et: Int, is_async: Int, kind: Int, a: Int, b: Int, r: Float, s: Float)
        => Op::Shooter(Shooter::Transform { indexed: false, long: false });
    612 etEx2 | etExi2 (
        et: Int, is_async: Int, kind: Int, a: Int, b: Int, c: Int, d: Int, r: Float, s: Float, m: Float, n: Float
    ) => Op::Shooter(Shooter::Transform { indexed: false, long: true });
    613 etClearAll | etClear_all () => Op::Stage(Stage::CancelAll);
    614 etCopy (et: Int, source: Int) => Op::Shooter(Shooter::Copy);
    615 etCancel | etClear (radius: Float) => Op::Stage(Stage::CancelCircle(Immunity::Ignored));
    616 etClear | etClear_ni (radius: Float) => Op::Stage(Stage::CancelCircle(Immunity::Ignored));
    617 etSpeedR3 | etSetSpeed_r3 (
        et: Int, speed1_low: Float, speed2_low: Float, speed1_mid: Float, speed2_mid: Float, speed1_high: Float,
        speed2_high: Float
    ) => Op::Shooter(Shooter::Speed(Choice::ByRank3));
    618 etSpeedR5 | etSetSpeed_r5 (
        et: Int, speed1_lowest: Float, speed2_lowest: Float, speed1_low: Float, speed2_low: Float, speed1_mid: Float,
        speed2_mid: Float, speed1_high: Float, speed2_high: Float, speed1_highest: Float, speed2_highest: Float
    ) => Op::Shooter(Shooter::Speed(Choice::ByRank5));
    619 etSpeedR2 | etSetSpeed_r2 (
        et: Int, speed1_low: Float, speed2_low: Float, speed1_high: Float, speed2_high: Float
    ) => Op::Shooter(Shooter::Speed(Choice::RankBlend));
    620 etCountR3 | etSetCount_r3 (
        et: Int, count_low: Int, layers_low: Int, count_mid: Int, layers_mid: Int, count_high: Int, layers_high: Int
    ) => Op::Shooter(Shooter::Count(Choice::ByRank3));
    621 etCountR5 | etSetCount_r5 (
        et: Int, count_lowest: Int, layers_lowest: Int, count_low: Int, layers_low: Int, count_mid: Int,
        layers_mid: Int, count_high: Int, layers_high: Int, count_highest: Int, layers_highest: Int
    ) => Op::Shooter(Shooter::Count(Choice::ByRank5));
    622 etCountR2 | etSetCount_r2 (et: Int, count_low: Int, layers_low: Int, count_high: Int, layers_high: Int)
        => Op::Shooter(Shooter::Count(Choice::RankBlend));
    623 angleToPlayer | getPlayerAngle (result: FloatOut, x: Float, y: Float) => Op::Math(Math::AngleToPlayer);
    624 etSpeedD | etSetSpeed_diff (
        et: Int, speed1_e: Float, speed1_n: Float, speed1_h: Float, speed1_l: Float, speed2_e: Float, speed2_n: Float,
        speed2_h: Float, speed2_l: Float
    ) => Op::Shooter(Shooter::Speed(Choice::ByDifficulty));
    625 etCountD | etSetCount_diff (
        et: Int, count_e: Int, count_n: Int, count_h: Int, count_l: Int, layers_e: Int, layers_n: Int, layers_h: Int,
        layers_l: Int
    ) => Op::Shooter(Shooter::Count(Choice::ByDifficulty));
    626 etOffsetRad | etSetOffset_r (et: Int, angle: Float, distance: Float) => Op::Shooter(Shooter::PolarOffset);
    627 etDist | etSetDistance (et: Int, distance: Float) => Op::Shooter(Shooter::Distance);
    628 etOffsetAbs | etSetOffset_abs (et: Int, x: Float, y: Float) => Op::Shooter(Shooter::Origin);
    629 fog | setBossFog (radius: Float, color: Int) => Op::Cosmetic;
    630 callSTD (label: Int) => Op::Cosmetic;
    631 lifeHide | hideLife (hidden: Int) => Op::Cosmetic;
    632 funcSet (function: Int) => Op::Enemy(Enemy::SetBuiltin);
    633 flagExtDmg (routine: Int) => Op::Enemy(Enemy::SetContactRoutine);
    634 setHitboxFunc (routine: Int) => Op::Enemy(Enemy::SetContactRoutine);
    635 etCancel2 (radius: Float) => Op::Stage(Stage::CancelCircle(Immunity::Respected));
    636 etClear2 (radius: Float) => Op::Stage(Stage::CancelCircle(Immunity::Respected));
    637 funcCall (function: Int) => Op::Enemy(Enemy::CallBuiltin);
    638 scoreAdd (score: Int) => Op::Cosmetic;
    639 funcSet2 (function: Int) => Op::Enemy(Enemy::SetBuiltin);
    640 etExSub (et: Int, index: Int, sub: Sub) => Op::Shooter(Shooter::TransformSub);

    700 laserNew | laserSetSize (et: Int, start_length: Float, length: Float, reach: Float, width: Float)
        => Op::Shooter(Shooter::LaserSize);
    701 laserTiming | laserSetTime (et: Int, warning: Int, widening: Int, hold: Int, narrowing: Int, flags: Int)
        => Op::Shooter(Shooter::LaserTiming);
    702 laserOn | laserShoot (et: Int) => Op::Laser(Laser::FireMoving);
    703 laserStOn | laserShootStatic (et: Int, laser: Int) => Op::Laser(Laser::FireFixed);
    704 laserOffset | laserSetOffset (laser: Int, x: Float, y: Float) => Op::Laser(Laser::SetPosition);
    705 laserTrajectory | laserSetTrajectory (laser: Int, x_speed: Float, y_speed: Float)
        => Op::Laser(Laser::SetVelocity);
    706 laserStLength | laserSetLength (laser: Int, growth: Float) => Op::Laser(Laser::SetGrowth);
    707 laserStWidth | laserSetWidth (laser: Int, width: Float) => Op::Laser(Laser::SetWidth);
    708 laserStAngle | laserSetAngle (laser: Int, angle: Float) => Op::Laser(Laser::SetAngle);
    709 laserStRotation | laserSetRotSpeed (laser: Int, turn: Float) => Op::Laser(Laser::SetTurn);
    710 laserStEnd | laserBreak (laser: Int) => Op::Laser(Laser::Cancel);
    711 laserCuOn | laserCurvyShoot (et: Int) => Op::Laser(Laser::FireCurvy);
    712 etCancelRect (width: Float, height: Float) => Op::Stage(Stage::CancelRectangle);
    // The beam of th128, of which only remnants are left in these games.
    713 unknown713 (et: Int; laser: Int) => Op::Unsimulated;
    714 unknown714 (laser: Int, flag: Int) => Op::Unsimulated;

    800 enmCall | sendCall (enemy: Int, sub: Sub) => Op::Enemy(Enemy::RestartOther);
    801 enmPos | getEnemyPos (x: FloatOut, y: FloatOut, enemy: Int) => Op::Enemy(Enemy::PositionOf);
    802 broadcastInterrupt (slot: Int) => Op::Enemy(Enemy::InterruptBosses);

    900 debug900 (value: Int) => Op::Flow(Flow::Nop);
};
