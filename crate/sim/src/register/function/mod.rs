//! The hardcoded functions that scripts call by number.

mod beam;
mod emitters;
mod enemies;
mod offspring;
mod scenes;
mod steering;
mod time;

use eclplay_games::{Difficulty, register::Function};

pub(super) use self::{beam::WideBeam, emitters::Star};
use super::{
    Standstill,
    bullet::{Bullet, Shot},
    interpreter::Interpreter,
    thread::{FunctionCall, Locals},
};
use crate::{aim::Pattern, flight::Motion, stage::Outcome};

/// The aim modes that functions fire with.
const AIMED_FAN: u16 = 0;
const FAN: u16 = 1;
const RING: u16 = 3;
const RANDOM_ANGLE: u16 = 6;

/// What a function picks a bullet by.
#[derive(Clone, Copy)]
struct Sighting {
    slot: usize,
    motion: Motion,
    color: i16,
    mark: i32,
}

/// The cards of th08's longest stage, without its last spell.
const MOST_CAPTURES: i32 = 13;

impl Shot {
    /// One layer of `count` bullets.
    fn of([type_number, color]: [i16; 2], mode: u16, count: i16, speed: f32, angles: [f32; 2], flags: u32) -> Self {
        let pattern = Pattern { mode, count, layers: 1, angles, speeds: [speed, 0.0] };
        Self { pattern, type_number, color, flags, ..Self::default() }
    }
}

impl Bullet {
    fn is_large(&self) -> bool {
        self.bullet_type.height >= 30.0 && !self.is_fading()
    }

    fn is_bubble(&self) -> bool {
        self.bullet_type.height > 60.0
    }
}

