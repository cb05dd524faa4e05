//! Each fuzz target, on its seeds and on seeded damage to them. `fuzz/run.sh` is the long form,
//! and `EMBERWICK_SWEEP=10` tries ten times the inputs.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::targets::TARGETS;

/// Up to three bytes cut from somewhere, and others put in their place.
fn edit() -> impl Strategy<Value = (Index, usize, Vec<u8>)> {
    let extremes = [&b""[..], b"0", b"255", b"65536", b"-1", b"\n", b"\xFF\xFF\xFF\xFF\x0F", b"\0"];
    let fresh = prop_oneof![vec(any::<u8>(), 1), select(extremes.map(Vec::from).to_vec())];
    (any::<Index>(), 0..4_usize, fresh)
}

fn survives(name: &str, cases: u32) {
    let target = TARGETS.iter().find(|target| target.name == name).unwrap();
    let cases = cases * std::env::var("EMBERWICK_SWEEP").map_or(1, |it| it.parse().unwrap());
    let seeds = (target.seeds)();
    for seed in &seeds {
        assert!((target.run)(seed), "refused: {}", String::from_utf8_lossy(seed));
    }
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let accepted = Cell::new(0);
    let verdict =
        TestRunner::new(config).run(&(any::<Index>(), vec(edit(), 1..3)), |(seed, edits)| {
            let mut bytes = seed.get(&seeds).clone();
            for (at, cut, fresh) in edits {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + cut), fresh);
            }
            accepted.update(|count| count + u32::from((target.run)(&bytes)));
            Ok(())
        });
    verdict.unwrap();
    assert!((1..cases).contains(&accepted.get()), "{accepted:?} of {cases} were accepted");
}

#[test]
fn replays() {
    survives("replay", 1000);
}

#[test]
fn saves_and_settings() {
    survives("save", 1000);
}

#[test]
fn sheets() {
    survives("sheet", 1000);
}

#[test]
fn music() {
    survives("music", 500);
}

#[test]
fn nexxt_sessions() {
    survives("nss", 1000);
}

#[test]
fn packs() {
    survives("pack", 150);
}

#[test]
fn packets() {
    survives("network", 2000);
}

#[test]
fn save_states() {
    survives("state", 1000);
}
