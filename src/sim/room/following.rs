//! Cells that follow flags and variables.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{RoomMark, RoomState, Tick};
use crate::content::{CellPos, Id, Object, Pack, ROOM_CELLS, Room};
use crate::sim::Progress;

/// Rows above and below the first hero that change one a frame, since they are more tiles than a
/// frame can send. The rest are off the screen, and change at once.
const SWEPT_ROWS: i32 = ROOM_CELLS[1] as i32;

/// How far a room's cells have followed the party's progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Following {
    /// By follower, the form that it had before the last sweep and the one that it has after.
    forms: Vec<[Option<Id<Object>>; 2]>,
    /// The rows that the sweep has yet to reach.
    rows: Range<i32>,
    /// [`Progress::facts`] when it began.
    facts_seen: u32,
}

impl Following {
    pub fn new(def: &Room) -> Self {
        let forms = def.machinery.followers.iter().map(|&id| [Some(id); 2]).collect();
        Self { forms, ..Self::default() }
    }

    pub fn is_sweeping(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn is_valid(&self, pack: &Pack, def: &Room) -> bool {
        self.forms.len() == def.machinery.followers.len()
            && self.forms.as_flattened().iter().flatten().all(|&id| pack.objects.has(id))
            && self.rows.start >= 0
            && self.rows.end <= def.grid.size()[1]
    }
}

impl Progress {
    /// What stands in the place of the object `id`.
    pub fn form_of(&self, pack: &Pack, id: Id<Object>) -> Option<Id<Object>> {
        Object::form(id, &pack.objects, |condition| self.holds(condition))
    }
}

impl RoomState {
    /// The form that the follower in `cell` has, if there is one.
    pub(super) fn form_in(&self, def: &Room, cell: CellPos) -> Option<Option<Id<Object>>> {
        let [before, after] = self.following.forms[def.machinery.follower_at(cell)?];
        Some(if self.following.rows.contains(&cell.y) { before } else { after })
    }

    /// The object that is in `cell` once the room has followed `progress`.
    pub(in crate::sim) fn settled_object(
        &self,
        pack: &Pack,
        def: &Room,
        progress: &Progress,
        cell: CellPos,
    ) -> Option<Id<Object>> {
        let object = self.object_at(def, cell);
        match def.machinery.follower_at(cell) {
            Some(index) if self.form_in(def, cell) == Some(object) => {
                progress.form_of(pack, def.machinery.followers[index])
            }
            _ => object,
        }
    }
}

impl Tick<'_> {
    /// Gives every follower its form, in a room that nobody has seen yet.
    pub(super) fn follow_at_once(&mut self) {
        self.choose_forms();
        self.follow_rows(0..i32::MAX);
    }

    /// Leaves in `cell` what a lasting blow left, even if its object has changed form since.
    pub(super) fn restore_struck(&mut self, cell: CellPos) {
        let now = self.object_at(cell);
        if let Some(drawn) = self.def.grid.get(cell).and_then(|cell| cell.object)
            && now == self.progress.form_of(self.pack, drawn)
        {
            self.put(cell, Object::struck_form(drawn, &self.pack.objects, now));
        }
        self.consume_object(cell);
    }

    pub(super) fn step_following(&mut self) {
        let following = &self.room.following;
        if following.forms.is_empty() {
            return;
        }
        if !following.is_sweeping()
            && following.facts_seen != self.progress.facts()
            && self.choose_forms()
        {
            let row = self.room.heroes.first().map_or(0, |hero| hero.at().cell().y);
            let height = self.def.grid.size()[1];
            let rows = (row - SWEPT_ROWS).max(0)..(row + SWEPT_ROWS + 1).min(height);
            self.follow_rows(0..rows.start);
            self.follow_rows(rows.end.max(0)..i32::MAX);
            self.room.following.rows = rows;
        }
        while let Some(row) = self.room.following.rows.next() {
            if self.follow_rows(row..row + 1) {
                break;
            }
        }
    }

    /// Returns whether any follower is to change.
    fn choose_forms(&mut self) -> bool {
        let following = &mut self.room.following;
        following.facts_seen = self.progress.facts();
        for (forms, &id) in following.forms.iter_mut().zip(&self.def.machinery.followers) {
            *forms = [forms[1], self.progress.form_of(self.pack, id)];
        }
        following.forms.iter().any(|[before, after]| before != after)
    }

    /// Returns whether any cell changed.
    fn follow_rows(&mut self, rows: Range<i32>) -> bool {
        let mut has_changed = false;
        for &(cell, index) in self.def.machinery.following_in(rows) {
            let [before, after] = self.room.following.forms[index];
            let drawn = self.def.grid.get(cell).and_then(|cell| cell.object);
            let now = self.object_at(cell);
            let is_hidden = drawn != Some(self.def.machinery.followers[index]);
            let is_struck = !is_hidden && self.is_marked(RoomMark::Struck(cell));
            if before == after || is_hidden && now == drawn || is_struck && now != before {
                continue;
            }
            has_changed = true;
            if now != before && self.object(cell).is_some_and(|(_, it)| it.is_block()) {
                self.room.covered.retain(|&(covered, _)| covered != cell);
                self.room.covered.extend(after.map(|object| (cell, object)));
            } else {
                self.put(cell, after);
                self.reveal_item(cell);
            }
        }
        has_changed
    }
}
