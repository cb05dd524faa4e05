//! Flattens a map's groups into its tile layers, bottom first, and its objects.

use super::data::{self, GID_BYTES, Gid};
use crate::content::art::Terrain;
use crate::content::xml::Element;
use crate::content::{CELL, CellPos, FILE_LIMIT, Problem, Problems, Rect, Source, Xy};

/// The most cells on a side of a map.
const SIDE_LIMIT: u32 = 1024;
const DEPTH_LIMIT: usize = 32;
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
pub struct Patch {
    pub style: Style,
    corner: CellPos,
    width: usize,
    gids: Vec<Gid>,
}

impl Patch {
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
        let (x, y) = (shown.x.checked_sub(self.corner.x)?, shown.y.checked_sub(self.corner.y)?);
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
    pub patches: Vec<Patch>,
    /// Each with the offset of its layer.
    pub objects: Vec<(Element<'a>, Xy)>,
    pub bounds: Bounds,
    unpacked_bytes: u64,
}

impl<'a> Layers<'a> {
    /// Reads the layers of `map`. One that is damaged is noted in `problems` and left out.
    pub fn read(map: Element<'a>, problems: &mut Problems) -> Result<Self, Problem> {
        let mut layers = Self::default();
        let size = declared_size(map)?;
        layers.bounds.size = size.unwrap_or_default();
        layers.add_group(map, Style::default(), problems)?;
        if size.is_none() {
            layers.bounds = layers.painted_bounds(map)?;
        }
        Ok(layers)
    }

    fn add_group(
        &mut self,
        group: Element<'a>,
        outer: Style,
        problems: &mut Problems,
    ) -> Result<(), Problem> {
        for layer in group.elements() {
            let style = style(layer, outer)?;
            match layer.tag() {
                "group" => self.add_group(layer, style, problems)?,
                "layer" => self.add_tiles(layer, style, problems)?,
                "objectgroup" => {
                    self.objects.extend(layer.children("object").map(|it| (it, style.offset)));
                }
                "imagelayer" if !style.hidden && layer.child("image").is_some() => {
                    let problem = layer.problem("the NES cannot show an image layer");
                    problems.push(problem.remedy("hide it, or paint it with tiles"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_tiles(
        &mut self,
        layer: Element,
        style: Style,
        problems: &mut Problems,
    ) -> Result<(), Problem> {
        let matters = !style.hidden || style.terrain.is_some();
        let Some(data) = layer.child("data").filter(|_| matters) else { return Ok(()) };
        if style.offset.x % CELL != 0 || style.offset.y % CELL != 0 {
            let problem = layer.problem("this layer is offset by part of a cell");
            problems.push(problem.remedy("make its offset a multiple of 16 px"));
        }
        let mut parts: Vec<_> = data.children("chunk").map(|chunk| (chunk, chunk)).collect();
        // Only an infinite map has no size yet, and its empty layers have no chunks.
        if parts.is_empty() && self.bounds.size != [0, 0] {
            parts.push((layer, data));
        }
        for (frame, holder) in parts {
            let size = sized(frame, [frame.count("width")?, frame.count("height")?])?;
            let [width, height] = size.map(usize::from);
            self.unpacked_bytes += (width * height * GID_BYTES) as u64;
            let gids = data::decode(data, holder, width * height, &mut self.unpacked_bytes);
            if self.unpacked_bytes > FILE_LIMIT {
                let cause = "unpacked, the layers pass the limit of 64 MiB for one file";
                return Err(layer.problem(cause).remedy("merge some of them"));
            }
            let shift = style.offset.cell();
            let (x, y) = (frame.signed("x")?.unwrap_or(0), frame.signed("y")?.unwrap_or(0));
            let corner = CellPos::new(x + shift.x, y + shift.y);
            let gids = problems.take(gids);
            self.patches.extend(gids.map(|gids| Patch { style, corner, width, gids }));
        }
        Ok(())
    }

    /// The smallest rectangle around every tile.
    fn painted_bounds(&self, map: Element) -> Result<Bounds, Problem> {
        let mut cells = self.patches.iter().flat_map(Patch::tiles).map(|(at, _)| at);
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

fn style(layer: Element, outer: Style) -> Result<Style, Problem> {
    if outer.depth > DEPTH_LIMIT {
        let problem = layer.problem(format!("groups go over {DEPTH_LIMIT} deep here"));
        return Err(problem.remedy("ungroup some"));
    }
    let terrain = [layer.class(), layer.attribute("name")].into_iter().flatten().find_map(|word| {
        TERRAIN_LAYERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()))
    });
    let offset = |axis| layer.signed(axis).map(Option::unwrap_or_default);
    Ok(Style {
        hidden: outer.hidden
            || [layer.attribute("visible"), layer.attribute("opacity")].contains(&Some("0")),
        terrain: terrain.map(|&(_, terrain)| terrain).or(outer.terrain),
        offset: outer.offset + Xy::new(offset("offsetx")?, offset("offsety")?),
        depth: outer.depth + 1,
    })
}

fn sized(element: Element, size @ [width, height]: [u32; 2]) -> Result<[u16; 2], Problem> {
    if size.iter().all(|side| (1..=SIDE_LIMIT).contains(side)) {
        return Ok(size.map(|side| side as u16));
    }
    let cause = format!("this {} is {width}×{height} cells", element.tag());
    Err(element.problem(cause).remedy("keep it between 1×1 and the limit of 1,024×1,024"))
}
