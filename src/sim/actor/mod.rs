//! Enemies, villagers and shots. Each follows its species' states; nothing here knows a species.

mod actions;
mod appearing;
mod movement;
mod path;
mod think;

use serde::{Deserialize, Serialize};

use super::rng::Rng;
use super::room::{Tick, is_in_range};
use super::{Acting, EventKind, PlayerId, Position};
use crate::content::art::{Animation, Terrain};
use crate::content::{
    Action, Dir, Gait, Id, Movement, Pack, ROOM_PIXELS, Rect, Role, Species, State, Strike, Xy,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    /// Unique within its room.
    pub serial: u16,
    pub species: Id<Species>,
    pub position: Position,
    pub facing: Dir,
    pub health: u8,
    /// Frames spent in its state.
    pub clock: u16,
    /// Frames left of each of these.
    pub flash: u8,
    pub stunned: u8,
    pub falling: u8,
    pub(super) spawn_delay: u8,
    pub(super) hit_stop: u8,
    pub invulnerable_frames: u8,
    pub(super) knockback_frames: u8,
    pub(super) knockback: Xy,
    /// The hit taken since it last chose a state.
    pub(super) hurt_by: Option<Strike>,
    /// Whether it has blocked one since then.
    pub(super) has_guarded: bool,
    /// Whether it has put a flame out since then.
    pub(super) has_snuffed: bool,
    pub(super) last_struck_by: Option<PlayerId>,
    /// The index of the room's spawn that made it.
    pub spawn: Option<u32>,
    /// What a scene has it doing. Its state waits meanwhile.
    pub acting: Option<Acting>,
    state: u8,
    /// Frames until its state is done.
    duration: u16,
    /// The way it is going. Only the direction counts, except while it drifts.
    heading: Xy,
    /// The direction that it last aimed in.
    aim: Xy,
    was_blocked: bool,
    has_begun: bool,
    has_vanished: bool,
    rng: Rng,
}

impl Actor {
    /// Frames that falling into a hole takes.
    pub(crate) const FALL_FRAMES: u8 = 24;
    pub(super) fn new(pack: &Pack, serial: u16, species: Id<Species>, at: Xy, rng: Rng) -> Self {
        Self {
            serial,
            species,
            position: Position::at(at),
            facing: Dir::South,
            health: pack.species[species].health,
            clock: 0,
            flash: 0,
            stunned: 0,
            falling: 0,
            spawn_delay: 0,
            hit_stop: 0,
            invulnerable_frames: 0,
            knockback_frames: 0,
            knockback: Xy::ZERO,
            hurt_by: None,
            has_guarded: false,
            has_snuffed: false,
            last_struck_by: None,
            spawn: None,
            acting: None,
            state: pack.species[species].start,
            duration: 0,
            heading: Xy::ZERO,
            aim: Dir::South.step(),
            was_blocked: false,
            has_begun: false,
            has_vanished: false,
            rng,
        }
    }

    /// Gives it another random stream, and from that another end to its state.
    pub(super) fn redraw_dice(&mut self, pack: &Pack, mut rng: Rng) {
        let [least, most] = self.state(pack).frames;
        self.duration = rng.between(self.clock.max(least).min(most).into(), most.into()) as u16;
        self.rng = rng;
    }

    /// Its centre.
    pub fn at(&self) -> Xy {
        self.position.pixel()
    }

    /// The way it is going, or else aiming. Only the direction counts.
    pub(super) fn course(&self) -> Xy {
        if self.heading == Xy::ZERO { self.aim } else { self.heading }
    }

    /// The box that hurts and is hurt.
    pub(crate) fn body(&self, pack: &Pack) -> Rect {
        Rect::around(self.at(), pack.species[self.species].body)
    }

    /// The box in which it touches objects.
    pub(super) fn touch_box(&self, pack: &Pack) -> Rect {
        Rect::around(self.at(), pack.species[self.species].body.map(|side| side.saturating_add(8)))
    }

    /// The box in which it looks for objects: the whole of a dungeon room, wherever it stands.
    fn search_area(&self) -> Rect {
        let corner = self.at() - ROOM_PIXELS;
        Rect::new(corner.x, corner.y, 2 * ROOM_PIXELS.x, 2 * ROOM_PIXELS.y)
    }

