//! Where to stand in a cell, and which way to face, for a missile or a leap to get far enough.

use serde::{Deserialize, Serialize};

use super::route::centre_in;
use super::tools;
use super::view::View;
use crate::content::{Behaviour, CELL, CellPos, Dir, Id, Item, Strike, Tool};
use crate::sim::{Buttons, Hero, Layout};

/// The most pixels past the middle of a cell that a hero edges to. One step more is still in it.
const LONGEST_LEAD: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Aim {
    pub side: Dir,
    /// The fewest pixels past the middle of the cell from which it gets there. With none, it is
    /// made from the middle.
    pub lead: Option<i8>,
}

impl Aim {
    pub fn from_middle(side: Dir) -> Self {
        Self { side, lead: None }
    }

    /// From `lead` pixels past the middle of `from`, if a hero can stand there.
    pub fn leading(layout: Layout, from: CellPos, side: Dir, lead: i32) -> Option<Self> {
        let feet = Hero::feet_at(from.centre() + side.step() * lead - Hero::FOOT_OFFSET);
        let can_stand = || {
            lead <= LONGEST_LEAD
                && layout.object(from).is_none_or(|it| it.drift.is_none() && !it.slippery)
                && !feet.cells().any(|cell| layout.stops_heroes(cell))
        };
        (lead <= 0 || can_stand()).then_some(Self { side, lead: Some(lead.max(-CELL) as i8) })
    }

    /// The d-pad that brings the hero to the spot in `cell`, unless they are there.
    pub fn approach(self, view: &View, cell: CellPos) -> Option<Buttons> {
        let offset = view.hero.foot_point() - cell.centre();
        let across = self.side.clockwise();
        let ahead = offset.along(self.side);
        if view.is_on_ice() {
            return None;
        } else if offset.along(across).abs() > 1 {
            return Some(Buttons::toward(across.step() * -offset.along(across)));
        }
        let Some(lead) = self.lead.map(i32::from) else {
            return Some(centre_in(view, cell)).filter(|it| !it.is_empty());
        };
        // It goes to a brink in taps, which are exact at every skill.
        let rests = lead > 0 && ahead >= -2 && view.hero.walk_direction == self.side.step();
        (ahead < lead).then(|| if rests { Buttons::empty() } else { self.d_pad() })
    }

    pub fn d_pad(self) -> Buttons {
        Buttons::toward(self.side.step())
    }
}

/// The cells from `from` toward `side`, without end.
pub(super) fn line(from: CellPos, side: Dir) -> impl Iterator<Item = CellPos> + Clone {
    std::iter::successors(Some(from.toward(side)), move |cell| Some(cell.toward(side)))
}

/// The way from `from` to `target`, if they are in one row or column.
pub(super) fn side_toward(from: CellPos, target: CellPos) -> Option<Dir> {
    ((from.x == target.x) != (from.y == target.y))
        .then(|| Dir::nearest(target.centre() - from.centre()))
}

/// How to bring the missile of `tool` from `from` to `target`, and what it does there.
pub(super) fn shot(
    layout: Layout,
    tool: &Tool,
    from: CellPos,
    target: CellPos,
) -> Option<(Aim, Strike)> {
    let side = side_toward(from, target)?;
    let end = |lead| (from.centre() + side.step() * (lead + tool.reach())).cell();
    let gets_to = |cell: CellPos, end: CellPos| (end.centre() - cell.centre()).along(side) >= 0;
    let path = line(from, side);
    match tool.behaviour {
        Behaviour::Lay => {
            (from.toward(side) == target).then_some((Aim::from_middle(side), tool.strike))
        }
        Behaviour::Lob => {
            let landing = path.take_while(|&it| gets_to(it, end(0)) && !layout.is_wall(it)).last();
            (landing == Some(target)).then_some((Aim::from_middle(side), tool.strike))
        }
        _ if !gets_to(target, end(LONGEST_LEAD)) => None,
        _ => {
            let mut strike = tool.strike;
            for cell in path.take_while(|&it| it != target) {
                if layout.stops_missiles(cell) && !(tool.passes_fire() && layout.is_open_fire(cell))
                {
                    return None;
                }
                strike = layout.strike_after(cell, strike);
            }
            let lead = (-CELL..=LONGEST_LEAD).find(|&lead| gets_to(target, end(lead)))?;
            Some((Aim::leading(layout, from, side, lead)?, strike))
        }
    }
}

/// How to use `item` from `from` on what is in `target`: to strike its object, or else just to get
/// there, as for an item to fetch.
pub(super) fn at_cell(
    view: &View,
    layout: Layout,
    item: Id<Item>,
    from: CellPos,
    target: CellPos,
) -> Option<Aim> {
    let (aim, strike) = shot(layout, tools::of(view, item)?, from, target)?;
    let object = layout.object(target).filter(|it| !it.struck_by.is_empty());
    object.is_none_or(|it| strike.is_one_of(&it.struck_by) || !it.solid).then_some(aim)
}

/// Whether some cell, in reach or not, has a shot with `item` at `target`.
pub(super) fn has_any(view: &View, item: Id<Item>, target: CellPos) -> bool {
    let cells = tools::of(view, item).map_or(0, tools::range) as usize + 1;
    let mut stances = Dir::ALL.into_iter().flat_map(|side| line(target, side).take(cells));
    stances.any(|from| at_cell(view, view.layout(), item, from, target).is_some())
}

/// Whether `target` is in a straight, clear line from `from`, within `range` cells.
pub(super) fn is_in_line(layout: Layout, from: CellPos, target: CellPos, range: i32) -> bool {
    side_toward(from, target).is_some_and(|side| {
        let mut path = line(from, side).take(range as usize);
        path.find(|&cell| cell == target || layout.stops_missiles(cell)) == Some(target)
    })
}
