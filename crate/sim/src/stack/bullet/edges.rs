//! The transforms that act at the field's edges. Each `step` says whether the transform goes on.

use std::f32::consts::PI;

use glam::Vec2;

use crate::{
    bounds::Bounds,
    flight::Motion,
    math::{direction, polar, wrap_angle},
    stage::Stage,
    timer::Timer,
};

/// The bits that name the field's edges in bounces and wraps.
pub(in crate::stack) mod wall {
    pub const TOP: i32 = 1;
    pub const BOTTOM: i32 = 2;
    pub const LEFT: i32 = 4;
    pub const RIGHT: i32 = 8;
    /// Reaching a wall counts, but nothing is reflected.
    pub const ONLY_COUNT: i32 = 16;
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounce {
    pub left: i32,
    pub walls: i32,
    pub speed: f32,
    pub size: Vec2,
}

impl Bounce {
    /// The box outside which it acts. The stage's box counts here only if it has a width.
    pub fn trigger(&self, field: Bounds, stage_box: Vec2) -> Bounds {
        Bounds::around(field.min.midpoint(field.max), if stage_box.x > 0.0 { stage_box } else { self.size })
    }

    pub fn step(&mut self, motion: &mut Motion, field: Bounds, stage_box: Vec2, always_sets_speed: bool) -> bool {
        if !self.trigger(field, stage_box).excludes(motion.position, Vec2::ZERO) {
            return true;
        }
        let size = Vec2::select(stage_box.cmpgt(Vec2::ZERO), stage_box, self.size);
        let Bounds { min, max } = Bounds::around(field.min.midpoint(field.max), size);
        let mut bounced = false;
        for (wall, axis, edge) in
            [(wall::TOP, 1, min.y), (wall::BOTTOM, 1, max.y), (wall::RIGHT, 0, max.x), (wall::LEFT, 0, min.x)]
        {
            let place = motion.position[axis];
            let past = if matches!(wall, wall::TOP | wall::LEFT) { place < edge } else { place >= edge };
            if self.walls & wall != 0 && past {
                bounced = true;
                if self.walls & wall::ONLY_COUNT == 0 {
                    motion.angle = wrap_angle(if axis == 0 { -motion.angle - PI } else { -motion.angle });
                    motion.position[axis] = edge * 2.0 - place;
                }
            }
        }
        if self.speed > -990.0 && (bounced || always_sets_speed) {
            motion.speed = self.speed;
        }
        motion.velocity = polar(motion.angle, motion.speed);
        self.left = self.left.saturating_sub(bounced.into());
        self.left > 0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stay {
    pub timer: Timer,
    pub until_leaving: bool,
}

impl Stay {
    pub fn step(&mut self, motion: &Motion, reach: Vec2, stage: &Stage) -> bool {
        self.timer.tick_down(stage.tempo);
        let leaving = || stage.field.excludes(motion.position, reach) && !heads_for(stage.field, reach, motion);
        self.timer.whole() > 0 && !(self.until_leaving && leaving())
    }
}

/// Whether the field has a corner ahead on each side of the heading.
fn heads_for(field: Bounds, reach: Vec2, motion: &Motion) -> bool {
    let (min, max, forward) = (field.min - reach, field.max + reach, direction(motion.angle));
    let corners = [min, Vec2::new(max.x, min.y), Vec2::new(min.x, max.y), max].map(|corner| corner - motion.position);
    let sides = corners.into_iter().filter(|&corner| forward.dot(corner) >= 0.0).map(|corner| forward.perp_dot(corner));
    sides.clone().any(|side| side <= 0.0) && sides.clone().any(|side| side >= 0.0)
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wrap {
    pub left: i32,
    pub edges: i32,
}

impl Wrap {
    pub fn step(&mut self, position: &mut Vec2, reach: Vec2, field: Bounds) -> bool {
        if !field.excludes(*position, reach) {
            return true;
        }
        let across = field.max - field.min + reach * 2.0;
        let jumps = [
            (wall::TOP, position.y < field.min.y, Vec2::Y),
            (wall::BOTTOM, position.y > field.max.y, Vec2::NEG_Y),
            (wall::LEFT, position.x < field.min.x, Vec2::X),
            (wall::RIGHT, position.x > field.max.x, Vec2::NEG_X),
        ];
        let Some((.., way)) = jumps.into_iter().find(|&(edge, past, _)| past && self.edges & edge != 0) else {
            return true;
        };
        *position += way * across;
        self.left = self.left.saturating_sub(1);
        self.left > 0
    }
}
