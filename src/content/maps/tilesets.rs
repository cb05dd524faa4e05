//! Tiled's tilesets: one image cut into tiles, or a collection with an image for each.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::data::Gid;
use super::tiled::Properties;
use crate::content::art::Terrain;
use crate::content::image::Image;
use crate::content::xml::{self, Element};
use crate::content::{Files, Loader, Place, Problem, Source, Xy};

/// The side of a tile, in pixels.
pub const SIDE: usize = 16;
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
    ("bottomleft", USUAL_ANCHOR),
    ("bottom", Xy::new(1, 2)),
    ("bottomright", Xy::new(2, 2)),
];
const USUAL_ANCHOR: Xy = Xy::new(0, 2);

/// The images decoded so far, by path, since many maps share a few.
pub type Images = HashMap<String, Rc<Image>>;

/// The place in an image at which a tile, or a grid of them, starts.
#[derive(Clone)]
pub struct Cutout {
    image: Rc<Image>,
    file: Source,
    /// The colour that Tiled was told to leave out.
    keyed: Option<[u8; 3]>,
    left: usize,
    top: usize,
}

impl Cutout {
    fn read(image: Element, files: &Files, images: &mut Images) -> Result<Self, Problem> {
        let path = image.require("source")?.path(files)?;
        if !images.contains_key(&path) {
            images.insert(path.clone(), Rc::new(Image::decode(&path, &files.bytes(&path)?)?));
        }
        let hex = |text: &str| u32::from_str_radix(text.trim_start_matches('#'), 16).ok();
        let keyed = image.attribute("trans").and_then(hex).map(u32::to_be_bytes);
        let keyed = keyed.map(|[_, rgb @ ..]| rgb);
        Ok(Self { image: images[&path].clone(), file: Source::new(&path), keyed, left: 0, top: 0 })
    }

    fn size(&self) -> [usize; 2] {
        [self.image.width as usize, self.image.height as usize]
    }

    /// The colour of one pixel of the tile, unless it is see-through.
    pub fn rgb(&self, x: usize, y: usize) -> Option<[u8; 3]> {
        let [rgb @ .., alpha] = self.image.pixels[(self.top + y) * self.size()[0] + self.left + x];
        (alpha >= 128 && Some(rgb) != self.keyed).then_some(rgb)
    }

    pub fn source(&self, x: usize, y: usize) -> Source {
        self.file.at(Place::Pixel((self.left + x) as u32, (self.top + y) as u32))
    }
}

/// What a tileset says about one tile.
#[derive(Default)]
pub struct TileInfo {
    pub source: Source,
    pub class: String,
    pub terrain: Option<Terrain>,
    /// The tiles of its animation, if it has one.
    pub frames: Vec<u32>,
    own_image: Option<Cutout>,
}

pub struct TiledSet {
    pub name: String,
    pub properties: Properties,
    /// In halves of a tile object's size.
    pub anchor: Xy,
    pub tiles: BTreeMap<u32, TileInfo>,
    first_gid: u32,
    sheet: Option<Cutout>,
    margin: usize,
    spacing: usize,
}

impl TiledSet {
    fn read(
        loader: &mut Loader,
        images: &mut Images,
        set: Element,
        first_gid: u32,
    ) -> Result<Self, Problem> {
        let sheet = set.child("image").map(|image| Cutout::read(image, loader.files, images));
        loader.problems.take(set.check_tile_size());
        if let Some(offset) = set.child("tileoffset")
            && [offset.signed("x")?, offset.signed("y")?].iter().flatten().any(|&by| by != 0)
        {
            let problem = offset.problem("this tileset has a drawing offset");
            loader.problems.push(problem.remedy("set it to 0, 0"));
        }
        let mut tiles = BTreeMap::new();
        for tile in set.children("tile") {
            let info = loader.attempt(|loader| read_tile(tile, loader.files, images));
            tiles.insert(tile.count("id")?, info.unwrap_or_default());
        }
        let anchor =
            ANCHORS.iter().find(|(name, _)| set.attribute("objectalignment") == Some(name));
        Ok(Self {
            name: set.attribute("name").unwrap_or_default().to_owned(),
            properties: set.properties(),
            anchor: anchor.map_or(USUAL_ANCHOR, |&(_, anchor)| anchor),
            tiles,
            first_gid,
            sheet: sheet.transpose()?,
            margin: set.count("margin")? as usize,
            spacing: set.count("spacing")? as usize,
        })
    }

