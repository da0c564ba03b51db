//! Reading and writing the variables that scripts know by number.

use eclplay_games::{
    self as games, Type, Variable,
    register::{Rules, Var},
};
use glam::Vec3;

use super::{Engine, enemy::Callback, thread::slot_of};
use crate::{Role, inspect::Number, math::truncate, rng::Rng};

/// Distances to the player are measured in space, where the player floats this high.
const PLAYER_Z: f32 = 0.49;
const HIGHEST_ATTACK_LEVEL: i32 = 16;

/// Whose variables are meant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scope {
    pub enemy: usize,
    pub thread: usize,
}

pub(super) fn is_writable(variable: &Variable, rules: &Rules) -> bool {
    use Var::*;
    let games::Var::Register(var) = variable.var else { return false };
    match var {
        LocalInt(_) | LocalFloat(_) | Parameter(_) | Argument(_) | Own(_) | Position(_) | Timer | Life => true,
        Angle | Turn | Speed | Acceleration | OrbitRadius | OrbitAngle | OrbitTurn => true,
        Anchor(_) | Displacement(_) | Item | Score => true,
        Difficulty | Rank | Player(_) => !rules.script.untyped,
        _ => false,
    }
}

fn typed(bits: u32, is_int: bool) -> Number {
    Number::from_bits(bits, if is_int { Type::Int } else { Type::Float })
}

impl Engine {
    pub(super) fn player_in_space(&self) -> Vec3 {
        self.stage.player.extend(PLAYER_Z)
    }

    /// The variable that these bits are the number of.
    pub(super) fn variable_numbered(&self, bits: u32, ty: Type) -> Option<(Var, &'static Variable)> {
        let number = if ty == Type::Int { bits.cast_signed() } else { truncate(f32::from_bits(bits)) };
        let variable = self.stage.game.variable(number)?;
        if let games::Var::Register(var) = variable.var { Some((var, variable)) } else { None }
    }

    /// The bits of a variable read as `ty`. `None` for one that the game cannot read as that.
    pub(super) fn read(&mut self, scope: Scope, var: Var, ty: Type) -> Option<u32> {
        let mut rng = self.stage.rng.clone();
        let value = self.value(scope, var, ty, &mut rng)?;
        self.stage.rng = rng;
        Some(match (value, ty, self.rules.script.untyped) {
            (Number::Int(int), Type::Float, false) => (int as f32).to_bits(),
            (Number::Float(float), Type::Int, false) => truncate(float).cast_unsigned(),
            (Number::Int(int), ..) => int.cast_unsigned(),
            (Number::Float(float), ..) => float.to_bits(),
        })
    }

    /// Where `bits` are a variable's number its value, else the same bits.
    pub(super) fn resolve(&mut self, scope: Scope, bits: u32, ty: Type) -> u32 {
        self.variable_numbered(bits, ty).and_then(|(var, _)| self.read(scope, var, ty)).unwrap_or(bits)
    }

