//! What heroes throw.

mod bomb;
mod boomerang;
mod grapple;

use serde::{Deserialize, Serialize};

use super::combat::{Attack, HitResult};
use super::room::{Tick, is_in_range};
use super::{EventKind, Hero, PlayerId, Position, RoomState};
use crate::content::art::Terrain;
use crate::content::{Dir, Feel, Id, Object, Pack, Rect, SUBPIXELS, Speed, Weapon, Xy};

pub use grapple::Hook;

/// The most frames that anything flies outward.
const LONGEST_FLIGHT: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissileKind {
    Thrown(Id<Object>),
    Boomerang {
        returning: bool,
    },
    Arrow,
    Flame,
    /// With the frames that its fuse has left.
    Bomb {
        fuse: u8,
    },
    Hook(Hook),
}

impl MissileKind {
    /// How it hits.
    pub(crate) fn weapon(self) -> Weapon {
        match self {
            Self::Thrown(_) => Weapon::Thrown,
            Self::Boomerang { .. } => Weapon::Boomerang,
            Self::Arrow => Weapon::Arrow,
            Self::Flame => Weapon::Fire,
            Self::Bomb { .. } => Weapon::Bomb,
            Self::Hook(_) => Weapon::Grapple,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missile {
    pub kind: MissileKind,
    pub owner: PlayerId,
    /// The point on the floor that it is over.
    pub position: Position,
    /// Frames since it was thrown.
    pub age: u16,
    /// Frames that it flies outward, if nothing stops it.
    pub flight: u16,
    /// In subpixels a frame.
    velocity: Xy,
}

/// How fast `weapon` flies, and how many pixels. A bomb is laid, so its range is 0.
fn speed_and_range(feel: &Feel, weapon: Weapon) -> (Speed, u8) {
    match weapon {
        Weapon::Thrown => (feel.throw, feel.throw_range),
        Weapon::Boomerang => (feel.boomerang, feel.boomerang_range),
        Weapon::Arrow => (feel.arrow, feel.arrow_range),
        Weapon::Fire => (feel.flame, feel.flame_range),
        Weapon::Grapple => (feel.grapple, feel.grapple_range),
        Weapon::Bomb | Weapon::Sword | Weapon::Dash => (feel.throw, 0),
    }
}

impl RoomState {
    /// Whether the hero of `player` has a missile of `weapon` out. They cannot use it again until
    /// that is gone.
    pub(crate) fn has_missile(&self, player: PlayerId, weapon: Weapon) -> bool {
        self.missiles.iter().any(|it| it.owner == player && it.kind.weapon() == weapon)
    }
}

impl Missile {
    /// How many pixels `weapon` flies, if nothing stops it.
    pub(crate) fn range(feel: &Feel, weapon: Weapon) -> u8 {
        speed_and_range(feel, weapon).1
    }

    /// Whether `weapon` follows the d-pad in eight directions. The rest go the way the hero faces.
    pub(crate) fn flies_diagonally(weapon: Weapon) -> bool {
        weapon == Weapon::Boomerang
    }
    /// How far over the floor it is, in pixels. A pot leaves the hero's hands and arcs down.
    pub fn height(&self) -> i32 {
        let age = i32::from(self.age);
        let flight = i32::from(self.flight);
        match self.kind {
            MissileKind::Thrown(_) => {
                Hero::CARRY_HEIGHT * (flight.pow(2) - age.pow(2)) / flight.pow(2)
            }
            _ => 0,
        }
    }

    /// Whether it, which came from outside, could have been thrown under `pack`.
    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        let is_valid_kind = match self.kind {
            MissileKind::Thrown(object) => pack.objects.has(object) && self.age < self.flight,
            MissileKind::Arrow => self.age < self.flight,
            _ => true,
        };
        is_valid_kind && (1..=LONGEST_FLIGHT).contains(&self.flight) && is_in_range(self.velocity)
    }

    /// The box in which it strikes.
    pub fn reach(&self) -> Rect {
        Rect::around(self.position.pixel(), [12, 12])
    }

    /// The way it points.
    pub fn facing(&self) -> Dir {
        Dir::nearest(self.velocity)
    }
}

impl Tick<'_> {
    /// Sends something from `hero`'s hands, the way of `aim`.
    pub fn launch(&mut self, hero: &Hero, kind: MissileKind, aim: Xy) {
        let (speed, range) = speed_and_range(self.feel(), kind.weapon());
        let ahead = hero.cell_ahead();
        let at = match kind {
            MissileKind::Bomb { .. } if self.footing(ahead) != Terrain::Solid => ahead.centre(),
            MissileKind::Bomb { .. } => hero.foot_point().cell().centre(),
            _ => hero.at(),
        };
        self.room.missiles.push(Missile {
            kind,
            owner: hero.player,
            position: Position::at(at),
            age: 0,
            flight: (i32::from(range) * SUBPIXELS / speed.0).clamp(1, LONGEST_FLIGHT.into()) as u16,
            velocity: aim.with_length(speed.0),
        });
    }

    pub fn step_missiles(&mut self) {
        let mut index = 0;
        while let Some(mut missile) = self.room.missiles.get(index).copied() {
            let flies_on = match missile.kind {
                MissileKind::Thrown(object) => self.fly_thrown(&mut missile, object),
                MissileKind::Arrow => self.fly_arrow(&mut missile),
                MissileKind::Flame => self.burn(&mut missile),
                MissileKind::Bomb { fuse } => self.tick_bomb(&mut missile, fuse),
                MissileKind::Hook(hook) => self.fly_hook(&mut missile, hook),
                MissileKind::Boomerang { returning } => self.fly_boomerang(&mut missile, returning),
            };
            missile.age = missile.age.saturating_add(1);
            if flies_on {
                self.room.missiles[index] = missile;
                index += 1;
            } else {
                self.room.missiles.remove(index);
            }
        }
    }

    /// Moves a missile on, unless it meets something solid, which it strikes.
    fn advance(&mut self, missile: &mut Missile) -> bool {
        let mut ahead = missile.position;
        ahead.advance(missile.velocity);
        // Measured at a hero's feet, so that one who stands against a north wall can throw along
        // it.
        let cell = (ahead.pixel() + Hero::FOOT_OFFSET).cell();
        let is_stopped = self.layout().stops_missiles(cell);
        self.strike_object(cell, missile.kind.weapon());
        if !is_stopped {
            missile.position = ahead;
        }
        !is_stopped
    }

    fn hit_with(&mut self, missile: &Missile, damage: u8) -> HitResult {
        let weapon = missile.kind.weapon();
        let area = missile.reach();
        self.strike_actors(
            area,
            Attack { by: missile.owner, weapon, damage, heading: missile.velocity },
        )
    }

    /// Flies one frame, and says whether it met nothing and has range left.
    fn fly_straight(&mut self, missile: &mut Missile, damage: u8) -> bool {
        self.advance(missile)
            && self.hit_with(missile, damage) == HitResult::Missed
            && missile.age + 1 < missile.flight
    }

    fn fly_arrow(&mut self, missile: &mut Missile) -> bool {
        let flies_on = self.fly_straight(missile, self.feel().arrow_damage);
        if !flies_on {
            self.emit(
                missile.position.pixel() + missile.velocity.with_length(4),
                EventKind::Rebounded,
            );
        }
        flies_on
    }

    /// A flame keeps striking whatever stops it, and stays a moment at the end of its range.
    fn burn(&mut self, missile: &mut Missile) -> bool {
        const LINGER_FRAMES: u16 = 8;
        if missile.age < missile.flight {
            self.advance(missile);
        }
        self.hit_with(missile, self.feel().flame_damage);
        missile.age < missile.flight + LINGER_FRAMES
    }

    fn fly_thrown(&mut self, missile: &mut Missile, object: Id<Object>) -> bool {
        let flies_on = self.fly_straight(missile, self.feel().throw_damage);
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
