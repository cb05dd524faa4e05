//! Replays: how a game began and every button since, as text that a person can type.

mod read;
mod write;

use crate::content::{Difficulty, Pack, Problem};
use crate::save::{Profile, SaveSlot};
use crate::sim::{Input, PlaceId, RULES_VERSION, World};

/// The version of the text format.
pub const FORMAT: u32 = 1;
/// The most frames in a replay: 100 hours at 60.0988 a second.
pub const FRAME_LIMIT: u64 = 21_635_568;

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The name of a place to begin in; at power-on if `None`.
    pub start: Option<String>,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// Heroes on the couch at the start.
    pub players: u8,
    pub profile: Profile,
    /// Whether the world is a dedicated host's: it has no menus, and heroes come only by commands.
    /// It is the first save slot's story if there is one, and otherwise begins at `start`.
    pub is_hosted: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            start: None,
            seed: 0,
            difficulty: Difficulty::default(),
            players: 1,
            profile: Profile::default(),
            is_hosted: false,
        }
    }
}

impl Setup {
    /// The world of a dedicated host, before anybody has joined.
    pub fn hosted_world(&self, pack: &Pack) -> Result<World, Problem> {
        let unknown = |name| Problem::unknown("--start", "place", name, PlaceId::names(pack));
        let find = |name| PlaceId::typed(pack, name).ok_or_else(|| unknown(name));
        let place = self.start.as_deref().map(find).transpose()?;
        if let SaveSlot::Used(save) = &self.profile.slots[0] {
            let no_story = || Problem::new("--save", "this pack has no story to go on with");
            return save.resume(pack, self.seed).ok_or_else(no_story);
        }
        let undercroft = pack.undercroft.as_ref().map(|_| PlaceId::Undercroft);
        let place = place.or(pack.rules.start.map(PlaceId::Level)).or(undercroft);
        let nowhere = || Problem::new("--start", "this pack has no start").remedy("name a place");
        Ok(World::new(pack, place.ok_or_else(nowhere)?, self.seed, self.difficulty))
    }
}

/// The same input for some frames. Its commands belong to the first of them only.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Run {
    frames: u64,
    input: Input,
}

impl Run {
    fn inputs(self) -> impl Iterator<Item = Input> {
        let pads = self.input.pads;
        std::iter::once(self.input).chain((1..self.frames).map(move |_| Input::from(pads)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    /// The rules version that it was recorded under.
    pub rules: Option<u32>,
    /// The hash of the pack that it was recorded with.
    pub content: Option<u64>,
    /// The line of `start`, for when the pack has no such place.
    pub start_line: Option<usize>,
    runs: Vec<Run>,
    /// Counts of frames played, in order, each with the game's hash at that point.
    hashes: Vec<(u64, u64)>,
    frames: u64,
}

impl Replay {
    /// An empty recording under today's rules, of the pack with this hash.
    pub fn recording(setup: Setup, content: u64) -> Self {
        Self { setup, rules: Some(RULES_VERSION), content: Some(content), ..Self::default() }
    }

    /// How many frames it plays.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// How many times its input changes.
    pub fn lines(&self) -> usize {
        self.runs.len()
    }

    /// Makes room for this many more changes of input.
    pub fn reserve(&mut self, lines: usize) {
        self.runs.reserve(lines);
    }

    /// Adds one frame.
    pub fn push(&mut self, input: &Input) {
        self.hold(input, 1);
    }

    fn hold(&mut self, input: &Input, frames: u64) {
        self.frames += frames;
        match self.runs.last_mut() {
            Some(run) if run.input.pads == input.pads && input.commands.is_empty() => {
                run.frames += frames
            }
            _ => self.runs.push(Run { frames, input: input.clone() }),
        }
    }

    /// Notes the game's hash after the frames so far.
    pub fn push_hash(&mut self, hash: u64) {
        self.hashes.pop_if(|&mut (frames, _)| frames == self.frames);
        self.hashes.push((self.frames, hash));
    }

    /// The hash that was noted after this many frames, if one was.
    pub(crate) fn hash_after(&self, frames: u64) -> Option<u64> {
        let index = self.hashes.binary_search_by_key(&frames, |&(frames, _)| frames).ok()?;
        Some(self.hashes[index].1)
    }

    /// Each frame's input.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + '_ {
        self.runs.iter().cloned().flat_map(Run::inputs)
    }

    /// Each frame's input, for a reader that outlives the replay.
    pub(crate) fn into_inputs(self) -> impl Iterator<Item = Input> {
        self.runs.into_iter().flat_map(Run::inputs)
    }

    /// Forgets all but the first `frames`.
    pub fn truncate(&mut self, frames: u64) {
        while let Some(run) = self.runs.last_mut().filter(|_| self.frames > frames) {
            let cut = run.frames.min(self.frames - frames);
            run.frames -= cut;
            self.frames -= cut;
            self.runs.pop_if(|run| run.frames == 0);
        }
        self.hashes.truncate(self.hashes.partition_point(|&(after, _)| after <= frames));
    }
}
