//! Which scripts are loaded together. Every stage of a game uses the same sub names, so a project with many stages
//! cannot be linked as a whole.

use std::rc::Rc;

use crate::outline::BOSS_NAMES;
use crate::paths;
use crate::unit::Unit;

/// A script that no other lists under `ecli`, with those that it is linked to.
pub(crate) struct Family {
    /// In the order of linking, so the head comes first.
    pub units: Vec<Rc<Unit>>,
    /// What the head lists under `ecli`, at any depth, and is not here; each after the file that lists it.
    pub missing: Vec<(String, String)>,
}

/// Stages first, then bosses, then the rest. Every unit is in at least one.
pub(crate) fn gather(units: &[Rc<Unit>]) -> Vec<Family> {
    let lists = Lists::new(units);
    let ranks: Vec<_> = units.iter().map(|unit| rank(unit)).collect();
    let mut heads: Vec<_> = (0..units.len()).collect();
    // Scripts that only list each other come last, and one of them becomes a head.
    heads.sort_by_key(|&unit| (lists.is_listed[unit], ranks[unit]));
    let mut placed = vec![false; units.len()];
    let mut families = Vec::new();
    for head in heads {
        if placed[head] && ranks[head] != STAGE {
            continue;
        }
        let mut members = vec![head];
        lists.follow(&mut members);
        let missing = members.iter().flat_map(|&member| &lists.missing[member]).cloned().collect();

        let joins =
            |&other: &usize| joins((&units[other], ranks[other]), lists.is_listed[other], (&units[head], ranks[head]));
        members.extend((0..units.len()).filter(joins));
        lists.follow(&mut members);
        members.iter().for_each(|&member| placed[member] = true);
        families.push(Family { units: members.into_iter().map(|member| units[member].clone()).collect(), missing });
    }
    families
}

/// Whether a script that `head` does not list is linked to it all the same, as a convenience that the games lack.
fn joins((other, other_rank): (&Unit, usize), is_listed: bool, (head, head_rank): (&Unit, usize)) -> bool {
    let is_library = other_rank == LIBRARY;
    let stands_alone = |unit: &Unit| unit.script.as_ref().is_none_or(|script| script.as_stack().is_none());
    if stands_alone(other) || stands_alone(head) || other_rank == STAGE {
        false
    } else if head_rank == STAGE {
        !is_listed && (is_library || head.ecli().is_empty())
    } else {
        is_library
    }
}

const STAGE: usize = 0;
const LIBRARY: usize = 1 + BOSS_NAMES.len();

/// A stage comes first. Any other goes by the place of the first customary name that it defines.
fn rank(unit: &Unit) -> usize {
    let lacks = |&&name: &&&str| unit.outlines.iter().all(|sub| sub.name != name);
    if unit.outlines.iter().any(|sub| sub.is_stage) { STAGE } else { 1 + BOSS_NAMES.iter().take_while(lacks).count() }
}

/// Each unit's `ecli` list, resolved.
struct Lists {
    found: Vec<Vec<usize>>,
    missing: Vec<Vec<(String, String)>>,
    is_listed: Vec<bool>,
}

impl Lists {
    fn new(units: &[Rc<Unit>]) -> Self {
        let paths: Vec<_> = units.iter().map(|unit| unit.file.binary_path()).collect();
        let count = units.len();
        let mut lists =
            Self { found: vec![Vec::new(); count], missing: vec![Vec::new(); count], is_listed: vec![false; count] };
        for (index, unit) in units.iter().enumerate() {
            for name in unit.ecli() {
                match paths::resolve(name, unit.file.name(), paths.iter().map(String::as_str)) {
                    Some(found) => {
                        lists.found[index].push(found);
                        lists.is_listed[found] = true;
                    }
                    None => lists.missing[index].push((unit.file.name().into(), name.clone())),
                }
            }
        }
        lists
    }

    /// Adds what the members list, at any depth, and drops repeats.
    fn follow(&self, members: &mut Vec<usize>) {
        let mut seen = vec![false; self.found.len()];
        let mut is_new = |unit: &usize| !std::mem::replace(&mut seen[*unit], true);
        members.retain(&mut is_new);
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            members.extend(self.found[member].iter().copied().filter(&mut is_new));
            visited += 1;
        }
    }
}
