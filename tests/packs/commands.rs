//! `check` and `new`, through the real program.

use emberwick::content::Pack;
use emberwick::desktop::disk::open_pack;
use serde_json::{Value, json};

use crate::packs::game_files;
use crate::shell::Shell;

const CELLAR: &str = "p/rooms/cellar/cellar.xml";

/// A shell with the small pack in `p`.
fn started() -> Shell {
    let shell = Shell::built_in();
    assert_eq!(shell.run("new p").status, 0);
    shell
}

/// The file and cause of each problem of the pack `p`, which must fail.
fn problems(shell: &Shell) -> Vec<String> {
    let report = shell.json("check p --json", 1);
    assert_eq!(report["ok"], false);
    let text =
        |it: &Value| format!("{}: {}", it["file"].as_str().unwrap(), it["cause"].as_str().unwrap());
    report["problems"].as_array().unwrap().iter().map(text).collect()
}

#[test]
fn the_built_in_game_passes() {
    let report = Shell::built_in().json("check --json", 0);
    assert_eq!([&report["ok"], &report["problems"]], [&json!(true), &json!([])]);
    for (list, name) in [("enemies", "skeleton"), ("items", "boomerang"), ("tunes", "title")] {
        assert!(report[list].as_array().unwrap().contains(&json!(name)));
    }
}

#[test]
fn the_small_pack_has_a_dungeon_and_a_map() {
    let shell = started();
    let places = json!([{"name": "cellar", "rooms": 3}, {"name": "glade", "cells": [22, 16]}]);
    assert_eq!(shell.json("check p --json", 0)["places"], places);
    assert_eq!(shell.json("check --pack p --json", 0)["places"], places);
    assert!(shell.read("p/data/game.toml").contains("# after a hit"));
}

#[test]
fn the_small_packs_keeper_gives_the_sword_that_opens_the_cellar() {
    let shell = started();
    let talk = "1 a\n40 -\n".repeat(6);
    shell.write("run.txt", &format!("start = glade\n30 -\n50 up\n{talk}"));
    let report = shell.json("replay run.txt --pack p --json", 0);
    assert_eq!(report["players"][0]["items"], json!(["sword"]));
}

#[test]
fn the_full_pack_is_the_game() {
    let shell = Shell::built_in();
    assert_eq!(shell.run("new p --full").status, 0);
    let hash = |files| Pack::load(&files).map(|pack| pack.hash).unwrap();
    assert_eq!(hash(open_pack(&shell.path("p")).unwrap()), hash(game_files()));
}

#[test]
fn new_replaces_nothing() {
    let shell = Shell::new();
    shell.write("p/README.md", "mine");
    for call in ["new p", "new p --full", "new p/README.md"] {
        assert_eq!(shell.run(call).status, 1, "{call}");
    }
    assert_eq!(shell.read("p/README.md"), "mine");
    assert!(!shell.path("p/data").exists());
}

#[test]
fn a_folder_that_is_no_pack_fails_in_json_too() {
    let shell = Shell::new();
    shell.write("p/notes.txt", "");
    assert_eq!(problems(&shell), ["p: this is not a pack: it has no `data` folder"]);
}

#[test]
fn problems_go_to_standard_error_with_file_line_and_remedy() {
    let shell = Shell::with_pack("p");
    shell.edit(CELLAR, r#"item="boomerang""#, r#"item="boomerang" needs="boomerang""#);
    let result = shell.run("check p");
    assert_eq!((result.status, result.out.as_str()), (1, ""));
    let told = "error: rooms/cellar/cellar.xml:24: the `boomerang` in `cellar/vault` cannot be reached; see";
    assert!(result.errors.contains(told) && result.errors.contains("cannot be won"), "{result:?}");
}

#[test]
fn a_broken_map_does_not_hide_a_dungeons_problems() {
    let shell = Shell::with_pack("p");
    shell.edit("p/rooms/glade.tmx", r#"name="keeper""#, r#"name="keper""#);
    assert_eq!(problems(&shell), ["rooms/glade.tmx: there is no actor called `keper`"]);
    shell.edit(CELLAR, "drop key", "drop purse");
    let found = problems(&shell);
    assert!(found.iter().any(|it| it.ends_with("the room `cellar/vault` cannot be reached")));
    assert!(found.iter().any(|it| it.contains("keper")));
}

#[test]
fn a_mistake_is_not_reported_again_as_its_consequences() {
    let mistakes = [
        (CELLAR, "drop key", "drop kye"),
        ("p/rooms/cellar/pool.txt", "~~~~~......,.p", "~~~~~......,.?"),
        ("p/data/dialogue/glade.toml", "give sword", "give swrod"),
    ];
    for (path, old, new) in mistakes {
        let shell = Shell::with_pack("p");
        shell.edit(path, old, new);
        assert_eq!(problems(&shell).len(), 1, "{new}");
    }
}

#[test]
fn broken_music_does_not_hide_the_storys_problems() {
    let shell = Shell::with_pack("p");
    shell.write("p/data/music/tunes/hum.txt", "not a tune");
    shell.edit(CELLAR, r#"side="north" kind="locked""#, r#"side="north" kind="one-way""#);
    let found = problems(&shell);
    assert!(found.iter().any(|it| it.starts_with("data/music/tunes/hum.txt")), "{found:?}");
    assert!(found.iter().any(|it| it.contains("the game cannot be won")), "{found:?}");
}
