//! The autoplayer: its goal, its timeouts, and its report when it is stuck.

use std::cell::OnceCell;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::attention::Attention;
use super::exit::Exit;
use super::menu_choice::MenuChoice;
use super::party::{self, Party};
use super::room_planner::RoomPlanner;
use super::task::Task;
use super::view::View;
use super::world_planner::{Purpose, WorldPlanner};
use super::{Skill, levers, lookahead};
use crate::content::{Effect, Flag, Id, Level, Pack, Room};
use crate::sim::{Buttons, EntryPoint, HeroState, Mark, PLAYERS, PlaceId, World};
use crate::sim::{PlayerId, Rng, RoomId, RoomMark};

/// Frames that a task may go on without getting nearer or landing a hit.
const TASK_TIMEOUT: u32 = 900;
/// Frames without progress after which a person takes a wound to get on, unless a boss is there.
/// Putting it off would otherwise look best for ever.
const IMPATIENT_FRAMES: u32 = 600;
/// Online, frames left for the host to confirm what a task gained, and between two rounds of
/// trying everything, since a partner may yet open a way.
const CONFIRMING_FRAMES: u32 = 20;
const ROUND_GAP_FRAMES: u32 = 120;
const MINUTE_FRAMES: u32 = 3600;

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
    pub fn is_in_undercroft(self) -> bool {
        matches!(self, Self::Depth(_))
    }

    /// Whether `world` has come to it.
    pub(crate) fn is_reached(self, pack: &Pack, world: &World) -> bool {
        match self {
            Self::Ending => world.is_won(pack),
            Self::Depth(depth) => world.delve.as_ref().is_some_and(|it| it.depth >= depth),
            Self::Place(level) => {
                let place = PlaceId::Level(level);
                let rooms = &pack.levels[level].rooms;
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
    world_planner: WorldPlanner,
    room_planner: RoomPlanner,
    party: Party,
    attention: Attention,
    /// Where the leader came into the room of `room_planner`, and the party's defeats until then.
    visit: Option<(EntryPoint, u32)>,
    /// Whether the leader was on a ride, a tick ago.
    was_riding: bool,
    /// The seed and depth of the Undercroft floor that `world_planner` knows.
    floor: Option<(u64, u16)>,
    /// The shortest that the task's route has been, and frames since it last made progress.
    shortest_route: usize,
    stalled_frames: u32,
    /// Of all the room's foes, a tick ago.
    foe_health: u32,
    /// How many lasting things the party has done, and frames and rounds since the last of them.
    mark_count: usize,
    frames_without_gain: u32,
    rounds: u8,
}

impl Autoplayer {
    /// A player of the first `players` heroes, who share a screen.
    pub fn new(goal: Goal, players: u8) -> Self {
        Self::with_skill(goal, 0..players, Skill::Perfect, Rng::new(0))
    }

    /// A player of one hero who has a screen of their own, as online. In a room with an earlier
    /// player's hero it helps, and elsewhere it goes its own way.
    pub fn of_hero(goal: Goal, player: PlayerId) -> Self {
        Self::with_skill(goal, player..player.saturating_add(1), Skill::Perfect, Rng::new(0))
    }

    /// One that fights as `skill` does. It is for the caller to show it the world late.
    pub(super) fn with_skill(goal: Goal, players: Range<PlayerId>, skill: Skill, rng: Rng) -> Self {
        let mut world_planner = WorldPlanner::default();
        world_planner.seeks_undercroft = goal.is_in_undercroft();
        Self {
            party: Party::new(players, world_planner.seeks_undercroft, skill),
            attention: Attention::new(rng),
            world_planner,
            room_planner: RoomPlanner::default(),
            visit: None,
            was_riding: false,
            floor: None,
            shortest_route: usize::MAX,
            stalled_frames: 0,
            foe_health: 0,
            mark_count: 0,
            frames_without_gain: 0,
            rounds: 0,
        }
    }

    /// Whether this, which came from a save state, can go on playing the valid `world`. If so, no
    /// later call panics, provided that [`Self::pads`] sees each tick from this one on.
    pub fn is_valid(&self, pack: &Pack, world: &World) -> bool {
        // What was learned of another floor is forgotten before it is used.
        let is_other_floor = self.floor != world.floor();
        self.party.is_valid(pack) && (is_other_floor || self.world_planner.is_valid(pack, world))
    }

    /// The buttons for the next tick of `world`. Call it once for each tick.
    pub fn pads(&mut self, pack: &Pack, world: &World) -> Result<[Buttons; PLAYERS], Stuck> {
        self.choose(pack, world, world.tick.is_multiple_of(lookahead::PERIOD))
    }

    /// [`Self::pads`], for a caller who says when it `looks_ahead`.
    pub(super) fn choose(
        &mut self,
        pack: &Pack,
        world: &World,
        looks_ahead: bool,
    ) -> Result<[Buttons; PLAYERS], Stuck> {
        self.reset_on_new_floor(world);
        let Some(leader) = self.party.leader(pack, world) else { return Ok(Default::default()) };
        self.reset_on_arrival(&leader);
        self.note_ride(&leader);
        self.party.update_done(&leader);
        let guide = party::guide(&leader).map(Task::Follow);
        if let Some(task) = guide.filter(|&it| it != self.party.task || self.party.is_done) {
            self.party.begin(task);
        } else if guide.is_none() && matches!(self.party.task, Task::Follow(_)) {
            self.party.begin(Task::Wait);
            self.party.is_done = true;
            self.room_planner = RoomPlanner::default();
        }
        self.check_timeouts(&leader)?;
        // A scene may yet open a door or bring an item.
        let is_watching = world.scene_of(pack, leader.hero.player).is_some();
        let is_choosing = self.party.is_done
            && leader.hero.state == HeroState::Free
            && !is_watching
            && guide.is_none();
        if is_choosing {
            self.choose_task(&View { cells_in_reach: Some(&OnceCell::new()), ..leader })?;
        }
        let is_travelling = matches!(leader.hero.state, HeroState::Departing(_));
        if (is_choosing || looks_ahead) && !is_travelling {
            let is_impatient = leader.skill != Skill::Perfect
                && self.stalled_frames > IMPATIENT_FRAMES
                && leader.boss().is_none();
            let may_dodge = leader.skill.dodges() > 0 && !is_impatient;
            lookahead::look_ahead(&mut self.party, &leader, &mut self.attention, may_dodge);
        }
        Ok(self.party.pads(&leader))
    }

    /// What a hero pressed Start for in the last tick.
    pub fn menu_choice(&self) -> Option<MenuChoice> {
        self.party.controllers.iter().find_map(|controller| controller.menu_choice)
    }

    fn note_ride(&mut self, leader: &View) {
        let ridden = super::riding::ridden(leader);
        if ridden.is_some_and(|it| it.is_moving()) {
            self.stalled_frames = 0;
        }
        if std::mem::replace(&mut self.was_riding, ridden.is_some()) && ridden.is_none() {
            self.world_planner.alight(leader);
            self.room_planner = RoomPlanner::default();
        }
    }

    fn reset_on_new_floor(&mut self, world: &World) {
        if self.floor != world.floor() {
            self.floor = world.floor();
            self.world_planner.forget();
            self.visit = None;
        }
    }

    fn reset_on_arrival(&mut self, leader: &View) {
        let visit = (leader.hero.entry, leader.world.defeats);
        let before = self.visit.replace(visit);
        // Walking past a shelter moves the entry point too.
        let is_resting = leader.hero.state != HeroState::Arriving
            && before.is_some_and(|it| it.0.room == visit.0.room && it.1 == visit.1)
            && leader.pack.shelters.iter().any(|&it| EntryPoint::at_shelter(it) == visit.0);
        if before != Some(visit) && !is_resting {
            self.world_planner.alighted = None;
            self.room_planner = RoomPlanner::default();
            self.was_riding = false;
            let players = self.party.players();
            self.party = Party::new(players, self.world_planner.seeks_undercroft, leader.skill);
        }
    }

    /// Gives up on a task, or on the whole run, that makes no progress.
    fn check_timeouts(&mut self, leader: &View) -> Result<(), Stuck> {
        let left = self.party.controller(leader.hero.player).route.length();
        let foe_health = leader.room.foes(leader.pack).map(|foe| u32::from(foe.health)).sum();
        let has_hit = foe_health < std::mem::replace(&mut self.foe_health, foe_health);
        // Foes also come and go as a hero paces a map, waiting for a shot through a flickering fire.
        let has_hit = has_hit && !matches!(self.party.task, Task::Shoot(..));
        let is_talking = leader.hero.is_reading_or_watching();
        // A villager who stands by a fire answers every press that is meant for it.
        let is_waylaid = matches!(self.party.task, Task::TakeFire(..));
        if (1..self.shortest_route).contains(&left) {
            self.shortest_route = left;
            self.stalled_frames = 0;
        } else if has_hit || is_talking && !is_waylaid {
            self.stalled_frames = 0;
        }
        self.stalled_frames = self.stalled_frames.saturating_add(1);
        self.frames_without_gain = self.frames_without_gain.saturating_add(1);
        if self.stalled_frames > TASK_TIMEOUT && !self.party.is_done {
            self.room_planner.give_up(self.party.task);
            self.party.is_done = true;
        }
        let minutes = leader.skill.patience();
        if self.frames_without_gain > minutes * MINUTE_FRAMES {
            return Err(
                self.stuck(leader, &format!("{minutes} minutes of play have gained nothing"))
            );
        }
        Ok(())
    }

    fn choose_task(&mut self, leader: &View) -> Result<(), Stuck> {
        let marks =
            leader.progress.marks.iter().filter(|&&it| levers::is_permanent(leader.pack, it));
        let mark_count =
            marks.filter(|mark| !matches!(mark, Mark::Room(_, RoomMark::Cleared))).count();
        if std::mem::replace(&mut self.mark_count, mark_count) != mark_count {
            self.frames_without_gain = 0;
            self.rounds = 0;
        }
        let is_online = !leader.hero.tethered;
        let may_have_gained = matches!(
            self.party.task,
            Task::Fetch(_) | Task::Stand(_) | Task::Operate(..) | Task::Talk(_) | Task::Light(..)
        );
        let task = loop {
            if is_online && may_have_gained {
                break Task::rest(leader, CONFIRMING_FRAMES);
            }
            match self.room_planner.next(leader, &mut self.world_planner) {
                Some(task) => break task,
                None if is_online => {
                    self.world_planner.forget();
                    self.room_planner = RoomPlanner::default();
                    break Task::rest(leader, ROUND_GAP_FRAMES);
                }
                None if self.rounds > 0 && self.world_planner.starts_again(leader) => {
                    self.world_planner.alighted = None;
                    self.was_riding = false;
                    self.room_planner = RoomPlanner::default();
                    break Task::StartAgain;
                }
                None if self.rounds >= leader.skill.rounds() => {
                    return Err(self.stuck(leader, "nothing in reach is left to do"));
                }
                None => {
                    self.rounds += 1;
                    self.world_planner.wants_distant_gold = true;
                    self.world_planner.forget();
                    self.room_planner = RoomPlanner::default();
                }
            }
        };
        self.party.begin(task);
        let answer = self.room_planner.answer.take().map(|it| (it, leader.progress.facts()));
        self.party.controllers.iter_mut().for_each(|controller| controller.answer = answer);
        self.shortest_route = usize::MAX;
        self.stalled_frames = 0;
        Ok(())
    }

    /// Where the leader is and what they are doing, for a progress line.
    pub fn activity(&self, pack: &Pack, world: &World) -> Option<String> {
        let leader = self.party.leader(pack, world)?;
        let name = |serial| Some(pack.species.name(leader.actor(serial)?.species));
        let doing = match self.party.task {
            Task::Wait | Task::Stand(_) | Task::Follow(_) => "walking".into(),
            Task::Await(_) | Task::Rest(_) => "waiting".into(),
            Task::Alight(_) => "riding".into(),
            Task::Launch(..) => "sending something off".into(),
            Task::StartAgain => "going back to the entrance".into(),
            Task::Fight(serial) => format!("fighting {}", name(serial)?),
            Task::Fetch(_) => "picking something up".into(),
            Task::Operate(_, object) => format!("using {}", pack.objects.name(object)),
            Task::Shoot(_, tool) => format!("using {}", pack.items.name(tool)),
            Task::TakeFire(..) | Task::Kindle => "taking fire".into(),
            Task::Light(_, object) => format!("carrying fire to {}", pack.objects.name(object)),
            Task::Talk(_) => "talking".into(),
            Task::Step(index) => format!("on step {} of the solution", index.saturating_add(1)),
            Task::Leave(_) => "leaving".into(),
        };
        Some(format!("{}, {doing}", room_name(&leader, leader.room.id)))
    }

    /// Fails with `cause`, once a hero is on their feet to say where.
    pub(super) fn give_up(&self, pack: &Pack, world: &World, cause: &str) -> Result<(), Stuck> {
        self.party.leader(pack, world).map_or(Ok(()), |leader| Err(self.stuck(&leader, cause)))
    }

    fn stuck(&self, leader: &View, cause: &str) -> Stuck {
        let mut why = cause.to_owned();
        if leader.world.defeats > 0 {
            why += &format!(" (defeats: {})", leader.world.defeats);
        }
        for (room, purpose) in self.world_planner.failures() {
            let def = leader.world.def(leader.pack, room);
            let failure = match purpose {
                Purpose::Objectives if self.world_planner.objectives_left(leader, room) == 0 => {
                    continue;
                }
                Purpose::Objectives => "something is left that it could not get or set off".into(),
                Purpose::Lever(_) => "it could not change a variable there".into(),
                Purpose::Exit(Exit::Door(side)) => {
                    format!("it could not open or reach the {} door", side.name())
                }
                Purpose::Exit(Exit::Ride(..)) => "it could not get on a ride".into(),
                Purpose::Exit(exit) => {
                    let cell = exit.at(def).cell();
                    format!("it could not take the portal in cell {},{}", cell.x, cell.y)
                }
            };
            why += &format!("; {}: {failure}", room_name(leader, room));
        }
        Stuck { room: room_name(leader, leader.room.id), why }
    }
}

fn room_name(view: &View, room: RoomId) -> String {
    let place = room.place.name(view.pack);
    if view.world.level(view.pack, room.place).is_dungeon {
        format!("{place}/{}", view.world.def(view.pack, room).name)
    } else {
        place.to_owned()
    }
}
