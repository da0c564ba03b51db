use std::sync::Arc;

use eclplay_games::{
    Game,
    register::{TH08, TH09, TH095},
};
use eclplay_sim::{Program, Settings, Vec2, World, view::LaserPhase};

use crate::{beam, bullet, play, played, start, variable};

/// One small ball that flies to the right at speed 2, with a list of effects that its flags all allow.
fn ball(effects: &[(u32, &str)]) -> String {
    let entry = |(index, (kind, rest)): (usize, &(u32, &str))| format!("bullet_effects {index} {kind} 0 {rest};");
    let flags = effects.iter().fold(0, |flags, (kind, _)| flags | kind);
    format!("{} bullet_fan 1 0 1 1 2 2 0 0 {flags};", effects.iter().enumerate().map(entry).collect::<String>())
}

fn photographed(mut world: World) -> World {
    world.end_phase();
    played(world, 1)
}

#[test]
fn the_later_effects_have_their_own_numbers() {
    let vanishing = ball(&[(0x8000, "5"), (0x1_0000, "")]);
    assert_eq!([6, 7].map(|frames| play(&TH095, &[&vanishing], frames).bullet_count()), [1, 0]);
    assert_eq!(bullet(&play(&TH095, &[&ball(&[(0x10_0000, "999")])], 100)).position.x, -184.0);
}

#[test]
fn a_list_can_loop_but_not_without_a_wait() {
    let world = play(&TH095, &[&ball(&[(0x10, "1 0 1 0"), (0x200_0000, "0")])], 10);
    assert_eq!(bullet(&world).speed, 7.0);
    assert!(play(&TH095, &[&ball(&[(0x200_0000, "0")])], 1).is_halted());
}

#[test]
fn accelerating_changes_the_stored_speed() {
    let sub = ball(&[(0x10, "4 0 0.5 0")]);
    assert_eq!([&TH09, &TH095].map(|game| bullet(&play(game, &[&sub], 9)).speed), [2.0, 4.0]);
}

#[test]
fn a_bullet_bounces_when_its_centre_is_out_and_keeps_its_stored_speed() {
    let ball = bullet(&play(&TH095, &[&ball(&[(0x400, "1 0 5")])], 99));
    assert_eq!((ball.position.x.round(), ball.speed), (184.0, 2.0));
}

#[test]
fn nothing_saves_a_bullet_that_is_a_whole_sprite_out() {
    let sub = ball(&[(0x2000, "999")]);
    assert_eq!([104, 105].map(|frames| play(&TH095, &[&sub], frames).bullet_count()), [1, 0]);
    assert_eq!(play(&TH095, &["move_position 300 0; bullet_fan 1 0 1 1 1 1 0 0 8"], 1).bullet_count(), 0);
}

#[test]
fn every_spawn_effect_moves_at_half_speed() {
    assert_eq!(bullet(&play(&TH095, &["bullet_fan 1 0 1 1 2 2 0 0 8"], 10)).position.x, 2.0);
}

#[test]
fn the_games_speed_applies_to_bullets_that_are_already_flying() {
    let sub = format!("{} +10; set_float F7 0.5; ex_ins_call 11", ball(&[]));
    assert_eq!(bullet(&play(&TH095, &[&sub], 19)).position.x, 28.0);
}

#[test]
fn functions_pick_bullets_by_tag() {
    let tagged = |tag| ball(&[(0x100_0000, tag)]);
    let run = |calls| {
        let sub = format!("{} {} set_int IC2 7; set_float F11 1; {calls}", tagged("7"), tagged("8"));
        let world = play(&TH095, &[&sub], 2);
        let mut bullets: Vec<_> = world.bullets().collect();
        bullets.sort_by_key(|bullet| bullet.serial);
        bullets.iter().map(|bullet| (bullet.position.x, bullet.hit_radius)).collect::<Vec<_>>()
    };
    assert_eq!(run("ex_ins_call 2"), [(2.0, 0.0), (4.0, 3.0)]);
    assert_eq!(run("ex_ins_call 4; ex_ins_call 3"), [(4.0, 3.0), (4.0, 3.0)]);
    assert_eq!(run("ex_ins_call 21"), [(9.0, 3.0), (4.0, 3.0)]);
}

#[test]
fn a_moving_laser_grows_then_travels_off_the_field() {
    let world = play(&TH095, &["laser_beam_create 7 0 10 0 50 16"], 7);
    let (beam, hitbox) = (beam(&world), beam(&world).hitbox.unwrap());
    assert_eq!((beam.position.x, beam.end, hitbox.start, hitbox.end, hitbox.width), (20.0, 50.0, 8.0, 42.0, 8.0));
    assert_eq!([18, 19].map(|frames| played(world.clone(), frames).lasers().count()), [1, 0]);
}

