//! The games whose scripts run on the stack machine.

mod additions;
pub(crate) mod builtins;
mod bullet_types;
mod differences;
mod long_names;
mod machine;
mod renumber;
mod rules;
mod th10;
mod th12;
mod th13;
mod th18;
mod transforms;
mod variables;
mod waves;

use std::sync::OnceLock;

pub use rules::{
    BulletRules, EnemyRules, FixedBase, Generator, Implied, LaserRules, MovementRules, Rules, RunOn, ScriptRules,
    ShotRules, SpawnEffect, SpecialAngles,
};

use self::additions::{SPIRITS, UNASSIGNED};
use crate::{
    ContactShape,
    Container::Tha1,
    Dialect, Evidence, Field, Game,
    KeySet::*,
    Player, Release,
    first_stage::{ST_A1_1, ST01, STAGE01},
    rows::Rows,
};

pub(crate) static GAMES: &[&Game] = &[
    &TH10, &TH11, &TH12, &TH125, &TH128, &TH13, &TH14, &TH143, &TH15, &TH16, &TH165, &TH17, &TH18, &TH185, &TH19, &TH20,
];

const COMMON: crate::Rules = crate::Rules {
    dialect: Dialect {
        difficulty_letters: b"ENHLXO67",
        no_difficulty: 0xC0,
        switch_cases: 5,
        numbers_stack_arguments: true,
    },
    field: Field { left: -192.0, width: 384.0, height: 448.0 },
    player: Player {
        speed: 4.5,
        focused_speed: 2.0,
        ceiling: 32.0,
        hit_radius: 2.0,
        graze_margin: 40.0,
        contact: ContactShape::Round,
    },
    player_start: [0.0, 400.0],
    rank_range: -1024..=1024,
    default_rank: 0,
    bullet_cap: 2000,
    laser_cap: 512,
    register: None,
    stack: None,
};

const BEFORE_TH13: crate::Rules = crate::Rules {
    dialect: Dialect {
        difficulty_letters: b"ENHL4567",
        no_difficulty: 0xF0,
        switch_cases: 4,
        numbers_stack_arguments: false,
    },
    laser_cap: 256,
    ..COMMON
};

const SQUARE_PLAYER: Player =
    Player { hit_radius: 1.0, graze_margin: 20.0, contact: ContactShape::Square, ..COMMON.player };

/// For the games that have eight levels in place of difficulties.
const BY_LEVEL: Dialect =
    Dialect { difficulty_letters: b"01234567", no_difficulty: 0, switch_cases: 8, numbers_stack_arguments: true };

// What later games keep of each game's instructions.
const TH10_ROWS: Rows = Rows::of(&[th10::CORE, th10::CORE_OWN, th10::SHARED, th10::OWN]);
const TH12_ROWS: Rows = Rows::of(&[th10::CORE, th10::CORE_OWN, th12::SHARED, th12::OWN]);
const TH125_ROWS: Rows = TH12_ROWS.and(&[th12::TH125_SHARED, th12::TH125_OWN]);
const TH13_ROWS: Rows = Rows::of(&[machine::ROWS, th13::ROWS]);
const TH14_ROWS: Rows = TH13_ROWS.and(&[additions::TH14]);
const TH15_ROWS: Rows = TH14_ROWS.and(&[additions::TH15]);
const TH16_ROWS: Rows = TH15_ROWS.and(&[additions::TH16]);
const TH18_ROWS: Rows = TH16_ROWS.and(&[UNASSIGNED, th18::TH18]);
const TH19_ROWS: Rows = Rows::of(&[machine::ROWS, th18::TH19_SHARED, th18::TH19_MATH, th18::TH19_OWN]);

const TH19_CAST: &str = "Reimu, Marisa, Sanae, Ran, Aunn, Nazrin, Seiran, Rin, Tsukasa, Mamizou, Yachie, Saki, Yuuma, \
    Suika, Biten, Enoko, Chiyari, Hisami, Zanmu";

static TH10: Game = Game {
    id: "th10",
    title: "Mountain of Faith",
    release: Release::new(Tha1(Th095), Some(&STAGE01), "Reimu, Marisa", "A, B, C"),
    rules: crate::Rules { player: SQUARE_PLAYER, stack: Some(&differences::TH10), ..BEFORE_TH13 },
    evidence: Evidence::TranscribedTraces,
    bullet_types: bullet_types::TH11.split_at(26).0,
    instruction_rows: TH10_ROWS,
    variable_rows: &[variables::TH10],
    main_names: &[long_names::ALL, long_names::TH10],
    index: OnceLock::new(),
};

