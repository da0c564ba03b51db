use eclplay_games::{Game, Op, ParamKind, TransformKind, op::Flow};
use eclplay_sim::World;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{played, stack_games, start_in};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any instruction of the table with awkward arguments, then a wait of a frame or none.
fn wild_statement(game: &Game) -> impl Strategy<Value = String> {
    const INTS: &[&str] =
        &["0", "0", "0", "1", "2", "4", "8", "16", "64", "8192", "-1", "2147483647", "-2147483648", "RAND"];
    const FLOATS: &[&str] = &["0.0f", "1.0f", "-3.5f", "99.0f", "-999999.0f", "999999.0f", "F1", "F2", "F3", "RANDRAD"];
    let jumps = |op| matches!(op, Op::Flow(Flow::Jump | Flow::JumpIfZero | Flow::JumpIfNonZero));
    let rows: Vec<_> = game.instructions().filter(|row| !jumps(row.op) && row.op != Op::Cosmetic).collect();
    let kinds: Vec<_> = game.rules.transform_kinds().iter().map(|(number, _)| number.to_string()).collect();
    (select(rows), any::<[prop::sample::Index; 12]>(), any::<bool>()).prop_map(move |(row, picks, waits)| {
        let arguments = row.params.iter().zip(picks).filter_map(|(param, pick)| match param.kind {
            ParamKind::Int if param.name == "kind" => Some(pick.get(&kinds).as_str()),
            ParamKind::Int => Some(*pick.get(INTS)),
            ParamKind::Float | ParamKind::FloatBits => Some(*pick.get(FLOATS)),
            ParamKind::IntOut => Some("I0"),
            ParamKind::FloatOut => Some("F0"),
            ParamKind::Sub | ParamKind::Text | ParamKind::MaskedText => Some("\"other\""),
            _ => None,
        });
        format!("ins_{}({}); wait({});", row.opcode, arguments.collect::<Vec<_>>().join(", "), u8::from(waits))
    })
}

/// A game, the statements of its main sub, and those of another.
fn wild_script() -> impl Strategy<Value = (&'static Game, Vec<String>, Vec<String>)> {
    select(stack_games())
        .prop_flat_map(|game| (Just(game), vec(wild_statement(game), 1..40), vec(wild_statement(game), 0..8)))
}

/// A game, and transforms that keep to sensible numbers, so that its bullets live long enough to compare.
fn transforms() -> impl Strategy<Value = (&'static Game, String)> {
    use TransformKind::*;
    const KINDS: &[TransformKind] = &[
        Burst,
        SpawnEffect,
        Accelerate,
        Accelerate,
        Curve,
        Curve,
        StopAndTurn,
        Bounce,
        Immunity,
        StayOffField,
        Grace,
        Sprite,
        Wrap,
        MoveTo,
        Velocity,
        ReachSpeed,
        MultiplySpeed,
        Scale,
        Hide,
        Pursue,
        Wait,
        Wait,
    ];
    let entry = (any::<prop::sample::Index>(), 0..2, 1..26, 0..16, -0.1..0.1_f32, -1.0..1.0_f32);
    (select(stack_games()), vec(entry, 0..6)).prop_map(|(game, entries)| {
        let known = KINDS.iter().flat_map(|kind| game.rules.transform_kinds().iter().filter(move |row| row.1 == *kind));
        let numbers: Vec<_> = known.map(|row| row.0).collect();
        let text = entries.iter().enumerate().map(|(index, (pick, concurrent, a, b, r, s))| {
            format!("etExSet(0, {index}, {concurrent}, {}, {a}, {b}, {r:.4}f, {s:.4}f);", pick.get(&numbers))
        });
        (game, text.collect())
    })
}

fn state(world: &World) -> String {
    let mut bullets: Vec<_> = world.bullets().collect();
    bullets.sort_by_key(|bullet| bullet.serial);
    let (lasers, enemies) = (world.lasers().collect::<Vec<_>>(), world.enemies().collect::<Vec<_>>());
    format!("{bullets:?} {lasers:?} {enemies:?} {:?} {}", world.contacts(), world.bullet_count())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_script_panics_and_a_clone_plays_the_same((game, main, other) in wild_script()) {
        // F1, F2 and F3 are infinity, its opposite, and not a number.
        let setup = "flagSet(44); F1 = 1.0f / F0; F2 = -1.0f / F0; F3 = F1 + F2; etNew(0);";
        let lasers = match game.instruction_named("laserCuOn") {
            Some(_) => "laserTiming(0, 9, 2, 9, 2, 1); laserOn(0); laserStOn(0, 1); laserCuOn(0);",
            None => "laserOn3(1, 1, F0, 2.0f, 0.0f, 99.0f, 0.0f, 9.0f);",
        };
        let (main, other) = (main.concat(), other.concat());
        let source = format!(
            "void other() {{ {other} wait(9); }}
            void main() {{ {setup} times (2) {{ {main} etOn(0); {lasers} wait(1); }} wait(999); }}"
        );
        let world = played(start_in(game.id, &source), 20);
        prop_assert_eq!(state(&played(world.clone(), 30)), state(&played(world, 30)));
    }

    #[test]
    fn the_simd_pass_changes_nothing((game, transforms) in transforms(), speed in 0.5..6.0_f32) {
        let cancel = if game.instruction_named("etCancel2").is_some() { "etCancel2" } else { "etCancel" };
        let source = format!(
            "void main() {{ movePos(90.0f, 90.0f); etNew(0); etAim(0, 3); etCount(0, 7, 1); etSpeed(0, {speed:.3}f, 0.0f); {transforms}
            times (3) {{ etOn(0); wait(13); }} {cancel}(60.0f); gameSpeed(0.5f); wait(4); gameSpeed(1.0f); wait(999); }}",
        );
        let mut fast = start_in(game.id, &source);
        fast.set_player(glam::vec2(70.0, 130.0));
        let mut slow = fast.clone().without_simd();
        for _ in 0..8 {
            (fast, slow) = (played(fast, 23), played(slow, 23));
            prop_assert_eq!(state(&fast), state(&slow));
        }
    }
}
