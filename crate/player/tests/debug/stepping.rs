use eclplay_player::debug::report::Motion::*;

use crate::{Bench, RINGS};

#[test]
fn stepping_over_follows_the_lines_around_a_loop_and_across_waits() {
    let mut bench = Bench::new(RINGS);
    let places = [(1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (1, 7), (1, 8), (11, 5), (11, 6), (11, 7)];
    assert_eq!(places.map(|_| bench.go(Over)), places);
    for &place in places.iter().rev().skip(1) {
        assert_eq!(bench.go(Back), place);
    }
    assert_eq!(bench.go(Back), (1, 2));
    assert_eq!(bench.settle().state, "Nothing comes before this.");
}

#[test]
fn stepping_goes_into_a_call_and_out_of_it() {
    let mut bench = Bench::new(RINGS);
    bench.put_cursor(7);
    assert_eq!([ToCursor, Into, Into, Out].map(|motion| bench.go(motion)), [(1, 7), (1, 15), (1, 16), (1, 8)]);
    assert_eq!(bench.go(Out), (1, 8));
    assert_eq!(bench.settle().state, "There is no call to step out of.");
}

#[test]
fn a_line_takes_several_instructions() {
    let mut bench = Bench::new(RINGS);
    bench.put_cursor(6);
    bench.go(ToCursor);
    assert_eq!([Instruction; 4].map(|motion| bench.go(motion).1), [6, 6, 6, 7]);
    assert_eq!(bench.go(InstructionBack), (1, 6));
}

#[test]
fn the_world_on_show_is_the_one_before_the_stop() {
    let mut bench = Bench::new(RINGS);
    assert_eq!([NextShot; 2].map(|motion| bench.go(motion)), [(1, 20), (11, 20)]);
    assert_eq!(bench.world().bullet_count(), 1);
    bench.go(Over);
    assert_eq!(bench.world().bullet_count(), 3);
    assert_eq!([NextShot; 2].map(|motion| bench.go(motion)), [(21, 20); 2]);
    assert_eq!(bench.settle().state, "Nothing more is fired before the script ends.");
}

#[test]
fn steps_stay_in_their_thread_until_it_ends() {
    let text = "void main() {\n@other() async;\nwhile (1) { wait(1); }\n}\nvoid other() {\nwait(5);\nI0 = 1;\n}";
    let mut bench = Bench::new(text);
    bench.put_cursor(6);
    assert_eq!([ToCursor, Over, Over, Over].map(|motion| bench.go(motion)), [(2, 6), (7, 7), (7, 8), (7, 0)]);
    assert_eq!(bench.settle().state, "The thread has ended.");
}

#[test]
fn the_first_step_goes_to_the_boss_s_next_line_and_not_the_stage_s() {
    let text = "void main() { enmCreateA(\"Boss\", 0f, 99f, 9, 0, 0); while (1) { wait(1); } }
        void Boss() { setBoss(0); @pulse() async; wait(999); }
        void pulse() { wait(20);\nI0 = 1; }";
    let mut bench = Bench::new(text);
    bench.seek(5);
    assert_eq!(bench.go(Over).1, 4);
}

#[test]
fn running_to_a_line_that_is_past_goes_back_to_its_last_run() {
    let mut bench = Bench::new(RINGS);
    bench.seek(500);
    bench.put_cursor(20);
    bench.inspect();
    assert_eq!(bench.go(ToCursor), (21, 20));
}

#[test]
fn a_stop_outlives_an_edit_to_a_number_but_not_a_seek() {
    let mut bench = Bench::new(RINGS);
    bench.go(NextShot);
    bench.edit(&format!("\n{}", RINGS.replace("200.0f", "100.0f")));
    assert_eq!(bench.place(), (1, 21));
    bench.seek(2);
    assert_eq!(bench.place(), (2, 0));
}

#[test]
fn an_endless_loop_can_be_stepped_through() {
    let mut bench = Bench::new("void main() {\nwait(5);\nwhile (1) {\nI0 += 1;\n}\n}");
    bench.break_at(&[(4, "I0 == 2")]);
    assert_eq!(bench.play(60), Some((6, 4)));
    assert_eq!(bench.go(Over), (6, 3));
}