static TH11: Game = Game {
    id: "th11",
    title: "Subterranean Animism",
    release: Release::new(Tha1(Th095), Some(&STAGE01), "Reimu, Marisa", "A, B, C"),
    rules: crate::Rules { player: SQUARE_PLAYER, stack: Some(&differences::TH11), ..BEFORE_TH13 },
    evidence: Evidence::Source,
    bullet_types: &bullet_types::TH11,
    instruction_rows: TH10_ROWS.and(&[th10::TH11_SHARED, th10::TH11_OWN]),
    variable_rows: &[variables::TH11],
    main_names: &[],
    index: OnceLock::new(),
};

static TH12: Game = Game {
    id: "th12",
    title: "Undefined Fantastic Object",
    release: Release::new(Tha1(Th12), Some(&STAGE01), "Reimu, Marisa, Sanae", "A, B"),
    rules: crate::Rules { stack: Some(&differences::TH12), ..BEFORE_TH13 },
    evidence: Evidence::Relative("th11"),
    bullet_types: &bullet_types::TH12,
    instruction_rows: TH12_ROWS,
    variable_rows: &[variables::TH12],
    main_names: &[],
    index: OnceLock::new(),
};

static TH125: Game = Game {
    id: "th125",
    title: "Double Spoiler",
    release: Release::new(Tha1(Th12), None, "Aya, Hatate", ""),
    rules: crate::Rules { stack: Some(&differences::TH125), ..BEFORE_TH13 },
    evidence: Evidence::Relative("th11"),
    bullet_types: &bullet_types::TH12,
    instruction_rows: TH125_ROWS,
    variable_rows: &[variables::TH125],
    main_names: &[],
    index: OnceLock::new(),
};

static TH128: Game = Game {
    id: "th128",
    title: "Great Fairy Wars",
    release: Release::new(Tha1(Th12), Some(&ST_A1_1), "Cirno", ""),
    rules: crate::Rules { stack: Some(&differences::TH125), ..BEFORE_TH13 },
    evidence: Evidence::Relative("th11"),
    bullet_types: &bullet_types::TH12,
    instruction_rows: TH125_ROWS.and(&[th12::TH128]),
    variable_rows: &[variables::TH128],
    main_names: &[],
    index: OnceLock::new(),
};

static TH13: Game = Game {
    id: "th13",
    title: "Ten Desires",
    release: Release::new(Tha1(Th13), Some(&ST01), "Reimu, Marisa, Sanae, Youmu", ""),
    rules: crate::Rules { stack: Some(&differences::TH13), ..COMMON },
    evidence: Evidence::Relative("th16"),
    bullet_types: bullet_types::TH14.split_at(38).0,
    instruction_rows: TH13_ROWS.and(&[UNASSIGNED, SPIRITS]),
    variable_rows: &[variables::TH13],
    main_names: &[],
    index: OnceLock::new(),
};

static TH14: Game = Game {
    id: "th14",
    title: "Double Dealing Character",
    release: Release::new(Tha1(Th14), Some(&ST01), "Reimu, Marisa, Sakuya", "A, B"),
    rules: crate::Rules { stack: Some(&differences::TH14), ..COMMON },
    evidence: Evidence::Relative("th16"),
    bullet_types: &bullet_types::TH14,
    instruction_rows: TH14_ROWS.and(&[UNASSIGNED, SPIRITS]),
    variable_rows: &[variables::TH13],
    main_names: &[],
    index: OnceLock::new(),
};

static TH143: Game = Game {
    id: "th143",
    title: "Impossible Spell Card",
    release: Release::new(Tha1(Th14), None, "Seija", ""),
    rules: crate::Rules { stack: Some(&differences::TH13), ..COMMON },
    evidence: Evidence::Relative("th16"),
    bullet_types: &bullet_types::TH14,
    instruction_rows: TH14_ROWS.and(&[UNASSIGNED, SPIRITS, additions::TH143_ONLY]),
    variable_rows: &[variables::TH13],
    main_names: &[],
    index: OnceLock::new(),
};

static TH15: Game = Game {
    id: "th15",
    title: "Legacy of Lunatic Kingdom",
    release: Release::new(Tha1(Th14), Some(&ST01), "Reimu, Marisa, Sanae, Reisen", ""),
    rules: crate::Rules { stack: Some(&differences::TH15), ..COMMON },
    evidence: Evidence::Relative("th16"),
    bullet_types: bullet_types::TH20.split_at(44).0,
    instruction_rows: TH15_ROWS.and(&[UNASSIGNED, SPIRITS]),
    variable_rows: &[variables::TH13],
    main_names: &[],
    index: OnceLock::new(),
};

