//! The checker's model of a game: rooms, bits that are only ever set, variables, and the steps that
//! change them.

use std::collections::BTreeSet;

use super::bits::{Bit, Bits, Literal, wanting};
use super::variables::{Tally, Update, ValueSet, Var, VariableInfo};
use crate::content::Source;

/// An index into [`Model::nodes`]. Until variables are taken into those, it is one into
/// [`Model::zones`] too. A room has the number of its first zone.
pub type RoomNumber = usize;

/// Where a hero can be: a zone, with a value for each variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub zone: usize,
    pub values: Vec<u8>,
}

/// Something that a player can do.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub at: RoomNumber,
    pub needs: Vec<Literal>,
    pub gives: Vec<Bit>,
    /// The values that variables must have, and what it does to them. No search sees either.
    pub tests: Vec<(Var, ValueSet)>,
    pub updates: Vec<Update>,
    /// Where it leaves the hero, if it is a move.
    pub to: Option<RoomNumber>,
    /// Whether it takes a key of the place that it is in.
    pub spends_key: bool,
    /// An index into [`Model::captions`].
    pub caption: usize,
}

impl Step {
    /// Whether it stays possible once it is possible. Keys are counted separately.
    pub fn is_permanent(&self) -> bool {
        wanting(&self.needs, false).next().is_none()
    }

    pub fn has_effect(&self) -> bool {
        self.to.is_some() || !self.gives.is_empty()
    }

    /// Whether no bit of `bits` rules it out.
    pub fn is_possible_after(&self, bits: &Bits) -> bool {
        !wanting(&self.needs, false).any(|bit| bits.has(bit))
    }

    /// Whether it could still do something, now or after more progress.
    pub fn is_live(&self, bits: &Bits) -> bool {
        let has_effect = self.to.is_some() || !bits.has_all(&self.gives);
        has_effect && self.is_possible_after(bits)
    }

    /// Whether `other` is the same thing to do, with the same result, maybe at another node.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.to.is_none()
            && other.to.is_none()
            && (self.caption, &self.needs, &self.gives)
                == (other.caption, &other.needs, &other.gives)
    }

    /// Where it leads, if it is possible and does nothing else.
    pub fn walk(&self, bits: &Bits) -> Option<RoomNumber> {
        self.to.filter(|_| bits.meets(&self.needs) && bits.has_all(&self.gives))
    }
}

/// Text for a message, and the line that it refers to.
#[derive(Clone, Debug)]
pub struct Caption {
    pub text: String,
    pub source: Source,
}

/// The part of a room that a hero has the run of.
#[derive(Clone, Debug)]
pub struct Zone {
    pub room: RoomNumber,
    /// An index into [`Model::places`].
    pub place: usize,
    pub caption: Caption,
}

/// A place's keys and locks. The keys in hand are those found less the locks opened.
#[derive(Clone, Debug)]
pub struct PlaceInfo {
    pub caption: Caption,
    pub keys: Vec<Bit>,
    pub locks: Vec<Bit>,
    /// Those that are tested or changed there, and are part of the nodes.
    pub variables: BTreeSet<Var>,
}

impl PlaceInfo {
    pub fn keys_in_hand(&self, bits: &Bits) -> usize {
        bits.count(&self.keys) - bits.count(&self.locks)
    }

    /// Whether there is a key in hand for every lock that is left.
    pub fn has_keys_to_spare(&self, bits: &Bits) -> bool {
        bits.count(&self.keys) >= self.locks.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    Item,
    Way,
    Boss,
}

/// An item, door, portal or boss that some way of playing should get to.
#[derive(Clone, Debug)]
pub struct Target {
    /// Given by the steps that take or use it.
    pub bit: Bit,
    pub at: RoomNumber,
    pub kind: TargetKind,
    pub caption: Caption,
    /// What to do about it, if the room's cells show what is in the way.
    pub remedy: Option<String>,
}

/// What no order of play may put out of reach.
#[derive(Clone, Debug, Default)]
pub enum Goal {
    /// That these all hold at once. Each has a name.
    Win { needs: Vec<Literal>, names: Vec<String>, source: Source },
    /// Every room and item that can be reached at all.
    #[default]
    Everything,
}

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub places: Vec<PlaceInfo>,
    pub zones: Vec<Zone>,
    pub nodes: Vec<Node>,
    pub variables: Vec<VariableInfo>,
    pub tallies: Vec<Tally>,
    pub steps: Vec<Step>,
    pub captions: Vec<Caption>,
    pub targets: Vec<Target>,
    /// The bits that a room offers at only some of its nodes.
    pub conditional: Vec<Bit>,
    /// The bits that any one of several others sets, such as that for having some sword.
    pub merged: Vec<Bit>,
    /// How many bits there are.
    pub size: usize,
    pub start: RoomNumber,
    /// What is true at the start.
    pub had: Vec<Bit>,
    pub goal: Goal,
}

impl Model {
    /// The place that `step` is in.
    pub fn place_of(&self, step: &Step) -> &PlaceInfo {
        &self.places[self.place_at(step.at)]
    }

    /// The index of the place that `node` is in.
    pub fn place_at(&self, node: RoomNumber) -> usize {
        self.zones[self.nodes[node].zone].place
    }

    /// The indices of the rooms of `nodes`.
    pub fn rooms_of(&self, nodes: &Bits) -> Bits {
        let mut rooms = Bits::new(self.zones.len());
        let found = self.nodes.iter().enumerate().filter(|(number, _)| nodes.has(*number));
        rooms.extend(found.map(|(_, node)| self.zones[node.zone].room));
        rooms
    }

    /// Whether a room may be several nodes, each with a copy of its steps.
    pub fn has_copies(&self) -> bool {
        !self.variables.is_empty()
            || self.zones.last().is_some_and(|it| it.room + 1 != self.zones.len())
    }

    /// Each room, with its number.
    pub fn rooms(&self) -> impl Iterator<Item = (RoomNumber, &Zone)> {
        self.zones.iter().enumerate().filter(|(number, zone)| *number == zone.room)
    }

    /// Sets the bits that follow from the counts of others.
    pub fn update_tallies(&self, bits: &mut Bits) {
        self.tallies.iter().for_each(|tally| tally.update(bits));
    }

    /// What winning takes; nothing, if the game cannot be won.
    pub fn winning(&self) -> &[Literal] {
        match &self.goal {
            Goal::Win { needs, .. } => needs,
            Goal::Everything => &[],
        }
    }

    /// The indices of the steps that give each bit.
    pub fn givers(&self) -> Vec<Vec<usize>> {
        let mut givers = vec![Vec::new(); self.size];
        for (index, step) in self.steps.iter().enumerate() {
            step.gives.iter().for_each(|&bit| givers[bit].push(index));
        }
        givers
    }

    /// Drops each `not` that only stops a step from happening twice, as in "if not sword, give
    /// sword". It costs the player nothing, but would make the search branch.
    pub fn drop_guards(&mut self) {
        let givers = self.givers();
        for index in 0..self.steps.len() {
            let step = &self.steps[index];
            let covers =
                |&other: &usize| step.gives.iter().all(|bit| self.steps[other].gives.contains(bit));
            let is_guard = |&(bit, wanted): &Literal| {
                !wanted
                    && step.to.is_none()
                    && step.updates.is_empty()
                    && !self.tallies.iter().flat_map(|it| &it.thresholds).any(|it| it.0 == bit)
                    && !self.had.contains(&bit)
                    && givers[bit].iter().all(covers)
            };
            let needs = step.needs.iter().copied().filter(|literal| !is_guard(literal)).collect();
            self.steps[index].needs = needs;
        }
    }
}
