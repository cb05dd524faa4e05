//! Finds what parses but cannot work: a blocked door, an empty chest, a trigger that never fires.

use super::drawing::floor_cells;
use super::floor_plan::{self, cell_name, doorstep};
use super::placement::RoomBuilder;
use crate::content::art::Terrain;
use crate::content::{
    CellPos, Dir, DoorKind, Effect, Gait, Id, Object, Pack, Problems, Rect, Room, Source, Trigger,
    Verb, When,
};

/// Reviews each room whose floor could be read.
pub fn dungeon(builders: &[RoomBuilder], pack: &Pack, problems: &mut Problems) {
    for builder in builders.iter().filter(|builder| builder.drawing.is_some()) {
        let mut validator = Validator { builder, room: &builder.room, pack, problems };
        validator.doors(builders);
        validator.objects();
        validator.props();
        validator.positions();
        builder.room.triggers.iter().for_each(|trigger| validator.trigger(trigger));
    }
}

struct Validator<'a> {
    builder: &'a RoomBuilder<'a>,
    room: &'a Room,
    pack: &'a Pack,
    problems: &'a mut Problems,
}

fn has_effect(room: &Room, effect: &Effect) -> bool {
    room.effects().any(|other| other == effect)
}

impl Validator<'_> {
    fn refuse(&mut self, source: &Source, cause: String, remedy: &str) {
        self.problems
            .push(source.problem(format!("in `{}`, {cause}", self.room.name)).remedy(remedy));
    }

    fn is_walkable(&self, at: CellPos) -> bool {
        self.room.grid.is_walkable(at, &self.pack.objects)
    }

    fn terrain(&self, at: CellPos) -> Terrain {
        self.room.grid.get(at).map_or(Terrain::Solid, |cell| cell.terrain)
    }

    fn doors(&mut self, builders: &[RoomBuilder]) {
        let room = self.room;
        for (side, door) in Dir::ALL.into_iter().filter_map(|side| Some((side, room.door(side)?))) {
            // A hero who slides on ice stays centred on a cell, and so cannot line up with a
            // doorway.
            let is_ice =
                |at| self.builder.object_at(at).is_some_and(|it| self.pack.objects[it].slippery);
            if let Some(at) =
                doorstep(side).into_iter().find(|&at| !self.is_walkable(at) || is_ice(at))
            {
                self.problems.push(floor_plan::blocked_door(side, at, self.builder.source_of(at)));
            }
            if door.kind == DoorKind::Cracked {
                let tile = format!("door-{}-cracked", side.name());
                self.problems.take(self.pack.tilesets[room.tileset].find(&tile, &room.source));
            }
            let RoomBuilder { room: other, drawing, lacks_trigger, .. } =
                &builders[usize::from(door.to)];
            // What concerns both rooms is reported from one of them.
            if drawing.is_none() || matches!(side, Dir::South | Dir::West) {
                continue;
            }
            // A trigger that could not be read may be the one that opens it.
            let is_whole = !self.builder.lacks_trigger && !lacks_trigger;
            let name = format!("the door to `{}`", other.name);
            match (door.kind, other.door(side.opposite()).map(|back| back.kind)) {
                (DoorKind::Switch, _) if room.switches.is_empty() && other.switches.is_empty() => {
                    let cause = format!("{name} opens by a switch, and neither room has one");
                    self.refuse(&room.source, cause, "add a switch, or change the door's kind");
                }
                (DoorKind::Sealed, Some(DoorKind::Sealed))
                    if is_whole
                        && !has_effect(room, &Effect::Open(side))
                        && !has_effect(other, &Effect::Open(side.opposite())) =>
                {
                    let cause = format!("{name} is sealed, and no trigger opens it");
                    let remedy = format!("add a `Trigger` with do=\"open {}\"", side.name());
                    self.refuse(&room.source, cause, &remedy);
                }
                _ => {}
            }
        }
    }

    fn objects(&mut self) {
        for at in floor_cells() {
            if let Some(object) = self.builder.object_at(at) {
                self.object(object, at, self.builder.source_of(at));
            }
        }
    }

    /// Checks an object that is at `at`, or comes to be.
    fn object(&mut self, object: Id<Object>, at: CellPos, source: &Source) {
        self.problems.take(floor_plan::check_drawn(object, self.room.tileset, self.pack, source));
        let prop = self.room.props.get(&at);
        let (lack, element) = match self.pack.objects[object].verb {
            Some(Verb::Open) if prop.is_none_or(|prop| prop.item.is_none()) => {
                ("item", "an `Item`")
            }
            Some(Verb::Read) if prop.is_none_or(|it| it.dialogue.is_none()) => ("text", "a `Sign`"),
            _ => return,
        };
        let cause =
            format!("the {} at {} has no {lack}", self.pack.objects.name(object), cell_name(at));
        self.refuse(source, cause, &format!("put {element} in that cell"));
    }

    fn props(&mut self) {
        for (&at, prop) in &self.room.props {
            let cover = self.builder.object_at(at).map(|id| &self.pack.objects[id]);
            let can_go = cover.is_some_and(|cover| {
                matches!(cover.verb, Some(Verb::Lift | Verb::Push)) || !cover.struck_by.is_empty()
            });
            if let Some(hidden) = prop.hides {
                self.object(hidden, at, &prop.source);
                if !can_go {
                    let cause =
                        format!("nothing at {} moves to show what is hidden", cell_name(at));
                    self.refuse(
                        &prop.source,
                        cause,
                        "cover it with a pot, a block or a cracked wall",
                    );
                }
            }
            if prop.item.is_some() && cover.is_none() && self.terrain(at) == Terrain::Solid {
                let cause = format!("the item at {} is inside something solid", cell_name(at));
                self.refuse(&prop.source, cause, "move it");
            }
        }
    }

    /// Checks that actors, entrances and portals are where someone can stand.
    fn positions(&mut self) {
        for (spawn, source) in &self.builder.spawns {
            let is_free = |at| match self.pack.species[spawn.species].gait {
                Gait::Walk => self.is_walkable(at),
                Gait::Fly | Gait::Swim => self.terrain(at) != Terrain::Solid,
                Gait::Phase => true,
            };
            if let Some(at) = Rect::around(spawn.at, [2, 2]).cells().find(|&at| !is_free(at)) {
                self.misplaced(self.pack.species.name(spawn.species), at, source);
            }
        }
        for (entrance, source) in &self.builder.entrances {
            if let Some(at) = self.room.grid.obstacle_at(entrance.at, &self.pack.objects) {
                self.misplaced("entrance", at, source);
            }
        }
        for (index, portal) in self.room.portals.iter().enumerate().filter(|(_, it)| !it.is_fall) {
            let at = portal.area.centre().cell();
            if !self.room.grid.can_be_cleared(at, &self.pack.objects) {
                self.misplaced("way out", at, &portal.source);
            }
            let mut earlier = self.room.portals[..index].iter();
            if earlier.any(|other| other.area.overlaps(portal.area) && other.needs == portal.needs)
            {
                let cause = format!("two ways lead out of cell {}", cell_name(at));
                self.refuse(&portal.source, cause, "remove one; a `Stairs` makes both its ends");
            }
        }
    }

    fn misplaced(&mut self, what: &str, at: CellPos, source: &Source) {
        let cause = format!("the {what} at {} has nowhere to stand", cell_name(at));
        self.refuse(source, cause, "move it onto clear floor");
    }

    fn trigger(&mut self, Trigger { when, effects, source, .. }: &Trigger) {
        let missing = match *when {
            When::Switches if self.room.switches.is_empty() => Some("a switch".to_owned()),
            When::Changed(at) if self.builder.object_at(at).is_none() => {
                Some(format!("an object at {}", cell_name(at)))
            }
            _ => None,
        };
        if let Some(missing) = missing {
            let cause = format!("this trigger waits for {missing}, and there is none");
            self.refuse(source, cause, "add one, or change `when`");
        }
        for effect in effects {
            match *effect {
                Effect::Put(at, Some(object)) => self.object(object, at, source),
                Effect::Open(side) if self.room.door(side).is_none() => {
                    let cause = format!("there is no {} door to open", side.name());
                    self.refuse(source, cause, "link a room on that side, or name another side");
                }
                Effect::Drop(at, _) if self.terrain(at) == Terrain::Solid => {
                    self.misplaced("item", at, source);
                }
                _ => {}
            }
        }
    }
}
