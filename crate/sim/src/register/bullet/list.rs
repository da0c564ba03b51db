//! The list of effects that a bullet works through.

use std::rc::Rc;

use eclplay_games::register::BulletRules;

use super::{Bullet, Shot, flag};
use crate::{
    aim::Pattern,
    recycled::{Shared, recyclable},
    register::Engine,
    stage::Outcome,
};

recyclable!(Vec<Effect>: Rc<Vec<Effect>>);

/// What the numbers mean depends on the kind. They go by the letters that modders know them by.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::register) struct Effect {
    pub kind: u32,
    /// Starts without waiting for those before it to finish.
    pub concurrent: bool,
    pub a: i32,
    pub b: i32,
    pub r: f32,
    pub s: f32,
}

impl Effect {
    pub const END: Self = Self { kind: 0, concurrent: false, a: 0, b: 0, r: 0.0, s: 0.0 };
}

/// Shared by an enemy and all that it fires, until one of them changes it.
pub(in crate::register) type EffectList = Shared<Vec<Effect>>;

impl Shot {
    /// With `effect` first in its list, and allowed by its flags.
    pub fn starting_with(mut self, effect: Effect) -> Self {
        *self.effects.entry_mut(0) = effect;
        Self { flags: self.flags | effect.kind, ..self }
    }

    /// The shot that a pair of list entries describes. The first int packs four bytes.
    fn packed_in([first, second]: [Effect; 2], effects: EffectList, rules: &BulletRules) -> Self {
        let [first_effect, color, type_number, mode] = first.a.to_le_bytes();
        let (count, layers) = (first.b as i16, second.a as i16);
        let (angles, speeds) = ([second.r, second.s], [first.r, first.s]);
        Self {
            pattern: Pattern { mode: (mode & 0x7F).into(), count, layers, angles, speeds },
            type_number: type_number.into(),
            color: color.into(),
            flags: rules.common_flags(second.b.cast_unsigned()),
            effects,
            first_effect,
            is_offspring: true,
            ..Self::default()
        }
    }
}

impl Bullet {
    /// Sends it back to the top of its list, and puts `effect` there.
    pub(in crate::register) fn restart_with(&mut self, effect: Effect) {
        *self.effects.entry_mut(0) = effect;
        self.flags |= effect.kind;
        self.next_effect = 0;
    }

    /// The next entry, unless it has to wait.
    #[inline]
    pub(super) fn ready_effect(&self) -> Option<Effect> {
        Some(self.effects.entry(self.next_effect.into()))
            .filter(|next| next.kind != 0 && (next.concurrent || self.active == 0))
    }
}

impl Engine {
    /// Goes down a bullet's list until an entry takes time. Those that its flags do not allow are passed over.
    #[inline]
    pub(super) fn start_effects(&mut self, slot: usize) -> Outcome {
        loop {
            let bullet = self.bullets.wake(slot);
            let Some(effect) = bullet.ready_effect() else { return Ok(()) };
            bullet.next_effect += 1;
            if bullet.flags & effect.kind != 0 && !self.start_effect(slot, effect)? {
                return Ok(());
            }
        }
    }

    /// Says whether the next entry may start too.
    fn start_effect(&mut self, slot: usize, effect: Effect) -> Outcome<bool> {
        let bullet = self.bullets.wake(slot);
        match effect.kind {
            kind if kind & !self.rules.bullet.effect_kinds != 0 => return Ok(false),
            flag::STAY_OFF_FIELD if self.rules.bullet.strict_edges => {}
            flag::STAY_OFF_FIELD => bullet.grace = effect.a,
            flag::TAG => bullet.mark = effect.a,
            flag::JUMP => {
                bullet.next_effect = effect.a.try_into().unwrap_or(u8::MAX);
                self.stage.spend(1, bullet.origin.address, "a bullet's effects loop without a wait")?;
            }
            flag::SOUND => {}
            flag::SPRITE => {
                bullet.set_type(
                    effect.a as i16,
                    self.stage.bullet_type(effect.a, bullet.origin.address),
                    &self.rules.bullet,
                );
                bullet.color = effect.b as i16;
            }
            flag::VANISH => {
                bullet.fade();
                return Ok(false);
            }
            flag::FIRE => {
                let entries = [effect, bullet.effects.entry(bullet.next_effect.into())];
                let shot = Shot::packed_in(entries, bullet.effects.clone(), &self.rules.bullet);
                bullet.next_effect += 1;
                let (position, mut origin) = (bullet.motion.position, bullet.origin);
                origin.frame = self.stage.frame;
                self.stage.descend(origin.address)?;
                let fired = self.fire(&shot, position, origin);
                self.stage.ascend();
                fired?;
                if effect.a < 0 {
                    let bullet = self.bullets.wake(slot);
                    bullet.next_effect = bullet.next_effect.saturating_add(1);
                    bullet.fade();
                    return Ok(false);
                }
            }
            _ => {
                bullet.start(effect, self.stage.tempo);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
