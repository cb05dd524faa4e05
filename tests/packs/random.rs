//! The checker against brute force, on small random games.

use std::collections::{BTreeMap, BTreeSet};

use emberwick::checker;
use emberwick::content::DoorKind::*;
use emberwick::content::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::brute_force::{Truth, solve};
use crate::builder::{At, PackBuilder};

const GAMES: u64 = 2_000;
/// The few games larger than this would take most of the time.
const MAX_STATES: usize = 1_500;
const FLAGS: [&str; 3] = ["f", "g", "h"];
const FACTS: [&str; 5] = ["bow", "lamp", "f", "g", "h"];
/// `water` runs from 0 to 2, and so does `count`, which lasting triggers add to.
const TESTS: [&str; 9] = [
    "water 0",
    "water 1",
    "water 1-2",
    "not water 1",
    "gate",
    "not gate",
    "count 1-2",
    "count 2",
    "count 0-1",
];
const CHANGES: [&str; 9] = [
    "cycle water",
    "cycle water",
    "set water 0",
    "set water 1",
    "add water 1",
    "add water -1",
    "toggle gate",
    "set gate",
    "clear gate",
];

struct Generator {
    builder: PackBuilder,
    rng: Pcg32,
    /// The chances that a way is one-way, and that a fact is negated. Most games have neither or
    /// little, so that a dead end, where there is one, is a narrow one.
    one_way: f64,
    negative: f64,
    /// Whether the game has variables, a flag that is cleared, and `or`.
    has_variables: bool,
}

