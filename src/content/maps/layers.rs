//! Flattens a map's groups into its tile layers, bottom first, and its objects.

use super::layer_data::{self, GID_BYTES, Gid};
use super::map_properties::ON_THE_MAP;
use super::markers;
use super::project::CustomTypes;
use super::properties::{Names, Properties, is_near};
use super::tilesets::{ON_A_TILE, ON_A_TILESET};
use crate::content::art::Terrain;
use crate::content::xml::Element;
use crate::content::{CELL, CellPos, FILE_LIMIT, Loader, Problem, Rect, Source, Xy, digest};

/// The most cells on a side of a map.
const SIDE_LIMIT: u32 = 1024;
const DEPTH_LIMIT: usize = 32;
/// What a map or a group may hold.
const GROUP_CHILDREN: [&str; 7] =
    ["layer", "objectgroup", "imagelayer", "group", "properties", "tileset", "editorsettings"];
const TERRAIN_LAYERS: [(&str, Terrain); 3] =
    [("solid", Terrain::Solid), ("holes", Terrain::Hole), ("liquid", Terrain::Liquid)];

/// What a layer has from itself and the groups around it.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub hidden: bool,
    /// Given to every cell in which the layer has a tile.
    pub terrain: Option<Terrain>,
    offset: Xy,
    depth: usize,
}

/// A tile layer, or one chunk of an infinite one.
pub struct TileChunk {
    pub style: Style,
    corner: CellPos,
    width: usize,
    gids: Vec<Gid>,
}

impl TileChunk {
    /// Each cell that has a tile, counted as Tiled shows them.
    pub fn tiles(&self) -> impl Iterator<Item = (CellPos, Gid)> {
        let rows = (self.corner.y..).zip(self.gids.chunks(self.width.max(1)));
        let cells = rows.flat_map(|(y, row)| {
            (self.corner.x..).zip(row).map(move |(x, &gid)| (CellPos::new(x, y), gid))
        });
        cells.filter(|(_, gid)| gid.number() != 0)
    }
}

/// The part of Tiled's plane that is the map.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    /// What Tiled calls the top left cell. Only in an infinite map can it be other than 0,0.
    pub corner: CellPos,
    pub size: [u16; 2],
}

impl Bounds {
    /// The room's cell for one of Tiled's, unless that is outside.
    pub fn cell(self, shown: CellPos) -> Option<CellPos> {
        let x = shown.x.checked_sub(self.corner.x)?;
        let y = shown.y.checked_sub(self.corner.y)?;
        let inside = (0..self.size[0].into()).contains(&x) && (0..self.size[1].into()).contains(&y);
        inside.then_some(CellPos::new(x, y))
    }

    /// Like [`Self::cell`], for a cell that `source` says is in the map.
    pub fn inside(self, shown: CellPos, source: &Source) -> Result<CellPos, Problem> {
        self.cell(shown).ok_or_else(|| {
            let cause = format!("cell {},{} is outside the map", shown.x, shown.y);
            source.problem(cause).remedy("move it inside, or enlarge the map")
        })
    }

    /// The room's cell for one written like `12,7`.
    pub fn parse(self, text: &str, source: &Source) -> Result<CellPos, Problem> {
        let parse = |(x, y): (&str, &str)| Some(CellPos::new(x.parse().ok()?, y.parse().ok()?));
        let shown = text.split_once(',').and_then(parse).ok_or_else(|| {
            let problem = source.problem(format!("`{text}` is not a cell"));
            problem.remedy("write its column and row as Tiled shows them, like `12,7`")
        })?;
        self.inside(shown, source)
    }

    /// The part of `area`, in the room's pixels, that is inside the room.
    pub fn clip(self, area: Rect) -> Rect {
        let [right, bottom] = self.size.map(|cells| i32::from(cells) * CELL);
        Rect {
            left: area.left.max(0),
            top: area.top.max(0),
            right: area.right.min(right),
            bottom: area.bottom.min(bottom),
        }
    }

    /// Tiled's cell for one of the room's.
    pub fn shown(self, cell: CellPos) -> CellPos {
        CellPos::new(cell.x + self.corner.x, cell.y + self.corner.y)
    }
}

#[derive(Default)]
pub struct Layers<'a> {
    pub chunks: Vec<TileChunk>,
    /// Each with the offset of its layer.
    pub objects: Vec<(Element<'a>, Xy)>,
    pub bounds: Bounds,
    unpacked_bytes: u64,
}

