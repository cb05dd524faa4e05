//! Keeping what appears from doing so on top of a hero.

use super::Actor;
use crate::content::{Rect, Role, SUBPIXELS, Xy};
use crate::sim::Hero;
use crate::sim::motion::{HEADING_LENGTH, turned};
use crate::sim::room::Tick;

/// The gap that is left between the two, in pixels.
const CLEARANCE: u8 = 8;
/// The most that an enemy is moved, in pixels.
const FARTHEST: i32 = 40;

impl Tick<'_> {
    /// With `fair_fights`, moves an enemy that is appearing to the nearest spot clear of heroes. If it
    /// has none, or is a boss, the heroes under it get time to leave instead.
    pub(in crate::sim) fn appear_clear_of_heroes(&mut self, actor: &mut Actor) {
        let pack = self.pack;
        let species = &pack.species[actor.species];
        let size = species.body.map(|side| side.saturating_add(2 * CLEARANCE));
        let covers = |at: Xy, hero: &Hero| Rect::around(at, size).overlaps(hero.body());
        let is_clear = |at: Xy| !self.room.heroes.iter().any(|hero| covers(at, hero));
        if !self.feel().fair_fights || !species.is_foe() || is_clear(actor.at()) {
            return;
        }
        let away = self.offset_to_target(actor).filter(|&gap| gap != Xy::ZERO);
        let away = away.map_or(actor.facing.step(), |gap| gap * -1).with_length(HEADING_LENGTH);
        let moved = |(far, turn): (i32, i32)| {
            let mut moved = actor.clone();
            self.move_actor(&mut moved, turned(away, turn).with_length(far * SUBPIXELS), false);
            moved.position
        };
        let turns = |far| [0, 2, -2, 4, -4, 6, -6, 8].map(|turn| (far, turn));
        let mut spots = (4..=FARTHEST).step_by(4).flat_map(turns).map(moved);
        match spots.find(|spot| species.role == Role::Enemy && is_clear(spot.pixel())) {
            Some(spot) => actor.position = spot,
            None => {
                for hero in self.room.heroes.iter_mut().filter(|hero| covers(actor.at(), hero)) {
                    hero.grace_frames = hero.grace_frames.max(pack.rules.feel.room_calm);
                }
            }
        }
    }

    /// [`Self::appear_clear_of_heroes`], for the actor that was added last.
    pub(in crate::sim) fn place_newcomer(&mut self) {
        if let Some(mut actor) = self.room.actors.pop() {
            self.appear_clear_of_heroes(&mut actor);
            self.room.actors.push(actor);
        }
    }
}
