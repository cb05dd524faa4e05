//! Maps made in Tiled, each of which becomes a place of one large room.
//!
//! A map's layers are flattened and painted into a grid, its markers furnish the room, and then
//! whatever can be seen there is baked into a tileset. The format is described at
//! <https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>.

mod bake;
mod colours;
mod data;
mod furnish;
mod layers;
mod markers;
mod paint;
mod review;
mod settings;
mod tiled;
mod tilesets;

use bake::Shelves;

use furnish::Furnisher;
use layers::Layers;
use paint::Painter;
use tilesets::{Images, TiledSets};

use super::xml::{self, Element, Value};
use super::{Id, Level, Loader, Problem, Problems, Room, Source};
use crate::nes::MasterPalette;

/// What all the maps of a pack have in common.
#[derive(Default)]
struct Shared {
    master: MasterPalette,
    images: Images,
    shelves: Shelves,
}

/// Reads each map into its declared place.
pub(super) fn load(loader: &mut Loader, maps: &[(Id<Level>, String)]) {
    let mut shared = Shared::default();
    for (id, path) in maps {
        let name = loader.pack.levels.name(*id).to_owned();
        let room = Room { name, source: Source::new(path), ..Room::default() };
        let level = loader.attempt(|loader| {
            let vet = |map: Element| layers::declared_size(map).map(drop);
            xml::read_vetted(loader.files, path, "map", vet, |map| {
                read(loader, &mut shared, map, room)
            })
        });
        loader.pack.levels[*id] = level.unwrap_or_default();
        if loader.attempt(|loader| loader.count_cells(*id)).is_none() {
            break;
        }
    }
    shared.shelves.store(loader);
}

fn read(
    loader: &mut Loader,
    shared: &mut Shared,
    map: Element,
    mut room: Room,
) -> Result<Level, Problem> {
    if let Some(orientation) = map.attribute("orientation").filter(|&it| it != "orthogonal") {
        let problem = map.problem(format!("this map is {orientation}"));
        return Err(problem.remedy("make an orthogonal one"));
    }
    map.check_tile_size()?;
    let layers = Layers::read(map, &mut loader.problems)?;

    // Without all of its tilesets a map is not painted, since most of its cells would seem wrong.
    let earlier = std::mem::take(&mut loader.problems);
    let sets = TiledSets::read(loader, &mut shared.images, map);
    let of_tilesets: Problems = std::mem::replace(&mut loader.problems, earlier);
    of_tilesets.iter().for_each(|problem| loader.problems.push(problem.clone()));
    let mut painter = None;
    if of_tilesets.is_empty() {
        painter = loader.attempt(|loader| {
            let bar = loader.pack.rules.bar_palette;
            let mut painter = Painter::new(&sets, &layers, &shared.master, bar)?;
            room.grid = painter.paint(loader, &layers, &room.source)?;
            Ok(painter)
        });
    }

    let mut level = Level { source: room.source.clone(), ..Level::default() };
    let markers = markers::read(loader, &mut shared.images, &sets, &layers.objects);
    level.entrances = Furnisher::run(loader, &mut room, layers.bounds, &markers);
    let palettes = |name: &Value| {
        let listing = painter.as_ref().map(|painter| painter.listed.map(|(set, _)| set));
        listing.map(|set| settings::named_palettes(set, name)).transpose()
    };
    settings::apply(loader, map.properties(), palettes, &mut level, &mut room);
    if let Some(painter) = &mut painter {
        loader.attempt(|it| bake::bake(it, &mut shared.shelves, painter, layers.bounds, &mut room));
    }
    level.rooms = vec![room];
    Ok(level)
}
