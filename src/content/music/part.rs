//! One voice's bars in one section, written like `@flute D5:4 F5:2 r | A5:6 ~:2 | %`.

use std::sync::Arc;

use super::instrument::{FULL_VOLUME, Instrument};
use super::text::Line;
use super::tune::Note;
use super::{Channel, Named};
use crate::content::Problem;

/// The most steps in a bar.
pub const LONGEST_BAR: i32 = 96;

#[derive(Clone, Debug)]
enum Sound {
    Note(Note),
    Rest,
    /// The note before goes on.
    Tie,
}

/// Sounds and their lengths in steps.
type Bar = Arc<[(Sound, u32)]>;

#[derive(Clone, Debug, Default)]
pub struct Part {
    bars: Vec<Bar>,
    /// It ended in `...`, so it repeats to fill its section.
    pub repeats: bool,
}

/// What carries over from one note of a voice to the next, down the file.
pub struct VoiceState {
    pub channel: Channel,
    instrument: Option<Arc<Instrument>>,
    volume: u8,
    steps: Option<u32>,
}

impl VoiceState {
    pub fn new(channel: Channel) -> Self {
        Self { channel, instrument: None, volume: FULL_VOLUME as u8, steps: None }
    }

    /// Reads one word, which either changes the pen or makes a sound.
    fn read(
        &mut self,
        line: &Line,
        word: &str,
        instruments: &Named<Arc<Instrument>>,
    ) -> Result<Option<(Sound, u32)>, Problem> {
        let find = |name| line.find("instrument", name, instruments).map(|at| &instruments[at].1);
        if let Some(name) = word.strip_prefix('@') {
            // Even a misspelt one counts as chosen, or every later line would be blamed too.
            self.instrument = Some(Arc::default());
            self.instrument = Some(find(name)?.clone());
            return Ok(None);
        }
        if let Some(volume) = word.strip_prefix('v').filter(|rest| rest.parse::<i32>().is_ok()) {
            self.volume = line.number(volume, "volume", 0..=FULL_VOLUME)? as u8;
            return Ok(None);
        }
        let (name, steps) = word.split_once(':').map_or((word, None), |(a, b)| (a, Some(b)));
        if let Some(steps) = steps {
            self.steps = Some(line.number(steps, "length", 1..=LONGEST_BAR)? as u32);
        }
        let note = |number: i32, instrument: &Arc<Instrument>| {
            let number = number as u8;
            let instrument = instrument.clone();
            Sound::Note(Note { start: 0, length: 0, number, volume: self.volume, instrument })
        };
        let sound = match name {
            "r" => Sound::Rest,
            "~" => Sound::Tie,
            drum if self.channel == Channel::Noise => note(0, find(drum)?),
            _ => note(
                self.channel.read_note(line, name)?,
                self.instrument.as_ref().ok_or_else(|| {
                    line.source
                        .problem(format!("`{word}` has no instrument"))
                        .remedy("choose one before it with `@NAME`")
                })?,
            ),
        };
        let steps = self.steps.ok_or_else(|| {
            line.source
                .problem(format!("`{word}` has no length, and none comes before it"))
                .remedy(format!("write it like `{word}:4`"))
        })?;
        Ok(Some((sound, steps)))
    }
}

impl Part {
    /// Adds the bars on `line`, each of which must come to `bar_steps`.
    pub fn read(
        &mut self,
        line: &Line,
        state: &mut VoiceState,
        bar_steps: u32,
        instruments: &Named<Arc<Instrument>>,
    ) -> Result<(), Problem> {
        if self.repeats {
            let cause = format!("`{}` has already ended with `...`", line.keyword);
            return Err(line.source.problem(cause).remedy("put `...` on its last line only"));
        }
        let mut words = &line.words[..];
        if let Some((_, before)) = words.split_last().filter(|(last, _)| *last == "...") {
            words = before;
            self.repeats = true;
        }
        let bars = words.split(|word| word == "|").filter(|words| !words.is_empty());
        for (number, words) in (1..).zip(bars) {
            if words == ["%"] {
                let before = self.bars.last().cloned();
                self.bars
                    .push(before.ok_or_else(|| line.source.problem("`%` has no bar to repeat"))?);
                continue;
            }
            let sounds = words.iter().map(|word| state.read(line, word, instruments).transpose());
            let bar: Bar = sounds.flatten().collect::<Result<_, _>>()?;
            let steps: u32 = bar.iter().map(|(_, steps)| steps).sum();
            self.bars.push(bar);
            if steps != bar_steps {
                let cause = format!("bar {number} of this line has {steps} steps, not {bar_steps}");
                return Err(line.source.problem(cause));
            }
        }
        if self.bars.is_empty() {
            return Err(line.wrong_form(&format!("{} C4:4 E4 G4:8 | r:16", line.keyword)));
        }
        Ok(())
    }

    pub fn bars(&self) -> usize {
        self.bars.len()
    }

    /// Appends `bars` bars of its notes, from `step` on. A tie lengthens the last of `notes`.
    pub(crate) fn write_out(&self, bars: usize, mut step: u32, notes: &mut Vec<Note>) {
        for (sound, steps) in self.bars.iter().cycle().take(bars).flat_map(|bar| bar.iter()) {
            match (sound, notes.last_mut()) {
                (Sound::Note(note), _) => {
                    notes.push(Note { start: step, length: *steps, ..note.clone() });
                }
                (Sound::Tie, Some(last)) if last.start + last.length == step => {
                    last.length += steps;
                }
                (Sound::Tie | Sound::Rest, _) => {}
            }
            step += steps;
        }
    }
}
