//! Which doors are open, and who may stand in them.

use super::{Request, RoomState, Tick};
use crate::content::art::DoorLook;
use crate::content::{CellPos, Dir, DoorKind, DoorSide, Rect, Room, Xy};
use crate::sim::{EventKind, Hero, HeroState, Mark, Progress, RoomMark};

impl Hero {
    /// Whether a hero centred at `at` is exactly in line with the door on `side`. A doorway is
    /// only as wide as a hero, which lets a few fixed sprites mask them.
    pub fn is_in_lane(at: Xy, side: Dir) -> bool {
        (at - side.doorway()).along(side.clockwise()) == 0
    }

    /// The door of `def` that this hero is partly or wholly inside.
    pub fn doorway(&self, def: &Room) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&side| match self.state {
            HeroState::Crossing { heading, .. } => side == heading.opposite(),
            _ => {
                def.door(side).is_some()
                    && side.door_cells().iter().any(|cell| cell.rect().overlaps(self.feet()))
            }
        })
    }
}

impl RoomState {
    /// How the door on `side` looks now, if there is one.
    pub fn door_look(&self, def: &Room, progress: &Progress, side: Dir) -> Option<DoorLook> {
        let is_unlocked = progress.has(Mark::Room(self.id, RoomMark::Unlocked(side)));
        Some(def.door(side)?.kind.look(self.open_doors[side as usize], is_unlocked))
    }
}

impl Tick<'_> {
    /// Whether `cell` is part of an open door that a hero centred at `at` fits through.
    pub fn is_passage(&self, cell: CellPos, at: Xy) -> bool {
        Dir::ALL.into_iter().any(|side| {
            self.room.open_doors[side as usize]
                && Hero::is_in_lane(at, side)
                && side.door_cells().contains(&cell)
        })
    }

    /// Tries the door that a hero is leaning on. `first` is the first frame of leaning.
    pub fn try_door(&mut self, side: Dir, first: bool) {
        let place = self.room.id.place;
        let has_key = match self.def.door(side).map(|door| door.kind) {
            Some(DoorKind::Locked) => self.progress.keys(place) > 0,
            Some(DoorKind::Boss) => self.progress.has(Mark::BossKey(place)),
            _ => return,
        };
        if self.is_marked(RoomMark::Unlocked(side)) {
        } else if has_key {
            self.request(Request::Unlock(side));
        } else if first {
            self.emit(side.doorway(), EventKind::Refused);
        }
    }

    /// Blows open any cracked door that `blast` touches.
    pub fn breach_doors(&mut self, blast: Rect) {
        for side in Dir::ALL {
            if self.def.door(side).is_some_and(|door| door.kind == DoorKind::Cracked)
                && !self.is_marked(RoomMark::Unlocked(side))
                && side.door_cells().iter().any(|cell| cell.rect().overlaps(blast))
            {
                self.request(Request::Unlock(side));
                self.emit(side.doorway(), EventKind::Secret);
            }
        }
    }

    pub(super) fn update_doors(&mut self) {
        for side in Dir::ALL {
            let Some(door) = self.def.door(side) else { continue };
            let by_rule = match door.kind {
                DoorKind::Open => true,
                DoorKind::Switch => self.room.switches_done || self.def.switches.is_empty(),
                DoorKind::Shutter => self.room.foes(self.pack).next().is_none(),
                DoorKind::Locked | DoorKind::Cracked => self.is_marked(RoomMark::Unlocked(side)),
                DoorKind::Boss => self.is_marked(RoomMark::Unlocked(side)) && !self.has_boss(),
                DoorKind::Sealed => false,
            };
            // A door never shuts on a hero, only behind one.
            let held = || self.room.heroes.iter().any(|hero| hero.doorway(self.def) == Some(side));
            let open = by_rule || self.room.opened_by_trigger[side as usize] || held();
            if std::mem::replace(&mut self.room.open_doors[side as usize], open) != open {
                let kind = if open { EventKind::DoorOpened } else { EventKind::DoorShut };
                self.emit(side.doorway(), kind);
            }
        }
    }

    fn has_boss(&self) -> bool {
        self.room.actors.iter().any(|actor| self.pack.species[actor.species].beaten.is_some())
    }
}
