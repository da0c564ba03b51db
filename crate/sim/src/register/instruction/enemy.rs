//! Instructions about an enemy's own state, and about other enemies.

use eclplay_games::register::op::{Enemy as EnemyOp, Flag, Tether};
use glam::Vec3;

use crate::{
    register::{
        BOSSES,
        code::Source,
        enemy::{Birth, Callback},
        interpreter::Interpreter,
        phase::Slaughter,
        thread::Locals,
    },
    stage::Outcome,
    timer::Clock,
};

/// For an instruction that creates an enemy and has no argument for it.
const USUAL_LIFE: i32 = 10;

/// What each bit of a flag word means when it is set, lowest first.
const FLAG_BITS: [(Flag, bool); 6] = [
    (Flag::Shootable, false),
    (Flag::Collides, false),
    (Flag::Damageable, false),
    (Flag::Invisible, true),
    (Flag::StaysOffField, true),
    (Flag::Immortal, true),
];

impl Interpreter<'_> {
    #[inline(never)]
    pub(in crate::register) fn enemy_instruction(&mut self, op: EnemyOp) -> Outcome {
        match op {
            EnemyOp::Create { .. } if self.engine.rules.enemy.inherits_locals && self.enemy().life <= 0 => {}
            EnemyOp::Create { relative } => {
                let position = self.vector(1) + if relative { self.enemy().movement.position } else { Vec3::ZERO };
                self.create(position, 4)?;
            }
            EnemyOp::CreateFamiliar(tether) => self.create_familiar(tether)?,
            EnemyOp::KillAll => self.engine.kill_all(self.code, Slaughter::Ordered, self.at)?,
            EnemyOp::BlockSpawns => self.engine.timelines.blocked = self.int(0) != 0,
            EnemyOp::SetSprite => {
                self.int(0);
                self.enemy().has_sprite = true;
            }
            EnemyOp::SetPoses { left } => self.enemy().has_sprite |= self.int(left.into()) as i16 >= 0,
            EnemyOp::SetRotation => self.enemy().rotation = self.float(0),
            EnemyOp::SetAttackKind => self.enemy().is_charged_attack = matches!(self.int(0) & 3, 1 | 2),
            EnemyOp::SetBoss => self.set_boss(),
            EnemyOp::SetHitbox => self.enemy().hitbox = self.point(0),
            EnemyOp::SetTrail => {
                let (is_on, length) = (self.int(0) as u8 != 0, self.int(1).max(0) as usize);
                let trail = &mut self.enemy().trail;
                *trail = is_on.then(|| (length, trail.map_or(0, |(_, age)| age)));
            }
            EnemyOp::SetArmor => self.enemy().armor = Clock::at(self.int(0)),
            EnemyOp::SetItem => self.enemy().item = self.int(0),
            EnemyOp::DropItems => {
                let count = self.int(0);
                self.engine.scatter_items(count, self.at)?;
            }
            EnemyOp::SetDrops => self.enemy().drops = [self.int(0), self.int(1)],
            EnemyOp::SetFlag(flag) => {
                let on = self.int(0) & 1 == 1;
                self.enemy().set(flag, on);
            }
            EnemyOp::LoadFlags | EnemyOp::ChangeFlags(_) => {
                let word = self.int(0);
                for (bit, (flag, meaning)) in FLAG_BITS.into_iter().enumerate() {
                    match (op, word & 1 << bit != 0) {
                        (EnemyOp::LoadFlags, on) | (EnemyOp::ChangeFlags(on), true) => {
                            self.enemy().set(flag, on == meaning)
                        }
                        _ => {}
                    }
                }
            }
            EnemyOp::SetDeathMode => self.enemy().death_mode = self.int(0) as u8 & 7,
            EnemyOp::SetDeathSub => self.enemy().death_sub = (self.int(0) as i16).into(),
            EnemyOp::SetLife => {
                let life = self.int(0);
                (self.enemy().life, self.enemy().max_life) = (life, life);
            }
            EnemyOp::SetLifeThreshold => self.enemy().life_callbacks[0].threshold = self.int(0),
            EnemyOp::SetLifeSub => self.enemy().life_callbacks[0].sub = self.int(0),
            EnemyOp::SetLifeCallback => {
                let (slot, callback) = (self.int(0), Callback { threshold: self.int(1), sub: self.int(2) });
                let count = self.enemy().life_callbacks.len();
                if let Some(slot) = self.checked(slot, count, "life callbacks") {
                    self.enemy().life_callbacks[slot] = callback;
                }
            }
            EnemyOp::SetTimer => self.enemy().timer = Clock::at(self.int(0)),
            EnemyOp::SetTimeoutSub => self.enemy().timeout.sub = self.int(0),
            EnemyOp::SetTimeLimit => {
                let timeout = Callback { threshold: self.int(0), ..self.enemy().timeout };
                self.restart_timer(timeout);
            }
            EnemyOp::SetTimeoutCallback => {
                let timeout = Callback { threshold: self.int(0), sub: self.int(1) };
                self.restart_timer(timeout);
            }
            EnemyOp::TimeOutToDeath => {
                let timeout = Callback { sub: self.enemy().death_sub, ..self.enemy().timeout };
                self.restart_timer(timeout);
            }
            EnemyOp::StartSpell => {
                let (id, name) = (self.int(1), self.spell_name());
                self.engine.start_spell(self.scope.enemy, id, name, self.at)?;
            }
            EnemyOp::EndSpell => self.engine.end_spell(self.code, self.at)?,
        }
        Ok(())
    }

    /// The first text among the arguments.
    fn spell_name(&self) -> Option<u32> {
        self.operands.iter().find(|operand| operand.source == Source::Text).map(|operand| operand.bits)
    }

    fn restart_timer(&mut self, timeout: Callback) {
        (self.enemy().timeout, self.enemy().timer) = (timeout, Clock::default());
    }

    /// The life, item and score are the arguments from `life` on.
    fn create(&mut self, position: Vec3, life: usize) -> Outcome<Option<usize>> {
        let locals = if self.engine.rules.enemy.inherits_locals { self.context().locals } else { Locals::default() };
        let [life, item, score] = match life < self.operands.len() {
            true => [life, life + 1, life + 2].map(|index| self.int(index)),
            false => [USUAL_LIFE, 0, 0],
        };
        let birth = Birth { life, item, score, locals, creator: self.enemy().id, ..Birth::new(self.int(0), position) };
        self.engine.create_enemy(self.code, &birth, self.at)
    }

    fn create_familiar(&mut self, tether: Tether) -> Outcome {
        let parent = self.scope.enemy;
        if self.enemy().life <= 0 || self.enemy().kin.is_orphan {
            return Ok(());
        }
        let last = self.engine.familiars_of(parent).last().unwrap_or(parent);
        let base = if tether == Tether::Beside { self.enemy().movement.on_field() } else { Vec3::ZERO };
        let position = self.point(1).extend(0.0) + base;
        if let Some(familiar) = self.create(position, 3)? {
            self.engine.bind_familiar(familiar, parent, last, tether == Tether::Following);
        }
        Ok(())
    }

    fn set_boss(&mut self) {
        let (number, me) = (self.int(0), self.scope.enemy);
        if number < 0 {
            self.engine.dismiss_boss(me, true);
            self.enemy().is_boss = false;
        } else if let Some(slot) = self.checked(number, BOSSES, "boss slots") {
            self.engine.bosses[slot] = Some(me);
            self.engine.boss_present |= slot < self.engine.rules.enemy.leading_bosses[0].into();
            let enemy = self.enemy();
            (enemy.is_boss, enemy.boss_slot, enemy.gun.safe_radius) = (true, slot as u8, 0.0);
        }
    }
}
