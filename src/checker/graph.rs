//! The part of a model that bears on one question, indexed for searching.

use std::collections::BTreeMap;

use super::bits::{Bit, Bits, wanting};
use super::key_supply;
use super::landmarks::Landmarks;
use super::model::{Goal, Model, RoomNumber, Step, TargetKind};

/// One state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: RoomNumber,
    pub bits: Bits,
    /// Whether the goal has held, now or earlier.
    pub won: bool,
}

pub struct StepGraph<'a> {
    pub model: &'a Model,
    /// The model's steps, in order, giving only bits that something depends on.
    pub steps: Vec<Step>,
    /// The bits that the search tracks. The others keep their starting values.
    pub tracked: Bits,
    /// Merged bits, each with all that is still worth tracking once it is set. A hero who has one
    /// sword need not be followed through the buying of another.
    narrowed: Vec<(Bit, Bits)>,
    /// By room, the indices of the steps that start there and ask only about tracked bits.
    pub from: Vec<Vec<usize>>,
    /// Those of them that change the state, but for moves that another makes with no more needs.
    pub useful: Vec<Vec<usize>>,
    /// By room, the indices of the useful moves that start there.
    pub exits: Vec<Vec<usize>>,
    /// By room, the indices of the useful moves that end there.
    pub into: Vec<Vec<usize>>,
    /// The indices of the steps that change the state, and that some bit rules out.
    pub lapsing: Vec<usize>,
    /// By caption, the indices of the steps that stay in their room.
    pub by_caption: Vec<Vec<usize>>,
    /// The indices of the moves that are not sure to have a way back.
    pub one_way: Vec<usize>,
    /// The indices of the places whose keys cannot run out.
    pub has_enough_keys: Bits,
    pub landmarks: Landmarks,
}

/// The result of an optimistic search.
pub struct Reach {
    pub rooms: Bits,
    pub bits: Bits,
    /// The indices of the useful steps that it could take.
    pub steps: Bits,
}

impl<'a> StepGraph<'a> {
    /// Tracks the bits that moves, the goal and `asked` depend on.
    pub fn new(model: &'a Model, asked: Option<Bit>) -> Self {
        let merged = model.merged.iter().map(|&bit| (bit, tracked_after(model, asked, Some(bit))));
        let tracked = tracked(model, asked);
        let narrowed = merged.filter(|it| it.1 != tracked).collect();
        let mut steps = model.steps.clone();
        let mut from = vec![Vec::new(); model.nodes.len()];
        let mut into = from.clone();
        let mut by_caption = vec![Vec::new(); model.captions.len()];
        for (index, step) in steps.iter_mut().enumerate() {
            step.gives.retain(|&bit| tracked.has(bit));
            if step.needs.iter().all(|literal| tracked.has(literal.0)) {
                from[step.at].push(index);
            }
            by_caption[step.caption].extend(step.to.is_none().then_some(index));
        }
        let useful: Vec<_> = from.iter().map(|offered| useful(&steps, offered)).collect();
        let is_move = |index: &usize| steps[*index].to.is_some();
        let exits: Vec<Vec<_>> =
            useful.iter().map(|it| it.iter().copied().filter(is_move).collect()).collect();
        for &index in exits.iter().flatten() {
            into[steps[index].to.expect("it is a move")].push(index);
        }
        let may_lapse = |it: &Step| !it.is_permanent() && it.has_effect();
        let lapsing = (0..steps.len()).filter(|&index| may_lapse(&steps[index])).collect();
        let mut graph = Self {
            model,
            steps,
            tracked,
            narrowed,
            from,
            useful,
            exits,
            into,
            lapsing,
            by_caption,
            one_way: Vec::new(),
            has_enough_keys: Bits::new(0),
            landmarks: Landmarks::find(model),
        };
        graph.has_enough_keys = key_supply::never_short_of_keys(&graph);
        let moves = graph.exits.iter().flatten().copied();
        graph.one_way = moves.filter(|&index| graph.may_strand(&graph.steps[index])).collect();
        graph
    }

