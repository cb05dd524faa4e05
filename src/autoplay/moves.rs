//! The moves that a hero can make from a cell: steps, slides, swings and throwing a lever.

use serde::{Deserialize, Serialize};

use super::tools;
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir, Id, Item, Object, Role, Verb, Weapon};
use crate::sim::Hero;

// What a move costs, in tenths of a cell.
pub(super) const STRAIGHT: u32 = 10;
pub(super) const SLANTED: u32 = 14;
const UNSTEADY: u32 = 15;
const SWING: u32 = 150;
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
    Swing(Dir),
    /// Strikes a lever that way, with a tool or else the sword.
    Turn(Dir, Option<Id<Item>>),
}

/// The room as a way across it sees it.
pub(super) struct NavGrid<'a> {
    view: &'a View<'a>,
    villagers: Vec<CellPos>,
    has_grapple: bool,
    may_turn: bool,
}

impl<'a> NavGrid<'a> {
    /// The ground for a hero who `may_turn` the room.
    pub fn of(view: &'a View<'a>, may_turn: bool) -> Self {
        let pack = view.pack;
        let actors = view.room.actors.iter();
        let villagers = actors.filter(|it| pack.species[it.species].role == Role::Villager);
        let blocked = villagers.map(|it| it.body(pack)).flat_map(|body| {
            body.cells()
                .filter(move |it| Hero::feet_at(it.centre() - Hero::FOOT_OFFSET).overlaps(body))
        });
        let has_grapple = tools::with(view, Weapon::Grapple).is_some();
        let may_turn = may_turn && !view.def.devices.levers.is_empty();
        Self { view, villagers: blocked.collect(), has_grapple, may_turn }
    }

    pub fn may_turn(&self) -> bool {
        self.may_turn
    }

