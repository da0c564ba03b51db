//! One run's frames: the one on show, snapshots to go back by, and a scout that charts the way ahead.

use eclplay_rewind::Snapshots;
use eclplay_sim::World;

use super::chart::Chart;
use crate::Recording;

const FRAMES_BETWEEN_SNAPSHOTS: u32 = 240;

pub(super) struct Reel {
    pub world: World,
    pub chart: Chart,
    pub snapshots: Snapshots<World>,
    scout: Option<World>,
}

impl Reel {
    /// `chart` is that of the run before, if there was one.
    pub fn new(start: World, mut chart: Chart, recording: &Recording) -> Self {
        chart.start_over();
        let mut reel =
            Self { snapshots: Snapshots::new(&start, FRAMES_BETWEEN_SNAPSHOTS), world: start, chart, scout: None };
        recording.place_player(&mut reel.world);
        reel
    }

    pub fn is_behind(&self, frame: u32) -> bool {
        self.world.frame() < frame && !self.world.is_finished()
    }

    /// Makes the world the best one from which to step to `frame`.
    pub fn cue(&mut self, frame: u32, recording: &Recording) {
        if self.snapshots.shortcut(self.world.frame(), frame).is_some() {
            self.restore(frame, recording);
        }
    }

    pub fn restore(&mut self, frame: u32, recording: &Recording) {
        self.world.clone_from(self.snapshots.nearest(frame));
        recording.place_player(&mut self.world);
    }

    pub fn step(&mut self, recording: &Recording) {
        advance(&mut self.world, &mut self.chart, &mut self.snapshots, recording);
    }

    pub fn is_charted_to(&self, frame: u32) -> bool {
        self.chart.is_complete() || self.chart.frontier() >= frame
    }

    /// Takes the scout one frame further.
    pub fn scout(&mut self, recording: &Recording) {
        let nearest = self.snapshots.nearest(self.chart.frontier());
        self.scout.take_if(|scout| scout.frame() < nearest.frame());
        let scout = self.scout.get_or_insert_with(|| nearest.clone());
        advance(scout, &mut self.chart, &mut self.snapshots, recording);
    }

    /// For when the input on `frame` has changed. The world must not be past it.
    pub fn forget_after(&mut self, frame: u32) {
        self.snapshots.forget_after(frame);
        self.chart.forget_after(frame);
        self.scout = None;
    }
}

fn advance(world: &mut World, chart: &mut Chart, snapshots: &mut Snapshots<World>, recording: &Recording) {
    recording.prepare(world);
    chart.follow(world, World::step);
    snapshots.offer(world.frame(), world);
    recording.place_player(world);
}
