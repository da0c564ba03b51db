use eclplay_player::debug::Chosen;
use eclplay_player::debug::report::{Motion::*, SourceLine};
use eclplay_player::{Content, Settings};

use crate::{Bench, FILE, RINGS, listed};

fn numbers(lines: &[SourceLine]) -> Vec<usize> {
    lines.iter().map(|line| line.line).collect()
}

#[test]
fn an_unused_debugger_has_nothing_to_do_or_to_show() {
    let mut bench = Bench::new(RINGS);
    assert_eq!(bench.play(20), None);
    assert!(bench.debugger.work(&mut bench.session, &mut || panic!("it asked for time")).is_ready());
    assert_eq!(bench.settle(), Default::default());
}

#[test]
fn the_lines_that_have_run_in_the_frame_are_lit() {
    let mut bench = Bench::new(RINGS);
    bench.seek(11);
    assert_eq!(numbers(&bench.inspect().lit), [5, 6, 7, 8, 15, 16, 17, 18, 19, 20, 21]);
    bench.go(Back);
    bench.go(Back);
    assert_eq!(numbers(&bench.inspect().lit), [5, 6]);
    bench.seek(12);
    assert_eq!(bench.inspect().lit, []);
}

#[test]
fn each_call_has_its_locals_and_changes_are_marked() {
    let mut bench = Bench::new(RINGS);
    bench.inspect();
    bench.go(NextShot);
    // On the way from one stop to the next, the call's locals are out of sight.
    bench.seek(5);
    bench.go(NextShot);
    let enemy = bench.inspect().enemy.unwrap();
    let calls: Vec<_> = enemy.threads[0].calls.iter().map(|call| (&*call.sub, call.line, &*call.text)).collect();
    assert_eq!(calls, [("shoot", 20, "etOn(0);"), ("main", 7, "@shoot(count);")]);
    assert_eq!(listed(&enemy.groups, "Locals"), ["n=2*"]);
    assert_eq!(listed(&enemy.groups, "Bullet manager 0")[2..5], ["aim mode=3", "count=2*", "layers=1"]);

    bench.debugger.choose(Chosen { enemy: Some(enemy.id), thread: enemy.thread, call: 1 });
    assert_eq!(listed(&bench.inspect().enemy.unwrap().groups, "Locals"), ["count=2*"]);
    bench.seek(15);
    assert_eq!(bench.inspect().enemy.unwrap().threads[0].state, "time -5, waits 5 frames");
}

#[test]
fn a_line_shows_its_instructions_and_the_stack_between_them() {
    let mut bench = Bench::new(RINGS);
    bench.put_cursor(6);
    for motion in [ToCursor, Instruction, Instruction] {
        bench.go(motion);
    }
    let report = bench.inspect();
    assert_eq!(listed(&report.enemy.unwrap().groups, "Stack"), ["[-1]=1", "[-2]=0"]);
    let instructions = report.line.unwrap().instructions;
    assert!(instructions[0].text.ends_with("(count)"), "{}", instructions[0].text);
    assert_eq!(instructions[1].bytes, "00000000 2a001400 0000ff01 00000000 01000000");
    assert_eq!(instructions.iter().map(|it| it.is_next).collect::<Vec<_>>(), [false, false, true, false]);
}

fn account(text: &str, line: usize) -> (String, Option<usize>) {
    let mut bench = Bench::new(text);
    bench.put_cursor(line);
    let account = bench.inspect().line.unwrap().account.unwrap();
    (account.text, account.cause.map(|cause| cause.line))
}

#[test]
fn a_line_says_how_often_it_runs_and_fires() {
    assert_eq!(account(RINGS, 20).0, "Runs 3 times, from frame 1 to 21. It fires 6 shots.");
    assert_eq!(account(RINGS, 13).0, "Runs once, on frame 31.");
    assert!(account(&RINGS.replace("0, n, 1", "0, 0, 1"), 20).0.contains("It fires nothing"));
    assert_eq!(numbers(&Bench::new(RINGS).inspect().unreached), [11]);
}

#[test]
fn a_loop_that_is_entered_from_its_end_blames_its_condition() {
    let text = "void main() {\nint n = 0;\ngoto test;\ndo {\netOn(0);\ntest:\n} while (n--);\nwait(9);\n}";
    assert_eq!(account(text, 5), ("Never runs. This condition always sends the script another way:".into(), Some(7)));
}

#[test]
fn a_line_that_never_runs_says_why() {
    for (before, reason, cause) in [
        ("if (I0 > 5)", "This condition always sends", Some(2)),
        ("while (1) { wait(1); }", "This loop does not end", Some(2)),
        ("do { wait(1); } while (I0 == 0);", "This loop does not end", Some(2)),
        ("wait(99999);", "The script is still waiting", Some(2)),
        ("@forever();", "This call never returns", Some(2)),
        ("return;", "The sub ends here first", Some(2)),
        ("I0 = 1; +99999:", "It is due at time 99999", Some(2)),
        ("!EN", "Its difficulty label leaves out Lunatic", None),
        ("wait(9); } void other() {", "Nothing calls or starts `other`", None),
    ] {
        let text = format!("void main() {{\n{before}\netOn(0);\nwait(9);\n}}\nvoid forever() {{ wait(99999); }}");
        let found = account(&text, 3);
        assert!(found.0.starts_with("Never runs") && found.0.contains(reason), "{before}: {}", found.0);
        assert_eq!(found.1, cause, "{before}");
    }
}

#[test]
fn a_line_that_only_leads_up_to_the_entry_is_not_said_to_be_unused() {
    let text = "void usher() { enmCreateA(\"Boss\", 0f, 99f, 9, 0, 0); }
        void main() { @usher(); wait(9); }
        void Boss() { setBoss(0); wait(5); @Card(); }
        void Card() { spellEx(0, 60, 0, \"A\"); wait(9); }";
    let mut bench = Bench::new(text);
    let files = [(FILE.into(), Content::Text(text.into()))];
    bench.session.update(bench.game, files, Some("Card".into()), Settings::new(bench.game));
    bench.put_cursor(1);
    let account = bench.inspect().line.unwrap().account.unwrap().text;
    assert!(account.ends_with("Nothing calls or starts `usher` once `Card` has begun."), "{account}");
}
