//! A room's floor as entries of a theme, and the checks that apply to every floor.

use super::drawing::Drawing;
use super::theme::Theme;
use crate::content::art::Tileset;
use crate::content::{CellPos, Dir, DoorSide, Id, Object, Pack, Problem, Problems, Source};

/// An index of [`Theme::entries`] for each cell inside the walls, row by row.
#[derive(Clone, Debug)]
pub struct FloorPlan(pub Vec<usize>);

impl FloorPlan {
    pub fn new(drawing: &Drawing, theme: &Theme, problems: &mut Problems) -> Option<Self> {
        let list = format!("the `TilePalette` of {}", theme.path);
        drawing.decode(&theme.legend, &list, problems).map(Self)
    }
}

/// A cell as its author counts it, from 0 inside the walls.
pub fn cell_name(at: CellPos) -> String {
    format!("{},{}", at.x - 1, at.y - 1)
}

/// The two floor cells inside the door on `side`.
pub fn doorstep(side: Dir) -> [CellPos; 2] {
    side.door_cells().map(|cell| cell.toward(side.opposite()))
}

/// The problem of an obstacle at `at`, drawn at `source`, on the doorstep of `side`.
pub fn blocked_door(side: Dir, at: CellPos, source: &Source) -> Problem {
    let cause = format!("cell {} blocks the {} door", cell_name(at), side.name());
    source.problem(cause).remedy("keep the two cells inside a door clear to walk on")
}

/// Refuses an object if `tileset` does not draw it, or anything that it can turn into.
pub fn check_drawn(
    object: Id<Object>,
    tileset: Id<Tileset>,
    pack: &Pack,
    source: &Source,
) -> Result<(), Problem> {
    for id in Object::stages(object, &pack.objects, true) {
        if !pack.objects[id].is_movable() && pack.tilesets[tileset].object_metatile(id).is_none() {
            let name = pack.objects.name(id);
            let tileset = pack.tilesets.name(tileset);
            let mut cause = format!("the tileset `{tileset}` does not draw `{name}`");
            if id != object {
                cause += &format!(", which `{}` turns into", pack.objects.name(object));
            }
            let tile = &pack.objects[id].tile;
            let remedy = format!("add a tile called `{tile}` to it, or use another object");
            return Err(source.problem(cause).remedy(remedy));
        }
    }
    Ok(())
}
