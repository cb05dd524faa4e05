//! Heroes going from room to room, place to place and floor to floor.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{Delve, EntryPoint, World};
use crate::content::art::Terrain;
use crate::content::{CELL, Destination, Dir, Entrance, Id, Level, Pack, Xy};
use crate::sim::door_threshold;
use crate::sim::hero::ARRIVING_FRAMES;
use crate::sim::{CROSSING_FRAMES, Event, EventKind, Hero, HeroState, Mark, PLAYERS};
use crate::sim::{PlaceId, PlayerId, Position, Progress, RoomId, RoomMark, RoomState};

pub(super) type Party = ArrayVec<Hero, PLAYERS>;

impl EntryPoint {
    fn at_entrance(place: PlaceId, entrance: &Entrance) -> Self {
        let room = RoomId { place, index: entrance.room };
        Self { room, at: entrance.at, facing: entrance.facing }
    }

    /// Where a journey to the entrance of `level` with this name ends.
    pub(crate) fn in_level(pack: &Pack, level: Id<Level>, entrance: &str) -> Self {
        let def = &pack.levels[level];
        let index = def.entrance(entrance).unwrap_or_default();
        Self::at_entrance(PlaceId::Level(level), &def.entrances[index])
    }
}

impl World {
    /// Where the entrance of this index is.
    pub fn entrance(&self, pack: &Pack, place: PlaceId, index: usize) -> EntryPoint {
        EntryPoint::at_entrance(place, &self.level(pack, place).entrances[index])
    }

    /// Where the door on `side` of a room leads, if there is one.
    pub(crate) fn beyond_door(&self, pack: &Pack, from: RoomId, side: Dir) -> Option<EntryPoint> {
        let room = RoomId { index: self.def(pack, from).door(side)?.to, ..from };
        Some(EntryPoint { room, at: door_threshold(side.opposite()), facing: side })
    }

    /// Moves the hero of `player`, and those tethered to them, through a door.
    pub(super) fn cross(&mut self, pack: &Pack, player: PlayerId, from: RoomId, side: Dir) {
        let Some(entry) = self.beyond_door(pack, from, side) else { return };
        let party = self.take_companions(player);
        self.note_rides(pack, entry.room);
        self.place_party(pack, party, entry, HeroState::Crossing { heading: side });
        let meets_boss = self.hero(player).is_some_and(|(room, _)| room.has_flagged_boss(pack));
        let outside = EntryPoint { room: from, at: door_threshold(side), facing: side };
        self.restart = meets_boss.then_some(outside);
    }

    pub(super) fn travel(&mut self, pack: &Pack, player: PlayerId, from: RoomId, to: &Destination) {
        if self.is_travel_blocked(to) {
            return self.turn_back(pack, player);
        }
        let (mut party, entry) = match *to {
            Destination::Within(entrance) => {
                (self.take_companions(player), self.entrance(pack, from.place, entrance))
            }
            Destination::Level { level, ref entrance } => {
                // One delve and one story cannot be played at once, so leaving takes everyone.
                let is_delving = self.delve.is_some();
                let party =
                    if is_delving { self.end_delve(pack) } else { self.take_companions(player) };
                let entry = EntryPoint::in_level(pack, level, entrance);
                self.respawn_if_deserted(entry.room.place);
                self.checkpoint = Some(entry);
                (party, entry)
            }
            Destination::Undercroft => {
                (self.descend(pack, player), self.entrance(pack, PlaceId::Undercroft, 0))
            }
        };
        if !matches!(to, Destination::Within(_)) {
            party.iter_mut().for_each(|hero| hero.entrance = entry);
        }
        self.restart = None;
        self.note_rides(pack, entry.room);
        self.place_party(pack, party, entry, HeroState::Arriving);
    }

    /// Whether the way `to` a place would take the whole party, while some of it is in another
    /// room.
    pub(super) fn is_travel_blocked(&self, to: &Destination) -> bool {
        let takes_everyone = match to {
            Destination::Within(_) => false,
            Destination::Level { .. } => self.delve.is_some(),
            Destination::Undercroft => self.delve.is_none(),
        };
        takes_everyone && self.rooms.iter().filter(|room| !room.heroes.is_empty()).count() > 1
    }

    pub(super) fn turn_back(&mut self, pack: &Pack, player: PlayerId) {
        self.with_hero(pack, player, |tick, hero| {
            hero.enter(HeroState::Arriving);
            hero.portals_armed = false;
            tick.emit(hero.at(), EventKind::TurnedBack(player));
        });
    }

    /// Takes the whole party to the next floor, or from the story to the first.
    fn descend(&mut self, pack: &Pack, player: PlayerId) -> Party {
        let way_back = self.hero(player).map(|(room, hero)| {
            let at = hero.at() - hero.facing.step() * (CELL / 2);
            EntryPoint { room: room.id, at, facing: hero.facing.opposite() }
        });
        let mut party = self.take_everyone();
        if let Some(delve) = &mut self.delve {
            delve.depth = delve.depth.saturating_add(1);
            let progress = Arc::make_mut(&mut delve.progress);
            progress.marks.retain(|mark| matches!(mark, Mark::Owns(_)));
            progress.keys.clear();
            progress.reset_variables(pack);
            self.generate_floor(pack);
        } else {
            self.checkpoint = way_back;
            let seed = self.rng.seed();
            self.begin_delve(pack, seed);
            party.iter_mut().for_each(|hero| self.restore_hero(pack, hero));
        }
        party
    }

