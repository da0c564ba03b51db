//! The instructions of th095. Up to 82 it has th08's.

use super::{
    lists::SHOT,
    op::{Flag, Sweep},
    rows::{params, rows},
};
use crate::{Instruction, Param};

const MOVING_LASER: &[Param] =
    params!(sprite: Int, color: Int, speed: Float, angle: Float, length: Float, width: Float);
const DRIFTING_LASER: &[Param] = params!(
    sprite: Int, color: Int, angle: Float, length: Float, width: Float, warning: Int, widening: Int, duration: Int,
    narrowing: Int, turn: Float, follows_boss: IntLiteral, velocity_x: Float, velocity_y: Float
);
const FIXED_LASER: &[Param] = DRIFTING_LASER.split_at(11).0;

pub(super) const ROWS: &[Instruction] = rows! {
    57 nop_57 () => Flow(Nop);
    61 nop_61 () => Flow(Nop);
    83 enemy_create (sub: SubLiteral) => Enemy(Create { relative: true });
    84 enemy_create_rel (sub: SubLiteral, x: Float, y: Float) => Enemy(Create { relative: true });
    85 enemy_kill_all () => Scene(RemoveExtras);
    86 bullet_fan_aimed (..SHOT) => Shot(Fire(0));
    87 bullet_fan (..SHOT) => Shot(Fire(1));
    88 bullet_circle_aimed (..SHOT) => Shot(Fire(2));
    89 bullet_circle (..SHOT) => Shot(Fire(3));
    90 bullet_offset_circle_aimed (..SHOT) => Shot(Fire(4));
    91 bullet_offset_circle (..SHOT) => Shot(Fire(5));
    92 bullet_random_angle (..SHOT) => Shot(Fire(6));
    93 bullet_random_speed (..SHOT) => Shot(Fire(7));
    94 bullet_random (..SHOT) => Shot(Fire(8));
    95 shoot_interval (interval: Int) => Shot(AutoFire { random_start: false });
    96 shoot_interval_delayed (interval: Int) => Shot(AutoFire { random_start: true });
    97 shoot_disable () => Shot(Hold(true));
    98 shoot_enable () => Shot(Hold(false));
    99 shoot_now () => Shot(FireAgain);
    100 shoot_offset (x: Float, y: Float) => Shot(Offset);
    101 bullet_effects (index: Int, kind: Int, concurrent: Int, a: Int, b: Int, r: Float, s: Float) => Shot(ListEffect);
    102 bullet_cancel () => Shot(Clear(Sweep::FadeAll));
    103 bullet_sound (sound: Int, effect_sound: Int) => Cosmetic;
    104 spellcard_start (name: PaddedText(48, 0xAA)) => Enemy(StartSpell);
    105 spellcard_end () => Enemy(EndSpell);
    106 effect_sound (sound: Int) => Cosmetic;
    107 enemy_interrupt (interrupt: Int) => Flow(Interrupt);
    108 enemy_interrupt_set (sub: SubNumber, interrupt: Int) => Flow(SetInterrupt);
    109 boss_set (boss: Int) => Enemy(SetBoss);
    110 nop_110 () => Flow(Nop);
    111 nop_111 () => Flow(Nop);
    112 death_callback_sub (sub: SubLiteral) => Enemy(SetDeathSub);
    113 enemy_life_set (life: Int) => Enemy(SetLife);
    114 boss_timer_set (frames: Int) => Scene(SetTimeLimit);
    115 life_callback_ex (slot: Int, photos: Int, sub: SubNumber) => Scene(SetPhotoCallback);
    116 timer_callback_ex (frames: Int, sub: SubNumber) => Enemy(SetTimeoutCallback);
    117 async_call | call_async (thread: Int, sub: SubNumber) => Flow(StartThread);
    118 ex_ins_call (function: Int) => Flow(CallFunction);
    119 ex_ins_repeat (function: Int) => Flow(RepeatFunction);
    120 anm_flag_rotation (enabled: IntLiteral) => Cosmetic;
    121 ecl_time_add (frames: Int) => Flow(AddTime);
    122 nop_122 () => Flow(Nop);
    123 nop_123 () => Flow(Nop);
    124 anm_interrupt_main (interrupt: Int) => Cosmetic;
    125 nop_125 () => Flow(Nop);
    126 enemy_flag_disable_call_stack (disabled: IntLiteral) => Enemy(SetFlag(Flag::NoCallStack));
    127 nop_127 () => Flow(Nop);
    128 boss_phase_advance () => Enemy(TimeOutToDeath);
    129 nop_129 () => Flow(Nop);
    130 enemy_flag_grazeable (enabled: IntLiteral) => Cosmetic;
    131 trail_set (flags: IntLiteral, length: Int, harmful_length: Int, spacing: Int) => Cosmetic;
    132 anm_layer (layer: Int) => Cosmetic;
    133 enemy_invincible_timer (frames: Int) => Enemy(SetArmor);
    134 nop_134 () => Flow(Nop);
    135 anm_rotate (angle: Float) => Cosmetic;
    136 math_circle_pos (x: FloatOut, y: FloatOut, angle: Float, radius: Float)
        => Math(CirclePoint { reads_once: false });
    137 __set_float_rand_angle_to_bottom (angle: FloatOut) => Math(SidewaysAngle);
    138 __enemy_flag_bomb_related_A (enabled: Int) => Cosmetic;
    139 __enemy_set_previous_life (life: Int) => Cosmetic;
    140 __enemy_flag_unknown_A (enabled: Int) => Cosmetic;
    141 photos_required | __set_photos_required (photos: Int) => Scene(SetPhotoGoal);
    142 scene_fail | __set_unknown_flag_A () => Cosmetic;
    143 photo_shield | __set_unknown_flag_and_timer (enabled: Int, frames: Int) => Cosmetic;
    144 nice_shot_ring | __nice_shot_thing (frames: Int) => Cosmetic;
    145 laser_beam_create (..MOVING_LASER) => Ray(Launch { aimed: false });
    146 laser_beam_create_aimed (..MOVING_LASER) => Ray(Launch { aimed: true });
    147 laser_line_create | __laser_line_create_A (..FIXED_LASER) => Ray(Raise { aimed: false, grows: false });
    148 laser_line_create_aimed | __laser_line_create_A_aimed (..FIXED_LASER)
        => Ray(Raise { aimed: true, grows: false });
    149 score_multiplier | __set_unknown_multiplier (factor: Float) => Cosmetic;
    150 anm_create (script: Int) => Cosmetic;
    151 anm_create_slot (slot: Int, script: Int) => Cosmetic;
    152 anm_interrupt_slot (slot: Int, interrupt: Int) => Cosmetic;
    153 laser_line_grow | __laser_line_create_B (..FIXED_LASER) => Ray(Raise { aimed: false, grows: true });
    154 laser_line_grow_aimed | __laser_line_create_B_aimed (..FIXED_LASER) => Ray(Raise { aimed: true, grows: true });
    155 laser_line_drift | __laser_line_create_C (..DRIFTING_LASER) => Ray(Raise { aimed: false, grows: false });
    156 laser_line_drift_aimed | __laser_line_create_C_aimed (..DRIFTING_LASER)
        => Ray(Raise { aimed: true, grows: false });
    157 laser_line_drift_2 | __laser_line_create_D (..DRIFTING_LASER) => Ray(Raise { aimed: false, grows: false });
    158 __enemy_flag_unknown_B (enabled: Int) => Cosmetic;
};
