//! Functions that change bullets in flight.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use eclplay_games::{Difficulty, register::Barrier};
use glam::Vec2;

use super::Sighting;
use crate::{
    bounds::Bounds,
    math::{aim, exact_polar, heading, polar},
    register::{
        bullet::{Bullet, Effect, EffectList, Presence, flag},
        interpreter::Interpreter,
        laser::LaserShot,
        movement::wrap,
    },
    stage::Outcome,
};

/// The push that sets a still bullet going.
const NUDGE: f32 = 0.01;
/// What a bullet becomes when a laser turns it.
const SHARD: i16 = 5;

impl Bullet {
    fn is_unfaded(&self) -> bool {
        !self.is_fading()
    }

    fn is_small(&self) -> bool {
        self.is_unfaded() && !self.is_large()
    }

    fn wake_toward(&mut self, angle: f32) {
        self.motion.speed = NUDGE;
        self.release(120, polar(angle, NUDGE));
    }

    fn turn_to(&mut self, angle: f32, speed: f32) {
        (self.motion.angle, self.motion.velocity) = (angle, polar(angle, speed));
    }
}

impl Interpreter<'_> {
    /// Turns every bullet white. Step 0 stops them, and step 1 sets them drifting.
    pub(super) fn freeze(&mut self, step: i32) -> Outcome {
        self.each_bullet(Bullet::is_unfaded, |script, bullet| {
            let push = (step == 1).then(|| polar(script.engine.stage.rng.any_angle(), NUDGE));
            script.edit(bullet, |bullet| {
                bullet.color = 15;
                if step == 0 {
                    (bullet.motion.speed, bullet.motion.velocity) = (0.0, Vec2::ZERO);
                }
                push.inspect(|&push| bullet.release(220, push));
            })
        })
    }

    /// Recolours and redirects a random quarter of the large bullets, up to a limit.
    pub(super) fn scatter_large(&mut self) -> Outcome {
        const SCATTERED: i16 = 5;
        let is_hard = self.is_from(Difficulty::Hard);
        let mut left = if is_hard { 52 } else { 14 };
        self.locals().set_int(2, 0);
        let picks = |bullet: &Bullet| bullet.is_large() && bullet.color != SCATTERED;
        self.each_bullet(picks, |script, bullet| {
            let (stage, position) = (&mut script.engine.stage, bullet.motion.position);
            if left == 0 || !stage.rng.next_u16().is_multiple_of(4) {
                return Ok(());
            }
            left -= 1;
            let angle = match position.distance(stage.player) > 128.0 {
                true if is_hard => stage.rng.up_to(TAU),
                true => stage.rng.up_to(3.0 * FRAC_PI_4) + FRAC_PI_4,
                false => aim(stage.player, position) + FRAC_PI_2 + stage.rng.up_to(TAU),
            };
            script.edit(bullet, |bullet| {
                bullet.color = SCATTERED;
                bullet.turn_to(angle, bullet.motion.speed);
            })
        })
    }

    pub(super) fn release_still(&mut self, at_random: bool) -> Outcome {
        let (twist, centre) = (self.engine.stage.rng.any_angle(), self.enemy().place());
        self.each_bullet(Bullet::is_small, |script, bullet| {
            if bullet.motion.speed != 0.0 {
                return Ok(());
            }
            let squared = bullet.motion.position.distance_squared(centre);
            let distance = if squared > 0.1 { squared.sqrt() } else { 0.0 };
            let angle = if at_random { script.engine.stage.rng.any_angle() } else { distance * PI / 256.0 + twist };
            script.edit(bullet, |bullet| {
                bullet.color = 2;
                bullet.wake_toward(angle);
            })
        })
    }

    /// Still bullets part like a wake as large ones pass.
    pub(super) fn release_near_large(&mut self) -> Outcome {
        let (centre, mut count) = (self.enemy().place(), 0);
        self.each_bullet(Bullet::is_large, |script, large| {
            count += 1;
            let course = heading(large.motion.position - centre);
            script.each_bullet(Bullet::is_small, |script, small| {
                let position = small.motion.position;
                if small.motion.speed != 0.0 || position.distance(large.motion.position) >= 64.0 {
                    return Ok(());
                }
                script.edit(small, |small| {
                    small.motion.angle = (heading(position - centre) - course) * 2.2 + course;
                    small.color = small.color.wrapping_add(1);
                    small.wake_toward(small.motion.angle);
                })
            })
        })?;
        self.locals().set_int(3, count);
        Ok(())
    }

    /// Slows bullets and curves them to the side that their colour says. Other colours take the last curve again.
    pub(super) fn curve_by_color(&mut self, choice: i32) -> Outcome {
        let only = [(1, 8), (2, 4)].into_iter().find(|&(number, _)| number == choice).map(|(_, color)| color);
        let (frames, gain) = if self.is_from(Difficulty::Lunatic) { (240, 1.0 / 190.0) } else { (60, 1.0 / 60.0) };
        let picks =
            |bullet: &Bullet| bullet.is_unfaded() && bullet.mark == 0 && only.is_none_or(|only| bullet.color == only);
        let mut turn = 0.0;
        self.each_bullet(picks, |script, bullet| {
            if let 2 | 4 | 6 | 8 = bullet.color {
                turn = if bullet.color < 6 { -PI } else { PI } / (script.engine.stage.rng.up_to(60.0) + 180.0);
            }
            script.edit(bullet, |bullet| {
                (bullet.motion.speed, bullet.mark, bullet.effects) = (0.3, 1, EffectList::default());
                bullet.restart_with(Effect { kind: flag::CURVE, a: frames, r: gain, s: turn, ..Effect::END });
            })
        })
    }

    /// Visits the bullets within each laser whose slot `takes_turn`, with the laser's slot, angle and direction.
    fn each_in_lasers(
        &mut self,
        takes_turn: impl Fn(i32) -> bool,
        widening: f32,
        mut visit: impl FnMut(&mut Self, Sighting, (i32, f32, Vec2)) -> Outcome,
    ) -> Outcome {
        let mut next = 0;
        loop {
            let found = self
                .engine
                .lasers
                .living()
                .find(|&(slot, laser)| slot >= next && takes_turn(slot as i32) && !laser.is_shrinking());
            let Some((slot, laser)) = found else { return Ok(()) };
            let LaserShot { position, angle, start, end, width, .. } = laser.shot;
            let (along, reach) = (exact_polar(angle, 1.0), width * widening / 2.0);
            self.each_bullet(Bullet::is_unfaded, |script, bullet| {
                let offset = bullet.motion.position - position;
                let is_within = (start..=end).contains(&along.dot(offset)) && along.perp_dot(offset).abs() <= reach;
                if is_within { visit(script, bullet, (slot as i32, angle, along)) } else { Ok(()) }
            })?;
            next = slot + 1;
        }
    }

    fn turn_into_shard(&mut self, bullet: Sighting, angle: f32, [speed, pace]: [f32; 2], mark: i32) -> Outcome {
        let (shard, rules) = (self.engine.stage.bullet_type(SHARD.into(), self.at), &self.engine.rules.bullet);
        self.edit(bullet, |bullet| {
            (bullet.motion.speed, bullet.mark) = (speed, mark);
            bullet.turn_to(angle, speed * pace);
            bullet.set_type(SHARD, shard, rules);
        })
    }

    /// The first two lasers take turns, and a bullet is turned again only after ten more touches.
    pub(super) fn reflect_off_lasers(&mut self) -> Outcome {
        let (time, tempo) = (self.enemy().timer.whole, self.engine.stage.tempo);
        let takes_turn = |slot| slot == time % 2;
        self.each_in_lasers(takes_turn, 1.0, |script, bullet, (_, angle, along)| {
            let (motion, mark) = (bullet.motion, if bullet.mark > 0 { bullet.mark - 1 } else { bullet.mark });
            if mark != 0 {
                return script.edit(bullet, |bullet| bullet.mark = mark);
            }
            // The game's test for the side has a sign wrong.
            let side = along.x * motion.velocity.y + along.y * motion.velocity.x;
            let angle = wrap(angle + if side >= 0.0 { FRAC_PI_2 } else { -FRAC_PI_2 });
            let speed = if motion.speed > 0.5 { motion.speed - 0.1 } else { motion.speed };
            script.turn_into_shard(bullet, angle, [speed, tempo.0], 10)
        })
    }

    /// Each laser acts on every third frame. Below Hard a bullet is turned only once.
    pub(super) fn deflect_off_lasers(&mut self) -> Outcome {
        let (time, is_hard) = (self.enemy().timer.whole, self.is_from(Difficulty::Hard));
        let takes_turn = |slot| slot % 3 == time % 3;
        self.each_in_lasers(takes_turn, 1.5, |script, bullet, (slot, _, along)| {
            if bullet.mark == slot + 1 || bullet.mark < 0 {
                return Ok(());
            }
            let (range, lowest, mark) = if is_hard { (0.4, 0.8, slot + 1) } else { (0.3, 0.7, -1) };
            let speed = bullet.motion.speed * (script.engine.stage.rng.up_to(range) + lowest);
            let across = if along.perp_dot(bullet.motion.velocity) >= 0.0 { along.perp() } else { -along.perp() };
            script.turn_into_shard(bullet, heading(across), [speed, 1.0], mark)
        })
    }

    /// Bullets in a column below the enemy spiral to a halt.
    pub(super) fn catch(&mut self) -> Outcome {
        let top = self.enemy().place();
        let column = Bounds { min: top - Vec2::X * 16.0, max: Vec2::new(top.x + 16.0, 352.0) };
        let picks = |bullet: &Bullet| bullet.mark == 0;
        self.each_bullet(picks, |script, bullet| {
            if column.excludes(bullet.motion.position, Vec2::ZERO) {
                return Ok(());
            }
            let turn = if bullet.slot & 1 == 1 { PI } else { -PI } / 60.0;
            script.edit(bullet, |bullet| {
                bullet.mark = 1;
                let gain = -bullet.motion.speed / 180.0;
                bullet.restart_with(Effect { kind: flag::CURVE, a: 160, r: gain, s: turn, ..Effect::END });
            })
        })
    }

    pub(super) fn throw_caught(&mut self) -> Outcome {
        let picks = |bullet: &Bullet| bullet.mark == 1;
        self.each_bullet(picks, |script, bullet| {
            let angle = script.engine.stage.angle_to_player(bullet.motion.position);
            script.edit(bullet, |bullet| {
                bullet.mark = 2;
                bullet.restart_with(Effect { kind: flag::ACCELERATE, a: 90, r: 2.4 / 90.0, s: angle, ..Effect::END });
                *bullet.effects.entry_mut(1) = Effect::END;
            })
        })
    }

    /// A bullet that has crossed is left alone for two frames.
    pub(super) fn cross_barrier(&mut self, barrier: Barrier) -> Outcome {
        let centre = Vec2::from(barrier.centre);
        let [inner, outer] = [barrier.inner, barrier.outer].map(|half| Bounds::around(centre, Vec2::splat(half * 2.0)));
        let former_outer = Bounds { min: outer.min.with_x(barrier.former_left.unwrap_or(outer.min.x)), ..outer };
        let zone =
            |point, outer: Bounds| [inner, outer].iter().take_while(|zone| zone.excludes(point, Vec2::ZERO)).count();
        self.each_bullet(
            |_| true,
            |script, bullet| {
                let Sighting { motion, mark, .. } = bullet;
                let zones = [zone(motion.position, outer), zone(motion.position - motion.velocity, former_outer)];
                if mark != 0 {
                    return script.edit(bullet, |bullet| bullet.mark -= 1);
                } else if zones[0] == zones[1] {
                    return Ok(());
                }
                let (from, to) =
                    if zones.contains(&0) { (barrier.inner, barrier.outer) } else { (barrier.outer, barrier.inner) };
                script.edit(bullet, |bullet| {
                    bullet.motion.position = (motion.position - centre) * to / from + centre;
                    (bullet.motion.velocity, bullet.motion.angle) = (-motion.velocity, wrap(motion.angle + PI));
                    bullet.mark = 2;
                })
            },
        )
    }

    /// Bullets with a flag in `I0` become harmless and move at speed `F1`, or come back. When they `phase` they keep
    /// their course and come back in two steps; otherwise they drift toward `F0`, and `I1` pauses the familiars.
    pub(super) fn shift_bullets(&mut self, phases: bool) -> Outcome {
        let (locals, tempo) = (*self.locals(), self.engine.stage.tempo);
        let picks = |bullet: &Bullet| bullet.flags & locals.int(0).cast_unsigned() != 0;
        self.each_bullet(picks, |script, bullet| {
            script.edit(bullet, |bullet| {
                let motion = &mut bullet.motion;
                (bullet.presence, bullet.harmless, motion.velocity) = match bullet.presence {
                    Presence::Turning => {
                        let angle = if phases { motion.angle } else { locals.float(0) };
                        (Presence::Upright, true, polar(angle, locals.float(1) * tempo.0))
                    }
                    Presence::Upright if phases => (Presence::Returning, bullet.harmless, motion.velocity),
                    _ => (Presence::Turning, false, polar(motion.angle, motion.speed * tempo.0)),
                };
            })
        })?;
        if !phases {
            for familiar in self.engine.chain_from(self.scope.enemy).collect::<Vec<_>>() {
                self.engine.enemies[familiar].paused = locals.int(1) == 0;
            }
        }
        Ok(())
    }
}
