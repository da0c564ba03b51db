//! The native half of `cargo xtask bench`: times a seek through each script and prints a JSON line for it.

use std::{error::Error, fs, path::Path, time::Instant};

use eclplay_games::Game;
use eclplay_player::{Content, File, Playback, Project, Settings};
use eclplay_sim::{World, view::LaserShape};
use serde_json::json;

const FRAMES: u32 = 3600;
const RUNS: usize = 7;

/// A script under bench/, what its cost is divided by, and how many of those a frame has.
type Workload = (&'static str, &'static str, fn(&World) -> usize);

const WORKLOADS: [Workload; 3] = [
    ("th16/bullets_at_cap", "bullet", World::bullet_count),
    ("th16/curvy_lasers", "node", curve_nodes),
    ("th16/instructions", "instruction", |world| world.fuel_used() as usize),
];

fn curve_nodes(world: &World) -> usize {
    world.lasers().map(|laser| if let LaserShape::Curvy(nodes) = laser.shape { nodes.len() } else { 0 }).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    for (name, unit, count) in WORKLOADS {
        let game = name.split('/').next().and_then(Game::find).ok_or("a script's folder must be a game")?;
        let source = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../bench/{name}.tecl")))?;
        let build = Project::new(game, [File::read(name, Content::Bytes(source))?]).build();
        let start = build.link(build.entry("main").ok_or("the script does not compile")?).start(&Settings::new(game));

        let mut world = start.clone();
        let mut items = 0;
        while world.frame() < FRAMES {
            world.step();
            items += count(&world);
        }
        if world.is_finished() {
            return Err(format!("{name} ends early").into());
        }

        let time_seek = || {
            let mut playback = Playback::new(start.clone());
            let began = Instant::now();
            playback.seek(FRAMES);
            playback.catch_up(|| true);
            began.elapsed().as_secs_f64() * 1000.0
        };
        let ms = std::iter::repeat_with(time_seek).take(RUNS).fold(f64::INFINITY, f64::min);
        println!(
            "{}",
            json!({ "name": name, "game": game.id, "unit": unit, "items": items, "frames": FRAMES, "runs": RUNS, "ms": ms })
        );
    }
    Ok(())
}
