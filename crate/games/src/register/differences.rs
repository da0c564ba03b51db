//! Each register game's rules, as what it changes in a relative's.

use super::{flag::*, functions, rules::*, timelines};

pub(super) const TH06: Rules = Rules {
    layout: Layout::Th06,
    label_bits: 0x0F,
    attack_subs: 0,
    functions: functions::TH06,
    script: ScriptRules {
        untyped: true,
        timelines_run: 1,
        timelines_take_turns: false,
        mirroring_lasts: false,
        extra_threads: 0,
        call_depth: 7,
        interrupts: 8,
        has_threads: false,
        checks_boss_for_floats: false,
        heeds_difficulty: true,
        needs_every_bit: false,
        ignores_negative_subs: false,
        repeats_with_parameter: false,
        functions_run_first: false,
    },
    enemy: EnemyRules {
        cap: 256,
        hitbox: 12.0,
        moves_first: true,
        needs_no_sprite: true,
        inherits_locals: false,
        first_run_is_provisional: true,
        plain_easing: true,
        callbacks_reset_shots: false,
        victory_kills_all: false,
        dies_once: false,
        leading_bosses: [8, 8],
        frees_boss_slot: false,
        spell_needs_time_limit: false,
        spell_ends_with_owner: false,
        position_lags: false,
        photographed: false,
        spells_clear: true,
    },
    shot: ShotRules {
        heeds_rank: true,
        rank_speed: 0.5,
        rank_spares_spells: false,
        safe_radius: 0.0,
        wraps_first_angle: true,
        heeds_form: false,
        replays_instruction: false,
        lull: 0,
        opening_frames: 90,
    },
    bullet: BulletRules {
        effect_list: 0,
        effect_kinds: 0,
        flag_shift: 0,
        spawn_frames: [[10, 16, 32], [32; 3], [24; 3]],
        spawn_paces: [1.0 / 2.0, 1.0 / 2.5, 1.0 / 3.0],
        run_up: 0.0,
        off_field_frames: 256,
        off_field_unwinds: false,
        moves_backward: false,
        offspring_slots: 0,
        strict_edges: false,
        bounces_at_centre: false,
        wrap_sides: [0.0, 384.0],
        push_changes_speed: false,
        velocity_has_tempo: true,
    },
    laser: LaserRules { wraps_rotation: false, cancel_keeps_width: false, loose_hit_length: 1.0, test_local: None },
    ranks: &[(16, 12..=20), (16, 10..=32), (16, 10..=32), (16, 10..=32), (16, 14..=18)],
    rank_period: Some(1920),
    power_draws: 0,
    capture_draws: 0,
    timeline_rows: &[timelines::TH06],
    thecl_forms: &[],
};

pub(super) const TH07: Rules = Rules {
    layout: Layout::Th07,
    functions: functions::TH07,
    script: ScriptRules {
        untyped: false,
        timelines_run: 16,
        call_depth: 15,
        interrupts: 32,
        repeats_with_parameter: true,
        ..TH06.script
    },
    enemy: EnemyRules {
        cap: 480,
        moves_first: false,
        needs_no_sprite: false,
        inherits_locals: true,
        first_run_is_provisional: false,
        plain_easing: false,
        callbacks_reset_shots: true,
        victory_kills_all: true,
        leading_bosses: [8, 4],
        frees_boss_slot: true,
        ..TH06.enemy
    },
    shot: ShotRules {
        rank_speed: 0.15,
        rank_spares_spells: true,
        wraps_first_angle: false,
        lull: 10,
        opening_frames: 0,
        ..TH06.shot
    },
    bullet: BulletRules {
        effect_list: 5,
        effect_kinds: BURST | ACCELERATE | CURVE | TURNS | BOUNCES | STAY_OFF_FIELD,
        run_up: 4.0,
        off_field_frames: 128,
        off_field_unwinds: true,
        moves_backward: true,
        ..TH06.bullet
    },
    laser: LaserRules { wraps_rotation: true, cancel_keeps_width: true, ..TH06.laser },
    ranks: &[(16, 12..=20), (16, 10..=32), (16, 10..=32), (16, 10..=32), (16, 15..=16), (16, 15..=16)],
    rank_period: None,
    power_draws: 4,
    timeline_rows: &[timelines::TH06, timelines::TH07],
    thecl_forms: timelines::TH07_THECL,
    ..TH06
};

