//! Familiars: enemies that are chained to the one that made them, and die with it.

use eclplay_games::register::op::Flag;

use super::Engine;

/// An enemy's links in a chain, as slots. The games' chains can be knotted, and walks of them are cut short here.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Kin {
    pub is_familiar: bool,
    pub follows_parent: bool,
    /// Its parent has gone, so it dies on each of its turns.
    pub is_orphan: bool,
    /// How many familiars it has made, less those that have died in its chain.
    pub unbeaten: i32,
    pub parent: Option<usize>,
    previous: Option<usize>,
    next: Option<usize>,
}

impl Engine {
    /// The slots after `slot` in its chain.
    pub(super) fn chain_from(&self, slot: usize) -> impl Iterator<Item = usize> + use<'_> {
        let next = |&slot: &usize| self.enemies[slot].kin.next;
        std::iter::successors(next(&slot), next).take(self.enemies.len())
    }

    /// Empty for an enemy that is a familiar itself.
    pub(super) fn familiars_of(&self, slot: usize) -> impl Iterator<Item = usize> + use<'_> {
        self.chain_from(slot).take_while(move |_| self.enemies[slot].kin.parent.is_none())
    }

    /// `last` is where the chain ended before the familiar had its first run.
    pub(super) fn bind_familiar(&mut self, slot: usize, parent: usize, last: usize, follows_parent: bool) {
        let base = self.enemies[parent].movement.position;
        self.enemies[parent].kin.unbeaten += 1;
        self.enemies[last].kin.next = Some(slot);
        let familiar = &mut self.enemies[slot];
        familiar.kin =
            Kin { is_familiar: true, follows_parent, parent: Some(parent), previous: Some(last), ..familiar.kin };
        familiar.set(Flag::Collides, false);
        if follows_parent {
            familiar.movement.base = base;
        }
    }

    pub(super) fn leave_chain(&mut self, slot: usize) {
        let kin = &mut self.enemies[slot].kin;
        let (previous, next) = (kin.previous.take(), kin.next.take());
        if kin.parent.take().is_some() {
            previous.inspect(|&previous| self.enemies[previous].kin.next = next);
            next.inspect(|&next| self.enemies[next].kin.previous = previous);
        }
    }

    pub(super) fn orphan_familiars(&mut self, slot: usize) {
        let (base, kin) = (self.enemies[slot].movement.position, self.enemies[slot].kin);
        let mut next = kin.next.filter(|_| kin.parent.is_none());
        while let Some(familiar) = next.map(|slot| &mut self.enemies[slot]) {
            if familiar.kin.follows_parent {
                familiar.movement.base = base;
            }
            (next, familiar.drops) = (familiar.kin.next, [0; 2]);
            familiar.kin = Kin { is_orphan: true, parent: None, previous: None, next: None, ..familiar.kin };
        }
        self.leave_chain(slot);
    }
}
