use eclplay_games::register::{TH06, TH07, TH08};
use eclplay_sim::{
    Debut, Vec2,
    view::{LaserPhase, Phase},
};

use crate::{beam, play, played, start, variable};

#[test]
fn a_spell_has_its_name_and_counts_down_to_the_timeout() {
    let name = "氷符「アイシクルフォール」";
    let cards = [
        (&TH06, format!("timer_callback_threshold 100; timer_callback_sub 1; spellcard_start 0 7 {name}")),
        (&TH07, format!("timer_callback_threshold 100; timer_callback_sub 1; spellcard_start 0 7 {name}")),
        (&TH08, format!("timer_callback_ex 100 1; spellcard_start 0 7 0 {name}")),
    ];
    for (game, card) in cards {
        let subs = [&format!("anm_set_main; boss_set 0; {card}"), "spellcard_end"];
        let world = play(game, &subs, 40);
        let spell = world.spell().unwrap();
        assert_eq!((spell.id, spell.name, spell.frames_left), (7, name, 60));
        assert_eq!(play(game, &subs, 101).spell(), None);
    }
}

#[test]
fn a_bullet_knows_the_instruction_that_described_it() {
    let world = play(&TH06, &["shoot_disable; bullet_fan 0 0 1 1 1; shoot_interval 5"], 5);
    let origin = world.bullets().next().unwrap().origin;
    assert_eq!((world.program().site(origin.address).instruction, origin.enemy, origin.frame), (1, 1, 4));
}

#[test]
fn arithmetic_that_thecl_has_no_signature_for() {
    let sub = "math_float_mod F0 7.5 2; math_float_lerp F1 10 20 0.25; jump_float_equ F0 1.5 0 @4; set_int I0 9; nop";
    let world = play(&TH08, &[sub], 1);
    assert_eq!(["F0", "F1", "I0"].map(|name| variable(&world, name)), ["1.5", "17.5", "0"]);
}

#[test]
fn a_literal_loop_counter_is_used_up_for_good() {
    let world = play(&TH07, &["call 1; call 1", "math_inc ARG_A; jump_dec 0 @0 3; ret"], 1);
    assert_eq!(variable(&world, "ARG_A"), "4");
}

#[test]
fn interrupts_reach_a_boss_from_the_timeline_and_skip_what_it_waits_for() {
    let subs = ["boss_set 0; enemy_interrupt_set 1 2; +20; set_int LI0 1; set_int LI1 1", "set_int LI2 1; ret"];
    let world = played(start(&TH08, &subs, Some("enemy_create 0 9 9 9; +5; boss_interrupt 0 2")), 30);
    assert_eq!(["LI0", "LI1", "LI2"].map(|name| variable(&world, name)), ["0", "1", "1"]);
}

#[test]
fn a_script_can_stop_timelines_creating_enemies_but_not_by_force() {
    let timeline = "enemy_create 0 1 0 9; +1; enemy_create 1 2 0 9; enemy_create_force 1 3 0 9";
    let world = played(start(&TH08, &["timeline_flag_spawn_prevent 1", ""], Some(timeline)), 2);
    assert_eq!(world.enemies().map(|enemy| enemy.position.x).collect::<Vec<_>>(), [1.0, 3.0]);
}

#[test]
fn a_trail_keeps_an_enemy_until_its_tail_has_left() {
    let lasts = |trail: &str| {
        let mut world = start(&TH07, &[&format!("anm_set_main; {trail}; move_dir_time 0 0 0 8")], None);
        while !world.is_finished() {
            world.step();
        }
        world.frame()
    };
    assert_eq!([lasts(""), lasts("trail_set 1 10 1 1")], [27, 36]);
}

#[test]
fn dropping_items_moves_the_generator_on() {
    let draw = |before: &str| variable(&play(&TH08, &[&format!("{before}; set_int I0 RAND_INT")], 1), "I0");
    assert_eq!(draw("drop_items 1"), draw("set_int I1 RAND_INT; set_int I1 RAND_INT"));
    assert_ne!(draw("drop_items 1"), draw(""));
}

