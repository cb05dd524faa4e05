//! What each access on the bus is for.

use super::Rgb;
use crate::nes::Access;
use crate::nes::apu::CHANNELS;
use crate::nes::register::*;

/// The sound channels, in the order of their registers.
pub const CHANNEL_NAMES: [&str; CHANNELS] = ["Pulse 1", "Pulse 2", "Triangle", "Noise", "DMC"];

const PALETTE_RAM: u16 = 0x3F00;
const ATTRIBUTES: u16 = 960;

/// The job that an access is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Sprites,
    Tiles,
    Attributes,
    Palette,
    Addressing,
    Control,
    Banks,
    Irq,
    Sound,
}

impl Purpose {
    pub const ALL: [Self; 9] = [
        Self::Sprites,
        Self::Tiles,
        Self::Attributes,
        Self::Palette,
        Self::Addressing,
        Self::Control,
        Self::Banks,
        Self::Irq,
        Self::Sound,
    ];

    /// The job of `access`.
    pub fn of(access: &Access) -> Self {
        match access.address {
            OAMADDR | OAMDATA | OAMDMA => Self::Sprites,
            PPUDATA if access.video_address >= PALETTE_RAM => Self::Palette,
            PPUDATA if access.video_address % 1024 >= ATTRIBUTES => Self::Attributes,
            PPUDATA => Self::Tiles,
            PPUSCROLL | PPUADDR => Self::Addressing,
            ..APU => Self::Control,
            APU..OUTER_BANK => Self::Sound,
            OUTER_BANK..IRQ_LATCH => Self::Banks,
            IRQ_LATCH.. => Self::Irq,
        }
    }

    /// What it is called, and the colour that it is drawn in.
    pub fn key(self) -> (&'static str, Rgb) {
        match self {
            Self::Sprites => ("OAM", [190, 120, 255]),
            Self::Tiles => ("Tiles", [80, 220, 110]),
            Self::Attributes => ("Attributes", [60, 220, 220]),
            Self::Palette => ("Palette", [255, 130, 200]),
            Self::Addressing => ("Address, scroll", [255, 225, 80]),
            Self::Control => ("Control, mask", [240, 240, 240]),
            Self::Banks => ("Banks", [90, 150, 255]),
            Self::Irq => ("IRQ", [255, 80, 70]),
            Self::Sound => ("Sound", [255, 160, 60]),
        }
    }
}

/// An access as one line of text, without its time.
pub fn describe(access: &Access) -> String {
    let name = match access.address {
        PPUCTRL => "PPUCTRL",
        PPUMASK => "PPUMASK",
        PPUSTATUS => "PPUSTATUS",
        OAMADDR => "OAMADDR",
        OAMDATA => "OAMDATA",
        PPUSCROLL => "PPUSCROLL",
        PPUADDR => "PPUADDR",
        PPUDATA => &format!("PPUDATA ${:04X}", access.video_address),
        OAMDMA => "OAMDMA ends",
        address @ APU..OAMDMA => CHANNEL_NAMES[usize::from(address - APU) / 4],
        APU_STATUS => "APU status",
        APU_FRAME_COUNTER => "APU sequencer",
        OUTER_BANK => "outer bank",
        BANK_SELECT => "bank select",
        BANK_DATA => "bank data",
        MIRRORING => "mirroring",
        IRQ_LATCH => "IRQ latch",
        IRQ_RELOAD => "IRQ reload",
        IRQ_DISABLE => "IRQ disable",
        IRQ_ENABLE => "IRQ enable",
        _ => "",
    };
    let value = access.value.map(|value| format!("= ${value:02X}")).unwrap_or_default();
    format!("${:04X} {value:5} {name}", access.address)
}
