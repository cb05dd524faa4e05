//! Checks our console against two emulators that we did not write. See docs/hardware.md.

#[path = "../common/arena.rs"]
#[allow(dead_code, reason = "only its rooms are used")]
mod arena;
mod capacity;
mod command;
mod compare;
mod cycles;
mod large_art;
mod nestopia;
mod outer_banks;
#[path = "../common/packs.rs"]
mod packs;
#[path = "../common/programs.rs"]
mod programs;
mod random;
mod recording;
mod registers;
#[path = "../common/scale.rs"]
mod scale;
mod scenes;
mod showpieces;
mod sound;
mod synthetic;
mod tetanes;

use rand::SeedableRng;
use rand_pcg::Pcg32;

/// Seeds for a randomised test: `count` of them, times `EMBERWICK_SWEEP` if that is set.
fn seeds(count: u64) -> impl Iterator<Item = (u64, Pcg32)> {
    (0..scale::scaled(count)).map(|seed| (seed, Pcg32::seed_from_u64(seed)))
}
