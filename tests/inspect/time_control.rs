//! Pausing, stepping and seeking, with no window.

use std::fs;

use emberwick::desktop::Paths;
use emberwick::frontend::Frontend;
use emberwick::frontend::TimeControl;
use emberwick::nes::Picture;
use tempfile::TempDir;

use crate::programs;

const RATE: f64 = 48_000.0;
const LENGTH: u64 = 2400;

fn watch(folder: &TempDir, is_on: bool) -> (Frontend, TimeControl) {
    let replay = folder.path().join("walk.txt");
    fs::write(&replay, crate::walk("undercroft") + &"25 left\n25 right+a\n".repeat(40)).unwrap();
    let paths = Paths {
        data: folder.path().to_owned(),
        pack: Some(programs::test_folder().into()),
        ..Paths::default()
    };
    let mut time = TimeControl::default();
    time.switch(is_on);
    (emberwick::desktop::watch(paths, &replay).unwrap(), time)
}

/// Each frame's picture and hash with nobody looking.
fn unwatched(folder: &TempDir, frames: u64) -> Vec<(Picture, Vec<u8>)> {
    let (mut frontend, _) = watch(folder, false);
    let frame = |_| {
        frontend.frame(RATE);
        (frontend.picture.clone(), frontend.machine.game.encode())
    };
    (0..frames).map(frame).collect()
}

#[test]
fn stepping_back_and_on_shows_the_same_frames_and_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let (truth, (mut frontend, mut time)) = (unwatched(&folder, 120), watch(&folder, true));
    (0..100).for_each(|_| assert!(time.frame(&mut frontend, RATE)));
    for frame in (80..99).rev() {
        time.step_back(&mut frontend);
        assert!(!time.frame(&mut frontend, RATE) && frontend.samples.is_empty());
        assert_eq!(frontend.picture, truth[frame].0);
    }
    for (picture, _) in &truth[81..] {
        time.step_forward(&mut frontend);
        assert_eq!(&frontend.picture, picture);
    }
    assert_eq!(frontend.machine.game.encode(), truth[119].1);
    (time.is_paused, time.slowness) = (false, 3);
    assert_eq!((0..40).filter(|_| time.frame(&mut frontend, RATE)).count(), 10);
}

#[test]
fn a_seek_lands_on_the_frame_that_playing_reaches() {
    let folder = TempDir::new().unwrap();
    let (truth, (mut frontend, mut time)) = (unwatched(&folder, LENGTH), watch(&folder, true));
    for frame in [2000, 0, LENGTH - 1, 1858, 1859, 150] {
        time.seek(&mut frontend, frame);
        assert_eq!(time.replay_position(&frontend), Some((frame, LENGTH)));
        assert_eq!(
            (frontend.picture.clone(), frontend.machine.game.encode()),
            truth[frame as usize]
        );
    }
    // Further back than the frames that the seek kept.
    (0..70).for_each(|_| time.step_back(&mut frontend));
    assert_eq!(frontend.picture, truth[80].0);
}

#[test]
fn the_keys_write_numbered_files_while_the_inspector_is_closed() {
    let folder = TempDir::new().unwrap();
    let (mut frontend, mut time) = watch(&folder, false);
    for _ in 0..2 {
        time.dump(&mut frontend, 0);
        (0..40).for_each(|_| assert!(time.frame(&mut frontend, RATE)));
        time.screenshot(&mut frontend);
    }
    assert!(time.capture().is_none());
    let names = fs::read_dir(folder.path().join("captures")).unwrap();
    let mut names: Vec<_> = names.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["dump-001", "dump-002", "shot-001.png", "shot-002.png"]);
}
