//! The part of a model that bears on one question, indexed for searching.

use super::bits::{Bit, Bits, wanting};
use super::model::{Goal, Model, Node, Step};
use super::wards;

/// A moment in a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Node,
    pub bits: Bits,
    /// Whether the goal has held, now or earlier.
    pub won: bool,
}

pub struct Puzzle<'a> {
    pub model: &'a Model,
    /// The model's steps, in order, giving only bits that something depends on.
    pub steps: Vec<Step>,
    /// The bits that are followed. The others stay as they start.
    pub followed: Bits,
    /// By room, the indices of the steps that start there and ask only about followed bits.
    pub from: Vec<Vec<usize>>,
    /// By room, the indices of the moves that end there.
    pub into: Vec<Vec<usize>>,
    /// The indices of the moves that are not sure to have a way back.
    pub one_way: Vec<usize>,
    /// The indices of the places whose keys cannot run out.
    pub well_keyed: Bits,
}

/// Where a hopeful walk gets to.
pub struct Outlook {
    pub rooms: Bits,
    pub bits: Bits,
    /// The indices of the steps that it could take.
    pub steps: Bits,
}

impl<'a> Puzzle<'a> {
    /// Follows what decides where a hero can go, the goal, and whether `asked` can be set.
    pub fn new(model: &'a Model, asked: Option<Bit>) -> Self {
        let followed = followed(model, asked);
        let mut steps = model.steps.clone();
        let mut from = vec![Vec::new(); model.rooms.len()];
        let mut into = from.clone();
        for (index, step) in steps.iter_mut().enumerate() {
            step.gives.retain(|&bit| followed.has(bit));
            if step.needs.iter().all(|literal| followed.has(literal.0)) {
                from[step.at].push(index);
            }
            step.to.into_iter().for_each(|to| into[to].push(index));
        }
        let (one_way, well_keyed) = (Vec::new(), Bits::new(0));
        let mut puzzle = Self { model, steps, followed, from, into, one_way, well_keyed };
        puzzle.well_keyed = wards::never_short_of_keys(&puzzle);
        let indices = 0..puzzle.steps.len();
        puzzle.one_way = indices.filter(|&index| puzzle.may_strand(&puzzle.steps[index])).collect();
        puzzle
    }

    pub fn start(&self) -> State {
        let mut bits = Bits::new(self.model.size);
        bits.extend(self.model.had.iter().copied());
        State { at: self.model.start, won: bits.meets(self.model.winning()), bits }
    }

    /// Whether a hero in the step's room can take it.
    pub fn allows(&self, step: &Step, bits: &Bits) -> bool {
        bits.meets(&step.needs)
            && (!step.spends_key || self.model.place_of(step).keys_in_hand(bits) > 0)
    }

    /// Takes the step at `index`.
    pub fn apply(&self, state: &mut State, index: usize) {
        let step = &self.steps[index];
        state.bits.extend(step.gives.iter().copied());
        state.at = step.to.unwrap_or(step.at);
        state.won |= state.bits.meets(self.model.winning());
    }

    /// The rooms that `follow` leads to from `seeds`, as a list and as a set. `links` gives each
    /// room's steps.
    pub fn flood(
        &self,
        links: &[Vec<usize>],
        seeds: impl IntoIterator<Item = Node>,
        follow: impl Fn(usize, &Step) -> Option<Node>,
    ) -> (Vec<Node>, Bits) {
        let mut found = Bits::new(links.len());
        let mut rooms: Vec<_> = seeds.into_iter().filter(|&room| found.add(room)).collect();
        let mut next = 0;
        while let Some(&room) = rooms.get(next) {
            let ends = links[room].iter().filter_map(|&index| follow(index, &self.steps[index]));
            rooms.extend(ends.filter(|&end| found.add(end)));
            next += 1;
        }
        (rooms, found)
    }

