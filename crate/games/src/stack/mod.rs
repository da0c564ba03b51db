//! The games whose scripts run on the stack machine.

mod additions;
mod bullet_types;
mod machine;
mod th13;
mod transforms;
mod variables;

use std::sync::OnceLock;

use crate::{Builtin, ContactShape, Dialect, Field, Game, Player, Rules};

pub(crate) static GAMES: &[&Game] = &[&TH13, &TH14, &TH143, &TH15, &TH16, &TH165, &TH17];

const RULES: Rules = Rules {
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
        hit_radius: 2.0,
        graze_margin: 40.0,
        contact: ContactShape::Round,
    },
    player_start: [0.0, 400.0],
    rank_range: -1024..=1024,
    default_rank: 0,
    bullet_cap: 2000,
    laser_cap: 512,
    transform_cap: 18,
    transform_kinds: transforms::TH13,
    eased_angle_overturns: false,
    builtins: &[],
    register: None,
};

static TH13: Game = Game {
    id: "th13",
    title: "Ten Desires",
    rules: RULES,
    bullet_types: bullet_types::TH14.split_at(38).0,
    instruction_rows: &[machine::ROWS, th13::ROWS, additions::UNASSIGNED, additions::SPIRITS],
    variable_rows: &[variables::TH13],
    index: OnceLock::new(),
};

static TH14: Game = Game {
    id: "th14",
    title: "Double Dealing Character",
    rules: RULES,
    bullet_types: &bullet_types::TH14,
    instruction_rows: &[machine::ROWS, th13::ROWS, additions::UNASSIGNED, additions::SPIRITS, additions::TH14],
    variable_rows: &[variables::TH13],
    index: OnceLock::new(),
};

static TH143: Game = Game {
    id: "th143",
    title: "Impossible Spell Card",
    rules: RULES,
    bullet_types: &bullet_types::TH14,
    instruction_rows: &[
        machine::ROWS,
        th13::ROWS,
        additions::UNASSIGNED,
        additions::SPIRITS,
        additions::TH14,
        additions::TH143_ONLY,
    ],
    variable_rows: &[variables::TH13],
    index: OnceLock::new(),
};

static TH15: Game = Game {
    id: "th15",
    title: "Legacy of Lunatic Kingdom",
    rules: Rules { eased_angle_overturns: true, ..RULES },
    bullet_types: &bullet_types::TH15,
    instruction_rows: &[
        machine::ROWS,
        th13::ROWS,
        additions::UNASSIGNED,
        additions::SPIRITS,
        additions::TH14,
        additions::TH15,
    ],
    variable_rows: &[variables::TH13],
    index: OnceLock::new(),
};

pub(crate) static TH16: Game = Game {
    id: "th16",
    title: "Hidden Star in Four Seasons",
    rules: Rules { builtins: &[(1, Builtin::TriggerNearPlayer), (2, Builtin::DrainPower)], ..RULES },
    bullet_types: &bullet_types::TH15,
    instruction_rows: &[
        machine::ROWS,
        th13::ROWS,
        additions::TH14,
        additions::TH15,
        additions::TH16,
        additions::TH16_ONLY,
    ],
    variable_rows: &[variables::TH13, variables::TH16_ONLY],
    index: OnceLock::new(),
};

static TH165: Game = Game {
    id: "th165",
    title: "Violet Detector",
    rules: RULES,
    bullet_types: &bullet_types::TH15,
    instruction_rows: &[
        machine::ROWS,
        th13::ROWS,
        additions::TH14,
        additions::TH15,
        additions::TH16,
        additions::TH165_ONLY,
    ],
    variable_rows: &[variables::TH13, variables::TH16_ONLY],
    index: OnceLock::new(),
};

static TH17: Game = Game {
    id: "th17",
    title: "Wily Beast and Weakest Creature",
    rules: Rules { transform_kinds: transforms::TH17, ..RULES },
    bullet_types: &bullet_types::TH15,
    instruction_rows: &[
        machine::ROWS,
        th13::ROWS,
        additions::UNASSIGNED,
        additions::TH14,
        additions::TH15,
        additions::TH16,
        additions::TH17_ONLY,
    ],
    variable_rows: &[variables::TH13, variables::TH17_ONLY],
    index: OnceLock::new(),
};
