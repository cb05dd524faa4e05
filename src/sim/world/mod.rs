//! The whole game: shared progress, the rooms that heroes are in, and the one step function.

mod beams;
mod client_view;
mod commands;
mod conversations;
mod guess;
mod machines;
mod movable;
mod reload;
mod requests;
mod scenes;
mod shelters;
mod speeches;
mod supposition;
mod survey;
mod transport;
mod travel;
mod validate;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::rng::Rng;
use super::room::{Outbox, Tick};
use super::{
    Event, Hero, HeroState, Input, PLAYERS, PlaceId, PlayerId, Progress, RoomId, RoomState,
};
use crate::content::{Difficulty, Dir, Level, Pack, Room, Xy};

pub use conversations::Conversation;
pub use machines::MachineState;
pub use movable::Movable;
pub(super) use scenes::{Cause, Opening};
pub(crate) use supposition::Supposition;

/// Where a hero is put on entering a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryPoint {
    pub room: RoomId,
    pub at: Xy,
    pub facing: Dir,
}

/// One descent into the Undercroft, with an inventory apart from the story's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Delve {
    pub seed: u64,
    /// From 1.
    pub depth: u16,
    progress: Arc<Progress>,
    /// It follows from the seed and the depth.
    #[serde(skip)]
    floor: Arc<Level>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    /// Ticks played.
    pub tick: u32,
    pub difficulty: Difficulty,
    pub story: Arc<Progress>,
    pub delve: Option<Delve>,
    /// Those with a hero in them, in order of id.
    pub rooms: Vec<RoomState>,
    /// Where the story goes on after a defeat or a delve. A game of the Undercroft alone has none.
    pub checkpoint: Option<EntryPoint>,
    /// Times that the whole party has fallen and got up again.
    pub defeats: u32,
    pub machines: MachineState,
    /// Heroes who have left, as they were.
    absent_heroes: [Option<Hero>; PLAYERS],
    /// Where the party starts or gets up instead of at the checkpoint: just outside a boss's room,
    /// or where a save was made.
    pub restart: Option<EntryPoint>,
    /// Those that are unfinished, oldest first.
    conversations: Vec<Conversation>,
    conversations_begun: u16,
    rng: Rng,
    #[serde(skip)]
    outbox: Outbox,
}

impl World {
    /// A game that starts in `place`, with what a party would have on first coming there. It has
    /// no heroes until they join.
    pub fn new(pack: &Pack, place: PlaceId, seed: u64, difficulty: Difficulty) -> Self {
        let mut world = Self {
            tick: 0,
            difficulty,
            story: Arc::new(Progress::on_arrival(pack, place)),
            delve: None,
            rooms: Vec::new(),
            checkpoint: None,
            defeats: 0,
            machines: MachineState::new(pack),
            absent_heroes: [None; PLAYERS],
            restart: None,
            conversations: Vec::new(),
            conversations_begun: 0,
            rng: Rng::new(seed),
            outbox: Outbox::default(),
        };
        world.reserve();
        match place {
            PlaceId::Undercroft => world.begin_delve(pack, seed),
            PlaceId::Level(_) => world.checkpoint = Some(world.entrance(pack, place, 0)),
        }
        world
    }

    /// Advances one tick. Solo play, hosts, replays and the autoplayer all come through here.
    pub fn step(&mut self, pack: &Pack, input: &Input) {
        self.play_tick(pack, input, false);
    }

    fn play_tick(&mut self, pack: &Pack, input: &Input, is_unseen: bool) {
        self.outbox.events.clear();
        for &command in &input.commands {
            self.apply_command(pack, command);
        }
        for index in 0..self.rooms.len() {
            Tick { is_unseen, ..self.tick_of(pack, index) }.step(&input.pads);
        }
        self.apply_requests(pack);
        self.step_shelters(pack);
        self.step_machines(pack);
        self.step_scenes(pack);
        self.rooms.retain(|room| !room.heroes.is_empty());
        self.offer_conversations(pack);
        self.tick = self.tick.wrapping_add(1);
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.outbox.events
    }

    /// The progress that counts where the party is: the delve's or the story's.
    pub fn progress(&self) -> &Progress {
        self.delve.as_ref().map_or(&self.story, |delve| &delve.progress)
    }

    fn progress_mut(&mut self) -> &mut Progress {
        Arc::make_mut(self.delve.as_mut().map_or(&mut self.story, |delve| &mut delve.progress))
    }

    /// A place as it was drawn or generated.
    pub fn level<'a>(&'a self, pack: &'a Pack, place: PlaceId) -> &'a Level {
        level(pack, &self.delve, place)
    }

