//! A crash leaves a replay of itself, and the saves.

use std::fs;
use std::net::UdpSocket;
use std::path::Path;

use emberwick::app::Machine;
use emberwick::desktop::Paths;
use emberwick::replay::Setup;
use emberwick::save::Save;
use tempfile::TempDir;

use crate::crash::{child_folder, faulty, reproduce, spawn_child};
use crate::harness::*;
use crate::packs::test_files;
use crate::programs;

fn start_faulty(data: &Path) -> Harness {
    let paths =
        Paths { data: data.into(), pack: Some(programs::test_folder().into()), ..Paths::default() };
    let mut frontend =
        emberwick::desktop::play(paths, Setup { seed: 5, ..Setup::default() }).unwrap();
    frontend.machine = Machine::resume(faulty(&test_files()), frontend.machine.game.clone());
    Harness(frontend)
}

/// From the title into the Undercroft, back in time a little, and on to the bug.
fn descend_and_crash(mut harness: Harness, data: &Path) {
    harness.keys("Down");
    while harness.scene() != "play" {
        harness.keys("Space");
    }
    harness.hold("Left", 40);
    harness.hold("R", 10);
    harness.hold("Up", 9);
    fs::create_dir_all(data).unwrap();
    fs::write(data.join("world"), harness.world().encode()).unwrap();
    harness.hold("Z", 1);
}

/// Lets `before` play in another process, which then crashes, and checks the replay that it leaves.
fn crash_after(before: fn(&mut Harness)) -> TempDir {
    if let Some(data) = child_folder() {
        let mut harness = start_faulty(&data);
        before(&mut harness);
        descend_and_crash(harness, &data);
    }
    let data = TempDir::new().unwrap();
    assert!(child_folder().is_none(), "it did not crash");
    let errors =
        String::from_utf8(spawn_child(data.path()).wait_with_output().unwrap().stderr).unwrap();
    let machine = reproduce(&errors, data.path(), faulty(&test_files()));
    assert!(machine.game.world().unwrap().encode() == fs::read(data.path().join("world")).unwrap());
    data
}

#[test]
fn a_crash_leaves_a_replay_that_reproduces_it_and_the_story_saved() {
    let data = crash_after(|harness| {
        while harness.scene() != "play" {
            harness.keys("Space");
        }
        harness.keys("Enter Left Up Space");
        assert_eq!(harness.scene(), "title");
    });
    let saves = data.path().join("saves");
    let saved = fs::read(saves.join(&listing(&saves)[0]).join("slot1.json")).unwrap();
    assert!(Save::from_file(&saved).unwrap().frames > 0);
}

#[test]
fn after_online_play_the_replay_begins_again_at_the_title() {
    crash_after(|harness| {
        let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
        harness.0.machine.join(&deaf.local_addr().unwrap().to_string(), "CODE".parse().unwrap());
        while harness.scene() != "title" {
            harness.keys("Z");
        }
    });
}

#[test]
fn being_ready_for_a_crash_allocates_nothing_in_a_steady_frame() {
    let home = Home::with_room("");
    let paths = Paths { record: None, ..home.paths() };
    let setup = Setup { start: Some("arena".into()), ..Setup::default() };
    let mut harness = Harness(emberwick::desktop::play(paths, setup).unwrap());
    harness.wait(100);
    let allocates = |_: &u32| allocation_counter::measure(|| harness.wait(1)).count_total > 0;
    assert_eq!((0..600).filter(allocates).count(), 0);
    assert!(!home.path("data/crashes").exists());
}