    pub(super) fn value(&self, scope: Scope, var: Var, ty: Type, rng: &mut Rng) -> Option<Number> {
        let me = &self.enemies[scope.enemy];
        let (movement, locals, as_int) = (&me.movement, &me.threads[scope.thread].context.locals, ty == Type::Int);
        let local = |is_int| slot_of(var).map(|slot| typed(locals[slot], is_int));
        Some(match var {
            Var::Displacement(_) | Var::RandomAngle | Var::MuzzleAngleToPlayer if as_int => return None,
            Var::TimeOrbGoal | Var::SpellTimer if !as_int => return None,

            Var::LocalInt(_) => local(true)?,
            Var::LocalFloat(_) => local(false)?,
            Var::Parameter(index) => local(index < 4)?,
            Var::Argument(index) => typed(self.arguments[usize::from(index)], index < 4),
            Var::Own(index) => typed(me.own[usize::from(index)], index < 8),

            Var::Random if as_int => rng.next_u32().cast_signed().into(),
            Var::Random | Var::RandomUnit => rng.up_to(1.0).into(),
            Var::RandomInRange if as_int => {
                let [range, lowest] = locals.parameters(ty).map(u32::cast_signed);
                rng.below(range).wrapping_add(lowest).into()
            }
            Var::RandomInRange => {
                let [range, lowest] = locals.parameters(ty).map(f32::from_bits);
                (rng.up_to(range) + lowest).into()
            }
            Var::RandomNatural => (rng.next_u32().cast_signed() & i32::MAX).into(),
            Var::RandomInt => rng.next_u32().cast_signed().into(),
            Var::RandomSigned => rng.either_way(1.0).into(),
            Var::RandomAngle => rng.any_angle().into(),

            Var::Position(axis) => movement.on_field()[axis.into()].into(),
            Var::Anchor(axis) => movement.anchor[axis.into()].into(),
            Var::Displacement(axis) => movement.displacement[axis.into()].into(),
            Var::LastStep(axis) => movement.last_step[axis.into()].into(),
            Var::Angle => movement.angle.into(),
            Var::Turn => movement.turn.into(),
            Var::Speed => movement.speed.into(),
            Var::Acceleration => movement.acceleration.into(),
            Var::OrbitRadius => movement.radius.into(),
            Var::OrbitAngle => movement.orbit_angle.into(),
            Var::OrbitTurn => movement.orbit_turn.into(),

            Var::Player(axis) => self.player_in_space()[axis.into()].into(),
            Var::AngleToPlayer => self.stage.angle_to_player(me.place()).into(),
            Var::MuzzleAngleToPlayer => self.stage.angle_to_player(me.muzzle()).into(),
            Var::DistanceToPlayer => self.player_in_space().distance(movement.on_field()).into(),
            Var::Character => i32::from(self.stage.shot_type).into(),
            // The player stays in human form, and collects nothing.
            Var::Youkai => 0.into(),
            Var::TimeOrbGoal => if self.stage.debut.earns_last_spell { 2 } else { 0 }.into(),

            Var::Timer => me.timer.whole.into(),
            Var::Life => me.life.into(),
            Var::LastDamage => me.last_damage.into(),
            Var::LifeThreshold(index) => me.life_callbacks[usize::from(index)].threshold.into(),
            Var::BossSlot => i32::from(me.boss_slot).into(),
            Var::Item => me.item.into(),
            Var::Score => me.score.into(),
            Var::Familiars => (self.familiars_of(me.kin.parent.unwrap_or(scope.enemy)).count() as i32).into(),

            // Without a boss the game would crash. Where one would stand lets its helpers be played alone.
            Var::Boss(axis) => {
                let place =
                    self.boss(0).map_or(Role::Boss.position(self.stage.game), |slot| self.enemies[slot].place());
                place[axis.into()].into()
            }
            Var::PhotoThreshold(index) => {
                me.photo_callbacks.get(usize::from(index)).unwrap_or(&Callback::OFF).threshold.into()
            }
            Var::AttackLevel => self.stage.rank.clamp(1, HIGHEST_ATTACK_LEVEL).into(),
            Var::Difficulty => self.difficulty.into(),
            Var::Rank | Var::Photos => self.stage.rank.into(),
            Var::Capturing => i32::from(self.spells.capturing).into(),
            Var::SpellTimer => self.spells.countdown.whole.into(),
        })
    }

    /// The bits are of the variable's own type.
    pub(super) fn write(&mut self, scope: Scope, var: Var, bits: u32) {
        let me = &mut self.enemies[scope.enemy];
        let (int, float, movement) = (bits.cast_signed(), f32::from_bits(bits), &mut me.movement);
        match var {
            Var::Argument(index) => self.arguments[usize::from(index)] = bits,
            Var::Own(index) => me.own[usize::from(index)] = bits,
            Var::Position(axis) => movement.position[axis.into()] = float,
            Var::Anchor(axis) => movement.anchor[axis.into()] = float,
            Var::Displacement(axis) => movement.displacement[axis.into()] = float,
            Var::Angle => movement.angle = float,
            Var::Turn => movement.turn = float,
            Var::Speed => movement.speed = float,
            Var::Acceleration => movement.acceleration = float,
            Var::OrbitRadius => movement.radius = float,
            Var::OrbitAngle => movement.orbit_angle = float,
            Var::OrbitTurn => movement.orbit_turn = float,
            Var::Player(axis @ ..2) => self.stage.player[axis.into()] = float,
            Var::Timer => me.timer.whole = int,
            Var::Life => me.life = int,
            Var::Item => me.item = int,
            Var::Score => me.score = int,
            Var::Difficulty => self.difficulty = int,
            Var::Rank => self.stage.rank = int,
            _ => _ = slot_of(var).map(|slot| me.threads[scope.thread].context.locals[slot] = bits),
        }
    }
}
