//! A machine on its way forward: fuel, the user's inputs, and what has run.

use std::collections::BTreeSet;

use crate::assembly::Operands;
use crate::{Address, Log, Machine, limits};

/// Something the user did once `frame` frames had run.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Input {
    pub frame: u32,
    pub text: String,
}

/// A place in a run. Later ones compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// How many frames are complete.
    pub frame: u32,
    /// Once the next frame has begun, how many of its instructions have run.
    pub instructions: Option<u32>,
}

impl Moment {
    pub fn after(frame: u32) -> Self {
        Self { frame, instructions: None }
    }
}

/// Why a run goes no further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub address: Address,
    pub message: String,
}

#[derive(Clone)]
pub(crate) struct Run {
    pub machine: Box<dyn Machine>,
    pub log: Log,
    pub now: Moment,
    pub next: Option<Address>,
    pub before_last_instruction: Option<Moment>,
    /// In the latest frame.
    pub ran: BTreeSet<Address>,
    pub fault: Option<Fault>,
}

impl Run {
    pub fn new(machine: Box<dyn Machine>) -> Self {
        Self {
            machine,
            log: Log::default(),
            now: Moment::default(),
            next: None,
            before_last_instruction: None,
            ran: BTreeSet::new(),
            fault: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.fault.is_some() || self.now.frame == limits::FRAMES
    }

    /// The smallest step: into a frame, over one instruction, or out of the frame.
    pub fn advance(&mut self) {
        match (self.now.instructions, self.next) {
            (None, _) => {
                self.ran.clear();
                self.log.frame = self.now.frame + 1;
                self.machine.begin_frame(&mut self.log);
                self.now.instructions = Some(0);
                self.next = self.machine.schedule(&mut self.log);
            }
            (Some(count), Some(address)) => {
                self.before_last_instruction = Some(self.now);
                self.now.instructions = Some(count + 1);
                match self.execute(count, address) {
                    Ok(()) => self.next = self.machine.schedule(&mut self.log),
                    Err(message) => self.fault = Some(Fault { address, message }),
                }
            }
            (Some(_), None) => {
                self.machine.end_frame(&mut self.log);
                self.now = Moment::after(self.now.frame + 1);
            }
        }
    }

    fn execute(&mut self, count: u32, address: Address) -> Result<(), String> {
        if count == limits::FUEL {
            return Err(format!("{} instructions ran in one frame: does this loop lack a wait?", limits::FUEL));
        }
        self.ran.insert(address);
        self.log.address = Some(address);
        let outcome = self.machine.execute(&mut self.log);
        self.log.address = None;
        outcome
    }

    /// Changes nothing if the machine refuses.
    pub fn obey(&mut self, text: &str) -> Result<(), String> {
        if text.len() > limits::INPUT_BYTES || text.contains('\n') {
            return Err(format!("an input is one line of at most {} bytes", limits::INPUT_BYTES));
        }
        let (mut machine, mut log) = (self.machine.clone(), self.log.clone());
        let mut operands = Operands::new(text);
        machine.obey(&mut operands, &mut log).and_then(|()| operands.end()).map_err(|error| error.message)?;
        (self.machine, self.log) = (machine, log);
        Ok(())
    }

    /// Obeys the inputs of the frame that has just ended. An edit can take away what one of them named, and the rest of
    /// the run is still worth seeing.
    pub fn replay(&mut self, inputs: &[Input]) {
        let frame = self.now.frame;
        let first = inputs.partition_point(|input| input.frame < frame);
        for Input { text, .. } in inputs[first..].iter().take_while(|input| input.frame == frame) {
            if let Err(reason) = self.obey(text) {
                self.log.warn(format!("`{text}` on frame {frame} was left out: {reason}"));
            }
        }
    }
}
