//! Which actors exist: those in chunks near a hero, whose conditions hold.

use arrayvec::ArrayVec;

use super::{Request, RoomState, Tick};
use crate::content::{Id, Occasion, Role, Spawns, Species, Xy};
use crate::sim::world::Cause;
use crate::sim::{Actor, EventKind, Hero, Mark, PLAYERS, PlayerId, RoomMark};

/// Bounds the cost of a tick, and is far more than the console can show.
pub(super) const ACTOR_LIMIT: usize = 128;

/// Those around each hero, and around a scene's camera.
pub(super) const MAX_ACTIVE_CHUNKS: usize = 9 * (PLAYERS + 1);

fn chunks_near(hero: &Hero) -> [Xy; 9] {
    chunks_around(hero.at())
}

fn chunks_around(point: Xy) -> [Xy; 9] {
    let centre = Spawns::chunk_of(point);
    std::array::from_fn(|index| centre + Xy::new(index as i32 % 3 - 1, index as i32 / 3 - 1))
}

impl RoomState {
    /// Whether the actors and items around `point` exist. On a map, only those near a hero do.
    pub(crate) fn is_active_at(&self, point: Xy) -> bool {
        self.active_chunks.contains(&Spawns::chunk_of(point))
    }

    /// Leaves out the heroes who are far from that of `player`, and what is near only them.
    pub(in crate::sim) fn keep_near(&mut self, player: PlayerId) {
        let Some(own) = self.hero(player).map(chunks_near) else { return };
        let before = self.heroes.len();
        self.heroes.retain(|hero| own.contains(&Spawns::chunk_of(hero.at())));
        if self.heroes.len() < before {
            self.active_chunks = self.heroes.iter().flat_map(chunks_near).collect();
            self.active_chunks.extend(self.staging.focus.into_iter().flat_map(chunks_around));
            let is_near = |point| self.active_chunks.contains(&Spawns::chunk_of(point));
            self.actors.retain(|actor| is_near(actor.at()));
            self.missiles.retain(|missile| is_near(missile.position.pixel()));
            self.pickups.retain(|pickup| is_near(pickup.at));
        }
    }
}

impl Tick<'_> {
    /// Activates and deactivates chunks as heroes move. On most ticks nothing has changed.
    pub(super) fn update_spawns(&mut self) {
        let mut near = ArrayVec::<Xy, MAX_ACTIVE_CHUNKS>::new();
        if self.level.is_dungeon {
            near.push(Xy::ZERO);
        } else {
            near.extend(self.room.heroes.iter().flat_map(chunks_near));
            near.extend(self.room.staging.focus.into_iter().flat_map(chunks_around));
        }
        if near[..] == self.room.active_chunks && self.room.facts_seen == self.progress.facts {
            return;
        }
        self.room.active_chunks.clear();
        self.room.active_chunks.extend(&near);
        self.room.facts_seen = self.progress.facts;

        let is_near = |point| near.contains(&Spawns::chunk_of(point));
        let spawns = &self.def.spawns;
        let progress = self.progress;
        self.room.actors.retain(|actor| {
            let spawn = actor.spawn.map(|index| &spawns[index as usize]);
            let unchanged = spawn.filter(|spawn| spawn.species == actor.species);
            is_near(actor.at()) && unchanged.is_none_or(|spawn| progress.holds(&spawn.when))
        });
        self.room.pickups.retain(|pickup| is_near(pickup.at) || !pickup.comes_back());
        for &chunk in &near {
            spawns.in_chunk(chunk).for_each(|index| self.spawn_actor(index as u32));
            self.reveal_items_in(chunk);
        }
    }

    fn spawn_actor(&mut self, index: u32) {
        let spawn = &self.def.spawns[index as usize];
        if self.is_waiting_to_spawn(index)
            && let Some(actor) =
                self.add_actor(self.boss_of(index).unwrap_or(spawn.species), spawn.at)
        {
            actor.spawn = Some(index);
            self.place_newcomer();
        }
    }

    fn boss_of(&self, spawn: u32) -> Option<Id<Species>> {
        self.progress.unbeaten_boss(self.pack, self.room.id, spawn)
    }

    /// Whether the spawn of this index has no actor now, and would if a hero came near.
    fn is_waiting_to_spawn(&self, index: u32) -> bool {
        let spawn = &self.def.spawns[index as usize];
        let is_gone = self.room.spent_spawns.binary_search(&index).is_ok()
            || self.progress.is_beaten(self.pack, spawn.species)
            || self.pack.species[spawn.species].role == Role::Enemy
                && self.is_marked(RoomMark::Cleared);
        let is_here = self.room.actors.iter().any(|actor| actor.spawn == Some(index));
        let species = &self.pack.species[spawn.species];
        let is_warded = || species.shuns_wards() && self.is_warded(spawn.at);
        !is_gone
            && !is_here
            && !is_warded()
            && (self.progress.holds(&spawn.when) || self.boss_of(index).is_some())
    }

    /// Whether no foe is left, even in the far parts of a map.
    pub(super) fn is_cleared(&self) -> bool {
        let mut foes = (0..)
            .zip(self.def.spawns.iter())
            .filter(|(_, spawn)| self.pack.species[spawn.species].is_foe());
        self.room.foes(self.pack).next().is_none()
            && (self.level.is_dungeon || !foes.any(|(index, _)| self.is_waiting_to_spawn(index)))
    }

    /// Makes an actor, unless the room is full or it is a boss that has been beaten.
    pub fn add_actor(&mut self, species: Id<Species>, at: Xy) -> Option<&mut Actor> {
        if self.progress.is_beaten(self.pack, species) || self.room.actors.len() >= ACTOR_LIMIT {
            return None;
        }
        self.room.last_serial = self.room.last_serial.wrapping_add(1);
        let rng = self.room.rng.fork();
        self.room.actors.push(Actor::new(self.pack, self.room.last_serial, species, at, rng));
        self.room.actors.last_mut()
    }

    /// Removes actors with no health left, and records what that wins.
    pub(super) fn remove_beaten(&mut self) {
        let mut foe_fell = false;
        while let Some(index) = self.room.actors.iter().position(Actor::is_finished) {
            let actor = self.room.actors.remove(index);
            let species = &self.pack.species[actor.species];
            foe_fell |= species.is_foe();
            if let Some(player) = actor.last_struck_by.filter(|_| species.is_foe()) {
                self.with_hero(player, |tick, hero| {
                    hero.kills += 1;
                    tick.react(hero, Occasion::Kill);
                });
            }
            if let Some(spawn) = actor.spawn
                && let Err(index) = self.room.spent_spawns.binary_search(&spawn)
            {
                self.room.spent_spawns.insert(index, spawn);
            }
            if actor.was_defeated() {
                self.emit(actor.at(), EventKind::Defeated(actor.species));
                self.drop_loot(&species.drops, actor.at());
            }
            if let Some(dialogue) = species.on_defeat {
                self.start_scene(&actor, dialogue, Cause::Defeat);
            }
            if let Some(flag) = species.beaten {
                self.request(Request::Mark(Mark::Flag(flag)));
                for other in &mut self.room.actors {
                    if matches!(self.pack.species[other.species].role, Role::Enemy | Role::Shot) {
                        other.health = 0;
                    }
                }
            }
        }
        if foe_fell && self.level.is_dungeon && self.room.foes(self.pack).next().is_none() {
            self.mark(RoomMark::Cleared);
        }
    }
}
