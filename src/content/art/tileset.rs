//! Tilesets: how the cells, objects and doors of a region look.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;
use xxhash_rust::xxh3::xxh3_64;

use super::{BackgroundBanks, Palette, Sheet, TilePacker};
use crate::content::source::{Name, NameOrTable, TomlFile};
use crate::content::{CellPos, Dir, Files, Id, Loader, Named, Object, Problem, Source, Table};

/// What a cell does to whoever walks into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    #[default]
    Floor,
    /// Stops walkers, fliers and anything thrown.
    Solid,
    /// Swallows walkers.
    Hole,
    /// Stops walkers only.
    Liquid,
}

/// A 16×16 cell as the PPU draws it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    /// Top left, top right, bottom left, bottom right.
    pub tiles: [u8; 4],
    pub palette: u8,
}

/// An index into [`Tileset::looks`].
pub type LookId = u16;

/// A floor's looks beside something solid, which the light from the top left cannot pass.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shade<T = LookId> {
    pub north: T,
    pub west: T,
    pub both: T,
}

/// A kind of cell.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    pub terrain: Terrain,
    /// One is picked for each cell; never empty. A door's second cell is the look after its first.
    pub variants: Vec<LookId>,
    pub shade: Option<Shade>,
    /// The look where the cell to the north is another tile.
    pub edge: Option<LookId>,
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
    pub looks: Vec<Look>,
    pub tiles: BTreeMap<String, Tile>,
    object_tiles: Vec<Option<Tile>>,
    door_looks: [[LookId; 5]; 4],
}

impl Named for Tileset {
    const KIND: &str = "tileset";
}

impl Tileset {
    /// A tileset in which each object looks like the tile that it names.
    pub fn new(
        palettes: [Palette; 3],
        banks: BackgroundBanks,
        looks: Vec<Look>,
        tiles: BTreeMap<String, Tile>,
        objects: &Table<Object>,
    ) -> Self {
        let object_tiles = objects.iter().map(|(_, it)| tiles.get(&it.tile).cloned()).collect();
        Self { palettes, banks, looks, tiles, object_tiles, ..Self::default() }
    }

    /// The tile that `source` refers to as `name`.
    pub fn find(&self, name: &str, source: &Source) -> Result<&Tile, Problem> {
        let unknown = || source.unknown("tile", name, self.tiles.keys().map(String::as_str));
        self.tiles.get(name).ok_or_else(unknown)
    }

    /// How `object` looks here, if this tileset draws it.
    pub fn object_look(&self, object: Id<Object>) -> Option<LookId> {
        Some(self.object_tiles.get(object.index())?.as_ref()?.variants[0])
    }

    /// How `object` looks in `cell`: one of its variants, or its edge if it `is_topmost` there.
    #[inline]
    pub fn object_look_at(
        &self,
        object: Id<Object>,
        cell: CellPos,
        is_topmost: impl FnOnce() -> bool,
    ) -> Option<LookId> {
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
    pub fn door_looks(&self, side: Dir, look: DoorLook) -> [LookId; 2] {
        let first = self.door_looks[side as usize][look as usize];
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
    palette: u8,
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
    palette: Option<u8>,
}

impl From<String> for Variant {
    fn from(picture: String) -> Self {
        Self { picture, palette: None }
    }
}

/// Reads every `chr/tiles/NAME.toml`.
pub(in crate::content) fn load(loader: &mut Loader) {
    for (name, path) in loader.files.list("chr/tiles", "toml") {
        loader.attempt(|loader| {
            let id = loader.pack.tilesets.declare(&name, &Source::new(&path))?;
            loader.pack.tilesets[id] = read(loader, &path)?;
            Ok(())
        });
    }
}

fn read(loader: &mut Loader, path: &str) -> Result<Tileset, Problem> {
    let (file, entries): (_, TilesetFile) = TomlFile::read(loader.files, path)?;
    let mut cutter = Cutter::default();
    for name in &entries.sheets {
        let sheet = Sheet::read(loader.files, &Files::beside(path, name.get_ref())?)?;
        cutter.sheet.extend(sheet.pictures)?;
    }
    let mut tiles = BTreeMap::new();
    for (name, entry) in &entries.tiles {
        let tile = loader.problems.take(cutter.tile(&file, name, entry));
        let stand_in = || Tile { variants: vec![0], ..Tile::default() };
        tiles.insert(name.get_ref().clone(), tile.unwrap_or_else(stand_in));
    }
    let banks = loader.chr.add_background(&cutter.packer, &file.source)?;
    let objects = &loader.pack.objects;
    let mut tileset = Tileset::new(entries.palettes, banks, cutter.looks, tiles, objects);
    for side in Dir::ALL {
        for (look, state) in ["open", "shut", "locked", "boss"].into_iter().enumerate() {
            let tile = tileset.find(&format!("door-{}-{state}", side.name()), &file.source)?;
            tileset.door_looks[side as usize][look] = tile.variants[0];
        }
        let cracked = tileset.tiles.get(&format!("door-{}-cracked", side.name()));
        tileset.door_looks[side as usize][DoorLook::Cracked as usize] =
            cracked.map_or(0, |tile| tile.variants[0]);
    }
    Ok(tileset)
}

/// Cuts pictures into looks.
#[derive(Default)]
struct Cutter {
    sheet: Sheet,
    packer: TilePacker,
    looks: Vec<Look>,
}

impl Cutter {
    fn tile(&mut self, file: &TomlFile, name: &Name, entry: &TileEntry) -> Result<Tile, Problem> {
        let cells = match name.get_ref().split('-').collect::<Vec<_>>()[..] {
            ["door", "north" | "south", _] => (2, 1),
            ["door", "east" | "west", _] => (1, 2),
            _ => (1, 1),
        };
        if entry.pictures.is_empty() {
            return Err(file.at(name).problem(format!("`{name}` has no pictures")));
        }
        let mut variants = Vec::new();
        for variant in &entry.pictures {
            let Variant { picture, palette } = &variant.get_ref().0;
            let palette = palette.unwrap_or(entry.palette);
            variants.push(self.cut(picture, palette, cells, &file.at(variant))?);
        }
        let mut cut = |name: &Name| self.cut(name.get_ref(), entry.palette, cells, &file.at(name));
        let edge = entry.edge.as_ref().map(&mut cut).transpose()?;
        let shade = match &entry.shade {
            Some(Shade { north, west, both }) => {
                Some(Shade { north: cut(north)?, west: cut(west)?, both: cut(both)? })
            }
            None => None,
        };
        Ok(Tile { terrain: entry.terrain, variants, shade, edge })
    }

    fn cut(
        &mut self,
        names: &str,
        palette: u8,
        (columns, rows): (usize, usize),
        source: &Source,
    ) -> Result<LookId, Problem> {
        if palette > 3 {
            return Err(source
                .problem(format!("there is no palette {palette}"))
                .remedy("use 0 to 3"));
        }
        let steps = self.sheet.find_steps(names, source)?;
        steps[0].sized(columns * 16, rows * 16)?;
        let first = LookId::try_from(self.looks.len() + 1)
            .map_err(|_| source.problem("a tileset is limited to 65,535 pictures"))?;
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x * 2, y * 2))) {
            let tiles = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
                .map(|(column, row)| self.packer.add_from(steps, column, row));
            self.looks.push(Look { tiles, palette });
        }
        Ok(first - 1)
    }
}
