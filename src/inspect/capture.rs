//! One frame, with all that went into it.

use std::ops::Range;
use std::sync::Arc;

use super::{Budget, Rgb, Shape};
use crate::content::Pack;
use crate::content::art::Origin;
use crate::nes::{ChrRom, Console, FramePlan, HEIGHT, LineState, Mask, Picture, Sprite, Trace};

/// The width and height of a sprite. A [`FramePlan`] has no others.
pub const SPRITE_SIZE: [usize; 2] = [8, 16];
const SPRITES_PER_LINE: usize = 8;

/// A kind of thing that the rules act on and the picture does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Body,
    Attack,
    Sight,
    Solid,
    Hazard,
    DoorwayMask,
}

impl Overlay {
    pub const ALL: [Self; 6] =
        [Self::Body, Self::Attack, Self::Sight, Self::Solid, Self::Hazard, Self::DoorwayMask];

    /// What it is called, and the colour that it is drawn in.
    pub fn key(self) -> (&'static str, Rgb) {
        match self {
            Self::Body => ("Bodies", [90, 255, 120]),
            Self::Attack => ("Attacks", [255, 80, 80]),
            Self::Sight => ("Sight", [255, 230, 90]),
            Self::Solid => ("Solid cells", [90, 170, 255]),
            Self::Hazard => ("Holes, liquid", [255, 160, 60]),
            Self::DoorwayMask => ("Doorway masks", [255, 110, 255]),
        }
    }
}

/// What the game knows about a frame and the chips do not.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// Whose each OAM entry in use is.
    pub sprites: Vec<String>,
    /// In the screen's pixels.
    pub shapes: Vec<(Overlay, Shape)>,
    pub story: Vec<StoryTable>,
}

/// One kind of the story's state, in words.
#[derive(Clone, Debug, serde::Serialize)]
pub struct StoryTable {
    pub title: &'static str,
    pub columns: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
}

/// Scanlines that show one unbroken window of the nametables.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Band {
    pub lines: Range<usize>,
    /// The window's top left, in the 512×240 pixels of both nametables.
    pub x: usize,
    pub y: usize,
}

/// A frame as the chips made it.
pub struct Capture {
    /// Counted from 0 at power-on.
    pub number: u64,
    /// As the frame left it. Its video memory is the one that the picture shows.
    pub console: Console,
    pub oam: [Sprite; 64],
    pub picture: Picture,
    pub trace: Trace,
    pub budget: Budget,
    pub legend: Legend,
    pub pack: Arc<Pack>,
}

impl Capture {
    /// Performs `plan` on `console`, and keeps everything.
    pub fn new(mut console: Console, plan: &FramePlan, pack: Arc<Pack>, legend: Legend) -> Self {
        let number = console.frame();
        let mut picture = Picture::default();
        let trace = console.trace_frame(plan, &mut picture);
        let budget = Budget::of(&trace);
        Self { number, console, oam: plan.oam, picture, trace, budget, legend, pack }
    }

    /// The state of the chips as a visible line begins.
    pub fn line(&self, line: usize) -> &LineState {
        &self.trace.lines[line]
    }

    /// The place in the CHR ROM of one of the 512 tiles that are mapped on `line`.
    pub fn rom_tile(&self, line: usize, tile: usize) -> usize {
        let bank = self.line(line).banks[tile / ChrRom::BANK_TILES];
        usize::from(bank) * ChrRom::BANK_TILES + tile % ChrRom::BANK_TILES
    }

    /// Where a tile of the CHR ROM was drawn.
    pub fn origin(&self, rom_tile: usize) -> Option<&Origin> {
        self.pack.origins.get(&self.pack.rom.source(rom_tile)?)
    }

    /// Whose an OAM entry is.
    pub fn owner(&self, number: usize) -> &str {
        self.legend.sprites.get(number).map_or("", String::as_str)
    }

    /// The visible lines that an OAM entry lies on.
    pub fn lines_of(&self, number: usize) -> Range<usize> {
        let top = usize::from(self.oam[number].y) + 1;
        top.min(HEIGHT)..(top + SPRITE_SIZE[1]).min(HEIGHT)
    }

    /// The OAM entries that lie on `line`, frontmost first, and whether the PPU drops each.
    pub fn sprites_on(&self, line: usize) -> impl Iterator<Item = (usize, bool)> + '_ {
        let is_limited = !self.console.is_sprite_limit_lifted();
        let found = (0..self.oam.len()).filter(move |&it| self.lines_of(it).contains(&line));
        found.zip(0..).map(move |(number, rank)| (number, is_limited && rank >= SPRITES_PER_LINE))
    }

    /// The lines on which the PPU drops an OAM entry.
    pub fn dropped_lines(&self, number: usize) -> impl Iterator<Item = usize> + '_ {
        self.lines_of(number)
            .filter(move |&line| self.sprites_on(line).any(|it| it == (number, true)))
    }

    /// The pixel of the two nametables at the left end of `line`, if it shows the background.
    pub fn scroll(&self, line: usize) -> Option<[usize; 2]> {
        let LineState { v, fine_x, mask, .. } = *self.line(line);
        let field = |shift: u16, bits: u16| usize::from(v >> shift & ((1 << bits) - 1));
        let x = field(10, 1) * 256 + field(0, 5) * 8 + usize::from(fine_x);
        mask.contains(Mask::BACKGROUND).then_some([x, field(5, 5) * 8 + field(12, 3)])
    }

    /// The scroll window of each split, from the top of the screen.
    pub fn bands(&self) -> Vec<Band> {
        let mut bands: Vec<Band> = Vec::new();
        for (line, [x, y]) in (0..HEIGHT).filter_map(|line| Some((line, self.scroll(line)?))) {
            match bands.last_mut() {
                Some(band)
                    if (band.lines.end, band.x, band.y + band.lines.len()) == (line, x, y) =>
                {
                    band.lines.end += 1;
                }
                _ => bands.push(Band { lines: line..line + 1, x, y }),
            }
        }
        bands
    }

    /// For each tile of the CHR ROM, whether this frame shows any of it.
    pub fn used_tiles(&self) -> Vec<bool> {
        let mut used = vec![false; self.console.chr().tiles().len()];
        for line in 0..HEIGHT {
            if let Some([left, y]) = self.scroll(line) {
                for x in (left..left + 256).step_by(8).chain([left + 255]) {
                    used[self.background_tile(line, x, y).rom_tile] = true;
                }
            }
            if self.line(line).mask.contains(Mask::SPRITES) {
                for (number, _) in self.sprites_on(line).filter(|(_, is_dropped)| !is_dropped) {
                    let row = line - self.lines_of(number).start;
                    used[self.sprite_pixel(number, line, [0, row]).0] = true;
                }
            }
        }
        used
    }
}
