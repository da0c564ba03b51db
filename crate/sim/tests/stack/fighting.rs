//! Damage to bosses, and what touches the player.

use eclplay_sim::World;

use crate::{play, played, start_in};

const BOSS: &str = r#"
    void main() { setBoss(0); flagSet(12); lifeSet(1000); setInterrupt(0, 700, 600, "card"); wait(999); }
    void card() { spell(0, 600, 0, "Card"); setDeath("last"); wait(999); }
    void last() { etNew(0); etOn(0); }"#;

fn life(world: &World) -> Option<i32> {
    world.enemies().next().map(|boss| boss.life)
}

#[test]
fn steady_damage_runs_through_life_and_death_callbacks() {
    let mut world = start_in("th16", BOSS);
    world.set_boss_damage(10);
    // A new enemy is invulnerable for two frames, and a card lets a seventh through.
    let world = played(world, 31);
    assert_eq!((life(&world), world.spell()), (Some(710), None));
    let world = played(world, 1 + 70);
    assert_eq!((life(&world), world.spell().unwrap().started), (Some(600), 32));
    let world = played(world, 420);
    assert_eq!((life(&world), world.bullet_count()), (None, 1));
}

#[test]
fn ending_a_phase_takes_one_step_at_a_time() {
    let mut world = played(start_in("th16", BOSS), 5);
    world.end_phase();
    let mut world = played(world, 5);
    assert_eq!((life(&world), world.spell().unwrap().started), (Some(700), 6));
    world.end_phase();
    assert_eq!(life(&played(world, 1)), None);
}

#[test]
fn a_card_that_must_be_outlasted_ends_by_its_timeout() {
    let mut world =
        played(start_in("th16", &BOSS.replace(r#""card");"#, r#""last"); setTimeout(0, "card"); flagSet(32);"#)), 5);
    world.end_phase();
    assert_eq!(played(world, 1).spell().unwrap().name, "Card");
}

#[test]
fn a_card_outlives_its_boss_until_a_script_ends_it() {
    let card_after_death = |last: &str| {
        let mut world = start_in("th18", &BOSS.replace("etNew(0); etOn(0);", last));
        world.set_boss_damage(9999);
        let world = played(world, 10);
        assert_eq!(life(&world), None);
        world.spell().is_some()
    };
    assert_eq!(["", "spellEnd();"].map(card_after_death), [true, false]);
}

/// (hits, grazes) once something fired straight down from `x` has passed the player, who is at (0, 400).
fn contacts(x: f32, fire: &str) -> (u32, u32) {
    let body = format!("etNew(0); etAim(0, 1); etAngle(0, rad(90), 0.0f); etOffsetAbs(0, {x:.1}f, 300.0f); {fire}");
    let contacts = play("", &body, 100).contacts();
    (contacts.hits, contacts.grazes)
}

#[test]
fn a_bullet_grazes_once_and_hits_within_its_radius() {
    // A large ball's radius of 8.5 and the player's of 2 meet at 8.73.
    let ball = "etSprite(0, 18, 0); etOn(0);";
    assert_eq!([8.6, 8.9, 42.0, 44.0].map(|x| contacts(x, ball)), [(1, 1), (0, 1), (0, 1), (0, 0)]);
    assert_eq!(contacts(0.0, &format!("{ball} etClearAll();")), (0, 0));
}

#[test]
fn a_laser_hits_once_it_has_widened() {
    let laser = |warning| {
        format!("laserNew(0, 200.0f, 200.0f, 0.0f, 16.0f); laserTiming(0, {warning}, 1, 999, 1, 0); laserStOn(0, 1);")
    };
    assert_eq!(contacts(5.0, &laser(0)).0, 2);
    assert_eq!(contacts(7.0, &laser(0)), (0, 33));
    assert_eq!(contacts(0.0, &laser(200)), (0, 0));
    let curvy = "laserNew(0, 0.0f, 0.0f, 0.0f, 16.0f); laserTiming(0, 30, 0, 0, 0, 0); laserCuOn(0);";
    assert_eq!([5.0, 7.0].map(|x| contacts(x, curvy).0), [1, 0]);
}
