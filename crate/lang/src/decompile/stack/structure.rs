//! Finds the blocks that compile to a sub's jumps. Jumps that fit none stay as `goto`.
//!
//! Every jump also sets the clock, and a block's own jumps set it to the time at the place they lead to. So a pattern
//! only fits where time labels can be put to give those times.

use std::collections::BTreeMap;
use std::ops::Range;

use eclplay_games::Type;
use rustc_hash::FxHashMap;

use super::expression::{Expression, Shape};
use super::lift::{Jump, Line, LineKind, When};
use super::locals::Locals;

/// Deeper than this, jumps stay as they are.
const DEEPEST: usize = 40;

pub(super) struct Node {
    pub lines: Range<usize>,
    pub kind: NodeKind,
}

pub(super) struct Block {
    pub lines: Range<usize>,
    pub nodes: Vec<Node>,
}

pub(super) enum NodeKind {
    Line,
    Break,
    If { then: Block, otherwise: Option<Block>, end_time: i32 },
    While(Block),
    Times { counter: usize, body: Block },
    Do { body: Block, start_time: i32 },
}

pub(super) struct Structure {
    pub body: Block,
    /// By step, the labels that are still needed, each with the time it is put at.
    pub labels: BTreeMap<usize, i32>,
    /// For each slot, how many of its first uses are as the hidden counter of a `times`.
    pub counter_uses: Vec<usize>,
}

impl Node {
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        let (first, second) = match &self.kind {
            NodeKind::Line | NodeKind::Break => (None, None),
            NodeKind::If { then, otherwise, .. } => (Some(then), otherwise.as_ref()),
            NodeKind::While(body) | NodeKind::Times { body, .. } | NodeKind::Do { body, .. } => (Some(body), None),
        };
        first.into_iter().chain(second)
    }
}

/// `end_time` is that of the place after the last line. `locals` is `None` to do without `times`.
pub(super) fn structure(lines: &[Line], end_time: i32, locals: Option<&Locals>) -> Structure {
    let counter_uses = vec![0; locals.map_or(0, |locals| locals.slots.len())];
    let mut finder =
        Finder { lines, end_time, locals, jumps_to: FxHashMap::default(), labels: BTreeMap::new(), counter_uses };
    for index in 0..lines.len() {
        if let Some((_, target)) = finder.jump(index) {
            finder.jumps_to.entry(target).or_default().push(index);
        }
    }
    let body = finder.block(0..lines.len(), None, 0);
    Structure { body, labels: finder.labels, counter_uses: finder.counter_uses }
}

struct Finder<'a> {
    lines: &'a [Line],
    end_time: i32,
    locals: Option<&'a Locals>,
    /// By line, the lines that jump there, in order.
    jumps_to: FxHashMap<usize, Vec<usize>>,
    labels: BTreeMap<usize, i32>,
    counter_uses: Vec<usize>,
}

impl<'a> Finder<'a> {
    /// With the line that it leads to.
    fn jump(&self, index: usize) -> Option<(&'a Jump, usize)> {
        let LineKind::Jump(jump) = &self.lines.get(index)?.kind else { return None };
        Some((jump, self.lines.partition_point(|line| line.steps.start < jump.target)))
    }

    /// The target line and the time of a jump that is always taken.
    fn goto(&self, index: usize) -> Option<(usize, i32)> {
        self.jump(index).filter(|(jump, _)| matches!(jump.when, When::Always)).map(|(jump, target)| (target, jump.time))
    }

    fn test(&self, index: usize) -> Option<(usize, i32)> {
        self.jump(index)
            .filter(|(jump, _)| matches!(jump.when, When::Value(..)))
            .map(|(jump, target)| (target, jump.time))
    }

    fn time_at(&self, index: usize) -> i32 {
        self.lines.get(index).map_or(self.end_time, |line| line.time)
    }

    /// Whether a label just before this line can have this time.
    fn can_be(&self, index: usize, time: i32) -> bool {
        let before = index.checked_sub(1).map_or(0, |before| self.time_at(before));
        time == self.time_at(index) || (before..self.time_at(index)).contains(&time)
    }

    /// `loop_end` is the line after the innermost loop.
    fn block(&mut self, lines: Range<usize>, loop_end: Option<usize>, depth: usize) -> Block {
        let mut nodes = Vec::new();
        let mut next = lines.start;
        while next < lines.end {
            let room = next..lines.end;
            let compound = (depth < DEEPEST).then(|| {
                self.do_loop(room.clone(), depth + 1)
                    .or_else(|| self.times_loop(room.clone(), depth + 1))
                    .or_else(|| self.while_loop(room.clone(), depth + 1))
                    .or_else(|| self.branch(room, loop_end, depth + 1))
            });
            let node = compound.flatten().unwrap_or_else(|| self.single(next, loop_end));
            next = node.lines.end;
            nodes.push(node);
        }
        Block { lines, nodes }
    }

