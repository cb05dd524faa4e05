//! The autoplayer: what it wants, how long it keeps at a thing, and when it gives up.

use serde::{Deserialize, Serialize};

use super::agenda::Agenda;
use super::atlas::{Atlas, Purpose};
use super::crew::Crew;
use super::errand::Errand;
use super::exit::Exit;
use super::foresight;
use super::sight::Sight;
use crate::content::{Effect, Flag, Id, Item, Level, Pack, Room};
use crate::sim::{Buttons, EntryPoint, HeroState, Mark, PLAYERS, PlaceId, World};
use crate::sim::{RoomId, RoomMark, Slot};

/// Frames that an errand may go on without getting nearer or landing a blow.
const PATIENCE: u32 = 900;
/// Times that everything is tried again, with nothing gained in between.
const ROUNDS: u8 = 3;
/// Frames of play with nothing gained, after which it is going round in circles: ten minutes.
const DESPAIR: u32 = 36_000;

/// Where a run stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The story's ending.
    Ending,
    /// The fall of this place's bosses; arrival, if it has none.
    Place(Id<Level>),
    /// Arrival on this floor of the Undercroft.
    Depth(u16),
}

impl Goal {
    /// What `--until` means by `place`: in the Undercroft, the first stairs.
    pub fn until(place: PlaceId) -> Self {
        match place {
            PlaceId::Level(level) => Self::Place(level),
            PlaceId::Undercroft => Self::Depth(2),
        }
    }

    /// Whether it lies in the Undercroft.
    pub fn delves(self) -> bool {
        matches!(self, Self::Depth(_))
    }

    /// Whether `world` has come to it.
    pub fn is_reached(self, pack: &Pack, world: &World) -> bool {
        match self {
            Self::Ending => world.is_won(pack),
            Self::Depth(depth) => world.delve.as_ref().is_some_and(|it| it.depth >= depth),
            Self::Place(level) => {
                let (place, rooms) = (PlaceId::Level(level), &pack.levels[level].rooms);
                let mut bosses = rooms.iter().flat_map(|room| boss_flags(pack, room));
                world.rooms.iter().any(|room| room.id.place == place)
                    && bosses.all(|flag| world.story.has(Mark::Flag(flag)))
            }
        }
    }
}

fn boss_flags<'a>(pack: &'a Pack, room: &'a Room) -> impl Iterator<Item = Id<Flag>> {
    let effects = room.triggers.iter().flat_map(|trigger| &trigger.effects);
    let summoned = effects.filter_map(|effect| match *effect {
        Effect::Spawn(_, species) => Some(species),
        _ => None,
    });
    let placed = room.spawns.iter().map(|spawn| spawn.species);
    placed.chain(summoned).filter_map(|species| pack.species[species].beaten)
}

/// The autoplayer can get no further.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stuck in {room}: {why}")]
pub struct Stuck {
    /// The place, and in a dungeon the room, as `crypt/ford`.
    pub room: String,
    pub why: String,
}

/// Plays to win, by the pads alone. It is plain data, and the same world always gets the same
/// buttons from it. It reads no events, since an encoded world has none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Autoplayer {
    atlas: Atlas,
    agenda: Agenda,
    crew: Crew,
    /// Where the leader came into the room of `agenda`, and the party's defeats until then.
    visit: Option<(EntryPoint, u32)>,
    /// The seed and depth of the Undercroft floor that `atlas` knows.
    floor: Option<(u64, u16)>,
    /// The shortest that the errand's route has been, and frames since it last got on.
    nearest: usize,
    stalled: u32,
    /// Of all the room's foes, a tick ago.
    foe_health: u32,
    /// How many lasting things the party has done, and frames and rounds since the last of them.
    deeds: usize,
    fruitless: u32,
    rounds: u8,
}

impl Autoplayer {
    /// A player of the first `players` heroes, who share a screen.
    pub fn new(goal: Goal, players: u8) -> Self {
        let mut atlas = Atlas::default();
        atlas.delves = goal.delves();
        Self {
            crew: Crew::new(players, atlas.delves),
            atlas,
            agenda: Agenda::default(),
            visit: None,
            floor: None,
            nearest: usize::MAX,
            stalled: 0,
            foe_health: 0,
            deeds: 0,
            fruitless: 0,
            rounds: 0,
        }
    }

    /// The buttons for the next tick of `world`. Call it once for each tick.
    pub fn pads(&mut self, pack: &Pack, world: &World) -> Result<[Buttons; PLAYERS], Stuck> {
        let Some(leader) = self.crew.leader(pack, world) else { return Ok(Default::default()) };
        self.notice_arrival(&leader);
        self.crew.review(&leader);
        self.keep_time(&leader)?;
        let is_choosing = self.crew.is_done && leader.hero.state == HeroState::Free;
        if is_choosing {
            self.choose_errand(&leader)?;
        }
        let is_travelling = matches!(leader.hero.state, HeroState::Departing(_));
        if (is_choosing || world.tick.is_multiple_of(foresight::PERIOD)) && !is_travelling {
            foresight::look_ahead(&mut self.crew, &leader);
        }
        Ok(self.crew.pads(&leader))
    }

