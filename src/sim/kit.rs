//! What each player keeps from room to room and in saves: worn charms and stored flames.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Mark, PlayerId, Progress};
use crate::content::{
    Charm, FIRST_CHARM_SLOTS, Hazard, Id, Item, ItemKind, MAX_CHARM_SLOTS, Pack, Strike, Tool,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// In the order that they were put on.
    pub worn: ArrayVec<Id<Item>, MAX_CHARM_SLOTS>,
    pub flames: u8,
}

impl Kit {
    /// Whether everything that it, which came from outside, names is in `pack`.
    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        self.worn.iter().all(|&item| pack.items.has(item))
    }
}

impl Charm {
    /// `strike`, with the powers that this gives its weapon.
    pub(crate) fn empower(&self, mut strike: Strike) -> Strike {
        strike.stuns |= self.stuns.contains(&strike.weapon);
        strike.passes_shields |= self.passes_shields.contains(&strike.weapon);
        strike
    }
}

impl Progress {
    /// The kit of `player`. A number that no player has gets an empty one.
    pub fn kit(&self, player: PlayerId) -> &Kit {
        static EMPTY: Kit = Kit { worn: ArrayVec::new_const(), flames: 0 };
        self.kits.get(usize::from(player)).unwrap_or(&EMPTY)
    }

    /// What the charms that `player` wears do.
    pub fn charms<'a>(
        &'a self,
        pack: &'a Pack,
        player: PlayerId,
    ) -> impl Iterator<Item = &'a Charm> + use<'a> {
        self.kit(player).worn.iter().map(|&item| &pack.items[item].charm)
    }

    pub(super) fn resists(&self, pack: &Pack, player: PlayerId, hazard: Hazard) -> bool {
        self.charms(pack, player).any(|charm| charm.resists.contains(&hazard))
    }

    /// `strike`, with the powers that the charms of `player` give its weapon.
    pub(crate) fn charmed(&self, pack: &Pack, player: PlayerId, strike: Strike) -> Strike {
        self.charms(pack, player).fold(strike, |strike, charm| charm.empower(strike))
    }

    /// How many charms each hero can wear.
    pub fn charm_slots(&self, pack: &Pack) -> usize {
        let added = self.items().filter(|&item| pack.items[item].kind == ItemKind::CharmSlot);
        (FIRST_CHARM_SLOTS + added.count()).min(MAX_CHARM_SLOTS)
    }

    /// Puts an owned charm on `player`, or takes it off. With no slot free, it takes the place of the
    /// one worn longest.
    pub(crate) fn wear(&mut self, pack: &Pack, player: PlayerId, item: Id<Item>, is_worn: bool) {
        let is_charm = self.has(Mark::Owns(item)) && pack.items[item].kind == ItemKind::Charm;
        let slots = self.charm_slots(pack);
        let Some(kit) = self.kits.get_mut(usize::from(player)).filter(|_| is_charm) else { return };
        kit.worn.retain(|worn| *worn != item);
        if is_worn {
            let excess = (kit.worn.len() + 1).saturating_sub(slots);
            kit.worn.drain(..excess);
            kit.worn.push(item);
        }
    }

    /// Each owned tool, with its item.
    pub fn tools<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = (Id<Item>, &'a Tool)> {
        self.items().filter_map(|item| Some((item, &pack.tools[pack.items[item].kind.tool()?])))
    }

    /// How many flames each hero can store.
    pub fn flame_capacity(&self, pack: &Pack) -> u8 {
        self.tools(pack).map(|(_, tool)| tool.holds).max().unwrap_or(0)
    }

    /// Gives `player` the kit that these names describe, as far as `pack` and the party allow.
    pub(crate) fn restore_kit<'a>(
        &mut self,
        pack: &Pack,
        player: PlayerId,
        worn: impl Iterator<Item = &'a str>,
        flames: u8,
    ) {
        let flames = flames.min(self.flame_capacity(pack));
        let Some(kit) = self.kits.get_mut(usize::from(player)) else { return };
        *kit = Kit { flames, ..Kit::default() };
        for item in worn.filter_map(|name| pack.items.id(name)) {
            self.wear(pack, player, item, true);
        }
    }
}