    /// A room as it was drawn or generated.
    pub fn def<'a>(&'a self, pack: &'a Pack, room: RoomId) -> &'a Room {
        &self.level(pack, room.place).rooms[usize::from(room.index)]
    }

    /// The hero of `player` and their room, if they are playing.
    pub fn hero(&self, player: PlayerId) -> Option<(&RoomState, &Hero)> {
        self.rooms.iter().find_map(|room| Some((room, room.hero(player)?)))
    }

    /// Every hero who is playing, in order of player.
    pub fn heroes(&self) -> impl Iterator<Item = &Hero> {
        (0..PLAYERS as PlayerId).filter_map(|player| Some(self.hero(player)?.1))
    }

    /// Whether every hero is down, and has lain long enough for that to be seen.
    pub fn is_lost(&self) -> bool {
        const GAME_OVER_DELAY: u16 = 100;
        let has_fallen =
            |hero: &Hero| hero.state == HeroState::Down && hero.clock >= GAME_OVER_DELAY;
        !self.rooms.is_empty() && self.heroes().all(has_fallen)
    }

    /// Whether every hero is down.
    pub(crate) fn has_fallen(&self) -> bool {
        let mut heroes = self.heroes().peekable();
        heroes.peek().is_some() && heroes.all(|hero| hero.state == HeroState::Down)
    }

    /// Whether the story has reached its end.
    pub fn is_won(&self, pack: &Pack) -> bool {
        pack.rules.won.as_ref().is_some_and(|won| self.story.holds(won))
    }

    /// The canonical encoding: equal worlds give equal bytes on every machine.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a world is plain data")
    }

    /// Makes what the encoding leaves out, in a world that may not be valid. The Undercroft's floor
    /// is shared with `earlier` if that is on the same one, since generating it is slow.
    pub fn rebuild_caches(&mut self, pack: &Pack, earlier: Option<&Self>) {
        let known =
            earlier.filter(|it| it.floor() == self.floor()).and_then(|it| it.delve.as_ref());
        match (&mut self.delve, known) {
            (Some(delve), Some(known)) => delve.floor = known.floor.clone(),
            (Some(delve), None) if delve.depth > 0 => self.generate_floor(pack),
            _ => {}
        }
        self.reserve();
        let mut rooms = std::mem::take(&mut self.rooms);
        for room in &mut rooms {
            if let Some(def) = self.find_room(pack, room.id) {
                room.reserve(def);
            }
        }
        self.rooms = rooms;
    }

    /// Sizes the lists for busy play, so that a tick does not allocate.
    fn reserve(&mut self) {
        self.rooms.reserve(PLAYERS + 1);
        self.conversations.reserve(8);
        self.outbox.events.reserve(64);
        self.outbox.requests.reserve(16);
    }

    /// XXH3 of the canonical encoding.
    pub fn hash(&self) -> u64 {
        xxh3_64(&self.encode())
    }

    fn tick_of<'a>(&'a mut self, pack: &'a Pack, index: usize) -> Tick<'a> {
        let room = &mut self.rooms[index];
        let level = level(pack, &self.delve, room.id.place);
        Tick {
            pack,
            level,
            def: &level.rooms[usize::from(room.id.index)],
            progress: self.delve.as_ref().map_or(&self.story, |delve| &delve.progress),
            difficulty: self.difficulty,
            scaling: pack.rules.scaling(self.difficulty),
            depth: self.delve.as_ref().map(|delve| delve.depth),
            room,
            outbox: &mut self.outbox,
            is_unseen: false,
        }
    }

    /// Lets `act` change the hero of `player`, with their room's rules at hand.
    fn with_hero(&mut self, pack: &Pack, player: PlayerId, act: impl FnOnce(&mut Tick, &mut Hero)) {
        if let Some(room) = self.rooms.iter().position(|room| room.hero(player).is_some()) {
            self.tick_of(pack, room).with_hero(player, act);
        }
    }

    /// Lets `act` change `room`, if it has a state.
    fn with_room(&mut self, pack: &Pack, room: RoomId, act: impl FnOnce(&mut Tick)) {
        if let Some(index) = self.rooms.iter().position(|it| it.id == room) {
            act(&mut self.tick_of(pack, index));
        }
    }

    fn heroes_mut(&mut self) -> impl Iterator<Item = &mut Hero> {
        self.rooms.iter_mut().flat_map(|room| &mut room.heroes)
    }
}

fn level<'a>(pack: &'a Pack, delve: &'a Option<Delve>, place: PlaceId) -> &'a Level {
    match place {
        PlaceId::Level(level) => &pack.levels[level],
        PlaceId::Undercroft => &delve.as_ref().expect("only a delve has such rooms").floor,
    }
}
