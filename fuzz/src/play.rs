//! What the targets that run a world share.

use std::cell::RefCell;

use eclplay_render::{Overlays, Raster, Scene};
use eclplay_sim::World;

/// A run ends early once its frames are heavy, so that most of the time goes on new inputs.
const MOST_WORK: usize = 20_000;

pub fn goes_on(world: &World, frames: u32) -> bool {
    world.frame() < frames && !world.is_finished() && is_light(world)
}

pub fn is_light(world: &World) -> bool {
    world.frame() as usize * (world.fuel_used() as usize + world.bullet_count()) < MOST_WORK
}

pub fn draw(world: &World) {
    thread_local! {
        static CANVAS: RefCell<(Scene, Raster)> = RefCell::new((Scene::new(18, 21), Raster::new()));
    }
    CANVAS.with_borrow_mut(|(scene, raster)| {
        scene.compose(world, &Overlays { hitboxes: true, paths: true, grid: false, player: true });
        assert!(scene.quads().iter().all(|quad| (quad.center + quad.along + quad.across).is_finite()));
        raster.draw(scene);
    });
}

/// Every NaN is the same here, as it is in a trace.
pub fn state(world: &World) -> impl std::fmt::Debug + PartialEq + use<> {
    let bits = |value: f32| (!value.is_nan()).then(|| value.to_bits());
    let mut bullets: Vec<_> = (world.bullets())
        .map(|bullet| (bullet.serial, [bullet.position.x, bullet.position.y, bullet.angle, bullet.speed].map(bits)))
        .collect();
    bullets.sort_unstable();
    let enemies: Vec<_> = world.enemies().map(|enemy| enemy.position.to_array().map(bits)).collect();
    (world.is_halted(), (!world.is_halted()).then(|| (bullets, enemies, world.lasers().count(), world.contacts())))
}
