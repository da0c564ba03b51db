//! Lasers that grow from a still tail, and then travel.

use std::f32::consts::PI;

use glam::Vec2;

use super::{Core, LaserShot};
use crate::{
    bounds::Bounds,
    math::wrap_angle,
    stack::{bullet::wall, shooter::LaserSetup},
    stage::Stage,
    timer::Timer,
    view::{Beam, BeamHitbox},
};

/// With this flag the whole length hits; without, a tenth at each end does not.
const FULL_HITBOX: i32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Moving {
    /// How far its tail has come.
    pub travelled: f32,
    /// A second grace, which a transform can extend.
    pub stay: Timer,
}

impl Moving {
    pub fn new(setup: &LaserSetup) -> Self {
        Self { travelled: if setup.start_length > setup.length { 0.01 } else { 0.0 }, stay: Timer::at(3) }
    }

    pub fn step(&mut self, core: &mut Core, stage: &Stage) -> bool {
        let tempo = stage.tempo;
        if !core.grow(tempo.0) {
            self.travelled += core.motion.speed * tempo.0;
            core.motion.position += core.motion.velocity * tempo.0;
            let reach = core.shot.setup.reach;
            if reach > 0.0 && core.length + self.travelled > reach {
                core.length = reach - self.travelled;
                core.shot.setup.length = core.length;
                if core.length <= 0.0 {
                    return false;
                }
            }
        }
        let outside = |point| stage.field.excludes(point, Vec2::splat(core.width));
        let in_grace = core.grace.count_down(tempo) | self.stay.count_down(tempo);
        in_grace || !(outside(core.motion.position) && outside(core.tip()))
    }

    pub fn beam(&self, core: &Core) -> Beam {
        let (length, width) = (core.length, core.width);
        let spared = if core.shot.setup.flags & FULL_HITBOX == 0 { length / 10.0 } else { 0.0 };
        let hit_width = if width < 32.0 { width * 0.5 } else { width - (width + 16.0) * 0.5 };
        let hitbox = BeamHitbox { start: spared, end: length - spared, width: hit_width };
        let hitbox = (length > 16.0 && width > 3.0).then_some(hitbox);
        Beam { anchored: self.travelled == 0.0, ..Beam::new(core.motion.position, core.motion.angle, length, hitbox) }
    }
}

/// For each of `walls` that the tip has passed, the laser that leaves that wall.
pub(super) fn reflections(core: &Core, walls: i32, speed: f32, field: Bounds) -> Vec<LaserShot> {
    let (tail, tip, angle) = (core.motion.position, core.tip(), core.motion.angle);
    let crossings = [
        (wall::TOP, tip.y < field.min.y, 1, field.min.y),
        (wall::BOTTOM, tip.y > field.max.y, 1, field.max.y),
        (wall::LEFT, tip.x < field.min.x, 0, field.min.x),
        (wall::RIGHT, tip.x > field.max.x, 0, field.max.x),
    ];
    let reflect = |(.., axis, edge): (i32, bool, usize, f32)| {
        let share = (edge - tail[axis]) / (tip[axis] - tail[axis]);
        LaserShot {
            id: 0,
            // One that lies wholly past the wall does not cross it, and starts again from where it was fired.
            position: if (0.0..=1.0).contains(&share) { tail + (tip - tail) * share } else { core.shot.position },
            distance: 0.0,
            angle: if axis == 0 { wrap_angle(-angle - PI) } else { -angle },
            speed,
            ..core.shot.clone()
        }
    };
    crossings.into_iter().filter(|&(wall, passed, ..)| passed && walls & wall != 0).map(reflect).collect()
}
