//! th095's scenes, in which photographs and one clock end attacks. The count of photographs is the stage's rank.

use eclplay_games::register::op::Flag;
use glam::Vec2;

use super::{
    Engine,
    code::Code,
    enemy::{Callback, Enemy, SPRITE_REACH},
};
use crate::{stage::Outcome, timer::Clock};

/// The interrupts whose subs the bosses switch to when the scene is over.
const OUT_OF_TIME: usize = 30;
const CLEARED: usize = 31;

#[derive(Clone, Debug, Default)]
pub(super) struct Scene {
    pub time_left: Clock,
    pub goal: Option<i32>,
}

impl Scene {
    pub fn frames_left(&self) -> Option<u32> {
        u32::try_from(self.time_left.whole).ok().filter(|&frames| frames > 0)
    }
}

impl Engine {
    /// A request to end the attack takes one photograph.
    pub(super) fn step_scene(&mut self, code: &Code) -> Outcome {
        if self.stage.ends_phase && self.boss(0).is_some() {
            self.stage.rank = self.stage.rank.saturating_add(1);
            if self.scene.goal.take_if(|goal| self.stage.rank >= *goal).is_some() {
                self.scene.time_left = Clock::default();
                self.remove_extras();
                return self.end_scene(code, CLEARED);
            }
        }
        if self.scene.time_left.count_down(self.stage.tempo) && self.scene.time_left.whole <= 0 {
            self.end_scene(code, OUT_OF_TIME)?;
        }
        Ok(())
    }

    fn end_scene(&mut self, code: &Code, interrupt: usize) -> Outcome {
        let bosses = self.bosses;
        bosses.into_iter().flatten().try_for_each(|slot| {
            let boss = &self.enemies[slot];
            self.switch_sub(code, slot, boss.interrupts[interrupt].unwrap_or(0).into(), boss.main().next)
        })
    }

    /// They keep their slots until their own turns, since some may be in the middle of an instruction.
    pub(super) fn remove_extras(&mut self) {
        for enemy in self.enemies.iter_mut().filter(|enemy| !enemy.is_boss) {
            (enemy.is_spent, enemy.life) = (true, 0);
            enemy.set(Flag::Invisible, true);
        }
    }

    /// An enemy's turn. Says whether it stays.
    pub(super) fn act_in_scene(&mut self, code: &Code, slot: usize) -> Outcome<bool> {
        if self.enemies[slot].is_spent {
            return Ok(false);
        }
        while let Some(sub) = self.enemies[slot].take_photo_callback(self.stage.rank) {
            self.start_afresh(code, slot, sub)?;
        }
        if !self.run_script(code, slot)? {
            return Ok(false);
        }
        let enemy = &mut self.enemies[slot];
        enemy.movement.advance(self.stage.tempo);
        if enemy.has(Flag::StaysOffField) {
            return Ok(true);
        }
        let reach = if enemy.has_sprite { 2.0 * SPRITE_REACH } else { Vec2::ZERO };
        let is_outside = self.stage.field.excludes(enemy.place(), reach);
        enemy.has_been_on_field |= !is_outside;
        Ok(!(is_outside && enemy.has_been_on_field))
    }
}

impl Enemy {
    fn take_photo_callback(&mut self, photos: i32) -> Option<i32> {
        let is_met = |callback: &&mut Callback| callback.is_armed() && photos >= callback.threshold;
        let callback = self.photo_callbacks.iter_mut().find(is_met)?;
        callback.disarm();
        Some(callback.sub)
    }
}
