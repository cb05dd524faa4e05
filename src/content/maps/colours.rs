//! From an image's RGB to NES colours, and from those to three palettes.

use rustc_hash::FxHashMap;

use crate::content::art::{BLACK, Palette};
use crate::content::xml::Value;
use crate::content::{Problem, Source};
use crate::nes::MasterPalette;

/// How far in RGB a colour may be from the listed one that it stands for. Emulators and paint
/// programs disagree on the NES's colours by nearly this much.
const TOLERANCE: u32 = 72;
/// A photograph would otherwise give a message for nearly every pixel.
const MAX_REPORTED: usize = 16;
/// Colours in a palette, beside black.
pub const PALETTE_COLOURS: u32 = 3;

/// NES colours other than black, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColourSet(u64);

impl ColourSet {
    pub fn of(colours: impl IntoIterator<Item = u8>) -> Self {
        Self(colours.into_iter().fold(0, |set, colour| set | 1 << colour) & !(1 << BLACK))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    fn colours(self) -> impl Iterator<Item = u8> {
        (0..64).filter(move |colour| self.0 >> colour & 1 == 1)
    }

    /// Dark to light, since the high digit of a colour is its brightness.
    fn palette(self) -> Palette {
        let mut colours = self.colours();
        Palette([(); 3].map(|()| colours.next().unwrap_or(BLACK)))
    }
}

impl std::fmt::Display for ColourSet {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let names: Vec<_> = self.colours().map(|colour| format!("{colour:02X}")).collect();
        f.write_str(&names.join(" "))
    }
}

/// Reads `09 19 29, 17 19 27, 1C 19 3D`.
pub fn parse_palettes(value: &Value) -> Result<[Palette; 3], Problem> {
    let palettes = value.text.split(',').map(str::parse).collect::<Result<Vec<_>, String>>();
    palettes.map_err(|cause| value.source.problem(cause))?.try_into().map_err(|_| {
        let problem = value.source.problem("this is not three palettes");
        problem.remedy("write them like `09 19 29, 17 19 27, 1C 19 3D`")
    })
}

/// Finds the NES colour that a pixel means.
pub struct Matcher {
    /// Where several look the same, the first is taken.
    candidates: Vec<(u8, [u8; 3])>,
    /// The tileset that lists the candidates, unless every colour is one.
    listed_by: Option<String>,
    known: FxHashMap<u32, u8>,
    reported: usize,
}

impl Matcher {
    /// Matches to black, the bar's colours, and those that a tileset lists or else all the rest.
    pub fn new(master: &MasterPalette, bar: Palette, listed: Option<(&str, [Palette; 3])>) -> Self {
        let others: Vec<u8> = match listed {
            Some((_, palettes)) => palettes.iter().flat_map(|palette| palette.0).collect(),
            None => (0..64).collect(),
        };
        let colours = [BLACK].into_iter().chain(bar.0).chain(others);
        Self {
            candidates: colours.map(|colour| (colour, master.rgb(colour.into()))).collect(),
            listed_by: listed.map(|(name, _)| name.to_owned()),
            known: FxHashMap::default(),
            reported: 0,
        }
    }

    /// The nearest colour. If none is near, this calls `report` the first time, and gives black,
    /// which fits every palette.
    pub fn colour(
        &mut self,
        rgb: [u8; 3],
        source: impl FnOnce() -> Source,
        report: impl FnOnce(Problem),
    ) -> u8 {
        let [red, green, blue] = rgb;
        *self.known.entry(u32::from_be_bytes([0, red, green, blue])).or_insert_with(|| {
            let squared = |other: [u8; 3]| -> u32 {
                (0..3).map(|n| u32::from(rgb[n].abs_diff(other[n])).pow(2)).sum()
            };
            let distances = self.candidates.iter().map(|&(colour, shown)| (colour, squared(shown)));
            let (colour, distance) = distances.min_by_key(|&(_, it)| it).unwrap_or_default();
            let Some(name) = self.listed_by.as_ref().filter(|_| distance > TOLERANCE.pow(2)) else {
                return colour;
            };
            if self.reported < MAX_REPORTED {
                self.reported += 1;
                let cause = format!(
                    "the colour #{red:02X}{green:02X}{blue:02X} is not listed in the `palettes` \
                     of the tileset `{name}`"
                );
                report(source().problem(cause).remedy("paint it in a listed colour, or list it"));
            }
            BLACK
        })
    }
}

/// Three palettes that between them hold each of `needs`. Where there are none, the palettes are
/// for as many as can be had, taken in order.
pub fn solve(needs: &[ColourSet]) -> [Palette; 3] {
    let mut met = Vec::new();
    let mut best = [ColourSet::default(); 3];
    for &need in needs {
        if met.contains(&need) {
            continue;
        }
        met.push(need);
        match extend([ColourSet::default(); 3], &met) {
            Some(palettes) => best = palettes,
            None => drop(met.pop()),
        }
    }
    best.map(ColourSet::palette)
}

/// Each step adds a colour and there is room for nine, so the search is at most nine deep.
fn extend(palettes: [ColourSet; 3], needs: &[ColourSet]) -> Option<[ColourSet; 3]> {
    let is_unmet = |need: &&ColourSet| !palettes.iter().any(|&palette| need.is_within(palette));
    let Some(need) = needs.iter().filter(is_unmet).max_by_key(|need| need.count()) else {
        return Some(palettes);
    };
    (0..palettes.len()).find_map(|index| {
        let mut wider = palettes;
        wider[index].0 |= need.0;
        (wider[index].count() <= PALETTE_COLOURS).then(|| extend(wider, needs))?
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn palettes_are_found_whenever_they_exist(
            hidden in prop::array::uniform3(prop::array::uniform3(0..12u8)),
            picks in prop::collection::vec((0..3usize, 0..8u8), 0..30),
        ) {
            let need = |&(palette, mask): &(usize, u8)| {
                ColourSet::of((0..3).filter(|n| mask >> n & 1 == 1).map(|n| hidden[palette][n]))
            };
            let needs: Vec<_> = picks.iter().map(need).collect();
            let found = solve(&needs).map(|palette| ColourSet::of(palette.0));
            prop_assert!(needs.iter().all(|need| found.iter().any(|&it| need.is_within(it))));
        }
    }
}
