//! Plays any machine forwards and backwards. A run is a pure function of its start and its inputs.

use std::collections::BTreeSet;

use eclplay_rewind::Snapshots;

use crate::run::Run;
use crate::{Address, Event, Fault, Input, Machine, Moment, limits};

const FRAMES_BETWEEN_SNAPSHOTS: u32 = 256;
const SNAPSHOT_BYTES: usize = 48_000_000;
/// How far a step looks for the next instruction while every thread waits.
const LONGEST_IDLE_FRAMES: u32 = 1800;

pub struct Stepper {
    inputs: Vec<Input>,
    run: Run,
    snapshots: Snapshots<Run>,
}

impl Stepper {
    pub fn new(start: Box<dyn Machine>, mut inputs: Vec<Input>) -> Self {
        inputs.sort_by_key(|input| input.frame);
        let mut run = Run::new(start);
        let mut snapshots = Snapshots::new(&run, FRAMES_BETWEEN_SNAPSHOTS);
        snapshots.limit_to(SNAPSHOT_BYTES);
        run.replay(&inputs);
        Self { inputs, run, snapshots }
    }

    /// The same start, with other inputs.
    pub fn with_inputs(&self, inputs: Vec<Input>) -> Self {
        Self::new(self.snapshots.nearest(0).machine.clone(), inputs)
    }

    pub fn machine(&self) -> &dyn Machine {
        &*self.run.machine
    }

    pub fn now(&self) -> Moment {
        self.run.now
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The instruction that the run stands before, if it is within a frame.
    pub fn next(&self) -> Option<Address> {
        self.run.next
    }

    /// The instructions of the latest frame.
    pub fn ran(&self) -> &BTreeSet<Address> {
        &self.run.ran
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.run.fault.as_ref()
    }

    /// Whether a fault or the last frame has been reached.
    pub fn is_over(&self) -> bool {
        self.run.is_over()
    }

    /// The latest, oldest first.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.run.log.events.iter()
    }

    pub fn warnings(&self) -> impl Iterator<Item = (Option<Address>, &str)> {
        self.run.log.warnings()
    }

    /// Goes to the end of a frame, or to a fault before it.
    pub fn seek(&mut self, frame: u32) {
        self.approach(Moment::after(frame), u64::MAX);
    }

    /// Takes at most `steps` steps, so that a long way can be gone in turns. Says whether there is no more to do.
    pub fn approach(&mut self, goal: Moment, steps: u64) -> bool {
        if goal < self.run.now || self.snapshots.shortcut(self.run.now.frame, goal.frame).is_some() {
            self.run = self.snapshots.nearest(goal.frame).clone();
            self.run.replay(&self.inputs);
        }
        let has_arrived = |run: &Run| run.now >= goal || run.is_over();
        for _ in 0..steps {
            if has_arrived(&self.run) {
                break;
            }
            self.advance();
        }
        has_arrived(&self.run)
    }

    /// Goes on until it stands before an instruction that is wanted, or to the end of `last_frame`. Says which.
    pub fn run_until(&mut self, last_frame: u32, is_wanted: impl Fn(Address) -> bool) -> bool {
        while self.run.now < Moment::after(last_frame) && !self.is_over() {
            self.advance();
            if self.run.fault.is_none() && self.run.next.is_some_and(&is_wanted) {
                return true;
            }
        }
        false
    }

    /// Stops before the next instruction, whichever thread and frame it is in. If none comes, ends the frame.
    pub fn step_instruction(&mut self) -> bool {
        let frame = self.run.now.frame;
        let found = self.run_until(frame + LONGEST_IDLE_FRAMES, |_| true);
        if !found && self.run.fault.is_none() {
            self.seek(frame + 1);
        }
        found
    }

    /// Undoes the last instruction that ran.
    pub fn step_instruction_back(&mut self) {
        self.approach(self.run.before_last_instruction.unwrap_or_default(), u64::MAX);
    }

    /// Acts at the end of this frame, and forgets the inputs of later ones.
    pub fn input(&mut self, text: &str) -> Result<(), String> {
        if self.run.now.instructions.is_some() {
            self.seek(self.run.now.frame + 1);
        }
        if self.run.fault.is_some() {
            return Err("the run has stopped at an error; step back first".into());
        }
        let frame = self.run.now.frame;
        let mut kept = self.inputs.partition_point(|input| input.frame <= frame);
        let last = self.inputs[..kept].last();
        let supersedes = last.is_some_and(|last| last.frame == frame && self.machine().supersedes(text, &last.text));
        kept -= usize::from(supersedes);
        if kept >= limits::INPUTS {
            return Err(format!("a run holds at most {} inputs", limits::INPUTS));
        }
        self.run.obey(text)?;
        self.inputs.truncate(kept);
        self.inputs.push(Input { frame, text: text.into() });
        self.snapshots.forget_after(frame);
        Ok(())
    }

    fn advance(&mut self) {
        self.run.advance();
        if self.run.now.instructions.is_none() {
            self.snapshots.offer(self.run.now.frame, &self.run);
            self.run.replay(&self.inputs);
        }
    }
}
