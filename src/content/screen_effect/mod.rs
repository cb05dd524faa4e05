//! Effects on the picture of a room: colours and tints over time, waves, and bands that scroll
//! apart. They change no rule.

mod read;

use std::ops::Range;

use super::art::Palette;
use super::{Condition, Named};

pub(super) use read::load;

/// The most effects that show at once.
pub const MAX_SCREEN_EFFECTS: usize = 6;
/// The most bands that show at once.
pub const MAX_BANDS: usize = 6;
/// The frames between a sudden change of the picture and the next but one, which keeps it within
/// three flashes a second.
pub const FLASH_FRAMES: u8 = 20;

#[derive(Clone, Debug, Default)]
pub struct ScreenEffect {
    /// It shows only while this holds.
    pub when: Condition,
    /// The lines of the room that its wave and tints cover.
    pub lines: Range<i32>,
    /// How long it lasts when it is started, rather than tied to something.
    pub frames: u32,
    pub steps: Vec<ColourStep>,
    /// Whether it stays on its last step instead of looping.
    pub once: bool,
    pub wave: Option<Wave>,
    pub bands: Vec<Band>,
}

impl Named for ScreenEffect {
    const KIND: &str = "screen effect";
}

/// The colours of the field for a while.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColourStep {
    /// Never 0.
    pub frames: u16,
    /// Replace background palettes 1 to 3.
    pub palettes: [Option<Palette>; 3],
    /// Rows of the NES's colours that those palettes move toward white, or toward black.
    pub brightness: i8,
    /// The greyscale and emphasis bits of PPUMASK.
    pub tint: u8,
    /// Whether the tint spreads down the field, over that of the step before.
    pub sweeps: bool,
}

/// Lines that sway from side to side.
#[derive(Clone, Copy, Debug)]
pub struct Wave {
    /// The most pixels that a line moves.
    pub shift: u8,
    /// Lines from one crest to the next. Never 0.
    pub length: u8,
    /// Frames in which a crest rises by that length. Never 0.
    pub frames: u16,
}

/// Rows of the room that scroll apart from the rest.
#[derive(Clone, Debug)]
pub struct Band {
    /// In cells.
    pub rows: Range<i32>,
    /// The cells of each row that repeat along it, if not all.
    pub columns: Option<Range<i32>>,
    /// Subpixels a frame, to the east.
    pub velocity: i32,
    /// How far it follows the camera, in percent.
    pub follows: u8,
}

impl ScreenEffect {
    /// The index of the step that shows `age` frames after the start, and how many frames it has shown.
    pub fn step_at(&self, age: u32) -> Option<(usize, u32)> {
        let length: u32 = self.steps.iter().map(|step| u32::from(step.frames)).sum();
        let last = length.checked_sub(1)?;
        let mut left = if self.once { age.min(last) } else { age % length };
        for (index, step) in self.steps.iter().enumerate() {
            match left.checked_sub(step.frames.into()) {
                Some(after) => left = after,
                None => return Some((index, left)),
            }
        }
        None
    }
}

impl ColourStep {
    /// Whether it leaves the picture as it is.
    pub fn is_plain(&self) -> bool {
        *self == Self { frames: self.frames, ..Self::default() }
    }
}

impl Wave {
    /// How far a line of the room is moved, `age` frames after the start.
    pub fn offset(self, line: i32, age: u32) -> i32 {
        const HALF_TURN: i32 = 128;
        const PEAK: i32 = HALF_TURN * HALF_TURN / 4;
        let length = i32::from(self.length);
        let frames = u32::from(self.frames);
        let in_space = line.rem_euclid(length) * 2 * HALF_TURN / length;
        let in_time = (age % frames) as i32 * 2 * HALF_TURN / frames as i32;
        let phase = (in_space + in_time) % (2 * HALF_TURN);
        // A parabola is within 6% of a sine, and is the same on every machine.
        let height = phase % HALF_TURN * (HALF_TURN - phase % HALF_TURN);
        let pixels = (i32::from(self.shift) * height + PEAK / 2) / PEAK;
        if phase < HALF_TURN { pixels } else { -pixels }
    }
}
