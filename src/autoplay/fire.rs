//! Fetching fire, and carrying it to a lamp, a foe or the next room before it goes out.

use super::aim;
use super::exit::Exit;
use super::moves::protection;
use super::route::{ANYWHERE, Route};
use super::task::Task;
use super::tools;
use super::view::View;
use crate::content::art::Terrain;
use crate::content::{
    Behaviour, CELL, CellPos, Destination, Dir, Id, Item, Object, SUBPIXELS, Strike, Weapon,
};
use crate::sim::{Actor, Hero, PlacedMovable, Position, RoomId};

/// How far around a cell fires and lamps are looked for, in cells.
const SEARCH_RADIUS: i32 = 24;
/// How many of the nearest fires, or lamps, are tried.
const CANDIDATES: usize = 4;
/// Cells to look at for a way that one flame lasts.
const FLAME_SEARCH: usize = 900;
/// How far out of its way it goes on a map to fill a lantern, in pixels.
const FILLING_DETOUR: i32 = 12 * CELL;
/// Frames allowed for lining up and swinging at the end of a walk.
const SWING_FRAMES: i32 = 24;
/// Frames that a blade may have burned before it is worth lighting again.
const SPARE_FRAMES: u16 = 30;

/// Whether a burning blade changes `object`, and a cold one does not.
fn wants_fire(object: &Object) -> bool {
    object.struck_by.contains(&Weapon::Fire) && !object.struck_by.contains(&Weapon::Sword)
}

/// Whether lighting `object` leaves a fire.
fn is_cold_lamp(view: &View, object: &Object) -> bool {
    wants_fire(object) && object.becomes.is_some_and(|lit| view.pack.objects[lit].burns)
}

/// Whether the party has the means to carry fire.
fn can_carry(view: &View) -> bool {
    view.pack.fire.is_some() && view.progress.sword(view.pack).is_some()
}

/// The lantern or the charm that would light the blade anywhere.
pub(super) fn kindler(view: &View) -> Option<Id<Item>> {
    let lantern = || tools::doing(view, Behaviour::Store).filter(|_| stored_flames(view) > 0);
    tools::charm(view, |it| tools::at_will(view, it).is_some_and(|it| it.kindles)).or_else(lantern)
}

fn stored_flames(view: &View) -> u8 {
    view.progress.kit(view.hero.player).flames
}

pub(super) fn has_full_flame(view: &View) -> bool {
    let frames = view.pack.fire.as_ref().map_or(0, |fire| fire.frames);
    view.hero.is_burning() && frames.saturating_sub(view.hero.flame) < SPARE_FRAMES
}

/// The cells around `centre` whose object `is_wanted`, nearest first.
fn cells_near(view: &View, centre: CellPos, is_wanted: impl Fn(&Object) -> bool) -> Vec<CellPos> {
    let at = centre.centre();
    let [width, height] = view.def.grid.size();
    let span = |middle: i32, end: i32| {
        (middle - SEARCH_RADIUS).max(0)..(middle + SEARCH_RADIUS + 1).min(end)
    };
    let rows = span(centre.y, height);
    let fixed = span(centre.x, width).flat_map(|x| view.room.column(view.def, x, rows.clone()));
    let movables = view.room.movables.iter().map(|it| (it.cells[1], Some(it.object)));
    let found = fixed.map(|(cell, _, object)| (cell, object)).chain(movables);
    let found = found.filter(|(_, id)| id.is_some_and(|id| is_wanted(&view.pack.objects[id])));
    let mut cells: Vec<_> =
        found.map(|(cell, _)| cell).filter(|&it| view.object(it).is_some_and(&is_wanted)).collect();
    cells.sort_by_cached_key(|cell| ((cell.centre() - at).length(), cell.y));
    cells
}

/// The fires around `centre` that A swings at, rather than lifting or reading them.
fn fires_near(view: &View, centre: CellPos) -> Vec<CellPos> {
    let mut fires = cells_near(view, centre, |object| object.burns);
    fires.retain(|&cell| !view.layout().is_interactive(cell));
    fires.truncate(CANDIDATES);
    fires
}

