//! The scroll registers v, t, x and w. See <https://www.nesdev.org/wiki/PPU_scrolling>.

use serde::{Deserialize, Serialize};

const COARSE_X: u16 = 0x001F;
const COARSE_Y: u16 = 0x03E0;
const NAMETABLE_X: u16 = 0x0400;
const NAMETABLE_Y: u16 = 0x0800;
const FINE_Y: u16 = 0x7000;
const ALL_BITS: u16 = 0x7FFF;
const HORIZONTAL: u16 = NAMETABLE_X | COARSE_X;

/// A place in the nametables, as the 15 bits `yyy NN YYYYY XXXXX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct VideoAddress(pub u16);

impl VideoAddress {
    /// The 14 bits that reach the PPU's bus.
    pub fn on_bus(self) -> u16 {
        self.0 & 0x3FFF
    }

    pub fn coarse_x(self) -> usize {
        usize::from(self.0 & COARSE_X)
    }

    pub fn coarse_y(self) -> usize {
        usize::from((self.0 & COARSE_Y) >> 5)
    }

    pub fn fine_y(self) -> usize {
        usize::from(self.0 >> 12)
    }

    /// Whether `other` is exactly `rows` further down the same tile.
    pub fn is_rows_above(self, rows: usize, other: Self) -> bool {
        usize::from(self.0) + (rows << 12) == usize::from(other.0)
    }

    /// This many tiles to the right, running on into the neighbouring nametable.
    pub fn tiles_right(self, tiles: usize) -> Self {
        let column = (self.coarse_x() + tiles) as u16;
        Self((self.0 & !COARSE_X | column & COARSE_X) ^ (column << 5 & NAMETABLE_X))
    }

    fn set(&mut self, field: u16, bits: u16) {
        self.0 = self.0 & !field | bits & field;
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ScrollRegisters {
    /// The current address. During rendering it stays on the first tile of the line: the steps
    /// across are undone at dot 257, and only a violation could observe them.
    pub v: VideoAddress,
    /// The address that each line and frame restarts from.
    t: VideoAddress,
    /// x: pixels of the first tile that are off the left edge.
    pub fine_x: u8,
    /// w: whether the next write to $2005 or $2006 is the second of its pair.
    pub second_write: bool,
}

impl ScrollRegisters {
    pub fn write_control(&mut self, value: u8) {
        self.t.set(NAMETABLE_X | NAMETABLE_Y, u16::from(value) << 10);
    }

    pub fn write_scroll(&mut self, value: u8) {
        let bits = u16::from(value);
        if self.second_write {
            self.t.set(COARSE_Y, bits << 2);
            self.t.set(FINE_Y, bits << 12);
        } else {
            self.t.set(COARSE_X, bits >> 3);
            self.fine_x = value & 7;
        }
        self.second_write ^= true;
    }

    pub fn write_address(&mut self, value: u8) {
        if self.second_write {
            self.t.set(0x00FF, u16::from(value));
            self.v = self.t;
        } else {
            self.t.set(0x7F00, u16::from(value & 0x3F) << 8);
        }
        self.second_write ^= true;
    }

    /// Moves on after an access to $2007.
    pub fn advance(&mut self, stride: u16) {
        self.v.set(ALL_BITS, self.v.0 + stride);
    }

    /// Dot 256: moves down one pixel.
    pub fn next_row(&mut self) {
        let v = &mut self.v;
        if v.fine_y() < 7 {
            v.0 += 1 << 12;
        } else if v.coarse_y() == 29 {
            v.0 = v.0 & !(FINE_Y | COARSE_Y) ^ NAMETABLE_Y;
        } else {
            // Row 31, in the attribute table, wraps without changing nametable.
            v.set(FINE_Y | COARSE_Y, (v.0 & COARSE_Y) + (1 << 5));
        }
    }

    /// Dot 257.
    pub fn restart_line(&mut self) {
        self.v.set(HORIZONTAL, self.t.0);
    }

    /// Dots 280 to 304 of the pre-render line.
    pub fn restart_frame(&mut self) {
        self.v.set(!HORIZONTAL, self.t.0);
    }

    pub fn is_valid(&self) -> bool {
        self.v.0 <= ALL_BITS && self.t.0 <= ALL_BITS && self.fine_x < 8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_interleaved_writes_set_every_bit() {
        let mut scroll = ScrollRegisters::default();
        scroll.write_address(1 << 2);
        scroll.write_scroll(0x3E);
        scroll.write_scroll(0x7D);
        scroll.write_address(0xEF);
        assert_eq!((scroll.v.fine_y(), scroll.v.coarse_y()), (6, 7));
        assert_eq!((scroll.v.0 & NAMETABLE_X, scroll.v.coarse_x(), scroll.fine_x), (0x400, 15, 5));
    }

    #[test]
    fn row_29_changes_nametable_and_row_31_does_not() {
        for (row, below) in [(28, 29 << 5), (29, NAMETABLE_Y), (31, 0)] {
            let mut scroll =
                ScrollRegisters { v: VideoAddress(FINE_Y | row << 5), ..Default::default() };
            scroll.next_row();
            assert_eq!(scroll.v.0, below);
        }
    }

    #[test]
    fn columns_run_on_into_the_other_nametable() {
        assert_eq!(VideoAddress(30).tiles_right(3), VideoAddress(NAMETABLE_X | 1));
        assert_eq!(VideoAddress(NAMETABLE_X | 31).tiles_right(32), VideoAddress(31));
    }
}
