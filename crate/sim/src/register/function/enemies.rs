//! Functions that move enemies or set their variables.

use std::f32::consts::TAU;

use eclplay_games::register::op::Flag;

use crate::{
    math::angle_difference,
    register::{
        bullet::{BULLET_Z, Bullet, flag},
        interpreter::Interpreter,
        movement::{Movement, wrap},
    },
    stage::Outcome,
};

impl Interpreter<'_> {
    /// Which of her cards Patchouli uses depends on the player's shot type.
    pub(super) fn pick_elements(&mut self) {
        let by_shot_type = [[0, 3, 1], [2, 3, 4], [1, 4, 0], [4, 2, 3]];
        let elements = by_shot_type[usize::from(self.engine.stage.shot_type) % by_shot_type.len()];
        (1..).zip(elements).for_each(|(local, element)| self.locals().set_int(local, element));
    }

    /// The last card of the extra stage grows fiercer as its 6000 life runs out, or after two minutes.
    pub(super) fn scale_by_life(&mut self, picks_place: i32) {
        let life = if self.enemy().timer.whole >= 7200 { 0 } else { self.enemy().life };
        if picks_place == 0 {
            self.locals().set_float(3, 2.0 - life as f32 / 6000.0);
            self.locals().set_int(5, life.wrapping_mul(240) / 6000 + 40);
            return;
        }
        for (local, widest, centre) in [(2, 320.0, 192.0), (3, 128.0, 96.0)] {
            let range = widest - life as f32 * (widest / 2.0) / 6000.0;
            let place = self.engine.stage.rng.up_to(range) + (centre - range / 2.0);
            self.locals().set_float(local, place);
        }
    }

    fn boss_movement(&mut self, number: i32) -> Outcome<Movement> {
        let boss = self.engine.boss_scope(number, self.at)?;
        Ok(self.engine.enemies[boss.enemy].movement.clone())
    }

    pub(super) fn follow_boss(&mut self, number: i32) -> Outcome {
        let Movement { position, velocity, angle, .. } = self.boss_movement(number)?;
        let own = &mut self.enemy().movement;
        (own.position, own.velocity, own.angle, own.pinned) = (position, velocity, angle, true);
        Ok(())
    }

    pub(super) fn copy_boss_orbit(&mut self) -> Outcome {
        let Movement { position, radius, orbit_turn, .. } = self.boss_movement(0)?;
        let own = &mut self.enemy().movement;
        (own.anchor, own.radius, own.orbit_turn) = (position, radius, orbit_turn);
        Ok(())
    }

    /// Falls with gravity `F6` up to speed `F7`, and bounces off the sides and a ceiling above the field.
    pub(super) fn bounce_enemy(&mut self) {
        let (locals, field) = (*self.locals(), self.engine.stage.field);
        let enemy = self.enemy();
        let (at, velocity) = (enemy.movement.position, &mut enemy.movement.velocity);
        let (at_side, at_ceiling) = (at.x <= field.min.x || at.x >= field.max.x, at.y < -64.0);
        let falls = velocity.y < locals.float(7);
        if at_side {
            velocity.x = -velocity.x;
        }
        if falls {
            velocity.y += locals.float(6);
        }
        if at_ceiling {
            velocity.y = -velocity.y;
        }
        if at_side || falls || at_ceiling {
            enemy.movement.face_velocity();
        }
        if at.y >= 480.0 {
            enemy.set(Flag::StaysOffField, false);
        }
    }

    /// Familiars with the same `I6` learn their place in `I5` and their number in `I10`, and spread round their
    /// orbit. `I9` says that the number has just changed, and `I11` counts the calls.
    pub(super) fn space_familiars(&mut self) -> Outcome {
        let Some(parent) = self.enemy().kin.parent else { return Ok(()) };
        self.engine.stage.spend(self.engine.enemies.len(), self.at, "this function is called without end")?;
        let (group, mut count, mut leader) = (self.locals().int(6), 0, None);
        let mut last = parent;
        for _ in 0..self.engine.chain_from(parent).count() {
            last = self.engine.chain_from(last).next().unwrap_or(last);
            let locals = self.engine.enemies[last].main_locals();
            if locals.int(6) == group {
                locals.set_int(5, count);
                (count, leader) = (count + 1, leader.or(Some(last)));
            }
        }
        let locals = self.locals();
        let (place, known, calls) = (locals.int(5), locals.int(10), locals.int(11).wrapping_add(1));
        for (local, value) in [(9, (known != count && known != 0).into()), (10, count), (11, calls)] {
            locals.set_int(local, value);
        }
        let Some(leader) = leader.filter(|_| place != 0).map(|slot| &self.engine.enemies[slot]) else { return Ok(()) };
        let mut goal = wrap(leader.movement.orbit_angle + place as f32 * TAU / count as f32);
        if leader.main().locals.int(11) != calls {
            goal = wrap(goal + leader.movement.orbit_turn);
        }
        let own = &mut self.enemy().movement;
        own.orbit_angle = wrap(own.orbit_angle + angle_difference(wrap(own.orbit_angle + own.orbit_turn), goal) * 0.02);
        Ok(())
    }

    /// A familiar whose `I6` is 0 gets 60 there when a marked bullet comes near, and this enemy's `I11`.
    pub(super) fn alert_familiars(&mut self) -> Outcome {
        let (message, familiars) =
            (self.locals().int(11), self.engine.chain_from(self.scope.enemy).collect::<Vec<_>>());
        let picks = |bullet: &Bullet| bullet.flags & flag::MARKED != 0;
        self.each_bullet(picks, |script, bullet| {
            script.engine.stage.spend(familiars.len(), script.at, "this function is called without end")?;
            for &slot in &familiars {
                let familiar = &mut script.engine.enemies[slot];
                let is_near =
                    familiar.movement.position.distance_squared(bullet.motion.position.extend(BULLET_Z)) < 4096.0;
                if is_near && familiar.main().locals.int(6) == 0 {
                    familiar.main_locals().set_int(6, 60);
                    familiar.main_locals().set_int(11, message);
                }
            }
            Ok(())
        })
    }
}
