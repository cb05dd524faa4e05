//! Whether a room that came from a host can be stepped and drawn.
//!
//! The rules index with what they hold and do plain arithmetic on it, so every index, point and
//! velocity is checked here. A new field of that kind needs a line here, and the `network` fuzz
//! target finds one that lacks it.

use super::RoomState;
use super::spawning::ACTOR_LIMIT;
use crate::content::{CELL, CellPos, Pack, Room, Xy};
use crate::sim::{Hero, HeroState, PLAYERS};

/// More missiles, pickups, glows or timers than a room ever has. It bounds a tick's work.
const CROWD: usize = 1024;
/// Far more than play ever counts to, and far from overflowing.
pub(in crate::sim) const COUNT_LIMIT: u32 = 1 << 31;

/// Whether `vector` is short enough to compute with. Any gap or velocity of real play is.
pub(crate) fn is_modest(vector: Xy) -> bool {
    [vector.x, vector.y].iter().all(|part| part.unsigned_abs() <= 1 << 16)
}

/// Whether `at` is in or just outside `def`. A hero who is crossing starts outside the room, and a
/// shot may end there.
pub(in crate::sim) fn is_near_room(def: &Room, at: Xy) -> bool {
    let reach = |size: i32| -16 * CELL..size + 16 * CELL;
    let size = def.grid.pixels();
    reach(size.x).contains(&at.x) && reach(size.y).contains(&at.y)
}

impl RoomState {
    pub(in crate::sim) fn fits(&self, pack: &Pack, def: &Room) -> bool {
        let is_about = |at: Xy| is_near_room(def, at);
        let is_inside = |cell: CellPos| def.grid.get(cell).is_some();
        let is_object = |object| pack.objects.has(object);
        let hero_fits = |hero: &Hero| {
            let state_fits = match hero.state {
                HeroState::Dash { velocity } | HeroState::Hurt { knockback: velocity } => {
                    is_modest(velocity)
                }
                HeroState::Pulled { to } => is_about(to),
                HeroState::Talking(talk) => talk.fits(pack),
                HeroState::Departing(portal) => (portal as usize) < def.portals.len(),
                _ => true,
            };
            state_fits
                && usize::from(hero.slot) < PLAYERS
                && hero.entry.room == self.id
                && [hero.at(), hero.entry.at, hero.safe_ground]
                    .into_iter()
                    .chain(hero.prompt)
                    .all(is_about)
                && hero.kills < COUNT_LIMIT
                && hero.tool.is_none_or(|tool| pack.items.has(tool))
                && hero.carrying.is_none_or(is_object)
        };
        let crowds =
            [self.missiles.len(), self.pickups.len(), self.lights.len(), self.timers.len()];
        crowds.iter().all(|&count| count <= CROWD)
            && self.actors.len() <= ACTOR_LIMIT
            && self.fired.len() == def.triggers.len()
            && self.heroes.is_sorted_by(|one, next| one.slot < next.slot)
            && self.heroes.iter().all(hero_fits)
            && self.actors.iter().all(|actor| {
                let is_spawn = |index| (index as usize) < def.spawns.len();
                actor.fits(pack) && is_about(actor.at()) && actor.spawn.is_none_or(is_spawn)
            })
            && self.missiles.iter().all(|it| it.fits(pack) && is_about(it.position.pixel()))
            && self.pickups.iter().all(|pickup| pack.items.has(pickup.item) && is_about(pickup.at))
            && self
                .sliding
                .is_none_or(|it| is_object(it.object) && is_inside(it.from) && is_inside(it.to))
            && self.lights.iter().all(|source| is_inside(source.cell))
            && self.timers.iter().all(|&(cell, _)| is_inside(cell))
            && self.changes.iter().all(|&(cell, it)| is_inside(cell) && it.is_none_or(is_object))
            && self.covered.iter().all(|&(cell, object)| is_inside(cell) && is_object(object))
    }
}
