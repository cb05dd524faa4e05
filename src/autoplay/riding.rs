//! Getting on a movable, setting it going, and getting off once it has stopped.

use super::exit::Exit;
use super::task::Task;
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{CellPos, Dir};
use crate::sim::{Buttons, Movable};

/// The movable that the hero is on.
pub(super) fn ridden<'a>(view: &View<'a>) -> Option<&'a Movable> {
    view.world.machines.movables.get(usize::from(view.hero.ride?))
}

pub(super) fn is_under_way(view: &View) -> bool {
    ridden(view).is_some_and(|movable| movable.is_rolling)
}

/// Whether leaning on the movable in `cell` from the cell `from` sends it no other way than
/// `heading`.
pub(super) fn can_board_from(view: &View, from: CellPos, cell: CellPos, heading: Dir) -> bool {
    let way = Dir::ALL.into_iter().find(|&way| from.toward(way) == cell);
    way.is_some_and(|way| way == heading || !has_rail(view, cell, way))
}

/// The buttons of a rider who `held` these in the last frame. Only a new press counts.
pub(super) fn steer(view: &View, task: Task, held: Buttons) -> Buttons {
    let at_rest = ridden(view).filter(|it| !it.is_moving() && !it.is_rolling && held.is_empty());
    let Some(&Movable { cell, .. }) = at_rest else { return Buttons::empty() };
    let is_way_off = |&side: &Dir| {
        view.footing(cell.toward(side)) == Terrain::Floor && !has_rail(view, cell, side)
    };
    let side = match task {
        Task::Leave(Exit::Ride(start, heading)) if start == cell => Some(heading),
        _ => Dir::ALL.into_iter().find(is_way_off),
    };
    side.map_or(Buttons::empty(), |side| Buttons::toward(side.step()))
}

fn has_rail(view: &View, cell: CellPos, side: Dir) -> bool {
    let ground = view.room.object_at(view.def, cell);
    ground.is_some_and(|id| view.pack.objects[id].mechanism.rail.contains(&side))
}
