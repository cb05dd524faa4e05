//! What each released version stored still opens whole. The files in `tests/fixtures` never change:
//! a release that alters a format adds a folder, and migrates the older ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use emberwick::app::{Game, Pilot};
use emberwick::autoplay::Goal;
use emberwick::checker;
use emberwick::desktop::disk::SettingsFile;
use emberwick::desktop::disk::{open_pack, open_replay};
use emberwick::replay::Setup;
use emberwick::save::Save;
use emberwick::session::Session;
use emberwick::sim::RULES_VERSION;
use serde_json::{Value, json};

use crate::packs::GAME;

fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let releases: Vec<_> = folders.unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

fn json(save: &Save) -> Value {
    serde_json::to_value(save).unwrap()
}

/// A prize's old room and cell, and its new ones. Cells count from the wall.
type Prize = (&'static str, [i32; 2], &'static str, [i32; 2]);

/// Each rebuilt dungeon, with the room and pixel of its door, and its prizes in the order of the new
/// rooms' records.
const REBUILT: [(&str, &str, [i32; 2], &[Prize]); 3] = [
    (
        "mill",
        "porch",
        [128, 152],
        &[
            ("cellar", [10, 9], "den", [10, 9]),
            ("cellar", [11, 7], "den", [11, 7]),
            ("toll", [9, 5], "vaults", [13, 9]),
            ("eddies", [5, 4], "scales", [8, 2]),
            ("king", [7, 2], "king", [13, 5]),
            ("reckoning", [7, 2], "strongroom", [3, 1]),
            ("eel", [7, 1], "eel", [7, 9]),
        ],
    ),
    (
        "mine",
        "adit",
        [120, 168],
        &[
            ("adit", [12, 3], "adit", [12, 9]),
            ("ledges", [1, 1], "haunt", [4, 5]),
            ("cabin", [13, 1], "bank", [13, 1]),
            ("knocker", [8, 5], "knocker", [10, 5]),
            ("lamproom", [13, 2], "lamproom", [10, 10]),
            ("grotto", [13, 4], "grotto", [4, 3]),
            ("grotto", [8, 9], "flume", [2, 2]),
            ("queen", [7, 5], "queen", [8, 7]),
        ],
    ),
    (
        "forge",
        "porch",
        [120, 168],
        &[
            ("porch", [14, 4], "porch", [14, 3]),
            ("strongroom", [6, 6], "strongroom", [6, 6]),
            ("cubby", [13, 4], "cubby", [13, 4]),
            ("sorting", [1, 2], "fettling", [7, 7]),
            ("sorting", [14, 10], "range", [1, 7]),
            ("coal-hole", [14, 9], "coal-hole", [14, 9]),
            ("ram", [7, 5], "ram", [7, 4]),
            ("magazine", [1, 9], "magazine", [1, 9]),
            ("slagheap", [1, 9], "slagheap", [1, 9]),
            ("masterpiece", [14, 8], "dispatch", [8, 4]),
            ("bellows", [7, 7], "bellows", [7, 7]),
        ],
    ),
];

/// What a save of 0.1.0 should become. It keeps each old dungeon's map, great key and prizes.
fn rebuilt(mut save: Value) -> Value {
    let mut flags: BTreeSet<String> = serde_json::from_value(save["flags"].take()).unwrap();
    if flags.contains("beat-wheel-eel") {
        flags.insert("mill-hoist-free".into());
        save["variables"]["mill-water"] = "middle".into();
    }
    if flags.contains("beat-moth-queen") {
        flags.extend(["west", "north", "east"].map(|it| format!("mine-span-{it}")));
    }
    for (place, room, pixel, prizes) in REBUILT {
        save["rebuilt"][place] = 1.into();
        let door = json!({ "place": place, "room": room, "pixel": pixel, "facing": "north" });
        for key in ["at", "checkpoint"] {
            if save[key]["place"] == place {
                save[key] = door.clone();
            }
        }
        flags.retain(|it| !(it.starts_with(place) && it.ends_with("-loop")));
        let Some(old) = save["places"].as_object_mut().unwrap().remove(place) else { continue };
        let mut rooms = BTreeMap::<_, Vec<_>>::new();
        for &(room, cell, new_room, new_cell) in prizes {
            if old["rooms"][room]["taken"].as_array().is_some_and(|it| it.contains(&json!(cell))) {
                rooms.entry(new_room).or_default().push(new_cell);
            }
        }
        let rooms = rooms.into_iter().map(|(name, taken)| (name, json!({ "taken": taken })));
        let rooms = BTreeMap::from_iter(rooms);
        if !rooms.is_empty() {
            save["places"][place] =
                json!({ "boss_key": old["boss_key"], "map": old["map"], "rooms": rooms });
        }
    }
    save["flags"] = json!(flags);
    // Reading it back fills in what is left out here.
    json(&serde_json::from_value(save).unwrap())
}

