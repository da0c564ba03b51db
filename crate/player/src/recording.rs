//! Everything that the user does to a run. With the files and the settings, it decides every frame.

use eclplay_games::Rules;
use eclplay_sim::World;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How near the player can fly to the field's sides and to its bottom.
const SIDE_MARGIN: f32 = 8.0;
const BOTTOM_MARGIN: f32 = 16.0;

/// Frames here are those on show when the user acted, so the effect is on the frames after them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Recording {
    /// Dealt to bosses on every frame of the run.
    pub boss_damage: u16,
    /// In order of frame. Each holds until the next.
    pub moves: Vec<(u32, Move)>,
    /// In order.
    pub phase_ends: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    /// Be there at once.
    Place(i16, i16),
    /// Fly as arrow keys would have it. Only the signs count.
    Steer {
        x: i8,
        y: i8,
        focused: bool,
    },
    /// Fly to a point, as a finger would have it.
    Approach {
        x: i16,
        y: i16,
        focused: bool,
    },
    Stand,
}

impl Recording {
    /// Runs one frame of `world` with the input that was recorded for it.
    pub fn step(&self, world: &mut World) {
        self.prepare(world);
        world.step();
        self.place_player(world);
    }

    /// Feeds in the input for the next frame. It moves the player, so call it once for each step.
    pub fn prepare(&self, world: &mut World) {
        self.place_player(world);
        world.set_boss_damage(self.boss_damage);
        if self.phase_ends.binary_search(&world.frame()).is_ok() {
            world.end_phase();
        }
        world.set_player(self.move_at(world.frame()).fly(world.player(), &world.game().rules));
    }

    /// Being put somewhere shows on the very frame, unlike flying.
    pub fn place_player(&self, world: &mut World) {
        if let Some(position) = self.placement_at(world.frame(), &world.game().rules) {
            world.set_player(position);
        }
    }

    pub(crate) fn placement_at(&self, frame: u32, rules: &Rules) -> Option<Vec2> {
        let mut on_frame = self.moves_until(frame).iter().rev().take_while(|&&(at, _)| at == frame);
        let position = on_frame.find_map(|&(_, made)| match made {
            Move::Place(x, y) => Some(vec2(x.into(), y.into())),
            _ => None,
        })?;
        Some(position.clamp(vec2(rules.field.left, 0.0), vec2(rules.field.right(), rules.field.height)))
    }

    /// Replaces the moves from `frame` on, and says whether that changed anything.
    pub(crate) fn record(&mut self, frame: u32, new: Move) -> bool {
        let is_place = |made| matches!(made, Move::Place(..));
        if !is_place(new) && self.move_at(frame) == new && self.moves_until(frame).len() == self.moves.len() {
            return false;
        }
        // A flight sets out from where the player was put on that frame.
        self.moves.retain(|&(at, old)| at < frame || at == frame && is_place(old) && !is_place(new));
        self.moves.push((frame, new));
        true
    }

    /// Puts a recording from outside in order.
    pub(crate) fn sorted(mut self) -> Self {
        self.moves.sort_by_key(|&(frame, _)| frame);
        self.phase_ends.sort_unstable();
        self
    }

    fn move_at(&self, frame: u32) -> Move {
        self.moves_until(frame).last().map_or(Move::Stand, |&(_, made)| made)
    }

    fn moves_until(&self, frame: u32) -> &[(u32, Move)] {
        &self.moves[..self.moves.partition_point(|&(at, _)| at <= frame)]
    }
}

impl Move {
    pub(crate) fn is_flight(self) -> bool {
        !matches!(self, Self::Place(..) | Self::Stand | Self::Steer { x: 0, y: 0, .. })
    }

    /// Where a frame of this takes the player.
    fn fly(self, from: Vec2, Rules { player, field, .. }: &Rules) -> Vec2 {
        let speed = |focused| if focused { player.focused_speed } else { player.speed };
        let to = match self {
            Self::Place(..) | Self::Stand => return from,
            Self::Steer { x, y, focused } => {
                from + vec2(x.signum().into(), y.signum().into()).normalize_or_zero() * speed(focused)
            }
            Self::Approach { x, y, focused } => from.move_towards(vec2(x.into(), y.into()), speed(focused)),
        };
        let lowest = vec2(field.right() - SIDE_MARGIN, field.height - BOTTOM_MARGIN);
        to.clamp(vec2(field.left + SIDE_MARGIN, player.ceiling), lowest)
    }
}
