//! Writes a generated floor as the files that an author would have written.

use std::collections::BTreeMap;

use super::generator::Generator;
use crate::content::dungeon::drawing::{COLUMNS, Symbol};
use crate::content::dungeon::floor_plan::cell_name;
use crate::content::dungeon::links::LINKS;
use crate::content::{Dir, DoorKind, Effect, Pack, Problem, Room, UNDERCROFT};

impl Generator {
    /// The floor as the place called `name`: the text of each file, by its path in the pack.
    pub fn export(&mut self, pack: &Pack, name: &str) -> Result<BTreeMap<String, String>, Problem> {
        let level = self.level(pack);
        let theme = escape(&self.recipe.style(self.depth).theme.path);
        let title = escape(&level.title);
        let tune = escape(&self.recipe.tune_name);
        let mut lines = vec![
            format!(r#"<DungeonLayout title="{title}" tune="{tune}" seed="{}""#, self.seed),
            format!(r#"    dungeonData="../../{theme}" startingRoom="{}">"#, level.rooms[0].name),
            "  <RoomDefs>".to_owned(),
        ];
        let mut files = BTreeMap::new();
        for (index, Room { name: room, .. }) in level.rooms.iter().enumerate() {
            files.insert(format!("rooms/{name}/{room}.txt"), self.floor_text(index)?);
            lines.push(format!(r#"    <RoomDef name="{room}" roomFile="{room}.txt"/>"#));
        }
        lines.push("  </RoomDefs>".to_owned());
        for (index, room) in level.rooms.iter().enumerate() {
            // Each door is written once, in the later of its two rooms.
            let exits: Vec<_> = self.exits(index).filter(|&(.., to)| to < index).collect();
            let link = |&(side, _, to): &(Dir, _, usize)| {
                format!(r#" {}="{}""#, LINKS[side as usize], level.rooms[to].name)
            };
            let links: String = exits.iter().map(link).collect();
            let dark = if room.dark { r#" dark="true""# } else { "" };
            lines.push(format!("\n  <Room name=\"{}\"{links}{dark}>", room.name));
            for (side, kind, _) in exits.into_iter().filter(|exit| exit.1 != DoorKind::Open) {
                lines.push(format!(r#"    <Door side="{}" kind="{}"/>"#, side.name(), kind.name()));
            }
            lines.extend(self.contents(index, room, pack).iter().map(|line| format!("    {line}")));
            lines.push("  </Room>".to_owned());
        }
        lines.push("</DungeonLayout>\n".to_owned());
        files.insert(format!("rooms/{name}/{name}.xml"), lines.join("\n"));
        Ok(files)
    }

    fn floor_text(&self, room: usize) -> Result<String, Problem> {
        let theme = &self.recipe.style(self.depth).theme;
        let character = |entry: &usize| {
            let found = theme.legend.iter().find_map(|(symbol, other)| match symbol {
                Symbol::Character(character) if other == entry => Some(*character),
                _ => None,
            });
            found.ok_or_else(|| {
                let cause =
                    format!("a `{}` cannot be written as text", theme.entries[*entry].ground);
                Problem::new(&theme.path, cause).remedy("give each `Tile` a `char`")
            })
        };
        let rows = self.template(room).plan.0.chunks(COLUMNS);
        rows.flat_map(|row| row.iter().map(character).chain([Ok('\n')])).collect()
    }

    /// An element for each thing that the generator added to the template.
    fn contents(&self, index: usize, room: &Room, pack: &Pack) -> Vec<String> {
        let named = |tag: &str, name: &str, at| {
            format!(r#"<{tag} name="{}" at="{}"/>"#, escape(name), cell_name(at))
        };
        let mut lines = Vec::new();
        let template = self.template(index);
        for at in template.switch.into_iter().chain(template.goal) {
            let object = room.grid.get(at).and_then(|cell| cell.object);
            lines.extend(object.map(|object| named("Object", pack.objects.name(object), at)));
            let item = room.props.get(&at).and_then(|prop| prop.item);
            lines.extend(item.map(|item| named("Item", pack.items.name(item), at)));
        }
        for spawn in room.spawns.iter() {
            lines.push(named("Actor", pack.species.name(spawn.species), spawn.at.cell()));
        }
        for trigger in &room.triggers {
            let reward = escape(&match trigger.effects[0] {
                Effect::Put(at, Some(object)) => {
                    format!("put {} {}", pack.objects.name(object), cell_name(at))
                }
                Effect::Drop(at, item) => {
                    format!("drop {} {}", pack.items.name(item), cell_name(at))
                }
                _ => unreachable!("a generated trigger gives the stairs or a key"),
            });
            let name = escape(&trigger.name);
            lines.push(format!(
                r#"<Trigger name="{name}" when="cleared" lasting="true" do="{reward}; secret"/>"#
            ));
        }
        for portal in &room.portals {
            let at = cell_name(portal.area.centre().cell());
            lines.push(format!(r#"<Portal to="{UNDERCROFT}" at="{at}"/>"#));
        }
        lines
    }
}

/// `text` as the value of an attribute. XML has no way to write most control characters.
fn escape(text: &str) -> String {
    crate::content::escape(text).replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
