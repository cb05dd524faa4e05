//! The command line, where it needs no display.

use std::process::Command;

use tempfile::TempDir;

/// The exit status and standard error.
fn run(arguments: &str) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwick"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.current_dir(folder.path()).args(["--data-dir", "data"]);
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
