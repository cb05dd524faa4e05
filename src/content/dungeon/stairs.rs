//! Stairs and holes, which join a room to the one above or below it.

use super::drawing::floor_cells;
use super::floor_plan::cell_name;
use super::layout::Nodes;
use super::placement::RoomBuilder;
use crate::content::art::Terrain;
use crate::content::xml::Element;
use crate::content::{
    CellPos, Condition, Destination, Dir, Effect, Entrance, Loader, Object, Portal, Problem,
    Problems, RoomIndex, Source,
};

/// One `Stairs` element, which makes both ends, or one room's `below`.
pub struct Stairway {
    /// The room and cell at the top, and at the bottom.
    ends: [(usize, CellPos); 2],
    /// Whether the way down is every hole of the upper room, rather than the cells of `ends`.
    is_fall: bool,
    pub source: Source,
}

impl Stairway {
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
pub fn read(nodes: &Nodes, problems: &mut Problems) -> Vec<Stairway> {
    let mut stairways = Vec::new();
    for (room, node) in nodes.elements.iter().enumerate() {
        for element in node.children("Stairs") {
            element.allow(&["at", "down", "up", "arrive"], &[], problems);
            stairways.extend(problems.take(Stairway::read(nodes, room, element)));
        }
        if let Some(below) = node.get("below").and_then(|name| problems.take(nodes.find(&name))) {
            let ends = [room, below].map(|room| (room, CellPos::default()));
            stairways.push(Stairway { ends, is_fall: true, source: node.source() });
        }
    }
    stairways
}

/// Gives each end its steps, an entrance, and a portal to the other end's entrance. A follower in
/// the cell stands in for the steps.
pub fn build(
    loader: &mut Loader,
    stairways: &[Stairway],
    builders: &mut [RoomBuilder],
    entrances: &mut Vec<Entrance>,
) {
    for Stairway { ends, is_fall, source } in stairways {
        if *is_fall {
            open_holes(loader, ends.map(|(room, _)| room), source, builders, entrances);
            continue;
        }
        let other_ends = [(entrances.len() + 1, "stairs-down"), (entrances.len(), "stairs-up")];
        for (&(index, at), (other_end, steps)) in ends.iter().zip(other_ends) {
            let builder = &mut builders[index];
            let name = format!("{} {}", builder.room.name, cell_name(at));
            let room = index as RoomIndex;
            let facing = Dir::South;
            entrances.push(Entrance { name, room, at: at.centre(), facing });
            let to = Destination::Within(other_end);
            let needs = Condition::default();
            builder.room.portals.push(Portal {
                area: at.rect(),
                to,
                needs,
                is_fall: false,
                source: source.clone(),
            });

            let Some(steps) = loader.attempt(|it| it.pack.objects.find(steps, source)) else {
                continue;
            };
            if builder.room.effects().any(|effect| *effect == Effect::Put(at, Some(steps))) {
                continue;
            }
            let placed = match builder.object_at(at) {
                Some(it) if !loader.pack.objects[it].mechanism.follows.is_empty() => Ok(()),
                Some(cover) if cover != steps => builder.hide(at, steps, source),
                _ => builder.put(at, steps, source),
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
    builders: &mut [RoomBuilder],
    entrances: &mut Vec<Entrance>,
) {
    let objects = &loader.pack.objects;
    for at in floor_cells() {
        let Some(&cell) = builders[upper].room.grid.get(at) else { return };
        let room = &builders[upper].room;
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
        let below = &builders[lower].room;
        let has_movable = builders[lower].object_at(at).is_some_and(|id| objects[id].is_movable());
        if builders[lower].drawing.is_some() && !has_movable && !below.grid.is_walkable(at, objects)
        {
            let cause =
                format!("the hole at {} drops onto no floor in `{}`", cell_name(at), below.name);
            let remedy = "clear that cell there, or make this one something else";
            loader.problems.push(source.problem(cause).remedy(remedy));
        }
        let to = Destination::Within(entrances.len());
        let needs = Condition::default();
        let name = format!("{} under {}", below.name, cell_name(at));
        entrances.push(Entrance {
            name,
            room: lower as RoomIndex,
            at: at.centre(),
            facing: Dir::South,
        });
        let portal = Portal { area: at.rect(), to, needs, is_fall: true, source: source.clone() };
        builders[upper].room.portals.push(portal);
    }
}
