//! Holding rewind.

use emberwick::desktop::disk::{SaveFolder, Saves};
use emberwick::frontend::controls::Event;
use emberwick::save::Profile;

use crate::harness::*;

#[test]
fn rewinding_shows_earlier_frames_exactly_and_cuts_the_recording_back() {
    let home = Home::with_room("<Actor name='bat' at='1,1'/><Actor name='slime' at='12,8'/>");
    let mut sofa = home.start("arena");
    let mut past = Vec::new();
    for key in ["Right", "Space", "Down", "ShiftLeft", "Left"] {
        for _ in 0..31 {
            sofa.hold(key, 1);
            past.push((sofa.game().encode(), sofa.0.picture.clone()));
        }
    }
    for (state, picture) in past.iter().rev().step_by(2).skip(1).take(70) {
        sofa.hold("R", 1);
        assert!(sofa.game().encode() == *state && sofa.0.picture == *picture);
    }
    sofa.hold("Up", 100);
    assert_eq!(home.close_and_replay(sofa), 50 + 155 - 140 + 100);
}

#[test]
fn it_reaches_back_thirty_seconds_of_play_past_menus_and_leaves_the_options_alone() {
    let home = Home::with_room("");
    let mut sofa = home.start("arena");
    sofa.wait(2500);
    sofa.keys("Enter Left Down Space Down Right");
    sofa.wait(2000);
    sofa.keys("Z Z");
    let tick = sofa.world().tick;
    sofa.hold("R", 1100);
    assert!((1803..1803 + 150).contains(&(tick - sofa.world().tick)), "{}", sofa.world().tick);
    assert!(sofa.scene() == "play" && sofa.settings().fullscreen);
    home.close_and_replay(sofa);
}

#[test]
fn it_undoes_a_game_over_but_not_a_return_to_the_title() {
    let home = Home::with_room("<Actor name='dummy' at='13,4'/>");
    let mut sofa = home.start("arena");
    sofa.hold("Right", 1200);
    assert_eq!(sofa.scene(), "game-over");
    sofa.hold("R", 100);
    assert!(sofa.scene() == "play" && sofa.hero().health > 0);
    sofa.keys("Enter Left Up Space");
    sofa.hold("R", 10);
    assert_eq!(sofa.scene(), "title");
    home.close_and_replay(sofa);
}

#[test]
fn saving_waits_until_rewind_is_let_go() {
    let home = Home::with_room("<Item name='key' at='7,4'/>");
    let mut sofa = home.start("title");
    let pack = sofa.0.machine.pack().clone();
    let on_disk = || -> Profile {
        let folder =
            SaveFolder::find(&home.path("data"), &pack, Some(&home.path("pack")), &mut Vec::new());
        Saves::open(folder, &mut Vec::new()).profile().clone()
    };
    sofa.keys("Enter Enter Enter");
    sofa.hold("Right", 30);
    let with_key = sofa.game().profile.clone();
    sofa.until(|_| on_disk() == with_key);
    sofa.0.handle(Event::Key(control("R"), true));
    sofa.until(|sofa| sofa.game().profile != with_key);
    sofa.wait(30);
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert_eq!(on_disk(), with_key);
    sofa.0.handle(Event::Key(control("R"), false));
    sofa.until(|sofa| on_disk() == sofa.game().profile);
}
