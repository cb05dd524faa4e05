//! The command line, where it needs no display.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// The exit status and standard error.
fn run(arguments: &str) -> (i32, String) {
    run_in(TempDir::new().unwrap().path(), arguments)
}

fn run_in(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwick"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.current_dir(folder).args(["--data-dir", "data"]);
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn with_nothing_to_show_the_game_on_one_line_says_so() {
    let cause = if cfg!(feature = "desktop") { "no display" } else { "this build has no window" };
    if cfg!(target_os = "linux") || !cfg!(feature = "desktop") {
        let (status, error) = run("");
        assert!(status == 1 && error.lines().count() == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn bad_input_gives_1_and_a_wrong_call_2() {
    let calls = [
        ("--start undercrof", 1, "did you mean `undercroft`?"),
        ("--record nowhere/run.txt", 1, "cannot write nowhere/run.txt"),
        ("--pack nowhere", 1, "nowhere"),
        ("watch nothing.txt", 1, "nothing.txt: cannot be read"),
        ("--difficulty cruel", 2, "use easy, normal or hard"),
        ("--seed 3 watch nothing.txt", 2, "cannot come before a command"),
    ];
    for (arguments, wanted, message) in calls {
        let (status, error) = run(arguments);
        assert!(status == wanted && error.contains(message), "{arguments}: {status}, {error}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_that_fails_to_start_leaves_an_earlier_recording() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("run.txt"), "30 up").unwrap();
    fs::write(folder.path().join("show.txt"), "30 -").unwrap();
    for arguments in ["", "--start undercrof", "--pack nowhere", "watch show.txt"] {
        assert_eq!(run_in(folder.path(), &format!("--record run.txt {arguments}")).0, 1);
        assert_eq!(fs::read_to_string(folder.path().join("run.txt")).unwrap(), "30 up");
    }
}

#[test]
fn a_recording_replaces_nothing_that_the_game_reads() {
    let home = crate::harness::Home::with_room("");
    home.write("data/saves/emberwick/slot1.json", "{}");
    home.write("data/settings.toml", "music = 3");
    home.write("show.txt", "30 -");
    fs::hard_link(home.path("show.txt"), home.path("link.txt")).unwrap();
    for (arguments, what) in [
        ("--record data/saves/emberwick/slot1.json", "the saves"),
        ("--record data/saves/emberwick/slot2.json", "the saves"),
        ("--record ./data/settings.toml", "the settings"),
        ("--record data/palette.pal", "the palette"),
        ("--record pack/data/game.toml --pack pack", "the pack's data/game.toml"),
        ("--record link.txt watch show.txt", "the input show.txt"),
    ] {
        let (status, error) = run_in(&home.path(""), arguments);
        assert!(status == 1 && error.contains(&format!("would overwrite {what}")), "{error}");
    }
    assert_eq!(home.read("data/saves/emberwick/slot1.json"), "{}");
    assert_eq!(home.read("data/settings.toml"), "music = 3");
}

#[test]
fn a_game_that_fails_in_its_first_frames_leaves_an_earlier_recording() {
    let home = crate::harness::Home::with_room("");
    home.write("run.txt", "30 up");
    let mut harness = home.start("arena");
    harness.0.note_failure();
    harness.0.close().unwrap();
    drop(harness);
    assert_eq!(home.read("run.txt"), "30 up");
    assert_eq!(home.close_and_replay(home.start("arena")), 50);
}
