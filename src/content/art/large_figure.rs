//! Actors too large for sprites, which are drawn in the background.
//!
//! A figure takes over some rows of its room. Its tile numbers are written once; scrolling moves it,
//! and swapping banks changes its pose.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use toml::Spanned;

use super::background::WINDOW_TILES;
use super::{Origin, Picture};
use crate::content::{
    CELL, Id, Loader, Name, Named, Problem, ROOM_CELLS, ROOM_PIXELS, Room, Source, TomlFile, Xy,
};
use crate::nes::ChrTile;

/// Each takes up to 4 KiB, and a room's must fit in one outer bank.
const MAX_POSES: usize = 32;

/// A set of animations that is drawn in the background. It has the set's name.
#[derive(Clone, Debug, Default)]
pub struct LargeFigure {
    /// The rows of cells that it takes over.
    pub rows: Range<i32>,
    /// Of every pose, in pixels.
    pub size: Xy,
    /// The background palette that an animation's own replaces, 1 to 3.
    pub palette: u8,
    /// Tile numbers, row by row.
    pub tiles: Vec<u8>,
    /// The palette of each cell, row by row.
    pub attributes: Vec<u8>,
    /// The banks of each pose.
    pub banks: Vec<[u16; 2]>,
}

impl Named for LargeFigure {
    const KIND: &str = "large figure";
}

/// A large figure's picture in one frame of an animation.
#[derive(Clone, Copy, Debug, Default)]
pub struct LargePose {
    /// An index of [`LargeFigure::banks`].
    pub index: usize,
    /// From the actor's centre to the picture's top left.
    pub offset: Xy,
}

/// A set's `in_background`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FigureEntry {
    rows: [u8; 2],
    palette: Option<u8>,
    attributes: Option<Name>,
}

/// The different pictures that a figure's frames show, each flipped as it is shown.
#[derive(Default)]
pub(super) struct Poses(Vec<Picture>);

impl Poses {
    /// The pose that shows `picture`, flipped, and `shift` from the actor's centre.
    pub fn add(
        &mut self,
        picture: &Picture,
        [flip_x, flip_y]: [bool; 2],
        shift: Xy,
    ) -> Result<LargePose, Problem> {
        let first = self.0.first().unwrap_or(picture);
        let side = |pixels: usize, most: i32| pixels.next_multiple_of(16).min(most as usize);
        picture.sized(side(first.width, ROOM_PIXELS.x), side(first.height(), ROOM_PIXELS.y))?;
        let mut shown = picture.clone();
        if flip_y {
            shown.pixels.reverse();
        }
        if flip_x != flip_y {
            shown.pixels.chunks_mut(picture.width).for_each(<[u8]>::reverse);
        }
        let index = self.0.iter().position(|it| it.pixels == shown.pixels).unwrap_or(self.0.len());
        if index == MAX_POSES {
            let problem = picture.source.problem("a large figure is limited to 32 pictures");
            return Err(problem.remedy("use fewer; a mirror image counts as another"));
        }
        if index == self.0.len() {
            self.0.push(shown);
        }
        let half = Xy::new(picture.width as i32 / 2, picture.height() as i32 / 2);
        Ok(LargePose { index, offset: shift - half })
    }

    /// Stores the figure's banks, and gives the rest of it.
    pub fn finish(
        self,
        loader: &mut Loader,
        file: &TomlFile,
        entry: &Spanned<FigureEntry>,
    ) -> Result<LargeFigure, Problem> {
        let source = file.at(entry);
        let FigureEntry { rows: [top, bottom], palette, attributes } = entry.get_ref();
        let Some(first) = self.0.first() else { return Ok(LargeFigure::default()) };
        let size = Xy::new(first.width as i32, first.height() as i32);
        let rows = i32::from(*top)..i32::from(*bottom) + 1;
        if rows.end > ROOM_CELLS[1].into() || (rows.len() as i32) < size.y / CELL {
            let cause = format!(
                "`rows` must be {} or more of the rows 0 to 11, to hold the pictures",
                size.y / CELL
            );
            return Err(source.problem(cause).remedy("give the first and the last, like [0, 4]"));
        }
        let palette = palette.unwrap_or(3);
        if !(1..=3).contains(&palette) {
            let problem = source.problem(format!("a figure cannot take palette {palette}"));
            return Err(problem.remedy("use 1 to 3"));
        }
        let cells = [size.x, size.y].map(|pixels| (pixels / CELL) as usize);
        let attributes = match attributes {
            Some(text) => read_attributes(text, cells, &file.at(text))?,
            None => vec![palette; cells[0] * cells[1]],
        };
        let (tiles, columns) = self.number_tiles(&source)?;
        let store = |(pose, picture): (usize, &Picture)| {
            let mut bank: Vec<_> = columns.iter().map(|poses| poses[pose]).collect();
            bank.resize(2 * WINDOW_TILES, ChrTile::default());
            let origin = Origin::from(picture);
            let mut store = |window: &[ChrTile]| {
                let origin_of = |index| (window[index] != ChrTile::default()).then_some(&origin);
                loader.chr.add_bank(window, &source, origin_of)
            };
            Ok([store(&bank[..WINDOW_TILES])?, store(&bank[WINDOW_TILES..])?])
        };
        let banks = self.0.iter().enumerate().map(store).collect::<Result<_, Problem>>()?;
        Ok(LargeFigure { rows, size, palette, tiles, attributes, banks })
    }