    /// The hero who pressed Start in the last tick, and the tool that they want from the menu.
    pub fn wanted_tool(&self) -> Option<(Slot, Id<Item>)> {
        self.crew.hands.iter().find_map(|hand| Some((hand.slot, hand.wants?)))
    }

    fn notice_arrival(&mut self, leader: &Sight) {
        let world = leader.world;
        let floor = world.delve.as_ref().map(|delve| (delve.seed, delve.depth));
        if std::mem::replace(&mut self.floor, floor) != floor {
            self.atlas.forget();
            self.visit = None;
        }
        let visit = (leader.hero.entry, world.defeats);
        if self.visit.replace(visit) != Some(visit) {
            self.agenda = Agenda::default();
            self.crew = Crew::new(self.crew.hands.len() as u8, self.atlas.delves);
        }
    }

    /// Gives up on an errand, or on everything, that is getting nowhere.
    fn keep_time(&mut self, leader: &Sight) -> Result<(), Stuck> {
        let left = self.crew.hands[usize::from(leader.hero.slot)].route.length();
        let foe_health = leader.room.foes(leader.pack).map(|foe| u32::from(foe.health)).sum();
        let has_hit = foe_health < std::mem::replace(&mut self.foe_health, foe_health);
        if (1..self.nearest).contains(&left) {
            (self.nearest, self.stalled) = (left, 0);
        } else if has_hit || matches!(leader.hero.state, HeroState::Talking(_)) {
            self.stalled = 0;
        }
        (self.stalled, self.fruitless) = (self.stalled + 1, self.fruitless + 1);
        if self.stalled > PATIENCE && !self.crew.is_done {
            self.agenda.give_up(self.crew.errand);
            self.crew.is_done = true;
        }
        if self.fruitless > DESPAIR {
            return Err(self.stuck(leader, "ten minutes of play have gained nothing"));
        }
        Ok(())
    }

    fn choose_errand(&mut self, leader: &Sight) -> Result<(), Stuck> {
        let marks = leader.progress.marks.iter();
        let deeds = marks.filter(|mark| !matches!(mark, Mark::Room(_, RoomMark::Cleared))).count();
        if std::mem::replace(&mut self.deeds, deeds) != deeds {
            (self.fruitless, self.rounds) = (0, 0);
        }
        let errand = loop {
            match self.agenda.next(leader, &mut self.atlas) {
                Some(errand) => break errand,
                None if self.rounds == ROUNDS => {
                    return Err(self.stuck(leader, "nothing in reach is left to do"));
                }
                None => {
                    (self.rounds, self.atlas.is_thorough) = (self.rounds + 1, true);
                    self.atlas.forget();
                    self.agenda = Agenda::default();
                }
            }
        };
        self.crew.begin(errand);
        (self.nearest, self.stalled) = (usize::MAX, 0);
        Ok(())
    }

    /// Where the leader is and what they are doing, for a progress line.
    pub fn activity(&self, pack: &Pack, world: &World) -> Option<String> {
        let leader = self.crew.leader(pack, world)?;
        let name = |serial| Some(pack.species.name(leader.actor(serial)?.species));
        let doing = match self.crew.errand {
            Errand::Wait | Errand::Stand(_) | Errand::Attend(_) => "walking".into(),
            Errand::Fight(serial) => format!("fighting {}", name(serial)?),
            Errand::Fetch(_) => "picking something up".into(),
            Errand::Operate(_, object) => format!("using {}", pack.objects.name(object)),
            Errand::Shoot(_, tool) => format!("using {}", pack.items.name(tool)),
            Errand::Talk(_) => "talking".into(),
            Errand::Step(index) => format!("on step {} of the solution", index + 1),
            Errand::Leave(_) => "leaving".into(),
        };
        Some(format!("{}, {doing}", room_name(&leader, leader.room.id)))
    }

    fn stuck(&self, leader: &Sight, cause: &str) -> Stuck {
        let mut why = cause.to_owned();
        if leader.world.defeats > 0 {
            why += &format!(" (defeats: {})", leader.world.defeats);
        }
        for (room, purpose) in self.atlas.failures() {
            let def = leader.world.def(leader.pack, room);
            let failure = match purpose {
                Purpose::Chores if self.atlas.chores_left(leader, room) == 0 => continue,
                Purpose::Chores => "something is left that it could not get or set off".into(),
                Purpose::Exit(Exit::Door(side)) => {
                    format!("it could not open or reach the {} door", side.name())
                }
                Purpose::Exit(exit) => {
                    let cell = exit.at(def).cell();
                    format!("it could not take the portal in cell {},{}", cell.x, cell.y)
                }
            };
            why += &format!("\n  {}: {failure}", room_name(leader, room));
        }
        Stuck { room: room_name(leader, leader.room.id), why }
    }
}

fn room_name(sight: &Sight, room: RoomId) -> String {
    let place = room.place.name(sight.pack);
    if sight.world.level(sight.pack, room.place).is_dungeon {
        format!("{place}/{}", sight.world.def(sight.pack, room).name)
    } else {
        place.to_owned()
    }
}
