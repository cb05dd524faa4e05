//! Reads a tune's file: settings, voices, sections of bars, and the order to play them in.

use std::sync::Arc;

use super::instrument::Instrument;
use super::part::{LONGEST_BAR, Part, VoiceState};
use super::text::{self, Line, set_once};
use super::tune::{Note, Voice};
use super::{Channel, Named, Tune, names, position};
use crate::content::{Files, Problem, Problems};

const MAX_VOICES: usize = 8;
const MAX_SPEEDS: usize = 16;
/// Ten minutes.
const MAX_FRAMES: u64 = 36_060;
const DEFAULT_BAR_STEPS: u32 = 16;
const KEYWORDS: [&str; 7] = ["speed", "bar", "layered", "voice", "section", "play", "loop"];

/// A voice that repeats another's notes a little later.
struct Echo {
    of: usize,
    steps: u32,
    instrument: Arc<Instrument>,
}

#[derive(Default)]
struct Section<'a> {
    /// By voice, each with the last line that added to it.
    parts: [Option<(Part, &'a Line)>; MAX_VOICES],
    /// The section that supplies the parts that this one leaves out.
    like: Option<usize>,
}

impl Section<'_> {
    fn bars(&self) -> usize {
        self.parts.iter().flatten().map(|(part, _)| part.bars()).max().unwrap_or(0)
    }
}

#[derive(Default)]
struct Score<'a> {
    /// Frames for each step, in rotation.
    speeds: Option<Vec<u32>>,
    bar_steps: Option<u32>,
    layered: bool,
    voices: Named<(VoiceState, Option<Echo>)>,
    sections: Named<Section<'a>>,
    play: Option<&'a Line>,
    repeat: Option<&'a Line>,
}

/// The tune in the file at `path`, unless it has a mistake.
pub fn load(
    files: &Files,
    path: &str,
    instruments: Option<&Named<Arc<Instrument>>>,
    problems: &mut Problems,
    warnings: &mut Problems,
) -> Option<Tune> {
    let known_problems = problems.total();
    let lines = text::read(files, path, problems)?;
    // Without the instruments, nearly every bar would be blamed.
    let instruments = instruments?;
    let mut score = Score::default();
    for line in &lines {
        // After a mistake in the settings, nearly every bar would be blamed for it.
        if line.keyword == "section"
            && score.sections.is_empty()
            && problems.total() > known_problems
        {
            break;
        }
        problems.take(score.read(line, instruments));
    }
    if problems.total() > known_problems {
        return None;
    }
    score.complete_sections(problems);
    score.check_order(problems);
    if problems.total() > known_problems {
        return None;
    }
    score.lint(&lines, warnings);
    problems.take(score.arrange(path))
}

impl<'a> Score<'a> {
    fn read(
        &mut self,
        line: &'a Line,
        instruments: &Named<Arc<Instrument>>,
    ) -> Result<(), Problem> {
        let words: Vec<&str> = line.words.iter().map(String::as_str).collect();
        match (line.keyword.as_str(), &words[..]) {
            ("speed", speeds) if (1..=MAX_SPEEDS).contains(&speeds.len()) => {
                let frames = |word: &&str| Ok(line.number(word, "speed", 1..=60)? as u32);
                let speeds = speeds.iter().map(frames).collect::<Result<_, Problem>>()?;
                set_once(line, "speed", &mut self.speeds, speeds)
            }
            ("speed", _) => Err(line.wrong_form("speed 7")),
            ("bar", _) if !self.sections.is_empty() => {
                Err(line.source.problem("`bar` comes after a section").remedy("move it to the top"))
            }
            ("bar", _) => {
                let steps = line.number(line.only_word("12")?, "bar length", 1..=LONGEST_BAR)?;
                set_once(line, "bar", &mut self.bar_steps, steps as u32)
            }
            ("layered", []) => {
                self.layered = true;
                Ok(())
            }
            ("layered", _) => Err(line.wrong_form("layered")),
            ("voice", [name, channel]) => self.add_voice(line, name, channel, None),
            ("voice", [name, channel, "echoes", of, "after", steps, "on", instrument]) => {
                let name_only = instrument.trim_start_matches('@');
                let echo = Echo {
                    of: line.find("voice", of, &self.voices)?,
                    steps: line.number(steps, "delay", 0..=LONGEST_BAR)? as u32,
                    instrument: instruments[line.find("instrument", name_only, instruments)?]
                        .1
                        .clone(),
                };
                self.add_voice(line, name, channel, Some(echo))
            }
            ("voice", [_, _, _, ..]) => {
                Err(line.wrong_form("voice echo pulse2 echoes melody after 3 on @flute"))
            }
            ("voice", _) => Err(line.wrong_form("voice melody pulse1")),
            ("section", [name]) => line.define(name, Section::default(), &mut self.sections),
            ("section", [name, "like", other]) => {
                let like = line.find("section", other, &self.sections);
                let section = Section { like: like.clone().ok(), ..Section::default() };
                line.define(name, section, &mut self.sections).and(like.map(drop))
            }
            ("section", _) => Err(line.wrong_form("section b like a")),
            ("play" | "loop", []) => Err(line.wrong_form(&format!("{} a a b", line.keyword))),
            ("play", _) => set_once(line, "play", &mut self.play, line),
            ("loop", _) => set_once(line, "loop", &mut self.repeat, line),
            _ => self.add_bars(line, instruments),
        }
    }

