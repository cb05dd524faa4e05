//! What the checker makes of cells: dead ends that are planted, and random rooms. A search of every
//! state has to agree with it each time.

use std::collections::BTreeMap;

use emberwick::checker;
use emberwick::content::DoorKind::*;
use emberwick::content::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::builder::{At, PackBuilder};
use crate::cell_search::{Verdict, solve};
use crate::edited_pack::assert_said;

const OPEN: [&str; 3] = ["E.............", "..............", ".............."];

/// Rooms from west to east with open doors between, which are won by taking the lamp.
fn dungeon(change: &str, drawings: &[&[&str]]) -> (PackBuilder, Vec<At>) {
    let mut builder = PackBuilder::with_objects(change);
    let rooms = builder.place("d", drawings.len() as u16);
    rooms.iter().zip(drawings).for_each(|(&at, rows)| builder.draw(at, rows));
    rooms.windows(2).for_each(|pair| builder.adjoin(pair[0], pair[1], Open));
    builder.won("lamp");
    (builder, rooms)
}

/// What the checker says, once the search has agreed with it.
#[track_caller]
fn agreed(builder: &PackBuilder, case: &str) -> (Verdict, Vec<String>) {
    let truth = solve(&builder.pack);
    let problems = checker::story(&builder.pack);
    let said: Vec<_> = problems.iter().map(Problem::to_string).collect();
    let says = |start: &str| problems.iter().any(|problem| problem.cause.starts_with(start));
    let can_win = !says("the game cannot be won");
    assert_eq!(
        Verdict { can_win, has_dead_end: says("dead end") },
        truth.verdict,
        "{case}: {said:#?}"
    );
    let is_reported = |source: &Source, start: &str| {
        problems.iter().any(|it| it.location == source.location && it.cause.starts_with(start))
    };
    for (index, room) in (0..).zip(&builder.pack.levels[Id::default()].rooms) {
        let is_reached = truth.rooms.contains(&index);
        assert_eq!(is_reported(&room.source, "the room"), !is_reached, "{case}: {said:#?}");
        for (&cell, prop) in &room.props {
            let is_lost = is_reached && !truth.items.contains(&(index, cell));
            assert_eq!(is_reported(&prop.source, "the `"), is_lost, "{case}: {said:#?}");
        }
    }
    (truth.verdict, said)
}

#[track_caller]
fn assert_found(builder: &PackBuilder, expected: &[&str]) {
    assert_said(&agreed(builder, "planted").1, expected);
}

#[test]
fn a_key_that_is_walled_in_is_out_of_reach() {
    let game = |top: &str| {
        let (mut builder, r) =
            dungeon("cycle water", &[&[top, ".....###......", OPEN[2]], &["", "....l", "."]]);
        builder.adjoin(r[0], r[1], Locked);
        builder
    };
    let lost = ["the room `d/r1`", "the east door", "cannot be won"];
    let walled = "the `key` in `d/r0` cannot be reached; no tool gets a hero there";
    assert_found(&game("E....#k#......"), &[&lost[..], &[walled]].concat());
    let blocked = "the `key` in `d/r0` cannot be reached; that takes `bombs`";
    assert_found(&game("E....Bk#......"), &[&lost[..], &[blocked]].concat());
    assert_found(&game("Eb...Bk#......"), &[]);
}

#[test]
fn a_fall_into_a_pen_is_a_dead_end() {
    let game = |pen: &str| {
        let (mut builder, r) = dungeon(
            "cycle water",
            &[&["E.f...o.......", OPEN[1], OPEN[2]], &[pen, ".....###.....l", OPEN[2]]],
        );
        builder.stack(r[0], r[1]);
        builder
    };
    assert_found(&game(".....#.#......"), &["for good; a hero is shut in there"]);
    assert_found(
        &game(".....~.#......"),
        &[
            "dead end: fall through the hole at 6,3 in `d/r0` to `d/r1`, without stopping to take the `feather`",
        ],
    );
    assert_found(&game(".......#......"), &[]);
}

#[test]
fn a_boss_needs_something_that_hurts_it() {
    let game = |top: &str, weapon, door| {
        let (mut builder, r) = dungeon("cycle water", &[&[top, OPEN[1], OPEN[2]], &OPEN]);
        builder.adjoin(r[0], r[1], door);
        builder.ogre(r[1], weapon);
        builder.won("beat-ogre");
        builder
    };
    let unhurt = "`ogre` in `d/r1` cannot be beaten; that takes `bombs`";
    assert_found(&game("Es............", Weapon::Bomb, Open), &[unhurt, "cannot be won"]);
    assert_found(&game("Eb............", Weapon::Bomb, Open), &[]);
    assert_found(
        &game("Es............", Weapon::Sword, Shutter),
        &["to `d/r1`, without stopping to take the `sword`"],
    );
}

#[test]
fn a_boss_is_followed_through_its_phases() {
    let causes = |states: Vec<State>, top: &str| {
        let (mut builder, r) = dungeon("cycle water", &[&[top, OPEN[1], OPEN[2]]]);
        builder.ogre(r[0], Weapon::Sword);
        let ogre = builder.pack.species.id("ogre").unwrap();
        builder.pack.species[ogre].states = states;
        builder.won("beat-ogre");
        builder.causes()
    };
    let armoured_when = |condition| {
        let (unless, needs) = Default::default();
        let next = vec![Transition { when: vec![condition], unless, needs, to: 1 }];
        let first = State { hurt_only_by: vec![Weapon::Sword], next, ..State::default() };
        vec![first, State { hurt_only_by: vec![Weapon::Bomb], ..State::default() }]
    };
    for condition in [StateCondition::HealthAtMost(2), StateCondition::Hurt, StateCondition::Done] {
        let unbeaten = ["`ogre` in `d/r0` cannot be beaten", "cannot be won"];
        assert_said(&causes(armoured_when(condition), "Es"), &unbeaten);
        assert_said(&causes(armoured_when(condition), "Esb"), &[]);
    }
}

