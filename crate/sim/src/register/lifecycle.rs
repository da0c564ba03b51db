//! An enemy's creation, its turn in each frame, and its removal.

use eclplay_games::register::op::Flag;

use super::{
    Engine, Standstill,
    code::Code,
    enemy::{Birth, Enemy, MAIN},
    variables::Scope,
};
use crate::{
    Address, Role, SubId,
    stage::{Halt, Outcome},
    view::{self, Origin},
};

impl Engine {
    #[cold]
    pub(super) fn crash(&mut self, at: Address, cause: impl std::fmt::Display) -> Halt {
        self.stage.halt(at, format!("{cause}, and the game would crash"))
    }

    /// The new enemy has its first run at once. Gives its slot, unless there was none or that run deleted it.
    pub(super) fn create_enemy(&mut self, code: &Code, birth: &Birth, at: Address) -> Outcome<Option<usize>> {
        let rules = &self.rules.enemy;
        self.stage.spend_on_creation(at)?;
        let slot = self.enemies.iter().position(|enemy| !enemy.alive).unwrap_or(self.enemies.len());
        if slot >= rules.cap {
            return Ok(None);
        }
        self.newest_id = self.newest_id.wrapping_add(1);
        let origin = Origin { address: at, enemy: birth.creator, frame: self.stage.frame };
        let enemy = Enemy::new(self.newest_id, birth, origin, self.stage.next_serial(), self.rules);
        match self.enemies.get_mut(slot) {
            Some(old) => *old = enemy,
            None => self.enemies.push(enemy),
        }
        if birth.is_boss {
            (self.enemies[slot].is_boss, self.bosses[0]) = (true, Some(slot));
        }
        self.switch_sub(code, slot, birth.sub, at)?;
        if !self.enemies[slot].threads[MAIN].alive {
            return Err(self.crash(at, "an enemy is created without a sub"));
        }

        self.stage.descend(at)?;
        let stays = self.run_script(code, slot);
        self.stage.ascend();
        let enemy = &mut self.enemies[slot];
        if !stays? && !rules.first_run_is_provisional {
            enemy.alive = false;
            return Ok(None);
        }
        if birth.life >= 0 && (birth.creator != 0 || rules.first_run_is_provisional) {
            enemy.life = birth.life;
        }
        if birth.score >= 0 {
            enemy.score = birth.score;
        }
        (enemy.item, enemy.max_life) = ((birth.item as i8).into(), enemy.life);
        Ok(Some(slot))
    }

    /// Only the low 16 bits of a sub's number count.
    #[inline]
    pub(super) fn start_sub(&mut self, code: &Code, scope: Scope, sub: i32, at: Address) -> Outcome {
        let sub = i32::from(sub as i16);
        match code.subs.get(sub as usize) {
            Some(&start) => self.enemies[scope.enemy].threads[scope.thread].start(sub, start),
            None if sub < 0 && self.rules.script.ignores_negative_subs => {}
            // A boss made for one attack has been given nothing to go on to.
            None if sub < 0 && self.stage.debut.role == Role::Boss => self.enemies[scope.enemy].alive = false,
            None => return Err(self.crash(at, format_args!("sub {sub} is started, which the script does not have"))),
        }
        Ok(())
    }

    /// Gives the main thread a new sub, with no call to return from.
    pub(super) fn switch_sub(&mut self, code: &Code, slot: usize, sub: i32, at: Address) -> Outcome {
        self.start_sub(code, Scope { enemy: slot, thread: MAIN }, sub, at)?;
        let enemy = &mut self.enemies[slot];
        enemy.sub = u32::try_from(enemy.main().sub).ok().map(SubId);
        Ok(())
    }

    /// Those created into a later slot take a turn in the same frame.
    pub(super) fn step_enemies(&mut self, code: &Code) -> Outcome {
        let mut slot = 0;
        while slot < self.enemies.len() {
            if self.enemies[slot].alive {
                self.take_turn(code, slot)?;
            }
            slot += 1;
        }
        Ok(())
    }

