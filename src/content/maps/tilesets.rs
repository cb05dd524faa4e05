//! Tiled's tilesets: one image cut into tiles, or a collection with an image for each.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::colours::parse_palettes;
use super::layer_data::Gid;
use super::project::CustomTypes;
use super::properties::{Names, Properties};
use super::tile_image::{Images, SIDE, TileImage};
use crate::content::art::Terrain;
use crate::content::xml::{self, Element};
use crate::content::{Loader, Problem, Source, Xy};

const TERRAINS: [(&str, Terrain); 4] = [
    ("floor", Terrain::Floor),
    ("solid", Terrain::Solid),
    ("hole", Terrain::Hole),
    ("liquid", Terrain::Liquid),
];
/// The point of a tile object that its position gives, in halves of its width and height.
const ANCHORS: [(&str, Xy); 9] = [
    ("topleft", Xy::new(0, 0)),
    ("top", Xy::new(1, 0)),
    ("topright", Xy::new(2, 0)),
    ("left", Xy::new(0, 1)),
    ("center", Xy::new(1, 1)),
    ("right", Xy::new(2, 1)),
    ("bottomleft", DEFAULT_ANCHOR),
    ("bottom", Xy::new(1, 2)),
    ("bottomright", Xy::new(2, 2)),
];
const DEFAULT_ANCHOR: Xy = Xy::new(0, 2);
pub const ON_A_TILE: (&[&str], &str) = (&["terrain"], "a tile");
pub const ON_A_TILESET: (&[&str], &str) = (&["palettes"], "the tileset");
const SET_NAMES: Names =
    Names { owner: "tileset", known: ON_A_TILESET.0, misplaced: &[ON_A_TILE], is_strict: false };
const TILE_NAMES: Names =
    Names { owner: "tile", known: ON_A_TILE.0, misplaced: &[ON_A_TILESET], is_strict: false };

/// What has been read so far of the files that maps share.
#[derive(Default)]
pub struct Cache {
    pub types: CustomTypes,
    images: Images,
    sets: HashMap<String, Rc<TiledSet>>,
}

impl Cache {
    pub fn new(types: CustomTypes) -> Self {
        Self { types, ..Self::default() }
    }

    /// The tileset that `element` is or refers to.
    fn set(&mut self, loader: &mut Loader, element: Element) -> Result<Rc<TiledSet>, Problem> {
        let Some(source) = element.get("source") else {
            return TiledSet::read(loader, self, element).map(Rc::new);
        };
        let files = loader.files;
        let path = source.path(files)?;
        if !self.sets.contains_key(&path) {
            let set = xml::read(files, &path, "tileset", |set| TiledSet::read(loader, self, set))?;
            self.sets.insert(path.clone(), Rc::new(set));
        }
        Ok(self.sets[&path].clone())
    }
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub id: u32,
    /// 0 if it is not given.
    pub milliseconds: u32,
}

/// What a tileset says about one tile.
#[derive(Default)]
pub struct TileInfo {
    pub source: Source,
    pub class: String,
    /// With the defaults of its class.
    pub properties: Properties,
    pub terrain: Option<Terrain>,
    /// Whether anything was drawn on it in Tiled's collision editor.
    pub has_shapes: bool,
    /// Its animation, if it has one.
    pub frames: Vec<Frame>,
    own_image: Option<TileImage>,
    /// The size at which Tiled shows its own image, if that is not a cell's.
    pub odd_size: Option<[usize; 2]>,
}

impl TileInfo {
    fn read(tile: Element, loader: &mut Loader, types: &CustomTypes) -> Self {
        let properties = Properties::with_defaults(tile, "tile", types);
        properties.validate(&TILE_NAMES, loader);
        let children = ["properties", "image", "objectgroup", "animation"];
        tile.allow_children(&children, &mut loader.pack.warnings);
        let frame = |frame: Element| {
            Ok(Frame {
                id: frame.count("tileid")?,
                milliseconds: frame.count("duration").unwrap_or(0),
            })
        };
        let frames = tile.children("animation").flat_map(|animation| animation.children("frame"));
        Self {
            source: tile.source(),
            class: tile.class().unwrap_or_default().to_owned(),
            terrain: properties
                .optional(loader, "terrain", |_, it| it.choose("terrain", &TERRAINS)),
            properties,
            has_shapes: tile.children("objectgroup").any(|group| group.child("object").is_some()),
            frames: loader.problems.take(frames.map(frame).collect()).unwrap_or_default(),
            ..Self::default()
        }
    }

