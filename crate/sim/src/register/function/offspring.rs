//! Functions that make bullets or enemies out of other bullets.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3, FRAC_PI_4, FRAC_PI_6, FRAC_PI_8, PI};

use eclplay_games::{Difficulty, Shape};
use glam::Vec2;

use super::{FAN, RANDOM_ANGLE, RING, Sighting};
use crate::{
    register::{
        bullet::{BULLET_Z, Bullet, Effect, Shot, flag},
        enemy::Birth,
        interpreter::Interpreter,
        movement::wrap,
        thread::Locals,
    },
    stage::Outcome,
};

const QUICK_SPAWN: u32 = flag::SPAWN_EFFECTS[0];
const SLOW_SPAWN: u32 = flag::SPAWN_EFFECTS[2];

impl Bullet {
    fn is_butterfly(&self) -> bool {
        self.bullet_type.shape == Shape::Butterfly
    }

    fn is_chosen_butterfly(&self) -> bool {
        self.is_butterfly() && self.color == 4 && self.mark == 0
    }
}

impl Interpreter<'_> {
    fn consume(&mut self, bullet: Sighting) -> Outcome {
        // An enemy that was made of it may have cleared the field already.
        if self.engine.bullets.get(bullet.slot).is_some() {
            self.engine.bullets.remove(bullet.slot, false);
        }
        Ok(())
    }

    pub(super) fn drop_under_large(&mut self) -> Outcome {
        let mut count = 0;
        self.each_bullet(Bullet::is_large, |script, large| {
            count += 1;
            let angle = script.engine.stage.rng.any_angle();
            script.fire(&Shot::of([3, 1], FAN, 1, 0.0, [angle, 0.0], SLOW_SPAWN), large.motion.position)
        })?;
        self.locals().set_int(3, count);
        Ok(())
    }

    pub(super) fn shatter(&mut self, reach: i32) -> Outcome {
        let radii = [128.0, 192.0, 256.0, 999.0];
        let Some(reach) = self.checked(reach, radii.len(), "this function's parameters") else { return Ok(()) };
        let centre = self.enemy().place();
        let picks = |bullet: &Bullet| bullet.color == 2 && !bullet.is_fading();
        self.each_bullet(picks, |script, bullet| {
            if bullet.motion.position.distance(centre) >= radii[reach] {
                return Ok(());
            }
            let gravity = script.engine.stage.rng.up_to(0.005) + 0.013;
            let fall = Effect { kind: flag::ACCELERATE, a: 180, r: gravity, s: FRAC_PI_2, ..Effect::END };
            let shards = Shot::of([0, 6], RANDOM_ANGLE, 2, 0.7, [0.0, -PI], QUICK_SPAWN).starting_with(fall);
            script.fire(&shards, bullet.motion.position)?;
            script.consume(bullet)
        })
    }

    /// Leaves the first bubble's position in `F0` and `F1`.
    pub(super) fn take_bubble(&mut self) -> Outcome {
        let mut taken = None;
        let picks = |bullet: &Bullet| bullet.is_bubble() && !bullet.is_fading();
        self.each_bullet(picks, |_, bubble| {
            taken.get_or_insert(bubble);
            Ok(())
        })?;
        self.locals().set_float(0, taken.map_or(-999.0, |bubble| bubble.motion.position.x));
        taken.map_or(Ok(()), |bubble| {
            self.locals().set_float(1, bubble.motion.position.y);
            self.consume(bubble)
        })
    }

    /// Each of three generations has its own colour, and splits into the next.
    pub(super) fn split_backward(&mut self, generation: i32) -> Outcome {
        let Some(&(old, new)) = [(6, 15), (15, 2), (2, 10)].get(generation as usize) else { return Ok(()) };
        let lingers = generation == 0 || generation == 1 && self.is_on(Difficulty::Lunatic);
        let (count, spread) = if self.is_from(Difficulty::Lunatic) { (2, FRAC_PI_2) } else { (4, FRAC_PI_6) };
        let fans = [(count, 1.1, spread, QUICK_SPAWN), (2, 0.7, FRAC_PI_3, 0), (1, 0.85, FRAC_PI_3, 0)];
        let picks = |bullet: &Bullet| bullet.color == old && !bullet.is_fading();
        self.each_bullet(picks, |script, bullet| {
            let motion = bullet.motion;
            for (count, pace, spread, flags) in fans {
                let mut shot =
                    Shot::of([6, new], FAN, count, motion.speed * pace, [wrap(motion.angle + PI), spread], flags);
                if lingers {
                    shot = shot.starting_with(Effect { kind: flag::STAY_OFF_FIELD, a: 130, ..Effect::END });
                }
                script.fire(&shot, motion.position)?;
            }
            script.consume(bullet)
        })
    }

    /// Those level with the enemy burst into bullets that fly mostly to one side.
    pub(super) fn burst_bubbles(&mut self, wide: bool, side: i32) -> Outcome {
        let (count, band, sprites) = if wide {
            (15, if self.is_on(Difficulty::Hard) { 128.0 } else { 180.0 }, [[0, 4], [3, 4], [7, 2]])
        } else {
            let count = [10, 18, 22].get(self.engine.difficulty as usize).copied().unwrap_or(25);
            (count, if self.is_from(Difficulty::Hard) { 48.0 } else { 64.0 }, [[0, 2], [3, 2], [7, 1]])
        };
        let level = self.enemy().place().y;
        self.each_bullet(Bullet::is_bubble, |script, bubble| {
            let centre = bubble.motion.position;
            if !(centre.y > level - band && centre.y < level + band) {
                return Ok(());
            }
            for index in 0..count {
                let rng = &mut script.engine.stage.rng;
                let muzzle = centre + (Vec2::new(rng.up_to(32.0), rng.up_to(32.0)) - 16.0);
                let sprite = sprites[usize::from(rng.next_u16() % 3)];
                let angle = rng.up_to(3.0 * FRAC_PI_2);
                let angle = if side == 0 { angle - FRAC_PI_2 } else { wrap(angle + FRAC_PI_4) };
                let speed_up = Effect { kind: flag::CURVE, a: 100, r: rng.up_to(0.008) + 0.01, ..Effect::END };
                let flags = if !wide && index & 1 == 1 { QUICK_SPAWN } else { 0 };
                script.fire(&Shot::of(sprite, FAN, 1, 0.1, [angle, 0.0], flags).starting_with(speed_up), muzzle)?;
            }
            script.consume(bubble)
        })
    }

    pub(super) fn shed_from_bubbles(&mut self, second: bool) -> Outcome {
        let time = self.enemy().timer.whole;
        if time % 3 == if second { 2 } else { 0 } {
            return Ok(());
        }
        let homes = time % if second { 3 } else { 2 } != 0;
        let picks = |bullet: &Bullet| bullet.is_bubble() && bullet.active & flag::TURN_BY == 0;
        self.each_bullet(picks, |script, bubble| {
            if bubble.motion.position.y >= 320.0 {
                return Ok(());
            }
            let (color, frames, speed) = match second {
                false => (if bubble.color == 1 { 6 } else { 2 }, 60, 3.1),
                true => (if bubble.color == 2 { 10 } else { 13 }, 40, 2.9),
            };
            let angles = [script.engine.stage.rng.any_angle(), -PI];
            let shot = if homes {
                let turn = Effect { kind: flag::TURN_AIMED, a: frames, b: 1, s: speed, ..Effect::END };
                Shot::of([1, color], RING, 1, 1.2, angles, SLOW_SPAWN).starting_with(turn)
            } else {
                Shot::of([3, color], RING, if second { 1 } else { 2 }, 0.8, angles, SLOW_SPAWN)
            };
            script.fire(&shot, bubble.motion.position)
        })
    }

    pub(super) fn fire_from_butterflies(&mut self) -> Outcome {
        let speed = self.locals().float(1);
        let picks = |bullet: &Bullet| bullet.is_butterfly() && bullet.mark == 0;
        self.each_bullet(picks, |script, Sighting { motion, .. }| {
            let angles = [wrap(motion.angle + PI), FRAC_PI_8];
            script.fire(&Shot::of([0, 6], FAN, 5, speed, angles, QUICK_SPAWN), motion.position)
        })
    }

    pub(super) fn count_butterflies(&mut self) -> Outcome {
        self.engine.spend_on_bullets(self.at)?;
        let count = self.engine.bullets.iter().filter(|bullet| bullet.is_chosen_butterfly()).count() as i32;
        self.locals().set_int(0, count);
        Ok(())
    }

    /// The chosen ones become enemies that run the sub after this one, and the rest vanish.
    pub(super) fn hatch_butterflies(&mut self) -> Outcome {
        let (mut locals, sub, mut offset) = (*self.locals(), self.context().sub + 1, -PI);
        self.each_bullet(Bullet::is_butterfly, |script, butterfly| {
            if script.engine.bullets.get(butterfly.slot).is_some_and(Bullet::is_chosen_butterfly) {
                locals.set_float(0, butterfly.motion.angle);
                locals.set_float(7, offset);
                offset += FRAC_PI_4;
                script.hatch(butterfly, sub, 1, locals)?;
            }
            script.consume(butterfly)
        })
    }

    /// Each marked bullet gives one enemy that runs sub `I6`, and flies on.
    pub(super) fn hatch_flagged(&mut self) -> Outcome {
        let picks = |bullet: &Bullet| bullet.flags & flag::MARKED != 0;
        self.each_bullet(picks, |script, egg| {
            script.edit(egg, |egg| egg.flags &= !flag::MARKED)?;
            script.locals().set_float(0, egg.motion.angle);
            let locals = *script.locals();
            script.hatch(egg, locals.int(6), 800, locals)
        })
    }

    fn hatch(&mut self, egg: Sighting, sub: i32, life: i32, locals: Locals) -> Outcome {
        let birth = Birth::new(sub, egg.motion.position.extend(BULLET_Z));
        let birth = Birth { life, item: -2, score: 10, locals, creator: self.enemy().id, ..birth };
        self.engine.create_enemy(self.code, &birth, self.at).map(drop)
    }
}