impl Interpreter<'_> {
    pub(super) fn call_function(&mut self, call: FunctionCall) -> Outcome {
        let caller = std::mem::replace(&mut self.at, call.at);
        let functions = self.engine.rules.functions;
        let Some(&function) = functions.get(call.number as usize) else {
            return Err(self.crash(format_args!(
                "functions go from 0 to {}, and this is {}",
                functions.len() - 1,
                call.number
            )));
        };
        self.run_function(function, call.parameter)?;
        self.at = caller;
        Ok(())
    }

    fn run_function(&mut self, function: Function, parameter: Option<i32>) -> Outcome {
        use Function::*;
        let reads_parameter =
            matches!(function, Freeze | FireFromArea | StopTimeOrScatter | LaserWeb | FireFromCircle | ScaleByLife);
        if reads_parameter && parameter.is_none() {
            return Err(self.crash("this function reads a parameter, which it is not given when it is repeated"));
        }
        let parameter = parameter.unwrap_or(0);
        match function {
            Cosmetic => {}
            Unsimulated => self.engine.stage.warn_unless_linked(self.at, "this function is not simulated"),
            Function::WideBeam { width, relative } => self.shine(width, relative),
            Slash(frames) => self.slash(frames),

            FireFromArea => self.fire_from_area(parameter as f32)?,
            FireAlongStar => self.fire_along_star()?,
            KnifeArcs => self.knife_arcs()?,
            LaserWeb => self.laser_web(parameter == 0)?,
            FireFromMuzzles => self.fire_from_muzzles()?,
            FireFromCircle => self.fire_from_circle(parameter)?,
            FireAlongLasers => self.fire_along_lasers()?,

            DropUnderLarge => self.drop_under_large()?,
            Shatter => self.shatter(parameter)?,
            TakeBubble => self.take_bubble()?,
            SplitBackward => self.split_backward(parameter)?,
            BurstBubbles { wide } => self.burst_bubbles(wide, parameter)?,
            FireFromButterflies => self.fire_from_butterflies()?,
            HatchButterflies => self.hatch_butterflies()?,
            CountButterflies => self.count_butterflies()?,
            ShedFromBubbles { second } => self.shed_from_bubbles(second)?,
            HatchFlagged => self.hatch_flagged()?,
            HatchBubbles => self.hatch_bubbles()?,

            Freeze => self.freeze(parameter)?,
            StopTimeOrScatter if parameter >= 2 => self.scatter_large()?,
            ReleaseByDistance | ReleaseAtRandom => self.release_still(function == ReleaseAtRandom)?,
            ReleaseNearLarge => self.release_near_large()?,
            CurveByColor => self.curve_by_color(parameter)?,
            ReflectOffLasers => self.reflect_off_lasers()?,
            DeflectOffLasers => self.deflect_off_lasers()?,
            Catch => self.catch()?,
            ThrowCaught => self.throw_caught()?,
            Barrier(barrier) => self.cross_barrier(barrier)?,
            ShiftBullets | PhaseBullets => self.shift_bullets(function == PhaseBullets)?,
            GhostTagged { relative } => self.ghost_tagged(relative)?,
            RestoreGhosts => self.restore_ghosts()?,
            LaunchTagged => self.launch_tagged()?,

            StopTimeOrScatter => self.stop_time(parameter),
            HoldBullets => self.hold_bullets(parameter)?,
            SetGameSpeed | SlowTime | RestoreTime => self.change_tempo(function, parameter)?,
            StopField => self.engine.standstill = (parameter & 1 == 1).then_some(Standstill::Field),
            StopShots(stops) => self.stop_shots(stops)?,
            DodgeCamera => self.dodge_camera(),
            SetTempo(tempo) => self.set_tempo(tempo)?,
            ReadTempo => {
                let tempo = self.locals().float(7);
                self.set_tempo(tempo)?;
            }

            PickElements => self.pick_elements(),
            ScaleByLife => self.scale_by_life(parameter),
            FollowBoss => self.follow_boss(parameter)?,
            CopyBossOrbit => self.copy_boss_orbit()?,
            BounceEnemy => self.bounce_enemy(),
            SpaceFamiliars => self.space_familiars()?,
            AlertFamiliars => self.alert_familiars()?,
            ReadSpellNumber => {
                let card = self.engine.stage.debut.practice.unwrap_or_else(|| {
                    let message = "no card is being practised, so its number reads as 0; start at a card to choose it";
                    self.engine.stage.warn(self.at, || message.into());
                    0
                });
                self.locals().set_int(0, card);
            }
            ReadCaptures => {
                let earned = self.engine.stage.debut.earns_last_spell;
                let captures = if earned { MOST_CAPTURES } else { self.engine.spells.captures };
                self.locals().set_int(0, captures);
            }
        }
        Ok(())
    }

    fn locals(&mut self) -> &mut Locals {
        &mut self.context().locals
    }

    fn is_from(&self, difficulty: Difficulty) -> bool {
        self.engine.difficulty >= difficulty as i32
    }

    fn is_on(&self, difficulty: Difficulty) -> bool {
        self.engine.difficulty == difficulty as i32
    }

    /// Goes through the bullets that `picks` in slot order, which reaches some of those that are fired on the way.
    fn each_bullet(
        &mut self,
        picks: impl Fn(&Bullet) -> bool,
        mut visit: impl FnMut(&mut Self, Sighting) -> Outcome,
    ) -> Outcome {
        self.engine.spend_on_bullets(self.at)?;
        let mut slot = 0;
        while slot < self.engine.bullets.slot_count() {
            if self.engine.bullets.get(slot).is_some_and(&picks)
                && let Some((&Bullet { color, mark, .. }, motion, _)) = self.engine.bullets.sight(slot)
            {
                visit(self, Sighting { slot, motion, color, mark })?;
            }
            slot += 1;
        }
        Ok(())
    }

    fn edit(&mut self, bullet: Sighting, change: impl FnOnce(&mut Bullet)) -> Outcome {
        self.engine.edit_bullet(bullet.slot, change);
        Ok(())
    }
}
