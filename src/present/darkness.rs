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
/// A wider circle with a dithered edge takes two frames to move or grow.
const WIDEST_AT_ONCE: i32 = 40;
const MAX_CIRCLES: usize = 64;
/// A wash of light is redrawn a strip of rows at a time, each in its turn, by this many pixels.
const WASH_STEP: i32 = 16;
const WASH_STRIPS: i32 = 5;
const STRIP_ROWS: i32 = 5;
/// The frames that a wash takes to reach every corner of the screen from any other.
const WASH_FRAMES: i32 = 20 * WASH_STRIPS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Circle {
    /// The number of the hero who carries it, or [`PLAYERS`] for an object's.
    owner: usize,
    /// Always on a tile corner, so that a circle keeps its shape as it moves.
    centre: Xy,
    radius: i32,
    /// The centre and radius that its lower half has yet to leave.
    lower: (Xy, i32),
}

impl Circle {
    fn new(owner: usize, centre: Xy, radius: u8) -> Self {
        Self { owner, centre, radius: radius.into(), lower: (centre, radius.into()) }
    }

    fn move_to(&mut self, centre: Xy, has_rim: bool) {
        self.centre = centre;
        if !has_rim || self.radius <= WIDEST_AT_ONCE {
            self.lower = (centre, self.radius);
        }
    }
}

/// The circles of light that are on the screen: those of heroes and those of objects. Redrawing the
/// rim of one takes most of a vertical blank, so they follow the world one at a time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Light {
    room: Option<RoomId>,
    circles: ArrayVec<Circle, MAX_CIRCLES>,
    /// How far light has spread over the room, in frames: 0 in the dark, and [`WASH_FRAMES`] where
    /// all is lit. Between those, the darkness is lifting or falling around `wash_centre`.
    wash: i32,
    wash_centre: Xy,
}

fn snap(at: Xy) -> Xy {
    Xy::new((at.x + TILE / 2) & -TILE, (at.y + TILE / 2) & -TILE)
}

fn wanted(view: &View) -> ArrayVec<Circle, MAX_CIRCLES> {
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
        let is_new = self.room.replace(view.room.id) != Some(view.room.id);
        let is_dark = view.is_dark();
        let goal = if is_dark { 0 } else { WASH_FRAMES };
        if is_new || !is_visible {
            self.wash = goal;
        }
        let is_hidden = is_new || !is_visible || self.is_everywhere();
        if self.wash == WASH_FRAMES - goal {
            self.wash_centre = snap(view.hero.at());
        }
        self.wash += (goal - self.wash).signum();
        if self.is_everywhere() {
            self.circles.clear();
        } else if is_dark && is_hidden {
            self.circles = wanted(view);
        } else if is_dark {
            self.follow_circles(view);
        }
    }

    /// Whether the whole room is lit.
    pub fn is_everywhere(&self) -> bool {
        self.wash == WASH_FRAMES
    }

    fn follow_circles(&mut self, view: &View) {
        let wanted = wanted(view);
        if let Some(half) = self.circles.iter_mut().find(|it| it.lower != (it.centre, it.radius)) {
            half.lower = (half.centre, half.radius);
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
                    None => {
                        _ = self.circles.try_push(Circle::new(circle.owner, circle.centre, 0));
                    }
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
        let mut circles = self.circles_in(point.y.div_euclid(TILE));
        self.is_everywhere() || circles.any(|it| (point - it.centre).length() < it.radius)
    }

    /// The circles as this row of tiles shows them, with the wash as one.
    fn circles_in(&self, row: i32) -> impl Iterator<Item = Circle> {
        let turn = row.div_euclid(STRIP_ROWS).rem_euclid(WASH_STRIPS);
        let radius = (self.wash + turn) / WASH_STRIPS * WASH_STEP;
        let centre = self.wash_centre;
        let wash = Circle { owner: PLAYERS, centre, radius, lower: (centre, radius) };
        self.circles.iter().copied().chain([wash])
    }

    /// A bit for each of up to 63 `columns` of a row of tiles, set where the tile's middle is lit.
    pub fn row(&self, row: i32, columns: Range<i32>) -> u64 {
        let span = |Circle { centre, radius, lower, .. }| {
            let (centre, radius) = if row * TILE < centre.y { (centre, radius) } else { lower };
            let rise = (row * TILE + TILE / 2 - centre.y).abs().min(radius);
            let reach = (radius.pow(2) - rise.pow(2) - 1).checked_isqrt()?;
            // A centre is on a tile corner, so the lit tiles are as many on each side of it.
            let middle = centre.x / TILE;
            let tiles = (reach + TILE / 2) / TILE;
            let bit =
                |column: i32| 1u64 << (column.clamp(columns.start, columns.end) - columns.start);
            Some(bit(middle + tiles) - bit(middle - tiles))
        };
        self.circles_in(row).filter_map(span).fold(0, |lit, span| lit | span)
    }

    pub fn is_valid(&self) -> bool {
        let is_valid = |circle: &Circle| {
            circle.owner <= PLAYERS
                && is_in_range(circle.centre)
                && is_in_range(circle.lower.0)
                && u8::try_from(circle.lower.1).is_ok()
                && u8::try_from(circle.radius).is_ok()
        };
        self.circles.iter().all(is_valid)
            && (0..=WASH_FRAMES).contains(&self.wash)
            && is_in_range(self.wash_centre)
    }
}
