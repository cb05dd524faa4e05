//! What to do next in this room: fight, solve its puzzle, collect, talk, and then leave.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::atlas::{Atlas, Purpose};
use super::chores::{Chore, Wants};
use super::errand::Errand;
use super::exit::Exit;
use super::fight::{awaits_solution, is_open_to_sword};
use super::means::{errands_for, may_be_puzzle, switches};
use super::sight::Sight;
use super::tools;
use crate::content::{Act, DoorKind, Gift, Object, Weapon, When};
use crate::sim::{Actor, Pickup};

/// How often one errand is begun in one visit.
const TRIES: u8 = 3;
/// How far a hero goes out of the way for a foe or a coin, in pixels.
const DETOUR: i32 = 72;

/// One visit to one room.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Agenda {
    /// The next step of the room's solution.
    step: usize,
    /// Whether the way on was found shut or out of reach, so that everything here is worth doing.
    is_held_up: bool,
    has_left_chores: bool,
    tries: BTreeMap<Errand, u8>,
    /// The party's facts when `tries` was last emptied.
    facts: u32,
    barred: BTreeSet<Exit>,
}

impl Agenda {
    /// The next errand, unless there is nothing to do here and nowhere to go.
    pub fn next(&mut self, sight: &Sight, atlas: &mut Atlas) -> Option<Errand> {
        if std::mem::replace(&mut self.facts, sight.progress.facts()) != self.facts {
            self.tries.clear();
            self.barred.clear();
            // The room answers a new fact only on the next tick.
            return Some(Errand::Wait);
        }
        // A solution may go on while a bomb rides.
        let is_mid_solution = (1..sight.def.solution.len()).contains(&self.step);
        if sight.room.is_turning() && !is_mid_solution
            || sight.room.sliding.is_some()
            || sight.hero.slide.is_some()
        {
            return Some(Errand::Wait);
        }
        if let Some(boss) = sight.boss() {
            return Some(self.duel(sight, boss, atlas.delves));
        }
        loop {
            if let Some(errand) = self.work(sight, atlas.delves) {
                *self.tries.entry(errand).or_default() += u8::from(errand != Errand::Wait);
                return Some(errand);
            }
            if !self.has_left_chores && atlas.chores_left(sight, sight.room.id) > 0 {
                self.has_left_chores = true;
                atlas.note_setback(sight, Purpose::Chores);
            }
            let exit = atlas.way_on(sight, &self.barred)?;
            let leave = Errand::Leave(exit);
            if self.may_try(leave) && exit.is_open(sight) && leave.route(sight).arrives {
                return Some(leave);
            } else if std::mem::replace(&mut self.is_held_up, true) {
                self.barred.insert(exit);
                atlas.note_setback(sight, Purpose::Exit(exit));
            }
        }
    }

    /// Fights a boss, and goes round and round the room's solution whenever it cannot be hurt.
    fn duel(&mut self, sight: &Sight, boss: &Actor, delves: bool) -> Errand {
        let Sight { pack, progress, .. } = *sight;
        let wants = Wants { pack, progress, wounds: sight.wounds(), gold: false, delves };
        if let Some(errand) = self.pickup(sight, &wants, false) {
            *self.tries.entry(errand).or_default() += 1;
            return errand;
        } else if !awaits_solution(sight, boss) {
            self.step = 0;
            return Errand::Fight(boss.serial);
        }
        self.step %= sight.def.solution.len();
        self.next_step(sight).unwrap_or(Errand::Wait)
    }

    /// Leaves an errand that is getting nowhere for the rest of this visit.
    pub fn give_up(&mut self, errand: Errand) {
        self.tries.insert(errand, TRIES);
    }

    fn may_try(&self, errand: Errand) -> bool {
        self.tries.get(&errand).is_none_or(|&tries| tries < TRIES)
    }

    fn work(&mut self, sight: &Sight, delves: bool) -> Option<Errand> {
        let Sight { pack, progress, def, .. } = *sight;
        let wants = Wants { pack, progress, wounds: sight.wounds(), gold: true, delves };
        let mut chores = wants.chores(sight.room.id, def);
        if self.is_held_up {
            let triggers = def.triggers.iter().enumerate();
            let armed = triggers.filter(|(_, trigger)| progress.holds(&trigger.needs));
            chores.extend(armed.map(|(index, _)| Chore::Trigger(index)));
        }
        let is_puzzling =
            self.is_held_up || self.step > 0 || chores.iter().any(|&it| may_be_puzzle(sight, it));
        // A step may rely on what the last one lifted or threw.
        let is_mid_step =
            self.step > 0 && sight.hero.carrying.is_some() || !sight.room.missiles.is_empty();
        let urgent = || self.pickup(sight, &wants, true).or_else(|| self.fight(sight, &chores));
        (if is_mid_step { None } else { urgent() })
            .or_else(|| is_puzzling.then(|| self.next_step(sight))?)
            .or_else(|| (!sight.room.missiles.is_empty()).then_some(Errand::Wait))
            .or_else(|| self.pickup(sight, &wants, false))
            .or_else(|| {
                let mut errands: Vec<_> =
                    chores.iter().flat_map(|&it| errands_for(sight, it)).collect();
                if self.is_held_up {
                    errands.extend(switches(sight));
                }
                self.nearest(sight, errands, |errand| errand.route(sight).arrives)
            })
    }

