//! The steps that one room offers: its actors, triggers, items, doors and portals.

use std::collections::BTreeSet;
use std::ops::Range;

use super::bits::{Bit, Literal};
use super::builder::{Builder, Meaning};
use super::cells::{Arrival, Memory, Task};
use super::dialogue_steps;
use super::machine_steps;
use super::model::{RoomNumber, Step, TargetKind};
use super::variables::{Update, Var};
use crate::content::{
    CellPos, Destination, Dir, Door, DoorKind, Effect, Id, Item, Portal, Room, Source, Trigger,
    Verb, When,
};

type Needs = Vec<Literal>;

struct RoomSteps<'b, 'a> {
    builder: &'b mut Builder<'a>,
    at: RoomNumber,
    room: &'a Room,
    /// What holds once the room's permanent bosses are beaten.
    bosses_beaten: Needs,
    /// What holds once the room's unavoidable `entered` triggers have fired.
    on_entry: Needs,
    /// Each effect, with what must hold for it to be in force.
    effects: Vec<(&'a Effect, Needs)>,
    /// Variables that are 0 again once the hero leaves.
    latches: Vec<Var>,
    /// What is forgotten of each cart once the hero leaves without it.
    forgettings: Vec<Update>,
    /// For each `entered` trigger that involves variables, the indices of its steps, and what holds
    /// while it is not about to fire.
    urgent: Vec<(Range<usize>, Literal)>,
}

/// Adds the steps of `room`, which is the node `at`.
pub fn add<'a>(builder: &mut Builder<'a>, at: RoomNumber, room: &'a Room) {
    let first = builder.model.steps.len();
    let latches = machine_steps::add_controls(builder, at, room);
    let mut steps = RoomSteps {
        builder,
        at,
        room,
        bosses_beaten: Vec::new(),
        on_entry: Vec::new(),
        effects: Vec::new(),
        latches,
        forgettings: Vec::new(),
        urgent: Vec::new(),
    };
    steps.actors();
    room.triggers.iter().enumerate().for_each(|(index, trigger)| steps.trigger(index, trigger));
    steps.props();
    for side in Dir::ALL {
        if let Some(door) = room.door(side) {
            steps.door(side, door);
        }
    }
    room.portals.iter().enumerate().for_each(|(index, portal)| steps.portal(index, portal));
    steps.memories();
    for leg in steps.builder.rooms[at].legs.clone() {
        let mut step = leg.step(steps.builder, at);
        step.needs.extend(&steps.on_entry);
        steps.builder.model.steps.push(step);
        steps.forgettings.extend(leg.forgetting(false));
    }
    steps.finish(first);
}

