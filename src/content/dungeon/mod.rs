//! Dungeons: read from layouts and room pictures, or generated from a seed.

mod bake;
mod drawing;

mod floor_plan;
mod layout;
mod links;
mod placement;
mod room_defs;
mod stairs;
mod theme;
mod undercroft;
mod validate;

pub(crate) use floor_plan::doorstep;
pub(super) use layout::precheck_room_count;
pub use undercroft::{Doorway, GRID_SIDE, Generator, Phase, ROOM_COUNTS, Undercroft};

use super::{Id, Level, Loader, xml};

/// Reads each layout into its declared place, and the Undercroft's recipe.
pub(super) fn load(loader: &mut Loader, layouts: &[(Id<Level>, String)]) {
    for (id, path) in layouts {
        let level =
            xml::read(loader.files, path, "DungeonLayout", |root| layout::read(loader, *id, root));
        if let Some(level) = loader.problems.take(level) {
            loader.pack.levels[*id] = level;
        }
    }
    loader.pack.undercroft = Undercroft::load(loader);
}
