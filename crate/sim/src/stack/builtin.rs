//! The functions that scripts call by number. Those that change bullets and lasers are beside them.

use std::f32::consts::PI;

use eclplay_games::Builtin;
use glam::{Vec2, vec2};

use super::{
    Engine,
    code::Code,
    enemy::{Birth, Enemy, Variables, flag},
    roster::Slot,
};
use crate::{
    Address, SubId,
    bounds::Bounds,
    math::{direction, rotate},
    stage::Outcome,
    view::Origin,
};

/// What a function knows of the enemy that runs it.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub slot: Slot,
    pub at: Address,
    pub position: Vec2,
    pub variables: Variables,
}

/// It starts at a radius of 16, and grows by 2 a frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fog {
    pub full_radius: f32,
    pub since: u32,
}

impl Fog {
    fn radius(self, frame: u32) -> f32 {
        (16.0 + 2.0 * (frame - self.since) as f32).min(self.full_radius).max(16.0)
    }
}

impl Engine {
    pub(super) fn run_builtin(&mut self, code: &Code, builtin: Builtin, slot: Slot, at: Address) -> Outcome {
        let enemy = &self.enemies[slot];
        let caller = Caller { slot, at, position: enemy.movement.position, variables: enemy.variables };
        let [f0, f1, ..] = caller.variables.floats;
        match builtin {
            Builtin::DrainSpared => self.change_spared(at, |enemy| enemy.life = enemy.life.saturating_sub(99_999))?,
            Builtin::SignalSpared => self.change_spared(at, |enemy| enemy.variables.ints[1] = 1)?,
            Builtin::ReleaseSpared => {
                self.change_spared(at, |enemy| enemy.flags = enemy.flags & !flag::SPARED | flag::ALWAYS_KILLED)?;
            }
            Builtin::DrainPower => self.globals.power_drained = true,

            Builtin::SweepWarningLasers => self.sweep_warning_lasers(-f0, at)?,
            Builtin::SinkLasers => self.sink_lasers(f0, f1, at)?,
            Builtin::CreateAtLaserEnds(sub) => {
                for position in self.laser_exits(at)? {
                    self.create_named(code, sub, at, |sub| Birth::unparented(sub, position))?;
                }
            }

            Builtin::Swallow(type_number) => self.swallow(type_number, caller)?,
            Builtin::CreateAtBullets(type_number, sub) => {
                for position in self.places_of_type(type_number, at)? {
                    let birth =
                        |sub| Birth { life: 10, variables: caller.variables, ..Birth::unparented(sub, position) };
                    self.create_named(code, sub, at, birth)?;
                }
            }
            Builtin::FireFromBullets(type_number) => self.fire_from_bullets(type_number, caller)?,
            Builtin::Searchlight => self.searchlight(caller)?,
            Builtin::BloomInFog => self.bloom_within(enemy.fog.radius(self.stage.frame) - 32.0, caller)?,
            Builtin::BloomInWedges => self.bloom_in_wedges(caller)?,

            Builtin::FindNearest => self.find_nearest(caller)?,
            Builtin::TriggerAndRelease => self.trigger_and_release(caller)?,
            Builtin::Jolt => self.jolt(at)?,
            Builtin::Knock => self.knock(at)?,
            Builtin::CancelUntagged => self.cancel_untagged(caller)?,
            Builtin::SlowGrazing => self.slow_grazing(caller)?,
            Builtin::TriggerNearPlayer => self.trigger_near_player(caller)?,
            Builtin::FormRing => self.form_ring(caller)?,
            Builtin::TriggerFarFromPlayer => self.trigger_far_from_player(caller)?,
            Builtin::TriggerNearTagged => self.trigger_near_tagged(caller)?,
            Builtin::Cosmetic => {}
        }
        Ok(())
    }

    /// For a sub whose name is in the game, so that linking cannot have missed it.
    pub(super) fn create_named(
        &mut self,
        code: &Code,
        name: &str,
        at: Address,
        birth: impl FnOnce(SubId) -> Birth,
    ) -> Outcome {
        let Some(sub) = self.stage.program.find(name) else {
            self.stage
                .warn(at, || format!("here the game starts the sub `{name}`, which is in none of the open files"));
            return Ok(());
        };
        self.create_enemy(code, birth(sub), at)
    }

    fn change_spared(&mut self, at: Address, change: impl Fn(&mut Enemy)) -> Outcome {
        self.change_enemies(at, |enemy| {
            if enemy.has(flag::SPARED) {
                change(enemy);
            }
        })
    }

    /// How far the enemy's timer is into a period of `I1` frames.
    fn beat(&mut self, caller: Caller) -> Outcome<i32> {
        let beat = self.enemies[caller.slot].timer.whole().checked_rem(caller.variables.ints[1]);
        beat.ok_or_else(|| self.stage.halt(caller.at, "this built-in function divides by I1, which is 0"))
    }

    fn fire_manager(&mut self, manager: usize, position: Vec2, caller: Caller) -> Outcome {
        let enemy = &self.enemies[caller.slot];
        let Some(shooter) = enemy.shooters.get(manager) else { return Ok(()) };
        let origin = Origin { address: caller.at, enemy: enemy.id, frame: self.stage.frame };
        self.fire(&shooter.shot(position, enemy.safe_radius, origin))
    }

    fn fire_from_bullets(&mut self, type_number: i32, caller: Caller) -> Outcome {
        if self.beat(caller)? == 0 {
            let offset = self.enemies[caller.slot].shooters.get(1).map_or(Vec2::ZERO, |shooter| shooter.offset);
            for position in self.places_of_type(type_number, caller.at)? {
                self.fire_manager(1, position + offset, caller)?;
            }
        }
        Ok(())
    }

    fn searchlight(&mut self, caller: Caller) -> Outcome {
        /// Where the light's end stops, as the game has it for an enemy at the field's centre.
        const ROOM: Bounds = Bounds { min: vec2(-184.0, 32.0), max: vec2(184.0, 432.0) };
        const CENTRE: Vec2 = vec2(0.0, 224.0);
        let ([angle, length, ..], color) = (caller.variables.floats, caller.variables.ints[0]);
        let mut end = caller.position + direction(angle) * length;
        if ROOM.excludes(end, Vec2::ZERO) {
            end = ROOM.exit_point(CENTRE, angle).map_or(end, |wall| caller.position + wall - CENTRE);
        }
        // It fires more often when its end is on the player.
        let beat = self.beat(caller)?;
        if beat == 0 || matches!(beat, 3 | 6) && end.distance(self.stage.player) < 24.0 {
            self.fire_manager(0, end, caller)?;
        }
        self.cancel_color(color, caller.at, |position| {
            let in_light = rotate(caller.position - position, PI - angle);
            (0.0..=295.0).contains(&in_light.x) && in_light.y.abs() <= 8.0
        })
    }
}