    pub fn start(&self) -> State {
        let mut bits = Bits::new(self.model.size);
        bits.extend(self.model.had.iter().copied());
        State { at: self.model.start, won: bits.meets(self.model.winning()), bits }
    }

    /// Whether the search follows `bit` in every state.
    pub fn always_tracks(&self, bit: Bit) -> bool {
        self.tracked.has(bit) && self.narrowed.iter().all(|it| it.1.has(bit))
    }

    /// Whether nothing that `step` could still set matters to a hero who has `bits`.
    pub fn is_idle(&self, step: &Step, bits: &Bits) -> bool {
        let is_spare = |(merged, needed): &(Bit, Bits)| {
            bits.has(*merged) && step.gives.iter().all(|&bit| bits.has(bit) || !needed.has(bit))
        };
        step.to.is_none() && self.narrowed.iter().any(is_spare)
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
        self.model.update_tallies(&mut state.bits);
        state.at = step.to.unwrap_or(step.at);
        state.won |= state.bits.meets(self.model.winning());
    }

    /// The rooms that `follow` leads to from `seeds`, as a list and as a set. `links` gives each
    /// room's steps.
    pub fn flood(
        &self,
        links: &[Vec<usize>],
        seeds: impl IntoIterator<Item = RoomNumber>,
        follow: impl Fn(usize, &Step) -> Option<RoomNumber>,
    ) -> (Vec<RoomNumber>, Bits) {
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

    /// The rooms that a hero at `at` can walk to and back from, in order, and all that lead to
    /// `at`.
    pub fn region(&self, at: RoomNumber, bits: &Bits) -> (Vec<RoomNumber>, Bits) {
        let (_, returning) =
            self.flood(&self.into, [at], |_, step| step.walk(bits).and(Some(step.at)));
        let onward = |_, step: &Step| step.walk(bits).filter(|&to| returning.has(to));
        let (mut region, _) = self.flood(&self.exits, [at], onward);
        region.sort_unstable();
        (region, returning)
    }

    /// An upper bound on what can be reached from `state`.
    pub fn best_case(&self, state: &State) -> Reach {
        // A place's locks count as open only once a key can be had there.
        let mut has_key = Bits::new(self.model.places.len());
        loop {
            let usable = |_, step: &Step| {
                step.is_possible_after(&state.bits)
                    && (!step.spends_key || has_key.has(self.model.place_at(step.at)))
            };
            let reach = self.reach(state.at, state.bits.clone(), None, usable);
            let mut is_final = true;
            for (index, place) in self.model.places.iter().enumerate() {
                let has_spare_key = reach.bits.count(&place.keys) > state.bits.count(&place.locks);
                is_final &= !(has_spare_key && has_key.add(index));
            }
            if is_final {
                return reach;
            }
        }
    }

    /// Whether some game from `state`, whose best case is `reach`, might take `step`.
    pub fn may_allow(&self, step: &Step, state: &State, reach: &Reach) -> bool {
        reach.rooms.has(step.at)
            && step.is_possible_after(&state.bits)
            && wanting(&step.needs, true).all(|bit| reach.bits.has(bit))
            && (!step.spends_key || reach.bits.has_all(&step.gives))
    }

    /// Searches optimistically from `at`: takes every `usable` step, ignoring key counts and `not`
    /// conditions. It stops early at `until`.
    pub fn reach(
        &self,
        at: RoomNumber,
        bits: Bits,
        until: Option<RoomNumber>,
        usable: impl Fn(usize, &Step) -> bool,
    ) -> Reach {
        let rooms = Bits::new(self.from.len());
        let steps = Bits::new(self.steps.len());
        let mut reach = Reach { rooms, bits, steps };
        reach.rooms.add(at);
        let mut waiting = self.useful[at].clone();
        loop {
            let mut blocked = Vec::new();
            let mut gained = false;
            let mut next = 0;
            while let Some(&index) = waiting.get(next) {
                next += 1;
                let step = &self.steps[index];
                if !wanting(&step.needs, true).all(|bit| reach.bits.has(bit)) {
                    blocked.push(index);
                } else if usable(index, step) {
                    reach.steps.add(index);
                    step.gives.iter().for_each(|&bit| gained |= reach.bits.add(bit));
                    if let Some(to) = step.to.filter(|&to| reach.rooms.add(to)) {
                        if Some(to) == until {
                            return reach;
                        }
                        waiting.extend(&self.useful[to]);
                    }
                }
            }
            if !gained {
                return reach;
            }
            self.model.update_tallies(&mut reach.bits);
            waiting = blocked;
        }
    }

    /// Whether a hero who has only what this move needs may find no way back from it.
    fn may_strand(&self, step: &Step) -> bool {
        let Some(to) = step.to else { return false };
        let mut bits = self.start().bits;
        bits.extend(wanting(&step.needs, true).chain(step.gives.iter().copied()));
        // Only plain moves and steps in the arrival room count. A step elsewhere might itself lie
        // beyond a one-way move.
        let is_sure = |_, other: &Step| {
            other.is_permanent()
                && !other.spends_key
                && (other.gives.is_empty() || other.at == to && other.to.is_none())
        };
        !self.reach(to, bits, Some(step.at), is_sure).rooms.has(step.at)
    }
}

/// The steps of one room that a flood has to follow. A wide hole, for one, is a move for each cell.
fn useful(steps: &[Step], offered: &[usize]) -> Vec<usize> {
    let mut by_needs: Vec<_> =
        offered.iter().copied().filter(|&it| steps[it].has_effect()).collect();
    by_needs.sort_by_key(|&index| steps[index].needs.len());
    let (mut kept, mut moves) = (Vec::new(), BTreeMap::<_, Vec<&Step>>::new());
    for index in by_needs {
        let step = &steps[index];
        if let Some(to) = step.to {
            let alike = moves.entry((to, &step.gives)).or_default();
            if alike.iter().any(|it| it.needs.iter().all(|need| step.needs.contains(need))) {
                continue;
            }
            alike.push(step);
        }
        kept.push(index);
    }
    kept.sort_unstable();
    kept
}

/// The bits that moves, the goal and `asked` depend on, directly or not. Variables are numbered
/// after them.
pub fn tracked(model: &Model, asked: Option<Bit>) -> Bits {
    tracked_after(model, asked, None)
}

/// [`tracked`], for a hero who has the bit `had`.
fn tracked_after(model: &Model, asked: Option<Bit>, had: Option<Bit>) -> Bits {
    let read_by = |index: usize| {
        let step = &model.steps[index];
        let tested = step.tests.iter().map(|test| model.size + test.0);
        step.needs.iter().map(|literal| literal.0).chain(tested)
    };
    let moves = (0..model.steps.len()).filter(|&index| model.steps[index].to.is_some());
    let mut waiting: Vec<Bit> = moves.flat_map(read_by).chain(asked).collect();
    waiting.extend(model.winning().iter().map(|literal| literal.0));
    waiting.extend(model.places.iter().flat_map(|place| place.keys.iter().chain(&place.locks)));
    if matches!(model.goal, Goal::Everything) {
        waiting.extend(
            model.targets.iter().filter(|it| it.kind == TargetKind::Item).map(|target| target.bit),
        );
    }
    let mut givers = model.givers();
    givers.resize(model.size + model.variables.len(), Vec::new());
    for (index, step) in model.steps.iter().enumerate() {
        step.updates.iter().for_each(|update| givers[model.size + update.var].push(index));
    }
    let mut tracked = Bits::new(givers.len());
    while let Some(bit) = waiting.pop() {
        if tracked.add(bit) && Some(bit) != had {
            waiting.extend(givers[bit].iter().copied().flat_map(read_by));
            let counted =
                model.tallies.iter().filter(|it| it.thresholds.iter().any(|it| it.0 == bit));
            waiting.extend(counted.flat_map(|tally| &tally.sources).map(|source| source.0));
        }
    }
    tracked
}
