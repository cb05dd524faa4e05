//! The things that a hero may need to get to in a room, and the ways of coming into one.

use super::forms::{Form, Ground, Origin};
use super::logic::{Node, TRUE};
use super::weapons::Reach;
use super::{Claim, RoomRules};
use crate::checker::builder::Meaning;
use crate::checker::rides::Leg;
use crate::content::art::Terrain;
use crate::content::dungeon::doorstep;
use crate::content::{
    CellPos, Dir, Effect, Fact, Gait, Id, Object, Rect, Role, Species, Verb, When, Xy,
};

/// How far a hero's voice carries, over a counter too.
const TALK: Reach = Reach::Swing { pixels: 32, width: 14 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Task {
    Door(Dir),
    /// By its index.
    Portal(usize),
    /// Getting on the cart that has stopped in this cell.
    Board(CellPos),
    /// Striking that cart so that it goes this way.
    Send(CellPos, Dir),
    /// Taking the item that was placed in this cell.
    Item(CellPos),
    /// Taking one that a trigger drops there.
    Drop(CellPos),
    Read(CellPos),
    /// Working this lever, plate or station.
    Work(CellPos, Id<Object>),
    Talk(Id<Species>),
    /// Doing what the trigger of this index waits for.
    Trigger(usize),
    /// That, while its `needs` holds.
    InForce(usize),
    /// Striking away the floor of this cell, for good.
    Destroy(CellPos),
    Switch(CellPos),
    Switches,
    Beat(Id<Species>),
    Clear,
}

impl Task {
    /// Whether the hero is somewhere else after it.
    pub fn is_exit(self) -> bool {
        matches!(self, Self::Door(_) | Self::Portal(_) | Self::Board(_))
    }
}

/// Where a hero comes into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arrival {
    Cell(CellPos),
    Door(Dir),
    /// On a cart that stops in this cell.
    Ride(CellPos),
}

fn around(cell: CellPos) -> [CellPos; 4] {
    Dir::ALL.map(|side| cell.toward(side))
}

impl RoomRules<'_, '_> {
    /// The statement that `task` can be done, which the survey will report on.
    pub fn task(&mut self, task: Task) -> Node {
        let (node, is_new) = self.logic.first_use(Claim::Task(task));
        self.tasks.extend(is_new.then_some((task, node)));
        node
    }

    /// Lets `task` be done when `way` holds, if there is one.
    fn allow(&mut self, task: Task, way: Option<Node>) {
        let head = self.task(task);
        way.into_iter().for_each(|way| self.logic.rule(head, &[way]));
    }

    /// The statement that holds for a hero who has just come in.
    pub fn start(&mut self, arrival: Arrival) -> Node {
        let cells = match arrival {
            Arrival::Cell(cell) => vec![cell],
            Arrival::Door(side) => doorstep(side).to_vec(),
            Arrival::Ride(cell) => {
                let start = self.logic.new_node();
                self.allow(Task::Board(cell), Some(start));
                Dir::ALL
                    .into_iter()
                    .for_each(|it| self.enter(cell.toward(it), it, false, &[start]));
                return start;
            }
        };
        let mut spots: Vec<_> = cells.into_iter().filter_map(|it| self.stands(it, false)).collect();
        spots.dedup();
        if let [only] = spots[..] {
            return only;
        }
        let start = self.logic.new_node();
        spots.into_iter().for_each(|spot| self.logic.rule(spot, &[start]));
        start
    }

    pub fn add_tasks(&mut self) {
        let room = self.room;
        for side in Dir::ALL {
            if room.door(side).is_some() {
                self.add_door(side);
            }
        }
        for (index, portal) in room.portals.iter().enumerate() {
            let way = match portal.is_fall {
                true => Some(self.falls(portal.area.centre().cell())),
                false => self.passes_any(portal.area.cells()),
            };
            self.allow(Task::Portal(index), way);
        }
        for (&cell, prop) in &room.props {
            if prop.item.is_some() {
                self.add_item(cell);
            }
            if prop.dialogue.is_some() {
                let way = self.passes_any(around(cell));
                self.allow(Task::Read(cell), way);
            }
        }
        for &cell in &room.machinery.controls {
            let objects = &self.pack.objects;
            for id in room.placed_in(cell).flat_map(|id| Object::stages(id, objects, false)) {
                if objects[id].mechanism.is_control() {
                    // A beam is followed by itself.
                    let is_lens = objects[id].solid && objects[id].mechanism.holds.is_some();
                    let way =
                        if is_lens { Some(TRUE) } else { self.works(cell, &objects[id], None) };
                    self.allow(Task::Work(cell, id), way);
                }
            }
        }
        self.add_switches();
        self.add_actors();
        (0..room.triggers.len()).for_each(|index| self.add_trigger(index));
        let legs = self.movables.legs(self.at).iter();
        legs.filter(|leg| leg.bell.is_none()).for_each(|leg| self.add_leg(leg));
    }

