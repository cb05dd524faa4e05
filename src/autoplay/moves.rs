//! The moves that a hero can make from a cell: steps, slides, swings and throwing a lever.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::aim::{self, Aim};
use super::tools;
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{
    Behaviour, CELL, CellPos, Dir, Dousing, Hazard, Id, Item, Object, Tool, Verb,
};
use crate::sim::{Hero, Layout};

// What a move costs, in tenths of a cell.
pub(super) const STRAIGHT: u32 = 10;
pub(super) const DIAGONAL: u32 = 14;
const UNSTEADY: u32 = 15;
const SWING: u32 = 150;
const LEAP: u32 = 60;
/// For a hero whose blade burns.
const THROUGH_SNUFFING: u32 = 600;
const THROUGH_OBJECT: u32 = 120;
const THROUGH_HAZARD: u32 = 80;
const THROUGH_VILLAGER: u32 = 400;
const TURN: u32 = 400;

/// Where a hero stands, and whether the room is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Node {
    pub cell: CellPos,
    pub is_turned: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Move {
    /// To a neighbour, which may have to be cleared first.
    #[default]
    Step,
    Slide(Dir),
    Swing(Aim),
    /// With this tool, or a dash with this charm.
    Leap(Aim, Id<Item>),
    /// Strikes a lever, with a tool or else the sword.
    Turn(Aim, Option<Id<Item>>),
}

/// What a route leads to.
pub(super) struct Target<F> {
    pub is_cell: F,
    /// Whether sliding through such a cell will do.
    pub may_pass: bool,
}

/// A charm that spares the hero what `object` would do to one who walks over it.
pub(super) fn protection(view: &View, object: &Object) -> Option<Id<Item>> {
    let snuffs = object.snuffs && view.hero.is_burning();
    if snuffs {
        tools::charm(view, |it| it.keeps_fire.contains(&Dousing::Snuffing))
    } else if object.hurts > 0 {
        tools::charm(view, |it| it.resists.contains(&Hazard::Floors))
    } else {
        None
    }
}

/// What one search has found out about a node.
#[derive(Clone, Copy)]
struct Ground {
    footing: Terrain,
    /// What entering it costs beyond the step itself; `None` if it cannot or must not be.
    extra_cost: Option<u16>,
    is_steady: bool,
    is_slippery: bool,
    race: Option<Dir>,
}

/// The room as a graph of nodes and moves, for finding routes.
pub(super) struct NavGrid<'a> {
    view: &'a View<'a>,
    villagers: Vec<CellPos>,
    grapple: Option<&'a Tool>,
    /// Each item to leap with, and how many pixels it carries the hero.
    leaps: [Option<(Id<Item>, i32)>; 2],
    may_turn: bool,
    /// By [`Self::index`]. Each node is asked about from all its neighbours.
    known: Vec<Cell<Option<Ground>>>,
}

impl<'a> NavGrid<'a> {
    /// The graph for a hero who `may_turn` the room.
    pub fn of(view: &'a View<'a>, may_turn: bool) -> Self {
        let pack = view.pack;
        let actors = view.room.actors.iter();
        let villagers = actors.filter(|it| it.is_solid(pack));
        let blocked = villagers.map(|it| it.body(pack)).flat_map(|body| {
            body.cells()
                .filter(move |it| Hero::feet_at(it.centre() - Hero::FOOT_OFFSET).overlaps(body))
        });
        let tool = |behaviour| {
            let item = tools::doing(view, behaviour)?;
            Some((item, tools::of(view, item)?))
        };
        let grapple = tool(Behaviour::Pull).map(|(_, tool)| tool);
        let leaps = [
            tool(Behaviour::Leap).map(|(item, tool)| (item, tool.range.into())),
            tools::charm(view, |it| it.dash_leaps).map(|item| (item, Hero::dash_length(pack))),
        ];
        let may_turn = may_turn && !view.def.devices.levers.is_empty();
        let [width, height] = view.def.grid.size();
        let known = vec![Cell::new(None); (width * height) as usize * (1 + usize::from(may_turn))];
        Self { view, villagers: blocked.collect(), grapple, leaps, may_turn, known }
    }

    pub fn node_count(&self) -> usize {
        self.known.len()
    }

    /// Nodes are indexed row by row, with a second layer for the room after a turn.
    pub fn index(&self, at: Node) -> usize {
        let [width, height] = self.view.def.grid.size();
        let layer = i32::from(at.is_turned != self.view.room.is_turned);
        ((layer * height + at.cell.y) * width + at.cell.x) as usize
    }

    pub fn node(&self, index: usize) -> Node {
        let [width, height] = self.view.def.grid.size();
        let row = index as i32 / width;
        let cell = CellPos::new(index as i32 % width, row % height);
        Node { cell, is_turned: self.view.room.is_turned != (row >= height) }
    }

    /// Every cell that a move has led to, or been tried toward.
    pub fn cells_seen(&self) -> Vec<CellPos> {
        let seen = self.known.iter().enumerate().filter(|(_, it)| it.get().is_some());
        seen.map(|(index, _)| self.node(index).cell).collect()
    }

