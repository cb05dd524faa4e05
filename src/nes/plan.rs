//! A frame as its author describes it, before it becomes register writes.

use arrayvec::ArrayVec;

use super::handlers::vblank::{BYTE_CYCLES, MAX_RUNS, MAX_UPLOAD_BYTES, RUN_CYCLES, UPLOAD_CYCLES};
use super::{Mask, Sprite};

/// The nametable pixel shown at the left end of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    /// 0 to 511, across both nametables.
    pub x: u16,
    /// 0 to 239.
    pub y: u8,
}

impl Scroll {
    /// The nametable that `x` falls in.
    pub const fn nametable(self) -> u8 {
        (self.x >> 8 & 1) as u8
    }
}

/// A change between two scanlines. It may set `scroll` or `background_banks`, but not both.
///
/// Splits are timed by the scanline IRQ, so none happens in a frame whose mask shows no layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Split {
    /// The first line affected, 2 to 239.
    pub line: u8,
    /// What that line shows.
    pub scroll: Option<Scroll>,
    /// A new mask, which must leave a layer on.
    pub mask: Option<Mask>,
    /// New banks for the two background windows.
    pub background_banks: Option<[u16; 2]>,
}

/// Where each byte of an upload goes, relative to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The next address: along a nametable row.
    Across,
    /// 32 further: down a nametable column.
    Down,
}

impl Step {
    /// The distance between two bytes.
    pub const fn stride(self) -> u16 {
        match self {
            Self::Across => 1,
            Self::Down => 32,
        }
    }
}

/// One run of bytes for video memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upload<'a> {
    /// The PPU address of the first byte.
    pub address: u16,
    /// Where the others go.
    pub step: Step,
    /// Never empty.
    pub bytes: &'a [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    address: u16,
    step: Step,
    length: u8,
}

/// Everything that the cartridge writes to the chips in one frame. It never uses the heap.
///
/// Sprites are 8×16, the background is at $0000 and mirroring is vertical. The default is a silent
/// frame of forced blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FramePlan {
    /// All sprites, frontmost first. Tile numbers must be odd in a frame that has splits.
    pub oam: [Sprite; 64],
    /// The mask from line 0.
    pub mask: Mask,
    /// The scroll from line 0.
    pub scroll: Scroll,
    /// The two 2 KiB background windows, numbered in KiB of the whole ROM. Every bank of a frame
    /// must be in the same 256 KiB.
    pub background_banks: [u16; 2],
    /// The four 1 KiB sprite windows.
    pub sprite_banks: [u16; 4],
    /// Mid-frame changes, in line order.
    pub splits: ArrayVec<Split, { Self::MAX_SPLITS }>,
    /// APU writes as (address − $4000, value). They follow vertical blank and cost it nothing.
    pub sound: ArrayVec<(u8, u8), { Self::MAX_SOUND_WRITES }>,
    runs: ArrayVec<Run, MAX_RUNS>,
    bytes: ArrayVec<u8, MAX_UPLOAD_BYTES>,
}

impl FramePlan {
    /// The most splits in a frame. With more, the cartridge's player could lack the time to load
    /// the next frame while this one is drawn.
    pub const MAX_SPLITS: usize = 40;
    /// The most APU writes in a frame.
    pub const MAX_SOUND_WRITES: usize = 48;

    /// Returns to the default.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Queues as many leading `bytes` as vertical blank still has time for, and returns that
    /// count. An upload that carries on from the previous one joins its run.
    pub fn upload(&mut self, address: u16, step: Step, bytes: &[u8]) -> usize {
        let joins = self.runs.last().is_some_and(|run| {
            let next = run.address.wrapping_add(u16::from(run.length) * step.stride());
            run.step == step && next == address
        });
        let runs = self.runs.len() + usize::from(!joins);
        let spent = runs as u32 * RUN_CYCLES + self.bytes.len() as u32 * BYTE_CYCLES;
        let count = bytes.len().min((UPLOAD_CYCLES.saturating_sub(spent) / BYTE_CYCLES) as usize);
        if count == 0 || runs > MAX_RUNS {
            return 0;
        }
        if !joins {
            self.runs.push(Run { address, step, length: 0 });
        }
        self.runs[runs - 1].length += count as u8;
        self.bytes.extend(bytes[..count].iter().copied());
        count
    }