    /// Gives a tile of a collection its part of `image`.
    fn cut_from(&mut self, image: &TileImage, tile: Element) -> Result<(), Problem> {
        let tile_image = image.at(tile.count("x")? as usize, tile.count("y")? as usize);
        self.own_image = Some(tile_image.ok_or_else(|| {
            tile.problem("this tile's image is too small").remedy("use tiles of 16×16 px")
        })?);
        let size = match ["width", "height"].map(|side| tile.count(side).unwrap_or(0) as usize) {
            [0, _] | [_, 0] => image.size(),
            part => part,
        };
        self.odd_size = (size != [SIDE; 2]).then_some(size);
        Ok(())
    }
}

#[derive(Default)]
pub struct TiledSet {
    pub name: String,
    pub properties: Properties,
    /// In halves of a tile object's size.
    pub anchor: Xy,
    pub tiles: BTreeMap<u32, TileInfo>,
    /// Whether its tiles can be drawn. If not, that has been reported.
    pub is_usable: bool,
    sheet: Option<TileImage>,
    margin: usize,
    spacing: usize,
}

impl TiledSet {
    fn read(loader: &mut Loader, cache: &mut Cache, element: Element) -> Result<Self, Problem> {
        let mut properties = Properties::with_defaults(element, "tileset", &cache.types);
        properties.validate(&SET_NAMES, loader);
        if let Some(palettes) = properties.get("palettes").filter(|it| it.is_inherited)
            && palettes.attempt(loader, |_, value| parse_palettes(value)).is_none()
        {
            properties.0.remove("palettes");
        }
        let alignment = element.attribute("objectalignment");
        let anchor = ANCHORS.iter().find(|(name, _)| alignment == Some(name));
        let mut set = Self {
            name: element.attribute("name").unwrap_or_default().to_owned(),
            properties,
            anchor: anchor.map_or(DEFAULT_ANCHOR, |&(_, anchor)| anchor),
            is_usable: loader.problems.take(element.check_tile_size()).is_some(),
            margin: element.count("margin")? as usize,
            spacing: element.count("spacing")? as usize,
            ..Self::default()
        };
        if let Some(offset) = element.child("tileoffset")
            && [offset.signed("x")?, offset.signed("y")?].iter().flatten().any(|&by| by != 0)
        {
            let problem = offset.problem("this tileset has a drawing offset");
            loader.problems.push(problem.remedy("set it to 0, 0"));
        }
        if let Some(image) = element.child("image") {
            set.sheet = loader.attempt(|it| TileImage::read(image, it, &mut cache.images));
            set.is_usable &= set.sheet.is_some();
            if let Some(it) = set.check_columns(element, image) {
                loader.warn(it);
            }
        }
        for tile in element.children("tile") {
            let added = set.add_tile(loader, cache, tile);
            set.is_usable &= loader.problems.take(added).is_some();
        }
        Ok(set)
    }

    fn add_tile(
        &mut self,
        loader: &mut Loader,
        cache: &mut Cache,
        tile: Element,
    ) -> Result<(), Problem> {
        let mut info = TileInfo::read(tile, loader, &cache.types);
        let id = tile.count("id")?;
        let cut = tile.child("image").map(|image| {
            let image = TileImage::read(image, loader, &mut cache.images)?;
            info.cut_from(&image, tile)
        });
        if let Some(earlier) = self.tiles.insert(id, info) {
            let cause = format!("tile {id} is described again further on, so this is not used");
            loader.warn(earlier.source.problem(cause).remedy("merge the two"));
        }
        cut.unwrap_or(Ok(()))
    }

