//! A room with someone in it: the unit that is stepped, sent and predicted.

mod cells;
mod controls;
mod devices;
mod doors;
mod following;
mod layout;
mod objects;
mod overlays;
mod spawning;
mod triggers;
mod validate;

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::rng::Rng;
use super::world::Opening;
use super::{Actor, Buttons, Event, EventKind, Hero, Mark, Missile, PLAYERS, Pickup};
use super::{PlayerId, Progress, RoomId, RoomMark, Staging, Talk};
use crate::content::art::Terrain;
use crate::content::{
    CellPos, Change, Difficulty, Dir, Feel, Id, Item, Level, Object, Pack, ROOM_CELLS, Role, Room,
    Scaling, Xy,
};

pub use devices::LightSource;
pub(crate) use doors::{door_threshold, is_before_door};
pub(crate) use layout::Layout;
pub use objects::SlidingBlock;
pub(super) use overlays::Nudge;
pub use overlays::{PlacedMovable, Ray};
pub(crate) use validate::is_in_range;
pub(super) use validate::{COUNT_LIMIT, is_in_room, is_near_room};

/// How a room differs from the way it was drawn. It is forgotten when the last hero leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub id: RoomId,
    /// In order of player.
    pub heroes: ArrayVec<Hero, PLAYERS>,
    pub actors: Vec<Actor>,
    pub missiles: Vec<Missile>,
    pub pickups: Vec<Pickup>,
    /// By `Dir as usize`.
    pub open_doors: [bool; 4],
    pub sliding: Option<SlidingBlock>,
    /// Whether a lever has turned it.
    pub is_turned: bool,
    /// The circles that objects light.
    pub lights: Vec<LightSource>,
    pub staging: Staging,
    pub movables: Vec<PlacedMovable>,
    /// The beams that pass through it, sorted.
    pub rays: Vec<Ray>,
    following: following::Following,
    /// Frames until a lever can be struck again.
    lever_rest: u8,
    /// The cells of levers and plates that a hero or a block is on.
    weighed: Vec<CellPos>,
    /// The rows that the last turn has yet to reach.
    rows_to_turn: Range<i32>,
    /// Frames left of each object that lasts only a while.
    timers: Vec<(CellPos, i32)>,
    /// Cells whose object is not the one drawn there, sorted.
    changes: Vec<(CellPos, Option<Id<Object>>)>,
    /// What pushed blocks are standing on.
    covered: Vec<(CellPos, Id<Object>)>,
    /// Doors that a trigger opened.
    opened_by_trigger: [bool; 4],
    /// Whether every switch has been changed at once during this visit.
    switches_done: bool,
    /// By trigger.
    fired: Vec<bool>,
    /// The chunks near a hero, whose actors exist.
    active_chunks: Vec<Xy>,
    /// Spawns that were beaten or went away during this visit, sorted.
    spent_spawns: Vec<u32>,
    /// [`Progress::facts`] when spawns' conditions were last looked at.
    facts_seen: u32,
    /// Frames until actors begin to move.
    calm_frames: u8,
    last_serial: u16,
    /// For loot, and for each new actor's own stream.
    pub(super) rng: Rng,
}

/// Something that a room asks of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Mark(Mark),
    Change(Change),
    /// Do something to the movable of this index.
    Nudge(u16, Nudge),
    /// Bring a cart to the bell in this cell.
    Call(CellPos),
    /// Spend a key, or use the boss key, on this door.
    Unlock(Dir),
    /// Give a hero an item; once only, if it is a cell's.
    Take(PlayerId, Id<Item>, Option<CellPos>),
    /// Set how many flames a hero has stored.
    StoreFlames(PlayerId, u8),
    /// Begin the speeches of the trigger of this index.
    StartSpeeches(u32),
    StartScene(Opening),
    /// Carry out the end of the speech that a hero has read.
    FinishSpeech(PlayerId, Talk),
    /// Move a hero through the door on this side.
    Cross(PlayerId, Dir),
    /// Move a hero through the portal of this index.
    Travel(PlayerId, u32),
}

/// The events and requests of a tick. The lists are kept between ticks so that none allocates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Outbox {
    pub events: Vec<Event>,
    pub requests: Vec<(RoomId, Request)>,
}

/// One room being stepped. Its rules change only `room` and `outbox`.
pub(super) struct Tick<'a> {
    pub pack: &'a Pack,
    pub level: &'a Level,
    pub def: &'a Room,
    pub progress: &'a Progress,
    pub difficulty: Difficulty,
    pub scaling: Scaling,
    /// The Undercroft's floor, if the party is there.
    pub depth: Option<u16>,
    pub room: &'a mut RoomState,
    pub outbox: &'a mut Outbox,
    /// Whether this is a player's guess: see `World::step_unseen`.
    pub is_unseen: bool,
}

impl RoomState {
    pub(super) fn new(id: RoomId, def: &Room, rng: Rng, calm_frames: u8) -> Self {
        let mut room = Self {
            id,
            heroes: ArrayVec::new(),
            actors: Vec::new(),
            missiles: Vec::new(),
            pickups: Vec::new(),
            open_doors: [false; 4],
            sliding: None,
            is_turned: false,
            lights: Vec::new(),
            staging: Staging::default(),
            movables: Vec::new(),
            rays: Vec::new(),
            following: following::Following::new(def),
            lever_rest: 0,
            weighed: Vec::new(),
            rows_to_turn: 0..0,
            timers: Vec::new(),
            changes: Vec::new(),
            covered: Vec::new(),
            opened_by_trigger: [false; 4],
            switches_done: false,
            fired: vec![false; def.triggers.len()],
            active_chunks: Vec::new(),
            spent_spawns: Vec::new(),
            facts_seen: 0,
            calm_frames,
            last_serial: 0,
            rng,
        };
        room.reserve(def);
        room
    }