    fn ground(&self, at: Node, is_goal: &impl Fn(CellPos) -> bool) -> Ground {
        let known = self.view.def.grid.get(at.cell).map(|_| &self.known[self.index(at)]);
        known.and_then(Cell::get).unwrap_or_else(|| {
            let layout = self.layout(at);
            let object = layout.object(at.cell);
            let footing = layout.footing(at.cell);
            let ground = Ground {
                footing,
                extra_cost: self.cost_of(at, footing, object, is_goal).map(|it| it as u16),
                is_steady: object.is_none_or(Object::is_steady),
                is_slippery: object.is_some() && layout.is_slippery(at.cell),
                race: object.and_then(|_| layout.race(at.cell)),
            };
            known.inspect(|it| it.set(Some(ground)));
            ground
        })
    }

    fn extra_cost(&self, at: Node, is_goal: &impl Fn(CellPos) -> bool) -> Option<u32> {
        self.ground(at, is_goal).extra_cost.map(u32::from)
    }

    fn layout(&self, at: Node) -> Layout<'a> {
        self.view.layout().turned(at.is_turned)
    }

    pub fn footing(&self, at: Node) -> Terrain {
        self.layout(at).footing(at.cell)
    }

    /// Whether `at` is a hole that leads to the room below.
    pub fn is_way_down(&self, at: Node) -> bool {
        self.footing(at) == Terrain::Hole && self.layout(at).fall_portal(at.cell).is_some()
    }

    /// Calls `offer` with each move from `from`, where it ends and what it costs. A portal or a way
    /// down is entered only if it is the `target`.
    pub fn moves(
        &self,
        from: Node,
        target: &Target<impl Fn(CellPos) -> bool>,
        mut offer: impl FnMut(Move, Node, u32),
    ) {
        let is_goal = &target.is_cell;
        let beside = |at: Node, side| Node { cell: at.cell.toward(side), ..at };
        let here = self.ground(from, is_goal);
        let is_plain = here.is_steady;
        let extra_costs = Dir::ALL.map(|side| self.extra_cost(beside(from, side), is_goal));
        for side in Dir::ALL {
            let next = beside(from, side);
            let there = self.ground(next, is_goal);
            let extra_cost = extra_costs[side as usize];
            let slides =
                || there.is_slippery || here.is_slippery && there.footing != Terrain::Solid;
            // A belt or current that is as fast as a walk prevents the step.
            let carries_off =
                |to: Dir| to != side && !self.layout(from).stops_heroes(from.cell.toward(to));
            match extra_cost {
                _ if here.race.is_some_and(carries_off) || there.race == Some(side.opposite()) => {}
                Some(_) if slides() => self.slide(from, side, target, &mut offer),
                Some(extra_cost) => offer(Move::Step, next, STRAIGHT + extra_cost),
                None => {}
            }
            let corner = beside(next, side.clockwise());
            let is_open = |extra_cost| extra_cost == Some(0);
            if is_plain
                && is_open(extra_cost)
                && is_open(extra_costs[side.clockwise() as usize])
                && is_open(self.extra_cost(corner, is_goal))
            {
                offer(Move::Step, corner, DIAGONAL);
            }
            if let Some(grapple) = self.grapple.filter(|_| !is_open(extra_cost)) {
                self.swing(grapple, from, side, &mut offer);
            }
            if is_plain && !is_open(extra_cost) {
                for &(item, pixels) in self.leaps.iter().flatten() {
                    if let Some((aim, at)) = self.leap(pixels, from, side, is_goal) {
                        offer(Move::Leap(aim, item), at, LEAP);
                    }
                }
            }
        }
        if self.may_turn {
            self.turn(from, &mut offer);
        }
    }

    fn cost_of(
        &self,
        at: Node,
        footing: Terrain,
        object: Option<&Object>,
        is_goal: &impl Fn(CellPos) -> bool,
    ) -> Option<u32> {
        let layout = self.layout(at);
        let expires_to_floor = |it: &Object| {
            it.lasts > 0 && layout.footing_with(at.cell, it.becomes) == Terrain::Floor
        };
        let extra_cost = match footing {
            Terrain::Floor if self.villagers.contains(&at.cell) => THROUGH_VILLAGER,
            Terrain::Floor if object.is_some_and(|it| protection(self.view, it).is_some()) => {
                UNSTEADY
            }
            Terrain::Floor if self.view.hero.is_burning() && object.is_some_and(|it| it.snuffs) => {
                THROUGH_SNUFFING
            }
            Terrain::Floor if object.is_some_and(Object::is_lever) && !is_goal(at.cell) => TURN,
            Terrain::Floor if object.is_none_or(Object::is_steady) => 0,
            Terrain::Floor if object.is_some_and(|it| it.hurts > 0) => THROUGH_HAZARD,
            Terrain::Floor => UNSTEADY,
            Terrain::Hole if is_goal(at.cell) && self.is_way_down(at) => UNSTEADY,
            _ if object.is_some_and(expires_to_floor) => THROUGH_HAZARD,
            Terrain::Solid if object.is_some() && self.can_clear(at) => THROUGH_OBJECT,
            _ => return None,
        };
        (!layout.has_walk_in_portal(at.cell) || is_goal(at.cell)).then_some(extra_cost)
    }

    /// Whether the hero can lift or break the object `at` a node, and so leave floor there.
    fn can_clear(&self, at: Node) -> bool {
        let view = self.view;
        let layout = self.layout(at);
        layout.object(at.cell).is_some_and(|object| {
            !matches!(object.verb, Some(Verb::Read | Verb::Open))
                && !object.turns
                && !object.is_lever()
                && !object.is_movable()
                && layout.footing_with(at.cell, layout.object_after_use(at.cell)) == Terrain::Floor
                && (view.button_for(layout, at.cell).is_some() || view.tool_for(object).is_some())
        })
    }

    fn slide(
        &self,
        from: Node,
        side: Dir,
        target: &Target<impl Fn(CellPos) -> bool>,
        offer: &mut impl FnMut(Move, Node, u32),
    ) {
        let layout = self.layout(from);
        let mut at = Node { cell: from.cell.toward(side), ..from };
        if layout.stops_heroes(at.cell) {
            return;
        }
        let mut cost = STRAIGHT;
        let mut passed = None;
        while !layout.ends_slide(at.cell, side) {
            let is_passable = self.extra_cost(at, &target.is_cell).is_some() && target.may_pass;
            passed = passed.or((is_passable && (target.is_cell)(at.cell)).then_some(at));
            at.cell = at.cell.toward(side);
            cost += STRAIGHT;
        }
        if let Some(extra_cost) = self.extra_cost(at, &target.is_cell) {
            offer(Move::Slide(side), passed.unwrap_or(at), cost + extra_cost);
        }
    }

    fn swing(
        &self,
        grapple: &Tool,
        from: Node,
        side: Dir,
        offer: &mut impl FnMut(Move, Node, u32),
    ) {
        let layout = self.layout(from);
        let path = (0..).zip(aim::line(from.cell, side));
        let mut path = path.take(tools::range(grapple) as usize + 1);
        if let Some((cells @ 1.., anchor)) = path.find(|it| layout.stops_missiles(it.1))
            && let cell = anchor.toward(side.opposite())
            && layout.catches_hook(cell, side)
            && let Some((aim, _)) = aim::shot(layout, grapple, from.cell, anchor)
        {
            offer(Move::Swing(aim), Node { cell, ..from }, SWING + cells * STRAIGHT);
        }
    }

    /// A leap of `pixels` that is sure to end on plain floor: from the middle of the cell, or else
    /// from its brink.
    fn leap(
        &self,
        pixels: i32,
        from: Node,
        side: Dir,
        is_goal: &impl Fn(CellPos) -> bool,
    ) -> Option<(Aim, Node)> {
        /// Pixels by which a hero may be off the spot.
        const SLACK: i32 = 2;
        const BRINK: i32 = 4;
        let layout = self.layout(from);
        let landing = |lead: i32| {
            let end = (from.cell.centre() + side.step() * (lead + pixels)).cell();
            let cells = (end.centre() - from.cell.centre()).along(side) / CELL;
            let path = aim::line(from.cell, side).take(cells as usize);
            let path = path.take_while(|&it| !layout.stops_missiles(it));
            let is_snuffed =
                self.view.hero.is_burning() && path.clone().any(|it| layout.is_snuffing(it));
            let end = path.last().map(|cell| Node { cell, ..from });
            end.filter(|&at| !is_snuffed && self.extra_cost(at, is_goal) == Some(0))
        };
        let from_middle = landing(SLACK - 1).and(landing(-SLACK));
        from_middle.map(|at| (Aim::from_middle(side), at)).or_else(|| {
            let mut leads = (1..=BRINK).filter(|&it| landing(it + SLACK).is_some());
            leads.find_map(|lead| Aim::leading(layout, from.cell, side, lead).zip(landing(lead)))
        })
    }

    fn turn(&self, from: Node, offer: &mut impl FnMut(Move, Node, u32)) {
        let view = self.view;
        let after = Node { is_turned: !from.is_turned, ..from };
        let layout = self.layout(from);
        let in_line = |lever: &&CellPos| lever.x == from.cell.x || lever.y == from.cell.y;
        for &lever in view.def.devices.levers.iter().filter(in_line) {
            let Some(object) = layout.object(lever) else { continue };
            if !object.turns || self.footing(after) != Terrain::Floor {
                continue;
            }
            let by_sword = aim::side_toward(from.cell, lever)
                .filter(|&it| {
                    from.cell.toward(it) == lever && view.button_for(layout, lever).is_some()
                })
                .map(Aim::from_middle);
            let by_tool = || {
                tools::all(view, |it| it.strikes(&object.struck_by)).find_map(|tool| {
                    let aim = aim::at_cell(view, layout, tool, from.cell, lever)?;
                    Some((Move::Turn(aim, Some(tool)), TURN + STRAIGHT * 4))
                })
            };
            if let Some((how, cost)) =
                by_sword.map(|it| (Move::Turn(it, None), TURN)).or_else(by_tool)
            {
                offer(how, after, cost);
            }
        }
    }
}