pub(super) const TH08: Rules = Rules {
    layout: Layout::Th08,
    label_bits: 0xFF,
    functions: functions::TH08,
    script: ScriptRules {
        has_threads: true,
        extra_threads: 4,
        checks_boss_for_floats: true,
        needs_every_bit: true,
        ignores_negative_subs: true,
        functions_run_first: true,
        ..TH07.script
    },
    enemy: EnemyRules {
        hitbox: 24.0,
        dies_once: true,
        leading_bosses: [1, 4],
        spell_needs_time_limit: true,
        spell_ends_with_owner: true,
        position_lags: true,
        ..TH07.enemy
    },
    shot: ShotRules { safe_radius: 32.0, heeds_form: true, replays_instruction: true, ..TH07.shot },
    bullet: BulletRules {
        effect_list: 18,
        effect_kinds: TH07.bullet.effect_kinds | SPRITE | WAIT | VANISH | SOUND | WRAP_X | WRAP_Y | FIRE,
        spawn_frames: [[10, 15, 30], [30; 3], [24; 3]],
        ..TH07.bullet
    },
    laser: LaserRules { loose_hit_length: 0.7, test_local: Some(6), ..TH07.laser },
    ranks: &[(10, 8..=16), (10, 8..=16), (8, 8..=12), (8, 8..=12), (16, 15..=16)],
    capture_draws: 4,
    timeline_rows: &[timelines::TH08],
    thecl_forms: timelines::TH08_THECL,
    ..TH07
};

pub(super) const TH09: Rules = Rules {
    layout: Layout::Th09,
    attack_subs: 3,
    functions: functions::TH09,
    script: ScriptRules { timelines_run: usize::MAX, timelines_take_turns: true, mirroring_lasts: true, ..TH08.script },
    enemy: EnemyRules { cap: 128, leading_bosses: [0, 0], ..TH08.enemy },
    shot: ShotRules { heeds_rank: false, safe_radius: 0.0, heeds_form: false, ..TH08.shot },
    bullet: BulletRules { moves_backward: false, offspring_slots: 175, ..TH08.bullet },
    laser: LaserRules { loose_hit_length: 1.0, test_local: Some(10), ..TH08.laser },
    ranks: &[const { (8, 1..=22) }; 5],
    timeline_rows: &[timelines::TH08, timelines::TH09],
    ..TH08
};

pub(super) const TH095: Rules = Rules {
    functions: functions::TH095,
    script: ScriptRules { extra_threads: 16, heeds_difficulty: false, ..TH08.script },
    enemy: EnemyRules { spell_needs_time_limit: false, photographed: true, spells_clear: false, ..TH09.enemy },
    shot: ShotRules { lull: 0, ..TH09.shot },
    bullet: BulletRules {
        effect_kinds: TH08.bullet.effect_kinds | TAG | JUMP,
        flag_shift: 2,
        spawn_paces: [0.5; 3],
        off_field_frames: 0,
        off_field_unwinds: false,
        moves_backward: false,
        strict_edges: true,
        bounces_at_centre: true,
        wrap_sides: [-192.0, 192.0],
        push_changes_speed: true,
        velocity_has_tempo: false,
        ..TH08.bullet
    },
    ranks: &[const { (0, 0..=10) }; 4],
    timeline_rows: &[timelines::TH08.split_at(16).0, timelines::TH095],
    ..TH08
};
