//! Directions, cells, pixels and boxes. X grows to the right and Y downward.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// The side of a cell, in pixels.
pub const CELL: i32 = 16;
/// Subpixels in a pixel.
pub const SUBPIXELS: i32 = 256;

/// A compass direction; north is up the screen.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    North,
    East,
    #[default]
    South,
    West,
}

impl Dir {
    /// In the order that `as usize` gives.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction as files spell it.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Half a turn away.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn to the right.
    pub(crate) fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// One step this way.
    pub fn step(self) -> Xy {
        [Xy::new(0, -1), Xy::new(1, 0), Xy::new(0, 1), Xy::new(-1, 0)][self as usize]
    }

    /// Whether this is east or west.
    pub fn is_across(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    /// The direction nearest to `vector`.
    pub fn nearest(vector: Xy) -> Self {
        match (vector.x.abs() > vector.y.abs(), vector.x > 0, vector.y < 0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::North,
            (false, _, false) => Self::South,
        }
    }
}

/// A point or an offset in pixels, unless its name gives another unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Xy {
    pub x: i32,
    pub y: i32,
}

impl Xy {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that holds this pixel.
    pub fn cell(self) -> CellPos {
        CellPos::new(self.x.div_euclid(CELL), self.y.div_euclid(CELL))
    }

    /// Distance from the origin, rounded down.
    pub fn length(self) -> i32 {
        (i64::from(self.x).pow(2) + i64::from(self.y).pow(2)).isqrt() as i32
    }

    /// A vector of this direction and the given length; zero stays zero.
    pub(crate) fn with_length(self, length: i32) -> Self {
        // Scaled up first, since the length of a short vector rounds badly.
        let x = i64::from(self.x) * 256;
        let y = i64::from(self.y) * 256;
        let scale = |part: i64| part * i64::from(length) / (x * x + y * y).isqrt().max(1);
        Self::new(scale(x) as i32, scale(y) as i32)
    }

    /// How far this reaches in the direction `dir`; negative if it points against it.
    pub fn along(self, dir: Dir) -> i32 {
        self.x * dir.step().x + self.y * dir.step().y
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Xy {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A cell of a room or map, counted from its top left, walls included.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct CellPos {
    pub x: i32,
    pub y: i32,
}

impl CellPos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next cell in the direction `dir`.
    pub fn toward(self, dir: Dir) -> Self {
        Self::new(self.x + dir.step().x, self.y + dir.step().y)
    }

    /// The pixel in the middle of the cell.
    pub fn centre(self) -> Xy {
        Xy::new(self.x * CELL + CELL / 2, self.y * CELL + CELL / 2)
    }

    /// The pixels of the cell.
    pub fn rect(self) -> Rect {
        Rect::new(self.x * CELL, self.y * CELL, CELL, CELL)
    }
}

/// A box in pixels. It includes `left` and `top`, and not `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// A box of `width` by `height` with `centre` in its middle.
    pub fn around(centre: Xy, [width, height]: [u8; 2]) -> Self {
        let width = i32::from(width);
        let height = i32::from(height);
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// The same box, moved.
    pub fn moved(self, by: Xy) -> Self {
        Self::new(self.left + by.x, self.top + by.y, self.right - self.left, self.bottom - self.top)
    }

    pub fn centre(self) -> Xy {
        Xy::new((self.left + self.right) >> 1, (self.top + self.bottom) >> 1)
    }

    pub fn contains(self, point: Xy) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Every cell that the box touches, row by row.
    pub fn cells(self) -> impl Iterator<Item = CellPos> {
        let first = Xy::new(self.left, self.top).cell();
        let last = Xy::new(self.right - 1, self.bottom - 1).cell();
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| CellPos::new(x, y)))
    }
}

/// Subpixels a frame. Files give it in pixels a frame, such as `1.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Speed(pub i32);

impl TryFrom<f64> for Speed {
    type Error = &'static str;

    fn try_from(pixels: f64) -> Result<Self, Self::Error> {
        // The camera streams at most 7 pixels a frame, and nothing may outrun it.
        if !(0.0..=7.0).contains(&pixels) {
            return Err("a speed is from 0 to 7 pixels a frame");
        }
        Ok(Self((pixels * f64::from(SUBPIXELS)).round() as i32))
    }
}
