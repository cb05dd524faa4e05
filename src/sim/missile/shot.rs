//! Missiles that fly straight: arrows, flames, pots and shots that are sent back.

use super::Missile;
use crate::content::{Id, Object, Tool, Xy};
use crate::sim::room::Tick;
use crate::sim::{EventKind, Hero};

impl Tick<'_> {
    /// Flies one frame, and says whether it met nothing and has range left.
    fn fly_straight(&mut self, missile: &mut Missile) -> bool {
        if !self.advance(missile) {
            return false;
        }
        let result = self.hit_with(missile);
        !self.is_spent(missile, result) && missile.age + 1 < missile.flight
    }

    pub(super) fn fly_shot(&mut self, missile: &mut Missile) -> bool {
        let flies_on = self.fly_straight(missile);
        if !flies_on {
            let tip = missile.position.pixel() + missile.velocity.with_length(4);
            self.emit(tip, EventKind::Rebounded);
        }
        flies_on
    }

    /// It keeps striking whatever stops it, and stays a while at the end of its range.
    pub(super) fn fly_lingering(&mut self, missile: &mut Missile, tool: &Tool) -> bool {
        if missile.age < missile.flight {
            self.advance(missile);
        }
        self.hit_with(missile);
        missile.age < missile.flight + u16::from(tool.lingers)
    }

    pub(super) fn fly_thrown(&mut self, missile: &mut Missile, object: Id<Object>) -> bool {
        let flies_on = self.fly_straight(missile);
        if !flies_on {
            let at = missile.position.pixel();
            self.press((at + Hero::FOOT_OFFSET).cell());
            self.shatter(object, at);
        }
        flies_on
    }

    /// Breaks something that was carried.
    pub fn shatter(&mut self, object: Id<Object>, at: Xy) {
        self.emit(at, EventKind::Used(object));
        self.drop_loot(&self.pack.objects[object].drops, at + Hero::FOOT_OFFSET);
    }
}
