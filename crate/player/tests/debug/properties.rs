use eclplay_player::debug::report::Motion::{self, *};
use eclplay_player::{Recording, Settings};
use eclplay_sim::World;
use glam::vec2;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::Bench;

/// Each aims at the player and draws random numbers, in calls and in other enemies, so that any slip shows.
const SCRIPTS: &[(&str, &str)] = &[
    (
        "th16",
        r#"void main() {
        @helpers() async;
        while (1) {
            @shoot(1.0f + RANDF);
            wait(3);
        }
    }
    void helpers() { while (1) { enmCreate("helper", RANDF * 99.0f, 50.0f, 9, 0, 0); wait(7); } }
    void helper() { @shoot(2.0f); wait(4); @shoot(RANDF); }
    void shoot(float speed) {
        etNew(0);
        etSpeed(0, speed, speed);
        etOn(0);
    }"#,
    ),
    (
        "th08",
        "sub Main() {
        ins_54(0);
        while (true) {
            F0 = [10033.0f] + 1.0f;
            ins_52(Shoot);
            ins_93(Helper, 20.0f, 20.0f, 0, 10, -2, 100);
        +3:
        }
    }
    sub Helper() { ins_52(Shoot); +4: ins_52(Shoot); ins_1(); }
    sub Shoot() {
        ins_96(1, 2, 1, 1, F0, 1.0f, 0.0f, 0.0f, 0);
        ins_53();
    }
    timeline Stage() { ins_0(Main, 170.0f, 120.0f, 100, -2, 100); }",
    ),
];

#[derive(Clone, Debug)]
enum Action {
    Go(Motion),
    Play(u32),
    Seek(u32),
    Break(usize, &'static str),
    Cursor(usize),
    Select,
    MovePlayer(i16),
}

fn action() -> impl Strategy<Value = Action> {
    let motions = vec![Over, Into, Out, Back, Instruction, InstructionBack, NextShot, ToOrigin];
    prop_oneof![
        8 => select(motions).prop_map(Action::Go),
        2 => (0..20_u32).prop_map(Action::Play),
        1 => (0..90_u32).prop_map(Action::Seek),
        2 => (1..15_usize, select(vec!["", "RAND % 2", "TIME > 20"])).prop_map(|(line, it)| Action::Break(line, it)),
        1 => (1..15_usize).prop_map(Action::Cursor),
        1 => Just(Action::Select),
        1 => (-100..100_i16).prop_map(Action::MovePlayer),
    ]
}

fn state(world: &World) -> String {
    let mut bullets: Vec<_> = world.bullets().collect();
    bullets.sort_by_key(|bullet| bullet.serial);
    let enemies: Vec<_> = world.enemies().map(|enemy| (enemy, world.inspect_enemy(enemy.id))).collect();
    format!("{} {bullets:?} {enemies:?}", world.frame())
}

fn straight_run(bench: &Bench, recording: &Recording, frames: u32) -> World {
    let build = bench.session.build();
    let mut world = build.link(&build.entries()[0]).start(&Settings::new(bench.game));
    (0..frames).for_each(|_| recording.step(&mut world));
    world
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_debugging_ends_where_a_straight_run_does(
        (game, text) in select(SCRIPTS),
        actions in prop::collection::vec(action(), 1..24),
    ) {
        let mut bench = Bench::of(game, text);
        for action in actions {
            match action {
                Action::Go(motion) => bench.debugger.go(motion),
                Action::Play(frames) => _ = bench.play(frames),
                Action::Seek(frame) => bench.seek(frame),
                Action::Break(line, condition) => bench.break_at(&[(line, condition)]),
                Action::Cursor(line) => bench.put_cursor(line),
                Action::Select => _ = bench.debugger.select_towards(&bench.session, vec2(0.0, -1.0)),
                Action::MovePlayer(x) => bench.playback().move_player(vec2(x.into(), 300.0)),
            }
            bench.settle();
        }
        let end = bench.world().frame() + 10;
        bench.break_at(&[]);
        bench.play(10);
        let recording = bench.playback().recording().clone();
        prop_assert_eq!(state(bench.world()), state(&straight_run(&bench, &recording, end)));
    }

    /// This holds the paused worlds, which the test above leaves behind, to the same standard.
    #[test]
    fn stepping_back_retraces_each_step((game, text) in select(SCRIPTS), frame in 0..30_u32, steps in 1..40_usize) {
        let mut bench = Bench::of(game, text);
        bench.seek(frame);
        bench.put_cursor(5);
        bench.go(ToCursor);
        let mut trail = Vec::new();
        for _ in 0..steps {
            trail.push(state(bench.world()));
            bench.go(Instruction);
            prop_assert_ne!(trail.last(), Some(&state(bench.world())));
        }
        while let Some(expected) = trail.pop() {
            bench.go(InstructionBack);
            prop_assert_eq!(state(bench.world()), expected);
        }
    }
}
