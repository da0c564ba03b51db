//! What a circle of cancelling does to the lasers that it touches.

use std::ops::Range;

use glam::Vec2;

use super::{Body, Core, Kind, Laser, LaserShot, curvy::Curvy, moving::Moving};
use crate::{
    Address,
    bounds::Bounds,
    math::polar,
    stack::{Engine, shooter::LaserSetup, transform::Cursor},
    stage::Outcome,
};

/// A straight laser is tested at the middle of each piece of this length.
const PIECE: f32 = 16.0;
const MOST_PIECES: usize = 256;
/// What is left of a moving laser must be longer than this to live.
const SHORTEST: f32 = 24.0;

/// The stretches of points that the circle missed.
struct Survivors {
    runs: Vec<Range<usize>>,
    points: usize,
}

impl Survivors {
    /// `None` if it missed them all.
    fn find(points: impl Iterator<Item = Vec2>, centre: Vec2, radius: f32) -> Option<Self> {
        let mut found = Self { runs: Vec::new(), points: 0 };
        for point in points {
            let index = found.points;
            found.points += 1;
            if point.distance_squared(centre) > radius * radius {
                match found.runs.last_mut().filter(|run| run.end == index) {
                    Some(run) => run.end += 1,
                    None => found.runs.push(index..index + 1),
                }
            }
        }
        (found.runs.iter().map(Range::len).sum::<usize>() < found.points).then_some(found)
    }
}

fn length_of(pieces: usize) -> f32 {
    pieces as f32 * PIECE
}

impl Engine {
    pub(in crate::stack) fn cut_lasers(&mut self, centre: Vec2, radius: f32, at: Address) -> Outcome {
        let mut index = 0;
        while index < self.lasers.list.len() {
            let was_last = index + 1 == self.lasers.list.len();
            self.stage.spend(PIECE as usize, at, "lasers are cut without end")?;
            for piece in self.lasers.list[index].cut(centre, radius, self.stage.field) {
                self.fire_laser(piece)?;
            }
            index = if was_last { usize::MAX } else { index + 1 };
        }
        Ok(())
    }
}

impl Laser {
    /// Gives the pieces that break off.
    fn cut(&mut self, centre: Vec2, radius: f32, field: Bounds) -> Vec<LaserShot> {
        let Self { core, body } = self;
        if core.gone || core.immunity != 0 {
            return Vec::new();
        }
        let (tail, step, length) = (core.motion.position, polar(core.motion.angle, PIECE), core.length);
        let straight = |fits: fn(&f32, &f32) -> bool| {
            let pieces = (0..MOST_PIECES).take_while(|&piece| fits(&length_of(piece + 1), &length));
            Survivors::find(pieces.map(|piece| tail + step * (piece as f32 + 0.5)), centre, radius)
        };
        let pieces = match body {
            Body::Moving(moving) => straight(f32::le).map(|left| cut_moving(core, moving, &left, step)),
            Body::Fixed(_) => straight(f32::lt).map(|left| cut_fixed(core, &left, step, field)),
            Body::Curvy(curvy) => {
                if let Some(left) = Survivors::find(curvy.nodes.iter().copied(), centre, radius) {
                    cut_curvy(core, curvy, &left);
                }
                None
            }
        };
        pieces.unwrap_or_default()
    }
}

/// The laser becomes the first surviving stretch, and each later one is fired anew.
fn cut_moving(core: &mut Core, moving: &mut Moving, left: &Survivors, step: Vec2) -> Vec<LaserShot> {
    let tail = core.motion.position;
    let Some((first, later)) = left.runs.split_first() else {
        core.gone = true;
        return Vec::new();
    };
    if first.start > 0 {
        core.motion.position += step * first.start as f32;
        core.length -= length_of(first.start);
        core.shot.setup.length = core.length;
        moving.travelled = length_of(first.start);
        core.gone = core.length <= SHORTEST;
    }
    if first.end < left.points {
        core.shot.setup.length -= core.length - length_of(first.len());
        core.length = length_of(first.len());
        core.gone = core.length < SHORTEST;
    }
    let piece = |run: &Range<usize>| {
        let length = length_of(run.len());
        let setup = LaserSetup { start_length: length, length, ..core.shot.setup };
        LaserShot { id: 0, position: tail + step * run.start as f32, setup, ..core.shot.clone() }
    };
    later.iter().filter(|run| length_of(run.len()) > SHORTEST).map(piece).collect()
}

/// The laser ends at the first cut and grows back. What lay beyond flies off.
fn cut_fixed(core: &mut Core, left: &Survivors, step: Vec2, field: Bounds) -> Vec<LaserShot> {
    core.length = left.runs.first().filter(|run| run.start == 0).map_or(0.0, |run| length_of(run.len()));
    let piece = |run: &Range<usize>| {
        let (length, reach) = (length_of(run.len()), core.shot.setup.length - length_of(run.start));
        LaserShot {
            kind: Kind::Moving,
            id: 0,
            position: core.motion.position + step * run.start as f32,
            distance: 0.0,
            angle: core.motion.angle,
            speed: 8.0,
            setup: LaserSetup { start_length: length, length, reach, width: core.width, ..LaserSetup::default() },
            transforms: Cursor::default(),
            ..core.shot.clone()
        }
    };
    let pieces = left.runs.iter().filter(|run| run.start > 0).map(piece);
    pieces.filter(|piece| !field.excludes(piece.position, Vec2::splat(32.0))).collect()
}

/// Only a cut at the head sets the clock back. After one in the middle, the rest leaps forward to the head's place.
fn cut_curvy(core: &mut Core, curvy: &mut Curvy, left: &Survivors) {
    match left.runs.as_slice() {
        [] => core.gone = true,
        [first, ..] if first.start > 0 => {
            curvy.nodes.drain(..first.start);
            curvy.clock.0 -= first.start as f32;
        }
        [only] => curvy.nodes.truncate(only.end),
        [_, second, ..] => _ = curvy.nodes.drain(..second.start),
    }
}
