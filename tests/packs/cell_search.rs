//! A second opinion on the checker's view of cells: walks a dungeon of `drawn_rooms` a cell at a
//! time, through every state, with none of the checker's code.

use std::collections::{BTreeMap, BTreeSet};

use emberwick::content::art::Terrain;
use emberwick::content::*;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    room: RoomIndex,
    cell: CellPos,
    /// Where the hero came in, and where the cart stood then.
    entry: (CellPos, Option<Site>),
    facts: BTreeSet<Fact>,
    taken: BTreeSet<Site>,
    /// Each by the room to its west.
    unlocked: BTreeSet<RoomIndex>,
    keys: u8,
    water: u8,
    cart: Option<Site>,
}

#[derive(Debug, PartialEq)]
pub struct Verdict {
    pub can_win: bool,
    pub has_dead_end: bool,
}

pub struct Truth {
    pub verdict: Verdict,
    pub rooms: BTreeSet<RoomIndex>,
    pub items: BTreeSet<Site>,
}

pub fn solve(pack: &Pack) -> Truth {
    let level = &pack.levels[pack.rules.start.unwrap()];
    let mut carts = (0..).zip(&level.rooms).flat_map(|(room, def)| {
        def.machinery.movables.iter().map(move |movable| (room, movable.0))
    });
    let (cell, cart) = (level.entrances[0].at.cell(), carts.next());
    let (facts, taken, unlocked) = Default::default();
    let start = State {
        room: 0,
        cell,
        entry: (cell, cart),
        facts,
        taken,
        unlocked,
        keys: 0,
        water: 0,
        cart,
    };
    let (mut states, mut sources) = (vec![start.clone()], vec![Vec::new()]);
    let mut indices = BTreeMap::from([(start, 0)]);
    let mut index = 0;
    while let Some(state) = states.get(index) {
        for next in (Turn { pack, level, state }).successors() {
            let target = *indices.entry(next.clone()).or_insert(states.len());
            if target == states.len() {
                states.push(next);
                sources.push(Vec::new());
            }
            sources[target].push(index);
        }
        index += 1;
    }
    let won = pack.rules.won.as_ref().unwrap();
    let is_won = |&index: &usize| won.holds(|fact| states[index].facts.contains(&fact));
    let mut waiting: Vec<_> = (0..states.len()).filter(is_won).collect();
    let mut hopeful = vec![false; states.len()];
    while let Some(next) = waiting.pop() {
        if !std::mem::replace(&mut hopeful[next], true) {
            waiting.extend(&sources[next]);
        }
    }
    Truth {
        verdict: Verdict {
            can_win: hopeful[0],
            has_dead_end: hopeful[0] && hopeful.contains(&false),
        },
        rooms: states.iter().map(|state| state.room).collect(),
        items: states.iter().flat_map(|state| state.taken.iter().copied()).collect(),
    }
}

struct Turn<'a> {
    pack: &'a Pack,
    level: &'a Level,
    state: &'a State,
}