    /// Sizes the lists for a busy room, so that a fight does not allocate.
    pub(super) fn reserve(&mut self, def: &Room) {
        const USUAL: usize = 32;
        let devices = &def.devices;
        let changing = def.effects().count() + devices.running.len() + devices.turning.len();
        self.actors.reserve(USUAL);
        self.missiles.reserve(super::charms::MISSILE_LIMIT);
        self.pickups.reserve(USUAL);
        // Fire that spreads, or a boss, may change every cell of a screen.
        let screen = usize::from(ROOM_CELLS[0] * ROOM_CELLS[1]);
        self.lights.reserve(screen);
        self.timers.reserve(screen + devices.running.len());
        self.changes.reserve(screen + changing + def.machinery.following.len());
        self.weighed.reserve(def.machinery.controls.len());
        self.covered.reserve(8);
        self.spent_spawns.reserve(USUAL);
        self.active_chunks.reserve(spawning::MAX_ACTIVE_CHUNKS);
    }

    /// The hero of `player`, if they are here.
    pub fn hero(&self, player: PlayerId) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.player == player)
    }

    /// The enemies and bosses that are left.
    pub fn foes<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a Actor> {
        self.actors.iter().filter(|actor| pack.species[actor.species].is_foe())
    }

    /// The first boss that is here.
    pub(crate) fn boss(&self, pack: &Pack) -> Option<&Actor> {
        self.actors.iter().find(|actor| pack.species[actor.species].role == Role::Boss)
    }

    /// Whether an actor is here whose defeat sets a flag.
    pub(super) fn has_flagged_boss(&self, pack: &Pack) -> bool {
        self.actors.iter().any(|actor| pack.species[actor.species].beaten.is_some())
    }
}

impl<'a> Tick<'a> {
    /// Brings a new room up to date with what lasts from earlier visits.
    pub fn enter(&mut self) {
        let events_before = self.outbox.events.len();
        self.def.devices.running.iter().for_each(|&cell| self.start_device(cell));
        self.follow_at_once();
        for mark in self.progress.room_marks(self.room.id) {
            match mark {
                RoomMark::Fired(trigger) => self.restore_trigger(trigger as usize),
                RoomMark::Struck(cell) => self.restore_struck(cell),
                RoomMark::Taken(cell) => self.put(cell, self.object_at(cell)),
                RoomMark::Visited | RoomMark::Cleared | RoomMark::Rested(_) => {}
                RoomMark::Unlocked(_) | RoomMark::Became(..) => {}
            }
        }
        self.update_spawns();
        self.fire_triggers();
        self.update_doors();
        self.step_lights(u8::MAX);
        // Setting a room up makes no sound or effect.
        self.outbox.events.truncate(events_before);
    }

    /// Opens the door that a hero is coming through, as though it had been open all along, and
    /// clears whatever has come back onto the spot where one arrives.
    pub fn open_for_arrivals(&mut self) {
        for index in 0..self.room.heroes.len() {
            self.uncover(self.room.heroes[index].foot_point().cell());
        }
        for side in self.room.heroes.iter().filter_map(|hero| hero.doorway(self.def)) {
            self.room.open_doors[side as usize] = true;
        }
    }

    /// One frame, in the order that everything happens.
    pub fn step(&mut self, pads: &[Buttons; PLAYERS]) {
        for index in 0..self.room.heroes.len() {
            let mut hero = self.room.heroes[index];
            let pad = pads[usize::from(hero.player)];
            self.step_hero(&mut hero, pad);
            self.room.heroes[index] = hero;
        }
        self.step_missiles();
        self.room.calm_frames = self.room.calm_frames.saturating_sub(1);
        if self.room.calm_frames == 0 {
            self.step_actors();
            self.meet_guards();
            if !self.is_unseen {
                self.hurt_touched_heroes();
            }
        }
        if !self.is_unseen {
            self.remove_beaten();
        }
        self.step_pickups();
        self.step_objects();
        self.step_devices();
        self.step_controls();
        self.step_following();
        self.update_spawns();
        self.fire_triggers();
        self.eject_from_solids();
        self.update_doors();
    }

    pub fn feel(&self) -> &'a Feel {
        &self.pack.rules.feel
    }

    pub fn emit(&mut self, at: Xy, kind: EventKind) {
        self.outbox.events.push(Event { room: self.room.id, at, kind });
    }

    /// Lets `act` change the hero of `player`, if they are here.
    pub fn with_hero(&mut self, player: PlayerId, act: impl FnOnce(&mut Self, &mut Hero)) {
        let Some(index) = self.room.heroes.iter().position(|hero| hero.player == player) else {
            return;
        };
        let mut hero = self.room.heroes[index];
        act(self, &mut hero);
        self.room.heroes[index] = hero;
    }

    /// Emits the event of something going into the hole or the liquid `at` a point.
    pub fn emit_fall(&mut self, at: Xy) {
        let is_wet = self.footing(at.cell()) == Terrain::Liquid;
        self.emit(at, if is_wet { EventKind::Splashed } else { EventKind::Fell });
    }

    pub fn request(&mut self, request: Request) {
        self.outbox.requests.push((self.room.id, request));
    }

    fn is_marked(&self, mark: RoomMark) -> bool {
        self.progress.has(Mark::Room(self.room.id, mark))
    }

    pub fn mark(&mut self, mark: RoomMark) {
        self.request(Request::Mark(Mark::Room(self.room.id, mark)));
    }
}