/// The way to stand where a swing reaches `cell`.
pub(super) fn route_beside(view: &View, cell: CellPos) -> Route {
    Route::plan(view, cell, ANYWHERE, |it| is_beside(it, cell))
}

fn is_beside(one: CellPos, other: CellPos) -> bool {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1
}

/// Whether the flame of the hero of `view` lasts until they have struck `target`.
fn lasts_to(view: &View, target: CellPos) -> bool {
    let frames_for = |pixels| pixels * SUBPIXELS / view.pack.rules.feel.walk.0 + SWING_FRAMES;
    let straight = (target.centre() - view.here().centre()).length() - CELL;
    if !view.hero.is_burning() || frames_for(straight) >= view.hero.flame.into() {
        return false;
    }
    let route = Route::plan(view, target, FLAME_SEARCH, |it| is_beside(it, target));
    let frames = frames_for(route.pixels());
    // A gust that comes and goes may be dodged.
    let always_snuffs = |cell| {
        view.object(cell)
            .is_some_and(|it| it.snuffs && it.lasts == 0 && protection(view, it).is_none())
    };
    route.arrives && frames < view.hero.flame.into() && !route.cells().any(always_snuffs)
}

/// Whether a swing from `cell` takes fire from `fire`, and does not send it off along rails.
fn is_stance(view: &View, cell: CellPos, fire: CellPos) -> bool {
    let sends_off = |it: &PlacedMovable| {
        let away = Dir::nearest(fire.centre() - cell.centre());
        view.pack.objects[it.object].struck_by.contains(&Weapon::Sword)
            && view.world.can_set_going(view.pack, it.index, away)
    };
    is_beside(cell, fire)
        && !view.layout().is_snuffing(cell)
        && !view.room.movable_at(fire).is_some_and(sends_off)
}

/// The nearest cell beside `fire` that the hero can reach, and from which a flame lasts to `target`.
fn stance_for(view: &View, fire: CellPos, target: CellPos) -> Option<CellPos> {
    let flame = view.pack.fire.as_ref()?.frames.saturating_sub(SPARE_FRAMES);
    let lasts = |cell: CellPos| {
        let mut hero = *view.hero;
        hero.position = Position::at(cell.centre() - Hero::FOOT_OFFSET);
        hero.flame = flame;
        lasts_to(&View { hero: &hero, ..*view }, target)
    };
    let mut cells = Dir::ALL.map(|side| fire.toward(side));
    cells.sort_by_key(|cell| view.distance_to(cell.centre()));
    cells.into_iter().find(|&cell| {
        view.footing(cell) == Terrain::Floor
            && is_stance(view, cell, fire)
            && lasts(cell)
            && Route::onto(view, cell, ANYWHERE).arrives
    })
}

/// Taking fire from the nearest side of `fire` that is dry, if the hero can get there.
fn take(view: &View, fire: CellPos) -> Option<Task> {
    let route = Route::plan(view, fire, ANYWHERE, |it| is_stance(view, it, fire));
    Some(Task::TakeFire(fire, route.end().filter(|_| route.arrives)?))
}

fn light(view: &View, cell: CellPos) -> Option<Task> {
    Some(Task::Light(cell, view.layout().object_id(cell)?))
}

/// Lighting `target` with the flame that the hero has, or can make.
pub(super) fn light_now(view: &View, target: CellPos) -> Option<Task> {
    light(view, target).filter(|_| kindler(view).is_some() || lasts_to(view, target))
}

/// Whether the object in `cell` is one to carry fire to.
pub(super) fn is_target(view: &View, cell: CellPos) -> bool {
    can_carry(view) && view.object(cell).is_some_and(wants_fire)
}