#[test]
fn a_fixed_laser_swells_turns_and_follows_the_boss() {
    let sub = "boss_set 0; move_velocity 0 1; laser_line_grow 7 0 0 100 16 5 5 5 5 0.125 1";
    let at = |frames| beam(&play(&TH095, &[sub], frames));
    assert_eq!((at(4).position, at(4).angle, at(4).end), (Vec2::new(4.0, 128.0), 0.5, 32.0));
    let phases = [4, 8, 13, 18].map(|frames| (at(frames).phase, at(frames).hitbox.is_some()));
    use LaserPhase::*;
    assert_eq!(phases, [(Warning, false), (Widening, true), (Active, true), (Narrowing, false)]);
    assert_eq!(play(&TH095, &[sub], 21).lasers().count(), 0);
}

#[test]
fn photographs_and_the_clock_end_a_scene() {
    let boss = "boss_set 0; photos_required 2; boss_timer_set 50; life_callback_ex 9 1 1; \
        enemy_interrupt_set 2 30; enemy_interrupt_set 3 31; enemy_create 4";
    let world = play(&TH095, &[boss, "set_int I0 1", "set_int I0 30", "set_int I0 31", ""], 10);
    assert_eq!((world.boss_timer(), world.enemies().nth(1).unwrap().life), (Some(40), 10));
    assert_eq!([39, 40].map(|frames| variable(&played(world.clone(), frames), "I0")), ["0", "30"]);
    let once = photographed(world);
    assert_eq!(["I0", "PHOTOS_TAKEN"].map(|name| variable(&once, name)), ["1", "1"]);
    let twice = photographed(once);
    assert_eq!((variable(&twice, "I0"), twice.enemies().count()), ("31".into(), 1));
}

#[test]
fn a_card_clears_nothing_and_a_boss_stops_no_timeline() {
    let boss = format!("boss_set 0; {} spellcard_start Name; +5; spellcard_end", ball(&[]));
    let world = played(start(&TH095, &[&boss, ""], Some("enemy_create 0 0 99 5; +1; enemy_create 1 0 99 5")), 2);
    assert_eq!((world.spell().unwrap().name, world.enemies().count()), ("Name", 2));
    assert_eq!(played(world, 10).bullet_count(), 1);
}

#[test]
fn an_enemy_has_sixteen_threads_and_twelve_float_locals() {
    let main = "set_float F11 3; set_int PARAM_A 4; set_float PARAM_N 5; math_float_add F10 F11 1; async_call 15 1";
    let world = play(&TH095, &[main, "set_int ARG_A PARAM_A"], 1);
    assert_eq!(["F10", "ARG_A"].map(|name| variable(&world, name).parse::<f32>().unwrap()), [4.0, 4.0]);
}

#[test]
fn instructions_run_whatever_difficulty_they_are_written_for() {
    const SOURCE: &str = "sub Sub0() { !E\n I0 = 1; I1 = 2; !*\n +99: nop(); }
        timeline Timeline0() { enemy_create(Sub0, 0f, 99f, 9, 0, 0); !N\n enemy_create(Sub0, 0f, 99f, 9, 0, 0); }";
    let on_lunatic = |game: &'static Game| {
        let script = eclplay_lang::compile_text(game, SOURCE, &[]).script.unwrap();
        let program = Arc::new(Program::link(game, &[&script]));
        let warned: Vec<_> =
            program.notices().iter().map(|notice| (notice.site.sub, notice.site.instruction)).collect();
        let world = played(World::new(program.clone(), program.find("Timeline0").unwrap(), &Settings::new(game)), 1);
        (variable(&world, "I1"), world.enemies().count(), warned)
    };
    assert_eq!(on_lunatic(&TH095), ("2".into(), 2, vec![(0, 0), (1, 1)]));
    assert_eq!(on_lunatic(&TH08), ("0".into(), 1, vec![]));
}

#[test]
fn a_random_x_is_drawn_as_in_th08_though_the_field_has_moved() {
    let x =
        |game| played(start(game, &[""], Some("enemy_create_random_x 0 99 5")), 1).enemies().next().unwrap().position.x;
    // The first two states of the generator are 46652 and 60134.
    let wanted = 384.0 * (46652.0 + 60134.0 / 65536.0) / 65536.0;
    assert!([&TH08, &TH09, &TH095].map(x).iter().all(|x| (x - wanted).abs() < 0.001));
}
