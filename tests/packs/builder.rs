//! Builds packs in memory, with only what the checker reads.

use emberwick::checker;
use emberwick::content::*;

/// A place and a room in it.
pub type At = (Id<Level>, RoomIndex);

/// Everything made gets a line of its own, so that a problem can be traced to it.
#[derive(Default)]
pub struct PackBuilder {
    pub pack: Pack,
    lines: usize,
}

impl PackBuilder {
    /// A pack with the items `key`, `boss-key`, `map`, `bow` and `lamp`.
    pub fn new() -> Self {
        let mut builder = Self::default();
        let kinds = [
            ItemKind::Key,
            ItemKind::BossKey,
            ItemKind::Map,
            ItemKind::Keepsake,
            ItemKind::Keepsake,
        ];
        for (name, kind) in ["key", "boss-key", "map", "bow", "lamp"].into_iter().zip(kinds) {
            let id = builder.pack.items.declare(name, &Source::default()).unwrap();
            builder.pack.items[id].kind = kind;
        }
        builder
    }

    pub fn source(&mut self) -> Source {
        self.lines += 1;
        Source::new("builder").at(Location::Line(self.lines))
    }

    /// Adds a dungeon of rooms called `r0`, `r1` and so on, each with an entrance of its name.
    /// The first dungeon is the start.
    pub fn place(&mut self, name: &str, rooms: u16) -> Vec<At> {
        let id = self.pack.levels.declare(name, &Source::default()).unwrap();
        self.pack.rules.start.get_or_insert(id);
        let mut level = Level { is_dungeon: true, source: self.source(), ..Level::default() };
        for room in 0..rooms {
            let name = format!("r{room}");
            level.entrances.push(Entrance { name: name.clone(), room, ..Entrance::default() });
            level.rooms.push(Room {
                name,
                source: self.source(),
                grid: Grid::new(16, 12),
                ..Room::default()
            });
        }
        self.pack.levels[id] = level;
        (0..rooms).map(|room| (id, room)).collect()
    }

    pub fn room(&mut self, (level, room): At) -> &mut Room {
        &mut self.pack.levels[level].rooms[usize::from(room)]
    }

    pub fn flag(&mut self, name: &str) -> Id<Flag> {
        let flags = &mut self.pack.flags;
        flags.id(name).unwrap_or_else(|| flags.declare(name, &Source::default()).unwrap())
    }

    /// Declares a variable that runs from 0 to `most`.
    pub fn variable(&mut self, name: &str, most: u8) -> Id<Variable> {
        let id = self.pack.variables.declare(name, &Source::default()).unwrap();
        self.pack.variables[id].most = most;
        id
    }

    /// Reads `bow or lamp, not woken, water 1-2`, where the last is a range of values.
    pub fn condition(&mut self, text: &str) -> Condition {
        let clauses = text.split(", ").filter(|clause| !clause.is_empty());
        let clause = |clause: &str| clause.split(" or ").map(|term| self.term(term)).collect();
        Condition { clauses: clauses.map(clause).collect() }
    }

    fn term(&mut self, text: &str) -> Term {
        let name = text.trim_start_matches("not ");
        let fact = match (name.split_once(' '), self.pack.items.id(name)) {
            (Some((name, range)), _) => {
                let (least, most) = range.split_once('-').unwrap_or((range, range));
                let [least, most] = [least, most].map(|it| it.parse().unwrap());
                Fact::Within { variable: self.pack.variables.id(name).unwrap(), least, most }
            }
            (None, Some(item)) => Fact::Has(item),
            (None, None) => Fact::Flag(self.flag(name)),
        };
        (fact, name == text)
    }

    /// Reads `set woken`, `toggle gate`, `set water 2` or `add water -1`.
    pub fn change(&mut self, text: &str) -> Change {
        let words: Vec<_> = text.split(' ').collect();
        let Some(id) = self.pack.variables.id(words[1]) else {
            let flag = self.flag(words[1]);
            self.pack.flags[flag].can_be_cleared |= words[0] != "set";
            return match words[0] {
                "set" => Change::Set(flag),
                "clear" => Change::Clear(flag),
                _ => Change::Toggle(flag),
            };
        };
        match words[0] {
            "set" => Change::Assign(id, words[2].parse().unwrap()),
            "add" => Change::Add(id, words[2].parse().unwrap()),
            _ => Change::Cycle(id),
        }
    }

    /// Adds a villager who makes `change` each time that they are asked while `needs` holds.
    pub fn operator(&mut self, at: At, needs: &str, change: &str) {
        let actions = vec![DialogueAction::Set(self.change(change))];
        let speech = self.speech(needs, vec![Outcome { actions, ..Outcome::default() }]);
        self.villager(at, "", vec![speech]);
    }

    pub fn won(&mut self, text: &str) {
        self.pack.rules.won = Some(self.condition(text));
    }

    /// Joins two rooms by the first sides that are free, if any are. Gives the side of `from`.
    pub fn join(
        &mut self,
        from: At,
        to: At,
        kinds: [DoorKind; 2],
        needs: [&str; 2],
    ) -> Option<Dir> {
        let side = Dir::ALL.into_iter().find(|&side| {
            self.room(from).door(side).is_none() && self.room(to).door(side.opposite()).is_none()
        })?;
        for (index, (at, side, to)) in
            [(from, side, to), (to, side.opposite(), from)].into_iter().enumerate()
        {
            let door = Door {
                kind: kinds[index],
                to: to.1,
                when: Condition::default(),
                needs: self.condition(needs[index]),
            };
            self.room(at).doors[side as usize] = Some(door);
        }
        Some(side)
    }

