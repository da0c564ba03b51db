//! The player's flight, and what stands in for its shots.

use eclplay_player::{Move, PlayOptions, Playback, Recording};
use glam::{Vec2, vec2};

use crate::*;

const LEFT: Move = Move::Steer { x: -1, y: 0, focused: false };

/// How far so many frames of a move take the player.
fn fly(playback: &mut Playback, held: Move, frames: u32) -> Vec2 {
    let from = playback.player();
    playback.steer(held);
    playback.play(frames, || true);
    playback.steer(Move::Stand);
    playback.player() - from
}

#[test]
fn the_player_flies_at_the_games_speeds_and_stays_on_the_field() {
    for (fight, speed, corner) in [(STACK, 4.5, vec2(-184.0, 32.0)), (REGISTER, 4.0, vec2(8.0, 16.0))] {
        let mut session = opened(fight);
        let playback = playback(&mut session);
        assert_eq!(fly(playback, LEFT, 10), vec2(-10.0 * speed, 0.0));
        assert_eq!(fly(playback, Move::Steer { x: 0, y: -1, focused: true }, 10), vec2(0.0, -20.0));
        assert!((fly(playback, Move::Steer { x: 1, y: -1, focused: false }, 1).length() - speed).abs() < 1e-3);

        let finger = Move::Approach { x: 100, y: 200, focused: false };
        assert!((fly(playback, finger, 2).length() - 2.0 * speed).abs() < 1e-3);
        fly(playback, finger, 100);
        assert_eq!(playback.player(), vec2(100.0, 200.0));
        fly(playback, Move::Steer { x: -1, y: -1, focused: false }, 200);
        assert_eq!(playback.player(), corner);
    }
}

#[test]
fn a_flight_replays_until_a_direction_takes_over() {
    let mut session = opened(STACK);
    let playback = playback(&mut session);
    world_on(playback, 10);
    fly(playback, LEFT, 20);
    assert_eq!(playback.recording().moves, [(10, LEFT), (30, Move::Stand)]);

    world_on(playback, 0);
    assert_eq!(fly(playback, Move::Steer { x: 0, y: 0, focused: true }, 50).x, -90.0);
    world_on(playback, 20);
    fly(playback, Move::Steer { x: 0, y: -1, focused: true }, 5);
    assert_eq!(world_on(playback, 50).player(), vec2(-45.0, 390.0));
}

#[test]
fn a_key_that_is_held_round_a_loop_goes_on_steering() {
    let mut session = opened(STACK);
    session.set_options(PlayOptions { looped: Some(10..20), ..PlayOptions::default() }, false);
    let playback = playback(&mut session);
    world_on(playback, 18);
    playback.steer(LEFT);
    (0..3).for_each(|_| playback.play(4, || true));
    assert_eq!((playback.goal(), playback.player().x), (14, -18.0));
}

#[test]
fn damage_and_ended_phases_outlast_a_rewind() {
    for fight in FIGHTS {
        let mut session = opened(fight);
        let playback = playback(&mut session);
        let card_began = |playback: &mut Playback| {
            world_on(playback, 0);
            world_on(playback, 700).spell().unwrap().started
        };
        assert!((600..605).contains(&card_began(playback)));
        playback.set_boss_damage(1);
        assert!((300..310).contains(&card_began(playback)));
        world_on(playback, 50);
        playback.end_phase();
        assert!((51..54).contains(&card_began(playback)));

        playback.restart();
        assert_eq!(*playback.recording(), Recording { boss_damage: 1, ..Recording::default() });
    }
}
