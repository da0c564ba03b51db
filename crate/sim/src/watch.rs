//! Running one frame under a debugger's eye.
//!
//! A frame cannot be resumed halfway. To look inside one, a debugger clones the world from before it, runs the clone
//! up to the instruction that it wants, inspects that, and throws it away.

use std::collections::BTreeSet;

use eclplay_games::Var;

use crate::{
    Address,
    inspect::Number,
    stage::{Halt, Outcome, Stage},
    view::Origin,
};

/// What to note while a frame runs.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    /// Stops the world for good just before this step of the frame.
    pub pause_before: Option<usize>,
    /// The instructions before which to take a [`Sample`].
    pub sample_at: BTreeSet<Address>,
    /// The variables to sample. Random ones give what they would draw, and draw nothing.
    pub variables: Vec<Var>,
}

/// One instruction being run. Those that the difficulty skips are no steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub address: Address,
    pub enemy: i32,
    /// The [`serial`](crate::inspect::Thread::serial) of its thread.
    pub thread: u32,
    /// How many calls deep it is.
    pub depth: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// An index into [`Record::steps`].
    pub step: usize,
    /// As in [`Call::locals`](crate::inspect::Call::locals).
    pub locals: Vec<u32>,
    /// In the order of [`Watch::variables`].
    pub variables: Vec<Number>,
}

/// A bullet or laser being fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub serial: u32,
    pub origin: Origin,
    /// The index of the step that fired it. `None` if another bullet did, or an enemy's automatic fire.
    pub step: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// In a paused frame, the last is the one that has not run.
    pub steps: Vec<Step>,
    pub samples: Vec<Sample>,
    pub shots: Vec<Shot>,
}

/// Enough for any real condition, and it bounds the memory that an endless loop can take.
const MOST_SAMPLES: usize = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct Watcher {
    pub watch: Watch,
    pub record: Record,
}

impl Watcher {
    #[cold]
    pub fn note_shot(&mut self, serial: u32, origin: Origin) {
        let last = self.record.steps.iter().enumerate().next_back();
        let step = last.filter(|(_, step)| (step.address, step.enemy) == (origin.address, origin.enemy));
        self.record.shots.push(Shot { serial, origin, step: step.map(|(index, _)| index) });
    }
}

impl Stage {
    /// The variables to sample before this instruction, if a sample is wanted there.
    pub fn variables_to_sample(&self, at: Address) -> Option<&[Var]> {
        let Watcher { watch, record } = self.watcher.as_deref()?;
        (record.samples.len() < MOST_SAMPLES && watch.sample_at.contains(&at)).then_some(&watch.variables)
    }

    /// Notes a step with its locals and variables, and stops the run if it is to pause there.
    pub fn admit(&mut self, step: Step, sample: Option<(Vec<u32>, Vec<Number>)>) -> Outcome {
        let Some(Watcher { watch, record }) = self.watcher.as_deref_mut() else { return Ok(()) };
        let index = record.steps.len();
        record.steps.push(step);
        record.samples.extend(sample.map(|(locals, variables)| Sample { step: index, locals, variables }));
        if watch.pause_before == Some(index) { Err(Halt) } else { Ok(()) }
    }
}