pub(crate) static TH16: Game = Game {
    id: "th16",
    title: "Hidden Star in Four Seasons",
    release: Release::new(Tha1(Th14), Some(&ST01), "Reimu, Cirno, Aya, Marisa", "Spring, Summer, Autumn, Winter"),
    rules: crate::Rules { stack: Some(&differences::TH16), ..COMMON },
    evidence: Evidence::TranscribedTraces,
    bullet_types: bullet_types::TH20.split_at(44).0,
    instruction_rows: TH16_ROWS.and(&[additions::TH16_ONLY]),
    variable_rows: &[variables::TH13, variables::TH16_ONLY, variables::SEASONS],
    main_names: &[],
    index: OnceLock::new(),
};

static TH165: Game = Game {
    id: "th165",
    title: "Violet Detector",
    release: Release::new(Tha1(Th14), None, "Sumireko", ""),
    rules: crate::Rules { stack: Some(&differences::TH165), ..COMMON },
    evidence: Evidence::Relative("th16"),
    bullet_types: bullet_types::TH20.split_at(44).0,
    instruction_rows: TH16_ROWS.and(&[additions::TH165_ONLY]),
    variable_rows: &[variables::TH13, variables::TH16_ONLY],
    main_names: &[],
    index: OnceLock::new(),
};

static TH17: Game = Game {
    id: "th17",
    title: "Wily Beast and Weakest Creature",
    release: Release::new(Tha1(Th14), Some(&ST01), "Reimu, Marisa, Youmu", "Wolf, Otter, Eagle"),
    rules: crate::Rules { stack: Some(&differences::TH17), ..COMMON },
    evidence: Evidence::Relative("th16"),
    bullet_types: bullet_types::TH20.split_at(44).0,
    instruction_rows: TH16_ROWS.and(&[UNASSIGNED, additions::TH17_ONLY]),
    variable_rows: &[variables::TH13, variables::TH17_ONLY],
    main_names: &[],
    index: OnceLock::new(),
};

static TH18: Game = Game {
    id: "th18",
    title: "Unconnected Marketeers",
    release: Release { cancel_scale: 2, ..Release::new(Tha1(Th14), Some(&ST01), "Reimu, Marisa, Sakuya, Sanae", "") },
    rules: crate::Rules { stack: Some(&differences::TH18), ..COMMON },
    evidence: Evidence::Source,
    bullet_types: bullet_types::TH20.split_at(48).0,
    instruction_rows: TH18_ROWS,
    variable_rows: &[variables::TH13, variables::TH17_ONLY, variables::FROM_TH18],
    main_names: &[],
    index: OnceLock::new(),
};

static TH185: Game = Game {
    id: "th185",
    title: "100th Black Market",
    release: Release::new(Tha1(Th14), None, "Marisa", ""),
    rules: crate::Rules { dialect: BY_LEVEL, stack: Some(&differences::TH185), ..COMMON },
    evidence: Evidence::Relative("th18"),
    bullet_types: bullet_types::TH20.split_at(48).0,
    instruction_rows: TH18_ROWS.and(&[th18::TH185]),
    variable_rows: &[
        variables::TH13,
        variables::TH17_ONLY,
        variables::FROM_TH18,
        variables::FROM_TH185,
        variables::TH185_ONLY,
    ],
    main_names: &[],
    index: OnceLock::new(),
};

static TH19: Game = Game {
    id: "th19",
    title: "Unfinished Dream of All Living Ghost",
    release: Release::new(Tha1(Th14), None, TH19_CAST, ""),
    rules: crate::Rules {
        dialect: BY_LEVEL,
        field: Field { left: -148.0, width: 296.0, height: 448.0 },
        stack: Some(&differences::TH19),
        ..COMMON
    },
    evidence: Evidence::Relative("th18"),
    bullet_types: &bullet_types::TH20,
    instruction_rows: TH19_ROWS.and(&[th18::TH19_WAVES, th18::TH19_ONLY]),
    variable_rows: &[
        variables::TH13,
        variables::FROM_TH18,
        variables::FROM_TH185,
        variables::FROM_TH19,
        variables::TH19_ONLY,
    ],
    main_names: &[long_names::ALL, long_names::FROM_TH19, long_names::TH19],
    index: OnceLock::new(),
};

static TH20: Game = Game {
    id: "th20",
    title: "Fossilized Wonders",
    release: Release::new(Tha1(Th14), Some(&ST01), "Reimu, Marisa", ""),
    rules: crate::Rules { stack: Some(&differences::TH20), ..COMMON },
    evidence: Evidence::Source,
    bullet_types: &bullet_types::TH20,
    instruction_rows: TH19_ROWS.and(&[th18::TH20]),
    variable_rows: &[
        variables::TH13,
        variables::FROM_TH18,
        variables::FROM_TH185,
        variables::FROM_TH19,
        variables::TH20_ONLY,
    ],
    main_names: &[long_names::ALL, long_names::FROM_TH19, long_names::TH20],
    index: OnceLock::new(),
};
