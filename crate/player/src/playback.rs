//! A run that can be wound to any frame. A run is a pure function of its first world and the player's moves, so
//! going back is a snapshot and a replay.

use std::collections::BTreeMap;

use eclplay_sim::World;
use glam::{Vec2, vec2};

use crate::pace::FRAMES_PER_SECOND;

const MINUTE: u32 = 60 * FRAMES_PER_SECOND;
/// An hour, after which a run counts as finished.
pub const LAST_FRAME: u32 = 60 * MINUTE;

const MOST_SNAPSHOTS: usize = 64;
const FIRST_SNAPSHOT_INTERVAL: u32 = 60;
/// How long a finished run stays before it plays again. A run shorter than this does not, as it would flicker.
const REST: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// By an error in the script.
    Halted,
}

pub struct Playback {
    world: World,
    /// Never before the world's frame. It outlives an early ending, so that mending the script comes back to it.
    goal: u32,
    /// Where the player was put, by the frame on show at the time.
    moves: BTreeMap<u32, Vec2>,
    /// Snapshot `n` is the world at frame `n * interval`.
    snapshots: Vec<World>,
    interval: u32,
    furthest_goal: u32,
    finishes_at: Option<u32>,
    rested: u32,
}

impl Playback {
    pub fn new(start: World) -> Self {
        Self {
            world: start.clone(),
            goal: 0,
            moves: BTreeMap::new(),
            snapshots: vec![start],
            interval: FIRST_SNAPSHOT_INTERVAL,
            furthest_goal: 0,
            finishes_at: None,
            rested: 0,
        }
    }

    /// Heads for the same frame, with the same moves, from another beginning.
    pub fn rerun(&mut self, start: World) {
        let moves = std::mem::take(&mut self.moves);
        *self = Self { goal: self.goal, furthest_goal: self.furthest_goal, moves, ..Self::new(start) };
        self.replay_move();
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The frame that [`Self::catch_up`] is heading for.
    pub fn goal(&self) -> u32 {
        if self.ending().is_some() { self.world.frame() } else { self.goal }
    }

    pub fn is_caught_up(&self) -> bool {
        self.world.frame() == self.goal()
    }

    /// Why the world cannot go past its present frame.
    pub fn ending(&self) -> Option<Ending> {
        if self.world.is_halted() {
            Some(Ending::Halted)
        } else {
            (self.world.is_finished() || self.world.frame() >= LAST_FRAME).then_some(Ending::Finished)
        }
    }

    /// Whether playing on would change nothing.
    pub fn is_stuck(&self) -> bool {
        self.ending().is_some_and(|ending| ending == Ending::Halted || self.world.frame() < REST)
    }

    /// The length of the run if that is known, or else a minute, doubled until there is room ahead.
    pub fn length(&self) -> u32 {
        let minutes = (self.furthest_goal / MINUTE + 1).next_power_of_two();
        self.finishes_at.unwrap_or(LAST_FRAME.min(minutes * MINUTE))
    }

    /// Sets the goal. [`Self::catch_up`] does the work.
    pub fn seek(&mut self, frame: u32) {
        self.goal = frame.min(LAST_FRAME);
        self.rested = 0;
        let nearest = &self.snapshots[((self.goal / self.interval) as usize).min(self.snapshots.len() - 1)];
        if !(nearest.frame()..=self.goal).contains(&self.world.frame()) {
            self.world.clone_from(nearest);
            self.replay_move();
        }
    }

    /// Goes back to frame 0 and forgets the moves. The player stays where it now is.
    pub fn restart(&mut self) {
        let player = self.player();
        self.seek(0);
        self.furthest_goal = 0;
        self.move_player(player);
    }

    /// Where the player is on the goal frame.
    pub fn player(&self) -> Vec2 {
        self.moves.range(..=self.goal()).next_back().map_or(self.world.player(), |(_, &to)| to)
    }

    /// Moves the player, within the field, from the goal frame on and in place of any later moves.
    pub fn move_player(&mut self, to: Vec2) {
        let field = self.world.game().rules.field;
        let to = to.clamp(vec2(field.left, 0.0), vec2(field.right(), field.height));
        let frame = self.goal();
        self.moves.split_off(&frame);
        self.moves.insert(frame, to);
        self.snapshots.truncate((frame / self.interval) as usize + 1);
        self.finishes_at = self.finishes_at.filter(|&end| end <= frame);
        self.replay_move();
    }

    /// Steps towards the goal for as long as `has_time` allows, and always at least once.
    pub fn catch_up(&mut self, mut has_time: impl FnMut() -> bool) {
        while !self.is_caught_up() {
            self.step();
            if !has_time() {
                break;
            }
        }
        self.furthest_goal = self.furthest_goal.max(self.goal());
    }

    /// Plays on by `frames`, or by as many as there is time for. A finished run rests, then starts again.
    pub fn play(&mut self, frames: u32, has_time: impl FnMut() -> bool) {
        if self.is_stuck() {
            return;
        }
        if self.ending().is_some() {
            self.rested += frames;
            if self.rested >= REST {
                self.restart();
            }
            return;
        }
        self.seek(self.goal + frames);
        self.catch_up(has_time);
        self.goal = self.world.frame();
    }

    fn step(&mut self) {
        self.world.step();
        if self.world.frame() == self.snapshots.len() as u32 * self.interval {
            self.take_snapshot();
        }
        if self.ending() == Some(Ending::Finished) {
            self.finishes_at = Some(self.world.frame());
        }
        self.replay_move();
    }

    fn take_snapshot(&mut self) {
        self.snapshots.push(self.world.clone());
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.interval *= 2;
            self.snapshots.retain(|snapshot| snapshot.frame().is_multiple_of(self.interval));
        }
    }

    fn replay_move(&mut self) {
        if let Some(&to) = self.moves.get(&self.world.frame()) {
            self.world.set_player(to);
        }
    }
}
