//! Looking through a run, forwards or backwards, for the next place to stop.

use std::ops::Range;
use std::task::Poll;

use eclplay_sim::World;
use eclplay_sim::watch::{Record, Step};

use super::lines::{Line, Visit};
use super::replay::{Moment, Replay};
use super::{HasTime, Run};
use crate::{FRAMES_PER_SECOND, LAST_FRAME};

/// A search gives up this far from where it began.
const HORIZON_MINUTES: u32 = 10;
const HORIZON: u32 = HORIZON_MINUTES * 60 * FRAMES_PER_SECOND;

#[derive(Clone, Copy)]
pub(super) enum Aim {
    Instruction,
    /// The start of a line at this depth of calls or less, or a return to less.
    Line(u32),
    /// A return from this depth.
    Return(u32),
    Shot,
    Visit(Line),
}

#[derive(Clone, Copy)]
pub(super) struct Followed {
    pub enemy: i32,
    pub thread: u32,
    /// How deep in calls it is at the start.
    pub depth: u32,
}

pub(super) enum Found {
    Step(Moment, Step),
    /// With the reason why there is no step to stop before.
    EndOfFrame(u32, String),
    Nothing(String),
}

pub(super) struct Search {
    aim: Aim,
    /// With none, any thread will do.
    followed: Option<Followed>,
    pub from: Moment,
    backwards: bool,
    /// A run only goes forwards, so a search goes back through ever longer stretches, each from its start.
    stretch: Range<u32>,
    next_frame: u32,
    latest: Option<Found>,
}

impl Search {
    pub fn new(aim: Aim, followed: Option<Followed>, from: Moment, backwards: bool) -> Self {
        let first = if backwards || from != Moment::end_of(from.frame) { from.frame.max(1) } else { from.frame + 1 };
        let end = if backwards { from.frame } else { (from.frame + HORIZON).min(LAST_FRAME) };
        Self { aim, followed, from, backwards, stretch: first..end + 1, next_frame: first, latest: None }
    }

    pub fn advance(&mut self, run: &Run, replay: &mut Replay, has_time: HasTime) -> Poll<Found> {
        loop {
            if self.next_frame >= self.stretch.end
                && let Some(found) = self.finish_stretch()
            {
                return Poll::Ready(found);
            }
            let frame = self.next_frame;
            let (record, world) = replay.watch(frame, &run.breakpoints.watch, run.playback);
            self.next_frame += 1;
            let found = self.best_in(frame, &record, run);
            if self.backwards {
                self.latest = found.or(self.latest.take());
            } else if let Some(found) = found.or_else(|| self.dead_end(&record, world)) {
                return Poll::Ready(found);
            }
            if !has_time() {
                return Poll::Pending;
            }
        }
    }

    fn finish_stretch(&mut self) -> Option<Found> {
        let Range { start, end } = self.stretch;
        if self.latest.is_some() {
            self.latest.take()
        } else if self.backwards && start <= 1 {
            Some(Found::Nothing("Nothing comes before this.".into()))
        } else if !self.backwards || self.from.frame - start >= HORIZON {
            Some(Found::Nothing(format!("{} within {HORIZON_MINUTES} minutes of play.", self.failure())))
        } else {
            self.stretch = start.saturating_sub(4 * (end - start)).max(1)..start;
            self.next_frame = self.stretch.start;
            None
        }
    }

    fn failure(&self) -> &'static str {
        match self.aim {
            Aim::Instruction | Aim::Line(_) => "There is no further step",
            Aim::Return(_) => "The sub does not return",
            Aim::Shot => "Nothing more is fired",
            Aim::Visit(_) => "The line does not run again",
        }
    }

    /// The nearest step of a frame that will do.
    fn best_in(&self, frame: u32, record: &Record, run: &Run) -> Option<Found> {
        let visits = run.lines.visits(&record.steps);
        let mut candidates = self.candidates(record, &visits);
        if !self.backwards && matches!(self.aim, Aim::Line(_) | Aim::Return(_)) {
            candidates.extend(run.breakpoints.hits(record, &visits));
        }
        let moments = candidates.into_iter().map(|step| Moment { frame, step });
        let best = match self.backwards {
            true => moments.filter(|&moment| moment < self.from).max(),
            false => moments.filter(|&moment| moment > self.from).min(),
        };
        best.map(|moment| Found::Step(moment, record.steps[moment.step]))
    }

    fn candidates(&self, record: &Record, visits: &[Visit]) -> Vec<usize> {
        let steps = &record.steps;
        let is_followed = |&step: &usize| self.followed.is_none_or(|followed| followed.thread == steps[step].thread);
        let followed = || (0..steps.len()).filter(is_followed);
        match self.aim {
            Aim::Instruction => followed().collect(),
            Aim::Return(depth) => followed().filter(|&step| steps[step].depth < depth).collect(),
            Aim::Line(deepest) => {
                let starts = visits.iter().filter(|visit| !visit.is_inlined).map(|visit| visit.step);
                let starts = starts.filter(is_followed).filter(|&step| steps[step].depth <= deepest);
                let depth = self.followed.filter(|_| !self.backwards).map_or(0, |followed| followed.depth);
                starts.chain(followed().filter(|&step| steps[step].depth < depth)).collect()
            }
            Aim::Shot => record.shots.iter().filter_map(|shot| shot.step).collect(),
            Aim::Visit(line) => visits.iter().filter(|visit| visit.line == line).map(|visit| visit.step).collect(),
        }
    }

    /// What ends a search at a frame that has no step for it.
    fn dead_end(&self, record: &Record, world: &World) -> Option<Found> {
        let at_end = |reason: &str| Some(Found::EndOfFrame(world.frame(), reason.into()));
        if matches!(self.aim, Aim::Shot) && world.frame() > self.from.frame && !record.shots.is_empty() {
            at_end("This frame's shots come from other bullets or from automatic fire.")
        } else if world.is_halted() {
            at_end("An error has stopped the run.")
        } else if self.followed.is_some_and(|followed| !followed.goes_on_in(world)) {
            at_end("The thread has ended.")
        } else {
            world.is_finished().then(|| Found::Nothing(format!("{} before the script ends.", self.failure())))
        }
    }
}

impl Followed {
    fn goes_on_in(self, world: &World) -> bool {
        let threads = world.inspect_enemy(self.enemy).map_or(Vec::new(), |enemy| enemy.threads);
        // A timeline belongs to no enemy.
        self.enemy == 0 || threads.iter().any(|thread| thread.serial == self.thread && thread.wait.is_some())
    }
}
