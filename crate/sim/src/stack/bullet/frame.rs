//! Firing bullets, and their turn in each frame.

use eclplay_games::{
    TransformKind::{self, Hide, Scale, StayOffField, Wrap},
    stack::SpawnEffect,
};
use glam::Vec2;

use super::{Bullet, Shot, State, living_space, offspring::Offspring, start::Moment};
use crate::{
    Address,
    flight::Motion,
    math::{polar, wrap_angle},
    stack::{Engine, transform::KindSet},
    stage::{Outcome, Stage},
    timer::Tempo,
};

const ENDLESS: &str = "the transforms of these bullets never wait";

impl Engine {
    pub(in crate::stack) fn fire(&mut self, shot: &Shot) -> Outcome {
        let at = shot.origin.address;
        let to_player = self.stage.angle_to_player(shot.position);
        let bullet_type = self.stage.bullet_type(shot.type_number, at);
        self.stage.warn_if_lost(&shot.pattern, shot.position, at);
        let rules = self.rules;
        let spawn_effect = shot.spawn_effect.or_else(|| {
            let first = shot.transforms.list.entry(0);
            let counts = rules.bullet.spawn_effect == SpawnEffect::FirstEntry;
            (counts && first.kind == TransformKind::SpawnEffect).then_some(first.a)
        });
        for place in shot.pattern.places() {
            if self.bullets.is_full() {
                break;
            }
            self.stage.spend(1, at, "this fires without end")?;
            let (unwrapped, speed) = shot.pattern.launch(place, to_player, &rules.shot, &mut self.stage.rng);
            let angle = wrap_angle(wrap_angle(unwrapped));
            let position =
                if shot.distance == 0.0 { shot.position } else { shot.position + polar(angle, shot.distance) };
            if position.distance_squared(self.stage.player) < shot.safe_radius * shot.safe_radius {
                continue;
            }
            let motion = Motion { position, velocity: polar(unwrapped, speed), angle, speed };
            let slot = self.bullets.add(shot, bullet_type, motion, self.stage.next_shot(shot.origin));
            if let Some(size) = spawn_effect {
                self.bullets.wake(slot).start_spawning(size);
            }
            self.start_transforms(slot, shot.safe_radius)?;
            self.bullets.coast(slot, &self.stage);
        }
        Ok(())
    }

    /// A bullet that fires at birth heeds the safe radius of the shot that made it.
    #[inline]
    fn start_transforms(&mut self, slot: usize, safe_radius: f32) -> Outcome {
        if self.bullets.wake(slot).next_transform().is_some() { self.start_ready(slot, safe_radius) } else { Ok(()) }
    }

    fn start_ready(&mut self, slot: usize, safe_radius: f32) -> Outcome {
        loop {
            let pass = self.bullets.passes();
            let bullet = self.bullets.wake(slot);
            let Some(entry) = bullet.next_transform() else { return Ok(()) };
            let at = bullet.origin.address;
            self.stage.spend(1, at, ENDLESS)?;
            match bullet.start(entry, &mut self.stage, Moment { pass, enemies: &self.enemies }) {
                None => {}
                Some(Offspring::Bullets(shot)) => {
                    self.nested(at, |engine| engine.fire(&Shot { safe_radius, ..shot }))?
                }
                Some(Offspring::Laser(shot)) => self.fire_laser(shot)?,
                Some(Offspring::Enemy(birth)) => {
                    self.create_enemy(&self.stage.program.clone().stack_code, birth, at)?
                }
            }
        }
    }

