//! Where the games without traces differ from those that have them.

use std::f32::consts::{FRAC_PI_2, PI};

use eclplay_games::{Game, TransformKind};
use eclplay_sim::{
    World,
    view::{Beam, LaserShape},
};
use glam::{Vec2, vec2};

use crate::{bullets, played, positions, stack_games, start_in};

/// With the enemy at (0, 200), and manager 0 set to one bullet that goes right at speed 1.
pub fn play_in(game: &str, subs: &str, body: &str, frames: u32) -> World {
    let setup = "movePos(0.0f, 200.0f); etNew(0); etAim(0, 1); etSpeed(0, 1.0f, 1.0f);";
    let world = played(start_in(game, &format!("{subs} void main() {{ {setup} {body} wait(9999); }}")), frames);
    assert_eq!(world.notices(), [], "{game}");
    world
}

/// The text of an entry that takes four ints and four floats, whatever the game's number for its kind.
fn transform(game: &str, kind: TransformKind, concurrent: bool, arguments: &str) -> String {
    let kinds = Game::find(game).unwrap().rules.transform_kinds();
    let (number, _) = kinds.iter().find(|(_, known)| *known == kind).unwrap();
    format!("etEx2(0, {}, {number}, {arguments});", u8::from(concurrent))
}

fn bullet_with(game: &str, kind: TransformKind, arguments: &str, frames: u32) -> eclplay_sim::view::Bullet {
    bullets(&play_in(game, "", &(transform(game, kind, false, arguments) + "etOn(0);"), frames))[0]
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.distance(expected) < 0.03, "{found}, expected {expected}");
}

pub fn place(world: &World, nth: usize) -> Vec2 {
    positions(world)[nth].into()
}

pub fn beam(world: &World) -> Beam {
    let LaserShape::Straight(beam) = world.lasers().next().unwrap().shape else { panic!("the laser is curvy") };
    beam
}

#[test]
fn every_game_can_be_watched_damaged_and_touched() {
    let source = r#"void main() { setBoss(0); lifeSet(1000); movePos(0.0f, 200.0f); setInterrupt(0, 900, 600, "card"); wait(999); }
        void card() { etNew(0); etOn(0); wait(999); }"#;
    for game in stack_games() {
        let mut world = start_in(game.id, source);
        world.set_boss_damage(10);
        let world = played(world, 20);
        let boss = world.inspect_enemy(1).unwrap();
        assert_eq!((boss.managers.len(), boss.callbacks.len(), world.bullet_count()), (1, 0, 1), "{game:?}");
        let mut world = played(world, 40);
        world.set_boss_damage(0);
        let contacts = played(world, 100).contacts();
        assert_eq!((contacts.hits, contacts.grazes), (1, 1), "{game:?}");
    }
}

#[test]
fn arguments_pop_in_the_order_that_the_old_games_read_them() {
    // The radius is read first, so it gets what was computed for the angle.
    let body = "F0 = 1.0f; circlePos(F1, F2, F0 * 50.0f, F0 * 0.0f); movePos(F1, F2);";
    assert_near(place(&play_in("th11", "", body, 1), 0), vec2(50.0, 0.0));
    assert_near(place(&play_in("th13", "", body, 1), 0), Vec2::ZERO);
}

#[test]
fn th10_has_no_square_root_and_says_so() {
    let source = "void main() { F0 = 81.0f; movePos(sqrt(F0), 0.0f); wait(9); }";
    let [th10, th11] = ["th10", "th11"].map(|game| played(start_in(game, source), 1));
    assert_eq!((place(&th10, 0).x, th10.notices().len()), (81.0, 1));
    assert_eq!((place(&th11, 0).x, th11.notices().len()), (9.0, 0));
}

#[test]
fn th11_looks_for_the_spawn_effect_only_in_entry_0() {
    let x = |index| {
        let entries = format!("etEx(0, 0, 1, 512, 1, 0, 0.0f, 0.0f); etEx(0, {index}, 1, 2, 0, 0, 0.0f, 0.0f);");
        bullets(&play_in("th11", "", &(entries + "etOn(0);"), 2))[0].position.x
    };
    assert_eq!([x(0), x(1)], [-3.0, 2.0]);
}

