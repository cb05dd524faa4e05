//! A second opinion on the checker: walks room by room through every state of a small game, with
//! no shortcuts and none of the checker's code. It knows the triggers that are lasting, or that
//! change a variable. One that fires on entering must change a variable too.

use std::collections::{BTreeMap, BTreeSet};

use emberwick::content::*;

use crate::builder::At;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Done {
    Fact(Fact),
    BossKey(Id<Level>),
    Taken(At, CellPos),
    Unlocked(At, Dir),
    Fired(At, usize),
    Won,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    at: At,
    done: BTreeSet<Done>,
    keys: BTreeMap<Id<Level>, u8>,
    values: BTreeMap<Id<Variable>, u8>,
    /// The triggers of this room that are not lasting, and have fired during this visit.
    fired: BTreeSet<usize>,
}

/// What is so of a game.
pub struct Truth {
    pub rooms: BTreeSet<At>,
    /// The cells whose item can be had.
    pub items: BTreeSet<(At, CellPos)>,
    pub doors: BTreeSet<(At, Dir)>,
    pub can_win: bool,
    pub has_dead_end: bool,
}

/// Gives up on a game of more than `most` states.
pub fn solve(pack: &Pack, most: usize) -> Option<Truth> {
    let at = (pack.rules.start.unwrap(), 0);
    let values = pack.variables.iter().map(|(id, variable)| (id, variable.start)).collect();
    let start =
        State { at, done: BTreeSet::new(), keys: BTreeMap::new(), values, fired: BTreeSet::new() };
    let start = start.judged(pack);
    let (mut states, mut sources) = (vec![start.clone()], vec![Vec::new()]);
    let (mut indices, mut doors) = (BTreeMap::from([(start, 0)]), BTreeSet::new());
    let mut index = 0;
    while index < states.len() {
        (states.len() <= most).then_some(())?;
        for mut next in states[index].successors(pack, &mut doors) {
            if next.at != states[index].at {
                next.fired.clear();
            }
            let next = next.judged(pack);
            let target = *indices.entry(next.clone()).or_insert(states.len());
            if target == states.len() {
                states.push(next);
                sources.push(Vec::new());
            }
            sources[target].push(index);
        }
        index += 1;
    }
    let is_losable = |goal: &dyn Fn(&State) -> bool| {
        let mut waiting: Vec<_> = (0..states.len()).filter(|&it| goal(&states[it])).collect();
        let mut hopeful = vec![false; states.len()];
        while let Some(next) = waiting.pop() {
            if !std::mem::replace(&mut hopeful[next], true) {
                waiting.extend(&sources[next]);
            }
        }
        hopeful.contains(&false)
    };
    let rooms: BTreeSet<_> = states.iter().map(|state| state.at).collect();
    let done: BTreeSet<_> = states.iter().flat_map(|state| state.done.iter().copied()).collect();
    let can_win = pack.rules.won.is_none() || done.contains(&Done::Won);
    let has_dead_end = match pack.rules.won {
        Some(_) => can_win && is_losable(&|state| state.done.contains(&Done::Won)),
        None => {
            let mut items =
                done.iter().filter(|it| matches!(it, Done::Taken(..) | Done::Fact(Fact::Has(_))));
            rooms.iter().any(|&room| is_losable(&|state| state.at == room))
                || items.any(|item| is_losable(&|state| state.done.contains(item)))
        }
    };
    let items = done.iter().filter_map(|done| match *done {
        Done::Taken(at, cell) => Some((at, cell)),
        _ => None,
    });
    Some(Truth { rooms, items: items.collect(), doors, can_win, has_dead_end })
}

impl State {
    fn holds(&self, condition: &Condition) -> bool {
        condition.holds(|fact| match fact {
            Fact::Within { variable, least, most } => {
                (least..=most).contains(&self.values[&variable])
            }
            _ => self.done.contains(&Done::Fact(fact)),
        })
    }

    fn changed(mut self, pack: &Pack, change: Change) -> Self {
        let flag = |id| Done::Fact(Fact::Flag(id));
        match change {
            Change::Toggle(id) if self.done.remove(&flag(id)) => {}
            Change::Set(id) | Change::Toggle(id) => drop(self.done.insert(flag(id))),
            Change::Clear(id) => drop(self.done.remove(&flag(id))),
            Change::Assign(id, value) => drop(self.values.insert(id, value)),
            Change::Add(id, amount) => {
                let sum = self.values[&id].saturating_add_signed(amount as i8);
                self.values.insert(id, sum.min(pack.variables[id].most));
            }
            Change::Cycle(id) => {
                self.values.insert(id, (self.values[&id] + 1) % (pack.variables[id].most + 1));
            }
        }
        self
    }

    fn judged(mut self, pack: &Pack) -> Self {
        if pack.rules.won.as_ref().is_some_and(|won| self.holds(won)) {
            self.done.insert(Done::Won);
        }
        self
    }

    fn with(&self, done: Done) -> Self {
        let mut next = self.clone();
        next.done.insert(done);
        next
    }

