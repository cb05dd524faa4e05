//! Which accesses are unsafe at which times. See <https://www.nesdev.org/wiki/Errata>.
//!
//! The renderer draws whole lines. That is exact as long as no line changes while it is being
//! fetched or shown, so any write that would change one is reported here.

use std::ops::RangeInclusive;

use super::memory::PALETTE_START;
use super::raster::RENDERING_START;
use super::{Control, Mask, Ppu};
use crate::nes::mmc3::Mmc3;
use crate::nes::picture::COLOUR_BITS;
use crate::nes::register::*;
use crate::nes::timing::{Beam, HBLANK, PRE_RENDER_LINE};
use crate::nes::{Fault, HEIGHT};

/// No pixel is being shown.
const AFTER_PIXELS: RangeInclusive<u32> = 257..=340;
/// No tile that will be shown is being fetched.
const AFTER_TILES: RangeInclusive<u32> = 249..=320;
/// The next line's sprites are not yet being fetched.
const BEFORE_SPRITES: RangeInclusive<u32> = 1..=256;

impl Ppu {
    /// Whether the PPU is using its memory.
    pub fn is_fetching(&self) -> bool {
        self.mask.renders() && self.beam.on_fetching_line()
    }

    /// Whether a change now misses the `safe` dots. The pre-render line shows nothing, so there
    /// only lateness matters.
    fn misses(&self, safe: RangeInclusive<u32>) -> bool {
        let line = self.beam.line();
        let dot = self.beam.dot();
        let early = dot < *safe.start() && line != PRE_RENDER_LINE;
        self.beam.on_fetching_line() && (early || dot > *safe.end())
    }

    /// What reading PPU register `address` now would spoil.
    pub fn read_hazard(&self, address: u16) -> Option<Fault> {
        match address {
            PPUDATA if self.is_fetching() => Some(Fault::VideoMemoryBusy),
            OAMDATA if self.is_fetching() => Some(Fault::OamBusy),
            _ => None,
        }
    }

    /// What writing `value` to PPU register `address` now would spoil.
    pub fn write_hazard(&self, address: u16, value: u8) -> Option<Fault> {
        let fetching = self.is_fetching();
        let torn = match address {
            PPUDATA if fetching => return Some(Fault::VideoMemoryBusy),
            OAMADDR | OAMDATA if fetching => return Some(Fault::OamBusy),
            PPUDATA if self.scroll.v.on_bus() >= PALETTE_START => {
                if value & COLOUR_BITS == 0x0D {
                    return Some(Fault::ForbiddenColour);
                }
                // In forced blank the entry being written shows as a streak.
                self.misses(AFTER_PIXELS)
            }
            PPUMASK => {
                let mask = Mask::from_bits_retain(value);
                if mask.renders() != self.mask.renders() && self.beam.on_fetching_line() {
                    return Some(Fault::RenderingToggled);
                }
                mask != self.mask && self.misses(AFTER_PIXELS)
            }
            PPUCTRL if fetching => {
                let changed = self.control ^ Control::from_bits_truncate(value);
                changed.intersects(Control::TALL_SPRITES | Control::SPRITE_TABLE)
                    || changed.contains(Control::BACKGROUND_TABLE) && self.misses(AFTER_TILES)
            }
            PPUSCROLL if fetching && !self.scroll.second_write => {
                value & 7 != self.scroll.fine_x && self.misses(AFTER_PIXELS)
            }
            PPUADDR if fetching && self.scroll.second_write => self.misses(HBLANK),
            _ => false,
        };
        torn.then_some(Fault::TornLine(address))
    }

    /// Whether remapping the KiB of pattern memory numbered `window` now would tear a line.
    pub fn remapping_tears(&self, window: usize) -> bool {
        let in_table = |flag| self.control.table(flag) / 256 == window / 4;
        let holds_sprites = if self.control.contains(Control::TALL_SPRITES) {
            window >= 4 || self.oam.uses_first_table()
        } else {
            in_table(Control::SPRITE_TABLE)
        };
        in_table(Control::BACKGROUND_TABLE) && self.tile_change_tears()
            || holds_sprites && self.is_fetching() && self.misses(BEFORE_SPRITES)
    }

    /// Whether changing where background tiles come from now would tear a line.
    pub fn tile_change_tears(&self) -> bool {
        self.is_fetching() && self.misses(AFTER_TILES)
    }

    /// What is wrong with the state in which rendering begins, if it does so on the way to `to`.
    pub fn start_hazard(&self, to: Beam, board: &Mmc3) -> Option<Fault> {
        if !(self.beam < RENDERING_START && RENDERING_START <= to && self.mask.renders()) {
            None
        } else if self.oam.address != 0 {
            Some(Fault::OamAddressNotZero)
        } else {
            (board.counter.enabled && self.miscounts_lines()).then_some(Fault::MixedPatternTables)
        }
    }

    /// Whether the MMC3 would see other than one rise of A12 a line.
    pub fn miscounts_lines(&self) -> bool {
        let even_tile = self.oam.uses_first_table() || self.oam.even_tile_left_over;
        !self.control.clocks_scanline_counter()
            || self.control.contains(Control::TALL_SPRITES) && even_tile
    }

    /// Whether an access that began at `start` and ends now has overlapped fetching.
    pub fn has_fetched_since(&self, start: Beam) -> bool {
        self.mask.renders() && self.beam >= RENDERING_START && start < Beam::at(HEIGHT as u32, 0)
    }
}