    fn add_voice(
        &mut self,
        line: &Line,
        name: &str,
        channel: &str,
        echo: Option<Echo>,
    ) -> Result<(), Problem> {
        if self.voices.len() == MAX_VOICES {
            return Err(line
                .source
                .problem(format!("this is past the limit of {MAX_VOICES} voices")));
        }
        if KEYWORDS.contains(&name) {
            return Err(line
                .source
                .problem(format!("`{name}` is a keyword"))
                .remedy("rename the voice"));
        }
        let found = Channel::ALL.into_iter().find(|known| known.name() == channel);
        let channel = found.ok_or_else(|| {
            line.source.unknown("channel", channel, Channel::ALL.map(Channel::name))
        })?;
        line.define(name, (VoiceState::new(channel), echo), &mut self.voices)
    }

    fn add_bars(
        &mut self,
        line: &'a Line,
        instruments: &Named<Arc<Instrument>>,
    ) -> Result<(), Problem> {
        let bar_steps = self.bar_steps();
        let voice = position(&self.voices, &line.keyword).ok_or_else(|| {
            line.source.unknown(
                "voice or setting",
                &line.keyword,
                names(&self.voices).chain(KEYWORDS),
            )
        })?;
        let (name, (state, None)) = &mut self.voices[voice] else {
            return Err(line.source.problem("an echo has no bars of its own"));
        };
        let Some((_, section)) = self.sections.last_mut() else {
            let cause = format!("these bars for `{name}` are in no section");
            return Err(line.source.problem(cause).remedy("put `section NAME` above them"));
        };
        let (part, last_line) = section.parts[voice].get_or_insert((Part::default(), line));
        *last_line = line;
        part.read(line, state, bar_steps, instruments)
    }

    fn bar_steps(&self) -> u32 {
        self.bar_steps.unwrap_or(DEFAULT_BAR_STEPS)
    }

    /// Copies in the parts that sections share, and checks that each one's parts end together.
    fn complete_sections(&mut self, problems: &mut Problems) {
        for index in 0..self.sections.len() {
            let (earlier, rest) = self.sections.split_at_mut(index);
            let (name, section) = &mut rest[0];
            if let Some(like) = section.like {
                for (part, shared) in section.parts.iter_mut().zip(&earlier[like].1.parts) {
                    *part = part.take().or_else(|| shared.clone());
                }
            }
            let bars = section.bars();
            let parts = section.parts.iter().flatten();
            for (part, line) in parts.filter(|(part, _)| !part.repeats && part.bars() < bars) {
                let voice = &line.keyword;
                let own = part.bars();
                let cause = format!("`{voice}` has {own} of the {bars} bars of section `{name}`");
                let remedy = "add the rest, or end its line with `...` to repeat it";
                problems.push(line.source.problem(cause).remedy(remedy));
            }
        }
    }

