//! Collects a pack's banks of tiles.

use std::collections::{BTreeMap, BTreeSet};

use super::{Bank, Origin};
use crate::content::{Problem, Source};
use crate::nes::{ChrRom, ChrTile};

/// The pack's CHR as it is filled.
#[derive(Debug, Default)]
pub struct ChrBuilder {
    tiles: Vec<ChrTile>,
    /// By place in the pack's CHR.
    pub origins: BTreeMap<usize, Origin>,
    /// The banks that any frame may show, which every outer bank therefore holds.
    pub(super) shared: BTreeSet<Bank>,
}

impl ChrBuilder {
    /// The number, in KiB, of a bank of 64 or 128 tiles. Equal banks are stored once.
    pub(crate) fn add_bank<'a>(
        &mut self,
        bank: &[ChrTile],
        source: &Source,
        origin_of: impl Fn(usize) -> Option<&'a Origin>,
    ) -> Result<u16, Problem> {
        let start = match self.tiles.chunks(bank.len()).position(|stored| stored == bank) {
            Some(index) => index * bank.len(),
            None => {
                // The MMC3 ignores the low bit of a 2 KiB bank's number.
                let start = self.tiles.len().next_multiple_of(bank.len());
                if start + bank.len() > ChrRom::MAX_TILES {
                    let problem = source.problem("the pack's art passes the 2 MiB of CHR ROM");
                    return Err(problem.remedy("use fewer tilesets, or animate fewer of them"));
                }
                self.tiles.resize(start, ChrTile::default());
                self.tiles.extend_from_slice(bank);
                let credit = |index| Some((start + index, origin_of(index)?.clone()));
                self.origins.extend((0..bank.len()).filter_map(credit));
                start
            }
        };
        Ok((start / ChrRom::BANK_TILES) as u16)
    }

    /// The KiB filled so far.
    pub(super) fn size(&self) -> usize {
        self.tiles.len() / ChrRom::BANK_TILES
    }

    /// Every tile, in order of bank.
    pub fn finish(self) -> Vec<ChrTile> {
        self.tiles
    }
}
