//! Saves follow their pack, and keep what it does not know.

use std::fs;

use emberwick::content::Pack;
use emberwick::desktop::Paths;
use emberwick::desktop::disk::open_pack;
use emberwick::desktop::disk::{SaveFolder, Saves};
use emberwick::save::{Save, SaveSlot};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::harness::*;
use crate::packs;

const KEY: &str = "<Item name='key' at='7,4'/>";

fn start(home: &Home, pack: &str) -> Harness {
    let paths = Paths { pack: Some(home.path(pack)), record: None, ..home.paths() };
    let mut harness = Harness(emberwick::desktop::play(paths, Default::default()).unwrap());
    harness.wait(50);
    harness
}

/// Begins a story in the first slot, or goes on with it, and quits.
fn play(home: &Home, pack: &str) {
    let mut harness = start(home, pack);
    harness.keys("Enter Enter");
    if harness.scene() != "play" {
        harness.keys("Enter");
    }
    harness.hold("Right", 30);
    harness.0.close().unwrap();
}

fn story(home: &Home, pack: &str) -> Option<Save> {
    start(home, pack).game().profile.slots[0].story().cloned()
}

fn rename(home: &Home, from: &str, to: &str) {
    fs::rename(home.path(from), home.path(to)).unwrap();
}

fn copy(home: &Home, from: &str, to: &str) {
    packs::write(&open_pack(&home.path(from)).unwrap(), &home.path(to));
}

#[test]
fn saves_follow_a_pack_with_no_id_that_is_moved_edited_and_moved_back() {
    let home = Home::with_room(KEY);
    play(&home, "pack");
    let first = story(&home, "pack").unwrap();
    copy(&home, "pack", "twin");
    assert_eq!(story(&home, "twin"), None, "a copy is another pack while the first is there");

    rename(&home, "pack", "moved");
    home.write("moved/data/dialogue/more.toml", "[[more]]\nsay = ['More.']");
    assert_eq!(story(&home, "moved").as_ref(), Some(&first));
    play(&home, "moved");
    rename(&home, "moved", "pack");
    assert!(story(&home, "pack").unwrap().frames > first.frames);
}

#[test]
fn saves_go_by_a_packs_id_and_come_along_when_it_first_gets_one() {
    let home = Home::with_room(KEY);
    play(&home, "pack");
    home.write("pack/pack.toml", "id = 'Moss'");
    let saved = story(&home, "pack");
    assert!(saved.is_some());
    copy(&home, "pack", "second");
    home.write("second/pack.toml", "\u{feff}id = \"moss\"\r\n");
    assert_eq!(story(&home, "second"), saved);

    home.write("second/pack.toml", "id = 'fern'");
    assert_eq!(story(&home, "second"), None);
    play(&home, "second");
    assert_eq!(story(&home, "pack"), saved);
    assert_eq!(
        start(&home, "pack").0.machine.pack().hash,
        start(&home, "second").0.machine.pack().hash
    );
}

#[test]
fn saves_that_0_1_0_made_at_a_packs_path_are_found_and_then_follow_it() {
    let home = Home::with_room(KEY);
    let path = home.path("pack").canonicalize().unwrap();
    let hash = xxh3_64(path.as_os_str().as_encoded_bytes()) as u32;
    let old = include_bytes!("../fixtures/0.1.0/slot1.json");
    home.write(&format!("data/saves/pack-{hash:08x}/slot1.json"), old);
    let old = Save::from_file(old).ok();
    assert_eq!(story(&home, "pack"), old);
    rename(&home, "pack", "moved");
    assert_eq!(story(&home, "moved"), old);
}

#[test]
fn another_story_does_not_take_the_saves_of_a_pack_that_is_gone() {
    let home = Home::with_room(KEY);
    play(&home, "pack");
    rename(&home, "pack", "unplugged");
    let other = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/pack");
    assert_eq!(story(&home, other), None);
    assert!(story(&home, "unplugged").is_some());
}

#[cfg(unix)]
#[test]
fn saves_that_are_out_of_reach_are_not_shown_as_empty() {
    // A link to a drive that is not there, and one that cannot be followed even by root.
    for target in ["unmounted", "emberwick"] {
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join("saves")).unwrap();
        std::os::unix::fs::symlink(target, data.path().join("saves/emberwick")).unwrap();
        let mut messages = Vec::new();
        let saves = Saves::open(SaveFolder::built_in(data.path()), &mut messages);
        assert_eq!(saves.profile().slots, [const { SaveSlot::Unreadable }; 3]);
        assert!(messages.len() == 1 && messages[0].contains("saves/emberwick"), "{messages:?}");
    }
}

#[test]
fn names_that_the_pack_lacks_outlast_play_and_count_again_when_it_has_them() {
    let home = Home::with_room(KEY);
    play(&home, "pack");
    let pack = Pack::load(&open_pack(&home.path("pack")).unwrap()).unwrap();
    let folder =
        SaveFolder::find(&home.path("data"), &pack, Some(&home.path("pack")), &mut Vec::new());
    let read =
        |name| serde_json::from_slice::<Value>(&fs::read(folder.path.join(name)).unwrap()).unwrap();
    let mut file = read("slot1.json");
    let talk = json!({"dialogue": "gone", "place": "arena", "room": "a", "trigger": null, "speaker": null, "scene": null});
    let raft = json!({"home": ["z", [1, 1]], "at": ["a", [2, 2]], "object": "raft", "heading": "east", "rolling": false});
    let unknown = [
        ("/story/items", json!(["balloon"])),
        ("/story/flags", json!(["waved"])),
        ("/story/kits", json!([{"worn": ["balloon"], "flames": 0}])),
        ("/story/places/arena/movables", json!([raft])),
        ("/story/conversations", json!([talk])),
        ("/story/places/arena/rooms/a/fired", json!(["old-trigger"])),
        ("/story/places/arena/rooms/a/struck", json!([[90, 90]])),
    ];
    for (pointer, value) in &unknown {
        let list = file.pointer_mut(pointer).unwrap().as_array_mut().unwrap();
        list.clone_from(value.as_array().unwrap());
    }
    file["story"]["places"]["attic"] = file["story"]["places"]["arena"].clone();
    file["story"]["places"]["arena"]["rooms"]["z"] =
        file["story"]["places"]["arena"]["rooms"]["a"].clone();
    fs::write(folder.path.join("slot1.json"), file.to_string()).unwrap();

    (0..2).for_each(|_| play(&home, "pack"));
    for name in ["slot1.json", "slot1.last.json"] {
        let mut kept = read(name);
        assert!(kept["story"]["frames"].as_u64() > file["story"]["frames"].as_u64());
        kept["story"]["frames"] = file["story"]["frames"].clone();
        assert_eq!(kept, file);
    }

    // The item comes back into the pack while the story is being played.
    let mut harness = start(&home, "pack");
    harness.keys("Enter Enter");
    let balloon = "\n[balloon]\ntitle = 'Balloon'\ngives = 'keepsake'\nanimation = 'effects/key'";
    home.write("pack/data/items.toml", home.read("pack/data/items.toml") + balloon);
    harness.until(|harness| harness.0.machine.pack().items.id("balloon").is_some());
    assert_eq!(harness.world().story.items().count(), 1);
}
