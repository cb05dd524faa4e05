//! Emblems and map tiles that do not fit beside the font.
//!
//! The tiles that the font and icons leave free make two equal slots, one in each background
//! window. The other pictures are cut into pages of that size, and each window has a bank for every
//! page, so any two pages can show on one row.

use super::background::WINDOW_TILES;
use super::{BackgroundBanks, Bank, ChrBuilder, Origin, TilePacker};
use crate::content::{Problem, Source};
use crate::nes::ChrTile;

const TILES: usize = 2 * WINDOW_TILES;
/// The tiles of the largest picture that has to be on one page.
const LEAST_SLOT: usize = 16;
/// The most tiles that the font and icons can keep mapped.
pub(super) const MAX_RESIDENT: usize = TILES - 2 * LEAST_SLOT;

/// Tiles that are mapped together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PagedTiles<const N: usize> {
    /// `None` if they are always mapped.
    pub page: Option<u16>,
    /// Their numbers while the page is in the first slot.
    pub tiles: [u8; N],
}

/// A 16×16 picture for menus.
pub type Emblem = PagedTiles<4>;

impl<const N: usize> Default for PagedTiles<N> {
    fn default() -> Self {
        Self { page: None, tiles: [0; N] }
    }
}

/// The pages that are in the two slots.
pub type PagePair = [Option<u16>; 2];

/// The banks of every page. There are none if all pictures fit at once.
#[derive(Clone, Debug, Default)]
pub(super) struct Pages {
    /// By page, then by window.
    banks: Vec<[u16; 2]>,
    slot_tiles: usize,
}

/// Cuts pictures into pages.
pub(super) struct PageBuilder {
    slot_tiles: usize,
    pages: Vec<Vec<(ChrTile, Option<Origin>)>>,
}

impl Pages {
    /// The banks that map `pair`, if there are pages.
    pub fn banks(&self, pair: PagePair) -> Option<[u16; 2]> {
        let bank =
            |window: usize| Some(self.banks.get(usize::from(pair[window].unwrap_or(0)))?[window]);
        Some([bank(0)?, bank(1)?])
    }

    /// What to add to a tile's number while its page is in the second slot.
    pub fn second_slot_offset(&self) -> u8 {
        (TILES - self.slot_tiles - 1) as u8
    }
}

impl PageBuilder {
    /// Pages to go beside `resident` tiles, which must be within [`MAX_RESIDENT`].
    pub fn beside(resident: usize) -> Self {
        Self { slot_tiles: (TILES - resident) / 2, pages: Vec::new() }
    }

    /// The number that a resident tile takes. The first slot comes straight after the blank tile.
    pub fn renumbered(&self, tile: u8) -> u8 {
        if tile == 0 { 0 } else { tile + self.slot_tiles as u8 }
    }

    pub fn add<const N: usize>(
        &mut self,
        tiles: [ChrTile; N],
        origin: Option<&Origin>,
    ) -> PagedTiles<N> {
        if self.pages.last().is_none_or(|page| page.len() + N > self.slot_tiles) {
            self.pages.push(Vec::new());
        }
        let index = self.pages.len() - 1;
        let page = &mut self.pages[index];
        let first = 1 + page.len();
        page.extend(tiles.map(|tile| (tile, origin.cloned())));
        PagedTiles { page: Some(index as u16), tiles: std::array::from_fn(|it| (first + it) as u8) }
    }

    /// Stores the banks, and gives those of the first page too.
    pub fn store(
        &self,
        resident: &TilePacker,
        chr: &mut ChrBuilder,
        source: &Source,
    ) -> Result<(Pages, BackgroundBanks), Problem> {
        let mut tiles = vec![(ChrTile::default(), None); TILES];
        for (number, tile) in (0..=u8::MAX).zip(resident.still_tiles()) {
            tiles[usize::from(self.renumbered(number))] = (*tile, resident.origin(tile));
        }
        let mut pages = Pages { banks: Vec::new(), slot_tiles: self.slot_tiles };
        for page in &self.pages {
            let mut tiles = tiles.clone();
            for (index, (tile, origin)) in page.iter().enumerate() {
                tiles[1 + index] = (*tile, origin.as_ref());
                tiles[TILES - self.slot_tiles + index] = (*tile, origin.as_ref());
            }
            let mut store = |window: &[(ChrTile, Option<&Origin>)]| {
                let bank: Vec<_> = window.iter().map(|&(tile, _)| tile).collect();
                chr.add_bank(&bank, source, |index| window[index].1)
            };
            pages.banks.push([store(&tiles[..WINDOW_TILES])?, store(&tiles[WINDOW_TILES..])?]);
        }
        chr.shared.extend(pages.banks.as_flattened().iter().copied().map(Bank::background));
        let first = BackgroundBanks::of_windows(pages.banks[0]);
        Ok((pages, first))
    }
}
