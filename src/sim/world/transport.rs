//! Movables being carried, pushed and ridden. They move only in a place that has a hero in it.

use arrayvec::ArrayVec;

use super::World;
use super::movable::{Movable, STRIDE, Support};
use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Dir, Id, Level, Pack, Room, SUBPIXELS, Site, Verb, Xy};
use crate::sim::room::Nudge;
use crate::sim::{Event, EventKind, Hero, HeroState, PLAYERS, PlaceId, PlayerId, Position, RoomId};

/// How much faster than the movable a hero gets to their seat, in pixels a frame.
const BOARDING_SPEED: i32 = 3;
/// The most cells of rail over which a cart is seen to answer a bell.
const RUN_IN: usize = 7;

/// One movable, taken out of the world's list to be changed.
struct Mover<'a> {
    pack: &'a Pack,
    world: &'a mut World,
    index: u16,
    level: Id<Level>,
    it: Movable,
}

impl World {
    pub(super) fn step_movables(&mut self, pack: &Pack) {
        for (index, home) in (0..).zip(&pack.machines.movables) {
            if self.rooms.iter().any(|room| room.id.place == PlaceId::Level(home.level)) {
                self.with_movable(pack, index, Mover::step);
            }
        }
        for room in &mut self.rooms {
            for hero in &mut room.heroes {
                hero.ride.take_if(|&mut index| {
                    let index = usize::from(index);
                    let found =
                        self.machines.movables.get(index).zip(pack.machines.movables.get(index));
                    let is_here = found.is_some_and(|(it, home)| {
                        room.id == RoomId { place: PlaceId::Level(home.level), index: it.room }
                            && pack.objects[it.shown(pack)].mechanism.ride
                    });
                    !is_here || matches!(hero.state, HeroState::Pulled { .. })
                });
            }
        }
    }

    /// Takes each movable of `level` that is going anywhere a whole cell on.
    pub(super) fn stride_movables(&mut self, pack: &Pack, level: Id<Level>) {
        for (index, _) in (0..).zip(&pack.machines.movables).filter(|it| it.1.level == level) {
            self.with_movable(pack, index, Mover::stride);
        }
    }

    pub(super) fn launch_movable(&mut self, pack: &Pack, index: u16, heading: Dir) -> bool {
        let mut has_gone = false;
        self.with_movable(pack, index, |mover| has_gone = mover.launch(heading));
        has_gone
    }

    /// Whether a push toward `heading` sets the movable of this index going, once nobody is in its way.
    pub(crate) fn can_set_going(&self, pack: &Pack, index: u16, heading: Dir) -> bool {
        let index = usize::from(index);
        let found = self.machines.movables.get(index).zip(pack.machines.movables.get(index));
        found.is_some_and(|(it, home)| {
            self.survey(pack, home.level).launch_speed(it, heading).is_some()
        })
    }

    pub(super) fn nudge(&mut self, pack: &Pack, index: u16, nudge: Nudge) {
        if usize::from(index) < self.machines.movables.len() {
            self.with_movable(pack, index, |mover| mover.nudge(nudge));
        }
    }

    /// Has the bell in `cell` bring its cart, unless someone is riding that.
    pub(super) fn call_cart(&mut self, pack: &Pack, room: RoomId, cell: CellPos) {
        let kind = self.object_in(pack, room, cell).and_then(|bell| bell.mechanism.calls);
        let berth = self.def(pack, room).berth(cell, &pack.objects);
        let index =
            pack.machines.movables.iter().position(|home| {
                PlaceId::Level(home.level) == room.place && Some(home.object) == kind
            });
        if let Some((index, berth)) = index.zip(berth) {
            self.with_movable(pack, index as u16, |mover| mover.come_to((room.index, berth)));
        }
    }

    /// Puts movables back after the hero of `player` has started again: all those of the place, or
    /// else those in their room that can be pushed. A partner who is busy there prevents it.
    pub(super) fn reset_movables(&mut self, pack: &Pack, player: PlayerId, is_whole_place: bool) {
        let Some(here) = self.hero(player).map(|(room, _)| room.id) else { return };
        let is_affected = |id: RoomId| id == here || is_whole_place && id.place == here.place;
        let mut heroes =
            self.rooms.iter().filter(|it| is_affected(it.id)).flat_map(|it| &it.heroes);
        if heroes.any(|hero| hero.state != HeroState::Arriving && !hero.is_idle()) {
            return;
        }
        for (movable, home) in self.machines.movables.iter_mut().zip(&pack.machines.movables) {
            let room = RoomId { place: PlaceId::Level(home.level), index: movable.room };
            if is_affected(room) && (is_whole_place || pack.objects[movable.object].is_block()) {
                *movable = Movable::at_home(home);
            }
            *movable = movable.rewound(pack, home, here);
        }
    }

