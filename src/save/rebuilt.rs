//! Bringing a save through each rebuild of a place that it has not been through.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::Save;
use super::rooms::RoomRecord;
use super::story::{ConversationRecord, PlaceRecord, SavedPosition};
use crate::content::{Id, Level, Moved, Pack, Rebuild};
use crate::sim::Progress;

/// How many times each place of `pack` has been rebuilt, if at all.
pub(super) fn counts(pack: &Pack) -> BTreeMap<String, usize> {
    let rebuilt = pack.rebuilds.iter().filter(|(_, rebuilds)| !rebuilds.is_empty());
    rebuilt.map(|(&level, rebuilds)| (pack.levels.name(level).to_owned(), rebuilds.len())).collect()
}

impl Save {
    /// The rebuilds that it has not been through, each place's oldest first.
    fn rebuilds_due<'a>(&self, pack: &'a Pack) -> impl Iterator<Item = (Id<Level>, &'a Rebuild)> {
        pack.rebuilds.iter().flat_map(|(&level, rebuilds)| {
            let done = self.rebuilt.get(pack.levels.name(level)).copied().unwrap_or(0);
            rebuilds.iter().skip(done).map(move |rebuild| (level, rebuild))
        })
    }

    /// This save with its places, positions and conversations as the rebuilds due leave them.
    pub(super) fn with_places_rebuilt(&self, pack: &Pack) -> Cow<'_, Self> {
        let mut save = Cow::Borrowed(self);
        for (level, rebuild) in self.rebuilds_due(pack) {
            let Self { places, at, checkpoint, conversations, .. } = save.to_mut();
            let door = SavedPosition::first_entrance(pack, level);
            if let Some(record) = places.get_mut(&door.place) {
                *record = record.after(rebuild);
            }
            for conversation in conversations.iter_mut().filter(|it| it.place == door.place) {
                conversation.relocate(rebuild, &door.room);
            }
            for position in [at, checkpoint].into_iter().filter(|it| it.place == door.place) {
                *position = door.clone();
            }
        }
        save
    }

    /// Makes the `changes` of the rebuilds due to `progress`, which was read from this save.
    pub(super) fn apply_rebuild_changes(&self, pack: &Pack, progress: &mut Progress) {
        for (when, then) in self.rebuilds_due(pack).flat_map(|(_, rebuild)| &rebuild.changes) {
            if progress.holds(when) {
                then.iter().for_each(|&change| progress.apply(pack, change));
            }
        }
    }
}

impl SavedPosition {
    fn first_entrance(pack: &Pack, id: Id<Level>) -> Self {
        let level = &pack.levels[id];
        let entrance = &level.entrances[0];
        Self {
            place: pack.levels.name(id).to_owned(),
            room: level.rooms[usize::from(entrance.room)].name.clone(),
            pixel: [entrance.at.x, entrance.at.y],
            facing: entrance.facing,
        }
    }
}

impl PlaceRecord {
    /// What is left of it after `rebuild`.
    fn after(&self, rebuild: &Rebuild) -> Self {
        let mut rooms = BTreeMap::<String, RoomRecord>::new();
        for Moved { old: (old_room, old), new: (new_room, new) } in &rebuild.taken {
            if self.rooms.get(old_room).is_some_and(|it| it.taken.contains(&[old.x, old.y])) {
                rooms.entry(new_room.clone()).or_default().taken.push([new.x, new.y]);
            }
        }
        for Moved { old: (old_room, old), new: (new_room, new) } in &rebuild.fired {
            if self.rooms.get(old_room).is_some_and(|it| it.fired.contains(old)) {
                rooms.entry(new_room.clone()).or_default().fired.push(new.clone());
            }
        }
        Self { boss_key: self.boss_key, map: self.map, rooms, ..Self::default() }
    }
}

impl ConversationRecord {
    /// Follows its trigger if `rebuild` keeps that fired, and otherwise moves to `first_room`.
    fn relocate(&mut self, rebuild: &Rebuild, first_room: &str) {
        let began_it = |Moved { old: (room, name), .. }: &&Moved<String>| {
            *room == self.room && Some(name) == self.trigger.as_ref()
        };
        let Some(Moved { old: (old_room, old), new: (new_room, new) }) =
            rebuild.fired.iter().find(began_it)
        else {
            self.room = first_room.to_owned();
            self.trigger = None;
            return;
        };
        // The steps of a trigger's scene are named `"FILE ROOM: TRIGGER" step N`.
        for name in self.scene.iter_mut().flatten().chain([&mut self.dialogue]) {
            *name = name
                .replace(&format!(" {old_room}: "), &format!(" {new_room}: "))
                .replace(&format!(": {old}\" step "), &format!(": {new}\" step "));
        }
        self.room = new_room.clone();
        self.trigger = Some(new.clone());
    }
}