    /// Tiles are numbered row by row, so a change in an image's width gives them other numbers.
    fn check_columns(&self, set: Element, image: Element) -> Option<Problem> {
        let now = self.fitting(self.sheet.as_ref().filter(|_| self.is_usable)?.size()[0]);
        let then = match image.count("width").ok()? {
            0 => set.count("columns").ok().filter(|&columns| columns > 0)? as usize,
            width => self.fitting(width as usize),
        };
        (now != then).then(|| {
            let cause = format!(
                "this image was {then} tiles wide and is now {now}, so maps may show the wrong tiles"
            );
            let remedy = "open the tileset and its maps in Tiled, let it adjust them, and save";
            image.problem(cause).remedy(remedy)
        })
    }

    /// How many tiles fit along a side of `length` pixels.
    fn fitting(&self, length: usize) -> usize {
        (length + self.spacing).saturating_sub(self.margin) / (SIDE + self.spacing)
    }

    /// The pixels of a tile, if there is one with that id.
    pub fn tile_image(&self, id: u32) -> Option<TileImage> {
        let Some(sheet) = &self.sheet else { return self.tiles.get(&id)?.own_image.clone() };
        let [columns, rows] = sheet.size().map(|side| self.fitting(side));
        let id = id as usize;
        let row = id.checked_div(columns).filter(|&row| row < rows)?;
        let [left, top] = [id % columns, row].map(|n| self.margin + n * (SIDE + self.spacing));
        sheet.at(left, top)
    }

    /// The tiles that the tile `id` shows in turn, which is only itself unless it is animated.
    pub fn frames(&self, id: u32) -> Vec<u32> {
        match self.tiles.get(&id).filter(|tile| !tile.frames.is_empty()) {
            Some(tile) => tile.frames.iter().map(|frame| frame.id).collect(),
            None => vec![id],
        }
    }
}

/// One tile of a tileset, as a layer or an object has it.
#[derive(Clone)]
pub struct PlacedTile {
    pub set: Rc<TiledSet>,
    pub id: u32,
    /// Only its flips matter.
    gid: Gid,
}

impl PlacedTile {
    pub fn info(&self) -> Option<&TileInfo> {
        self.set.tiles.get(&self.id)
    }

    /// What Tiled shows, frame by frame and row by row.
    pub fn colours(&self) -> Vec<Option<[u8; 3]>> {
        let frames = self.set.frames(self.id).into_iter().filter_map(|id| self.set.tile_image(id));
        let pixel = |tile_image: &TileImage, index: usize| {
            let (x, y) = self.gid.unflip(index % SIDE, index / SIDE);
            tile_image.rgb(x, y)
        };
        frames.flat_map(|it| (0..SIDE * SIDE).map(move |index| pixel(&it, index))).collect()
    }
}

/// The tilesets of one map or template, each with its first tile number, in order of those.
pub struct TiledSets(pub Vec<(u32, Rc<TiledSet>)>);

impl TiledSets {
    /// Reads those that `owner` embeds or refers to. One that cannot be read has no tiles.
    pub fn read(loader: &mut Loader, cache: &mut Cache, owner: Element) -> Self {
        let mut sets = Vec::new();
        for element in owner.children("tileset") {
            let first_gid = loader.problems.take(element.count("firstgid"));
            let set = loader.attempt(|loader| cache.set(loader, element));
            let set = set.filter(|_| first_gid.is_some()).unwrap_or_default();
            sets.push((first_gid.unwrap_or(0), set));
        }
        sets.sort_by_key(|&(first_gid, _)| first_gid);
        Self(sets)
    }

    pub fn are_usable(&self) -> bool {
        self.0.iter().all(|(_, set)| set.is_usable)
    }

    /// The index of the tileset in whose range `gid` is.
    pub fn index_of(&self, gid: Gid) -> Option<usize> {
        self.0.partition_point(|&(first_gid, _)| first_gid <= gid.number()).checked_sub(1)
    }

    /// The tileset in whose range `gid` is, and the tile's id there.
    pub fn locate(&self, gid: Gid) -> Option<(&Rc<TiledSet>, u32)> {
        let (first_gid, set) = &self.0[self.index_of(gid)?];
        Some((set, gid.number() - first_gid))
    }

    pub fn placed(&self, gid: Gid) -> Option<PlacedTile> {
        self.locate(gid).map(|(set, id)| PlacedTile { set: set.clone(), id, gid })
    }

    pub fn info(&self, gid: Gid) -> Option<&TileInfo> {
        self.locate(gid).and_then(|(set, id)| set.tiles.get(&id))
    }
}
