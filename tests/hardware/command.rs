//! `emberwick-tools cartridge`, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Output;

use emberwick::nes::{HEIGHT, WIDTH};

use crate::compare::{Emulator, cue};
use crate::nestopia::Nestopia;
use crate::programs;

fn tools(folder: &Path, arguments: &str) -> Output {
    let mut command = programs::tools();
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn folder_with_replay(inputs: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("run.txt"), format!("start = undercroft\n{inputs}")).unwrap();
    folder
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn the_rom_shows_the_frames_that_replay_writes() {
    let folder = folder_with_replay("60 right\n1 a\n200 up\n");
    for call in ["cartridge -o run.nes", "replay --indices run.raw"] {
        assert!(tools(folder.path(), &format!("{call} run.txt --frames 50..250")).status.success());
    }
    let mut nestopia = cue::<Nestopia>(&fs::read(folder.path().join("run.nes")).unwrap());
    let indices = fs::read(folder.path().join("run.raw")).unwrap();
    assert_eq!(indices.len(), 200 * WIDTH * HEIGHT * 2);
    for (frame, ours) in indices.chunks(WIDTH * HEIGHT * 2).enumerate() {
        let theirs = nestopia.next_frame().iter().map(|index| index.to_le_bytes());
        assert!(theirs.eq(ours.as_chunks().0.iter().copied()), "frame {frame} differs");
    }
}

#[test]
fn too_long_a_range_is_refused_with_one_that_fits() {
    let folder = folder_with_replay(&"20 left\n20 right\n".repeat(2000));
    let refusal = tools(folder.path(), "cartridge run.txt --frames 100.. -o run.nes");
    assert_eq!(refusal.status.code(), Some(1));
    assert!(!folder.path().join("run.nes").exists());

    let message = String::from_utf8(refusal.stderr).unwrap();
    let (_, end) = message.trim().split_once("try --frames 100..").expect(&message);
    let end: u64 = end.parse().unwrap();
    assert!(end >= 1900, "{message}");
    let fits =
        |end| tools(folder.path(), &format!("cartridge run.txt --frames 100..{end} -o run.nes"));
    assert!(fits(end).status.success() && !fits(end + 1).status.success());
}

#[test]
fn a_replay_with_no_frames_is_refused() {
    let refusal = tools(folder_with_replay("").path(), "cartridge run.txt -o run.nes");
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("no frames"));
}