    /// The pixels of a tile, if there is one with that id.
    pub fn cutout(&self, id: u32) -> Option<Cutout> {
        let Some(sheet) = &self.sheet else { return self.tiles.get(&id)?.own_image.clone() };
        let pitch = SIDE + self.spacing;
        let fitting = |side: usize| (side + self.spacing).saturating_sub(self.margin) / pitch;
        let ([columns, rows], id) = (sheet.size().map(fitting), id as usize);
        (id < columns * rows).then(|| {
            let [left, top] = [id % columns, id / columns].map(|n| self.margin + n * pitch);
            Cutout { left, top, ..sheet.clone() }
        })
    }

    /// The first tile of the given class.
    pub fn find(&self, class: &str) -> Option<Gid> {
        let (id, _) = self.tiles.iter().find(|(_, tile)| tile.class == class)?;
        self.first_gid.checked_add(*id).map(Gid)
    }
}

fn read_tile(tile: Element, files: &Files, images: &mut Images) -> Result<TileInfo, Problem> {
    let frames = tile.children("animation").flat_map(|animation| animation.children("frame"));
    let terrain = tile.properties().get("terrain").map(|value| value.choose("terrain", &TERRAINS));
    let mut own_image = None;
    if let Some(image) = tile.child("image") {
        let (left, top) = (tile.count("x")? as usize, tile.count("y")? as usize);
        let cutout = Cutout { left, top, ..Cutout::read(image, files, images)? };
        let [width, height] = cutout.size();
        if left + SIDE > width || top + SIDE > height {
            let problem = tile.problem("this tile's image is too small");
            return Err(problem.remedy("use tiles of 16×16 px"));
        }
        own_image = Some(cutout);
    }
    Ok(TileInfo {
        source: tile.source(),
        class: tile.class().unwrap_or_default().to_owned(),
        terrain: terrain.transpose()?,
        frames: frames.map(|frame| frame.count("tileid")).collect::<Result<_, _>>()?,
        own_image,
    })
}

/// The tilesets of one map or template, in the order of their tile numbers.
pub struct TiledSets(pub Vec<TiledSet>);

impl TiledSets {
    /// Reads those that `owner` embeds or refers to. One that cannot be read is left out.
    pub fn read(loader: &mut Loader, images: &mut Images, owner: Element) -> Self {
        let mut read = |loader: &mut Loader, set: Element| {
            let (files, first_gid) = (loader.files, set.count("firstgid")?);
            let mut read = |set: Element| TiledSet::read(loader, images, set, first_gid);
            match set.attribute("source") {
                Some(_) => xml::read(files, &set.require("source")?.path(files)?, "tileset", read),
                None => read(set),
            }
        };
        let sets = owner.children("tileset").filter_map(|set| loader.attempt(|it| read(it, set)));
        let mut sets: Vec<_> = sets.collect();
        sets.sort_by_key(|set| set.first_gid);
        Self(sets)
    }

    /// The index of the tileset in whose range `gid` is.
    pub fn index_of(&self, gid: Gid) -> Option<usize> {
        self.0.partition_point(|set| set.first_gid <= gid.number()).checked_sub(1)
    }

    /// The tileset in whose range `gid` is, and the tile's id there.
    pub fn locate(&self, gid: Gid) -> Option<(&TiledSet, u32)> {
        let set = &self.0[self.index_of(gid)?];
        Some((set, gid.number() - set.first_gid))
    }

    pub fn info(&self, gid: Gid) -> Option<&TileInfo> {
        self.locate(gid).and_then(|(set, id)| set.tiles.get(&id))
    }
}
