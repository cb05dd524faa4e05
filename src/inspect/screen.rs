//! One still screen in the files that NES tools share, drawn by our PPU.

use std::sync::Arc;

use super::formats;
use crate::content::Problem;
use crate::nes::register::{PPUADDR, PPUDATA};
use crate::nes::{ChrRom, ChrTile, Console, FramePlan, Mask, Picture};

pub(super) const NAMES: usize = 960;
const TABLE_TILES: usize = 256;

/// Tiles, a nametable and background palettes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub tiles: Vec<ChrTile>,
    /// Which 256 of the tiles the background uses.
    pub table: usize,
    /// With its attributes.
    pub nametable: [u8; 1024],
    pub palette: [u8; 16],
    /// Greyscale and emphasis.
    pub tint: Mask,
}

impl Screen {
    /// The tiles of a `.chr` file or a ROM, laid out in order, in greys. Problems call it `name`.
    pub fn of_chr(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let tiles = formats::tiles(name, bytes)?;
        // A square of 16×16 tiles, repeated across the screen.
        let name = |at: usize| if at < NAMES { at / 32 % 16 * 16 + at % 16 } else { 0 };
        Ok(Self {
            tiles,
            table: 0,
            nametable: std::array::from_fn(|at| name(at) as u8),
            palette: std::array::from_fn(|entry| [0x0F, 0x00, 0x10, 0x30][entry % 4]),
            tint: Mask::empty(),
        })
    }

    /// Takes a `.nam` or `.rle` file.
    pub fn set_nametable(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.nametable = formats::nametable(name, bytes)?;
        Ok(())
    }

    /// Takes a `.pal` file of colour numbers.
    pub fn set_palette(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.palette = formats::palette(name, bytes)?;
        Ok(())
    }

    /// How many pattern tables the tiles fill, the last perhaps only in part.
    pub fn tables(&self) -> usize {
        self.tiles.len().div_ceil(TABLE_TILES)
    }

    /// Loads it into a console and lets that draw a frame. Problems call the tiles' file `name`.
    pub fn draw(&self, name: &str) -> Result<Picture, Problem> {
        let tiles = self.tiles.chunks(TABLE_TILES).nth(self.table).ok_or_else(|| {
            let count = self.tiles.len();
            let table = self.table;
            let first = table * TABLE_TILES;
            let cause = format!("this has {count} tiles, and table {table} begins after {first}");
            Problem::new(name, cause).remedy(match self.tables() {
                0 | 1 => "use --table 0".to_owned(),
                tables => format!("use --table 0 to {}", tables - 1),
            })
        })?;
        let mut console = Console::new(Arc::new(ChrRom::new(tiles)));
        // The console starts in forced blank, so there is no hurry.
        console.run_program(None, None, |bus| {
            for (address, bytes) in [(0x2000_u16, &self.nametable[..]), (0x3F00, &self.palette)] {
                address.to_be_bytes().into_iter().for_each(|half| bus.write(PPUADDR, half));
                bytes.iter().for_each(|&byte| bus.write(PPUDATA, byte));
            }
        });
        let mut plan = FramePlan::default();
        let mut picture = Picture::default();
        plan.mask = Mask::BACKGROUND | Mask::BACKGROUND_LEFT | self.tint;
        console.run_frame(&plan, Some(&mut picture), None);
        Ok(picture)
    }

    /// The tiles as a `.chr` file.
    pub fn chr(&self) -> Vec<u8> {
        self.tiles.iter().flat_map(|tile| tile.to_bytes()).collect()
    }
}
