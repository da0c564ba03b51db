//! A run that can be wound to any frame. A run is a pure function of its first world and a [`Recording`], so going
//! back is a snapshot and a replay.

mod chart;
mod forecast;
mod input;
mod reel;

use std::ops::Range;

use eclplay_sim::World;

pub use self::chart::{Chart, Mark, MarkKind};
pub use self::forecast::{Course, forecast};
use self::reel::Reel;
use crate::{FRAMES_PER_SECOND, Move, Recording};

const MINUTE: u32 = 60 * FRAMES_PER_SECOND;
/// An hour, after which a run counts as finished.
pub const LAST_FRAME: u32 = 60 * MINUTE;

/// How long a finished run stays before it plays again. A run shorter than this does not, as it would flicker.
const REST: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// By an error in the script.
    Halted,
}

/// How runs are played, which changes no frame of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayOptions {
    /// Playing stays within these frames.
    pub looped: Option<Range<u32>>,
    /// The most bytes that a playback holds. Its snapshots thin out to stay within this.
    pub memory: usize,
}

impl PlayOptions {
    pub const MEMORY: usize = 256_000_000;
    pub const PHONE_MEMORY: usize = 64_000_000;
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { looped: None, memory: Self::MEMORY }
    }
}

pub struct Playback {
    /// The run itself, and then any that are compared with it. They share its input, and stop where it ends.
    reels: Vec<Reel>,
    recording: Recording,
    options: PlayOptions,
    /// Never before a world's frame. It outlives an early ending, so that mending the script comes back to it.
    goal: u32,
    furthest_goal: u32,
    /// What the keys or the finger are doing, which carries on when playing jumps back.
    held: Option<Move>,
    rested: u32,
}

impl Playback {
    pub fn new(start: World) -> Self {
        let recording = Recording::default();
        let reels = vec![Reel::new(start, Chart::default(), &recording)];
        let options = PlayOptions::default();
        let mut playback = Self { reels, recording, options, goal: 0, furthest_goal: 0, held: None, rested: 0 };
        playback.share_memory();
        playback
    }

    /// Heads for the same frame, with the same input, from another beginning. Compared runs are dropped.
    pub fn rerun(&mut self, start: World) {
        if start.game().rules.field != self.world().game().rules.field {
            self.recording.moves.clear();
        }
        let chart = std::mem::take(&mut self.reels[0].chart);
        self.reels = vec![Reel::new(start, chart, &self.recording)];
        self.share_memory();
    }

    /// Forgets how long the run was and what it held, for when the next is no version of it.
    pub fn clear_chart(&mut self) {
        self.reels[0].chart.clear();
        self.set_recording(self.recording.clone());
    }

    /// Plays these beside the run, in place of any that were.
    pub fn compare_with(&mut self, starts: impl IntoIterator<Item = World>) {
        self.reels.truncate(1);
        self.reels.extend(starts.into_iter().map(|start| Reel::new(start, Chart::default(), &self.recording)));
        self.share_memory();
    }

    pub fn set_options(&mut self, options: PlayOptions) {
        self.options = options;
        self.share_memory();
    }

    pub fn world(&self) -> &World {
        &self.reels[0].world
    }

    /// The run's world, and then those of the runs that are compared with it.
    pub fn worlds(&self) -> impl Iterator<Item = &World> {
        self.reels.iter().map(|reel| &reel.world)
    }

    /// A copy of the run at `frame`, or at its end if that is sooner. [`Recording::step`] takes it on from there.
    pub fn world_at(&self, frame: u32) -> World {
        let mut world = self.reels[0].snapshots.shortcut(self.world().frame(), frame).unwrap_or(self.world()).clone();
        self.recording.place_player(&mut world);
        while world.frame() < frame && !world.is_finished() {
            self.recording.step(&mut world);
        }
        world
    }

    pub fn chart(&self) -> &Chart {
        &self.reels[0].chart
    }

    /// The frame that [`Self::catch_up`] is heading for.
    pub fn goal(&self) -> u32 {
        if self.ending().is_some() { self.world().frame() } else { self.goal }
    }

    /// How far the slowest of the runs has got towards the goal.
    pub fn reached(&self) -> u32 {
        self.hindmost().map_or(self.goal(), |index| self.reels[index].world.frame())
    }

