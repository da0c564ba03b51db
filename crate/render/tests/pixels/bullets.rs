use std::collections::{HashMap, HashSet};

use eclplay_games::{Game, Shape};
use eclplay_render::{BulletLook, FIELD, Raster, Scene};
use eclplay_sim::view::{Blend, Phase};
use glam::{Vec2, vec2};
use proptest::prelude::*;

use crate::Image;

const MIDDLE: Vec2 = vec2(0.0, 224.0);
const BALL: usize = 4;
const RICE: usize = 8;
const STAR: usize = 16;
const LARGE_BALL: usize = 18;
const BUBBLE: usize = 32;

fn look(kind: usize, color: i32) -> BulletLook<'static> {
    BulletLook::new(&Game::standard().bullet_types[kind], color, MIDDLE)
}

fn image_at(pixel_ratio: u32, bullets: &[BulletLook]) -> Image {
    let mut scene = Scene::new(384 * pixel_ratio, 448 * pixel_ratio);
    bullets.iter().for_each(|bullet| scene.draw_bullet(bullet));
    Image::of(&scene)
}

fn image(bullets: &[BulletLook]) -> Image {
    image_at(2, bullets)
}

#[test]
fn every_type_has_its_true_size_and_a_picture_of_its_own() {
    let mut shapes = HashMap::new();
    for (number, kind) in Game::standard().bullet_types.iter().enumerate() {
        let image = image(&[look(number, 2)]);
        let ratio = image.extent(80).max_element() / kind.width.max(kind.height);
        assert!((0.7..1.16).contains(&ratio), "type {number} is drawn at {ratio} of its size");
        let shape = *shapes.entry(image.raster.pixels().to_vec()).or_insert(kind.shape);
        assert_eq!(shape, kind.shape);
    }
}

#[test]
fn a_ball_has_a_white_core_and_a_rim_in_the_games_colour_order() {
    let rim = |kind, color, radius| image(&[look(kind, color)]).at(MIDDLE + vec2(radius, 0.0)).map(|level| level > 160);
    let (red, pink, blue) = ([true, false, false], [true, false, true], [false, false, true]);
    let (cyan, green, yellow) = ([false, true, true], [false, true, false], [true, true, false]);
    assert_eq!(image(&[look(BALL, 2)]).at(MIDDLE), [255; 3]);
    assert_eq!([2, 4, 6, 8, 10, 13].map(|color| rim(BALL, color, 6.4)), [red, pink, blue, cyan, green, yellow]);
    assert_eq!([1, 2, 3, 4, 5, 6].map(|color| rim(LARGE_BALL, color, 11.4)), [red, pink, blue, cyan, green, yellow]);
    assert_eq!([0, 1, 2, 3].map(|color| rim(BUBBLE, color, 20.5)), [red, blue, green, yellow]);
    let sixteen: HashSet<_> = (0..16).map(|color| image(&[look(BALL, color)]).at(MIDDLE + vec2(6.4, 0.0))).collect();
    assert_eq!(sixteen.len(), 16);
}

#[test]
fn a_knife_points_where_it_is_going() {
    let kind = Game::standard().bullet_types.iter().position(|kind| kind.shape == Shape::Knife).unwrap();
    for angle in [0.0, 0.7, 2.5, -1.9] {
        let (image, heading) = (image(&[BulletLook { angle, ..look(kind, 1) }]), Vec2::from_angle(angle));
        let [blade, grip] = [8.0, -9.0].map(|distance| image.at(MIDDLE + heading * distance));
        assert!(blade[2] > 180 && grip[0] > 180 && grip[2] < 150, "{blade:?} and {grip:?} at {angle}");
        assert!(image.brightness(MIDDLE + heading.perp() * 9.0) < 50);
    }
}

#[test]
fn stars_spin_and_rice_does_not() {
    let moves = |kind| {
        image(&[look(kind, 2)]).raster.pixels() != image(&[BulletLook { age: 5, ..look(kind, 2) }]).raster.pixels()
    };
    assert!(moves(STAR) && !moves(RICE));
}

#[test]
fn normal_bullets_hide_and_additive_ones_add() {
    let rim = |blend| image(&[look(BALL, 2), BulletLook { blend, ..look(BALL, 6) }]).at(MIDDLE + vec2(6.4, 0.0));
    assert!(rim(Blend::Usual)[0] < 90 && rim(Blend::Usual)[2] > 220, "{:?}", rim(Blend::Usual));
    assert!(rim(Blend::Additive)[0] > 240 && rim(Blend::Additive)[2] > 240, "{:?}", rim(Blend::Additive));
}

