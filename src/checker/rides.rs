//! A cart that can be ridden, as a variable whose values are the cells that it stops in.
//!
//! A bell can bring it at any time, so where it stands in a room with one is not remembered outside
//! that room, nor where it stands at all outside the place. One more value stands for a cart that has
//! to be called, or its stops would multiply every other room.

use std::collections::BTreeSet;

use super::bits::Literal;
use super::builder::Builder;
use super::cells::{Arrival, Task};
use super::model::{RoomNumber, Step};
use super::movables::landing;
use super::variables::{Formula, Update, Var, VariableInfo};
use crate::content::art::Terrain;
use crate::content::{CellPos, Change, Dir, Effect, Id, Level, Object, Site};

/// The most cells that are looked at for one cart, over all the ways that it can go.
const CELL_LIMIT: usize = 100_000;

/// A cart going from one stop to the next. A ridden one stops inside each door, since restarting
/// the room would leave it there.
#[derive(Clone)]
pub struct Leg {
    pub cart: Id<Object>,
    pub from: Site,
    pub heading: Dir,
    pub is_ridden: bool,
    /// The bell at `from` that calls it, from wherever it is.
    pub bell: Option<Id<Object>>,
    /// Whether that bell is always there.
    is_sure_call: bool,
    /// What must hold for it to be at `from` and to take this way.
    pub needs: Vec<Literal>,
    /// Those that it passes.
    pub cells: Vec<CellPos>,
    pub to: Site,
    var: Var,
    /// The value of `var` for `to`.
    stop: u8,
    /// What its going does to the flags that plates on the rails hold.
    weighings: Vec<Change>,
    /// For a bell's, the stops that are forgotten on leaving its room.
    forgets: Vec<bool>,
}

/// A leg that has been followed some way.
#[derive(Clone)]
struct Trip {
    leg: Leg,
    /// Each cell that it has come to, with the way that it was going.
    passed: Vec<(Site, Dir)>,
}

/// Every leg of the cart that starts at `home` in `level`, whose first room is `first`.
pub fn legs(
    builder: &mut Builder,
    level: &Level,
    first: RoomNumber,
    home: Site,
    cart: Id<Object>,
) -> Vec<Leg> {
    let pack = builder.pack;
    let var = builder.model.variables.len();
    builder.model.variables.push(VariableInfo { texts: Vec::new(), start: 0 });
    let mut tracer = Tracer { builder, level, first, budget: CELL_LIMIT };
    let mut legs = tracer.all_legs(Leg::standing(cart, home, var));
    let mut stops = vec![home];
    for leg in &mut legs {
        let index = stops.iter().position(|&stop| stop == leg.to).unwrap_or(stops.len());
        stops.extend((index == stops.len()).then_some(leg.to));
        leg.stop = index as u8;
    }
    let cut_off: Vec<_> = stops.iter().copied().filter(|&it| !tracer.has_landing(it)).collect();
    let name = pack.objects.name(cart);
    if tracer.budget == 0 || stops.len() > u8::MAX.into() {
        let cause = format!("undecided: the `{name}` here has too many ways to go");
        builder.problems.push(level.source.problem(cause).remedy("give it fewer points and stops"));
        stops.truncate(1);
        legs.clear();
    }
    let berths: Vec<_> = legs.iter().filter(|it| it.is_sure_call).map(|it| it.to).collect();
    let on_call = stops.len() as u8;
    let plate_at = |&(room, cell): &Site| {
        let mut placed = level.rooms[usize::from(room)].placed_in(cell);
        placed.find_map(|id| pack.objects[id].weight_flag())
    };
    let rests: Vec<_> = legs.iter().filter(|it| !it.is_passing()).map(|it| it.to).collect();
    for leg in &mut legs {
        let is_forgotten = |stop: &Site| stop.0 == leg.from.0 || !rests.contains(stop);
        leg.forgets = stops.iter().filter(|_| leg.bell.is_some()).map(is_forgotten).collect();
        let held = plate_at(&leg.to);
        let others = stops.iter().filter_map(plate_at).filter(|&it| Some(it) != held);
        leg.weighings = others.map(Change::Clear).chain(held.map(Change::Set)).collect();
        let is_at_other_berth = leg.from.0 != leg.to.0 && berths.contains(&leg.to);
        let is_lost = !berths.is_empty() && cut_off.contains(&leg.to);
        if !leg.is_ridden && (is_at_other_berth || is_lost) {
            leg.stop = on_call;
        }
        // A bell is no use to a rider who cannot get off.
        let suits =
            |stop| if leg.bell.is_some() { !cut_off.contains(stop) } else { *stop == leg.from };
        let is_there = stops.iter().map(suits).chain([leg.bell.is_some()]).collect();
        leg.needs.push((builder.formula(Formula::Test(var, is_there)), true));
    }
    let text = |&(room, cell): &Site| {
        format!("the `{name}` is at {}", builder.spot(first + usize::from(room), cell))
    };
    let texts = stops.iter().map(text).chain([String::new()]).collect();
    let start = if berths.contains(&home) { on_call } else { 0 };
    builder.model.variables[var] = VariableInfo { texts, start };
    legs
}

