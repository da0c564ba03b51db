//! The script machines and the world that they drive. No input, output or drawing happens here.
//!
//! A [`Program`] is linked and decoded once. A [`World`] is a plain value: a run is a pure function of the program,
//! the [`Settings`] and the player's moves, with the same bits on every platform, and a clone is a snapshot.

mod aim;
mod bounds;
mod contact;
mod debut;
mod easing;
mod flight;
pub mod inspect;
mod lanes;
pub mod limits;
mod math;
mod notice;
mod operators;
mod pool;
mod program;
mod reading;
mod recycled;
mod register;
mod rng;
mod settings;
mod stack;
mod stage;
mod swell;
mod timer;
pub mod view;
pub mod watch;
mod world;

pub use debut::{Debut, Role};
pub use easing::easing_curve;
pub use glam::Vec2;
pub use notice::{Notice, Severity, Site};
pub use program::{Address, Program, SubId, SubInfo};
pub use settings::Settings;
pub use world::World;
