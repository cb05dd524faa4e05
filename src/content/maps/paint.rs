//! Composites a map's tile layers. The NES has one background layer and cannot flip its tiles, so
//! each distinct stack of tiles becomes a picture of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::colours::{self, ColourSet, Matcher};
use super::layer_data::Gid;
use super::layers::Layers;
use super::push_once;
use super::tile_image::SIDE;
use super::tilesets::{TiledSet, TiledSets};
use crate::content::art::{BLACK, MetatileId, Palette, STEPS, Terrain};
use crate::content::{
    Cell, CellPos, Grid, Id, Loader, Location, Object, Problem, Problems, Source, Table,
};
use crate::nes::MasterPalette;

/// Bounds the time spent compositing. A map within the limit of 256 tiles needs far fewer.
const STACK_LIMIT: usize = 8192;
/// In place of a colour, where a tile is see-through.
const CLEAR: u8 = u8::MAX;

/// NES colours for a cell, row by row, at each step of its animation.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pixels(pub [[u8; SIDE * SIDE]; STEPS]);

impl Pixels {
    pub fn colours(&self) -> ColourSet {
        ColourSet::of(self.0.as_flattened().iter().copied())
    }
}

/// A cell's picture is known by its index here until it is baked into a metatile.
const NOTHING: MetatileId = 0;

/// What painting one tile on one picture does to a cell.
#[derive(Clone, Copy)]
enum PaintResult {
    Object(Id<Object>),
    Draw { result: MetatileId, covers: bool, terrain: Option<Terrain> },
}

pub struct Painter<'a> {
    sets: &'a TiledSets,
    /// The tilesets that the map shows come first.
    by_use: Vec<&'a (u32, Rc<TiledSet>)>,
    /// The palettes of the first of those that lists any, and that tileset.
    pub listed: Option<(&'a TiledSet, [Palette; 3])>,
    matcher: Matcher,
    pub pictures: Vec<Pixels>,
    /// For each picture, the topmost tile that was painted into it.
    pub sources: Vec<Source>,
    /// Each tile that a visible layer has in the map, and the first cell that has it.
    pub painted: BTreeMap<Gid, CellPos>,
    /// The number of each tile that was drawn, on a layer or as an object.
    pub drawn: BTreeSet<u32>,
    ids: FxHashMap<Pixels, MetatileId>,
    results: FxHashMap<(MetatileId, Gid), PaintResult>,
}

impl<'a> Painter<'a> {
    pub fn new(
        sets: &'a TiledSets,
        layers: &Layers,
        master: &MasterPalette,
        bar: Palette,
    ) -> Result<Self, Problem> {
        let mut shown = vec![false; sets.0.len()];
        let tiles = layers.shown_tiles();
        tiles.filter_map(|(_, gid)| sets.index_of(gid)).for_each(|index| shown[index] = true);
        let shown = &shown;
        let those = |wanted| sets.0.iter().zip(shown).filter(move |it| *it.1 == wanted);
        let mut in_use = those(true).map(|((_, set), _)| &**set);
        let listed = in_use.find_map(|set| Some((set, &set.properties.get("palettes")?.value)));
        let listed = match listed {
            Some((set, value)) => Some((set, colours::parse_palettes(value)?)),
            None => None,
        };
        let black = Pixels([[BLACK; SIDE * SIDE]; STEPS]);
        Ok(Self {
            sets,
            by_use: those(true).chain(those(false)).map(|(set, _)| set).collect(),
            listed,
            matcher: Matcher::new(master, bar, listed.map(|(set, it)| (set.name.as_str(), it))),
            pictures: vec![black.clone()],
            sources: vec![Source::default()],
            painted: BTreeMap::new(),
            drawn: BTreeSet::new(),
            ids: FxHashMap::from_iter([(black, NOTHING)]),
            results: FxHashMap::default(),
        })
    }

    /// The name of the tileset that the map is most likely to have in common with others.
    pub fn family(&self) -> &str {
        self.by_use.first().map_or("", |(_, set)| &set.name)
    }

