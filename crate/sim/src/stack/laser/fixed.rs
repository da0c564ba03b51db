//! Lasers that warn, widen, hold and narrow where they are.

use eclplay_games::stack::FixedBase;
use glam::Vec2;

use super::Core;
use crate::{
    math::{polar, wrap_angle},
    timer::{Tempo, Timer},
    view::{Beam, BeamHitbox, LaserPhase},
};

pub(super) const WARNING_WIDTH: f32 = 2.0;
const FOLLOWS_BOSS: i32 = 1;

#[derive(Clone, Debug)]
pub(super) struct Fixed {
    pub phase: LaserPhase,
    elapsed: Timer,
    pub velocity: Vec2,
    pub turn: f32,
}

impl Default for Fixed {
    fn default() -> Self {
        Self { phase: LaserPhase::Warning, elapsed: Timer::default(), velocity: Vec2::ZERO, turn: 0.0 }
    }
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
        let goes_on = self.step_phase(core);
        self.elapsed.tick(tempo);
        goes_on
    }

    fn step_phase(&mut self, core: &mut Core) -> bool {
        let full_width = core.shot.setup.width;
        loop {
            let frames = core.shot.setup.timing[self.phase as usize];
            let over = self.elapsed.whole() >= frames;
            let share = full_width * self.elapsed.0 / frames as f32;
            match self.phase {
                // The only change of phase after which the next one waits a frame.
                LaserPhase::Warning if over => self.enter(LaserPhase::Widening),
                LaserPhase::Widening | LaserPhase::Active if over => {
                    let widened = self.phase == LaserPhase::Widening;
                    if widened {
                        core.width = full_width;
                    }
                    self.enter(if widened { LaserPhase::Active } else { LaserPhase::Narrowing });
                    continue;
                }
                LaserPhase::Narrowing if over => return false,
                LaserPhase::Widening => core.width = share,
                LaserPhase::Narrowing => core.width = full_width - share,
                LaserPhase::Warning | LaserPhase::Active => {}
            }
            return true;
        }
    }

    fn enter(&mut self, phase: LaserPhase) {
        (self.phase, self.elapsed) = (phase, Timer::default());
    }

    pub fn beam(&self, core: &Core) -> Beam {
        let (length, width) = (core.length, core.width);
        let hit_width = if width < 32.0 { width * 0.5 } else { width - (width + 16.0) / 3.0 };
        let harmful = matches!(self.phase, LaserPhase::Widening | LaserPhase::Active) && length > 16.0;
        Beam {
            opening: 1.0,
            position: core.motion.position,
            angle: core.motion.angle,
            start: 0.0,
            end: length,
            phase: self.phase,
            anchored: true,
            hitbox: harmful.then_some(BeamHitbox { start: 0.0, end: length * 0.9, width: hit_width }),
        }
    }
}
