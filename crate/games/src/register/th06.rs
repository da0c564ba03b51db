//! The instructions of th06.

use super::{
    lists::{self, retyped},
    op::{Flag, Sweep},
    rows::{params, rows},
};
use crate::{
    Instruction, Param, ParamKind,
    Type::{Float, Int},
    op::Binary::*,
};

// thecl types one float of each laser instruction as an int, and not the same one.
const LASER: &[Param] = &retyped::<14>(super::th07::LASER, &[(1, ParamKind::ShortLiteral), (3, ParamKind::FloatBits)]);
const AIMED_LASER: &[Param] = &retyped::<14>(LASER, &[(3, ParamKind::Float), (4, ParamKind::FloatBits)]);
const SHOT: &[Param] = &retyped::<9>(lists::SHOT, &[(0, ParamKind::ShortLiteral)]);
const RANK_INFLUENCE: &[Param] = params!(
    speed_low: FloatLiteral, speed_high: FloatLiteral, count_low: IntLiteral, count_high: IntLiteral,
    layers_low: IntLiteral, layers_high: IntLiteral
);
const CONDITIONAL_CALL: &[Param] =
    params!(sub: SubLiteral, i0: IntLiteral, f0: FloatLiteral, left: Int, right: IntLiteral);
const GLIDE_TO: &[Param] = params!(frames: IntLiteral, x: Float, y: Float, z: Float);

