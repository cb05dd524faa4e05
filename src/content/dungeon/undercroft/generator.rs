//! The state of the floor generator, which advances one visible step at a time.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::populate::RoomContents;
use super::recipe::Recipe;
use crate::content::{Dir, DoorKind, GridPos, Id, Item, Pack};

/// Rooms along each side of the grid.
pub const GRID_SIDE: i16 = 10;
/// How many rooms a floor can be asked to have.
pub const ROOM_COUNTS: RangeInclusive<usize> = 10..=100;
const DEFAULT_ROOM_COUNTS: RangeInclusive<usize> = 10..=16;
const START: GridPos = GridPos { floor: 0, x: 4, y: GRID_SIDE - 1 };

/// What the generator is doing, in the order that it does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Rooms grow from the head of the queue.
    Grow,
    /// The queue ran dry, so rooms are added beside any room.
    TopUp,
    /// Each room gets a door to the one it grew from, and the farthest becomes the last.
    Doorways,
    Locks,
    Keys,
    /// Doors are added between neighbours, where they pass no lock.
    Loops,
    Treasure,
    Shutters,
    Switches,
    /// Each room gets a template and enemies.
    Populate,
    Done,
}

impl Phase {
    const ALL: [(Self, &str); 11] = [
        (Self::Grow, "Grow"),
        (Self::TopUp, "Top up"),
        (Self::Doorways, "Doorways"),
        (Self::Locks, "Locks"),
        (Self::Keys, "Keys"),
        (Self::Loops, "Loops"),
        (Self::Treasure, "Treasure"),
        (Self::Shutters, "Shutters"),
        (Self::Switches, "Switches"),
        (Self::Populate, "Populate"),
        (Self::Done, "Done"),
    ];

    /// At most eight characters.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// A door, which is the same from both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doorway {
    /// The room nearer the start is first.
    pub between: [GridPos; 2],
    pub kind: DoorKind,
}

/// A room, as far as it is decided.
#[derive(Clone, Debug, Default)]
pub(super) struct RoomPlan {
    pub at: GridPos,
    /// The room that it grew from; for the first room, itself.
    pub parent: usize,
    /// Doors on the shortest way from the first room.
    pub distance: usize,
    pub item: Option<Id<Item>>,
    pub has_shutters: bool,
    pub has_switch: bool,
}

/// The state of one floor's generation.
#[derive(Clone, Debug)]
pub struct Generator {
    pub(super) recipe: Arc<Recipe>,
    /// The run's seed mixed with the depth.
    pub(super) seed: u64,
    pub(super) depth: u16,
    pub(super) random: Pcg32,
    pub(super) target: usize,
    phase: Phase,
    note: &'static str,
    /// Steps taken in this phase.
    pub(super) steps: usize,
    /// In the order they grew. Everywhere else a room is an index of this.
    pub(super) sites: Vec<RoomPlan>,
    pub(super) queue: VecDeque<usize>,
    pub(super) head: Option<usize>,
    /// The directions that the head has yet to try.
    pub(super) untried: Vec<Dir>,
    /// First the door of each room but the first to its parent, in order; then the loops.
    pub(super) doors: Vec<Doorway>,
    pub(super) last: Option<usize>,
    /// For each room that is populated so far.
    pub(super) room_contents: Vec<RoomContents>,
}

/// What a step did, in a few words; `None` if its phase has nothing left to do.
pub(super) type Step = Option<&'static str>;

impl Generator {
    pub(super) fn new(recipe: Arc<Recipe>, seed: u64, depth: u16, rooms: Option<usize>) -> Self {
        let depth = depth.max(1);
        let seed = xxh3_64_with_seed(&depth.to_le_bytes(), seed);
        let mut random = Pcg32::seed_from_u64(seed);
        let usual = random.random_range(DEFAULT_ROOM_COUNTS);
        Self {
            recipe,
            seed,
            depth,
            random,
            target: rooms.unwrap_or(usual).clamp(*ROOM_COUNTS.start(), *ROOM_COUNTS.end()),
            phase: Phase::Grow,
            note: "First room",
            steps: 0,
            sites: vec![RoomPlan { at: START, ..RoomPlan::default() }],
            queue: VecDeque::from([0]),
            head: None,
            untried: Vec::new(),
            doors: Vec::new(),
            last: None,
            room_contents: Vec::new(),
        }
    }