impl<'a> RoomSteps<'_, 'a> {
    /// Makes the room's steps, which begin at `first`, wait for urgent triggers and reset latches.
    fn finish(&mut self, first: usize) {
        let on_leaving_place = &self.builder.rooms[self.at].on_leaving_place;
        let zones = &self.builder.model.zones;
        for (index, step) in self.builder.model.steps.iter_mut().enumerate().skip(first) {
            let earlier = self.urgent.iter().take_while(|(own, _)| !own.contains(&index));
            step.needs.extend(earlier.map(|&(_, is_quiet)| is_quiet));
            if step.to.is_some_and(|to| zones[to].room != self.at) {
                self.latches.iter().for_each(|&var| step.then(Update { var, results: vec![0, 0] }));
                for update in &self.forgettings {
                    if step.updates.iter().all(|it| it.var != update.var) {
                        step.then(update.clone());
                    }
                }
            }
            if step.to.is_some_and(|to| zones[to].place != zones[self.at].place) {
                on_leaving_place.iter().for_each(|update| step.then(update.clone()));
            }
        }
    }

    fn access(&mut self, task: Task) -> Needs {
        self.builder.access(self.at, task)
    }

    /// Adds a step for each task whose result the room's survey has to remember.
    fn memories(&mut self) {
        for (task, memory) in self.builder.rooms[self.at].survey.memories.clone() {
            let text = match task {
                Task::Switch(cell) => {
                    format!("work the switch at {}", self.builder.spot(self.at, cell))
                }
                Task::Destroy(cell) => {
                    format!("destroy the floor at {}", self.builder.spot(self.at, cell))
                }
                Task::Trigger(index) | Task::InForce(index) => {
                    self.firing(&self.room.triggers[index])
                }
                _ => unreachable!("no other task is remembered"),
            };
            let caption = self.builder.caption(text, &self.room.source);
            let mut step =
                Step { at: self.at, needs: self.access(task), caption, ..Step::default() };
            match memory {
                Memory::Lasting(bit) => step.gives.push(bit),
                Memory::Latch(var) => {
                    self.latches.push(var);
                    step.then(Update { var, results: vec![1, 1] });
                }
            }
            self.builder.model.steps.push(step);
        }
    }

    fn firing(&self, trigger: &Trigger) -> String {
        format!("set off `{}` in {}", trigger.name, self.builder.name(self.at))
    }

    fn actors(&mut self) {
        let kinds: BTreeSet<_> =
            self.room.spawns.iter().map(|spawn| (spawn.species, &spawn.when)).collect();
        for (species, when) in kinds {
            let needs = self.builder.literals(when);
            let beaten = dialogue_steps::add_actor(
                self.builder,
                self.at,
                species,
                &needs,
                &self.room.source,
            );
            if needs.iter().all(|(bit, wanted)| !wanted && beaten.contains(bit)) {
                self.bosses_beaten.extend(beaten.into_iter().map(|bit| (bit, true)));
            }
        }
    }

    fn trigger(&mut self, index: usize, trigger: &'a Trigger) {
        let mut ready = self.builder.literals(&trigger.needs);
        ready.extend(self.access(Task::Trigger(index)));
        match trigger.when {
            When::Entered | When::Switches => {}
            When::Cleared => ready.extend(&self.bosses_beaten),
            When::Changed(cell) | When::Covered(cell) | When::Reached(cell) => {
                let prop = self.room.props.get(&cell);
                ready.extend(prop.iter().flat_map(|prop| self.builder.literals(&prop.needs)));
                let object = self.room.grid.get(cell).and_then(|cell| cell.object);
                let verb = object.and_then(|object| self.builder.pack.objects[object].verb);
                let is_chest = verb == Some(Verb::Open) && trigger.when == When::Changed(cell);
                if is_chest && prop.is_some_and(|prop| prop.item.is_some()) {
                    ready.push((self.builder.bit(Meaning::Emptied { at: self.at, cell }), true));
                }
            }
        }
        let in_force = self.fire(index, trigger, ready);
        for effect in &trigger.effects {
            match *effect {
                Effect::Drop(cell, item) => {
                    self.item(
                        item,
                        cell,
                        Task::Drop(cell),
                        vec![in_force.clone()],
                        &trigger.source,
                    );
                }
                Effect::Spawn(_, species) => {
                    dialogue_steps::add_actor(
                        self.builder,
                        self.at,
                        species,
                        &in_force,
                        &trigger.source,
                    );
                }
                _ => self.effects.push((effect, in_force.clone())),
            }
        }
    }

    /// Adds the steps that fire `trigger`, and gives what holds while its effects are in force.
    fn fire(&mut self, index: usize, trigger: &Trigger, ready: Needs) -> Needs {
        let pack = self.builder.pack;
        let mut step = Step { at: self.at, needs: ready.clone(), ..Step::default() };
        let mut said = Vec::new();
        for effect in &trigger.effects {
            match *effect {
                Effect::Set(change) => self.builder.change(&mut step, change),
                Effect::Say(id) | Effect::Scene(id) if dialogue_steps::matters(pack, id) => {
                    said.push(id)
                }
                _ => {}
            }
        }
        let changes_variables = !step.updates.is_empty()
            || said.iter().any(|&id| dialogue_steps::changes_variables(pack, id));
        let reads_variables = ready.iter().any(|&it| self.builder.reads_variable(it));
        // A way that it opens stays open for the visit, whatever the variables do.
        let has_latch =
            !trigger.lasting && (changes_variables || reads_variables && self.opens_way(trigger));
        let fired = self.builder.bit(Meaning::Fired { at: self.at, trigger: index });
        let changes_room = trigger.effects.iter().any(|effect| {
            matches!(
                effect,
                Effect::Open(_) | Effect::Put(..) | Effect::Drop(..) | Effect::Spawn(..)
            )
        });
        let must_be_recorded = trigger.lasting
            && changes_room
            && (ready.iter().any(|&it| self.builder.can_lapse(it))
                || !self.builder.stays_in_reach(self.at, Task::Trigger(index))
                || self.builder.shapes_room(self.at, fired));
        if step.gives.is_empty()
            && said.is_empty()
            && !changes_variables
            && !has_latch
            && !must_be_recorded
        {
            // It can be fired at any time, so it needs no bit.
            return ready;
        }
        let (fired, _) = if has_latch {
            let (var, is_set) = self.builder.new_latch();
            self.latches.push(var);
            step.then(Update { var, results: vec![1, 1] });
            is_set
        } else {
            step.gives.push(fired);
            (fired, true)
        };
        let is_once = trigger.lasting || has_latch;
        // A step that only sets bits may as well be repeated, and then its order does not matter.
        let can_repeat = said.is_empty() && step.updates.is_empty();
        step.needs.extend((is_once && !can_repeat).then_some((fired, false)));
        let first = self.builder.model.steps.len();
        let text = self.firing(trigger);
        dialogue_steps::add_dialogue(self.builder, step, &said, &text, &trigger.source);

        if trigger.when == When::Entered && is_once && (changes_variables || reads_variables) {
            let unready = ready.iter().map(|&(bit, wanted)| (bit, !wanted));
            let is_quiet = self.builder.any(unready.chain([(fired, true)]).collect());
            self.urgent.push((first..self.builder.model.steps.len(), is_quiet));
        } else if trigger.when == When::Entered {
            let steps = &self.builder.model.steps[first..];
            let always_set = |bit| steps.iter().all(|step| step.gives.contains(&bit));
            match ready[..] {
                [] => self.on_entry.push((fired, true)),
                [(flag, false)] if always_set(flag) => self.on_entry.push((flag, true)),
                _ => {}
            }
        }
        let while_ready = if is_once { Vec::new() } else { ready };
        [while_ready, vec![(fired, true)]].concat()
    }

    /// Whether `trigger` opens a door, or a portal that does not need the same as it does.
    fn opens_way(&self, trigger: &Trigger) -> bool {
        trigger.effects.iter().any(|effect| match *effect {
            Effect::Open(_) => true,
            Effect::Put(cell, _) => {
                let mut portals = self.room.portals.iter();
                portals.any(|it| it.area.overlaps(cell.rect()) && it.needs != trigger.needs)
            }
            _ => false,
        })
    }

    /// What must hold for each effect that is `wanted` to be in force.
    fn caused(&self, wanted: impl Fn(&Effect) -> bool) -> Vec<Needs> {
        let effects = self.effects.iter().filter(|(effect, _)| wanted(effect));
        effects.map(|(_, needs)| needs.clone()).collect()
    }

    /// The ways to get at something that `needs` this and lies in cells that a trigger may change.
    fn uncovered(&self, needs: &Needs, lies_in: impl Fn(CellPos) -> bool) -> Vec<Needs> {
        let ways = self.caused(|effect| matches!(*effect, Effect::Put(cell, _) if lies_in(cell)));
        let ways = if ways.is_empty() { vec![Vec::new()] } else { ways };
        ways.into_iter().map(|way| [&way[..], needs].concat()).collect()
    }

    fn props(&mut self) {
        for (cell, prop) in &self.room.props {
            let needs = self.builder.literals(&prop.needs);
            let ways = self.uncovered(&needs, |put| put == *cell);
            if let Some(dialogue) = prop.dialogue {
                let text = format!("read the sign in {}", self.builder.name(self.at));
                for mut needs in ways.clone() {
                    needs.extend(self.access(Task::Read(*cell)));
                    let step = Step { at: self.at, needs, ..Step::default() };
                    dialogue_steps::add_dialogue(
                        self.builder,
                        step,
                        &[dialogue],
                        &text,
                        &prop.source,
                    );
                }
            }
            if let Some(item) = prop.item {
                self.item(item, *cell, Task::Item(*cell), ways, &prop.source);
            }
        }
    }

    fn item(
        &mut self,
        item: Id<Item>,
        cell: CellPos,
        task: Task,
        ways: Vec<Needs>,
        source: &Source,
    ) {
        let at = self.at;
        let pack = self.builder.pack;
        let what = format!("the `{}` in {}", pack.items.name(item), self.builder.name(at));
        let copy = Meaning::Found { at, cell, item };
        if let Some(taken) = self.builder.first_use(copy) {
            self.builder.target(taken, (at, Some(task)), TargetKind::Item, what.clone(), source);
        }
        let taken = self.builder.bit(copy);
        let emptied = self.builder.bit(Meaning::Emptied { at, cell });
        let gives = [self.builder.gains(at, item, taken), vec![emptied]].concat();
        for needs in ways {
            let needs = [needs, self.access(task), vec![(emptied, false)]].concat();
            let step = Step { at, needs, gives: gives.clone(), ..Step::default() };
            let found = pack.items[item].found;
            dialogue_steps::add_dialogue(
                self.builder,
                step,
                found.as_slice(),
                &format!("take {what}"),
                source,
            );
        }
    }

    fn door(&mut self, side: Dir, door: &Door) {
        let at = self.at;
        let source = &self.room.source;
        let (to, beyond) = self.builder.sibling(at, door.to);
        let what = format!("the {} door of {}", side.name(), self.builder.name(at));
        let mut needs = self.builder.literals(&door.needs);
        needs.extend(self.access(Task::Door(side)));
        let mut ways = self.caused(|effect| *effect == Effect::Open(side));
        match door.kind {
            DoorKind::Open | DoorKind::Cracked => ways = vec![Vec::new()],
            DoorKind::Switch => ways.push(self.access(Task::Switches)),
            DoorKind::Shutter => ways.push(self.access(Task::Clear)),
            DoorKind::Locked => ways.push(vec![(self.lock(to, &needs, &what), true)]),
            DoorKind::Boss => {
                let place = self.builder.place(at);
                let key = (self.builder.bit(Meaning::BossKey { place }), true);
                ways.push([&[key], &self.bosses_beaten[..]].concat());
            }
            DoorKind::Sealed => {}
        }
        if ways.is_empty() && !is_barred(beyond, side.opposite()) {
            // The far side of a one-way door is not meant to be used.
            return;
        }
        needs.extend(self.builder.literals(&door.when));
        let ways = ways.into_iter().map(|way| [&way[..], &needs].concat()).collect();
        let to = self.builder.zone(to, Arrival::Door(side.opposite()));
        let used = self.builder.new_bit();
        self.passage(ways, Some(to), vec![used], format!("go through {what}"), source);
        self.builder.target(used, (at, Some(Task::Door(side))), TargetKind::Way, what, source);
        let remedy = self.door_remedy(door);
        let target = self.builder.model.targets.last_mut().expect("it was just added");
        target.remedy = remedy.or(target.remedy.take());
    }

    /// What to look at if `door` is never used, where something in particular keeps it shut.
    fn door_remedy(&self, door: &Door) -> Option<String> {
        let (task, what) = match door.kind {
            DoorKind::Switch => (Task::Switches, "it waits for every switch"),
            DoorKind::Shutter => (Task::Clear, "it waits for every foe to be beaten"),
            _ if door.when.is_empty() => return None,
            _ => {
                let when = door.when.describe(self.builder.pack).join(", ");
                return Some(format!(
                    "see that `{when}` can hold while a hero is at this side of it"
                ));
            }
        };
        Some(format!("{what}: {}", self.builder.obstacle(self.at, task)?))
    }

    /// Adds the step that unlocks the door to `to`, and gives the bit for its being open.
    fn lock(&mut self, to: RoomNumber, needs: &Needs, what: &str) -> Bit {
        let at = self.at;
        let place = self.builder.place(self.at);
        let lock = Meaning::Lock { between: [at.min(to), at.max(to)] };
        let open = self.builder.bit(lock);
        let locks = &mut self.builder.model.places[place].locks;
        locks.extend((!locks.contains(&open)).then_some(open));
        let caption = self.builder.caption(format!("spend a key on {what}"), &self.room.source);
        let needs = needs.clone();
        let gives = vec![open];
        let step = Step { at, needs, gives, spends_key: true, caption, ..Step::default() };
        self.builder.model.steps.push(step);
        open
    }

    fn portal(&mut self, index: usize, portal: &Portal) {
        let at = self.at;
        let mut needs = self.builder.literals(&portal.needs);
        needs.extend(self.access(Task::Portal(index)));
        let to = self.builder.arrival(at, &portal.to);
        if portal.is_fall {
            // The middle of a wide hole is out of reach, which is no mistake.
            let hole = self.builder.spot(at, portal.area.centre().cell());
            let text = format!("fall through the hole at {hole}");
            return self.passage(vec![needs], to, Vec::new(), text, &portal.source);
        }
        let ways = self.uncovered(&needs, |put| put.rect().overlaps(portal.area));
        let descends = portal.to == Destination::Undercroft;
        let descended = descends.then(|| self.builder.bit(Meaning::Descended));
        let what = format!("the portal in {}", self.builder.name(at));
        let used = self.builder.new_bit();
        let gives = descended.into_iter().chain([used]).collect();
        self.passage(ways, to, gives, format!("go through {what}"), &portal.source);
        self.builder.target(
            used,
            (at, Some(Task::Portal(index))),
            TargetKind::Way,
            what,
            &portal.source,
        );
    }

    fn passage(
        &mut self,
        ways: Vec<Needs>,
        to: Option<RoomNumber>,
        gives: Vec<Bit>,
        text: String,
        source: &Source,
    ) {
        let end = to.map(|to| format!(" to {}", self.builder.name(to))).unwrap_or_default();
        let caption = self.builder.caption(format!("{text}{end}"), source);
        let step = Step { at: self.at, gives, to, caption, ..Step::default() };
        for way in ways {
            let needs = [&way[..], &self.on_entry].concat();
            self.builder.model.steps.push(Step { needs, ..step.clone() });
        }
    }
}

/// Whether nothing opens the door on this side of `room`.
fn is_barred(room: &Room, side: Dir) -> bool {
    let mut effects = room.triggers.iter().flat_map(|trigger| &trigger.effects);
    room.door(side).is_none_or(|door| door.kind == DoorKind::Sealed)
        && !effects.any(|effect| *effect == Effect::Open(side))
}
