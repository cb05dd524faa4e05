//! Copies of the world as a player would guess it to be. Play itself uses none of this.

use super::World;
use crate::content::Pack;
use crate::sim::rng::Rng;
use crate::sim::{Buttons, PLAYERS};

impl World {
    /// Replaces all that chance has settled and no screen shows: every random stream, and how long
    /// each actor's state lasts. Worlds that differ only in those become equal.
    pub fn redraw_dice(&mut self, pack: &Pack, seed: u64) {
        self.rng = Rng::new(seed);
        for room in &mut self.rooms {
            room.rng = self.rng.fork();
            let actors_seed = self.rng.seed();
            for actor in &mut room.actors {
                actor.redraw_dice(pack, Rng::new(actors_seed ^ u64::from(actor.serial)));
            }
        }
    }

    /// A tick that a player has pressed `pads` for and not yet seen. Heroes do as they were told.
    /// Actors keep doing what they were doing unless struck, and none wounds, falls or drops loot.
    pub(crate) fn step_unseen(&mut self, pack: &Pack, pads: [Buttons; PLAYERS]) {
        self.play_tick(pack, &pads.into(), true);
    }
}
