use eclplay_games::register::{TH08, TH09};

use crate::{bullet, play, played, start_waves, variable};

#[test]
fn the_field_ends_at_144() {
    let world = play(&TH09, &["bullet_fan 1 0 1 1 4 4 0"], 38);
    assert_eq!(bullet(&world).position.x, 152.0);
    assert_eq!(played(world, 1).bullet_count(), 0);
}

#[test]
fn shots_heed_neither_rank_nor_the_players_nearness() {
    let subs = ["move_position PLAYER_X PLAYER_Y; player_protect_range 99; bullet_fan 1 0 1 1 2 2 0"];
    assert_eq!((bullet(&play(&TH09, &subs, 1)).speed, play(&TH08, &subs, 1).bullet_count()), (2.0, 0));
    let subs = ["shoot_disable; bullet_fan 1 0 1 1 0 0; shoot_interval 100"];
    assert_eq!([98, 99].map(|frames| play(&TH09, &subs, frames).bullet_count()), [0, 1]);
}

#[test]
fn enemies_and_bullets_fire_into_pools_of_their_own() {
    assert_eq!(play(&TH09, &["bullet_circle 1 0 999 1 1 1"], 1).bullet_count(), 360);
    // Entry 2 is empty, so the offspring fire nothing themselves.
    let sub = "bullet_effects 0 16777216 0 50331650 999 1 1; bullet_effects 1 16777216 0 1 0; \
        bullet_fan 1 0 1 1 1 1 0 0 16777216";
    assert_eq!(play(&TH09, &[sub], 1).bullet_count(), 1 + 175);
}

#[test]
fn bullets_wrap_at_the_sides_of_the_older_field() {
    let sub = "move_position -10 100; bullet_effects 0 4194304 0 99; bullet_effects 1 8192 1 99; \
        bullet_fan 1 0 1 1 0 0 0 0 4202496";
    assert_eq!(bullet(&play(&TH09, &[sub], 1)).position.x, 374.0);
}

#[test]
fn timelines_run_one_after_another() {
    let wave = "enemy_create 0 0 99 5; +10; enemy_create 0 0 99 5";
    let counts =
        |game| [5, 15, 25].map(|frames| played(start_waves(game, &[""], &[wave, wave]), frames).enemies().count());
    assert_eq!((counts(&TH09), counts(&TH08)), ([1, 3, 4], [2, 4, 4]));
}

#[test]
fn a_wave_goes_on_during_a_boss_fight_and_cannot_be_forbidden() {
    let wave = "enemy_create 0 0 99 5; +1; enemy_create 1 0 99 5";
    for first in ["boss_set 0", "timeline_flag_spawn_prevent 1"] {
        let count = |game| played(start_waves(game, &[first, ""], &[wave]), 3).enemies().count();
        assert_eq!([&TH09, &TH08].map(count), [2, 1], "{first}");
    }
}

#[test]
fn a_mirrored_spawn_mirrors_the_rest_of_its_wave() {
    let plain = "enemy_create 0 50 99 5";
    let waves = [&format!("{plain}; enemy_create_drops_mirror 0 50 99 5; {plain}"), plain];
    let places = |game| {
        let world = played(start_waves(game, &["move_velocity 0 1"], &waves), 1);
        world.enemies().map(|enemy| enemy.position.x).collect::<Vec<_>>()
    };
    assert_eq!([&TH09, &TH08].map(places), [[51.0, -51.0, -51.0, 51.0], [51.0, 49.0, 51.0, 51.0]]);
}

#[test]
fn only_a_charged_attack_acts_while_the_field_is_stopped() {
    let attack = "enemy_set_attack_level 1; enemy_create_abs 1 0 99 0 5; bullet_fan 1 0 1 1 2 2; ex_ins_call 1 1; \
        +10; ex_ins_call 1 0";
    let world = play(&TH09, &[attack, "move_velocity 0 1"], 5);
    let places = |world: &eclplay_sim::World| (bullet(world).position.x, world.enemies().nth(1).unwrap().position.x);
    assert_eq!(places(&world), (0.0, 0.0));
    assert_eq!(places(&played(world, 10)), (12.0, 6.0));
}

#[test]
fn the_attack_level_is_the_rank_up_to_16() {
    let levels = [3, 20].map(|rank| variable(&play(&TH09, &[&format!("set_int RANK {rank}")], 1), "ATTACK_LEVEL"));
    assert_eq!(levels, ["3", "16"]);
}