    fn gaining(mut self, pack: &Pack, item: Id<Item>) -> Self {
        match pack.items[item].kind {
            ItemKind::Key => *self.keys.entry(self.at.0).or_default() += 1,
            ItemKind::BossKey => return self.with(Done::BossKey(self.at.0)),
            ItemKind::Keepsake => return self.with(Done::Fact(Fact::Has(item))),
            _ => {}
        }
        self
    }

    fn moved(&self, pack: &Pack, to: &Destination) -> Self {
        let Destination::Level { level, entrance } = to else {
            unreachable!("built packs name places")
        };
        let place = &pack.levels[*level];
        Self {
            at: (*level, place.entrances[place.entrance(entrance).unwrap()].room),
            ..self.clone()
        }
    }

    fn successors(&self, pack: &Pack, doors: &mut BTreeSet<(At, Dir)>) -> Vec<Self> {
        let (at, mut next) = (self.at, Vec::new());
        let room = &pack.levels[at.0].rooms[usize::from(at.1)];
        let has = |done| self.done.contains(&done);
        let present = room.spawns.iter().filter(|spawn| self.holds(&spawn.when));
        let present: Vec<_> = present.map(|spawn| &pack.species[spawn.species]).collect();
        let bosses = present.iter().filter_map(|it| it.beaten).map(|it| Done::Fact(Fact::Flag(it)));
        let is_clear = bosses.clone().all(has);
        next.extend(bosses.map(|beaten| self.with(beaten)));
        next.extend(present.iter().filter_map(|it| it.dialogue).flat_map(|id| self.talk(pack, id)));

        let mut in_force = Vec::new();
        for (index, trigger) in room.triggers.iter().enumerate() {
            if has(Done::Fired(at, index)) || self.fired.contains(&index) {
                in_force.extend(&trigger.effects);
            } else if self.holds(&trigger.needs) && (trigger.when != When::Cleared || is_clear) {
                let mut fired = self.clone();
                match trigger.lasting {
                    true => fired.done.insert(Done::Fired(at, index)),
                    false => fired.fired.insert(index),
                };
                let fired = trigger.effects.iter().fold(fired, |state, effect| match *effect {
                    Effect::Set(change) => state.changed(pack, change),
                    _ => state,
                });
                if trigger.when == When::Entered {
                    return vec![fired];
                }
                next.push(fired);
            }
        }

        let props = room.props.iter().filter(|(_, prop)| self.holds(&prop.needs));
        let dropped = in_force.iter().filter_map(|effect| match **effect {
            Effect::Drop(cell, item) => Some((cell, item)),
            _ => None,
        });
        for (cell, item) in props.map(|(&cell, prop)| (cell, prop.item.unwrap())).chain(dropped) {
            if !has(Done::Taken(at, cell)) {
                next.push(self.with(Done::Taken(at, cell)).gaining(pack, item));
            }
        }

        for side in Dir::ALL {
            let Some(door) = room.door(side).filter(|door| self.holds(&door.needs)) else {
                continue;
            };
            let is_open = match door.kind {
                DoorKind::Open | DoorKind::Switch | DoorKind::Cracked => true,
                DoorKind::Shutter => is_clear,
                DoorKind::Locked => has(Done::Unlocked(at, side)),
                DoorKind::Boss => has(Done::BossKey(at.0)) && is_clear,
                DoorKind::Sealed => false,
            };
            let beyond = (at.0, door.to);
            if is_open || in_force.contains(&&Effect::Open(side)) {
                doors.insert((at, side));
                next.push(Self { at: beyond, ..self.clone() });
            } else if door.kind == DoorKind::Locked && self.keys.get(&at.0) > Some(&0) {
                let mut opened = self.with(Done::Unlocked(at, side));
                *opened.keys.get_mut(&at.0).unwrap() -= 1;
                next.push(opened.with(Done::Unlocked(beyond, side.opposite())));
            }
        }

        for portal in room.portals.iter().filter(|portal| self.holds(&portal.needs)) {
            let builds =
                |it: &Effect| matches!(it, Effect::Put(cell, _) if cell.rect() == portal.area);
            let is_built_later = room.triggers.iter().flat_map(|it| &it.effects).any(builds);
            if !is_built_later || in_force.iter().copied().any(builds) {
                next.push(self.moved(pack, &portal.to));
            }
        }
        next
    }

    fn talk(&self, pack: &Pack, id: Id<Dialogue>) -> Vec<Self> {
        let speeches = &pack.dialogues[id].speeches;
        let Some(speech) = speeches.iter().find(|speech| self.holds(&speech.when)) else {
            return vec![self.clone()];
        };
        let chosen = speech.choices.iter().map(|choice| &choice.outcome);
        let outcomes = chosen.chain(speech.choices.is_empty().then_some(&speech.outcome));
        let follow = |outcome: &Outcome| {
            let state = outcome.actions.iter().fold(self.clone(), |state, action| match action {
                DialogueAction::Set(change) => state.changed(pack, *change),
                DialogueAction::Give(item) => state.gaining(pack, *item),
                DialogueAction::Travel(to) => state.moved(pack, to),
                DialogueAction::Heal | DialogueAction::Become(_) => state,
            });
            outcome.next.map_or_else(|| vec![state.clone()], |next| state.talk(pack, next))
        };
        outcomes.flat_map(follow).collect()
    }
}
