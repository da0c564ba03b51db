//! The variables that the game keeps for scripts.

use eclplay_games::{Type, Var};

use super::{Engine, enemy::Enemy, interpreter::Interpreter, roster::Slot, value::Value};
use crate::{math::heading, rng::Rng};

const FULL_POWER: i32 = 400;

impl Engine {
    /// The difficulty that an enemy goes by, as a number.
    #[inline]
    pub(super) fn level(&self, slot: Slot) -> usize {
        self.enemies[slot].variables.level.map_or(self.stage.difficulty as usize, usize::from)
    }

    /// In its own type. A random variable draws from `rng`.
    #[inline]
    pub(super) fn variable(&self, slot: Slot, var: Var, rng: &mut Rng) -> Value {
        let Self { stage, enemies, globals, .. } = self;
        let me = &enemies[slot];
        let position = me.movement.position;
        let boss = || enemies.boss(0).map(|slot| &enemies[slot]);
        let boss_float = |read: &dyn Fn(&Enemy) -> f32| boss().map_or(0.0, read).into();
        match var {
            Var::OwnInt(index) => me.variables.ints[usize::from(index)].into(),
            Var::OwnFloat(index) => me.variables.floats[usize::from(index)].into(),
            Var::GlobalInt(index) => globals.ints[usize::from(index)].into(),
            Var::GlobalFloat(index) => globals.floats[usize::from(index)].into(),
            Var::BossInt(index) => boss().map_or(0, |boss| boss.variables.ints[usize::from(index)]).into(),
            Var::BossFloat(index) => boss_float(&|boss| boss.variables.floats[usize::from(index)]),

            Var::RandomInt if self.rules.script.full_random_int => (rng.next_u32() as i32).into(),
            Var::RandomSign => if rng.next_u32() & 1 == 0 { 1 } else { -1 }.into(),
            Var::RandomInt => ((rng.next_u32() & 0x7fff_ffff) as i32).into(),
            Var::RandomUnit => rng.unit().into(),
            Var::RandomSigned => rng.signed().into(),
            Var::RandomAngle => rng.angle().into(),

            Var::X => position.x.into(),
            Var::Y => position.y.into(),
            Var::Heading => heading(me.movement.last_step).into(),
            Var::StepX(layer) => me.movement.step_of(layer).x.into(),
            Var::StepY(layer) => me.movement.step_of(layer).y.into(),
            Var::OnField => me.is_on_field.into(),
            Var::LayerX(layer) | Var::ReadLayerX(layer) => me.movement[layer].position.x.into(),
            Var::LayerY(layer) | Var::ReadLayerY(layer) => me.movement[layer].position.y.into(),
            Var::LayerAngle(layer) => me.movement[layer].angle.into(),
            Var::LayerSpeed(layer) => me.movement[layer].speed.into(),
            Var::LayerRadius(layer) => me.movement[layer].radius.into(),
            Var::LayerAngleToPlayer(layer) => stage.angle_to_player(me.movement[layer].position).into(),

            Var::PlayerX => stage.player.x.into(),
            Var::PlayerY => stage.player.y.into(),
            Var::AngleToPlayer => stage.angle_to_player(position).into(),
            Var::DistanceToPlayer => position.distance(stage.player).into(),
            Var::BossX => boss_float(&|boss| boss.movement.position.x),
            Var::BossY => boss().map_or(128.0, |boss| boss.movement.position.y).into(),
            Var::BossHeading => boss_float(&|boss| heading(boss.movement.last_step)),
            Var::BossSpeed => boss_float(&|boss| boss.movement.absolute.speed),
            Var::AnyBoss => enemies.any_boss().is_some().into(),
            Var::DistanceToBoss => {
                enemies.any_boss().map_or(-1.0, |boss| position.distance(enemies[boss].movement.position)).into()
            }
            Var::InSpell => self.spell.is_some().into(),
            Var::BulletCount => (self.bullets.len() as i32).into(),
            Var::Signal => globals.signal.into(),
            Var::Level => (self.level(slot) as i32).into(),

            Var::Timer => me.timer.0.into(),
            Var::TimedOut => me.timed_out.into(),
            Var::Life => me.life.into(),
            Var::Mirrored => me.mirrored.into(),
            Var::Sprite => me.sprite.map_or(0, |sprite| sprite.script).into(),
            Var::Id => me.id.into(),
            Var::ParentId => me.origin.enemy.into(),
            Var::NewestId => enemies.newest_id().into(),
            Var::EnemyCount => (enemies.len() as i32).into(),
            Var::VulnerableCount => (enemies.iter().filter(|enemy| enemy.is_vulnerable()).count() as i32).into(),

            Var::Rank => stage.rank.into(),
            Var::Difficulty => (stage.difficulty as i32).into(),
            Var::IsDifficulty(difficulty) => (stage.difficulty == difficulty).into(),
            Var::Misses => globals.misses.into(),
            Var::Bombs => globals.bombs.into(),
            Var::CanCapture => globals.can_capture.into(),
            Var::Chapter => globals.chapter.into(),
            Var::Power => if globals.power_drained { 0 } else { FULL_POWER }.into(),
            Var::ShotType => i32::from(stage.shot_type).into(),
            Var::Character => stage.game.release().character_and_weapon(stage.shot_type).0.into(),
            Var::Weapon => stage.game.release().character_and_weapon(stage.shot_type).1.into(),
            Var::PracticedSpell => stage.debut.practice.unwrap_or(-1).into(),
            Var::Constant(value) => value.into(),
            Var::Register(_) => 0.into(),
        }
    }
}

