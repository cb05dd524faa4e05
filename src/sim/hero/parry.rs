//! Turning a shot with a well-timed swing.

use super::Hero;
use crate::content::{Movement, Occasion, Pack, Rect, Role, Strike};
use crate::sim::room::Tick;
use crate::sim::{Actor, EventKind};

impl Actor {
    /// Whether it is a harmful shot in flight, which the sword meets only in a parry, if the pack has
    /// those.
    pub(in crate::sim) fn must_be_parried(&self, pack: &Pack) -> bool {
        let species = &pack.species[self.species];
        pack.rules.moves.parry.is_some()
            && species.role == Role::Shot
            && species.touch > 0
            && !matches!(self.state(pack).movement, Movement::Still | Movement::Watch)
    }
}

impl Tick<'_> {
    /// Notes whether the swing that is beginning comes long enough after the last to parry.
    pub(super) fn time_swing(&self, hero: &mut Hero) {
        let rest = self.pack.rules.moves.parry.map_or(0, |parry| parry.rest);
        hero.is_swing_timed = std::mem::replace(&mut hero.sword_rest, rest) == 0;
    }

    /// Sends back each shot that comes at the hero's front in `area`, if the swing has only just
    /// come out.
    pub(super) fn parry(&mut self, hero: &mut Hero, area: Rect, strike: Strike) {
        let pack = self.pack;
        let Some(parry) = pack.rules.moves.parry else { return };
        let end = u16::from(self.feel().sword_wind_up) + u16::from(parry.frames);
        let can_turn =
            |shot: &Actor| shot.must_be_parried(pack) && shot.is_vulnerable_to(pack, strike);
        if hero.is_swing_timed
            && hero.clock < end
            && self.stop_shots_if(hero, area, Some(strike), EventKind::Parried, can_turn)
        {
            // The next shot of a volley can be turned at once.
            hero.sword_rest = 0;
            hero.has_struck = true;
            hero.hit_stop = self.hit_stop(true);
            self.react(hero, Occasion::Block);
        }
    }
}
