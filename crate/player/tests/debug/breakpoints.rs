use crate::{Bench, RINGS};

fn frames_stopped(text: &str, line: usize, condition: &str) -> Vec<u32> {
    let mut bench = Bench::new(text);
    bench.break_at(&[(line, condition)]);
    assert_eq!(bench.settle().breakpoint_problems, [None]);
    std::iter::from_fn(|| bench.play(100)).map(|(frame, _)| frame).collect()
}

#[test]
fn play_stops_once_for_each_visit_to_a_line() {
    assert_eq!(frames_stopped(RINGS, 6, ""), [1, 11, 21]);
    assert_eq!(frames_stopped(RINGS, 5, ""), [1, 11, 21, 31]);
    assert_eq!(frames_stopped("void main() {\ntimes (3) { I0 += 1; }\nwait(999);\n}", 2, ""), [1; 4]);
    // The line's first instructions are for the other difficulties.
    assert_eq!(frames_stopped("void main() {\nI0 = 1:2:3:4;\nwait(999);\n}", 2, ""), [1]);
}

#[test]
fn a_line_of_an_inline_sub_stops_each_copy() {
    let text = "inline void add() {\nI0 += 1;\n}\nvoid main() {\nadd();\nwait(5);\nadd();\nwait(999);\n}";
    assert_eq!(frames_stopped(text, 2, ""), [1, 6]);
}

#[test]
fn conditions_read_locals_globals_and_variables() {
    for (condition, frames) in [
        ("n == 2", &[11][..]),
        ("n % 2 && n < LIMIT", &[1]),
        ("TIME >= 10", &[11, 21]),
        ("n * 0.5f > 1", &[21]),
        ("n == (0:0:1:3)", &[21]),
        ("_S(sin(rad(30 * n)) + 0.01f)", &[21]),
        ("n > 1 ? [0] == 3 : 1", &[1, 21]),
        ("1 / (n - 1)", &[11]),
    ] {
        assert_eq!(frames_stopped(RINGS, 20, condition), frames, "{condition}");
    }
}

#[test]
fn a_breakpoint_that_cannot_work_says_why_and_does_not_stop() {
    for (line, condition, problem) in [
        (1, "", "this line compiles to no instructions"),
        (6, "cuont > 1", "there is no variable `cuont` here; did you mean `count`?"),
        (3, "count > 1", "there is no variable `count` here"),
        (6, "count = 1", "expected an operator such as `==`"),
        (6, "count--", "a condition cannot change a variable"),
        (6, "shoot(1)", "a condition cannot call anything"),
        (6, "F0 % 2", "an operand of `%` must be an int"),
        (6, "count >", "expected"),
    ] {
        let mut bench = Bench::new(RINGS);
        bench.break_at(&[(line, condition)]);
        let found = bench.settle().breakpoint_problems[0].clone().unwrap();
        assert!(found.starts_with(problem), "{found}");
        assert_eq!(bench.play(100), None);
    }
}

#[test]
fn seeks_and_text_with_errors_pass_no_breakpoints() {
    let mut bench = Bench::new(RINGS);
    bench.break_at(&[(20, "")]);
    bench.seek(5);
    assert_eq!(bench.place(), (5, 0));
    bench.edit(&format!("oops\n{RINGS}"));
    assert_eq!(bench.play(10), None);
    bench.edit(RINGS);
    assert_eq!(bench.play(10), Some((21, 20)));
}
