//! The editor's answers point into the text, and its edits leave the script as it was.

use eclplay_games::Game;
use eclplay_ide::{Workspace, answer::Edit};
use eclplay_lang::{compile_text, decode_text};

use crate::sample::{Machine, split_game};

const NEW_NAME: &str = "renamed_by_the_fuzzer";

pub fn check(input: &[u8]) -> Option<()> {
    let (game, bytes) = split_game(input, Machine::Either)?;
    let text = &decode_text(bytes);
    let mut workspace = Workspace::new(game);
    workspace.update([("a".into(), text.into())]);
    let (view, length) = (workspace.view("a")?, text.encode_utf16().count() as u32);
    // The cursor moves as the text does, so that mutations also try other places.
    let place = text.bytes().map(usize::from).sum::<usize>() % (text.len() + 1);
    let cursor = text[..text.floor_char_boundary(place)].encode_utf16().count() as u32;

    let spots = [view.references(cursor), view.definitions(cursor), view.outline()].concat();
    assert!(spots.iter().all(|spot| spot.extent.from <= spot.extent.to && spot.extent.to <= length));
    assert!(view.hints(0, length).iter().all(|hint| hint.at <= length));
    assert!(view.explain(cursor).is_none_or(|explanation| explanation.extent.to <= length));
    assert!(view.completions(cursor).is_none_or(|completions| completions.from <= cursor));
    assert!(view.signature(cursor).is_none_or(|it| it.active.is_none_or(|active| active < it.parameters.len())));
    for choice in view.choices(cursor).iter().flat_map(|group| group.choices.iter().take(2)) {
        edited(text, &choice.edits);
    }

    let formatted = edited(text, &view.format());
    let renamed = view.rename(cursor, NEW_NAME).ok().and_then(|files| Some(edited(text, &files.first()?.edits)));
    let bytes = compiled(game, text)?;
    assert!(compiled(game, &formatted) == Some(bytes), "{text}\n{formatted}");
    renamed.inspect(|renamed| assert!(compiled(game, renamed).is_some(), "{text}\n{renamed}"));
    Some(())
}

fn compiled(game: &Game, text: &str) -> Option<Vec<u8>> {
    Some(compile_text(game, text, &[]).script?.write())
}

/// Panics on edits that overlap, lie outside the text or split a character.
fn edited(text: &str, edits: &[Edit]) -> String {
    let (old, mut new): (Vec<_>, Vec<_>) = (text.encode_utf16().collect(), Vec::new());
    let mut edits: Vec<_> = edits.iter().collect();
    edits.sort_by_key(|edit| edit.from);
    let mut kept_from = 0;
    for Edit { from, to, insert } in edits {
        assert!(from <= to);
        new.extend(&old[kept_from..*from as usize]);
        new.extend(insert.encode_utf16());
        kept_from = *to as usize;
    }
    new.extend(&old[kept_from..]);
    String::from_utf16(&new).unwrap()
}
