//! The two packets.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::content::{Id, Item};
use crate::sim::{Buttons, Command, Event, HeroState, Input, PLAYERS, Slot, TextSpeed, World};

/// The most strokes that a client may be ahead of the host: about a second.
pub(super) const STROKE_LIMIT: usize = 64;
/// The most events in a snapshot.
pub(super) const EVENT_LIMIT: usize = 48;
/// How many snapshots back the host can take a difference from.
pub(super) const BASELINES: usize = 32;
/// The most bytes in a snapshot, and in the excerpt that it unpacks to.
pub const SNAPSHOT_LIMIT: usize = 1 << 20;

/// What a menu may ask of the host. It cannot name a player, so it is always the sender's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Equip(Id<Item>),
    Text(TextSpeed),
    /// Gets a fallen party up, or votes to climb out of the Undercroft.
    Retreat,
    Retry,
    Entrance,
}

/// All that a player does in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub pad: Buttons,
    /// Whether a menu is up. It is a state and not a command, so that a hero who was busy when the
    /// menu opened, or is moved while it is open, still ends up safe.
    pub browsing: bool,
    pub wish: Option<Wish>,
}

impl Stroke {
    /// The stroke of a player who is not at the controls.
    pub const AWAY: Self = Self { pad: Buttons::empty(), browsing: true, wish: None };

    /// Adds this to `input` as the doing of `slot`, in at most two commands. A retreat is left out,
    /// since that is the host's to decide.
    pub(super) fn apply(self, world: &World, slot: Slot, input: &mut Input) {
        input.pads[usize::from(slot)] = if self.browsing { Buttons::empty() } else { self.pad };
        let turns_from = if self.browsing { HeroState::Free } else { HeroState::Browsing };
        if world.hero(slot).is_some_and(|(_, hero)| hero.state == turns_from) {
            input.commands.push(Command::Browse(slot, self.browsing));
        }
        match self.wish {
            Some(Wish::Equip(item)) => input.commands.push(Command::Equip(slot, item)),
            Some(Wish::Retry) => input.commands.push(Command::Retry(slot)),
            Some(Wish::Entrance) => input.commands.push(Command::Entrance(slot)),
            Some(Wish::Text(speed)) => input.commands.push(Command::Text(slot, speed)),
            Some(Wish::Retreat) | None => {}
        }
    }
}

impl From<Buttons> for Stroke {
    fn from(pad: Buttons) -> Self {
        Self { pad, ..Self::default() }
    }
}

/// From a client, every frame. It repeats each stroke until the host has played it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Report {
    /// The clock of the newest snapshot that the client has.
    pub seen: u32,
    /// The number of the first stroke.
    pub first: u32,
    pub strokes: ArrayVec<Stroke, STROKE_LIMIT>,
}

/// What a client cannot tell from its own room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub players: u8,
    /// How many have asked to climb out of the Undercroft. It takes them all.
    pub climbers: u8,
    /// Whether every hero is down.
    pub is_lost: bool,
}

/// From the host, every few ticks.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Snapshot {
    /// The host's ticks so far.
    pub clock: u32,
    /// The clock of the snapshot that `delta` starts from; from nothing if `None`.
    pub baseline: Option<u32>,
    pub slot: Slot,
    /// How many of this client's strokes the excerpt includes.
    pub played: u32,
    /// Frames that the client should have gained in all, to keep pace with the host.
    pub nudge: i32,
    pub party: Party,
    /// What the heroes in the room last held, which is the best guess at what they hold next.
    pub pads: [Buttons; PLAYERS],
    /// What has happened in the room since the baseline, each with its clock.
    pub events: ArrayVec<(u32, Event), EVENT_LIMIT>,
    /// The low half of the excerpt's hash.
    pub check: u32,
    pub delta: Vec<u8>,
}

pub(super) fn encode(packet: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(packet).expect("a packet is plain data")
}

/// The packet that is exactly `bytes`.
pub(super) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (packet, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(packet)
}

pub(super) fn check(excerpt: &[u8]) -> u32 {
    xxhash_rust::xxh3::xxh3_64(excerpt) as u32
}
