//! The nametables as wanted, a shadow of them as sent, and the uploads that close the gap.

use serde::{Deserialize, Serialize};

use super::page_slots::PageSlots;
use super::palettes::PALETTE_RAM;
use crate::nes::{FramePlan, Step, byte_grid};

/// Tiles across both nametables, side by side.
pub(super) const COLUMNS: usize = 64;
pub(super) const ROWS: usize = 30;

const NAMETABLE_BYTES: usize = 1024;
const NAMETABLES: u16 = 0x2000;
const ATTRIBUTES: u16 = 0x23C0;
/// Sending this many unchanged bytes costs about as much as starting a new run.
const MAX_GAP: u32 = 4;
/// A row with fewer stale tiles than this is probably being crossed by new columns.
const BUSY_ROW: u32 = 6;

type Nametables = [[u8; NAMETABLE_BYTES]; 2];

/// A grid of bytes that spans both nametables. Sets of its cells are one bit a column.
#[derive(Clone, Serialize, Deserialize)]
struct Plane<const BASE: u16, const WIDTH: usize, const HEIGHT: usize> {
    #[serde(with = "byte_grid")]
    wanted: [[u8; WIDTH]; HEIGHT],
    #[serde(skip, default = "blank")]
    shadow: [[u8; WIDTH]; HEIGHT],
    #[serde(skip, default = "no_cells")]
    stale: [u64; HEIGHT],
    #[serde(skip, default = "no_cells")]
    in_view: [u64; HEIGHT],
}

/// The default is as at power-on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Vram {
    tiles: Plane<NAMETABLES, COLUMNS, ROWS>,
    attributes: Plane<ATTRIBUTES, { COLUMNS / 4 }, { ROWS.div_ceil(4) }>,
    #[serde(skip)]
    pub pages: PageSlots,
}

impl Vram {
    /// Takes the console's `nametables` as what has been sent.
    pub fn read_shadow(&mut self, nametables: &Nametables) {
        self.tiles.read_shadow(nametables);
        self.attributes.read_shadow(nametables);
    }

    pub fn begin_frame(&mut self) {
        self.tiles.in_view.fill(0);
        self.attributes.in_view.fill(0);
        self.pages = PageSlots::default();
    }

    /// The wanted tiles of one row.
    pub fn row(&mut self, row: usize) -> &mut [u8; COLUMNS] {
        &mut self.tiles.wanted[row]
    }

    /// Sets the palette of a 16×16 cell.
    pub fn set_palette(&mut self, column: usize, row: usize, palette: u8) {
        let shift = (row % 2 * 2 + column % 2) * 2;
        let byte = &mut self.attributes.wanted[row / 2][column / 2];
        *byte = *byte & !(3 << shift) | palette << shift;
    }

    /// Says that `count` tiles of `row` show this frame, from `first` on and wrapping around.
    pub fn show(&mut self, row: usize, first: usize, count: usize) {
        let columns = |first: usize, count: usize| ((1_u64 << count) - 1).rotate_left(first as u32);
        self.tiles.in_view[row] |= columns(first, count);
        let bytes = columns(first / 4, (first % 4 + count).div_ceil(4));
        self.attributes.in_view[row / 4] |= bytes | bytes >> (COLUMNS / 4);
    }

    /// Finds what is stale, once the frame is painted.
    pub fn compare(&mut self) {
        self.tiles.compare();
        self.attributes.compare();
    }

    pub fn is_view_current(&self) -> bool {
        self.tiles.is_view_current() && self.attributes.is_view_current()
    }

    /// Whether all that is in view could be sent in a frame that also sends every palette.
    pub fn fits_beside_palettes(&self) -> bool {
        let (mut vram, mut plan) = (self.clone(), FramePlan::default());
        plan.upload(PALETTE_RAM, Step::Across, &[0; 32]);
        vram.compare();
        vram.upload(&mut plan);
        vram.is_view_current()
    }

    /// Sends what fits: first what is in view, then what soon may be.
    pub fn upload(&mut self, plan: &mut FramePlan) {
        for only_in_view in [true, false] {
            self.attributes.send_rows(plan, only_in_view, 1);
            self.tiles.send_rows(plan, only_in_view, BUSY_ROW);
            self.tiles.send_columns(plan, only_in_view);
        }
    }
}

fn blank<const WIDTH: usize, const HEIGHT: usize>() -> [[u8; WIDTH]; HEIGHT] {
    [[0; WIDTH]; HEIGHT]
}

fn no_cells<const HEIGHT: usize>() -> [u64; HEIGHT] {
    [0; HEIGHT]
}

impl<const BASE: u16, const WIDTH: usize, const HEIGHT: usize> Default
    for Plane<BASE, WIDTH, HEIGHT>
{
    fn default() -> Self {
        Self { wanted: blank(), shadow: blank(), stale: no_cells(), in_view: no_cells() }
    }
}