impl Interpreter<'_> {
    pub(super) fn read_variable(&mut self, var: Var, ty: Type) -> Value {
        let engine = &mut *self.engine;
        match var {
            // The game has no int form of these.
            Var::RandomAngle | Var::AngleToPlayer | Var::LayerAngleToPlayer(_) if ty == Type::Int => return 0.into(),
            Var::RandomInt if ty == Type::Float && engine.rules.script.full_random_int => {
                return (engine.stage.rng.next_u32() as f32).into();
            }
            Var::VulnerableCount => engine.stage.fuel = engine.stage.fuel.saturating_sub(engine.enemies.len() as u32),
            _ => {}
        }
        let mut rng = engine.stage.rng.clone();
        let value = engine.variable(self.me, var, &mut rng);
        engine.stage.rng = rng;
        value.to(ty)
    }

    /// `None` unless the variable can be written as the value's type.
    pub(super) fn write_variable(&mut self, var: Var, value: Value) -> Option<()> {
        let engine = &mut *self.engine;
        let owner = match var {
            Var::BossInt(_) | Var::BossFloat(_) => engine.enemies.boss(0).unwrap_or(self.me),
            _ => self.me,
        };
        let (enemy, globals) = (&mut engine.enemies[owner], &mut engine.globals);
        match value.ty {
            Type::Int => {
                *match var {
                    Var::OwnInt(index) | Var::BossInt(index) => &mut enemy.variables.ints[usize::from(index)],
                    Var::GlobalInt(index) => &mut globals.ints[usize::from(index)],
                    Var::Misses => &mut globals.misses,
                    Var::Bombs => &mut globals.bombs,
                    Var::CanCapture => &mut globals.can_capture,
                    _ => return None,
                } = value.int();
            }
            Type::Float => {
                *match var {
                    Var::OwnFloat(index) | Var::BossFloat(index) => &mut enemy.variables.floats[usize::from(index)],
                    Var::GlobalFloat(index) => &mut globals.floats[usize::from(index)],
                    Var::LayerX(layer) => &mut enemy.movement[layer].position.x,
                    Var::LayerY(layer) => &mut enemy.movement[layer].position.y,
                    _ => return None,
                } = value.float();
            }
        }
        Some(())
    }
}
