//! Items are not simulated, but an enemy that scatters them draws from the generator that scripts use.

use super::Engine;
use crate::{Address, stage::Outcome};

/// Two 32-bit draws place each item.
const STEPS_PER_ITEM: u8 = 4;

impl Engine {
    pub(super) fn scatter_items(&mut self, count: i32, at: Address) -> Outcome {
        self.stage.spend(count.max(0) as usize, at, "items are dropped without end")?;
        (0..count).for_each(|_| self.stage.rng.skip(STEPS_PER_ITEM));
        Ok(())
    }

    pub(super) fn scatter_drops(&mut self, slot: usize, at: Address) -> Outcome {
        std::mem::take(&mut self.enemies[slot].drops).into_iter().try_for_each(|count| self.scatter_items(count, at))
    }

    /// An enemy that is beaten turns its familiars into time orbs, and more the more of them there are. A familiar
    /// that is beaten drops nothing else.
    pub(super) fn reward_victory(&mut self, slot: usize, at: Address) -> Outcome {
        if let Some(parent) = self.enemies[slot].kin.parent {
            self.enemies[parent].kin.unbeaten -= 1;
            self.enemies[slot].drops = [0; 2];
        }
        let familiars: Vec<_> = self.familiars_of(slot).collect();
        let keeps_drops = self.spells.is_active() || self.bosses.iter().all(Option::is_none);
        for &familiar in &familiars {
            self.scatter_items(10 + 2 * familiars.len().min(8) as i32, at)?;
            if keeps_drops {
                self.scatter_drops(familiar, at)?;
            }
        }
        self.scatter_items(if familiars.is_empty() { 0 } else { 2 * self.enemies[slot].kin.unbeaten }, at)
    }
}