    /// Notes where the rides of `room` stand, as a hero comes in.
    pub(super) fn note_rides(&mut self, pack: &Pack, room: RoomId) {
        for (movable, home) in self.machines.movables.iter_mut().zip(&pack.machines.movables) {
            let is_here = room == RoomId { place: PlaceId::Level(home.level), index: movable.room };
            if is_here && pack.objects[movable.object].mechanism.ride {
                movable.entry = movable.site();
            }
        }
    }

    /// Brings rides back for a party that gets up in `room` after a defeat. If that is at the
    /// entrance, all those of the place go back to where they began.
    pub(super) fn recall_rides(&mut self, pack: &Pack, room: RoomId, is_entrance: bool) {
        for (movable, home) in self.machines.movables.iter_mut().zip(&pack.machines.movables) {
            let is_ride = pack.objects[movable.object].mechanism.ride;
            *movable = match is_entrance && is_ride && PlaceId::Level(home.level) == room.place {
                true => Movable::at_home(home),
                false => movable.rewound(pack, home, room),
            };
        }
    }

    fn with_movable<'a>(
        &'a mut self,
        pack: &'a Pack,
        index: u16,
        act: impl FnOnce(&mut Mover<'a>),
    ) {
        let level = pack.machines.movables[usize::from(index)].level;
        let it = self.machines.movables[usize::from(index)];
        let mut mover = Mover { pack, world: self, index, level, it };
        act(&mut mover);
        mover.store();
    }
}

impl<'a> Mover<'a> {
    fn store(&mut self) {
        self.world.machines.movables[usize::from(self.index)] = self.it;
    }

    fn room_id(&self) -> RoomId {
        RoomId { place: PlaceId::Level(self.level), index: self.it.room }
    }

