//! Places a layout's rooms from their links, and gives each link a door.

use std::collections::{BTreeMap, VecDeque};

use super::layout::Nodes;
use super::stairs::Stairway;
use crate::content::xml::Element;
use crate::content::{
    Condition, Dir, Door, DoorKind, GridPos, Problem, Problems, Room, RoomIndex, Source,
};

/// The attributes that name a room's neighbours, by `Dir as usize`.
pub const LINKS: [&str; 4] = ["northRoom", "eastRoom", "southRoom", "westRoom"];

/// What a `Door` can be called, and then what it is from this room and from the other.
pub const DOOR_KINDS: [(&str, [DoorKind; 2]); 8] = [
    ("open", [DoorKind::Open; 2]),
    ("switch", [DoorKind::Switch; 2]),
    ("shutter", [DoorKind::Shutter; 2]),
    ("locked", [DoorKind::Locked; 2]),
    ("boss", [DoorKind::Boss; 2]),
    ("sealed", [DoorKind::Sealed; 2]),
    ("cracked", [DoorKind::Cracked; 2]),
    ("one-way", [DoorKind::Open, DoorKind::Sealed]),
];

impl DoorKind {
    /// The kind as files spell it.
    pub fn name(self) -> &'static str {
        DOOR_KINDS[self as usize].0
    }
}

/// For each room and side, the room there and where that is first said.
type Neighbours = Vec<[Option<(usize, Source)>; 4]>;

/// The rooms, each with its name, position and doors.
pub fn join(
    nodes: &Nodes,
    start: usize,
    stairways: &[Stairway],
    problems: &mut Problems,
) -> Vec<Room> {
    let neighbours = neighbours(nodes, problems);
    let places = place(nodes, start, &neighbours, stairways, problems);
    let door = |(to, _): &(usize, Source)| Door {
        kind: DoorKind::Open,
        to: *to as RoomIndex,
        when: Condition::default(),
        needs: Condition::default(),
    };
    let room = |index: usize| Room {
        name: nodes.names[index].clone(),
        source: nodes.elements[index].source(),
        at: places[index].unwrap_or_default(),
        doors: neighbours[index].each_ref().map(|link| link.as_ref().map(door)),
        ..Room::default()
    };
    let mut rooms: Vec<_> = (0..nodes.names.len()).map(room).collect();
    let mut declared = BTreeMap::new();
    for (index, node) in nodes.elements.iter().enumerate() {
        for door in node.children("Door") {
            door.allow(&["side", "kind", "when", "needs"], &[], problems);
            problems.take(set_kind(&mut rooms, index, door, &mut declared));
        }
    }
    rooms
}

/// Reads the links, each of which runs both ways.
fn neighbours(nodes: &Nodes, problems: &mut Problems) -> Neighbours {
    let mut neighbours: Neighbours = vec![Default::default(); nodes.names.len()];
    for (from, node) in nodes.elements.iter().enumerate() {
        for side in Dir::ALL {
            let Some(name) = node.get(LINKS[side as usize]) else { continue };
            let Some(to) = problems.take(nodes.find(&name)) else { continue };
            let ends = [(from, side, to), (to, side.opposite(), from)];
            let clash = ends.into_iter().find_map(|(room, side, wanted)| {
                let (other, _) = neighbours[room][side as usize].as_ref()?;
                let [room, other, wanted] = [room, *other, wanted].map(|it| &nodes.names[it]);
                let side = side.name();
                (other != wanted)
                    .then(|| format!("this puts `{wanted}` {side} of `{room}`, where `{other}` is"))
            });
            match clash.or((from == to).then(|| format!("`{}` is linked to itself", name.text))) {
                Some(cause) => problems.push(name.source.problem(cause).remedy(MEND_LINKS)),
                None => ends.into_iter().for_each(|(room, side, other)| {
                    neighbours[room][side as usize].get_or_insert((other, name.source.clone()));
                }),
            }
        }
    }
    neighbours
}

const MEND_LINKS: &str = "change or remove a link; each runs both ways";

/// Spreads out from the starting room, which is the origin. An orphan has no place.
fn place(
    nodes: &Nodes,
    start: usize,
    neighbours: &Neighbours,
    stairways: &[Stairway],
    problems: &mut Problems,
) -> Vec<Option<GridPos>> {
    let mut places = vec![None; nodes.names.len()];
    places[start] = Some(GridPos::default());
    let mut occupants = BTreeMap::from([(GridPos::default(), start)]);
    let mut is_done = vec![false; nodes.names.len()];
    let mut waiting = VecDeque::from([(start, GridPos::default())]);
    while let Some((from, here)) = waiting.pop_front() {
        is_done[from] = true;
        let doors = Dir::ALL.into_iter().zip(&neighbours[from]).filter_map(|(side, link)| {
            link.as_ref().map(|(to, source)| (*to, here.toward(side), source))
        });
        let stairs = stairways.iter().filter_map(|stairway| {
            let (to, climb) = stairway.leads_from(from)?;
            Some((to, GridPos { floor: here.floor + climb, ..here }, &stairway.source))
        });
        // A link to a room that is done has been followed from its other end.
        for (to, there, source) in doors.chain(stairs).filter(|&(to, ..)| !is_done[to]) {
            let name = &nodes.names[to];
            let wanted = describe(there);
            let cause = match places[to] {
                Some(known) if known == there => continue,
                Some(known) => {
                    format!(
                        "this puts `{name}` at {wanted}, and other links at {}",
                        describe(known)
                    )
                }
                None => {
                    places[to] = Some(there);
                    waiting.push_back((to, there));
                    let Some(other) = occupants.insert(there, to) else { continue };
                    format!("`{name}` and `{}` overlap at {wanted}", nodes.names[other])
                }
            };
            problems.push(source.problem(cause).remedy(MEND_LINKS));
        }
    }
    for orphan in (0..places.len()).filter(|&room| places[room].is_none()) {
        let name = &nodes.names[orphan];
        let start = &nodes.names[start];
        let cause = format!("no links lead from the starting room `{start}` to `{name}`");
        let remedy = "name it as a neighbour of a room that they do lead to, or remove it";
        problems.push(nodes.elements[orphan].problem(cause).remedy(remedy));
    }
    places
}

fn describe(at: GridPos) -> String {
    format!("{},{} on floor {}", at.x, at.y, at.floor)
}

/// Applies a `Door` element to both sides. `declared` has the sides that an earlier one set.
fn set_kind(
    rooms: &mut [Room],
    from: usize,
    element: Element,
    declared: &mut BTreeMap<(usize, Dir), DoorKind>,
) -> Result<(), Problem> {
    let side = element.require("side")?.direction()?;
    let Some(to) = rooms[from].door(side).map(|door| usize::from(door.to)) else {
        let cause = format!("no room is {} of `{}`", side.name(), rooms[from].name);
        let remedy = format!("give the room a `{}`, or remove this door", LINKS[side as usize]);
        return Err(element.problem(cause).remedy(remedy));
    };
    let Some(name) = element.get("kind") else { return Ok(()) };
    let kinds = name.choose("kind of door", &DOOR_KINDS)?;
    for ((room, side), kind) in [(from, side), (to, side.opposite())].into_iter().zip(kinds) {
        if *declared.entry((room, side)).or_insert(kind) != kind {
            let here = &rooms[from].name;
            let there = &rooms[to].name;
            let cause = format!("the door between `{here}` and `{there}` is given two kinds");
            return Err(name.source.problem(cause).remedy("give its `kind` in one room only"));
        }
        if let Some(door) = &mut rooms[room].doors[side as usize] {
            door.kind = kind;
        }
    }
    Ok(())
}
