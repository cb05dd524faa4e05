//! Every parser, as a function of any bytes. libFuzzer and `tests/game/fuzzing.rs` run the same
//! ones.
//!
//! A target does with whatever is accepted what the programs would, since a value that parses and
//! then cannot be used is a parser's bug too.

mod art;
mod music;
mod network;
mod pack;
mod records;
pub mod state;

use std::sync::LazyLock;

use emberwick::app::{Game, Machine};
use emberwick::replay::Setup;
use emberwick::sim::Buttons;

use crate::packs::test_files;
use crate::random_play::PACK;

pub struct Target {
    pub name: &'static str,
    /// Says whether the bytes were accepted, and panics at a bug.
    pub run: fn(&[u8]) -> bool,
    /// Inputs that are accepted, to be mutated.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 8] = [
    records::REPLAY,
    records::SAVE,
    art::SHEET,
    music::MUSIC,
    art::NSS,
    pack::PACK,
    network::NETWORK,
    state::STATE,
];

fn test_file(path: &str) -> Vec<u8> {
    test_files().bytes(path).unwrap().into_owned()
}

/// A game that has begun in the Undercroft.
fn playing() -> Game {
    static GAME: LazyLock<Game> = LazyLock::new(|| {
        Game::new(&PACK, &Setup { start: Some("undercroft".into()), ..Setup::default() }).unwrap()
    });
    GAME.clone()
}

/// [`Machine::resume`], without decoding the cartridge again.
fn machine(game: Game) -> Machine {
    static OFF: LazyLock<Machine> = LazyLock::new(|| Machine::resume(PACK.clone(), playing()));
    let mut machine = OFF.clone();
    machine.game = game;
    machine
}

/// Holds each of `pads` for a few frames, or after Start until its fade is over.
fn play(machine: &mut Machine, pads: impl IntoIterator<Item = Buttons>) {
    for pad in pads {
        let frames = if pad.contains(Buttons::START) { 13 } else { 5 };
        (0..frames).for_each(|_| machine.frame(&pad.into(), None, None));
    }
    assert_eq!(machine.console.first_violation(), None);
}
