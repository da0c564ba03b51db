//! However a frame is reached, it is the one that a straight run gives.

use eclplay_games::Difficulty;
use eclplay_player::{Move, PlayOptions, Recording, Session};
use eclplay_sim::World;
use glam::vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

#[derive(Clone, Debug)]
enum Action {
    Seek(u32),
    Step(i32),
    /// Each of these three has time for so many frames.
    CatchUp(u32),
    LookAhead(u32),
    Play(u32, u32),
    Place(i16),
    Steer(Move),
    EndPhase,
    Damage(u16),
    Restart,
    Edit(u32),
    Undo,
    Choose(Difficulty),
    Options(PlayOptions, bool),
}

fn action() -> impl Strategy<Value = Action> {
    let steer = (-1..=1_i8, -1..=1_i8, any::<bool>()).prop_map(|(x, y, focused)| Move::Steer { x, y, focused });
    let approach = (0..190_i16, 0..448_i16).prop_map(|(x, y)| Move::Approach { x, y, focused: false });
    let options = (prop::option::of((0..300_u32, 0..900_u32)), 0..2_000_000_usize)
        .prop_map(|(looped, memory)| PlayOptions { looped: looped.map(|(from, to)| from..to), memory });
    prop_oneof![
        2 => (0..900_u32).prop_map(Action::Seek),
        // Snapshots are on these frames.
        2 => (0..5_u32).prop_map(|number| Action::Seek(120 * number)),
        2 => (-2..3).prop_map(Action::Step),
        3 => (0..2000_u32).prop_map(Action::CatchUp),
        2 => (0..1000_u32).prop_map(Action::LookAhead),
        3 => (1..200_u32, 0..400_u32).prop_map(|(frames, time)| Action::Play(frames, time)),
        2 => (0..190_i16).prop_map(Action::Place),
        2 => steer.prop_map(Action::Steer),
        1 => approach.prop_map(Action::Steer),
        1 => Just(Action::EndPhase),
        1 => (0..4_u16).prop_map(Action::Damage),
        1 => Just(Action::Restart),
        2 => (1..4_u32).prop_map(Action::Edit),
        1 => Just(Action::Undo),
        1 => prop::sample::select(&Difficulty::ALL[..4]).prop_map(Action::Choose),
        2 => (options, any::<bool>()).prop_map(|(options, compares)| Action::Options(options, compares)),
    ]
}

fn time_for(frames: u32) -> impl FnMut() -> bool {
    let mut allowance = 0..frames;
    move || allowance.next().is_some()
}

fn state(world: &World) -> String {
    let (bullets, enemies): (Vec<_>, Vec<_>) = (world.bullets().collect(), world.enemies().collect());
    format!("{:?}", (world.frame(), world.player(), world.contacts(), world.spell(), bullets, enemies))
}

fn check((game, text): Fight, actions: Vec<Action>) {
    let edit = |session: &mut Session, count: u32, difficulty| {
        load(session, game, &text.replace("COUNT", &count.to_string()), |settings| settings.difficulty = difficulty);
    };
    let (mut counts, mut difficulty) = (vec![1], Difficulty::Lunatic);
    let mut session = opened((game, text));
    for action in actions {
        let playback = playback(&mut session);
        let (goal, has_ended) = (playback.goal(), playback.ending().is_some());
        match action.clone() {
            Action::Seek(frame) => playback.seek(frame),
            Action::Step(frames) => playback.seek(goal.saturating_add_signed(frames)),
            Action::CatchUp(frames) => playback.catch_up(time_for(frames)),
            Action::LookAhead(frames) => playback.look_ahead(time_for(frames)),
            Action::Play(frames, time) => playback.play(frames, time_for(time)),
            Action::Place(x) => playback.move_player(vec2(x.into(), 300.0)),
            Action::Steer(now) => playback.steer(now),
            Action::EndPhase => playback.end_phase(),
            Action::Damage(damage) => playback.set_boss_damage(damage),
            Action::Restart => playback.restart(),
            Action::Edit(count) => counts.push(count),
            Action::Undo => counts.truncate((counts.len() - 1).max(1)),
            Action::Choose(chosen) => difficulty = chosen,
            Action::Options(options, compares) => session.set_options(options, compares),
        }
        if matches!(action, Action::Edit(_) | Action::Undo | Action::Choose(_)) {
            edit(&mut session, counts[counts.len() - 1], difficulty);
            assert!(has_ended || session.playback().unwrap().goal() == goal, "an edit keeps the frame");
        }
    }

    let wound = playback(&mut session);
    wound.catch_up(|| true);
    // The recording goes by way of JSON, as it does in a link.
    let recording: Recording = serde_json::from_value(serde_json::to_value(wound.recording()).unwrap()).unwrap();
    for world in wound.worlds() {
        let mut fresh = Session::default();
        edit(&mut fresh, counts[counts.len() - 1], world.difficulty());
        playback(&mut fresh).set_recording(recording.clone());
        let mut straight = playback(&mut fresh).world().clone();
        while straight.frame() < wound.goal() && !straight.is_finished() {
            recording.step(&mut straight);
        }
        assert_eq!(state(world), state(&straight));
    }
    assert_eq!(state(&wound.world_at(wound.goal())), state(wound.world()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_winding_of_the_stack_machine_ends_where_a_straight_run_does(actions in prop::collection::vec(action(), 1..24)) {
        check(STACK, actions);
    }

    #[test]
    fn any_winding_of_the_register_machine_ends_where_a_straight_run_does(actions in prop::collection::vec(action(), 1..24)) {
        check(REGISTER, actions);
    }
}
