//! The same debugger on the machine of th06 to th08.

use eclplay_player::debug::{Chosen, report::Motion::*};
use glam::vec2;

use crate::{Bench, listed};

/// Fires three rings from (192, 200). A new enemy runs twice in its first frame, so the second is on frame 10.
const RINGS: &str = "global COUNT = I0;
sub Card() {
    while (COUNT < 3) {
        COUNT += 1;
        ins_52(Shoot);
    +10:
    }
    if (COUNT > 5) {
        ins_52(Shoot);
    }
+9999:
    ins_1();
}
sub Shoot() {
    I1 = I0 * 2;
    ins_99(2, 8, 4, 1, 1.0f, 1.0f, 0f, 0f, 0);
    ins_53();
}
timeline Stage() {
    ins_0(Card, 192f, 200f, 100, -2, 100);
}";

#[test]
fn steps_go_through_timelines_calls_and_time_labels() {
    let mut bench = Bench::of("th08", RINGS);
    assert_eq!(bench.go(Over), (1, 20));
    let places = [NextShot, Back, Back, Into, Out, Over].map(|motion| bench.go(motion));
    assert_eq!(places, [(1, 16), (1, 15), (1, 5), (1, 15), (10, 3), (10, 4)]);
}

#[test]
fn conditions_read_registers_and_each_call_shows_its_own() {
    let mut bench = Bench::of("th08", RINGS);
    bench.break_at(&[(16, "I1 == 4 && COUNT == 2")]);
    assert_eq!(bench.play(60), Some((10, 16)));
    let enemy = bench.inspect().enemy.unwrap();
    assert_eq!(enemy.threads[0].calls.iter().map(|call| &*call.sub).collect::<Vec<_>>(), ["Shoot", "Card"]);
    assert_eq!(listed(&enemy.groups, "Locals")[..2], ["I0=2", "I1=4"]);
    bench.debugger.choose(Chosen { enemy: Some(enemy.id), thread: enemy.thread, call: 1 });
    assert_eq!(listed(&bench.inspect().enemy.unwrap().groups, "Locals")[..2], ["I0=2", "I1=0"]);
}

#[test]
fn a_bullet_and_a_line_can_be_accounted_for() {
    let mut bench = Bench::of("th08", RINGS);
    bench.seek(100);
    assert!(bench.debugger.select_towards(&bench.session, vec2(0.0, -1.0)));
    bench.put_cursor(9);
    let report = bench.inspect();
    assert_eq!(report.selection.unwrap().calls.iter().map(|call| call.line).collect::<Vec<_>>(), [16, 5]);
    let line = report.line.unwrap();
    assert_eq!(line.account.unwrap().cause.unwrap().line, 8);
    assert_eq!(line.instructions[0].bytes, "0a000000 34001000 00ff0000 01000000");
}