    fn single(&mut self, index: usize, loop_end: Option<usize>) -> Node {
        let lines = index..index + 1;
        if let Some((jump, target)) = self.jump(index) {
            if loop_end == Some(target) && self.goto(index) == Some((target, self.time_at(target - 1))) {
                return Node { lines, kind: NodeKind::Break };
            }
            let time = if self.can_be(target, jump.time) { jump.time } else { self.time_at(target) };
            self.labels.entry(jump.target).or_insert(time);
        }
        Node { lines, kind: NodeKind::Line }
    }

    fn do_loop(&mut self, room: Range<usize>, depth: usize) -> Option<Node> {
        let jumps = self.jumps_to.get(&room.start)?;
        let last =
            *jumps[..jumps.partition_point(|&index| index < room.end)].last().filter(|&&last| last >= room.start)?;
        let (_, start_time) = self.test(last).filter(|&(start, time)| self.can_be(start, time))?;
        let When::Value(_, true) = self.jump(last)?.0.when else { return None };
        let body = self.block(room.start..last, Some(last + 1), depth);
        Some(Node { lines: room.start..last + 1, kind: NodeKind::Do { body, start_time } })
    }

    /// The line after the `while` loop that starts this room.
    fn while_end(&self, room: Range<usize>) -> Option<usize> {
        let (end, end_time) = self.test(room.start).filter(|&(end, _)| room.start + 1 < end && end <= room.end)?;
        let loops_back = self.goto(end - 1) == Some((room.start, self.time_at(room.start)));
        let runs_while_true = matches!(self.jump(room.start)?.0.when, When::Value(_, false));
        (loops_back && runs_while_true && end_time == self.time_at(end - 1)).then_some(end)
    }

    fn while_loop(&mut self, room: Range<usize>, depth: usize) -> Option<Node> {
        let end = self.while_end(room.clone())?;
        Some(Node {
            lines: room.start..end,
            kind: NodeKind::While(self.block(room.start + 1..end - 1, Some(end), depth)),
        })
    }

    /// `a = n; while (a--)`, where nothing has used `a` before and the body does not.
    fn times_loop(&mut self, room: Range<usize>, depth: usize) -> Option<Node> {
        let [set, test, ..] = &self.lines[room.clone()] else { return None };
        let LineKind::Assign { variable, value: Expression { ty: Type::Int, .. } } = set.kind else { return None };
        let LineKind::Jump(Jump { when: When::Value(condition, _), .. }) = &test.kind else { return None };
        let end = self.while_end(room.start + 1..room.end)?;
        let locals = self.locals?;
        let counter = locals.slot_of(variable).filter(|&slot| slot >= locals.parameter_count)?;
        let uses = &locals.slots[counter].uses[self.counter_uses[counter]..];
        let fits = condition.shape == Shape::Decrement(variable)
            && (set.time, set.difficulty) == (test.time, test.difficulty)
            && self.jumps_to[&(room.start + 1)].len() == 1
            && uses.starts_with(&[set.steps.end - 1, test.steps.start])
            && uses.get(2).is_none_or(|&next_use| next_use >= self.lines[end - 1].steps.end);
        fits.then(|| {
            self.counter_uses[counter] += 2;
            let body = self.block(room.start + 2..end - 1, Some(end), depth);
            Node { lines: room.start..end, kind: NodeKind::Times { counter, body } }
        })
    }

    fn branch(&mut self, room: Range<usize>, loop_end: Option<usize>, depth: usize) -> Option<Node> {
        let (second, time) = self.test(room.start).filter(|&(second, _)| room.start < second && second <= room.end)?;
        let skip = self.goto(second - 1).filter(|&(end, end_time)| {
            second <= end && end <= room.end && time == self.time_at(second - 1) && self.can_be(end, end_time)
        });
        let (then, otherwise, end, end_time) = match skip {
            Some((end, end_time)) => (room.start + 1..second - 1, Some(second..end), end, end_time),
            None if self.can_be(second, time) => (room.start + 1..second, None, second, time),
            None => return None,
        };
        let then = self.block(then, loop_end, depth);
        let otherwise = otherwise.map(|lines| self.block(lines, loop_end, depth));
        Some(Node { lines: room.start..end, kind: NodeKind::If { then, otherwise, end_time } })
    }
}