#[test]
fn th11_wraps_both_ways_at_once() {
    let wraps = "etEx(0, 0, 1, 131072, 1, 0, 0.0f, 0.0f); etEx(0, 1, 1, 262144, 1, 0, 0.0f, 0.0f);";
    let world = play_in("th11", "", &format!("etAngle(0, 0.8f, 0.0f); etSpeed(0, 5.0f, 0.0f); {wraps} etOn(0);"), 90);
    let position = bullets(&world)[0].position;
    assert!(position.x < 0.0 && position.y < 200.0, "{position}");
}

#[test]
fn th12_curvy_lasers_trail_a_head_that_turns() {
    let laser = "laserNew(0, 0.0f, 0.0f, 0.0f, 8.0f); laserTiming(0, 11, 0, 0, 0, 0); laserCuOn(0);";
    let entries = "etEx(0, 0, 0, 4096, 9, 0, 0.0f, 0.0f); etEx(0, 1, 0, 8, 1, -999999, 0.0f, 1.5707964f);";
    let world = play_in("th12", "", &format!("{entries} {laser}"), 15);
    let LaserShape::Curvy(nodes) = world.lasers().next().unwrap().shape else { panic!("the laser is straight") };
    assert_near(nodes[0], vec2(10.0, 205.0));
    assert_near(nodes[10], vec2(5.0, 200.0));
}

#[test]
fn up_to_th143_the_special_numbers_are_in_the_hundreds() {
    let aimed = |game| bullet_with(game, TransformKind::Accelerate, "1, 0, 0, 0, 9.0f, 999.0f, 0.0f, 0.0f", 2).angle;
    for game in ["th13", "th14", "th143"] {
        assert!((aimed(game) - 9.0f32.atan()).abs() < 1e-3, "{game}");
        let fire = "etEx2(0, 0, 8192, 1, 9, 1, 1, -999.0f, 0.0f, -999.0f, 0.0f); etEx(0, 0, 16384, 0, 0, 0.0f, 0.0f);";
        let child = bullets(&play_in(game, "", &format!("{fire} etOn(0);"), 1))[1];
        assert_eq!((child.angle, child.speed), (0.0, 1.0), "{game}");
    }
    assert!(aimed("th15").abs() < 0.1);
}

#[test]
fn th12_and_th125_each_add_a_transform() {
    let with = |game, entry| bullets(&play_in(game, "", &format!("etEx(0, 0, 0, {entry}); etOn(0);"), 20))[0];
    assert!((with("th12", "536870912, 10, 0, 3.0f, -999.0f").speed - 3.0).abs() < 1e-4);
    assert_eq!(with("th125", "1073741824, 10, 0, 1.0f, 3.0f").scale, 3.0);
}

#[test]
fn th18_counts_its_bullets() {
    assert_eq!(
        place(&play_in("th18", "", "etCount(0, 7, 1); etOn(0); wait(1); movePos(_f([-9898]), 9.0f);", 2), 0).x,
        7.0
    );
}

#[test]
fn no_stage_is_played_for_an_achievement() {
    for game in ["th17", "th18", "th185", "th19", "th20"] {
        assert_eq!(place(&play_in(game, "", "movePos(_f(ACHIEVEMENT_MODE), 9.0f);", 1), 0).x, -1.0, "{game}");
    }
}

#[test]
fn th20_has_more_than_16_managers() {
    let body = "etCopy(16, 0); etCopy(20, 0); etCount(16, 2, 1); etCount(20, 3, 1); etOn(16); etOn(20);";
    assert_eq!(bullets(&play_in("th20", "", body, 1)).len(), 5);
}

#[test]
fn th19_finds_where_a_line_leaves_the_field() {
    let body = "ins_569(F0, F1, 100.0f, 200.0f, rad(45)); movePos(F0, F1);";
    assert_near(place(&play_in("th19", "", body, 1), 0), vec2(148.0, 248.0));
}

