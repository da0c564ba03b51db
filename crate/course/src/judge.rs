//! Decides one goal.

use std::ops::Range;

use eclplay_games::{Difficulty, Game};
use eclplay_player::{Linked, Settings};
use eclplay_sim::{Vec2, view::SpriteChoice};

use crate::goal::{Bounds, Conditions, Goal, Rule};
use crate::likeness::Series;
use crate::observation::{Card, Observation};
use crate::sighting::{Aspect, Kind, Sighting, show_point};

const PATH_SLACK: usize = 2;
const CARD_SLACK: u32 = 10;
/// Values fill a range if they come within this share of it of both its ends.
const UNFILLED: f32 = 0.1;
const OTHER_SEED: u16 = 4321;
const PLAYER_SHIFT: Vec2 = Vec2::new(-120.0, -80.0);

/// The error says what differs, in lower case and with no full stop.
type Verdict = Result<(), String>;

pub(crate) struct Judge<'a> {
    pub game: &'a Game,
    pub goal: &'a Goal<'a>,
    pub answer: &'a Linked,
    pub solution: &'a Linked,
}

impl Judge<'_> {
    /// The error is a sentence.
    pub fn judge(&self) -> Result<(), String> {
        self.apply_rule().map_err(|difference| {
            let Conditions { difficulty, player, damage, .. } = self.goal.conditions;
            let mut sentence = match (difficulty, player, damage) {
                (Some(difficulty), ..) => format!("on {}, {difference}.", difficulty.title()),
                (_, Some(player), _) => format!("with the player moving to {}, {difference}.", show_point(player)),
                (.., Some(damage)) => format!("with Boss damage at {damage}, {difference}."),
                _ => format!("{difference}."),
            };
            if let Some(initial) = sentence.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            sentence
        })
    }

    fn apply_rule(&self) -> Verdict {
        let conditions = &self.goal.conditions;
        let frames = &conditions.frames;
        let own = self.observe(conditions)?;
        let wanted = || Observation::of(self.game, self.solution, conditions);
        match self.goal.rule {
            Rule::Same(kind, ref aspects) => {
                Series::new(&own, kind).compare(&Series::new(&wanted()?, kind), aspects, frames, self.game)
            }
            Rule::SamePath => self.same_path(&own, &wanted()?),
            Rule::SameCards => self.same_cards(&own, &wanted()?),
            Rule::SameSprite => has_boss(&own).and(same_sprite(own.boss_sprite, wanted()?.boss_sprite)),
            Rule::Count(kind, bounds) => {
                let count = Series::new(&own, kind).during(frames).len();
                within(
                    count,
                    bounds,
                    format!("{} between frames {} and {}", kind.tally(count), frames.start, frames.end),
                )
            }
            Rule::Looks(bounds) => {
                let count = count_looks(&self.shots(&own));
                within(count, bounds, format!("the number of different types and colours is {count}"))
            }
            Rule::Fills(aspect, bounds) => fills(Series::new(&own, Kind::Bullet).during(frames), aspect, bounds),
            Rule::VariesBySeed(aspect) => {
                let other = Conditions { seed: Some(OTHER_SEED), ..conditions.clone() };
                self.varies(&own, &other, aspect, "when the seed changes")
            }
            Rule::VariesByPlayer(aspect) => {
                let player = Settings::new(self.game).player + PLAYER_SHIFT;
                let other = Conditions { player: Some(player), ..conditions.clone() };
                self.varies(&own, &other, aspect, "when the player moves")
            }
            Rule::Grows => self.grows(),
            Rule::CardWithout(word) => match own.cards.first().map(|card| &card.name) {
                None => Err("no spell card is declared".into()),
                Some(name) if name.trim().is_empty() => Err("the card has no name".into()),
                Some(name) => require(!name.contains(word), format!("the card's name still has “{word}” in it")),
            },

            Rule::BossLeaves => {
                let has_left = own.boss_path[frames.end as usize - 1].is_none();
                has_boss(&own).and(require(has_left, format!("the boss is still there on frame {}", frames.end)))
            }
        }
    }

    fn observe(&self, conditions: &Conditions) -> Result<Observation, String> {
        Observation::of(self.game, self.answer, conditions)
    }

    fn shots<'o>(&self, seen: &'o Observation) -> Vec<&'o Sighting> {
        let first = seen.shots().next().map_or(0, |first| first.frame);
        seen.shots().filter(|shot| self.goal.conditions.frames.contains(&(shot.frame - first))).collect()
    }

    /// Names the frame on which the boss is furthest out, as the first such frame would show next to no difference.
    fn same_path(&self, own: &Observation, wanted: &Observation) -> Verdict {
        let mut worst = (Aspect::X.tolerance(), Ok(()));
        for index in self.goal.conditions.frames.clone().map(|frame| frame as usize) {
            let (frame, Some(asked)) = (index + 1, wanted.boss_path[index]) else { continue };
            let at = own.boss_path[index].ok_or_else(|| format!("there is no boss on frame {frame}"))?;
            let near = own.boss_path[index.saturating_sub(PATH_SLACK)..=index + PATH_SLACK].iter().flatten();
            let miss = near.map(|point| point.distance(asked)).fold(f32::INFINITY, f32::min);
            if miss > worst.0 {
                let [at, asked] = [at, asked].map(show_point);
                worst = (miss, Err(format!("the boss is at {at} on frame {frame}; the task asks for {asked}")));
            }
        }
        worst.1
    }

    fn same_cards(&self, own: &Observation, wanted: &Observation) -> Verdict {
        let last_frame = self.goal.conditions.frames.end;
        let is_early = |card: &&Card| card.frames.start < last_frame;
        let mut cards = own.cards.iter();
        for Card { name: asked, frames: Range { start: asked_start, end: asked_end } } in
            wanted.cards.iter().filter(is_early)
        {
            let Card { name, frames: Range { start, end } } =
                cards.next().ok_or_else(|| format!("“{asked}” does not begin by frame {asked_start}"))?;
            require(name == asked, format!("“{name}” begins on frame {start}; the task asks for “{asked}” next"))?;
            let is_on_time = start.abs_diff(*asked_start) <= CARD_SLACK;
            require(is_on_time, format!("“{name}” begins on frame {start}; the task asks for frame {asked_start}"))?;
            let ending = if *end > last_frame { "goes on".into() } else { format!("ends on frame {end}") };
            let is_on_time = *asked_end > last_frame || end.abs_diff(*asked_end) <= CARD_SLACK;
            require(is_on_time, format!("“{name}” {ending}; the task has it end on frame {asked_end}"))?;
        }
        cards.find(is_early).map_or(Ok(()), |Card { name, frames }| {
            Err(format!("“{name}” begins on frame {}; the task has no more cards", frames.start))
        })
    }

    fn varies(&self, own: &Observation, other: &Conditions, aspect: Aspect, when: &str) -> Verdict {
        let other = self.observe(other)?;
        let differs =
            self.shots(own).iter().zip(self.shots(&other)).any(|(own, other)| own.distance(other, aspect) > 1.0);
        require(differs, format!("no bullet changes its {} {when}", aspect.name()))
    }

    fn grows(&self) -> Verdict {
        let mut easier = None;
        for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Lunatic] {
            let seen = self.observe(&Conditions { difficulty: Some(difficulty), ..self.goal.conditions.clone() })?;
            let (title, count) = (difficulty.title(), self.shots(&seen).len());
            if let Some((easier, fewer)) = easier.replace((title, count)) {
                require(
                    count > fewer,
                    format!("{easier} fires {fewer} bullets and {title} {count}; {title} should fire more"),
                )?;
            }
        }
        Ok(())
    }
}

