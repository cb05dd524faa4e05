//! Recording a game, and checking one that is played back against its recording.

use std::sync::Arc;

use super::{Game, Machine};
use crate::content::{Location, Pack, Problem, Problems, decode};
use crate::replay::{Replay, Setup};
use crate::sim::{Input, RULES_VERSION};

/// Frames between the hashes of a recording.
const HASH_PERIOD: u64 = 60;

/// Builds a replay as a game is played.
#[derive(Clone, Debug)]
pub struct Recorder(Replay);

impl Recorder {
    pub fn new(pack: &Pack, setup: Setup) -> Self {
        Self(Replay::recording(setup, pack.hash))
    }

    /// Adds the frame that `input` has just brought `game` to.
    pub fn record(&mut self, input: &Input, game: &Game) {
        self.0.push(input);
        if self.0.frames().is_multiple_of(HASH_PERIOD) {
            self.0.push_hash(game.hash());
        }
    }

    /// Forgets all but the first `frames`, as rewinding does.
    pub fn cut_back(&mut self, frames: u64) {
        self.0.truncate(frames);
    }

    /// The recording so far.
    pub fn replay(&self) -> &Replay {
        &self.0
    }
}

/// A replay being played, which notices when the game strays from what was recorded.
#[derive(Clone, Debug)]
pub struct Playback {
    pub replay: Replay,
    file: String,
}

impl Playback {
    /// Reads a replay's `bytes`. Problems call it `file`.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problems> {
        let replay = Replay::parse(file, &decode(file, bytes)?)?;
        Ok(Self { replay, file: file.to_owned() })
    }

    /// A machine that is about to play its first frame.
    pub fn machine(&self, pack: Arc<Pack>) -> Result<Machine, Problem> {
        let location = self.replay.start_line.map(Location::Line);
        let here = |problem| Problem { file: self.file.clone(), location, ..problem };
        Machine::new(pack, &self.replay.setup).map_err(here)
    }

    /// Takes `machine` back to before the first frame, and returns the save state of that.
    pub fn rewind_to_start(&self, machine: &mut Machine) -> Result<Vec<u8>, Problem> {
        let mut state = Vec::new();
        let saved = self.machine(machine.pack().clone())?.save_state(&mut state);
        saved
            .and_then(|()| machine.load_state(&state))
            .map_err(|error| Problem::new(&self.file, error.to_string()))?;
        Ok(state)
    }

    /// Says so if the replay was made under other rules or with another pack.
    pub fn caveat(&self, pack: &Pack) -> Option<String> {
        let rules = self.replay.rules.filter(|&rules| rules != RULES_VERSION);
        let rules =
            rules.map(|rules| format!("under other rules (version {rules}, not {RULES_VERSION})"));
        // Other rules may hash the same pack differently.
        let content =
            self.replay.content.filter(|&content| rules.is_none() && content != pack.hash);
        let content = content.map(|_| "with other content".to_owned());
        let differences: Vec<_> = rules.into_iter().chain(content).collect();
        (!differences.is_empty()).then(|| {
            format!(
                "{} was recorded {}, so it may play differently",
                self.file,
                differences.join(" and ")
            )
        })
    }

    /// Says so if `game`, after this many frames, is not as it was when recorded.
    pub fn divergence(&self, frames: u64, game: &Game) -> Option<String> {
        // Under rules 1 the hash covered the menus too, so it says nothing about this world.
        if self.replay.rules == Some(1) {
            return None;
        }
        self.replay.hash_after(frames).filter(|&hash| hash != game.hash())?;
        let frame = frames.saturating_sub(1);
        Some(format!(
            "{}: frame {frame} is the first checked that differs from the recording",
            self.file
        ))
    }
}