impl<'a> Layers<'a> {
    /// Reads the layers of `map`. One that is damaged is noted and left out.
    pub fn read(map: Element<'a>, loader: &mut Loader) -> Result<Self, Problem> {
        let mut layers = Self::default();
        let size = declared_size(map)?;
        layers.bounds.size = size.unwrap_or_default();
        layers.add_group(map, Style::default(), loader)?;
        if size.is_none() {
            layers.bounds = layers.painted_bounds(map)?;
        }
        Ok(layers)
    }

    /// The tiles of the visible layers, bottom first.
    pub fn shown_tiles(&self) -> impl Iterator<Item = (CellPos, Gid)> {
        self.chunks.iter().filter(|chunk| !chunk.style.hidden).flat_map(TileChunk::tiles)
    }

    fn add_group(
        &mut self,
        group: Element<'a>,
        outer: Style,
        loader: &mut Loader,
    ) -> Result<(), Problem> {
        group.allow_children(&GROUP_CHILDREN, &mut loader.pack.warnings);
        for layer in group.elements() {
            let style = style(layer, outer, loader)?;
            let first_chunk = self.chunks.len();
            match layer.tag() {
                "group" => self.add_group(layer, style, loader)?,
                "layer" => self.add_tiles(layer, style, loader)?,
                "objectgroup" => {
                    layer.allow_children(&["object", "properties"], &mut loader.pack.warnings);
                    self.objects.extend(layer.children("object").map(|it| (it, style.offset)));
                }
                "imagelayer" if !style.hidden && layer.child("image").is_some() => {
                    let problem = layer.problem("the NES cannot show an image layer");
                    loader.problems.push(problem.remedy("hide it, or paint it with tiles"));
                }
                _ => continue,
            }
            lint_names(layer, style, loader);
            let is_drawn =
                |chunk: &TileChunk| !chunk.style.hidden && chunk.tiles().next().is_some();
            if self.chunks[first_chunk..].iter().any(is_drawn) {
                lint_effects(layer, loader);
            }
        }
        Ok(())
    }

    fn add_tiles(
        &mut self,
        layer: Element,
        style: Style,
        loader: &mut Loader,
    ) -> Result<(), Problem> {
        let matters = !style.hidden || style.terrain.is_some();
        let Some(data) = layer.child("data").filter(|_| matters) else { return Ok(()) };
        if style.offset.x % CELL != 0 || style.offset.y % CELL != 0 {
            let problem = layer.problem("this layer is offset by part of a cell");
            loader.problems.push(problem.remedy("make its offset a multiple of 16 px"));
        }
        let mut parts: Vec<_> = data.children("chunk").map(|chunk| (chunk, chunk)).collect();
        // Only an infinite map has no size yet, and its empty layers have no chunks.
        let is_empty = || data.child("tile").is_none() && data.text().trim().is_empty();
        if parts.is_empty() && (self.bounds.size != [0, 0] || !is_empty()) {
            parts.push((layer, data));
        }
        for (frame, holder) in parts {
            let Some((corner, size)) = loader.problems.take(extent(frame)) else { continue };
            let [width, height] = size.map(usize::from);
            self.unpacked_bytes += (width * height * GID_BYTES) as u64;
            let gids = layer_data::decode(data, holder, width * height, &mut self.unpacked_bytes);
            if self.unpacked_bytes > FILE_LIMIT {
                let cause = "unpacked, the layers pass the limit of 64 MiB for one file";
                return Err(layer.problem(cause).remedy("merge some of them"));
            }
            let shift = style.offset.cell();
            let corner = CellPos::new(corner.x + shift.x, corner.y + shift.y);
            let gids = loader.problems.take(gids);
            let numbers = gids.iter().flatten().map(|gid| gid.0);
            loader.files.note_meaning(&layer.source().file, digest::of_numbers(numbers));
            self.chunks.extend(gids.map(|gids| TileChunk { style, corner, width, gids }));
        }
        Ok(())
    }

    /// The smallest rectangle around every tile.
    fn painted_bounds(&self, map: Element) -> Result<Bounds, Problem> {
        let mut cells = self.chunks.iter().flat_map(TileChunk::tiles).map(|(at, _)| at);
        let empty = || map.problem("this infinite map has no tiles").remedy("paint some");
        let first = cells.next().ok_or_else(empty)?;
        let (corner, last) = cells.fold((first, first), |(least, most), at| {
            let least = CellPos::new(least.x.min(at.x), least.y.min(at.y));
            (least, CellPos::new(most.x.max(at.x), most.y.max(at.y)))
        });
        let size = [last.x.abs_diff(corner.x) + 1, last.y.abs_diff(corner.y) + 1];
        Ok(Bounds { corner, size: sized(map, size)? })
    }
}

