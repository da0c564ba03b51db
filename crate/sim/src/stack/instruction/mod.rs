//! What each instruction does, a file to each family.

mod enemy;
mod flow;
mod laser;
mod math;
mod movement;
mod shooter;
mod stage;
