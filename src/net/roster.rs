//! Which player each hero belongs to, whether or not they are connected.

use super::Origin;
use crate::sim::{PLAYERS, PlayerId};

/// Ticks for which a full game keeps the place of a player who has gone silent: a minute.
const RESERVED_TICKS: u32 = 3600;

/// The public half of a player's secret. The transport has checked that they hold the other half.
pub type PlayerKey = [u8; 32];

/// Who is at the other end of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    pub key: PlayerKey,
    /// Random for each run of the program, to tell apart two machines that share a key.
    pub run: u64,
}

/// A connection that has proved the code.
#[derive(Clone, Copy, Debug)]
pub struct ClientInfo {
    pub identity: Identity,
    /// Only for the log.
    pub origin: Origin,
    /// The hero that they had before this connection, which a restarted host does not remember.
    pub last_player: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug)]
struct Owner {
    identity: Identity,
    /// The host's clock when they were last heard.
    last_heard: u32,
    /// Whether they went silent, as opposed to leaving or being dropped.
    is_expected: bool,
}

#[derive(Debug, Default)]
pub(super) struct Roster([Option<Owner>; PLAYERS]);

impl Roster {
    pub fn assign(&mut self, index: usize, identity: Identity, clock: u32) {
        self.0[index] = Some(Owner { identity, last_heard: clock, is_expected: false });
    }

    pub fn note_departure(&mut self, index: usize, last_heard: u32, is_expected: bool) {
        if let Some(owner) = &mut self.0[index] {
            owner.last_heard = last_heard;
            owner.is_expected = is_expected;
        }
    }

    /// The hero of the client with this key and run.
    pub fn hero_of(&self, identity: Identity) -> Option<usize> {
        self.0.iter().position(|owner| owner.is_some_and(|it| it.identity == identity))
    }

    /// The heroes of any run with this key.
    pub fn heroes_of(&self, key: PlayerKey) -> impl Iterator<Item = usize> {
        (0..PLAYERS).filter(move |&index| self.0[index].is_some_and(|it| it.identity.key == key))
    }

    /// Which of the `unconnected` heroes a new player gets: one that nobody has had, `wanted` if
    /// possible, or else the one whose owner has been gone longest.
    pub fn free_hero(
        &self,
        unconnected: impl Iterator<Item = usize>,
        wanted: Option<PlayerId>,
        clock: u32,
    ) -> Option<usize> {
        let is_kept =
            |owner: Owner| owner.is_expected && clock - owner.last_heard <= RESERVED_TICKS;
        unconnected.filter(|&index| !self.0[index].is_some_and(is_kept)).min_by_key(|&index| {
            (self.0[index].map(|owner| owner.last_heard), wanted != Some(index as PlayerId))
        })
    }
}
