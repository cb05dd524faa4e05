//! Finding a way across a room, and walking it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::sight::Sight;
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Role, Verb, Xy};
use crate::sim::{Buttons, Hero};

// What a step costs, in tenths of a cell.
const STRAIGHT: u32 = 10;
const SLANTED: u32 = 14;
const THROUGH_OBJECT: u32 = 120;
const THROUGH_VILLAGER: u32 = 400;

/// Cells to look at for something that is near, or else not worth reaching.
pub(super) const NEARBY: usize = 400;
/// No limit to the search.
pub(super) const ANYWHERE: usize = usize::MAX;

/// Cells to walk through, some of which may have to be cleared first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Route {
    /// The cell that it was planned toward.
    pub toward: CellPos,
    /// If not, it ends as near as it can get.
    pub arrives: bool,
    /// From the last to the one that the hero is leaving.
    cells: Vec<CellPos>,
}

impl Route {
    /// The cheapest way from the hero to a cell around `toward` that `is_goal`, found by A* after
    /// looking at no more than `limit` cells.
    pub fn plan(
        sight: &Sight,
        toward: CellPos,
        limit: usize,
        is_goal: impl Fn(CellPos) -> bool,
    ) -> Self {
        let [width, height] = sight.def.grid.size();
        let index = |cell: CellPos| (cell.y * width + cell.x) as usize;
        let estimate = |cell: CellPos| {
            let (x, y) = (cell.x.abs_diff(toward.x), cell.y.abs_diff(toward.y));
            STRAIGHT * x.max(y) + (SLANTED - STRAIGHT) * x.min(y)
        };
        let (start, tolls) = (sight.here(), Tolls::of(sight));
        let (mut nearest, mut arrives) = (start, false);
        // For each cell found: its cost, from 1, and the step that led to it.
        let mut found = vec![(0u32, 0u8); (width * height) as usize];
        let mut open = BinaryHeap::new();
        if sight.def.grid.get(start).is_some() {
            found[index(start)].0 = 1;
            open.push(Reverse((1 + estimate(start), estimate(start), start)));
        }
        for _ in 0..limit {
            let Some(Reverse((total, left, cell))) = open.pop() else { break };
            let cost = found[index(cell)].0;
            if total > cost + left {
                continue;
            } else if is_goal(cell) && sight.footing(cell) == Terrain::Floor {
                (nearest, arrives) = (cell, true);
                break;
            } else if left < estimate(nearest) {
                nearest = cell;
            }
            let sides = Dir::ALL.map(|side| tolls.to_enter(cell.toward(side), &is_goal));
            for step in 0..8 {
                let (next, side) = (stepped(cell, step), usize::from(step / 2));
                let is_open = |toll: Option<u32>| toll == Some(0);
                let toll = if step % 2 == 0 {
                    sides[side].map(|toll| STRAIGHT + toll)
                } else {
                    let has_room = is_open(sides[side]) && is_open(sides[(side + 1) % 4]);
                    (has_room && is_open(tolls.to_enter(next, &is_goal))).then_some(SLANTED)
                };
                let Some(cost) = toll.map(|toll| cost + toll) else { continue };
                let known = &mut found[index(next)];
                if known.0 == 0 || cost < known.0 {
                    *known = (cost, step);
                    open.push(Reverse((cost + estimate(next), estimate(next), next)));
                }
            }
        }
        let back = |&cell: &CellPos| {
            (cell != start).then(|| stepped(cell, (found[index(cell)].1 + 4) % 8))
        };
        Self { toward, arrives, cells: std::iter::successors(Some(nearest), back).collect() }
    }

    /// The way to stand in `cell`.
    pub fn onto(sight: &Sight, cell: CellPos, limit: usize) -> Self {
        Self::plan(sight, cell, limit, |reached| reached == cell)
    }

    /// The way to stand in `cell`, or next to it if it is solid.
    pub fn up_to(sight: &Sight, cell: CellPos, limit: usize) -> Self {
        let gap = u32::from(sight.footing(cell) == Terrain::Solid);
        Self::plan(sight, cell, limit, |it| it.x.abs_diff(cell.x) + it.y.abs_diff(cell.y) == gap)
    }

