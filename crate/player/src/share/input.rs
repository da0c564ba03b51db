//! A recording as it is stored. Frames and places are differences from those before, which compress far better.

use serde::{Deserialize, Serialize};

use super::OpenError;
use crate::{Move, Recording};

#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Input {
    boss_damage: u16,
    moves: Vec<Stored>,
    phase_ends: Vec<u32>,
}

/// Frames since the move before, the kind of move, x, y, and whether the player is focused.
#[derive(Deserialize, Serialize)]
struct Stored(u32, String, i16, i16, bool);

impl From<Recording> for Input {
    fn from(recording: Recording) -> Self {
        let Recording { boss_damage, moves, phase_ends } = recording.sorted();
        let (mut frame, mut place) = (0, (0, 0));
        let mut store = |(at, made): (u32, Move)| {
            let mut go_to = |x: i16, y: i16| {
                let from = std::mem::replace(&mut place, (x, y));
                (x.wrapping_sub(from.0), y.wrapping_sub(from.1))
            };
            let (kind, (x, y), focused) = match made {
                Move::Place(x, y) => ("place", go_to(x, y), false),
                Move::Approach { x, y, focused } => ("approach", go_to(x, y), focused),
                Move::Steer { x, y, focused } => ("steer", (x.into(), y.into()), focused),
                Move::Stand => ("stand", (0, 0), false),
            };
            Stored(at - std::mem::replace(&mut frame, at), kind.into(), x, y, focused)
        };
        Self { boss_damage, moves: moves.into_iter().map(&mut store).collect(), phase_ends }
    }
}

impl TryFrom<Input> for Recording {
    type Error = OpenError;

    fn try_from(Input { boss_damage, moves, phase_ends }: Input) -> Result<Self, OpenError> {
        let (mut frame, mut place) = (0u32, (0i16, 0i16));
        let restore = |Stored(delay, kind, x, y, focused)| {
            frame = frame.checked_add(delay).ok_or(OpenError::DAMAGED)?;
            if matches!(kind.as_str(), "place" | "approach") {
                place = (place.0.wrapping_add(x), place.1.wrapping_add(y));
            }
            let made = match kind.as_str() {
                "place" => Move::Place(place.0, place.1),
                "approach" => Move::Approach { x: place.0, y: place.1, focused },
                "steer" => Move::Steer { x: x.signum() as i8, y: y.signum() as i8, focused },
                "stand" => Move::Stand,
                _ => return Err(OpenError::newer("the move", &kind)),
            };
            Ok((frame, made))
        };
        let moves = moves.into_iter().map(restore).collect::<Result<_, _>>()?;
        Ok(Self { boss_damage, moves, phase_ends }.sorted())
    }
}