    pub fn door(&mut self, from: At, to: At, kind: DoorKind) -> Dir {
        self.join(from, to, [kind; 2], [""; 2]).unwrap()
    }

    pub fn one_way(&mut self, from: At, to: At) {
        self.join(from, to, [DoorKind::Open, DoorKind::Sealed], [""; 2]).unwrap();
    }

    /// A cell that nothing else in its room uses.
    pub fn cell(&mut self) -> CellPos {
        self.lines += 1;
        CellPos::new(self.lines as i32 % 16, self.lines as i32 / 16 % 12)
    }

    pub fn item(&mut self, at: At, name: &str, needs: &str) {
        let (item, needs) = (self.pack.items.id(name), self.condition(needs));
        let (cell, source) = (self.cell(), self.source());
        self.room(at).props.insert(cell, Prop { item, needs, source, ..Prop::default() });
    }

    pub fn destination(&self, (level, room): At) -> Destination {
        Destination::Level { level, entrance: format!("r{room}") }
    }

    /// Adds a portal, and gives its cell.
    pub fn portal(&mut self, from: At, to: At, needs: &str) -> CellPos {
        let (cell, source, needs) = (self.cell(), self.source(), self.condition(needs));
        let portal =
            Portal { area: cell.rect(), to: self.destination(to), needs, is_fall: false, source };
        self.room(from).portals.push(portal);
        cell
    }

    pub fn trigger(&mut self, at: At, when: When, needs: &str, effects: Vec<Effect>) {
        let (name, needs, source) = ("lever".to_owned(), self.condition(needs), self.source());
        self.room(at).triggers.push(Trigger { name, when, needs, lasting: true, effects, source });
    }

    /// Adds a trigger that the player may use or not, which sets `flag`.
    pub fn lever(&mut self, at: At, needs: &str, flag: &str) {
        let effects = vec![Effect::Set(Change::Set(self.flag(flag)))];
        self.trigger(at, When::Switches, needs, effects);
    }

    pub fn species(&mut self, name: &str, species: Species) -> Id<Species> {
        let id = self.pack.species.declare(name, &Source::default()).unwrap();
        self.pack.species[id] = species;
        id
    }

    pub fn spawn(&mut self, at: At, species: Id<Species>, when: &str) {
        let spawn = Spawn { species, at: Xy::ZERO, when: self.condition(when) };
        let room = self.room(at);
        room.spawns = Spawns::new([&room.spawns[..], &[spawn]].concat());
    }

    /// Adds a boss whose defeat sets `beat-NAME`.
    pub fn boss(&mut self, at: At, name: &str) {
        let beaten = Some(self.flag(&format!("beat-{name}")));
        let species =
            self.species(name, Species { role: Role::Boss, beaten, ..Species::default() });
        self.spawn(at, species, "");
    }

    pub fn dialogue(&mut self, speeches: Vec<Speech>) -> Id<Dialogue> {
        let name = format!("talk-{}", self.pack.dialogues.iter().count());
        let id = self.pack.dialogues.declare(&name, &Source::default()).unwrap();
        self.pack.dialogues[id].speeches = speeches;
        id
    }

    /// A speech with one outcome, or with a choice among several, labelled from 0.
    pub fn speech(&mut self, when: &str, mut outcomes: Vec<Outcome>) -> Speech {
        let when = self.condition(when);
        if outcomes.len() < 2 {
            return Speech {
                when,
                outcome: outcomes.pop().unwrap_or_default(),
                ..Speech::default()
            };
        }
        let choice = |(label, outcome): (usize, _)| Choice {
            label: label.to_string(),
            cost: 0,
            outcome,
            too_poor: None,
        };
        Speech {
            when,
            choices: outcomes.into_iter().enumerate().map(choice).collect(),
            ..Speech::default()
        }
    }

    /// An outcome that gives each item and sets each flag that `names` lists.
    pub fn grants(&mut self, names: &str) -> Outcome {
        let names = self.condition(names);
        let actions = names.required().map(|fact| match fact {
            Fact::Flag(flag) => DialogueAction::Set(Change::Set(flag)),
            Fact::Within { variable, least, .. } => {
                DialogueAction::Set(Change::Assign(variable, least))
            }
            Fact::Has(item) => DialogueAction::Give(item),
        });
        Outcome { actions: actions.collect(), ..Outcome::default() }
    }

    pub fn villager(&mut self, at: At, when: &str, speeches: Vec<Speech>) {
        let (name, dialogue) =
            (format!("v{}", self.pack.species.iter().count()), Some(self.dialogue(speeches)));
        let species =
            self.species(&name, Species { role: Role::Villager, dialogue, ..Species::default() });
        self.spawn(at, species, when);
    }

    /// The cause of each problem that the checker finds.
    pub fn causes(&self) -> Vec<String> {
        checker::story(&self.pack).into_iter().map(|problem| problem.cause).collect()
    }
}
