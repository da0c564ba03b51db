//! What the timeline shows of a run: how many bullets there are, and where things happen.

use std::collections::HashSet;

use eclplay_sim::{SubId, World};

use crate::FRAMES_PER_SECOND;

const FRAMES_PER_COUNT: u32 = 10;
/// How long a script may show nothing new, beyond its boss's timer, before it is taken to be repeating itself.
const PATIENCE: u32 = 25 * FRAMES_PER_SECOND;
/// A card that is declared this soon after a phase begins is that phase.
const DECLARATION_DELAY: u32 = 2 * FRAMES_PER_SECOND;
/// A script can declare a card on every frame, and no timeline could show them all.
const MOST_MARKS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Spell,
    /// A boss has come, or has gone on to another sub.
    Phase,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub frame: u32,
    pub kind: MarkKind,
    /// The card's name, the sub's, or the error's message.
    pub label: String,
    pub(crate) sub: Option<SubId>,
}

/// After a change, the counts and the end beyond the frontier are the old run's until they are charted again.
/// They are a fair guess, and keep the timeline from collapsing at each keystroke.
#[derive(Default)]
pub struct Chart {
    frontier: u32,
    is_complete: bool,
    counts: Vec<u32>,
    marks: Vec<Mark>,
    finishes_at: Option<u32>,
    subs_seen: HashSet<SubId>,
    eventful_until: u32,
    revision: u32,
}

impl Chart {
    /// The last frame that has been charted.
    pub fn frontier(&self) -> u32 {
        self.frontier
    }

    /// Changes whenever the chart does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The most bullets in each of up to `columns` equal stretches of the first `length` frames.
    pub fn bullet_counts(&self, length: u32, columns: usize) -> Vec<u32> {
        let samples = (length / FRAMES_PER_COUNT) as usize;
        let columns = columns.min(samples);
        let stretch = |column: usize| column * samples / columns..(column + 1) * samples / columns;
        let peak = |column| stretch(column).filter_map(|sample| self.counts.get(sample)).copied().max().unwrap_or(0);
        (0..columns).map(peak).collect()
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = &Mark> {
        let is_prelude = |mark: &Mark, next: &Mark| {
            (mark.kind, next.kind) == (MarkKind::Phase, MarkKind::Spell) && next.frame - mark.frame <= DECLARATION_DELAY
        };
        let nexts = self.marks.iter().skip(1).map(Some).chain([None]);
        let pairs = self.marks.iter().zip(nexts);
        pairs.filter(move |(mark, next)| !next.is_some_and(|next| is_prelude(mark, next))).map(|(mark, _)| mark)
    }

    /// The run ends at the frontier.
    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(super) fn finishes_at(&self) -> Option<u32> {
        self.finishes_at
    }

    /// How far it is worth looking for something new.
    pub(super) fn eventful_until(&self) -> u32 {
        self.eventful_until
    }

    pub(super) fn clear(&mut self) {
        *self = Self { revision: self.revision + 1, ..Self::default() };
    }

    /// For a run of other code, whose subs are numbered afresh.
    pub(super) fn start_over(&mut self) {
        self.forget_after(0);
        self.subs_seen.clear();
    }

    pub(super) fn forget_after(&mut self, frame: u32) {
        if frame < self.frontier {
            (self.frontier, self.is_complete) = (frame, false);
            self.marks.retain(|mark| mark.frame <= frame);
            self.revision += 1;
        }
    }

    /// Has `step` run one frame of `world`, and charts that frame if it is the next.
    pub(super) fn follow(&mut self, world: &mut World, step: impl FnOnce(&mut World)) {
        if world.frame() != self.frontier {
            return step(world);
        }
        let boss_before = boss_of(world);
        step(world);
        let frame = world.frame();
        self.frontier = frame;
        self.revision += 1;
        self.note_marks(world, boss_before);
        if frame.is_multiple_of(FRAMES_PER_COUNT) {
            self.take_count(world);
        }
        self.is_complete = world.is_finished();
        if self.is_complete {
            self.counts.truncate((frame / FRAMES_PER_COUNT) as usize);
            self.finishes_at = (!world.is_halted()).then_some(frame);
        } else {
            self.finishes_at = self.finishes_at.filter(|&end| end > frame);
        }
    }

    fn note_marks(&mut self, world: &World, boss_before: Option<Boss>) {
        let (frame, boss) = (world.frame(), boss_of(world));
        let has_room = self.marks.len() < MOST_MARKS;
        let mut mark = |kind, label: &str, sub| self.marks.push(Mark { frame, kind, label: label.into(), sub });
        if let Some((_, Some(sub))) = boss.filter(|_| has_room && boss != boss_before) {
            mark(MarkKind::Phase, &world.program().subs()[sub.0 as usize].name, Some(sub));
        }
        if let Some(spell) = world.spell().filter(|spell| has_room && spell.started == frame) {
            mark(MarkKind::Spell, spell.name, None);
        }
        if let Some(error) = world.notices().last().filter(|_| world.is_halted()) {
            mark(MarkKind::Error, &error.message, None);
        }
    }

    fn take_count(&mut self, world: &World) {
        let sample = (world.frame() / FRAMES_PER_COUNT - 1) as usize;
        self.counts.resize(self.counts.len().max(sample + 1), 0);
        self.counts[sample] = world.bullet_count() as u32;

        let subs_before = self.subs_seen.len();
        self.subs_seen.extend(world.enemies().filter_map(|enemy| enemy.sub));
        if self.subs_seen.len() > subs_before {
            let timeout = world.frame().saturating_add(world.boss_timer().unwrap_or(0));
            self.eventful_until = self.eventful_until.max(timeout.saturating_add(PATIENCE));
        }
    }
}

/// Its id and its sub.
type Boss = (i32, Option<SubId>);

fn boss_of(world: &World) -> Option<Boss> {
    world.enemies().find(|enemy| enemy.is_boss).map(|boss| (boss.id, boss.sub))
}
