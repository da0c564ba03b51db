//! Functions that fire from places of their own.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_4, FRAC_PI_6, PI, TAU};

use eclplay_games::Difficulty;
use glam::Vec2;

use super::AIMED_FAN;
use crate::{
    math::{exact_polar, rotate},
    register::{bullet::Shot, interpreter::Interpreter, laser::LaserShot, movement::wrap},
    stage::Outcome,
};

/// The functions look at this many of an enemy's lasers.
const LASERS_SEEN: usize = 8;

/// What the star remembers. All enemies share it.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::register) struct Star {
    enemy: Vec2,
    player: Vec2,
    /// The angles of its points, in the order in which they are joined.
    points: [f32; 6],
}

impl Interpreter<'_> {
    pub(super) fn fire_from_area(&mut self, width: f32) -> Outcome {
        let (centre, rng) = (self.enemy().place(), &mut self.engine.stage.rng);
        let size = Vec2::new(width, width * 0.75);
        let muzzle = Vec2::new(rng.up_to(size.x), rng.up_to(size.y)) + centre - size / 2.0;
        self.fire_stored(muzzle)
    }

    /// Draws a five-pointed star of radius `F3`, while `I2` counts up to `I3`.
    pub(super) fn fire_along_star(&mut self) -> Outcome {
        const EDGE_FRAMES: i32 = 30;
        let next_point = |angle: f32| wrap(angle + 4.0 * PI / 5.0);
        let (count, total, radius) = (self.locals().int(2), self.locals().int(3), self.locals().float(3));
        if count >= total {
            self.context().repeated = None;
            return Ok(());
        }
        let mut star = self.engine.star;
        if count == 0 {
            (star.enemy, star.player) = (self.enemy().place(), self.engine.stage.player);
            star.points[1] = next_point(self.engine.stage.rng.any_angle());
        }
        if count % EDGE_FRAMES == 0 {
            star.points[0] = star.points[1];
            (1..star.points.len()).for_each(|point| star.points[point] = next_point(star.points[point - 1]));
        }
        self.engine.star = star;
        if count % 6 == 0 {
            let (progress, along) = (count as f32 / total as f32, (count % EDGE_FRAMES) as f32 / EDGE_FRAMES as f32);
            let centre = (star.player - star.enemy) * (progress * 0.1) + star.enemy;
            self.gun().shot.pattern.angles[0] = FRAC_PI_3 * (progress + 0.5);
            for edge in star.points.windows(2) {
                let [from, to] = [edge[0], edge[1]].map(|angle| exact_polar(angle, radius));
                let mut shot = self.gun().shot.clone();
                shot.pattern.speeds[0] += self.engine.stage.rng.up_to(shot.pattern.speeds[1]);
                self.fire(&shot, centre + ((to - from) * along + from))?;
                self.gun().shot.pattern.angles[0] -= FRAC_PI_6 * (progress + 0.5);
            }
        }
        self.locals().set_int(2, count + 1);
        Ok(())
    }

    /// On every ninth count of `I2`, an arc of knives across the line to the player, bowed each way in turn.
    pub(super) fn knife_arcs(&mut self) -> Outcome {
        const STEP: f32 = PI / 18.0;
        let count = self.locals().int(2);
        self.locals().set_int(2, count.wrapping_add(1));
        if count % 9 != 0 {
            return Ok(());
        }
        let (arc, position, is_hard) = (count / 9, self.enemy().movement.position, self.is_from(Difficulty::Hard));
        let (to_player, is_odd) = (self.engine.player_in_space() - position, arc & 1 == 1);
        let arm = (to_player.normalize_or_zero() * if is_odd { -256.0 } else { 256.0 }).truncate();
        let pivot = position.truncate() + to_player.truncate() * (0.5 - arc as f32 / 18.0) + arm;
        for knife in 0..9 {
            let turn = knife as f32 * STEP - FRAC_PI_4;
            let angles = [if is_odd && !is_hard { turn } else { 0.0 }, FRAC_PI_6];
            let shot = Shot::of([8, 3], AIMED_FAN, if is_hard { 3 } else { 1 }, 2.0, angles, 0);
            self.fire(&shot, pivot + rotate(-arm, turn + STEP))?;
        }
        Ok(())
    }

    /// Two sets of eight arms that bend opposite ways, with a laser or the stored shot at each joint.
    pub(super) fn laser_web(&mut self, with_lasers: bool) -> Outcome {
        let (twist, centre) = (self.engine.stage.rng.up_to(TAU), self.enemy().place());
        for (base, bend) in [(twist - PI, FRAC_PI_4), (twist - 7.0 * PI / 8.0, -FRAC_PI_4)] {
            let angle_of = |arm: usize, segment: i32| base + arm as f32 * FRAC_PI_4 + segment as f32 * bend;
            let mut joints: [Vec2; 8] = std::array::from_fn(|arm| centre + exact_polar(angle_of(arm, 0), 32.0));
            for (segment, length) in (0..).zip([112.0, 112.0, 480.0]) {
                for (arm, joint) in joints.iter_mut().enumerate() {
                    let angle = angle_of(arm, segment);
                    if with_lasers {
                        self.fire_strand(*joint, angle, length, segment * 16);
                    } else {
                        self.fire_stored(*joint)?;
                    }
                    *joint += exact_polar(angle, length);
                }
            }
        }
        Ok(())
    }

    fn fire_strand(&mut self, position: Vec2, angle: f32, length: f32, delay: i32) {
        let (color, length, width) = if self.is_from(Difficulty::Hard) { (8, 440.0, 20.0) } else { (2, length, 28.0) };
        let frames = [60 + delay, 90 - delay, 16];
        let timing = LaserShot { type_number: 1, frames, harmful_from: 50, harmful_until: 16, ..LaserShot::default() };
        self.engine
            .fire_laser(LaserShot { color, position, angle, end: length, length, width, ..timing }, self.origin());
    }

    fn own_lasers(&mut self) -> [Option<LaserShot>; LASERS_SEEN] {
        let slots = self.gun().lasers;
        let lasers = &self.engine.lasers;
        std::array::from_fn(|index| Some(&lasers[slots[index]?]).filter(|laser| laser.alive).map(|laser| laser.shot))
    }

    pub(super) fn fire_from_muzzles(&mut self) -> Outcome {
        for laser in self.own_lasers().into_iter().flatten() {
            // The game turns the point in place, so that its y is worked out from the new x.
            let along = exact_polar(laser.angle, 1.0);
            let muzzle = Vec2::new(64.0 * along.x, -64.0 * along.x * along.y) + self.enemy().place();
            self.fire_stored(muzzle)?;
        }
        Ok(())
    }

    /// On every sixth count of `I3`, from a circle of radius `F3` round the middle of the field.
    pub(super) fn fire_from_circle(&mut self, points: i32) -> Outcome {
        let (locals, field) = (*self.locals(), self.engine.stage.field);
        self.locals().set_int(3, locals.int(3).wrapping_add(1));
        let (mut shot, mut angle) = (self.gun().shot.clone(), locals.float(2));
        for _ in 0..if locals.int(3) % 6 == 0 { points } else { 0 } {
            shot.pattern.angles[0] = angle + locals.float(1);
            self.fire(&shot, exact_polar(angle, locals.float(3)) + field.min.midpoint(field.max))?;
            angle += TAU / points as f32;
        }
        Ok(())
    }

    pub(super) fn fire_along_lasers(&mut self) -> Outcome {
        let lasers = self.own_lasers().into_iter().flatten();
        self.locals().set_int(3, lasers.clone().count() as i32);
        for laser in lasers {
            let (along, mut distance) = (exact_polar(laser.angle, 1.0), laser.start);
            while distance < laser.end {
                self.fire_stored(along * distance + laser.position)?;
                distance += 48.0;
            }
        }
        Ok(())
    }
}