impl<const BASE: u16, const WIDTH: usize, const HEIGHT: usize> Plane<BASE, WIDTH, HEIGHT> {
    fn read_shadow(&mut self, nametables: &Nametables) {
        for (row, shadow) in self.shadow.iter_mut().enumerate() {
            let start = usize::from(BASE - NAMETABLES) + row * WIDTH / 2;
            for (half, nametable) in shadow.chunks_mut(WIDTH / 2).zip(nametables) {
                half.copy_from_slice(&nametable[start..][..WIDTH / 2]);
            }
        }
    }

    fn compare(&mut self) {
        for ((wanted, shadow), stale) in self.wanted.iter().zip(&self.shadow).zip(&mut self.stale) {
            let differing = |column: usize| u64::from(wanted[column] != shadow[column]) << column;
            *stale = if wanted == shadow { 0 } else { (0..WIDTH).map(differing).sum() };
        }
    }

    fn is_view_current(&self) -> bool {
        (0..HEIGHT).all(|row| self.due(row, true) == 0)
    }

    fn due(&self, row: usize, only_in_view: bool) -> u64 {
        self.stale[row] & if only_in_view { self.in_view[row] } else { u64::MAX }
    }

    fn address(&self, column: usize, row: usize) -> u16 {
        let half = WIDTH / 2;
        BASE + (column / half * NAMETABLE_BYTES + row * half + column % half) as u16
    }

    /// Sends each row that has `least` or more bytes due.
    fn send_rows(&mut self, plan: &mut FramePlan, only_in_view: bool, least: u32) {
        let left_half = (1 << (WIDTH / 2)) - 1;
        for row in 0..HEIGHT {
            let due = self.due(row, only_in_view);
            if due.count_ones() < least {
                continue;
            }
            for run in runs(due & left_half).chain(runs(due & !left_half)) {
                let address = self.address(run.start, row);
                let sent = plan.upload(address, Step::Across, &self.wanted[row][run.clone()]);
                run.take(sent).for_each(|column| self.note_sent(column, row));
            }
        }
    }

    fn send_columns(&mut self, plan: &mut FramePlan, only_in_view: bool) {
        let mut columns = (0..HEIGHT).fold(0, |all, row| all | self.due(row, only_in_view));
        while columns != 0 {
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            let due =
                (0..HEIGHT).map(|row| (self.due(row, only_in_view) >> column & 1) << row).sum();
            let bytes = self.wanted.each_ref().map(|row| row[column]);
            for run in runs(due) {
                let sent =
                    plan.upload(self.address(column, run.start), Step::Down, &bytes[run.clone()]);
                if sent == 0 {
                    return;
                }
                run.take(sent).for_each(|row| self.note_sent(column, row));
            }
        }
    }

    fn note_sent(&mut self, column: usize, row: usize) {
        self.shadow[row][column] = self.wanted[row][column];
        self.stale[row] &= !(1 << column);
    }
}

/// Ranges that cover the set bits, joined across short gaps.
fn runs(mut bits: u64) -> impl Iterator<Item = std::ops::Range<usize>> {
    std::iter::from_fn(move || {
        let start = bits.trailing_zeros();
        let mut end = start;
        while bits != 0 && bits.trailing_zeros() <= end + MAX_GAP {
            end = bits.trailing_zeros() + 1;
            bits &= bits - 1;
        }
        (end > start).then_some(start as usize..end as usize)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::nes::{ChrRom, Console};

    #[test]
    fn short_gaps_are_bridged_and_long_ones_are_not() {
        assert_eq!(runs(1 << 63 | 0b10_0000_1000_0100).collect::<Vec<_>>(), [2..8, 13..14, 63..64]);
    }

    #[test]
    fn the_console_comes_to_hold_whatever_is_wanted() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(5);
        let mut console = Console::new(Arc::new(ChrRom::new(&[])));
        let mut vram = Vram::default();
        for changes in [3000, 1, 40, 400] {
            for _ in 0..changes {
                let (column, row) = (random.random_range(0..COLUMNS), random.random_range(0..ROWS));
                vram.row(row)[column] = random.random();
                vram.set_palette(column / 2, row / 2, random.random_range(0..4));
            }
            for _ in 0..30 {
                let mut plan = FramePlan::default();
                vram.compare();
                vram.upload(&mut plan);
                console.run_frame(&plan, None, None);
            }
            for (half, nametable) in console.nametables().iter().enumerate() {
                let tiles = vram.tiles.wanted.iter().flat_map(|row| &row[half * 32..][..32]);
                let attributes =
                    vram.attributes.wanted.iter().flat_map(|row| &row[half * 8..][..8]);
                assert!(nametable.iter().eq(tiles.chain(attributes)), "after {changes} changes");
            }
        }
        assert_eq!(console.stats().violations, 0);
    }
}
