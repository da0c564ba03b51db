use std::f32::consts::{FRAC_PI_2, PI};

use eclplay_sim::{Vec2, view::Phase};

use crate::{bullets, play, played, positions, start_in};

/// Leaves a still bullet at (x, y).
const MARK: &str = "void mark(float x, float y) { etNew(9); etSpeed(9, 0.0f, 0.0f); etOffsetAbs(9, x, y); etOn(9); }";

fn marks(body: &str, frames: u32) -> Vec<[f32; 2]> {
    bullets(&play(MARK, body, frames)).iter().map(|bullet| bullet.position.to_array()).collect()
}

#[test]
fn a_spell_has_its_name_and_counts_down_to_the_timeout() {
    let body = r#"setBoss(0); setInterrupt(0, 0, 100, "next"); spell(7, 100, 0, "氷符「アイシクルフォール」");"#;
    let subs = "void next() { spellEnd(); wait(999); }";
    let world = play(subs, body, 40);
    let spell = world.spell().unwrap();
    assert_eq!((spell.id, spell.name, spell.frames_left), (10, "氷符「アイシクルフォール」", 60));
    assert_eq!(play(subs, body, 101).spell(), None);
}

#[test]
fn a_bullet_knows_what_fired_it() {
    let world = play("", "wait(4); etNew(0); etOn(0);", 9);
    let origin = bullets(&world)[0].origin;
    assert_eq!((origin.enemy, origin.frame), (1, 5));
    assert_eq!(world.program().site(origin.address).instruction, 4);
}

#[test]
fn aimed_shots_follow_the_player() {
    let mut world = play("", "movePos(0.0f, 100.0f); wait(5); etNew(0); etOn(0);", 2);
    world.set_player(Vec2::new(-80.0, 100.0));
    assert_eq!(bullets(&played(world, 5))[0].angle, PI);
}

#[test]
fn a_cancelled_bullet_fades_for_its_types_frames() {
    let phase =
        |frames| play("", "etNew(0); etOn(0); wait(1); etClearAll();", frames).bullets().next().map(|b| b.phase);
    assert_eq!([1, 5, 9].map(phase), [Some(Phase::Flying), Some(Phase::Fading(0.5)), None]);
}

#[test]
fn dialogue_clears_the_field_and_takes_no_time() {
    let subs = format!("{MARK} void fairy() {{ wait(999); }}");
    let body = r#"enmCreate("fairy", 0.0f, 9.0f, 1, 0, 0); @mark(1.0f, 1.0f); dialogRead(0); dialogWait(); @mark(2.0f, 2.0f);"#;
    let world = play(&subs, body, 1);
    assert_eq!((positions(&world).len(), bullets(&world).len()), (1, 1));
    assert_eq!(bullets(&world)[0].position.x, 2.0);
}