/// The next thing to do to bring fire to `target` in one trip.
fn direct(view: &View, target: CellPos) -> Option<Task> {
    if let Some(task) = light_now(view, target) {
        return Some(task);
    }
    let has_lantern = tools::doing(view, Behaviour::Store).is_some();
    fires_near(view, target).into_iter().find_map(|fire| match has_lantern {
        true => take(view, fire),
        false => Some(Task::TakeFire(fire, stance_for(view, fire, target)?)),
    })
}

/// The next thing to do to burn the object in `target`. If no flame lasts that far, it is to light a
/// lamp on the way.
pub(super) fn task_for(view: &View, target: CellPos) -> Option<Task> {
    // In a dungeon, a lamp near one that is out of reach may be there to throw through.
    let is_worth_trying = || view.is_in_dungeon() || route_beside(view, target).arrives;
    if !is_target(view, target) || !is_worth_trying() {
        return None;
    }
    direct(view, target).or_else(|| {
        let lamps = cells_near(view, target, |object| is_cold_lamp(view, object));
        let others = lamps.into_iter().filter(|&lamp| lamp != target);
        // One that burns out is of use only as the last step.
        let helps = |&lamp: &CellPos| {
            let lit = view.object(lamp).and_then(|it| it.becomes);
            lit.is_some_and(|it| view.pack.objects[it].lasts == 0)
                || stance_for(view, lamp, target).is_some()
        };
        others.take(2 * CANDIDATES).filter(helps).find_map(|lamp| direct(view, lamp))
    })
}

/// Whether a shot toward `side` is for something that only fire changes, and should wait for a
/// movable to bring some into its line.
pub(super) fn awaits_passing_fire(view: &View, side: Dir) -> bool {
    /// How far from the line the middle of a fire may be, in pixels.
    const SLACK: i32 = 3;
    let layout = view.layout();
    let mut line = aim::line(view.here(), side);
    let end = line.find(|&it| layout.stops_missiles(it) && !layout.is_open_fire(it));
    let is_lit_already = |cell| layout.ground(cell).is_some_and(|it| it.burns);
    let is_in_line = |it: &PlacedMovable| {
        let gap = it.at - view.here().centre();
        view.pack.objects[it.object].burns
            && gap.along(side) > 0
            && gap.along(side.clockwise()).abs() <= SLACK
    };
    view.is_anything_carried()
        && end.is_some_and(|end| is_target(view, end))
        && !aim::line(view.here(), side).take_while(|&it| Some(it) != end).any(is_lit_already)
        && !view.room.movables.iter().any(is_in_line)
}

/// Tasks for the solid things near the hero that only fire clears.
pub(super) fn obstacles(view: &View) -> Vec<Task> {
    if !can_carry(view) {
        return Vec::new();
    }
    let is_obstacle = |it: &Object| it.solid && wants_fire(it) && !is_cold_lamp(view, it);
    let cells = cells_near(view, view.here(), is_obstacle).into_iter();
    let in_reach = cells.take(4 * CANDIDATES).filter(|&cell| route_beside(view, cell).arrives);
    in_reach.take(CANDIDATES).filter_map(|cell| task_for(view, cell)).collect()
}

/// Lighting a lamp with the flame in hand, where there is no other fire to go back to.
pub(super) fn keep_flame(view: &View) -> Option<Task> {
    if !view.hero.is_burning() || !fires_near(view, view.here()).is_empty() {
        return None;
    }
    let mut wanting = cells_near(view, view.here(), wants_fire);
    wanting.sort_by_key(|&cell| !view.object(cell).is_some_and(|it| is_cold_lamp(view, it)));
    light(view, wanting.into_iter().take(CANDIDATES).find(|&cell| lasts_to(view, cell))?)
}

