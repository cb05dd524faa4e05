//! Rooms drawn as text, for a [`PackBuilder`].

use emberwick::content::art::Terrain;
use emberwick::content::*;

use crate::builder::{At, PackBuilder};

/// The row that a drawing starts at, so that its second and third rows meet the side doors.
const TOP: i32 = 4;

impl PackBuilder {
    /// A pack that also has a `sword`, `bombs`, a `feather` and a `water` level from 0 to 2. Each
    /// lever makes `change`.
    pub fn with_objects(change: &str) -> Self {
        let mut builder = Self::new();
        builder.variable("water", 2);
        let lever = vec![builder.change(change)];
        let wet = builder.condition("water 1-2");
        let brimming = builder.condition("water 2");
        let pack = &mut builder.pack;
        (pack.rules.feel.sword_reach, pack.rules.feel.sword_width) = (23, 24);
        let strike = Strike::plain(Weapon::Bomb, 4);
        let tools = [
            ("bombs", Tool { behaviour: Behaviour::Lay, blast: 48, strike, ..Tool::default() }),
            ("feather", Tool { behaviour: Behaviour::Leap, range: 48, ..Tool::default() }),
        ];
        let source = Source::default();
        let mut kinds = vec![("sword", ItemKind::Sword(1))];
        for (name, tool) in tools {
            let id = pack.tools.declare(name, &source).unwrap();
            pack.tools[id] = tool;
            kinds.push((name, ItemKind::Tool(id)));
        }
        for (name, kind) in kinds {
            let id = pack.items.declare(name, &source).unwrap();
            pack.items[id].kind = kind;
        }

        let mut add = |name: &str, define: &dyn Fn(&mut Object)| {
            let id = pack.objects.declare(name, &source).unwrap();
            define(&mut pack.objects[id]);
            id
        };
        let flood = add("flood", &|it| it.terrain = Some(Terrain::Liquid));
        add("basin", &|it| {
            it.mechanism.follows = vec![Form { when: wet.clone(), is: Some(flood) }]
        });
        add("pontoon", &|it| {
            it.terrain = Some(Terrain::Liquid);
            it.mechanism.follows = vec![Form { when: brimming.clone(), is: None }];
        });
        add("boulder", &|it| (it.solid, it.struck_by) = (true, vec![Weapon::Bomb]));
        add("ice", &|it| it.slippery = true);
        add("rail", &|it| it.mechanism.rail = vec![Dir::West, Dir::East]);
        add("lever", &|it| {
            (it.solid, it.struck_by) = (true, vec![Weapon::Sword]);
            it.mechanism.lever = lever.clone();
        });
        add("cart", &|it| {
            (it.solid, it.struck_by) = (true, vec![Weapon::Sword]);
            (it.mechanism.ride, it.mechanism.rolls) = (true, Some(Speed(256)));
        });
        builder
    }

    /// Walls a room in, but for `rows` of up to 14 cells:
    ///
    /// | `#` `o` `~` `-` | `B` `L` | `w` | `W` | `_` `=` `C` | `E` |
    /// |---|---|---|---|---|---|
    /// | Wall, hole, liquid, ice | Boulder, lever | Dry at level 0 | Afloat at level 2 | Rails on floor and over a hole, and a cart | The entrance |
    ///
    /// `s`, `b`, `f`, `k` and `l` are the sword, bombs, feather, a key and the lamp.
    pub fn draw(&mut self, at: At, rows: &[impl AsRef<str>]) {
        let cells: Vec<_> = self.room(at).grid.iter().map(|(cell, _)| cell).collect();
        for cell in cells {
            let row = usize::try_from(cell.y - TOP).ok().and_then(|y| rows.get(y));
            let x = usize::try_from(cell.x - 1).ok();
            let symbol = row.zip(x).and_then(|(row, x)| row.as_ref().chars().nth(x));
            self.put(at, cell, symbol.unwrap_or('#'));
        }
    }

    fn put(&mut self, at: At, cell: CellPos, symbol: char) {
        let pick = |symbols: &str, names: &[&'static str]| symbols.find(symbol).map(|it| names[it]);
        let object = pick(
            "BL-wW_=C",
            &["boulder", "lever", "ice", "basin", "pontoon", "rail", "rail", "rail"],
        );
        let object = object.and_then(|name| self.pack.objects.id(name));
        let item = pick("sbfkl", &["sword", "bombs", "feather", "key", "lamp"]);
        let item = item.and_then(|name| self.pack.items.id(name));
        let cart = self.pack.objects.id("cart").filter(|_| symbol == 'C');
        let terrain = match symbol {
            '#' => Terrain::Solid,
            'o' | '=' => Terrain::Hole,
            '~' => Terrain::Liquid,
            _ => Terrain::Floor,
        };
        if symbol == 'E' {
            self.pack.levels[at.0].entrances[usize::from(at.1)].at = cell.centre();
        }
        let source = self.source();
        let room = self.room(at);
        *room.grid.get_mut(cell).unwrap() = Cell { terrain, object, ..Cell::default() };
        room.props.extend(item.map(|_| (cell, Prop { item, source, ..Prop::default() })));
        room.machinery.controls.extend((symbol == 'L').then_some(cell));
        room.machinery.movables.extend(cart.map(|cart| (cell, cart)));
    }

    /// Puts a door of this `kind` between the east of one room and the west of another.
    pub fn adjoin(&mut self, west: At, east: At, kind: DoorKind) {
        for (at, side, to) in [(west, Dir::East, east), (east, Dir::West, west)] {
            let (when, needs) = Default::default();
            self.room(at).doors[side as usize] = Some(Door { kind, to: to.1, when, needs });
        }
    }

    /// Has each hole of `upper` that is over bare floor in `lower` lead there.
    pub fn stack(&mut self, upper: At, lower: At) {
        let below = self.room(lower).grid.clone();
        let is_bare = |cell| below.get(cell) == Some(&Cell::default());
        let cells = self.room(upper).grid.iter();
        let holes = cells.filter(|(at, cell)| cell.terrain == Terrain::Hole && is_bare(*at));
        for cell in holes.map(|hole| hole.0).collect::<Vec<_>>() {
            let entrances = &mut self.pack.levels[upper.0].entrances;
            let to = Destination::Within(entrances.len());
            entrances.push(Entrance { room: lower.1, at: cell.centre(), ..Entrance::default() });
            let (needs, source) = (Condition::default(), self.source());
            let portal = Portal { area: cell.rect(), to, needs, is_fall: true, source };
            self.room(upper).portals.push(portal);
        }
    }

    /// Adds a boss that only `weapon` hurts, and whose defeat sets `beat-ogre`.
    pub fn ogre(&mut self, at: At, weapon: Weapon) {
        self.boss(at, "ogre");
        let ogre = self.pack.species.id("ogre").unwrap();
        self.pack.species[ogre].health = 4;
        self.pack.species[ogre].states =
            vec![State { hurt_only_by: vec![weapon], ..State::default() }];
    }
}
