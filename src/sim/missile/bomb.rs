//! A bomb riding belts and currents, and going off.

use super::{Missile, MissileKind};
use crate::content::art::Terrain;
use crate::content::{CELL, Rect, Weapon, Xy};
use crate::sim::combat::Attack;
use crate::sim::room::Tick;
use crate::sim::{Actor, EventKind};

/// A fuse does not burn on a belt. This limits that pause, since belts may run in a ring.
const LONGEST_RIDE: u16 = 480;
/// The side of a blast for foes, and the smaller one for whoever laid it.
const BLAST: u8 = 3 * CELL as u8;
const SELF_BLAST: u8 = 2 * CELL as u8;

impl Tick<'_> {
    /// Returns whether the bomb is still there.
    pub(super) fn tick_bomb(&mut self, bomb: &mut Missile, mut fuse: u8) -> bool {
        let at = bomb.position.pixel();
        let Some(drift) = self.layout().drift(at.cell()) else {
            return match self.footing(at.cell()) {
                Terrain::Hole | Terrain::Liquid => {
                    self.emit_fall(at);
                    false
                }
                _ => self.burn_fuse(bomb, fuse),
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
        !is_at_end && fuse > 0 && bomb.age < LONGEST_RIDE || self.burn_fuse(bomb, fuse)
    }

    fn burn_fuse(&mut self, bomb: &mut Missile, fuse: u8) -> bool {
        match fuse.checked_sub(1) {
            Some(fuse) => bomb.kind = MissileKind::Bomb { fuse },
            None => self.explode(bomb),
        }
        fuse > 0
    }

    fn explode(&mut self, bomb: &Missile) {
        let at = bomb.position.pixel();
        let damage = self.feel().bomb_damage;
        self.emit(at, EventKind::Exploded);
        let attack = Attack { by: bomb.owner, weapon: Weapon::Bomb, damage, heading: Xy::ZERO };
        self.strike_actors(Rect::around(at, [BLAST; 2]), attack);
        let nine_cells = Rect::around(at.cell().centre(), [BLAST; 2]);
        for cell in nine_cells.cells() {
            self.strike_object(cell, Weapon::Bomb);
        }
        self.breach_doors(nine_cells);
        // Partners are spared, so that nobody can bomb a friend into a pit.
        self.with_hero(bomb.owner, |tick, hero| {
            if hero.can_be_hurt() && hero.body().overlaps(Rect::around(at, [SELF_BLAST; 2])) {
                tick.hurt_hero(hero, 1, at);
            }
        });
    }
}