/// Taking fire before leaving by `exit`: to fill a lantern, or for a room that needs fire and has none.
pub(super) fn before_leaving(view: &View, exit: Exit) -> Option<Task> {
    if !can_carry(view) {
        return None;
    }
    let can_fill = stored_flames(view) < view.progress.flame_capacity(view.pack);
    let is_needed = || {
        let beyond = room_beyond(view, exit);
        !has_full_flame(view) && beyond.is_some_and(|room| lacks_fire(view, room))
    };
    let way_out = exit.at(view.def).cell();
    let fires = (can_fill || is_needed()).then(|| fires_near(view, way_out))?;
    let is_on_the_way = |task: &Task| {
        view.is_in_dungeon()
            || task.route(view).pixels() < FILLING_DETOUR + view.distance_to(way_out.centre())
    };
    fires.into_iter().find_map(|fire| take(view, fire).filter(is_on_the_way))
}

/// The way to a neighbouring room with a fire, for a hero who has none in a room that needs it. That
/// is so after loading, since a save keeps no burning blade.
pub(super) fn way_back(view: &View) -> Option<Exit> {
    let is_cold = can_carry(view) && !view.hero.is_burning() && kindler(view).is_none();
    let is_dungeon = view.is_in_dungeon();
    if !is_cold
        || !is_dungeon
        || !lacks_fire(view, view.room.id)
        || !fires_near(view, view.here()).is_empty()
    {
        return None;
    }
    let has_fire = |room| objects_in(view, room).any(|it| it.burns);
    Exit::all(view.def).find(|&exit| {
        exit.is_open(view)
            && room_beyond(view, exit).is_some_and(has_fire)
            && Task::Leave(exit).route(view).arrives
    })
}

/// The room of this dungeon that `exit` leads to, unless that is by a fall.
fn room_beyond(view: &View, exit: Exit) -> Option<RoomId> {
    let here = view.room.id;
    let entry = match exit {
        Exit::Door(side) => view.world.beyond_door(view.pack, here, side)?,
        Exit::Ride(..) => return None,
        Exit::Portal(index) if view.def.portals[index].is_fall => return None,
        Exit::Portal(index) => match view.def.portals[index].to {
            Destination::Within(entrance) => view.world.entrance(view.pack, here.place, entrance),
            _ => return None,
        },
    };
    Some(entry.room)
}

/// The objects that a party would find in `room`.
fn objects_in<'a>(view: &'a View, room: RoomId) -> impl Iterator<Item = &'a Object> {
    let cells = view.world.def(view.pack, room).grid.iter();
    cells.filter_map(move |(cell, _)| view.world.object_in(view.pack, room, cell))
}

/// Whether `room` has something to light and nothing to light it from.
fn lacks_fire(view: &View, room: RoomId) -> bool {
    objects_in(view, room).any(wants_fire) && !objects_in(view, room).any(|it| it.burns)
}

/// Whether the flame on the blade is what `task` is for.
pub(super) fn is_carried_for(view: &View, task: Task) -> bool {
    let is_wanted = || match task {
        Task::Light(..) => true,
        Task::Leave(exit) if view.hero.is_burning() => {
            let is_dungeon = view.is_in_dungeon();
            is_dungeon
                && room_beyond(view, exit).is_some_and(|room| lacks_fire(view, room))
                && lasts_to(view, exit.at(view.def).cell())
        }
        _ => false,
    };
    is_wanted() && kindler(view).is_none()
}

/// Whether only a burning blade would hurt `foe` now, and there is fire to be had.
pub(super) fn is_needed_for(view: &View, foe: &Actor) -> bool {
    can_carry(view)
        && !foe.is_vulnerable_to(view.pack, view.blade())
        && foe.is_vulnerable_to(view.pack, Strike { burns: true, ..view.blade() })
        && tools::against(view, foe, false).is_none()
        && (kindler(view).is_some() || !fires_near(view, view.here()).is_empty())
}

/// Getting a flame for `task`, if that is a fight which needs one.
pub(super) fn before_fight(view: &View, task: Task) -> Option<Task> {
    let Task::Fight(serial) = task else { return None };
    view.actor(serial).filter(|foe| is_needed_for(view, foe))?;
    if kindler(view).is_some() {
        return Some(Task::Kindle);
    }
    fires_near(view, view.here()).into_iter().find_map(|fire| take(view, fire))
}
