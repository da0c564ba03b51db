//! Mods rarely ship the game's `default.ecl`, though they call it. These subs take the place of those that matter.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use eclplay_games::Game;

use crate::unit::Unit;
use crate::{Content, File, Project};

const FILE_NAME: &str = "(stand-ins)";

/// The stand-ins compiled for a game, with the names of those that `units` lack and use.
pub(crate) fn wanted_by(game: &'static Game, units: &[Rc<Unit>]) -> Option<(Rc<Unit>, Vec<String>)> {
    let subs = || units.iter().flat_map(|unit| &unit.outlines);
    let defined: HashSet<_> = subs().map(|sub| &sub.name).collect();
    let named = subs().flat_map(|sub| &sub.references).map(|reference| &reference.sub);
    let lacking: HashSet<_> = named.filter(|name| !defined.contains(name)).collect();
    if lacking.is_empty() || game.rules.register.is_some() {
        return None;
    }
    let unit = compiled(game);
    let used: Vec<_> =
        unit.outlines.iter().map(|sub| &sub.name).filter(|name| lacking.contains(name)).cloned().collect();
    (!used.is_empty()).then_some((unit, used))
}

fn compiled(game: &'static Game) -> Rc<Unit> {
    thread_local!(static BY_GAME: RefCell<HashMap<&'static str, Rc<Unit>>> = RefCell::default());
    let compile = || {
        let has_fewer_flags = game.rules.stack.is_some_and(|rules| rules.enemy.one_leaving_flag);
        let text = format!(
            "global HIDDEN = {}; global CANCEL_SCALE = {}.0f; {}",
            if has_fewer_flags { 16 } else { 32 },
            game.release().cancel_scale,
            include_str!("stand_ins.tecl")
        );
        let file = File::read(FILE_NAME, Content::Text(text)).expect("text is always readable");
        Rc::new(Unit::new(&Project::new(game, []), &Rc::new(file), &[], false))
    };
    BY_GAME.with_borrow_mut(|by_game| by_game.entry(game.id).or_insert_with(compile).clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_compile_cleanly_for_every_stack_game() {
        for game in Game::all().iter().filter(|game| game.rules.register.is_none()) {
            assert_eq!(compiled(game).problems, [], "{game:?}");
        }
    }
}
