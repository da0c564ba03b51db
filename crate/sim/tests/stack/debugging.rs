use eclplay_games::Var;
use eclplay_sim::{
    Site,
    inspect::{Number, Progress, Trigger},
    watch::Watch,
};

use crate::{bullets, play, played, start_in};

const CALLING: &str = "void main() { int count = 7; @twice(count); wait(9); } void twice(int n) { I0 = n * 2; }";

#[test]
fn watching_lists_each_instruction_and_changes_nothing() {
    let mut world = start_in("th16", CALLING);
    let record = world.step_watched(&Watch::default());
    let depths: Vec<_> = record.steps.iter().map(|step| step.depth).collect();
    assert_eq!(depths, [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0]);
    assert_eq!(world.inspect_enemy(1), played(start_in("th16", CALLING), 1).inspect_enemy(1));
    assert_eq!(world.inspect_enemy(1).unwrap().threads[0].wait, Some(8.0));
}

#[test]
fn a_paused_frame_shows_its_calls_and_values() {
    let mut world = start_in("th16", CALLING);
    let record = world.step_watched(&Watch { pause_before: Some(7), ..Watch::default() });
    let thread = &world.inspect_enemy(1).unwrap().threads[0];
    assert_eq!(thread.values, [Number::Int(7), Number::Int(2)]);
    assert_eq!(thread.calls.iter().map(|call| &call.locals[..]).collect::<Vec<_>>(), [[7], [7]]);
    assert_eq!([thread.calls[0].address, thread.calls[1].address], [record.steps[7].address, record.steps[3].address]);
    assert_eq!(world.notices(), []);
}

#[test]
fn samples_hold_locals_and_variables_and_draw_no_random_numbers() {
    let start = start_in("th16", "void main() { times (3) { I0 += 5; } F0 = RANDF; wait(9); }");
    let at = start.program().address(Site { file: 0, sub: 0, instruction: 7 }).unwrap();
    let mut world = start.clone();
    let watch = Watch { sample_at: [at].into(), variables: vec![Var::OwnInt(0), Var::RandomUnit], ..Watch::default() };
    let samples = world.step_watched(&watch).samples;
    assert_eq!(samples.iter().map(|sample| sample.variables[0]).collect::<Vec<_>>(), [0, 5, 10].map(Number::Int));
    assert_eq!(samples.iter().map(|sample| sample.locals[0]).collect::<Vec<_>>(), [2, 1, 0]);
    assert_eq!(world.inspect_enemy(1), played(start, 1).inspect_enemy(1));
}

#[test]
fn managers_callbacks_and_effects_can_be_inspected() {
    let body = r#"setInterrupt(0, 50, 600, "main"); etNew(3); etCount(3, 1, 1); etEx(3, 0, 2, 0, 0, 0.0f, 0.0f);
        etEx(3, 0, 8, 30, 0, 0.5f, 0.0f); etEx(3, 0, 1024, 0, 0, 0.0f, 0.0f); etOn(3);"#;
    let world = play("", body, 15);
    let enemy = world.inspect_enemy(1).unwrap();
    assert_eq!(enemy.managers.iter().map(|manager| manager.number).collect::<Vec<_>>(), [3]);
    assert_eq!(
        enemy.callbacks.iter().map(|callback| callback.when).collect::<Vec<_>>(),
        [Trigger::Life(50), Trigger::Timer(600)]
    );
    let effects = world.effects_of(bullets(&world)[0].serial).unwrap();
    let progress: Vec<_> = effects.iter().map(|effect| (effect.name, effect.progress)).collect();
    assert_eq!(
        progress,
        [("spawn effect", Progress::Done), ("curve", Progress::Running), ("cancel", Progress::Pending)]
    );
    assert_eq!(effects[1].arguments[1], ("acceleration", Number::Float(0.5)));
}
