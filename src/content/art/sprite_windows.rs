//! Chooses which groups of sprite pieces the four windows map in one frame.

use arrayvec::ArrayVec;

use super::sprite_groups::{CORE, GROUP_PIECES, Groups};
use super::{Page, PieceId};

const WINDOWS: usize = 4;
/// In a set of groups, the common ones are the low bits and the cast's start here.
const CAST: u32 = u32::BITS;

/// The groups that a frame's figures have claimed so far.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    common: &'a Groups,
    first_hero: usize,
    cast: Option<&'a Groups>,
    /// The window of a cast that needs only one.
    page: Option<&'a Page>,
    chosen: u64,
}

/// What the four windows map.
#[derive(Default)]
pub struct Windows<'a> {
    banks: ArrayVec<u16, WINDOWS>,
    halves: ArrayVec<&'a [PieceId], { 2 * WINDOWS }>,
}

impl<'a> Selection<'a> {
    pub(super) fn new(
        common: &'a Groups,
        first_hero: usize,
        cast: Option<&'a Groups>,
        page: Option<&'a Page>,
    ) -> Self {
        Self { common, first_hero, cast, page, chosen: 1 << CORE }
    }

    /// Adds the groups that hold `pieces`, unless the windows have no room for them all.
    pub fn claim(&mut self, pieces: impl Iterator<Item = PieceId> + Clone) -> bool {
        let before = *self;
        let mut tried = before;
        let outside_page =
            pieces.filter(|it| !before.page.is_some_and(|page| page.pieces.contains(it)));
        let holders = outside_page.map(|piece| before.holders(piece));
        // Each turn adds one group, with as many of the missing pieces as any has.
        let in_common =
            |so_far: u64, next: u64| if so_far & next == 0 { so_far } else { so_far & next };
        while let Some(best) = holders.clone().filter(|it| it & tried.chosen == 0).reduce(in_common)
        {
            if best == 0 {
                return false;
            }
            tried.chosen |= 1 << best.trailing_zeros();
        }
        let fits = tried.window_count() <= WINDOWS as u32;
        if fits {
            *self = tried;
        }
        fits
    }

    fn holders(&self, piece: PieceId) -> u64 {
        let in_cast = self.cast.map_or(0, |cast| cast.holders(piece));
        u64::from(in_cast) << CAST | u64::from(self.common.holders(piece))
    }

    /// The chosen groups of `effects` without the core, of `hero`, and of the cast.
    fn families(&self) -> [u32; 3] {
        let common = self.chosen as u32 & !(1 << CORE);
        let heroes = common >> self.first_hero << self.first_hero;
        [common & !heroes, heroes, (self.chosen >> CAST) as u32]
    }

    /// Groups pair up within their family. One that is left over pairs with the core, or in the cast
    /// with any other.
    fn window_count(&self) -> u32 {
        let [effects, heroes, cast] = self.families().map(u32::count_ones);
        let with_core = (effects % 2 + heroes % 2).max(1);
        effects / 2 + heroes / 2 + with_core + cast.div_ceil(2) + u32::from(self.page.is_some())
    }

    /// The banks that hold everything claimed.
    pub fn windows(&self) -> Windows<'a> {
        let [effects, heroes, cast] = self.families();
        let mut windows = Windows::default();
        if effects.count_ones() % 2 == 0 && heroes.count_ones() % 2 == 0 {
            windows.map(self.common, [CORE, CORE + 1]);
        }
        windows.map_all(self.common, effects);
        windows.map_all(self.common, heroes);
        if let Some(groups) = self.cast {
            windows.map_all(groups, cast);
        }
        if let Some(page) = self.page {
            let (low, high) = page.pieces.split_at(page.pieces.len().min(GROUP_PIECES));
            windows.banks.push(page.bank);
            windows.halves.extend([low, high]);
        }
        windows
    }
}

impl<'a> Windows<'a> {
    /// Maps the `chosen` groups in pairs. An odd one goes with the first group, or the second.
    fn map_all(&mut self, groups: &'a Groups, chosen: u32) {
        let mut indices = (0..groups.groups.len()).filter(|index| chosen >> index & 1 == 1);
        while let Some(low) = indices.next() {
            self.map(groups, indices.next().map_or([0, low.max(1)], |high| [low, high]));
        }
    }

    fn map(&mut self, groups: &'a Groups, pair: [usize; 2]) {
        self.banks.push(groups.banks[&pair]);
        self.halves.extend(pair.map(|index| groups.groups[index].as_slice()));
    }

    /// The bank of each window. Spare windows repeat the first.
    pub fn banks(&self) -> [u16; WINDOWS] {
        std::array::from_fn(|window| *self.banks.get(window).unwrap_or(&self.banks[0]))
    }

    /// The OAM tile number of a piece that is mapped.
    pub fn tile(&self, piece: PieceId) -> Option<u8> {
        let slot = self.halves.iter().enumerate().find_map(|(half, pieces)| {
            Some(half * GROUP_PIECES + pieces.iter().position(|&other| other == piece)?)
        })?;
        Some((slot * 2 + 1) as u8)
    }
}
