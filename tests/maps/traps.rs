//! Maps that would strand a hero, or promise what cannot be had.

use emberwick::content::{Difficulty, Files, Pack, Xy};
use emberwick::sim::{Buttons, Command, EventKind, Input, PlaceId, World};

use crate::packs::test_files;
use crate::tiled::*;

fn enter(pack: &Pack) -> World {
    let mut world = World::new(pack, PlaceId::named(pack, "trial").unwrap(), 0, Difficulty::Easy);
    let join = Command::Join { player: 0, tethered: false };
    world.step(pack, &Input { commands: [join].into_iter().collect(), ..Input::default() });
    world
}

/// Grass of 4×3 cells whose bottom row is on the hidden layer called `terrain`.
fn above(terrain: &str, objects: &[String]) -> Files {
    let marks =
        layer(&format!("name='{terrain}' visible='0'"), 4, &[0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1]);
    with_map(&field("", objects).replace("<objectgroup>", &(marks + "<objectgroup>")))
}

#[test]
fn an_entrance_at_the_brink_of_a_cell_puts_the_hero_in_no_hole_or_wall() {
    for terrain in ["holes", "solid"] {
        let entrance = "<object type='entrance' x='32' y='30'/>".to_owned();
        let Loaded(pack) = Loaded::new(&above(terrain, &[entrance]));
        let mut world = enter(&pack);
        let pad = if terrain == "solid" { Buttons::DOWN } else { Buttons::empty() };
        (0..100).for_each(|_| world.step(&pack, &pad.into()));
        let (_, hero) = world.hero(0).unwrap();
        assert_eq!((hero.at(), hero.health), (Xy::new(32, 24), world.progress().full_health()));
    }
}

#[test]
fn portals_and_items_that_cannot_be_touched_are_refused() {
    let objects =
        [point("portal", "", [0, 2], &[("to", "trial")]), point("item", "key", [1, 2], &[])];
    let portal = "rooms/trial.tmx:3: a hero cannot step into this portal";
    let item = "rooms/trial.tmx:4: this item is inside something solid";
    assert_refused(&above("solid", &objects), &[portal, item]);
    // A boomerang can fetch an item from over a hole.
    assert_refused(&above("holes", &objects), &[portal]);
}

#[test]
fn a_map_is_not_cleared_while_a_foe_waits_far_away() {
    let objects = [
        point("entrance", "", [0, 0], &[]),
        point("actor", "shy", [70, 0], &[]),
        point("trigger", "", [0, 0], &[("when", "cleared"), ("do", "secret")]),
    ];
    let grass = layer("", 80, &village("floor").repeat(80));
    let text =
        map(80, 1, &format!("{VILLAGE}{grass}<objectgroup>{}</objectgroup>", objects.concat()));
    let shy = "start = 'go'\n[states.go]\nanimation = 'slime/rest'\ndo = ['vanish']";
    let Loaded(pack) = Loaded::new(&with_map(&text).with("data/actors/shy.toml", shy));
    let mut world = enter(&pack);
    let cleared = (0..1000).any(|_| {
        world.step(&pack, &Buttons::RIGHT.into());
        world.events().iter().any(|event| event.kind == EventKind::Secret)
    });
    assert!(cleared && world.hero(0).unwrap().1.at().x > 40 * 16);
}

#[test]
fn a_map_saved_as_json_is_not_passed_over() {
    let files = test_files().with("rooms/trial.tmj", "{}");
    assert_refused(&files, &["rooms/trial.tmj: this is JSON"]);
}

#[test]
fn of_two_portals_in_one_cell_the_open_one_is_taken() {
    let portal = |to, needs| point("portal", "", [1, 0], &[("to", to), ("needs", needs)]);
    let objects = [
        point("entrance", "in", [0, 0], &[]),
        point("entrance", "out", [0, 2], &[]),
        portal("trial/in", "sword"),
        portal("trial/out", "not sword"),
    ];
    let Loaded(pack) = Loaded::new(&with_map(&field("", &objects)));
    let mut world = enter(&pack);
    (0..60).for_each(|_| world.step(&pack, &Buttons::RIGHT.into()));
    assert_eq!(world.hero(0).unwrap().1.at().cell().y, 2);
}

#[test]
fn a_speaker_who_is_left_behind_is_not_mistaken_for_another() {
    let objects = [point("entrance", "", [0, 0], &[]), point("actor", "guide", [0, 1], &[])];
    let guide =
        "role = 'villager'\ndialogue = 'guide'\nstart = 'a'\n[states.a]\nanimation = 'slime/rest'";
    let files = with_map(&field("", &objects))
        .with("rooms/beyond.tmx", field("", &objects))
        .with("data/actors/guide.toml", guide)
        .with(
            "data/dialogue/guide.toml",
            "[[guide]]\nsay = ['Go.']\nthen = ['go beyond', 'become slime']",
        );
    let Loaded(pack) = Loaded::new(&files);
    let mut world = enter(&pack);
    for pad in [Buttons::A, Buttons::empty()].repeat(3) {
        world.step(&pack, &pad.into());
    }
    let (room, _) = world.hero(0).unwrap();
    assert_eq!(room.id.place.name(&pack), "beyond");
    assert_eq!(pack.species.name(room.actors[0].species), "guide");
}

#[test]
fn a_beam_crosses_a_wide_map_by_a_mirror_and_lights_a_lens_out_of_sight() {
    const OBJECTS: &str = "
        arc = { tile = 'pot', solid = true, beam = { to = 'east', along = 'ray', across = 'ray' } }
        ray = { tile = 'floor' }
        glass = { tile = 'pot', solid = true, mirror = [['west', 'south']] }
        lens = { tile = 'pot', solid = true, holds = 'lens-lit' }";
    for (lens_column, is_lit) in [(70, true), (69, false)] {
        let objects = [
            point("entrance", "", [0, 2], &[]),
            point("arc", "", [1, 0], &[]),
            point("glass", "", [70, 0], &[]),
            point("lens", "", [lens_column, 2], &[]),
        ];
        let grass = layer("", 80, &village("floor").repeat(240));
        let text =
            map(80, 3, &format!("{VILLAGE}{grass}<objectgroup>{}</objectgroup>", objects.concat()));
        let Loaded(pack) = Loaded::new(&with_map(&text).with("data/objects/beam.toml", OBJECTS));
        let mut world = enter(&pack);
        (0..100).for_each(|_| world.step(&pack, &Buttons::empty().into()));
        let flag = emberwick::sim::Mark::Flag(pack.flags.id("lens-lit").unwrap());
        assert_eq!(world.progress().has(flag), is_lit);
    }
}
