//! CPU addresses of the chips' registers, under their NESdev wiki names.

/// [`Control`](super::Control) flags and the starting nametable.
pub const PPUCTRL: u16 = 0x2000;
/// [`Mask`](super::Mask) flags.
pub const PPUMASK: u16 = 0x2001;
/// [`Status`](super::Status) flags. A read resets the write toggle.
pub const PPUSTATUS: u16 = 0x2002;
/// Where in OAM the next access goes.
pub const OAMADDR: u16 = 0x2003;
/// One byte of OAM.
pub const OAMDATA: u16 = 0x2004;
/// The scroll position: X, then Y.
pub const PPUSCROLL: u16 = 0x2005;
/// The video address: high byte, then low.
pub const PPUADDR: u16 = 0x2006;
/// One byte of video memory.
pub const PPUDATA: u16 = 0x2007;

/// The first APU register.
pub const APU: u16 = 0x4000;
/// The DMC's rate, loop flag and interrupt switch.
pub const DMC_CONTROL: u16 = 0x4010;
/// Copies a page of CPU memory to OAM.
pub const OAMDMA: u16 = 0x4014;
/// Which sound channels are on.
pub const APU_STATUS: u16 = 0x4015;
/// The APU's sequencer mode and interrupt switch.
pub const APU_FRAME_COUNTER: u16 = 0x4017;

/// GA23C: the next of the four outer bank registers.
pub const OUTER_BANK: u16 = 0x6000;
/// GA23C: resets and unlocks those registers.
pub const OUTER_RESET: u16 = 0x6001;

/// MMC3: which bank register [`BANK_DATA`] sets; bit 7 swaps the pattern tables.
pub const BANK_SELECT: u16 = 0x8000;
/// MMC3: the selected register's bank.
pub const BANK_DATA: u16 = 0x8001;
/// MMC3: 0 for vertical mirroring, 1 for horizontal.
pub const MIRRORING: u16 = 0xA000;
/// MMC3: the value that the scanline counter reloads.
pub const IRQ_LATCH: u16 = 0xC000;
/// MMC3: makes the counter reload at its next clock.
pub const IRQ_RELOAD: u16 = 0xC001;
/// MMC3: acknowledges and disables the IRQ.
pub const IRQ_DISABLE: u16 = 0xE000;
/// MMC3: enables the IRQ.
pub const IRQ_ENABLE: u16 = 0xE001;

/// Whether `address` belongs to the APU, and not to DMA or the pads that lie among its registers.
pub(crate) fn is_apu_register(address: u16) -> bool {
    (APU..OAMDMA).contains(&address) || address == APU_STATUS || address == APU_FRAME_COUNTER
}
