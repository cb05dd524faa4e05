//! Reads a replay's text.

use std::collections::BTreeSet;
use std::str::FromStr;

use super::{FORMAT, FRAME_LIMIT, Replay};
use crate::content::{Problem, Problems, read_json};
use crate::save::{SLOTS, SaveSlot};
use crate::sim::{Buttons, Command, Input, PLAYERS, PlayerId, TextSpeed};

const SETTINGS: &[&str] = &[
    "start",
    "seed",
    "difficulty",
    "players",
    "hosted",
    "format",
    "rules",
    "content",
    "best-depth",
    "save1",
    "save2",
    "save3",
];
/// Bounds memory: a parsed line takes many times its length.
const MAX_LINES: usize = 8_000_000;
/// A file with more is probably not a replay.
const MAX_MISTAKES: usize = 20;
const TOO_LONG: &str = "this passes a replay's limit of 100 hours";
const BUTTONS: [&str; 8] = ["up", "down", "left", "right", "a", "b", "select", "start"];

struct Reader<'a> {
    file: &'a str,
    replay: Replay,
    settings_seen: BTreeSet<String>,
    /// Commands that wait for the next line of frames.
    next: Input,
    /// Whether the format is a later one, in which every other line might seem wrong.
    is_newer: bool,
}

impl Replay {
    /// Parses `text`, which problems call `file`, or gives its mistakes.
    pub fn parse(file: &str, text: &str) -> Result<Self, Problems> {
        // Counted first, since ten million lines would fill a gigabyte on the way to the limit.
        let mut total = 0_u64;
        let passes_limit = |line: &str| {
            let count = line.split_ascii_whitespace().next().and_then(|word| word.parse().ok());
            total = total.saturating_add(count.unwrap_or(0));
            total > FRAME_LIMIT
        };
        if let Some(index) = text.lines().position(passes_limit) {
            return Err(Problem::new(file, TOO_LONG).line(index + 1).into());
        }
        if text.lines().nth(MAX_LINES).is_some() {
            let cause = "this replay is longer than the limit of 8,000,000 lines";
            return Err(Problem::new(file, cause).line(MAX_LINES + 1).into());
        }
        let mut reader = Reader {
            file,
            replay: Self::default(),
            settings_seen: BTreeSet::new(),
            next: Input::default(),
            is_newer: false,
        };
        let mut problems = Problems::default();
        for (number, line) in (1..).zip(text.lines()) {
            problems.take(reader.line(line.trim(), number).map_err(|it| it.line(number)));
            if reader.is_newer || problems.len() == MAX_MISTAKES {
                break;
            }
        }
        // A line of frames with a mistake in it would leave its commands waiting too.
        if problems.is_empty() && !reader.next.commands.is_empty() {
            let problem = Problem::new(file, "the last command has no frame to happen in");
            problems.push(problem.line(text.lines().count()).remedy("add a line such as `1 -`"));
        }
        problems.or(reader.replay)
    }
}

