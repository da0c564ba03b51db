//! The subs at which a run can start.

use std::collections::HashSet;
use std::rc::Rc;

use eclplay_format::stack::{Argument, Sub};
use eclplay_format::{Script, text};
use eclplay_games::op::{Enemy, Stage};
use eclplay_games::{Game, Op};

use crate::unit::Unit;
use crate::{Place, register};

/// The names by which the games and their stage scripts start things, best first.
const CUSTOMARY: [&str; 3] = ["main", "Boss", "MBoss"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    /// A stage or a boss.
    Start,
    /// One of a boss's attacks.
    Attack,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The sub's name, or `file:name` where an earlier file has a sub of that name.
    pub id: String,
    pub sub: String,
    /// The sub's place in its script.
    pub index: usize,
    /// It starts the timelines of a register game.
    pub is_stage: bool,
    pub file: String,
    pub kind: EntryKind,
    /// The first spell card that it declares.
    pub spell: Option<String>,
    pub place: Place,
}

pub(crate) fn list(game: &Game, units: &[Rc<Unit>]) -> Vec<Entry> {
    let mut taken = HashSet::new();
    let mut entries = Vec::new();
    for unit in units {
        let file = unit.file.name();
        let Some(script) = &unit.script else { continue };
        for (index, name) in unit.subs_in_reading_order() {
            let ((kind, spell), is_stage) = match &**script {
                Script::Stack(script) => (classify(game, &script.subs[index]), false),
                Script::Register(script) => match script.subs.get(index) {
                    Some(sub) => (register::classify(game, sub), false),
                    None if index == script.subs.len() => ((EntryKind::Start, None), true),
                    // The first timeline stands for them all.
                    None => continue,
                },
            };
            let id = if taken.insert(name.clone()) { name.clone() } else { format!("{file}:{name}") };
            entries.push(Entry {
                id,
                sub: name,
                index,
                is_stage,
                file: file.into(),
                kind,
                spell,
                place: unit.place_of_sub(index),
            });
        }
    }
    entries.sort_by_key(|entry| {
        (!entry.is_stage, CUSTOMARY.iter().take_while(|&&name| name != entry.sub).count(), entry.kind)
    });
    entries
}

fn classify(game: &Game, sub: &Sub) -> (EntryKind, Option<String>) {
    let mut kind = if CUSTOMARY.contains(&sub.name.as_str()) { EntryKind::Start } else { EntryKind::Other };
    let mut spell = None;
    for instruction in &sub.instructions {
        let Some(row) = game.instruction(instruction.opcode) else { continue };
        let arguments = || instruction.split_arguments(row.params).into_iter();
        match row.op {
            // A negative number is a boss standing down.
            Op::Enemy(Enemy::SetBoss)
                if arguments().any(|slot| matches!(slot, Argument::Word(word) if word.as_int() >= 0)) =>
            {
                kind = EntryKind::Start;
            }
            Op::Enemy(Enemy::SetInterrupt) => kind = kind.min(EntryKind::Attack),
            Op::Stage(Stage::StartSpell(_)) => {
                kind = kind.min(EntryKind::Attack);
                spell = spell.or(arguments().find_map(|argument| match argument {
                    Argument::Text { bytes, .. } => Some(text::display(&bytes).into_owned()),
                    _ => None,
                }));
            }
            _ => {}
        }
    }
    (kind, spell)
}