    fn def(&self) -> &'a Room {
        &self.pack.levels[self.level].rooms[usize::from(self.it.room)]
    }

    fn heroes_here(&mut self) -> impl Iterator<Item = &mut Hero> {
        let id = self.room_id();
        self.world
            .rooms
            .iter_mut()
            .filter(move |room| room.id == id)
            .flat_map(|room| &mut room.heroes)
    }

    fn riders(&mut self) -> impl Iterator<Item = &mut Hero> {
        let index = self.index;
        self.heroes_here().filter(move |hero| hero.ride == Some(index))
    }

    fn emit(&mut self, kind: EventKind) {
        if self.heroes_here().next().is_some() {
            let event = Event { room: self.room_id(), at: self.it.cell.centre(), kind };
            self.world.outbox.events.push(event);
        }
    }

    fn step(&mut self) {
        let is_crossing = |hero: &&mut Hero| matches!(hero.state, HeroState::Crossing { .. });
        let crossing = self.riders().find(is_crossing).map(|hero| hero.foot_point());
        if let Some(seat) = crossing {
            self.it.lag = seat - self.it.cell.centre();
            return;
        }
        self.it.lag = self.it.lag - Xy::new(self.it.lag.x.signum(), self.it.lag.y.signum());
        // It waits for a rider who is talking or in a menu, since a doorway would cut that short.
        if self.riders().all(|hero| hero.is_active() || hero.state == HeroState::Down) {
            self.advance();
        }
        let seat = self.it.at(self.def()) - Hero::FOOT_OFFSET;
        let reach = self.it.speed / SUBPIXELS + BOARDING_SPEED;
        for hero in self.riders().filter(|hero| !is_crossing(hero)) {
            let gap = seat - hero.at();
            hero.position = Position::at(
                hero.at() + Xy::new(gap.x.clamp(-reach, reach), gap.y.clamp(-reach, reach)),
            );
        }
    }

    fn stride(&mut self) {
        if !self.it.is_moving() {
            self.rest();
        }
        if self.it.is_moving() {
            self.it.travelled = STRIDE - self.it.speed;
            self.advance();
        }
    }

    fn advance(&mut self) {
        if !self.it.is_moving() {
            self.rest();
        }
        self.it.travelled += self.it.speed;
        if self.it.travelled >= STRIDE {
            self.it.travelled -= STRIDE;
            self.it.cell = self.it.next_cell();
            self.arrive();
        }
        if !self.it.is_moving() {
            self.it.travelled = 0;
        }
    }

    /// Does what the ground does to a movable that has just come to the middle of its cell.
    fn arrive(&mut self) {
        let pack = self.pack;
        if self.def().door_at(self.it.cell) == Some(self.it.heading) {
            return self.cross();
        }
        self.it.speed = 0;
        self.store();
        self.work_ground();
        let id = self.room_id();
        if let Some(room) = self.world.rooms.iter().position(|room| room.id == id) {
            self.world.tick_of(pack, room).press(self.it.cell);
        }
        self.rest();
    }

    /// Has the object in its cell convert it, and throws that if it is a lever.
    fn work_ground(&mut self) {
        let pack = self.pack;
        let Some(id) = self.world.survey(pack, self.level).object_id(self.it.site()) else {
            return;
        };
        let ground = &pack.objects[id];
        let product = ground.mechanism.converts.iter().find(|[from, _]| *from == self.it.object);
        if product.is_some() || ground.verb == Some(Verb::Press) && ground.is_lever() {
            self.it.object = product.map_or(self.it.object, |[_, to]| *to);
            ground.mechanism.lever.iter().for_each(|&it| self.world.progress_mut().apply(pack, it));
            self.emit(EventKind::Used(id));
        }
    }

    /// Goes from the middle of a doorway into the next room, with its riders.
    fn cross(&mut self) {
        let pack = self.pack;
        let level = &pack.levels[self.level];
        let from = self.room_id();
        let heading = self.it.heading;
        let riders: ArrayVec<_, PLAYERS> = self.riders().map(|hero| hero.player).collect();
        (self.it.room, self.it.cell) = level.beside(self.it.site(), heading);
        if riders.is_empty() {
            return;
        }
        // A hero's crossing takes its own time, and ends inside the door.
        self.it.cell = self.it.cell.toward(heading);
        self.it.speed = 0;
        self.it.lag = heading.step() * (-2 * CELL);
        self.it.entry = self.it.site();
        self.store();
        for &player in &riders {
            if self.world.hero(player).is_some_and(|(room, _)| room.id == from) {
                self.world.cross(pack, player, from, heading);
            }
        }
        let index = self.index;
        self.heroes_here()
            .filter(|hero| riders.contains(&hero.player))
            .for_each(|it| it.ride = Some(index));
        self.work_ground();
    }

    /// Lets the ground take a movable that is at rest to another floor, or set it going.
    fn rest(&mut self) {
        let home = Movable::at_home(&self.pack.machines.movables[usize::from(self.index)]);
        let survey = self.world.survey(self.pack, self.level);
        let is_wet = survey.footing(self.it.site()) == Terrain::Liquid;
        let splash = if is_wet { EventKind::Splashed } else { EventKind::Fell };
        match survey.support(&self.it) {
            Support::Shifts((room, _)) => {
                self.emit(splash);
                self.it = Movable { room, is_rolling: false, ..self.it };
            }
            Support::Lost if self.it != home => {
                self.emit(splash);
                self.send_home();
            }
            support => {
                self.it.is_sunk = matches!(support, Support::Sunk);
                let course = survey.course(&self.it);
                let course = course.filter(|&(way, _)| survey.is_way_clear(self.it.site(), way));
                let is_held_up = course.is_some_and(|(way, _)| survey.is_way_taken(&self.it, way));
                self.it.is_rolling &= course.is_some();
                if let Some((heading, speed)) = course.filter(|_| !is_held_up) {
                    self.it.heading = heading;
                    self.it.speed = speed;
                }
            }
        }
    }

    fn send_home(&mut self) {
        self.riders().for_each(|hero| hero.ride = None);
        self.it = Movable::at_home(&self.pack.machines.movables[usize::from(self.index)]);
        self.emit(EventKind::Appeared);
    }

    /// Rolls in to `berth` if that ends a straight line, and otherwise appears there.
    fn come_to(&mut self, berth: Site) {
        if self.it.site() == berth || self.riders().next().is_some() {
            return;
        }
        let survey = self.world.survey(self.pack, self.level);
        let home = Movable::at_home(&self.pack.machines.movables[usize::from(self.index)]);
        let there = Movable { room: berth.0, cell: berth.1, entry: berth, ..home };
        let up_the_line = |side: Dir| {
            let cells = std::iter::successors(Some(berth.1), |it| Some(it.toward(side)));
            let is_straight = |&cell: &CellPos| {
                let rail = survey.object((berth.0, cell)).map(|it| &it.mechanism.rail);
                rail.is_some_and(|it| it.contains(&side) && it.contains(&side.opposite()))
            };
            let ends_here = !survey.has_track(&there, side.opposite());
            let cell = cells.take(RUN_IN).take_while(is_straight).skip(1).last()?;
            ends_here.then_some(Movable {
                cell,
                heading: side.opposite(),
                is_rolling: true,
                ..there
            })
        };
        let mut starts = Dir::ALL.into_iter().filter_map(up_the_line).chain([there]);
        let Some(start) = starts.find(|it| !survey.is_taken(it, it.site())) else { return };
        self.it = start;
        self.emit(EventKind::Appeared);
        if !start.is_rolling {
            self.store();
            self.work_ground();
        }
    }

    fn nudge(&mut self, nudge: Nudge) {
        let shown = self.it.shown(self.pack);
        let object = &self.pack.objects[shown];
        match nudge {
            Nudge::Push(player, heading) if object.mechanism.ride => {
                self.board(|hero| hero.player == player);
                self.launch(heading);
            }
            Nudge::Push(_, heading) if object.is_block() => drop(self.launch(heading)),
            Nudge::Push(..) => {}
            Nudge::Steer(player, heading) => {
                let rolls = object.mechanism.rolls.is_some();
                if rolls && self.it.is_moving() && heading == self.it.heading.opposite() {
                    self.turn_back();
                } else if self.it.can_be_left(self.pack) && !(rolls && self.launch(heading)) {
                    self.step_off(player, heading);
                }
            }
            Nudge::Strike if object.mechanism.rolls.is_some() => {
                // A blow from the side leaves it standing, so that fire can be taken from it.
                let at = self.it.cell.centre();
                let gaps = self.heroes_here().map(|it| at - it.foot_point());
                let away = gaps.min_by_key(|gap| gap.length());
                if let Some(away) = away.filter(|_| self.riders().next().is_none()) {
                    self.launch(Dir::nearest(away));
                }
            }
            Nudge::Strike => {
                self.emit(EventKind::Used(shown));
                match object.becomes {
                    Some(object) => self.it.object = object,
                    None => self.send_home(),
                }
            }
        }
    }

    /// Seats the heroes who are `meant`. On a map, those who share a screen must ride together.
    fn board(&mut self, is_meant: impl Fn(&Hero) -> bool) {
        let is_map = !self.pack.levels[self.level].is_dungeon;
        let takes_screen = is_map && self.heroes_here().any(|hero| is_meant(hero) && hero.tethered);
        let index = self.index;
        for hero in
            self.heroes_here().filter(|hero| is_meant(hero) || takes_screen && hero.tethered)
        {
            hero.ride = Some(index);
            hero.slide = None;
        }
    }

    /// Sets it going toward `heading`: along rails if it rolls, and otherwise by a push. Returns
    /// whether it could go.
    fn launch(&mut self, heading: Dir) -> bool {
        let survey = self.world.survey(self.pack, self.level);
        let speed = survey.launch_speed(&self.it, heading);
        let Some(speed) = speed.filter(|_| !survey.is_way_taken(&self.it, heading)) else {
            return false;
        };
        self.it = Movable { heading, speed, is_rolling: true, ..self.it };
        let index = self.index;
        self.board(|hero| hero.ride == Some(index));
        self.emit(EventKind::Pushed);
        true
    }

    /// Reverses it between two cells, unless it is in a doorway or on a belt.
    fn turn_back(&mut self) {
        let survey = self.world.survey(self.pack, self.level);
        let cells = [self.it.cell, self.it.next_cell()];
        let is_plain_line = |cell| {
            let ground = survey.object((self.it.room, cell));
            ground.is_some_and(|it| !it.mechanism.rail.is_empty() && it.drift.is_none())
        };
        if cells.into_iter().all(is_plain_line) {
            let (heading, travelled) = (self.it.heading.opposite(), STRIDE - 1 - self.it.travelled);
            self.it = Movable { cell: cells[1], heading, travelled, ..self.it };
            self.emit(EventKind::Pushed);
        }
    }

    fn step_off(&mut self, player: PlayerId, heading: Dir) {
        let cell = self.it.at(self.def()).cell().toward(heading);
        let survey = self.world.survey(self.pack, self.level);
        let room = survey.occupied(self.it.room);
        if room.is_some_and(|room| room.footing(self.pack, self.def(), cell) == Terrain::Floor)
            && let Some(hero) = self.riders().find(|hero| hero.player == player)
        {
            hero.ride = None;
            // A rider has not touched the ground since the last doorway.
            hero.portals_armed = true;
            hero.position = Position::at(cell.centre() - Hero::FOOT_OFFSET);
        }
    }
}