#[test]
fn th18_holds_24_transforms() {
    let source = "void main() { etNew(0); etExSet(0, 23, 0, 4, 0, 0, 0.0f, 0.0f); }";
    assert_eq!(["th17", "th18", "th20"].map(|game| played(start_in(game, source), 1).notices().len()), [1, 0, 0]);
}

#[test]
fn th18_and_th20_home() {
    for game in ["th18", "th20"] {
        let bullet = bullet_with(game, TransformKind::Home, "1, 0, 0, 0, 3.0f, 0.0f, 0.5f, 0.0f", 1);
        assert_near(bullet.position, vec2(0.5, 201.5));
    }
}

#[test]
fn th18_has_bands_of_special_angles() {
    let angle = |game, special: f32, offset: f32| {
        let turn = transform(
            game,
            TransformKind::StopAndTurn,
            false,
            &format!("0, 1, 4, 0, {special:.1}f, 1.0f, {offset:.1}f, 0.0f"),
        );
        let body = format!("setBoss(0); wait(1); etOffset(0, 50.0f, 0.0f); etAngle(0, 1.0f, 0.0f); {turn} etOn(0);");
        bullets(&play_in(game, "", &body, 3))[0].angle
    };
    let aimed = angle("th18", 1e6, 0.0);
    assert_eq!([angle("th18", 3e6, 0.0), angle("th18", 4e6, 0.0), angle("th18", 5e6, 0.0)], [aimed, 1.0, PI]);
    assert!((0.001..0.5).contains(&(angle("th18", 4e6, 0.5) - 1.0).abs()));
    assert_eq!(angle("th17", 5e6, 0.0), aimed);
}

#[test]
fn th18_counts_immunity_once_a_frame() {
    let left = |game| {
        let immunity = transform(game, TransformKind::Immunity, true, "20, 0, 0, 0, 0.0f, 0.0f, 0.0f, 0.0f");
        let wait = transform(game, TransformKind::Wait, true, "99, 0, 0, 0, 0.0f, 0.0f, 0.0f, 0.0f");
        play_in(game, "", &format!("{immunity} {wait} etOn(0); wait(15); etCancel2(99.0f);"), 20).bullet_count()
    };
    assert_eq!(["th17", "th18", "th20"].map(left), [0, 1, 1]);
}

#[test]
fn th18_ends_a_drift_without_frames() {
    let bullet = bullet_with("th18", TransformKind::Drift, "0, 0, 0, 0, 1.0f, 9.0f, 0.0f, 0.0f", 3);
    assert_near(bullet.position, vec2(3.0, 200.0));
}

#[test]
fn fixed_lasers_drift_circle_or_stay() {
    let body = "laserNew(0, 9.0f, 9.0f, 0.0f, 8.0f); laserTiming(0, 99, 9, 9, 9, 0); etDist(0, 30.0f); laserStOn(0, 1);
        laserTrajectory(1, 2.0f, 0.0f); laserStRotation(1, 0.15707964f);";
    for (game, base) in [("th17", vec2(50.0, 200.0)), ("th18", vec2(2.0, 230.0)), ("th20", vec2(32.0, 200.0))] {
        assert_near(beam(&play_in(game, "", body, 10)).position, base);
    }
}

#[test]
fn th18_eases_a_local_across_a_call() {
    let subs = "void rest() { float other = 0.0f; wait(10); }";
    let body = "float x = 0.0f; floatTime(0, x, 5, 0, 0.0f, 50.0f); @rest(); movePos(x, 0.0f);";
    assert_eq!(["th17", "th18"].map(|game| place(&play_in(game, subs, body, 12), 0).x), [0.0, 50.0]);
}

#[test]
fn th185_scripts_choose_their_own_level() {
    let body = "ins_1013(4, 0, 1, 2, 3, 4, 5, 66, 7); ins_1007(5); ins_1008(); ins_1015(I0, 4);
        !6 movePos(_f(I0), 9.0f); !3 movePos(1.0f, 1.0f); !*";
    assert_eq!(place(&play_in("th185", "", body, 1), 0), vec2(66.0, 9.0));
}

