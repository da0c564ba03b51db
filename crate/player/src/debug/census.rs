//! Which lines run over the whole timeline, and why the others do not.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::task::Poll;

use eclplay_format::wording::counted;
use eclplay_games::op::{Flow, Laser, Shooter};
use eclplay_games::register::op as register;
use eclplay_games::{Op, register::Op as RegisterOp};
use eclplay_sim::{Address, Site, watch::Watch};

use super::lines::Line;
use super::replay::{Moment, Replay};
use super::report::Account;
use super::{HasTime, Run};
use crate::EntryKind;

const SENT_AWAY: &str = "This condition always sends the script another way:";

#[derive(Clone, Copy)]
struct Tally {
    runs: usize,
    first_frame: u32,
    last: Moment,
    shots: usize,
}

#[derive(Default)]
pub(super) struct Census {
    replay: Replay,
    /// How many have been counted.
    frames: u32,
    has_ended: bool,
    tallies: BTreeMap<Line, Tally>,
    ran: BTreeSet<Address>,
    unreached: Vec<Line>,
}

impl Census {
    pub fn is_complete(&self, run: &Run) -> bool {
        self.has_ended || self.frames >= run.playback.length()
    }

    pub fn advance(&mut self, run: &Run, has_time: HasTime) -> Poll<()> {
        while !self.is_complete(run) {
            let frame = self.frames + 1;
            let (record, world) = self.replay.watch(frame, &Watch::default(), run.playback);
            (self.frames, self.has_ended) = (frame, world.is_finished());
            self.ran.extend(record.steps.iter().map(|step| step.address));
            for visit in run.lines.visits(&record.steps) {
                let last = Moment { frame, step: visit.step };
                let tally =
                    self.tallies.entry(visit.line).or_insert(Tally { runs: 0, first_frame: frame, last, shots: 0 });
                (tally.runs, tally.last) = (tally.runs + 1, last);
            }
            for line in record.shots.iter().flat_map(|shot| run.lines.sources(shot.origin.address)).flatten() {
                self.tallies.entry(line).and_modify(|tally| tally.shots += 1);
            }
            if self.is_complete(run) {
                self.unreached = self.find_unreached(run);
            } else if !has_time() {
                return Poll::Pending;
            }
        }
        Poll::Ready(())
    }

    /// The lines that never run in subs that do. A mod has too many other subs to mark them all.
    pub fn unreached(&self) -> &[Line] {
        &self.unreached
    }

    fn find_unreached(&self, run: &Run) -> Vec<Line> {
        let entered: HashSet<_> = self.ran.iter().map(|&address| sub_of(address, run)).collect();
        let is_closing_brace = |addresses: &[Address]| addresses.len() == 1 && is_return(run.op(addresses[0]));
        let unreached = run.lines.all().filter(|(line, addresses)| {
            !self.tallies.contains_key(line)
                && entered.contains(&sub_of(addresses[0], run))
                && !is_closing_brace(addresses)
        });
        unreached.map(|(line, _)| line).collect()
    }

    pub fn last_run(&self, line: Line, run: &Run) -> Option<Moment> {
        self.tallies.get(&line).filter(|_| self.is_complete(run)).map(|tally| tally.last)
    }

    /// As far as the count has got. `None` while it is too early to say that the line never runs.
    pub fn account(&self, line: Line, run: &Run) -> Option<Account> {
        let addresses = run.lines.addresses(line);
        let span = if self.has_ended { String::new() } else { format!(" in the first {} frames", self.frames) };
        let Some(&Tally { runs, first_frame, last: Moment { frame: last_frame, .. }, shots }) = self.tallies.get(&line)
        else {
            let (reason, blocker) = self.why_not(addresses, run);
            let cause = blocker.and_then(|address| run.locate(address));
            let account = Account { text: format!("Never runs{span}. {reason}"), cause, is_suspect: true };
            return self.is_complete(run).then_some(account);
        };

        let mut text = match (runs, first_frame == last_frame) {
            (1, _) => format!("Runs once{span}, on frame {first_frame}."),
            (_, true) => format!("Runs {runs} times{span}, all on frame {first_frame}."),
            (_, false) => format!("Runs {runs} times{span}, from frame {first_frame} to {last_frame}."),
        };
        let misfires = shots == 0 && addresses.iter().any(|&address| fires(run.op(address)));
        if shots > 0 {
            text += &format!(" It fires {}.", counted(shots, "shot"));
        } else if misfires {
            text += " It fires nothing: check its bullet manager's count and layers, and whether the field is full.";
        }
        Some(Account { text, cause: None, is_suspect: misfires })
    }

