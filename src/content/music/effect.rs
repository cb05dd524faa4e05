//! A sound effect: envelopes for the second pulse, the noise, or both.

use super::instrument::{ENVELOPES, Instrument, Tone};
use super::text::{self, Line, set_once};
use super::{Channel, Named};
use crate::content::{Problem, Problems};

const DEFAULT_PRIORITY: u8 = 5;

/// The word for each channel that an effect may borrow. The melody's is not among them.
const PARTS: [(&str, Channel); 2] = [("pulse", Channel::Pulse2), ("noise", Channel::Noise)];

/// A sound effect.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effect {
    priority: Option<u8>,
    /// By [`Channel`].
    parts: [Option<Instrument>; 4],
}

pub fn parse_all(lines: &[Line], problems: &mut Problems) -> Named<Effect> {
    text::blocks("effect", lines, problems, |head, body, problems| {
        let mut effect = Effect::default();
        let mistakes = body.iter().filter(|line| problems.take(effect.read(line)).is_none());
        if mistakes.count() == 0 {
            problems.take(effect.check(head));
        }
        effect
    })
}

impl Effect {
    fn read(&mut self, line: &Line) -> Result<(), Problem> {
        if line.keyword == "priority" {
            let priority = line.number(line.only_word("5")?, "priority", 0..=9)?;
            return set_once(line, "priority", &mut self.priority, priority as u8);
        }
        let Some(&(_, channel)) = PARTS.iter().find(|(word, _)| *word == line.keyword) else {
            let known = ["pulse", "noise", "priority", "effect"];
            return Err(line.source.unknown("setting", &line.keyword, known));
        };
        let (name, words) =
            line.words.split_first().ok_or_else(|| line.wrong_form("pulse volume 12..0*8"))?;
        if !ENVELOPES.contains(&name.as_str()) {
            return Err(line.source.unknown("envelope", name, ENVELOPES));
        }
        let part = self.parts[channel as usize].get_or_insert_default();
        part.read_envelope(line, name, words, |word| channel.read_note(line, word))
    }

    fn check(&self, head: &Line) -> Result<(), Problem> {
        let mut parts = self.parts.iter().flatten().peekable();
        if parts.peek().is_some() && parts.all(|part| part.own_frames().is_some()) {
            return Ok(());
        }
        Err(head
            .source
            .problem("this effect is incomplete")
            .remedy("give it both a `note` and a `volume`, for `pulse` or `noise` or each"))
    }

    /// It takes a channel from an effect of this priority or less.
    pub(crate) fn priority(&self) -> u8 {
        self.priority.unwrap_or(DEFAULT_PRIORITY)
    }

    /// For how many frames it borrows `channel`.
    pub fn frames(&self, channel: Channel) -> u32 {
        self.parts[channel as usize].as_ref().and_then(Instrument::own_frames).unwrap_or(0)
    }

    /// Its sound on `channel`, `age` frames after it began.
    pub fn tone(&self, channel: Channel, age: u32) -> Option<Tone> {
        self.parts[channel as usize].as_ref()?.tone(age, self.frames(channel))
    }
}
