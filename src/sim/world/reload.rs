//! Carrying a party over into a pack that has been edited, where every index may have changed.

use std::sync::Arc;

use super::travel::Party;
use super::{Delve, EntryPoint, World};
use crate::content::Pack;
use crate::content::art::Terrain;
use crate::sim::{Hero, HeroState, Mark, PlaceId, Position, Progress, RoomId, RoomMark};

impl World {
    /// Brings in the delve and the heroes of `earlier`, which was played under the pack `old`.
    /// Each hero stays where they were if there is still ground there. Their rooms start afresh.
    pub(crate) fn carry_over_from(&mut self, pack: &Pack, earlier: &World, old: &Pack) {
        self.tick = earlier.tick;
        if let Some(delve) = earlier.delve.as_ref().filter(|_| pack.undercroft.is_some()) {
            self.delve = Some(delve.clone());
            self.generate_floor(pack);
            self.remap_delve(pack, delve, old);
        }
        for before in earlier.heroes() {
            let here = EntryPoint { at: before.at(), facing: before.facing, ..before.entry };
            let is_between_rooms = matches!(before.state, HeroState::Crossing { .. });
            let spots = [here, before.entry].into_iter().skip(is_between_rooms.into());
            let found = spots.filter_map(|spot| self.same_spot(pack, spot, earlier, old)).next();
            let spot = found.unwrap_or_else(|| self.starting_point(pack));
            let mut hero = Hero::new(before.player, spot, 0);
            let entrance = self.same_spot(pack, before.entrance, earlier, old);
            let entrance = entrance.filter(|it| it.room.place == spot.room.place);
            hero.entrance = entrance.unwrap_or_else(|| self.entrance_before(pack, spot));
            hero.tool = before.tool.and_then(|tool| pack.items.id(old.items.name(tool)));
            self.restore_hero(pack, &mut hero);
            hero.health = before.health.min(hero.health);
            hero.kills = before.kills;
            hero.flame = before.flame.min(pack.fire.as_ref().map_or(0, |fire| fire.frames));
            hero.tethered = before.tethered;
            hero.grace_frames = pack.rules.feel.room_calm;
            self.place_party(pack, Party::from_iter([hero]), spot, HeroState::Free);
            let entry = self.same_spot(pack, before.entry, earlier, old).unwrap_or(spot);
            self.with_hero(pack, before.player, |_, hero| {
                // Placing would stand a partner a little aside.
                hero.position = found.map_or(hero.position, |spot| Position::at(spot.at));
                hero.entry = entry;
            });
        }
    }

    /// What was done in the rooms of a floor counts only if they still lie as they did.
    fn remap_delve(&mut self, pack: &Pack, before: &Delve, old: &Pack) {
        let Some(delve) = &mut self.delve else { return };
        let rooms = &delve.floor.rooms;
        let is_same_floor =
            rooms.iter().map(|it| it.at).eq(before.floor.rooms.iter().map(|it| it.at));
        let renamed = |&mark: &Mark| match mark {
            Mark::Flag(flag) => pack.flags.id(old.flags.name(flag)).map(Mark::Flag),
            Mark::Owns(item) => pack.items.id(old.items.name(item)).map(Mark::Owns),
            _ if !is_same_floor => None,
            Mark::Room(_, RoomMark::Became(..)) => None,
            Mark::Room(room, RoomMark::Fired(trigger)) => {
                ((trigger as usize) < rooms[usize::from(room.index)].triggers.len()).then_some(mark)
            }
            _ => Some(mark),
        };
        let marks = before.progress.marks.iter().filter_map(renamed).collect();
        let mut progress = Progress { marks, ..Progress::clone(&before.progress) };
        progress.carry_over_variables(pack, &before.progress, old);
        for (player, kit) in (0..).zip(&before.progress.kits) {
            let worn = kit.worn.iter().map(|&item| old.items.name(item));
            progress.restore_kit(pack, player, worn, kit.flames);
        }
        delve.progress = Arc::new(progress);
    }

    fn same_spot(
        &self,
        pack: &Pack,
        spot: EntryPoint,
        earlier: &World,
        old: &Pack,
    ) -> Option<EntryPoint> {
        let place = PlaceId::named(pack, spot.room.place.name(old))?;
        let was = earlier.def(old, spot.room);
        let (index, room) =
            (0..).zip(&self.level(pack, place).rooms).find(|(_, it)| match place {
                PlaceId::Undercroft => it.at == was.at,
                PlaceId::Level(_) => it.name == was.name,
            })?;
        let ground = room.grid.get((spot.at + Hero::FOOT_OFFSET).cell())?;
        (ground.terrain == Terrain::Floor)
            .then_some(EntryPoint { room: RoomId { place, index }, ..spot })
    }
}
