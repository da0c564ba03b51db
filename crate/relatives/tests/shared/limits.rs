//! Texts and runs that ask for much. Work is counted by the allocator.

use std::num::NonZeroU32;

use allocation_counter::measure;
use eclplay_relatives::trace::Tracer;
use eclplay_relatives::{ENGINES, battlescript, cob, fidchell, limits};

use crate::play::{Play, errors};

fn unit(create: &str) -> Play {
    Play::of_text(&cob::ENGINE, &format!(".pieces p\n.script Create\n{create}\npush 0\nreturn"))
}

#[test]
fn assembly_stops_on_the_line_that_makes_the_binary_too_large() {
    let kilobyte =
        [(&cob::ENGINE, ".word", 256), (&battlescript::ENGINE, ".bytes", 1024), (&fidchell::ENGINE, ".words", 256)];
    for (engine, directive, count) in kilobyte {
        let text = format!("{directive}{}\n", " 8".repeat(count)).repeat(1100) + "nonsense";
        assert_eq!(errors(engine, &text), [format!("1025 `{directive}` the binary is larger than the limit of 1 MiB")]);
    }
}

#[test]
fn a_long_line_of_nonsense_takes_no_memory() {
    let text = "?".repeat(1 << 20);
    for engine in ENGINES {
        let used = measure(|| assert_eq!(errors(engine, &text), ["1 `?` expected an instruction, but found `?`"]));
        assert!(used.bytes_max < 1 << 20, "{used:?}");
    }
}

#[test]
fn a_long_token_does_not_overflow_the_stack() {
    let long = "a弾".repeat(100_000);
    for name in [format!("\"{long}\""), long] {
        assert!(errors(&cob::ENGINE, &format!(".pieces {name}"))[0].ends_with("255 bytes, none of them zero"));
    }
}

#[test]
fn an_input_does_not_replay_those_before_it() {
    let mut play = unit("");
    let mut hundred_more = || measure(|| (0..100).for_each(|_| _ = play.input("set HEALTH, 1"))).count_total;
    let (first, second) = (hundred_more(), hundred_more());
    assert!(second <= first, "{first}, then {second}");
}

#[test]
fn warnings_past_the_limit_are_left_out_and_said_to_be() {
    let warnings = |count| unit(&"pop\n".repeat(count)).at(1).warnings();
    assert!(!warnings(limits::WARNINGS).contains("left out"));
    let over = warnings(limits::WARNINGS + 9);
    assert_eq!(
        over.lines().skip(limits::WARNINGS).collect::<Vec<_>>(),
        ["there are more warnings, which are left out"]
    );
}

#[test]
fn a_line_of_a_trace_has_the_latest_events() {
    let mut play = unit(&format!("again:\n{}push 0\nsleep\njump again", "push 1\nemit p\n".repeat(limits::EVENTS)));
    let (frames, mut out) = ((limits::TRACED_EVENTS / limits::EVENTS) as u32 + 2, Vec::new());
    let mut tracer = Tracer::new(&mut out, &cob::ENGINE, 1, frames, NonZeroU32::new(frames).unwrap()).unwrap();
    (0..=frames).for_each(|frame| tracer.record(&play.at(frame).0).unwrap());
    let trace = String::from_utf8(out).unwrap();
    assert_eq!(trace.matches("emits").count(), limits::TRACED_EVENTS);
    assert!(trace.contains(r#""events":[{"frame":3,"#));
}

#[test]
fn a_long_run_of_a_full_stack_stays_within_its_memory() {
    let fill = "again:\npush 0\npush_static n\npush 1\nadd\nset_static n\npush_static n\npush 5000\nmod\njump_if_zero rest\njump again";
    let rest = "rest:\npush 0\nsleep\npush_static n\npush 120000\nequal\njump_if_zero again\npush 0x7fffffff\nsleep";
    let mut play = unit(&format!(".statics n\n{fill}\n{rest}"));
    let held = measure(|| assert_eq!(play.at(limits::FRAMES).0.fault(), None));
    assert!((20_000_000..50_000_000).contains(&held.bytes_current), "{held:?}");
}
