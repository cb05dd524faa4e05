//! Builds a [`Model`] from places. `room_steps` and `dialogue_steps` add its steps.

use std::collections::BTreeMap;

use super::bits::{Bit, Literal};
use super::cells::{Arrival, Task};
use super::dialogue_steps::ActionAt;
use super::model::{
    Caption, Goal, Model, Node, PlaceInfo, RoomNumber, Step, Target, TargetKind, Zone,
};
use super::variables::{Formula, Var};
use super::zones::RoomZones;
use crate::content::{
    CellPos, Condition, Destination, Entrance, Fact, Flag, Id, Item, ItemKind, Level, Pack,
    Problems, Room, Source, Subject, UNDERCROFT,
};

/// A place to be checked. A generated floor has no id.
pub type Listed<'a> = (Option<Id<Level>>, &'a Level);

/// What a bit stands for, where several steps must agree on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Fact(Fact),
    BossKey {
        place: usize,
    },
    Lock {
        between: [RoomNumber; 2],
    },
    /// A cell yields one item, whatever is dropped there.
    Emptied {
        at: RoomNumber,
        cell: CellPos,
    },
    Found {
        at: RoomNumber,
        cell: CellPos,
        item: Id<Item>,
    },
    /// An item that one dialogue action gives in one place, whichever branch leads to it.
    Given {
        place: usize,
        action: ActionAt,
    },
    /// The lasting trigger of this index has fired.
    Fired {
        at: RoomNumber,
        trigger: usize,
    },
    Became {
        at: RoomNumber,
        species: usize,
    },
    /// The stairs to the Undercroft's next floor have been taken.
    Descended,
}