    /// Whether its species, state and motion, which came from outside, are possible under `pack`.
    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        pack.species.has(self.species)
            && usize::from(self.state) < pack.species[self.species].states.len()
            && [self.knockback, self.heading, self.aim].into_iter().all(is_in_range)
            && self.acting.is_none_or(|acting| acting.is_valid(pack))
    }

    /// What it is doing.
    pub fn state<'a>(&self, pack: &'a Pack) -> &'a State {
        &pack.species[self.species].states[usize::from(self.state)]
    }

    /// The animation that it shows, and how many frames into it.
    pub fn animation(&self, pack: &Pack) -> (Id<Animation>, u32) {
        let own = self.state(pack).animation;
        let Some(acting) = self.acting else { return (own, self.clock.into()) };
        let walks = |state: &&State| !matches!(state.movement, Movement::Still | Movement::Watch);
        let walk = pack.species[self.species].states.iter().find(walks);
        let walk = walk.filter(|_| acting.is_walking() && !walks(&self.state(pack)));
        (acting.animation.or(walk.map(|it| it.animation)).unwrap_or(own), acting.clock.into())
    }

    /// How far over the floor a leap has taken it, in pixels.
    pub fn height(&self, pack: &Pack) -> i32 {
        let clock = i64::from(self.clock);
        let duration = i64::from(self.duration).max(1);
        let arc = 4 * clock * (duration - clock).max(0);
        (i64::from(self.state(pack).leap) * arc / duration.pow(2)) as i32
    }

    /// Whether touching it hurts now.
    pub fn is_dangerous(&self, pack: &Pack) -> bool {
        self.is_tangible(pack)
            && self.stunned == 0
            && self.knockback_frames == 0
            && pack.species[self.species].touch > 0
    }

    /// Whether heroes cannot walk through it.
    pub(crate) fn is_solid(&self, pack: &Pack) -> bool {
        pack.species[self.species].role == Role::Villager
    }

    /// Whether it is neither beaten nor falling.
    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0 && self.falling == 0
    }

    pub(super) fn is_active(&self) -> bool {
        self.is_alive() && self.spawn_delay == 0
    }

    /// A beaten actor lingers through its hit-stop.
    pub(super) fn is_finished(&self) -> bool {
        self.has_vanished || self.health == 0 && self.hit_stop == 0
    }

    pub(super) fn was_defeated(&self) -> bool {
        !self.has_vanished
    }

    /// Vanishes, and does no more harm in this frame.
    pub(super) fn vanish_at_once(&mut self) {
        self.vanish();
        self.health = 0;
    }

    /// Whether it is seen in the dark. With `fair_fights`, so is any that is taking aim.
    pub fn shines(&self, pack: &Pack) -> bool {
        let is_aiming = || self.state(pack).actions.contains(&Action::Aim);
        pack.species[self.species].shines || pack.rules.feel.fair_fights && is_aiming()
    }

    pub(super) fn vanish(&mut self) {
        self.has_vanished = true;
    }
}

impl Tick<'_> {
    pub fn step_actors(&mut self) {
        // Those made during this loop first move on the next tick.
        for index in 0..self.room.actors.len() {
            let mut actor = self.room.actors[index].clone();
            self.step_actor(&mut actor);
            self.room.actors[index] = actor;
        }
    }

    fn step_actor(&mut self, actor: &mut Actor) {
        if count_down(&mut actor.hit_stop) {
            return;
        } else if count_down(&mut actor.spawn_delay) {
            if actor.spawn_delay == 0 {
                self.appear_clear_of_heroes(actor);
            }
            return;
        } else if actor.health == 0 {
            return;
        }
        count_down(&mut actor.flash);
        count_down(&mut actor.invulnerable_frames);
        if count_down(&mut actor.falling) {
            actor.has_vanished = actor.falling == 0;
            return;
        }
        if let Some(acting) = actor.acting {
            actor.acting = Some(acting.ticked());
            return;
        } else if self.waits_for_readers(actor) {
            return;
        }
        if count_down(&mut actor.knockback_frames) {
            self.move_actor(actor, actor.knockback, true);
        } else if !count_down(&mut actor.stunned) {
            self.think(actor);
            self.walk_actor(actor);
            actor.clock = actor.clock.wrapping_add(1);
        }
        self.apply_ground(actor);
        self.touch_flames(actor);
    }

    /// With `fair_fights`, no enemy or shot closes in while every hero here is reading.
    fn waits_for_readers(&self, actor: &Actor) -> bool {
        self.feel().fair_fights
            && self.room.heroes.iter().all(|hero| hero.talk().is_some())
            && matches!(self.pack.species[actor.species].role, Role::Enemy | Role::Shot)
    }

    /// Carries a walking actor along a belt, or drops it into a hole or liquid.
    fn apply_ground(&mut self, actor: &mut Actor) {
        let species = &self.pack.species[actor.species];
        let cell = actor.at().cell();
        if species.gait != Gait::Walk || species.role == Role::Boss || actor.height(self.pack) > 0 {
            return;
        }
        if matches!(self.footing(cell), Terrain::Hole | Terrain::Liquid) {
            actor.position = Position::at(cell.centre());
            actor.falling = Actor::FALL_FRAMES;
            self.emit_fall(actor.at());
        } else if let Some(drift) =
            self.layout().drift(cell).filter(|_| species.role == Role::Enemy)
        {
            self.move_actor(actor, drift.velocity(), true);
        }
    }

    /// Adds an actor during play. It waits, harmless, for as long as it would in a new room.
    pub fn summon(&mut self, species: Id<Species>, at: Xy) {
        let calm_frames = self.feel().room_calm;
        if let Some(actor) = self.add_actor(species, at) {
            actor.spawn_delay = calm_frames;
            self.place_newcomer();
            self.emit(self.room.actors.last().map_or(at, Actor::at), EventKind::Appeared);
        }
    }

    /// Turns `actor` into another kind, at full health.
    pub fn transform(&mut self, actor: &mut Actor, into: Id<Species>) {
        let was_villager = self.pack.species[actor.species].role == Role::Villager;
        *actor = Actor {
            spawn: actor.spawn,
            spawn_delay: if was_villager { self.feel().room_calm } else { 0 },
            ..Actor::new(self.pack, actor.serial, into, actor.at(), actor.rng.clone())
        };
        self.emit(actor.at(), EventKind::Transformed);
    }
}

/// Takes a frame off a timer, and says whether it was running.
pub(super) fn count_down(frames: &mut u8) -> bool {
    let was_running = *frames > 0;
    *frames = frames.saturating_sub(1);
    was_running
}
