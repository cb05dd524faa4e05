//! The cells of a room or map.

use crate::content::art::{MetatileId, Terrain};
use crate::content::{CELL, CellPos, Id, Object, Rect, Table, Xy};

/// One 16×16 square as it was drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub terrain: Terrain,
    /// The ground, with its variant and shade chosen. It shows where there is no object.
    pub metatile: MetatileId,
    pub object: Option<Id<Object>>,
}

impl Cell {
    /// What this cell is to a walker while `object` stands in it.
    pub fn footing(&self, object: Option<&Object>) -> Terrain {
        match object {
            Some(object) if object.solid => Terrain::Solid,
            Some(object) if object.bridge && self.terrain != Terrain::Solid => Terrain::Floor,
            _ => object.and_then(|object| object.terrain).unwrap_or(self.terrain),
        }
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    cells: Vec<Cell>,
}

impl Grid {
    /// A grid of plain floor.
    pub fn new(width: u16, height: u16) -> Self {
        let cells = vec![Cell::default(); usize::from(width) * usize::from(height)];
        Self { width: width.into(), height: height.into(), cells }
    }

    /// Columns and rows.
    pub fn size(&self) -> [i32; 2] {
        [self.width, self.height]
    }

    /// Width and height in pixels.
    pub fn pixels(&self) -> Xy {
        Xy::new(self.width, self.height) * CELL
    }

    /// The cell at `at`, unless that is outside.
    pub fn get(&self, at: CellPos) -> Option<&Cell> {
        self.index(at).map(|index| &self.cells[index])
    }

    /// The cell at `at`, unless that is outside.
    pub fn get_mut(&mut self, at: CellPos) -> Option<&mut Cell> {
        self.index(at).map(|index| &mut self.cells[index])
    }

    /// Every cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (CellPos, &Cell)> {
        let at = |index: i32| CellPos::new(index % self.width, index / self.width);
        (0..).zip(&self.cells).map(move |(index, cell)| (at(index), cell))
    }

    /// Whether a hero can stand in the cell at `at` as the room begins.
    pub(crate) fn is_walkable(&self, at: CellPos, objects: &Table<Object>) -> bool {
        let footing = |cell: &Cell| cell.footing(cell.object.map(|id| &objects[id]));
        self.get(at).map(footing) == Some(Terrain::Floor)
    }

    /// Whether a hero can stand there now, or could once its object had gone.
    pub(crate) fn can_be_cleared(&self, at: CellPos, objects: &Table<Object>) -> bool {
        self.get(at).is_some_and(|cell| cell.terrain == Terrain::Floor)
            || self.is_walkable(at, objects)
    }

    /// A cell that is not walkable, and that a hero centred at `point` would be partly in.
    pub(crate) fn obstacle_at(&self, point: Xy, objects: &Table<Object>) -> Option<CellPos> {
        Rect::around(point, [CELL as u8; 2]).cells().find(|&at| !self.is_walkable(at, objects))
    }

    fn index(&self, at: CellPos) -> Option<usize> {
        let inside = (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y);
        inside.then(|| (at.y * self.width + at.x) as usize)
    }
}