struct Tracer<'b, 'a> {
    builder: &'b mut Builder<'a>,
    level: &'b Level,
    first: RoomNumber,
    budget: usize,
}

impl<'a> Tracer<'_, 'a> {
    /// The legs of the cart that stands at `home`: those of its bells, and those from each stop.
    fn all_legs(&mut self, home: Leg) -> Vec<Leg> {
        let can_be_sent = !self.builder.pack.objects[home.cart].struck_by.is_empty();
        let mut legs = self.calls(&home);
        let mut traced = BTreeSet::new();
        let mut arrival = home.clone();
        for next in 0.. {
            let is_passing = arrival.is_passing();
            for is_ridden in [true].into_iter().chain((can_be_sent && !is_passing).then_some(false))
            {
                if traced.insert((arrival.to, is_ridden)) {
                    let start = Leg { is_ridden, ..Leg::standing(home.cart, arrival.to, home.var) };
                    legs.extend(self.trace(start).into_iter().filter(|leg| leg.to != arrival.to));
                }
            }
            let Some(leg) = legs.get(next) else { break };
            arrival = leg.clone();
        }
        legs
    }

    /// A leg for each bell that calls the cart of `home`.
    fn calls(&mut self, home: &Leg) -> Vec<Leg> {
        let objects = &self.builder.pack.objects;
        let mut legs = Vec::new();
        for (room, def) in (0..).zip(&self.level.rooms) {
            for &cell in &def.machinery.controls {
                for (needs, bell) in def.placed_in(cell).flat_map(|id| self.builder.forms(id)) {
                    let called = bell.and_then(|id| objects[id].mechanism.calls);
                    let berth = def.berth(cell, objects).filter(|_| called == Some(home.cart));
                    let (from, is_sure_call) = ((room, cell), needs.is_empty());
                    let leg = |berth| Leg {
                        bell,
                        is_sure_call,
                        needs,
                        from,
                        to: (room, berth),
                        ..home.clone()
                    };
                    legs.extend(berth.map(leg));
                }
            }
        }
        legs
    }

    /// Each object that `site` can have, with what that takes. What can be removed is taken to be
    /// gone.
    fn grounds(&mut self, (room, cell): Site) -> Vec<(Vec<Literal>, Option<&'a Object>)> {
        let objects = &self.builder.pack.objects;
        let def = &self.level.rooms[usize::from(room)];
        let mut grounds = Vec::new();
        for id in def.placed_in(cell).last().into_iter() {
            for (needs, form) in self.builder.forms(id) {
                let object = form.map(|id| &objects[id]);
                let later = object.and_then(|it| it.turned.or(it.becomes)).map(|id| &objects[id]);
                grounds.extend(
                    [object].into_iter().chain(later.map(Some)).map(|it| (needs.clone(), it)),
                );
            }
        }
        let put = def.effects().filter_map(|effect| match *effect {
            Effect::Put(at, Some(id)) if at == cell => Some(&objects[id]),
            _ => None,
        });
        grounds.extend(put.map(|object| (Vec::new(), Some(object))));
        grounds
    }

    /// `leg` for each way that the cart can go from its stop.
    fn trace(&mut self, leg: Leg) -> Vec<Leg> {
        let mut waiting = Vec::new();
        for (needs, ground) in self.grounds(leg.from) {
            let Some(ground) = ground else { continue };
            for heading in ground.mechanism.rail.iter().copied().chain(ground.drift.map(|it| it.to))
            {
                let leg = Leg { heading, needs: needs.clone(), ..leg.clone() };
                waiting.push((Trip { leg, passed: Vec::new() }, heading, ground.drift.is_some()));
            }
        }
        let mut legs = Vec::new();
        while let Some((trip, heading, is_carried)) = waiting.pop().filter(|_| self.budget > 0) {
            self.budget -= 1;
            self.advance(trip, heading, is_carried, &mut waiting, &mut legs);
        }
        legs
    }

    /// Takes `trip` one cell toward `heading`, or ends it where that cannot be done.
    fn advance(
        &mut self,
        mut trip: Trip,
        heading: Dir,
        is_carried: bool,
        waiting: &mut Vec<(Trip, Dir, bool)>,
        legs: &mut Vec<Leg>,
    ) {
        let here = trip.leg.to;
        let site = landing(self.level, here, heading);
        if trip.passed.contains(&(site, heading)) {
            return;
        }
        if site.0 != here.0 {
            let is_open =
                self.while_door_is_open([(here.0, heading), (site.0, heading.opposite())]);
            let Some(is_open) = is_open else { return legs.push(trip.leg) };
            // Its opening rules out no stop here, since a rider can walk back from just beyond.
            legs.extend((!is_open.is_empty()).then(|| trip.leg.clone()));
            trip.leg.needs.extend(is_open);
        }
        let def = &self.level.rooms[usize::from(site.0)];
        let mut grounds = self.grounds(site);
        grounds.extend(grounds.is_empty().then(Default::default));
        for (needs, ground) in grounds {
            let mut next = trip.clone();
            if needs.iter().any(|&(bit, wanted)| next.leg.needs.contains(&(bit, !wanted))) {
                continue;
            }
            next.leg.needs.extend(needs);
            next.leg.needs.sort_unstable();
            next.leg.needs.dedup();
            let rail = ground.map_or(&[][..], |ground| &ground.mechanism.rail);
            let drift = ground.and_then(|ground| ground.drift).map(|drift| drift.to);
            let footing = def.grid.get(site.1).map_or(Terrain::Solid, |it| it.footing(ground));
            let has_track =
                !rail.is_empty() || drift.is_some() || is_carried && footing == Terrain::Floor;
            if footing == Terrain::Solid || !has_track {
                // A stop where nobody can get off is worth nothing, so losing it is no decision.
                legs.push(if self.has_landing(here) { next.leg } else { trip.leg.clone() });
                continue;
            }
            next.leg.to = site;
            next.passed.push((site, heading));
            let ahead = rail.iter().find(|&&side| side == heading);
            let side = ahead.or(rail.iter().find(|&&side| side != heading.opposite()));
            match drift.or(side.copied()) {
                Some(onward) if site.0 == here.0 || !next.leg.is_ridden => {
                    next.leg.cells.push(site.1);
                    waiting.push((next, onward, drift.is_some()));
                }
                _ => legs.push(next.leg),
            }
        }
    }

    /// Whether there can be floor beside `site`.
    fn has_landing(&mut self, (room, cell): Site) -> bool {
        let def = &self.level.rooms[usize::from(room)];
        Dir::ALL.into_iter().map(|side| cell.toward(side)).any(|cell| {
            let mut grounds = self.grounds((room, cell));
            grounds.extend(grounds.is_empty().then(Default::default));
            let footing = |ground| def.grid.get(cell).map(|it| it.footing(ground));
            grounds.into_iter().any(|(_, ground)| footing(ground) == Some(Terrain::Floor))
        })
    }

    /// What holds while both `sides` of a door stand open, if they ever do.
    fn while_door_is_open(&mut self, sides: [(u16, Dir); 2]) -> Option<Vec<Literal>> {
        let mut needs = Vec::new();
        for (room, side) in sides.map(|(room, side)| (usize::from(room), side)) {
            needs.extend(self.builder.while_open(
                self.first + room,
                &self.level.rooms[room],
                side,
            )?);
        }
        Some(needs)
    }
}

