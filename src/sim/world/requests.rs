//! The world applying what rooms asked for. Two rooms may want the same key, so each request is
//! checked again against progress as the earlier ones left it.

use super::World;
use crate::content::{CellPos, Dir, DoorKind, DoorSide, Id, Item, ItemKind, Pack};
use crate::sim::room::Request;
use crate::sim::{Event, EventKind, HeroState, Mark, PlayerId, RoomId, RoomMark};

impl World {
    pub(super) fn apply_requests(&mut self, pack: &Pack) {
        // Applying one can add more, as a room that is entered fires its triggers.
        let mut next = 0;
        while let Some(&(room, request)) = self.outbox.requests.get(next) {
            next += 1;
            let floor = self.floor();
            let waiting = self.outbox.requests.len();
            // Requests from a room that an earlier request removed are dropped.
            let is_current = self.rooms.iter().any(|state| state.id == room);
            let is_there = |player| self.hero(player).is_some_and(|(state, _)| state.id == room);
            match request {
                _ if !is_current => {}
                Request::Mark(mark) => self.progress_mut().mark(mark),
                Request::Change(change) => self.progress_mut().apply(pack, change),
                Request::Nudge(movable, nudge) => self.nudge(pack, movable, nudge),
                Request::Call(bell) => self.call_cart(pack, room, bell),
                Request::Unlock(side) => self.unlock(pack, room, side),
                Request::Take(player, item, cell) => self.give_item(pack, player, item, room, cell),
                Request::StoreFlames(player, flames) => {
                    self.progress_mut().kits[usize::from(player)].flames = flames
                }
                Request::StartSpeeches(trigger) => self.start_speeches(pack, room, trigger),
                Request::StartScene(opening) => self.start_scene(room, opening),
                Request::FinishSpeech(player, talk) => self.finish_speech(pack, player, talk),
                Request::Cross(player, side) if is_there(player) => {
                    self.cross(pack, player, room, side)
                }
                Request::Travel(player, portal) if is_there(player) => {
                    let to = self.def(pack, room).portals[portal as usize].to.clone();
                    self.travel(pack, player, room, &to);
                }
                Request::Cross(..) | Request::Travel(..) => {}
            }
            // The rooms of a new floor have the same ids as the last one's.
            if self.floor() != floor {
                next = waiting;
            }
        }
        self.outbox.requests.clear();
    }

    fn unlock(&mut self, pack: &Pack, room: RoomId, side: Dir) {
        let Some(door) = self.def(pack, room).door(side) else { return };
        let beyond = RoomId { index: door.to, ..room };
        let takes_key = door.kind == DoorKind::Locked;
        let progress = self.progress_mut();
        if progress.is_unlocked(room, side) {
            return;
        }
        if takes_key {
            let Some(left) = progress.keys(room.place).checked_sub(1) else { return };
            progress.keys.insert(room.place, left);
        }
        progress.mark(Mark::Room(room, RoomMark::Unlocked(side)));
        progress.mark(Mark::Room(beyond, RoomMark::Unlocked(side.opposite())));
        self.outbox.events.push(Event { room, at: side.doorway(), kind: EventKind::Unlocked });
    }

    pub(super) fn give_item(
        &mut self,
        pack: &Pack,
        player: PlayerId,
        item: Id<Item>,
        room: RoomId,
        cell: Option<CellPos>,
    ) {
        if let Some(cell) = cell {
            if self.progress().is_taken(room, cell) {
                return;
            }
            self.progress_mut().mark(Mark::Room(room, RoomMark::Taken(cell)));
        }
        let is_owned = self.progress().has(Mark::Owns(item));
        let id = pack.items[item].instead.filter(|_| is_owned).unwrap_or(item);
        let item = &pack.items[id];
        self.progress_mut().gain(pack, id, room.place);
        if item.kind == ItemKind::Charm
            && self.progress().kit(player).worn.len() < self.progress().charm_slots(pack)
        {
            self.wear(pack, player, id, true);
        }
        let full = self.progress().full_health();
        for hero in self.heroes_mut() {
            match item.kind {
                ItemKind::Health(gain) if hero.player == player => {
                    hero.health = hero.health.saturating_add(gain).min(full);
                }
                ItemKind::Vessel | ItemKind::Piece if hero.state != HeroState::Down => {
                    hero.health = full
                }
                kind if kind.is_tool() && (hero.player == player || hero.tool.is_none()) => {
                    hero.tool = Some(id);
                }
                _ => {}
            }
        }
        self.with_hero(pack, player, |tick, hero| {
            tick.emit(hero.at(), EventKind::Got(id));
            if let Some(found) = item.found.filter(|_| hero.is_active()) {
                tick.drop_carried(hero);
                tick.begin_talk(hero, found, None, Some(id));
            }
        });
    }
}
