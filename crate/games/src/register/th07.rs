//! The instructions of th07.

use super::{
    lists::{self, FLOAT_JUMP, INT_JUMP, INTERPOLATION, RANK_INFLUENCE, SHOT, retyped},
    op::{Flag, Gait, Sweep},
    rows::rows,
};
use crate::{
    Instruction, Param, ParamKind,
    Type::{Float, Int},
    op::Binary::*,
};

pub(super) const LASER: &[Param] = &retyped::<14>(
    lists::LASER,
    &[
        (7, ParamKind::FloatLiteral),
        (8, ParamKind::IntLiteral),
        (9, ParamKind::IntLiteral),
        (10, ParamKind::IntLiteral),
    ],
);

pub(super) const ROWS: &[Instruction] = rows! {
    0 nop () => Flow(Nop);
    1 delete () => Flow(Delete);
    2 jump | jmp (time: Time, target: Offset) => Flow(Jump);
    3 jump_dec | loop (time: Time, target: Offset, counter: IntOut) => Flow(Loop);
    4 set_int | iset (variable: IntOut, value: Int) => Math(Set(Int));
    5 set_float | fset (variable: FloatOut, value: Float) => Math(Set(Float));
    6 set_int_rand_bound | iset_r (variable: IntOut, range: Int) => Math(Random(Int));
    7 set_int_rand_bound_min (variable: IntOut, range: Int, lowest: Int) => Math(Random(Int));
    8 set_float_rand_bound | fset_r (variable: FloatOut, range: Float) => Math(Random(Float));
    9 set_float_rand_bound_min | fset_r2 (variable: FloatOut, range: Float, lowest: Float) => Math(Random(Float));
    10 set_int_rand_sign (variable: IntOut, value: Int) => Math(RandomSign(Int));
    11 set_float_rand_sign (variable: FloatOut, value: Float) => Math(RandomSign(Float));
    12 math_int_add | iadd (result: IntOut, left: Int, right: Int) => Math(Operate(Add, Int));
    13 math_int_sub | isub (result: IntOut, left: Int, right: Int) => Math(Operate(Subtract, Int));
    14 math_int_mul | imul (result: IntOut, left: Int, right: Int) => Math(Operate(Multiply, Int));
    15 math_int_div | idiv (result: IntOut, left: Int, right: Int) => Math(Operate(Divide, Int));
    16 math_int_mod | imod (result: IntOut, left: Int, right: Int) => Math(Operate(Remainder, Int));
    17 math_inc | inc (variable: IntOut) => Math(Step(1));
    18 math_dec | dec (variable: IntOut) => Math(Step(-1));
    19 math_float_add | fadd (result: FloatOut, left: Float, right: Float) => Math(Operate(Add, Float));
    20 math_float_sub | fsub (result: FloatOut, left: Float, right: Float) => Math(Operate(Subtract, Float));
    21 math_float_mul | fmul (result: FloatOut, left: Float, right: Float) => Math(Operate(Multiply, Float));
    22 math_float_div | fdiv (result: FloatOut, left: Float, right: Float) => Math(Operate(Divide, Float));
    23 math_float_mod | fmod (result: FloatOut, left: Float, right: Float) => Math(Operate(Remainder, Float));
    24 math_sin (result: FloatOut, angle: Float) => Math(Sin);
    25 math_cos (result: FloatOut, angle: Float) => Math(Cos);
    26 math_atan2 | atan2 (result: FloatOut, x1: Float, y1: Float, x2: Float, y2: Float) => Math(AngleBetween);
    27 float_time (..INTERPOLATION) => Math(Interpolate);
    28 jump_int_equ (..INT_JUMP) => Flow(JumpIf(Equal, Int));
    29 jump_float_equ (..FLOAT_JUMP) => Flow(JumpIf(Equal, Float));
    30 jump_int_neq (..INT_JUMP) => Flow(JumpIf(NotEqual, Int));
    31 jump_float_neq (..FLOAT_JUMP) => Flow(JumpIf(NotEqual, Float));
    32 jump_int_lss (..INT_JUMP) => Flow(JumpIf(Less, Int));
    33 jump_float_lss (..FLOAT_JUMP) => Flow(JumpIf(Less, Float));
    34 jump_int_leq (..INT_JUMP) => Flow(JumpIf(LessOrEqual, Int));
    35 jump_float_leq (..FLOAT_JUMP) => Flow(JumpIf(LessOrEqual, Float));
    36 jump_int_gre (..INT_JUMP) => Flow(JumpIf(Greater, Int));
    37 jump_float_gre (..FLOAT_JUMP) => Flow(JumpIf(Greater, Float));
    38 jump_int_geq (..INT_JUMP) => Flow(JumpIf(GreaterOrEqual, Int));
    39 jump_float_geq (..FLOAT_JUMP) => Flow(JumpIf(GreaterOrEqual, Float));
    40 math_norm_angle | norm_r (angle: FloatOut) => Math(WrapAngle);
    41 call (sub: SubLiteral) => Flow(Call);
    42 ret | return () => Flow(Return);
    43 set_int_from_boss (variable: IntOut, value: Int, boss: Int) => Math(FromBoss(Int));
    44 set_float_from_boss (variable: FloatOut, value: Float, boss: Int) => Math(FromBoss(Float));
    45 wait (frames: Int) => Flow(Wait);
    46 move_position | pos (x: Float, y: Float, z: Float) => Move(Place);
    47 __move_unknown (x: Float, y: Float, z: FloatBits) => Move(Axes);
    48 move_angular_velocity | rot (turn: Float) => Move(Turn);
    49 move_speed | spd (speed: FloatBits) => Move(Speed);
    50 move_acceleration | acc (acceleration: Float) => Move(Acceleration);
    51 __math_rand (variable: FloatOut, lowest: Float, highest: Float) => Math(RandomBetween);
    52 __math_rand_rad (angle: FloatOut, unused1: Float, unused2: Float) => Math(WanderAngle);
    53 move_at_player | rot_aim (offset: Float, speed: Float) => Move(Aim { starts: true });
    54 move_dir_time (frames: Int, easing: Int, angle: Float, speed: Float) => Move(Head { aimed: false });
    55 move_point (frames: Int, easing: Int, x: Float, y: Float, z: Float) => Move(To);
    56 __move_circle_abs
        (frames: Int, x: Float, y: Float, z: Float, angle: Float, turn: Float, radius: Float, growth: Float)
        => Move(Orbit { with_z: true });
    57 set_orbit_distance (radius: Float, growth: Float) => Move(OrbitRadius);
    58 set_angle (angle: Float, turn: Float) => Move(OrbitAngle);
    59 __move_change_1 (frames: Int) => Move(Resume(Gait::Polar));
    60 __move_change_3 (frames: Int) => Move(Resume(Gait::Orbit));
    61 __move_change_2 (frames: Int) => Move(Resume(Gait::Eased));
    62 move_bounds_set | clip (left: Float, top: Float, right: Float, bottom: Float) => Move(SetBounds);
    63 move_bounds_disable | unclip () => Move(ClearBounds);
    64 bullet_fan_aimed | et_on_fan_aim (..SHOT) => Shot(Fire(0));
    65 bullet_fan | et_on_fan (..SHOT) => Shot(Fire(1));
    66 bullet_circle_aimed | et_on_cir_aim (..SHOT) => Shot(Fire(2));
    67 bullet_circle | et_on_cir (..SHOT) => Shot(Fire(3));
    68 bullet_offset_circle_aimed | et_on_cir2_aim (..SHOT) => Shot(Fire(4));
    69 bullet_offset_circle | et_on_cir2 (..SHOT) => Shot(Fire(5));
    70 bullet_random_angle | et_on_random_r (..SHOT) => Shot(Fire(6));
    71 bullet_random_speed | et_on_random_sp (..SHOT) => Shot(Fire(7));
    72 bullet_random | et_on_random (..SHOT) => Shot(Fire(8));
    73 shoot_interval | et_auto (interval: Int) => Shot(AutoFire { random_start: false });
    74 shoot_interval_delayed | et_auto_delay (interval: Int) => Shot(AutoFire { random_start: true });
    75 shoot_disable | et_delay () => Shot(Hold(true));
    76 shoot_enable | et_on () => Shot(Hold(false));
    77 shoot_now | et_on2 () => Shot(FireAgain);
    78 shoot_offset | et_ofs (x: Float, y: Float, z: Float) => Shot(Offset);
    79 bullet_effects (index: Int, kind: Int, concurrent: Int, a: Int, b: Int, r: Float, s: Float) => Shot(ListEffect);
    80 bullet_cancel | et_clear () => Shot(Clear(Sweep::Remove));
    81 bullet_sound | et_se (sound: Int, effect_sound: Int) => Cosmetic;
    82 laser_create | laser_on (..LASER) => Laser(Fire { aimed: false });
    83 laser_create_aimed | laser_on_aim (..LASER) => Laser(Fire { aimed: true });
    84 laser_index | laser_id (laser: Int) => Laser(Select);
    85 laser_rotate | laser_rot (laser: Int, angle: Float) => Laser(Rotate);
    86 laser_rotate_from_player | laser_aim (laser: Int, offset: Float) => Laser(Aim);
    87 laser_offset | laser_ofs (laser: Int, x: Float, y: Float, z: Float) => Laser(Place);
    88 laser_test (laser: Int) => Laser(Test);
    89 laser_cancel | laser_break (laser: Int) => Laser(Cancel);
    90 spellcard_start | card (face: ShortLiteral, id: ShortLiteral, name: PaddedText(48, 0xAA)) => Enemy(StartSpell);
    91 spellcard_end | card_end () => Enemy(EndSpell);
    92 enemy_create_abs | enm_new (sub: SubLiteral, x: Float, y: Float, z: Float, life: Int, item: Int, score: Int)
        => Enemy(Create { relative: false });
    93 enemy_create_rel (sub: SubLiteral, x: Float, y: Float, z: Float, life: Int, item: Int, score: Int)
        => Enemy(Create { relative: true });
    94 enemy_kill_all | enm_clear () => Enemy(KillAll);
    95 anm_set_main | anm_at (script: Int) => Enemy(SetSprite);
    96 anm_set_poses | anm_at_move
        (still: ShortLiteral, from_left: ShortLiteral, from_right: ShortLiteral, left: ShortLiteral, right: IntLiteral)
        => Enemy(SetPoses { left: 3 });
    97 anm_set_slot | anm_at2 (slot: Int, script: Int) => Cosmetic;
    98 anm_death_effects | anm_at_dead (effects: IntLiteral) => Cosmetic;
    99 boss_set (boss: Int) => Enemy(SetBoss);
    100 spellcard_effect | boss_card
        (color: IntLiteral, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral, distance: FloatLiteral) => Cosmetic;
    101 enemy_set_hitbox | hitbox_set (width: Float, height: Float, depth: Float) => Enemy(SetHitbox);
    102 enemy_flag_collision | hit_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Collides));
    103 enemy_flag_invulnerable | hurt_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Damageable));
    104 enemy_flag_can_take_damage (enabled: IntLiteral) => Enemy(SetFlag(Flag::Shootable));
    105 effect_sound | se_play (sound: Int) => Cosmetic;
    106 enemy_flag_death | flag_death_set (mode: IntLiteral) => Enemy(SetDeathMode);
    107 death_callback_sub | death_at (sub: ByteSub) => Enemy(SetDeathSub);
    108 enemy_interrupt_set | interrupt (sub: SubNumber, interrupt: Int) => Flow(SetInterrupt);
    109 enemy_interrupt | interrupt_run (interrupt: Int) => Flow(Interrupt);
    110 enemy_life_set | life (life: Int) => Enemy(SetLife);
    111 boss_timer_set | timeout (time: Int) => Enemy(SetTimer);
    112 life_callback_threshold | life_at_amt (life: Int) => Enemy(SetLifeThreshold);
    113 life_callback_sub | life_at (sub: SubNumber) => Enemy(SetLifeSub);
    114 timer_callback_threshold | time_at_amt (frames: Int) => Enemy(SetTimeLimit);
    115 timer_callback_sub | time_at (sub: SubNumber) => Enemy(SetTimeoutSub);
    116 enemy_flag_interactable | invinc_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Tangible));
    117 effect_particle (effect: Int, count: Int, color: Int) => Cosmetic;
    118 effect_create (effect: Int, count: Int, color: Int, x: Float, y: Float, z: Float) => Cosmetic;
    119 drop_items | item_drop (count: Int) => Enemy(DropItems);
    120 anm_flag_rotation | anm_rot_set (enabled: IntLiteral) => Cosmetic;
    121 ex_ins_call | func_call (function: Int, parameter: IntLiteral) => Flow(CallFunction);
    122 ex_ins_repeat | func_set (function: Int, parameter: IntLiteral) => Flow(RepeatFunction);
    123 std_call | func_time_set (frames: Int) => Flow(AddTime);
    124 drop_item_id | item_drop2 (item: Int) => Cosmetic;
    125 std_interrupt (interrupt: Int) => Cosmetic;
    126 boss_set_life_count | boss_lives_set (lives: Int) => Cosmetic;
    127 debug_watch (value: Int) => Flow(Nop);
    128 anm_interrupt_main | anm_break (interrupt: Int) => Cosmetic;
    129 anm_interrupt_slot | anm_break2 (slot: IntLiteral, interrupt: IntLiteral) => Cosmetic;
    130 enemy_flag_disable_call_stack | flag_call_stack_disable (disabled: IntLiteral)
        => Enemy(SetFlag(Flag::NoCallStack));
    131 bullet_rank_influence | et_diff_set (..RANK_INFLUENCE) => Shot(RankInfluence);
    132 enemy_flag_invisible | inv_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Invisible));
    133 boss_timer_clear () => Enemy(TimeOutToDeath);
    134 laser_clear_all | laser_clear () => Laser(Forget);
    135 spellcard_flag_timeout | time_card_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Survival));
    136 enemy_flag_grazeable (enabled: IntLiteral) => Cosmetic;
    137 enemy_flag_oob_immune (enabled: IntLiteral) => Enemy(SetFlag(Flag::StaysOffField));
    138 trail_set (flags: IntLiteral, length: Int, harmful_length: Int, spacing: Int) => Enemy(SetTrail);
    139 set_life_bar (bar: Int, from: Int, to: Int, color: Int) => Cosmetic;
    140 __effect_unknown (red: Float, green: Float, blue: Float, alpha: Float) => Cosmetic;
    141 nop141 (value: Int) => Flow(Nop);
    142 enemy_flag_armored (frames: Int) => Enemy(SetArmor);
    143 bullet_cancel_radius (radius: Float) => Shot(ClearCircle);
    144 call_repeat (interval: Int, sub: SubNumber) => Flow(CallPeriodically);
    145 boss_interrupt (boss: Int, interrupt: Int) => Flow(InterruptBoss);
    146 bullet_clear () => Shot(Clear(Sweep::Fade));
    147 __enemy_manager_unknown (value: Int) => Flow(Nop);
    148 life_callback_ex (slot: Int, life: Int, sub: SubNumber) => Enemy(SetLifeCallback);
    149 __spell_effect_position (follows: Int, x: Float, y: Float, z: FloatBits) => Cosmetic;
    150 anm_rotate (angle: Float) => Cosmetic;
    151 math_circle_pos (x: FloatOut, y: FloatOut, angle: Float, radius: Float)
        => Math(CirclePoint { reads_once: false });
    152 laser_angle (laser: Int, angle: Float) => Laser(SetAngle);
    153 enemy_set_second_hitbox (width: Float, height: Float, depth: Float) => Cosmetic;
    154 drop_point_items (count: Int) => Enemy(DropItems);
    155 __set_float_rand_x_pos_dependent_idk (angle: FloatOut) => Math(SidewaysAngle);
    156 __laser_unknown_byte (laser: Int, hidden: Int) => Laser(HideGlow);
    157 laser_end_length (laser: Int, length: Float) => Laser(SetLength);
    158 laser_start_length (laser: Int, start: Float, end: Float) => Laser(SetSpan);
    159 __math_float_unknown (result: FloatOut, to: Float, from: Float, share: Float) => Math(Blend);
    160 add_cherry (cherry: Int) => Cosmetic;
    161 enemy_invincible_time (pauses_for_bombs: Int) => Cosmetic;
};