/// The columns and rows that `map` says it has, unless it is infinite.
pub fn declared_size(map: Element) -> Result<Option<[u16; 2]>, Problem> {
    let size = || sized(map, [map.count("width")?, map.count("height")?]);
    (map.attribute("infinite") != Some("1")).then(size).transpose()
}

/// The top left cell and the size of a layer or a chunk.
fn extent(frame: Element) -> Result<(CellPos, [u16; 2]), Problem> {
    let size = sized(frame, [frame.count("width")?, frame.count("height")?])?;
    Ok((CellPos::new(frame.signed("x")?.unwrap_or(0), frame.signed("y")?.unwrap_or(0)), size))
}

fn style(layer: Element, outer: Style, loader: &mut Loader) -> Result<Style, Problem> {
    if outer.depth > DEPTH_LIMIT {
        let problem = layer.problem(format!("groups go over {DEPTH_LIMIT} deep here"));
        return Err(problem.remedy("ungroup some"));
    }
    let terrain = labels(layer).find_map(|word| TERRAIN_LAYERS.iter().find(|it| it.0 == word));
    let mut offset = |axis| loader.problems.take(layer.signed(axis)).flatten().unwrap_or(0);
    let is_hidden = layer.attribute("visible") == Some("0") || layer.factor("opacity") == 0.0;
    Ok(Style {
        hidden: outer.hidden || is_hidden,
        terrain: terrain.map(|&(_, terrain)| terrain).or(outer.terrain),
        offset: outer.offset + Xy::new(offset("offsetx"), offset("offsety")),
        depth: outer.depth + 1,
    })
}

/// The class and the name of a layer, in lower case.
fn labels(layer: Element<'_>) -> impl Iterator<Item = String> {
    [layer.class(), layer.attribute("name")]
        .into_iter()
        .flatten()
        .map(|it| it.trim().to_lowercase())
}

/// Warns of a property, a name or a class that seems meant for us and does nothing on a layer.
fn lint_names(layer: Element, style: Style, loader: &mut Loader) {
    let on_objects = markers::all_properties();
    let on_a_tile = (ON_A_TILE.0, "a tile, or call the layer `solid`, `holes` or `liquid`");
    let misplaced = &[ON_THE_MAP, ON_A_TILESET, on_a_tile, (&on_objects, "each object")];
    let names = Names { owner: "layer", known: &[], misplaced, is_strict: false };
    Properties::read(layer, &CustomTypes::default()).validate(&names, loader);
    if style.terrain.is_some() || layer.tag() == "objectgroup" {
        return;
    }
    for label in labels(layer) {
        if let Some((meant, _)) = TERRAIN_LAYERS.iter().find(|(name, _)| is_near(&label, name)) {
            let problem = layer.problem(format!("a layer called `{label}` gives no terrain"));
            loader.warn(problem.remedy(format!("did you mean `{meant}`?")));
        }
    }
}

/// Warns of each way in which Tiled draws a layer that the NES's one background cannot.
fn lint_effects(layer: Element, loader: &mut Loader) {
    let effects = [
        ("opacity", layer.factor("opacity") < 1.0),
        ("tint colour", layer.colour("tintcolor").is_some_and(|tint| tint != [u8::MAX; 4])),
        ("blend mode", layer.attribute("mode").is_some_and(|mode| mode != "normal")),
        ("parallax", layer.factor("parallaxx") != 1.0 || layer.factor("parallaxy") != 1.0),
    ];
    for (effect, _) in effects.into_iter().filter(|&(_, is_set)| is_set) {
        let problem = layer.problem(format!("this layer is drawn without its {effect}"));
        loader.warn(problem.remedy("reset that, or hide the layer"));
    }
}

fn sized(element: Element, size @ [width, height]: [u32; 2]) -> Result<[u16; 2], Problem> {
    if size.iter().all(|side| (1..=SIDE_LIMIT).contains(side)) {
        return Ok(size.map(|side| side as u16));
    }
    let cause = format!("this {} is {width}×{height} cells", element.tag());
    Err(element.problem(cause).remedy("keep it between 1×1 and the limit of 1,024×1,024"))
}
