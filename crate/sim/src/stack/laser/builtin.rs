//! What the built-in functions do to lasers.

use std::f32::consts::PI;

use glam::Vec2;

use super::{Body, Laser};
use crate::{
    Address,
    math::{angle_difference, rotate, wrap_angle},
    stack::Engine,
    stage::Outcome,
    view::LaserPhase,
};

impl Engine {
    /// The angle that a laser was fired at goes on turning, and the laser catches up with it when it may.
    pub(in crate::stack) fn sweep_warning_lasers(&mut self, turn: f32, at: Address) -> Outcome {
        let reach = 2.5 + self.stage.game.rules.player.hit_radius;
        for Laser { core, body } in &mut self.lasers.list {
            let Body::Fixed(fixed) = body else { continue };
            if fixed.swell.phase != LaserPhase::Warning {
                continue;
            }
            core.shot.angle = wrap_angle(core.shot.angle + turn);
            let player = rotate(self.stage.player - core.motion.position, -core.motion.angle);
            let on_player = player.y.abs() <= reach && (0.1..=1.1).contains(&(player.x / core.length));
            if !on_player && fixed.swell.elapsed.whole() < core.shot.setup.timing[0].saturating_sub(60) {
                let behind = angle_difference(core.motion.angle, core.shot.angle);
                let share = if behind.abs() < PI / 64.0 { 1.0 } else { 0.1 };
                core.motion.angle = wrap_angle(core.motion.angle + behind * share);
            }
        }
        self.spend_on_lasers(at)
    }

    pub(in crate::stack) fn sink_lasers(&mut self, unnamed: f32, named: f32, at: Address) -> Outcome {
        for Laser { core, .. } in &mut self.lasers.list {
            core.motion.position.y += if core.shot.id == 0 { unnamed } else { named };
        }
        self.spend_on_lasers(at)
    }

    pub(in crate::stack) fn laser_exits(&mut self, at: Address) -> Outcome<Vec<Vec2>> {
        self.spend_on_lasers(at)?;
        let cores = self.lasers.list.iter().map(|laser| &laser.core).filter(|core| !core.gone);
        Ok(cores.filter_map(|core| self.stage.field.exit_point(core.motion.position, core.motion.angle)).collect())
    }
}
