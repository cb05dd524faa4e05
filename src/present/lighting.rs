//! Palettes and fades.

use crate::content::art::{BLACK, Palette};
use crate::nes::{FramePlan, Step};

const PALETTE_RAM: u16 = 0x3F00;
/// NES colours come in four brightnesses, a row of 16 apart.
const LEVELS: u8 = 4;
const FRAMES_A_LEVEL: u8 = 3;
const FRAMES_A_COLOUR: u8 = 8;
const FULL: u8 = LEVELS * FRAMES_A_LEVEL;

/// Frames that a fade takes, in or out.
pub const FADE_FRAMES: u8 = FULL - FRAMES_A_LEVEL + 1;

#[derive(Clone, Debug)]
pub(super) struct Lighting {
    wanted: [u8; 32],
    shadow: [u8; 32],
    /// From 0, which is black, to [`FULL`].
    light: u8,
    /// Frames since a colour could last change.
    turning: u8,
}

impl Default for Lighting {
    fn default() -> Self {
        Self { wanted: [BLACK; 32], shadow: [BLACK; 32], light: 0, turning: 0 }
    }
}

impl Lighting {
    pub fn set_background(&mut self, bar: Palette, [a, b, c]: [Palette; 3]) {
        let before = self.wanted;
        self.set(0, [bar, a, b, c]);
        if self.is_full() {
            // Before a player's eyes, as at dawn, the colours change one at a time.
            self.turning = (self.turning + 1) % FRAMES_A_COLOUR;
            let changed = (0..16).find(|&entry| self.wanted[entry] != before[entry]);
            let kept = changed.map_or(16, |entry| entry + usize::from(self.turning == 0));
            self.wanted[kept..16].copy_from_slice(&before[kept..16]);
        }
    }

    pub fn set_sprites(&mut self, [a, b]: [Palette; 2], [c, d]: [Palette; 2]) {
        self.set(16, [a, b, c, d]);
    }

    fn set(&mut self, start: usize, palettes: [Palette; 4]) {
        for (entries, palette) in self.wanted[start..].chunks_mut(4).zip(palettes) {
            entries[1..].copy_from_slice(&palette.0);
        }
    }

    pub fn go_dark(&mut self) {
        self.light = 0;
    }

    /// Fades a frame further. A dark picture stays so until it `is_loaded`. The first frame of a
    /// fade already shows, so that a press is answered at once.
    pub fn step(&mut self, lit: bool, is_loaded: bool) {
        self.light = match self.light {
            light if !lit && light <= FRAMES_A_LEVEL => 0,
            light if !lit => light - 1,
            0 if is_loaded => FRAMES_A_LEVEL,
            0 => 0,
            light => (light + 1).min(FULL),
        };
    }

    pub fn is_dark(&self) -> bool {
        self.light == 0
    }

    pub fn is_full(&self) -> bool {
        self.light == FULL
    }

    /// Sends the entries that differ, in one run. It is a frame's first upload, so it always fits.
    pub fn upload(&mut self, plan: &mut FramePlan) {
        let dimming = (LEVELS - self.light / FRAMES_A_LEVEL) * 0x10;
        let colours = self.wanted.map(|colour| match colour.checked_sub(dimming) {
            // $0D is blacker than black, and upsets televisions.
            None | Some(0x0D) => BLACK,
            Some(dimmed) => dimmed,
        });
        let differs = |index: &usize| colours[*index] != self.shadow[*index];
        if let Some((first, last)) = (0..32).find(differs).zip((0..32).rfind(differs)) {
            plan.upload(PALETTE_RAM + first as u16, Step::Across, &colours[first..=last]);
            self.shadow = colours;
        }
    }
}
