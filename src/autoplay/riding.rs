//! Getting on a movable, setting it going, getting off, and keeping out of its way.

use super::aim;
use super::exit::Exit;
use super::rides::{Ride, Start, obstacle_ahead, onward};
use super::route::{ANYWHERE, Route, centre_in};
use super::task::Task;
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Dir, Rect};
use crate::sim::{Buttons, Hero, HeroState, Movable};

/// The movable that the hero is on.
pub(super) fn ridden<'a>(view: &View<'a>) -> Option<&'a Movable> {
    view.world.machines.movables.get(usize::from(view.hero.ride?))
}

/// The heroes here whom another player moves, and who might come along.
fn passengers<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Hero> {
    let own = view.hero;
    let is_awake = |it: &Hero| it.state != HeroState::Down && !it.is_idle();
    view.room
        .heroes
        .iter()
        .filter(move |it| it.player > own.player && !own.tethered && is_awake(it))
}

/// The ride of `partner`, while it stands and the hero could get on too.
pub(super) fn beside_partner(view: &View, partner: &Hero) -> Option<Ride> {
    let movable = partner.ride.filter(|_| !view.hero.tethered && view.hero.ride.is_none())?;
    let it = view.world.machines.movables.get(usize::from(movable)).filter(|it| !it.is_moving())?;
    Some(Ride { movable, from: it.cell, start: Start::Sit, landing: it.site() })
}

impl Ride {
    /// The way to a cell from which leaning on it sends it nowhere else. With a partner to wait
    /// for, that is one from which it stays.
    pub fn route(self, view: &View) -> Route {
        let board = |may_start: bool| {
            Route::plan(view, self.from, ANYWHERE, |cell| {
                let way = Dir::ALL.into_iter().find(|&way| cell.toward(way) == self.from);
                way.is_some_and(|way| {
                    may_start && self.start == Start::Push(way)
                        || !view.world.can_set_going(view.pack, self.movable, way)
                })
            })
        };
        let quietly = passengers(view).next().map(|_| board(false)).filter(|it| it.arrives);
        quietly.unwrap_or_else(|| board(true))
    }

    /// Leans toward it from the next cell, or toward where it will pass.
    pub fn board(self, view: &View) -> Buttons {
        let is_there = view.room.movable_at(self.from).is_some_and(|it| it.index == self.movable);
        if is_there || view.layout().stops_heroes(self.from) {
            lean(view, self.from)
        } else {
            centre_in(view, view.here())
        }
    }

    /// Whether the hero is on it and has done what starts it, or it has gone without them.
    pub fn has_begun(self, view: &View) -> bool {
        let Some(it) = view.world.machines.movables.get(usize::from(self.movable)) else {
            return true;
        };
        match view.hero.ride {
            Some(_) => it.is_moving() || self.start == Start::Sit,
            None => !it.is_moving() && it.cell != self.from && !view.is_anything_carried(),
        }
    }
}

/// Walks straight at `cell`, which is beside the hero's.
pub(super) fn lean(view: &View, cell: CellPos) -> Buttons {
    let Some(side) = aim::side_toward(view.here(), cell) else { return Buttons::empty() };
    let aim = aim::Aim { side, lead: Some(i8::MIN) };
    aim.approach(view, view.here()).unwrap_or(aim.d_pad())
}

/// The buttons of a rider who `held` these in the last frame, and has `waited` as long as they will
/// for a partner. Only a new press counts.
pub(super) fn steer(view: &View, task: Task, held: Buttons, has_waited: bool) -> Buttons {
    let seat = view.room.movables.iter().find(|it| Some(it.index) == view.hero.ride);
    let Some((it, seat)) = ridden(view).zip(seat).filter(|_| held.is_empty()) else {
        return Buttons::empty();
    };
    let cell = seat.at.cell();
    let stands = !it.is_moving() && !it.is_rolling;
    let rolls = view.pack.objects[it.shown(view.pack)].mechanism.rolls.is_some();
    let sets_going = |side| rolls && view.world.can_set_going(view.pack, seat.index, side);
    let ways_off = || {
        let is_floor = |side| view.footing(cell.toward(side)) == Terrain::Floor;
        let can_leave = it.can_be_left(view.pack) && (stands || !rolls);
        Dir::ALL.into_iter().filter(move |&side| can_leave && is_floor(side) && !sets_going(side))
    };
    let toward = |side: Dir| Buttons::toward(side.step());
    let side = match task {
        Task::Leave(Exit::Ride(ride)) => {
            let is_full = has_waited || passengers(view).all(|it| it.ride.is_some());
            return match ride.start {
                Start::Push(side) if stands && is_full => toward(side),
                Start::Strike(side) if stands && is_full && !view.room.is_turning() => {
                    toward(side) | Buttons::A
                }
                _ => Buttons::empty(),
            };
        }
        Task::Alight(landing) => {
            let leads_there = |&side: &Dir| landing == Some((it.room, cell.toward(side)));
            let (pack, world, place) = (view.pack, view.world, view.room.id.place);
            let way_off = ways_off().find(leads_there);
            if let Some(side) = obstacle_ahead(pack, world, place, it).filter(|_| way_off.is_none())
            {
                return toward(side) | Buttons::A;
            }
            let onward = onward(pack, world, place, it).filter(|&side| sets_going(side));
            let back = Some(it.heading.opposite()).filter(|&side| sets_going(side));
            way_off.or(onward.or_else(|| ways_off().next()).or(back).filter(|_| stands))
        }
        Task::Follow(player) => {
            let partner = view.room.hero(player).filter(|it| it.ride.is_none());
            let gap = |side: &Dir| {
                partner.map(|it| (cell.toward(*side).centre() - it.foot_point()).length())
            };
            ways_off().filter(|_| partner.is_some()).min_by_key(gap)
        }
        _ => None,
    };
    side.map_or(Buttons::empty(), toward)
}

/// The floor nearest to `cell` that no rail, belt, plate or portal is on.
pub(super) fn out_of_the_way(view: &View, cell: CellPos) -> CellPos {
    let layout = view.layout();
    let is_quiet = |&cell: &CellPos| {
        layout.footing(cell) == Terrain::Floor
            && !layout.has_walk_in_portal(cell)
            && layout.object(cell).is_none_or(|it| {
                it.is_steady()
                    && it.mechanism.rail.is_empty()
                    && it.verb.is_none()
                    && !it.is_lever()
            })
    };
    let around = Rect::around(cell.centre(), [3 * CELL as u8; 2]).cells().filter(is_quiet);
    around.min_by_key(|it| (it.centre() - cell.centre()).length()).unwrap_or(cell)
}
