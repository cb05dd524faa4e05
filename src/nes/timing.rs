//! NTSC timing. See <https://www.nesdev.org/wiki/PPU_rendering>.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// PPU dots in one CPU cycle.
pub(crate) const DOTS_PER_CYCLE: u32 = 3;
/// Dots in one scanline.
pub(crate) const DOTS_PER_LINE: u32 = 341;
/// Scanlines in one frame.
pub(crate) const LINES_PER_FRAME: u32 = 262;
/// The line on which vertical blank, and so a frame, begins.
pub(crate) const VBLANK_LINE: u32 = 241;
/// The line before line 0, which fetches like a visible line and shows nothing.
pub const PRE_RENDER_LINE: u32 = 261;
/// Whole CPU cycles in vertical blank.
pub const VBLANK_CYCLES: u32 = (PRE_RENDER_LINE - VBLANK_LINE) * DOTS_PER_LINE / DOTS_PER_CYCLE;
/// The dots between a line's last pixel and the first fetch for the next line.
pub const HBLANK: RangeInclusive<u32> = 257..=320;

/// Where the PPU is in a frame. Frames run from one vertical blank to the next, so line 241 is
/// the earliest and line 240 the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Beam(u32);

impl Beam {
    /// The dot that raises the NMI.
    pub const FRAME_START: Self = Self::at(VBLANK_LINE, 1);
    /// The next frame's [`Self::FRAME_START`].
    pub const FRAME_END: Self = Self::FRAME_START.plus(LINES_PER_FRAME * DOTS_PER_LINE);

    /// The given dot of the given line.
    pub const fn at(line: u32, dot: u32) -> Self {
        Self((line + LINES_PER_FRAME - VBLANK_LINE) % LINES_PER_FRAME * DOTS_PER_LINE + dot)
    }

    /// The scanline, 0 to 261.
    pub const fn line(self) -> u32 {
        (self.0 / DOTS_PER_LINE + VBLANK_LINE) % LINES_PER_FRAME
    }

    /// The dot within the line, 0 to 340.
    pub const fn dot(self) -> u32 {
        self.0 % DOTS_PER_LINE
    }

    /// This many dots later.
    pub const fn plus(self, dots: u32) -> Self {
        Self(self.0 + dots)
    }

    /// Dots from `earlier` to here, or 0 if it is not earlier.
    pub const fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }

    /// Whether this is the pre-render line or a visible one.
    pub(crate) fn on_fetching_line(self) -> bool {
        (Self::at(PRE_RENDER_LINE, 0)..Self::at(240, 0)).contains(&self)
    }
}

impl fmt::Display for Beam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, dot {}", self.line(), self.dot())
    }
}
