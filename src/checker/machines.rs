//! Keeps the variables of one place from multiplying the nodes of all the others.
//!
//! A machine is a set of variables that are tested and changed in the same places. Outside those,
//! its setting matters only on coming back. Two settings are equivalent if a hero who comes back by
//! any way within reach can turn each into the other, so one of them stands for both.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::bits::Bits;
use super::landmarks::Landmarks;
use super::model::{Model, Node, RoomNumber, Step};
use super::product::NODE_LIMIT;
use super::variables::Var;

/// A value for every variable, in which those of other machines are at their starts.
type Setting = Vec<u8>;

struct Machine {
    variables: Vec<Var>,
    places: BTreeSet<usize>,
    entries: Vec<Entry>,
}

/// A move into a machine's places.
struct Entry {
    to: RoomNumber,
    /// What a hero has after it.
    had: Bits,
    /// The rooms from which it can be made without coming in by another first.
    approaches: Bits,
}

pub struct Machines<'a> {
    model: &'a Model,
    /// The steps of each room.
    from: &'a [Vec<&'a Step>],
    tracked: &'a Bits,
    landmarks: Landmarks,
    machines: Vec<Machine>,
    /// By machine, the entries within reach and the bits that are sure to be set, what stands for
    /// each setting.
    representatives: HashMap<(usize, Vec<usize>, Bits), HashMap<Setting, Setting>>,
}

impl<'a> Machines<'a> {
    pub fn new(model: &'a Model, from: &'a [Vec<&'a Step>], tracked: &'a Bits) -> Self {
        let landmarks = Landmarks::find(model);
        let place = |room: RoomNumber| model.zones[room].place;
        let steps = || from.iter().flatten();
        let mut scopes = BTreeMap::<Var, BTreeSet<usize>>::new();
        for step in steps() {
            for var in step.variables() {
                scopes.entry(var).or_default().insert(place(step.at));
            }
        }
        let mut groups = BTreeMap::<_, Vec<Var>>::new();
        scopes.into_iter().for_each(|(var, places)| groups.entry(places).or_default().push(var));
        let mut sources = vec![Vec::new(); from.len()];
        steps().for_each(|step| step.to.into_iter().for_each(|to| sources[to].push(step.at)));
        let machine = |(places, variables): (BTreeSet<usize>, _)| {
            let outside = steps().filter(|step| !places.contains(&place(step.at)));
            let entries = outside.filter_map(|step| {
                let to = step.to.filter(|&to| places.contains(&place(to)))?;
                let had = landmarks.after(step).unwrap_or_else(|| Bits::new(model.size));
                let mut approaches = Bits::new(from.len());
                let mut waiting = vec![step.at];
                while let Some(room) = waiting.pop() {
                    if !places.contains(&place(room)) && approaches.add(room) {
                        waiting.extend(&sources[room]);
                    }
                }
                Some(Entry { to, had, approaches })
            });
            Machine { entries: entries.collect(), variables, places }
        };
        let machines = groups.into_iter().map(machine).collect();
        Self { model, from, tracked, landmarks, machines, representatives: HashMap::new() }
    }

    /// Gives each machine that `node` is outside of the setting that stands for its own.
    pub fn normalise(&mut self, node: &mut Node) {
        let place = self.model.zones[node.zone].place;
        let Some(known) = self.landmarks.at(node) else { return };
        let start: Setting = self.model.variables.iter().map(|it| it.start).collect();
        for (index, machine) in self.machines.iter().enumerate() {
            let mut setting = start.clone();
            machine.variables.iter().for_each(|&var| setting[var] = node.values[var]);
            if setting == start || machine.places.contains(&place) {
                continue;
            }
            let in_reach = |&it: &usize| machine.entries[it].approaches.has(node.zone);
            let entries = Vec::from_iter((0..machine.entries.len()).filter(in_reach));
            let key = (index, entries, known.clone());
            if !self.representatives.get(&key).is_some_and(|it| it.contains_key(&setting)) {
                let class = self.equivalents(machine, &key.1, &setting, &start, &known);
                // Later nodes draw conclusions from the setting, so it must not imply more.
                let is_implied = |it: &&Setting| {
                    let implied = self.landmarks.at(&Node { zone: node.zone, values: it.to_vec() });
                    implied.is_some_and(|bits| known.includes(&bits))
                };
                let best = class.iter().filter(is_implied).min_by_key(|&it| (*it != start, it));
                let best = best.unwrap_or(&setting).clone();
                let pairs = class.into_iter().map(|member| (member, best.clone()));
                self.representatives.entry(key.clone()).or_default().extend(pairs);
            }
            let best = &self.representatives[&key][&setting];
            machine.variables.iter().for_each(|&var| node.values[var] = best[var]);
        }
    }

    /// The settings that are equivalent to `setting`, for a hero who has the bits `known` and
    /// will come back by one of `entries`.
    fn equivalents(
        &self,
        machine: &Machine,
        entries: &[usize],
        setting: &Setting,
        start: &Setting,
        known: &Bits,
    ) -> BTreeSet<Setting> {
        let by_entry = entries.iter().map(|&index| {
            let Entry { to, had, .. } = &machine.entries[index];
            let mut known = known.clone();
            known.add_all(had);
            self.round_trips(machine, Node { zone: *to, values: setting.clone() }, &known)
        });
        let shared = by_entry.reduce(|one, other| &one & &other);
        shared.unwrap_or_else(|| BTreeSet::from([setting.clone(), start.clone()]))
    }

    /// The settings with which a hero can stand in the room of `first` and get back to `first`, by
    /// moves that gain nothing and that no progress rules out.
    fn round_trips(&self, machine: &Machine, first: Node, known: &Bits) -> BTreeSet<Setting> {
        let is_inside = |room: RoomNumber| machine.places.contains(&self.model.zones[room].place);
        let is_sure = |step: &Step| {
            step.needs.iter().all(|&(bit, wanted)| wanted && known.has(bit))
                && step.gives.iter().all(|&bit| known.has(bit) || !self.tracked.has(bit))
                && step.variables().all(|var| machine.variables.contains(&var))
                && step.to.is_none_or(is_inside)
        };
        let mut numbers = HashMap::from([(first.clone(), 0)]);
        let mut nodes = vec![first];
        let mut sources = vec![Vec::new()];
        let mut at = 0;
        while let Some(node) = nodes.get(at).filter(|_| at < NODE_LIMIT).cloned() {
            let steps = self.from[node.zone].iter().filter(|it| it.accepts(&node.values));
            for next in steps.filter(|step| is_sure(step)).map(|step| node.after(step)) {
                let number = *numbers.entry(next.clone()).or_insert_with(|| {
                    nodes.push(next);
                    sources.push(Vec::new());
                    nodes.len() - 1
                });
                sources[number].push(at);
            }
            at += 1;
        }
        let mut returning = Bits::new(nodes.len());
        let mut waiting = vec![0];
        while let Some(number) = waiting.pop() {
            if returning.add(number) {
                waiting.extend(&sources[number]);
            }
        }
        let room = nodes[0].zone;
        let back =
            nodes.into_iter().enumerate().filter(|it| returning.has(it.0) && it.1.zone == room);
        back.map(|(_, node)| node.values).collect()
    }
}
