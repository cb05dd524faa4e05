//! Palettes and fades.

use serde::{Deserialize, Serialize};

use crate::content::art::{BLACK, Palette};
use crate::nes::{FramePlan, Step};

pub(super) const PALETTE_RAM: u16 = 0x3F00;
/// NES colours come in four brightnesses, a row of 16 apart.
const LEVELS: u8 = 4;
const LEVEL_STEP: u8 = 0x10;
const WHITE: u8 = 0x30;
const FRAMES_PER_LEVEL: u8 = 3;
const FRAMES_PER_COLOUR: u8 = 8;
const FULL: u8 = LEVELS * FRAMES_PER_LEVEL;

/// Frames that a fade takes, in or out.
pub const FADE_FRAMES: u8 = FULL - FRAMES_PER_LEVEL + 1;

/// What is done to background palettes 1 to 3 for one frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Recolouring {
    pub palettes: [Option<Palette>; 3],
    /// Levels toward white, or toward black.
    pub brightness: i8,
}

impl Recolouring {
    fn apply(self, mut colours: [u8; 32]) -> [u8; 32] {
        for (entries, palette) in colours[4..16].chunks_mut(4).zip(self.palettes) {
            if let Some(palette) = palette {
                entries[1..].copy_from_slice(&palette.0);
            }
        }
        // Black stays so, since it is also the backdrop and the outlines.
        for colour in
            colours[4..16].iter_mut().filter(|it| self.brightness != 0 && **it % LEVEL_STEP < 0x0E)
        {
            *colour = match i32::from(*colour) + i32::from(self.brightness) * i32::from(LEVEL_STEP)
            {
                ..0 => BLACK,
                moved @ 0..0x40 => moved as u8,
                _ => WHITE,
            };
        }
        colours
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Palettes {
    wanted: [u8; 32],
    #[serde(skip)]
    pub recolouring: Recolouring,
    /// Palette RAM as it was last sent.
    #[serde(skip)]
    pub shadow: [u8; 32],
    /// From 0, which is black, to [`FULL`].
    light: u8,
    /// Frames since a colour could last change.
    colour_clock: u8,
    /// Levels by which all but the bar's palette are dimmed. It is set before each frame.
    #[serde(skip)]
    shade: u8,
}

impl Default for Palettes {
    fn default() -> Self {
        Self {
            wanted: [BLACK; 32],
            recolouring: Recolouring::default(),
            shadow: [BLACK; 32],
            light: 0,
            colour_clock: 0,
            shade: 0,
        }
    }
}

impl Palettes {
    pub fn set_background(&mut self, bar: Palette, [a, b, c]: [Palette; 3]) {
        let before = self.wanted;
        self.set(0, [bar, a, b, c]);
        if self.is_full() && self.shade < LEVELS {
            // While the picture is fully lit, colours change one at a time, so that it never
            // flashes.
            self.colour_clock = (self.colour_clock + 1) % FRAMES_PER_COLOUR;
            let changed = (0..16).find(|&entry| self.wanted[entry] != before[entry]);
            let kept = changed.map_or(16, |entry| entry + usize::from(self.colour_clock == 0));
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

    /// Dims the field by `part` of `whole`, and leaves the bar lit.
    pub fn shade_field(&mut self, part: u8, whole: u8) {
        self.shade = (part * LEVELS).div_ceil(whole);
    }

    pub fn go_dark(&mut self) {
        self.light = 0;
    }

    /// Fades a frame further. A dark picture stays so until it `is_loaded`. The first frame of a
    /// fade already shows, so that a press is answered at once.
    pub fn step(&mut self, lit: bool, is_loaded: bool) {
        self.light = match self.light {
            light if !lit && light <= FRAMES_PER_LEVEL => 0,
            light if !lit => light - 1,
            0 if is_loaded => FRAMES_PER_LEVEL,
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
        let recoloured = std::mem::take(&mut self.recolouring).apply(self.wanted);
        let dimming = |entry: usize| {
            let shade = if entry < 4 { 0 } else { self.shade };
            (LEVELS - self.light / FRAMES_PER_LEVEL).max(shade) * LEVEL_STEP
        };
        let colours: [u8; 32] =
            std::array::from_fn(|it| match recoloured[it].checked_sub(dimming(it)) {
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

    pub fn is_valid(&self) -> bool {
        self.wanted.iter().all(|&colour| colour < LEVELS * LEVEL_STEP)
            && self.light <= FULL
            && self.colour_clock < FRAMES_PER_COLOUR
    }
}
