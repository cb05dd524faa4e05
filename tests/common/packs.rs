//! The packs that tests play: the frozen test pack, the showcase and the shipping game.
//!
//! They are read when a test runs, so editing one recompiles no test. Only a test that is about
//! the shipping game itself may load it. See tests/pack/README.md.

#![allow(dead_code, reason = "each target uses a part")]

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use emberwick::content::{Files, Pack};
use emberwick::desktop::disk::open_pack;

pub static TEST_PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| load(&test_files()));
pub static SHOWCASE: LazyLock<Arc<Pack>> = LazyLock::new(|| load(&showcase_files()));
/// The showcase, with a story that goes through each of its places in turn.
pub static TOUR: LazyLock<Arc<Pack>> = LazyLock::new(|| {
    let rules = showcase_files().text("data/game.toml").unwrap();
    let rules = rules.replace("start = \"crypt\"", "start = \"green\"");
    let won = "scenes-done, board-done, state-done, tools-done";
    load(&showcase_files().with("data/game.toml", rules.replace("boomerang-returned", won)))
});
pub static GAME: LazyLock<Arc<Pack>> = LazyLock::new(|| load(&game_files()));

pub fn test_files() -> Files {
    static FILES: LazyLock<Files> =
        LazyLock::new(|| layered(&["tests/fixtures/0.1.0/pack", "tests/pack"]));
    FILES.clone()
}

pub fn showcase_files() -> Files {
    static FILES: LazyLock<Files> =
        LazyLock::new(|| layered(&["tests/fixtures/0.1.0/pack", "tests/pack", "tests/showcase"]));
    FILES.clone()
}

pub fn game_files() -> Files {
    static FILES: LazyLock<Files> = LazyLock::new(|| layered(&["."]));
    FILES.clone()
}

/// The files of these folders of the repository, in memory. Later ones replace earlier ones.
fn layered(folders: &[&str]) -> Files {
    let mut files = Files::default();
    for folder in folders {
        let layer = open_pack(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        for path in layer.paths() {
            files = files.with(&path, layer.bytes(&path).unwrap());
        }
    }
    files
}

#[track_caller]
pub fn load(files: &Files) -> Arc<Pack> {
    Arc::new(Pack::load(files).unwrap_or_else(|problems| panic!("{problems}")))
}

pub fn write(files: &Files, folder: &Path) {
    for path in files.paths() {
        let file = folder.join(&path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, files.bytes(&path).unwrap()).unwrap();
    }
}
