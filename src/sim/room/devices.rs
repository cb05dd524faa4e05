//! Objects that work by themselves or at a distance: timers, lights, and the turning of a room.

use serde::{Deserialize, Serialize};

use super::{RoomState, Tick};
use crate::content::{CellPos, Id, Object, ROOM_CELLS, Xy};
use crate::sim::EventKind;

/// Pixels that a light's radius changes in a frame.
const LIGHT_GROWTH: u8 = 2;
/// Rows above and below its lever that a turn changes one a frame, since they are more tiles than a
/// frame can send. The rest are off the screen, and change at once.
const TURN_ROWS: i32 = ROOM_CELLS[1] as i32;

/// Timers that may run out in one frame, for the same reason. The rest wait, and the delay is taken
/// off their next timer.
const MAX_EXPIRIES: usize = 4;

/// A circle of light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LightSource {
    pub cell: CellPos,
    /// In pixels.
    pub radius: u8,
}

/// What `object` becomes as its room is turned, or turned back, if that changes it. `pair` is an
/// object and its `turned` form.
pub(super) fn turned_object(
    pair: [Id<Object>; 2],
    object: Id<Object>,
    is_turned: bool,
) -> Option<Id<Object>> {
    (object == pair[usize::from(!is_turned)]).then_some(pair[usize::from(is_turned)])
}

impl RoomState {
    /// Whether a lever has only just been thrown, or its effect is still crossing the room.
    pub(crate) fn is_turning(&self) -> bool {
        self.is_sweeping() || self.lever_rest > 0
    }

    /// Whether cells are changing a row at a time.
    pub(in crate::sim) fn is_sweeping(&self) -> bool {
        !self.rows_to_turn.is_empty() || self.following.is_sweeping()
    }

    /// Whether some object's light reaches `point`.
    pub fn is_lit(&self, point: Xy) -> bool {
        self.lights
            .iter()
            .any(|source| (point - source.cell.centre()).length() < source.radius.into())
    }
}

impl Tick<'_> {
    /// Starts the timer and the light of whatever is in `cell` now.
    pub(super) fn start_device(&mut self, cell: CellPos) {
        self.room.timers.retain(|&(timed, _)| timed != cell);
        let Some((_, object)) = self.object(cell) else { return };
        if object.lasts > 0 {
            self.room.timers.push((cell, object.lasts.into()));
        }
        if object.light > 0 && self.room.lights.iter().all(|source| source.cell != cell) {
            self.room.lights.push(LightSource { cell, radius: 0 });
        }
    }

    /// Turns the room or turns it back, sweeping past `row`. Returns whether it was ready to.
    pub fn turn(&mut self, row: i32) -> bool {
        if self.room.is_sweeping() {
            return false;
        }
        let first = (row - TURN_ROWS).max(0);
        self.room.is_turned = !self.room.is_turned;
        self.room.rows_to_turn = first..first + 2 * TURN_ROWS;
        self.turn_rows(0..first);
        self.turn_rows(self.room.rows_to_turn.end..i32::MAX);
        true
    }

    fn turn_rows(&mut self, rows: std::ops::Range<i32>) {
        let is_turned = self.room.is_turned;
        for &(cell, pair) in self.def.devices.turning_in(rows) {
            let turn = |object| turned_object(pair, object, is_turned);
            if let Some(turned) = self.object_at(cell).and_then(turn) {
                self.set_object(cell, Some(turned));
            } else {
                for (_, under) in self.room.covered.iter_mut().filter(|it| it.0 == cell) {
                    *under = turn(*under).unwrap_or(*under);
                }
            }
        }
    }

    pub(super) fn step_devices(&mut self) {
        if let Some(row) = self.room.rows_to_turn.next() {
            self.turn_rows(row..row.saturating_add(1));
        }
        self.room.timers.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(1));
        for _ in 0..MAX_EXPIRIES {
            let Some(index) = self.room.timers.iter().position(|&(_, left)| left <= 0) else {
                break;
            };
            let (cell, overdue) = self.room.timers.remove(index);
            if let Some((id, object)) = self.object(cell) {
                self.set_object(cell, object.becomes);
                if let Some((_, left)) = self.room.timers.last_mut().filter(|it| it.0 == cell) {
                    *left = left.saturating_add(overdue);
                }
                if object.sound.is_some() || object.debris.is_some() {
                    self.emit(cell.centre(), EventKind::Used(id));
                }
                if let Some(damage) = object.spreads {
                    self.spread_fire(cell, damage);
                }
            }
        }
        self.step_lights(LIGHT_GROWTH);
    }

    /// Grows or shrinks each light by up to `step` pixels, toward its object's radius.
    pub fn step_lights(&mut self, step: u8) {
        for index in (0..self.room.lights.len()).rev() {
            let LightSource { cell, radius } = self.room.lights[index];
            let carried =
                self.room.movable_at(cell).map_or(0, |it| self.pack.objects[it.object].light);
            let light = self.object(cell).map_or(0, |(_, object)| object.light).max(carried);
            match light.clamp(radius.saturating_sub(step), radius.saturating_add(step)) {
                0 => drop(self.room.lights.remove(index)),
                radius => self.room.lights[index].radius = radius,
            }
        }
    }
}
