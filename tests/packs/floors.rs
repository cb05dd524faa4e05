//! The checker on generated floors.

use std::sync::LazyLock;

use emberwick::content::*;

static PACK: LazyLock<Pack> = LazyLock::new(|| {
    Pack::load(&Files::built_in()).unwrap_or_else(|problems| panic!("{problems}"))
});

fn floor(seed: u64, rooms: Option<usize>) -> Level {
    let (undercroft, depth) = (PACK.undercroft.as_ref().unwrap(), 1 + (seed % 11) as u16);
    match rooms {
        Some(_) => undercroft.generator(seed, depth, rooms).level(&PACK),
        None => undercroft.floor(&PACK, seed, depth),
    }
}

#[test]
fn ten_thousand_seeds_pass() {
    for seed in 0..10_000 {
        assert_eq!(check::floor(&PACK, &floor(seed, None)), [], "seed {seed}");
    }
}

#[test]
fn floors_of_a_hundred_rooms_pass() {
    for seed in 0..27 {
        assert_eq!(check::floor(&PACK, &floor(seed, Some(100))), [], "seed {seed}");
    }
}

#[test]
fn a_floor_without_its_keys_or_its_stairs_fails() {
    for seed in 0..50 {
        let (mut keyless, mut stairless) = (floor(seed, None), floor(seed, None));
        for room in &mut keyless.rooms {
            room.props.clear();
            room.triggers.clear();
        }
        for room in &mut stairless.rooms {
            room.portals.retain(|portal| portal.to != Destination::Undercroft);
        }
        assert!(check::floor(&PACK, &keyless)[0].cause.ends_with("cannot be reached"));
        assert!(check::floor(&PACK, &stairless)[0].cause.ends_with("gets the way down"));
    }
}
