//! What stands in for the player's shots: steady damage to bosses, and ending an attack on request.

use super::{Engine, code::Code, enemy::flag, roster::Slot};
use crate::{stage::Outcome, timer::Timer};

impl Engine {
    /// Makes a boss's timeout due, if an end is asked for and damage could not bring it.
    pub(super) fn hasten_timeout(&mut self, slot: Slot) {
        let enemy = &mut self.enemies[slot];
        let outlasted = self.globals.survival && self.spell.is_some() || !enemy.can_be_shot();
        if self.stage.ends_phase
            && enemy.boss.is_some()
            && outlasted
            && let Some(index) = enemy.timed_interrupt()
        {
            enemy.timer = Timer::at(enemy.interrupts[index].frames);
        }
    }

    /// Says whether the enemy lives on.
    pub(super) fn take_damage(&mut self, code: &Code, slot: Slot) -> Outcome<bool> {
        let (enemy, damage) = (&mut self.enemies[slot], self.stage.boss_damage);
        if enemy.boss.is_none() || !enemy.can_be_shot() {
            return Ok(true);
        }
        let threshold = enemy.life_interrupt().map(|(_, life)| life);
        // Between attacks a boss is invulnerable and has nothing armed; there is no attack to end.
        if self.stage.ends_phase && (threshold.is_some() || enemy.is_vulnerable()) {
            enemy.life = enemy.life.min(threshold.unwrap_or(0));
        } else if damage > 0 && enemy.is_vulnerable() {
            let parts = if enemy.resistant { self.rules.enemy.spell_resistance } else { 1 };
            let total = enemy.partial_damage.saturating_add(damage);
            (enemy.life, enemy.partial_damage) = (enemy.life.saturating_sub(total / parts), total % parts);
        } else {
            return Ok(true);
        }

        if self.run_low(code, slot) && !self.run_threads(code, slot, self.stage.tempo.0)? {
            return Ok(false);
        }
        let enemy = &self.enemies[slot];
        let dies = enemy.life <= 0 && !enemy.has(flag::UNDYING);
        if dies {
            self.kill(code, slot, enemy.tasks[0].thread.next)?;
        }
        Ok(!dies)
    }
}