impl Leg {
    fn standing(cart: Id<Object>, at: Site, var: Var) -> Self {
        Self {
            cart,
            from: at,
            heading: Dir::North,
            is_ridden: false,
            bell: None,
            is_sure_call: false,
            needs: Vec::new(),
            cells: Vec::new(),
            to: at,
            var,
            stop: 0,
            weighings: Vec::new(),
            forgets: Vec::new(),
        }
    }

    /// Whether it ends only because its rider comes through a door. It is not sent on from there.
    fn is_passing(&self) -> bool {
        self.is_ridden && self.from.0 != self.to.0
    }

    /// If it is a bell's, what forgets where the cart is: near the bell, or else `anywhere`.
    pub fn forgetting(&self, anywhere: bool) -> Option<Update> {
        let on_call = self.forgets.len() as u8;
        let result = |(old, &is_near)| if anywhere || is_near { on_call } else { old };
        let results = (0..).zip(&self.forgets).map(result).chain([on_call]).collect();
        self.is_sure_call.then_some(Update { var: self.var, results })
    }

    /// Where its rider comes into the room of `to`.
    pub fn arrival(&self, level: &Level) -> Arrival {
        let def = &level.rooms[usize::from(self.to.0)];
        let is_way_in = |side: &Dir| def.door_at(self.to.1.toward(*side)) == Some(*side);
        let door = Dir::ALL.into_iter().find(is_way_in).filter(|_| self.to.0 != self.from.0);
        door.map_or(Arrival::Ride(self.to.1), Arrival::Door)
    }

    /// The step that takes it from the room `at`.
    pub fn step(&self, builder: &mut Builder, at: RoomNumber) -> Step {
        let level = builder.level_at(at);
        let (end, _) = builder.sibling(at, self.to.0);
        let (name, way) = (builder.pack.objects.name(self.cart), self.heading.name());
        let (deed, task) = match self.bell {
            Some(bell) => (format!("call the `{name}`"), Task::Work(self.from.1, bell)),
            None if self.is_ridden => {
                (format!("ride the `{name}` {way}"), Task::Board(self.from.1))
            }
            None => (format!("send the `{name}` {way}"), Task::Send(self.from.1, self.heading)),
        };
        let text = format!("{deed} to {}", builder.spot(end, self.to.1));
        let stops = builder.model.variables[self.var].texts.len();
        let mut step = Step {
            at,
            needs: [builder.access(at, task), self.needs.clone()].concat(),
            updates: vec![Update { var: self.var, results: vec![self.stop; stops] }],
            to: self.is_ridden.then(|| builder.zone(end, self.arrival(level))),
            caption: builder.caption(text, &level.rooms[usize::from(self.from.0)].source),
            ..Step::default()
        };
        self.weighings.iter().for_each(|&change| builder.change(&mut step, change));
        step
    }
}
