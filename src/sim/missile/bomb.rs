//! A bomb riding belts and currents, and going off.

use super::{Missile, MissilePhase};
use crate::content::art::Terrain;
use crate::content::{Hazard, Rect, Tool, Xy};
use crate::sim::combat::Attack;
use crate::sim::room::Tick;
use crate::sim::{Actor, EventKind};

/// A fuse does not burn on a belt. This limits that pause, since belts may run in a ring.
const LONGEST_RIDE: u16 = 480;

impl Tick<'_> {
    /// Returns whether the bomb is still there.
    pub(super) fn tick_bomb(&mut self, bomb: &mut Missile, tool: &Tool, mut fuse: u8) -> bool {
        let at = bomb.position.pixel();
        let Some(drift) = self.layout().drift(at.cell()) else {
            return match self.footing(at.cell()) {
                Terrain::Hole | Terrain::Liquid => {
                    self.emit_fall(at);
                    false
                }
                _ => self.burn_fuse(bomb, tool, fuse),
            };
        };
        let is_at_end = self.footing(at.cell().toward(drift.to)) == Terrain::Solid
            && (at.cell().centre() - at).along(drift.to) <= 0;
        if !is_at_end {
            bomb.position.advance(bomb.position.along_lane(drift.to, drift.speed.0));
        }
        let is_struck =
            |foe: &Actor| foe.is_tangible(self.pack) && foe.body(self.pack).overlaps(bomb.reach());
        if self.room.foes(self.pack).any(is_struck) {
            fuse = 0;
        }
        !is_at_end && fuse > 0 && bomb.age < LONGEST_RIDE || self.burn_fuse(bomb, tool, fuse)
    }

    pub(super) fn burn_fuse(&mut self, bomb: &mut Missile, tool: &Tool, fuse: u8) -> bool {
        match fuse.checked_sub(1) {
            Some(fuse) => bomb.set_phase(MissilePhase::Fuse(fuse)),
            None if tool.blast == 0 => self.burst(bomb),
            None => self.explode(bomb, tool),
        }
        fuse > 0
    }

    /// With no blast, it strikes only where it lies.
    fn burst(&mut self, bomb: &mut Missile) {
        let at = bomb.position.pixel();
        self.hit_with(bomb);
        self.strike_cell(at.cell(), bomb.strike);
        self.press(at.cell());
        self.emit(at, EventKind::Rebounded);
    }

    fn explode(&mut self, bomb: &Missile, tool: &Tool) {
        let at = bomb.position.pixel();
        self.emit(at, EventKind::Exploded);
        let attack = Attack { is_blast: true, ..Attack::new(bomb.owner, bomb.strike, Xy::ZERO) };
        self.strike_actors(Rect::around(at, [tool.blast; 2]), attack);
        let cells = Rect::around(at.cell().centre(), [tool.blast; 2]);
        for cell in cells.cells() {
            self.strike_cell(cell, bomb.strike);
        }
        if tool.breaches() {
            self.breach_doors(cells);
        }
        // Partners are spared, so that nobody can bomb a friend into a pit.
        let middle = Rect::around(at, [tool.blast - tool.blast / 3; 2]);
        self.with_hero(bomb.owner, |tick, hero| {
            if hero.can_be_hurt()
                && hero.body().overlaps(middle)
                && !tick.progress.resists(tick.pack, hero.player, Hazard::Blasts)
            {
                tick.hurt_hero(hero, 1, at);
            }
        });
    }
}
