//! The world granting what rooms asked for. Two rooms may want the same key, so each request is
//! checked again against progress as the earlier ones left it.

use super::World;
use crate::content::{
    CellPos, Deed, Dialogue, Dir, DoorKind, DoorSide, Gift, Id, Item, Pack, Speech,
};
use crate::sim::room::Request;
use crate::sim::{Event, EventKind, HeroState, Mark, RoomId, RoomMark, Slot};

impl World {
    pub(super) fn grant_requests(&mut self, pack: &Pack) {
        // Granting one can add more, as a room that is entered fires its triggers.
        let mut next = 0;
        while let Some(&(room, request)) = self.outbox.requests.get(next) {
            next += 1;
            // A room that the party was taken out of has no more say.
            let is_current = self.rooms.iter().any(|state| state.id == room);
            let is_there = |slot| self.hero(slot).is_some_and(|(state, _)| state.id == room);
            match request {
                _ if !is_current => {}
                Request::Mark(mark) => self.progress_mut().mark(mark),
                Request::Unlock(side) => self.unlock(pack, room, side),
                Request::Take(slot, item, cell) => self.take(pack, slot, item, room, cell),
                Request::Conclude { slot, dialogue, speech, choice, speaker } => {
                    let speeches = &pack.dialogues[dialogue].speeches;
                    let due = speeches.iter().position(|it| self.progress().holds(&it.when));
                    let heard = &speeches[usize::from(speech)];
                    // Another hero may have taken what was on offer while this one was reading.
                    if due != Some(speech.into()) && !heard.outcome_of(choice).deeds.is_empty() {
                        self.go_on(pack, slot, Some(dialogue), speaker);
                    } else {
                        self.conclude(pack, slot, room, heard, choice, speaker);
                    }
                }
                Request::Cross(slot, side) if is_there(slot) => self.cross(pack, slot, room, side),
                Request::Travel(slot, portal) if is_there(slot) => {
                    let to = self.def(pack, room).portals[portal as usize].to.clone();
                    self.travel(pack, slot, room, &to);
                }
                Request::Cross(..) | Request::Travel(..) => {}
            }
        }
        self.outbox.requests.clear();
    }

    fn unlock(&mut self, pack: &Pack, room: RoomId, side: Dir) {
        let Some(door) = self.def(pack, room).door(side) else { return };
        let (beyond, takes_key) =
            (RoomId { index: door.to, ..room }, door.kind == DoorKind::Locked);
        let progress = self.progress_mut();
        if progress.has(Mark::Room(room, RoomMark::Unlocked(side))) {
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

    fn take(
        &mut self,
        pack: &Pack,
        slot: Slot,
        item: Id<Item>,
        room: RoomId,
        cell: Option<CellPos>,
    ) {
        if let Some(taken) = cell.map(|cell| Mark::Room(room, RoomMark::Taken(cell))) {
            if self.progress().has(taken) {
                return;
            }
            self.progress_mut().mark(taken);
        }
        let is_owned = self.progress().has(Mark::Owns(item));
        let id = pack.items[item].instead.filter(|_| is_owned).unwrap_or(item);
        let item = &pack.items[id];
        self.progress_mut().gain(pack, id, room.place);
        let full = self.progress().full_health();
        for hero in self.heroes_mut() {
            match item.gift {
                Gift::Health(gain) if hero.slot == slot => {
                    hero.health = hero.health.saturating_add(gain).min(full);
                }
                Gift::Vessel | Gift::Piece if hero.state != HeroState::Down => hero.health = full,
                gift if gift.is_tool() && (hero.slot == slot || hero.tool.is_none()) => {
                    hero.tool = Some(id);
                }
                _ => {}
            }
        }
        self.with_hero(pack, slot, |tick, hero| {
            tick.emit(hero.at(), EventKind::Got(id));
            if let Some(found) = item.found.filter(|_| hero.is_about()) {
                tick.let_go(hero);
                tick.begin_talk(hero, found, None, Some(id));
            }
        });
    }

    fn conclude(
        &mut self,
        pack: &Pack,
        slot: Slot,
        room: RoomId,
        speech: &Speech,
        choice: u8,
        mut speaker: Option<u16>,
    ) {
        let (outcome, choice) =
            (speech.outcome_of(choice), speech.choices.get(usize::from(choice)));
        let is_well =
            self.hero(slot).is_some_and(|(_, it)| it.health == self.progress().full_health());
        // Nobody pays for a healing that they do not need.
        let charged = choice.filter(|choice| !(is_well && choice.outcome.deeds == [Deed::Heal]));
        let cost = charged.map_or(0, |choice| choice.cost);
        let Some(left) = self.progress().gold.checked_sub(cost) else {
            return self.go_on(pack, slot, choice.and_then(|choice| choice.too_poor), speaker);
        };
        if cost > 0 {
            self.progress_mut().gold = left;
            self.with_hero(pack, slot, |tick, hero| tick.emit(hero.at(), EventKind::Paid));
        }
        for deed in &outcome.deeds {
            match *deed {
                Deed::Set(flag) => self.progress_mut().mark(Mark::Flag(flag)),
                Deed::Give(item) => self.take(pack, slot, item, room, None),
                Deed::Heal => self.with_hero(pack, slot, |tick, hero| {
                    hero.health = tick.progress.full_health();
                    tick.emit(hero.at(), EventKind::Healed);
                }),
                Deed::Become(species) => self.with_hero(pack, slot, |tick, _| {
                    let actors = &tick.room.actors;
                    if let Some(index) = actors.iter().position(|it| Some(it.serial) == speaker) {
                        let mut actor = actors[index].clone();
                        tick.transform(&mut actor, species);
                        tick.room.actors[index] = actor;
                    }
                }),
                Deed::Travel(ref to) => {
                    // Where the hero is going, its serial is somebody else's.
                    speaker = None;
                    self.travel(pack, slot, room, to);
                }
            }
        }
        self.go_on(pack, slot, outcome.next, speaker);
    }

    /// Goes on to the `next` dialogue, after whatever the last one gave has been held up.
    fn go_on(&mut self, pack: &Pack, slot: Slot, next: Option<Id<Dialogue>>, speaker: Option<u16>) {
        let Some(next) = next else { return };
        self.with_hero(pack, slot, |tick, hero| match &mut hero.state {
            HeroState::Talking(talk) => talk.follow_with(next, speaker),
            _ => tick.begin_talk(hero, next, speaker, None),
        });
    }
}
