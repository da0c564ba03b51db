//! What each game after th13 adds, and each game's own instructions from 1000 up.

use crate::{
    Instruction, Op,
    instruction::instructions,
    op::{
        Enemy, Flow,
        Layer::{Absolute, Relative},
        Move, Shooter, Stage,
    },
};

pub(super) const TH14: &[Instruction] = instructions! {
    336 anmLayer (slot: Int, layer: Int) => Op::Cosmetic;
    337 anmPlayPos (file: Int, script: Int, x: Float, y: Float, angle: Float) => Op::Cosmetic;
    440 moveAngle (angle: Float) => Op::Move(Absolute, Move::Angle);
    441 moveAngleTime (frames: Int, easing: Int, angle: Float) => Op::Move(Absolute, Move::EaseAngle);
    442 moveAngleRel (angle: Float) => Op::Move(Relative, Move::Angle);
    443 moveAngleRelTime (frames: Int, easing: Int, angle: Float) => Op::Move(Relative, Move::EaseAngle);
    444 moveSpeed (speed: Float) => Op::Move(Absolute, Move::Speed);
    445 moveSpeedTime (frames: Int, easing: Int, speed: Float) => Op::Move(Absolute, Move::EaseSpeed);
    446 moveSpeedRel (speed: Float) => Op::Move(Relative, Move::Speed);
    447 moveSpeedRelTime (frames: Int, easing: Int, speed: Float) => Op::Move(Relative, Move::EaseSpeed);
    563 unknown563 (rectangular: Int) => Op::Enemy(Enemy::SetRectangular);
    564 hitboxRotate (angle: Float) => Op::Enemy(Enemy::SetRotation);
    565 bombInvuln (damage_factor: Float) => Op::Cosmetic;
    566 unknown566 () => Op::Enemy(Enemy::Die);
    567 unknown567 (name_at_bottom: Int) => Op::Cosmetic;
    568 spellMode (resistant: Int) => Op::Enemy(Enemy::SetResistant);
    641 etExSubtract (et: Int) => Op::Shooter(Shooter::TransformBack);
    901 debug901 () => Op::Flow(Flow::Nop);
    902 debug902 () => Op::Flow(Flow::Nop);
};

pub(super) const TH15: &[Instruction] = instructions! {
    569 unknown569 (chapter_weight: Int) => Op::Cosmetic;
    570 unknown570 () => Op::Cosmetic;
    571 unknown571 () => Op::Enemy(Enemy::KillAllSilently);
};

pub(super) const TH16: &[Instruction] = instructions! {
    337 anmBlendMode (slot: Int, mode: Int) => Op::Cosmetic;
    338 anmPlayPos (file: Int, script: Int, x: Float, y: Float, angle: Float) => Op::Cosmetic;
    339 anm339 (file: Int, script: Int, frames: Int) => Op::Cosmetic;
    340 enmDelete (enemy: Int) => Op::Enemy(Enemy::DeleteOther);
    572 lifeNow (life: Int) => Op::Enemy(Enemy::SetCurrentLife);
    573 unknown573 (; arguments: Unknown) => Op::Unsimulated;
    903 debug903 (; arguments: Unknown) => Op::Flow(Flow::Nop);
    904 debug904 (; arguments: Unknown) => Op::Flow(Flow::Nop);
};

/// Numbers that the community's maps name whether or not a game uses them.
pub(super) const UNASSIGNED: &[Instruction] = instructions! {
    1000 spec0 (; arguments: Unknown) => Op::Unsimulated;
    1001 spec1 (; arguments: Unknown) => Op::Unsimulated;
    1002 spec2 (; arguments: Unknown) => Op::Unsimulated;
    1003 spec3 (; arguments: Unknown) => Op::Unsimulated;
    1004 spec4 (; arguments: Unknown) => Op::Unsimulated;
    1005 spec5 (; arguments: Unknown) => Op::Unsimulated;
    1006 spec6 (; arguments: Unknown) => Op::Unsimulated;
    1007 spec7 (; arguments: Unknown) => Op::Unsimulated;
    1008 spec8 (; arguments: Unknown) => Op::Unsimulated;
    1009 spec9 (; arguments: Unknown) => Op::Unsimulated;
    1010 spec10 (; arguments: Unknown) => Op::Unsimulated;
    1011 spec11 (; arguments: Unknown) => Op::Unsimulated;
    1012 spec12 (; arguments: Unknown) => Op::Unsimulated;
    1013 spec13 (; arguments: Unknown) => Op::Unsimulated;
    1014 spec14 (; arguments: Unknown) => Op::Unsimulated;
    1015 spec15 (; arguments: Unknown) => Op::Unsimulated;
    1016 spec16 (; arguments: Unknown) => Op::Unsimulated;
    1017 spec17 (; arguments: Unknown) => Op::Unsimulated;
    1018 spec18 (; arguments: Unknown) => Op::Unsimulated;
    1019 spec19 (; arguments: Unknown) => Op::Unsimulated;
    1020 spec20 (; arguments: Unknown) => Op::Unsimulated;
};

/// The spirits that enemies drop in th13. Scripts keep these calls up to th15.
pub(super) const SPIRITS: &[Instruction] = instructions! {
    1000 spec0 (value: Int) => Op::Cosmetic;
    1001 spec1 (frames: Int) => Op::Cosmetic;
    1002 spec2 (count: Int) => Op::Cosmetic;
    1003 spec3 (value: Int) => Op::Cosmetic;
};

pub(super) const TH143_ONLY: &[Instruction] = instructions! {
    1004 spec4 () => Op::Unsimulated;
    1005 spec5 () => Op::Unsimulated;
    1006 spec6 () => Op::Unsimulated;
};

pub(super) const TH16_ONLY: &[Instruction] = instructions! {
    1000 dropSeason | spec0 (frames: Int, most: Int, fewest: Int) => Op::Cosmetic;
    1001 seasonItemDamage | spec1 (damage: Int) => Op::Cosmetic;
};

pub(super) const TH165_ONLY: &[Instruction] = instructions! {
    1000 sceneClear () => Op::Stage(Stage::EndScene);
    1001 sceneFail () => Op::Stage(Stage::EndScene);
    1002 photoBonusMultiplier (factor: Float) => Op::Cosmetic;
    1003 (flag: Int) => Op::Cosmetic;
    1004 () => Op::Unsimulated;
    1005 effFadeout (frames: Int) => Op::Cosmetic;
    1006 (value: Float) => Op::Unsimulated;
    1007 effFadeoutStg (frames: Int) => Op::Cosmetic;
    1008 playerAllowCamera (allowed: Int) => Op::Cosmetic;
    1009 (value: Int) => Op::Cosmetic;
    1010 cameraItemMult (factor: Float) => Op::Cosmetic;
    1011 selfPhotoValue (value: Int) => Op::Cosmetic;
    1012 selfPhotoBonus (tag: Int) => Op::Cosmetic;
    1013 takeSelfie () => Op::Unsimulated;
    1014 playerDisableShoot (frames: Int) => Op::Cosmetic;
};

pub(super) const TH17_ONLY: &[Instruction] = instructions! {
    324 enmPos2 | enm324 (x: FloatBits; y: FloatOut, enemy: Int) => Op::Enemy(Enemy::PositionOf);
    904 debug904 (value: Float) => Op::Flow(Flow::Nop);
    // Animal spirits.
    1000 spec0 () => Op::Cosmetic;
    1001 spec1 (value: Int) => Op::Cosmetic;
};
