//! Tunes and sound effects, read from text. `docs/music.md` describes the files.

mod effect;
mod envelope;
mod instrument;
mod part;
mod score;
mod text;
mod tune;

use serde::{Deserialize, Serialize};

pub use effect::Effect;
pub use instrument::{Instrument, SEMITONE, Tone};
pub use tune::{Channel, Tune};

use super::{Files, Problem, Problems};

const INSTRUMENTS: &str = "data/music/instruments.txt";
pub(super) const EFFECTS: &str = "data/music/effects.txt";
const TUNES: &str = "data/music/tunes";
/// The most tunes, effects, instruments, or sections of one tune.
const MAX_NAMES: usize = 256;
/// In all tunes, with every repeat written out.
const MAX_NOTES: usize = 4_000_000;

/// A tune of one [`Soundtrack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TuneId(u16);

/// A sound effect of one [`Soundtrack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EffectId(u16);

/// Things and their names, in the order that they were defined.
type Named<T> = Vec<(String, T)>;

fn names<T>(things: &Named<T>) -> impl Iterator<Item = &str> {
    things.iter().map(|(name, _)| name.as_str())
}

fn position<T>(things: &Named<T>, name: &str) -> Option<usize> {
    names(things).position(|known| known.eq_ignore_ascii_case(name))
}

/// All of a pack's music and sound effects.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundtrack {
    tunes: Named<Tune>,
    effects: Named<Effect>,
    /// Whether the file of effects is missing or could not be read.
    pub(super) lacks_effects: bool,
}

impl Soundtrack {
    /// Reads `data/music`; a pack without it is silent. Whatever has a mistake keeps its name, so
    /// that the files that refer to it are not blamed too.
    pub fn load(files: &Files, problems: &mut Problems) -> Self {
        Self::load_with_warnings(files, problems, &mut Problems::default())
    }

    /// Like [`Self::load`], and also notes what is never heard.
    pub(crate) fn load_with_warnings(
        files: &Files,
        problems: &mut Problems,
        warnings: &mut Problems,
    ) -> Self {
        let paths = files.paths();
        let read = |path, problems: &mut Problems| match paths.contains(path) {
            true => text::read(files, path, problems),
            false => Some(Vec::new()),
        };
        let instruments =
            read(INSTRUMENTS, problems).map(|it| instrument::parse_all(&it, problems));
        let effects = read(EFFECTS, problems).map(|it| effect::parse_all(&it, problems));
        let lacks_effects = effects.is_none() || !paths.contains(EFFECTS);

        let mut tunes = Named::new();
        let mut notes = 0;
        for (name, path) in files.list(TUNES, "txt") {
            if tunes.len() == MAX_NAMES {
                let cause = format!("there are more tunes than the limit of {MAX_NAMES}");
                problems.push(Problem::new(TUNES, cause));
                break;
            }
            if position(&tunes, &name).is_some() {
                let cause = "another tune has this name, apart from letter case";
                problems.push(Problem::new(&path, cause).remedy("rename one of them"));
            }
            let mut tune = score::load(files, &path, instruments.as_ref(), problems, warnings);
            let was_within = notes <= MAX_NOTES;
            notes +=
                tune.iter().flat_map(|tune| &tune.voices).map(|it| it.notes.len()).sum::<usize>();
            if tune.take_if(|_| notes > MAX_NOTES).is_some() && was_within {
                let cause = "this takes the pack past the limit of 4,000,000 notes in all";
                problems.push(Problem::new(&path, cause));
            }
            tunes.push((name.to_ascii_lowercase(), tune.unwrap_or_default()));
        }
        Self { tunes, effects: effects.unwrap_or_default(), lacks_effects }
    }

    /// The tune or fanfare called `name`.
    pub fn tune(&self, name: &str) -> Option<TuneId> {
        position(&self.tunes, name).map(|index| TuneId(index as u16))
    }

    /// The effect called `name`.
    pub fn effect(&self, name: &str) -> Option<EffectId> {
        position(&self.effects, name).map(|index| EffectId(index as u16))
    }

    /// The name of every tune and fanfare.
    pub fn tune_names(&self) -> impl Iterator<Item = &str> {
        names(&self.tunes)
    }

    /// The name of every effect.
    pub fn effect_names(&self) -> impl Iterator<Item = &str> {
        names(&self.effects)
    }

    /// `None` if the id is from another soundtrack, as after a reload.
    pub fn get_tune(&self, id: TuneId) -> Option<&Tune> {
        self.tunes.get(usize::from(id.0)).map(|(_, tune)| tune)
    }

    /// `None` if the id is from another soundtrack, as after a reload.
    pub fn get_effect(&self, id: EffectId) -> Option<&Effect> {
        self.effects.get(usize::from(id.0)).map(|(_, effect)| effect)
    }
}
