//! Hands one of the targets to libFuzzer. `fuzz/run.sh` builds and runs it.

#![no_main]

#[path = "../tests/common/packs.rs"]
mod packs;
#[path = "../tests/common/random_play.rs"]
mod random_play;
mod targets;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs, process};

use libfuzzer_sys::fuzz_target;
use targets::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("EMBERWICK_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        let names = TARGETS.map(|target| target.name).join(", ");
        eprintln!("error: there is no target called `{name}`; use one of {names}");
        process::exit(2)
    })
});

fn sow() {
    let Some(corpus) = env::var_os("EMBERWICK_CORPUS").map(PathBuf::from) else { return };
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        assert!((TARGET.run)(seed), "seed {number} is refused");
        fs::create_dir_all(&corpus).unwrap();
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

fuzz_target!(init: sow(), |bytes: &[u8]| {
    (TARGET.run)(bytes);
});
