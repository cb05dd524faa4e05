//! Holding rewind.

use emberwick::desktop::disk::{SaveFolder, Saves};
use emberwick::frontend::controls::Event;
use emberwick::save::Profile;

use crate::harness::*;

#[test]
fn rewinding_shows_earlier_frames_exactly_and_cuts_the_recording_back() {
    let home = Home::with_room("<Actor name='bat' at='1,1'/><Actor name='slime' at='12,8'/>");
    let mut harness = home.start("arena");
    let mut past = Vec::new();
    for key in ["Right", "Space", "Down", "ShiftLeft", "Left"] {
        for _ in 0..31 {
            harness.hold(key, 1);
            past.push((harness.game().encode(), harness.0.picture.clone()));
        }
    }
    for (state, picture) in past.iter().rev().step_by(2).skip(1).take(70) {
        harness.hold("R", 1);
        assert!(harness.game().encode() == *state && harness.0.picture == *picture);
    }
    harness.hold("Up", 100);
    assert_eq!(home.close_and_replay(harness), 50 + 155 - 140 + 100);
}

#[test]
fn it_reaches_back_thirty_seconds_of_play_past_menus_and_leaves_the_options_alone() {
    let home = Home::with_room("");
    let mut harness = home.start("arena");
    harness.wait(2500);
    harness.keys("Enter Left Down Space Down Right");
    harness.wait(2000);
    harness.keys("Z Z");
    let tick = harness.world().tick;
    harness.hold("R", 1100);
    assert!(
        (1803..1803 + 150).contains(&(tick - harness.world().tick)),
        "{}",
        harness.world().tick
    );
    assert!(harness.scene() == "play" && harness.settings().fullscreen);
    home.close_and_replay(harness);
}

#[test]
fn it_undoes_a_game_over_but_not_a_return_to_the_title() {
    let home = Home::with_room("<Actor name='dummy' at='13,4'/>");
    let mut harness = home.start("arena");
    harness.hold("Right", 1200);
    assert_eq!(harness.scene(), "game-over");
    harness.hold("R", 100);
    assert!(harness.scene() == "play" && harness.hero().health > 0);
    harness.keys("Enter Left Up Space");
    harness.hold("R", 10);
    assert_eq!(harness.scene(), "title");
    home.close_and_replay(harness);
}

#[test]
fn saving_waits_until_rewind_is_let_go() {
    let home = Home::with_room("<Item name='key' at='7,4'/>");
    let mut harness = home.start("title");
    let pack = harness.0.machine.pack().clone();
    let on_disk = || -> Profile {
        let folder =
            SaveFolder::find(&home.path("data"), &pack, Some(&home.path("pack")), &mut Vec::new());
        Saves::open(folder, &mut Vec::new()).profile().clone()
    };
    harness.keys("Enter Enter Enter");
    harness.hold("Right", 30);
    let with_key = harness.game().profile.clone();
    harness.until(|_| on_disk() == with_key);
    harness.0.handle(Event::Key(control("R"), true));
    harness.until(|harness| harness.game().profile != with_key);
    harness.wait(30);
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert_eq!(on_disk(), with_key);
    harness.0.handle(Event::Key(control("R"), false));
    harness.until(|harness| on_disk() == harness.game().profile);
}
