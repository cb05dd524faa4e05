//! Rows of the ring that hold something other than the room as it is drawn: a band that scrolls
//! apart, or a large figure.

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::View;
use super::screen_effects::Running;
use crate::content::art::{Animation, LargeFigure};
use crate::content::screen_effect::{Band, MAX_BANDS};
use crate::content::{CELL, Id, SUBPIXELS, Xy};

/// Cells across the ring.
pub(super) const RING_CELLS: i32 = 32;
/// A large figure's flash ends this early, so that under quick blows its own colours still show.
const FLASH_ENDS_AT: u8 = 8;

/// The actor that is drawn in the background.
pub(super) struct LargeActor<'a> {
    id: Id<LargeFigure>,
    pub art: &'a LargeFigure,
    pub animation: Id<Animation>,
    pub banks: [u16; 2],
    /// Of its picture, in the room.
    pub top_left: Xy,
    pub is_struck: bool,
}

/// A band in one frame.
pub(super) struct MovedBand {
    /// Tells it from every other of the pack.
    key: u32,
    /// In cells, within the room.
    pub rows: Range<i32>,
    pub columns: Range<i32>,
    /// The pixel of its endless strip that is at the left of the screen.
    pub left: i32,
}

/// What this frame shows in place of the room. No two parts share a row.
#[derive(Default)]
pub(super) struct Scenery<'a> {
    pub large_actor: Option<LargeActor<'a>>,
    pub bands: ArrayVec<MovedBand, MAX_BANDS>,
}

impl<'a> LargeActor<'a> {
    /// The first actor of the room whose animation is a large figure's.
    pub fn of(view: &View<'a>) -> Option<Self> {
        let pack = view.pack;
        let figures = &view.def.sprites.large_figures;
        view.room.actors.iter().take_while(|_| !figures.is_empty()).find_map(|actor| {
            let (animation, clock) = actor.animation(pack);
            let id = pack.animations[animation].large_figure.filter(|id| figures.contains(id))?;
            let pose = pack.animations[animation].frame(actor.facing, clock).large_pose?;
            let art = &pack.large_figures[id];
            let top_left = actor.at() - Xy::new(0, actor.height(pack)) + pose.offset;
            Some(Self {
                id,
                art,
                animation,
                banks: art.banks[pose.index],
                top_left,
                is_struck: actor.flash > FLASH_ENDS_AT,
            })
        })
    }
}

impl MovedBand {
    fn of(band: &Band, key: u32, age: u32, view: &View, corner: Xy) -> Option<Self> {
        let [width, height] = view.def.grid.size();
        let rows = band.rows.start..band.rows.end.min(height);
        let columns = band.columns.clone().map_or(0..width, |it| it.start..it.end.min(width));
        if rows.is_empty() || columns.is_empty() {
            return None;
        }
        // After this distance, both the strip and the ring are back where they began.
        let period = i64::from(RING_CELLS * CELL) * columns.len() as i64;
        let drift = i64::from(band.velocity) * i64::from(age) / i64::from(SUBPIXELS) % period;
        let left = corner.x * i32::from(band.follows) / 100 - drift as i32;
        Some(Self { key, rows, columns, left })
    }
}

impl<'a> Scenery<'a> {
    /// Whether `view` has any, which can be asked before the camera is placed.
    pub fn is_in(view: &View, running: &[Running]) -> bool {
        let has_bands = |it: &Running| !view.pack.screen_effects[it.id].bands.is_empty();
        LargeActor::of(view).is_some() || running.iter().any(has_bands)
    }

    pub fn of(view: &View<'a>, running: &[Running], corner: Xy) -> Self {
        let mut scenery = Self { large_actor: LargeActor::of(view), bands: ArrayVec::new() };
        for effect in running.iter().rev() {
            let first_key = ((effect.id.index() + 1) * MAX_BANDS) as u32;
            for (key, band) in (first_key..).zip(&view.pack.screen_effects[effect.id].bands) {
                let Some(band) = MovedBand::of(band, key, effect.age, view, corner) else {
                    continue;
                };
                let is_free = scenery
                    .parts()
                    .all(|it| it.rows.end <= band.rows.start || band.rows.end <= it.rows.start);
                if is_free && !scenery.bands.is_full() {
                    scenery.bands.push(band);
                }
            }
        }
        scenery
    }

    fn parts(&self) -> impl Iterator<Item = Part> {
        let large_actor = self
            .large_actor
            .iter()
            .map(|it| Part { key: !(it.id.index() as u32), rows: it.art.rows.clone() });
        large_actor.chain(self.bands.iter().map(|it| Part { key: it.key, rows: it.rows.clone() }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Part {
    key: u32,
    rows: Range<i32>,
}

/// When a part comes or goes, its rows may take a few frames to arrive, and are black meanwhile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Loading {
    parts: ArrayVec<Part, { MAX_BANDS + 1 }>,
    /// In cells.
    rows: Option<Range<i32>>,
}

impl Loading {
    pub fn is_hiding_rows(&self) -> bool {
        self.rows.is_some()
    }

    /// Takes in a frame whose uploads are queued, and gives the rows that must not show in it.
    pub fn follow(&mut self, scenery: &Scenery, has_arrived: bool) -> Range<i32> {
        let before = std::mem::replace(&mut self.parts, scenery.parts().collect());
        let gone = before.iter().filter(|it| !self.parts.contains(it));
        let come = self.parts.iter().filter(|it| !before.contains(it));
        let changed = gone.chain(come).map(|it| it.rows.clone()).chain(self.rows.take());
        let joined = changed.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        self.rows = joined.filter(|_| !has_arrived);
        self.rows.clone().unwrap_or_default()
    }
}