#[test]
fn a_scene_that_has_ended_runs_no_script() {
    let world =
        play_in("th165", "void other() { wait(99); }", r#"enmCreate("other", 0.0f, 0.0f, 1, 0, 0); sceneFail();"#, 2);
    assert!(world.is_finished());
}

#[test]
fn th20_fires_a_true_ellipse() {
    let speeds = |game| {
        let world = play_in(game, "", "etAim(0, 11); etCount(0, 4, 1); etSpeed(0, 2.0f, 0.25f); etOn(0);", 1);
        bullets(&world).iter().map(|bullet| bullet.speed).collect::<Vec<_>>()
    };
    assert_eq!(["th18", "th20"].map(speeds), [[2.0, 1.5, 2.0, 1.5], [2.0, 0.25, 2.0, 0.25]]);
}

#[test]
fn th20_measures_the_speed_that_it_reaches() {
    let arguments = format!("1, 0, 0, 0, 2.0f, {FRAC_PI_2}f, 0.0f, 0.0f");
    let speed = |game, kind| bullet_with(game, kind, &arguments, 1).speed;
    assert_eq!(speed("th18", TransformKind::ReachSpeed), 2.0);
    for kind in [TransformKind::ReachSpeed, TransformKind::MultiplySpeed] {
        assert!((speed("th20", kind) - 2.0_f32.sqrt()).abs() < 1e-5);
    }
}

#[test]
fn th20_changes_speed_only_on_a_real_bounce() {
    // Only the top wall is on, and the bullet leaves a small box by its side.
    let speed = |game| bullet_with(game, TransformKind::Bounce, "1, 33, 0, 0, 3.0f, 10.0f, 400.0f, 0.0f", 10).speed;
    assert_eq!(["th18", "th20"].map(speed), [3.0, 1.0]);
}

#[test]
fn th20_stops_at_a_spawn_effect_in_the_middle_of_the_list() {
    let x = |game| {
        let entries = [TransformKind::Wait, TransformKind::SpawnEffect]
            .map(|kind| transform(game, kind, false, "1, 0, 0, 0, 0.0f, 0.0f, 0.0f, 0.0f"));
        bullets(&play_in(game, "", &(entries.concat() + "etOn(0);"), 2))[0].position.x
    };
    assert_eq!(["th18", "th20"].map(x), [-2.0, -3.0]);
}

#[test]
fn th20_sums_any_number_of_layers() {
    let body = "movePosRel(1.0f, 0.0f); ins_448(2); movePos(10.0f, 0.0f); ins_448(5); moveVel(0.0f, 2.0f);";
    assert_near(place(&play_in("th20", "", body, 11), 0), vec2(31.0, 200.0));
}

#[test]
fn th20_familiars_follow_their_master_and_die_with_it() {
    let subs = "void familiar() { flagSet(128); ins_343(1); movePosRel(5.0f, 0.0f); wait(99); }";
    let body = r#"ins_341(); enmCreate("familiar", 0.0f, 0.0f, 1, 0, 0); movePos(70.0f, 70.0f); wait(5); ins_560();"#;
    assert_near(place(&play_in("th20", subs, body, 3), 0), vec2(75.0, 70.0));
    assert_eq!(play_in("th20", subs, body, 6).enemies().count(), 0);
}

#[test]
fn th20_curvy_lasers_can_home() {
    let trail = transform("th20", TransformKind::Trail, true, "1, 0, 0, 0, 0.0f, 0.0f, 0.0f, 0.0f");
    let home = transform("th20", TransformKind::Home, true, "99, 0, 0, 0, 4.0f, 0.0f, 1.0f, 0.0f");
    let world = play_in("th20", "", &format!("{trail} {home} laserTiming(0, 3, 0, 0, 0, 0); laserCuOn(0);"), 10);
    let LaserShape::Curvy(nodes) = world.lasers().next().unwrap().shape else { panic!("the laser is straight") };
    assert_near(nodes[0], vec2(0.0, 240.0));
}

#[test]
fn th20_looks_values_up_in_a_table() {
    let body = "F1 = 30.0f; I0 = 2; lookup_float(F0, I0, 10.0f, 20.0f, F1, 40.0f); movePos(F0, 0.0f);";
    assert_eq!(place(&play_in("th20", "", body, 1), 0).x, 30.0);
}
