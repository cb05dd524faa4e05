//! Where the parts of machines are, so that play never searches for them.

use std::ops::Range;

use super::{Effect, Level, Room, RoomIndex};
use crate::content::{CELL, CellPos, Flag, Id, Loader, Object, Pack, Rect, Table};

/// Bounds the cost of a tick, and the size of what a host sends.
const MAX_MOVABLES: usize = 256;

/// The parts that one room has.
#[derive(Clone, Debug, Default)]
pub struct Machinery {
    /// The objects here that have `follows`, once each.
    pub followers: Vec<Id<Object>>,
    /// Their cells, row by row, each with its index in `followers`.
    pub following: Vec<(CellPos, usize)>,
    /// The cells that are or can become a lever, or hold a flag.
    pub controls: Vec<CellPos>,
    /// Those that can send out a beam.
    pub emitters: Vec<CellPos>,
    /// Where movables begin. They are not in the grid.
    pub movables: Vec<(CellPos, Id<Object>)>,
}

impl Machinery {
    /// Those of `following` that are in `rows`.
    pub(crate) fn following_in(&self, rows: Range<i32>) -> &[(CellPos, usize)] {
        let before = |row| self.following.partition_point(|(cell, _)| cell.y < row);
        &self.following[before(rows.start)..before(rows.end)]
    }

    /// The index in `followers` of the one in `cell`.
    pub(crate) fn follower_at(&self, cell: CellPos) -> Option<usize> {
        let found = self.following.binary_search_by_key(&(cell.y, cell.x), |(it, _)| (it.y, it.x));
        Some(self.following[found.ok()?].1)
    }
}

/// Where a movable begins, and what as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    pub level: Id<Level>,
    pub room: RoomIndex,
    pub cell: CellPos,
    pub object: Id<Object>,
}

/// The parts of the whole pack that work even where no hero is.
#[derive(Debug, Default)]
pub struct Machines {
    pub movables: Vec<Home>,
    pub emitters: Vec<(Id<Level>, RoomIndex, CellPos)>,
    /// The flags that weights and beams hold.
    pub held: Vec<Id<Flag>>,
}

impl Machines {
    pub fn is_empty(&self) -> bool {
        self.movables.is_empty() && self.emitters.is_empty() && self.held.is_empty()
    }

    pub fn has_movables_in(&self, level: Id<Level>) -> bool {
        self.movables.iter().any(|home| home.level == level)
    }

    /// Fills the pack's lists, once every place is read.
    pub(in crate::content) fn gather(loader: &mut Loader) {
        let Pack { levels, flags, machines, .. } = &mut loader.pack;
        machines.held.extend(flags.iter().filter(|it| it.1.holder.is_some()).map(|it| it.0));
        for (level, def) in levels.iter() {
            let before = machines.movables.len();
            for (room, Room { machinery, .. }) in (0..).zip(&def.rooms) {
                let home = |&(cell, object): &_| Home { level, room, cell, object };
                machines.movables.extend(machinery.movables.iter().map(home));
                machines
                    .emitters
                    .extend(machinery.emitters.iter().map(|&cell| (level, room, cell)));
            }
            if before <= MAX_MOVABLES && machines.movables.len() > MAX_MOVABLES {
                let cause =
                    format!("this takes the pack past the limit of {MAX_MOVABLES} movables");
                loader.problems.push(def.source.problem(cause).remedy("use plain blocks for some"));
            }
        }
        // After a mistake, a room that has too many sprites would be reported twice.
        if loader.problems.is_empty() {
            for level in Vec::from_iter(loader.pack.levels.iter().map(|(id, _)| id)) {
                super::machine_sprites::allocate(loader, level);
            }
        }
    }
}

impl Room {
    /// The object that is drawn in `cell`, and the one that it hides.
    pub fn placed_in(&self, cell: CellPos) -> impl Iterator<Item = Id<Object>> + use<> {
        let drawn = self.grid.get(cell).and_then(|cell| cell.object);
        drawn.into_iter().chain(self.props.get(&cell).and_then(|prop| prop.hides))
    }

    /// The nearest rails to the bell in `cell`, to which it calls a cart.
    pub fn berth(&self, cell: CellPos, objects: &Table<Object>) -> Option<CellPos> {
        let has_rails =
            |&it: &CellPos| self.placed_in(it).any(|id| !objects[id].mechanism.rail.is_empty());
        let around = Rect::around(cell.centre(), [5 * CELL as u8; 2]).cells().filter(has_rails);
        around.min_by_key(|it| (it.x - cell.x).pow(2) + (it.y - cell.y).pow(2))
    }

    /// Fills [`Self::machinery`]. Each movable is taken out of the grid, and leaves what it hides.
    pub(super) fn find_machinery(&mut self, objects: &Table<Object>) {
        if !objects.iter().any(|(_, object)| is_listed(object)) {
            return;
        }
        let cells = self.grid.iter().filter_map(|(at, cell)| Some((at, cell.object?)));
        for (at, drawn) in cells.collect::<Vec<_>>() {
            if objects[drawn].is_movable() {
                self.machinery.movables.push((at, drawn));
                let hidden = self.props.get_mut(&at).and_then(|prop| prop.hides.take());
                self.grid.get_mut(at).expect("it was just there").object = hidden;
            }
            let placed: Vec<_> = self.placed_in(at).collect();
            let machinery = &mut self.machinery;
            if let Some(&id) = placed.iter().find(|&&id| !objects[id].mechanism.follows.is_empty())
            {
                let known = machinery.followers.iter().position(|&other| other == id);
                machinery.following.push((at, known.unwrap_or(machinery.followers.len())));
                machinery.followers.extend(known.is_none().then_some(id));
            }
            let stages = placed.into_iter().flat_map(|id| Object::stages(id, objects, false));
            let stages: Vec<_> = stages.map(|id| &objects[id].mechanism).collect();
            machinery.controls.extend(stages.iter().any(|it| it.is_control()).then_some(at));
            machinery.emitters.extend(stages.iter().any(|it| it.beam.is_some()).then_some(at));
        }
    }

    /// Reports parts that are not there from the start, since play would not know of them.
    pub(super) fn check_machinery(&self, loader: &mut Loader) {
        let objects = &loader.pack.objects;
        let hidden = self.props.values().filter_map(|prop| Some((prop.hides?, &prop.source)));
        let put = self.triggers.iter().flat_map(|trigger| {
            trigger.effects.iter().filter_map(|effect| match *effect {
                Effect::Put(_, object) => Some((object?, &trigger.source)),
                _ => None,
            })
        });
        for (id, source) in hidden
            .filter(|it| objects[it.0].is_movable())
            .chain(put.filter(|it| is_listed(&objects[it.0])))
        {
            let cause = format!("`{}` must be in its room from the start", objects.name(id));
            let remedy = "place it, and use `follows` for what is to appear later";
            loader.problems.push(source.problem(cause).remedy(remedy));
        }
        for &cell in &self.machinery.controls {
            let bell = self.placed_in(cell).find(|&id| objects[id].mechanism.calls.is_some());
            if let Some(id) = bell.filter(|_| self.berth(cell, objects).is_none()) {
                let cause =
                    format!("the `{}` here has no rails to call a cart to", objects.name(id));
                let remedy = "put it within two cells of some";
                loader.problems.push(self.source.problem(cause).remedy(remedy));
            }
        }
    }
}

/// Whether a [`Machinery`] lists the cells that have `object`.
fn is_listed(object: &Object) -> bool {
    let it = &object.mechanism;
    it.is_control() || it.beam.is_some() || it.sprite.is_some() || !it.follows.is_empty()
}