pub(super) const ROWS: &[Instruction] = rows! {
    0 nop () => Flow(Nop);
    1 enemy_delete | delete (unused: IntLiteral) => Flow(Delete);
    2 jump | jmp (time: Time, target: Offset) => Flow(Jump);
    3 jump_dec | loop (time: Time, target: Offset, counter: IntOut) => Flow(Loop);
    4 set_int | iset (variable: IntOut, value: Int) => Math(Set(Int));
    5 set_float | fset (variable: IntOut, value: Float) => Math(Set(Float));
    6 set_int_rand_bound | iset_r (variable: IntOut, range: Int) => Math(Random(Int));
    7 set_int_rand_bound_min (variable: IntOut, range: Int, lowest: Int) => Math(Random(Int));
    8 set_float_rand_bound | fset_r (variable: IntOut, range: Float) => Math(Random(Float));
    9 set_float_rand_bound_min | fset_r2 (variable: IntOut, range: Float, lowest: Float) => Math(Random(Float));
    10 set_var_self_x | get_x (variable: IntOut) => Math(Coordinate(0));
    11 set_var_self_y | get_y (variable: IntOut) => Math(Coordinate(1));
    12 set_var_self_z | get_z (variable: IntOut) => Math(Coordinate(2));
    13 math_int_add | iadd (result: IntOut, left: Int, right: Int) => Math(Operate(Add, Int));
    14 math_int_sub | isub (result: IntOut, left: Int, right: Int) => Math(Operate(Subtract, Int));
    15 math_int_mul | imul (result: IntOut, left: Int, right: Int) => Math(Operate(Multiply, Int));
    16 math_int_div | idiv (result: IntOut, left: Int, right: Int) => Math(Operate(Divide, Int));
    17 math_int_mod | imod (result: IntOut, left: Int, right: Int) => Math(Operate(Remainder, Int));
    18 math_inc | inc (variable: IntOut) => Math(Step(1));
    19 math_dec | dec (variable: IntOut) => Math(Step(-1));
    20 math_float_add | fadd (result: IntOut, left: Float, right: Float) => Math(Operate(Add, Float));
    21 math_float_sub | fsub (result: IntOut, left: Float, right: Float) => Math(Operate(Subtract, Float));
    22 math_float_mul | fmul (result: IntOut, left: Float, right: Float) => Math(Operate(Multiply, Float));
    23 math_float_div | fdiv (result: IntOut, left: Float, right: Float) => Math(Operate(Divide, Float));
    24 math_float_mod | fmod (result: IntOut, left: Float, right: Float) => Math(Operate(Remainder, Float));
    25 math_atan2 | atan2 (result: IntOut, x1: Float, y1: Float, x2: Float, y2: Float) => Math(AngleBetween);
    26 math_norm_angle | norm_r (angle: IntOut) => Math(WrapAngle);
    27 cmp_int | itest (left: Int, right: Int) => Flow(Compare(Int));
    28 cmp_float | ftest (left: Float, right: Float) => Flow(Compare(Float));
    29 jump_lss | jmp_l (time: Time, target: Offset) => Flow(JumpIfCompared(Less));
    30 jump_leq | jmp_le (time: Time, target: Offset) => Flow(JumpIfCompared(LessOrEqual));
    31 jump_equ | jmp_e (time: Time, target: Offset) => Flow(JumpIfCompared(Equal));
    32 jump_gre | jmp_g (time: Time, target: Offset) => Flow(JumpIfCompared(Greater));
    33 jump_geq | jmp_ge (time: Time, target: Offset) => Flow(JumpIfCompared(GreaterOrEqual));
    34 jump_neq | jmp_n (time: Time, target: Offset) => Flow(JumpIfCompared(NotEqual));
    35 call (sub: SubLiteral, i0: IntLiteral, f0: FloatLiteral) => Flow(CallWith);
    36 ret | return () => Flow(Return);
    37 call_lss | call_l (..CONDITIONAL_CALL) => Flow(CallIf(Less));
    38 call_leq | call_le (..CONDITIONAL_CALL) => Flow(CallIf(LessOrEqual));
    39 call_equ | call_e (..CONDITIONAL_CALL) => Flow(CallIf(Equal));
    40 call_gre | call_g (..CONDITIONAL_CALL) => Flow(CallIf(Greater));
    41 call_geq | call_ge (..CONDITIONAL_CALL) => Flow(CallIf(GreaterOrEqual));
    42 call_neq | call_n (..CONDITIONAL_CALL) => Flow(CallIf(NotEqual));
    43 move_position | pos (x: Float, y: Float, z: Float) => Move(Place);
    44 move_axis_velocity (x: Float, y: Float, z: Float) => Move(Axes);
    45 move_velocity | dir (angle: Float, speed: Float) => Move(Polar);
    46 move_angular_velocity | rot (turn: Float) => Move(Turn);
    47 move_speed | spd (speed: Float) => Move(Speed);
    48 move_acceleration | acc (acceleration: Float) => Move(Acceleration);
    49 move_rand | rot_r (lowest: FloatLiteral, highest: FloatLiteral) => Move(RandomAngle { bounded: false });
    50 move_rand_in_bounds | rot_r2 (lowest: FloatLiteral, highest: FloatLiteral)
        => Move(RandomAngle { bounded: true });
    51 move_at_player | rot_aim (offset: FloatLiteral, speed: Float) => Move(Aim { starts: true });
    52 move_dir_time_decelerate | it_dec (frames: IntLiteral, angle: Float, speed: FloatLiteral) => Move(Glide(4));
    53 move_dir_time_decelerate_fast | it_dec2 (frames: IntLiteral, angle: Float, speed: FloatLiteral)
        => Move(Glide(6));
    54 move_dir_time_accelerate | it_acc (frames: IntLiteral, angle: Float, speed: FloatLiteral) => Move(Glide(1));
    55 move_dir_time_accelerate_fast | it_acc2 (frames: IntLiteral, angle: Float, speed: FloatLiteral)
        => Move(Glide(3));
    56 move_position_time_linear | it_pt_lin (..GLIDE_TO) => Move(GlideTo(0));
    57 move_position_time_decelerate | it_pt_dec (..GLIDE_TO) => Move(GlideTo(4));
    58 move_position_time_decelerate_fast | it_pt_dec2 (..GLIDE_TO) => Move(GlideTo(6));
    59 move_position_time_accelerate | it_pt_acc (..GLIDE_TO) => Move(GlideTo(1));
    60 move_position_time_accelerate_fast | it_pt_acc2 (..GLIDE_TO) => Move(GlideTo(3));
    61 move_time_decelerate | it_t_dec (frames: IntLiteral) => Move(GlideOn(4));
    62 move_time_decelerate_fast | it_t_dec2 (frames: IntLiteral) => Move(GlideOn(6));
    63 move_time_accelerate | it_t_acc (frames: IntLiteral) => Move(GlideOn(1));
    64 move_time_accelerate_fast | it_t_acc2 (frames: IntLiteral) => Move(GlideOn(3));
    65 move_bounds_set | clip (left: FloatLiteral, top: FloatLiteral, right: FloatLiteral, bottom: FloatLiteral)
        => Move(SetBounds);
    66 move_bounds_disable | unclip () => Move(ClearBounds);
    67 bullet_fan_aimed | et_on_fan_aim (..SHOT) => Shot(Fire(0));
    68 bullet_fan | et_on_fan (..SHOT) => Shot(Fire(1));
    69 bullet_circle_aimed | et_on_cir_aim (..SHOT) => Shot(Fire(2));
    70 bullet_circle | et_on_cir (..SHOT) => Shot(Fire(3));
    71 bullet_offset_circle_aimed | et_on_cir2_aim (..SHOT) => Shot(Fire(4));
    72 bullet_offset_circle | et_on_cir2 (..SHOT) => Shot(Fire(5));
    73 bullet_random_angle | et_on_random_r (..SHOT) => Shot(Fire(6));
    74 bullet_random_speed | et_on_random_sp (..SHOT) => Shot(Fire(7));
    75 bullet_random | et_on_random (..SHOT) => Shot(Fire(8));
    76 shoot_interval | et_auto (interval: IntLiteral) => Shot(AutoFire { random_start: false });
    77 shoot_interval_delayed | et_auto_delay (interval: IntLiteral) => Shot(AutoFire { random_start: true });
    78 shoot_disable | et_delay () => Shot(Hold(true));
    79 shoot_enable | et_on () => Shot(Hold(false));
    80 shoot_now | et_on2 () => Shot(FireAgain);
    81 shoot_offset | et_ofs (x: Float, y: Float, z: Float) => Shot(Offset);
    82 bullet_effects | et_ex (a: Int, b: Int, c: Int, d: Int, r: Float, s: Float, m: Float, n: Float)
        => Shot(SharedEffect);
    83 bullet_cancel | et_clear () => Shot(Clear(Sweep::Remove));
    84 bullet_sound | et_se (sound: IntLiteral) => Cosmetic;
    85 laser_create | laser_on (..LASER) => Laser(Fire { aimed: false });
    86 laser_create_aimed | laser_on_aim (..AIMED_LASER) => Laser(Fire { aimed: true });
    87 laser_index | laser_id (laser: Int) => Laser(Select);
    88 laser_rotate | laser_rot (laser: IntLiteral, angle: Float) => Laser(Rotate);
    89 laser_rotate_from_player | laser_aim (laser: IntLiteral, offset: Float) => Laser(Aim);
    90 laser_offset | laser_ofs (laser: IntLiteral, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral) => Laser(Place);
    91 laser_test (laser: IntLiteral) => Laser(Test);
    92 laser_cancel | laser_break (laser: IntLiteral) => Laser(Cancel);
    93 spellcard_start | card (face: ShortLiteral, id: ShortLiteral, name: PaddedText(34, 0)) => Enemy(StartSpell);
    94 spellcard_end | card_end () => Enemy(EndSpell);
    95 enemy_create | enm_new
        (sub: SubLiteral, x: Float, y: Float, z: Float, life: ShortLiteral, item: ShortLiteral, score: IntLiteral)
        => Enemy(Create { relative: false });
    96 enemy_kill_all | enm_clear () => Enemy(KillAll);
    97 anm_set_main | anm_at (script: IntLiteral) => Enemy(SetSprite);
    98 anm_set_poses | anm_at_move
        (still: ShortLiteral, from_left: ShortLiteral, from_right: ShortLiteral, left: ShortLiteral, right: IntLiteral)
        => Enemy(SetPoses { left: 3 });
    99 anm_set_slot | anm_at2 (slot: IntLiteral, script: IntLiteral) => Cosmetic;
    100 anm_death_effects | anm_at_dead (effects: IntLiteral) => Cosmetic;
    101 boss_set (boss: IntLiteral) => Enemy(SetBoss);
    102 spellcard_effect | boss_card
        (color: IntLiteral, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral, distance: FloatLiteral) => Cosmetic;
    103 enemy_set_hitbox | hitbox_set (width: FloatLiteral, height: FloatLiteral, depth: FloatLiteral)
        => Enemy(SetHitbox);
    104 enemy_flag_collision | hit_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Collides));
    105 enemy_flag_can_take_damage | hurt_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Damageable));
    106 effect_sound | se_play (sound: IntLiteral) => Cosmetic;
    107 enemy_flag_death | flag_death_set (mode: IntLiteral) => Enemy(SetDeathMode);
    108 death_callback_sub | death_at (sub: SubLiteral) => Enemy(SetDeathSub);
    109 enemy_interrupt_set | interrupt (sub: SubLiteral, interrupt: IntLiteral) => Flow(SetInterrupt);
    110 enemy_interrupt | interrupt_run (interrupt: IntLiteral) => Flow(Interrupt);
    111 enemy_life_set | life (life: IntLiteral) => Enemy(SetLife);
    112 boss_timer_set | timeout (time: IntLiteral) => Enemy(SetTimer);
    113 life_callback_threshold | life_at_amt (life: IntLiteral) => Enemy(SetLifeThreshold);
    114 life_callback_sub | life_at (sub: SubLiteral) => Enemy(SetLifeSub);
    115 timer_callback_threshold | time_at_amt (frames: IntLiteral) => Enemy(SetTimeLimit);
    116 timer_callback_sub | time_at (sub: SubLiteral) => Enemy(SetTimeoutSub);
    117 enemy_flag_interactable | invinc_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Tangible));
    118 effect_particle | eff_at
        (effect: IntLiteral, count: IntLiteral, color_low: ShortLiteral, color_high: ShortLiteral) => Cosmetic;
    119 drop_items | item_drop (count: IntLiteral) => Cosmetic;
    120 anm_flag_rotation | anm_rot_set (enabled: IntLiteral) => Cosmetic;
    121 ex_ins_call | func_call (function: IntLiteral, parameter: IntLiteral) => Flow(CallFunction);
    122 ex_ins_repeat | func_set (function: IntLiteral) => Flow(RepeatFunction);
    123 time_set | func_time_set (frames: Int) => Flow(AddTime);
    124 drop_item_id | item_drop2 (item: IntLiteral) => Cosmetic;
    125 std_unpause () => Cosmetic;
    126 boss_set_life_count | boss_lives_set (lives: IntLiteral) => Cosmetic;
    127 debug_watch (value: Int) => Flow(Nop);
    128 anm_interrupt_main | anm_break (interrupt: IntLiteral) => Cosmetic;
    129 anm_interrupt_slot | anm_break2 (slot: IntLiteral, interrupt: IntLiteral) => Cosmetic;
    130 enemy_flag_disable_call_stack | flag_call_stack_disable (disabled: IntLiteral)
        => Enemy(SetFlag(Flag::NoCallStack));
    131 bullet_rank_influence | et_diff_set (..RANK_INFLUENCE) => Shot(RankInfluence);
    132 enemy_flag_invisible | inv_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Invisible));
    133 boss_timer_clear () => Enemy(TimeOutToDeath);
    134 laser_clear_all | laser_clear () => Laser(Forget);
    135 spellcard_flag_timeout | time_card_set (enabled: IntLiteral) => Enemy(SetFlag(Flag::Survival));
};
