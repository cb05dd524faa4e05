//! A tune ready to play. Its sound at any frame is looked up, so playing it needs only a frame
//! count.

use std::sync::Arc;

use super::instrument::{FULL_VOLUME, Instrument, SEMITONE, Tone};
use super::text::{Line, note_number};
use crate::content::Problem;

/// The channels that music uses. The DMC is left out: its fetches would shake the scanline splits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Pulse1,
    Pulse2,
    Triangle,
    Noise,
}

impl Channel {
    /// In the order of their registers.
    pub const ALL: [Self; 4] = [Self::Pulse1, Self::Pulse2, Self::Triangle, Self::Noise];

    /// What a tune's file calls it.
    pub fn name(self) -> &'static str {
        ["pulse1", "pulse2", "triangle", "noise"][self as usize]
    }

    /// The number of the note `word`, if this channel can play it.
    pub(super) fn read_note(self, line: &Line, word: &str) -> Result<i32, Problem> {
        // An 11-bit period reaches down to 54.6 Hz on a pulse, and half that on the triangle.
        let (range, names) = match self {
            Self::Noise => return line.number(word, "noise note", 0..=15),
            Self::Triangle => (21..=107, "A0 to B7"),
            Self::Pulse1 | Self::Pulse2 => (33..=119, "A1 to B8"),
        };
        match note_number(word) {
            Some(note) if range.contains(&note) => Ok(note),
            Some(_) => Err(line
                .source
                .problem(format!("`{word}` is out of range for {}", self.name()))
                .remedy(format!("use a note from {names}"))),
            None => Err(line
                .source
                .problem(format!("`{word}` is not a note"))
                .remedy("write a letter, any `#` or `b`, and an octave, like `F#4`")),
        }
    }
}

/// Times are in steps while a score is read, and in frames in a [`Tune`].
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Note {
    pub start: u32,
    pub length: u32,
    /// A MIDI note number; 0 for a drum, whose instrument has its own.
    pub number: u8,
    pub volume: u8,
    pub instrument: Arc<Instrument>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Voice {
    pub channel: Channel,
    /// In order of their starts.
    pub notes: Vec<Note>,
    /// Frames by which it lags the tune, if it is an echo.
    pub delay: u32,
}

/// A tune or fanfare.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tune {
    pub(super) voices: Vec<Voice>,
    pub(super) layered: bool,
    pub(super) bars: Vec<u32>,
    pub(super) frames: u32,
    pub(super) loop_start: Option<u32>,
}

impl Tune {
    /// Frames until it ends or first loops.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// The frame that it loops back to.
    pub fn loop_start(&self) -> Option<u32> {
        self.loop_start
    }

    /// The frame on which each bar begins.
    pub fn bars(&self) -> &[u32] {
        &self.bars
    }

    /// How many voices it can be built up from, if it is layered.
    pub fn layers(&self) -> Option<usize> {
        self.layered.then_some(self.voices.len())
    }

    /// The sound on `channel`, `frame` frames after the tune began. A layered tune plays only its
    /// first `voices`. Of the voices that share the channel, the last that is sounding is heard.
    pub fn tone(&self, channel: Channel, frame: u32, voices: u8) -> Option<Tone> {
        let playing = if self.layered { voices.into() } else { usize::MAX };
        let sharing = self.voices.iter().take(playing).filter(|voice| voice.channel == channel);
        sharing.rev().find_map(|voice| {
            let (note, age) = self.latest_note(&voice.notes, frame.checked_sub(voice.delay)?)?;
            let tone = note.instrument.tone(age, note.length)?;
            let pitch = tone.pitch + i32::from(note.number) * SEMITONE;
            Tone { pitch, ..tone }.scaled(note.volume, FULL_VOLUME as u8)
        })
    }

    /// The last note to have begun by `frame`, and how long ago.
    fn latest_note<'a>(&self, notes: &'a [Note], frame: u32) -> Option<(&'a Note, u32)> {
        let latest = |frame: u32| {
            let note = notes[..notes.partition_point(|note| note.start <= frame)].last()?;
            Some((note, frame - note.start))
        };
        let Some(start) = self.loop_start.filter(|_| frame >= self.frames) else {
            return latest(frame);
        };
        let into_loop = (frame - start) % (self.frames - start);
        // Until the loop's first note, what rings on is the end of the pass before.
        latest(start + into_loop)
            .filter(|(note, _)| note.start >= start)
            .or_else(|| latest(self.frames + into_loop))
    }
}