    /// A doorway is between two cells, so a hero needs both to be free.
    fn add_door(&mut self, side: Dir) {
        let head = self.task(Task::Door(side));
        let is_free = |it, _: Option<&Object>| matches!(it, Terrain::Floor | Terrain::Hole);
        for &is_turned in self.turnings {
            let free = doorstep(side).map(|cell| self.while_cell(cell, is_turned, is_free));
            let [Some(one), Some(other)] = free else { continue };
            for cell in doorstep(side) {
                if let Some(stands) = self.stands(cell, is_turned) {
                    self.logic.rule(head, &[stands, one, other]);
                }
            }
        }
    }

    fn falls(&mut self, cell: CellPos) -> Node {
        let falls = self.node(Claim::Falls(cell));
        // The floor may also give way under the hero.
        for &is_turned in self.turnings {
            let hole = self.while_cell(cell, is_turned, |it, _| it == Terrain::Hole);
            if let Some((hole, stands)) = hole.zip(self.stands(cell, is_turned)) {
                self.logic.rule(falls, &[stands, hole]);
            }
        }
        falls
    }

    fn add_item(&mut self, cell: CellPos) {
        let head = self.task(Task::Item(cell));
        for form in self.forms(cell).iter().filter(|form| form.origin != Origin::Visiting) {
            let way = match form.object.zip(self.object(form)) {
                Some((id, it)) if it.verb == Some(Verb::Open) => {
                    Some(self.node(Claim::Used(cell, id)))
                }
                Some((_, it)) if it.solid => None,
                _ => self.picks_up(cell),
            };
            let is_there = self.offered(form);
            way.into_iter().for_each(|way| self.logic.rule(head, &[way, is_there]));
        }
    }

    /// The statement that the hero can get something that lies in `cell`.
    fn picks_up(&mut self, cell: CellPos) -> Option<Node> {
        let mut ways = Vec::from_iter(self.passes_any([cell]));
        if self.forms(cell).iter().any(|form| form.footing != Terrain::Floor) {
            ways.extend(self.passes_any(around(cell)));
        }
        for index in 0..self.attacks.len() {
            for &is_turned in self.turnings {
                if self.attacks[index].returns {
                    ways.extend(self.hits(cell, index, is_turned));
                }
            }
        }
        self.logic.any(ways)
    }

    /// The statement that `cell` can have a form that `suits`.
    fn comes_to(
        &mut self,
        cell: CellPos,
        suits: impl Fn(&Form, Option<&Object>) -> bool,
    ) -> Option<Node> {
        let mut forms = self.forms(cell);
        forms.retain(|form| suits(form, self.object(form)));
        let ways: Vec<_> = forms.iter().map(|form| self.offered(form)).collect();
        self.logic.any(ways)
    }

    fn add_switches(&mut self) {
        let mut all = Vec::new();
        for &cell in &self.room.switches {
            let is_done = self.comes_to(cell, |form, object| {
                form.origin != Origin::Drawn && !object.is_some_and(|object| object.switch)
            });
            self.allow(Task::Switch(cell), is_done);
            all.push(self.task(Task::Switch(cell)));
        }
        let objects = &self.pack.objects;
        let is_plate = |&&cell: &&CellPos| {
            self.room.placed_in(cell).any(|id| objects[id].verb == Some(Verb::Hold))
        };
        let plates: Vec<_> = self.room.switches.iter().filter(is_plate).collect();
        let is_weighed =
            |cell: &&CellPos| self.forms(**cell).iter().any(|it| it.origin == Origin::Visiting);
        // A hero can hold only one plate that nothing can be pushed onto.
        let is_possible = plates.iter().filter(|it| !is_weighed(it)).count() < 2;
        let all = is_possible.then(|| self.logic.all(all));
        self.allow(Task::Switches, all);
    }

