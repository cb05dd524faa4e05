//! `emberwick-tools dungeon`, run as a user runs it.

use std::process::Output;

use emberwick::checker;
use emberwick::desktop::disk::open_pack;
use serde_json::{Value, json};

use crate::generator;
use crate::packs::TEST_PACK;
use crate::programs;

fn dungeon(args: &[&str]) -> Output {
    programs::tools().arg("dungeon").args(args).output().unwrap()
}

#[test]
fn json_and_text_describe_the_floor_that_is_played() {
    let args = ["--seed", "5", "--rooms", "20", "--depth", "2", "--json"];
    let printed: Value = serde_json::from_slice(&dungeon(&args).stdout).unwrap();
    let level = generator(5, 2, Some(20)).level(&TEST_PACK);
    let list = |key: &str| printed[key].as_array().unwrap().iter();
    assert_eq!(printed["start"], json!([4, 9]));
    let places = level.rooms.iter().map(|room| json!([room.at.x, room.at.y]));
    assert!(list("rooms").map(|room| room["at"].clone()).eq(places));
    let holding = |name| list("rooms").filter(|room| room["holds"] == json!([name])).count();
    let locks = list("doors").filter(|door| door["kind"] == "locked").count();
    assert_eq!([holding("boss"), holding("boomerang"), holding("key"), locks], [1, 1, 4, 4]);
    let sides = level.rooms.iter().flat_map(|room| room.doors.iter().flatten());
    assert_eq!(list("doors").count() * 2, sides.count());

    let text = String::from_utf8(dungeon(&args[..6]).stdout).unwrap();
    let (map, _key) = text.split_once("@ start").unwrap();
    assert_eq!(map.matches(|sign: char| sign == '@' || sign.is_alphabetic()).count(), 20);
    assert_eq!(map.matches('#').count(), locks);
}

#[test]
fn an_exported_pack_starts_in_the_dungeon_passes_the_checker_and_is_never_overwritten() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("mon donjon d’été");
    let export = |seed| dungeon(&["--seed", seed, "-o", folder.to_str().unwrap()]);
    assert!(export("7").status.success());
    let again = export("8");
    assert_eq!(again.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&again.stderr).contains("is not empty"));

    let (pack, problems) = checker::files(&open_pack(&folder).unwrap());
    assert_eq!(problems.to_string(), "");
    let names = |rooms: &[emberwick::content::Room]| -> Vec<String> {
        rooms.iter().map(|room| room.name.clone()).collect()
    };
    let start = &pack.levels[pack.rules.start.unwrap()];
    assert_eq!(names(&start.rooms), names(&generator(7, 1, None).level(&TEST_PACK).rooms));
    assert_eq!(pack.rules.arrivals["dungeon"].has, pack.rules.arrivals["undercroft"].has);
}

#[test]
fn numbers_out_of_range_are_wrong_calls() {
    for [option, value] in [["--rooms", "9"], ["--rooms", "101"], ["--depth", "0"]] {
        assert_eq!(dungeon(&["--seed", "1", option, value]).status.code(), Some(2));
    }
}
