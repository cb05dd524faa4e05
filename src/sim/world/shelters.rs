//! Resting at shelters, such as great lamps, and travelling between them.

use super::{EntryPoint, World};
use crate::content::{Dir, Pack, Shelter};
use crate::sim::{Event, EventKind, HeroState, Mark, PLAYERS, PlaceId, PlayerId, RoomId, RoomMark};

/// Frames that each half heart takes to come back.
const HEAL_PERIOD: u16 = 16;

impl EntryPoint {
    pub(crate) fn at_shelter(shelter: Shelter) -> Self {
        let room = RoomId { place: PlaceId::Level(shelter.level), index: shelter.room };
        Self { room, at: shelter.doorstep(), facing: Dir::North }
    }
}

fn rest_mark(shelter: Shelter) -> Mark {
    Mark::Room(EntryPoint::at_shelter(shelter).room, RoomMark::Rested(shelter.cell))
}

impl World {
    /// The working shelter that the hero of `player` is standing beside.
    fn shelter_beside(&self, pack: &Pack, player: PlayerId) -> Option<Shelter> {
        let (room, hero) = self.hero(player)?;
        if !matches!(hero.state, HeroState::Free | HeroState::Browsing) || hero.ride.is_some() {
            return None;
        }
        let feet = hero.foot_point().cell();
        pack.shelters.iter().copied().find(|&shelter| {
            let shelters = |object| pack.objects[object].shelters;
            (shelter.cell.x - feet.x).abs().max((shelter.cell.y - feet.y).abs()) <= 1
                && EntryPoint::at_shelter(shelter).room == room.id
                && room.object_at(self.def(pack, room.id), shelter.cell).is_some_and(shelters)
        })
    }

    /// Where the hero of `player` can travel now: from a shelter, to each other one that the party
    /// has rested at. Each comes with its index in the pack.
    pub fn destinations<'a>(
        &'a self,
        pack: &'a Pack,
        player: PlayerId,
    ) -> impl Iterator<Item = (u16, Shelter)> + 'a {
        let here = self.shelter_beside(pack, player);
        (0..=u16::MAX).zip(pack.shelters.iter().copied()).filter(move |&(_, shelter)| {
            here.is_some_and(|here| here != shelter) && self.story.has(rest_mark(shelter))
        })
    }

    pub(crate) fn can_travel(&self, pack: &Pack, player: PlayerId) -> bool {
        self.destinations(pack, player).next().is_some()
    }

    pub(super) fn step_shelters(&mut self, pack: &Pack) {
        for player in (0..PLAYERS as PlayerId).filter(|_| !pack.shelters.is_empty()) {
            if let Some(shelter) = self.shelter_beside(pack, player) {
                self.rest(pack, player, shelter);
            }
        }
    }

    fn rest(&mut self, pack: &Pack, player: PlayerId, shelter: Shelter) {
        let spot = EntryPoint::at_shelter(shelter);
        let is_new = !self.story.has(rest_mark(shelter));
        if is_new {
            self.progress_mut().mark(rest_mark(shelter));
        }
        (self.checkpoint, self.restart) = (Some(spot), None);
        let full = self.story.full_health();
        self.with_hero(pack, player, |tick, hero| {
            if std::mem::replace(&mut hero.entry, spot) != spot || is_new {
                tick.emit(hero.at(), EventKind::Rested);
            }
            if hero.health < full && hero.clock % HEAL_PERIOD == HEAL_PERIOD - 1 {
                hero.health += 1;
                tick.emit(hero.at(), EventKind::Healed);
            }
        });
    }

    pub(super) fn travel_to_shelter(&mut self, pack: &Pack, player: PlayerId, index: u16) {
        let found = self.destinations(pack, player).find(|&(it, _)| it == index);
        let Some((_, shelter)) = found else { return };
        let spot = EntryPoint::at_shelter(shelter);
        let mut party = self.take_companions(player);
        for hero in &mut party {
            (hero.entrance, hero.carrying) = (spot, None);
        }
        // The map starts afresh, even if it is the one that was left.
        self.rooms.retain(|room| !room.heroes.is_empty());
        self.respawn_if_deserted(spot.room.place);
        (self.checkpoint, self.restart) = (Some(spot), None);
        self.note_rides(pack, spot.room);
        self.place_party(pack, party, spot, HeroState::Arriving);
        self.outbox.events.push(Event { room: spot.room, at: spot.at, kind: EventKind::Travelled });
    }
}
