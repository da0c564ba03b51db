//! Which register game some binaries or sources are for.

use eclplay_format::register::{Body, width};
use eclplay_games::{Game, Instruction, register};
use eclplay_lang::{compile_text, lexer};

use crate::{File, Kind};

/// Bytes of source and code that are enough to judge by. They are compiled once for each game.
const MOST_SAMPLED: usize = 4 << 20;

/// The register game that the files are for, if they are for one. Of games that fit equally, `chosen` wins.
pub(super) fn game_of(chosen: &'static Game, files: &[File]) -> Option<&'static Game> {
    let candidates = [chosen].into_iter().chain(register::GAMES.iter().copied());
    let binary = files.iter().find_map(|file| if let Kind::Binary(script) = file.kind() { Some(script) } else { None });
    if let Some(script) = binary {
        let subs = &script.as_register()?.subs;
        return candidates.filter(|game| script.suits(game)).min_by_key(|game| misfits(game, subs));
    }
    let sources = files.iter().filter_map(|file| if let Kind::Source(text) = file.kind() { Some(text) } else { None });
    if chosen.rules.register.is_none() && !sources.clone().any(|text| has_timeline(text)) {
        return None;
    }
    let maps: Vec<_> = files.iter().filter_map(|file| file.map().cloned()).collect();
    let map_bytes: usize = files.iter().filter(|file| file.map().is_some()).map(|file| file.content().size()).sum();
    let complaints = |game| {
        let mut work = 0;
        let compilations = sources.clone().map(|text| compile_text(game, text, &maps)).take_while(|each| {
            let has_room = work < MOST_SAMPLED;
            work += map_bytes + each.work;
            has_room
        });
        compilations.fold((0, 0), |(errors, all), each| (errors + each.errors().count(), all + each.diagnostics.len()))
    };
    let best = candidates.chain([Game::standard()]).min_by_key(|game| complaints(game));
    best.filter(|game| game.rules.register.is_some())
}

/// The instructions that the game lacks, or has with arguments of another size.
fn misfits(game: &Game, subs: &[Body]) -> usize {
    let size = |row: &Instruction| row.params.iter().map(|param| width(param.kind)).sum::<usize>();
    let instructions = subs.iter().flat_map(|sub| &sub.instructions);
    instructions.filter(|each| game.instruction(each.opcode).map(size) != Some(each.arguments.len())).count()
}

fn has_timeline(text: &str) -> bool {
    text.contains("timeline") && lexer::tokenize(text).code.iter().any(|token| token.kind == lexer::Kind::Timeline)
}
