//! Tilesets: how the cells, objects and doors of a region look.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;
use xxhash_rust::xxh3::xxh3_64;

use super::{BackgroundBanks, Palette, Rim, Sheet, TilePacker};
use crate::content::problem::PLACEHOLDER;
use crate::content::source::NameOrTable;
use crate::content::{
    CellPos, Dir, Files, Id, Loader, Name, Named, Object, Problem, Problems, Source, Table,
    TomlFile,
};

/// What a cell does to whoever walks into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    #[default]
    Floor,
    /// Stops walkers, fliers and anything thrown.
    Solid,
    /// Walkers fall in.
    Hole,
    /// Stops walkers only.
    Liquid,
}

/// A 16×16 cell as the PPU draws it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Metatile {
    /// Top left, top right, bottom left, bottom right.
    pub tiles: [u8; 4],
    pub palette: u8,
}

/// An index into [`Tileset::metatiles`].
pub type MetatileId = u16;

/// A floor's shadowed variants, for cells with something solid to the north or west.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shade<T = MetatileId> {
    pub north: T,
    pub west: T,
    pub both: T,
}

/// A kind of cell.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    pub terrain: Terrain,
    /// One is picked for each cell; never empty. A door's second cell is the metatile after its
    /// first.
    pub variants: Vec<MetatileId>,
    pub shade: Option<Shade>,
    /// The metatile where the cell to the north is another tile.
    pub edge: Option<MetatileId>,
}

/// The ways in which a door is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorLook {
    Open,
    Shut,
    Locked,
    Boss,
    /// The one look that a tileset may lack.
    Cracked,
}

/// A region's background art.
#[derive(Clone, Debug, Default)]
pub struct Tileset {
    /// Background palettes 1 to 3.
    pub palettes: [Palette; 3],
    pub banks: BackgroundBanks,
    pub metatiles: Vec<Metatile>,
    pub tiles: BTreeMap<String, Tile>,
    /// The edge of darkness, if there was room for its tiles.
    pub rim: Option<Rim>,
    object_tiles: Vec<Option<Tile>>,
    door_metatiles: [[MetatileId; 5]; 4],
}

impl Named for Tileset {
    const KIND: &str = "tileset";
}

impl Tileset {
    /// A tileset in which each object looks like the tile that it names.
    pub fn new(
        palettes: [Palette; 3],
        banks: BackgroundBanks,
        metatiles: Vec<Metatile>,
        tiles: BTreeMap<String, Tile>,
        objects: &Table<Object>,
    ) -> Self {
        let object_tiles = objects.iter().map(|(_, it)| tiles.get(&it.tile).cloned()).collect();
        Self { palettes, banks, metatiles, tiles, object_tiles, ..Self::default() }
    }

    /// The tile that `source` refers to as `name`.
    pub fn find(&self, name: &str, source: &Source) -> Result<&Tile, Problem> {
        // A tileset with no tiles failed to load, which has been reported.
        let unknown = || match self.tiles.is_empty() {
            true => source.problem(PLACEHOLDER),
            false => source.unknown("tile", name, self.tiles.keys().map(String::as_str)),
        };
        self.tiles.get(name).ok_or_else(unknown)
    }

    /// How `object` looks here, if this tileset draws it.
    pub fn object_metatile(&self, object: Id<Object>) -> Option<MetatileId> {
        Some(self.object_tiles.get(object.index())?.as_ref()?.variants[0])
    }

    /// How `object` looks in `cell`: one of its variants, or its edge if it `is_topmost` there.
    #[inline]
    pub fn object_metatile_at(
        &self,
        object: Id<Object>,
        cell: CellPos,
        is_topmost: impl FnOnce() -> bool,
    ) -> Option<MetatileId> {
        let tile = self.object_tiles.get(object.index())?.as_ref()?;
        let variant = || match tile.variants[..] {
            [only] => only,
            _ => {
                let scattered = xxh3_64(&[cell.x as u8, cell.y as u8]) as usize;
                tile.variants[scattered % tile.variants.len()]
            }
        };
        Some(tile.edge.filter(|_| is_topmost()).unwrap_or_else(variant))
    }

