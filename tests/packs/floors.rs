//! The checker on generated floors.

use emberwick::checker;
use emberwick::content::*;

use crate::packs::{GAME, TEST_PACK};

fn floor(pack: &Pack, seed: u64, rooms: Option<usize>) -> Level {
    let (undercroft, depth) = (pack.undercroft.as_ref().unwrap(), 1 + (seed % 11) as u16);
    match rooms {
        Some(_) => undercroft.generator(seed, depth, rooms).level(pack),
        None => undercroft.floor(pack, seed, depth),
    }
}

#[test]
fn ten_thousand_seeds_of_the_shipping_game_pass() {
    for seed in 0..10_000 {
        assert_eq!(checker::floor(&GAME, &floor(&GAME, seed, None)), [], "seed {seed}");
    }
}

#[test]
fn floors_of_a_hundred_rooms_pass() {
    for seed in 0..27 {
        assert_eq!(
            checker::floor(&TEST_PACK, &floor(&TEST_PACK, seed, Some(100))),
            [],
            "seed {seed}"
        );
    }
}

#[test]
fn a_floor_without_its_keys_or_its_stairs_fails() {
    for seed in 0..50 {
        let (mut keyless, mut stairless) =
            (floor(&TEST_PACK, seed, None), floor(&TEST_PACK, seed, None));
        for room in &mut keyless.rooms {
            room.props.clear();
            room.triggers.clear();
        }
        for room in &mut stairless.rooms {
            room.portals.retain(|portal| portal.to != Destination::Undercroft);
        }
        assert!(checker::floor(&TEST_PACK, &keyless)[0].cause.ends_with("cannot be reached"));
        assert!(checker::floor(&TEST_PACK, &stairless)[0].cause.ends_with("gets the way down"));
    }
}
