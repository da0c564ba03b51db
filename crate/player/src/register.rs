//! What the player reads from the register games' files: whose they are, and where a run of them can start.

use eclplay_format::register::{Argument, Body};
use eclplay_format::text;
use eclplay_games::register::{self, op::Enemy};
use eclplay_games::{Game, Op};
use eclplay_lang::{HighlightKind, compile_text, highlight};

use crate::{EntryKind, File, Kind};

/// The register game that the files are for, if they are for one. Of games that fit equally, `chosen` wins.
pub(crate) fn game_of(chosen: &'static Game, files: &[File]) -> Option<&'static Game> {
    let mut candidates = [chosen].into_iter().chain(register::GAMES.iter().copied());
    let binary = files.iter().find_map(|file| if let Kind::Binary(script) = file.kind() { Some(script) } else { None });
    if let Some(script) = binary {
        return script.as_register().and(candidates.find(|game| script.suits(game)));
    }
    let sources = files.iter().filter_map(|file| if let Kind::Source(text) = file.kind() { Some(text) } else { None });
    if chosen.rules.register.is_none() && !sources.clone().any(|text| has_timeline(text)) {
        return None;
    }
    let maps: Vec<_> = files.iter().filter_map(|file| file.map().cloned()).collect();
    let complaints = |game| {
        let compilations = sources.clone().map(|text| compile_text(game, text, &maps));
        compilations.fold((0, 0), |(errors, all), each| (errors + each.errors().count(), all + each.diagnostics.len()))
    };
    let best = candidates.chain([Game::standard()]).min_by_key(|game| complaints(game));
    best.filter(|game| game.rules.register.is_some())
}

fn has_timeline(text: &str) -> bool {
    let tokens = if text.contains("timeline") { highlight(Game::standard(), text) } else { Vec::new() };
    tokens.into_iter().any(|token| token.kind == HighlightKind::Keyword && &text[token.bytes] == "timeline")
}

/// What kind of entry point a sub is, and the first spell card that it declares.
pub(crate) fn classify(game: &Game, sub: &Body) -> (EntryKind, Option<String>) {
    let (mut kind, mut spell) = (EntryKind::Other, None);
    for instruction in &sub.instructions {
        let Some(row) = game.instruction(instruction.opcode) else { continue };
        let Op::Register(register::Op::Enemy(op)) = row.op else { continue };
        let (arguments, _) = instruction.split_arguments(game, row.params);
        match (op, &arguments[..]) {
            // A negative number is a boss standing down.
            (Enemy::SetBoss, [Argument::Word(boss)]) if boss.as_int() >= 0 => kind = EntryKind::Start,
            (Enemy::SetTimeLimit | Enemy::SetTimeoutCallback, _) => kind = kind.min(EntryKind::Attack),
            (Enemy::StartSpell, _) => {
                kind = kind.min(EntryKind::Attack);
                spell = spell.or(arguments.iter().find_map(|argument| match argument {
                    Argument::Text(bytes) => Some(text::display(bytes.split(|&byte| byte == 0).next()?).into_owned()),
                    Argument::Word(_) => None,
                }));
            }
            _ => {}
        }
    }
    (kind, spell)
}
