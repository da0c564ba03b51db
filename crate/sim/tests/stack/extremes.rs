//! Numbers and crowds that no author means.

use eclplay_sim::{World, limits};

use crate::{bullets, play, positions};

/// `F1` is infinity, and `F2` is not a number.
fn with_oddities(body: &str, frames: u32) -> World {
    play("", &format!("movePos(0.0f, 99.0f); F1 = 1.0f / F0; F2 = F1 - F1; etNew(0); {body}"), frames)
}

fn messages(world: &World) -> Vec<&str> {
    world.notices().iter().map(|notice| &*notice.message).collect()
}

#[test]
fn float_arithmetic_goes_on_past_a_division_by_zero() {
    for condition in ["F1 > 1000000000.0f", "-1.0f / F0 == -F1", "1.0f / F1 == 0.0f", "_S(F1) < 0", "_S(F2) == _S(F1)"]
    {
        let world = with_oddities(&format!("if ({condition}) etOn(0);"), 1);
        assert_eq!((bullets(&world).len(), messages(&world)), (1, vec![]), "{condition}");
    }
}

#[test]
fn a_shot_that_is_not_finite_gets_one_warning_on_its_instruction() {
    for setting in ["etSpeed(0, F2, 0.0f)", "etSpeed(0, F1, 0.0f)", "etAngle(0, F1, 0.0f)", "movePos(F2, F1)"] {
        let world = with_oddities(&format!("{setting}; while (1) {{ wait(1); etOn(0); }}"), 9);
        assert!(matches!(messages(&world)[..], [only] if only.contains("not a number")), "{setting}");
        assert!(!world.is_halted() && world.contacts() == Default::default(), "{setting}");
    }
}

#[test]
fn a_bullet_that_stands_still_keeps_its_place_whatever_its_speed() {
    let world = with_oddities("etSpeed(0, F1, 0.0f); etEx(0, 0, EX_HIDE, 60, 0, 0.0f, 0.0f); etOn(0);", 20);
    assert_eq!(bullets(&world)[0].position.to_array(), [0.0, 99.0]);
}

#[test]
fn negative_counts_and_times_do_nothing() {
    for counts in ["-5, 2", "2, -5", "-5, -5"] {
        assert_eq!(with_oddities(&format!("etCount(0, {counts}); etOn(0);"), 1).bullet_count(), 0, "{counts}");
    }
    assert_eq!(with_oddities("wait(-5); etOn(0);", 1).bullet_count(), 1);
    assert_eq!(positions(&with_oddities("movePosTime(-5, 0, 9.0f, 9.0f);", 9)), [[0.0, 99.0]]);
}

#[test]
fn enemies_that_double_on_every_frame_stop_at_the_limit() {
    let create = r#"enmCreate("e", 0.0f, 0.0f, 1, 0, 0);"#;
    let world = play(&format!("void e() {{ flagSet(44); while (1) {{ wait(2); {create} }} }}"), create, 40);
    assert!(world.is_halted() && messages(&world)[0].contains("4096 enemies"), "{:?}", world.notices());
}

#[test]
fn bullets_that_fire_bullets_fill_the_games_pool() {
    let world = with_oddities(
        "etEx(0, 0, EX_WAIT, 2, 0, 0.0f, 0.0f); etEx2(0, 0, EX_FIRE, 3, 0, 4, 1, 0.0f, 0.0f, 1.0f, 1.0f);
        etEx2(0, 0, EX_FIRE_DATA, 0, 0, 0, 0, 0.0f, 0.0f, 0.0f, 0.0f); etOn(0);",
        30,
    );
    assert_eq!((world.bullet_count(), messages(&world)), (2000, vec![]));
}

#[test]
fn warnings_end_at_the_limit_and_play_goes_on() {
    let world = with_oddities(&("etNew(-5); @Absent();".repeat(2 * limits::WARNINGS) + "etOn(0);"), 1);
    for notices in [world.notices(), world.program().notices()] {
        assert!(notices.len() == limits::WARNINGS + 1 && notices[limits::WARNINGS].message.contains("limit of 2000"));
    }
    assert_eq!(world.bullet_count(), 1);
}
