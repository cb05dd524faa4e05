//! How a note's volume, duty and pitch move while it sounds.

use std::sync::Arc;

use super::Named;
use super::envelope::Envelope;
use super::text::{self, Line, set_once};
use crate::content::{Problem, Problems};

/// Pitches are in cents, so that a MIDI note number times this is a pitch.
pub const SEMITONE: i32 = 100;

/// The loudest volume.
pub const FULL_VOLUME: i32 = 15;

/// What one channel sounds like for one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// 1 to 15.
    pub volume: u8,
    /// 0 to 3. On the noise channel, an odd duty buzzes.
    pub duty: u8,
    /// In cents. The noise channel has "notes" 0 to 15, from low to high.
    pub pitch: i32,
    /// Vibrato or detuning, in cents from `pitch`.
    pub bend: i32,
}

/// A set of envelopes. Those left out stay at 0, except that the volume stays full.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Instrument {
    volume: Option<Envelope>,
    duty: Option<Envelope>,
    note: Option<Envelope>,
    bend: Option<Envelope>,
    /// The volume once the note has ended.
    release: Option<Envelope>,
    /// Frames by which each note ends early, to part it from the next.
    gap: Option<u32>,
}

/// The envelopes that instruments and effects both have.
pub const ENVELOPES: [&str; 4] = ["volume", "duty", "note", "bend"];

pub fn parse_all(lines: &[Line], problems: &mut Problems) -> Named<Arc<Instrument>> {
    text::blocks("instrument", lines, problems, |_, body, problems| {
        let mut instrument = Instrument::default();
        for line in body {
            problems.take(instrument.read(line));
        }
        Arc::new(instrument)
    })
}

impl Instrument {
    fn read(&mut self, line: &Line) -> Result<(), Problem> {
        let known = ENVELOPES.into_iter().chain(["release", "gap", "instrument"]);
        match line.keyword.as_str() {
            "gap" => {
                let frames = line.number(line.only_word("2")?, "gap", 0..=60)?;
                set_once(line, "gap", &mut self.gap, frames as u32)
            }
            name if known.clone().any(|known| known == name) => {
                let offset = |word: &str| line.number(word, "note offset", -48..=48);
                self.read_envelope(line, name, &line.words, offset)
            }
            other => Err(line.source.unknown("setting", other, known)),
        }
    }

    /// Reads the envelope called `name`, with `semitones` to read a value of `note`.
    pub(super) fn read_envelope(
        &mut self,
        line: &Line,
        name: &str,
        words: &[String],
        semitones: impl Fn(&str) -> Result<i32, Problem>,
    ) -> Result<(), Problem> {
        let (slot, range) = match name {
            "note" => (&mut self.note, None),
            "duty" => (&mut self.duty, Some(0..=3)),
            "bend" => (&mut self.bend, Some(-200..=200)),
            "release" => (&mut self.release, Some(0..=FULL_VOLUME)),
            _ => (&mut self.volume, Some(0..=FULL_VOLUME)),
        };
        let envelope = Envelope::parse(line, words, |word| match &range {
            Some(range) => line.number(word, name, range.clone()),
            None => Ok(semitones(word)? * SEMITONE),
        })?;
        set_once(line, name, slot, envelope)
    }

    /// How long it lasts as part of an effect, which needs both a volume and a note.
    pub(super) fn own_frames(&self) -> Option<u32> {
        self.note.as_ref().and(self.volume.as_ref()).map(Envelope::frames)
    }

    /// The sound `age` frames into a note of `frames`, at pitch 0; `None` while it is silent.
    pub fn tone(&self, age: u32, frames: u32) -> Option<Tone> {
        let held = frames.saturating_sub(self.gap.unwrap_or(0)).max(1);
        let volume_at = |age| self.volume.as_ref().map_or(FULL_VOLUME, |volume| volume.at(age));
        let volume = match (age.checked_sub(held), &self.release) {
            (None, _) => volume_at(age),
            (Some(since), Some(release)) if since < release.frames() => {
                release.at(since).min(volume_at(held - 1))
            }
            (Some(_), _) => 0,
        };
        let now =
            |envelope: &Option<Envelope>| envelope.as_ref().map_or(0, |values| values.at(age));
        (volume > 0).then(|| Tone {
            volume: volume as u8,
            duty: now(&self.duty) as u8,
            pitch: now(&self.note),
            bend: now(&self.bend),
        })
    }
}

impl Tone {
    /// The nearest of the noise channel's notes.
    pub fn noise_note(self) -> u8 {
        ((self.pitch + SEMITONE / 2) / SEMITONE).clamp(0, 15) as u8
    }

    /// At `part` out of `whole` of its volume, rounded up so that only a part of 0 silences it.
    pub fn scaled(self, part: u8, whole: u8) -> Option<Self> {
        let volume = (u16::from(self.volume) * u16::from(part)).div_ceil(whole.into()) as u8;
        (volume > 0).then_some(Self { volume, ..self })
    }
}
