use eclplay_games::register::{TH06, TH07, TH08};
use eclplay_sim::{
    SubId, World,
    inspect::{Progress, Trigger},
    watch::Watch,
};

use crate::{play, played, start, variable};

const BOSS: &str = "anm_set_main; boss_set 0; life_callback_threshold 9000; life_callback_sub 1;
    timer_callback_threshold 600; timer_callback_sub 2";

fn attack(world: &World) -> (Option<SubId>, i32) {
    world.enemies().map(|boss| (boss.sub, boss.life)).next().unwrap()
}

#[test]
fn damage_brings_on_the_life_callback() {
    for game in [&TH06, &TH07] {
        let mut world = start(game, &[BOSS, "enemy_flag_can_take_damage 0; enemy_flag_interactable 0", ""], None);
        world.set_boss_damage(50);
        let world = played(world, 20);
        assert_eq!(attack(&world), (Some(SubId(0)), 9000));
        assert_eq!(attack(&played(world, 9)), (Some(SubId(1)), 9000));
    }
}

#[test]
fn an_attack_ends_by_life_unless_it_is_to_be_outlasted() {
    let ends_in = |setup: &str| {
        let mut world = play(&TH07, &[&format!("{BOSS}; {setup}"), "", ""], 5);
        world.end_phase();
        attack(&played(world, 3))
    };
    assert_eq!([ends_in(""), ends_in("spellcard_flag_timeout 1")], [(Some(SubId(1)), 9000), (Some(SubId(2)), 9000)]);
}

#[test]
fn an_enemy_shows_its_threads_calls_and_callbacks() {
    let world = play(&TH08, &["timer_callback_ex 90 1; call_async 2 1; call 1", "+30; ret"], 9);
    let enemy = world.inspect_enemy(1).unwrap();
    let threads: Vec<_> = enemy.threads.iter().map(|thread| (thread.id, thread.calls.len(), thread.wait)).collect();
    assert_eq!(threads, [(None, 2, Some(20.0)), (Some(2), 1, Some(20.0))]);
    assert_eq!(world.program().site(enemy.threads[0].calls[1].address).instruction, 2);
    assert_eq!((enemy.callbacks[0].when, enemy.callbacks[0].sub), (Trigger::Timer(90), Some(SubId(1))));
}

#[test]
fn a_bullet_shows_how_far_down_its_list_it_is() {
    let sub = "bullet_effects 0 1; bullet_effects 1 32 0 99; bullet_effects 2 64; bullet_fan 0 0 1 1 1 1 0 0 97";
    let world = play(&TH07, &[sub], 25);
    let effects = world.effects_of(world.bullets().next().unwrap().serial).unwrap();
    let progress: Vec<_> = effects.iter().map(|effect| effect.progress).collect();
    assert_eq!(progress, [Progress::Done, Progress::Running, Progress::Pending]);
}

#[test]
fn a_watched_frame_pauses_before_any_instruction() {
    let mut world = start(&TH06, &["set_int I0 1; set_int I0 2; set_int I0 3"], Some("enemy_create 0 9 9 0 9"));
    let record = world.step_watched(&Watch { pause_before: Some(3), ..Watch::default() });
    let sites = record.steps.iter().map(|step| world.program().site(step.address));
    assert_eq!(sites.map(|site| (site.sub, site.instruction)).collect::<Vec<_>>(), [(1, 0), (0, 0), (0, 1), (0, 2)]);
    assert_eq!(variable(&world, "I0"), "2");
}
