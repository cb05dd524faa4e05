//! What can be seen of a dark room.

use std::ops::Range;

use super::View;
use crate::content::{Weapon, Xy};

const TILE: i32 = 8;
/// How far a hero sees in the dark, in pixels, without the lantern and with it.
const SIGHT: [i32; 2] = [52, 68];

/// The circles of light in a room: those of heroes and those of objects.
#[derive(Clone, Copy)]
pub(super) struct Light<'a> {
    view: &'a View<'a>,
    sight: i32,
}

impl<'a> Light<'a> {
    pub fn of(view: &'a View<'a>) -> Self {
        let has_lantern =
            view.def.dark && view.world.progress().tool(view.pack, Weapon::Fire).is_some();
        Self { view, sight: SIGHT[usize::from(has_lantern)] }
    }

    /// The centre and radius of each.
    fn circles(self) -> impl Iterator<Item = (Xy, i32)> {
        // From the nearest tile corner, so that a circle keeps its shape as it moves.
        let snap = |at: Xy| Xy::new((at.x + TILE / 2) & -TILE, (at.y + TILE / 2) & -TILE);
        let heroes = self.view.room.heroes.iter().map(move |hero| (snap(hero.at()), self.sight));
        heroes
            .chain(self.view.room.glows.iter().map(|glow| (glow.cell.centre(), glow.radius.into())))
    }

    /// Whether a point of the room can be seen.
    pub fn reaches(self, point: Xy) -> bool {
        !self.view.def.dark
            || self.circles().any(|(centre, radius)| (point - centre).length() < radius)
    }

    /// A bit for each of up to 63 `columns` of a row of tiles, set where the tile's middle is lit.
    pub fn row(self, row: i32, columns: Range<i32>) -> u64 {
        let span = |(centre, radius): (Xy, i32)| {
            let rise = (row * TILE + TILE / 2 - centre.y).abs().min(radius);
            let reach = (radius.pow(2) - rise.pow(2) - 1).checked_isqrt()?;
            // A centre is on a tile corner, so the lit tiles are as many on each side of it.
            let (middle, tiles) = (centre.x / TILE, (reach + TILE / 2) / TILE);
            let bit =
                |column: i32| 1u64 << (column.clamp(columns.start, columns.end) - columns.start);
            Some(bit(middle + tiles) - bit(middle - tiles))
        };
        self.circles().filter_map(span).fold(0, |lit, span| lit | span)
    }
}