    pub fn is_caught_up(&self) -> bool {
        self.hindmost().is_none()
    }

    /// Why the world cannot go past its present frame.
    pub fn ending(&self) -> Option<Ending> {
        let world = self.world();
        if world.is_halted() {
            Some(Ending::Halted)
        } else {
            (world.is_finished() || world.frame() >= LAST_FRAME).then_some(Ending::Finished)
        }
    }

    /// Whether playing on would change nothing.
    pub fn is_stuck(&self) -> bool {
        self.ending().is_some_and(|ending| ending == Ending::Halted || self.world().frame() < REST)
    }

    /// The length of the run if that is known, or else a minute, doubled until there is room ahead and
    /// lengthened for as long as the script has something new.
    pub fn length(&self) -> u32 {
        let loop_end = self.options.looped.as_ref().map_or(0, |frames| frames.end);
        let doubled = (self.furthest_goal / MINUTE + 1).next_power_of_two() * MINUTE;
        let wanted = doubled.max(loop_end).max(self.chart().eventful_until());
        self.chart().finishes_at().unwrap_or(wanted.min(LAST_FRAME).next_multiple_of(MINUTE)).max(self.goal())
    }

    /// Sets the goal. [`Self::catch_up`] does the work.
    pub fn seek(&mut self, frame: u32) {
        self.goal = frame.min(LAST_FRAME);
        self.rested = 0;
        self.reels.iter_mut().for_each(|reel| reel.cue(self.goal, &self.recording));
    }

    /// Steps towards the goal for as long as `has_time` allows, and always at least once.
    pub fn catch_up(&mut self, mut has_time: impl FnMut() -> bool) {
        while let Some(index) = self.hindmost() {
            self.reels[index].step(&self.recording);
            if !has_time() {
                break;
            }
        }
        self.furthest_goal = self.furthest_goal.max(self.goal());
    }

    /// Plays on by `frames`, or by as many as there is time for. A finished run rests, then plays again.
    pub fn play(&mut self, frames: u32, has_time: impl FnMut() -> bool) {
        if self.is_stuck() {
            return;
        }
        let (frame, has_ended) = (self.goal(), self.ending().is_some());
        let end = self.chart().finishes_at().unwrap_or(LAST_FRAME);
        match self.options.looped.clone().filter(|looped| looped.start < looped.end.min(end)) {
            Some(looped) if has_ended || !looped.contains(&frame) => {
                self.seek(looped.start);
                self.catch_up(has_time);
            }
            Some(looped) => self.play_until(looped.end.min(frame + frames), has_time),
            None if !has_ended => self.play_until(frame + frames, has_time),
            None if self.rested + frames < REST => self.rested += frames,
            None => self.seek(0),
        }
    }

    /// Whether [`Self::look_ahead`] has nothing left to do.
    pub fn is_charted(&self) -> bool {
        self.uncharted().is_none()
    }

    /// Charts the timeline to its end, for as long as `has_time` allows. That also makes every seek a short one.
    pub fn look_ahead(&mut self, mut has_time: impl FnMut() -> bool) {
        while let Some(index) = self.uncharted().filter(|_| has_time()) {
            self.reels[index].scout(&self.recording);
        }
    }

    fn play_until(&mut self, frame: u32, has_time: impl FnMut() -> bool) {
        if let Some(held) = self.held {
            self.record(held);
        }
        self.seek(frame);
        self.catch_up(has_time);
        self.seek(self.world().frame());
    }

    fn hindmost(&self) -> Option<usize> {
        let goal = self.goal();
        let behind = (0..self.reels.len()).filter(|&index| self.reels[index].is_behind(goal));
        behind.min_by_key(|&index| self.reels[index].world.frame())
    }

    /// While the player is being flown, the future is about to change again.
    fn uncharted(&self) -> Option<usize> {
        let end = |index| if index == 0 { self.length() } else { self.chart().frontier() };
        (0..self.reels.len()).find(|&index| self.held.is_none() && !self.reels[index].is_charted_to(end(index)))
    }

    /// A quarter is left for the worlds in play, the recording, and what snapshots share with one another.
    fn share_memory(&mut self) {
        let each = self.options.memory / 4 * 3 / self.reels.len();
        self.reels.iter_mut().for_each(|reel| reel.snapshots.limit_to(each));
    }
}