impl Generator {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.rng).unwrap()
    }

    /// A condition of up to two facts, each there with this chance.
    fn needs(&mut self, chance: f64) -> String {
        let mut terms = Vec::new();
        while terms.len() < 2 && self.rng.random_bool(chance) {
            let not = if self.rng.random_bool(self.negative) { "not " } else { "" };
            let mut term = format!("{not}{}", self.pick(&FACTS));
            if self.has_variables && self.rng.random_bool(0.6) {
                let test = self.pick(&TESTS);
                term = if self.rng.random_bool(0.3) {
                    format!("{term} or {test}")
                } else {
                    test.into()
                };
            } else if self.has_variables && self.rng.random_bool(0.4) {
                term = format!("{term} or {}", self.pick(&FACTS));
            }
            terms.push(term);
        }
        terms.join(", ")
    }

    fn join(&mut self, from: At, to: At) {
        let kind = self.pick(&[Open, Open, Open, Shutter, Locked, Locked, Locked, Boss, Sealed]);
        let is_one_way = self.rng.random_bool(self.one_way);
        let back = match kind {
            _ if is_one_way => Sealed,
            Sealed => Open,
            _ => kind,
        };
        let needs = [self.needs(0.15), self.needs(self.one_way / 2.0)];
        let Some(side) = self.builder.join(from, to, [kind, back], [&needs[0], &needs[1]]) else {
            return;
        };
        if kind == Sealed {
            self.trigger(from, Effect::Open(side));
        }
        if back == Sealed && self.rng.random_bool(0.5) {
            self.trigger(to, Effect::Open(side.opposite()));
        }
    }

    fn trigger(&mut self, at: At, effect: Effect) {
        let (needs, flag) = (self.needs(0.4), self.pick(&FLAGS));
        let also =
            self.rng.random_bool(0.3).then(|| Effect::Set(Change::Set(self.builder.flag(flag))));
        let when = if self.rng.random() { When::Cleared } else { When::Switches };
        self.builder.trigger(at, when, &needs, also.into_iter().chain([effect]).collect());
    }

    fn speeches(&mut self, rooms: &[At], depth: u8) -> Vec<Speech> {
        let speech = |_| {
            let count = self.rng.random_range(0..3);
            let outcomes = (0..count).map(|_| self.outcome(rooms, depth)).collect();
            let when = self.needs(0.6);
            self.builder.speech(&when, outcomes)
        };
        (0..2).map(speech).collect()
    }

    fn outcome(&mut self, rooms: &[At], depth: u8) -> Outcome {
        let (name, to) = (self.pick(&FACTS), self.pick(rooms));
        let mut outcome = self.builder.grants(name);
        if self.has_variables && self.rng.random_bool(0.4) {
            let change = self.pick(&CHANGES);
            outcome.actions.push(DialogueAction::Set(self.builder.change(change)));
        }
        if self.rng.random_bool(self.one_way) {
            outcome.actions.push(DialogueAction::Travel(self.builder.destination(to)));
        } else if depth > 0 && self.rng.random_bool(0.3) {
            let speeches = self.speeches(rooms, depth - 1);
            outcome.next = Some(self.builder.dialogue(speeches));
        }
        outcome
    }

    fn place(&mut self, name: &str, most_rooms: u16) -> Vec<At> {
        let rooms = self.builder.place(name, self.rng.random_range(2..=most_rooms));
        let mut pairs: BTreeSet<_> =
            (1..rooms.len()).map(|to| (self.rng.random_range(0..to), to)).collect();
        for _ in 0..self.rng.random_range(0..3) {
            let to = self.rng.random_range(1..rooms.len());
            pairs.insert((self.rng.random_range(0..to), to));
        }
        for (near, far) in pairs {
            let (from, to) = if self.rng.random_bool(0.85) { (near, far) } else { (far, near) };
            self.join(rooms[from], rooms[to]);
        }
        for _ in 0..rooms.len() - 1 {
            let (at, needs) = (self.pick(&rooms), self.needs(0.15));
            let (at, name) =
                (self.pick(&[at, rooms[0]]), self.pick(&["key", "key", "key", "boss-key"]));
            self.builder.item(at, name, &needs);
        }
        rooms
    }

    /// Adds something that changes a variable in one of `rooms`.
    fn add_control(&mut self, rooms: &[At]) {
        let at = self.pick(rooms);
        let needs = self.needs(0.2);
        let change = self.pick(&CHANGES);
        let kind = self.rng.random_range(0..8);
        if kind < 4 {
            return self.builder.operator(at, &needs, change);
        }
        let change = if kind < 6 { "add count 1" } else { change };
        let effects = vec![Effect::Set(self.builder.change(change))];
        let when = if self.rng.random_bool(0.3) { When::Entered } else { When::Switches };
        self.builder.trigger(at, when, &needs, effects);
        self.builder.room(at).triggers.last_mut().unwrap().lasting = kind < 6 || self.rng.random();
    }

    fn furnish(&mut self, rooms: &[At], number: usize) {
        let (at, to, needs) = (self.pick(rooms), self.pick(rooms), self.needs(0.25));
        let (item, flag) = (self.pick(&["bow", "lamp"]), self.pick(&FLAGS));
        match self.rng.random_range(0..9) {
            0 | 1 => self.builder.item(at, item, &needs),
            2 | 3 => self.builder.lever(at, &needs, flag),
            4 => self.builder.boss(at, &format!("boss-{number}")),
            5 => {
                let item = self.pick(&["key", item]);
                let drop =
                    Effect::Drop(self.builder.cell(), self.builder.pack.items.id(item).unwrap());
                self.trigger(at, drop);
            }
            6 if self.one_way > 0.0 => {
                let cell = self.builder.portal(at, to, &needs);
                self.trigger(at, Effect::Put(cell, None));
            }
            _ => {
                let speeches = self.speeches(rooms, 1);
                self.builder.villager(at, &needs, speeches);
            }
        }
    }
}

