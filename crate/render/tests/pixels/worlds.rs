use std::sync::Arc;

use eclplay_games::{Difficulty, register::TH09};
use eclplay_render::{Overlays, Raster, Scene};
use eclplay_sim::view::LaserShape;
use eclplay_sim::{Program, Settings, World};
use glam::{Vec2, vec2};

use crate::{Image, start};

const PLAIN: Overlays = Overlays { hitboxes: false, paths: false, grid: false, player: false };
const ALL: Overlays = Overlays { hitboxes: true, paths: true, grid: true, player: true };
const SHOOTER: Vec2 = vec2(-100.0, 200.0);

/// Runs `body` in an unseen enemy at [`SHOOTER`], whose manager 0 fires to the right at speed 0.
fn run(body: &str, frames: u32) -> World {
    let source = format!(
        "void fairy() {{ anmSetSprite(0, 0); moveVel(0.0f, 2.0f); wait(9999); }}
        void main() {{
            movePos(-100.0f, 200.0f); etNew(0); etAim(0, 1); etSpeed(0, 0.0f, 0.0f);
            {body}
            wait(9999);
        }}"
    );
    let mut world = start(&source, Difficulty::Normal);
    (0..frames).for_each(|_| world.step());
    world
}

fn image(body: &str, frames: u32, overlays: Overlays) -> Image {
    Image::of_world(&run(body, frames), overlays)
}

#[test]
fn a_bullet_is_drawn_where_it_is_unless_it_is_hidden() {
    let fired = image("etSprite(0, 4, 2); etSpeed(0, 3.0f, 0.0f); etOn(0);", 50, PLAIN);
    let center = fired.lit(20).sum::<Vec2>() / fired.lit(20).count() as f32;
    assert!(center.distance(vec2(50.0, 200.0)) < 0.1, "{center}");
    assert_eq!(image("etEx(0, 0, 67108864, 99, 0, 0.0f, 0.0f); etOn(0);", 5, PLAIN).lit(0).count(), 0);
}

#[test]
fn small_bullets_lie_over_large_ones_and_older_over_newer() {
    let [pellet, large] = ["etSprite(0, 0, 2); etOn(0);", "etSprite(0, 18, 3); etOn(0);"];
    let is_red = |body: String| {
        let [red, _, blue] = image(&body, 2, PLAIN).at(SHOOTER + vec2(3.1, 0.0));
        red > 200 && blue < 130
    };
    assert!(is_red(format!("{pellet}{large}")) && is_red(format!("{large}{pellet}")));
    assert!(is_red(format!("{pellet} etSprite(0, 0, 6); etOn(0);")));
    assert!(!is_red(format!("etSprite(0, 0, 6); etOn(0); {pellet}")));
}

const FIXED_LASER: &str = "etSprite(0, 38, 6); laserNew(0, 200.0f, 200.0f, 0.0f, 32.0f);
    laserTiming(0, 20, 20, 20, 20, 0); laserStOn(0, 1);";

#[test]
fn a_fixed_laser_warns_as_a_thin_line_and_then_widens() {
    let width = |frames| image(FIXED_LASER, frames, PLAIN).lit(40).filter(|point| point.x == 0.25).count() as f32 / 2.0;
    assert!((0.5..=1.5).contains(&width(10)), "{}", width(10));
    assert!((10.0..16.0).contains(&width(30)), "{}", width(30));
    assert!((23.0..32.0).contains(&width(50)), "{}", width(50));
    let full = image(FIXED_LASER, 50, PLAIN);
    assert_eq!(full.at(vec2(90.0, 200.0)), [255; 3]);
    assert!(full.brightness(vec2(103.0, 200.0)) < 40);
}

const CURVY_LASER: &str = "etSprite(0, 0, 6); etSpeed(0, 3.0f, 0.0f); laserNew(0, 0.0f, 0.0f, 0.0f, 16.0f);
    laserTiming(0, 80, 0, 0, 0, 0); etEx(0, 0, 8, -1, 0, 0.0f, 0.05f); laserCuOn(0);";

#[test]
fn a_curvy_laser_has_no_gaps_or_seams_round_a_bend() {
    let world = run(CURVY_LASER, 90);
    let image = Image::of_world(&world, PLAIN);
    let LaserShape::Curvy(nodes) = world.lasers().next().unwrap().shape else { panic!("not curvy") };
    for link in nodes[28..52].windows(2) {
        let side = (link[1] - link[0]).normalize().perp();
        assert!(image.at(link[0]).iter().all(|&level| level > 235));
        for rim in [link[0] + side * 4.2, link[0] - side * 4.2] {
            assert!(matches!(image.at(rim), [..130, _, 225..=255]), "{:?}", image.at(rim));
        }
        assert!(image.brightness(link[0] + side * 9.0) < 45);
    }
}

