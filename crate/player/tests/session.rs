mod common;

use std::rc::Rc;

use common::*;
use eclplay_games::Game;
use eclplay_player::{Content, Ending, Place, Playback, Session, Settings, write_trace};
use eclplay_sim::World;
use glam::vec2;

/// Aims at the player with random speeds, so that its bullets remember every move and every draw.
fn sprinkler(count: u32) -> String {
    format!(
        "void main() {{ etNew(0); etCount(0, {count}, 1); while (1) {{ etSpeed(0, 1.0f + RANDF, 1.0f); etOn(0); wait(7); }} }}"
    )
}

fn edit(session: &mut Session, text: &str) {
    session.update(th16(), [("a.tecl".into(), Content::Text(text.into()))], None, Settings::new(th16()));
}

fn opened(text: &str) -> Session {
    let mut session = Session::default();
    edit(&mut session, text);
    session
}

fn playback(session: &mut Session) -> &mut Playback {
    session.playback_mut().unwrap()
}

fn settled(session: &mut Session) -> &World {
    playback(session).catch_up(|| true);
    playback(session).world()
}

#[test]
fn errors_keep_the_last_good_run_and_mending_them_keeps_the_frame() {
    let mut session = opened(&format!("void main() {}", ring(5)));
    playback(&mut session).seek(50);
    for broken in ["void main() {", ""] {
        edit(&mut session, broken);
        assert!(session.is_stale());
        assert_eq!(settled(&mut session).bullet_count(), 5);
    }

    edit(&mut session, "void main() { wait(3); while (1) {} }");
    settled(&mut session);
    assert_eq!(playback(&mut session).ending(), Some(Ending::Halted));
    assert!(session.problems()[0].is_error());

    edit(&mut session, &format!("void main() {}", ring(6)));
    let world = settled(&mut session);
    assert_eq!((world.frame(), world.bullet_count()), (50, 6));
}

#[test]
fn a_comment_causes_no_replay() {
    let mut session = opened(&sprinkler(1));
    playback(&mut session).seek(100);
    settled(&mut session);
    edit(&mut session, &format!("// new\n{}", sprinkler(1)));
    assert!(playback(&mut session).is_caught_up());
}

#[test]
fn an_edit_recompiles_its_includers_and_nothing_else() {
    let mut session = Session::default();
    let mut set_count = |count: u32| {
        let files = [
            ("a.tecl", Content::Text(format!("#include \"n.h\"\nvoid main() {}", ring("N")))),
            ("n.h", Content::Text(format!("global N = {count};"))),
            ("b.ecl", Content::Bytes(compiled(th16(), "void other() {}"))),
        ];
        session.update(th16(), files.map(|(name, content)| (name.into(), content)), None, Settings::new(th16()));
        playback(&mut session).seek(10);
        let listing = session.text("b.ecl").unwrap().as_ptr();
        (settled(&mut session).bullet_count(), listing, Rc::as_ptr(&session.project().files()[2]))
    };
    let (before, after) = (set_count(2), set_count(3));
    assert_eq!((before.0, after), (2, (3, before.1, before.2)));
}

#[test]
fn a_binary_is_listed_for_its_game_and_its_problems_are_on_those_lines() {
    let bytes = compiled(th16(), "void main() {\nins_641(0);\nwhile (1) {} }");
    let mut session = Session::default();
    let mut list_as = |id| {
        let game = Game::find(id).unwrap();
        session.update(game, [("a.ecl".into(), Content::Bytes(bytes.clone()))], None, Settings::new(game));
        assert_eq!(session.build().binary("a.ecl").as_ref(), Some(&bytes));
        session.text("a.ecl").unwrap().to_owned()
    };
    assert!(list_as("th13").contains("ins_641"));
    let listing = list_as("th16");
    assert!(!listing.contains("ins_641"));

    playback(&mut session).seek(5);
    settled(&mut session);
    let Place::Text { line, .. } = session.problems()[0].place else { panic!("the error has no line") };
    assert!(listing.lines().nth(line - 1).unwrap().contains("while"), "line {line} of {listing}");
}

#[test]
fn a_finished_run_rests_and_plays_again() {
    let mut session = opened("void main() { wait(200); }");
    let playback = playback(&mut session);
    playback.play(1000, || true);
    assert_eq!((playback.ending(), playback.length()), (Some(Ending::Finished), playback.goal()));
    playback.play(89, || true);
    assert!(playback.ending().is_some());
    playback.play(1, || true);
    assert_eq!(playback.world().frame(), 0);
}

#[test]
fn a_trace_keeps_every_bit() {
    let mut world = settled(&mut opened("void main() { movePos(0.5f, 100.0f); wait(99); }")).clone();
    let settings = Settings { player: vec2(0.1, 100_f32.next_up()), ..Settings::new(th16()) };
    let mut out = Vec::new();
    write_trace(&mut out, &mut world, &settings, &Default::default(), 5, 4.try_into().unwrap()).unwrap();
    let expected = [
        r#"{"game":"th16","difficulty":"lunatic","rank":0,"seed":1234,"player":[0.1,100.00001],"frames":5,"every":4}"#,
        r#"{"frame":4,"enemies":[[0.5,100.0]],"bullets":[],"lasers":[]}"#,
    ];
    assert_eq!(String::from_utf8(out).unwrap().lines().collect::<Vec<_>>(), expected);
}

#[test]
fn an_endless_run_doubles_its_length_up_to_an_hour() {
    let mut session = opened("void main() { while (1) { wait(100); } }");
    let lengths = [3599, 3600, 7200, 100, u32::MAX].map(|frame| {
        playback(&mut session).seek(frame);
        settled(&mut session);
        playback(&mut session).length()
    });
    assert_eq!(lengths, [3600, 7200, 14_400, 14_400, 216_000]);
}
