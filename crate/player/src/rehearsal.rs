//! Starting in the middle of a fight. An attack counts on everything that its boss did before it, so the fight is
//! played, with each attack cut short, until the wanted sub begins.

use std::sync::Arc;

use eclplay_games::register::Function;
use eclplay_games::{Game, Var};
use eclplay_sim::view::{Laser, LaserShape};
use eclplay_sim::watch::Watch;
use eclplay_sim::{Debut, Program, Role, Settings, SubId, World};

use crate::entry::{Lineage, SubKey};
use crate::{Entry, EntryKind};

/// An attack has set its boss up by the time that it fires. It is left this long at least, to finish moving.
const SETTLING_FRAMES: u32 = 60;
/// The longest that an attack is left if it has a timer and does not fire, and if it has no timer.
const SILENT_FRAMES: u32 = 300;
const UNTIMED_FRAMES: u32 = 600;

/// How long a whole stage may go without a boss before a later start is tried, and how long that may.
const BRIEF_WAIT: u32 = 600;
const LONG_WAIT: u32 = 20_000;
/// For one try, since a fight may go round in circles, and a half-typed one may do anything.
const MOST_PHASES: u32 = 64;
const MOST_FUEL: u64 = 20_000_000;
const FRAME_FUEL: usize = 100;

/// One way of getting to a sub.
#[derive(Clone, Copy)]
struct Approach {
    from: SubKey,
    debut: Debut,
    /// Frames in a row that may pass without a boss.
    patience: u32,
}

/// The sub that the run really starts with, and the world before the entry's first frame.
/// `find` gives a sub of the entry's family its number in the program.
pub(crate) fn start(
    program: &Arc<Program>,
    entry: &Entry,
    find: impl Fn(SubKey) -> SubId,
    depends_on_character: impl Fn() -> bool,
    settings: &Settings,
) -> (SubId, World) {
    let begin = |from, debut| World::new(program.clone(), find(from), settings).with_debut(debut);
    let reach = |approach: Approach, fuel: &mut u64| {
        Some((find(approach.from), approach.reach(begin(approach.from, approach.debut), find(entry.key), fuel)?))
    };
    let role = match entry.kind {
        EntryKind::Stage => Role::Stage,
        EntryKind::Boss => Role::Enemy,
        EntryKind::Other if entry.lineage.boss.is_none() => Role::Enemy,
        EntryKind::Attack | EntryKind::Other => Role::Boss,
    };
    let approaches = approaches(program.game(), entry, &find, settings);
    let as_another_character = || {
        let count = if depends_on_character() { program.game().release().shot_types().len() as u8 } else { 0 };
        let others = (0..count).filter(|&shot_type| shot_type != settings.shot_type);
        let mut fuel = 2 * MOST_FUEL;
        others
            .flat_map(|shot_type| approaches.iter().map(move |approach| approach.played_as(shot_type)))
            .find_map(|approach| reach(approach, &mut fuel))
    };
    let rehearsed = approaches.iter().find_map(|&approach| reach(approach, &mut { MOST_FUEL }));
    rehearsed
        .or_else(as_another_character)
        .unwrap_or_else(|| (find(entry.key), begin(entry.key, Debut { role, ..Debut::default() })))
}

/// Whether a boss leads to this attack on paper, and yet [`start`] had to make one up.
pub(crate) fn was_improvised(entry: &Entry, world: &World) -> bool {
    entry.kind == EntryKind::Attack && entry.lineage.boss.is_some() && world.debut().role == Role::Boss
}

/// The truest first.
fn approaches(game: &Game, entry: &Entry, find: impl Fn(SubKey) -> SubId, settings: &Settings) -> Vec<Approach> {
    if !matches!(entry.kind, EntryKind::Boss | EntryKind::Attack) {
        return Vec::new();
    }
    let Lineage { stage, creator, boss } = entry.lineage;
    let flawless = Debut { earns_last_spell: true, ..Debut::default() };
    let approach = |from: Option<SubKey>, role, patience, practice| {
        from.map(|from| Approach { from, debut: Debut { role, practice, ..flawless }, patience })
    };
    let mut approaches = match creator == stage {
        true => vec![approach(creator, Role::Stage, LONG_WAIT, None)],
        false => {
            vec![approach(stage, Role::Stage, BRIEF_WAIT, None), approach(creator, Role::Director, LONG_WAIT, None)]
        }
    };
    if game.rules.register.is_some() {
        let debut = Debut { skips_to: boss.map(find), ..flawless };
        approaches.insert(0, creator.map(|from| Approach { from, debut, patience: BRIEF_WAIT }));
    }
    if entry.kind == EntryKind::Attack {
        approaches.push(approach(boss, Role::Enemy, BRIEF_WAIT, None));
        let has_practice = game.variables().any(|variable| variable.var == Var::PracticedSpell)
            || game.rules.register.is_some_and(|rules| rules.functions.contains(&Function::ReadSpellNumber));
        if let Some(card) = entry.card(settings.difficulty).filter(|_| has_practice) {
            let practice = Some(card.id(settings.difficulty));
            approaches.push(approach(stage, Role::Stage, BRIEF_WAIT, practice));
            approaches.push(approach(boss, Role::Enemy, BRIEF_WAIT, practice));
        }
    }
    approaches.into_iter().flatten().collect()
}

