//! The instructions of th08.

use super::{
    lists::{FLOAT_JUMP, INT_JUMP, INTERPOLATION, LASER, RANK_INFLUENCE, SHOT},
    op::{Flag, Sweep, Tether},
    rows::{params, rows},
};
use crate::{
    Instruction, Param,
    Type::{Float, Int},
    op::Binary::*,
};

const FAMILIAR: &[Param] = params!(sub: SubLiteral, x: Float, y: Float, life: Int, item: Int, score: Int);
const POSES: &[Param] = params!(still: Int, left: Int, right: Int, from_left: Int, from_right: Int, attack: Int);
const SPELL: &[Param] = params!(
    face: ShortLiteral, id: ShortLiteral, bonus: IntLiteral, name: PaddedText(48, 0xAA), owner: PaddedText(48, 0xBB),
    comment1: PaddedText(64, 0xDD), comment2: PaddedText(64, 0xEE)
);

pub(super) const ROWS: &[Instruction] = rows! {
    0 nop () => Flow(Nop);
    1 enemy_delete | delete () => Flow(Delete);
    2 wait (frames: Int) => Flow(Wait);
    3 debug_watch | nop3 (value: Int) => Flow(Nop);
    4 jump | jmp (time: Time, target: Offset) => Flow(Jump);
    5 jump_dec | loop (time: Time, target: Offset, counter: IntOut) => Flow(Loop);
    6 set_int | iset (variable: IntOut, value: Int) => Math(Set(Int));
    7 set_float | fset (variable: FloatOut, value: Float) => Math(Set(Float));
    8 set_int_rand_sign | iset_rand_sign (variable: IntOut, value: Int) => Math(RandomSign(Int));
    9 set_float_rand_sign | fset_rand_sign (variable: FloatOut, value: Float) => Math(RandomSign(Float));
    10 math_int_add_assign | iadd (variable: IntOut, value: Int) => Math(Update(Add, Int));
    11 math_int_sub_assign | isub (variable: IntOut, value: Int) => Math(Update(Subtract, Int));
    12 math_int_mul_assign | imul (variable: IntOut, value: Int) => Math(Update(Multiply, Int));
    13 math_int_div_assign | idiv (variable: IntOut, value: Int) => Math(Update(Divide, Int));
    14 math_int_mod_assign | imod (variable: IntOut, value: Int) => Math(Update(Remainder, Int));
    15 math_float_add_assign | fadd (variable: FloatOut, value: Float) => Math(Update(Add, Float));
    16 math_float_sub_assign | fsub (variable: FloatOut, value: Float) => Math(Update(Subtract, Float));
    17 math_float_mul_assign | fmul (variable: FloatOut, value: Float) => Math(Update(Multiply, Float));
    18 math_float_div_assign | fdiv (variable: FloatOut, value: Float) => Math(Update(Divide, Float));
    19 math_float_mod_assign | fmod (variable: FloatOut, value: Float) => Math(Update(Remainder, Float));
    20 math_int_add | iset_add (result: IntOut, left: Int, right: Int) => Math(Operate(Add, Int));
    21 math_int_sub | iset_sub (result: IntOut, left: Int, right: Int) => Math(Operate(Subtract, Int));
    22 math_int_mul | iset_mul (result: IntOut, left: Int, right: Int) => Math(Operate(Multiply, Int));
    23 math_int_div | iset_div (result: IntOut, left: Int, right: Int) => Math(Operate(Divide, Int));
    24 math_int_mod | iset_mod (result: IntOut, left: Int, right: Int) => Math(Operate(Remainder, Int));
    25 math_float_add | fset_add (result: FloatOut, left: Float, right: Float) => Math(Operate(Add, Float));
    26 math_float_sub | fset_sub (result: FloatOut, left: Float, right: Float) => Math(Operate(Subtract, Float));
    27 math_float_mul | fset_mul (result: FloatOut, left: Float, right: Float) => Math(Operate(Multiply, Float));
    28 math_float_div | fset_div (result: FloatOut, left: Float, right: Float) => Math(Operate(Divide, Float));
    29 math_float_mod | fset_mod (result: FloatOut, left: Float, right: Float) => Math(Operate(Remainder, Float));
    30 math_inc | inc (variable: IntOut) => Math(Step(1));
    31 math_dec | dec (variable: IntOut) => Math(Step(-1));
    32 math_sin | fset_sin (result: FloatOut, angle: Float) => Math(Sin);
    33 math_cos | fset_cos (result: FloatOut, angle: Float) => Math(Cos);
    34 math_line_angle | mathAngle (result: FloatOut, x1: Float, y1: Float, x2: Float, y2: Float) => Math(AngleBetween);
    35 math_float_lerp (result: FloatOut, to: Float, from: Float, share: Float) => Math(Blend);
    36 math_float_time_interp | floatTime (..INTERPOLATION) => Math(Interpolate);
    37 math_reduce_angle | normRad (angle: FloatOut) => Math(WrapAngle);
    38 math_circle_pos_fast | mathCirclePos (x: FloatOut, y: FloatOut, angle: Float, radius: Float)
        => Math(CirclePoint { reads_once: true });
    39 math_distance | mathDistance (result: FloatOut, x1: Float, y1: Float, x2: Float, y2: Float) => Math(Distance);
    40 jump_int_equ | jmp_equ (..INT_JUMP) => Flow(JumpIf(Equal, Int));
    41 jump_float_equ | jmp_equ_f (..FLOAT_JUMP) => Flow(JumpIf(Equal, Float));
    42 jump_int_neq | jmp_neq (..INT_JUMP) => Flow(JumpIf(NotEqual, Int));
    43 jump_float_neq | jmp_neq_f (..FLOAT_JUMP) => Flow(JumpIf(NotEqual, Float));
    44 jump_int_lss | jmp_lss (..INT_JUMP) => Flow(JumpIf(Less, Int));
    45 jump_float_lss | jmp_lss_f (..FLOAT_JUMP) => Flow(JumpIf(Less, Float));
    46 jump_int_leq | jmp_leq (..INT_JUMP) => Flow(JumpIf(LessOrEqual, Int));
    47 jump_float_leq | jmp_leq_f (..FLOAT_JUMP) => Flow(JumpIf(LessOrEqual, Float));
    48 jump_int_gre | jmp_gre (..INT_JUMP) => Flow(JumpIf(Greater, Int));
    49 jump_float_gre | jmp_gre_f (..FLOAT_JUMP) => Flow(JumpIf(Greater, Float));
    50 jump_int_geq | jmp_geq (..INT_JUMP) => Flow(JumpIf(GreaterOrEqual, Int));
    51 jump_float_geq | jmp_geq_f (..FLOAT_JUMP) => Flow(JumpIf(GreaterOrEqual, Float));
    52 call (sub: SubLiteral) => Flow(Call);
    53 ret () => Flow(Return);
    54 anm_set_main | anmSet (script: Int) => Enemy(SetSprite);
    55 anm_set_poses_ex | anmSetEx (first_script: Int) => Enemy(SetPoses { left: 0 });
    56 anm_set_poses | anmSetEx2 (..POSES) => Enemy(SetPoses { left: 1 });
    57 anm_set_slot | anmSetSlot (slot: Int, script: Int) => Cosmetic;
    58 anm_set_boss_main | anmSetBoss (script: Int) => Enemy(SetSprite);
    59 anm_set_boss_poses_ex | anmSetBossEx (first_script: Int) => Enemy(SetPoses { left: 0 });
    60 anm_set_boss_poses | anmSetBossEx2 (..POSES) => Enemy(SetPoses { left: 1 });
    61 anm_set_boss_slot | anmSetBossSlot (slot: Int, script: Int) => Cosmetic;
    62 anm_play_attack | anmPlayAttack () => Enemy(SetSprite);
    63 move_position | movePos (x: Float, y: Float) => Move(Place);
    64 move_position_interp | movePosTime (frames: Int, easing: Int, x: Float, y: Float) => Move(To);
    65 move_velocity | moveDir (angle: Float, speed: Float) => Move(Polar);
    66 move_velocity_interp | moveDirTime (frames: Int, easing: Int, angle: Float, speed: Float)
        => Move(Head { aimed: false });
    67 move_rand_interp | moveRandTime (frames: Int, easing: Int, speed: Float) => Move(Wander);
    68 move_towards_player (offset: Float, speed: Float) => Move(Aim { starts: false });
    69 move_towards_player_interp (frames: Int, easing: Int, offset: Float, speed: Float) => Move(Head { aimed: true });
    70 move_angular_velocity | moveCurve (turn: Float) => Move(Turn);
    71 move_acceleration | moveAccel (acceleration: Float) => Move(Acceleration);
    72 move_orbit_abs | moveCircleAbs
        (frames: Int, x: Float, y: Float, angle: Float, turn: Float, radius: Float, growth: Float)
        => Move(Orbit { with_z: false });
    73 move_orbit_rel | moveCircle (frames: Int, angle: Float, turn: Float, growth: Float) => Move(OrbitHere);
    74 set_orbit_interp | moveCircleChange (frames: Int, turn: Float, growth: Float) => Move(OrbitRates);
    75 move_bounds_set | moveLimit (left: Float, top: Float, right: Float, bottom: Float) => Move(SetBounds);
    76 move_bounds_disable | moveLimitReset () => Move(ClearBounds);
    77 enemy_set_hitbox | hitboxSet (width: Float, height: Float) => Enemy(SetHitbox);
    78 enemy_set_low_damage_hitbox | hurtboxSet (width: Float, height: Float) => Cosmetic;
    79 enemy_flags_load (flags: Int) => Enemy(LoadFlags);
    80 enemy_flags_set | flagSet (flags: Int) => Enemy(ChangeFlags(true));
    81 enemy_flags_clear | flagClear (flags: Int) => Enemy(ChangeFlags(false));
    82 player_protect_range | etProtectRange (radius: Float) => Shot(SafeRadius);
    83 trail_familiar | trailFamiliarSet (enabled: Int) => Cosmetic;
    84 nop84 () => Flow(Nop);
    85 nop85 () => Flow(Nop);
    86 set_int_from_boss | iset_bossvar (variable: IntOut, value: Int, boss: Int) => Math(FromBoss(Int));
    87 set_float_from_boss | fset_bossvar (variable: FloatOut, value: Float, boss: Int) => Math(FromBoss(Float));
    88 boss_call | bossCall (boss: Int, sub: SubLiteral) => Flow(CallOnBoss);
    89 boss_interrupt (boss: Int, interrupt: Int) => Flow(InterruptBoss);
    90 familiar_create_abs | familiarCreateA (..FAMILIAR) => Enemy(CreateFamiliar(Tether::Absolute));
    91 familiar_create_rel | familiarCreate (..FAMILIAR) => Enemy(CreateFamiliar(Tether::Beside));
    92 familiar_create_rel_follow | familiarCreateF (..FAMILIAR) => Enemy(CreateFamiliar(Tether::Following));
    93 enemy_create_abs | enmCreateA
        (sub: SubLiteral, x: Float, y: Float, z: FloatBits, life: Int, item: Int, score: Int)
        => Enemy(Create { relative: false });
    94 enemy_create_rel | enmCreate
        (sub: SubLiteral, x: Float, y: Float, z: FloatBits, life: Int, item: Int, score: Int)
        => Enemy(Create { relative: true });
    95 enemy_kill_all | enmKillAll () => Enemy(KillAll);
    96 bullet_fan_aimed | etFanAimed (..SHOT) => Shot(Fire(0));
    97 bullet_fan | etFan (..SHOT) => Shot(Fire(1));
    98 bullet_circle_aimed | etRingAimed (..SHOT) => Shot(Fire(2));
    99 bullet_circle | etRing (..SHOT) => Shot(Fire(3));
    100 bullet_offset_circle_aimed | etRingAimedAway (..SHOT) => Shot(Fire(4));
    101 bullet_offset_circle | etRingAway (..SHOT) => Shot(Fire(5));
    102 bullet_random_angle | etRandAng (..SHOT) => Shot(Fire(6));
    103 bullet_random_speed | etRandSpd (..SHOT) => Shot(Fire(7));
    104 bullet_random | etRand (..SHOT) => Shot(Fire(8));
    105 shoot_interval | etOnAuto (interval: Int) => Shot(AutoFire { random_start: false });
    106 shoot_interval_delayed | etOnAutoDelay (interval: Int) => Shot(AutoFire { random_start: true });
    107 shoot_disable | etDelay () => Shot(Hold(true));
    108 shoot_enable | etOn () => Shot(Hold(false));
    109 shoot_now | etNow () => Shot(FireAgain);
    110 shoot_offset | etOffset (x: Float, y: Float) => Shot(Offset);
    111 bullet_effects | etEx (index: Int, kind: Int, concurrent: Int, a: Int, b: Int, r: Float, s: Float)
        => Shot(ListEffect);
    112 bullet_cancel | etCancel () => Shot(Clear(Sweep::Remove));
    113 bullet_sound | etSound (sound: Int, effect_sound: Int) => Cosmetic;
    114 laser_create | laserOn (..LASER) => Laser(Fire { aimed: false });
    115 laser_create_aimed | laserOnAimed (..LASER) => Laser(Fire { aimed: true });
    116 laser_index | laserId (laser: Int) => Laser(Select);
    117 laser_rotate | laserRotate (laser: Int, angle: Float) => Laser(Rotate);
    118 laser_rotate_from_player | laserAim (laser: Int, offset: Float) => Laser(Aim);
    119 laser_offset | laserOffset (laser: Int, x: Float, y: Float, z: Float) => Laser(Place);
    120 laser_test | laserTest (laser: Int) => Laser(Test);
    121 laser_cancel | laserBreak (laser: Int) => Laser(Cancel);
    122 spellcard_start | spell (..SPELL) => Enemy(StartSpell);
    123 spellcard_end | spellEnd () => Enemy(EndSpell);
    124 effect_sound | playSound (sound: Int) => Cosmetic;
    125 enemy_interrupt (interrupt: Int) => Flow(Interrupt);
    126 enemy_interrupt_set | valSet (sub: SubNumber, interrupt: Int) => Flow(SetInterrupt);
    127 boss_set | setBoss (boss: Int) => Enemy(SetBoss);
    128 spellcard_effect | cardEff
        (color: IntLiteral, x: FloatLiteral, y: FloatLiteral, z: FloatLiteral, distance: FloatLiteral) => Cosmetic;
    129 enemy_flags_death (mode: IntLiteral) => Enemy(SetDeathMode);
    130 death_callback_sub | setInterrupt (sub: SubLiteral) => Enemy(SetDeathSub);
    131 enemy_life_set | lifeSet (life: Int) => Enemy(SetLife);
    132 boss_timer_set | timerSet (time: Int) => Enemy(SetTimer);
    133 life_callback_ex | lifeThreshold (slot: Int, life: Int, sub: SubNumber) => Enemy(SetLifeCallback);
    134 timer_callback_ex | timerThreshold (frames: Int, sub: SubNumber) => Enemy(SetTimeoutCallback);
    135 call_async | callAsync (thread: Int, sub: SubNumber) => Flow(StartThread);
    136 ex_ins_call | funcCall (function: Int, parameter: IntLiteral) => Flow(CallFunction);
    137 ex_ins_repeat | funcSet (function: Int, parameter: IntLiteral) => Flow(RepeatFunction);
    138 anm_death_effects (effects: IntLiteral) => Cosmetic;
    139 effect_particle | effCreate (effect: Int, count: Int, color: Int) => Cosmetic;
    140 effect_create | effCreateAngle (effect: Int, count: Int, color: Int, x: Float, y: FloatBits, z: FloatBits)
        => Cosmetic;
    141 drop_item_id | dropItemId (item: Int) => Cosmetic;
    142 drop_items | dropItems (count: Int) => Enemy(DropItems);
    143 enemy_set_item_reward | dropMain (item: Int) => Enemy(SetItem);
    144 enemy_set_bonus_items | dropExtra (points: Int, power: Int) => Enemy(SetDrops);
    145 anm_flag_rotation | anmRotSet (enabled: IntLiteral) => Enemy(SetFlag(Flag::FacesHeading));
    146 ecl_time_add (frames: Int) => Flow(AddTime);
    147 std_interrupt | callSTD (interrupt: Int) => Cosmetic;
    148 boss_set_life_count | setLives (lives: Int) => Cosmetic;
    149 anm_interrupt_main (interrupt: Int) => Cosmetic;
    150 anm_interrupt_slot (slot: IntLiteral, interrupt: IntLiteral) => Cosmetic;
    151 enemy_flag_disable_call_stack (disabled: IntLiteral) => Enemy(SetFlag(Flag::NoCallStack));
    152 bullet_rank_influence | etRankBoost (..RANK_INFLUENCE) => Shot(RankInfluence);
    153 boss_timer_clear () => Enemy(TimeOutToDeath);
    154 laser_clear_all () => Laser(Forget);
    155 spellcard_flag_timeout | spellTimeout (enabled: IntLiteral) => Enemy(SetFlag(Flag::Survival));
    156 enemy_flag_grazeable (enabled: IntLiteral) => Cosmetic;
    157 trail_set | trailSet (flags: IntLiteral, length: Int, harmful_length: Int, spacing: Int) => Enemy(SetTrail);
    158 enemy_lifebar_color | setLifeBar (bar: Int, from: Int, to: Int, color: Int) => Cosmetic;
    159 anm_layer | zIndex (layer: Int) => Cosmetic;
    160 enemy_invincible_timer | setInvuln (frames: Int) => Enemy(SetArmor);
    161 bullet_cancel_radius (radius: Float) => Shot(ClearCircle);
    162 bullet_clear | etClear () => Shot(Clear(Sweep::FadeAll));
    163 __enemy_manager_unknown (value: Int) => Flow(Nop);
    164 __spellcard_effect_position (follows: Int, x: Float, y: Float, z: Float) => Cosmetic;
    165 anm_rotate | anmRotate (angle: Float) => Enemy(SetRotation);
    166 math_circle_pos (x: FloatOut, y: FloatOut, angle: Float, radius: Float)
        => Math(CirclePoint { reads_once: false });
    167 laser_angle | laserAngle (laser: Int, angle: Float) => Laser(SetAngle);
    168 drop_point_items | dropPointItems (count: Int) => Enemy(DropItems);
    169 __set_float_rand_x_pos_dependent_idk (angle: FloatOut) => Math(SidewaysAngle);
    170 __laser_flag_force_visible (laser: Int, hidden: Int) => Laser(HideGlow);
    171 laser_end_length (laser: Int, length: Float) => Laser(SetLength);
    172 laser_start_length (laser: Int, start: Float, end: Float) => Laser(SetSpan);
    173 __enemy_flag_bomb_related_A (pauses_for_bombs: Int) => Cosmetic;
    174 __familiar_anm_effect | anmFamiliar (script: Int) => Cosmetic;
    175 timeline_flag_spawn_prevent | enmSpawnPrevent (enabled: Int) => Enemy(BlockSpawns);
    176 player_nullify | playerNullify (unused: IntLiteral) => Cosmetic;
    177 __enemy_set_previous_life (life: Int) => Cosmetic;
    178 move_rand_interp_2 | moveRandTime2 (frames: Int, easing: Int, speed: Float) => Move(Stalk);
    179 night_time_show | timeShow () => Cosmetic;
    180 __clear_gui_impl_vm_10_color_1_alpha__but_what_does_it_do () => Cosmetic;
    181 night_time_advance | timeAdd30 () => Cosmetic;
    182 anm_flag_follow_main | anmFollowMain (enabled: Int) => Cosmetic;
    183 __enemy_flag_bomb_related_B (ignores_bombs: Int) => Cosmetic;
    184 __spellcard_flag_unknown (enabled: Int) => Cosmetic;
};
