//! What can be seen of a dark room.

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::View;
use crate::content::{CELL, ROOM_PIXELS, Xy};
use crate::sim::{LightSource, PLAYERS, RoomId, is_in_range};

const TILE: i32 = 8;
/// The most that a circle grows or shrinks in a frame, in pixels.
const RADIUS_STEP: i32 = 3;
/// A wider circle with a dithered edge takes two frames to move.
const WIDEST_AT_ONCE: i32 = 40;
const MAX_CIRCLES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Circle {
    /// The number of the hero who carries it, or [`PLAYERS`] for an object's.
    owner: usize,
    /// Always on a tile corner, so that a circle keeps its shape as it moves.
    centre: Xy,
    radius: i32,
    /// The centre that its lower half has yet to leave.
    lower_centre: Xy,
}

impl Circle {
    fn new(owner: usize, centre: Xy, radius: u8) -> Self {
        Self { owner, centre, radius: radius.into(), lower_centre: centre }
    }

    fn move_to(&mut self, centre: Xy, has_rim: bool) {
        self.centre = centre;
        if !has_rim || self.radius <= WIDEST_AT_ONCE {
            self.lower_centre = centre;
        }
    }
}

/// The circles of light that are on the screen: those of heroes and those of objects. Redrawing the
/// rim of one takes most of a vertical blank, so they follow the world one at a time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Light {
    /// The room that they are in, if it is dark.
    room: Option<RoomId>,
    circles: ArrayVec<Circle, MAX_CIRCLES>,
}

fn wanted(view: &View) -> ArrayVec<Circle, MAX_CIRCLES> {
    let snap = |at: Xy| Xy::new((at.x + TILE / 2) & -TILE, (at.y + TILE / 2) & -TILE);
    let heroes = view.room.heroes.iter();
    let heroes = heroes.map(|it| {
        Circle::new(it.player.into(), snap(it.at()), it.sight(view.pack, view.world.progress()))
    });
    let is_near =
        |light: &&LightSource| (light.cell.centre() - view.hero.at()).length() < 2 * ROOM_PIXELS.x;
    let of_light = |it: &LightSource| Circle::new(PLAYERS, it.cell.centre(), it.radius);
    heroes.chain(view.room.lights.iter().filter(is_near).map(of_light)).take(MAX_CIRCLES).collect()
}

impl Light {
    /// Moves the circle that lags most toward `view`. While the screen is black, all move at once.
    pub fn follow(&mut self, view: &View, is_visible: bool) {
        let room = view.is_dark().then_some(view.room.id);
        let is_new = std::mem::replace(&mut self.room, room) != room;
        if room.is_none() {
            return;
        }
        let wanted = wanted(view);
        if is_new || !is_visible {
            self.circles = wanted;
            return;
        }
        if let Some(half_moved) = self.circles.iter_mut().find(|it| it.lower_centre != it.centre) {
            half_moved.lower_centre = half_moved.centre;
            return;
        }
        let has_rim = view.pack.tilesets[view.def.tileset].rim.is_some();
        let is_same = |a: &Circle, b: &Circle| {
            a.owner == b.owner && (a.owner < PLAYERS || a.centre == b.centre)
        };
        for circle in &wanted {
            if !self.circles.iter().any(|it| is_same(it, circle)) {
                // A lamp that has been pushed takes its light along.
                let is_left_behind = |it: &&mut Circle| {
                    it.owner == circle.owner
                        && (it.centre - circle.centre).length() == CELL
                        && !wanted.iter().any(|other| is_same(it, other))
                };
                match self.circles.iter_mut().find(is_left_behind) {
                    Some(pushed) => return pushed.move_to(circle.centre, has_rim),
                    None => drop(self.circles.try_push(Circle { radius: 0, ..*circle })),
                }
            }
        }
        let goal = |circle: &Circle| {
            wanted
                .iter()
                .copied()
                .find(|it| is_same(it, circle))
                .unwrap_or(Circle { radius: 0, ..*circle })
        };
        // A hero's own light comes first, since they are looking at it.
        let lag = |it: &&mut Circle| {
            ((goal(it).centre - it.centre).length(), (goal(it).radius - it.radius).abs())
        };
        if let Some(circle) = self.circles.iter_mut().max_by_key(lag) {
            let Circle { centre, radius, .. } = goal(circle);
            if circle.centre == centre {
                circle.radius += (radius - circle.radius).clamp(-RADIUS_STEP, RADIUS_STEP);
            }
            // A longer jump would redraw too much.
            let gap = centre - circle.centre;
            let step = Xy::new(gap.x.clamp(-TILE, TILE), gap.y.clamp(-TILE, TILE));
            circle.move_to(circle.centre + if has_rim { step } else { gap }, has_rim);
        }
        self.circles.retain(|it| it.radius > 0 || goal(it).radius > 0);
    }

    /// Whether a point of the room can be seen.
    pub fn reaches(&self, point: Xy) -> bool {
        self.room.is_none()
            || self.circles.iter().any(|it| (point - it.centre).length() < it.radius)
    }

    /// A bit for each of up to 63 `columns` of a row of tiles, set where the tile's middle is lit.
    pub fn row(&self, row: i32, columns: Range<i32>) -> u64 {
        let span = |&Circle { centre, radius, lower_centre, .. }| {
            let centre = if row * TILE < centre.y { centre } else { lower_centre };
            let rise = (row * TILE + TILE / 2 - centre.y).abs().min(radius);
            let reach = (radius.pow(2) - rise.pow(2) - 1).checked_isqrt()?;
            // A centre is on a tile corner, so the lit tiles are as many on each side of it.
            let middle = centre.x / TILE;
            let tiles = (reach + TILE / 2) / TILE;
            let bit =
                |column: i32| 1u64 << (column.clamp(columns.start, columns.end) - columns.start);
            Some(bit(middle + tiles) - bit(middle - tiles))
        };
        self.circles.iter().filter_map(span).fold(0, |lit, span| lit | span)
    }

    pub fn is_valid(&self) -> bool {
        let is_valid = |circle: &Circle| {
            circle.owner <= PLAYERS
                && is_in_range(circle.centre)
                && is_in_range(circle.lower_centre)
                && u8::try_from(circle.radius).is_ok()
        };
        self.circles.iter().all(is_valid)
    }
}
