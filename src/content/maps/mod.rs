//! Maps made in Tiled, each of which becomes a place of one large room.
//!
//! A map's layers are flattened and painted into a grid, its markers are placed in the room, and
//! whatever can be seen there is baked into a tileset. The format is described at
//! <https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>.

mod attributes;
mod automapping;
mod bake;
mod colours;
mod layer_data;
mod layers;
mod map_properties;
mod markers;
mod paint;
mod place_markers;
mod project;
mod properties;
mod tile_image;
mod tilesets;
mod unsupported;
mod validate;

pub(super) use automapping::is_rule_map;
pub(super) use project::object_types_unused;

use bake::BankSets;
use layer_data::Gid;
use layers::Layers;
use paint::Painter;
use place_markers::MarkerPlacer;
use project::CustomTypes;
use properties::Properties;
use tilesets::{Cache, TiledSets};
use unsupported::PaintedMap;

use super::xml::{self, Element, Value};
use super::{Id, Level, Loader, Problem, Problems, Room, Source};
use crate::nes::MasterPalette;

/// The elements in which Tiled writes text.
const TEXT_HOLDERS: [&str; 5] = ["data", "chunk", "property", "item", "text"];

/// What all the maps of a pack have in common.
#[derive(Default)]
struct Shared {
    master: MasterPalette,
    cache: Cache,
    bank_sets: BankSets,
    /// Where the conditions that markers inherit are written.
    inherited_conditions: Vec<Source>,
}

/// Reads each map into its declared place.
pub(super) fn load(loader: &mut Loader, maps: &[(Id<Level>, String)]) {
    let cache = Cache::new(CustomTypes::read(loader));
    let mut shared = Shared { cache, ..Shared::default() };
    for (id, path) in maps {
        let name = loader.pack.levels.name(*id).to_owned();
        let room = Room { name, source: Source::new(path), ..Room::default() };
        let level = loader.attempt(|loader| {
            xml::read_prechecked(loader.files, path, "map", precheck, |map| {
                read(loader, &mut shared, map, room)
            })
        });
        loader.pack.levels[*id] = level.unwrap_or_default();
        if loader.attempt(|loader| loader.count_cells(*id)).is_none() {
            break;
        }
    }
    validate::check_inherited_flags(loader, &shared.inherited_conditions);
    shared.bank_sets.store(loader);
}

/// Refuses a map that is too large to parse.
fn precheck(map: Element) -> Result<(), Problem> {
    layers::declared_size(map).map(drop)
}

fn read(
    loader: &mut Loader,
    shared: &mut Shared,
    map: Element,
    mut room: Room,
) -> Result<Level, Problem> {
    if let Some(orientation) = map.attribute("orientation").filter(|&it| it != "orthogonal") {
        loader.problems.take(map.check_tile_size());
        let problem = map.problem(format!("this map is {orientation}"));
        return Err(problem.remedy("make an orthogonal one"));
    }
    map.check_tile_size()?;
    map.allow_text(&TEXT_HOLDERS, &mut loader.pack.warnings);
    let cache = &mut shared.cache;
    let sets = TiledSets::read(loader, cache, map);
    let layers = Layers::read(map, loader)?;
    let markers = markers::read(loader, cache, &sets, &layers.objects, &room.name);
    let conditions =
        markers.iter().flat_map(|it| ["when", "needs"].map(|name| it.properties.get(name)));
    let conditions = conditions.flatten().filter(|property| property.is_inherited);
    shared.inherited_conditions.extend(conditions.map(|it| it.value.source.clone()));

    // Without all of its tilesets a map is not painted, since most of its cells would seem wrong.
    let mut painter = None;
    if sets.are_usable() {
        painter = loader.attempt(|loader| {
            let bar = loader.pack.rules.bar_palette;
            let mut painter = Painter::new(&sets, &layers, &shared.master, bar)?;
            room.grid = painter.paint(loader, &layers, &room.source)?;
            Ok(painter)
        });
    }
    if let Some(painter) = &painter {
        PaintedMap {
            map,
            sets: &sets,
            layers: &layers,
            painter,
            grid: &room.grid,
            markers: &markers,
        }
        .validate(loader);
    }

    let mut level = Level { source: room.source.clone(), ..Level::default() };
    level.entrances = MarkerPlacer::run(loader, &mut room, layers.bounds, &markers);
    let palettes = |name: &Value| {
        let listing = painter.as_ref().map(|painter| painter.listed.map(|(set, _)| set));
        listing.map(|set| map_properties::named_palettes(set, name)).transpose()
    };
    let properties = Properties::with_defaults(map, "map", &cache.types);
    map_properties::apply(loader, &properties, palettes, &mut level, &mut room);
    if let Some(painter) = &mut painter {
        loader.attempt(|it| {
            bake::bake(it, &mut shared.bank_sets, painter, layers.bounds, &mut room, &level.moods)
        });
        for (set, id) in painter.drawn.iter().filter_map(|&number| sets.locate(Gid(number))) {
            unsupported::lint_drawn(set, id, loader);
        }
    }
    level.rooms = vec![room];
    Ok(level)
}

/// Notes `problem` unless it is noted already at another place in its file.
fn push_once(problems: &mut Problems, problem: Problem) {
    if !problems.iter().any(|other| other.cause == problem.cause && other.file == problem.file) {
        problems.push(problem);
    }
}
