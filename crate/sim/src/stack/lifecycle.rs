//! An enemy's creation, its turn in each frame, and its death.

use super::{
    Engine,
    code::Code,
    enemy::{Birth, Enemy},
    interpreter::Interpreter,
    roster::Slot,
    thread::Thread,
};
use crate::{Address, SubId, limits, stage::Outcome, timer::Timer, view::Origin};

impl Engine {
    /// The new enemy takes a whole turn at once, and only then joins the list.
    pub(super) fn create_enemy(&mut self, code: &Code, birth: Birth, at: Address) -> Outcome {
        if self.enemies.len() >= limits::ENEMIES {
            let limit = limits::ENEMIES;
            return Err(self.stage.halt(at, format!("this would pass the limit of {limit} enemies at once")));
        }
        self.stage.spend_on_creation(at)?;
        let slot =
            self.enemies.add(Enemy::new(&birth, Origin { address: at, enemy: birth.parent, frame: self.stage.frame }));
        if let Some(master) = birth.master {
            self.enemies[master].has_had_familiars = true;
        }
        self.restart(code, slot, Some(birth.sub));
        // One whose script ends at once stays listed until its next turn.
        let turn = self.nested(at, |engine| engine.take_turn(code, slot));
        self.enemies[slot].had_turn = true;
        self.enemies.enlist(slot);
        turn.map(drop)
    }

    pub(super) fn step_enemies(&mut self, code: &Code) -> Outcome {
        let mut place = 0;
        while let Some((slot, was_last)) = self.enemies.at(place) {
            let enemy = &mut self.enemies[slot];
            if !enemy.doomed && (std::mem::take(&mut enemy.had_turn) || self.take_turn(code, slot)?) {
                place += 1;
            } else {
                self.enemies.remove_at(place);
            }
            if was_last {
                break;
            }
        }
        Ok(())
    }

    /// Says whether the enemy lives on.
    fn take_turn(&mut self, code: &Code, slot: Slot) -> Outcome<bool> {
        if self.enemies[slot].follows_master
            && let Some(master) = self.enemies.master_of(slot)
        {
            self.enemies[slot].movement.absolute.position = self.enemies[master].movement.position;
        }
        let enemy = &mut self.enemies[slot];
        enemy.movement.step(self.stage.tempo, &self.rules.movement);
        if enemy.leaves(self.stage.field) || !self.run_threads(code, slot, self.stage.tempo.0)? {
            return Ok(false);
        }
        if let Some(builtin) = self.enemies[slot].builtin {
            self.run_builtin(code, builtin, slot, self.enemies[slot].tasks[0].thread.next)?;
        }
        self.hasten_timeout(slot);
        if !self.meet_interrupts(code, slot)? {
            return Ok(false);
        }
        let (enemy, tempo) = (&mut self.enemies[slot], self.stage.tempo);
        enemy.invulnerable.count_down(tempo);
        enemy.harmless.count_down(tempo);
        enemy.timer.tick(tempo);
        enemy.record_path();
        Ok(true)
    }

    /// Runs the main thread, then the async ones that were already there, newest first. Says whether the main
    /// thread goes on.
    pub(super) fn run_threads(&mut self, code: &Code, slot: Slot, clock_step: f32) -> Outcome<bool> {
        let enemy = &self.enemies[slot];
        let (restarts, count) = (enemy.restarts, enemy.tasks.len());
        self.threads_seen += count - 1;
        for index in std::iter::once(0).chain((1..count).rev()) {
            let task = &mut self.enemies[slot].tasks[index];
            let (ended, mut thread) = (task.ended, std::mem::take(&mut task.thread));
            let at = thread.next;
            let mut interpreter = Interpreter { engine: self, code, me: slot, thread: &mut thread, at, operands: &[] };
            let goes_on = if ended { Ok(false) } else { interpreter.run(clock_step) };

            let enemy = &mut self.enemies[slot];
            if enemy.restarts != restarts {
                return goes_on.map(|_| true);
            }
            enemy.tasks[index].thread = thread;
            if !goes_on? {
                if index == 0 {
                    enemy.tasks[0].ended = true;
                    return Ok(false);
                }
                enemy.tasks.remove(index);
            }
        }
        Ok(true)
    }

