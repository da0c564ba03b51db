//! The vocabulary of a check: a rule, and the conditions of the run that it is tried on.

use std::ops::Range;

use eclplay_games::Difficulty;
use eclplay_sim::Vec2;

use crate::sighting::{Aspect, Kind};

const USUAL_FRAMES: u32 = 300;
const MOST_FRAMES: u32 = 3600;

pub(crate) struct Goal<'a> {
    pub rule: Rule<'a>,
    pub conditions: Conditions,
}

pub(crate) enum Rule<'a> {
    Same(Kind, Vec<Aspect>),
    SamePath,
    SameCards,
    SameSprite,
    Count(Kind, Bounds),
    Looks(Bounds),
    Fills(Aspect, Bounds),
    VariesBySeed(Aspect),
    VariesByPlayer(Aspect),
    Grows,
    CardWithout(&'a str),
    BossLeaves,
}

#[derive(Clone)]
pub(crate) struct Conditions {
    pub frames: Range<u32>,
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u16>,
    /// Where the player goes just after the first shot.
    pub player: Option<Vec2>,
    pub damage: Option<u16>,
}

/// Both ends are included.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub least: f32,
    pub most: f32,
}

impl<'a> Goal<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut clauses = text.split(',').map(|clause| clause.split_ascii_whitespace().collect::<Vec<_>>());
        let rule = Rule::parse(&clauses.next()?)?;
        let mut conditions =
            Conditions { frames: 0..USUAL_FRAMES, difficulty: None, seed: None, player: None, damage: None };
        for clause in clauses {
            match clause[..] {
                ["frames", frames] => {
                    let (start, end) = frames.split_once("..").unwrap_or(("0", frames));
                    conditions.frames = start.parse().ok()?..end.parse().ok()?;
                }
                ["on", difficulty] => conditions.difficulty = Some(difficulty.parse().ok()?),
                ["player", x, y] => conditions.player = Some(Vec2::new(x.parse().ok()?, y.parse().ok()?)),
                ["damage", damage] => conditions.damage = Some(damage.parse().ok()?),
                _ => return None,
            }
        }
        (!conditions.frames.is_empty() && conditions.frames.end <= MOST_FRAMES).then_some(Self { rule, conditions })
    }
}

impl<'a> Rule<'a> {
    fn parse(words: &[&'a str]) -> Option<Self> {
        Some(match *words {
            ["same", "path"] => Self::SamePath,
            ["same", "cards"] => Self::SameCards,
            ["same", "sprite"] => Self::SameSprite,
            ["same", kind, ref aspects @ ..] => {
                Self::Same(Kind::named(kind)?, aspects.iter().map(|name| Aspect::named(name)).collect::<Option<_>>()?)
            }
            ["fills", aspect, bounds] => Self::Fills(Aspect::named(aspect)?, Bounds::parse(bounds)?),
            ["varies", aspect, "by", "seed"] => Self::VariesBySeed(Aspect::named(aspect)?),
            ["varies", aspect, "by", "player"] => Self::VariesByPlayer(Aspect::named(aspect)?),
            ["grows"] => Self::Grows,
            ["card", "without", word] => Self::CardWithout(word),

            ["boss", "leaves"] => Self::BossLeaves,
            ["looks", bounds] => Self::Looks(Bounds::parse(bounds)?),
            [kind, bounds] => Self::Count(Kind::named(kind)?, Bounds::parse(bounds)?),
            _ => return None,
        })
    }
}

impl Bounds {
    fn parse(text: &str) -> Option<Self> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        Some(Self {
            least: least.parse().ok()?,
            most: if most.is_empty() { f32::INFINITY } else { most.parse().ok()? },
        })
    }
}
