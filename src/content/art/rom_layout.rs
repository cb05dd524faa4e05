//! Lays a pack's banks out in the cartridge's CHR ROM.
//!
//! A frame can show only one outer bank of 256 KiB. Everything that a room or screen shows is
//! therefore put into one, and what several need is repeated. A pack within 256 KiB is its own ROM.

use std::collections::{BTreeMap, BTreeSet};

use super::WorldMap;
use crate::content::{Loader, Problem, Source};
use crate::nes::{ChrRom, ChrTile};

/// A bank of the pack's CHR. Wide ones sort first, which keeps them on even numbers in the ROM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bank {
    is_narrow: bool,
    number: u16,
}

impl Bank {
    /// The bank of `size` KiB that starts at KiB `number`.
    pub fn new(number: u16, size: u16) -> Self {
        Self { is_narrow: size == 1, number }
    }

    pub(super) fn background(number: u16) -> Self {
        Self::new(number, 2)
    }

    pub(super) fn sprites(number: u16) -> Self {
        Self::new(number, 1)
    }

    fn size(self) -> u16 {
        if self.is_narrow { 1 } else { 2 }
    }
}

type BankSet = BTreeSet<Bank>;

/// Where the pack's banks are in the ROM.
#[derive(Clone, Debug, Default)]
pub struct RomLayout {
    /// For each outer bank, the number in the ROM of each bank that it holds. A pack that is its own
    /// ROM has none.
    outer_banks: Vec<BTreeMap<Bank, u16>>,
    /// For each KiB of the ROM, the KiB of the pack's CHR that it copies.
    sources: Vec<Option<u16>>,
}

impl RomLayout {
    /// The ROM's tiles, given the pack's.
    pub fn tiles(&self, chr: &[ChrTile]) -> Vec<ChrTile> {
        let tile = |place| self.source(place).map_or(ChrTile::default(), |index| chr[index]);
        (0..self.length(chr)).map(tile).collect()
    }

    /// The number of [`Self::tiles`].
    pub fn length(&self, chr: &[ChrTile]) -> usize {
        if self.is_banked() { self.sources.len() * ChrRom::BANK_TILES } else { chr.len() }
    }

    /// Where in the pack's CHR a tile of the ROM comes from, unless it is padding.
    pub fn source(&self, rom_tile: usize) -> Option<usize> {
        if !self.is_banked() {
            return Some(rom_tile);
        }
        let bank = (*self.sources.get(rom_tile / ChrRom::BANK_TILES)?)?;
        Some(usize::from(bank) * ChrRom::BANK_TILES + rom_tile % ChrRom::BANK_TILES)
    }

    /// Whether the ROM has outer banks, and so numbers its banks otherwise than the pack.
    pub fn is_banked(&self) -> bool {
        !self.outer_banks.is_empty()
    }

    /// A bit for each outer bank that holds `bank`.
    pub(crate) fn holders(&self, bank: Bank) -> u8 {
        let holds =
            |(index, outer): (usize, &BTreeMap<_, _>)| u8::from(outer.contains_key(&bank)) << index;
        self.outer_banks.iter().enumerate().map(holds).sum()
    }

    /// The number in the ROM of the copy of `bank` that is in `outer_bank`.
    pub(crate) fn number(&self, outer_bank: usize, bank: Bank) -> Option<u16> {
        self.outer_banks.get(outer_bank)?.get(&bank).copied()
    }

    fn of(outer_banks: &[BankSet]) -> Self {
        let mut layout = Self::default();
        for (index, banks) in outer_banks.iter().enumerate() {
            layout.sources.resize(index * ChrRom::MMC3_BANKS, None);
            let mut numbers = BTreeMap::new();
            for &bank in banks {
                numbers.insert(bank, layout.sources.len() as u16);
                layout.sources.extend((bank.number..bank.number + bank.size()).map(Some));
            }
            layout.outer_banks.push(numbers);
        }
        layout
    }
}

fn size<'a>(banks: impl IntoIterator<Item = &'a Bank>) -> usize {
    banks.into_iter().map(|bank| usize::from(bank.size())).sum()
}

/// Puts `needed` into the outer bank that lacks least of it, or into a new one.
fn place(outer_banks: &mut Vec<BankSet>, shared: &BankSet, needed: BankSet) -> Option<()> {
    let lacks = |outer: &BankSet| size(needed.difference(outer));
    let fits = |outer: &BankSet| size(outer) + lacks(outer) <= ChrRom::MMC3_BANKS;
    if outer_banks.iter().any(|outer| needed.is_subset(outer)) {
        return Some(());
    }
    if !outer_banks.iter().any(fits) && outer_banks.len() < ChrRom::OUTER_BANKS {
        outer_banks.push(shared.clone());
    }
    let best =
        outer_banks.iter_mut().filter(|outer| fits(outer)).min_by_key(|outer| lacks(outer))?;
    best.extend(needed);
    Some(())
}

impl Loader<'_> {
    /// Lays out the ROM, once every bank is stored.
    pub(in crate::content) fn lay_out_rom(&mut self) -> Result<(), Problem> {
        if self.chr.size() <= ChrRom::MMC3_BANKS || !self.problems.is_empty() {
            return Ok(());
        }
        let pack = &self.pack;
        let shared = &self.chr.shared;
        let rooms = pack.levels.iter().flat_map(|(_, level)| &level.rooms).map(|room| {
            let scenery = pack.tilesets[room.tileset].banks.all().map(Bank::background);
            (
                scenery
                    .chain(pack.sprites.cast_banks(&room.sprites, &pack.large_figures))
                    .collect(),
                room.source.clone(),
            )
        });
        // The Undercroft's rooms are made later, from any of its tilesets and any of its troops.
        let generated = pack.undercroft.iter().flat_map(|it| it.tilesets()).map(|tileset| {
            let scenery = pack.tilesets[tileset].banks.all().map(Bank::background);
            let troops = pack.sprites.generated_banks(&pack.large_figures);
            (scenery.chain(troops).collect(), Source::new("rooms/undercroft"))
        });
        let tilesets = pack.tilesets.iter().map(|(_, tileset)| (tileset.banks, "chr/tiles"));
        let screens = pack.screens.iter().map(|(_, screen)| (screen.banks, "chr/screens"));
        let world_map = pack.world_map.iter().map(|map| (map.banks, WorldMap::PATH));
        let alone = tilesets.chain(screens).chain(world_map).map(|(banks, folder)| {
            (banks.all().map(Bank::background).collect::<BankSet>(), Source::new(folder))
        });
        let mut outer_banks = Vec::new();
        for (needed, source) in generated.chain(rooms).chain(alone) {
            place(&mut outer_banks, shared, needed).ok_or_else(|| {
                let cause = format!(
                    "the art here does not fit in the 2 MiB of CHR ROM, each eighth of which \
                     repeats the {} KiB that any room may show",
                    size(shared)
                );
                source
                    .problem(cause)
                    .remedy("use fewer tilesets, or fewer `hero` and `effects` pieces")
            })?;
        }
        self.pack.rom = RomLayout::of(&outer_banks);
        Ok(())
    }
}
