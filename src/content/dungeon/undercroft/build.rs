//! Turns the generator's decisions into a place to play.

use super::generator::Generator;
use super::template::ARRIVAL;
use crate::content::dungeon::bake::bake;
use crate::content::{
    CellPos, Condition, Destination, Dir, Door, Effect, Entrance, Id, Level, Object, Pack, Portal,
    Prop, Room, RoomIndex, Spawn, Spawns, Trigger, When,
};

impl Generator {
    /// Takes the steps that are left, and builds the rooms that were generated.
    pub fn level(&mut self, pack: &Pack) -> Level {
        self.finish();
        let start = Entrance { name: "start".into(), room: 0, at: ARRIVAL, facing: Dir::North };
        Level {
            title: self.recipe.title.clone(),
            source: self.recipe.source.clone(),
            is_dungeon: true,
            rooms: (0..self.sites.len()).map(|room| self.room(room, pack)).collect(),
            entrances: vec![start],
            tune: Some(self.recipe.tune),
            moods: Vec::new(),
            hints: Vec::new(),
        }
    }

    fn room(&self, index: usize, pack: &Pack) -> Room {
        let site = &self.sites[index];
        let template = self.template(index);
        let troop = self.troop(index);
        let theme = &self.recipe.style(self.depth).theme;
        let members = troop.iter().flat_map(|troop| troop.members.iter().cycle());
        let spawns = members.zip(&self.room_contents[index].spawn_cells).map(|(&species, cell)| {
            Spawn { species, at: cell.centre(), when: Condition::default() }
        });
        let mut room = Room {
            name: format!("room-{}-{}", site.at.x, site.at.y),
            source: template.source.clone(),
            at: site.at,
            tileset: theme.tileset,
            dark: index > 0 && self.recipe.floor(self.depth).dark,
            sprites: troop.map_or(&self.recipe.empty_sprites, |troop| &troop.sprites).clone(),
            spawns: Spawns::new(spawns.collect()),
            ..Room::default()
        };
        for (side, kind, to) in self.exits(index) {
            let door = Door {
                kind,
                to: to as RoomIndex,
                when: Condition::default(),
                needs: Condition::default(),
            };
            room.doors[side as usize] = Some(door);
        }
        room.grid = bake(&room, &template.plan, theme, self.seed);
        if let Some(at) = template.switch.filter(|_| site.has_switch) {
            put(&mut room, at, self.recipe.fixtures.switch);
        }
        if let Some(at) = template.goal {
            self.add_goal(index, &mut room, at);
        }
        room.find_devices(&pack.objects);
        room
    }

    /// Puts the room's stairs, key or chest at `at`.
    fn add_goal(&self, index: usize, room: &mut Room, at: CellPos) {
        let site = &self.sites[index];
        let recipe = &self.recipe;
        let source = room.source.clone();
        let once_cleared = |name: &str, effect| Trigger {
            name: name.to_owned(),
            when: When::Cleared,
            needs: Condition::default(),
            lasting: true,
            effects: vec![effect, Effect::Secret],
            source: source.clone(),
        };
        if Some(index) == self.last {
            let stairs = Effect::Put(at, Some(recipe.fixtures.stairs));
            room.triggers.push(once_cleared("stairs", stairs));
            let to = Destination::Undercroft;
            let needs = Condition::default();
            room.portals.push(Portal { area: at.rect(), to, needs, is_fall: false, source });
        } else if site.item == Some(recipe.key) && site.has_shutters {
            room.triggers.push(once_cleared("key", Effect::Drop(at, recipe.key)));
        } else if let Some(item) = site.item {
            room.props.insert(at, Prop { item: Some(item), source, ..Prop::default() });
            if item != recipe.key {
                put(room, at, recipe.fixtures.chest);
            }
        }
    }
}

fn put(room: &mut Room, at: CellPos, object: Id<Object>) {
    room.grid.get_mut(at).expect("a template's marks are in the room").object = Some(object);
}
