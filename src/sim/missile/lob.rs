//! A missile arcing over whatever is in the way, and landing.

use super::{Missile, MissilePhase};
use crate::content::Tool;
use crate::sim::room::Tick;
use crate::sim::{Hero, Position};

impl Tick<'_> {
    /// Only a wall brings it down early. Once it has landed it is a bomb.
    pub(super) fn fly_lob(&mut self, missile: &mut Missile, tool: &Tool) -> bool {
        let mut ahead = missile.position;
        ahead.advance(missile.velocity);
        let is_stopped = self.is_wall((ahead.pixel() + Hero::FOOT_OFFSET).cell());
        if !is_stopped {
            missile.position = ahead;
        }
        if !is_stopped && missile.age + 1 < missile.flight {
            return true;
        }
        missile.position = Position::at(missile.position.pixel() + Hero::FOOT_OFFSET);
        missile.set_phase(MissilePhase::Fuse(tool.fuse));
        tool.fuse > 0 || self.burn_fuse(missile, tool, 0)
    }
}
