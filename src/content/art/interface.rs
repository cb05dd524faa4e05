//! The font and icons of the status bar and menus, which share one pair of CHR windows.

use std::collections::{BTreeMap, BTreeSet};

use super::interface_pages::{MAX_RESIDENT, PageBuilder, Pages};
use super::{
    BackgroundBanks, Emblem, Origin, PagePair, PagedTiles, Picture, STEPS, Sheet, TilePacker,
};
use crate::content::problem::PLACEHOLDER;
use crate::content::required::required_names;
use crate::content::text_wrap::NO_BREAK_SPACE;
use crate::content::{Loader, Problem, Source};
use crate::nes::ChrTile;

pub(super) const FONT: &str = "chr/ui/font.txt";
const BAR: &str = "chr/ui/bar.txt";
/// What a background can show at once.
const TILES: usize = 256;

required_names! {
    /// The 8×8 pictures that every pack's `chr/ui/bar.txt` has.
    Icon {
        HeartFull = "heart-full", HeartHalf = "heart-half", HeartEmpty = "heart-empty",
        Gold = "gold", Key = "key", BossKey = "boss-key", Depth = "depth",
        Foe = "foe", Kills = "kills",
        Cursor = "cursor", More = "more", ButtonA = "button-a", ButtonB = "button-b",
        SliderOn = "slider-on", SliderOff = "slider-off",
        FlameLit = "flame-lit", FlameOut = "flame-out", Rule = "rule",
        FrameNorthWest = "frame-nw", FrameNorth = "frame-n", FrameNorthEast = "frame-ne",
        FrameWest = "frame-w", FrameEast = "frame-e",
        FrameSouthWest = "frame-sw", FrameSouth = "frame-s", FrameSouthEast = "frame-se",
        MapRoom = "map-room", MapUnseen = "map-unseen", MapHere = "map-here",
        MapChest = "map-chest", MapStairs = "map-stairs", MapBoss = "map-boss",
        MapDoorAcross = "map-door-across", MapDoorDown = "map-door-down",
    }
}

/// The small map shows two rooms a tile, one over the other. Each is blank, known, visited or
/// the hero's, drawn in colours 0 to 3.
pub const MINI_MAP_MARKS: usize = 4;

/// Tile numbers for text and icons.
#[derive(Clone, Debug, Default)]
pub struct Interface {
    pub banks: BackgroundBanks,
    /// By the upper room's mark, then the lower's.
    pub mini_map: [[u8; MINI_MAP_MARKS]; MINI_MAP_MARKS],
    /// The map of the outdoors is drawn in quarters of a tile. By colour less 1, then by which
    /// quarters are filled: bit 0 is the top left, and they go in reading order.
    pub quarters: [PagedTiles<16>; 2],
    /// False if the font could not be read.
    pub(in crate::content) has_font: bool,
    has_icons: bool,
    ascii: Vec<Option<u8>>,
    other_glyphs: BTreeMap<char, u8>,
    icons: Vec<u8>,
    emblems: BTreeMap<String, Emblem>,
    pages: Pages,
}

impl Interface {
    /// The tile of a character, if the font has it.
    pub fn glyph(&self, character: char) -> Option<u8> {
        let ascii = self.ascii.get(character as usize).copied();
        ascii.unwrap_or_else(|| self.other_glyphs.get(&character).copied())
    }

    /// The tile of an icon.
    pub fn icon(&self, icon: Icon) -> u8 {
        self.icons[icon as usize]
    }

    /// The banks that show text and icons, with `pair` in the two slots for pages.
    pub fn banks_with(&self, pair: PagePair) -> [u16; 2] {
        self.pages.banks(pair).unwrap_or(self.banks.at(0))
    }

    /// The number of a paged tile while its page is in `slot`.
    pub fn in_slot(&self, tile: u8, slot: usize) -> u8 {
        if slot == 0 { tile } else { tile + self.pages.second_slot_offset() }
    }

    /// The 16×16 picture that `source` refers to as `name`.
    pub(crate) fn find_emblem(&self, name: &str, source: &Source) -> Result<Emblem, Problem> {
        let known = self.emblems.keys().map(String::as_str);
        let unknown = || match self.has_icons {
            true => source.unknown("16×16 picture in chr/ui/bar.txt", name, known),
            false => source.problem(PLACEHOLDER),
        };
        self.emblems.get(name).copied().ok_or_else(unknown)
    }
}

/// Reads the font and the bar's sheet.
pub(in crate::content) fn load(loader: &mut Loader) {
    let mut packer = TilePacker::default();
    let [font, bar] = [FONT, BAR].map(|path| loader.sheet(path));
    let mut interface = Interface {
        has_font: font.is_some(),
        has_icons: bar.is_some(),
        ascii: vec![None; 128],
        ..Interface::default()
    };
    interface.ascii[usize::from(b' ')] = Some(0);
    interface.other_glyphs.insert(NO_BREAK_SPACE, 0);
    if let Some(font) = &font {
        interface.add_font(loader, font, &mut packer);
    }
    let font_tiles = packer.count();
    if let Some(bar) = &bar {
        interface.add_icons(loader, bar, &mut packer);
    }
    interface.mini_map = std::array::from_fn(|upper| {
        std::array::from_fn(|lower| packer.add([mini_map_tile([upper as u8, lower as u8]); STEPS]))
    });
    let pictures = bar.iter().flat_map(|bar| &bar.pictures);
    let emblems: Vec<_> = pictures.filter(|picture| picture.sized(16, 16).is_ok()).collect();
    loader.attempt(|loader| interface.add_pictures(&emblems, &packer, font_tiles, loader));
    loader.pack.interface = interface;
}

