//! Spell cards.

use eclplay_games::register::op::Sweep;

use super::{Engine, code::Code, enemy::RankInfluence};
use crate::{Address, stage::Outcome, timer::Clock, view};

#[derive(Clone, Debug, Default)]
pub(super) struct Spells {
    card: Option<Card>,
    /// The present card has not been failed, or if there is none, the last was captured.
    pub capturing: bool,
    pub captures: i32,
    /// From the last card's time limit. It goes on after the card.
    pub countdown: Clock,
}

#[derive(Clone, Copy, Debug)]
struct Card {
    id: i32,
    /// An index into the code's texts.
    name: Option<u32>,
    started: u32,
    owner: usize,
    /// Tells the owner from a later enemy in its slot.
    owner_id: i32,
}

impl Spells {
    pub fn is_active(&self) -> bool {
        self.card.is_some()
    }
}

impl Engine {
    pub fn spell_view(&self) -> Option<view::Spell<'_>> {
        let card = self.spells.card?;
        let owner = Some(&self.enemies[card.owner]).filter(|owner| owner.alive && owner.id == card.owner_id)?;
        Some(view::Spell {
            id: card.id,
            name: card.name.map_or("", |name| &self.stage.program.register_code.texts[name as usize]),
            started: card.started,
            frames_left: owner.frames_to_timeout().or(self.boss_timer()).unwrap_or(0),
        })
    }

    pub(super) fn start_spell(&mut self, owner: usize, id: i32, name: Option<u32>, at: Address) -> Outcome {
        let limit = self.enemies[owner].timeout.threshold;
        if self.rules.enemy.spell_needs_time_limit && limit / 60 == 0 {
            return Err(self.crash(at, "this card starts without a time limit of 60 frames or more"));
        }
        let card = Some(Card { id, name, started: self.stage.frame, owner, owner_id: self.enemies[owner].id });
        self.spells = Spells { card, capturing: true, countdown: Clock::at(limit), ..self.spells };
        self.enemies[owner].gun.rank = RankInfluence::RESET;
        if self.rules.enemy.spells_clear {
            self.spend_on_bullets(at)?;
            self.sweep(Sweep::Remove);
        }
        Ok(())
    }

    /// A card that has timed out was cleared then.
    pub(super) fn end_spell(&mut self, code: &Code, at: Address) -> Outcome {
        if self.spells.card.take().is_some() && self.spells.capturing && self.rules.enemy.spells_clear {
            self.spells.captures += 1;
            self.celebrate(code, at)?;
            self.stage.rng.skip(self.rules.capture_draws);
        }
        Ok(())
    }

    pub(super) fn step_spell(&mut self) {
        if self.standstill.is_some() {
            return;
        }
        self.spells.countdown.tick_down(self.stage.tempo);
        let is_abandoned = |card: &mut Card| self.rules.enemy.spell_ends_with_owner && !self.enemies[card.owner].alive;
        if self.spells.card.take_if(is_abandoned).is_some() {
            self.spells.capturing = false;
        }
    }
}
