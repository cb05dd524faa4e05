//! The `tetanes-core` crate, a cycle-stepped emulator that needs no system package.

use emberwick::nes::WIDTH;
use tetanes_core::prelude::{Config, ControlDeck, HeadlessMode, NesRegion, RamState};

use crate::compare::Emulator;

pub struct Tetanes(pub ControlDeck);

impl Emulator for Tetanes {
    const NAME: &str = "tetanes";

    fn power_on(mut rom: &[u8]) -> Self {
        let config = Config::default()
            .with_region(NesRegion::Ntsc)
            .with_ram_state(RamState::AllOnes)
            .with_headless_mode(HeadlessMode::NO_AUDIO)
            .with_sram_dir(None);
        let mut deck = ControlDeck::with_config(config);
        deck.load_rom("frame_log", &mut rom).expect("tetanes refused the cartridge");
        Self(deck)
    }

    fn next_frame(&mut self) -> &[u16] {
        let _ = self.0.clock_frame().expect("the player crashed");
        self.0.frame_buffer_raw()
    }

    /// It draws no sprite in the last column, and stray ones on the first line.
    fn is_faulty_at(x: usize, y: usize) -> bool {
        x == WIDTH - 1 || y == 0
    }
}
