//! Each stack game's rules, as what it changes in a relative's.

use super::{builtins, rules::*, transforms, waves};

pub(super) const TH10: Rules = Rules {
    script: ScriptRules {
        generator: Generator::Rotated,
        full_random_int: true,
        has_square_root: false,
        reads_unchosen_values: false,
        reads_out_of_order: true,
        easing_keeps_its_local: false,
    },
    enemy: EnemyRules {
        boss_slots: 8,
        awaited_bosses: 1,
        one_leaving_flag: true,
        passes_on_mirroring: false,
        interrupts_end_the_turn: true,
        reports_every_timeout: true,
        spells_reset_timer: false,
        spell_resistance: 5,
    },
    movement: MovementRules {
        multiplies_hundredths: true,
        settles_at_once: false,
        heeds_game_speed: false,
        easing_needs_frames: false,
        mirrors_turn_rate: false,
        eases_orbit_angle: true,
        eased_angle_overturns: false,
        last_easing: 17,
        acceleration_ends_at_goal: true,
        wanders_widely: true,
        after_orbit_centre: RunOn::PlaceAtBoss,
    },
    shot: ShotRules::EARLIEST,
    bullet: BulletRules {
        ring_pool: true,
        grace_frames: 10,
        cancel_reach: 1.0,
        spawn_effect: SpawnEffect::Always,
        transform_cap: 18,
        transform_kinds: transforms::TH10,
        implied: transforms::TH10_IMPLIED,
        special_angles: SpecialAngles::Hundreds,
        repeats_pass: false,
        waits_for_own_kind: false,
        accelerating_measures: false,
        reaching_measures: false,
        two_wraps: true,
        immunity_counts_twice: false,
        empty_drift_hangs: false,
        bounce_always_sets_speed: true,
    },
    laser: LaserRules { fixed_base: FixedBase::Drifting, curves_trail: true },
    builtins: &[],
    waves: &[],
};

pub(super) const TH11: Rules = Rules {
    script: ScriptRules { has_square_root: true, ..TH10.script },
    enemy: EnemyRules { one_leaving_flag: false, spells_reset_timer: true, spell_resistance: 7, ..TH10.enemy },
    movement: MovementRules {
        multiplies_hundredths: false,
        settles_at_once: true,
        eases_orbit_angle: false,
        after_orbit_centre: RunOn::RelativeEllipse,
        ..TH10.movement
    },
    bullet: BulletRules {
        spawn_effect: SpawnEffect::FirstEntry,
        transform_kinds: transforms::TH11,
        implied: transforms::TH11_IMPLIED,
        ..TH10.bullet
    },
    builtins: builtins::TH11,
    ..TH10
};

pub(super) const TH12: Rules = Rules {
    movement: MovementRules { easing_needs_frames: true, ..TH11.movement },
    shot: ShotRules { managers: 16, ..TH11.shot },
    bullet: BulletRules { cancel_reach: 0.5, transform_kinds: transforms::TH12, ..TH11.bullet },
    builtins: &[],
    ..TH11
};

pub(super) const TH125: Rules = Rules {
    // When these two changed is not known. th125 is the first game whose scripts often change the speed.
    movement: MovementRules { heeds_game_speed: true, last_easing: 31, ..TH12.movement },
    bullet: BulletRules { transform_kinds: transforms::TH125, ..TH12.bullet },
    ..TH12
};

pub(super) const TH13: Rules = Rules {
    script: ScriptRules {
        generator: Generator::Unrotated,
        full_random_int: false,
        reads_unchosen_values: true,
        reads_out_of_order: false,
        ..TH125.script
    },
    enemy: EnemyRules {
        boss_slots: 4,
        awaited_bosses: 3,
        passes_on_mirroring: true,
        interrupts_end_the_turn: false,
        reports_every_timeout: false,
        ..TH125.enemy
    },
    movement: MovementRules {
        mirrors_turn_rate: true,
        acceleration_ends_at_goal: false,
        wanders_widely: false,
        ..TH125.movement
    },
    shot: ShotRules {
        copies_offset: true,
        last_mode: 12,
        reaches_second_speed: true,
        random_between: false,
        ..TH125.shot
    },
    bullet: BulletRules {
        ring_pool: false,
        grace_frames: 5,
        spawn_effect: SpawnEffect::AnyEntry,
        transform_kinds: transforms::TH13,
        implied: transforms::TH13_IMPLIED,
        repeats_pass: true,
        waits_for_own_kind: true,
        accelerating_measures: true,
        two_wraps: false,
        immunity_counts_twice: true,
        empty_drift_hangs: true,
        ..TH125.bullet
    },
    laser: LaserRules { curves_trail: false, ..TH125.laser },
    ..TH125
};

pub(super) const TH14: Rules = Rules { builtins: builtins::TH14, ..TH13 };

pub(super) const TH15: Rules = Rules {
    movement: MovementRules { eased_angle_overturns: true, ..TH16.movement },
    builtins: builtins::TH15,
    ..TH16
};

pub(super) const TH16: Rules = Rules {
    bullet: BulletRules { implied: &[], special_angles: SpecialAngles::Million, ..TH13.bullet },
    builtins: builtins::TH16,
    ..TH13
};

pub(super) const TH165: Rules = Rules { builtins: &[], ..TH16 };

pub(super) const TH17: Rules = Rules {
    bullet: BulletRules { transform_kinds: transforms::TH17, ..TH16.bullet },
    builtins: builtins::TH17,
    ..TH16
};

pub(super) const TH18: Rules = Rules {
    script: ScriptRules { easing_keeps_its_local: true, ..TH17.script },
    bullet: BulletRules {
        transform_cap: 24,
        special_angles: SpecialAngles::Bands,
        immunity_counts_twice: false,
        empty_drift_hangs: false,
        ..TH17.bullet
    },
    laser: LaserRules { fixed_base: FixedBase::Circling, ..TH17.laser },
    builtins: builtins::TH18,
    ..TH17
};

pub(super) const TH185: Rules = Rules { builtins: &[], waves: waves::TH185, ..TH18 };

pub(super) const TH19: Rules = Rules {
    script: ScriptRules { generator: Generator::Lehmer { range: 0x00ff_ff00 }, ..TH18.script },
    enemy: EnemyRules { boss_slots: 16, ..TH18.enemy },
    builtins: &[],
    waves: waves::TH19,
    ..TH18
};

pub(super) const TH20: Rules = Rules {
    script: ScriptRules {
        generator: Generator::Lehmer { range: 0x7fff_ffff },
        reads_unchosen_values: false,
        ..TH19.script
    },
    movement: MovementRules { after_orbit_centre: RunOn::Nothing, ..TH19.movement },
    // The game keeps its managers in a list that grows.
    shot: ShotRules { managers: 256, true_ellipse: true, ..TH19.shot },
    bullet: BulletRules {
        spawn_effect: SpawnEffect::Interrupting,
        transform_kinds: transforms::TH20,
        special_angles: SpecialAngles::BandsThroughout,
        reaching_measures: true,
        bounce_always_sets_speed: false,
        ..TH19.bullet
    },
    laser: LaserRules { fixed_base: FixedBase::Pinned, ..TH19.laser },
    waves: &[],
    ..TH19
};
