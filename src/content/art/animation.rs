//! Animations: timed metasprites for each facing.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use toml::Spanned;

use super::large_figure::{FigureEntry, Poses};
use super::{BLACK, LargeFigure, LargePose, Palette, PieceId, Sheet};
use crate::content::source::NameOrTable;
use crate::content::{Dir, Id, Loader, Name, Named, TomlFile, Xy};
use crate::nes::SpriteFlags;

/// The sets that every room can show, in the order of their sprite palettes.
pub const COMMON_SETS: [&str; 2] = ["hero", "effects"];
/// The most sprites in all frames and facings of a pack. One short line of TOML can make 128.
const MAX_PARTS: usize = 1_000_000;

/// One hardware sprite of a frame.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// From the actor's centre to the piece's top left.
    pub offset: Xy,
    pub piece: PieceId,
    pub flips: SpriteFlags,
}

/// One picture of an animation.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub parts: Vec<Part>,
    /// In place of parts, if its animation is a large figure's.
    pub large_pose: Option<LargePose>,
    ticks: u32,
}

/// Called `SET/NAME`, such as `hero/walk`.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    pub palette: Palette,
    /// What draws it in the background, if sprites do not.
    pub large_figure: Option<Id<LargeFigure>>,
    once: bool,
    /// By facing; none is empty.
    clips: [Vec<Frame>; 4],
}

impl Named for Animation {
    const KIND: &str = "animation";
}

impl Animation {
    /// The frame that shows `clock` ticks after the start.
    pub fn frame(&self, facing: Dir, clock: u32) -> &Frame {
        let length = self.length(facing);
        let mut left = if self.once { clock.min(length - 1) } else { clock % length };
        let clip = &self.clips[facing as usize];
        let showing = clip.iter().find(|frame| {
            let reached = left < frame.ticks;
            left = left.wrapping_sub(frame.ticks);
            reached
        });
        showing.unwrap_or(&clip[0])
    }

    /// The frames of one facing, for pictures that are picked rather than played.
    pub(crate) fn clip(&self, facing: Dir) -> &[Frame] {
        &self.clips[facing as usize]
    }

    /// Ticks from start to end.
    pub fn length(&self, facing: Dir) -> u32 {
        self.clips[facing as usize].iter().map(|frame| frame.ticks).sum()
    }

    /// Every frame of every facing.
    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.clips.iter().flatten()
    }
}

/// A palette, then any number of animations. `#[serde(flatten)]` would lose their lines.
struct SetFile {
    palette: Spanned<Palette>,
    in_background: Option<Spanned<FigureEntry>>,
    animations: BTreeMap<Name, AnimationEntry>,
}

impl<'de> Deserialize<'de> for SetFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(SetVisitor)
    }
}

struct SetVisitor;

impl<'de> Visitor<'de> for SetVisitor {
    type Value = SetFile;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a palette and animations")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<SetFile, A::Error> {
        let mut animations = BTreeMap::new();
        let mut palette = None;
        let mut in_background = None;
        while let Some(key) = map.next_key::<Name>()? {
            match key.get_ref().as_str() {
                "palette" => palette = Some(map.next_value()?),
                "in_background" => in_background = Some(map.next_value()?),
                _ => drop(animations.insert(key, map.next_value()?)),
            }
        }
        let palette = palette.ok_or_else(|| serde::de::Error::missing_field("palette"))?;
        Ok(SetFile { palette, in_background, animations })
    }
}