    /// The nearest of `errands` that is not given up and `is_possible`.
    fn nearest(
        &self,
        sight: &Sight,
        errands: impl IntoIterator<Item = Errand>,
        is_possible: impl Fn(Errand) -> bool,
    ) -> Option<Errand> {
        let mut errands: Vec<_> = errands.into_iter().filter(|&it| self.may_try(it)).collect();
        errands.sort_by_key(|errand| errand.at(sight).map(|at| sight.distance_to(at)));
        errands.into_iter().find(|&errand| is_possible(errand))
    }

    fn pickup(&self, sight: &Sight, wants: &Wants, only_hearts: bool) -> Option<Errand> {
        let wanted = sight.room.pickups.iter().filter(|pickup| {
            let is_heart = matches!(sight.pack.items[pickup.item].gift, Gift::Health(_));
            let is_near = sight.distance_to(pickup.at) < DETOUR * if is_heart { 2 } else { 1 };
            wants.item(pickup.item)
                && (is_heart || !only_hearts)
                && (is_near || pickup.is_treasure())
        });
        let errands = wanted.map(|pickup| Errand::Fetch(pickup.at));
        self.nearest(sight, errands, |errand| {
            let is_treasure = |it: &Pickup| errand == Errand::Fetch(it.at) && it.is_treasure();
            let route = errand.route(sight);
            route.arrives && (route.is_plain(sight) || sight.room.pickups.iter().any(is_treasure))
        })
    }

    /// A dungeon's foes are fought if they can be reached, and those outdoors if they are in the
    /// way; any that hold a door or a prize are fought regardless.
    fn fight(&self, sight: &Sight, chores: &[Chore]) -> Option<Errand> {
        let Sight { pack, def, room, .. } = *sight;
        let has_shutter = def.doors.iter().flatten().any(|door| door.kind == DoorKind::Shutter);
        let needs_clearing = |chore: &Chore| match *chore {
            Chore::Trigger(index) => def.triggers[index].when == When::Cleared,
            _ => false,
        };
        let must_clear = self.is_held_up && has_shutter || chores.iter().any(needs_clearing);
        let is_dungeon = sight.world.level(pack, room.id.place).is_dungeon;
        let (needed, optional): (Vec<_>, Vec<_>) = room.foes(pack).partition(|_| must_clear);
        let in_the_way = optional.into_iter().filter(|foe| {
            is_dungeon || sight.distance_to(foe.at()) < DETOUR && is_open_to_sword(sight, foe)
        });
        let all = needed.iter().copied().chain(in_the_way).map(|foe| Errand::Fight(foe.serial));
        let is_at_hand = |errand: Errand| {
            let route = errand.route(sight);
            route.arrives && (must_clear || route.is_plain(sight))
        };
        self.nearest(sight, all, is_at_hand).or_else(|| {
            self.nearest(sight, needed.iter().map(|foe| Errand::Fight(foe.serial)), |_| true)
        })
    }

    /// The next step of the solution that can be taken. Those that cannot are passed over, since a
    /// solution also covers later visits, with more tools.
    fn next_step(&mut self, sight: &Sight) -> Option<Errand> {
        while let Some(waypoint) = sight.def.solution.get(self.step) {
            let errand = Errand::Step(self.step);
            let is_possible = match waypoint.act {
                // A boss's lamps may be alight still from the last round.
                Some((Act::Tool(Weapon::Fire), side)) if sight.boss().is_some() => {
                    let (near, burns) = (waypoint.at.toward(side), |it: &Object| {
                        it.struck_by.contains(&Weapon::Fire)
                    });
                    [near, near.toward(side)]
                        .into_iter()
                        .any(|it| sight.object(it).is_some_and(burns))
                        && tools::with(sight, Weapon::Fire).is_some()
                }
                Some((Act::Tool(weapon), _)) => tools::with(sight, weapon).is_some(),
                Some((Act::Push, side)) => sight.has_block(waypoint.at.toward(side)),
                _ => true,
            } && errand.route(sight).arrives;
            if !is_possible && !sight.room.missiles.is_empty() {
                return Some(Errand::Wait);
            }
            self.step += 1;
            if is_possible {
                return Some(errand);
            }
        }
        None
    }
}
