use eclplay_format::stack::word_type;
use eclplay_games::{
    Game, Op, ParamKind, Type,
    register::{self, GAMES, TH06, op::Flow},
};
use eclplay_sim::{World, watch::Watch};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{played, start};

/// Any instruction of the table with awkward arguments, then a wait of a frame or none.
fn wild_statement(game: &'static Game) -> impl Strategy<Value = String> {
    const INTS: &[&str] =
        &["0", "0", "1", "1", "2", "3", "7", "16", "99", "-1", "2147483647", "-2147483648", "I0", "SELF_LIFE"];
    const FLOATS: &[&str] = &["0", "1", "-3.5", "99", "-999", "1e30", "inf", "-inf", "NaN", "F0", "SELF_X"];
    let is_dull = |op| matches!(op, Op::Cosmetic | Op::Register(register::Op::Flow(Flow::Return | Flow::Delete)));
    let rows: Vec<_> = game.instructions().filter(|row| !is_dull(row.op)).collect();
    let functions = game.rules.register.unwrap().functions.len();
    let row = prop_oneof![4 => select(rows), 1 => Just(game.instruction_named("ex_ins_call").unwrap())];
    (row, any::<[Index; 14]>(), any::<bool>()).prop_map(move |(row, picks, waits)| {
        let arguments = row.params.iter().zip(picks).map(|(param, pick)| match param.kind {
            ParamKind::Offset => format!("@{}", pick.index(9)),
            kind if kind.is_sub_number() => "1".into(),
            _ if param.name == "function" => pick.index(functions).to_string(),
            kind => pick.get(if word_type(kind) == Some(Type::Float) { FLOATS } else { INTS }).to_string(),
        });
        format!("{} {}; +{};", row.names[0], arguments.collect::<Vec<_>>().join(" "), u8::from(waits))
    })
}

fn wild_script() -> impl Strategy<Value = (&'static Game, Vec<String>, Vec<String>)> {
    select(GAMES).prop_flat_map(|game| (Just(game), vec(wild_statement(game), 1..30), vec(wild_statement(game), 0..6)))
}

/// Effects that keep to sensible numbers, so that their bullets live long enough to compare.
fn effects() -> impl Strategy<Value = (&'static Game, String, u32)> {
    let kind =
        select(vec![0, 4, 4, 5, 5, 6, 7, 8, 10, 11, 13, 14, 15, 17, 20, 21, 22, 23]).prop_map(|bit| 1_u32 << bit);
    let effect = (kind, 0..2, 0..50, 0..4, -0.1..0.1_f32, -1.0..3.0_f32);
    (select(GAMES), vec(effect, 1..5), 0..8_u32).prop_map(|(game, effects, spawn)| {
        let statements =
            effects.iter().enumerate().map(|(index, &(kind, concurrent, a, b, r, s))| match game == &TH06 {
                true => format!("bullet_effects {a} {b} 0 0 {r} {s};"),
                false => format!(
                    "bullet_effects {index} {kind} {concurrent} {} {b} {r} {s};",
                    if kind == 1 << 14 { b } else { a }
                ),
            });
        (game, statements.collect(), effects.iter().fold(spawn << 1, |flags, effect| flags | effect.0))
    })
}

fn state(world: &World) -> String {
    let (bullets, lasers): (Vec<_>, Vec<_>) = (world.bullets().collect(), world.lasers().collect());
    format!("{bullets:?} {lasers:?} {:?} {:?}", world.enemies().collect::<Vec<_>>(), world.contacts())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_script_panics_and_a_watched_clone_plays_the_same((game, main, other) in wild_script()) {
        let bubble = if game == &TH06 { 9 } else { 10 };
        let laser = match game.instruction_named("laser_create") {
            Some(_) => "laser_create 0 0 1 0 0 300 300 40 0 99 9",
            None => "laser_line_create 0 0 1 300 40 0 0 99 9",
        };
        let setup = format!(
            "anm_set_main; boss_set 0; {laser}; bullet_circle {bubble} 2 3 1 2;
            bullet_circle 8 4 3 1 2 1 0 0 1048578; bullet_circle 2 6 3 1 0;"
        );
        let mut world = start(game, &[&format!("{setup} {}", main.concat()), &other.concat()], None);
        world.set_boss_damage(9);
        let mut watched = world.clone();
        for _ in 0..30 {
            world.step();
            // Noting every step of an endless loop takes too long.
            if world.fuel_used() > 100_000 {
                break;
            }
            watched.step_watched(&Watch::default());
            prop_assert_eq!(state(&world), state(&watched));
            world.enemies().for_each(|enemy| assert!(world.inspect_enemy(enemy.id).is_some()));
        }
    }

    #[test]
    fn the_simd_pass_changes_nothing((game, effects, flags) in effects(), speed in 0.5..9.0_f32) {
        let change = match game.id {
            "th06" => "ex_ins_call 0 1; +4; ex_ins_call 4 1; +4; ex_ins_call 4 0",
            "th07" => "ex_ins_call 10 3; +2; ex_ins_call 11 3",
            "th09" => "ex_ins_call 1 1; +4; ex_ins_call 1 0",
            "th095" => "ex_ins_call 18; +4; ex_ins_call 19; ex_ins_call 0; +4; ex_ins_call 13",
            _ => "ex_ins_call 26 1; +4; ex_ins_call 26 0; ex_ins_call 28 2; +2; ex_ins_call 29 2",
        };
        let fire = format!("bullet_circle 2 0 7 1 {speed} 1 0.3 0 {flags}; +33;");
        let mut fast = start(game, &[&format!("{effects} {fire} {fire} {change}; {fire}")], None);
        let mut slow = fast.clone().without_simd();
        for _ in 0..12 {
            (fast, slow) = (played(fast, 31), played(slow, 31));
            prop_assert_eq!(state(&fast), state(&slow));
        }
    }
}