    /// The two cells of a door, from left to right or top to bottom.
    pub fn door_metatiles(&self, side: Dir, look: DoorLook) -> [MetatileId; 2] {
        let first = self.door_metatiles[side as usize][look as usize];
        [first, first + 1]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TilesetFile {
    sheets: Vec<Name>,
    palettes: [Palette; 3],
    tiles: BTreeMap<Name, TileEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TileEntry {
    palette: Spanned<u8>,
    #[serde(default)]
    terrain: Terrain,
    pictures: Vec<Spanned<NameOrTable<Variant>>>,
    shade: Option<Shade<Name>>,
    edge: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    picture: String,
    palette: Option<Spanned<u8>>,
}

impl From<String> for Variant {
    fn from(picture: String) -> Self {
        Self { picture, palette: None }
    }
}

/// Reads every `chr/tiles/NAME.toml`.
pub(in crate::content) fn load(loader: &mut Loader) {
    for (name, path) in loader.files.list("chr/tiles", "toml") {
        let id = loader.attempt(|loader| loader.pack.tilesets.declare(&name, &Source::new(&path)));
        if let Some((id, tileset)) = id.zip(read(loader, &path)) {
            loader.pack.tilesets[id] = tileset;
        }
    }
}

fn read(loader: &mut Loader, path: &str) -> Option<Tileset> {
    let (file, entries): (_, TilesetFile) = loader.toml(path)?;
    let mut cutter = Cutter::default();
    let mut has_sheets = true;
    for name in &entries.sheets {
        let sheet = loader.problems.take(Files::beside(path, name.get_ref()));
        let sheet = sheet.and_then(|sheet| loader.sheet(&sheet));
        let added = sheet.and_then(|it| loader.problems.take(cutter.sheet.extend(it.pictures)));
        has_sheets &= added.is_some();
    }
    if !has_sheets || entries.tiles.is_empty() && !file.is_intact() {
        return None;
    }
    let mut tiles = BTreeMap::new();
    for (name, entry) in &entries.tiles {
        tiles.insert(name.get_ref().clone(), cutter.tile(&file, name, entry, &mut loader.problems));
    }
    let rim = Rim::add_to(&mut cutter.packer, entries.palettes);
    let banks = loader.attempt(|it| it.chr.add_scenery(&cutter.packer, &file.source));
    let objects = &loader.pack.objects;
    let mut tileset =
        Tileset::new(entries.palettes, banks.unwrap_or_default(), cutter.metatiles, tiles, objects);
    tileset.rim = rim;
    for side in Dir::ALL {
        for (look, state) in ["open", "shut", "locked", "boss", "cracked"].into_iter().enumerate() {
            let name = format!("door-{}-{state}", side.name());
            match tileset.tiles.get(&name) {
                Some(tile) => tileset.door_metatiles[side as usize][look] = tile.variants[0],
                None if look == DoorLook::Cracked as usize => {}
                None => {
                    let problem = file.source.problem(format!("there is no tile called `{name}`"));
                    loader.problems.push(problem.remedy("add it: every tileset needs it"));
                }
            }
        }
    }
    // Placeholder terrain would cause false errors in rooms.
    file.is_intact().then_some(tileset)
}

/// Cuts pictures into metatiles.
#[derive(Default)]
struct Cutter {
    sheet: Sheet,
    packer: TilePacker,
    metatiles: Vec<Metatile>,
}

impl Cutter {
    /// A picture that is wrong is reported, and the first metatile takes its place.
    fn tile(
        &mut self,
        file: &TomlFile,
        name: &Name,
        entry: &TileEntry,
        problems: &mut Problems,
    ) -> Tile {
        let cells = match name.get_ref().split('-').collect::<Vec<_>>()[..] {
            ["door", "north" | "south", _] => (2, 1),
            ["door", "east" | "west", _] => (1, 2),
            _ => (1, 1),
        };
        let mut variants = Vec::new();
        if entry.pictures.is_empty() {
            problems.push(file.at(name).problem(format!("`{name}` has no pictures")));
            variants.push(0);
        }
        let mut cut = |names: &str, palette: Option<&Spanned<u8>>, source: Source| {
            let palette = palette.unwrap_or(&entry.palette);
            let number = *palette.get_ref();
            if number > 3 {
                let problem = file.at(palette).problem(format!("there is no palette {number}"));
                problems.push(problem.remedy("use 0 to 3"));
            }
            problems.take(self.cut(names, number.min(3), cells, &source)).unwrap_or(0)
        };
        for variant in &entry.pictures {
            let Variant { picture, palette } = &variant.get_ref().0;
            variants.push(cut(picture, palette.as_ref(), file.at(variant)));
        }
        let mut cut = |name: &Name| cut(name.get_ref(), None, file.at(name));
        let edge = entry.edge.as_ref().map(&mut cut);
        let shade = entry.shade.as_ref().map(|Shade { north, west, both }| Shade {
            north: cut(north),
            west: cut(west),
            both: cut(both),
        });
        Tile { terrain: entry.terrain, variants, shade, edge }
    }

    fn cut(
        &mut self,
        names: &str,
        palette: u8,
        (columns, rows): (usize, usize),
        source: &Source,
    ) -> Result<MetatileId, Problem> {
        let steps = self.sheet.find_steps(names, source)?;
        steps[0].sized(columns * 16, rows * 16)?;
        let first = MetatileId::try_from(self.metatiles.len() + 1)
            .map_err(|_| source.problem("a tileset is limited to 65,535 pictures"))?;
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x * 2, y * 2))) {
            let tiles = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
                .map(|(column, row)| self.packer.add_from(steps, column, row));
            self.metatiles.push(Metatile { tiles, palette });
        }
        Ok(first - 1)
    }
}