    /// Each section that `play` and `loop` name, with that line.
    fn order(&self) -> impl Iterator<Item = (&'a Line, &'a String)> {
        let lines = [self.play, self.repeat].into_iter().flatten();
        lines.flat_map(|line| line.words.iter().map(move |name| (line, name)))
    }

    fn check_order(&self, problems: &mut Problems) {
        for (line, name) in self.order() {
            problems.take(line.find("section", name, &self.sections));
        }
    }

    /// Warns of sections and voices that are never heard.
    fn lint(&self, lines: &[Line], warnings: &mut Problems) {
        for line in lines {
            let Some(name) = line.words.first() else { continue };
            let (is_heard, remedy) = match line.keyword.as_str() {
                "section" => {
                    let index = position(&self.sections, name);
                    let is_shared = self.sections.iter().any(|(_, other)| other.like == index);
                    (
                        is_shared || self.order().any(|(_, it)| it == name),
                        "name it in `play` or `loop`",
                    )
                }
                "voice" => {
                    let is_echo = line.words.len() > 2;
                    (is_echo || lines.iter().any(|other| other.keyword == *name), "give it bars")
                }
                _ => continue,
            };
            if !is_heard && self.order().next().is_some() {
                let cause = format!("the {} `{name}` is never heard", line.keyword);
                warnings.push(line.source.problem(cause).remedy(remedy));
            }
        }
    }

    fn arrange(&self, path: &str) -> Result<Tune, Problem> {
        let missing = |what: &str, example: &str| {
            Problem::new(path, format!("this tune has no {what}"))
                .remedy(format!("add a line like `{example}`"))
        };
        let speeds = self.speeds.as_ref().ok_or_else(|| missing("speed", "speed 7"))?;
        let frames_for = |steps: u64| {
            let rounds = steps / speeds.len() as u64;
            let rest = steps as usize % speeds.len();
            let sum = |speeds: &[u32]| u64::from(speeds.iter().sum::<u32>());
            rounds * sum(speeds) + sum(&speeds[..rest])
        };
        let frame_of = |step: u32| frames_for(step.into()) as u32;

        let mut notes = vec![Vec::new(); self.voices.len()];
        let mut step = 0;
        let mut loop_start = None;
        for line in [self.play, self.repeat].into_iter().flatten() {
            loop_start = (line.keyword == "loop").then(|| frame_of(step));
            for name in &line.words {
                let (_, section) = &self.sections[line.find("section", name, &self.sections)?];
                let steps = section.bars() as u32 * self.bar_steps();
                if steps == 0 {
                    return Err(line.source.problem(format!("section `{name}` has no bars")));
                }
                if frames_for(u64::from(step + steps)) > MAX_FRAMES {
                    return Err(line
                        .source
                        .problem("this tune is longer than the limit of 10 minutes"));
                }
                for (part, notes) in section.parts.iter().zip(&mut notes) {
                    if let Some((part, _)) = part {
                        part.write_out(section.bars(), step, notes);
                    }
                }
                step += steps;
            }
        }
        if step == 0 {
            return Err(missing("`play` or `loop` line", "loop a a b"));
        }
        for note in notes.iter_mut().flatten() {
            let start = frame_of(note.start);
            note.length = frame_of(note.start + note.length) - start;
            note.start = start;
        }

        let mut voices: Vec<Voice> = Vec::new();
        for ((_, (state, echo)), notes) in self.voices.iter().zip(notes) {
            let (notes, delay) = echo.as_ref().map_or((notes, 0), |echo| {
                let replay = |note: &Note| Note { instrument: echo.instrument.clone(), ..*note };
                let source = &voices[echo.of];
                (source.notes.iter().map(replay).collect(), source.delay + frame_of(echo.steps))
            });
            voices.push(Voice { channel: state.channel, notes, delay });
        }
        let bars = (0..step).step_by(self.bar_steps() as usize).map(frame_of).collect();
        Ok(Tune { voices, layered: self.layered, bars, frames: frame_of(step), loop_start })
    }
}
