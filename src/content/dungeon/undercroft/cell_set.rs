//! Sets of a room's cells. Hundreds of templates each keep one, so a cell is a bit.

use crate::content::{CellPos, ROOM_CELLS};

/// Some cells of one room, as a bit for each row of each column.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellSet([u16; ROOM_CELLS[0] as usize]);

impl CellSet {
    /// Whether `at`, which may be outside the room, is one of them.
    pub fn contains(&self, at: CellPos) -> bool {
        let column = usize::try_from(at.x).ok().and_then(|x| self.0.get(x));
        (0..ROOM_CELLS[1].into()).contains(&at.y) && column.is_some_and(|it| it >> at.y & 1 == 1)
    }

    /// Adds a cell of the room.
    pub fn insert(&mut self, at: CellPos) {
        self.0[at.x as usize] |= 1 << at.y;
    }

    /// Column by column.
    pub fn iter(self) -> impl Iterator<Item = CellPos> {
        (0..).zip(self.0).flat_map(|(x, column)| {
            let rows = (0..ROOM_CELLS[1].into()).filter(move |y: &i32| column >> y & 1 == 1);
            rows.map(move |y| CellPos::new(x, y))
        })
    }
}

impl FromIterator<CellPos> for CellSet {
    fn from_iter<I: IntoIterator<Item = CellPos>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|at| set.insert(at));
        set
    }
}