#[test]
fn an_enemy_with_a_sprite_leaves_once_that_is_off_the_field() {
    let alive = |sprite: &str, frames| {
        let subs = format!("void e() {{ {sprite} moveVel(0.0f, 1.0f); wait(999); }}");
        positions(&play(&subs, r#"enmCreate("e", 190.0f, 99.0f, 1, 0, 0);"#, frames)).len() == 2
    };
    assert_eq!([alive("", 3), alive("", 4)], [true, false]);
    assert_eq!([alive("anmSetMain(0, 0);", 19), alive("anmSetMain(0, 0);", 20)], [true, false]);
}

#[test]
fn dying_runs_the_death_sub_once() {
    let subs = format!(
        r#"{MARK} void last() {{ @mark(5.0f, 6.0f); }} void e() {{ setDeath("last"); wait(2); ins_566(); wait(9); }}"#
    );
    let world = play(&subs, r#"enmCreate("e", 0.0f, 9.0f, 1, 0, 0);"#, 6);
    assert_eq!((positions(&world).len(), bullets(&world).len()), (1, 1));
}

#[test]
fn rank_choices_read_one_place_early() {
    // At rank 0, the middle of three bands is the variable itself and the middle of five is its second value.
    let body = "float a = 7.0f; float b = 7.0f; rankF3(a, 1.0f, 2.0f, 3.0f); rankF5(b, 1.0f, 2.0f, 3.0f, 4.0f, 5.0f); @mark(a, b);";
    assert_eq!(marks(body, 1), [[7.0, 2.0]]);
}

#[test]
fn an_interpolation_can_have_tangents() {
    let body = "ins_92(0, F0, 4, 8, 0.0f, 0.0f, 80.0f, 0.0f); wait(2); @mark(F0, 1.0f);";
    assert_eq!(marks(body, 3), [[10.0, 1.0]]);
}

#[test]
fn a_rectangle_cancels_what_it_touches() {
    let body = "movePos(0.0f, 100.0f); @mark(51.0f, 100.0f); @mark(0.0f, 120.0f); etCancelRect(100.0f, 20.0f);";
    assert_eq!(marks(body, 1), [[0.0, 120.0]]);
}

#[test]
fn th17_bullets_can_home() {
    let source = "void main() { etNew(0); etAim(0, 1); etOffsetAbs(0, 0.0f, 100.0f);
        etEx2(0, 0, 1073741824, 9, 0, 0, 0, 4.0f, 0.0f, 0.5f, 0.0f); etOn(0); wait(9); }";
    let homed = bullets(&played(start_in("th17", source), 1))[0];
    assert!(homed.position.abs_diff_eq(Vec2::new(1.0, 102.0), 1e-4), "{homed:?}");
    assert!(played(start_in("th16", source), 1).notices()[0].message.contains("not a known transform type"));
}

#[test]
fn th15_eases_an_angle_the_long_way_round() {
    let source = format!(
        "{MARK} void main() {{ flagSet(12); moveAngle(-2.0f); moveAngleTime(10, 0, 2.0f); wait(1); @mark(ABS_ANGLE, 9.0f); wait(9); }}"
    );
    let angle = |game| bullets(&played(start_in(game, &source), 2))[0].position.x;
    assert!((angle("th16") - (-2.0 - (2.0 * PI - 4.0) / 10.0)).abs() < 1e-5);
    assert!((angle("th15") - (-2.0 + (2.0 * PI + 4.0) / 10.0)).abs() < 1e-5);
}

#[test]
fn a_laser_can_fire_bullets_from_its_tip() {
    // Fixed fan, type 4, colour 2, starting at the empty entry 5.
    let packed = 1 << 24 | 4 << 16 | 2 << 8 | 5;
    let body = format!(
        "movePos(0.0f, 100.0f); etNew(0); laserNew(0, 50.0f, 50.0f, 0.0f, 8.0f);
        etEx(0, 0, 8192, {packed}, 1, 3.0f, 0.0f); etEx(0, 0, 16384, 1, 0, rad(90), 0.0f); laserOn(0);"
    );
    let bullet = bullets(&play("", &body, 1))[0];
    assert_eq!((bullet.type_number, bullet.color, bullet.angle), (4, 2, FRAC_PI_2));
    assert_eq!(bullet.position.round().to_array(), [50.0, 103.0]);
}

#[test]
fn cosmetic_instructions_still_draw_their_random_arguments() {
    let after = |first: &str| marks(&format!("{first} @mark(RANDF, 1.0f);"), 1);
    assert_eq!(after("anmRotate(0, RANDRAD);"), after("F0 = RANDRAD;"));
    assert_ne!(after("anmRotate(0, RANDRAD);"), after(""));
}

#[test]
fn a_sprite_keeps_the_file_that_was_chosen_before_it() {
    let sprite = |body| play("", body, 1).enemies().next().unwrap().sprite.map(|sprite| (sprite.file, sprite.script));
    assert_eq!(sprite("anmSelect(2); anmSetSprite(0, 5); anmSelect(3); anmSetSprite(1, 6);"), Some((Some(2), 5)));
    assert_eq!([sprite("anmSetSprite(0, 5);"), sprite("anmSelect(2);")], [Some((None, 5)), None]);
}