    /// The queued runs, in order.
    pub(crate) fn uploads(&self) -> impl Iterator<Item = Upload<'_>> {
        let mut rest = self.bytes.as_slice();
        self.runs.iter().map(move |&Run { address, step, length }| {
            let (bytes, after) = rest.split_at(usize::from(length));
            rest = after;
            Upload { address, step, bytes }
        })
    }

    /// The sprites as they lie in OAM.
    pub(crate) fn oam_bytes(&self) -> [u8; 256] {
        let mut bytes = [0; 256];
        for (entry, sprite) in bytes.as_chunks_mut().0.iter_mut().zip(self.oam) {
            *entry = sprite.to_bytes();
        }
        bytes
    }

    /// The values of the MMC3's six CHR registers from line 0.
    pub(crate) fn chr_banks(&self) -> [u8; 6] {
        let [left, right] = self.background_banks;
        let [a, b, c, d] = self.sprite_banks;
        [left, right, a, b, c, d].map(|bank| bank as u8)
    }

    /// Which 256 KiB of the ROM the frame shows.
    pub fn outer_bank(&self) -> u8 {
        (self.background_banks[0] >> 8) as u8
    }

    /// Every bank that the frame maps, the background's first, with its size in KiB.
    pub fn banks(&self) -> impl Iterator<Item = (u16, u16)> {
        let later = self.splits.iter().filter_map(|split| split.background_banks).flatten();
        let backgrounds = self.background_banks.into_iter().chain(later);
        backgrounds.map(|bank| (bank, 2)).chain(self.sprite_banks.map(|bank| (bank, 1)))
    }

    /// Replaces each of [`Self::banks`] with what `number` makes of it and its size.
    pub fn renumber_banks(&mut self, mut number: impl FnMut(u16, u16) -> u16) {
        let later = self.splits.iter_mut().filter_map(|split| split.background_banks.as_mut());
        for bank in self.background_banks.iter_mut().chain(later.flatten()) {
            *bank = number(*bank, 2);
        }
        self.sprite_banks = self.sprite_banks.map(|bank| number(bank, 1));
    }
}

impl Default for FramePlan {
    fn default() -> Self {
        Self {
            oam: [Sprite::HIDDEN; 64],
            mask: Mask::empty(),
            scroll: Scroll::default(),
            background_banks: [0, 2],
            sprite_banks: [4, 5, 6, 7],
            splits: ArrayVec::new(),
            sound: ArrayVec::new(),
            runs: ArrayVec::new(),
            bytes: ArrayVec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upload_past_the_budget_is_cut_short() {
        let mut plan = FramePlan::default();
        assert_eq!(plan.upload(0x2000, Step::Across, &[7; 1024]), MAX_UPLOAD_BYTES);
        assert_eq!(plan.upload(0x3F00, Step::Across, &[1]), 0);
        assert_eq!(plan.uploads().count(), 1);
    }

    #[test]
    fn five_rows_fit_in_five_runs() {
        let mut plan = FramePlan::default();
        for row in 0..5 {
            assert_eq!(plan.upload(0x2000 + row * 64, Step::Across, &[0; 32]), 32);
        }
    }

    #[test]
    fn only_a_continuation_joins_a_run() {
        let mut plan = FramePlan::default();
        plan.upload(0x2000, Step::Down, &[1, 2]);
        plan.upload(0x2040, Step::Down, &[3]);
        plan.upload(0x2060, Step::Across, &[4]);
        plan.upload(0x2400, Step::Across, &[]);
        let runs: Vec<_> = plan.uploads().map(|run| (run.address, run.bytes)).collect();
        assert_eq!(runs, [(0x2000, &[1, 2, 3][..]), (0x2060, &[4][..])]);
    }
}
