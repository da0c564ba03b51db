//! A few seconds of what libFuzzer does, on the same inputs every time.

use std::sync::LazyLock;

use eclplay_fuzz::{Sample, TARGETS, Target};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection::vec, prelude::*, sample::Index, sample::select};

const CASES: u32 = 150;

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| Sample::all([]).unwrap());

/// Some of the inputs must get past the first refusal, or little has been tested.
fn holds(target: &Target, inputs: impl Strategy<Value = Vec<u8>>) {
    let config = Config { cases: CASES, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let accepted = std::cell::Cell::new(0);
    let result = TestRunner::new(config).run(&inputs, |input| {
        accepted.set(accepted.get() + u32::from((target.check)(&input).is_some()));
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("{}: {error}", target.name));
    assert!(accepted.get() >= CASES / 30, "{}: only {accepted:?} inputs were accepted", target.name);
}

#[test]
fn damaged_samples_break_nothing() {
    for target in TARGETS {
        let seeds: Vec<_> = SAMPLES.iter().filter_map(target.seed).collect();
        let byte = prop_oneof![any::<u8>(), select(&b"\0\x01\x7F\xFF09-;"[..])];
        let damaged = (any::<Index>(), vec((any::<Index>(), byte), 1..4)).prop_map(|(seed, damage)| {
            let mut input = seed.get(&seeds).clone();
            damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut input) = byte);
            input
        });
        holds(target, damaged);
    }
}

#[test]
fn wild_scripts_break_neither_machine_nor_the_debugger() {
    for name in ["register_machine", "stack_machine", "session"] {
        holds(Target::named(name), vec(any::<u8>(), 1..600));
    }
}
