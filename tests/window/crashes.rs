//! A crash leaves a replay of itself, and the saves.

use std::fs;
use std::net::UdpSocket;
use std::path::Path;

use emberwick::app::Machine;
use emberwick::desktop::Paths;
use emberwick::replay::Setup;
use emberwick::save::Save;
use tempfile::TempDir;

use crate::crash::{faulty, reproduce, victim, victim_folder};
use crate::harness::*;
use crate::packs::test_files;
use crate::programs;

fn switch_on(data: &Path) -> Sofa {
    let paths =
        Paths { data: data.into(), pack: Some(programs::test_folder().into()), ..Paths::default() };
    let mut frontend =
        emberwick::desktop::play(paths, Setup { seed: 5, ..Setup::default() }).unwrap();
    frontend.machine = Machine::resume(faulty(&test_files()), frontend.machine.game.clone());
    Sofa(frontend)
}

/// From the title into the Undercroft, back in time a little, and on to the bug.
fn descend_and_crash(mut sofa: Sofa, data: &Path) {
    sofa.keys("Down");
    while sofa.scene() != "play" {
        sofa.keys("Space");
    }
    sofa.hold("Left", 40);
    sofa.hold("R", 10);
    sofa.hold("Up", 9);
    fs::create_dir_all(data).unwrap();
    fs::write(data.join("world"), sofa.world().encode()).unwrap();
    sofa.hold("Z", 1);
}

/// Lets `before` play in another process, which then crashes, and checks the replay that it leaves.
fn crash_after(before: fn(&mut Sofa)) -> TempDir {
    if let Some(data) = victim_folder() {
        let mut sofa = switch_on(&data);
        before(&mut sofa);
        descend_and_crash(sofa, &data);
    }
    let data = TempDir::new().unwrap();
    assert!(victim_folder().is_none(), "it did not crash");
    let errors = String::from_utf8(victim(data.path()).wait_with_output().unwrap().stderr).unwrap();
    let machine = reproduce(&errors, data.path(), faulty(&test_files()));
    assert!(machine.game.world().unwrap().encode() == fs::read(data.path().join("world")).unwrap());
    data
}

#[test]
fn a_crash_leaves_a_replay_that_reproduces_it_and_the_story_saved() {
    let data = crash_after(|sofa| {
        while sofa.scene() != "play" {
            sofa.keys("Space");
        }
        sofa.keys("Enter Left Up Space");
        assert_eq!(sofa.scene(), "title");
    });
    let saves = data.path().join("saves");
    let saved = fs::read(saves.join(&listing(&saves)[0]).join("slot1.json")).unwrap();
    assert!(Save::from_file(&saved).unwrap().frames > 0);
}

#[test]
fn after_online_play_the_replay_begins_again_at_the_title() {
    crash_after(|sofa| {
        let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
        sofa.0.machine.join(&deaf.local_addr().unwrap().to_string(), "CODE".parse().unwrap());
        while sofa.scene() != "title" {
            sofa.keys("Z");
        }
    });
}

#[test]
fn being_ready_for_a_crash_allocates_nothing_in_a_steady_frame() {
    let home = Home::with_room("");
    let paths = Paths { record: None, ..home.paths() };
    let setup = Setup { start: Some("arena".into()), ..Setup::default() };
    let mut sofa = Sofa(emberwick::desktop::play(paths, setup).unwrap());
    sofa.wait(100);
    let allocates = |_: &u32| allocation_counter::measure(|| sofa.wait(1)).count_total > 0;
    assert_eq!((0..600).filter(allocates).count(), 0);
    assert!(!home.path("data/crashes").exists());
}
