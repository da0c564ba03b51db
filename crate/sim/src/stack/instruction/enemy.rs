//! An enemy's own state, and what it does to others.

use eclplay_games::{
    Builtin,
    op::{Creation, Enemy as Op},
};

use crate::{
    stack::{
        builtin::Fog,
        enemy::{Birth, Interrupt, flag},
        interpreter::Interpreter,
        roster::Slot,
    },
    stage::Outcome,
    timer::Timer,
    view::SpriteChoice,
};

const TOP_LEVEL: u8 = 7;
/// The game has no limit.
const LAYERS: usize = 64;

impl Interpreter<'_> {
    pub fn enemy_instruction(&mut self, op: Op) -> Outcome {
        match op {
            Op::Create(creation) => self.create(creation)?,
            Op::SelectSpriteFile => self.enemy().sprite_file = Some(self.int(0)),
            Op::SetSprite => {
                let (slot, script, file) = (self.int(0), self.int(1), self.enemy().sprite_file);
                if slot == 0 {
                    self.enemy().sprite = (script >= 0).then_some(SpriteChoice { file, script });
                }
            }
            Op::SetHurtbox => self.enemy().hurtbox = self.point(0),
            Op::SetHitbox => self.enemy().hitbox = self.point(0),
            Op::SetRectangular if self.switch(0) => self.enemy().flags |= flag::RECTANGULAR,
            Op::SetRectangular => self.enemy().flags &= !flag::RECTANGULAR,
            Op::SetRotation => self.enemy().rotation = self.float(0),
            Op::SetFlags => self.enemy().flags |= self.flags(),
            Op::ClearFlags => self.enemy().flags &= !self.flags(),
            Op::SetMirrored => self.enemy().mirrored = self.switch(0),
            Op::SetMoveLimit => {
                let limit = (self.point(0), self.point(2), true);
                let movement = &mut self.enemy().movement;
                (movement.limit_centre, movement.limit_size, movement.limited) = limit;
            }
            Op::ClearMoveLimit => self.enemy().movement.limited = false,
            Op::StopMoving => self.enemy().movement.stop(),
            Op::SetLife => {
                self.enemy().life = self.int(0);
                self.enemy().max_life = self.enemy().life;
            }
            Op::SetCurrentLife => self.enemy().life = self.int(0),
            Op::SetInvulnerable => self.enemy().invulnerable = Timer::at(self.int(0)),
            Op::SetResistant => self.enemy().resistant = self.switch(0),
            Op::SetHarmless => self.enemy().harmless = Timer::at(self.int(0)),
            Op::SetBoss => self.set_boss(),
            Op::ResetTimer => self.enemy().timer = Timer::default(),
            Op::SetInterrupt => self.set_interrupt(),
            Op::SetTimeoutSub => {
                if let Some(index) = self.interrupt_index() {
                    self.enemy().interrupts[index].timeout_sub = self.sub(1);
                }
            }
            Op::SetDeathSub => self.enemy().death_sub = self.sub(0),
            Op::SetKillGroup => self.enemy().kill_group = self.int(0),
            Op::SetSafeRadius => self.enemy().safe_radius = self.float(0),
            Op::SetFog => self.enemy().fog = Fog { full_radius: self.float(0), since: self.engine.stage.frame },
            Op::SetBuiltin => self.enemy().builtin = self.builtin(),
            Op::CallBuiltin => {
                if let Some(builtin) = self.builtin() {
                    self.engine.run_builtin(self.code, builtin, self.me, self.at)?;
                }
            }
            Op::SetContactRoutine => {
                let routine = self.int(0);
                if routine != 0 {
                    self.warn(|| format!("the built-in damage or collision routine {routine} is not simulated"));
                }
            }

            Op::SetLevel => self.enemy().variables.level = Some(self.int(0).clamp(0, TOP_LEVEL.into()) as u8),
            Op::RaiseLevel => self.enemy().variables.level = Some(TOP_LEVEL.min(self.level() as u8 + 1)),
            Op::ResetLevel => self.enemy().variables.level = None,
            Op::KeepFamiliars(on) => self.enemy().keeps_familiars = on,
            Op::FollowMaster => self.enemy().follows_master = self.switch(0),
            Op::SelectLayer => {
                let layer = self.int(0);
                if let Some(layer) = self.checked(layer, LAYERS, "layers here") {
                    self.enemy().movement.selected = layer;
                }
            }

            Op::Die => self.engine.kill(self.code, self.me, self.at)?,
            Op::KillAll => self.engine.kill_all(self.code, self.at, |_| true)?,
            Op::KillAllSilently => self.engine.kill_all(self.code, self.at, |enemy| {
                enemy.death_sub = None;
                true
            })?,
            Op::KillAllButStoneBearers => self.engine.kill_all(self.code, self.at, |enemy| !enemy.bears_stone)?,
            Op::BearStone => self.enemy().bears_stone = true,
            Op::KillGroup => {
                let group = self.int(0);
                self.engine.kill_all(self.code, self.at, |enemy| enemy.kill_group == group)?;
            }
            Op::DeleteOther => {
                if let Some(other) = self.other(0) {
                    self.engine.enemies[other].doomed = true;
                }
            }
            Op::RestartOther => {
                if let Some(other) = self.other(0) {
                    self.engine.restart(self.code, other, self.sub(1));
                }
            }
            Op::InterruptBosses => self.interrupt_bosses(),
            Op::IsAlive => {
                let id = self.int(1);
                self.set(0, self.engine.enemies.is_alive(id));
            }
            Op::PositionOf => {
                let other = self.other(2).unwrap_or(self.me);
                self.set_point(0, self.engine.enemies[other].movement.position);
            }
        }
        Ok(())
    }

    /// The first argument, in the bits of the later games.
    fn flags(&mut self) -> i32 {
        let flags = self.int(0);
        if !self.engine.rules.enemy.one_leaving_flag {
            return flags;
        }
        let spared = if flags & 0x4000 == 0 { 0 } else { flag::SPARED };
        flags & 0x07 | (flags & 0xfc) << 1 | spared
    }

    /// The game stores these in one bit.
    fn switch(&mut self, index: usize) -> bool {
        self.int(index) & 1 == 1
    }

    pub(super) fn other(&mut self, index: usize) -> Option<Slot> {
        let id = self.int(index);
        self.engine.enemies.find(id)
    }

    fn create(&mut self, creation: Creation) -> Outcome {
        let enemies = &self.engine.enemies;
        let full = self.engine.globals.enemy_limit.is_some_and(|limit| enemies.len() as i32 >= limit);
        if full || (creation.unless_boss && enemies.boss(0).is_some()) {
            return Ok(());
        }
        let mut position = self.point(1);
        let [life, _score, _item] = [3, 4, 5].map(|index| self.int(index));
        let Some(sub) = self.sub(0) else { return Ok(()) };
        let parent = &self.engine.enemies[self.me];
        let flips = parent.mirrored && self.engine.rules.enemy.passes_on_mirroring;
        if creation.relative {
            position += parent.movement.position;
        }
        if flips {
            position.x = -position.x;
        }
        let mirrored = creation.mirrored != flips;
        let master = parent.keeps_familiars.then_some(self.me);
        let birth = Birth {
            life,
            mirrored,
            variables: parent.variables,
            parent: parent.id,
            master,
            ..Birth::unparented(sub, position)
        };
        self.engine.create_enemy(self.code, birth, self.at)
    }

    fn set_boss(&mut self) {
        let number = self.int(0);
        if number < 0 {
            if let Some(number) = self.enemy().boss.take() {
                self.engine.enemies.boss_ids[number] = 0;
            }
        } else if let Some(number) = self.checked(number, self.engine.rules.enemy.boss_slots, "boss slots") {
            self.engine.enemies.boss_ids[number] = self.enemy().id;
            self.enemy().boss = Some(number);
        }
    }

    fn interrupt_index(&mut self) -> Option<usize> {
        let (number, slots) = (self.int(0), self.enemy().interrupts.len());
        self.checked(number, slots, "interrupt slots")
    }

    fn set_interrupt(&mut self) {
        let (frames, life, sub) = (self.int(2), self.int(1), self.sub(3));
        if let Some(index) = self.interrupt_index() {
            let life = (life >= 0).then_some(life);
            self.enemy().interrupts[index] = Interrupt { life, frames, sub, timeout_sub: sub };
        }
    }

    fn interrupt_bosses(&mut self) {
        let Some(index) = self.interrupt_index() else { return };
        let own = self.enemy().boss;
        for number in (0..3).filter(|&number| own != Some(number)) {
            if let Some(boss) = self.engine.enemies.boss(number) {
                let interrupt = self.engine.enemies[boss].interrupts[index];
                if interrupt.life.is_some() {
                    self.engine.restart(self.code, boss, interrupt.sub);
                }
            }
        }
    }

    /// 0 is none.
    fn builtin(&mut self) -> Option<Builtin> {
        let (number, game) = (self.int(0), self.engine.stage.game);
        let found = self.engine.rules.builtins.iter().find(|(known, _)| *known == number).map(|&(_, builtin)| builtin);
        if found.is_none() && number != 0 {
            self.warn(|| format!("built-in function {number} of {} is not simulated", game.id));
        }
        found
    }
}
