//! The ways in which actors move.

use super::Actor;
use crate::content::art::Terrain;
use crate::content::{CELL, CellPos, Dir, Gait, Movement, Rect, Role, Xy};
use crate::sim::motion::turned;
use crate::sim::room::Tick;

impl Tick<'_> {
    pub(super) fn walk_actor(&mut self, actor: &mut Actor) {
        let state = actor.state(self.pack);
        let is_villager = self.pack.species[actor.species].role == Role::Villager;
        let pace = if is_villager { 100 } else { i32::from(self.scaling.pace) };
        let velocity = self.steer(actor, state.movement, state.speed.0 * pace / 100);
        if velocity == Xy::ZERO {
            return;
        }
        let is_heedless =
            matches!(state.movement, Movement::Chase | Movement::Lunge | Movement::Rush);
        actor.was_blocked = self.shift(actor, velocity, is_heedless);
        if !matches!(state.movement, Movement::Flee) {
            actor.facing = Dir::nearest(velocity);
        }
    }

    /// This frame's velocity, in subpixels.
    fn steer(&self, actor: &mut Actor, movement: Movement, speed: i32) -> Xy {
        let is_lost = actor.heading == Xy::ZERO || actor.was_blocked;
        let quarry = |actor: &Actor| self.quarry(actor).unwrap_or_default();
        match movement {
            Movement::Still => return Xy::ZERO,
            Movement::Watch => {
                actor.facing = self.quarry(actor).map_or(actor.facing, Dir::nearest);
                return Xy::ZERO;
            }
            Movement::March => {
                if is_lost || actor.clock.is_multiple_of(32) && actor.dice.chance(35) {
                    actor.heading = actor.dice.direction().step();
                }
            }
            Movement::Flit if is_lost => actor.heading = actor.dice.heading(),
            Movement::Flit => {
                if actor.clock.is_multiple_of(6) {
                    let swerve = actor.dice.between(0, 4) as i32 - 2;
                    actor.heading = turned(actor.heading, swerve).with_length(1024);
                }
            }
            Movement::Chase => {
                actor.heading = quarry(actor).with_length(256) + self.elbow_room(actor)
            }
            Movement::Stalk => {
                if actor.clock.is_multiple_of(15) {
                    actor.heading =
                        self.quarry(actor).map_or(Xy::ZERO, |gap| Dir::nearest(gap).step());
                }
            }
            Movement::Drift => {
                const FRAMES_TO_FULL_SPEED: i32 = 24;
                let pull = quarry(actor).with_length((speed / FRAMES_TO_FULL_SPEED).max(2));
                let velocity = actor.heading + pull;
                actor.heading = velocity.with_length(velocity.length().min(speed));
                return actor.heading;
            }
            Movement::Flee => {
                actor.facing = self.quarry(actor).map_or(actor.facing, Dir::nearest);
                actor.heading = quarry(actor) * -1;
            }
            Movement::Lunge => actor.heading = actor.aim,
            Movement::Rush => actor.heading = actor.facing.step(),
        }
        actor.heading.with_length(speed)
    }

    /// A push away from any actor that is too close, so that a pack does not merge into one.
    fn elbow_room(&self, actor: &Actor) -> Xy {
        const PERSONAL_SPACE: i32 = 13;
        let others = self.room.actors.iter().filter(|other| other.serial != actor.serial);
        let mut gaps = others.map(|other| actor.at() - other.at());
        let crowding = gaps.find(|gap| gap.x.abs().max(gap.y.abs()) < PERSONAL_SPACE);
        crowding.unwrap_or_default().with_length(320)
    }

    /// Moves `actor` as far as its gait allows. Returns whether anything was in the way.
    pub(super) fn shift(&self, actor: &mut Actor, velocity: Xy, is_heedless: bool) -> bool {
        let species = &self.pack.species[actor.species];
        let falls_in = is_heedless && !species.heavy;
        let walls = if self.level.is_dungeon { CELL } else { 0 };
        let size = self.def.grid.pixels();
        let inside = Rect::new(walls, walls, size.x - 2 * walls, size.y - 2 * walls);
        let stops = |cell: CellPos| match species.gait {
            Gait::Walk => match self.footing(cell) {
                Terrain::Floor => false,
                Terrain::Hole => !falls_in,
                Terrain::Solid | Terrain::Liquid => true,
            },
            Gait::Fly => self.is_wall(cell),
            Gait::Phase => !inside.contains(cell.centre()),
        };
        let body = |at| Rect::around(at, species.body);
        actor.position.slide(velocity, |from, to| Self::is_clear(body(from), body(to), stops))
    }
}