    /// The rooms that a hero at `at` can walk to and back from, in order, and all that lead to `at`.
    pub fn region(&self, at: Node, bits: &Bits) -> (Vec<Node>, Bits) {
        let (_, returning) =
            self.flood(&self.into, [at], |_, step| step.walk(bits).and(Some(step.at)));
        let onward = |_, step: &Step| step.walk(bits).filter(|&to| returning.has(to));
        let (mut region, _) = self.flood(&self.from, [at], onward);
        region.sort_unstable();
        (region, returning)
    }

    /// The most that a game could come to from `state`.
    pub fn prospects(&self, state: &State) -> Outlook {
        // Hope for the best in a place only once it can have a key in hand.
        let mut has_key = Bits::new(self.model.places.len());
        loop {
            let usable = |_, step: &Step| {
                step.is_possible_after(&state.bits)
                    && (!step.spends_key || has_key.has(self.model.rooms[step.at].place))
            };
            let outlook = self.outlook(state.at, state.bits.clone(), None, usable);
            let mut is_final = true;
            for (index, place) in self.model.places.iter().enumerate() {
                let is_in_funds = outlook.bits.count(&place.keys) > state.bits.count(&place.locks);
                is_final &= !(is_in_funds && has_key.add(index));
            }
            if is_final {
                return outlook;
            }
        }
    }

    /// Walks from `at`, taking every step that is `usable`, as if keys were endless and nothing
    /// were ever taken away. It stops early on coming to `until`.
    pub fn outlook(
        &self,
        at: Node,
        bits: Bits,
        until: Option<Node>,
        usable: impl Fn(usize, &Step) -> bool,
    ) -> Outlook {
        let (rooms, steps) = (Bits::new(self.from.len()), Bits::new(self.steps.len()));
        let mut outlook = Outlook { rooms, bits, steps };
        outlook.rooms.add(at);
        let mut waiting = self.from[at].clone();
        loop {
            let (mut blocked, mut gained, mut next) = (Vec::new(), false, 0);
            while let Some(&index) = waiting.get(next) {
                next += 1;
                let step = &self.steps[index];
                if !wanting(&step.needs, true).all(|bit| outlook.bits.has(bit)) {
                    blocked.push(index);
                } else if usable(index, step) {
                    outlook.steps.add(index);
                    step.gives.iter().for_each(|&bit| gained |= outlook.bits.add(bit));
                    if let Some(to) = step.to.filter(|&to| outlook.rooms.add(to)) {
                        if Some(to) == until {
                            return outlook;
                        }
                        waiting.extend(&self.from[to]);
                    }
                }
            }
            if !gained {
                return outlook;
            }
            waiting = blocked;
        }
    }

    /// Whether a hero who has only what this move needs may find no way back from it.
    fn may_strand(&self, step: &Step) -> bool {
        let Some(to) = step.to else { return false };
        let mut bits = self.start().bits;
        bits.extend(wanting(&step.needs, true).chain(step.gives.iter().copied()));
        // Only plain moves and things at hand count. Something further off might itself be down a
        // one-way path.
        let is_sure = |_, other: &Step| {
            other.is_firm()
                && !other.spends_key
                && (other.gives.is_empty() || other.at == to && other.to.is_none())
        };
        !self.outlook(to, bits, Some(step.at), is_sure).rooms.has(step.at)
    }
}

/// The bits that moves, the goal and `asked` depend on, directly or not.
fn followed(model: &Model, asked: Option<Bit>) -> Bits {
    let moves = model.steps.iter().filter(|step| step.to.is_some());
    let read = moves.flat_map(|step| &step.needs).chain(model.winning());
    let mut waiting: Vec<Bit> = read.map(|literal| literal.0).chain(asked).collect();
    waiting.extend(model.places.iter().flat_map(|place| place.keys.iter().chain(&place.locks)));
    if matches!(model.goal, Goal::Everything) {
        waiting.extend(model.targets.iter().filter(|it| it.is_item).map(|target| target.bit));
    }
    let (givers, mut followed) = (model.givers(), Bits::new(model.size));
    while let Some(bit) = waiting.pop() {
        if followed.add(bit) {
            let needs = givers[bit].iter().flat_map(|&index| &model.steps[index].needs);
            waiting.extend(needs.map(|literal| literal.0));
        }
    }
    followed
}
