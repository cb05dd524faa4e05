//! Stairs and holes, which join a room to the one above or below it.

use super::drawing::floor_cells;
use super::layout::Nodes;
use super::plot::cell_name;
use super::things::Draft;
use crate::content::art::Terrain;
use crate::content::xml::Element;
use crate::content::{
    CellPos, Condition, Destination, Dir, Effect, Entrance, Loader, Object, Portal, Problem,
    Problems, RoomIndex, Source,
};

/// One `Stairs` element, which makes both ends, or one room's `below`.
pub struct Flight {
    /// The room and cell at the top, and at the bottom.
    ends: [(usize, CellPos); 2],
    /// Whether the way down is every hole of the upper room, rather than the cells of `ends`.
    is_fall: bool,
    pub source: Source,
}

impl Flight {
    fn read(nodes: &Nodes, room: usize, element: Element) -> Result<Self, Problem> {
        let at = element.require("at")?.cell()?;
        let arrival = element.get("arrive").map_or(Ok(at), |arrive| arrive.cell())?;
        let ends = match (element.get("down"), element.get("up")) {
            (Some(below), None) => [(room, at), (nodes.find(&below)?, arrival)],
            (None, Some(above)) => [(nodes.find(&above)?, arrival), (room, at)],
            _ => {
                let problem = element.problem("stairs lead either `up` or `down`");
                return Err(problem.remedy("name the other room in one of those two"));
            }
        };
        if ends[0].0 == ends[1].0 {
            return Err(element
                .problem("these stairs lead to their own room")
                .remedy("name another"));
        }
        Ok(Self { ends, is_fall: false, source: element.source() })
    }

    /// If one end is in `room`, the room at the other and how many floors higher that is.
    pub fn leads_from(&self, room: usize) -> Option<(usize, i16)> {
        let [(top, _), (bottom, _)] = self.ends;
        (room == top).then_some((bottom, -1)).or((room == bottom).then_some((top, 1)))
    }
}

/// Reads every `Stairs` element.
pub fn read(nodes: &Nodes, problems: &mut Problems) -> Vec<Flight> {
    let mut flights = Vec::new();
    for (room, node) in nodes.elements.iter().enumerate() {
        for element in node.children("Stairs") {
            element.allow(&["at", "down", "up", "arrive"], &[], problems);
            flights.extend(problems.take(Flight::read(nodes, room, element)));
        }
        if let Some(below) = node.get("below").and_then(|name| problems.take(nodes.find(&name))) {
            let ends = [room, below].map(|room| (room, CellPos::default()));
            flights.push(Flight { ends, is_fall: true, source: node.source() });
        }
    }
    flights
}

/// Gives each end its steps, an entrance, and a portal to the other end's entrance.
pub fn build(
    loader: &mut Loader,
    flights: &[Flight],
    drafts: &mut [Draft],
    entrances: &mut Vec<Entrance>,
) {
    for Flight { ends, is_fall, source } in flights {
        if *is_fall {
            open_holes(loader, ends.map(|(room, _)| room), source, drafts, entrances);
            continue;
        }
        let other_ends = [(entrances.len() + 1, "stairs-down"), (entrances.len(), "stairs-up")];
        for (&(index, at), (other_end, steps)) in ends.iter().zip(other_ends) {
            let draft = &mut drafts[index];
            let name = format!("{} {}", draft.room.name, cell_name(at));
            let (room, facing) = (index as RoomIndex, Dir::South);
            entrances.push(Entrance { name, room, at: at.centre(), facing });
            let (to, needs) = (Destination::Within(other_end), Condition::default());
            draft.room.portals.push(Portal {
                area: at.rect(),
                to,
                needs,
                is_fall: false,
                source: source.clone(),
            });

            let Some(steps) = loader.attempt(|it| it.pack.objects.find(steps, source)) else {
                continue;
            };
            if draft.room.effects().any(|effect| *effect == Effect::Put(at, Some(steps))) {
                continue;
            }
            let placed = match draft.object_at(at) {
                Some(cover) if cover != steps => draft.hide(at, steps, source),
                _ => draft.put(at, steps, source),
            };
            loader.problems.take(placed);
        }
    }
}

/// Joins each cell of the `upper` room that is a hole, or can become one, to the cell under it.
fn open_holes(
    loader: &mut Loader,
    [upper, lower]: [usize; 2],
    source: &Source,
    drafts: &mut [Draft],
    entrances: &mut Vec<Entrance>,
) {
    let objects = &loader.pack.objects;
    for at in floor_cells() {
        let Some(&cell) = drafts[upper].room.grid.get(at) else { return };
        let room = &drafts[upper].room;
        let put = room.effects().filter_map(|effect| match *effect {
            Effect::Put(cell, object) if cell == at => object,
            _ => None,
        });
        let hidden = room.props.get(&at).and_then(|prop| prop.hides);
        let firsts = cell.object.into_iter().chain(hidden).chain(put);
        let stages: Vec<_> = firsts.flat_map(|it| Object::stages(it, objects, false)).collect();
        if cell.terrain != Terrain::Hole
            && !stages.iter().any(|&id| objects[id].terrain == Some(Terrain::Hole))
        {
            continue;
        }
        let below = &drafts[lower].room;
        if drafts[lower].drawing.is_some() && !below.grid.is_walkable(at, objects) {
            let cause =
                format!("the hole at {} drops onto no floor in `{}`", cell_name(at), below.name);
            let remedy = "clear that cell there, or make this one something else";
            loader.problems.push(source.problem(cause).remedy(remedy));
        }
        let (to, needs) = (Destination::Within(entrances.len()), Condition::default());
        let name = format!("{} under {}", below.name, cell_name(at));
        entrances.push(Entrance {
            name,
            room: lower as RoomIndex,
            at: at.centre(),
            facing: Dir::South,
        });
        let portal = Portal { area: at.rect(), to, needs, is_fall: true, source: source.clone() };
        drafts[upper].room.portals.push(portal);
    }
}