    /// Paints every layer. Each cell's `metatile` is an index of [`Self::pictures`].
    pub fn paint(
        &mut self,
        loader: &mut Loader,
        layers: &Layers,
        map: &Source,
    ) -> Result<Grid, Problem> {
        let bounds = layers.bounds;
        let mut grid = Grid::new(bounds.size[0], bounds.size[1]);
        let mut outside = None;
        for chunk in layers.chunks.iter().filter(|chunk| !chunk.style.hidden) {
            for (at, gid) in chunk.tiles() {
                let Some(cell) = bounds.cell(at).and_then(|at| grid.get_mut(at)) else {
                    outside.get_or_insert(at);
                    continue;
                };
                match self.paint_tile(loader, cell.metatile, gid, at, map)? {
                    PaintResult::Object(object) => cell.object = Some(object),
                    PaintResult::Draw { result: metatile, covers: true, terrain } => {
                        *cell =
                            Cell { terrain: terrain.unwrap_or_default(), metatile, object: None };
                    }
                    PaintResult::Draw { result: metatile, covers: false, terrain } => {
                        *cell =
                            Cell { terrain: terrain.unwrap_or(cell.terrain), metatile, ..*cell };
                    }
                }
            }
        }
        if let Some(at) = outside {
            let source = map.at(Location::Cell(at.x, at.y));
            let problem = source.problem("tiles outside the map, such as this, are not drawn");
            loader.warn(problem.remedy("reset their layer's offset, or enlarge the map"));
        }
        for chunk in &layers.chunks {
            let Some(terrain) = chunk.style.terrain else { continue };
            // A pot on the solid layer must not leave a wall behind when it is lifted.
            let marks = |gid| chunk.style.hidden || self.object(loader, gid).is_none();
            for (at, _) in chunk.tiles().filter(|&(_, gid)| marks(gid)) {
                if let Some(cell) = bounds.cell(at).and_then(|at| grid.get_mut(at)) {
                    cell.terrain = terrain;
                }
            }
        }
        let is_bare = |cell: &Cell| cell.object.is_some() && cell.metatile == NOTHING;
        let bare: Vec<_> = grid.iter().filter(|it| is_bare(it.1)).map(|(at, _)| at).collect();
        for at in bare {
            let floor = self.floor(&mut loader.problems, map)?;
            if let Some(cell) = grid.get_mut(at) {
                cell.metatile = floor;
            }
        }
        Ok(grid)
    }

    /// The picture of `gid` on the floor, and where that tile is defined.
    pub fn on_floor(
        &mut self,
        gid: Gid,
        problems: &mut Problems,
        map: &Source,
    ) -> Result<(MetatileId, Source), Problem> {
        let source = self.sets.info(gid).map_or(map, |tile| &tile.source).clone();
        let floor = self.floor(problems, map)?;
        Ok((self.draw(floor, gid, problems, &source)?.0, source))
    }

    /// The tile that draws `object` throughout the map.
    pub fn tile_of(&self, object: Id<Object>, objects: &Table<Object>) -> Option<Gid> {
        self.find(&objects[object].tile).or_else(|| self.find(objects.name(object)))
    }

    /// The first tile of the given class.
    fn find(&self, class: &str) -> Option<Gid> {
        self.by_use.iter().find_map(|(first_gid, set)| {
            let (id, _) = set.tiles.iter().find(|(_, tile)| tile.class == class)?;
            first_gid.checked_add(*id).map(Gid)
        })
    }

    fn floor(&mut self, problems: &mut Problems, map: &Source) -> Result<MetatileId, Problem> {
        let Some(gid) = self.find("floor") else { return Ok(NOTHING) };
        Ok(self.draw(NOTHING, gid, problems, map)?.0)
    }

    fn object(&self, loader: &Loader, gid: Gid) -> Option<Id<Object>> {
        loader.pack.objects.id(&self.sets.info(gid)?.class)
    }