impl Approach {
    fn played_as(self, shot_type: u8) -> Self {
        Self { debut: Debut { shot_type: Some(shot_type), ..self.debut }, ..self }
    }

    /// The world just before the frame in which `goal` begins, with its frames counted from there.
    fn reach(&self, mut world: World, goal: SubId, fuel: &mut u64) -> Option<World> {
        let endings = self.scout(world.clone(), goal, fuel)?;
        for (frame, ends_phase) in endings.into_iter().enumerate() {
            if frame > 0 {
                world.step();
            }
            if ends_phase {
                world.end_phase();
            }
        }
        Some(world.counted_from_here())
    }

    /// For each frame up to the one in which `goal` begins, whether it is to end an attack.
    fn scout(&self, mut world: World, goal: SubId, fuel: &mut u64) -> Option<Vec<bool>> {
        let code = world.program().addresses_of(goal);
        let (mut endings, mut phase, watch) = (Vec::new(), Phase::default(), Watch::default());
        let (mut phases, mut bossless) = (0, 0);
        while !world.is_finished() && phases < MOST_PHASES && *fuel > 0 && bossless < self.patience {
            let is_due = phase.is_due(&world);
            if is_due {
                world.end_phase();
                (phase, phases) = (Phase { began: world.frame(), ..Phase::default() }, phases + 1);
            }
            endings.push(is_due);
            if world.step_watched(&watch).steps.iter().any(|step| code.contains(&step.address)) {
                return Some(endings);
            }
            *fuel = fuel.saturating_sub(u64::from(world.fuel_used()) + idle_fuel(&world) as u64);
            let has_boss = world.enemies().any(|enemy| enemy.is_boss);
            bossless = if has_boss { 0 } else { bossless + 1 };
            phase.count(&world, has_boss);
        }
        None
    }
}

/// A frame in which every script waits takes time too.
fn idle_fuel(world: &World) -> usize {
    let nodes = |laser: Laser| if let LaserShape::Curvy(nodes) = laser.shape { nodes.len() } else { 0 };
    let lasers: usize = world.lasers().map(|laser| 1 + nodes(laser) / 8).sum();
    FRAME_FUEL + 4 * world.enemies().count() + world.bullet_count() / 8 + lasers
}

/// How long the present attack has gone on.
#[derive(Default)]
struct Phase {
    began: u32,
    with_boss: u32,
    with_timer: u32,
}

impl Phase {
    fn count(&mut self, world: &World, has_boss: bool) {
        if !has_boss {
            *self = Self { began: world.frame(), ..Self::default() };
        }
        self.with_boss += u32::from(has_boss);
        self.with_timer += u32::from(world.boss_timer().is_some());
    }

    fn is_due(&self, world: &World) -> bool {
        let has_fired = || {
            let mut origins =
                world.bullets().map(|bullet| bullet.origin).chain(world.lasers().map(|laser| laser.origin));
            origins.any(|origin| origin.frame > self.began)
        };
        match world.boss_timer() {
            Some(_) => self.with_timer >= SILENT_FRAMES || self.with_timer >= SETTLING_FRAMES && has_fired(),
            None => self.with_boss >= UNTIMED_FRAMES,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Content, File, Project};

    /// How many frames are played on the way to a sub that begins on frame 101, unless the fuel runs out first.
    fn frames_to_card(opening: &str, mut fuel: u64) -> Option<usize> {
        let text = format!("void Card() {{}} void main() {{ {opening} wait(100); @Card(); }}");
        let build = Project::new(Game::standard(), [File::read("a.tecl", Content::Text(text)).unwrap()]).build();
        let linked = build.link(build.entry("main").unwrap());
        let approach = Approach { from: linked.entry().key, debut: Debut::default(), patience: LONG_WAIT };
        let world = linked.start(&Settings::new(Game::standard()));
        approach.scout(world, linked.program().find("Card").unwrap(), &mut fuel).map(|frames| frames.len())
    }

    #[test]
    fn long_lasers_use_up_a_rehearsal_while_every_script_waits() {
        let lasers = "movePos(0f, 200f); etNew(0); etSpeed(0, 0.5f, 0.5f); laserSize(0, 0f, 0f, 0f, 8f);
            laserTiming(0, 800, 0, 0, 0, 0); times (10) { laserCuOn(0); }";
        assert_eq!(frames_to_card("", 20_000), Some(101));
        assert_eq!(frames_to_card(lasers, 20_000), None);
        assert_eq!(frames_to_card(lasers, 200_000), Some(101));
    }
}
