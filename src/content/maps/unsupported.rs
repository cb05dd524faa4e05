//! Warns of what Tiled shows on a painted map and the game does not.

use std::collections::{BTreeMap, HashMap};

use super::layer_data::Gid;
use super::layers::Layers;
use super::markers::{self, Marker, Shape};
use super::paint::Painter;
use super::push_once;
use super::tilesets::{PlacedTile, TileInfo, TiledSet, TiledSets};
use crate::content::art::Terrain;
use crate::content::xml::Element;
use crate::content::{CELL, CellPos, Grid, Id, Loader, Location, Object, Problem, Source};

/// One cycle of an animation: 40 frames of the game.
const CYCLE_MILLISECONDS: u32 = 667;
/// A marker with a longer side was meant to cover more than one cell.
const LOOSE_CELL: i32 = CELL * 3 / 2;
const BLOCKING_TERRAINS: [&str; 3] = ["solid", "hole", "liquid"];

/// A map whose tiles are painted, and whose markers have not changed its grid yet.
pub struct PaintedMap<'a> {
    pub map: Element<'a>,
    pub sets: &'a TiledSets,
    pub layers: &'a Layers<'a>,
    pub painter: &'a Painter<'a>,
    pub grid: &'a Grid,
    pub markers: &'a [Marker],
}

impl PaintedMap<'_> {
    pub fn validate(&self, loader: &mut Loader) {
        if let Some(problem) = self.check_background() {
            loader.warn(problem);
        }
        self.check_cells(loader);
        for (&gid, &at) in &self.painter.painted {
            let Some(tile) = self.sets.placed(gid) else { continue };
            let Some(info) = tile.info() else { continue };
            let problem = match loader.pack.objects.id(&info.class) {
                Some(object) => self.check_look(loader, object, &tile, &self.cell_source(at)),
                None => check_class(info, loader),
            };
            if let Some(problem) = problem {
                loader.warn(problem);
            }
        }
        for marker in self.markers {
            if let Some(it) = self.check_tile_object(marker, loader) {
                loader.warn(it);
            }
        }
    }

    fn cell_source(&self, at: CellPos) -> Source {
        self.map.source().at(Location::Cell(at.x, at.y))
    }

    /// A background colour, where the tiles leave a gap for it.
    fn check_background(&self) -> Option<Problem> {
        let colour = self.map.colour("backgroundcolor");
        colour.filter(|&[alpha, rgb @ ..]| alpha > 0 && rgb != [0; 3])?;
        let is_opaque = |gid: &&Gid| {
            let tile = self.sets.placed(**gid);
            tile.is_some_and(|tile| !tile.colours().contains(&None))
        };
        let opaque: Vec<&Gid> = self.painter.painted.keys().filter(is_opaque).collect();
        let bounds = self.layers.bounds;
        let index = |at: CellPos| at.y as usize * usize::from(bounds.size[0]) + at.x as usize;
        let mut covered: Vec<_> = self.grid.iter().map(|(_, cell)| cell.object.is_some()).collect();
        let tiles = self.layers.shown_tiles().filter(|(_, gid)| opaque.binary_search(&gid).is_ok());
        tiles.filter_map(|(at, _)| bounds.cell(at)).for_each(|at| covered[index(at)] = true);
        let (gap, _) = self.grid.iter().find(|&(at, _)| !covered[index(at)])?;
        let problem = self.cell_source(bounds.shown(gap));
        let problem = problem.problem("the game shows black here, not the map's background colour");
        Some(problem.remedy("paint a tile under it, or unset that colour"))
    }

    /// What a painted tile says that has no effect in one of its cells.
    fn check_cells(&self, loader: &mut Loader) {
        let objects = &loader.pack.objects;
        let mut suspect = BTreeMap::new();
        for &gid in self.painter.painted.keys() {
            let Some(info) = self.sets.info(gid) else { continue };
            let blocking = check_blocking(info, objects.id(&info.class).is_some());
            let names = markers::properties_of(&info.class, objects).unwrap_or_default();
            let names: Vec<_> =
                names.iter().filter(|it| info.properties.get(it).is_some()).collect();
            if blocking.is_some() || !names.is_empty() {
                suspect.insert(gid, (info, blocking, names));
            }
        }
        if suspect.is_empty() {
            return;
        }
        let mut described: HashMap<_, Vec<&Marker>> = HashMap::new();
        for marker in self.markers {
            let at = marker.area().centre().cell();
            described.entry((at.x, at.y)).or_default().push(marker);
        }
        for (shown, gid) in self.layers.shown_tiles() {
            let Some((info, blocking, names)) = suspect.get_mut(&gid) else { continue };
            let Some(at) = self.layers.bounds.cell(shown) else { continue };
            let walked_on = blocking.take_if(|_| self.grid.is_walkable(at, &loader.pack.objects));
            if let Some(problem) = walked_on {
                loader.warn(problem);
            }
            let markers = described.get(&(shown.x, shown.y)).map_or(&[][..], Vec::as_slice);
            let is_unsaid =
                |name: &str| markers.iter().all(|it| !it.properties.0.contains_key(name));
            for name in names.extract_if(.., |name| is_unsaid(name)) {
                let cause = format!("a painted tile's `{name}` is not used");
                let remedy = "place the tile on an object layer instead, or put a `prop` on it";
                let problem = info.properties.0[*name].value.source.problem(cause);
                loader.warn(problem.remedy(remedy));
            }
        }
    }

    /// An object has one picture in a map, whichever tile places it.
    fn check_look(
        &self,
        loader: &Loader,
        object: Id<Object>,
        tile: &PlacedTile,
        source: &Source,
    ) -> Option<Problem> {
        let drawn = self.sets.placed(self.painter.tile_of(object, &loader.pack.objects)?)?;
        (drawn.colours() != tile.colours()).then(|| {
            let name = loader.pack.objects.name(object);
            let set = &drawn.set.name;
            let cause = format!("every `{name}` here is drawn as tile {} of `{set}`", drawn.id);
            source.problem(cause).remedy("use that tile unflipped, or define another object")
        })
    }

    fn check_tile_object(&self, marker: &Marker, loader: &Loader) -> Option<Problem> {
        let tile = marker.tile.as_ref()?;
        let objects = &loader.pack.objects;
        if let Some(object) = objects.id(&marker.class) {
            return self.check_look(loader, object, tile, &marker.source);
        }
        let shown = objects.id(&tile.info()?.class)?;
        let cell = self.grid.get(self.layers.bounds.cell(marker.area().centre().cell())?)?;
        (["portal", "prop"].contains(&marker.class.as_str()) && cell.object != Some(shown)).then(
            || {
                let cause = format!("the tile of a {} is not drawn", marker.class);
                marker.source.problem(cause).remedy("paint it on a tile layer too")
            },
        )
    }
}

