//! A full disk leaves nothing half written, and a closed pipe is no crash.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::shell::Shell;

const REPLAY: &str = "content = 1\nstart = undercroft\n300 right+a";

/// Each writes `out`, with or without an extension, and at least one file of it is over 2 KiB.
const WRITERS: [&str; 15] = [
    "replay run.txt --screenshot out",
    "replay run.txt --indices out --frames 0..2",
    "replay run.txt --wav out",
    "replay run.txt --gif out --frames 40..60",
    "replay run.txt --vgm out",
    "cartridge run.txt -o out",
    "dump run.txt --frame 50 -o out",
    "render --chr tiles.chr --scale 4 -o out",
    "chr tiles.chr -o out.txt",
    "music secret --wav out",
    "music title --roll out",
    "new out",
    "map undercroft -o out",
    "dungeon --seed 1 -o out",
    "autoplay --start undercroft --trace -o out",
];

fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("run.txt", REPLAY);
    shell.write("tiles.chr", &"sixteen bytes...".repeat(256));
    shell
}

fn listing(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string());
    let mut names: Vec<_> = names.map(Result::unwrap).collect();
    names.sort();
    names
}

/// Makes every write past 2 KiB fail, as a full disk would.
const CRAMPED: &str = "trap '' XFSZ; ulimit -f 2";

#[test]
fn a_write_that_fails_leaves_nothing() {
    let shell = shell();
    for call in WRITERS {
        let ran = shell.run_after(CRAMPED, call);
        assert!(ran.status == 1 && ran.errors.contains("cannot write out"), "{call}: {ran:?}");
        assert_eq!(listing(&shell.path("")), ["run.txt", "tiles.chr"], "{call}");
    }
}

#[test]
fn a_write_that_fails_leaves_what_was_there() {
    let shell = shell();
    shell.write("out/oam.bin", "older");
    for call in ["dump run.txt --frame 50 -o out", "replay run.txt --wav out/oam.bin"] {
        assert_eq!(shell.run_after(CRAMPED, call).status, 1);
        assert!(listing(&shell.path("out")) == ["oam.bin"] && shell.read("out/oam.bin") == "older");
    }
    assert_eq!(shell.run("dump run.txt --frame 50 -o out").status, 0);
    assert_eq!(fs::read(shell.path("out/oam.bin")).unwrap().len(), 256);
}

#[test]
fn a_link_is_written_through_and_a_pipe_is_not_replaced() {
    let shell = shell();
    let ran = shell.run_after("mkfifo out", "music secret --vgm out");
    assert!(ran.status == 1 && ran.errors.contains("not an ordinary file"), "{ran:?}");
    assert_eq!(shell.run_after("ln -s run.txt link", "music secret --vgm link").status, 0);
    assert!(fs::read(shell.path("run.txt")).unwrap().starts_with(b"Vgm "));
}

/// The exit status of a program whose two outputs go to a pipe that nobody reads.
fn unheard(shell: &Shell, program: &str, call: &str) -> Option<i32> {
    let (_, pipe) = std::io::pipe().unwrap();
    let mut command = Command::new(program);
    command.args(call.split(' ')).current_dir(shell.path(""));
    command.stdout(pipe.try_clone().unwrap()).stderr(pipe).status().unwrap().code()
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_files() {
    let (game, tools) = (env!("CARGO_BIN_EXE_emberwick"), env!("CARGO_BIN_EXE_emberwick-tools"));
    for call in WRITERS {
        let shell = shell();
        assert_eq!(unheard(&shell, tools, call), Some(0), "{call}");
        assert_eq!(listing(&shell.path("")).len(), 3, "{call}");
    }
    let calls = [
        (tools, "--help", 0),
        (tools, "music", 0),
        (tools, "bench run.txt", 0),
        (tools, "dungeon --seed 1 --json", 0),
        (tools, "check nowhere --json", 1),
        (tools, "bot 127.0.0.1 --code A --inputs nothing.txt", 1),
        (tools, "wrong", 2),
        (game, "--help", 0),
        (game, "--version", 0),
        (game, "watch nothing.txt --data-dir data", 1),
        (game, "host --save run.txt --listen 127.0.0.1:0 --data-dir data", 1),
        (game, "join", 2),
    ];
    for (program, call, status) in calls {
        assert_eq!(unheard(&shell(), program, call), Some(status), "{call}");
    }
}
