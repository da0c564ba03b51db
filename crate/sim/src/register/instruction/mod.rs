//! What each instruction does.

mod enemy;
mod flow;
mod laser;
pub(super) mod math;
mod movement;
mod shot;
