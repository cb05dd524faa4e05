//! Every way of asking a host to end leads to a last save.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use emberwick::save::Save;

use crate::desktop::Process;
use crate::places;

/// A host that is listening, started through `wrapper`.
fn host(folder: &Path, wrapper: &[&str]) -> (Process, [String; 2]) {
    places::written(folder);
    let arguments = "host --listen 127.0.0.1:0 --data-dir data --pack pack --start vaults";
    let mut command = Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(env!("CARGO_BIN_EXE_emberwick"));
    command.current_dir(folder).args(arguments.split(' ')).args(["--save", "story.json"]);
    let mut host = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut log = BufReader::new(host.0.stdout.take().unwrap()).lines();
    let invitation = [(); 2].map(|()| {
        let line = log.next().unwrap().unwrap();
        line.rsplit(' ').next().unwrap().to_owned()
    });
    (host, invitation)
}

/// Joins for a few frames, which is too few for the host's periodic save.
fn play(folder: &Path, [address, code]: &[String; 2]) {
    fs::write(folder.join("wait.txt"), "5 -").unwrap();
    let mut bot = Command::new(env!("CARGO_BIN_EXE_emberwick-tools"));
    bot.args(["bot", address, "--code", code, "--inputs", "wait.txt", "--pack", "pack"]);
    bot.args(["--data-dir", "data"]);
    assert!(bot.current_dir(folder).output().unwrap().status.success());
}

fn saved_frames(folder: &Path) -> u32 {
    Save::from_file(&fs::read(folder.join("story.json")).unwrap()).ok().unwrap().frames
}

#[test]
fn a_host_saves_at_each_signal_that_ends_it() {
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        // The tests themselves may be running under nohup.
        let (host, invitation) = host(folder.path(), &["env", "--default-signal=HUP"]);
        play(folder.path(), &invitation);
        host.signal(signal);
        assert!(host.finish().success(), "{signal}");
        assert!(saved_frames(folder.path()) > 0, "{signal}");
    }
}

#[test]
fn under_nohup_a_host_outlives_its_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let (host, invitation) = host(folder.path(), &["nohup"]);
    host.signal("HUP");
    play(folder.path(), &invitation);
    host.signal("TERM");
    assert!(host.finish().success());
}
