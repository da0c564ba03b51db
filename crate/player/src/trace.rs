//! A run as JSON lines: the settings, then the state after every so many frames.
//!
//! Each float has the fewest digits that tell it from every other, so equal text means equal bits. JSON has no
//! infinity or NaN, which are written as null.

use std::io::{self, Write};
use std::num::NonZeroU32;

use eclplay_sim::view::{LaserShape, Phase};
use eclplay_sim::{Settings, World};
use serde::Serialize;

use crate::Recording;

#[derive(Serialize)]
struct Header {
    game: &'static str,
    difficulty: &'static str,
    rank: i32,
    seed: u16,
    player: [f32; 2],
    frames: u32,
    every: NonZeroU32,
}

#[derive(Default, Serialize)]
struct Frame {
    frame: u32,
    enemies: Vec<[f32; 2]>,
    bullets: Vec<(f32, f32, f32, f32, i32, i32)>,
    lasers: Vec<[f32; 6]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    curves: Vec<Vec<[f32; 2]>>,
}

/// Runs a new world, made with `settings`, for `frames` or until an error halts it.
pub fn write_trace(
    out: &mut impl Write,
    world: &mut World,
    settings: &Settings,
    recording: &Recording,
    frames: u32,
    every: NonZeroU32,
) -> io::Result<()> {
    let &Settings { difficulty, rank, seed, player, .. } = settings;
    let game = world.game().id;
    write_line(out, &Header { game, difficulty: difficulty.name(), rank, seed, player: player.into(), frames, every })?;
    while world.frame() < frames {
        recording.step(world);
        if world.is_halted() {
            break;
        }
        if world.frame() % every == 0 {
            write_line(out, &Frame::of(world))?;
        }
    }
    Ok(())
}

fn write_line(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}

impl Frame {
    fn of(world: &World) -> Self {
        let mut frame = Self { frame: world.frame(), ..Self::default() };
        frame.enemies.extend(world.enemies().map(|enemy| enemy.position.to_array()));
        for bullet in world.bullets().filter(|bullet| !matches!(bullet.phase, Phase::Fading(_))) {
            let [x, y] = bullet.position.into();
            frame.bullets.push((x, y, bullet.angle, bullet.speed, bullet.type_number, bullet.color));
        }
        for laser in world.lasers().filter(|laser| !laser.is_sprite) {
            match laser.shape {
                LaserShape::Straight(beam) => {
                    frame.lasers.push([
                        beam.position.x,
                        beam.position.y,
                        beam.angle,
                        beam.start,
                        beam.end,
                        laser.width,
                    ]);
                }
                LaserShape::Curvy(nodes) => frame.curves.push(nodes.iter().map(|node| node.to_array()).collect()),
            }
        }
        frame
    }
}
