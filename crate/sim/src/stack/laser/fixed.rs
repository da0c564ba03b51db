//! Lasers that warn, widen, hold and narrow where they are.

use eclplay_games::stack::FixedBase;
use glam::Vec2;

use super::Core;
use crate::{
    math::{polar, wrap_angle},
    swell::Swell,
    timer::Tempo,
    view::{Beam, BeamHitbox},
};

const FOLLOWS_BOSS: i32 = 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Fixed {
    pub swell: Swell,
    pub velocity: Vec2,
    pub turn: f32,
}

impl Fixed {
    pub fn step(
        &mut self,
        core: &mut Core,
        tempo: Tempo,
        base: FixedBase,
        boss: impl FnOnce() -> Option<Vec2>,
    ) -> bool {
        core.grow(tempo.0);
        let motion = &mut core.motion;
        motion.angle = wrap_angle(self.turn * tempo.0 + motion.angle);
        if base != FixedBase::Drifting {
            motion.position = core.shot.position;
        }
        if core.shot.setup.flags & FOLLOWS_BOSS != 0 {
            motion.position = boss().unwrap_or(motion.position);
        }
        motion.position += self.velocity * tempo.0;
        if base != FixedBase::Drifting {
            let angle = if base == FixedBase::Circling { motion.angle } else { core.shot.angle };
            motion.position += polar(angle, core.shot.distance);
        }
        self.swell.step(&mut core.width, core.shot.setup.width, core.shot.setup.timing, tempo)
    }

    pub fn beam(&self, core: &Core) -> Beam {
        let (length, width) = (core.length, core.width);
        let hit_width = if width < 32.0 { width * 0.5 } else { width - (width + 16.0) / 3.0 };
        let harmful = self.swell.is_harmful() && length > 16.0;
        let hitbox = harmful.then_some(BeamHitbox { start: 0.0, end: length * 0.9, width: hit_width });
        Beam { phase: self.swell.phase, ..Beam::new(core.motion.position, core.motion.angle, length, hitbox) }
    }
}