    fn add_actors(&mut self) {
        let pack = self.pack;
        let room = self.room;
        let later = room.effects().filter_map(|effect| match *effect {
            Effect::Spawn(cell, species) => Some((species, cell.centre())),
            _ => None,
        });
        for (id, at) in room.spawns.iter().map(|it| (it.species, it.at)).chain(later) {
            if pack.species[id].role == Role::Villager {
                self.add_villager(id, at);
            }
        }
        for id in room.full_cast(pack) {
            let forms = Species::forms(id, &pack.species);
            if pack.species[id].is_foe()
                || forms.iter().any(|&it| pack.species[it].role == Role::Boss)
            {
                let beaten = self.task(Task::Beat(id));
                self.add_fight(id, beaten);
            }
        }
        // A boss takes the room's other foes with it, and stays beaten.
        let mut bosses = Vec::new();
        let mut others = Vec::new();
        for spawn in room.spawns.iter() {
            let forms = Species::forms(spawn.species, &pack.species).into_iter();
            let flags: Vec<_> =
                forms.filter_map(|id| pack.species[id].beaten).map(Fact::Flag).collect();
            let is_own = |&(fact, wanted): &(Fact, bool)| !wanted && flags.contains(&fact);
            if !spawn.when.clauses.iter().flatten().all(is_own) {
                continue;
            }
            bosses.extend(flags.iter().map(|&flag| (self.builder.bit(Meaning::Fact(flag)), true)));
            if pack.species[spawn.species].is_foe() {
                others.push(self.task(Task::Beat(spawn.species)));
            }
        }
        let is_clear = if bosses.is_empty() { self.logic.all(others) } else { self.holds(&bosses) };
        self.allow(Task::Clear, Some(is_clear));
    }

    fn add_villager(&mut self, id: Id<Species>, at: Xy) {
        let species = &self.pack.species[id];
        self.allow(Task::Talk(id), (species.gait != Gait::Walk).then_some(TRUE));
        for cell in Rect::around(at, species.body.map(|side| side.max(1))).cells() {
            for &is_turned in self.turnings {
                let way = self.hits_from(cell, TALK, is_turned, |_| true);
                self.allow(Task::Talk(id), way);
            }
        }
    }

    fn add_trigger(&mut self, index: usize) {
        let trigger = &self.room.triggers[index];
        let way = match trigger.when {
            When::Entered => Some(TRUE),
            When::Cleared => Some(self.task(Task::Clear)),
            When::Switches => Some(self.task(Task::Switches)),
            When::Changed(cell) => self.comes_to(cell, |form, _| form.origin != Origin::Drawn),
            When::Covered(cell) => self.comes_to(cell, |_, it| it.is_some_and(Object::is_block)),
            When::Reached(cell) => {
                let ways = [self.passes_any([cell]), Some(self.falls(cell))];
                self.logic.any(ways.into_iter().flatten())
            }
        };
        self.allow(Task::Trigger(index), way);
        for effect in &trigger.effects {
            match *effect {
                Effect::Drop(cell, _) => {
                    let way = self.picks_up(cell);
                    self.allow(Task::Drop(cell), way);
                }
                Effect::Put(..) if !trigger.lasting => {
                    let body = [self.task(Task::Trigger(index)), self.condition(&trigger.needs)];
                    let head = self.task(Task::InForce(index));
                    self.logic.rule(head, &body);
                }
                _ => {}
            }
        }
    }

    fn add_leg(&mut self, leg: &Leg) {
        let cell = leg.from.1;
        if leg.is_ridden {
            let beside = self.passes_any(around(cell).into_iter().chain([cell]));
            self.allow(Task::Board(cell), beside);
            // A rider can strike and pick things up on the way.
            let body = [self.task(Task::Board(cell)), self.holds(&leg.needs)];
            for &cell in &leg.cells {
                if let Ground::Varied(first) = self.ground(cell) {
                    let passes = self.node(Claim::Passes(first, false));
                    self.logic.rule(passes, &body);
                }
            }
            return;
        }
        // It goes away from the hero who strikes it.
        let is_behind = |from: CellPos| {
            from != cell && Dir::nearest(cell.centre() - from.centre()) == leg.heading
        };
        let send = self.task(Task::Send(cell, leg.heading));
        for (index, attack) in self.attacks_on(&self.pack.objects[leg.cart]) {
            let hits = match attack.reach {
                Reach::Bomb { .. } | Reach::Anywhere => self.hits(cell, index, false),
                reach => self.hits_from(cell, reach, false, is_behind),
            };
            hits.into_iter().for_each(|hits| self.logic.rule(send, &[hits, attack.when]));
        }
    }
}
