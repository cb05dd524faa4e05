//! The real programs, set to play the test pack.

#![allow(dead_code, reason = "each target uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use xxhash_rust::xxh3::Xxh3;

use crate::packs::{test_files, write};

pub const TOOLS: &str = env!("CARGO_BIN_EXE_emberwick-tools");

/// `emberwick-tools` on the test pack. A `--pack` after the command's name takes its place.
pub fn tools() -> Command {
    let mut command = Command::new(TOOLS);
    command.arg("--pack").arg(test_folder());
    command
}

/// The test pack as one folder. Every test process shares it, so none may write there.
pub fn test_folder() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let files = test_files();
        let mut hash = Xxh3::new();
        for path in files.paths() {
            hash.update(path.as_bytes());
            hash.update(&files.bytes(&path).unwrap());
        }
        let parent = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let folder = parent.join(format!("pack-{:016x}", hash.digest()));
        let fresh = tempfile::tempdir_in(parent).unwrap();
        write(&files, fresh.path());
        // The rename fails if another process has put the same files there first.
        let renamed = fs::rename(&fresh, &folder);
        assert!(folder.is_dir(), "{renamed:?}");
        folder
    });
    &FOLDER
}
