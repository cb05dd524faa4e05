//! The real inspector, on a desktop of its own.

use std::fs;

use tempfile::TempDir;

use crate::desktop::{Desktop, Process, eventually};
use crate::programs;

#[test]
#[ignore = "needs xvfb, openbox, xdotool and imagemagick"]
fn the_inspector_opens_steps_dumps_and_closes() {
    let (desktop, folder) = (Desktop::start([1400, 900]), TempDir::new().unwrap());
    let mut command = desktop.command(env!("CARGO_BIN_EXE_emberwick"));
    command.arg("--pack").arg(programs::test_folder());
    command.args(["--inspect", "--start", "undercroft", "--data-dir"]).arg(folder.path());
    let game = Process::start(&mut command);
    let inspector = desktop.focused("Emberwick inspector");
    eventually("the picture in the inspector", || {
        let shot = desktop.shot(&inspector);
        let is_coloured = |[red, green, blue]: [u8; 3]| red != green || green != blue;
        (20..500).any(|x| is_coloured(shot.pixel(x, 300))).then_some(())
    });
    let dumped_frame = |keys: &[&str], number: u8| {
        desktop.xdotool(&[&["key"], keys, &["F8"]].concat());
        let path = folder.path().join(format!("captures/dump-{number:03}/frame.json"));
        let text = eventually("a dump", || fs::read_to_string(&path).ok());
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["frame"].as_u64().unwrap()
    };
    // It may be paused on its very first frame, so two more are made to go back through.
    let paused = dumped_frame(&["F5", "F7", "F7"], 1);
    assert_eq!(dumped_frame(&["F6", "F6"], 2), paused - 2);
    assert_eq!(dumped_frame(&["F7", "F7", "F7"], 3), paused + 1);

    desktop.xdotool(&["key", "F12"]);
    desktop.focused("Emberwick");
    assert!(dumped_frame(&[], 4) > paused + 1);
    for title in ["Emberwick inspector", "Emberwick"] {
        desktop.xdotool(&["key", "F12"]);
        desktop.focused(title);
    }
    assert!(desktop.close(game).success());
}
