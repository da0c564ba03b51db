//! What the page does with any script: seeks, input and debugging end where a straight run does.

use eclplay_format::Script;
use eclplay_player::debug::Debugger;
use eclplay_player::debug::report::{Breakpoint, Motion, SourceLine};
use eclplay_player::{Content, Session, Settings, forecast};
use eclplay_sim::Vec2;

use crate::sample::{Machine, split_game};
use crate::{Sample, play, wild};

const FILE: &str = "a.ecl";
const ACTIONS: usize = 8;
const FRAMES: u32 = 32;
/// Searches and the chart would go on for minutes of game time.
const SLICES: usize = 6;
const MOTIONS: [Motion; 9] = {
    use Motion::*;
    [Over, Into, Out, Back, Instruction, InstructionBack, NextShot, ToCursor, ToOrigin]
};

pub fn seed(sample: &Sample) -> Option<Vec<u8>> {
    let script = sample.after_game(Machine::Either).filter(|_| sample.has_extension(&["ecl", "tecl"]))?;
    let actions: [u8; ACTIONS] = std::array::from_fn(|index| (script.len() * (2 * index + 1) + index) as u8);
    Some([&actions[..], &script].concat())
}

/// After the actions comes a binary, a source, or the choices that make up a wild script.
pub fn check(input: &[u8]) -> Option<()> {
    let (actions, rest) = input.split_first_chunk::<ACTIONS>()?;
    let (game, bytes) = split_game(rest, Machine::Either)?;
    let is_file = Script::read(bytes).is_ok() || str::from_utf8(bytes).is_ok();
    let bytes = if is_file { bytes.into() } else { wild::script(game, bytes).write() };
    let mut session = Session::default();
    session.update(game, [(FILE.into(), Content::Bytes(bytes))], None, Settings::new(game));
    let start = session.playback()?.world().clone();

    let mut trial = start.clone();
    while play::goes_on(&trial, FRAMES) {
        trial.step();
    }
    play::is_light(&trial).then_some(())?;

    let mut debugger = Debugger::default();
    debugger.set_open(true);
    for &action in actions {
        act(&mut session, &mut debugger, action)?;
        session.playback_mut()?.catch_up(|| true);
        (0..SLICES).find(|_| debugger.work(&mut session, &mut || false).is_ready());
        debugger.report(&session);
        play::draw(debugger.world(&session)?);
    }
    session.playback_mut()?.catch_up(|| true);
    session.marks();
    session.problems();

    let (playback, mut straight) = (session.playback()?, start);
    let (world, recording) = (playback.world(), playback.recording());
    recording.place_player(&mut straight);
    (0..world.frame()).for_each(|_| recording.step(&mut straight));
    assert_eq!(play::state(world), play::state(&straight), "{game:?}");
    forecast(world, recording);
    Some(())
}

fn act(session: &mut Session, debugger: &mut Debugger, action: u8) -> Option<()> {
    let amount = action / 8;
    let (file, line) = (FILE.into(), amount.into());
    match action % 8 {
        0 | 1 => debugger.go(MOTIONS[usize::from(amount) % MOTIONS.len()]),
        2 => session.playback_mut()?.seek(amount.into()),
        3 => _ = debugger.play(session, u32::from(amount % 4), &mut || true),
        4 => debugger.set_breakpoints(vec![Breakpoint { file, line, condition: String::new() }]),
        5 => debugger.set_cursor(Some(SourceLine { file, line })),
        6 => _ = debugger.select_towards(session, Vec2::from_angle(amount.into())),
        _ if amount < 16 => session.playback_mut()?.move_player(Vec2::splat(f32::from(amount) * 9.0)),
        _ => session.playback_mut()?.end_phase(),
    }
    Some(())
}
