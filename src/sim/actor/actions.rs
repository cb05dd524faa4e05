//! What an actor does on entering a state.

use super::Actor;
use crate::content::art::Terrain;
use crate::content::{Action, CELL, Dialogue, Dir, Id, Object, Rect, Species, Xy};
use crate::sim::Position;
use crate::sim::motion::{HEADING_LENGTH, turned};
use crate::sim::room::{Request, Tick};
use crate::sim::world::{Cause, Opening};

impl Tick<'_> {
    pub(super) fn run_actions(&mut self, actor: &mut Actor, actions: &[Action]) {
        for action in actions {
            match *action {
                Action::Aim => actor.aim_along(self.offset_to_target(actor).unwrap_or(actor.aim)),
                Action::AimAnywhere => {
                    let anywhere = actor.rng.heading();
                    actor.aim_along(anywhere);
                }
                Action::Shoot { actor: shot, count, spread } => {
                    self.shoot(actor, shot, count, spread)
                }
                Action::Summon { actor: kind, most } => self.summon_beside(actor, kind, most),
                Action::Become(species) => return self.transform(actor, species),
                Action::Vanish => actor.vanish(),
                Action::Say(dialogue) => self.start_scene(actor, dialogue, Cause::State),
                Action::Face(side) => actor.aim_along(side.step()),
                Action::Turn => drop(self.turn(actor.at().cell().y)),
                Action::Lay(object) => self.lay(actor, object),
                Action::Use(object) => self.use_each(object, actor.touch_box(self.pack)),
                Action::UseAll(object) => self.use_each(object, actor.search_area()),
                Action::Warp(object) => {
                    let area = actor.search_area();
                    let last = self.cells_with(object, area).count().saturating_sub(1);
                    let chosen = actor.rng.between(0, last as u32) as usize;
                    let cell = self.cells_with(object, area).nth(chosen);
                    actor.position = cell.map_or(actor.position, |it| Position::at(it.centre()));
                    if actor.is_tangible(self.pack) {
                        self.appear_clear_of_heroes(actor);
                    }
                }
            }
        }
    }

    pub fn start_scene(&mut self, actor: &Actor, dialogue: Id<Dialogue>, cause: Cause) {
        let opening = Opening { dialogue, speaker: Some(actor.species), at: actor.at(), cause };
        self.request(Request::StartScene(opening));
    }

    /// Lays nothing that the tileset cannot draw, which would be an invisible hazard.
    fn lay(&mut self, actor: &Actor, object: Id<Object>) {
        let cell = actor.at().cell();
        if self.object_at(cell).is_none()
            && self.footing(cell) == Terrain::Floor
            && self.pack.tilesets[self.def.tileset].object_metatile(object).is_some()
        {
            self.set_object(cell, Some(object));
        }
    }

    fn use_each(&mut self, object: Id<Object>, area: Rect) {
        for cell in area.cells() {
            if self.object_at(cell) == Some(object) {
                self.operate(cell);
            }
        }
    }

    fn shoot(&mut self, shooter: &Actor, shot: Id<Species>, count: u8, spread: u8) {
        let count = i32::from(count);
        let spread = i32::from(spread);
        let aim = shooter.aim.with_length(HEADING_LENGTH);
        for index in 0..count {
            if let Some(shot) = self.add_actor(shot, shooter.at()) {
                shot.aim_along(turned(aim, index * spread - (count - 1) * spread / 2));
            }
        }
    }

    fn summon_beside(&mut self, summoner: &mut Actor, kind: Id<Species>, most: u8) {
        let present = self.room.actors.iter().filter(|actor| actor.species == kind).count();
        let side = summoner.rng.direction();
        let sides = std::iter::successors(Some(side), |side| Some(side.clockwise())).take(4);
        // Beyond a wall, it might be out of every hero's reach.
        let is_walled_off = |side: Dir| self.is_wall(summoner.at().cell().toward(side));
        let sides = sides.filter(|&side| !(self.feel().fair_fights && is_walled_off(side)));
        let mut cells = sides.map(|side| (summoner.at() + side.step() * 2 * CELL).cell());
        let cell = cells.find(|&cell| self.footing(cell) == Terrain::Floor);
        if let Some(cell) = cell.filter(|_| present < most.into()) {
            self.summon(kind, cell.centre());
        }
    }
}

impl Actor {
    fn aim_along(&mut self, aim: Xy) {
        if aim != Xy::ZERO {
            self.aim = aim;
            self.facing = Dir::nearest(aim);
        }
    }
}
