//! What the debugger has to show of the moment that the run is at.

use std::collections::BTreeSet;

use eclplay_sim::{World, inspect::Focus};

use super::lines::Line;
use super::replay::Moment;
use super::report::{LineReport, Report};
use super::{Debugger, Prepared, Run, enemy};
use crate::Session;

pub(super) struct Examined {
    pub moment: Moment,
    /// Inside a frame, the world as far as it has got.
    pub paused: Option<World>,
    /// The lines that have run in the frame so far.
    lit: BTreeSet<Line>,
}

impl Debugger {
    pub(super) fn examine(&mut self, session: &Session) {
        let Some(run) = Prepared::run(&self.prepared, session).filter(|run| run.playback.is_caught_up()) else {
            return;
        };
        let moment = self.moment(&run);
        if moment.frame == 0 || !(self.is_open || self.stop.is_some()) {
            self.examined = None;
        } else if self.examined.as_ref().is_none_or(|examined| examined.moment != moment) {
            let (record, world) = self.replay.look_at(moment, run.playback);
            // An edit keeps the stop only if the same instruction is still there.
            if self.stop.take_if(|(_, step)| record.steps.get(moment.step) != Some(step)).is_some() {
                return self.examine(session);
            }
            let visits = run.lines.visits(&record.steps[..moment.step.min(record.steps.len())]);
            let lit = visits.iter().map(|visit| visit.line).collect();
            self.examined = Some(Examined { moment, paused: self.stop.map(|_| world), lit });
        }
    }

    /// `None` too while the text has errors, since its lines are then not the program's.
    pub(super) fn cursor_line(&self, session: &Session) -> Option<Line> {
        self.prepared.as_ref()?.lines.find(self.cursor.as_ref().filter(|_| !session.is_stale())?)
    }

    /// What to single out when drawing [`Self::world`].
    pub fn focus<'a>(&'a self, session: &'a Session) -> Focus<'a> {
        let lines = self.prepared.as_ref().map(|prepared| &prepared.lines);
        Focus {
            addresses: lines.zip(self.cursor_line(session)).map_or(&[], |(lines, line)| lines.addresses(line)),
            selected: self.provenance.as_ref().zip(self.world(session)).map(|(it, world)| it.selected(world)),
        }
    }

    /// As much as [`Self::work`] has found out so far.
    pub fn report(&mut self, session: &Session) -> Report {
        let mut changes = std::mem::take(&mut self.changes);
        let run = Prepared::run(&self.prepared, session);
        let report = run.zip(self.world(session)).map(|(run, world)| {
            changes.show(self.moment(&run));
            let mut report = self.outline(&run, session);
            report.selection = self.provenance.as_ref().and_then(|provenance| provenance.report(world, &run));
            if self.is_open {
                report.enemy = enemy::report(world, self.chosen, &run, &mut changes);
                report.enemies = enemy::choices(world, report.enemy.as_ref().map_or(0, |enemy| enemy.id), &run);
                report.line = self.cursor_line(session).map(|line| self.describe_line(line, &run));
            }
            report
        });
        self.changes = changes;
        report.unwrap_or_default()
    }

    /// Where the run is, and what is marked in the text.
    fn outline(&self, run: &Run, session: &Session) -> Report {
        let has_marks = self.is_open && !session.is_stale();
        let lit = self.examined.iter().filter(|_| has_marks).flat_map(|examined| &examined.lit);
        let unreached = if has_marks && self.census.is_complete(run) { self.census.unreached() } else { &[] };
        let Moment { frame, step } = self.moment(run);
        Report {
            stop: self.stop.and_then(|(_, step)| run.locate(step.address)),
            state: match (&self.note, self.stop) {
                _ if self.search.is_some() => "Searching…".into(),
                (Some((_, note)), _) => note.clone(),
                _ if session.is_stale() => "Breakpoints are off until the script compiles.".into(),
                (None, Some(_)) => format!("Stopped in frame {frame}, before:"),
                (None, None) => String::new(),
            },
            moment: format!("{frame}/{step}"),
            lit: lit.map(|&line| run.lines.named(line)).collect(),
            unreached: unreached.iter().map(|&line| run.lines.named(line)).collect(),
            breakpoint_problems: run.breakpoints.problems.clone(),
            ..Report::default()
        }
    }

    fn describe_line(&self, line: Line, run: &Run) -> LineReport {
        LineReport {
            line: line.number,
            account: self.census.account(line, run),
            never_runs: self.census.is_complete(run) && self.census.last_run(line, run).is_none(),
            instructions: run.instructions(line, self.stop.map(|(_, step)| step.address)),
        }
    }
}
