//! Finding a way across a room, and following it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::moves::{Ground, Move, SLANTED, STRAIGHT, Stance};
use super::sight::Sight;
use super::tools;
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Id, Item, Weapon, Xy};
use crate::sim::{Buttons, Hero};

/// Cells to look at for something that is near, or else not worth reaching.
pub(super) const NEARBY: usize = 400;
/// No limit to the search.
pub(super) const ANYWHERE: usize = usize::MAX;

/// Moves to make, one after another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Route {
    /// The cell that it was planned toward.
    pub toward: CellPos,
    /// If not, it ends as near as it can get.
    pub arrives: bool,
    /// Whether it leads to a foe whom no walk brings within a sword's reach.
    pub is_cut_off: bool,
    /// Each with where it ends, from the last to the one that the hero has made.
    legs: Vec<(Move, Stance)>,
}

/// The cheapest known way to a stance.
#[derive(Clone, Copy, Default)]
struct Found {
    /// From 1.
    cost: u32,
    from: u32,
    by: Move,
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
        let ground = Ground::of(sight, sight.may_turn());
        let start = Stance { cell: sight.here(), is_turned: sight.room.is_turned };
        let [width, height] = sight.def.grid.size();
        // The stances of a room that has been turned from how it is now follow all the others.
        let cells = width * height;
        let index = |it: Stance| {
            (i32::from(it.is_turned != start.is_turned) * cells + it.cell.y * width + it.cell.x)
                as usize
        };
        let stance = |index: i32| Stance {
            cell: CellPos::new(index % width, index % cells / width),
            is_turned: start.is_turned != (index >= cells),
        };
        let estimate = |it: Stance| {
            let (x, y) = (it.cell.x.abs_diff(toward.x), it.cell.y.abs_diff(toward.y));
            STRAIGHT * x.max(y) + (SLANTED - STRAIGHT) * x.min(y)
        };
        let (mut nearest, mut arrives) = (start, false);
        let mut found =
            vec![Found::default(); cells as usize * (1 + usize::from(ground.may_turn()))];
        let mut open = BinaryHeap::new();
        if sight.def.grid.get(start.cell).is_some() {
            found[index(start)].cost = 1;
            open.push(Reverse((1 + estimate(start), estimate(start), start)));
        }
        for _ in 0..limit {
            let Some(Reverse((total, left, at))) = open.pop() else { break };
            let cost = found[index(at)].cost;
            if total > cost + left {
                continue;
            } else if is_goal(at.cell)
                && (ground.footing(at) == Terrain::Floor || ground.is_way_down(at))
            {
                (nearest, arrives) = (at, true);
                break;
            } else if left < estimate(nearest) && at.is_turned == start.is_turned {
                nearest = at;
            }
            ground.moves(at, &is_goal, |by, next, toll| {
                let (known, cost) = (&mut found[index(next)], cost + toll);
                if known.cost == 0 || cost < known.cost {
                    *known = Found { cost, from: index(at) as u32, by };
                    open.push(Reverse((cost + estimate(next), estimate(next), next)));
                }
            });
        }
        let back = |&at: &Stance| (at != start).then(|| stance(found[index(at)].from as i32));
        let leg = |at: Stance| (if at == start { Move::Step } else { found[index(at)].by }, at);
        Self {
            toward,
            arrives,
            is_cut_off: false,
            legs: std::iter::successors(Some(nearest), back).map(leg).collect(),
        }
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

    /// How many moves are left, and one more.
    pub fn length(&self) -> usize {
        self.legs.len()
    }

    /// Whether it stops more than `cells` short of what it was planned toward.
    pub fn ends_beyond(&self, cells: u32) -> bool {
        let gap = |at: CellPos| at.x.abs_diff(self.toward.x) + at.y.abs_diff(self.toward.y);
        self.legs.first().is_none_or(|(_, end)| gap(end.cell) > cells)
    }

    /// Whether it is a walk that takes no tool and changes nothing.
    pub fn is_plain(&self, sight: &Sight) -> bool {
        !self.is_cut_off
            && self.tool(sight).is_none()
            && self.legs.iter().all(|(by, _)| !matches!(by, Move::Turn(..)))
    }

