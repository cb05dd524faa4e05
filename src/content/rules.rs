//! `data/game.toml`: how the game feels, and where it starts.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::art::{Palette, Screen};
use super::dungeon::Undercroft;
use super::moves::{self, Moves, ParryEntry, SpinEntry, Weight};
use super::text_wrap::{LINE_WIDTH, PAGE_LINES, is_no_break, wrap};
use super::{Condition, Id, Level, Loader, MAX_HEARTS, Name, Problem, Speed, TomlFile, UNDERCROFT};

const STORY_PAGE_LINES: usize = 4;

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
    #[serde(default)]
    pub fast_belts_hold_dash: bool,
    #[serde(default)]
    pub fair_fights: bool,
    #[serde(default)]
    pub blows_follow_hearts: bool,
    /// These three are read into [`Rules::moves`].
    pub(super) spin: Option<SpinEntry>,
    pub(super) parry: Option<ParryEntry>,
    pub(super) weight: Option<Weight>,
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
pub struct StoryPage {
    pub screen: Id<Screen>,
    pub lines: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Rules {
    pub bar_palette: Palette,
    pub feel: Feel,
    pub moves: Moves,
    /// Where the story begins, if the pack has one.
    pub start: Option<Id<Level>>,
    /// What ends the story, if anything does.
    pub won: Option<Condition>,
    /// Conditions, each with lines that say what to do next. The pause screen shows the first that
    /// holds.
    pub goals: Vec<(Condition, Vec<String>)>,
    /// Shown before a new story, and once it is won.
    pub opening: Vec<StoryPage>,
    pub ending: Vec<StoryPage>,
    /// By the name of the place.
    pub arrivals: BTreeMap<String, Arrival>,
    scalings: [Scaling; 3],
}

impl Rules {
    pub(crate) const PATH: &str = "data/game.toml";

