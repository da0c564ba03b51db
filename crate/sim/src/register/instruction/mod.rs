//! What each instruction does, a file to each family. Those of timelines are in `timeline.rs`.

mod enemy;
mod flow;
mod laser;
mod math;
mod movement;
mod ray;
mod scene;
mod shot;