    /// Deals with damage, life and time. Says whether the enemy lives on.
    fn meet_interrupts(&mut self, code: &Code, slot: Slot) -> Outcome<bool> {
        if self.rules.enemy.interrupts_end_the_turn {
            let lives = self.take_damage(code, slot)?;
            if lives && !self.run_low(code, slot) {
                self.time_out(code, slot);
            }
            return Ok(lives);
        }
        match self.time_out(code, slot) {
            true => self.run_threads(code, slot, self.stage.tempo.0),
            false => self.take_damage(code, slot),
        }
    }

    /// Switches to the sub that waits for the enemy's life to fall if it has, and says whether it had.
    pub(super) fn run_low(&mut self, code: &Code, slot: Slot) -> bool {
        let enemy = &mut self.enemies[slot];
        let Some((index, life)) = enemy.life_interrupt().filter(|&(_, life)| enemy.life <= life) else { return false };
        (enemy.life, enemy.timer, enemy.timed_out) = (life, Timer::default(), false);
        enemy.interrupts[index].life = None;
        let sub = enemy.interrupts[index].sub;
        self.restart(code, slot, sub);
        true
    }

    /// Switches to the timeout sub if it is due, and says whether it was.
    fn time_out(&mut self, code: &Code, slot: Slot) -> bool {
        let enemy = &mut self.enemies[slot];
        let Some(interrupt) = enemy.timed_interrupt().map(|index| &mut enemy.interrupts[index]) else { return false };
        let Some(life) = interrupt.life.take_if(|_| enemy.timer.whole() >= interrupt.frames) else { return false };
        let sub = interrupt.timeout_sub;
        enemy.life = life;
        enemy.timer = Timer::default();
        enemy.timed_out = self.globals.survival || self.rules.enemy.reports_every_timeout;
        if !self.globals.survival {
            self.globals.can_capture = 0;
        }
        self.restart(code, slot, sub);
        true
    }

    pub(super) fn restart(&mut self, code: &Code, slot: Slot, sub: Option<SubId>) {
        self.enemies[slot].sub = sub;
        self.enemies[slot].restart(sub.map(|sub| Thread::new(code.sub(sub), self.stage.next_serial())));
    }

    /// Its death sub runs at once, as far as its first wait.
    pub(super) fn kill(&mut self, code: &Code, slot: Slot, at: Address) -> Outcome {
        if std::mem::take(&mut self.enemies[slot].has_had_familiars) {
            self.kill_familiars(code, slot, at)?;
        }
        if let Some(sub) = self.enemies[slot].death_sub.take() {
            self.restart(code, slot, Some(sub));
            self.nested(at, |engine| engine.run_threads(code, slot, 0.0))?;
        }
        self.enemies[slot].doomed = true;
        Ok(())
    }

    fn kill_familiars(&mut self, code: &Code, master: Slot, at: Address) -> Outcome {
        self.stage.spend(self.enemies.len(), at, "enemies are killed without end")?;
        for place in 0..self.enemies.len() {
            if let Some((slot, _)) = self.enemies.at(place)
                && self.enemies.master_of(slot) == Some(master)
            {
                self.nested(at, |engine| engine.kill(code, slot, at))?;
            }
        }
        Ok(())
    }

    /// `pick` is asked about each enemy that its flags do not spare.
    pub(super) fn kill_all(&mut self, code: &Code, at: Address, pick: impl Fn(&mut Enemy) -> bool) -> Outcome {
        let mut place = 0;
        while let Some((slot, was_last)) = self.enemies.at(place) {
            self.stage.spend(1, at, "enemies are killed without end")?;
            let enemy = &mut self.enemies[slot];
            if !enemy.survives_kill_all() && pick(enemy) {
                self.kill(code, slot, at)?;
            }
            if was_last {
                break;
            }
            place += 1;
        }
        Ok(())
    }

    pub(super) fn change_enemies(&mut self, at: Address, change: impl Fn(&mut Enemy)) -> Outcome {
        self.enemies.change_all(change);
        self.stage.spend(self.enemies.len(), at, "all enemies are gone through without end")
    }
}
