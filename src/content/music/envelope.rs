//! A value for each frame of a note, written like `12 10*3 9..4*12 | 4 5`.

use super::text::Line;
use crate::content::Problem;

/// The longest envelope, in frames.
const MAX_FRAMES: i32 = 600;

#[derive(Clone, Debug, PartialEq)]
pub struct Envelope {
    /// Never empty.
    values: Vec<i16>,
    /// Where the part that repeats begins. Without a `|`, that is the last value.
    repeat: usize,
}

impl Envelope {
    /// Reads `words`, with `value` to read each single value in them.
    pub fn parse(
        line: &Line,
        words: &[String],
        value: impl Fn(&str) -> Result<i32, Problem>,
    ) -> Result<Self, Problem> {
        let mut values = Vec::new();
        let mut repeat = None;
        for word in words {
            if word == "|" {
                if repeat.replace(values.len()).is_some() {
                    return Err(line.source.problem("an envelope can have only one `|`"));
                }
                continue;
            }
            let (span, frames) = match word.split_once('*') {
                Some((span, frames)) => (span, line.number(frames, "length", 1..=MAX_FRAMES)?),
                None => (word.as_str(), 1),
            };
            let (from, to) = span.split_once("..").unwrap_or((span, span));
            let from = value(from)?;
            let to = value(to)?;
            if from != to && frames == 1 {
                let cause = format!("the slide `{word}` needs a length of two frames or more");
                return Err(line.source.problem(cause).remedy(format!("write it like `{span}*8`")));
            }
            let slope = f64::from(to - from) / f64::from((frames - 1).max(1));
            values.extend(
                (0..frames).map(|i| (f64::from(from) + slope * f64::from(i)).round() as i16),
            );
            if values.len() > MAX_FRAMES as usize {
                let cause = format!("this is longer than the limit of {MAX_FRAMES} frames");
                return Err(line.source.problem(cause));
            }
        }
        let repeat = repeat.unwrap_or(values.len().saturating_sub(1));
        if repeat == values.len() {
            return Err(line.source.problem("a value is missing at the end of this line"));
        }
        Ok(Self { values, repeat })
    }

    /// Frames until it first reaches its end.
    pub fn frames(&self) -> u32 {
        self.values.len() as u32
    }

    pub fn at(&self, frame: u32) -> i32 {
        let (once, repeated) = self.values.split_at(self.repeat);
        let frame = frame as usize;
        (*once.get(frame).unwrap_or_else(|| &repeated[(frame - once.len()) % repeated.len()]))
            .into()
    }
}
