//! Packs background tiles into the two 2 KiB CHR windows.

use rustc_hash::FxHashMap;

use super::{Bank, ChrBuilder, Origin, Picture, Sheet};
use crate::content::{Problem, Source};
use crate::nes::{ChrRom, ChrTile};

/// Steps in the cycle of an animated tile.
pub const STEPS: usize = 4;
/// Tiles in one of the background's two windows.
pub(super) const WINDOW_TILES: usize = 128;

/// The CHR banks of 256 background tiles. Swapping the second window animates them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BackgroundBanks {
    still: u16,
    animated: [u16; STEPS],
}

impl BackgroundBanks {
    /// Where in the pack's CHR the tile of this number is, on the first step of its cycle.
    pub fn index(self, tile: u8) -> usize {
        let window = usize::from(tile) / WINDOW_TILES;
        let offset = usize::from(tile) % WINDOW_TILES;
        usize::from(self.at(0)[window]) * ChrRom::BANK_TILES + offset
    }

    /// The banks to map at the given frame.
    pub fn at(self, frame: u32) -> [u16; 2] {
        const FRAMES_A_STEP: usize = 10;
        [self.still, self.animated[frame as usize / FRAMES_A_STEP % STEPS]]
    }

    /// The banks of every step.
    pub(super) fn all(self) -> impl Iterator<Item = u16> {
        std::iter::once(self.still).chain(self.animated)
    }

    /// A background that does not animate.
    pub(super) fn of_windows([still, second]: [u16; 2]) -> Self {
        Self { still, animated: [second; STEPS] }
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
    /// [`ChrBuilder::add_scenery`] then reports with the full count.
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

    /// Its still tiles, in order of number.
    pub(super) fn still_tiles(&self) -> &[ChrTile] {
        &self.still
    }

    /// Each tile on the first step of its cycle, with its number.
    pub(super) fn first_steps(&self) -> impl Iterator<Item = (&ChrTile, u8)> {
        self.numbers.iter().map(|(steps, &number)| (&steps[0], number))
    }

    /// Where `tile` was drawn.
    pub(super) fn origin(&self, tile: &ChrTile) -> Option<&Origin> {
        self.origins.get(tile)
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

impl ChrBuilder {
    /// Adds a background that can show in any frame, as the font does.
    pub(crate) fn add_background(
        &mut self,
        packer: &TilePacker,
        source: &Source,
    ) -> Result<BackgroundBanks, Problem> {
        let banks = self.add_scenery(packer, source)?;
        self.shared.extend(banks.all().map(Bank::background));
        Ok(banks)
    }

    /// Adds the background of a tileset or a screen, which only some frames show.
    pub(crate) fn add_scenery(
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
}