    /// The number of the tile at each position, and what each number shows in every pose. Positions
    /// that are alike in every pose share one.
    fn number_tiles(&self, source: &Source) -> Result<(Vec<u8>, Vec<Vec<ChrTile>>), Problem> {
        let in_every_pose = |(x, y)| self.0.iter().map(|pose| pose.tile(x, y)).collect::<Vec<_>>();
        let positions: Vec<_> = self.0[0].tile_positions().map(in_every_pose).collect();
        let blank = vec![ChrTile::default(); self.0.len()];
        // Tiles that never change come first, so that poses can share the first window.
        let mut sorted: Vec<_> = std::iter::once(&blank).chain(&positions).collect();
        sorted.sort_by_key(|poses| poses.iter().any(|tile| *tile != poses[0]));
        let mut numbers = FxHashMap::default();
        let mut shown = Vec::new();
        for poses in sorted {
            numbers.entry(poses).or_insert_with(|| {
                shown.push(poses.clone());
                (shown.len() - 1) as u8
            });
        }
        if shown.len() > 2 * WINDOW_TILES {
            let cause = format!(
                "this figure needs {} different 8×8 tiles, and the NES shows 256 at once",
                shown.len()
            );
            return Err(source.problem(cause).remedy("make it smaller, or leave more of it blank"));
        }
        Ok((positions.iter().map(|poses| numbers[poses]).collect(), shown))
    }
}

fn read_attributes(
    text: &Name,
    [columns, rows]: [usize; 2],
    source: &Source,
) -> Result<Vec<u8>, Problem> {
    let lines = || text.get_ref().split_whitespace();
    let digits = lines().flat_map(str::chars).map(|digit| Some(digit.to_digit(4)? as u8));
    let is_whole = lines().count() == rows && lines().all(|line| line.len() == columns);
    digits.collect::<Option<_>>().filter(|_| is_whole).ok_or_else(|| {
        source.problem(format!("`attributes` is not {rows} rows of {columns} digits from 0 to 3"))
    })
}

impl Loader<'_> {
    /// Reports what would keep a large figure from showing in `room`, whose sprites are allocated.
    pub(in crate::content) fn check_large_figures(&mut self, room: &Room) {
        // A grid that failed to load has been reported.
        if room.sprites.large_figures.is_empty() || !self.problems.is_empty() {
            return;
        }
        let [_, height] = room.grid.size();
        for &id in &room.sprites.large_figures {
            let least = self.pack.large_figures[id].rows.end;
            if !(least..=ROOM_CELLS[1].into()).contains(&height) {
                let name = self.pack.large_figures.name(id);
                let cause = format!(
                    "`{name}` is drawn in the background, and this map is {height} cells high"
                );
                let remedy = format!("give it a map from {least} to 12 cells high");
                self.problems.push(room.source.problem(cause).remedy(remedy));
            }
        }
        let pack = &self.pack;
        let first_figure = |species: Id<crate::content::Species>| {
            let species = &pack.species[species];
            pack.animations[species.states[usize::from(species.start)].animation].large_figure
        };
        let placed: Vec<_> =
            room.spawns.iter().filter_map(|it| Some((it, first_figure(it.species)?))).collect();
        let lints = [
            (
                placed.windows(2).any(|pair| pair[0].0.when == pair[1].0.when),
                "has two actors that are drawn in the background, and only one shows at a time",
                "remove one",
            ),
            (
                placed
                    .iter()
                    .any(|(it, id)| !pack.large_figures[*id].rows.contains(&it.at.cell().y)),
                "has an actor outside the `rows` in which it is drawn",
                "move it",
            ),
        ];
        self.warn_if(&room.source, format_args!("`{}`", room.name), &lints);
    }
}