type FrameList = Option<Vec<Spanned<NameOrTable<FrameEntry>>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AnimationEntry {
    ticks: Option<NonZeroU8>,
    #[serde(default)]
    once: bool,
    palette: Option<Spanned<Palette>>,
    any: FrameList,
    up: FrameList,
    right: FrameList,
    down: FrameList,
    left: FrameList,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct FrameEntry {
    picture: String,
    flip: Option<Flip>,
    #[serde(default)]
    at: [i8; 2],
    ticks: Option<NonZeroU8>,
}

impl From<String> for FrameEntry {
    fn from(picture: String) -> Self {
        Self { picture, ..Self::default() }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Flip {
    X,
    Y,
    Xy,
}

/// Reads every `data/animations/NAME.toml` with its sheet, the common sets first.
pub(in crate::content) fn load(loader: &mut Loader) {
    let mut sets = loader.files.list("data/animations", "toml");
    let mut budget = MAX_PARTS;
    let common = COMMON_SETS.map(|set| {
        let listed =
            sets.iter().position(|(name, _)| name == set).map(|index| sets.remove(index).1);
        let path = listed.unwrap_or_else(|| format!("data/animations/{set}.toml"));
        read_set(loader, set, &path, &mut budget)
    });
    for (slot, set) in loader.pack.sprites.common_palettes.iter_mut().zip(&common) {
        *slot = set.as_ref().map(|(_, set)| *set.palette.get_ref()).unwrap_or_default();
    }
    if let [Some(hero), Some(effects)] = &common {
        loader.lacks_common_palettes = !hero.0.is_intact() || !effects.0.is_intact();
        check_common_palettes(loader, [hero, effects]);
    }
    loader.close_common_sprites();
    for (set, path) in sets {
        read_set(loader, &set, &path, &mut budget);
    }
}

fn check_common_palettes(loader: &mut Loader, sets: [&(TomlFile, SetFile); 2]) {
    let (file, hero) = sets[0];
    // Doorway masks are drawn in this colour, and must not show against the backdrop.
    if hero.palette.get_ref().0[0] != BLACK {
        let problem =
            file.at(&hero.palette).problem("the first colour of the hero's palette is not 0F");
        loader.problems.push(problem.remedy("make it 0F"));
    }
    for (file, set) in sets.into_iter().filter(|_| sets.iter().all(|(file, _)| file.is_intact())) {
        for (name, entry) in &set.animations {
            let is_own = |it: &&Spanned<Palette>| {
                !loader.pack.sprites.common_palettes.contains(it.get_ref())
            };
            if let Some(palette) = entry.palette.as_ref().filter(is_own) {
                let problem =
                    file.at(palette).problem(format!("`{name}` has a palette of its own"));
                let remedy = "in `hero` and `effects`, use one of those two palettes";
                loader.problems.push(problem.remedy(remedy));
            }
        }
    }
}

/// `budget` is how many more parts the pack's frames may have.
fn read_set(
    loader: &mut Loader,
    set: &str,
    path: &str,
    budget: &mut usize,
) -> Option<(TomlFile, SetFile)> {
    let sheet = loader.sheet(&format!("chr/sprites/{set}.txt"));
    let Some((file, entries)) = loader.toml::<SetFile>(path) else {
        loader.pack.animations.mark_unreadable(&format!("{set}/"));
        return None;
    };
    let large_figure = entries.in_background.as_ref().and_then(|entry| {
        if COMMON_SETS.contains(&set) {
            let problem = file.at(entry).problem(format!("`{set}` is always drawn with sprites"));
            return loader.problems.take(Err(problem.remedy("remove `in_background`")));
        }
        loader.attempt(|loader| loader.pack.large_figures.declare(set, &file.at(entry)))
    });
    let mut poses = large_figure.map(|_| Poses::default());
    for (name, entry) in &entries.animations {
        let id = loader.pack.animations.declare(&format!("{set}/{name}"), &file.at(name));
        let Some(id) = loader.problems.take(id) else { continue };
        let is_complete = [&entry.up, &entry.right, &entry.down].iter().all(|it| it.is_some());
        let spare = (
            is_complete && entry.any.is_some(),
            "has frames for every facing, so its `any` is not used",
            "remove that",
        );
        loader.warn_if(&file.at(name), format_args!("`{name}`"), &[spare]);
        let Some(sheet) = &sheet else { continue };
        let clips = Dir::ALL.map(|facing| {
            clip(loader, sheet, (&file, name, entry), facing, budget, poses.as_mut())
        });
        // A placeholder palette could cause false errors about a room's palette limit.
        if clips.iter().all(Option::is_some) && file.is_intact() {
            let palette = *entry.palette.as_ref().unwrap_or(&entries.palette).get_ref();
            let clips = clips.map(Option::unwrap_or_default);
            loader.pack.animations[id] =
                Animation { palette, large_figure, once: entry.once, clips };
        }
    }
    if let Some(((id, poses), entry)) = large_figure.zip(poses).zip(entries.in_background.as_ref())
        && file.is_intact()
    {
        let figure = loader.attempt(|loader| poses.finish(loader, &file, entry));
        loader.pack.large_figures[id] = figure.unwrap_or_default();
    }
    Some((file, entries))
}

fn clip(
    loader: &mut Loader,
    sheet: &Sheet,
    (file, name, entry): (&TomlFile, &Name, &AnimationEntry),
    facing: Dir,
    budget: &mut usize,
    mut poses: Option<&mut Poses>,
) -> Option<Vec<Frame>> {
    const DEFAULT_TICKS: u32 = 8;
    let Loader { pieces, problems, .. } = loader;
    let mirrored = facing == Dir::West && entry.left.is_none() && entry.right.is_some();
    let left = if mirrored { &entry.right } else { &entry.left };
    let own = [&entry.up, &entry.right, &entry.down, left][facing as usize];
    let Some(list) = own.as_ref().or(entry.any.as_ref()).filter(|list| !list.is_empty()) else {
        if file.is_intact_under(name) {
            let problem = file.at(name).problem(format!("`{name}` lacks frames for some facing"));
            problems.push(problem.remedy("give it `any`, or all of `up`, `down` and `right`"));
        }
        return None;
    };
    let mut frame = |spanned: &Spanned<NameOrTable<FrameEntry>>| {
        let FrameEntry { picture, flip, at, ticks } = &spanned.get_ref().0;
        let picture = sheet.find(picture, &file.at(spanned))?;
        let flip_x = matches!(flip, Some(Flip::X | Flip::Xy)) != mirrored;
        let flip_y = matches!(flip, Some(Flip::Y | Flip::Xy));
        let shift = Xy::new(i32::from(at[0]) * if mirrored { -1 } else { 1 }, at[1].into());
        let ticks = ticks.or(entry.ticks).map_or(DEFAULT_TICKS, |n| n.get().into());
        if let Some(poses) = &mut poses {
            let large_pose = Some(poses.add(picture, [flip_x, flip_y], shift)?);
            return Ok(Frame { parts: Vec::new(), large_pose, ticks });
        }
        let width = picture.width;
        let height = picture.height();
        picture.sized(width.min(64), height.next_multiple_of(16).min(64))?;
        *budget = budget.checked_sub(width / 8 * height / 16).ok_or_else(|| {
            file.source.problem(
                "this takes the pack past the limit of 1,000,000 sprites in all its frames",
            )
        })?;
        let pixel = |x, y| {
            let x = if flip_x { width - 1 - x } else { x };
            picture.pixels[if flip_y { height - 1 - y } else { y } * width + x]
        };
        let top_left = shift - Xy::new(width as i32 / 2, height as i32 / 2);
        let mut parts = Vec::new();
        for (column, row) in picture.tile_positions().filter(|(_, row)| row % 2 == 0) {
            let left = column * 8;
            let top = row * 8;
            let pixels = std::array::from_fn(|y| std::array::from_fn(|x| pixel(left + x, top + y)));
            if pixels != [[0; 8]; 16] {
                let (piece, flips) = pieces.add(pixels);
                pieces.origins.entry(piece).or_insert_with(|| picture.into());
                parts.push(Part {
                    offset: top_left + Xy::new(left as i32, top as i32),
                    piece,
                    flips,
                });
            }
        }
        Ok(Frame { parts, large_pose: None, ticks })
    };
    let frames: Vec<_> = list.iter().map(|entry| problems.take(frame(entry))).collect();
    frames.into_iter().collect()
}