/// The two sheets share their tiles, so the larger is blamed and both are named.
fn too_many_tiles(font: usize, bar: usize) -> Problem {
    let cause = format!(
        "the font needs {font} different 8×8 tiles and the icons and maps {bar}, but they share {MAX_RESIDENT}"
    );
    let remedy =
        format!("remove {} glyphs from {FONT}, or tiles from {BAR}", font + bar - MAX_RESIDENT);
    Problem::new(if font >= bar { FONT } else { BAR }, cause).remedy(remedy)
}

impl Interface {
    fn add_font(&mut self, loader: &mut Loader, font: &Sheet, packer: &mut TilePacker) {
        for picture in &font.pictures {
            let Ok(character) = picture.name.parse::<char>() else {
                let cause = format!("a glyph's name, `{}`, is one character", picture.name);
                loader.problems.push(picture.source.problem(cause));
                continue;
            };
            let tile = add_tile(loader, Ok(picture), packer);
            match self.ascii.get_mut(character as usize) {
                Some(slot) => *slot = Some(tile),
                None => drop(self.other_glyphs.insert(character, tile)),
            }
        }
        let in_menus = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(".,:?←→".chars());
        let missing: BTreeSet<_> = in_menus.filter(|&it| self.glyph(it).is_none()).collect();
        if !missing.is_empty() {
            let cause = format!("the font has no {}, which menus use", list_characters(&missing));
            loader.warn(Problem::new(FONT, cause).remedy("draw each"));
        }
    }

    fn add_icons(&mut self, loader: &mut Loader, bar: &Sheet, packer: &mut TilePacker) {
        for name in Icon::NAMES {
            let missing = |_| {
                Problem::new(BAR, format!("there is no picture called `{name}`"))
                    .remedy("draw it, 8×8: every pack needs it")
            };
            let picture = bar.find(name, &Source::new(BAR)).map_err(missing);
            self.icons.push(add_tile(loader, picture, packer));
        }
    }

    /// Adds the emblems and the map's quarters: beside the `resident` tiles if they all fit, and
    /// otherwise in pages. Then stores every bank.
    fn add_pictures(
        &mut self,
        emblems: &[&Picture],
        resident: &TilePacker,
        font_tiles: usize,
        loader: &mut Loader,
    ) -> Result<(), Problem> {
        const CORNERS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let source = Source::new(BAR);
        let quarters: [[ChrTile; 16]; 2] =
            [1, 2].map(|colour| std::array::from_fn(|filled| quartered_tile(colour, filled)));
        let mut packer = resident.clone();
        for &picture in emblems {
            let tiles = CORNERS.map(|(x, y)| packer.add_from([picture; STEPS], x, y));
            self.emblems.insert(picture.name.clone(), Emblem { page: None, tiles });
        }
        self.quarters = quarters.map(|tiles| PagedTiles {
            page: None,
            tiles: tiles.map(|tile| packer.add([tile; STEPS])),
        });
        if packer.count() <= TILES {
            self.banks = loader.chr.add_background(&packer, &source)?;
            return Ok(());
        }
        if resident.count() > MAX_RESIDENT {
            return Err(too_many_tiles(font_tiles, resident.count() - font_tiles));
        }

        let mut pages = PageBuilder::beside(resident.count());
        let glyphs = self.ascii.iter_mut().flatten().chain(self.other_glyphs.values_mut());
        for tile in glyphs.chain(&mut self.icons).chain(self.mini_map.as_flattened_mut()) {
            *tile = pages.renumbered(*tile);
        }
        self.quarters = quarters.map(|tiles| pages.add(tiles, None));
        for &picture in emblems {
            let tiles = CORNERS.map(|(x, y)| picture.tile(x, y));
            self.emblems
                .insert(picture.name.clone(), pages.add(tiles, Some(&Origin::from(picture))));
        }
        (self.pages, self.banks) = pages.store(resident, &mut loader.chr, &source)?;
        Ok(())
    }
}

/// The number of a picture of one tile. A wrong one is reported, and left blank.
fn add_tile(
    loader: &mut Loader,
    picture: Result<&Picture, Problem>,
    packer: &mut TilePacker,
) -> u8 {
    let picture = loader.problems.take(picture.and_then(|picture| picture.sized(8, 8)));
    picture.map_or(0, |picture| packer.add_from([picture; STEPS], 0, 0))
}

/// Such as "`a`, `b` or `c`". One that may be invisible or a look-alike also gets its number.
pub(in crate::content) fn list_characters(characters: &BTreeSet<char>) -> String {
    let name = |&character: &char| match character.is_alphanumeric() || character.is_ascii_graphic()
    {
        true => format!("`{character}`"),
        false => format!("`{character}` (U+{:04X})", u32::from(character)),
    };
    let mut names: Vec<_> = characters.iter().map(name).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}

/// Two 7×3 rooms with a gap to the right of and under each.
fn mini_map_tile(marks: [u8; 2]) -> ChrTile {
    let pixel = |x: usize, y: usize| if x == 7 || y % 4 == 3 { 0 } else { marks[y / 4] };
    ChrTile::from_pixels(&std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y))))
}

/// Colour 1 is chequered, so that obstacles stay behind the paths and marks.
fn quartered_tile(colour: u8, filled: usize) -> ChrTile {
    let is_inked = |x: usize, y: usize| colour != 1 || (x + y).is_multiple_of(2);
    let pixel = |x, y| colour * u8::from(is_inked(x, y) && filled >> (y / 4 * 2 + x / 4) & 1 == 1);
    ChrTile::from_pixels(&std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y))))
}
