//! The phase that chooses each room's template and enemies.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::generator::{Generator, Step};
use super::recipe::Troop;
use super::template::{Part, Template};
use crate::content::CellPos;

#[derive(Clone, Debug)]
pub struct RoomContents {
    part: Part,
    template: usize,
    mirror: usize,
    /// An index of the floor's troops, which only a middle room has.
    troop: usize,
    /// Where the troop's members stand. They repeat in order to fill these.
    pub spawn_cells: Vec<CellPos>,
}

impl Generator {
    pub(super) fn populate(&mut self) -> Step {
        let room = self.room_contents.len();
        let distance = self.sites.get(room)?.distance;
        let last = self.last?;
        let part = match room {
            0 => Part::First,
            _ if room == last => Part::Last,
            _ => Part::Middle,
        };
        let template = self.fresh_template(part)?;
        let mirror = self.random.random_range(0..4);

        // Going outward, enemies grow in number and the harder troops come into the draw.
        let floor = self.recipe.floor(self.depth);
        let span = self.sites[last].distance - 1;
        let along = |from, to| from + (to - from) * distance.saturating_sub(1) / span;
        let hardest = along(0, floor.troops.len() - 1);
        let troop = self.random.random_range(hardest / 3..=hardest);
        let [fewest, most] = floor.foes;
        let count = match part {
            Part::First => 0,
            Part::Middle => (along(fewest, most) + self.random.random_range(0..=1)).min(most),
            Part::Last => floor.guards.members.len(),
        };
        self.room_contents.push(RoomContents {
            part,
            template,
            mirror,
            troop,
            spawn_cells: Vec::new(),
        });

        let doors: Vec<_> = self.exits(room).map(|(side, ..)| side).collect();
        let mut spawn_cells = self.template(room).spawn_cells(&doors);
        spawn_cells.shuffle(&mut self.random);
        if part == Part::Last {
            // The first of the guards may be a boss, which is wider than a cell.
            let open = &self.template(room).open;
            let free_neighbours = |at: &CellPos| {
                open.iter().filter(|it| (it.x - at.x).abs().max((it.y - at.y).abs()) == 1).count()
            };
            let roomiest =
                (0..spawn_cells.len()).max_by_key(|&cell| free_neighbours(&spawn_cells[cell]))?;
            spawn_cells.swap(0, roomiest);
        }
        spawn_cells.truncate(count);
        self.room_contents[room].spawn_cells = spawn_cells;
        self.head = Some(room);
        Some("Populated")
    }

    /// One of the templates for `part` that this floor has used least.
    fn fresh_template(&mut self, part: Part) -> Option<usize> {
        let mut uses = vec![0; self.recipe.style(self.depth).templates[part as usize].len()];
        for other in self.room_contents.iter().filter(|other| other.part == part) {
            uses[other.template] += 1;
        }
        let fewest = uses.iter().min()?;
        let fresh: Vec<_> = (0..uses.len()).filter(|&template| uses[template] == *fewest).collect();
        fresh.choose(&mut self.random).copied()
    }

    pub(super) fn template(&self, room: usize) -> &Template {
        let RoomContents { part, template, mirror, .. } = self.room_contents[room];
        &self.recipe.style(self.depth).templates[part as usize][template][mirror]
    }

    pub(super) fn troop(&self, room: usize) -> Option<&Troop> {
        let floor = self.recipe.floor(self.depth);
        let contents = &self.room_contents[room];
        match contents.part {
            Part::First => None,
            Part::Middle => Some(&floor.troops[contents.troop]),
            Part::Last => Some(&floor.guards),
        }
    }
}
