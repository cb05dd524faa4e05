//! `data/game.toml`: how the game feels, and where it starts.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::art::{Palette, Screen};
use super::paging::{LINE_WIDTH, PAGE_LINES, wrap};
use super::{Condition, Id, Level, Loader, Name, Problem, Speed, TomlFile, UNDERCROFT};

pub(super) const PATH: &str = "data/game.toml";
const LEAF_LINES: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// From easiest to hardest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The difficulty as files and commands spell it.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

impl std::str::FromStr for Difficulty {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| format!("`{text}` is not a difficulty; use easy, normal or hard"))
    }
}

/// What a difficulty changes, in percent.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaling {
    /// Of damage taken. Parts of a half heart add up over hits.
    pub damage: u8,
    /// Of enemies' speed.
    pub pace: u8,
    /// Of the chance that a heart drops.
    pub hearts: u8,
    /// Half hearts that a fall costs, whatever `damage` is.
    pub fall: u8,
}

/// Times are in frames and distances in pixels. `data/game.toml` explains each.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feel {
    pub hearts: u8,
    pub walk: Speed,
    pub carry: Speed,
    pub corner_slide: u8,
    pub door_slide: u8,
    pub sword_wind_up: u8,
    pub sword_active: u8,
    pub sword_recovery: u8,
    pub sword_reach: u8,
    pub sword_width: u8,
    pub press_buffer: u8,
    pub safety: u8,
    pub knock_back: u8,
    pub hit_stop: u8,
    pub room_calm: u8,
    pub push_delay: u8,
    pub dash: Speed,
    pub dash_frames: u8,
    pub dash_recharge: u8,
    pub dash_damage: u8,
    pub throw: Speed,
    pub throw_range: u8,
    pub throw_damage: u8,
    pub boomerang: Speed,
    pub boomerang_range: u8,
    pub boomerang_damage: u8,
    pub arrow: Speed,
    pub arrow_range: u8,
    pub arrow_damage: u8,
    pub flame: Speed,
    pub flame_range: u8,
    pub flame_damage: u8,
    pub bomb_fuse: u8,
    pub bomb_damage: u8,
    pub grapple: Speed,
    pub grapple_range: u8,
    pub grapple_damage: u8,
    pub slide: Speed,
    pub stun: u8,
    pub drop_life: u16,
}

/// What a party has when it first comes to a place, for starting there directly.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    /// The facts that are true.
    pub has: Condition,
    pub hearts: Option<NonZeroU8>,
}

/// One page of the opening or the ending: some lines under a picture.
#[derive(Debug)]
pub struct Leaf {
    pub screen: Id<Screen>,
    pub lines: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Rules {
    pub bar_palette: Palette,
    pub feel: Feel,
    /// Where the story begins, if the pack has one.
    pub start: Option<Id<Level>>,
    /// What ends the story, if anything does.
    pub won: Option<Condition>,
    /// Conditions, each with lines that say what to do next. The pause screen shows the first that holds.
    pub goals: Vec<(Condition, Vec<String>)>,
    /// Shown before a new story, and once it is won.
    pub opening: Vec<Leaf>,
    pub ending: Vec<Leaf>,
    /// By the name of the place.
    pub arrivals: BTreeMap<String, Arrival>,
    scalings: [Scaling; 3],
}

impl Rules {
    /// What `difficulty` changes.
    pub fn scaling(&self, difficulty: Difficulty) -> Scaling {
        self.scalings[difficulty as usize]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    start: Option<Name>,
    won: Option<Name>,
    bar_palette: Palette,
    feel: toml::Spanned<Feel>,
    easy: Scaling,
    normal: Scaling,
    hard: Scaling,
    #[serde(default)]
    arrivals: BTreeMap<Name, ArrivalEntry>,
    #[serde(default)]
    goals: Vec<GoalEntry>,
    #[serde(default)]
    opening: Vec<LeafEntry>,
    #[serde(default)]
    ending: Vec<LeafEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LeafEntry {
    screen: Name,
    text: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ArrivalEntry {
    has: Name,
    hearts: Option<NonZeroU8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GoalEntry {
    when: Option<Name>,
    text: Name,
}

pub(super) fn load(loader: &mut Loader) -> Result<(), Problem> {
    let Some((file, entry)) = loader.toml::<RulesFile>(PATH) else { return Ok(()) };
    let feel = entry.feel.get_ref().clone();
    let Feel { walk, throw, boomerang, arrow, flame, grapple, slide, .. } = feel;
    if feel.hearts == 0
        || [walk, throw, boomerang, arrow, flame, grapple, slide].contains(&Speed(0))
    {
        let cause = "`hearts`, `walk`, `throw`, `boomerang`, `arrow`, `flame`, `grapple` and \
                     `slide` must each be more than 0";
        return Err(file.at(&entry.feel).problem(cause));
    }
    let start = loader.attempt(|loader| file.find_optional(&loader.pack.levels, &entry.start));
    let mut rules = Rules {
        bar_palette: entry.bar_palette,
        feel,
        start: start.flatten(),
        scalings: [entry.easy, entry.normal, entry.hard],
        ..Rules::default()
    };
    let condition = |loader: &mut Loader, text: &Name| {
        loader
            .attempt(|loader| loader.condition(text.get_ref(), &file.at(text)))
            .unwrap_or_default()
    };
    rules.won = entry.won.as_ref().map(|text| condition(loader, text));
    for (place, ArrivalEntry { has, hearts }) in &entry.arrivals {
        if place.get_ref() != UNDERCROFT {
            loader.attempt(|loader| file.find(&loader.pack.levels, place));
        }
        let arrival = Arrival { has: condition(loader, has), hearts: *hearts };
        rules.arrivals.insert(place.get_ref().clone(), arrival);
    }
    for GoalEntry { when, text } in &entry.goals {
        let when = when.as_ref().map(|when| condition(loader, when)).unwrap_or_default();
        let lines = loader.attempt(|loader| lines_of(loader, &file, text, ("a goal", PAGE_LINES)));
        rules.goals.push((when, lines.unwrap_or_default()));
    }
    [rules.opening, rules.ending] = [&entry.opening, &entry.ending].map(|entries| {
        let leaf = |LeafEntry { screen, text }: &LeafEntry| {
            loader.attempt(|loader| {
                let lines = lines_of(loader, &file, text, ("a page", LEAF_LINES))?;
                Ok(Leaf { screen: file.find(&loader.pack.screens, screen)?, lines })
            })
        };
        entries.iter().filter_map(leaf).collect()
    });
    loader.pack.rules = rules;
    Ok(())
}

/// `text` wrapped, if it fits the lines that there are for `what`.
fn lines_of(
    loader: &Loader,
    file: &TomlFile,
    text: &Name,
    (what, most): (&str, usize),
) -> Result<Vec<String>, Problem> {
    let lines = wrap(&loader.pack.printable(text.get_ref(), &file.at(text))?, LINE_WIDTH);
    let cause = || format!("{what} must fit on {most} lines of {LINE_WIDTH} characters");
    (lines.len() <= most).then_some(lines).ok_or_else(|| file.at(text).problem(cause()))
}
