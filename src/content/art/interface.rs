//! The font and icons of the status bar and menus, which share one pair of CHR windows.

use std::collections::BTreeMap;

use super::{BackgroundBanks, Picture, STEPS, Sheet, TilePacker};
use crate::content::stock::stock;
use crate::content::{Loader, Problem, Source};
use crate::nes::ChrTile;

const FONT: &str = "chr/ui/font.txt";
const BAR: &str = "chr/ui/bar.txt";

stock! {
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
    pub quarters: [[u8; 16]; 2],
    ascii: Vec<Option<u8>>,
    other_glyphs: BTreeMap<char, u8>,
    icons: Vec<u8>,
    emblems: BTreeMap<String, [u8; 4]>,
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

    /// The four tiles of the 16×16 picture that `source` refers to as `name`.
    pub fn find_emblem(&self, name: &str, source: &Source) -> Result<[u8; 4], Problem> {
        let known = self.emblems.keys().map(String::as_str);
        let unknown = || source.unknown("16×16 picture in chr/ui/bar.txt", name, known);
        self.emblems.get(name).copied().ok_or_else(unknown)
    }
}

/// Reads the font and the bar's sheet.
pub(in crate::content) fn load(loader: &mut Loader) -> Result<(), Problem> {
    let mut packer = TilePacker::default();
    let mut interface = Interface { ascii: vec![None; 128], ..Interface::default() };
    interface.ascii[usize::from(b' ')] = Some(0);
    let mut add = |picture: &Picture, (x, y)| packer.add_from([picture; STEPS], x, y);

    for picture in &Sheet::read(loader.files, FONT)?.pictures {
        let character: char = picture.name.parse().map_err(|_| {
            picture.source.problem(format!("a glyph's name, `{}`, is one character", picture.name))
        })?;
        let tile = add(picture.sized(8, 8)?, (0, 0));
        match interface.ascii.get_mut(character as usize) {
            Some(slot) => *slot = Some(tile),
            None => drop(interface.other_glyphs.insert(character, tile)),
        }
    }
    let bar = Sheet::read(loader.files, BAR)?;
    for name in Icon::NAMES {
        interface.icons.push(add(bar.find(name, &Source::new(BAR))?.sized(8, 8)?, (0, 0)));
    }
    for picture in bar.pictures.iter().filter(|picture| picture.sized(16, 16).is_ok()) {
        let tiles = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|at| add(picture, at));
        interface.emblems.insert(picture.name.clone(), tiles);
    }
    interface.mini_map = std::array::from_fn(|upper| {
        std::array::from_fn(|lower| packer.add([mini_map_tile([upper as u8, lower as u8]); STEPS]))
    });
    interface.quarters = [1, 2].map(|colour| {
        std::array::from_fn(|filled| packer.add([quartered_tile(colour, filled); STEPS]))
    });
    interface.banks = loader.chr.add_background(&packer, &Source::new(BAR))?;
    loader.pack.interface = interface;
    Ok(())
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
