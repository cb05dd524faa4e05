//! Places as they are played, whether they came from a dungeon's files, a Tiled map or the
//! generator. Nothing here changes in play: the simulation keeps a sparse list of differences.

mod adjacency;
mod discover;
mod grid;
mod hint;
mod machine_sprites;
mod machinery;
mod room;
mod trigger;

use super::art::Palette;
use super::music::TuneId;
use super::{CellPos, Condition, Dir, Id, Item, Named, Rect, Source, Table, Xy};

pub use adjacency::{BEAM_RANGE, BeamFate, Site};
pub(super) use discover::{check_links, declare, load};
pub use grid::{Cell, Grid};
pub use hint::{Hint, Until};
pub use machinery::{Home, Machinery, Machines};
pub use room::{
    Act, Devices, Door, DoorKind, DoorSide, GridPos, Prop, ROOM_CELLS, ROOM_PIXELS, Room,
    RoomIndex, Spawn, Spawns, Waypoint,
};
pub use trigger::{Effect, Trigger, When};

/// The name of the generated dungeon.
pub const UNDERCROFT: &str = "undercroft";

/// A place: a dungeon of many rooms, or a map, which is one large room.
#[derive(Clone, Debug, Default)]
pub struct Level {
    /// What the status bar calls it.
    pub title: String,
    pub source: Source,
    /// Whether its rooms are single screens inside walls, which the map shows.
    pub is_dungeon: bool,
    pub rooms: Vec<Room>,
    /// Never empty. The first is where a party starts when no other is named.
    pub entrances: Vec<Entrance>,
    pub tune: Option<TuneId>,
    /// The first whose condition holds applies.
    pub moods: Vec<Mood>,
    /// For any room that has none of its own to give.
    pub hints: Vec<Hint>,
}

impl Named for Level {
    const KIND: &str = "place";
}

impl Level {
    /// The room and cell of each item that counts as a secret.
    pub(super) fn secrets(&self, items: &Table<Item>) -> Vec<(RoomIndex, CellPos)> {
        let mut found = std::collections::BTreeSet::new();
        for (index, room) in (0..).zip(&self.rooms) {
            let placed = room.props.iter().filter_map(|(&cell, prop)| Some((cell, prop.item?)));
            let dropped = room.effects().filter_map(|effect| match *effect {
                Effect::Drop(cell, item) => Some((cell, item)),
                _ => None,
            });
            let secret = placed.chain(dropped).filter(|&(_, item)| items[item].secret);
            found.extend(secret.map(|(cell, _)| (index, cell)));
        }
        found.into_iter().collect()
    }

    /// The index of the entrance called `name`; the first, for an empty name.
    pub fn entrance(&self, name: &str) -> Option<usize> {
        self.entrances.iter().position(|entrance| name.is_empty() || entrance.name == name)
    }
}

/// Where a hero arrives.
#[derive(Clone, Debug, Default)]
pub struct Entrance {
    pub name: String,
    pub room: RoomIndex,
    /// The hero's centre.
    pub at: Xy,
    pub facing: Dir,
}

/// How a place looks and sounds at some point of the story.
#[derive(Clone, Debug, Default)]
pub struct Mood {
    pub when: Condition,
    /// Replace the tileset's.
    pub palettes: Option<[Palette; 3]>,
    /// Whether its rooms are dark meanwhile.
    pub dark: bool,
    /// How many voices of the tune sound.
    pub voices: Option<u8>,
    pub screen_effects: Vec<Id<super::ScreenEffect>>,
}

/// Where a portal leads. Files write `PLACE` or `PLACE/ENTRANCE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// An entrance of an authored place; its first, if the name is empty.
    Level { level: Id<Level>, entrance: String },
    /// An entrance of the same place, by its index: stairs between floors.
    Within(usize),
    /// The first floor of the Undercroft; from inside it, the next one.
    Undercroft,
}

/// Takes a hero whose feet come into `area` somewhere else.
#[derive(Clone, Debug)]
pub struct Portal {
    pub area: Rect,
    pub to: Destination,
    /// While this does not hold, the portal does nothing.
    pub needs: Condition,
    /// Whether it is a way down through a hole, which works only while the cell is one.
    pub is_fall: bool,
    pub source: Source,
}
