//! Finding a way to a hero, round walls, holes and belts.

use super::Actor;
use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Dir, Gait, Rect, Xy};
use crate::sim::room::Tick;

/// How far a way is searched, in cells. It bounds the cost of a tick.
const REACH: i32 = 8;
const SIDE: usize = 2 * REACH as usize + 1;
/// A bit for each cell of the square around an actor, with a number to a row.
type Cells = [u32; SIDE];

impl Tick<'_> {
    /// Whether `actor` can be in `cell` and stay there.
    fn is_safe_for(&self, actor: &Actor, cell: CellPos) -> bool {
        let gait = self.pack.species[actor.species].gait;
        !(self.stops_gait(gait, cell, false)
            || gait == Gait::Walk && self.layout().drift(cell).is_some())
    }

    /// Whether nothing on the straight line along `gap` would stop `actor`, swallow it or carry it off.
    pub(super) fn is_line_clear(&self, actor: &Actor, gap: Xy) -> bool {
        const STRIDE: i32 = 6;
        let size = self.pack.species[actor.species].body.map(|side| side.min(12));
        let length = gap.length();
        // The hero may stand closer to a wall than the actor can.
        let mut way = (1..length / STRIDE).map(|step| actor.at() + gap.with_length(step * STRIDE));
        let start = Rect::around(actor.at(), size);
        let is_in_the_way = |cell| !self.is_safe_for(actor, cell);
        length < 256 && way.all(|at| Self::is_clear(start, Rect::around(at, size), is_in_the_way))
    }

    /// The heading that takes `actor` along the shortest way to the end of `gap`. With no way near
    /// enough, that is the straight line.
    pub(super) fn heading_round(&self, actor: &Actor, gap: Xy) -> Xy {
        let here = actor.at().cell();
        let bit_of = |cell: CellPos| {
            let [x, y] = [cell.x - here.x, cell.y - here.y];
            (x.abs().max(y.abs()) <= REACH).then(|| ((y + REACH) as usize, 1 << (x + REACH)))
        };
        let goal = bit_of((actor.at() + gap).cell());
        let Some((row, bit)) = goal.filter(|_| !self.is_line_clear(actor, gap)) else { return gap };
        let open: Cells = std::array::from_fn(|row| {
            let cell = |x: i32| CellPos::new(here.x + x - REACH, here.y + row as i32 - REACH);
            (0..=2 * REACH).filter(|&x| self.is_safe_for(actor, cell(x))).map(|x| 1 << x).sum()
        });
        let mut reached = Cells::default();
        reached[row] = bit;
        loop {
            let is_reached = |cell| bit_of(cell).is_some_and(|(row, bit)| reached[row] & bit != 0);
            if let Some(next) =
                Dir::ALL.map(|it| here.toward(it)).into_iter().find(|&it| is_reached(it))
            {
                return next.centre() - actor.at();
            }
            let grown = grow(&reached, &open);
            if grown == reached {
                return gap;
            }
            reached = grown;
        }
    }

    /// Whether `cell` is in the way of an actor with this `gait`.
    pub(super) fn stops_gait(&self, gait: Gait, cell: CellPos, falls_in: bool) -> bool {
        match gait {
            Gait::Walk => match self.footing(cell) {
                Terrain::Floor => false,
                Terrain::Hole => !falls_in,
                Terrain::Solid | Terrain::Liquid => true,
            },
            Gait::Fly => self.is_wall(cell),
            Gait::Phase => {
                let walls = if self.level.is_dungeon { CELL } else { 0 };
                let size = self.def.grid.pixels();
                !Rect::new(walls, walls, size.x - 2 * walls, size.y - 2 * walls)
                    .contains(cell.centre())
            }
            Gait::Swim => {
                self.footing(cell) != Terrain::Liquid && self.layout().drift(cell).is_none()
            }
        }
    }
}

/// `cells`, and each `open` cell beside one.
fn grow(cells: &Cells, open: &Cells) -> Cells {
    std::array::from_fn(|y| {
        let row = |y: usize| cells.get(y).copied().unwrap_or(0);
        let beside = row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1);
        row(y) | beside & open[y]
    })
}
