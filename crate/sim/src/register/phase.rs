//! How attacks end: life and timer callbacks, and deaths.

use eclplay_games::register::op::{Flag, Sweep};

use super::{
    Engine,
    bullet::Shot,
    code::Code,
    enemy::{Callback, MAIN, NO_SUB, RankInfluence},
};
use crate::{Address, stage::Outcome, timer::Clock};

/// What becomes of an enemy that dies, by the number that scripts use. In any other mode it only stays.
mod death_mode {
    pub const VANISH: u8 = 0;
    pub const LINGER: u8 = 1;
    pub const FIGHT_ON: u8 = 2;
    pub const REVIVE: u8 = 3;
}

/// Why every enemy but the bosses loses its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slaughter {
    /// By an instruction or a victory. This spares immortal enemies, and frees familiars from their parents.
    Ordered,
    Callback,
}

impl Engine {
    pub fn boss_timer(&self) -> Option<u32> {
        if self.rules.enemy.photographed {
            return self.scene.frames_left();
        }
        self.living().filter(|enemy| enemy.is_boss).find_map(|boss| boss.frames_to_timeout())
    }

    pub(super) fn celebrate(&mut self, code: &Code, at: Address) -> Outcome {
        self.spend_on_bullets(at)?;
        self.sweep(Sweep::FadeAll);
        if self.rules.enemy.victory_kills_all { self.kill_all(code, Slaughter::Ordered, at) } else { Ok(()) }
    }

    /// They die in their own turns. Those that would not, start their death subs now.
    pub(super) fn kill_all(&mut self, code: &Code, slaughter: Slaughter, at: Address) -> Outcome {
        self.stage.spend(self.enemies.len() + 1, at, "enemies are killed without end")?;
        for slot in 0..self.enemies.len() {
            let enemy = &mut self.enemies[slot];
            if !enemy.alive || enemy.is_boss || slaughter == Slaughter::Ordered && enemy.has(Flag::Immortal) {
                continue;
            }
            enemy.life = 0;
            if enemy.death_sub >= 0 && (self.rules.enemy.dies_once || !enemy.has(Flag::Tangible)) {
                let sub = std::mem::replace(&mut enemy.death_sub, NO_SUB);
                self.switch_sub(code, slot, sub, at)?;
            }
            if slaughter == Slaughter::Ordered {
                self.leave_chain(slot);
            }
        }
        Ok(())
    }

    /// Both callbacks say whether they fired.
    pub(super) fn meet_life_callback(&mut self, code: &Code, slot: usize) -> Outcome<bool> {
        let enemy = &mut self.enemies[slot];
        let is_met = |callback: &&mut Callback| callback.is_armed() && enemy.life < callback.threshold;
        let Some(callback) = enemy.life_callbacks.iter_mut().find(is_met) else { return Ok(false) };
        let sub = callback.sub;
        enemy.life = callback.threshold;
        callback.disarm();
        if self.rules.enemy.callbacks_reset_shots {
            enemy.timeout.disarm();
        } else {
            enemy.timeout.sub = enemy.death_sub;
        }
        self.reward_victory(slot, self.enemies[slot].main().next)?;
        self.change_attack(code, slot, sub)
    }

    pub(super) fn meet_timeout(&mut self, code: &Code, slot: usize) -> Outcome<bool> {
        let enemy = &mut self.enemies[slot];
        if !enemy.timeout.is_armed() || enemy.timer.whole < enemy.timeout.threshold {
            return Ok(false);
        }
        if let Some(callback) = enemy.next_life_callback() {
            let life = callback.threshold;
            callback.disarm();
            enemy.life = life;
        }
        let sub = std::mem::replace(&mut enemy.timeout.sub, enemy.death_sub);
        enemy.timeout.disarm();
        enemy.timer = Clock::default();
        if !enemy.has(Flag::Survival) {
            self.spells.capturing &= !self.spells.is_active();
            self.spend_on_bullets(self.enemies[slot].main().next)?;
            self.sweep(Sweep::FadeAll);
        }
        self.change_attack(code, slot, sub)
    }

    fn change_attack(&mut self, code: &Code, slot: usize, sub: i32) -> Outcome<bool> {
        let at = self.enemies[slot].main().next;
        self.start_afresh(code, slot, sub)?;
        self.orphan_familiars(slot);
        self.kill_all(code, Slaughter::Callback, at)?;
        Ok(true)
    }

    /// Locals, movement and the repeated function carry over.
    pub(super) fn start_afresh(&mut self, code: &Code, slot: usize, sub: i32) -> Outcome {
        let enemy = &mut self.enemies[slot];
        enemy.gun.rank = RankInfluence::RESET;
        enemy.periodic = None;
        enemy.threads.truncate(1);
        if !self.rules.script.has_threads {
            enemy.threads[MAIN].depth = 0;
        }
        if self.rules.enemy.callbacks_reset_shots {
            (enemy.gun.shot, enemy.gun.interval) = (Shot::default(), 0);
        }
        let at = enemy.main().next;
        self.switch_sub(code, slot, sub, at)
    }

    pub(super) fn must_die(&mut self, slot: usize) -> bool {
        let enemy = &mut self.enemies[slot];
        enemy.is_spent &= enemy.life <= 0;
        let in_sight = !self.rules.enemy.needs_no_sprite || enemy.has_been_on_field && !enemy.has(Flag::Invisible);
        enemy.life <= 0 && in_sight && enemy.has(Flag::Tangible) && !enemy.has(Flag::Immortal) && !enemy.is_spent
    }

    /// Its death sub, if it stays to run one, starts in the next frame.
    pub(super) fn die(&mut self, code: &Code, slot: usize) -> Outcome {
        let (dies_once, at) = (self.rules.enemy.dies_once, self.enemies[slot].main().next);
        self.reward_victory(slot, at)?;
        self.orphan_familiars(slot);
        let enemy = &mut self.enemies[slot];
        enemy.life_callbacks.iter_mut().chain([&mut enemy.timeout]).for_each(Callback::disarm);
        enemy.threads.truncate(1);
        (enemy.periodic, enemy.is_spent) = (None, dies_once);
        let (mode, is_boss) = (enemy.death_mode, enemy.is_boss);
        match mode {
            death_mode::VANISH => (enemy.alive, enemy.path) = (false, Default::default()),
            death_mode::LINGER if dies_once => {
                [Flag::Collides, Flag::Damageable, Flag::Shootable].into_iter().for_each(|flag| enemy.set(flag, false));
            }
            death_mode::LINGER => enemy.set(Flag::Tangible, false),
            death_mode::REVIVE => {
                (enemy.life, enemy.death_mode, self.boss_present) = (1, death_mode::VANISH, false);
                enemy.set(Flag::Damageable, false);
            }
            _ => {}
        }
        if mode <= death_mode::FIGHT_ON {
            enemy.life = 0;
            self.boss_present &= !is_boss || mode == death_mode::FIGHT_ON && !dies_once;
            self.scatter_drops(slot, at)?;
            if is_boss && !self.spells.is_active() {
                self.celebrate(code, at)?;
            }
        }
        match std::mem::replace(&mut self.enemies[slot].death_sub, NO_SUB) {
            sub if sub >= 0 && self.enemies[slot].alive => self.start_afresh(code, slot, sub),
            _ => Ok(()),
        }
    }
}
