//! The bits that every game must have set on its way to a room, a bit or a variable's value.

use super::bits::{Bit, Bits, wanting};
use super::model::{Model, Node, RoomNumber, Step};

/// An entry is `None` if no game gets there.
pub struct Landmarks {
    rooms: Vec<Option<Bits>>,
    bits: Vec<Option<Bits>>,
    /// By variable and value.
    values: Vec<Vec<Option<Bits>>>,
}

impl Landmarks {
    /// Ignores keys and `not`, which can only leave landmarks out.
    pub fn find(model: &Model) -> Self {
        let mut had = Bits::new(model.size);
        had.extend(model.had.iter().copied());
        let mut found = Self {
            rooms: vec![None; model.nodes.len().max(model.zones.len())],
            bits: vec![None; model.size],
            values: model.variables.iter().map(|it| vec![None; it.texts.len()]).collect(),
        };
        found.rooms[model.start] = Some(had.clone());
        let thresholds = model.tallies.iter().flat_map(|it| &it.thresholds).map(|it| it.0);
        for bit in model.had.iter().copied().chain(thresholds) {
            found.bits[bit].insert(had.clone()).add(bit);
        }
        for (values, variable) in found.values.iter_mut().zip(&model.variables) {
            values[usize::from(variable.start)] = Some(had.clone());
        }
        while model.steps.iter().filter(|step| found.take(step)).count() > 0 {}
        found
    }

    /// What a hero at `node` has.
    pub fn at(&self, node: &Node) -> Option<Bits> {
        let mut known = self.rooms[node.zone].clone()?;
        for (values, &value) in self.values.iter().zip(&node.values) {
            known.add_all(values[usize::from(value)].as_ref()?);
        }
        Some(known)
    }

    /// Whether every hero who comes to `room` has `bit` by then.
    pub fn comes_before(&self, bit: Bit, room: RoomNumber) -> bool {
        self.rooms[room].as_ref().is_none_or(|bits| bits.has(bit))
    }

    /// What a hero who has taken `step` has.
    pub fn after(&self, step: &Step) -> Option<Bits> {
        let mut known = self.rooms[step.at].clone()?;
        for bit in wanting(&step.needs, true) {
            known.add_all(self.bits.get(bit)?.as_ref()?);
        }
        for (var, set) in &step.tests {
            let mut shared = None;
            let allowed = self.values[*var].iter().zip(set).filter(|it| *it.1);
            for bits in allowed.filter_map(|it| it.0.as_ref()) {
                narrow(&mut shared, bits);
            }
            known.add_all(&shared?);
        }
        known.extend(step.gives.iter().copied());
        Some(known)
    }

    /// Notes one more way to what `step` leads to. Returns whether that changed anything.
    fn take(&mut self, step: &Step) -> bool {
        let Some(known) = self.after(step) else { return false };
        let mut has_changed = step.to.is_some_and(|to| narrow(&mut self.rooms[to], &known));
        for &bit in &step.gives {
            has_changed |= narrow(&mut self.bits[bit], &known);
        }
        for update in &step.updates {
            let values = &mut self.values[update.var];
            for (old, &new) in update.results.iter().enumerate() {
                if let Some(mut before) = values[old].clone() {
                    before.add_all(&known);
                    has_changed |= narrow(&mut values[usize::from(new)], &before);
                }
            }
        }
        has_changed
    }
}

/// Keeps in `landmarks` only what another `way` has too. Returns whether that changed them.
fn narrow(landmarks: &mut Option<Bits>, way: &Bits) -> bool {
    let has_changed = landmarks.as_ref().is_none_or(|bits| !way.includes(bits));
    landmarks.get_or_insert_with(|| way.clone()).retain_all(way);
    has_changed
}