    /// How many cells are left.
    pub fn length(&self) -> usize {
        self.cells.len()
    }

    /// Crosses off the cell that a hero now in `here` has left. Returns whether they are still on
    /// the way.
    pub fn keep_up(&mut self, here: CellPos) -> bool {
        match self.cells[..] {
            [.., next, _] if next == here => self.cells.pop().is_some(),
            [.., next, last] => {
                [last.x, next.x].contains(&here.x) && [last.y, next.y].contains(&here.y)
            }
            [last] => last == here,
            [] => false,
        }
    }

    /// The buttons that lead on, unless the hero is at the end.
    pub fn follow(&self, sight: &Sight) -> Option<Buttons> {
        let [.., next, _] = self.cells[..] else { return None };
        Some(work_at(sight, next))
    }
}

/// One of the eight cells around `cell`, clockwise from north.
fn stepped(cell: CellPos, step: u8) -> CellPos {
    let side = Dir::ALL[usize::from(step / 2)];
    if step.is_multiple_of(2) {
        cell.toward(side)
    } else {
        cell.toward(side).toward(side.clockwise())
    }
}

/// What stands in a walker's way.
struct Tolls<'a> {
    sight: &'a Sight<'a>,
    villagers: Vec<CellPos>,
}

impl<'a> Tolls<'a> {
    fn of(sight: &'a Sight<'a>) -> Self {
        let pack = sight.pack;
        let actors = sight.room.actors.iter();
        let villagers = actors.filter(|it| pack.species[it.species].role == Role::Villager);
        let blocked = villagers.map(|it| it.body(pack)).flat_map(|body| {
            body.cells()
                .filter(move |it| Hero::feet_at(it.centre() - Hero::FOOTHOLD).overlaps(body))
        });
        Self { sight, villagers: blocked.collect() }
    }

    /// What `cell` costs beyond the step itself; `None` if it cannot or must not be entered.
    fn to_enter(&self, cell: CellPos, is_goal: impl Fn(CellPos) -> bool) -> Option<u32> {
        let sight = self.sight;
        let toll = match sight.footing(cell) {
            Terrain::Floor if self.villagers.contains(&cell) => THROUGH_VILLAGER,
            Terrain::Floor => 0,
            Terrain::Solid if self.can_clear(cell) => THROUGH_OBJECT,
            _ => return None,
        };
        let is_portal = sight.def.portals.iter().any(|it| it.area.overlaps(cell.rect()));
        (!is_portal || is_goal(cell)).then_some(toll)
    }

    fn can_clear(&self, cell: CellPos) -> bool {
        let sight = self.sight;
        sight.object(cell).is_some_and(|object| {
            sight.def.grid.get(cell).is_some_and(|it| it.terrain == Terrain::Floor)
                && !matches!(object.verb, Some(Verb::Read | Verb::Open))
                && object.becomes.is_none_or(|left| !sight.pack.objects[left].solid)
                && sight.button_for(object).is_some()
        })
    }
}

/// The d-pad that brings the hero's feet to within a pixel of `point`.
pub(super) fn steer(hero: &Hero, point: Xy) -> Buttons {
    let gap = point - hero.foothold();
    let beyond_slack = |part: i32| if part.abs() > 1 { part } else { 0 };
    Buttons::toward(Xy::new(beyond_slack(gap.x), beyond_slack(gap.y)))
}

/// Walks into `cell`, which is beside the hero; or lifts, opens, breaks or pushes what is there.
pub(super) fn work_at(sight: &Sight, cell: CellPos) -> Buttons {
    let (hero, walk) = (sight.hero, steer(sight.hero, cell.centre()));
    let Some(object) = sight.object(cell).filter(|object| object.solid) else { return walk };
    let side = Dir::nearest(cell.centre() - sight.here().centre());
    let facing = Buttons::toward(side.step());
    let mut turned = *hero;
    turned.facing = side;
    let is_ready = walk == facing && turned.cell_ahead() == cell;
    walk | sight.button_for(object).filter(|_| is_ready).unwrap_or_default()
}