/// The warning for a tile that claims to stop walkers, should they be able to walk on it.
fn check_blocking(tile: &TileInfo, is_object: bool) -> Option<Problem> {
    if is_object {
        let claims = tile.terrain.map_or(tile.has_shapes, |terrain| terrain != Terrain::Floor);
        return claims.then(|| {
            let cause = "the terrain and collision shapes of an object's tile are not used";
            let remedy = format!("make `{}` solid in data/objects.toml", tile.class);
            tile.source.problem(cause).remedy(remedy)
        });
    }
    let is_claimed = |name: &&str| {
        let is_true = tile.properties.get(name).is_some_and(|it| it.value.is_true() == Ok(true));
        is_true || tile.class.eq_ignore_ascii_case(name)
    };
    let (what, terrain) = match BLOCKING_TERRAINS.into_iter().find(is_claimed) {
        _ if tile.properties.get("terrain").is_some() => return None,
        Some(terrain) => (format!("a class or property called `{terrain}` is"), terrain),
        None if tile.has_shapes => ("collision shapes are".to_owned(), "solid"),
        None => return None,
    };
    let cause = format!("{what} ignored, so heroes walk over this tile");
    let remedy = format!("set its property `terrain` to `{terrain}`, or to `floor` if they should");
    Some(tile.source.problem(cause).remedy(remedy))
}

/// A class that would be an object's but for its capitals or its hyphens.
fn check_class(tile: &TileInfo, loader: &Loader) -> Option<Problem> {
    let meant = tile.class.to_lowercase().replace(['_', ' '], "-");
    loader.pack.objects.id(&meant).map(|_| {
        let cause = format!("no object is called `{}`, so this tile is only scenery", tile.class);
        tile.source.problem(cause).remedy(format!("did you mean `{meant}`?"))
    })
}

/// Warns of what is lost of the tile `id` when it is drawn.
pub fn lint_drawn(set: &TiledSet, id: u32, loader: &mut Loader) {
    for frame in set.frames(id) {
        if let Some(pixel) = set.tile_image(frame).and_then(|tile_image| tile_image.translucent()) {
            let cause =
                format!("half see-through pixels of `{}` are drawn solid or not at all", set.name);
            let problem = pixel.problem(cause);
            push_once(&mut loader.pack.warnings, problem.remedy("make each one or the other"));
        }
        if let Some(TileInfo { source, odd_size: Some([width, height]), .. }) =
            set.tiles.get(&frame)
        {
            let cause =
                format!("this tile is {width}×{height} px, and 16×16 are drawn from its corner");
            loader.warn(source.problem(cause).remedy("use tiles of 16×16 px"));
        }
    }
    let Some(tile) = set.tiles.get(&id).filter(|tile| [2, 4].contains(&tile.frames.len())) else {
        return;
    };
    let played = CYCLE_MILLISECONDS.div_ceil(tile.frames.len() as u32);
    let is_off = |given: u32| given != 0 && given.abs_diff(played) > played / 4;
    if tile.frames.iter().any(|frame| is_off(frame.milliseconds)) {
        let cause = format!("each frame of this animation lasts {played} ms in the game");
        loader.warn(tile.source.problem(cause).remedy("give them that duration"));
    }
}

/// Warns of a marker whose size, shape or visibility suggests what it does not do.
pub fn lint_marker(marker: &Marker, loader: &mut Loader) {
    let class = marker.class.as_str();
    let area = marker.area();
    let mut warn =
        |cause: &str, remedy: &str| loader.warn(marker.source.problem(cause).remedy(remedy));
    if marker.is_hidden {
        let remedy = "show it (its layer may be hidden), or give it the class `comment`";
        warn(&format!("this {class} is hidden, and still counts"), remedy);
    }
    if (area.right - area.left).max(area.bottom - area.top) <= LOOSE_CELL {
        return;
    }
    let when = marker.properties.get("when").map_or("entered", |when| &when.value.text);
    match class {
        "portal" if marker.shape == Shape::Round => {
            warn("this round portal covers the whole rectangle around it", "make it a rectangle");
        }
        "trigger" if when == "entered" => warn(
            "this trigger happens anywhere in the map, not only in its area",
            "make it a point, or give it a `when` such as `reached X,Y`",
        ),
        "actor" | "entrance" | "portal" | "trigger" | "waypoint" | markers::HINT => {}
        _ => warn(
            &format!("this {class} is only in the cell at its centre"),
            "make it the size of a cell, and add one for each other cell",
        ),
    }
}
