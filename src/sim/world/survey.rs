//! The cells and doors of any room of a place, whether or not a hero is in it.

use super::World;
use crate::content::art::Terrain;
use crate::content::{
    CellPos, Dir, DoorKind, Effect, Id, Level, Object, Pack, Room, RoomIndex, Site,
};
use crate::sim::{Mark, PlaceId, Progress, RoomId, RoomMark, RoomState};

#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub pack: &'a Pack,
    pub world: &'a World,
    pub progress: &'a Progress,
    pub id: Id<Level>,
    pub level: &'a Level,
}

impl World {
    pub(super) fn survey<'a>(&'a self, pack: &'a Pack, id: Id<Level>) -> Survey<'a> {
        Survey { pack, world: self, progress: &self.story, id, level: &pack.levels[id] }
    }

    /// The object that a hero would find in `cell` of any room, apart from movables.
    pub(crate) fn object_in<'a>(
        &self,
        pack: &'a Pack,
        room: RoomId,
        cell: CellPos,
    ) -> Option<&'a Object> {
        let id = match room.place {
            PlaceId::Level(level) => self.survey(pack, level).object_id((room.index, cell)),
            PlaceId::Undercroft => self.def(pack, room).grid.get(cell)?.object,
        };
        Some(&pack.objects[id?])
    }

    /// What `cell` of any room is to a walker, apart from movables.
    pub(crate) fn footing_in(&self, pack: &Pack, room: RoomId, cell: CellPos) -> Terrain {
        let drawn = self.def(pack, room).grid.get(cell);
        drawn.map_or(Terrain::Solid, |drawn| drawn.footing(self.object_in(pack, room, cell)))
    }
}

impl<'a> Survey<'a> {
    pub fn room_id(self, index: RoomIndex) -> RoomId {
        RoomId { place: PlaceId::Level(self.id), index }
    }

    pub fn def(self, room: RoomIndex) -> &'a Room {
        &self.level.rooms[usize::from(room)]
    }

    /// The state of `room`, if a hero is in it.
    pub fn occupied(self, room: RoomIndex) -> Option<&'a RoomState> {
        self.world.rooms.iter().find(|it| it.id == self.room_id(room) && !it.heroes.is_empty())
    }

    /// The object in `site`, apart from movables. In an empty room, that is what a hero would find.
    pub fn object_id(self, (room, cell): Site) -> Option<Id<Object>> {
        let def = self.def(room);
        if let Some(state) = self.occupied(room) {
            return state.settled_object(self.pack, def, self.progress, cell);
        }
        let put = self.lasting_effects(room, |effect| match *effect {
            Effect::Put(at, object) if at == cell => Some(object),
            _ => None,
        });
        let (put, drawn) = (put.last(), def.grid.get(cell)?.object);
        let form = |id| self.progress.form_of(self.pack, id);
        // Most cells that are asked about are rails and belts, for which the marks need no search.
        let objects = &self.pack.objects;
        let first = put.unwrap_or(drawn)?;
        let mut forms =
            objects[first].mechanism.follows.iter().filter_map(|it| it.is).chain([first]);
        let is_struck = forms.any(|id| objects[id].can_be_removed())
            && self.is_marked(room, RoomMark::Struck(cell));
        let object = put.unwrap_or_else(|| {
            let drawn = drawn?;
            match is_struck {
                true => Object::struck_form(drawn, &self.pack.objects, form(drawn)),
                false => form(drawn),
            }
        })?;
        if !is_struck {
            return Some(object);
        }
        let hidden = def.props.get(&cell).and_then(|prop| prop.hides);
        hidden.map_or(self.pack.objects[object].becomes, form)
    }

    pub fn object(self, site: Site) -> Option<&'a Object> {
        self.object_id(site).map(|id| &self.pack.objects[id])
    }

    /// What `site` is to a walker, apart from movables.
    pub fn footing(self, site: Site) -> Terrain {
        let cell = self.def(site.0).grid.get(site.1);
        cell.map_or(Terrain::Solid, |cell| cell.footing(self.object(site)))
    }

    pub fn is_door_open(self, room: RoomIndex, side: Dir) -> bool {
        let def = self.def(room);
        let Some(door) = def.door(side).filter(|door| self.progress.holds(&door.when)) else {
            return false;
        };
        let state = self.occupied(room);
        let has_foes = || {
            let mut spawns = def.spawns.iter().filter(|spawn| self.progress.holds(&spawn.when));
            !self.is_marked(room, RoomMark::Cleared)
                && spawns.any(|it| {
                    self.pack.species[it.species].is_foe()
                        && !self.progress.is_beaten(self.pack, it.species)
                })
        };
        let by_rule = match door.kind {
            DoorKind::Open => true,
            DoorKind::Switch => def.switches.is_empty(),
            DoorKind::Shutter => state.is_none() && !has_foes(),
            DoorKind::Locked | DoorKind::Cracked => self.is_marked(room, RoomMark::Unlocked(side)),
            DoorKind::Boss => {
                state.is_none() && self.is_marked(room, RoomMark::Unlocked(side)) && !has_foes()
            }
            DoorKind::Sealed => false,
        };
        by_rule
            || state.is_some_and(|state| state.open_doors[side as usize])
            || self
                .lasting_effects(room, |it| (*it == Effect::Open(side)).then_some(()))
                .next()
                .is_some()
    }

    fn is_marked(self, room: RoomIndex, mark: RoomMark) -> bool {
        self.progress.has(Mark::Room(self.room_id(room), mark))
    }

    /// What `pick` finds among the effects of the lasting triggers of `room` that have fired.
    fn lasting_effects<T>(
        self,
        room: RoomIndex,
        pick: impl Fn(&Effect) -> Option<T>,
    ) -> impl Iterator<Item = T> {
        let triggers = (0..).zip(&self.def(room).triggers).filter(|(_, it)| it.lasting);
        let effects = triggers.flat_map(|(index, it)| it.effects.iter().map(move |it| (index, it)));
        effects.filter_map(move |(index, effect)| {
            pick(effect).filter(|_| self.is_marked(room, RoomMark::Fired(index)))
        })
    }
}
