//! Firing bullets, their turn in each frame, and clearing them.

use eclplay_games::register::BulletRules;
use glam::{Vec2, Vec3};

use super::{Bullet, Presence, Shot, State, effects::Running, flag, tempo_factors};
use crate::{
    Address,
    bounds::Bounds,
    flight::Motion,
    math::polar,
    pool::Visit,
    register::{Engine, Standstill, movement::wrap},
    stage::Outcome,
    timer::Clock,
    view::Origin,
};

/// Bullets fly at this height, which counts in distances that are measured in space.
pub(in crate::register) const BULLET_Z: f32 = 0.1;

impl Engine {
    pub(in crate::register) fn fire(&mut self, shot: &Shot, position: Vec2, origin: Origin) -> Outcome {
        let (rules, at) = (&self.rules.bullet, origin.address);
        self.stage.spend(1, at, "this fires without end")?;
        if self.bullets.table.was_full || shot.pattern.count <= 0 || self.bullets.free_slot(shot, rules).is_none() {
            return Ok(());
        }
        self.warn_if_opening(at);
        self.stage.warn_if_lost(&shot.pattern, position, at);
        let to_player = if shot.pattern.is_aimed() { self.stage.angle_to_player(position) } else { 0.0 };
        let bullet_type = self.stage.bullet_type(shot.type_number.into(), at);
        let spawn_effect = flag::SPAWN_EFFECTS.iter().position(|&bit| shot.flags & bit != 0);
        for place in shot.pattern.places() {
            let Some(slot) = self.bullets.free_slot(shot, rules) else { break };
            self.stage.spend(1, at, "this fires without end")?;
            let (angle, speed) = shot.pattern.launch_early(place, to_player, &mut self.stage.rng);
            let velocity = polar(angle, speed * tempo_factors(self.stage.tempo, rules)[0]);
            let (motion, serial) =
                (Motion { position, velocity, angle: wrap(angle), speed }, self.stage.next_shot(origin));
            let (effects, presence) = (shot.effects.clone(), Presence::of(bullet_type));
            let bullet = self.bullets.add(slot, || Bullet {
                motion,
                coasting: None,
                rules,
                state: State::Flying,
                state_frames: 0,
                state_clock: Clock::default(),
                type_number: shot.type_number,
                bullet_type,
                color: shot.color,
                flags: shot.flags,
                active: 0,
                running: Running::default(),
                effects,
                next_effect: shot.first_effect,
                grace: 0,
                off_field: 0,
                mark: 0,
                presence,
                harmless: false,
                serial,
                origin,
            });
            if let Some(effect) = spawn_effect {
                bullet.spawn(effect as u8, rules);
                bullet.motion.position -= bullet.motion.velocity * rules.run_up;
            }
            if rules.effect_list == 0 {
                bullet.start_shared(shot.shared);
            }
            self.start_effects(slot)?;
            if self.lull > 0 && shot.flags & flag::IMMUNE == 0 {
                self.bullets.wake(slot).fade();
            }
            self.bullets.move_cursor_past(slot);
            self.coast(slot);
            self.join_pass(slot);
        }
        Ok(())
    }

    #[inline]
    fn coast(&mut self, slot: usize) {
        let held = self.standstill == Some(Standstill::Bullets);
        self.bullets.depart(slot, |bullet, passes| bullet.coast(&self.stage, &self.rules.bullet, held, passes));
    }

    /// Changes a bullet from outside its own turn.
    pub(in crate::register) fn edit_bullet(&mut self, slot: usize, change: impl FnOnce(&mut Bullet)) {
        change(self.bullets.wake(slot));
        self.coast(slot);
    }

    pub(in crate::register) fn edit_all_bullets(&mut self, mut change: impl FnMut(&mut Bullet)) {
        for slot in 0..self.bullets.slot_count() {
            if self.bullets.get(slot).is_some() {
                self.edit_bullet(slot, &mut change);
            }
        }
    }

    /// The fuel for going through them all.
    pub(in crate::register) fn spend_on_bullets(&mut self, at: Address) -> Outcome {
        self.stage.spend(self.bullets.slot_count(), at, "this goes through the bullets without end")
    }

    pub(in crate::register) fn clear_bullets(&mut self, at_once: bool) {
        if at_once { self.remove_bullets(|_| true) } else { self.edit_all_bullets(Bullet::fade) }
    }

    pub(in crate::register) fn clear_circle(&mut self, centre: Vec3, radius: f32) {
        self.remove_bullets(|position| position.extend(BULLET_Z).distance_squared(centre) <= radius * radius);
    }