    fn paint_tile(
        &mut self,
        loader: &mut Loader,
        under: MetatileId,
        gid: Gid,
        at: CellPos,
        map: &Source,
    ) -> Result<PaintResult, Problem> {
        if let Some(&result) = self.results.get(&(under, gid)) {
            return Ok(result);
        }
        let source = map.at(Location::Cell(at.x, at.y));
        self.painted.entry(gid).or_insert(at);
        if self.results.len() == STACK_LIMIT {
            let problem = source.problem("tiles are piled up in over 8,192 different ways");
            return Err(problem.remedy("use fewer layers, flips or tiles"));
        }
        let result = match self.object(loader, gid) {
            Some(object) => PaintResult::Object(object),
            None => {
                let (result, covers) = self.draw(under, gid, &mut loader.problems, &source)?;
                let terrain = self.sets.info(gid).and_then(|tile| tile.terrain);
                PaintResult::Draw { result, covers, terrain }
            }
        };
        self.results.insert((under, gid), result);
        Ok(result)
    }

    /// The picture that `gid` makes over `under`, and whether it hides all of that.
    fn draw(
        &mut self,
        under: MetatileId,
        gid: Gid,
        problems: &mut Problems,
        source: &Source,
    ) -> Result<(MetatileId, bool), Problem> {
        let is_first_use = self.drawn.insert(gid.number());
        let mut pixels = match self.tile(gid, problems, source) {
            Ok(pixels) => pixels,
            Err(problem) => {
                if is_first_use {
                    problems.push(problem);
                }
                return Ok((under, false));
            }
        };
        let covers = !pixels.0.as_flattened().contains(&CLEAR);
        let below = self.pictures[usize::from(under)].0.as_flattened();
        for (pixel, &below) in pixels.0.as_flattened_mut().iter_mut().zip(below) {
            *pixel = if *pixel == CLEAR { below } else { *pixel };
        }
        let next = MetatileId::try_from(self.pictures.len())
            .map_err(|_| source.problem("a map is limited to 65,536 pictures"))?;
        let id = *self.ids.entry(pixels).or_insert_with_key(|pixels| {
            self.pictures.push(pixels.clone());
            let tile_image = self.sets.locate(gid).and_then(|(set, id)| set.tile_image(id));
            self.sources.push(tile_image.map_or_else(|| source.clone(), |it| it.source(0, 0)));
            next
        });
        Ok((id, covers))
    }

    /// One tile, flipped, in NES colours.
    fn tile(
        &mut self,
        gid: Gid,
        problems: &mut Problems,
        source: &Source,
    ) -> Result<Pixels, Problem> {
        let missing = |source: &Source, number: u32| {
            let problem = source.problem(format!("tile {number} is not in any tileset's image"));
            problem.remedy("use another tile here, or restore the image")
        };
        let (set, id) = self.sets.locate(gid).ok_or_else(|| missing(source, gid.number()))?;
        let animated = set.tiles.get(&id).filter(|tile| !tile.frames.is_empty());
        if let Some(tile) = animated.filter(|tile| !STEPS.is_multiple_of(tile.frames.len())) {
            let cause = format!("this tile's animation has {} frames", tile.frames.len());
            return Err(tile.source.problem(cause).remedy("give it 2 or 4"));
        }
        let mut pixels = Pixels([[CLEAR; SIDE * SIDE]; STEPS]);
        let steps = if animated.is_some() { STEPS } else { 1 };
        for (step, pixels) in pixels.0[..steps].iter_mut().enumerate() {
            let tile_image = match animated {
                Some(tile) => {
                    let frame = tile.frames[step * tile.frames.len() / STEPS].id;
                    set.tile_image(frame).ok_or_else(|| missing(&tile.source, frame))?
                }
                None => set.tile_image(id).ok_or_else(|| missing(source, gid.number()))?,
            };
            for (index, pixel) in pixels.iter_mut().enumerate() {
                let (x, y) = gid.unflip(index % SIDE, index / SIDE);
                if let Some(rgb) = tile_image.rgb(x, y) {
                    let report = |problem| push_once(problems, problem);
                    *pixel = self.matcher.colour(rgb, || tile_image.source(x, y), report);
                }
            }
        }
        Ok(if animated.is_some() { pixels } else { Pixels([pixels.0[0]; STEPS]) })
    }
}
