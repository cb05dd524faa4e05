//! A hero walking, and what is in the way.

use super::Hero;

use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Dir, DoorSide, ROOM_PIXELS, SUBPIXELS, Xy};
use crate::sim::Position;
use crate::sim::room::{Tick, is_before_door};

/// How far apart heroes who share a screen may be, in pixels.
const TETHER: Xy = Xy::new(ROOM_PIXELS.x - 2 * CELL, ROOM_PIXELS.y - 2 * CELL);

impl Tick<'_> {
    pub(super) fn walk(&mut self, hero: &mut Hero, direction: Xy) {
        if let Some(movable) = hero.ride {
            return self.steer_ride(hero, movable, direction);
        } else if hero.slide.is_some() {
            hero.walk_direction = Xy::ZERO;
            hero.prompt = None;
            return hero.face(direction);
        }
        if direction != hero.walk_direction {
            hero.position = Position::at(hero.at());
            if direction == Xy::ZERO || hero.walk_direction == Xy::ZERO {
                hero.clock = 0;
            }
            hero.walk_direction = direction;
            hero.push_frames = 0;
        }
        hero.face(direction);
        let feel = self.feel();
        let speed = match self.pack.rules.moves.spin {
            Some(spin) if hero.charge > 0 => spin.walk,
            _ if hero.carrying.is_some() => feel.carry,
            _ => feel.walk,
        };
        let is_blocked =
            if direction != Xy::ZERO && self.layout().is_slippery(hero.foot_point().cell()) {
                !self.start_slide(hero, hero.facing)
            } else {
                self.move_hero(hero, direction.with_length(speed.0))
                    && !self.correct_corner(hero, direction)
            };
        if is_blocked {
            self.push_against(hero, direction);
        } else {
            hero.push_frames = 0;
        }
        hero.prompt = self.prompt(hero);
    }

    /// Returns whether anything was in the way.
    pub(super) fn move_hero(&self, hero: &mut Hero, velocity: Xy) -> bool {
        let mover = *hero;
        hero.ride.is_some()
            || hero.position.slide(velocity, |from, to| self.can_step(&mover, from, to))
    }

    /// Moves a hero who has been struck. With `fair_fights`, that stops short of any way out.
    pub(super) fn knock_hero(&self, hero: &mut Hero, velocity: Xy) {
        let before = *hero;
        self.move_hero(hero, velocity);
        let backs_out = hero.doorway(self.def).is_some_and(|side| velocity.along(side) > 0);
        let is_on_portal = |hero: &Hero| {
            let at = hero.foot_point();
            let is_over_hole = self.footing(at.cell()) == Terrain::Hole;
            self.def.portals.iter().any(|it| it.area.contains(at) && (is_over_hole || !it.is_fall))
        };
        if self.feel().fair_fights && (backs_out || is_on_portal(hero) && !is_on_portal(&before)) {
            hero.position = before.position;
        }
    }

    pub(in crate::sim) fn can_step(&self, hero: &Hero, from: Xy, to: Xy) -> bool {
        let before = Hero::feet_at(from);
        let after = Hero::feet_at(to);
        let is_in_the_way = |cell| match self.is_airborne(hero) {
            true => self.layout().stops_missiles(cell),
            false => self.layout().stops_heroes(cell),
        };
        let stops = |cell: CellPos| is_in_the_way(cell) && !self.is_passage(cell, to);
        let leaves_lane =
            || after.cells().any(|cell| self.is_passage(cell, from) && !self.is_passage(cell, to));
        let bumps_villager = || {
            self.room.actors.iter().any(|actor| {
                let body = actor.body(self.pack);
                actor.is_solid(self.pack) && body.overlaps(after) && !body.overlaps(before)
            })
        };
        Self::is_clear(before, after, stops)
            && !leaves_lane()
            && !bumps_villager()
            && !self.is_stopped_by_tether(hero, from, to)
    }

    /// Whether going `from` one point `to` another would take `hero` off a shared screen.
    pub fn is_stopped_by_tether(&self, hero: &Hero, from: Xy, to: Xy) -> bool {
        let strains_tether = |partner: &Hero| {
            let was = from - partner.at();
            let now = to - partner.at();
            partner.tethered
                && partner.player != hero.player
                && (now.x.abs() > TETHER.x.max(was.x.abs())
                    || now.y.abs() > TETHER.y.max(was.y.abs()))
        };
        hero.tethered && !self.level.is_dungeon && self.room.heroes.iter().any(strains_tether)
    }

    /// Nudges a hero who has just missed a gap toward it. Returns whether there was one.
    fn correct_corner(&self, hero: &mut Hero, direction: Xy) -> bool {
        let at = hero.at();
        let feel = self.feel();
        // On a diagonal, only a doorway draws the hero in; other walls are slid along.
        let door = Dir::ALL.into_iter().find_map(|side| {
            let gap = side.doorway() - at;
            let across = side.clockwise();
            let is_at_it = self.def.door(side).is_some()
                && direction.along(side) > 0
                && gap.along(side) <= CELL
                && gap.along(across).abs() <= feel.door_slide.into()
                && direction.along(across) * gap.along(across) >= 0;
            is_at_it.then(|| (side, across.step() * gap.along(across)))
        });
        if let Some((side, offset)) = door {
            let nudge = offset.with_length(offset.length().min(2) * SUBPIXELS);
            let moved = offset != Xy::ZERO && !self.move_hero(hero, nudge);
            // Step in now, or the diagonal walk would carry the hero past the door.
            if Hero::is_in_lane(hero.at(), side) {
                return !self.move_hero(hero, side.step() * SUBPIXELS) || moved;
            }
            return moved;
        }
        if direction.x != 0 && direction.y != 0 {
            return false;
        }
        let sideways = Xy::new(direction.y, direction.x);
        let ways =
            (1..=i32::from(feel.corner_slide)).flat_map(|n| [(n, sideways), (n, sideways * -1)]);
        let mut gaps = ways.filter(|&(distance, way)| {
            let beside = at + way * distance;
            self.can_step(hero, at, beside) && self.can_step(hero, beside, beside + direction)
        });
        gaps.next().is_some_and(|(_, way)| !self.move_hero(hero, way * SUBPIXELS))
    }

    /// Pushes a block or tries a locked door.
    fn push_against(&mut self, hero: &mut Hero, direction: Xy) {
        hero.push_frames = hero.push_frames.saturating_add(1);
        let ahead = hero.cell_ahead();
        let door = Dir::ALL.into_iter().find(|&side| {
            direction.along(side) > 0 && is_before_door(hero.foot_point().cell(), side)
        });
        if let Some(side) = door {
            self.try_door(side, hero.push_frames == 1);
        } else if direction == hero.facing.step() && hero.push_frames >= self.feel().push_delay {
            hero.push_frames = 0;
            self.lean_on(hero, ahead);
        }
    }
}

impl Hero {
    /// Turns toward `direction`, but keeps a facing that is one of its two parts.
    pub(super) fn face(&mut self, direction: Xy) {
        if direction != Xy::ZERO && direction.along(self.facing) <= 0 {
            self.facing = Dir::nearest(direction);
        }
    }

    /// The cell that the hero's hands reach.
    pub(crate) fn cell_ahead(&self) -> CellPos {
        const ARM_REACH: i32 = 11;
        (self.foot_point() + self.facing.step() * ARM_REACH).cell()
    }
}
