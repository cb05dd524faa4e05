//! Finding a way across a room, and following it.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::aim::Aim;
use super::menu_choice::MenuChoice;
use super::moves::{DIAGONAL, Move, NavGrid, Node, STRAIGHT, Target, protection};
use super::tools;
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{Behaviour, CellPos, Dir, Id, Item, Pack, Xy};
use crate::sim::{Buttons, Hero, is_in_range};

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
    /// Each move with where it ends, in reverse order. The last entry is where the hero stands.
    steps: Vec<(Move, Node)>,
}

/// The cheapest known way to a node.
#[derive(Clone, Copy, Default)]
struct BestPath {
    /// One more than the true cost, so that 0 means not yet reached.
    cost: u32,
    from: u32,
    by: Move,
}

impl Route {
    /// The cheapest way from the hero to a cell around `toward` that `is_goal`, found by A* after
    /// looking at no more than `limit` cells.
    pub fn plan(
        view: &View,
        toward: CellPos,
        limit: usize,
        is_goal: impl Fn(CellPos) -> bool,
    ) -> Self {
        Self::search(view, toward, limit, &Target { is_cell: is_goal, may_pass: false })
    }

    /// The way to touch `cell`, which on ice may be in the middle of a slide.
    pub fn through(view: &View, cell: CellPos) -> Self {
        Self::search(view, cell, ANYWHERE, &Target { is_cell: |it| it == cell, may_pass: true })
    }

    fn search(
        view: &View,
        toward: CellPos,
        limit: usize,
        target: &Target<impl Fn(CellPos) -> bool>,
    ) -> Self {
        let seen = view.cells_in_reach.filter(|_| limit == ANYWHERE);
        if seen.and_then(OnceCell::get).is_some_and(|it| !it.iter().any(|&it| (target.is_cell)(it)))
        {
            return Self { toward, ..Self::default() };
        }
        let grid = NavGrid::of(view, view.may_turn());
        let start = Node { cell: view.here(), is_turned: view.room.is_turned };
        let index = |it: Node| grid.index(it);
        let estimate = |it: Node| {
            let x = it.cell.x.abs_diff(toward.x);
            let y = it.cell.y.abs_diff(toward.y);
            STRAIGHT * x.max(y) + (DIAGONAL - STRAIGHT) * x.min(y)
        };
        let mut nearest = start;
        let mut arrives = false;
        let mut best = vec![BestPath::default(); grid.node_count()];
        let mut open = BinaryHeap::new();
        if view.def.grid.get(start.cell).is_some() {
            best[index(start)].cost = 1;
            open.push(Reverse((1 + estimate(start), estimate(start), start)));
        }
        for _ in 0..limit {
            let Some(Reverse((total, left, at))) = open.pop() else { break };
            let cost = best[index(at)].cost;
            if total > cost + left {
                continue;
            } else if (target.is_cell)(at.cell)
                && (grid.footing(at) == Terrain::Floor || grid.is_way_down(at))
            {
                nearest = at;
                arrives = true;
                break;
            } else if left < estimate(nearest) && at.is_turned == start.is_turned {
                nearest = at;
            }
            grid.moves(at, target, |by, next, extra_cost| {
                let known = &mut best[index(next)];
                let cost = cost + extra_cost;
                if known.cost == 0 || cost < known.cost {
                    *known = BestPath { cost, from: index(at) as u32, by };
                    open.push(Reverse((cost + estimate(next), estimate(next), next)));
                }
            });
        }
        if let Some(seen) = seen.filter(|_| !arrives) {
            seen.get_or_init(|| grid.cells_seen());
        }
        let back = |&at: &Node| (at != start).then(|| grid.node(best[index(at)].from as usize));
        let step = |at: Node| (if at == start { Move::Step } else { best[index(at)].by }, at);
        Self {
            toward,
            arrives,
            is_cut_off: false,
            steps: std::iter::successors(Some(nearest), back).map(step).collect(),
        }
    }

    /// Whether its tools are in `pack` and its cells can be computed with.
    pub fn is_valid(&self, pack: &Pack) -> bool {
        let is_valid_step = |&(by, to): &(Move, Node)| match by {
            Move::Turn(_, Some(item)) | Move::Leap(_, item) if !pack.items.has(item) => false,
            _ => is_cell_in_range(to.cell),
        };
        is_cell_in_range(self.toward) && self.steps.iter().all(is_valid_step)
    }

    /// The way to stand in `cell`.
    pub fn onto(view: &View, cell: CellPos, limit: usize) -> Self {
        Self::plan(view, cell, limit, |reached| reached == cell)
    }

    /// The way to stand in `cell`, or next to it if it is solid.
    pub fn up_to(view: &View, cell: CellPos, limit: usize) -> Self {
        let gap = u32::from(view.footing(cell) == Terrain::Solid);
        Self::plan(view, cell, limit, |it| it.x.abs_diff(cell.x) + it.y.abs_diff(cell.y) == gap)
    }

    /// How many moves are left, and one more.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// How far it goes, from the middle of the hero's cell.
    pub fn pixels(&self) -> i32 {
        let length =
            |pair: &[(Move, Node)]| (pair[0].1.cell.centre() - pair[1].1.cell.centre()).length();
        self.steps.windows(2).map(length).sum()
    }