fn require(holds: bool, otherwise: String) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn has_boss(seen: &Observation) -> Verdict {
    require(seen.boss_path.iter().any(Option::is_some), "no boss appears".into())
}

fn same_sprite(own: Option<SpriteChoice>, wanted: Option<SpriteChoice>) -> Verdict {
    let show = |sprite| match sprite {
        None => "no picture".into(),
        Some(SpriteChoice { file: None, script }) => format!("picture {script} before any file is chosen"),
        Some(SpriteChoice { file: Some(file), script }) => format!("picture {script} of file {file}"),
    };
    let asked = own.map_or(String::new(), |_| format!("; the task asks for {}", show(wanted)));
    require(own == wanted, format!("the boss is given {}{asked}", show(own)))
}

fn within(count: usize, Bounds { least, most }: Bounds, found: String) -> Verdict {
    let asked = match most {
        f32::INFINITY => format!("at least {least}"),
        _ if most == least => format!("{least}"),
        _ => format!("{least} to {most}"),
    };
    require((least..=most).contains(&(count as f32)), format!("{found}; the task asks for {asked}"))
}

fn count_looks(shots: &[&Sighting]) -> usize {
    let mut looks = Vec::new();
    for shot in shots {
        let look = [Aspect::Type, Aspect::Color].map(|aspect| shot.value(aspect));
        if !looks.contains(&look) {
            looks.push(look);
        }
    }
    looks.len()
}

fn fills(bullets: &[(u32, &Sighting)], aspect: Aspect, Bounds { least, most }: Bounds) -> Verdict {
    require(!bullets.is_empty(), Kind::Bullet.tally(0))?;
    let middle = least.midpoint(most);
    let values = bullets.iter().map(|(_, bullet)| middle + aspect.difference(middle, bullet.value(aspect)));
    let (lowest, highest) = (values.clone().fold(f32::INFINITY, f32::min), values.fold(f32::NEG_INFINITY, f32::max));
    let allowed = -aspect.tolerance()..=UNFILLED * (most - least);
    let is_filled = allowed.contains(&(lowest - least)) && allowed.contains(&(most - highest));
    let [lowest, highest, least, most] = [lowest, highest, least, most].map(|value| aspect.show(value));
    let noun = aspect.name();
    require(is_filled, format!("the {noun} runs from {lowest} to {highest}; the task asks for {least} to {most}"))
}
