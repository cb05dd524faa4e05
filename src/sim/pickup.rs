//! Items lying on the floor.

use serde::{Deserialize, Serialize};

use super::Hero;
use super::room::{Request, Tick};

use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Effect, Feel, Id, Item, ItemKind, Loot, Rect, Spawns, Xy};

/// Frames before a new pickup can be taken, so that it is seen.
const PICKUP_DELAY: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Origin {
    /// Left by chance, and gone after a while.
    Loot,
    /// Placed in this cell by the room's author.
    Placed(CellPos),
    /// Dropped in this cell by a trigger.
    Dropped(CellPos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub item: Id<Item>,
    pub at: Xy,
    /// Frames since it appeared.
    pub age: u16,
    origin: Origin,
}

impl Pickup {
    /// Whether it stays until it is taken, and is taken only once.
    pub(crate) fn is_treasure(&self) -> bool {
        self.origin != Origin::Loot
    }

    /// Frames until it vanishes, unless it is treasure.
    pub(crate) fn frames_left(&self, feel: &Feel) -> Option<u16> {
        (!self.is_treasure()).then(|| feel.drop_life.saturating_sub(self.age))
    }

    /// Whether it can be removed when no hero is near. A trigger would not drop its item again.
    pub(super) fn comes_back(&self) -> bool {
        !matches!(self.origin, Origin::Dropped(_))
    }

    pub(super) fn rect(&self) -> Rect {
        Rect::around(self.at, [10, 12])
    }

    pub(super) fn cell(&self) -> Option<CellPos> {
        match self.origin {
            Origin::Loot => None,
            Origin::Placed(cell) | Origin::Dropped(cell) => Some(cell),
        }
    }
}

impl Tick<'_> {
    /// Rolls for one of `drops`, and leaves it at `at` if a hero could stand there.
    pub fn drop_loot(&mut self, drops: &[Loot], at: Xy) {
        if drops.is_empty() || self.is_unseen || self.footing(at.cell()) != Terrain::Floor {
            return;
        }
        let mut roll = self.room.rng.between(0, 99);
        for &Loot { item, chance } in drops {
            let heals = matches!(self.pack.items[item].kind, ItemKind::Health(_));
            let scale = if heals { self.scaling.hearts.into() } else { 100 };
            match roll.checked_sub(u32::from(chance) * scale / 100) {
                Some(rest) => roll = rest,
                None => return self.add_pickup(item, at, Origin::Loot),
            }
        }
    }

    pub fn drop_treasure(&mut self, item: Id<Item>, cell: CellPos) {
        self.add_pickup(item, cell.centre(), Origin::Dropped(cell));
    }

    /// Lays out the item that belongs to `cell`, if nothing solid holds it and it is not taken.
    pub fn reveal_item(&mut self, cell: CellPos) {
        let Some(item) = self.def.props.get(&cell).and_then(|prop| prop.item) else { return };
        let awaits_chest = self
            .def
            .triggers
            .iter()
            .flat_map(|trigger| &trigger.effects)
            .any(|effect| matches!(*effect, Effect::Put(at, Some(_)) if at == cell));
        if !awaits_chest
            && !self.object(cell).is_some_and(|(_, object)| object.solid)
            && !self.progress.is_taken(self.room.id, cell)
            && !self.room.pickups.iter().any(|pickup| pickup.cell() == Some(cell))
        {
            self.add_pickup(item, cell.centre(), Origin::Placed(cell));
        }
    }

    pub fn reveal_items_in(&mut self, chunk: Xy) {
        let first = (chunk * Spawns::CHUNK).cell();
        for x in first.x..first.x + Spawns::CHUNK / CELL {
            let column = CellPos::new(x, first.y)..CellPos::new(x, first.y + Spawns::CHUNK / CELL);
            self.def.props.range(column).for_each(|(&cell, _)| self.reveal_item(cell));
        }
    }

    fn add_pickup(&mut self, item: Id<Item>, at: Xy, origin: Origin) {
        self.room.pickups.push(Pickup { item, at, age: 0, origin });
    }

    pub fn step_pickups(&mut self) {
        let feel = self.feel();
        let room = &mut *self.room;
        let requests = &mut self.outbox.requests;
        let is_waited_for =
            feel.fair_fights && room.heroes.iter().all(Hero::is_reading_or_watching);
        room.pickups.retain_mut(|pickup| {
            pickup.age = pickup.age.saturating_add(1);
            if is_waited_for && !pickup.is_treasure() {
                pickup.age = pickup.age.min(feel.drop_life / 2);
            }
            let taker = room.heroes.iter().find(|hero| {
                let touches = hero.body().overlaps(pickup.rect());
                touches && hero.is_active() && pickup.age >= PICKUP_DELAY
            });
            let take = taker.map(|hero| Request::Take(hero.player, pickup.item, pickup.cell()));
            requests.extend(take.map(|request| (room.id, request)));
            taker.is_none() && pickup.frames_left(feel) != Some(0)
        });
    }
}
