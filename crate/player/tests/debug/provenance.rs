use eclplay_player::debug::report::{Motion::ToOrigin, Selection};
use eclplay_player::{Content, Settings};
use glam::{Vec2, vec2};

use crate::{Bench, FILE, RINGS, listed};

fn select(bench: &mut Bench, x: f32, y: f32) -> Option<Selection> {
    bench.debugger.select_at(&bench.session, vec2(x, y));
    bench.settle().selection
}

fn lines(selection: &Selection) -> Vec<usize> {
    selection.calls.iter().map(|call| call.line).collect()
}

#[test]
fn a_bullet_knows_its_line_its_callers_and_its_whole_path() {
    let mut bench = Bench::new(RINGS);
    bench.seek(110);
    let selection = select(&mut bench, -101.0, 202.0).unwrap();
    assert!(selection.summary.starts_with("Fired on frame 11 by enemy 1 (main). Gone on frame"));
    assert_eq!(lines(&selection), [20, 7]);
    assert_eq!(listed(&selection.groups, "Locals then"), ["n=2"]);
    assert!(listed(&selection.groups, "Now").contains(&"speed=1.0".into()));

    let selected = bench.debugger.focus(&bench.session).selected.unwrap();
    assert_eq!(selected.past.len(), 100);
    assert_eq!(selected.past.last(), selected.circle.map(|(center, _)| center).as_ref());
    assert_eq!(selected.future[0].round(), vec2(-101.0, 200.0));
    assert!(selected.future.last().unwrap().x < -192.0);

    assert_eq!(bench.go(ToOrigin), (11, 20));
    assert_eq!(select(&mut bench, 100.0, 50.0), None);
}

#[test]
fn the_selection_follows_an_edit() {
    let mut bench = Bench::new(RINGS);
    bench.seek(110);
    select(&mut bench, -100.0, 200.0);
    bench.edit(&RINGS.replace("1.0f, 1.0f", "0.5f, 0.5f"));
    bench.settle();
    assert_eq!(bench.debugger.focus(&bench.session).selected.unwrap().circle.unwrap().0.round(), vec2(-50.0, 200.0));
    bench.edit(&RINGS.replace("etOn(0);", ""));
    assert_eq!(bench.settle().selection, None);
}

#[test]
fn directions_move_the_selection_from_the_player_outwards() {
    let mut bench = Bench::new(RINGS);
    bench.seek(110);
    let frames = [Vec2::NEG_Y, Vec2::X, Vec2::X].map(|direction| {
        assert!(bench.debugger.select_towards(&bench.session, direction));
        bench.settle().selection.unwrap().summary[.."Fired on frame 11".len()].trim_end_matches(" b").to_owned()
    });
    assert_eq!(frames, ["Fired on frame 21", "Fired on frame 21", "Fired on frame 11"]);
}

#[test]
fn an_enemy_knows_what_created_it() {
    let text = r#"void main() {
        wait(3);
        enmCreateA("boss", 50.0f, 80.0f, 100, 0, 0);
        wait(999);
    }
    void boss() { setBoss(0); wait(999); }"#;
    let mut bench = Bench::new(text);
    bench.seek(10);
    let selection = select(&mut bench, 55.0, 80.0).unwrap();
    assert_eq!((&*selection.title, lines(&selection)), ("Enemy 2", vec![3]));
    assert_eq!(bench.go(ToOrigin), (4, 3));
}

#[test]
fn a_laser_is_selected_anywhere_along_it() {
    let mut bench = Bench::new(include_str!("../../../../examples/04-lighthouse.tecl"));
    bench.seek(200);
    let laser = bench.world().lasers().find_map(|laser| match laser.shape {
        eclplay_sim::view::LaserShape::Straight(beam) => Some((laser.origin.frame, beam)),
        _ => None,
    });
    let (frame, beam) = laser.unwrap();
    let point = beam.position + Vec2::from_angle(beam.angle) * beam.start.midpoint(beam.end);
    let selection = select(&mut bench, point.x, point.y).unwrap();
    assert_eq!(selection.title, "Laser");
    assert!(selection.summary.starts_with(&format!("Fired on frame {frame} ")));
}

#[test]
fn the_cursor_singles_out_the_bullets_of_its_line() {
    let mut bench = Bench::new(RINGS);
    bench.seek(30);
    let lit = [19, 20].map(|line| {
        bench.put_cursor(line);
        bench.settle();
        let addresses = bench.debugger.focus(&bench.session).addresses;
        bench.world().bullets().filter(|bullet| addresses.contains(&bullet.origin.address)).count()
    });
    assert_eq!(lit, [0, 6]);
}

#[test]
fn what_was_made_before_an_attack_began_says_so() {
    let text = r#"void main() { enmCreateA("Boss", 0.0f, 100.0f, 900, 0, 0); wait(99999); }
    void Boss() { setBoss(0); setInterrupt(0, 300, 600, "BossCard1"); wait(99999); }
    void BossCard1() { spellEx(0, 600, 0, "Card"); wait(99999); }"#;
    let mut bench = Bench::new(text);
    let files = [(FILE.into(), Content::Text(text.into()))];
    bench.session.update(bench.game, files, Some("BossCard1".into()), Settings::new(bench.game));
    bench.seek(10);
    let selection = select(&mut bench, 0.0, 100.0).unwrap();
    assert!(selection.summary.starts_with("Created before this run's first frame."), "{}", selection.summary);
    assert_eq!((lines(&selection), bench.go(ToOrigin)), (vec![1], (0, 0)));
}
