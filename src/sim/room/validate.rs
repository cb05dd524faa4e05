//! Whether a room that came from a host or a save state can be stepped and drawn.
//!
//! The rules index with what they hold and do plain arithmetic on it, so every index, point and
//! velocity is checked here. A new field of that kind needs a line here; the `network` and `state`
//! fuzz targets look for one that lacks it.

use super::RoomState;
use super::spawning::ACTOR_LIMIT;
use crate::content::{CELL, CellPos, Pack, Room, Xy};
use crate::sim::{Actor, Hero, HeroState, Missile, PLAYERS, Pickup, SlidingBlock};

/// More missiles or loose pickups than a room ever has. It bounds a tick's work.
const LIST_LIMIT: usize = 1024;
/// Far more than play ever counts to, and far from overflowing.
pub(in crate::sim) const COUNT_LIMIT: u32 = 1 << 31;

/// Whether `vector` is short enough to compute with. Any point, gap or velocity of real play is.
pub(crate) fn is_in_range(vector: Xy) -> bool {
    [vector.x, vector.y].iter().all(|part| part.unsigned_abs() <= 1 << 16)
}

/// Whether `at` is in or just outside `def`. A hero who is crossing starts outside the room, and a
/// shot may end there.
pub(in crate::sim) fn is_near_room(def: &Room, at: Xy) -> bool {
    let reach = |size: i32| -16 * CELL..size + 16 * CELL;
    let size = def.grid.pixels();
    reach(size.x).contains(&at.x) && reach(size.y).contains(&at.y)
}

pub(in crate::sim) fn is_in_room(def: &Room, cell: CellPos) -> bool {
    def.grid.get(cell).is_some()
}

impl RoomState {
    pub(in crate::sim) fn is_valid(&self, pack: &Pack, def: &Room) -> bool {
        self.has_valid_lengths(def)
            && self.heroes.is_sorted_by(|one, next| one.player < next.player)
            && self.heroes.iter().all(|it| it.entry.room == self.id && is_valid_hero(pack, def, it))
            && self.has_valid_entities(pack, def)
            && self.has_valid_cells(pack, def)
            && self.has_valid_overlays(pack, def)
            && self.following.is_valid(pack, def)
            && self.weighed.len() <= def.machinery.controls.len()
            && self.staging.is_valid()
    }

    fn has_valid_lengths(&self, def: &Room) -> bool {
        let [columns, rows] = def.grid.size();
        let cells = (columns * rows) as usize;
        // Each cell of a map may have one of each of these.
        let per_cell = [self.pickups.len(), self.lights.len(), self.timers.len()];
        per_cell.iter().all(|&count| count <= LIST_LIMIT + cells)
            && self.missiles.len() <= LIST_LIMIT
            && self.actors.len() <= ACTOR_LIMIT
            && self.fired.len() == def.triggers.len()
    }

    fn has_valid_entities(&self, pack: &Pack, def: &Room) -> bool {
        let is_valid_actor = |actor: &Actor| {
            actor.is_valid(pack)
                && is_near_room(def, actor.at())
                && actor.spawn.is_none_or(|index| (index as usize) < def.spawns.len())
        };
        let is_valid_missile = |missile: &Missile| {
            missile.is_valid(pack) && is_near_room(def, missile.position.pixel())
        };
        let is_valid_pickup = |pickup: &Pickup| {
            pack.items.has(pickup.item)
                && is_near_room(def, pickup.at)
                && pickup.cell().is_none_or(|cell| is_in_room(def, cell))
        };
        self.actors.iter().all(is_valid_actor)
            && self.missiles.iter().all(is_valid_missile)
            && self.pickups.iter().all(is_valid_pickup)
    }

    fn has_valid_cells(&self, pack: &Pack, def: &Room) -> bool {
        let is_inside = |cell| is_in_room(def, cell);
        let is_object = |object| pack.objects.has(object);
        let is_valid_block = |block: SlidingBlock| {
            is_object(block.object) && is_inside(block.from) && is_inside(block.to)
        };
        self.sliding.is_none_or(is_valid_block)
            && self.lights.iter().all(|light| is_inside(light.cell))
            && self.timers.iter().all(|&(cell, _)| is_inside(cell))
            && self.changes.is_sorted_by(|one, next| one.0 < next.0)
            && self.changes.iter().all(|&(cell, it)| is_inside(cell) && it.is_none_or(is_object))
            && self.covered.iter().all(|&(cell, object)| is_inside(cell) && is_object(object))
    }
}

fn is_valid_hero(pack: &Pack, def: &Room, hero: &Hero) -> bool {
    let is_valid_state = match hero.state {
        HeroState::Dash { velocity } | HeroState::Hurt { knockback: velocity } => {
            is_in_range(velocity)
        }
        HeroState::Leaping { velocity, .. } => is_in_range(velocity),
        HeroState::Guarding(tool) => pack.tools.has(tool),
        HeroState::Pulled { to, speed } => is_near_room(def, to) && is_in_range(Xy::new(speed, 0)),
        HeroState::Talking(talk) => talk.is_valid(pack),
        HeroState::Watching(acting) => acting.is_valid(pack),
        HeroState::Departing(portal) => (portal as usize) < def.portals.len(),
        _ => true,
    };
    let mut points = [hero.at(), hero.entry.at, hero.safe_ground].into_iter().chain(hero.prompt);
    is_valid_state
        && usize::from(hero.player) < PLAYERS
        && points.all(|at| is_near_room(def, at))
        && is_in_range(hero.walk_direction)
        && hero.kills < COUNT_LIMIT
        && hero.tool.is_none_or(|tool| pack.items.has(tool))
        && hero.carrying.is_none_or(|object| pack.objects.has(object))
}