#[test]
fn an_old_save_resumes_with_nothing_lost() {
    let more = |release: &PathBuf| {
        fs::read_dir(release.join("saves")).unwrap().map(|it| it.unwrap().path())
    };
    let paths = |release: &PathBuf| more(release).chain([release.join("slot1.json")]);
    let paths: Vec<_> = releases().iter().flat_map(paths).collect();
    assert!(paths.len() > 50);
    for path in paths {
        let save = Save::from_file(&fs::read(&path).unwrap()).unwrap();
        let world = save.resume(&GAME, 0).unwrap();
        // Names that the game had lost would be missing from a new save.
        let mut again = Save::of(&GAME, &world).unwrap();
        again.has_ended = save.has_ended;
        assert_eq!(json(&again), rebuilt(json(&save)), "{}", path.display());
        let place = Session::new(&GAME, world, 1).world.rooms[0].id.place;
        assert_eq!(place.name(&GAME), save.at.place);
    }
}

#[test]
fn old_settings_keep_every_value() {
    for release in releases() {
        let mut messages = Vec::new();
        let (_, settings) = SettingsFile::open(&release, &mut messages);
        assert_eq!(messages, [""; 0]);
        let stored: toml::Table =
            fs::read_to_string(release.join("settings.toml")).unwrap().parse().unwrap();
        let kept = toml::Table::try_from(&settings).unwrap();
        stored.iter().for_each(|(key, value)| assert_eq!(kept.get(key), Some(value), "{key}"));
    }
}

#[test]
fn an_old_pack_passes_and_its_replay_plays_alike_or_says_that_the_rules_differ() {
    for release in releases() {
        let (pack, problems) = checker::files(&open_pack(&release.join("pack")).unwrap());
        let pack = Arc::new(problems.or(pack).unwrap_or_else(|problems| panic!("{problems}")));
        let playback = open_replay(&release.join("replay.txt")).unwrap();
        assert!(playback.replay.frames() > 1000);
        let caveat = playback.caveat(&pack);
        let is_current = playback.replay.rules == Some(RULES_VERSION);
        let says = |words| caveat.as_ref().is_some_and(|it| it.contains(words));
        assert!(says("under other rules") != is_current && !says("content"), "{caveat:?}");
        let mut machine = playback.machine(pack.clone()).unwrap();
        let mut places = BTreeSet::new();
        for (frames, input) in (1..).zip(playback.replay.inputs()) {
            machine.frame(&input, None, None);
            assert_eq!(machine.console.first_violation(), None);
            let divergence = playback.divergence(frames, &machine.game);
            assert!(divergence.is_none() || !is_current, "raise RULES_VERSION");
            places.extend(machine.game.world().map(|world| world.rooms[0].id.place));
        }
        // Under any rules it gets through the menus and into the game.
        assert!(!places.is_empty());
        assert!(machine.game.world().unwrap().is_won(&pack) || !is_current);

        let mut game = Game::new(&pack, &Setup::default()).unwrap();
        let mut pilot = Pilot::new(&game, Goal::Ending);
        while let Some(input) = pilot.input(&pack, &game).unwrap() {
            game.step(&pack, &input, &mut Default::default());
        }
        assert!(game.world().unwrap().is_won(&pack), "the pack can no longer be finished");
    }
}
