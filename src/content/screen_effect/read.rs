//! Reads `data/effects/*.toml`.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU16};
use std::ops::Range;

use serde::Deserialize;

use super::{Band, ColourStep, FLASH_FRAMES, MAX_BANDS, MAX_SCREEN_EFFECTS, ScreenEffect, Wave};
use crate::content::art::Palette;
use crate::content::{CELL, Id, Loader, Name, Problem, Source, Speed, TomlFile};

const FOLDER: &str = "data/effects";
const MAX_STEPS: usize = 256;
const MAX_SHIFT: u8 = 16;
const MAX_BRIGHTNESS: u8 = 4;
/// How long an effect without steps lasts when it is started.
const DEFAULT_FRAMES: u32 = 120;
/// Beyond the edges of any room.
const EVERY_LINE: Range<i32> = -(1 << 24)..1 << 24;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EffectEntry {
    when: Option<Name>,
    rows: Option<[u16; 2]>,
    frames: Option<NonZeroU16>,
    #[serde(default)]
    steps: Vec<StepEntry>,
    #[serde(default)]
    once: bool,
    wave: Option<WaveEntry>,
    #[serde(default)]
    bands: Vec<BandEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepEntry {
    frames: NonZeroU16,
    palette_1: Option<Palette>,
    palette_2: Option<Palette>,
    palette_3: Option<Palette>,
    #[serde(default)]
    brightness: i8,
    #[serde(default)]
    tint: Vec<Tint>,
    #[serde(default)]
    sweep: bool,
}

/// Each is its bit of PPUMASK.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tint {
    Grey = 0x01,
    Red = 0x20,
    Green = 0x40,
    Blue = 0x80,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaveEntry {
    shift: NonZeroU8,
    length: NonZeroU8,
    frames: NonZeroU16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BandEntry {
    rows: [u16; 2],
    columns: Option<[u16; 2]>,
    speed: Option<Speed>,
    to: Option<Heading>,
    follows: Option<u8>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Heading {
    East = 1,
    West = -1,
}

/// Reads every file of effects. A pack needs none.
pub(in crate::content) fn load(loader: &mut Loader) {
    for (_, path) in loader.files.list(FOLDER, "toml") {
        let Some((file, entries)) = loader.toml::<BTreeMap<Name, EffectEntry>>(&path) else {
            loader.pack.screen_effects.mark_unreadable("");
            continue;
        };
        for (name, entry) in &entries {
            let source = file.at(name);
            let id = loader.attempt(|it| it.pack.screen_effects.declare(name.get_ref(), &source));
            let effect = read(loader, &file, entry);
            if file.is_intact_under(name) {
                validate(loader, &source, name, &effect);
                lint(loader, &source, name, entry, &effect);
            }
            if let Some(id) = id {
                loader.pack.screen_effects[id] = effect;
            }
        }
    }
}

/// From a first and a last, in either order.
fn span([a, b]: [u16; 2]) -> Range<i32> {
    i32::from(a.min(b))..i32::from(a.max(b)) + 1
}

fn read(loader: &mut Loader, file: &TomlFile, entry: &EffectEntry) -> ScreenEffect {
    let step = |entry: &StepEntry| ColourStep {
        frames: entry.frames.get(),
        palettes: [entry.palette_1, entry.palette_2, entry.palette_3],
        brightness: entry.brightness,
        tint: entry.tint.iter().fold(0, |bits, &tint| bits | tint as u8),
        sweeps: entry.sweep,
    };
    let band = |entry: &BandEntry| Band {
        rows: span(entry.rows),
        columns: entry.columns.map(span),
        velocity: entry.speed.unwrap_or_default().0 * entry.to.unwrap_or(Heading::West) as i32,
        follows: entry.follows.unwrap_or(100),
    };
    let wave = |entry: &WaveEntry| Wave {
        shift: entry.shift.get(),
        length: entry.length.get(),
        frames: entry.frames.get(),
    };
    let when = entry
        .when
        .as_ref()
        .and_then(|text| loader.attempt(|loader| loader.condition(text.get_ref(), &file.at(text))));
    let steps = entry.steps.iter().take(MAX_STEPS);
    let of_steps = steps.map(|step| u32::from(step.frames.get())).reduce(|sum, next| sum + next);
    ScreenEffect {
        when: when.unwrap_or_default(),
        lines: entry.rows.map(span).map_or(EVERY_LINE, |rows| rows.start * CELL..rows.end * CELL),
        frames: entry.frames.map(|it| it.get().into()).or(of_steps).unwrap_or(DEFAULT_FRAMES),
        steps: entry.steps.iter().map(step).collect(),
        once: entry.once,
        wave: entry.wave.as_ref().map(wave),
        bands: entry.bands.iter().map(band).collect(),
    }
}

fn validate(loader: &mut Loader, source: &Source, name: &Name, effect: &ScreenEffect) {
    let ScreenEffect { steps, wave, bands, .. } = effect;
    let overlap = |a: &Band, b: &Band| a.rows.start < b.rows.end && b.rows.start < a.rows.end;
    let has_overlap =
        || (0..bands.len()).any(|n| bands[..n].iter().any(|it| overlap(it, &bands[n])));
    let mistakes = [
        (steps.len() > MAX_STEPS, "has more than 256 `steps`", "use fewer"),
        (
            steps.iter().any(|step| step.brightness.unsigned_abs() > MAX_BRIGHTNESS),
            "has a `brightness` that the NES cannot show",
            "make it from -4 to 4",
        ),
        (
            wave.is_some_and(|wave| wave.shift > MAX_SHIFT),
            "has a wave with too large a `shift`",
            "make it from 1 to 16",
        ),
        (bands.len() > MAX_BANDS, "has more than 6 `bands`", "use fewer"),
        (
            bands.len() <= MAX_BANDS && has_overlap(),
            "has two bands on one row",
            "give each its own",
        ),
        (
            bands.iter().any(|band| band.follows > 100),
            "has a band that `follows` faster than the camera",
            "make it from 0 to 100",
        ),
    ];
    for (_, cause, remedy) in mistakes.into_iter().filter(|(applies, ..)| *applies) {
        loader.problems.push(source.problem(format!("`{name}` {cause}")).remedy(remedy));
    }
}

fn lint(
    loader: &mut Loader,
    source: &Source,
    name: &Name,
    entry: &EffectEntry,
    effect: &ScreenEffect,
) {
    let ScreenEffect { steps, wave, bands, once, .. } = effect;
    // A step's start and the end of the next are three changes. A lone step makes none.
    let pairs = steps.iter().zip(steps.iter().cycle().skip(1));
    let mut pairs = pairs.take(steps.len().saturating_sub(if *once { 2 } else { 0 }));
    let is_too_quick = steps.len() > 1
        && pairs.any(|(a, b)| a.frames.saturating_add(b.frames) < FLASH_FRAMES.into());
    let has_tint = steps.iter().any(|step| step.tint != 0);
    let lints = [
        (
            wave.is_none() && bands.is_empty() && steps.iter().all(ColourStep::is_plain),
            "changes nothing",
            "give it `steps`, a `wave` or `bands`",
        ),
        (
            is_too_quick,
            "would flash more than three times a second, so some of its steps come late or not at all",
            "make every two steps in a row last 20 frames or more",
        ),
        (*once && steps.len() < 2, "has `once`, but no steps to run through", "remove it"),
        (
            entry.rows.is_some() && wave.is_none() && !has_tint,
            "has `rows`, which apply only to a `wave` or a `tint`",
            "remove them",
        ),
        (
            steps.iter().any(|step| step.sweeps) && !has_tint,
            "has a `sweep`, but no `tint` to spread",
            "remove it",
        ),
        (
            entry.bands.iter().any(|band| band.to.is_some() && band.speed.is_none()),
            "has a band with `to`, but no `speed`",
            "give it one",
        ),
    ];
    loader.warn_if(source, format_args!("`{name}`"), &lints);
}

impl Loader<'_> {
    /// The effects that `source` lists in `names`, with spaces between.
    pub fn screen_effects(
        &self,
        names: &str,
        source: &Source,
    ) -> Result<Vec<Id<ScreenEffect>>, Problem> {
        let effects = &self.pack.screen_effects;
        let found = names.split_whitespace().map(|name| effects.find(name, source));
        let ids = found.collect::<Result<Vec<_>, _>>()?;
        if ids.len() > MAX_SCREEN_EFFECTS {
            return Err(source.problem("only 6 screen effects show at once").remedy("list fewer"));
        }
        Ok(ids)
    }
}
