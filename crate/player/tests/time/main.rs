//! Time travel, on both machines.

mod flying;
mod memory;
mod timeline;
mod winding;

use eclplay_games::Game;
use eclplay_player::{Content, Playback, Session, Settings};
use eclplay_sim::World;

/// A game, and a fight in its dialect. The boss aims at the player with random speeds, so that its bullets remember
/// every move and every draw. `Opening` lasts 600 frames or 300 points of life, and `Card` never ends.
/// A shot has `COUNT` bullets, and one more for each difficulty above Easy.
type Fight = (&'static str, &'static str);

const STACK: Fight = (
    "th16",
    r#"void main() {
        setBoss(0); flagSet(12); movePos(0.0f, 100.0f); lifeSet(1000); setInterrupt(0, 700, 600, "Card");
        @fire();
    }
    void Card() { spell(0, 600, 0, "Sign"); lifeSet(9999999); flagSet(1); @fire(); }
    void fire() {
        etNew(0); etCount(0, COUNT + DIFF, 1);
        while (1) { etSpeed(0, 1.0f + RANDF, 1.0f); etOn(0); wait(7); }
    }"#,
);

const REGISTER: Fight = (
    "th06",
    r#"sub Opening() {
        boss_set(0); anm_set_main(0);
        life_callback_threshold(700); life_callback_sub(Card); timer_callback_threshold(600); timer_callback_sub(Card);
        call(Fire, 0, 0f);
    }
    sub Card() { spellcard_start(0, 0, "Sign"); enemy_life_set(9999999); timer_callback_threshold(-1); call(Fire, 0, 0f); }
    sub Fire() {
        bullet_rank_influence(0f, 0f, 0, 0, 0, 0);
        I1 = DIFFICULTY + COUNT;
        while (true) { bullet_random_speed(2, 2, I1, 1, 0.9f, 0.5f, 0f, 0f, 0); bullet_fan_aimed(2, 2, 1, 1, 2f, 1f, 0f, 0f, 0); +7: }
    }
    timeline Stage() { enemy_create(Opening, 192f, 100f, 0f, 1000, -2, 0); }"#,
);

const FIGHTS: [Fight; 2] = [STACK, REGISTER];

fn load(session: &mut Session, game: &str, text: &str, change: impl FnOnce(&mut Settings)) {
    let game = Game::find(game).unwrap();
    let mut settings = Settings::new(game);
    change(&mut settings);
    session.update(game, [("a.tecl".into(), Content::Text(text.into()))], None, settings);
    assert_eq!(session.build().problems(), []);
}

fn opened((game, text): Fight) -> Session {
    let mut session = Session::default();
    load(&mut session, game, &text.replace("COUNT", "1"), |_| {});
    session
}

fn playback(session: &mut Session) -> &mut Playback {
    session.playback_mut().unwrap()
}

fn world_on(playback: &mut Playback, frame: u32) -> &World {
    playback.seek(frame);
    playback.catch_up(|| true);
    playback.world()
}
