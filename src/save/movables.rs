//! What a save remembers of a movable that is not as it began.

use serde::{Deserialize, Serialize};

use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Home, Pack};
use crate::sim::Movable;

/// A room's name, and a cell of it.
type NamedSite = (String, [i32; 2]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MovableRecord {
    /// Where it began, by which it is known.
    home: NamedSite,
    at: NamedSite,
    object: String,
    heading: Dir,
    rolling: bool,
}

impl MovableRecord {
    pub fn of(pack: &Pack, home: &Home, movable: &Movable) -> Option<Self> {
        let is_as_begun = movable.site() == (home.room, home.cell) && movable.object == home.object;
        if is_as_begun && !movable.is_rolling {
            return None;
        }
        let rooms = &pack.levels[home.level].rooms;
        let def = &rooms[usize::from(movable.room)];
        // One that is in a doorway is on its way in.
        let cell = def
            .door_at(movable.cell)
            .map_or(movable.cell, |side| movable.cell.toward(side.opposite()));
        Some(Self {
            home: (rooms[usize::from(home.room)].name.clone(), [home.cell.x, home.cell.y]),
            at: (def.name.clone(), [cell.x, cell.y]),
            object: pack.objects.name(movable.object).to_owned(),
            heading: movable.heading,
            rolling: movable.is_rolling,
        })
    }

    /// The movable of `home`, if this is its record and `pack` still has such a cell and object.
    pub fn resume(&self, pack: &Pack, home: &Home) -> Option<Movable> {
        let rooms = &pack.levels[home.level].rooms;
        let find = |(name, [x, y]): &NamedSite| {
            let (room, def) = (0..).zip(rooms).find(|(_, room)| room.name == *name)?;
            let cell = CellPos::new(*x, *y);
            (def.grid.get(cell)?.terrain != Terrain::Solid).then_some((room, cell))
        };
        (find(&self.home)? == (home.room, home.cell)).then_some(())?;
        let mut movable = Movable::at_home(home);
        (movable.room, movable.cell) = find(&self.at)?;
        movable.object =
            pack.objects.id(&self.object).filter(|&id| pack.objects[id].is_movable())?;
        movable.entry = movable.site();
        movable.heading = self.heading;
        movable.is_rolling = self.rolling;
        Some(movable)
    }
}
