//! What the page says of the fight on the field.

use eclplay_player::{Playback, Session};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fight {
    hits: u32,
    grazes: u32,
    frames_since_hit: Option<u32>,
    boss_damage: u16,
    /// The share of its life that the boss has left, if there is one.
    boss_life: Option<f32>,
    /// One for each quarter of the canvas, while difficulties are compared.
    compared: Vec<Quarter>,
}

#[derive(Clone, Serialize, Tsify)]
struct Quarter {
    difficulty: &'static str,
    bullets: usize,
    hits: u32,
}

impl Fight {
    pub fn new(session: &Session, playback: &Playback) -> Self {
        let world = playback.world();
        let contacts = world.contacts();
        let boss = world.enemies().find(|enemy| enemy.is_boss);
        let compared = session.compared().into_iter().map(|world| Quarter {
            difficulty: world.difficulty().name(),
            bullets: world.bullet_count(),
            hits: world.contacts().hits,
        });
        Self {
            hits: contacts.hits,
            grazes: contacts.grazes,
            frames_since_hit: contacts.last_hit.map(|frame| world.frame().saturating_sub(frame)),
            boss_damage: playback.recording().boss_damage,
            boss_life: boss.map(|boss| (boss.life as f32 / boss.max_life.max(1) as f32).clamp(0.0, 1.0)),
            compared: compared.collect(),
        }
    }
}
