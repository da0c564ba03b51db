//! Running frames again, beside the playback and without disturbing it.

use eclplay_sim::World;
use eclplay_sim::watch::{Record, Watch};

use crate::Playback;

/// Further behind than this, it is quicker to start again from one of the playback's snapshots.
const LONGEST_CATCH_UP: u32 = 60;

/// A place in a run: just before a step of a frame, or at the frame's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    pub frame: u32,
    pub step: usize,
}

impl Moment {
    pub fn end_of(frame: u32) -> Self {
        Self { frame, step: usize::MAX }
    }
}

/// Keeps its world between calls, so that going through frames in order costs one step each.
#[derive(Default)]
pub(super) struct Replay(Option<World>);

impl Replay {
    /// The world at the end of `frame`.
    pub fn at(&mut self, frame: u32, playback: &Playback) -> &mut World {
        self.0.take_if(|world| !(frame.saturating_sub(LONGEST_CATCH_UP)..=frame).contains(&world.frame()));
        let world = self.0.get_or_insert_with(|| playback.world_at(frame));
        while world.frame() < frame && !world.is_finished() {
            playback.recording().step(world);
        }
        world
    }

    /// Runs `frame`, which is 1 or more, and gives what it did and the world after it.
    pub fn watch(&mut self, frame: u32, watch: &Watch, playback: &Playback) -> (Record, &World) {
        let world = self.at(frame - 1, playback);
        playback.recording().prepare(world);
        (world.step_watched(watch), world)
    }

    /// Runs a copy up to `moment`, and itself stays before that frame, where the next step will want it.
    pub fn look_at(&mut self, moment: Moment, playback: &Playback) -> (Record, World) {
        let mut world = self.at(moment.frame - 1, playback).clone();
        playback.recording().prepare(&mut world);
        (world.step_watched(&Watch { pause_before: Some(moment.step), ..Watch::default() }), world)
    }
}