#[test]
fn hitboxes_have_their_true_size() {
    let is_outline = |image: &Image, point| matches!(image.at(point), [..130, 190..=255, ..190]);
    let overlays = Overlays { hitboxes: true, ..PLAIN };
    let bubble = image("flagSet(32); etSprite(0, 32, 0); etOn(0);", 2, overlays);
    assert_eq!([12.0, 13.7, 15.0].map(|x| is_outline(&bubble, SHOOTER + vec2(x, 0.0))), [false, true, false]);

    let world = run(FIXED_LASER, 50);
    let LaserShape::Straight(beam) = world.lasers().next().unwrap().shape else { panic!("not straight") };
    let edge = vec2(0.0, 200.0 + 0.5 * beam.hitbox.unwrap().width);
    let laser = Image::of_world(&world, overlays);
    assert!([-0.25, 0.25].iter().any(|y| is_outline(&laser, edge + vec2(0.0, *y))));
    assert!(!is_outline(&laser, edge - Vec2::Y) && !is_outline(&laser, edge + Vec2::Y));
}

#[test]
fn helpers_and_trails_show_only_with_paths() {
    let paths = Overlays { paths: true, ..PLAIN };
    assert_eq!(image("", 5, PLAIN).lit(0).count(), 0);
    assert!(image("", 5, paths).extent(10).abs_diff_eq(Vec2::splat(8.0), 1.5));

    let fairy = r#"enmCreate("fairy", 0.0f, 50.0f, 1, 0, 0);"#;
    let trail = |overlays| image(fairy, 60, overlays).lit(20).any(|point| point.distance(vec2(-20.0, 250.0)) < 1.0);
    assert!(trail(paths) && !trail(PLAIN));
    assert!(image(fairy, 60, PLAIN).extent(100).abs_diff_eq(Vec2::splat(18.0), 4.0));
}

#[test]
fn a_boss_stands_in_a_magic_circle_that_turns() {
    let [early, late] = [10, 40].map(|frames| image("setBoss(0);", frames, PLAIN));
    assert!(early.extent(30).abs_diff_eq(Vec2::splat(138.0), 5.0), "{}", early.extent(30));
    let inner_lines = |image: &Image| {
        image.lit(45).filter(|point| (40.0..55.0).contains(&point.distance(SHOOTER))).collect::<Vec<_>>()
    };
    let (before, after) = (inner_lines(&early), inner_lines(&late));
    assert!(before.len() > 300 && before.iter().filter(|point| after.contains(point)).count() < before.len() / 4);
}

#[test]
fn the_player_and_the_grid_are_in_field_coordinates() {
    let mut world = run("", 1);
    world.set_player(vec2(70.0, 300.0));
    assert_eq!(Image::of_world(&world, Overlays { player: true, ..PLAIN }).at(vec2(70.0, 300.0)), [255; 3]);

    let grid = Image::of_world(&world, Overlays { grid: true, ..PLAIN });
    let mut columns: Vec<_> = grid.lit(8).filter(|point| point.y == 300.25).map(|point| point.x.floor()).collect();
    columns.dedup();
    assert_eq!(columns, (-5..=5).map(|line| 32.0 * line as f32).collect::<Vec<_>>());
    assert!(grid.lit(110).any(|point| point.distance(vec2(70.0, 7.0)) < 3.0), "the label of x = 64");
}

#[test]
fn wild_lasers_and_enemies_make_a_short_list_of_finite_quads() {
    let (mut scene, mut raster) = (Scene::new(96, 112), Raster::new());
    for wild in ["0.0f", "-50.0f", "0.00001f", "90000.0f", "F0 * F0", "F0 * F0 * F0 * F0 * F0", "F1 / F1"] {
        let body = format!(
            "F0 = 1000000000.0f; F1 = 0.0f; setBoss(0); setHitbox({wild}, {wild}); etSprite(0, 4, -77);
            laserTiming(0, 30, 0, 99, 0, 0); laserNew(0, 99.0f, 99.0f, 0.0f, {wild}); etSpeed(0, 2.0f, 0.0f);
            laserOn(0); laserCuOn(0); laserStOn(0, 1);
            laserNew(0, {wild}, {wild}, 0.0f, 16.0f); etSpeed(0, {wild}, 0.0f); laserOn(0); laserCuOn(0);
            etAngle(0, {wild}, 0.0f); laserStOn(0, 2); wait(9); moveVel(1.0f, {wild});"
        );
        for frames in [5, 20, 40] {
            scene.compose(&run(&body, frames), &ALL);
            raster.draw(&scene);
            assert!((50..1500).contains(&scene.quads().len()), "{wild}");
            assert!(scene.quads().iter().all(|quad| (quad.center + quad.along + quad.across).is_finite()), "{wild}");
        }
    }
}

#[test]
fn a_narrow_field_is_centred_between_walls_that_hide_what_has_left_it() {
    let source = "sub Sub0() { bullet_circle(7, 1, 2, 1, 14.0f, 14.0f, 0.0f, 0.0f, 0); }";
    let program = Arc::new(Program::link(&TH09, &[&eclplay_lang::compile_text(&TH09, source, &[]).script.unwrap()]));
    let mut world = World::new(program.clone(), program.find("Sub0").unwrap(), &Settings::new(&TH09));
    (0..10).for_each(|_| world.step());
    let image = Image::of_world(&world, PLAIN);
    assert_eq!(image.top_left.x, -192.0);
    for side in [-1.0, 1.0] {
        assert!(image.brightness(vec2(side * 140.0, 128.0)) > 200);
        assert!(image.brightness(vec2(side * 148.0, 128.0)) < 30);
    }
}
