//! Accesses that a real console would not perform cleanly.

use std::fmt;

use super::timing::Beam;

/// What went wrong. The chips carry on as if the access were clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// $2007 was touched while the PPU was fetching.
    #[error("video memory was accessed during rendering, which corrupts it and the scroll")]
    VideoMemoryBusy,
    /// $2003, $2004 or $4014 was touched while the PPU was fetching.
    #[error("OAM was accessed during rendering, which corrupts it")]
    OamBusy,
    /// Rendering began with $2003 not zero.
    #[error("rendering began with OAMADDR not zero, which corrupts OAM")]
    OamAddressNotZero,
    /// Both layers went off, or the first came on, outside vertical blank.
    #[error("rendering was switched on or off in mid-frame, which corrupts OAM or the scroll")]
    RenderingToggled,
    /// The write to this register changed a line that was partly fetched or drawn.
    #[error("the write to ${0:04X} came while the line was in progress, which tears it")]
    TornLine(u16),
    /// The scanline counter needs the background at $0000 and every sprite at $1000.
    #[error(
        "the IRQ is on, but the background is not at $0000 with every sprite at $1000 \
         (an odd tile number), so lines are miscounted"
    )]
    MixedPatternTables,
    /// Colour $0D is blacker than black.
    #[error("colour $0D was written, which upsets televisions; black is $0F")]
    ForbiddenColour,
    /// Nothing that a program may use answers at this address.
    #[error("${0:04X} is not a register that can be used here")]
    NoSuchRegister(u16),
    /// The split at this line was left out.
    #[error(
        "the split at line {0} cannot be timed: splits go in line order from 2 to 239, \
         and one hblank has no room for both scroll and banks"
    )]
    ImpossibleSplit(u8),
    /// A plan named this bank, outside the 256 KiB of its first background bank.
    #[error("CHR bank {0} is not in the same 256 KiB as the frame's other banks")]
    MixedOuterBanks(u16),
    /// The program was still running when the next vertical blank began.
    #[error("the program ran past the end of the frame")]
    FrameOverrun,
}

/// A [`Fault`] and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    /// Frames since power-on.
    pub frame: u64,
    /// Where the PPU was.
    pub beam: Beam,
    /// What went wrong.
    pub fault: Fault,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frame {}, {}: {}", self.frame, self.beam, self.fault)
    }
}
