//! A run as JSON lines: its settings, then the machine's view and the events since the line before.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::num::NonZeroU32;

use serde::Serialize;

use crate::{Engine, Stepper, limits, to_json};

#[derive(Serialize)]
struct Event {
    frame: u32,
    text: String,
}

pub struct Tracer<W> {
    out: W,
    every: NonZeroU32,
    events: VecDeque<Event>,
}

impl<W: Write> Tracer<W> {
    pub fn new(mut out: W, engine: &Engine, seed: u32, frames: u32, every: NonZeroU32) -> io::Result<Self> {
        writeln!(out, r#"{{"game":"{}","seed":{seed},"frames":{frames},"every":{every}}}"#, engine.name)?;
        Ok(Self { out, every, events: VecDeque::new() })
    }

    /// To be called after every frame, from frame 0 on, so that no event is missed.
    pub fn record(&mut self, stepper: &Stepper) -> io::Result<()> {
        let frame = stepper.now().frame;
        let events = stepper.events().filter(|event| event.frame == frame);
        self.events.extend(events.map(|event| Event { frame, text: event.text.to_string() }));
        self.events.drain(..self.events.len().saturating_sub(limits::TRACED_EVENTS));
        if frame == 0 || frame % self.every != 0 {
            return Ok(());
        }
        let (state, events) = (stepper.machine().view(), to_json(&std::mem::take(&mut self.events)));
        writeln!(self.out, r#"{{"frame":{frame},"state":{state},"events":{events}}}"#)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}
