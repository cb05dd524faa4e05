//! Charms reacting to what happens to their wearers, and those that work at a distance.

use super::motion::{HEADING_LENGTH, turned};
use super::room::Tick;
use super::{EventKind, Hero, PlaceId, Progress, RoomId};
use crate::content::{CellPos, Charm, Id, Level, Occasion, Pack, Proviso, Reaction, RoomIndex, Xy};

/// No charm launches anything in a room that has this many missiles.
pub(super) const MISSILE_LIMIT: usize = 32;
/// Pixels that attracted loot moves in a frame.
const ATTRACTION: i32 = 2;
const LOW_HEALTH: u8 = 2;

impl Reaction {
    /// Whether it would follow its occasion for `hero` now.
    pub(crate) fn is_due(&self, hero: &Hero, progress: &Progress) -> bool {
        let is_allowed = self.only.is_none_or(|proviso| match proviso {
            Proviso::Burning => hero.is_burning(),
            Proviso::FullHealth => hero.health >= progress.full_health(),
            Proviso::LowHealth => hero.health <= LOW_HEALTH,
        });
        let is_counted = self.on != Occasion::Kill || hero.kills.is_multiple_of(self.every.into());
        hero.health > 0 && is_allowed && is_counted
    }
}

impl Tick<'_> {
    /// Whether `hero` wears a charm that `has` some behaviour.
    pub fn wears(&self, hero: &Hero, has: impl Fn(&Charm) -> bool) -> bool {
        self.progress.charms(self.pack, hero.player).any(has)
    }

    /// Carries out what the charms of `hero` do on this `occasion`.
    pub fn react(&mut self, hero: &mut Hero, occasion: Occasion) {
        let charms = self.progress.charms(self.pack, hero.player);
        for reaction in charms.filter_map(|charm| charm.reaction.as_ref()) {
            if reaction.on == occasion && reaction.is_due(hero, self.progress) {
                self.carry_out(hero, reaction);
            }
        }
    }

    fn carry_out(&mut self, hero: &mut Hero, reaction: &Reaction) {
        let has_room = self.room.missiles.len() + usize::from(reaction.ways) <= MISSILE_LIMIT;
        if let Some(tool) = reaction.launch.filter(|_| has_room) {
            let ways = i32::from(reaction.ways);
            for way in 0..ways {
                let aim = turned(hero.facing.step() * HEADING_LENGTH, way * 16 / ways);
                self.launch_from_body(hero, tool, aim);
            }
            self.emit(hero.at(), EventKind::ToolUsed(tool));
        }
        let healed = hero.health.saturating_add(reaction.heal).min(self.progress.full_health());
        if healed > hero.health {
            hero.health = healed;
            self.emit(hero.at(), EventKind::Healed);
        }
        if reaction.refills_dash && std::mem::take(&mut hero.dash_cooldown) > 0 {
            self.emit(hero.at(), EventKind::DashReady(hero.player));
        }
        // A blade that is lit already must not set this off again.
        if reaction.kindles && !hero.is_burning() {
            self.kindle(hero);
        }
    }

    /// Draws the loot near `hero` toward them. Treasure stays, since puzzles guard it.
    pub fn attract_loot(&mut self, hero: &Hero) {
        let charms = self.progress.charms(self.pack, hero.player);
        let Some(radius) = charms.map(|charm| i32::from(charm.attracts)).max() else { return };
        for pickup in self.room.pickups.iter_mut().filter(|pickup| !pickup.is_treasure()) {
            let gap = hero.at() - pickup.at;
            if gap.length() < radius {
                pickup.at = pickup.at + gap.with_length(ATTRACTION.min(gap.length()));
            }
        }
    }
}

impl Progress {
    /// How far from `at` the nearest secret of `room` lies that is not yet taken.
    pub fn distance_to_secret(&self, pack: &Pack, room: RoomId, at: Xy) -> Option<i32> {
        let is_waiting = |&&(level, index, cell): &&(Id<Level>, RoomIndex, CellPos)| {
            room == RoomId { place: PlaceId::Level(level), index } && !self.is_taken(room, cell)
        };
        pack.secrets.iter().filter(is_waiting).map(|it| (it.2.centre() - at).length()).min()
    }
}
