//! Fetching fire, and carrying it to a lamp, a foe or the next room before it goes out.

use super::exit::Exit;
use super::route::{ANYWHERE, Route};
use super::task::Task;
use super::tools;
use super::view::View;
use crate::content::{
    Behaviour, CELL, CellPos, Destination, Id, Object, Rect, SUBPIXELS, Strike, Weapon,
};
use crate::sim::{Actor, Hero, Position, RoomId, RoomMark};

/// How far around a cell fires and lamps are looked for, in pixels.
const SEARCH_RADIUS: i32 = 24 * CELL;
/// How many of the nearest fires, or lamps, are tried.
const CANDIDATES: usize = 4;
/// Frames allowed for lining up and swinging at the end of a walk.
const SWING_FRAMES: i32 = 24;
/// Frames that a blade may have burned and still count as just lit.
const FRESH_FRAMES: u16 = 30;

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

pub(super) fn stored_flames(view: &View) -> u8 {
    view.progress.kit(view.hero.player).flames
}

pub(super) fn has_fresh_flame(view: &View) -> bool {
    let frames = view.pack.fire.as_ref().map_or(0, |fire| fire.frames);
    view.hero.is_burning() && frames.saturating_sub(view.hero.flame) < FRESH_FRAMES
}

/// The cells around `centre` whose object `is_wanted`, nearest first.
fn cells_near(view: &View, centre: CellPos, is_wanted: impl Fn(&Object) -> bool) -> Vec<CellPos> {
    let at = centre.centre();
    let size = view.def.grid.pixels();
    let area = Rect {
        left: (at.x - SEARCH_RADIUS).max(0),
        top: (at.y - SEARCH_RADIUS).max(0),
        right: (at.x + SEARCH_RADIUS).min(size.x),
        bottom: (at.y + SEARCH_RADIUS).min(size.y),
    };
    let mut cells: Vec<_> =
        area.cells().filter(|&cell| view.object(cell).is_some_and(&is_wanted)).collect();
    cells.sort_by_key(|cell| (cell.centre() - at).length());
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
    Route::plan(view, cell, ANYWHERE, |it| it.x.abs_diff(cell.x) + it.y.abs_diff(cell.y) == 1)
}

/// Whether the flame of the hero of `view` lasts until they have struck `target`.
fn lasts_to(view: &View, target: CellPos) -> bool {
    if !view.hero.is_burning() {
        return false;
    }
    let route = route_beside(view, target);
    let frames = route.pixels() * SUBPIXELS / view.pack.rules.feel.walk.0 + SWING_FRAMES;
    // A gust that comes and goes may be dodged.
    let always_snuffs = |cell| view.object(cell).is_some_and(|it| it.snuffs && it.lasts == 0);
    route.arrives && frames < view.hero.flame.into() && !route.cells().any(always_snuffs)
}

/// Whether a flame taken from `fire`, which the hero can reach, lasts to `target`.
fn lasts_from(view: &View, fire: CellPos, target: CellPos) -> bool {
    let route = route_beside(view, fire);
    let Some((end, rules)) = route.end().zip(view.pack.fire.as_ref()) else { return false };
    let mut hero = *view.hero;
    hero.position = Position::at(end.centre() - Hero::FOOT_OFFSET);
    hero.flame = rules.frames.saturating_sub(FRESH_FRAMES);
    route.arrives && lasts_to(&View { hero: &hero, ..*view }, target)
}

fn light(view: &View, cell: CellPos) -> Option<Task> {
    Some(Task::Light(cell, view.room.object_at(view.def, cell)?))
}

/// The next thing to do to bring fire to `target` in one trip.
fn direct(view: &View, target: CellPos) -> Option<Task> {
    if stored_flames(view) > 0 || lasts_to(view, target) {
        return light(view, target);
    }
    let has_lantern = tools::doing(view, Behaviour::Store).is_some();
    let serves = |&fire: &CellPos| match has_lantern {
        true => route_beside(view, fire).arrives,
        false => lasts_from(view, fire, target),
    };
    fires_near(view, target).into_iter().find(serves).map(|fire| Task::TakeFire(fire, target))
}