    /// Those that are fading are left to it.
    fn remove_bullets(&mut self, is_at: impl Fn(Vec2) -> bool) {
        for slot in 0..self.bullets.slot_count() {
            if self.bullets.peek(slot).is_some_and(|(bullet, position)| !bullet.is_fading() && is_at(position)) {
                self.bullets.remove(slot, true);
            }
        }
    }

    /// Only bullets that fire can tell the order of the turns. Those that are left wait on a stack.
    pub(in crate::register) fn step_bullets(&mut self) -> Outcome {
        let rules = &self.rules.bullet;
        self.bullets.table.was_full = false;
        self.moved_bullets = self.bullets.len();
        self.bullets.advance(self.stage.player);
        if rules.effect_kinds & flag::FIRE != 0 {
            self.bullets.sort_visits();
        }
        while let Some(Visit { slot, due, .. }) = self.bullets.visits.pop() {
            self.moving_bullet = Some(slot);
            let stays = if due { self.move_bullet(slot)? } else { self.check_stray(slot) };
            if stays {
                self.coast(slot);
            } else {
                self.bullets.remove(slot, !rules.off_field_unwinds);
            }
        }
        self.moving_bullet = None;
        self.bullets.table.was_full = rules.moves_backward && self.moved_bullets >= self.stage.bullet_cap;
        Ok(())
    }

    /// One that another bullet fires into a slot whose turn is still to come moves in the same frame.
    #[inline]
    fn join_pass(&mut self, slot: usize) {
        let turns_after = |slot| turns_after(slot, &self.rules.bullet);
        if self.moving_bullet.is_some_and(|moving| turns_after(slot) < turns_after(moving)) {
            self.bullets.add_visit(slot, turns_after(slot));
            self.moved_bullets += 1;
        }
    }

    /// Says whether it stays.
    fn move_bullet(&mut self, slot: usize) -> Outcome<bool> {
        let [_, tempo] = tempo_factors(self.stage.tempo, &self.rules.bullet);
        let bullet = self.bullets.wake(slot);
        if bullet.state != State::Flying {
            bullet.motion.position += bullet.motion.velocity * (bullet.pace() * tempo);
            if bullet.state_clock.whole + 1 < bullet.state_frames.into() {
                bullet.state_clock.tick(self.stage.tempo);
                return Ok(bullet.is_sheltered() || bullet.stays(self.stage.field, &self.rules.bullet));
            } else if bullet.is_fading() {
                return Ok(false);
            }
            bullet.state = State::Flying;
        }
        self.start_effects(slot)?;
        let bullet = self.bullets.wake(slot);
        if bullet.active != 0 {
            bullet.step_effects(&self.stage);
        }
        if bullet.grace != 0 {
            bullet.grace = bullet.grace.wrapping_sub(1);
        }
        if self.standstill.is_none() {
            bullet.motion.position += bullet.motion.velocity * tempo;
        }
        Ok(bullet.stays(self.stage.field, &self.rules.bullet))
    }

    /// For one that has coasted through this frame and out of its bounds.
    fn check_stray(&mut self, slot: usize) -> bool {
        let bullet = self.bullets.wake(slot);
        // Waking took it that this frame too was spent off the field, if those before it were.
        bullet.off_field = bullet.off_field.saturating_sub(1);
        bullet.is_sheltered() || bullet.stays(self.stage.field, &self.rules.bullet)
    }
}

/// Rises with the number of slots whose turn comes after this one's.
pub(super) fn turns_after(slot: usize, rules: &BulletRules) -> u32 {
    if rules.moves_backward { (slot as u32).wrapping_sub(1) } else { !(slot as u32) }
}

impl Bullet {
    /// Its state keeps it from being removed for where it is.
    fn is_sheltered(&self) -> bool {
        self.state != State::Flying && !self.rules.strict_edges
    }

    /// Counts the frame if it is off the field, and says whether it is still in play.
    #[inline]
    fn stays(&mut self, field: Bounds, rules: &BulletRules) -> bool {
        if self.grace != 0 {
            return true;
        }
        if field.touches(self.motion.position, self.reach()) {
            self.off_field = 0;
            return true;
        }
        let may_return = self.active & (flag::TURNS | flag::BOUNCES) != 0;
        if !may_return && self.off_field == 0 {
            return false;
        }
        if !may_return && rules.off_field_unwinds {
            self.off_field -= 1;
            return true;
        }
        self.off_field = self.off_field.saturating_add(1);
        self.off_field < rules.off_field_frames
    }
}
