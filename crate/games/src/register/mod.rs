//! The games whose scripts run on the register machine.

mod bullet_types;
mod differences;
pub mod flag;
mod functions;
mod lists;
pub mod op;
mod rows;
mod rules;
mod th06;
mod th07;
mod th08;
mod th09;
mod th095;
mod timelines;
mod var;
mod variables;

use std::sync::OnceLock;

pub use bullet_types::LASER_SPRITE;
pub use functions::{Barrier, Function};
pub use op::Op;
pub use rules::{BulletRules, EnemyRules, LAST_EASING, LaserRules, Layout, Rules, ScriptRules, ShotRules};
pub use var::Var;

use crate::{
    ContactShape, Container::*, Dialect, Evidence, Field, Game, KeySet::Th095, Player, Release, first_stage::ECLDATA1,
    rows::Rows,
};

pub static GAMES: &[&Game] = &[&TH06, &TH07, &TH08, &TH09, &TH095];

const COMMON: crate::Rules = crate::Rules {
    dialect: Dialect {
        difficulty_letters: b"ENHL4567",
        no_difficulty: 0xF0,
        switch_cases: 4,
        numbers_stack_arguments: false,
    },
    field: Field { left: 0.0, width: 384.0, height: 448.0 },
    player: Player {
        speed: 4.0,
        focused_speed: 2.0,
        ceiling: 16.0,
        hit_radius: 1.25,
        graze_margin: 20.0,
        contact: ContactShape::Square,
    },
    player_start: [192.0, 384.0],
    rank_range: 0..=32,
    default_rank: 16,
    bullet_cap: 640,
    laser_cap: 64,
    register: None,
    stack: None,
};

const TH08_TEAMS: &str = "Reimu and Yukari, Marisa and Alice, Sakuya and Remilia, Youmu and Yuyuko, \
    Reimu, Yukari, Marisa, Alice, Sakuya, Remilia, Youmu, Yuyuko";
const TH09_CAST: &str = "Reimu, Marisa, Sakuya, Youmu, Reisen, Cirno, Lyrica, Mystia, Tewi, Yuuka, Aya, Medicine, \
    Komachi, Eiki, Merlin, Lunasa";

pub static TH06: Game = Game {
    id: "th06",
    title: "Embodiment of Scarlet Devil",
    release: Release::new(Pbg3, Some(&ECLDATA1), "Reimu, Marisa", "A, B"),
    rules: crate::Rules { register: Some(&differences::TH06), ..COMMON },
    evidence: Evidence::Traces,
    bullet_types: &bullet_types::TH06,
    instruction_rows: Rows::of(&[th06::ROWS]),
    variable_rows: &[variables::TH06],
    main_names: &[],
    index: OnceLock::new(),
};

pub static TH07: Game = Game {
    id: "th07",
    title: "Perfect Cherry Blossom",
    release: Release::new(Pbg4, Some(&ECLDATA1), "Reimu, Marisa, Sakuya", "A, B"),
    rules: crate::Rules { register: Some(&differences::TH07), bullet_cap: 1024, ..COMMON },
    evidence: Evidence::Traces,
    bullet_types: bullet_types::TH09.split_at(11).0,
    instruction_rows: Rows::of(&[th07::ROWS]),
    variable_rows: &[variables::TH07],
    main_names: &[],
    index: OnceLock::new(),
};

pub static TH08: Game = Game {
    id: "th08",
    title: "Imperishable Night",
    release: Release::new(Pbgz, Some(&ECLDATA1), TH08_TEAMS, ""),
    rules: crate::Rules {
        register: Some(&differences::TH08),
        bullet_cap: 1536,
        laser_cap: 256,
        default_rank: 8,
        ..COMMON
    },
    evidence: Evidence::Traces,
    bullet_types: bullet_types::TH09.split_at(21).0,
    instruction_rows: Rows::of(&[th08::ROWS]),
    variable_rows: &[variables::TH08],
    main_names: &[],
    index: OnceLock::new(),
};

pub static TH09: Game = Game {
    id: "th09",
    title: "Phantasmagoria of Flower View",
    release: Release::new(Pbgz, None, TH09_CAST, ""),
    rules: crate::Rules {
        register: Some(&differences::TH09),
        field: Field { left: -144.0, width: 288.0, height: 448.0 },
        player_start: [0.0, 384.0],
        rank_range: 1..=22,
        default_rank: 8,
        bullet_cap: 175 + 360,
        laser_cap: 48,
        ..COMMON
    },
    evidence: Evidence::Source,
    bullet_types: &bullet_types::TH09,
    instruction_rows: Rows::of(&[th08::ROWS, th09::ROWS]),
    variable_rows: &[variables::TH08.split_at(96).0, variables::TH09],
    main_names: &[variables::TH09_NAMES],
    index: OnceLock::new(),
};

pub static TH095: Game = Game {
    id: "th095",
    title: "Shoot the Bullet",
    release: Release::new(Tha1(Th095), None, "Aya", ""),
    rules: crate::Rules {
        register: Some(&differences::TH095),
        field: Field { left: -192.0, width: 384.0, height: 448.0 },
        player_start: [0.0, 400.0],
        // The game has no rank, so the setting stands for the photographs taken so far.
        rank_range: 0..=10,
        default_rank: 0,
        bullet_cap: 1600,
        laser_cap: 256,
        ..COMMON
    },
    evidence: Evidence::Source,
    bullet_types: &bullet_types::TH095,
    instruction_rows: Rows::of(&[th08::ROWS.split_at(83).0, th095::ROWS]),
    variable_rows: &[variables::TH095],
    main_names: &[],
    index: OnceLock::new(),
};
