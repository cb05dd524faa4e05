//! The ways in which actors move.

use super::Actor;
use crate::content::{CellPos, Dir, Gait, Movement, Rect, Role, SUBPIXELS, Xy};
use crate::sim::motion::{HEADING_LENGTH, turned};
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
        let ignores_holes =
            matches!(state.movement, Movement::Chase | Movement::Lunge | Movement::Rush);
        if state.movement == Movement::Bounce {
            actor.was_blocked = self.bounce(actor, velocity);
        } else {
            actor.was_blocked = self.move_actor(actor, velocity, ignores_holes);
        }
        if !matches!(state.movement, Movement::Flee) {
            actor.facing = Dir::nearest(velocity);
        }
    }

    /// Moves along each axis by itself, and reverses on any that is stopped.
    fn bounce(&self, actor: &mut Actor, velocity: Xy) -> bool {
        let stopped = [Xy::new(velocity.x, 0), Xy::new(0, velocity.y)]
            .map(|part| self.move_actor(actor, part, false));
        let [x, y] = stopped.map(|is_stopped| if is_stopped { -1 } else { 1 });
        actor.heading = Xy::new(actor.heading.x * x, actor.heading.y * y);
        stopped.contains(&true)
    }

    /// This frame's velocity, in subpixels.
    fn steer(&self, actor: &mut Actor, movement: Movement, speed: i32) -> Xy {
        let needs_heading = actor.heading == Xy::ZERO || actor.was_blocked;
        let to_target = |actor: &Actor| self.offset_to_target(actor).unwrap_or_default();
        match movement {
            Movement::Still => return Xy::ZERO,
            Movement::Watch => {
                actor.facing = self.offset_to_target(actor).map_or(actor.facing, Dir::nearest);
                return Xy::ZERO;
            }
            Movement::March => {
                if needs_heading || actor.clock.is_multiple_of(32) && actor.rng.chance(35) {
                    actor.heading = actor.rng.direction().step();
                }
            }
            Movement::Flit if needs_heading => actor.heading = actor.rng.heading(),
            Movement::Flit => {
                if actor.clock.is_multiple_of(6) {
                    let swerve = actor.rng.between(0, 4) as i32 - 2;
                    actor.heading = turned(actor.heading, swerve).with_length(HEADING_LENGTH);
                }
            }
            Movement::Chase => {
                actor.heading = to_target(actor).with_length(256) + self.separation(actor)
            }
            Movement::Stalk => {
                if actor.clock.is_multiple_of(15) {
                    actor.heading = self
                        .offset_to_target(actor)
                        .map_or(Xy::ZERO, |gap| Dir::nearest(gap).step());
                }
            }
            Movement::Drift => {
                const FRAMES_TO_FULL_SPEED: i32 = 24;
                let pull = to_target(actor).with_length((speed / FRAMES_TO_FULL_SPEED).max(2));
                let velocity = actor.heading + pull;
                actor.heading = velocity.with_length(velocity.length().min(speed));
                return actor.heading;
            }
            Movement::Flee => {
                actor.facing = self.offset_to_target(actor).map_or(actor.facing, Dir::nearest);
                actor.heading = to_target(actor) * -1;
            }
            Movement::Lunge => actor.heading = actor.aim,
            Movement::Rush => actor.heading = actor.facing.step(),
            Movement::Bounce if actor.heading == Xy::ZERO => {
                let side = actor.rng.direction();
                actor.heading = side.step() + side.clockwise().step();
            }
            Movement::Bounce => {}
            Movement::Circle => {
                const RADIUS: i32 = 52;
                let gap = to_target(actor);
                // Its aim remembers which way round it goes, and a wall reverses that.
                if actor.was_blocked {
                    actor.aim = actor.aim * -1;
                }
                let around = turned(gap.with_length(256), if actor.aim.y < 0 { -4 } else { 4 });
                let inward = (gap.length() - RADIUS).clamp(-16, 16) * 16;
                actor.heading = around + gap.with_length(inward);
            }
            Movement::Hunt => {
                if actor.heading == Xy::ZERO || actor.clock.is_multiple_of(6) {
                    let way = self.heading_round(actor, to_target(actor));
                    actor.heading = way.with_length(512) + self.separation(actor);
                }
            }
            Movement::Flank => {
                const RADIUS: i32 = 42;
                let Some(hero) = self.nearest_hero(actor) else { return Xy::ZERO };
                let gap = hero.at() - actor.at();
                let around = turned(gap.with_length(256), 4);
                let to_back = around.along(hero.facing.opposite());
                let is_behind = gap.along(hero.facing) > 0 && to_back.abs() < 48;
                let turn = if is_behind {
                    0
                } else if to_back < 0 {
                    -1
                } else {
                    1
                };
                let inward = (gap.length() - RADIUS).clamp(-16, 16) * 24;
                actor.heading = around * turn + gap.with_length(inward) + self.separation(actor);
                if actor.heading.length() < 64 {
                    actor.facing = Dir::nearest(gap);
                    return Xy::ZERO;
                }
            }
            Movement::Pounce => {
                actor.heading = actor.aim;
                let needed = actor.aim.length() * SUBPIXELS / i32::from(actor.duration.max(1));
                return actor.aim.with_length(needed.min(speed));
            }
            Movement::Ride => {
                let drift = self.layout().drift(actor.at().cell());
                return drift.map_or(Xy::ZERO, |drift| actor.position.along_lane(drift.to, speed));
            }
            Movement::SeekFire => {
                let gap = self.offset_to_flame(actor).unwrap_or_default();
                return gap.with_length(speed.min(gap.length() * SUBPIXELS));
            }
            Movement::Seek => {
                let cells = actor.state(self.pack).seeks.into_iter();
                let cells = cells.flat_map(|object| self.cells_with(object, actor.search_area()));
                let gap =
                    cells.map(|cell| cell.centre() - actor.at()).min_by_key(|gap| gap.length());
                return gap
                    .map_or(Xy::ZERO, |gap| gap.with_length(speed.min(gap.length() * SUBPIXELS)));
            }
        }
        actor.heading.with_length(speed)
    }

    /// A push away from any actor that is too close, so that a pack does not merge into one.
    fn separation(&self, actor: &Actor) -> Xy {
        const SEPARATION: i32 = 13;
        let others = self.room.actors.iter().filter(|other| other.serial != actor.serial);
        let mut gaps = others.map(|other| actor.at() - other.at());
        let crowding = gaps.find(|gap| gap.x.abs().max(gap.y.abs()) < SEPARATION);
        crowding.unwrap_or_default().with_length(320)
    }

    /// Moves `actor` as far as its gait allows. Returns whether anything was in the way.
    pub(super) fn move_actor(&self, actor: &mut Actor, velocity: Xy, ignores_holes: bool) -> bool {
        let species = &self.pack.species[actor.species];
        let falls_in = ignores_holes && !species.heavy;
        let shuns_drift = self.feel().fair_fights
            && species.role == Role::Enemy
            && species.gait == Gait::Walk
            && !ignores_holes
            && actor.state(self.pack).movement != Movement::Ride
            && self.layout().drift(actor.at().cell()).is_none();
        let stops = |cell: CellPos| {
            self.stops_gait(species.gait, cell, falls_in)
                || shuns_drift && self.layout().drift(cell).is_some()
        };
        // A swimmer may be wider than its channel.
        let size = if species.gait == Gait::Swim {
            species.body.map(|it| it.min(12))
        } else {
            species.body
        };
        // One that is drawn in the background cannot be shown outside its rows.
        let figure = self.pack.animations[actor.state(self.pack).animation].large_figure;
        let is_outside = |cell: CellPos, id| !self.pack.large_figures[id].rows.contains(&cell.y);
        let stops = |cell| stops(cell) || figure.is_some_and(|id| is_outside(cell, id));
        let body = |at| Rect::around(at, size);
        actor.position.slide(velocity, |from, to| Self::is_clear(body(from), body(to), stops))
    }
}
