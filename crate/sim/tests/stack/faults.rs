//! What would crash or hang the game stops the run with a message. What is only doubtful gets a warning.

use eclplay_sim::{Severity, World};

use crate::{bullets, play};

fn last_notice(world: &World) -> (Severity, &str) {
    let notice = world.program().notices().iter().chain(world.notices()).last().expect("a notice");
    (notice.severity, &notice.message)
}

#[test]
fn faults_halt_the_run_and_name_their_cause() {
    let create = r#"enmCreate("e", 0.0f, 9.0f, 1, 0, 0);"#;
    let creating = format!("void e() {{ {create} }}");
    for (subs, body, cause) in [
        ("", "while (1) {}", "never waits"),
        ("", "while (1) { wait(0); etClearAll(); }", "never waits"),
        ("", "I0 = 1 / I1;", "division by zero"),
        ("", "I0 = -2147483647 - 1; I1 = -1; I0 = I0 % I1;", "overflows"),
        ("void f() { @f(); }", "@f();", "stack is full"),
        ("", "while (1) { pushi(1); }", "stack is full"),
        (&creating, create, "200 deep"),
        ("void e() { wait(999); }", &format!("while (1) {{ {create} }}"), "4096 enemies"),
        ("void f() { @f() async; @f() async; wait(99); }", "@f() async;", "16384 async threads"),
        ("", "etNew(0); etEx(0, 0, 65536, 0, 0, 0.0f, 0.0f); etOn(0);", "never wait"),
        ("", "etNew(0); etEx(0, 0, 524288, 0, 0, 0.0f, 0.0f); etOn(0);", "never wait"),
        ("", "etNew(0); etEx2(0, 0, 8192, 0, 0, 1, 1, 0.0f, 0.0f, 1.0f, 1.0f); etOn(0);", "200 deep"),
        ("", "etNew(0); etEx(0, 0, 65536, 0, 0, 0.0f, 0.0f); laserOn(0);", "never wait"),
        ("", "etProtectRange(999.0f); etNew(0); etCount(0, 32767, 32767); etOn(0);", "without end"),
        ("", "etNew(0); laserTiming(0, 99999, 0, 0, 0, 0); laserCuOn(0);", "limit of 1024"),
    ] {
        let world = play(subs, body, 30);
        let (severity, message) = last_notice(&world);
        assert!(world.is_halted() && severity == Severity::Error && message.contains(cause), "{body}: {message}");
    }
}

#[test]
fn a_halt_names_its_instruction_and_frame() {
    let world = play("", "wait(6); I0 = 1 / I1;", 20);
    let notice = &world.notices()[0];
    assert_eq!((notice.site.instruction, notice.frame, world.frame()), (5, Some(7), 20));
}

#[test]
fn doubtful_instructions_warn_and_play_goes_on() {
    for (body, cause) in [
        ("@Absent(1, 2.0f);", "`Absent` is in none"),
        (r#"enmCreate("Absent", 0.0f, 0.0f, 1, 0, 0);"#, "`Absent` is in none"),
        ("ins_2500(1);", "opcode 2500"),
        ("ins_713(0);", "not simulated"),
        ("funcSet(9);", "function 9"),
        ("I0 = [-8000];", "[-8000] is not a variable"),
        ("PLAYER_X = 1.0f;", "cannot be stored"),
        ("etNew(-5);", "managers run from"),
        ("etExSet(0, 18, 0, 4, 0, 0, 0.0f, 0.0f);", "18 is dropped"),
        ("etNew(1); etSprite(1, 44, 0); etCount(1, 0, 0); etOn(1);", "types 0 to 43"),
        ("setBoss(9);", "boss slots run from 0 to 3"),
        (r#"setInterrupt(8, 0, 1, "main");"#, "slots run from"),
        ("moveBoss();", "no such enemy"),
        ("seti(I0);", "nothing was pushed"),
    ] {
        let world = play("", &format!("times (2) {{ {body} }} etNew(0); etOn(0);"), 2);
        let (severity, message) = last_notice(&world);
        assert!(severity == Severity::Warning && message.contains(cause), "{body}: {message}");
        assert_eq!(world.program().notices().len() + world.notices().len(), 1, "{body}");
        assert_eq!(bullets(&world).len(), 1, "{body}");
    }
}

#[test]
fn the_name_0_means_no_sub() {
    assert_eq!(play("", r#"setDeath("0"); setDeath("");"#, 1).program().notices(), []);
}
