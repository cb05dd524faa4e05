//! Every pad. One hero leads and does the errand; the others fight beside them or keep up.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::errand::Errand;
use super::fight::nearest_foe;
use super::hand::Hand;
use super::sight::Sight;
use crate::content::Pack;
use crate::sim::{Buttons, HeroState, PLAYERS, Slot, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Crew {
    /// By slot.
    pub hands: ArrayVec<Hand, PLAYERS>,
    pub errand: Errand,
    pub is_done: bool,
    /// Whether the party wants to go down into the Undercroft.
    delves: bool,
}

impl Crew {
    pub fn new(players: u8, delves: bool) -> Self {
        let hands = (0..players).take(PLAYERS).map(Hand::new).collect();
        Self { hands, errand: Errand::Wait, is_done: true, delves }
    }

    /// What the leader sees: the first hero who is on their feet.
    pub fn leader<'a>(&self, pack: &'a Pack, world: &'a World) -> Option<Sight<'a>> {
        let mut sights = self.hands.iter().filter_map(|hand| Sight::of(pack, world, hand.slot));
        sights.find(|sight| sight.hero.state != HeroState::Down)
    }

    pub fn begin(&mut self, errand: Errand) {
        (self.errand, self.is_done) = (errand, false);
        self.hands.iter_mut().for_each(|hand| hand.begin(Errand::Wait));
    }

    /// Notes whether the last tick finished the errand.
    pub fn review(&mut self, leader: &Sight) {
        let has_acted = self.hands[usize::from(leader.hero.slot)].has_acted;
        self.is_done = self.is_done || self.errand.is_done(leader, has_acted);
    }

    /// The buttons to hold for the next frame.
    pub fn pads(&mut self, leader: &Sight) -> [Buttons; PLAYERS] {
        let mut pads = [Buttons::empty(); PLAYERS];
        for (index, pad) in pads.iter_mut().enumerate().take(self.hands.len()) {
            if let Some(sight) = Sight::of(leader.pack, leader.world, index as Slot) {
                let errand = self.errand_of(&sight, leader.hero.slot);
                *pad = self.hands[index].pad(&sight, errand, self.delves);
            }
        }
        pads
    }

    /// This hero's part in the errand.
    pub fn errand_of(&self, sight: &Sight, leader: Slot) -> Errand {
        let hero = sight.hero;
        let fallen = sight.room.heroes.iter().find(|it| it.state == HeroState::Down);
        let (def, is_dungeon) =
            (sight.def, sight.world.level(sight.pack, sight.room.id.place).is_dungeon);
        let is_treacherous =
            || !def.devices.turning.is_empty() || def.portals.iter().any(|it| it.is_fall);
        match (self.errand, fallen) {
            (_, Some(fallen)) => Errand::Attend(fallen.slot),
            _ if self.is_done => Errand::Wait,
            (errand, _) if hero.slot == leader => errand,
            (Errand::Fight(_), _) => {
                nearest_foe(sight).map_or(Errand::Wait, |foe| Errand::Fight(foe.serial))
            }
            // By the door, where no block is ever pushed and the floor stays put.
            (errand, _)
                if is_dungeon && (matches!(errand, Errand::Step(_)) || is_treacherous()) =>
            {
                let is_on_stairs = def.portals.iter().any(|it| it.area.contains(hero.entry.at));
                if is_on_stairs { Errand::Wait } else { Errand::Stand(hero.entry.at.cell()) }
            }
            _ => Errand::Attend(leader),
        }
    }
}
