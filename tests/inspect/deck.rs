//! Pausing, stepping and seeking, with no window.

use std::fs;

use emberwick::nes::Picture;
use emberwick::platform::cabinet::{Cabinet, Deck, Paths};
use tempfile::TempDir;

const RATE: f64 = 48_000.0;
const LENGTH: u64 = 2400;

fn watch(folder: &TempDir, is_on: bool) -> (Cabinet, Deck) {
    let replay = folder.path().join("walk.txt");
    fs::write(&replay, crate::walk("undercroft") + &"25 left\n25 right+a\n".repeat(40)).unwrap();
    let paths = Paths { data: folder.path().to_owned(), ..Paths::default() };
    let mut deck = Deck::default();
    deck.switch(is_on);
    (Cabinet::watch(paths, &replay).unwrap(), deck)
}

/// Each frame's picture and hash with nobody looking.
fn unwatched(folder: &TempDir, frames: u64) -> Vec<(Picture, Vec<u8>)> {
    let (mut cabinet, _) = watch(folder, false);
    let frame = |_| {
        cabinet.frame(RATE);
        (cabinet.picture.clone(), cabinet.machine.game.encode())
    };
    (0..frames).map(frame).collect()
}

#[test]
fn stepping_back_and_on_shows_the_same_frames_and_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let (truth, (mut cabinet, mut deck)) = (unwatched(&folder, 120), watch(&folder, true));
    (0..100).for_each(|_| assert!(deck.frame(&mut cabinet, RATE)));
    for frame in (80..99).rev() {
        deck.step_back(&mut cabinet);
        assert!(!deck.frame(&mut cabinet, RATE) && cabinet.samples.is_empty());
        assert_eq!(cabinet.picture, truth[frame].0);
    }
    for (picture, _) in &truth[81..] {
        deck.step_forward(&mut cabinet);
        assert_eq!(&cabinet.picture, picture);
    }
    assert_eq!(cabinet.machine.game.encode(), truth[119].1);
    (deck.is_paused, deck.slowness) = (false, 3);
    assert_eq!((0..40).filter(|_| deck.frame(&mut cabinet, RATE)).count(), 10);
}

#[test]
fn a_seek_lands_on_the_frame_that_playing_reaches() {
    let folder = TempDir::new().unwrap();
    let (truth, (mut cabinet, mut deck)) = (unwatched(&folder, LENGTH), watch(&folder, true));
    for frame in [2000, 0, LENGTH - 1, 1858, 1859, 150] {
        deck.seek(&mut cabinet, frame);
        assert_eq!(deck.replay_position(&cabinet), Some((frame, LENGTH)));
        assert_eq!((cabinet.picture.clone(), cabinet.machine.game.encode()), truth[frame as usize]);
    }
    // Further back than the frames that the seek kept.
    (0..70).for_each(|_| deck.step_back(&mut cabinet));
    assert_eq!(cabinet.picture, truth[80].0);
}

#[test]
fn the_keys_write_numbered_files_while_the_inspector_is_closed() {
    let folder = TempDir::new().unwrap();
    let (mut cabinet, mut deck) = watch(&folder, false);
    for _ in 0..2 {
        deck.dump(&mut cabinet, 0);
        (0..40).for_each(|_| assert!(deck.frame(&mut cabinet, RATE)));
        deck.screenshot(&mut cabinet);
    }
    assert!(deck.capture().is_none());
    let names = fs::read_dir(folder.path().join("captures")).unwrap();
    let mut names: Vec<_> = names.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["dump-001", "dump-002", "shot-001.png", "shot-002.png"]);
}
