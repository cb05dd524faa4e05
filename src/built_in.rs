//! The built-in game. Each program compiles this module itself and the library does not, so editing
//! an asset never recompiles the library.
//!
//! Cargo rebuilds a program when a file that it embeds is changed or removed, but cannot see one
//! that is added: only a build script can watch a folder, and its every run recompiles the library.
//! So the programs look for added files when they start, in `desktop::program::pack_files`.

use emberwick::content::Files;
use include_dir::{Dir, include_dir};

// Cargo compiles in the workspace's root, so these paths hold for every member.
static FOLDERS: [(&str, Dir); 3] = [
    ("chr", include_dir!("chr")),
    ("data", include_dir!("data")),
    ("rooms", include_dir!("rooms")),
];

pub fn files() -> Files {
    let mut files = Vec::new();
    let mut folders: Vec<_> = FOLDERS.iter().map(|(top, dir)| (top, dir)).collect();
    while let Some((top, dir)) = folders.pop() {
        folders.extend(dir.dirs().map(|inner| (top, inner)));
        for file in dir.files() {
            let path = format!("{top}/{}", file.path().display()).replace('\\', "/");
            files.push((path, file.contents()));
        }
    }
    Files::embedded(files)
}
