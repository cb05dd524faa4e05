//! Which doors are open, and who may stand in them.

use super::{Request, RoomState, Tick};
use crate::content::art::DoorLook;
use crate::content::{CELL, CellPos, Dir, DoorKind, DoorSide, Rect, Room, Xy};
use crate::sim::{EventKind, Hero, HeroState, Mark, Progress, RoomId, RoomMark};

/// Where a hero stands just inside the door on `side`.
pub(crate) fn door_threshold(side: Dir) -> Xy {
    side.doorway() - side.step() * CELL
}

/// Whether `cell` is one of the two that lead to the door on `side`.
pub(crate) fn is_before_door(cell: CellPos, side: Dir) -> bool {
    side.door_cells().contains(&cell.toward(side))
}

impl Progress {
    /// Whether a key or a bomb has opened the door on `side` of `room` for good.
    pub(crate) fn is_unlocked(&self, room: RoomId, side: Dir) -> bool {
        self.has(Mark::Room(room, RoomMark::Unlocked(side)))
    }

    /// Whether the party holds the key for a door of this `kind` in `room`.
    pub(crate) fn has_key_for(&self, room: RoomId, kind: DoorKind) -> bool {
        match kind {
            DoorKind::Locked => self.keys(room.place) > 0,
            DoorKind::Boss => self.has(Mark::BossKey(room.place)),
            _ => false,
        }
    }

    /// Whether walking into this door would unlock it.
    pub(crate) fn can_unlock(&self, room: RoomId, side: Dir, kind: DoorKind) -> bool {
        !self.is_unlocked(room, side) && self.has_key_for(room, kind)
    }

    /// Whether a blast would open this door.
    pub(crate) fn can_breach(&self, room: RoomId, side: Dir, kind: DoorKind) -> bool {
        kind == DoorKind::Cracked && !self.is_unlocked(room, side)
    }

    /// Whether this door stays shut, whatever is done in its room, unless a trigger opens it.
    pub(crate) fn is_locked_out(&self, room: RoomId, side: Dir, kind: DoorKind) -> bool {
        match kind {
            DoorKind::Open | DoorKind::Switch | DoorKind::Shutter | DoorKind::Cracked => false,
            DoorKind::Locked | DoorKind::Boss => {
                !self.is_unlocked(room, side) && !self.has_key_for(room, kind)
            }
            DoorKind::Sealed => true,
        }
    }
}

impl Hero {
    /// Whether a hero centred at `at` is exactly in line with the door on `side`. A doorway is
    /// only as wide as a hero, which lets a few fixed sprites mask them.
    pub(crate) fn is_in_lane(at: Xy, side: Dir) -> bool {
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
    pub(crate) fn door_look(&self, def: &Room, progress: &Progress, side: Dir) -> Option<DoorLook> {
        let is_unlocked = progress.is_unlocked(self.id, side);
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

    /// Tries the door that a hero is pushing against. `is_first_frame` is of that push.
    pub fn try_door(&mut self, side: Dir, is_first_frame: bool) {
        let kind = self.def.door(side).map(|door| door.kind);
        let Some(kind @ (DoorKind::Locked | DoorKind::Boss)) = kind else { return };
        if self.progress.can_unlock(self.room.id, side, kind) {
            self.request(Request::Unlock(side));
        } else if is_first_frame && self.progress.is_locked_out(self.room.id, side, kind) {
            self.emit(side.doorway(), EventKind::Refused);
        }
    }

    /// Blows open any cracked door that `blast` touches.
    pub fn breach_doors(&mut self, blast: Rect) {
        for side in Dir::ALL {
            if self
                .def
                .door(side)
                .is_some_and(|it| self.progress.can_breach(self.room.id, side, it.kind))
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
            let is_unlocked = || self.progress.is_unlocked(self.room.id, side);
            let by_rule = match door.kind {
                DoorKind::Open => true,
                DoorKind::Switch => self.room.switches_done || self.def.switches.is_empty(),
                DoorKind::Shutter => self.room.foes(self.pack).next().is_none(),
                DoorKind::Locked | DoorKind::Cracked => is_unlocked(),
                DoorKind::Boss => is_unlocked() && !self.room.has_flagged_boss(self.pack),
                DoorKind::Sealed => false,
            };
            // A door never shuts on a hero, only behind one.
            let held = || self.room.heroes.iter().any(|hero| hero.doorway(self.def) == Some(side));
            let is_opened = by_rule || self.room.opened_by_trigger[side as usize];
            let open = is_opened && self.progress.holds(&door.when) || held();
            if std::mem::replace(&mut self.room.open_doors[side as usize], open) != open {
                let kind = if open { EventKind::DoorOpened } else { EventKind::DoorShut };
                self.emit(side.doorway(), kind);
            }
        }
    }
}