    fn take_turn(&mut self, code: &Code, slot: usize) -> Outcome {
        let enemy = &mut self.enemies[slot];
        if self.standstill == Some(Standstill::Field) && !enemy.is_charged_attack {
            return Ok(());
        } else if enemy.kin.is_orphan {
            self.die(code, slot)?;
        } else if enemy.paused {
            enemy.timer.tick_down(self.stage.tempo);
        } else if self.rules.enemy.photographed {
            if !self.act_in_scene(code, slot)? {
                self.remove(slot);
                return Ok(());
            }
        } else {
            self.hasten_timeout(slot);
            let moves_first = self.rules.enemy.moves_first;
            if !(if moves_first { self.move_then_run(code, slot) } else { self.run_then_move(code, slot) })? {
                self.remove(slot);
                return Ok(());
            }
            self.take_damage(slot);
            if self.must_die(slot) {
                self.die(code, slot)?;
            }
        }
        let (enemy, tempo) = (&mut self.enemies[slot], self.stage.tempo);
        if !matches!(self.standstill, Some(Standstill::Time | Standstill::Bullets)) {
            enemy.timer.tick(tempo);
        }
        if enemy.armor.whole > 0 {
            enemy.armor.tick_down(tempo);
        }
        let place = enemy.place();
        view::extend_path(&mut enemy.path, place);
        Ok(())
    }

    /// Both orders say whether the enemy stays.
    fn move_then_run(&mut self, code: &Code, slot: usize) -> Outcome<bool> {
        self.enemies[slot].movement.advance(self.stage.tempo);
        if self.has_left_field(slot) {
            return Ok(false);
        }
        self.meet_life_callback(code, slot)?;
        self.meet_timeout(code, slot)?;
        let stays = self.run_script(code, slot)?;
        self.enemies[slot].movement.clamp();
        Ok(stays)
    }

    fn run_then_move(&mut self, code: &Code, slot: usize) -> Outcome<bool> {
        loop {
            if !self.run_script(code, slot)? {
                return Ok(false);
            }
            let kin = self.enemies[slot].kin;
            let base = kin.parent.filter(|_| kin.follows_parent).map(|parent| self.enemies[parent].movement.position);
            let enemy = &mut self.enemies[slot];
            if !enemy.movement.pinned {
                enemy.movement.clamp();
                enemy.movement.advance(self.stage.tempo);
                enemy.movement.base = base.unwrap_or(enemy.movement.base);
            }
            if let Some((_, age)) = &mut enemy.trail {
                *age += 1;
            }
            if self.has_left_field(slot) {
                return Ok(false);
            }
            if !self.meet_life_callback(code, slot)? && !self.meet_timeout(code, slot)? {
                return Ok(true);
            }
        }
    }

    /// An enemy cannot leave the field before it has been on it.
    fn has_left_field(&mut self, slot: usize) -> bool {
        let (enemy, field) = (&mut self.enemies[slot], self.stage.field);
        let needs_sprite = !self.rules.enemy.needs_no_sprite;
        if needs_sprite && !enemy.has_sprite {
            enemy.set(Flag::Invisible, true);
        }
        let touches = enemy.touches(field);
        enemy.has_been_on_field |= touches && !(needs_sprite && enemy.has(Flag::Invisible));
        enemy.has_been_on_field && !touches && !enemy.has(Flag::StaysOffField) && !enemy.trail_touches(field)
    }

    /// Without a death: no death sub runs.
    fn remove(&mut self, slot: usize) {
        self.orphan_familiars(slot);
        let enemy = &mut self.enemies[slot];
        (enemy.alive, enemy.path) = (false, Default::default());
        if enemy.is_boss {
            self.dismiss_boss(slot, self.rules.enemy.frees_boss_slot);
        }
    }

    pub(super) fn dismiss_boss(&mut self, slot: usize, frees_slot: bool) {
        let number = self.enemies[slot].boss_slot;
        self.boss_present &= number >= self.rules.enemy.leading_bosses[1];
        if frees_slot {
            self.bosses[usize::from(number)] = None;
        }
    }

    pub(super) fn boss(&self, number: i32) -> Option<usize> {
        *self.bosses.get(number as usize)?
    }

    /// For the instructions that take it for granted that there is such a boss.
    pub(super) fn boss_scope(&mut self, number: i32, at: Address) -> Outcome<Scope> {
        let scope = self.boss(number).map(|enemy| Scope { enemy, thread: MAIN });
        scope.ok_or_else(|| self.crash(at, format_args!("there is no boss {number}")))
    }
}