impl Reader<'_> {
    fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::new(self.file, cause)
    }

    fn line(&mut self, line: &str, number: usize) -> Result<(), Problem> {
        let bare = line.split('#').next().unwrap_or_default().trim();
        if bare.is_empty() {
            Ok(())
        } else if let Some(command) = bare.strip_prefix('@') {
            self.command(&command.to_lowercase())
        } else if let Some((key, value)) = bare.split_once('=') {
            // A save is JSON, in which # starts no comment.
            let value = if value.trim().starts_with('{') { &line[key.len() + 1..] } else { value };
            self.setting(&key.trim().to_lowercase(), value.trim(), number)
        } else {
            self.frames(bare)
        }
    }

    fn number<T: FromStr>(&self, text: &str, what: &str) -> Result<T, Problem> {
        text.parse().map_err(|_| self.problem(format!("`{text}` is not {what}")))
    }

    fn hash(&self, text: &str) -> Result<u64, Problem> {
        u64::from_str_radix(text, 16).map_err(|_| self.problem(format!("`{text}` is not a hash")))
    }

    /// A player's number as people count, from 1.
    fn player(&self, text: &str) -> Result<u8, Problem> {
        let number = text.parse().ok().filter(|number| (1..=PLAYERS as u8).contains(number));
        number.ok_or_else(|| {
            self.problem(format!("`{text}` is not from 1 to the limit of 4 players"))
        })
    }

    fn setting(&mut self, key: &str, value: &str, line: usize) -> Result<(), Problem> {
        if self.replay.frames > 0 {
            return Err(self
                .problem("settings come before the frames")
                .remedy("move this line up"));
        }
        if !self.settings_seen.insert(key.to_owned()) {
            return Err(self.problem(format!("`{key}` is set twice")).remedy("remove one"));
        }
        let word = value.trim_matches(['"', '\'']);
        let slot = (0..SLOTS).find(|slot| key == format!("save{}", slot + 1));
        match (key, slot) {
            ("start", _) => {
                self.replay.setup.start = Some(word.to_owned());
                self.replay.start_line = Some(line);
            }
            ("seed", _) => {
                self.replay.setup.seed = self.number(word, "a seed, which is a whole number")?
            }
            ("difficulty", _) => {
                self.replay.setup.difficulty =
                    word.parse().map_err(|cause: String| self.problem(cause))?;
            }
            ("players", _) => self.replay.setup.players = self.player(word)?,
            ("hosted", _) => self.replay.setup.is_hosted = self.number(word, "true or false")?,
            ("format", _) if self.number::<u32>(word, "a format version")? > FORMAT => {
                let problem =
                    self.problem(format!("this replay is in format {word}, newer than {FORMAT}"));
                self.is_newer = true;
                return Err(problem.remedy("update Emberwick"));
            }
            ("format", _) => {}
            ("rules", _) => self.replay.rules = Some(self.number(word, "a rules version")?),
            ("content", _) => self.replay.content = Some(self.hash(word)?),
            ("best-depth", _) => {
                self.replay.setup.profile.best_depth = self.number(word, "a depth")?
            }
            (_, Some(slot)) if word == "unreadable" => {
                self.replay.setup.profile.slots[slot] = SaveSlot::Unreadable;
            }
            (_, Some(slot)) => {
                let save = read_json(self.file, value).map_err(|problem| Problem {
                    cause: format!("this is not a save: {}", problem.cause),
                    ..problem
                })?;
                self.replay.setup.profile.slots[slot] = SaveSlot::Used(save);
            }
            _ => return Err(Problem::unknown(self.file, "setting", key, SETTINGS.iter().copied())),
        }
        Ok(())
    }

    fn command(&mut self, text: &str) -> Result<(), Problem> {
        const MAX_WORDS: usize = 3;
        let id = |number| self.player(number).map(|number| -> PlayerId { number - 1 });
        let command = match text.split_whitespace().take(MAX_WORDS + 1).collect::<Vec<_>>()[..] {
            ["hash", hash] => {
                let hash = self.hash(hash)?;
                self.replay.push_hash(hash);
                return Ok(());
            }
            ["join", player] => Command::Join { player: id(player)?, tethered: true },
            ["join", player, "apart"] => Command::Join { player: id(player)?, tethered: false },
            ["leave", player] => Command::Leave(id(player)?),
            ["equip", player, item] => {
                Command::Equip(id(player)?, self.number::<u16>(item, "an item's number")?.into())
            }
            [verb @ ("wear" | "remove"), player, item] => {
                let item = self.number::<u16>(item, "an item's number")?.into();
                Command::Wear(id(player)?, item, verb == "wear")
            }
            ["browse", player] => Command::Browse(id(player)?, true),
            ["resume", player] => Command::Browse(id(player)?, false),
            ["text", player, speed] => {
                let unknown = || self.problem("text is slow, normal, fast or instant");
                Command::Text(id(player)?, TextSpeed::named(speed).ok_or_else(unknown)?)
            }
            ["retry", player] => Command::Retry(id(player)?),
            ["entrance", player] => Command::Entrance(id(player)?),
            ["travel", player, to] => {
                Command::Travel(id(player)?, self.number(to, "a shelter's number")?)
            }
            ["retreat"] => Command::Retreat,
            _ => {
                let problem = self.problem(format!("`@{text}` is not a command"));
                return Err(problem.remedy("write one like `@ join 2` or `@ leave 2`"));
            }
        };
        let pushed = self.next.commands.try_push(command);
        pushed.map_err(|_| self.problem("one frame is limited to 8 commands"))
    }

    fn frames(&mut self, text: &str) -> Result<(), Problem> {
        let shape = "write a number of frames and then buttons, like `30 right+a` or `60 -`";
        let (count, pads) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if !count.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(self
                .problem(format!("`{count:.40}` is not a number of frames"))
                .remedy(shape));
        }
        let frames =
            count.parse().ok().filter(|&frames| frames <= FRAME_LIMIT - self.replay.frames);
        let frames = frames.ok_or_else(|| self.problem(TOO_LONG))?;
        for (index, pad) in pads.split('|').enumerate() {
            let buttons = self.buttons(pad).map_err(|problem| match problem.remedy {
                Some(_) => problem,
                None => problem.remedy(shape),
            })?;
            if index == PLAYERS {
                return Err(self.problem("this line has more pads than the limit of 4 players"));
            }
            self.next.pads[index] = buttons;
        }
        if frames > 0 {
            self.replay.hold(&self.next, frames);
            self.next.commands.clear();
        }
        self.next.pads = Default::default();
        Ok(())
    }

    fn buttons(&self, text: &str) -> Result<Buttons, Problem> {
        let button = |name: &str| match name.trim() {
            "" => Err(self.problem("a button is missing")),
            // Word processors turn a lone hyphen into a dash.
            "-" | "–" | "—" => Ok(Buttons::empty()),
            name if name.contains([' ', '\t', ',']) => Err(self
                .problem(format!("`{name}` is not one button"))
                .remedy("join buttons with +")),
            name => Buttons::from_name(&name.to_uppercase())
                .ok_or_else(|| Problem::unknown(self.file, "button", name, BUTTONS)),
        };
        text.split('+').map(button).collect()
    }
}