    pub(in crate::stack) fn step_bullets(&mut self) -> Outcome {
        self.bullets.advance(self.stage.player);
        self.bullets.sort_visits();
        // Bullets that bullets fire may join the list on the way.
        for index in 0.. {
            let Some(&visit) = self.bullets.visits.get(index) else { break };
            self.bullets.table.in_turn = Some(visit.slot);
            if visit.due {
                self.move_bullet(visit.slot)?;
            }
            let pass = self.bullets.passes();
            let bullet = self.bullets.wake(visit.slot);
            // One that coasted has had this frame counted by waking.
            if bullet.stays(&self.stage, pass) && (!visit.due || bullet.age()) {
                self.bullets.coast(visit.slot, &self.stage);
            } else {
                self.bullets.remove(visit.slot);
            }
        }
        self.bullets.table.in_turn = None;
        Ok(())
    }

    fn move_bullet(&mut self, slot: usize) -> Outcome {
        let (tempo, rules) = (self.stage.tempo, &self.rules.bullet);
        if !self.bullets.wake(slot).begin_turn(tempo) {
            return Ok(());
        }
        loop {
            if !self.bullets.wake(slot).runs(Hide) {
                self.start_transforms(slot, 0.0)?;
            }
            let bounce_box = self.bullets.table.bounce_box;
            let bullet = self.bullets.wake(slot);
            if rules.spawn_effect == SpawnEffect::Interrupting && matches!(bullet.state, State::Spawning(_)) {
                return Ok(());
            }
            if bullet.transforms.running == KindSet::EMPTY {
                break;
            }
            let any_finished = bullet.step_effects(&self.stage, bounce_box);
            bullet.lose_immunity(rules.immunity_counts_twice.into());
            if !any_finished || !rules.repeats_pass {
                break;
            }
            self.stage.spend(1, bullet.origin.address, ENDLESS)?;
        }
        let bullet = self.bullets.wake(slot);
        if !bullet.hidden {
            bullet.motion.position += bullet.motion.velocity * tempo.0;
        }
        Ok(())
    }

    pub(in crate::stack) fn set_tempo(&mut self, tempo: Tempo, at: Address) -> Outcome {
        let changed = std::mem::replace(&mut self.stage.tempo, tempo) != tempo;
        if changed { self.edit_bullets(at, |_, _| true, |_| {}) } else { Ok(()) }
    }

    pub(in crate::stack) fn set_bounce_box(&mut self, size: Vec2, at: Address) -> Outcome {
        self.bullets.table.bounce_box = size;
        self.edit_bullets(at, |_, _| true, |_| {})
    }
}

impl Bullet {
    /// Says whether it flies in this frame.
    fn begin_turn(&mut self, tempo: Tempo) -> bool {
        if self.runs(Scale) {
            self.scale = self.effects.rare().scale.step(tempo);
            if !self.effects.rare().scale.is_running() {
                self.transforms.running.remove(Scale);
            }
        }
        if let State::Spawning(_) = self.state {
            self.motion.position += self.motion.velocity * tempo.0 * 0.5;
            self.state_left -= 1;
            if self.state_left == 0 {
                self.state = State::Flying;
            }
        }
        self.state == State::Flying
    }

    /// Wraps round the field if it is meant to, and says whether it is still in play.
    fn stays(&mut self, stage: &Stage, pass: u32) -> bool {
        let reach = self.reach();
        if self.runs(Wrap) && !self.effects.step_wraps(&mut self.motion.position, reach, stage.field) {
            self.transforms.running.remove(Wrap);
        }
        let protected = pass < self.mortal_from || self.runs(StayOffField);
        protected || !living_space(stage.field).excludes(self.motion.position, reach * self.scale)
    }

    /// Counts the frame, and says whether it has yet to fade away.
    fn age(&mut self) -> bool {
        self.lose_immunity(1);
        if !self.hidden {
            self.glow_left = self.glow_left.saturating_sub(1);
        }
        if self.state == State::Fading {
            self.state_left -= 1;
        }
        self.state != State::Fading || self.state_left > 0
    }

    /// A negative immunity never runs out.
    pub(super) fn lose_immunity(&mut self, frames: u32) {
        if self.immunity > 0 {
            self.immunity = (self.immunity as u32).saturating_sub(frames) as i32;
        }
    }
}
