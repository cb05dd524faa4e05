//! The one save state: the game, the presenter and the chips between two frames, as bytes.
//!
//! A [`Header`] is followed by a postcard body, and then by anything at all, such as padding. What
//! belongs to the host is left out: settings, devices, the notice, the sample rate and muting.
//! `docs/robustness.md` describes the format.

use std::mem;

use postcard::fixint;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Game, Machine};
use crate::content::Pack;
use crate::nes::ConsoleState;
use crate::present::Presenter;
use crate::sim::{PLAYERS, RULES_VERSION};

const MAGIC: [u8; 8] = *b"EMBERWCK";
/// Raised whenever a type in the body gains, loses or reorders a serialised field or variant.
const FORMAT: u32 = 1;

/// Why a state was not saved or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error("an online game has no save state")]
    Online,
    #[error("this is not an Emberwick save state")]
    NotAState,
    #[error("the save state is in format {0}, and this version reads format {FORMAT}")]
    OtherFormat(u32),
    #[error("the save state was made under other rules (version {0}, not {RULES_VERSION})")]
    OtherRules(u32),
    #[error("the save state was made with another pack (hash {saved:016x}, not {loaded:016x})")]
    OtherPack { saved: u64, loaded: u64 },
    #[error("the save state is larger than this pack's limit of {0} bytes")]
    TooLarge(usize),
    #[error("the save state is damaged: it is cut short")]
    Truncated,
    #[error("the save state is damaged: its checksum is wrong")]
    WrongChecksum,
    #[error("the save state is damaged: its contents cannot be decoded")]
    Malformed,
    /// Names the part: the game, the presenter or the console.
    #[error("the save state is damaged: a value in its {0} is out of range")]
    Invalid(&'static str),
}

/// Its numbers are of fixed width, so that every format can read them.
#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 8],
    #[serde(with = "fixint::le")]
    format: u32,
    #[serde(with = "fixint::le")]
    rules: u32,
    #[serde(with = "fixint::le")]
    pack: u64,
    /// Of the body, in bytes.
    #[serde(with = "fixint::le")]
    length: u32,
    /// XXH3 of the body.
    #[serde(with = "fixint::le")]
    checksum: u64,
}

impl Header {
    const BYTES: usize = 36;

    fn of(pack: &Pack, body: &[u8]) -> Self {
        Self {
            magic: MAGIC,
            format: FORMAT,
            rules: RULES_VERSION,
            pack: pack.hash,
            length: body.len() as u32,
            checksum: xxh3_64(body),
        }
    }
}

impl Machine {
    /// The most bytes that a save state takes with this pack.
    pub fn max_state_size(&self) -> usize {
        /// The chips, the presenter, the demo, and four rooms' heroes and actors.
        const FIXED_BYTES: usize = 128 << 10;
        /// A cell of an occupied room whose object has changed and has a timer.
        const CELL_BYTES: usize = 16;
        /// Something that progress records: by number in the world, and by name in three saves.
        const RECORD_BYTES: usize = 128;

        let pack = self.pack();
        let mut records = pack.flags.iter().count() + pack.items.iter().count();
        records += pack.variables.iter().count() + 2 * pack.machines.movables.len();
        records += pack.machines.emitters.len() * crate::content::BEAM_RANGE / 8;
        let mut largest_rooms = [0; PLAYERS];
        for room in pack.levels.iter().flat_map(|(_, level)| &level.rooms) {
            records += 1 + room.props.len() + room.triggers.len();
            let [columns, rows] = room.grid.size();
            largest_rooms[0] = largest_rooms[0].max((columns * rows) as usize);
            largest_rooms.sort_unstable();
        }
        FIXED_BYTES + CELL_BYTES * largest_rooms.iter().sum::<usize>() + RECORD_BYTES * records
    }

    /// Replaces the contents of `state` with this machine's save state, or after an error with
    /// nothing. It allocates only if `state` has to grow.
    pub fn save_state(&self, state: &mut Vec<u8>) -> Result<(), StateError> {
        state.clear();
        if self.game.is_online() {
            return Err(StateError::Online);
        }
        state.resize(Header::BYTES, 0);
        let contents = (&self.game, self.presenter(), self.console.state());
        *state = postcard::to_extend(&contents, mem::take(state)).expect("a state is plain data");
        if let Err(error) = self.check_size(state.len() - Header::BYTES) {
            state.clear();
            return Err(error);
        }
        let (header, body) = state.split_at_mut(Header::BYTES);
        postcard::to_slice(&Header::of(self.pack(), body), header).expect("a header has one size");
        Ok(())
    }

    /// Goes on from `state`, which may be padded, and gives up any call that a host has not yet
    /// answered. After an error the machine is as it was.
    pub fn load_state(&mut self, state: &[u8]) -> Result<(), StateError> {
        if self.client().is_some() {
            return Err(StateError::Online);
        }
        let (mut game, presenter, console): (Game, Presenter, ConsoleState) =
            match postcard::take_from_bytes(self.body_of(state)?) {
                Ok((contents, [])) => contents,
                _ => return Err(StateError::Malformed),
            };
        if let Some(session) = game.mode.session_mut() {
            session.world.rebuild_caches(self.pack(), self.game.world());
        }
        if !game.is_valid(self.pack()) {
            return Err(StateError::Invalid("game"));
        }
        if !presenter.is_valid(self.pack()) {
            return Err(StateError::Invalid("presenter"));
        }
        if !console.is_valid() {
            return Err(StateError::Invalid("console"));
        }
        self.game.end_session(&mut self.environment.online);
        self.game = game;
        self.console.restore(console);
        self.presenter.restore(presenter, &self.console);
        self.plan.clear();
        Ok(())
    }

    /// The body of `state`, if its header is this machine's and its checksum is right.
    fn body_of<'a>(&self, state: &'a [u8]) -> Result<&'a [u8], StateError> {
        if !state.starts_with(&MAGIC) {
            return Err(StateError::NotAState);
        }
        let (header, rest): (Header, _) =
            postcard::take_from_bytes(state).map_err(|_| StateError::Truncated)?;
        if header.format != FORMAT {
            return Err(StateError::OtherFormat(header.format));
        }
        if header.rules != RULES_VERSION {
            return Err(StateError::OtherRules(header.rules));
        }
        if header.pack != self.pack().hash {
            return Err(StateError::OtherPack { saved: header.pack, loaded: self.pack().hash });
        }
        self.check_size(header.length as usize)?;
        let body = rest.get(..header.length as usize).ok_or(StateError::Truncated)?;
        if header.checksum != xxh3_64(body) {
            return Err(StateError::WrongChecksum);
        }
        Ok(body)
    }

    fn check_size(&self, body_bytes: usize) -> Result<(), StateError> {
        let limit = self.max_state_size();
        if body_bytes > limit - Header::BYTES { Err(StateError::TooLarge(limit)) } else { Ok(()) }
    }
}
