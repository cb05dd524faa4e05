//! `chr/ui/world.toml`: the drawn map of the world, which the pause screen uncovers a region at a
//! time.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use serde::Deserialize;

use super::interface::FONT;
use super::screen::read_attributes;
use super::{BackgroundBanks, Palette, STEPS, Sheet, TilePacker};
use crate::content::{
    CellPos, Condition, Destination, Id, Level, Loader, Name, Pack, Problem, Rect, TomlFile, Xy,
};

const COLUMNS: Range<i32> = 0..32;
/// The rows above and below these stay blank, for the changes of banks.
const ROWS: Range<i32> = 1..17;

/// Tiles are placed by column and row.
#[derive(Debug)]
pub struct WorldMap {
    /// Background palettes 1 to 3.
    pub palettes: [Palette; 3],
    pub banks: BackgroundBanks,
    /// The palette of each 16×16 cell.
    pub attributes: Vec<[u8; 16]>,
    /// The tile that marks a lit lamp.
    pub lamp: u8,
    /// Later ones cover earlier ones.
    pub regions: Vec<Region>,
    /// The way into each place that has no region, such as a house or a dungeon: the place of
    /// the region that it is in, and its pixel.
    doors: BTreeMap<Id<Level>, (Id<Level>, Xy)>,
}

#[derive(Debug)]
pub struct Region {
    /// It shows once the party has been to this place, or while this holds. With neither, always.
    pub place: Option<Id<Level>>,
    pub when: Option<Condition>,
    /// Those of its picture that are not blank.
    pub tiles: Vec<(Xy, u8)>,
    pub name: Vec<(Xy, u8)>,
    /// The cells of its place that have a lamp which stays lit.
    pub lamps: Vec<CellPos>,
    area: Rect,
    /// Of its place, in pixels. A dungeon has none.
    size: Option<Xy>,
}

impl Region {
    /// The pixel of the map that stands for a pixel of its place.
    pub fn locate(&self, at: Xy) -> Xy {
        let Rect { left, top, right, bottom } = self.area;
        let scale =
            |pixel: i32, pixels: i32, tiles: i32| pixel.clamp(0, pixels - 1) * tiles * 8 / pixels;
        self.size.map_or(Xy::new(left + right, top + bottom) * 4, |size| {
            Xy::new(
                left * 8 + scale(at.x, size.x, right - left),
                top * 8 + scale(at.y, size.y, bottom - top),
            )
        })
    }
}

impl WorldMap {
    pub const PATH: &str = "chr/ui/world.toml";
    pub const SHEET: &str = "chr/ui/world.txt";
    /// Rows of tiles, with the two blank ones.
    pub const HEIGHT: usize = ROWS.end as usize + 1;

    /// The first region that stands for `place`.
    pub fn region(&self, place: Id<Level>) -> Option<&Region> {
        self.regions.iter().find(|region| region.place == Some(place))
    }

    /// The pixel of the map that stands for a pixel of `place`, if any way leads there from a region.
    pub fn locate(&self, place: Id<Level>, at: Xy) -> Option<Xy> {
        let door = || self.doors.get(&place).map(|&(_, at)| at);
        self.region(place).map(|region| region.locate(at)).or_else(door)
    }

    /// The place whose region has `place` in it.
    pub fn surroundings(&self, place: Id<Level>) -> Id<Level> {
        self.doors.get(&place).map_or(place, |&(outer, _)| outer)
    }

