use eclplay_games::{Game, Op, ParamKind, op::Flow};
use eclplay_sim::World;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{play, played, start_in};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any instruction of the table with awkward arguments, then a wait of a frame or none.
fn wild_statement() -> impl Strategy<Value = String> {
    const INTS: &[&str] =
        &["0", "0", "0", "1", "2", "4", "8", "16", "64", "8192", "-1", "2147483647", "-2147483648", "RAND"];
    const FLOATS: &[&str] = &["0.0f", "1.0f", "-3.5f", "99.0f", "-999999.0f", "999999.0f", "F1", "F2", "F3", "RANDRAD"];
    let jumps = |op| matches!(op, Op::Flow(Flow::Jump | Flow::JumpIfZero | Flow::JumpIfNonZero));
    let rows: Vec<_> = Game::standard().instructions().filter(|row| !jumps(row.op) && row.op != Op::Cosmetic).collect();
    (select(rows), any::<[prop::sample::Index; 12]>(), any::<bool>()).prop_map(|(row, picks, waits)| {
        let arguments = row.params.iter().zip(picks).filter_map(|(param, pick)| match param.kind {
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

/// A transform that keeps to sensible numbers, so that its bullets live long enough to compare.
fn transform() -> impl Strategy<Value = String> {
    let kind =
        select(vec![0, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 12, 17, 18, 21, 22, 26, 31, 31]).prop_map(|bit| 1_i32 << bit);
    (kind, 0..2, 1..40, 0..16, -0.1..0.1_f32, -1.0..1.0_f32).prop_map(|(kind, concurrent, a, b, r, s)| {
        format!("etEx(0, {concurrent}, {kind}, {a}, {b}, {r:.4}f, {s:.4}f);")
    })
}

fn state(world: &World) -> String {
    let mut bullets: Vec<_> = world.bullets().collect();
    bullets.sort_by_key(|bullet| bullet.serial);
    format!("{bullets:?} {:?} {:?}", world.lasers().collect::<Vec<_>>(), world.enemies().collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_script_panics_and_a_clone_plays_the_same(
        main in prop::collection::vec(wild_statement(), 1..40),
        other in prop::collection::vec(wild_statement(), 0..8),
    ) {
        // F1, F2 and F3 are infinity, its opposite, and not a number.
        let setup = "F1 = 1.0f / F0; F2 = -1.0f / F0; F3 = F1 + F2; etNew(0); laserTiming(0, 9, 2, 9, 2, 1);";
        let fire = "etOn(0); laserOn(0); laserStOn(0, 1); laserCuOn(0); wait(1);";
        let body = format!("{setup} times (2) {{ {} {fire} }}", main.concat());
        let world = play(&format!("void other() {{ {} wait(9); }}", other.concat()), &body, 20);
        prop_assert_eq!(state(&played(world.clone(), 30)), state(&played(world, 30)));
    }

    #[test]
    fn the_simd_pass_changes_nothing(transforms in prop::collection::vec(transform(), 0..6), speed in 0.5..6.0_f32) {
        let source = format!(
            "void main() {{ movePos(90.0f, 90.0f); etNew(0); etAim(0, 3); etCount(0, 7, 1); etSpeed(0, {speed:.3}f, 0.0f); {}
            times (3) {{ etOn(0); wait(13); }} etCancel2(60.0f); gameSpeed(0.5f); wait(4); gameSpeed(1.0f); wait(999); }}",
            transforms.concat(),
        );
        let mut fast = start_in("th16", &source);
        let mut slow = fast.clone().without_simd();
        for _ in 0..8 {
            (fast, slow) = (played(fast, 23), played(slow, 23));
            prop_assert_eq!(state(&fast), state(&slow));
        }
    }
}
