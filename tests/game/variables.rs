//! Variables in play and in saves.

use emberwick::content::{Difficulty, Files, Pack};
use emberwick::save::Save;
use emberwick::sim::{Buttons, Mark, World};

use crate::arena::{NONE, Play, arena_files, room_with};
use crate::packs::load;

const VARIABLES: &str =
    "water = { values = ['low', 'middle', 'high'], start = 'middle' }\ncount.most = 3";

/// The arena, in which a step east makes `changes`.
fn files(changes: &str, things: &str) -> Files {
    let things = format!("<Trigger when='reached 7,4' do='{changes}'/>{things}");
    arena_files(&room_with("bare", &things)).with("data/variables.toml", VARIABLES)
}

fn stepped(files: &Files) -> Play {
    let mut play = Play::start(files, "arena", Difficulty::Normal);
    play.hold(Buttons::RIGHT, 16);
    play.hold(NONE, 2);
    play
}

fn values(pack: &Pack, world: &World) -> String {
    let values = world.progress().variables().map(|(id, value)| pack.variables[id].describe(value));
    values.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_change_does_what_it_says() {
    for (changes, expected) in [
        ("set water low; add count 2", "2 low"),
        ("add water 5; add count 200; subtract count 1", "2 high"),
        ("cycle water; cycle water; subtract count 1", "0 low"),
        ("set water high; clear water; cycle count", "1 middle"),
    ] {
        let play = stepped(&files(changes, ""));
        assert_eq!(values(play.pack(), play.world()), expected, "{changes}");
    }
    let play = stepped(&files("set a; clear a; toggle b; set c; toggle c", ""));
    let is_set = |name| play.world().story.has(Mark::Flag(play.pack().flags.id(name).unwrap()));
    assert_eq!(["a", "b", "c"].map(is_set), [false, true, false]);
}

#[test]
fn actors_come_and_go_with_a_comparison() {
    for (when, expected) in [
        ("water = high", [0, 1]),
        ("water != high", [1, 0]),
        ("water &lt; high", [1, 0]),
        ("water &lt;= high, water>middle", [0, 1]),
        ("count >= 1 or water = middle", [1, 0]),
        ("not water >= high or sword", [1, 1]),
    ] {
        let files =
            files("set water high", &format!("<Actor name='dummy' at='1,1' when='{when}'/>"));
        let before = Play::start(&files, "arena", Difficulty::Normal);
        assert_eq!([before, stepped(&files)].map(|it| it.room().actors.len()), expected, "{when}");
    }
}

#[test]
fn a_save_knows_values_by_name() {
    let files = files("set water high; add count 2", "");
    let play = stepped(&files);
    let save = Save::of(play.pack(), play.world()).unwrap();
    for (variables, expected) in [
        (VARIABLES, "2 high"),
        (
            "water.values = ['high', 'low']\ncount.most = 9\nadded = { most = 9, start = 7 }",
            "7 2 high",
        ),
        ("water.values = ['low', 'high']\ncount = { most = 1, start = 1 }", "1 high"),
    ] {
        let pack = load(&files.clone().with("data/variables.toml", variables));
        let world = save.resume(&pack, 0).unwrap();
        assert_eq!(values(&pack, &world), expected);
        assert!(world.is_valid(&pack));
    }
}

#[test]
fn a_world_with_a_value_out_of_range_is_not_valid() {
    let files = files("add count 2", "");
    let play = stepped(&files);
    assert!(play.world().is_valid(play.pack()));
    for variables in [VARIABLES.replace('3', "1"), "count.most = 3".to_owned()] {
        assert!(
            !play.world().is_valid(&load(&files.clone().with("data/variables.toml", variables)))
        );
    }
}
