//! Animations: timed metasprites for each facing.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use toml::Spanned;

use super::{Palette, PieceId, Pieces, Sheet};
use crate::content::source::{Name, NameOrTable, TomlFile};
use crate::content::{Dir, Loader, Named, Problem, Xy};
use crate::nes::SpriteFlags;

/// The sets that every room can show, in the order of their sprite palettes.
pub const COMMON_SETS: [&str; 2] = ["hero", "effects"];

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
    ticks: u32,
}

/// Called `SET/NAME`, such as `hero/walk`.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    pub palette: Palette,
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
    pub fn clip(&self, facing: Dir) -> &[Frame] {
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
#[derive(Default)]
struct SetFile {
    palette: Palette,
    animations: BTreeMap<Name, AnimationEntry>,
}

impl<'de> Deserialize<'de> for SetFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for SetFile {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a palette and animations")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut palette = None;
        while let Some(key) = map.next_key::<Name>()? {
            match key.get_ref().as_str() {
                "palette" => palette = Some(map.next_value()?),
                _ => drop(self.animations.insert(key, map.next_value()?)),
            }
        }
        self.palette = palette.ok_or_else(|| serde::de::Error::missing_field("palette"))?;
        Ok(self)
    }
}

type FrameList = Option<Vec<Spanned<NameOrTable<FrameEntry>>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AnimationEntry {
    ticks: Option<NonZeroU8>,
    #[serde(default)]
    once: bool,
    palette: Option<Palette>,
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
    for (slot, set) in COMMON_SETS.into_iter().enumerate() {
        let palette = loader.attempt(|loader| read_set(loader, set));
        loader.pack.sprites.common_palettes[slot] = palette.unwrap_or_default();
    }
    loader.attempt(Loader::close_common_sprites);
    for (set, _) in loader.files.list("data/animations", "toml") {
        if !COMMON_SETS.contains(&set.as_str()) {
            loader.attempt(|loader| read_set(loader, &set));
        }
    }
}

fn read_set(loader: &mut Loader, set: &str) -> Result<Palette, Problem> {
    let path = format!("data/animations/{set}.toml");
    let (file, entries): (_, SetFile) = TomlFile::read(loader.files, &path)?;
    let sheet = loader.problems.take(Sheet::read(loader.files, &format!("chr/sprites/{set}.txt")));
    for (name, entry) in &entries.animations {
        loader.attempt(|loader| {
            let id = loader.pack.animations.declare(&format!("{set}/{name}"), &file.at(name))?;
            let Some(sheet) = &sheet else { return Ok(()) };
            let mut clips: [Vec<Frame>; 4] = Default::default();
            for facing in Dir::ALL {
                clips[facing as usize] =
                    clip(&mut loader.pieces, sheet, &file, name, entry, facing)?;
            }
            let palette = entry.palette.unwrap_or(entries.palette);
            loader.pack.animations[id] = Animation { palette, once: entry.once, clips };
            Ok(())
        });
    }
    Ok(entries.palette)
}

fn clip(
    pieces: &mut Pieces,
    sheet: &Sheet,
    file: &TomlFile,
    name: &Name,
    entry: &AnimationEntry,
    facing: Dir,
) -> Result<Vec<Frame>, Problem> {
    const USUAL_TICKS: u32 = 8;
    let mirrored = facing == Dir::West && entry.left.is_none() && entry.right.is_some();
    let left = if mirrored { &entry.right } else { &entry.left };
    let own = [&entry.up, &entry.right, &entry.down, left][facing as usize];
    let list = own.as_ref().or(entry.any.as_ref()).filter(|list| !list.is_empty());
    let list = list.ok_or_else(|| {
        let problem = file.at(name).problem(format!("`{name}` lacks frames for some facing"));
        problem.remedy("give it `any`, or all of `up`, `down` and `right`")
    })?;
    let frame = |spanned: &Spanned<NameOrTable<FrameEntry>>| {
        let FrameEntry { picture, flip, at, ticks } = &spanned.get_ref().0;
        let picture = sheet.find(picture, &file.at(spanned))?;
        let (width, height) = (picture.width, picture.height());
        picture.sized(width.min(64), height.next_multiple_of(16).min(64))?;
        let flip_x = matches!(flip, Some(Flip::X | Flip::Xy)) != mirrored;
        let flip_y = matches!(flip, Some(Flip::Y | Flip::Xy));
        let pixel = |x, y| {
            let x = if flip_x { width - 1 - x } else { x };
            picture.pixels[if flip_y { height - 1 - y } else { y } * width + x]
        };
        let shift = Xy::new(i32::from(at[0]) * if mirrored { -1 } else { 1 }, at[1].into());
        let top_left = shift - Xy::new(width as i32 / 2, height as i32 / 2);
        let mut parts = Vec::new();
        for (column, row) in picture.tile_positions().filter(|(_, row)| row % 2 == 0) {
            let (left, top) = (column * 8, row * 8);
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
        Ok(Frame { parts, ticks: ticks.or(entry.ticks).map_or(USUAL_TICKS, |n| n.get().into()) })
    };
    list.iter().map(frame).collect()
}
