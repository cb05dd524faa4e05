//! Spreads each correction over several frames, so that nobody jumps.

use std::collections::BTreeMap;

use crate::content::{CELL, Pack, Xy};
use crate::sim::{PlayerId, Position, RoomId, RoomState, World};

/// A correction of more pixels than this is a move to somewhere else, and is shown at once.
const MAX_SMOOTHED: i32 = 3 * CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    Hero(PlayerId),
    /// By serial.
    Actor(u16),
}

/// How far each figure is drawn from where it is predicted to be, in pixels.
#[derive(Clone, Debug, Default)]
pub(super) struct Smoothing(BTreeMap<(RoomId, Figure), Xy>);

fn figures(room: &RoomState) -> impl Iterator<Item = (Figure, Xy)> {
    let heroes = room.heroes.iter().map(|hero| (Figure::Hero(hero.player), hero.at()));
    heroes.chain(room.actors.iter().map(|actor| (Figure::Actor(actor.serial), actor.at())))
}

impl Smoothing {
    /// Adds the difference between two predictions of the same frame to the offsets.
    pub fn absorb(&mut self, before: &World, after: &World, player: PlayerId) {
        let rooms = before.hero(player).zip(after.hero(player)).map(|(old, new)| (old.0, new.0));
        let Some((before, after)) = rooms.filter(|(old, new)| old.id == new.id) else { return };
        for (figure, now) in figures(after) {
            if let Some((_, was)) = figures(before).find(|it| it.0 == figure && it.1 != now) {
                let offset = self.0.entry((after.id, figure)).or_default();
                *offset = *offset + was - now;
            }
        }
    }

    /// Shrinks every offset, once a frame.
    pub fn fade(&mut self) {
        let shrink = |part: i32| part - part / 5 - part.signum();
        self.0.retain(|_, offset| {
            let is_near = offset.length() <= MAX_SMOOTHED;
            *offset = Xy::new(shrink(offset.x), shrink(offset.y));
            is_near && *offset != Xy::ZERO
        });
    }

    /// Moves the figures in the room of `player` to where they are to be drawn.
    pub fn apply(&self, pack: &Pack, shown: &mut World, player: PlayerId) {
        let Some((room, _)) = shown.hero(player) else { return };
        let id = room.id;
        let def = shown.def(pack, id);
        // The sprites that mask a doorway cover only a hero who is exactly in line with it.
        let in_doors = room.heroes.iter().filter(|hero| hero.doorway(def).is_some());
        let in_doors: Vec<_> = in_doors.map(|hero| hero.player).collect();
        let shift = |figure, position: &mut Position| {
            if let Some(&offset) = self.0.get(&(id, figure)) {
                *position = Position::at(position.pixel() + offset);
            }
        };
        for room in shown.rooms.iter_mut().filter(|room| room.id == id) {
            for hero in room.heroes.iter_mut().filter(|hero| !in_doors.contains(&hero.player)) {
                shift(Figure::Hero(hero.player), &mut hero.position);
            }
            for actor in room.actors.iter_mut().filter(|actor| actor.health > 0) {
                shift(Figure::Actor(actor.serial), &mut actor.position);
            }
        }
    }
}
