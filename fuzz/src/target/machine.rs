//! Any script runs or stops with a message, and runs the same without the SIMD pass and under a debugger.

use std::sync::Arc;

use eclplay_format::Script;
use eclplay_sim::watch::Watch;
use eclplay_sim::{Program, Settings, Severity, SubId, World};

use crate::sample::{Machine, split_game};
use crate::{play, wild};

const FRAMES: u32 = 48;

/// Bytes that are a script of the game are played as that. Any others are the choices that make up a wild one.
pub fn check(input: &[u8], machine: Machine) -> Option<()> {
    let (game, bytes) = split_game(input, machine)?;
    let script = Script::read(bytes).ok().filter(|script| script.suits(game));
    let program = Program::link(game, &[&script.unwrap_or_else(|| wild::script(game, bytes))]);
    let entry = program.find("main").or(program.find("Timeline0")).or(program.subs().first().map(|_| SubId(0)))?;

    let last = usize::from(*input.last()?);
    let difficulty = game.difficulties()[last % game.difficulties().len()];
    let mut world = World::new(Arc::new(program), entry, &Settings { difficulty, ..Settings::new(game) });
    world.set_boss_damage([0, 9, u16::MAX][last % 3]);
    let mut plain = world.clone().without_simd();
    while play::goes_on(&world, FRAMES) {
        if world.frame() == FRAMES / 2 {
            world.end_phase();
            plain.end_phase();
            look_at(&world);
        }
        world.step();
        plain.step_watched(&Watch::default());
    }
    look_at(&world);
    assert_eq!(world.is_halted(), world.notices().last().is_some_and(|notice| notice.severity == Severity::Error));
    assert_eq!(play::state(&world), play::state(&plain), "{game:?}");
    Some(())
}

fn look_at(world: &World) {
    play::draw(world);
    world.enemies().take(3).for_each(|enemy| assert!(world.inspect_enemy(enemy.id).is_some()));
    world.bullets().take(3).for_each(|bullet| drop(world.effects_of(bullet.serial)));
    world.notices().iter().for_each(|notice| assert!(world.program().address(notice.site).is_some(), "{notice:?}"));
}