    /// What `difficulty` changes.
    pub(crate) fn scaling(&self, difficulty: Difficulty) -> Scaling {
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
    opening: Vec<StoryPageEntry>,
    #[serde(default)]
    ending: Vec<StoryPageEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoryPageEntry {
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
    let Some((file, entry)) = loader.toml::<RulesFile>(Rules::PATH) else { return Ok(()) };
    let feel = entry.feel.get_ref().clone();
    loader.lacks_bar_palette = !file.is_intact() && entry.bar_palette == Palette::default();
    check_feel(loader, &file, &entry.feel);
    if file.is_intact() {
        validate(loader, &file, &entry);
    }
    let start = loader.attempt(|loader| file.find_optional(&loader.pack.levels, &entry.start));
    let mut rules = Rules {
        bar_palette: entry.bar_palette,
        moves: moves::read(loader, &file, &file.at(&entry.feel), &feel),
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
        let lints = [
            (
                hearts.is_some_and(|it| it.get() > MAX_HEARTS),
                "has more `hearts` than a party can",
                "give 14 at most",
            ),
            (
                place.get_ref() == UNDERCROFT && !Undercroft::is_in(loader.files),
                "is not used, since the pack has no Undercroft",
                "remove it",
            ),
        ];
        loader.warn_if(&file.at(place), format_args!("the arrival in `{place}`"), &lints);
        let arrival = Arrival { has: condition(loader, has), hearts: *hearts };
        let lint = (
            arrival.has.clauses.iter().any(|terms| terms.len() > 1),
            "has an `or`, which gives nothing",
            "name one of the two",
        );
        loader.warn_if(&file.at(has), format_args!("the arrival in `{place}`"), &[lint]);
        rules.arrivals.insert(place.get_ref().clone(), arrival);
    }
    for GoalEntry { when, text } in &entry.goals {
        let when = when.as_ref().map(|when| condition(loader, when)).unwrap_or_default();
        let lines = loader.attempt(|loader| lines_of(loader, &file, text, ("a goal", PAGE_LINES)));
        rules.goals.push((when, lines.unwrap_or_default()));
    }
    [rules.opening, rules.ending] = [&entry.opening, &entry.ending].map(|entries| {
        let story_page = |StoryPageEntry { screen, text }: &StoryPageEntry| {
            let lines =
                loader.attempt(|it| lines_of(it, &file, text, ("a page", STORY_PAGE_LINES)));
            let screen = loader.attempt(|it| file.find(&it.pack.screens, screen));
            Some(StoryPage { screen: screen?, lines: lines? })
        };
        entries.iter().filter_map(story_page).collect()
    });
    loader.pack.rules = rules;
    Ok(())
}

/// Reports each value of `[feel]` with which something could never happen.
fn check_feel(loader: &mut Loader, file: &TomlFile, entry: &toml::Spanned<Feel>) {
    let source = file.at(entry);
    let feel = entry.get_ref();
    let vital = [
        ("hearts", feel.hearts.into()),
        ("walk", feel.walk.0),
        ("throw", feel.throw.0),
        ("boomerang", feel.boomerang.0),
        ("arrow", feel.arrow.0),
        ("flame", feel.flame.0),
        ("grapple", feel.grapple.0),
        ("slide", feel.slide.0),
    ];
    for (key, _) in vital.into_iter().filter(|&(_, value)| value == 0) {
        loader.problems.push(source.problem(format!("`{key}` of `[feel]` must be more than 0")));
    }
    let useful = [
        ("carry", feel.carry.0),
        ("sword_active", feel.sword_active.into()),
        ("sword_reach", feel.sword_reach.into()),
        ("sword_width", feel.sword_width.into()),
        ("throw_range", feel.throw_range.into()),
        ("boomerang_range", feel.boomerang_range.into()),
        ("arrow_range", feel.arrow_range.into()),
        ("flame_range", feel.flame_range.into()),
        ("grapple_range", feel.grapple_range.into()),
        ("drop_life", feel.drop_life.into()),
    ];
    for (key, value) in useful {
        let lint = (value == 0, "of `[feel]` is 0, which makes that useless", "give it more");
        loader.warn_if(&source, format_args!("`{key}`"), &[lint]);
    }
    let lint = (feel.hearts > MAX_HEARTS, "is more than a party can have", "give 14 at most");
    loader.warn_if(&source, "`hearts` of `[feel]`", &[lint]);
}

/// Warns of parts of the story that are never shown.
fn validate(loader: &mut Loader, file: &TomlFile, entry: &RulesFile) {
    let is_always = |when: &Name| when.get_ref().trim().is_empty();
    let mut hidden =
        entry.goals.iter().skip_while(|goal| !goal.when.as_ref().is_none_or(is_always));
    let lints = [
        (
            hidden.nth(1).map(|goal| &goal.text),
            "this goal is never shown, since an earlier one has no `when`",
            "put that one last",
        ),
        (
            entry.won.as_ref().filter(|won| is_always(won)),
            "`won` is empty, so the story is won at once",
            "name a flag or an item",
        ),
        (
            entry.opening.first().filter(|_| entry.start.is_none()).map(|page| &page.text),
            "the opening is never shown, since there is no `start`",
            "add one",
        ),
        (
            entry.ending.first().filter(|_| entry.won.is_none()).map(|page| &page.text),
            "the ending is never shown, since there is no `won`",
            "add one",
        ),
    ];
    for (text, cause, remedy) in lints {
        if let Some(text) = text {
            loader.warn(file.at(text).problem(cause).remedy(remedy));
        }
    }
    for (difficulty, scaling) in
        Difficulty::ALL.into_iter().zip([entry.easy, entry.normal, entry.hard])
    {
        let lint =
            (scaling.pace == 0, "has a `pace` of 0, so no enemy moves", "give it in percent");
        loader.warn_if(&file.source, format_args!("`[{}]`", difficulty.name()), &[lint]);
    }
}

/// `text` wrapped, if it fits the lines that there are for `what`.
pub(super) fn lines_of(
    loader: &Loader,
    file: &TomlFile,
    text: &Name,
    (what, most): (&str, usize),
) -> Result<Vec<String>, Problem> {
    let shown = loader.pack.printable(text.get_ref(), &file.at(text))?;
    let mut lines = wrap(&shown, LINE_WIDTH);
    if lines.len() > most {
        // Breaking at a no-break space is better than not showing it.
        lines = wrap(&shown.replace(is_no_break, " "), LINE_WIDTH);
    }
    let cause = || format!("{what} must fit on {most} lines of {LINE_WIDTH} characters");
    (lines.len() <= most).then_some(lines).ok_or_else(|| file.at(text).problem(cause()))
}
