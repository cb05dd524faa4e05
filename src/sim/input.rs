//! The one input type that solo play, hosts, replays and the autoplayer all use.

use arrayvec::ArrayVec;
use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use super::TextSpeed;
use crate::content::{Id, Item, Xy};

/// The most heroes in a game.
pub const PLAYERS: usize = 4;

/// A player's number, from 0.
pub type PlayerId = u8;

bitflags! {
    /// The buttons of an NES pad.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Buttons: u8 {
        const UP = 1 << 0;
        const DOWN = 1 << 1;
        const LEFT = 1 << 2;
        const RIGHT = 1 << 3;
        const A = 1 << 4;
        const B = 1 << 5;
        const SELECT = 1 << 6;
        const START = 1 << 7;
    }
}

impl Buttons {
    /// The buttons that act once, as they go down.
    pub(crate) const ACTIONS: Self = Self::A.union(Self::B).union(Self::SELECT);
    /// Where the d-pad points, each part from -1 to 1. Opposite directions cancel.
    pub fn direction(self) -> Xy {
        let held = |button| i32::from(self.contains(button));
        Xy::new(held(Self::RIGHT) - held(Self::LEFT), held(Self::DOWN) - held(Self::UP))
    }

    /// The d-pad that points the way of `vector`'s signs.
    pub fn toward(vector: Xy) -> Self {
        let mut buttons = Self::empty();
        buttons.set(Self::LEFT, vector.x < 0);
        buttons.set(Self::RIGHT, vector.x > 0);
        buttons.set(Self::UP, vector.y < 0);
        buttons.set(Self::DOWN, vector.y > 0);
        buttons
    }
}

/// What a player does other than by buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Brings a hero in beside the party. Tethered heroes share a screen, so they travel together.
    Join { player: PlayerId, tethered: bool },
    /// Takes a hero out, to come back as they were.
    Leave(PlayerId),
    /// Puts an owned tool on the B button.
    Equip(PlayerId, Id<Item>),
    /// Puts an owned charm on, or takes it off.
    Wear(PlayerId, Id<Item>, bool),
    /// Opens or closes a menu page, during which the hero stands safe.
    Browse(PlayerId, bool),
    /// Gets a fallen party up again, or takes a living one out of the Undercroft.
    Retreat,
    /// Takes a hero back to where they came into their room, which starts afresh if that empties
    /// it.
    Retry(PlayerId),
    /// Takes a hero back to where they came into their place.
    Entrance(PlayerId),
    /// Sets how fast this player's dialogue appears.
    Text(PlayerId, TextSpeed),
    /// Takes a hero from the shelter beside them to the one of this index in the pack.
    Travel(PlayerId, u16),
}

/// Everything that the players do in one tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub pads: [Buttons; PLAYERS],
    pub commands: ArrayVec<Command, 8>,
}

impl From<[Buttons; PLAYERS]> for Input {
    fn from(pads: [Buttons; PLAYERS]) -> Self {
        Self { pads, ..Self::default() }
    }
}

/// The first player's pad alone.
impl From<Buttons> for Input {
    fn from(pad: Buttons) -> Self {
        let mut input = Self::default();
        input.pads[0] = pad;
        input
    }
}