    pub(super) fn begin_delve(&mut self, pack: &Pack, seed: u64) {
        let progress = Arc::new(Progress::on_arrival(pack, PlaceId::Undercroft));
        self.delve = Some(Delve { seed, depth: 1, progress, floor: Arc::default() });
        self.generate_floor(pack);
    }

    /// Takes everyone out of the Undercroft, restored.
    pub(super) fn end_delve(&mut self, pack: &Pack) -> Party {
        let mut party = self.take_everyone();
        self.delve = None;
        party.iter_mut().for_each(|hero| self.restore_hero(pack, hero));
        party
    }

    /// Makes the floor of the delve, which the encoding leaves out.
    pub(super) fn generate_floor(&mut self, pack: &Pack) {
        if let Some((delve, recipe)) = self.delve.as_mut().zip(pack.undercroft.as_ref()) {
            delve.floor = Arc::new(recipe.floor(pack, delve.seed, delve.depth));
        }
    }

    /// Foes come back to a dungeon that nobody is in.
    pub(super) fn respawn_if_deserted(&mut self, place: PlaceId) {
        if !self.rooms.iter().any(|room| room.id.place == place && !room.heroes.is_empty()) {
            self.progress_mut().marks.retain(|mark| match mark {
                Mark::Room(room, RoomMark::Cleared) => room.place != place,
                _ => true,
            });
        }
    }

    /// Removes the hero of `player` from their room, with everyone who shares their screen.
    pub(super) fn take_companions(&mut self, player: PlayerId) -> Party {
        let tethered = self.hero(player).is_some_and(|(_, hero)| hero.tethered);
        self.take_heroes(|hero| hero.player == player || tethered && hero.tethered)
    }

    /// Removes every hero, and forgets the rooms.
    pub(super) fn take_everyone(&mut self) -> Party {
        let party = self.take_heroes(|_| true);
        self.rooms.clear();
        self.conversations.retain(|it| it.room.place != PlaceId::Undercroft);
        party
    }

    pub(super) fn take_heroes(&mut self, is_taken: impl Fn(&Hero) -> bool) -> Party {
        let party = self.heroes().filter(|hero| is_taken(hero)).copied().collect();
        self.rooms.iter_mut().for_each(|room| room.heroes.retain(|hero| !is_taken(hero)));
        party
    }

    /// Where `hero` stands at `entry`. Those who share a screen spread out, if there is floor.
    fn arrival_point(&self, pack: &Pack, entry: EntryPoint, hero: &Hero) -> Xy {
        let steps = if hero.tethered { [0, 10, -10, 20][usize::from(hero.player)] } else { 0 };
        let def = self.def(pack, entry.room);
        let room = self.rooms.iter().find(|room| room.id == entry.room);
        let is_floor =
            |cell| room.is_some_and(|room| room.footing(pack, def, cell) == Terrain::Floor);
        let spots =
            [entry.facing.clockwise(), entry.facing].map(|way| entry.at + way.step() * steps);
        spots.into_iter().find(|&at| Hero::feet_at(at).cells().all(is_floor)).unwrap_or(entry.at)
    }

    /// Puts `party` at `entry`, and creates the room's state if nobody is in it.
    pub(super) fn place_party(
        &mut self,
        pack: &Pack,
        party: Party,
        entry: EntryPoint,
        state: HeroState,
    ) {
        // The new room must not see a flag that a block left behind still holds.
        self.update_held_flags(pack);
        let found = self.rooms.binary_search_by_key(&entry.room, |room| room.id);
        let (Ok(index) | Err(index)) = found;
        if found.is_err() {
            let wait = match state {
                HeroState::Crossing { .. } => CROSSING_FRAMES,
                _ => ARRIVING_FRAMES,
            };
            let calm_frames = (wait as u8).saturating_add(pack.rules.feel.room_calm);
            let rng = self.rng.fork();
            let room = RoomState::new(entry.room, self.def(pack, entry.room), rng, calm_frames);
            self.rooms.insert(index, room);
            self.unstage(pack, entry.room);
        }
        for mut hero in party {
            let at = match state {
                HeroState::Crossing { heading } => entry.at - heading.step() * 2 * CELL,
                _ => self.arrival_point(pack, entry, &hero),
            };
            hero.position = Position::at(at);
            hero.facing = entry.facing;
            hero.entry = entry;
            hero.safe_ground = entry.at;
            hero.portals_armed = false;
            // A fallen partner who is brought along gets up, so that none is ever left behind.
            hero.health = hero.health.max(1);
            hero.hit_stop = 0;
            hero.slide = None;
            hero.ride = None;
            hero.enter(state);
            let kind = EventKind::Entered(hero.player);
            self.outbox.events.push(Event { room: entry.room, at, kind });
            self.rooms[index].heroes.push(hero);
        }
        self.rooms[index].heroes.sort_by_key(|hero| hero.player);
        self.progress_mut().mark(Mark::Room(entry.room, RoomMark::Visited));
        if found.is_err() {
            self.tick_of(pack, index).enter();
            self.show_machines(pack, index, true);
        }
        self.tick_of(pack, index).open_for_arrivals();
    }
}
