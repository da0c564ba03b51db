//! What can be told of a sub without running it, in the same terms for both machines.

use eclplay_format::register::Argument;
use eclplay_format::{AnyInstruction, Script, text};
use eclplay_games::register::{Var as OldVar, op as old};
use eclplay_games::{Difficulty, Game, Op, Param, Var, op};

/// A set of difficulties, as in an instruction's mask.
pub(crate) type Mask = u8;

#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub name: String,
    /// The game starts a stage here.
    pub is_stage: bool,
    /// Its enemy becomes a boss, or it has one of the names that the games give a boss's first sub.
    pub is_boss: bool,
    /// The game starts it as an attack, though no sub leads to it.
    pub is_attack: bool,
    /// It says what will end it: a loss of life, or a timeout.
    pub sets_limit: bool,
    pub fires: bool,
    pub cards: Vec<Card>,
    pub references: Vec<Reference>,
}

/// One declaration of a spell card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub name: String,
    pub difficulties: Mask,
    id: i32,
    /// Where each difficulty has a number of its own, what is added to `id` besides the difficulty.
    shift: Option<i8>,
}

#[derive(Debug)]
pub(crate) struct Reference {
    pub sub: String,
    pub relation: Relation,
    pub at_death: bool,
    pub difficulties: Mask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Calls,
    /// The enemy will drop what it is doing for the sub.
    SwitchesTo,
    Creates,
}

const STAGE_NAME: &str = "main";
/// The boss, then the midboss.
pub(crate) const BOSS_NAMES: [&str; 2] = ["Boss", "MBoss"];

impl Card {
    pub fn id(&self, difficulty: Difficulty) -> i32 {
        self.id.wrapping_add(self.shift.map_or(0, |shift| difficulty as i32 + i32::from(shift)))
    }
}

/// `names` are in the order of [`Script::sub_names`].
pub(crate) fn of(game: &Game, script: &Script, names: &[String]) -> Vec<Outline> {
    let named = |name: String| Outline {
        is_stage: name == STAGE_NAME && script.as_stack().is_some(),
        is_boss: BOSS_NAMES.contains(&name.as_str()),
        name,
        ..Outline::default()
    };
    let mut outlines: Vec<_> = names.iter().cloned().map(named).collect();
    let sub_count = script.as_register().map_or(names.len(), |script| script.subs.len());
    let has_timelines = sub_count < names.len();
    let attack_subs = game.rules.register.filter(|_| !has_timelines).map_or(0, |rules| rules.attack_subs);
    for index in 0..names.len() {
        // The timelines run together, so the first one stands for them all.
        let outline = &mut outlines[index.min(sub_count)];
        outline.is_stage |= index >= sub_count;
        outline.is_attack = index < attack_subs;
        script.instructions(game, index).for_each(|instruction| outline.note(instruction, &names[..sub_count]));
    }
    outlines.truncate(sub_count + 1);
    outlines
}

/// Roughly: a constant may equal the number of such a variable.
pub(crate) fn reads_character(game: &Game, script: &Script) -> bool {
    let is_character =
        |var| matches!(var, Var::ShotType | Var::Character | Var::Weapon | Var::Register(OldVar::Character));
    let numbers = game.variables().filter(|variable| is_character(variable.var)).map(|variable| variable.id);
    let words: Vec<_> = numbers.flat_map(|number| [number.to_le_bytes(), (number as f32).to_le_bytes()]).collect();
    let mut instructions = (0..script.sub_count()).flat_map(|sub| script.instructions(game, sub));
    instructions.any(|each| each.argument_bytes().as_chunks().0.iter().any(|word| words.contains(word)))
}

impl Outline {
    fn note(&mut self, instruction: AnyInstruction, sub_names: &[String]) {
        let Some(row) = instruction.row.filter(|row| matters(row.op, row.params)) else { return };
        let (op, difficulties) = (row.op, instruction.difficulty_mask);
        self.sets_limit |= sets_limit(op);
        self.fires |= fires(op);
        let mut id = 0;
        for (param, argument) in row.params.iter().zip(instruction.arguments()) {
            let sub = match argument {
                Argument::Text(bytes) if param.kind.names_sub() => Some(text::decode(&bytes)),
                Argument::Word(word) if param.kind.names_sub() => sub_names.get(word.as_int() as usize).cloned(),
                Argument::Text(bytes) => {
                    let shown = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
                    let name = text::display(shown).trim().into();
                    self.cards.extend(card_shift(op).map(|shift| Card { name, difficulties, id, shift }));
                    return;
                }
                Argument::Word(word) => {
                    // A negative number is a boss standing down.
                    self.is_boss |= sets_boss(op) && (word.is_variable || word.as_int() >= 0);
                    id = if param.name == "id" { word.as_int() } else { id };
                    None
                }
            };
            let at_death = sets_death_sub(op);
            self.references.extend(sub.map(|sub| Reference { sub, relation: relation(op), at_death, difficulties }));
        }
    }
}

fn matters(op: Op, params: &[Param]) -> bool {
    sets_boss(op)
        || fires(op)
        || sets_limit(op)
        || card_shift(op).is_some()
        || params.iter().any(|param| param.kind.names_sub())
}

fn sets_death_sub(op: Op) -> bool {
    matches!(op, Op::Enemy(op::Enemy::SetDeathSub) | Op::Register(old::Op::Enemy(old::Enemy::SetDeathSub)))
}

fn sets_boss(op: Op) -> bool {
    matches!(op, Op::Enemy(op::Enemy::SetBoss) | Op::Register(old::Op::Enemy(old::Enemy::SetBoss)))
}

fn sets_limit(op: Op) -> bool {
    use old::Enemy::{SetLifeCallback, SetLifeSub, SetTimeoutCallback, SetTimeoutSub};
    matches!(
        op,
        Op::Enemy(op::Enemy::SetInterrupt)
            | Op::Register(old::Op::Enemy(SetLifeCallback | SetLifeSub | SetTimeoutCallback | SetTimeoutSub))
            | Op::Register(old::Op::Scene(old::Scene::SetPhotoCallback))
    )
}

/// Roughly: the older games' hardcoded functions may fire too.
fn fires(op: Op) -> bool {
    use old::Flow::{CallFunction, RepeatFunction};
    matches!(
        op,
        Op::Shooter(op::Shooter::Fire)
            | Op::Laser(_)
            | Op::Register(
                old::Op::Shot(old::Shot::Fire(_))
                    | old::Op::Laser(_)
                    | old::Op::Ray(_)
                    | old::Op::Flow(CallFunction | RepeatFunction)
            )
    )
}

/// `None` unless the operation declares a card.
fn card_shift(op: Op) -> Option<Option<i8>> {
    match op {
        Op::Stage(op::Stage::StartSpell(shift)) => Some(shift),
        Op::Register(old::Op::Enemy(old::Enemy::StartSpell)) => Some(None),
        _ => None,
    }
}

fn relation(op: Op) -> Relation {
    match op {
        Op::Enemy(op::Enemy::Create(_))
        | Op::Shooter(_)
        | Op::Register(
            old::Op::Timeline(_) | old::Op::Enemy(old::Enemy::Create { .. } | old::Enemy::CreateFamiliar(_)),
        ) => Relation::Creates,
        Op::Enemy(_) | Op::Register(old::Op::Enemy(_) | old::Op::Scene(_) | old::Op::Flow(old::Flow::SetInterrupt)) => {
            Relation::SwitchesTo
        }
        _ => Relation::Calls,
    }
}
