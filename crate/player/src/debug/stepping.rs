//! Moving the run: by the user's steps, and to the breakpoints that play meets.

use std::task::{Poll, ready};

use eclplay_sim::watch::Step;

use super::replay::Moment;
use super::report::Motion;
use super::search::{Aim, Followed, Found, Search};
use super::{Chosen, Debugger, HasTime, Prepared, Run, enemy};
use crate::Session;

/// A key that is held down asks for steps faster than long ones can be made.
const MOST_WAITING: usize = 8;

impl Debugger {
    /// [`Self::work`] makes the motion.
    pub fn go(&mut self, motion: Motion) {
        if self.motions.len() < MOST_WAITING {
            self.motions.push_back(motion);
        }
    }

    /// Finishes the frame that the run is stopped in, and plays on as [`Playback::play`](crate::Playback::play)
    /// does. Says whether a breakpoint has stopped it.
    pub fn play(&mut self, session: &mut Session, frames: u32, has_time: HasTime) -> bool {
        let Some(playback) = session.playback_mut() else { return false };
        let from = playback.goal();
        if frames > 0 {
            playback.play(frames, has_time);
        }
        // A jump to the start of a loop is a seek, and passes no breakpoints.
        let to = Some(playback.goal()).filter(|to| (from..=from + frames).contains(to)).unwrap_or(from);
        let resumed = self.stop.take().map(|(moment, _)| moment).filter(|moment| moment.frame == from);
        (self.search, self.note) = (None, None);
        self.motions.clear();
        if !self.prepare(session) {
            return false;
        }
        let run = Prepared::run(&self.prepared, session);
        let Some(run) = run.filter(|run| !run.breakpoints.is_empty()) else { return false };

        let first = if resumed.is_some() { from } else { from + 1 };
        let hit = (first..=to).find_map(|frame| {
            let (record, _) = self.replay.watch(frame, &run.breakpoints.watch, run.playback);
            let visits = run.lines.visits(&record.steps);
            let mut hits = run.breakpoints.hits(&record, &visits).map(|step| Moment { frame, step });
            hits.find(|&moment| Some(moment) > resumed).map(|moment| (moment, record.steps[moment.step]))
        });
        hit.map(|(moment, step)| self.arrive(session, Found::Step(moment, step))).is_some()
    }

    pub(super) fn make_motions(&mut self, session: &mut Session, has_time: HasTime) -> Poll<()> {
        while let Some(run) = Prepared::run(&self.prepared, session) {
            if !run.playback.is_caught_up() {
                return Poll::Pending;
            }
            let found = if let Some(search) = &mut self.search {
                ready!(search.advance(&run, &mut self.replay, has_time))
            } else if let Some(motion) = self.motions.pop_front() {
                match self.plan(motion, &run, session) {
                    Ok(search) => {
                        self.search = Some(search);
                        continue;
                    }
                    Err(found) => found,
                }
            } else {
                break;
            };
            self.search = None;
            self.arrive(session, found);
            session.playback_mut().into_iter().for_each(|playback| playback.catch_up(&mut *has_time));
            // The next motion may depend on the world here.
            self.examine(session);
        }
        Poll::Ready(())
    }

    pub(super) fn moment(&self, run: &Run) -> Moment {
        self.stop.map_or(Moment::end_of(run.playback.goal()), |(moment, _)| moment)
    }

    /// The thread that the run is stopped in, unless the user has chosen another. Between frames, the next to run of
    /// the enemy in focus.
    fn followed(&self, session: &Session) -> Option<Followed> {
        let thread = self.chosen.thread;
        match self.stop {
            Some((_, step)) if thread.is_none_or(|thread| thread == step.thread) => {
                Some(Followed { enemy: step.enemy, thread: step.thread, depth: step.depth })
            }
            _ => {
                let world = self.world(session)?;
                let enemy = enemy::in_focus(world, self.chosen)?.id;
                let threads = world.inspect_enemy(enemy)?.threads;
                let waiting = threads.iter().filter_map(|it| Some((it.wait?, it)));
                let soonest = || waiting.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, it)| it);
                let found = threads.iter().find(|it| Some(it.serial) == thread).or_else(soonest)?;
                Some(Followed { enemy, thread: found.serial, depth: found.calls.len() as u32 - 1 })
            }
        }
    }

    /// The search that a motion needs, or its outcome if it needs none.
    fn plan(&self, motion: Motion, run: &Run, session: &Session) -> Result<Search, Found> {
        let nothing = |reason: &str| Found::Nothing(reason.into());
        let (from, followed) = (self.moment(run), self.followed(session));
        let depth = followed.map_or(u32::MAX, |followed| followed.depth);
        Ok(match motion {
            Motion::Over | Motion::Back => Search::new(Aim::Line(depth), followed, from, motion == Motion::Back),
            Motion::Into => Search::new(Aim::Line(u32::MAX), followed, from, false),
            Motion::Out if followed.is_none() || depth == 0 => return Err(nothing("There is no call to step out of.")),
            Motion::Out => Search::new(Aim::Return(depth), followed, from, false),
            Motion::Instruction => Search::new(Aim::Instruction, followed, from, false),
            Motion::InstructionBack => Search::new(Aim::Instruction, followed, from, true),
            Motion::NextShot => Search::new(Aim::Shot, None, from, false),
            Motion::ToCursor => {
                let line = self.cursor_line(session).ok_or_else(|| nothing("The cursor is on no instruction."))?;
                let is_past = self.census.last_run(line, run).is_some_and(|last| last <= from);
                Search::new(Aim::Visit(line), None, from, is_past)
            }
            Motion::ToOrigin => {
                let provenance = self.provenance.as_ref().ok_or_else(|| nothing("Nothing is selected."))?;
                let first_seen = || Found::EndOfFrame(provenance.frame(), "It first appears on this frame.".into());
                return Err(provenance.step().map_or_else(first_seen, |(moment, step)| Found::Step(moment, step)));
            }
        })
    }

    fn arrive(&mut self, session: &mut Session, found: Found) {
        let Some(playback) = session.playback_mut() else { return };
        match found {
            Found::Step(moment, step @ Step { enemy, thread, .. }) => {
                playback.seek(moment.frame);
                (self.stop, self.note) = (Some((moment, step)), None);
                self.chosen = Chosen { enemy: Some(enemy), thread: Some(thread), call: 0 };
            }
            Found::EndOfFrame(frame, reason) => {
                playback.seek(frame);
                (self.stop, self.note, self.chosen.thread) = (None, Some((frame, reason)), None);
            }
            Found::Nothing(reason) => self.note = Some((playback.goal(), reason)),
        }
    }
}
