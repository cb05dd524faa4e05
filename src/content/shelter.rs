//! Where the objects that shelter are, such as great lamps.

use super::{CellPos, Dir, Id, Level, Loader, Object, RoomIndex, Xy};

/// A cell whose drawn object shelters, or can come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelter {
    pub level: Id<Level>,
    pub room: RoomIndex,
    pub cell: CellPos,
}

impl Shelter {
    /// Where a hero arrives.
    pub fn doorstep(self) -> Xy {
        self.cell.toward(Dir::South).centre()
    }
}

/// Lists the shelters of every place, in order of place, room and row.
pub(super) fn gather(loader: &mut Loader) {
    let Loader { pack, problems, .. } = loader;
    let objects = &pack.objects;
    let can_shelter =
        |id| Object::stages(id, objects, false).iter().any(|&it| objects[it].shelters);
    let kinds: Vec<_> = objects.iter().map(|(id, _)| id).filter(|&id| can_shelter(id)).collect();
    if kinds.is_empty() {
        return;
    }
    for (level, def) in pack.levels.iter() {
        for (room, def) in (0..).zip(&def.rooms) {
            for (cell, drawn) in def.grid.iter() {
                let Some(id) = drawn.object.filter(|id| kinds.contains(id)) else { continue };
                if !def.grid.is_walkable(cell.toward(Dir::South), objects) {
                    let (name, x, y) = (objects.name(id), cell.x, cell.y);
                    let cause =
                        format!("heroes cannot arrive south of the `{name}` in cell {x},{y}");
                    problems.push(def.source.problem(cause).remedy("leave open floor there"));
                }
                pack.shelters.push(Shelter { level, room, cell });
            }
        }
    }
}