    /// Crosses off the move that the hero has made. Returns whether they are still on the way.
    pub fn keep_up(&mut self, sight: &Sight) -> bool {
        let here = Stance { cell: sight.here(), is_turned: sight.room.is_turned };
        match self.legs[..] {
            [.., (_, next), _] if next == here => self.legs.pop().is_some(),
            [.., (Move::Step, next), (_, last)] => {
                [last.cell.x, next.cell.x].contains(&here.cell.x)
                    && [last.cell.y, next.cell.y].contains(&here.cell.y)
                    && last.is_turned == here.is_turned
            }
            [.., (_, last)] => last == here,
            [] => false,
        }
    }

    /// The first tool that the rest of the way takes.
    pub fn tool(&self, sight: &Sight) -> Option<Id<Item>> {
        self.legs.iter().rev().skip(1).find_map(|&(by, to)| match by {
            Move::Step => {
                let object = sight.object(to.cell).filter(|it| it.solid)?;
                sight.tool_for(object).filter(|_| sight.button_for(object).is_none())
            }
            Move::Slide(_) => None,
            Move::Swing(_) => tools::with(sight, Weapon::Grapple),
            Move::Turn(_, tool) => tool,
        })
    }

    /// The buttons that lead on, unless the hero is at the end.
    pub fn follow(&self, sight: &Sight) -> Option<Buttons> {
        let [.., (by, next), (_, last)] = self.legs[..] else { return None };
        let (side, button) = match by {
            Move::Step => return Some(work_at(sight, next.cell)),
            Move::Slide(side) => (side, Buttons::empty()),
            Move::Swing(side) | Move::Turn(side, Some(_)) => (side, Buttons::B),
            Move::Turn(side, None) => (side, Buttons::A),
        };
        let across = side.clockwise();
        let aside = (last.cell.centre() - sight.hero.foot_point()).along(across);
        Some(if !sight.is_settled() && !button.is_empty() {
            settle(sight, last.cell)
        } else if aside.abs() > 1 && !sight.is_on_ice() {
            Buttons::toward(across.step() * aside)
        } else if button == Buttons::A && !settle(sight, last.cell).is_empty() {
            settle(sight, last.cell)
        } else {
            button | Buttons::toward(side.step())
        })
    }
}

/// The d-pad that brings the hero's feet to within a pixel of `point`.
pub(super) fn steer(hero: &Hero, point: Xy) -> Buttons {
    let gap = point - hero.foot_point();
    let beyond_slack = |part: i32| if part.abs() > 1 { part } else { 0 };
    Buttons::toward(Xy::new(beyond_slack(gap.x), beyond_slack(gap.y)))
}

/// The d-pad that brings the hero to the middle of `cell`. On ice, being in it has to do.
pub(super) fn settle(sight: &Sight, cell: CellPos) -> Buttons {
    let is_there = sight.is_on_ice() && sight.here() == cell;
    if is_there { Buttons::empty() } else { steer(sight.hero, cell.centre()) }
}

/// Walks into `cell`, which is beside the hero; or lifts, opens, breaks or pushes what is there.
pub(super) fn work_at(sight: &Sight, cell: CellPos) -> Buttons {
    let (hero, walk) = (sight.hero, steer(sight.hero, cell.centre()));
    let Some(object) = sight.object(cell).filter(|object| object.solid) else { return walk };
    let side = Dir::nearest(cell.centre() - sight.here().centre());
    let facing = Buttons::toward(side.step());
    let walk = if sight.is_on_ice() { facing } else { walk };
    let mut turned = *hero;
    turned.facing = side;
    let is_ready = walk == facing && turned.cell_ahead() == cell;
    let by_tool = || sight.tool_for(object).filter(|&it| hero.tool == Some(it)).map(|_| Buttons::B);
    walk | sight.button_for(object).or_else(by_tool).filter(|_| is_ready).unwrap_or_default()
}
