//! The protocol's two packets: a client's input, and the host's snapshot.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::content::{Id, Item};
use crate::sim::{Buttons, Command, Event, HeroState, Input, PLAYERS, PlayerId, TextSpeed, World};

/// The most input frames that a client may be ahead of the host: about a second.
pub(super) const INPUT_LIMIT: usize = 64;
/// The most events in a snapshot.
pub(super) const EVENT_LIMIT: usize = 48;
/// How many snapshots back the host can take a difference from.
pub(super) const BASELINES: usize = 32;
/// The most bytes in a snapshot, and in the view that it unpacks to.
pub const SNAPSHOT_LIMIT: usize = 1 << 20;

/// A command from a client's menu. It names no player, so it applies only to the sender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientCommand {
    Equip(Id<Item>),
    Text(TextSpeed),
    /// Gets a fallen party up, or votes to climb out of the Undercroft.
    Retreat,
    Retry,
    Entrance,
    Wear(Id<Item>, bool),
    Travel(u16),
}

/// All that a player does in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputFrame {
    pub pad: Buttons,
    /// Whether a menu is up. It is a state and not a command, so that a hero who was busy when the
    /// menu opened, or is moved while it is open, still ends up safe.
    pub browsing: bool,
    pub command: Option<ClientCommand>,
}

impl InputFrame {
    /// The input frame of a player who is not at the controls.
    pub const AWAY: Self = Self { pad: Buttons::empty(), browsing: true, command: None };

    /// Adds this to `input` for the player, in at most two commands. A retreat is left out, since
    /// the host decides that.
    pub(super) fn apply(self, world: &World, player: PlayerId, input: &mut Input) {
        input.pads[usize::from(player)] = if self.browsing { Buttons::empty() } else { self.pad };
        let turns_from = if self.browsing { HeroState::Free } else { HeroState::Browsing };
        if world.hero(player).is_some_and(|(_, hero)| hero.state == turns_from) {
            input.commands.push(Command::Browse(player, self.browsing));
        }
        match self.command {
            Some(ClientCommand::Equip(item)) => input.commands.push(Command::Equip(player, item)),
            Some(ClientCommand::Wear(item, is_worn)) => {
                input.commands.push(Command::Wear(player, item, is_worn))
            }
            Some(ClientCommand::Retry) => input.commands.push(Command::Retry(player)),
            Some(ClientCommand::Entrance) => input.commands.push(Command::Entrance(player)),
            Some(ClientCommand::Travel(to)) => input.commands.push(Command::Travel(player, to)),
            Some(ClientCommand::Text(speed)) => input.commands.push(Command::Text(player, speed)),
            Some(ClientCommand::Retreat) | None => {}
        }
    }
}

impl From<Buttons> for InputFrame {
    fn from(pad: Buttons) -> Self {
        Self { pad, ..Self::default() }
    }
}

/// From a client, every frame. It repeats each input frame until the host has played it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct InputPacket {
    /// The clock of the newest snapshot that the client has.
    pub acked: u32,
    /// The number of the first input frame.
    pub first: u32,
    pub inputs: ArrayVec<InputFrame, INPUT_LIMIT>,
}

/// The party's status, which a client cannot work out from its own room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyStatus {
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
    pub player: PlayerId,
    /// How many of this client's input frames the view includes.
    pub played: u32,
    /// The total of frames that the client is asked to gain, or if negative to lose, to follow the
    /// host's clock.
    pub clock_adjustment: i32,
    pub party: PartyStatus,
    /// What the heroes in the room last held, which is the best guess at what they hold next.
    pub pads: [Buttons; PLAYERS],
    /// What has happened in the room since the baseline, each with its clock.
    pub events: ArrayVec<(u32, Event), EVENT_LIMIT>,
    /// The low 32 bits of the encoded view's hash.
    pub checksum: u32,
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

pub(super) fn checksum(view: &[u8]) -> u32 {
    xxhash_rust::xxh3::xxh3_64(view) as u32
}
