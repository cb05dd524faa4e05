//! Packs background tiles into the two 2 KiB CHR windows, and the windows into the CHR ROM.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Origin, Picture, Sheet};
use crate::content::{Problem, Source};
use crate::nes::{ChrRom, ChrTile};

/// Steps in the cycle of an animated tile.
pub const STEPS: usize = 4;
const WINDOW_TILES: usize = 128;
const TILES_PER_KIB: usize = 64;

/// The CHR banks of 256 background tiles. Swapping the second window animates them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BackgroundBanks {
    still: u8,
    animated: [u8; STEPS],
}

impl BackgroundBanks {
    /// Where in the CHR ROM the tile of this number is, on the first step of its cycle.
    pub fn index(self, tile: u8) -> usize {
        let window = usize::from(tile) / WINDOW_TILES;
        let offset = usize::from(tile) % WINDOW_TILES;
        usize::from(self.at(0)[window]) * TILES_PER_KIB + offset
    }

    /// The banks to map at the given frame.
    pub fn at(self, frame: u32) -> [u8; 2] {
        const FRAMES_A_STEP: usize = 10;
        [self.still, self.animated[frame as usize / FRAMES_A_STEP % STEPS]]
    }
}

/// Numbers the tiles of one background. Still tiles count up and animated ones down, so that
/// only the second window has to change. Tile 0 is always blank: a row of it can hide a bank swap.
#[derive(Clone, Debug)]
pub struct TilePacker {
    still: Vec<ChrTile>,
    animated: Vec<[ChrTile; STEPS]>,
    numbers: FxHashMap<[ChrTile; STEPS], u8>,
    origins: FxHashMap<ChrTile, Origin>,
}

impl Default for TilePacker {
    fn default() -> Self {
        let blank = ChrTile::default();
        let numbers = FxHashMap::from_iter([([blank; STEPS], 0)]);
        Self { still: vec![blank], animated: Vec::new(), numbers, origins: FxHashMap::default() }
    }
}

impl TilePacker {
    /// The number of a tile, given each step of its cycle. Numbers wrap past the limit, which
    /// [`ChrBuilder::add_background`] then reports with the full count.
    pub fn add(&mut self, steps: [ChrTile; STEPS]) -> u8 {
        *self.numbers.entry(steps).or_insert_with(|| {
            if steps == [steps[0]; STEPS] {
                self.still.push(steps[0]);
                (self.still.len() - 1) as u8
            } else {
                self.animated.push(steps);
                !(self.animated.len() - 1) as u8
            }
        })
    }

    /// How many different tiles it has.
    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    /// The number of one tile of an animated picture.
    pub(crate) fn add_from(&mut self, steps: [&Picture; STEPS], column: usize, row: usize) -> u8 {
        let tiles = steps.map(|picture| picture.tile(column, row));
        tiles
            .into_iter()
            .zip(steps)
            .for_each(|(tile, picture)| self.credit(tile, || picture.into()));
        self.add(tiles)
    }

    /// Notes where `tile` was drawn, unless that is known or it is blank.
    pub(crate) fn credit(&mut self, tile: ChrTile, origin: impl FnOnce() -> Origin) {
        if tile != ChrTile::default() {
            self.origins.entry(tile).or_insert_with(origin);
        }
    }
}

impl Sheet {
    /// The steps of a cycle written as one, two or four picture names with spaces between.
    pub(crate) fn find_steps(
        &self,
        names: &str,
        source: &Source,
    ) -> Result<[&Picture; STEPS], Problem> {
        let found = names.split_whitespace().map(|name| self.find(name, source));
        let pictures = found.collect::<Result<Vec<_>, _>>()?;
        if !STEPS.is_multiple_of(pictures.len()) {
            let cause = format!("`{names}` names {} pictures", pictures.len());
            return Err(source.problem(cause).remedy("name one, or two or four to animate"));
        }
        for picture in &pictures {
            picture.sized(pictures[0].width, pictures[0].height())?;
        }
        Ok(std::array::from_fn(|step| pictures[step * pictures.len() / STEPS]))
    }
}

/// The cartridge's CHR ROM as it is filled.
#[derive(Debug, Default)]
pub struct ChrBuilder {
    tiles: Vec<ChrTile>,
    /// By place in the ROM.
    pub origins: BTreeMap<usize, Origin>,
}

impl ChrBuilder {
    /// Adds the tiles of the background that `source` defines.
    pub(crate) fn add_background(
        &mut self,
        packer: &TilePacker,
        source: &Source,
    ) -> Result<BackgroundBanks, Problem> {
        let still = packer.still.len();
        let animated = packer.animated.len();
        if still + animated > 2 * WINDOW_TILES || animated > WINDOW_TILES {
            let cause = format!(
                "this needs {} different 8×8 tiles, {animated} of them animated, and the NES \
                 shows 256 at once, 128 of them animated",
                still + animated
            );
            return Err(source.problem(cause).remedy("draw fewer, or reuse more of them"));
        }
        let mut tiles = packer.still.clone();
        tiles.resize(2 * WINDOW_TILES, ChrTile::default());
        let mut add = |bank: &[ChrTile]| {
            self.add_bank(bank, source, |index| packer.origins.get(&bank[index]))
        };
        let still = add(&tiles[..WINDOW_TILES])?;
        let mut banks = BackgroundBanks { still, animated: [0; STEPS] };
        for (step, bank) in banks.animated.iter_mut().enumerate() {
            for (tile, steps) in tiles.iter_mut().rev().zip(&packer.animated) {
                *tile = steps[step];
            }
            *bank = add(&tiles[WINDOW_TILES..])?;
        }
        Ok(banks)
    }

    /// The number, in KiB, of a bank of 64 or 128 tiles. Equal banks are stored once.
    pub(crate) fn add_bank<'a>(
        &mut self,
        bank: &[ChrTile],
        source: &Source,
        origin_of: impl Fn(usize) -> Option<&'a Origin>,
    ) -> Result<u8, Problem> {
        let start = match self.tiles.chunks(bank.len()).position(|stored| stored == bank) {
            Some(index) => index * bank.len(),
            None => {
                // The MMC3 ignores the low bit of a 2 KiB bank's number.
                let start = self.tiles.len().next_multiple_of(bank.len());
                if start + bank.len() > ChrRom::MAX_TILES {
                    let problem = source.problem("the pack's art passes the 256 KiB of CHR ROM");
                    return Err(problem.remedy("use fewer tilesets, or animate fewer of them"));
                }
                self.tiles.resize(start, ChrTile::default());
                self.tiles.extend_from_slice(bank);
                let credit = |index| Some((start + index, origin_of(index)?.clone()));
                self.origins.extend((0..bank.len()).filter_map(credit));
                start
            }
        };
        Ok((start / TILES_PER_KIB) as u8)
    }

    /// Every tile, in the order of the ROM.
    pub fn finish(self) -> Vec<ChrTile> {
        self.tiles
    }
}