    /// Each cell that it comes to.
    pub fn cells(&self) -> impl Iterator<Item = CellPos> {
        self.steps.iter().map(|(_, at)| at.cell)
    }

    /// The cell where it stops.
    pub fn end(&self) -> Option<CellPos> {
        self.steps.first().map(|(_, end)| end.cell)
    }

    /// Whether it stops more than `cells` short of what it was planned toward.
    pub fn ends_beyond(&self, cells: u32) -> bool {
        let gap = |at: CellPos| at.x.abs_diff(self.toward.x) + at.y.abs_diff(self.toward.y);
        self.steps.first().is_none_or(|(_, end)| gap(end.cell) > cells)
    }

    /// Whether it is a walk that takes no tool and changes nothing.
    pub fn is_plain(&self, view: &View) -> bool {
        !self.is_cut_off
            && self.tool(view).is_none()
            && self.steps.iter().all(|(by, _)| !matches!(by, Move::Turn(..)))
    }

    /// Removes the move that the hero has made. Returns whether they are still on the way.
    pub fn advance(&mut self, view: &View) -> bool {
        let here = Node { cell: view.here(), is_turned: view.room.is_turned };
        match self.steps[..] {
            [.., (_, next), _] if next == here => self.steps.pop().is_some(),
            [.., (Move::Step, next), (_, last)] => {
                [last.cell.x, next.cell.x].contains(&here.cell.x)
                    && [last.cell.y, next.cell.y].contains(&here.cell.y)
                    && last.is_turned == here.is_turned
            }
            [.., (_, last)] => last == here,
            [] => false,
        }
    }

    /// The first tool or charm that the rest of the way takes.
    pub fn tool(&self, view: &View) -> Option<Id<Item>> {
        self.steps.iter().rev().skip(1).find_map(|&(by, to)| match by {
            Move::Step => {
                let object = view.object(to.cell)?;
                if !object.solid {
                    return protection(view, object);
                }
                view.tool_for(object).filter(|_| view.button_for(view.layout(), to.cell).is_none())
            }
            Move::Slide(_) => None,
            Move::Swing(_) => tools::doing(view, Behaviour::Pull),
            Move::Leap(_, item) => Some(item),
            Move::Turn(_, tool) => tool,
        })
    }

    /// The buttons that lead on, unless the hero is at the end.
    pub fn follow(&self, view: &View) -> Option<Buttons> {
        let [.., (by, next), (_, last)] = self.steps[..] else { return None };
        let (aim, button) = match by {
            Move::Step => return Some(enter_or_use(view, next.cell)),
            Move::Slide(side) => (Aim { side, lead: Some(i8::MIN) }, Buttons::empty()),
            Move::Swing(aim) => (aim, Buttons::B),
            Move::Leap(aim, item) | Move::Turn(aim, Some(item)) => (aim, tools::button(view, item)),
            Move::Turn(aim, None) => (aim, Buttons::A),
        };
        let is_ready = button != Buttons::SELECT || view.hero.can_dash(view.layout());
        Some(if !button.is_empty() && (!view.is_settled() || !is_ready) {
            centre_in(view, last.cell)
        } else {
            aim.approach(view, last.cell).unwrap_or(button | aim.d_pad())
        })
    }
}

pub(super) fn is_cell_in_range(cell: CellPos) -> bool {
    is_in_range(Xy::new(cell.x, cell.y))
}

/// The d-pad that brings the hero's feet to within a pixel of `point`.
pub(super) fn steer(hero: &Hero, point: Xy) -> Buttons {
    let gap = point - hero.foot_point();
    let beyond_slack = |part: i32| if part.abs() > 1 { part } else { 0 };
    Buttons::toward(Xy::new(beyond_slack(gap.x), beyond_slack(gap.y)))
}

/// The d-pad that brings the hero to the middle of `cell`. On ice, anywhere in it counts.
pub(super) fn centre_in(view: &View, cell: CellPos) -> Buttons {
    let is_there = view.is_on_ice() && view.here() == cell;
    if is_there { Buttons::empty() } else { steer(view.hero, cell.centre()) }
}

/// Walks into `cell`, which is beside the hero; or lifts, opens, breaks or pushes what is there.
pub(super) fn enter_or_use(view: &View, cell: CellPos) -> Buttons {
    let hero = view.hero;
    let walk = steer(view.hero, cell.centre());
    let Some(object) = view.object(cell).filter(|object| object.solid) else { return walk };
    let side = Dir::nearest(cell.centre() - view.here().centre());
    let facing = Buttons::toward(side.step());
    let walk = if view.is_on_ice() { facing } else { walk };
    let mut turned = *hero;
    turned.facing = side;
    let is_ready = walk == facing && turned.cell_ahead() == cell;
    let is_equipped = |&item: &Id<Item>| MenuChoice::to_equip(view, item).is_none();
    let by_tool = || view.tool_for(object).filter(is_equipped).map(|it| tools::button(view, it));
    let button = view.button_for(view.layout(), cell).or_else(by_tool);
    walk | button.filter(|_| is_ready).unwrap_or_default()
}