/// The next thing to do to burn the object in `target`. If no flame lasts that far, it is to light a
/// lamp on the way.
pub(super) fn task_for(view: &View, target: CellPos) -> Option<Task> {
    if !can_carry(view) || !view.object(target).is_some_and(wants_fire) {
        return None;
    }
    direct(view, target).or_else(|| {
        let lamps = cells_near(view, target, |object| is_cold_lamp(view, object));
        let others = lamps.into_iter().filter(|&lamp| lamp != target);
        others.take(2 * CANDIDATES).find_map(|lamp| direct(view, lamp))
    })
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
        !has_fresh_flame(view) && beyond.is_some_and(|room| lacks_fire(view, room))
    };
    let way_out = exit.at(view.def).cell();
    let fires = (can_fill || is_needed()).then(|| fires_near(view, way_out))?;
    let fire = fires.into_iter().find(|&fire| route_beside(view, fire).arrives)?;
    Some(Task::TakeFire(fire, way_out))
}

/// The way to a neighbouring room with a fire, for a hero who has none in a room that needs it. That
/// is so after loading, since a save keeps no burning blade.
pub(super) fn way_back(view: &View) -> Option<Exit> {
    let is_cold = can_carry(view) && !view.hero.is_burning() && stored_flames(view) == 0;
    let is_dungeon = view.world.level(view.pack, view.room.id.place).is_dungeon;
    if !is_cold
        || !is_dungeon
        || !lacks_fire(view, view.room.id)
        || !fires_near(view, view.here()).is_empty()
    {
        return None;
    }
    let has_fire = |room| {
        let mut objects = view.world.def(view.pack, room).grid.iter().filter_map(|it| it.1.object);
        objects.any(|object| view.pack.objects[object].burns)
    };
    Exit::all(view.def).find(|&exit| {
        exit.is_open(view)
            && room_beyond(view, exit).is_some_and(has_fire)
            && Task::Leave(exit).route(view).arrives
    })
}

/// The room of this dungeon that `exit` leads to.
fn room_beyond(view: &View, exit: Exit) -> Option<RoomId> {
    let here = view.room.id;
    let entry = match exit {
        Exit::Door(side) => view.world.beyond_door(view.pack, here, side)?,
        Exit::Ride(..) => return None,
        Exit::Portal(index) => match view.def.portals[index].to {
            Destination::Within(entrance) => view.world.entrance(view.pack, here.place, entrance),
            _ => return None,
        },
    };
    Some(entry.room)
}

/// Whether `room`, as a party finds it, has something to light and nothing to light it from.
fn lacks_fire(view: &View, room: RoomId) -> bool {
    let objects = &view.pack.objects;
    let found = |cell: CellPos, drawn: Id<Object>| {
        let is_struck = view.progress.room_marks(room).any(|it| it == RoomMark::Struck(cell));
        if is_struck { objects[drawn].becomes } else { Some(drawn) }
    };
    let cells = view.world.def(view.pack, room).grid.iter();
    let present: Vec<_> = cells.filter_map(|(at, cell)| found(at, cell.object?)).collect();
    present.iter().any(|&it| wants_fire(&objects[it]))
        && !present.iter().any(|&it| objects[it].burns)
}

/// Whether only a burning blade would hurt `foe` now, and there is fire to be had.
pub(super) fn is_needed_for(view: &View, foe: &Actor) -> bool {
    can_carry(view)
        && !foe.is_vulnerable_to(view.pack, view.blade())
        && foe.is_vulnerable_to(view.pack, Strike { burns: true, ..view.blade() })
        && tools::against(view, foe, false).is_none()
        && (stored_flames(view) > 0 || !fires_near(view, view.here()).is_empty())
}

/// Getting a flame for `task`, if that is a fight which needs one.
pub(super) fn before_fight(view: &View, task: Task) -> Option<Task> {
    let Task::Fight(serial) = task else { return None };
    let foe = view.actor(serial).filter(|foe| is_needed_for(view, foe))?;
    if stored_flames(view) > 0 {
        return Some(Task::Kindle);
    }
    let mut fires = fires_near(view, view.here()).into_iter();
    let fire = fires.find(|&fire| route_beside(view, fire).arrives)?;
    Some(Task::TakeFire(fire, foe.at().cell()))
}