impl Turn<'_> {
    fn room(&self) -> &Room {
        &self.level.rooms[usize::from(self.state.room)]
    }

    fn has(&self, item: &str) -> bool {
        self.state.facts.contains(&Fact::Has(self.pack.items.id(item).unwrap()))
    }

    fn object(&self, cell: CellPos) -> Option<&Object> {
        let is_true = |fact| matches!(fact, Fact::Within { least, most, .. } if (least..=most).contains(&self.state.water));
        let drawn = self.room().grid.get(cell)?.object?;
        let form = Object::form(drawn, &self.pack.objects, |when| when.holds(is_true))?;
        Some(&self.pack.objects[form])
    }

    /// What `cell` is with its object left alone.
    fn untouched(&self, cell: CellPos) -> Terrain {
        self.room().grid.get(cell).map_or(Terrain::Solid, |it| it.footing(self.object(cell)))
    }

    fn footing(&self, cell: CellPos) -> Terrain {
        let is_boulder = self.object(cell).is_some_and(|it| it.struck_by == [Weapon::Bomb]);
        if is_boulder && self.has("bombs") { Terrain::Floor } else { self.untouched(cell) }
    }

    /// Whether a swing toward `heading` touches `target`, from anywhere in the hero's cell.
    fn swing_reaches(&self, target: CellPos, heading: Dir) -> bool {
        let gap = target.centre() - self.state.cell.centre();
        let ahead = gap.along(heading);
        let aside = gap.x.abs() + gap.y.abs() - ahead.abs();
        self.has("sword") && (0..CELL + 23).contains(&ahead) && aside < CELL + 12
    }

    fn at(&self, cell: CellPos) -> State {
        State { cell, ..self.state.clone() }
    }

    fn entering(&self, room: RoomIndex, cell: CellPos) -> State {
        State { room, entry: (cell, self.state.cart), ..self.at(cell) }
    }

    /// What becomes of a hero who comes into `cell`, going toward `heading`.
    fn arrive(&self, cell: CellPos, heading: Dir, next: &mut Vec<State>) {
        match self.footing(cell) {
            Terrain::Floor if self.object(cell).is_some_and(|it| it.slippery) => {
                let ahead = cell.toward(heading);
                let stops = matches!(self.untouched(ahead), Terrain::Solid | Terrain::Liquid);
                next.extend(stops.then(|| self.at(cell)));
                self.arrive(ahead, heading, next);
            }
            Terrain::Floor => next.push(self.at(cell)),
            Terrain::Hole => {
                let below = self.level.below((self.state.room, cell));
                next.extend(below.map(|(room, cell)| self.entering(room, cell)));
            }
            Terrain::Solid | Terrain::Liquid => {}
        }
    }

    fn successors(&self) -> Vec<State> {
        let state = self.state;
        // "Restart this room".
        let mut next = vec![State { cart: state.entry.1, ..self.at(state.entry.0) }];
        if self.footing(state.cell) != Terrain::Floor {
            return next;
        }
        for heading in Dir::ALL {
            self.go(heading, &mut next);
            self.use_door(heading, &mut next);
            self.use_cart(heading, &mut next);
            for &lever in
                self.room().machinery.controls.iter().filter(|&&it| self.swing_reaches(it, heading))
            {
                let water = match self.object(lever).unwrap().mechanism.lever[0] {
                    Change::Cycle(_) => (state.water + 1) % 3,
                    _ => (state.water + 1).min(2),
                };
                next.push(State { water, ..state.clone() });
            }
        }
        if let Some(item) = self.room().props.get(&state.cell).and_then(|prop| prop.item) {
            let mut richer = state.clone();
            if richer.taken.insert((state.room, state.cell)) {
                match self.pack.items[item].kind {
                    ItemKind::Key => richer.keys += 1,
                    _ => drop(richer.facts.insert(Fact::Has(item))),
                }
                next.push(richer);
            }
        }
        for boss in self.room().spawns.iter().map(|spawn| &self.pack.species[spawn.species]) {
            if self.has(if boss.states[0].hurt_only_by == [Weapon::Bomb] {
                "bombs"
            } else {
                "sword"
            }) {
                let mut victor = state.clone();
                victor.facts.insert(Fact::Flag(boss.beaten.unwrap()));
                next.push(victor);
            }
        }
        next
    }

    fn go(&self, heading: Dir, next: &mut Vec<State>) {
        let here = self.state.cell;
        let way = std::iter::successors(Some(here.toward(heading)), |it| Some(it.toward(heading)));
        let open = way.take_while(|&cell| self.footing(cell) != Terrain::Solid);
        open.take(if self.has("feather") { 3 } else { 1 })
            .for_each(|it| self.arrive(it, heading, next));
        // Between two holes that touch at a corner.
        let side = Dir::ALL[(heading as usize + 1) % 4];
        if [heading, side].iter().all(|&it| self.footing(here.toward(it)) == Terrain::Hole) {
            self.arrive(here.toward(heading).toward(side), heading, next);
        }
    }

    fn use_door(&self, side: Dir, next: &mut Vec<State>) {
        let state = self.state;
        let is_there = side.door_cells().contains(&state.cell.toward(side));
        let Some(door) = self.room().door(side).filter(|_| is_there) else { return };
        let mut bosses =
            self.room().spawns.iter().filter_map(|it| self.pack.species[it.species].beaten);
        let lock = state.room.min(door.to);
        match door.kind {
            DoorKind::Shutter if bosses.any(|flag| !state.facts.contains(&Fact::Flag(flag))) => {}
            DoorKind::Locked if !state.unlocked.contains(&lock) => {
                let mut opened = state.clone();
                opened.unlocked.insert(lock);
                next.extend(state.keys.checked_sub(1).map(|keys| State { keys, ..opened }));
            }
            _ => next.push(self.entering(door.to, side.opposite().door_cells()[0].toward(side))),
        }
    }

    fn use_cart(&self, heading: Dir, next: &mut Vec<State>) {
        let state = self.state;
        let Some((room, from)) = state.cart.filter(|it| it.0 == state.room) else { return };
        let has_rail =
            |cell| self.object(cell).is_some_and(|it| it.mechanism.rail.contains(&heading));
        let track = std::iter::successors(Some(from), |it| Some(it.toward(heading)));
        let Some(end) = track.take_while(|&cell| has_rail(cell)).last() else { return };
        let cart = Some((room, end));
        if (from.centre() - state.cell.centre()).length() <= CELL {
            next.push(State { cart, ..self.at(end) });
        }
        if self.swing_reaches(from, heading) {
            next.push(State { cart, ..state.clone() });
        }
    }
}
