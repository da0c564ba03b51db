use eclplay_games::{
    Game,
    register::{TH06, TH07, TH08, TH09},
};
use eclplay_sim::Severity;

use crate::{play, played, start};

/// The one notice of a run: its severity, its instruction in the first sub, and whether linking found it.
#[track_caller]
fn notice(game: &'static Game, sub: &str, words: &str) -> (Severity, usize, bool) {
    let world = play(game, &[sub], 20);
    let notices = [world.program().notices(), world.notices()].concat();
    assert!(notices.len() == 1 && notices[0].message.contains(words), "{notices:?}");
    assert_eq!(world.is_halted(), notices[0].severity == Severity::Error);
    (notices[0].severity, notices[0].site.instruction, notices[0].frame.is_none())
}

#[test]
fn traps_that_can_be_seen_are_reported_once_when_linking() {
    for (game, sub, words, instruction) in [
        (&TH06, "nop; set_float F0 F1", "set_int copies any variable", 1),
        (&TH06, "nop; +2; jump 1 @0", "stalls for good", 1),
        (&TH07, "+5; nop; +-2; nop", "stalls for good", 1),
        (&TH06, "math_int_add F0 I0 1", "the result's type", 0),
        (&TH06, "move_position SELF_X 9 0", "overwritten before it is read", 0),
        (&TH06, "shoot_interval I0", "cannot be a variable", 0),
        (&TH06, "set_int RANK 1", "is dropped", 0),
        (&TH07, "set_int F0 1", "overwrites the instruction's own argument", 0),
        (&TH09, "ex_ins_repeat 9", "not simulated", 0),
    ] {
        assert_eq!(notice(game, sub, words), (Severity::Warning, instruction, true), "{sub}");
    }
}

#[test]
fn other_traps_are_reported_when_they_are_met() {
    for (game, sub, words, instruction) in [
        (&TH06, "time_set 9; +5; nop", "stalls for good", 1),
        (&TH07, "bullet_effects 5", "from 0 to 4", 0),
        (&TH06, "laser_rotate 32", "from 0 to 31", 0),
        (&TH08, "shoot_interval 5", "after shoot_disable", 0),
    ] {
        assert_eq!(notice(game, sub, words), (Severity::Warning, instruction, false), "{sub}");
    }
}

#[test]
fn the_games_idioms_are_no_traps() {
    let sub = "set_int F0 F1; set_int_rand_bound I0 4; time_set I0; +4; math_inc I1; jump_dec 4 @3 I2; +9; jump 0 @0";
    let world = play(&TH06, &[sub], 99);
    assert_eq!([world.program().notices(), world.notices()].concat(), []);
}

#[test]
fn a_crash_or_hang_stops_the_run_on_its_instruction() {
    for (game, sub, words, instruction) in [
        (&TH06, "nop; math_int_div I0 1 I1", "divides by zero", 1),
        (&TH06, "ret", "no call to return from", 0),
        (&TH07, "call 7", "sub 7", 0),
        (&TH07, "jump 0 @9", "lands on no instruction", 0),
        (&TH07, "jump 0 @0", "never waits", 0),
        (&TH06, "enemy_create 0", "200 deep", 0),
        (&TH06, "ex_ins_repeat 0", "reads a parameter", 0),
        (&TH07, "ex_ins_call 24", "from 0 to 23", 0),
        (&TH07, "set_int_from_boss I0 I0 3", "no boss 3", 0),
        (&TH08, "spellcard_start", "without a time limit", 0),
    ] {
        assert_eq!(notice(game, sub, words), (Severity::Error, instruction, false), "{sub}");
    }
}

#[test]
fn th06_warns_once_of_shots_that_the_start_of_a_stage_would_cancel() {
    let warnings = |game, timeline: &str| {
        let sub = "bullet_fan 0 0 1 1 1; bullet_fan 0 0 1 1 1; +999; nop";
        let world = played(start(game, &[sub], Some(&format!("{timeline}; enemy_create 0 99 99 0 5"))), 120);
        assert_eq!(world.bullets().count(), 2);
        world.notices().iter().filter(|notice| notice.message.contains("`+90:`")).count()
    };
    assert_eq!([warnings(&TH06, "+80"), warnings(&TH06, "+90"), warnings(&TH07, "+80")], [1, 0, 0]);
}
