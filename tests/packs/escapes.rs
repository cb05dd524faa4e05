//! Text from files, names and arguments cannot drive the terminal or forge a line.

use std::process::Command;

use emberwick::replay::{Replay, Setup};

use crate::shell::{RunResult, Shell};

/// A window title, a C1 escape, a change of direction and a line of its own.
const HOSTILE: &str = "\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\nforged";
const ESCAPED: &str = r"\u001b]0;x\u0007\u009b2J\u202e\nforged";

#[track_caller]
fn assert_escaped(result: &RunResult) {
    let text = format!("{}{}", result.out, result.errors);
    let is_raw = |it: char| it.is_control() && it != '\n' || it == '\u{202e}';
    assert!(
        text.contains(ESCAPED) && !text.contains(is_raw) && !text.contains("\nforged"),
        "{result:?}"
    );
}

fn game(shell: &Shell, arguments: &[&str]) -> RunResult {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwick"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command.current_dir(shell.path("")).args(["--data-dir", "home"]).args(arguments);
    let output = command.output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    RunResult { status: output.status.code().unwrap(), out, errors }
}

#[test]
fn arguments_and_file_names() {
    let shell = Shell::new();
    for call in [
        "{}",
        "replay {}",
        "check {}",
        "check --json {}",
        "dungeon --seed {}",
        "music {}",
        "new {}",
        "new {}",
    ] {
        assert_escaped(&shell.run(&call.replace("{}", HOSTILE)));
    }
    for option in ["--difficulty", "--start", "watch"] {
        assert_escaped(&game(&shell, &[option, HOSTILE]));
    }
}

#[test]
fn replays_and_saves() {
    let shell = Shell::new();
    shell.write("run.txt", "start = \u{1b}]0;x\u{7}\n1 -");
    assert!(shell.run("replay run.txt").errors.contains(r"called `\u001b]0;x\u0007`"));
    shell.write("run.txt", &format!("save1 = {{\"difficulty\": \"{ESCAPED}\"}}\n1 -"));
    assert_escaped(&shell.run("replay run.txt"));

    let setup = Setup { start: Some(HOSTILE.to_owned()), ..Setup::default() };
    assert!(Replay::recording(setup, 0).to_string().contains(&format!("start = {ESCAPED}\n")));
}

#[test]
fn names_and_dialogue_of_a_pack() {
    let shell = Shell::with_pack("p");
    std::fs::copy(
        shell.path("p/data/actors/slime.toml"),
        shell.path(&format!("p/data/actors/{HOSTILE}.toml")),
    )
    .unwrap();
    let result = shell.run("check p --json");
    assert_escaped(&result);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&result.out).unwrap()["enemies"][0],
        HOSTILE
    );

    shell.write("p/data/dialogue/x.toml", &format!("[[x]]\nsay = ['Hi']\nnext = \"{ESCAPED}\""));
    assert_escaped(&shell.run("check p"));
}

#[test]
fn playing_and_hosting_tell_of_a_packs_warnings() {
    let shell = Shell::with_pack("p");
    shell.write(&format!("p/data/{HOSTILE}"), "");
    // An unknown place ends each as soon as the pack is read.
    for call in ["--pack p --start nowhere", "--pack p host --listen 127.0.0.1:0 --start nowhere"] {
        let result = game(&shell, &call.split(' ').collect::<Vec<_>>());
        assert!(result.errors.contains("warning: data/"), "{result:?}");
        assert_escaped(&result);
    }
}