#[test]
fn a_bridge_that_can_be_cut_for_good_is_a_dead_end() {
    let causes = |lasting| {
        let (mut builder, _) = dungeon("cycle water", &[&["Es.=.l"]]);
        let rail = builder.pack.objects.id("rail").unwrap();
        let struck_by = vec![Weapon::Sword];
        builder.pack.objects[rail] =
            Object { bridge: true, struck_by, lasting, ..Object::default() };
        builder.causes()
    };
    assert_said(&causes(false), &[]);
    assert!(causes(true).iter().any(|it| it.contains("destroy the floor at 3,3 in `d/r0`")));
}

#[test]
fn water_that_cannot_be_let_out_again_is_a_dead_end() {
    let rooms: [&[&str]; 2] = [&["Es..L.........", OPEN[1], OPEN[2]], &["...w.", "...wl", "...w."]];
    assert_found(&dungeon("cycle water", &rooms).0, &[]);
    assert_found(
        &dungeon("add water 1", &rooms).0,
        &["work the `lever` in `d/r0` while `water = 0`"],
    );
}

#[test]
fn a_lever_can_be_thrown_from_between_two_waters() {
    let game = |top: &str| dungeon("cycle water", &[&[top, "...w...W......", "...w...W.....l"]]).0;
    assert_found(&game("LsEw.L.W......"), &[]);
    let stranded = agreed(&game("Es.w.L.W......"), "no lever on the bank").1;
    assert!(
        stranded.iter().any(|it| it.contains("go back to the way into `d/r0` while `water = 1`")),
        "{stranded:#?}"
    );
    // From the bank, the near basin is always flooded when the far one can be crossed.
    assert_found(&game("LsEw...W......"), &["the `lamp`", "cannot be won"]);
}

#[test]
fn a_cart_that_is_sent_off_empty_is_a_dead_end() {
    let game = |top: &str| {
        let chasm = ["....ooooo.....", "...C=====_....", "....ooooo....l"];
        dungeon("cycle water", &[&[top, OPEN[1], OPEN[2]], &chasm]).0
    };
    assert_found(&game(OPEN[0]), &[]);
    let order = "send the `cart` east to 9,4 in `d/r1` while the `cart` is at 3,4 in `d/r1`";
    assert_found(&game("Es............"), &[order]);
}

/// Three rows, with barriers and scattered cells of the kinds in `symbols`.
fn random_room(rng: &mut Pcg32, symbols: &[u8]) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![b'.'; 14]; 3];
    for x in 2..12 {
        let barrier = rng.random_bool(0.08).then(|| *symbols.choose(rng).unwrap());
        for row in &mut rows {
            let scattered = rng.random_bool(0.12).then(|| *symbols.choose(rng).unwrap());
            row[x] = barrier.or(scattered).unwrap_or(b'.');
        }
    }
    rows
}

fn random_game(seed: u64) -> (PackBuilder, String) {
    let rng = &mut Pcg32::seed_from_u64(seed);
    let has_water = rng.random();
    let symbols: &[u8] = if has_water { b"#o~BwwwwW" } else { b"#ooo~BB--" };
    let mut rooms: Vec<_> = (0..3).map(|_| random_room(rng, symbols)).collect();
    for (symbol, last_room) in [(b's', 0), (b'b', 2), (b'f', 2), (b'k', 1), (b'L', 0), (b'L', 2)] {
        let (room, y, x) =
            (rng.random_range(0..=last_room), rng.random_range(0..3), rng.random_range(1..13));
        if has_water || symbol != b'L' {
            rooms[room][y][x] = symbol;
        }
    }
    rooms[2][0][rng.random_range(0..14)] = b'l';
    rooms[0][0][0] = b'E';
    let text: Vec<Vec<_>> = rooms
        .iter()
        .map(|it| it.iter().map(|row| str::from_utf8(row).unwrap()).collect())
        .collect();
    let change = ["cycle water", "add water 1", "add water 1"].choose(rng).unwrap();
    let (mut builder, r) = dungeon(change, &[&text[0], &text[1], &text[2]]);
    let door = *[Open, Locked, Shutter].choose(rng).unwrap();
    builder.adjoin(r[1], r[2], door);
    if door == Shutter {
        builder.adjoin(r[0], r[1], door);
        builder.ogre(r[1], *[Weapon::Sword, Weapon::Bomb].choose(rng).unwrap());
    }
    let upper = rng.random_range(0..3);
    builder.stack(r[upper], r[(upper + 1) % 3]);
    (builder, format!("seed {seed}: {change}, {door:?}, holes in {upper}, {text:#?}"))
}

#[test]
fn the_checker_agrees_with_a_search_of_every_cell() {
    const GAMES: u64 = 400;
    let mut verdicts = BTreeMap::new();
    for seed in 0..GAMES {
        let (builder, case) = random_game(seed);
        let (verdict, _) = agreed(&builder, &case);
        *verdicts.entry((verdict.can_win, verdict.has_dead_end)).or_insert(0) += 1;
    }
    // Safe, losable and unwinnable games must each be common, or agreeing would mean little.
    assert_eq!(verdicts.values().filter(|&&count| count > GAMES / 10).count(), 3, "{verdicts:?}");
}