    /// Follows portals out from the regions, nearest first.
    fn find_doors(&mut self, pack: &Pack) {
        let mut pending: VecDeque<_> = self.regions.iter().filter_map(|it| it.place).collect();
        while let Some(from) = pending.pop_front() {
            for portal in pack.levels[from].rooms.iter().flat_map(|room| &room.portals) {
                if let Destination::Level { level, .. } = portal.to
                    && self.locate(level, Xy::ZERO).is_none()
                    && let Some(at) = self.locate(from, portal.area.centre())
                {
                    self.doors.insert(level, (self.surroundings(from), at));
                    pending.push_back(level);
                }
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldFile {
    palettes: [Palette; 3],
    attributes: Name,
    lamp: Name,
    regions: Vec<RegionEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RegionEntry {
    picture: Name,
    at: [u8; 2],
    place: Option<Name>,
    when: Option<Name>,
    name: Option<NameEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NameEntry {
    text: Name,
    at: [u8; 2],
}

struct Reader<'a> {
    file: &'a TomlFile,
    sheet: Sheet,
    font: Sheet,
    packer: TilePacker,
}

/// Reads the map if the pack has one, once its places are read.
pub(in crate::content) fn load(loader: &mut Loader) {
    // A font that could not be read has been reported.
    if loader.has_toml(WorldMap::PATH) && loader.pack.interface.has_font {
        loader.pack.world_map = read(loader);
    }
}

fn read(loader: &mut Loader) -> Option<WorldMap> {
    let (file, entries) = loader.toml::<WorldFile>(WorldMap::PATH)?;
    let attributes = read_attributes(loader, &file, &entries.attributes);
    let sheet = loader.sheet(WorldMap::SHEET)?;
    let font = loader.sheet(FONT)?;
    let mut reader = Reader { file: &file, sheet, font, packer: TilePacker::default() };
    let lamp = loader.problems.take(reader.lamp(&entries.lamp));
    let regions = entries.regions.iter().filter_map(|it| reader.region(loader, it)).collect();
    let banks = loader.attempt(|it| it.chr.add_scenery(&reader.packer, &file.source))?;
    let palettes = entries.palettes;
    let doors = BTreeMap::new();
    let mut map = WorldMap { palettes, banks, attributes, lamp: lamp?, regions, doors };
    map.find_doors(&loader.pack);
    Some(map)
}

impl Reader<'_> {
    fn lamp(&mut self, name: &Name) -> Result<u8, Problem> {
        let steps = self.sheet.find_steps(name.get_ref(), &self.file.at(name))?;
        steps[0].sized(8, 8)?;
        Ok(self.packer.add_from(steps, 0, 0))
    }

    fn region(&mut self, loader: &mut Loader, entry: &RegionEntry) -> Option<Region> {
        let file = self.file;
        let place =
            loader.attempt(|it| file.find_optional(&it.pack.levels, &entry.place)).flatten();
        let when = entry.when.as_ref();
        let when =
            when.and_then(|text| loader.attempt(|it| it.condition(text.get_ref(), &file.at(text))));
        let name =
            entry.name.as_ref().and_then(|name| loader.attempt(|it| self.name(&it.pack, name)));
        let (area, tiles) = loader.problems.take(self.picture(entry))?;

        let Pack { levels, objects, .. } = &loader.pack;
        let level = place.map(|place| &levels[place]).filter(|level| !level.is_dungeon);
        let room = level.and_then(|level| level.rooms.first());
        let size = room.map(|room| room.grid.pixels()).filter(|size| size.x > 0 && size.y > 0);
        let name = name.unwrap_or_default();
        let lamps = room.into_iter().flat_map(|room| room.lamps(objects)).collect();
        Some(Region { place, when, tiles, name, lamps, area, size })
    }

    fn picture(&mut self, entry: &RegionEntry) -> Result<(Rect, Vec<(Xy, u8)>), Problem> {
        let steps =
            self.sheet.find_steps(entry.picture.get_ref(), &self.file.at(&entry.picture))?;
        let area =
            self.fit(&entry.picture, entry.at, [steps[0].width / 8, steps[0].height() / 8])?;
        let tiles = steps[0].tile_positions().map(|(column, row)| {
            let at = Xy::new(area.left + column as i32, area.top + row as i32);
            (at, self.packer.add_from(steps, column, row))
        });
        Ok((area, tiles.filter(|&(_, tile)| tile != 0).collect()))
    }

    /// The font is not mapped on the map's lines, so its letters are copied among the map's tiles.
    fn name(&mut self, pack: &Pack, entry: &NameEntry) -> Result<Vec<(Xy, u8)>, Problem> {
        let source = self.file.at(&entry.text);
        let text = pack.printable(entry.text.get_ref(), &source)?;
        let area = self.fit(&entry.text, entry.at, [text.chars().count(), 1])?;
        let tile = |letter: char| {
            let glyph = self.font.find(&letter.to_string(), &source).and_then(|it| it.sized(8, 8));
            glyph.map_or(0, |glyph| self.packer.add_from([glyph; STEPS], 0, 0))
        };
        Ok((area.left..).map(|x| Xy::new(x, area.top)).zip(text.chars().map(tile)).collect())
    }

    /// The tiles that something of `size` covers from `at`, if they are all on the map.
    fn fit(&self, name: &Name, at: [u8; 2], size: [usize; 2]) -> Result<Rect, Problem> {
        let area = Rect::new(at[0].into(), at[1].into(), size[0] as i32, size[1] as i32);
        let fits = area.right <= COLUMNS.end && area.top >= ROWS.start && area.bottom <= ROWS.end;
        // Its position may be a placeholder.
        if fits || !self.file.is_intact() {
            return Ok(area);
        }
        let problem = self.file.at(name).problem(format!("`{name}` is off the map"));
        Err(problem.remedy("keep it within columns 0 to 31 and rows 1 to 16"))
    }
}