pub struct Builder<'a> {
    pub pack: &'a Pack,
    pub model: Model,
    pub problems: Problems,
    /// An extra room that replaces the unchecked rest of a pack. It leads to every entrance, and
    /// with it every condition holds.
    pub outside: Option<RoomNumber>,
    /// Each place, with its first room.
    places: Vec<(Listed<'a>, RoomNumber)>,
    /// The index of the place that a hero starts in, unless that is `outside`.
    start: usize,
    /// By room.
    pub rooms: Vec<RoomZones>,
    /// The index of each entrance, by its place's first room and its name. A map may have thousands.
    entrance_names: BTreeMap<(RoomNumber, &'a str), usize>,
    meanings: BTreeMap<Meaning, Bit>,
    pub vars: BTreeMap<Subject, Var>,
    pub formulas: BTreeMap<Bit, Formula>,
    pub formula_bits: BTreeMap<Formula, Bit>,
    pub beam_literals: BTreeMap<Id<Flag>, Literal>,
}

impl<'a> Builder<'a> {
    pub fn new(pack: &'a Pack, listed: &[Listed<'a>]) -> Self {
        let mut model = Model::default();
        let mut places = Vec::new();
        let mut entrance_names = BTreeMap::new();
        for (place, &(id, level)) in listed.iter().enumerate() {
            let name = id.map_or(UNDERCROFT, |id| pack.levels.name(id));
            places.push(((id, level), model.zones.len()));
            for (index, entrance) in level.entrances.iter().enumerate() {
                entrance_names.entry((model.zones.len(), entrance.name.as_str())).or_insert(index);
            }
            let caption = Caption { text: format!("`{name}`"), source: level.source.clone() };
            model.zones.extend((model.zones.len()..).zip(&level.rooms).map(|(number, room)| {
                let text = match level.is_dungeon {
                    true => format!("`{name}/{}`", room.name),
                    false => caption.text.clone(),
                };
                Zone { room: number, place, caption: Caption { text, source: room.source.clone() } }
            }));
            model.places.push(PlaceInfo {
                caption,
                keys: Vec::new(),
                locks: Vec::new(),
                variables: Default::default(),
            });
        }
        Self {
            pack,
            model,
            problems: Problems::default(),
            outside: None,
            places,
            entrance_names,
            start: 0,
            rooms: Vec::new(),
            meanings: BTreeMap::new(),
            vars: BTreeMap::new(),
            formulas: BTreeMap::new(),
            formula_bits: BTreeMap::new(),
            beam_literals: BTreeMap::new(),
        }
    }

    /// Starts at the first entrance of the place at this index, with what `has` makes true.
    pub fn start_in(&mut self, place: usize, has: &Condition) {
        self.start = place;
        has.required().for_each(|fact| self.assume(fact));
    }

    /// Checks the first place alone, for a hero who has everything and may use any entrance.
    pub fn start_outside(&mut self) {
        let outside = self.model.zones.len();
        let ((_, level), _) = self.places[0];
        let caption = self.model.places[0].caption.clone();
        self.model.zones.push(Zone { room: outside, place: 0, caption });
        self.outside = Some(outside);
        self.win_by(&Condition::default(), &level.source);
    }

    /// Makes `won` the goal.
    pub fn win_by(&mut self, won: &Condition, source: &Source) {
        let mut needs = self.literals(won);
        let mut names: Vec<_> =
            won.describe(self.pack).iter().map(|it| format!("`{it}`")).collect();
        if needs.iter().any(|literal| self.formulas.contains_key(&literal.0)) {
            // A goal is a set of bits, so any other is a step that can be taken anywhere.
            let bit = self.new_bit();
            let caption = self.caption("win".to_owned(), source);
            let step = Step { needs, gives: vec![bit], caption, ..Step::default() };
            let rooms = 0..self.model.zones.len();
            self.model.steps.extend(rooms.map(|at| Step { at, ..step.clone() }));
            needs = vec![(bit, true)];
            names = vec![format!("`{}`", won.describe(self.pack).join(", "))];
        }
        self.model.goal = Goal::Win { needs, names, source: source.clone() };
    }

    /// Makes the stairs to the next floor the goal.
    pub fn win_by_descending(&mut self, source: &Source) {
        let needs = vec![(self.bit(Meaning::Descended), true)];
        let names = vec!["the way down".to_owned()];
        self.model.goal = Goal::Win { needs, names, source: source.clone() };
    }

    /// Adds the steps of every room.
    pub fn finish(mut self) -> (Model, Problems) {
        self.levels().into_iter().for_each(|(level, first)| self.survey(level, first));
        self.add_start();
        for (level, first) in self.levels() {
            for (at, room) in (first..).zip(&level.rooms) {
                super::room_steps::add(&mut self, at, room);
            }
        }
        self.divide_steps();
        super::lowering::merge_choices(&mut self.model, &mut self.formulas);
        super::lowering::lower(&mut self.model, &self.formulas, &mut self.problems);
        self.model.drop_guards();
        let node = |zone| Node { zone, values: Vec::new() };
        self.model.nodes = (0..self.model.zones.len()).map(node).collect();
        (self.model, self.problems)
    }

    fn add_start(&mut self) {
        let ((_, level), first) = self.places[self.start];
        let Some(outside) = self.outside else {
            self.model.start = self.zone_at(first, &level.entrances[0]);
            return;
        };
        self.model.start = outside;
        let caption = self.caption(format!("enter {}", self.name(outside)), &level.source);
        for entrance in &level.entrances {
            let to = Some(self.zone_at(first, entrance));
            self.model.steps.push(Step { at: outside, to, caption, ..Step::default() });
        }
    }

    /// The zone of `entrance`, in the place whose first room is `first`.
    fn zone_at(&self, first: RoomNumber, entrance: &Entrance) -> RoomNumber {
        self.zone(first + usize::from(entrance.room), Arrival::Cell(entrance.at.cell()))
    }

    /// What messages call the item that `literal` asks for, if that is all that it does.
    pub fn item_name(&self, (bit, wanted): Literal) -> Option<String> {
        if let Some(Formula::Any(literals)) = self.formulas.get(&bit).filter(|_| wanted) {
            let names: Option<Vec<_>> = literals.iter().map(|&it| self.item_name(it)).collect();
            return Some(names?.join(" or "));
        }
        let mut items = self.pack.items.iter().map(|(id, _)| id);
        let item = items.find(|&id| self.meanings.get(&Meaning::Fact(Fact::Has(id))) == Some(&bit));
        Some(format!("`{}`", self.pack.items.name(item.filter(|_| wanted)?)))
    }

    pub fn new_bit(&mut self) -> Bit {
        self.model.size += 1;
        self.model.size - 1
    }

    pub fn bit(&mut self, meaning: Meaning) -> Bit {
        self.first_use(meaning).unwrap_or_else(|| self.meanings[&meaning])
    }

    /// The bit for `meaning`, unless it has been asked for before.
    pub fn first_use(&mut self, meaning: Meaning) -> Option<Bit> {
        let bit = (!self.meanings.contains_key(&meaning)).then(|| self.new_bit())?;
        self.meanings.insert(meaning, bit);
        Some(bit)
    }

    pub fn literals(&mut self, condition: &Condition) -> Vec<Literal> {
        let clauses = if self.outside.is_some() { &[][..] } else { &condition.clauses };
        let clause = |terms: &Vec<_>| {
            let literals = terms.iter().map(|&term| self.literal(term)).collect();
            self.any(literals)
        };
        clauses.iter().map(clause).collect()
    }

    pub fn caption(&mut self, text: String, source: &Source) -> usize {
        self.model.captions.push(Caption { text, source: source.clone() });
        self.model.captions.len() - 1
    }

    /// Requires that some step in the room `at` can give `bit`. `task` is how a hero gets to it.
    pub fn target(
        &mut self,
        bit: Bit,
        (at, task): (RoomNumber, Option<Task>),
        kind: TargetKind,
        text: String,
        source: &Source,
    ) {
        let caption = Caption { text, source: source.clone() };
        let remedy = task.and_then(|task| self.obstacle(at, task));
        self.model.targets.push(Target { bit, at, kind, caption, remedy });
    }

    /// What messages call the room `at`.
    pub fn name(&self, at: RoomNumber) -> &str {
        &self.model.zones[at].caption.text
    }

    pub fn place(&self, at: RoomNumber) -> usize {
        self.model.zones[at].place
    }

    /// The place that `at` is in, as it was drawn.
    pub fn level_at(&self, at: RoomNumber) -> &'a Level {
        self.places[self.place(at)].0.1
    }

    /// Each place that is being checked, with its first room.
    pub fn levels(&self) -> Vec<(&'a Level, RoomNumber)> {
        self.places.iter().map(|&((_, level), first)| (level, first)).collect()
    }

    /// The room at `index` of the place that `at` is in.
    pub fn sibling(&self, at: RoomNumber, index: u16) -> (RoomNumber, &'a Room) {
        let ((_, level), first) = self.places[self.place(at)];
        (first + usize::from(index), &level.rooms[usize::from(index)])
    }

    /// Where `destination` leads from the room `at`, unless that is not being checked.
    pub fn arrival(&self, at: RoomNumber, destination: &Destination) -> Option<RoomNumber> {
        let inside = || {
            let (((_, level), first), entrance) = match destination {
                Destination::Undercroft => return None,
                Destination::Within(entrance) => (self.places[self.place(at)], *entrance),
                Destination::Level { level, entrance } => {
                    let place = *self.places.iter().find(|((id, _), _)| *id == Some(*level))?;
                    let names = self.entrance_names.get(&(place.1, entrance.as_str()));
                    (place, if entrance.is_empty() { 0 } else { *names? })
                }
            };
            Some(self.zone_at(first, &level.entrances[entrance]))
        };
        inside().or(self.outside)
    }

    /// What getting `item` in the room `at` sets. `taken` stands for this one copy of it.
    pub fn gains(&mut self, at: RoomNumber, item: Id<Item>, taken: Bit) -> Vec<Bit> {
        let place = self.place(at);
        let kind = self.pack.items[item].kind;
        let keys = &mut self.model.places[place].keys;
        if kind == ItemKind::Key && !keys.contains(&taken) {
            keys.push(taken);
        }
        let meaning = match kind {
            ItemKind::BossKey => Some(Meaning::BossKey { place }),
            _ => kind.is_kept().then_some(Meaning::Fact(Fact::Has(item))),
        };
        meaning.map(|meaning| self.bit(meaning)).into_iter().chain([taken]).collect()
    }
}