    /// With the instruction that the run does not get past.
    fn why_not(&self, addresses: &[Address], run: &Run) -> (String, Option<Address>) {
        let difficulty = run.difficulty();
        let instructions: Vec<_> = addresses.iter().filter_map(|&address| run.disassemble(address)).collect();
        if instructions.iter().all(|instruction| instruction.difficulty_mask & difficulty.mask() == 0) {
            return (format!("Its difficulty label leaves out {difficulty:?}."), None);
        }

        let first = addresses[0];
        let start = run.linked.program().address(sub_of(first, run)).unwrap_or(first);
        let Some(&last) = self.ran.range(start..first).next_back() else {
            if self.ran.range(first..).next().is_some_and(|&later| sub_of(later, run) == sub_of(first, run)) {
                return ("The script is already past it when this run starts.".into(), None);
            }
            // What leads up to a boss or an attack is played unseen, and is not counted.
            let entry = run.linked.entry();
            let is_led_up_to = matches!(entry.kind, EntryKind::Boss | EntryKind::Attack);
            let since = if is_led_up_to { format!(" once `{}` has begun", entry.sub) } else { String::new() };
            return (format!("Nothing calls or starts `{}`{since}.", run.sub_name(first)), None);
        };
        let blocker = run.disassemble(last);
        let target = blocker.as_ref().and_then(|blocker| blocker.target);
        if target.is_some_and(|target| target <= run.linked.program().site(last).instruction) {
            return ("This loop does not end:".into(), Some(last));
        }
        if let Some(branch) = self.untaken_branch(last, first, run) {
            return (SENT_AWAY.into(), Some(branch));
        }
        let due = instructions[0].time;
        let is_later = blocker.as_ref().is_some_and(|blocker| due > blocker.time);
        let reason = match blocker.as_ref().and_then(|blocker| blocker.op) {
            op if is_conditional(op) => SENT_AWAY.into(),
            Some(Op::Flow(Flow::Jump) | Op::Register(RegisterOp::Flow(register::Flow::Jump))) => {
                "The script always jumps away here:".into()
            }
            op if is_return(op) => "The sub ends here first:".into(),
            _ if is_later => format!("It is due at time {due}, and the script gets no further than:"),
            Some(Op::Flow(Flow::Call) | Op::Register(RegisterOp::Flow(register::Flow::Call))) => {
                "This call never returns:".into()
            }
            _ => "The script is still waiting, or has been stopped, after:".into(),
        };
        (reason, Some(last))
    }

    /// A condition that has been tested, and that would jump to between these two. The games' own loops are entered
    /// that way, from a test at their end.
    fn untaken_branch(&self, after: Address, until: Address, run: &Run) -> Option<Address> {
        let [sub, after, until] =
            [sub_of(after, run), run.linked.program().site(after), run.linked.program().site(until)];
        let ran = self.ran.range(run.linked.program().address(sub)?..).copied();
        ran.take_while(|&address| sub_of(address, run) == sub).find(|&address| {
            let target = run.disassemble(address).filter(|it| is_conditional(it.op)).and_then(|it| it.target);
            target.is_some_and(|target| after.instruction < target && target <= until.instruction)
        })
    }
}

/// The first instruction of its sub.
fn sub_of(address: Address, run: &Run) -> Site {
    Site { instruction: 0, ..run.linked.program().site(address) }
}

fn is_conditional(op: Option<Op>) -> bool {
    use register::Flow::{JumpIf, JumpIfCompared, Loop};
    matches!(
        op,
        Some(
            Op::Flow(Flow::JumpIfZero | Flow::JumpIfNonZero)
                | Op::Register(RegisterOp::Flow(JumpIf(..) | JumpIfCompared(_) | Loop))
        )
    )
}

fn is_return(op: Option<Op>) -> bool {
    matches!(
        op,
        Some(
            Op::Flow(Flow::Return | Flow::Delete)
                | Op::Register(RegisterOp::Flow(register::Flow::Return | register::Flow::Delete))
        )
    )
}

/// The register machine's shot instructions are left out, as a script may only be storing them for later.
fn fires(op: Option<Op>) -> bool {
    matches!(
        op,
        Some(
            Op::Shooter(Shooter::Fire)
                | Op::Laser(Laser::FireMoving | Laser::FireFixed | Laser::FireCurvy)
                | Op::Register(RegisterOp::Shot(register::Shot::FireAgain))
        )
    )
}
