//! The enemies, and the order in which they take their turns.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use super::enemy::Enemy;

/// Where an enemy is stored. It stays valid while other enemies come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(usize);

/// The most that any game has.
const BOSSES: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    slots: Vec<Enemy>,
    free: Vec<Slot>,
    /// An enemy joins the list only after its first turn, and until then cannot be found.
    list: Vec<Slot>,
    by_id: BTreeMap<i32, Slot>,
    newest_id: i32,
    /// 0 for none.
    pub(super) boss_ids: [i32; BOSSES],
}

impl Roster {
    pub(super) fn add(&mut self, mut enemy: Enemy) -> Slot {
        self.newest_id = self.newest_id.wrapping_add(1);
        enemy.id = self.newest_id;
        if let Some(boss) = enemy.boss {
            self.boss_ids[boss] = enemy.id;
        }
        if let Some(slot) = self.free.pop() {
            self[slot] = enemy;
            return slot;
        }
        self.slots.push(enemy);
        Slot(self.slots.len() - 1)
    }

    pub(super) fn enlist(&mut self, slot: Slot) {
        self.list.push(slot);
        self.by_id.insert(self[slot].id, slot);
    }

    pub(super) fn remove_at(&mut self, place: usize) {
        let slot = self.list.remove(place);
        let enemy = std::mem::take(&mut self[slot]);
        if let Some(boss) = enemy.boss {
            self.boss_ids[boss] = 0;
        }
        self.by_id.remove(&enemy.id);
        self.free.push(slot);
    }

    /// The enemy at a place in the list, and whether it is the last. The game's walks note each successor before
    /// they visit an enemy, so they do not reach those that the last one creates.
    pub(super) fn at(&self, place: usize) -> Option<(Slot, bool)> {
        Some((*self.list.get(place)?, place + 1 == self.list.len()))
    }

    pub(super) fn is_alive(&self, id: i32) -> bool {
        self.by_id.contains_key(&id)
    }

    /// As in the game, an id that is gone yields the last enemy of the list.
    pub(super) fn find(&self, id: i32) -> Option<Slot> {
        self.by_id.get(&id).or(self.list.last()).copied().filter(|_| id != 0)
    }

    pub(super) fn boss(&self, number: usize) -> Option<Slot> {
        self.find(self.boss_ids[number])
    }

    pub(super) fn master_of(&self, slot: Slot) -> Option<Slot> {
        self[slot].master.filter(|&master| self[master].id == self[slot].origin.enemy)
    }

    pub(super) fn any_boss(&self) -> Option<Slot> {
        (0..BOSSES).find_map(|number| self.boss(number))
    }

    pub(super) fn newest_id(&self) -> i32 {
        self.newest_id
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Enemy> {
        self.list.iter().map(|&slot| &self[slot])
    }

    pub(super) fn change_all(&mut self, change: impl Fn(&mut Enemy)) {
        self.list.iter().for_each(|slot| change(&mut self.slots[slot.0]));
    }
}

impl Index<Slot> for Roster {
    type Output = Enemy;

    #[inline]
    fn index(&self, slot: Slot) -> &Enemy {
        &self.slots[slot.0]
    }
}

impl IndexMut<Slot> for Roster {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Enemy {
        &mut self.slots[slot.0]
    }
}