#[test]
fn a_laser_opens_and_is_harmful_when_it_says() {
    let at = |frames| beam(&play(&TH06, &["laser_create 0 0 0 0 0 100 100 16 60 10 20 50 0"], frames));
    assert_eq!([10, 45, 65, 80].map(|frames| at(frames).phase), {
        use LaserPhase::*;
        [Warning, Widening, Active, Narrowing]
    });
    assert_eq!([45, 65, 80].map(|frames| at(frames).opening), [0.75, 1.0, 0.5]);
    let length = |frames| at(frames).hitbox.map(|hitbox| hitbox.end - hitbox.start);
    assert_eq!([45, 60, 65, 80].map(length), [None, Some(8.0), Some(100.0), None]);
}

#[test]
fn an_immune_laser_survives_all_but_the_strongest_clear() {
    let phase = |clear: &str| {
        beam(&play(&TH08, &[&format!("laser_create 0 0 0 0 0 99 99 9 0 99 9 0 0 4; +2; {clear}")], 3)).phase
    };
    assert_eq!([phase("bullet_cancel"), phase("bullet_clear")], [LaserPhase::Active, LaserPhase::Narrowing]);
}

#[test]
fn a_cancelled_bullet_fades_for_its_types_frames() {
    let phase = |frames| play(&TH07, &["bullet_fan 0 0 1 1 1; bullet_clear"], frames).bullets().next().map(|b| b.phase);
    assert_eq!([6, 12].map(phase), [Some(Phase::Fading(0.5)), None]);
}

#[test]
fn the_first_barrier_sends_a_bullet_from_the_inner_square_to_the_outer() {
    let sub = "move_position 192 208; bullet_rank_influence; ex_ins_repeat 4; bullet_fan 0 0 1 1 2";
    let bullet = play(&TH08, &[sub], 35).bullets().next().unwrap();
    assert_eq!((bullet.position.x.round(), bullet.angle), (326.0, std::f32::consts::PI));
}

#[test]
fn hits_and_grazes_use_square_boxes() {
    let contacts = |offset: f32| {
        let mut world = start(&TH06, &["enemy_flag_collision 0; bullet_fan 3 0 1 1 0"], None);
        world.set_player(Vec2::new(192.0, 128.0) + offset);
        let contacts = played(world, 3).contacts();
        (contacts.hits, contacts.grazes)
    };
    assert_eq!([4.0, 5.0, 25.0].map(contacts), [(1, 0), (0, 1), (0, 0)]);
}

#[test]
fn a_wide_beam_follows_the_sprite_and_hurts_while_its_function_repeats() {
    for (function, width) in [(9, 160.0), (11, 240.0), (25, 288.0)] {
        let sub = format!("set_float F1 8; anm_rotate 1.5; ex_ins_repeat {function}; +10; ex_ins_repeat -1");
        let world = play(&TH08, &[&sub], 5);
        let (beam, hitbox) = (beam(&world), beam(&world).hitbox.unwrap());
        assert_eq!((beam.position, beam.angle, hitbox.end, hitbox.width), (Vec2::new(192.0, 120.0), 1.5, 590.0, width));
        assert!(world.lasers().all(|laser| laser.is_sprite) && world.program().notices().is_empty());
        assert_eq!(world.contacts().hits, 1);
        assert_eq!(played(world, 10).lasers().count(), 0);
    }
}

#[test]
fn function_19_reads_the_card_that_is_practised() {
    let run = |practice| {
        played(start(&TH08, &["ex_ins_call 19"], None).with_debut(Debut { practice, ..Debut::default() }), 1)
    };
    let [practised, plain] = [Some(42), None].map(run);
    assert_eq!((variable(&practised, "I0"), practised.notices().len()), ("42".into(), 0));
    assert_eq!((variable(&plain, "I0"), plain.notices().len()), ("0".into(), 1));
}

#[test]
fn a_card_does_not_pass_to_the_enemy_that_takes_its_owners_slot() {
    let subs = ["spellcard_start 0 0 Card; +5; enemy_delete", ""];
    let world = start(&TH06, &subs, Some("enemy_create 0 99 99 0 5; +10; enemy_create 1 99 99 0 5"));
    let seen =
        [2, 8, 12].map(|frames| played(world.clone(), frames)).map(|it| (it.enemies().count(), it.spell().is_some()));
    assert_eq!(seen, [(1, true), (0, false), (1, false)]);
}
