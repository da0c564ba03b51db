//! Four times the subs may cost about four times the allocations. Quadratic work costs sixteen.

mod common;

use common::*;
use eclplay_player::export::Finished;
use eclplay_player::share::Bundle;
use eclplay_player::{Content, Setup};

#[track_caller]
fn assert_linear<T>(prepare: impl Fn(usize) -> T, work: impl Fn(T)) {
    let [few, many] = [200, 800].map(|count| {
        let input = prepare(count);
        allocation_counter::measure(|| work(input)).count_total
    });
    assert!(many < 5 * few, "{few} allocations, then {many}");
}

#[test]
fn each_sub_of_a_binary_gets_its_place_without_going_through_the_others() {
    let subs = |count| binary("a.ecl", &(0..count).map(|n| format!("void s{n}() {{}}")).collect::<String>());
    assert_linear(subs, |file| assert!(build([file]).entries().len() >= 200));
}

#[test]
fn a_chain_of_numbered_subs_is_followed_once() {
    let chain = |count| {
        let text = (0..count).map(|n| format!("sub s{n}() {{ call(s{}); }}", (n + 1) % count)).collect();
        let setup = Setup { game: Some("th08".into()), ..Setup::default() };
        Finished::new(&Bundle { files: vec![("a.tecl".into(), Content::Text(text))], setup, ..Bundle::default() })
    };
    assert_linear(chain, |finished| assert!(finished.unwrap().stage().is_ok()));
}
