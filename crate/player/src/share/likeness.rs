//! Whether an excerpt plays as its project does. An attack may count on all that went before it, which only a run shows.

use eclplay_sim::World;
use eclplay_sim::limits::FUEL_PER_FRAME;
use eclplay_sim::view::{Bullet, Enemy, Laser, Origin};

use super::Bundle;
use crate::{FRAMES_PER_SECOND, Linked};

/// How long past the shared frame, or the end of the loop, the two are compared.
const FRAMES_AHEAD: u32 = 60 * FRAMES_PER_SECOND;
const FRAMES_BETWEEN_LOOKS: u32 = 10;
/// Enough for a frame to visit every bullet of a full field five times. A busier script could take hours to compare.
const STEADY_FUEL: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Different,
    /// No difference was seen, but the script is too busy to be played for long.
    Unproven,
    Alike,
}

/// With the settings and the input of `bundle`.
pub fn compare(bundle: &Bundle, one: &Linked, other: &Linked) -> Likeness {
    if one.plays_like(other) {
        return Likeness::Alike;
    }
    let settings = bundle.setup.settings();
    let mut worlds = [one.start(&settings), other.start(&settings)];
    let last = bundle.view.frame.max(bundle.view.r#loop.map_or(0, |(_, end)| end)) + FRAMES_AHEAD;
    let mut fuel_used = 0;
    for frame in 1..=last {
        worlds.iter_mut().for_each(|world| bundle.recording.step(world));
        let [one, other] = &worlds;
        let is_due = frame % FRAMES_BETWEEN_LOOKS == 0 || frame == bundle.view.frame;
        if is_due && !look_alike(bundle, one, other) {
            return Likeness::Different;
        }
        if is_due && (one.is_finished() || one.is_halted()) {
            break;
        }
        fuel_used += u64::from(one.fuel_used().max(other.fuel_used()));
        if fuel_used > 2 * u64::from(FUEL_PER_FRAME) + STEADY_FUEL * u64::from(frame) {
            return Likeness::Unproven;
        }
    }
    Likeness::Alike
}

/// What does not show may differ: serial numbers, places in the program, and whatever is turned off.
fn look_alike(bundle: &Bundle, one: &World, other: &World) -> bool {
    let origin = Origin::default();
    let bullets = |world| World::bullets(world).map(|bullet| Bullet { serial: 0, origin, ..bullet });
    let lasers = |world| World::lasers(world).map(|laser| Laser { serial: 0, origin, ..laser });
    let enemies = |world| World::enemies(world).map(|enemy| appearance(bundle, enemy));
    let rest = |world| (World::spell(world), world.boss_timer(), world.is_finished(), world.is_halted());
    rest(one) == rest(other)
        && enemies(one).eq(enemies(other))
        && bullets(one).eq(bullets(other))
        && lasers(one).eq(lasers(other))
}

fn appearance<'a>(Bundle { view, recording, .. }: &Bundle, enemy: Enemy<'a>) -> impl PartialEq + use<'a> {
    let Enemy { position, is_boss, hitbox, hurtbox, life, max_life, path, .. } = enemy;
    (
        (position, is_boss, enemy.is_shown()),
        // Lesser enemies are drawn at the size of their boxes.
        (view.hitboxes || !is_boss).then_some((hitbox, hurtbox)),
        view.paths.then_some(path),
        (recording.boss_damage > 0).then_some((life, max_life)),
    )
}