    fn object(&self, Node { cell, is_turned }: Node) -> Option<&'a Object> {
        let View { pack, room, def, .. } = *self.view;
        let mut id = room.object_at(def, cell)?;
        if is_turned != room.is_turned {
            let row = def.devices.turning_in(cell.y..cell.y + 1);
            let pair = row.iter().find(|(at, pair)| *at == cell && pair.contains(&id));
            id = pair.map_or(id, |(_, pair)| pair[usize::from(is_turned)]);
        }
        Some(&pack.objects[id])
    }

    pub fn footing(&self, at: Node) -> Terrain {
        self.view.def.grid.get(at.cell).map_or(Terrain::Solid, |it| it.footing(self.object(at)))
    }

    /// Whether `cell` is a hole that leads to the room below.
    pub fn is_way_down(&self, at: Node) -> bool {
        let mut falls = self.view.def.portals.iter().filter(|it| it.is_fall);
        self.footing(at) == Terrain::Hole && falls.any(|it| it.area.contains(at.cell.centre()))
    }

    fn is_ice(&self, at: Node) -> bool {
        self.object(at).is_some_and(|object| object.slippery)
    }

    /// Calls `offer` with each move from `from`, where it ends and what it costs. A portal or a way
    /// down is entered only if it `is_goal`.
    pub fn moves(
        &self,
        from: Node,
        is_goal: &impl Fn(CellPos) -> bool,
        mut offer: impl FnMut(Move, Node, u32),
    ) {
        let beside = |at: Node, side| Node { cell: at.cell.toward(side), ..at };
        let here = self.object(from);
        let is_plain = here.is_none_or(Object::is_steady);
        let is_pinned = here.and_then(|it| it.drift).is_some_and(|drift| {
            matches!(self.footing(beside(from, drift.to)), Terrain::Solid | Terrain::Liquid)
        });
        let extra_costs = Dir::ALL.map(|side| self.extra_cost(beside(from, side), is_goal));
        for side in Dir::ALL {
            let (next, extra_cost) = (beside(from, side), extra_costs[side as usize]);
            let is_too_strong = |object: Option<&Object>| {
                let drift = object.and_then(|it| it.drift);
                drift.is_some_and(|it| {
                    it.to != side && it.speed.0 >= self.view.pack.rules.feel.walk.0
                })
            };
            let is_upstream = self
                .object(next)
                .and_then(|it| it.drift)
                .is_some_and(|it| it.to == side.opposite());
            match extra_cost {
                _ if is_too_strong(here) && !is_pinned
                    || is_upstream && is_too_strong(self.object(next)) => {}
                Some(_)
                    if self.is_ice(next)
                        || self.is_ice(from) && self.footing(next) != Terrain::Solid =>
                {
                    self.slide(from, side, is_goal, &mut offer);
                }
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
                offer(Move::Step, corner, SLANTED);
            }
            if self.has_grapple && !is_open(extra_cost) {
                self.swing(from, side, &mut offer);
            }
        }
        if self.may_turn {
            self.turn(from, &mut offer);
        }
    }

    /// What entering a cell costs beyond the step itself; `None` if it cannot or must not be.
    fn extra_cost(&self, at: Node, is_goal: &impl Fn(CellPos) -> bool) -> Option<u32> {
        let object = self.object(at);
        let extra_cost = match self.footing(at) {
            Terrain::Floor if self.villagers.contains(&at.cell) => THROUGH_VILLAGER,
            Terrain::Floor if object.is_none_or(Object::is_steady) => 0,
            Terrain::Floor if object.is_some_and(|it| it.hurts > 0) => THROUGH_HAZARD,
            Terrain::Floor => UNSTEADY,
            Terrain::Hole if is_goal(at.cell) && self.is_way_down(at) => UNSTEADY,
            // It will be gone before long.
            _ if object.is_some_and(|it| self.passes(it)) => THROUGH_HAZARD,
            Terrain::Solid if self.can_clear(at) => THROUGH_OBJECT,
            _ => return None,
        };
        let mut portals = self.view.def.portals.iter().filter(|it| !it.is_fall);
        (!portals.any(|it| it.area.overlaps(at.cell.rect())) || is_goal(at.cell))
            .then_some(extra_cost)
    }

    fn passes(&self, object: &Object) -> bool {
        let objects = &self.view.pack.objects;
        let is_floor = |it: &Object| !it.solid && (it.bridge || it.terrain.is_none());
        object.lasts > 0
            && !object.bridge
            && object.becomes.is_some_and(|it| is_floor(&objects[it]))
    }

    fn can_clear(&self, at: Node) -> bool {
        let view = self.view;
        self.object(at).is_some_and(|object| {
            view.def.grid.get(at.cell).is_some_and(|it| it.terrain == Terrain::Floor)
                && !matches!(object.verb, Some(Verb::Read | Verb::Open))
                && !object.turns
                && object.becomes.is_none_or(|left| !view.pack.objects[left].solid)
                && (view.button_for(object).is_some() || view.tool_for(object).is_some())
        })
    }

    fn slide(
        &self,
        from: Node,
        side: Dir,
        is_goal: &impl Fn(CellPos) -> bool,
        offer: &mut impl FnMut(Move, Node, u32),
    ) {
        let (mut at, mut cost) = (from, 0);
        while at == from || self.is_ice(at) {
            let next = Node { cell: at.cell.toward(side), ..at };
            if matches!(self.footing(next), Terrain::Solid | Terrain::Liquid) {
                break;
            }
            (at, cost) = (next, cost + STRAIGHT);
        }
        if let Some(extra_cost) = self.extra_cost(at, is_goal).filter(|_| at != from) {
            offer(Move::Slide(side), at, cost + extra_cost);
        }
    }

    fn swing(&self, from: Node, side: Dir, offer: &mut impl FnMut(Move, Node, u32)) {
        let mut at = from;
        for cells in 0..tools::range(self.view, Weapon::Grapple) as u32 {
            let next = Node { cell: at.cell.toward(side), ..at };
            if self.footing(next) == Terrain::Solid {
                let is_anchor = self.object(next).is_some_and(|it| it.anchor);
                if is_anchor && cells > 0 && self.footing(at) == Terrain::Floor {
                    offer(Move::Swing(side), at, SWING + cells * STRAIGHT);
                }
                return;
            }
            at = next;
        }
    }

    fn turn(&self, from: Node, offer: &mut impl FnMut(Move, Node, u32)) {
        let (view, after) = (self.view, Node { is_turned: !from.is_turned, ..from });
        let in_line = |lever: &&CellPos| lever.x == from.cell.x || lever.y == from.cell.y;
        for &lever in view.def.devices.levers.iter().filter(in_line) {
            let Some(object) = self.object(Node { cell: lever, ..from }) else { continue };
            if !object.turns || self.footing(after) != Terrain::Floor {
                continue;
            }
            let footing = |cell| self.footing(Node { cell, ..from });
            let line = |range| tools::line_of_fire(from.cell, lever, range, footing);
            let by_sword = line(1).filter(|_| view.button_for(object).is_some());
            let by_tool = || {
                tools::all(view, |it| object.struck_by.contains(&it)).find_map(|tool| {
                    let side = line(tools::range(view, tools::weapon_of(view, tool)?))?;
                    Some((Move::Turn(side, Some(tool)), TURN + STRAIGHT * 4))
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