    /// Makes one decision. Once the phase is [`Phase::Done`], it does nothing.
    pub fn step(&mut self) {
        self.note = loop {
            let step = match self.phase {
                Phase::Grow => self.grow(),
                Phase::TopUp => self.top_up(),
                Phase::Doorways => self.add_doorway(),
                Phase::Locks => self.add_lock(),
                Phase::Keys => self.add_key(),
                Phase::Loops => self.add_loop(),
                Phase::Treasure => self.add_treasure(),
                Phase::Shutters => self.add_shutters(),
                Phase::Switches => self.add_switch(),
                Phase::Populate => self.populate(),
                Phase::Done => Some("Ready to play"),
            };
            if let Some(note) = step {
                break note;
            }
            self.phase = Phase::ALL[self.phase as usize + 1].0;
            self.steps = 0;
            self.head = None;
            self.queue.clear();
        };
        self.steps += 1;
    }

    /// Takes every step that is left.
    pub fn finish(&mut self) {
        while self.phase != Phase::Done {
            self.step();
        }
    }

    /// The phase of the latest step.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// What the latest step did, in at most 16 characters.
    pub fn note(&self) -> &'static str {
        self.note
    }

    /// How many rooms there will be.
    pub fn target(&self) -> usize {
        self.target
    }

    /// The rooms waiting to grow, next first.
    pub fn queue(&self) -> impl ExactSizeIterator<Item = GridPos> {
        self.queue.iter().map(|&room| self.sites[room].at)
    }

    /// The room that is growing or, in later phases, that the latest step changed.
    pub fn head(&self) -> Option<GridPos> {
        self.head.map(|room| self.sites[room].at)
    }

    /// The rooms so far, starting with the first.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = GridPos> {
        self.sites.iter().map(|site| site.at)
    }

    /// The doors so far.
    pub fn doors(&self) -> &[Doorway] {
        &self.doors
    }

    /// The guarded room with the stairs, once it is chosen.
    pub(crate) fn last_room(&self) -> Option<GridPos> {
        self.last.map(|room| self.sites[room].at)
    }

    /// The key or treasure in the room at `at`.
    pub fn item(&self, at: GridPos) -> Option<Id<Item>> {
        self.sites[self.room_at(at)?].item
    }

    /// The name of what the room at `at` holds: an item's, or `boss` for the last room.
    pub fn holds<'a>(&self, at: GridPos, pack: &'a Pack) -> Option<&'a str> {
        let boss = (self.last_room() == Some(at)).then_some("boss");
        boss.or_else(|| self.item(at).map(|item| pack.items.name(item)))
    }

    pub(super) fn room_at(&self, at: GridPos) -> Option<usize> {
        self.rooms().position(|other| other == at)
    }

    /// Each door of `room`, with its side and the room behind it.
    pub(super) fn exits(&self, room: usize) -> impl Iterator<Item = (Dir, DoorKind, usize)> {
        let here = self.sites[room].at;
        Dir::ALL.into_iter().filter_map(move |side| {
            let there = here.toward(side);
            let joins = |door: &&Doorway| [[here, there], [there, here]].contains(&door.between);
            Some((side, self.doors.iter().find(joins)?.kind, self.room_at(there)?))
        })
    }
}

impl GridPos {
    /// The next room in the direction `dir`, on the same floor.
    pub fn toward(self, dir: Dir) -> Self {
        Self { x: self.x + dir.step().x as i16, y: self.y + dir.step().y as i16, ..self }
    }
}