fn game(seed: u64, has_variables: bool) -> PackBuilder {
    let rng = Pcg32::seed_from_u64(seed);
    let mut generator = Generator {
        builder: PackBuilder::new(),
        rng,
        one_way: 0.0,
        negative: 0.0,
        has_variables: false,
    };
    if has_variables {
        generator.builder.variable("water", 2);
        generator.builder.variable("count", 2);
        generator.builder.change("clear gate");
    }
    generator.one_way = generator.pick(&[0.0, 0.1, 0.2, 0.4]);
    generator.negative = generator.pick(&[0.0, 0.0, 0.2, 0.5]);
    let places = generator.pick(&[1, 2, 2]);
    // Half of the machines lie wholly in the second place, which the checker treats apart.
    let is_local = has_variables && places == 2 && generator.rng.random();
    generator.has_variables = has_variables && !is_local;
    let mut rooms = generator.place("a", 8 / places);
    if places == 2 {
        generator.has_variables = has_variables;
        let (from, other) = (generator.pick(&rooms), generator.place("b", 4));
        if is_local {
            (0..4).for_each(|_| generator.add_control(&other));
            generator.has_variables = false;
            let way_in = (generator.pick(&rooms), generator.pick(&other), generator.needs(0.7));
            generator.builder.portal(way_in.0, way_in.1, &way_in.2);
        }
        let needs = [generator.needs(0.2), generator.needs(generator.one_way)];
        generator.builder.portal(from, other[0], &needs[0]);
        generator.builder.portal(other[0], from, &needs[1]);
        rooms.extend(other);
    }
    (0..4).for_each(|number| generator.furnish(&rooms, number));
    if generator.has_variables {
        (0..4).for_each(|_| generator.add_control(&rooms));
    }
    generator.has_variables = false;
    if generator.rng.random_bool(0.7) {
        let (at, also) = (generator.pick(&rooms[1..]), generator.needs(0.3));
        generator.builder.boss(at, "last");
        let or =
            if has_variables { generator.pick(&["", "", " or count 2", " or bow"]) } else { "" };
        generator
            .builder
            .won(&format!("beat-last{or}, {}", if or.is_empty() { &also } else { "" }));
    }
    generator.builder
}

/// A place, room, item or door is reported if and only if it is the outermost thing out of reach.
fn compare_reach(seed: u64, pack: &Pack, truth: &Truth, problems: &[Problem]) {
    let is_reported = |source: &Source, start: &str| {
        problems.iter().any(|it| it.location == source.location && it.cause.starts_with(start))
    };
    for (id, level) in pack.levels.iter() {
        let is_entered = truth.rooms.iter().any(|room| room.0 == id);
        assert_eq!(is_reported(&level.source, "the place"), !is_entered, "seed {seed}");
        for (index, room) in (0..).zip(&level.rooms).filter(|_| is_entered) {
            let (at, is_reached) = ((id, index), truth.rooms.contains(&(id, index)));
            assert_eq!(is_reported(&room.source, "the room"), !is_reached, "seed {seed}");
            for (&cell, prop) in &room.props {
                let is_lost = is_reached && !truth.items.contains(&(at, cell));
                assert_eq!(is_reported(&prop.source, "the `"), is_lost, "seed {seed}");
            }
            for side in Dir::ALL {
                let is_meant = room.door(side).is_some_and(|door| door.kind != Sealed);
                let is_lost = is_reached && !truth.doors.contains(&(at, side));
                let start = format!("the {} door", side.name());
                assert!(!is_meant || is_reported(&room.source, &start) == is_lost, "seed {seed}");
            }
        }
    }
}

#[test]
fn the_checker_agrees_with_brute_force() {
    compare(false);
}

#[test]
fn the_checker_agrees_with_brute_force_on_variables() {
    compare(true);
}

fn compare(has_variables: bool) {
    let mut verdicts = BTreeMap::new();
    for seed in 0..GAMES {
        let pack = game(seed, has_variables).pack;
        let Some(truth) = solve(&pack, MAX_STATES) else { continue };
        let problems = checker::story(&pack);
        let says = |start: &str| problems.iter().any(|problem| problem.cause.starts_with(start));
        let verdict = (!says("the game cannot be won"), says("dead end"));
        assert_eq!(verdict, (truth.can_win, truth.has_dead_end), "seed {seed}: {problems:#?}");
        compare_reach(seed, &pack, &truth, &problems);
        *verdicts.entry(verdict).or_insert(0) += 1;
    }
    // Safe, losable and unwinnable games must each be common, or agreeing would mean little.
    assert_eq!(verdicts.values().filter(|&&count| count > GAMES / 10).count(), 3, "{verdicts:?}");
}
