//! What the three engines share: the stepper, the session, files and links.

mod examples;
mod limits;
mod links;
#[path = "../play/mod.rs"]
#[expect(dead_code, reason = "the engines' own tests use the rest")]
mod play;
mod session;
mod stepper;
