//! Gives the sprites of movables and beams to the rooms that they can come to.

use std::collections::BTreeSet;

use super::{DoorSide, Effect, Level, Room, RoomIndex};
use crate::content::art::Animation;
use crate::content::{Dir, Id, Loader, Object, Table};

/// Allocates the sprites of each such room again, once all of its place is read.
pub(super) fn allocate(loader: &mut Loader, id: Id<Level>) {
    let wanted = animations(&loader.pack.levels[id], &loader.pack.objects);
    for (index, animations) in wanted.into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        let room = &loader.pack.levels[id].rooms[index];
        let species = room.cast();
        let animations = &animations | &room.portraits;
        let source = room.source.clone();
        let sprites = loader.attempt(|it| it.allocate_sprites(species, &animations, &source));
        loader.pack.levels[id].rooms[index].sprites = sprites.unwrap_or_default();
    }
}

/// By room, what movables and beams may show there.
fn animations(level: &Level, objects: &Table<Object>) -> Vec<BTreeSet<Id<Animation>>> {
    let emitters = level
        .rooms
        .iter()
        .flat_map(|room| room.machinery.emitters.iter().flat_map(|&cell| room.placed_in(cell)));
    let stages = emitters.flat_map(|id| Object::stages(id, objects, false));
    let beams: BTreeSet<_> = stages.filter_map(|id| objects[id].mechanism.beam?.sprite).collect();
    let mut by_room = vec![beams; level.rooms.len()];
    for (home, room) in (0..).zip(&level.rooms) {
        for &(_, object) in &room.machinery.movables {
            let sprites: Vec<_> = forms(object, objects)
                .into_iter()
                .filter_map(|it| objects[it].mechanism.sprite)
                .collect();
            for room in joined_rooms(level, home, objects) {
                by_room[usize::from(room)].extend(&sprites);
            }
        }
    }
    by_room
}

/// The movable `first`, and all that it can become or be converted to.
fn forms(first: Id<Object>, objects: &Table<Object>) -> BTreeSet<Id<Object>> {
    let mut found = BTreeSet::new();
    let mut waiting = vec![first];
    while let Some(id) = waiting.pop() {
        if found.insert(id) {
            let pairs = objects.iter().flat_map(|(_, object)| &object.mechanism.converts);
            waiting.extend(pairs.filter(|[from, _]| *from == id).map(|[_, to]| *to));
            waiting.extend([objects[id].becomes, objects[id].sinks_to].into_iter().flatten());
        }
    }
    found
}

/// `home`, and the rooms that rails, belts, currents and holes join to it.
fn joined_rooms(level: &Level, home: RoomIndex, objects: &Table<Object>) -> BTreeSet<RoomIndex> {
    let carries = |room: &Room, side: Dir| {
        let doorstep = side.door_cells().map(|cell| cell.toward(side.opposite()));
        let put = room.effects().filter_map(|effect| match *effect {
            Effect::Put(cell, object) if doorstep.contains(&cell) => object,
            _ => None,
        });
        let placed = doorstep.into_iter().flat_map(|cell| room.placed_in(cell)).chain(put);
        let mut stages = placed.flat_map(|id| Object::stages(id, objects, false));
        stages.any(|id| objects[id].drift.is_some() || !objects[id].mechanism.rail.is_empty())
    };
    let below = |room: RoomIndex| {
        let hole = level.rooms[usize::from(room)].portals.iter().find(|portal| portal.is_fall)?;
        Some(level.below((room, hole.area.centre().cell()))?.0)
    };
    let mut found = BTreeSet::new();
    let mut waiting = vec![home];
    while let Some(index) = waiting.pop() {
        if found.insert(index) {
            let room = &level.rooms[usize::from(index)];
            let doors = Dir::ALL
                .into_iter()
                .filter_map(|side| room.door(side).filter(|_| carries(room, side)));
            waiting.extend(doors.map(|door| door.to).chain(below(index)));
            waiting
                .extend((0..level.rooms.len() as RoomIndex).filter(|&it| below(it) == Some(index)));
        }
    }
    found
}
