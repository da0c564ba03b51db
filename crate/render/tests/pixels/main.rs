//! What ends up on screen.

mod bullets;
mod examples;
mod worlds;

use std::sync::Arc;

use eclplay_games::{Difficulty, Game};
use eclplay_render::{Overlays, Raster, Scene};
use eclplay_sim::{Program, Settings, World};
use glam::{Vec2, vec2};

/// The world before the first frame of `source`, which must compile without a word.
fn start(source: &str, difficulty: Difficulty) -> World {
    let game = eclplay_lang::declared_game(source).unwrap_or(Game::standard());
    let compilation = eclplay_lang::compile_text(game, source, &[]);
    assert!(compilation.diagnostics.is_empty(), "{:?}", compilation.diagnostics);
    let program = Arc::new(Program::link(game, &[&compilation.script.unwrap()]));
    assert!(program.notices().is_empty(), "{:?}", program.notices());
    let entry = program.find("main").or(program.find("Timeline0")).unwrap();
    World::new(program, entry, &Settings { difficulty, ..Settings::new(game) })
}

/// A drawn scene, read in field coordinates.
struct Image {
    raster: Raster,
    empty: Raster,
    top_left: Vec2,
    scale: Vec2,
}

impl Image {
    fn of(scene: &Scene) -> Self {
        let (mut raster, mut empty) = (Raster::new(), Raster::new());
        raster.draw(scene);
        empty.draw(&Scene::new(scene.width(), scene.height()));
        Self { raster, empty, top_left: scene.top_left(), scale: scene.pixels_per_unit() }
    }

    fn of_world(world: &World, overlays: Overlays) -> Self {
        let mut scene = Scene::new(768, 896);
        scene.compose(world, &overlays);
        Self::of(&scene)
    }

    fn at(&self, point: Vec2) -> [u8; 3] {
        let pixel = ((point - self.top_left) * self.scale).as_uvec2();
        let start = 4 * (pixel.y * self.raster.width() + pixel.x) as usize;
        self.raster.pixels()[start..start + 3].try_into().unwrap()
    }

    fn brightness(&self, point: Vec2) -> u8 {
        self.at(point).into_iter().max().unwrap()
    }

    /// The points that differ from an empty field by more than `threshold` in some channel.
    fn lit(&self, threshold: u8) -> impl Iterator<Item = Vec2> {
        let pixels = self.raster.pixels().chunks(4).zip(self.empty.pixels().chunks(4));
        let width = self.raster.width();
        (0..).zip(pixels).filter(move |(_, (a, b))| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > threshold)).map(
            move |(index, _)| (vec2((index % width) as f32, (index / width) as f32) + 0.5) / self.scale + self.top_left,
        )
    }

    /// The size of the box around what is lit.
    fn extent(&self, threshold: u8) -> Vec2 {
        let (low, high) = self.lit(threshold).fold((Vec2::MAX, Vec2::MIN), |(low, high), p| (low.min(p), high.max(p)));
        high - low + self.scale.recip()
    }
}