#[test]
fn a_bullet_condenses_from_a_large_faint_glow_and_fades_to_nothing() {
    let at = |phase| image(&[BulletLook { phase, ..look(BALL, 2) }]);
    let (early, late) = (at(Phase::Spawning(0.1)), at(Phase::Spawning(0.8)));
    assert!(early.extent(8).x > 32.0 && late.extent(8).x < 26.0);
    assert!(early.brightness(MIDDLE) < 100 && late.brightness(MIDDLE) > 200);
    assert_eq!(at(Phase::Spawning(1.0)).raster.pixels(), at(Phase::Flying).raster.pixels());
    assert!(at(Phase::Fading(0.5)).lit(20).count() > 100);
    assert_eq!(at(Phase::Fading(1.0)).lit(0).count(), 0);
}

#[test]
fn edges_stay_a_pixel_or_two_wide_at_any_pixel_ratio_and_scale() {
    const AMULET: usize = 11;
    for (pixel_ratio, scale) in [(2, 1.0), (5, 1.0), (2, 4.0)] {
        let image = image_at(pixel_ratio, &[BulletLook { scale, ..look(AMULET, 2) }]);
        let pixels = (0..40 * pixel_ratio).map(|x| image.at(MIDDLE + vec2((x as f32 + 0.5) / pixel_ratio as f32, 0.0)));
        let between_red_and_white = pixels.filter(|[_, green, _]| (70..220).contains(green)).count();
        assert!(between_red_and_white <= 4, "{between_red_and_white} soft pixels on three edges");
        assert!((image.extent(150).x / scale - 11.0).abs() < 0.7);
    }
}

#[test]
fn pictures_are_painted_once_and_shared_by_all_colours() {
    let mut scene = Scene::new(768, 896);
    scene.draw_bullet(&look(RICE, 0));
    let before = (scene.atlas().edition(), scene.atlas().texels().len());
    scene.clear();
    scene.resize(768, 896);
    (0..16).for_each(|color| scene.draw_bullet(&BulletLook { angle: color as f32, ..look(RICE, color) }));
    assert_eq!((scene.atlas().edition(), scene.atlas().texels().len()), before);
    scene.resize(384, 448);
    assert_ne!(scene.atlas().edition(), before.0);
}

#[test]
fn giant_bullets_cannot_make_a_frame_or_the_atlas_arbitrarily_costly() {
    let mut scene = Scene::new(768, 896);
    for index in 0..2000 {
        scene.draw_bullet(&BulletLook { scale: 40.0 + index as f32, ..look(index % 44, 0) });
    }
    scene.draw_bullet(&look(BALL, 2));
    let area = |axis: Vec2| (2.0 * axis.length()).min(FIELD.y);
    let covered: f32 = scene.quads().iter().map(|quad| area(quad.along) * area(quad.across)).sum();
    assert!(covered < 100.0 * FIELD.element_product());
    assert!(scene.atlas().texels().len() < 7 << 20);
    assert!(scene.quads().last().unwrap().along.length() < 10.0, "small bullets are still drawn");
}

fn wild() -> impl Strategy<Value = f32> {
    prop_oneof![3 => -4.0..4f32, 2 => -500.0..500f32, 1 => -1e7..1e7f32, 1 => proptest::num::f32::ANY]
}

proptest! {
    #[test]
    fn wild_numbers_give_finite_quads_and_an_opaque_image(
        (kind, color, age) in (0..44usize, any::<i32>(), any::<u32>()),
        [x, y, angle, scale, progress] in [wild(), wild(), wild(), wild(), wild()],
        (width, height) in (0..70u32, 0..70u32),
    ) {
        let (mut scene, mut raster) = (Scene::new(width, height), Raster::new());
        for phase in [Phase::Spawning(progress), Phase::Flying, Phase::Fading(progress)] {
            scene.draw_bullet(&BulletLook { position: vec2(x, y), angle, scale, age, phase, ..look(kind, color) });
        }
        raster.draw(&scene);
        prop_assert!(scene.quads().iter().all(|quad| (quad.center + quad.along + quad.across).is_finite()));
        prop_assert!(raster.pixels().chunks(4).all(|pixel| pixel[3] == 255));
    }
}
