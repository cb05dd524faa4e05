//! Maps of a dungeon: the small one in the status bar and the large one on the pause screen.

use super::{Canvas, View};
use crate::content::art::Icon;
use crate::content::{Dir, ItemKind, Role, Room, RoomIndex, Xy};
use crate::sim::{Mark, RoomId};

/// Rooms across and down the small map.
const MINI: i32 = 8;

/// How much the party knows of a room. The numbers are the small map's colours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Known {
    Nothing,
    Exists,
    Visited,
    Here,
}

impl<'a> View<'a> {
    fn room_id(&self, index: RoomIndex) -> RoomId {
        RoomId { index, ..self.room.id }
    }

    fn has_map(&self) -> bool {
        self.world.progress().has(Mark::Map(self.room.id.place))
    }

    /// The known rooms of this floor that fall in a window of `size` rooms, with their places in
    /// it. The window centres a floor that fits, and otherwise follows the hero.
    fn known_rooms(
        &self,
        size: Xy,
    ) -> impl Iterator<Item = (Xy, RoomIndex, &'a Room, Known)> + use<'a> {
        let view = *self;
        let has_map = self.has_map();
        let floor =
            (0..).zip(&self.level.rooms).filter(move |(_, it)| it.at.floor == view.def.at.floor);
        let place = |room: &Room| Xy::new(room.at.x.into(), room.at.y.into());
        let first = |part: fn(Xy) -> i32| {
            let places = floor.clone().map(|(_, room)| part(place(room)));
            let least = places.clone().min().unwrap_or(0);
            let most = places.max().unwrap_or(0);
            match most + 1 - least - part(size) {
                excess @ ..=0 => least + excess / 2,
                excess => (part(place(view.def)) - part(size) / 2).clamp(least, least + excess),
            }
        };
        let corner = Xy::new(first(|at| at.x), first(|at| at.y));
        floor.filter_map(move |(index, room)| {
            let at = place(room) - corner;
            let is_visited = |index| view.world.progress().has_visited(view.room_id(index));
            let known = match () {
                () if !(0..size.x).contains(&at.x) || !(0..size.y).contains(&at.y) => return None,
                () if index == view.room.id.index => Known::Here,
                () if is_visited(index) => Known::Visited,
                () if has_map || room.doors.iter().flatten().any(|it| is_visited(it.to)) => {
                    Known::Exists
                }
                () => return None,
            };
            Some((at, index, room, known))
        })
    }

    /// What the large map shows in a room that has been seen, or that the dungeon's map reveals.
    fn landmark(&self, index: RoomIndex, room: &Room) -> Option<Icon> {
        let pack = self.pack;
        let progress = self.world.progress();
        let has_boss = room.spawns.iter().any(|spawn| {
            pack.species[spawn.species].role == Role::Boss
                && !progress.is_beaten(pack, spawn.species)
        });
        let has_treasure = room.props.iter().any(|(&cell, prop)| {
            let is_treasure = |item| !matches!(pack.items[item].kind, ItemKind::Health(_));
            prop.item.is_some_and(is_treasure) && !progress.is_taken(self.room_id(index), cell)
        });
        let stairs = room.portals.iter().any(|it| !it.is_fall).then_some(Icon::MapStairs);
        has_boss.then_some(Icon::MapBoss).or(has_treasure.then_some(Icon::MapChest)).or(stairs)
    }
}

impl Canvas<'_> {
    /// Draws a dungeon's small map, 8 tiles by 4.
    pub(super) fn mini_map(&mut self, view: &View, left: usize, top: usize) {
        let mut marks = [[Known::Nothing; MINI as usize]; MINI as usize];
        for (at, _, _, known) in view.known_rooms(Xy::new(MINI, MINI)) {
            marks[at.y as usize][at.x as usize] = known;
        }
        for (row, pair) in marks.chunks(2).enumerate() {
            for (column, (&upper, &lower)) in pair[0].iter().zip(&pair[1]).enumerate() {
                let tile = self.pack.interface.mini_map[upper as usize][lower as usize];
                self.tile(left + column, top + row, tile);
            }
        }
    }

    /// Draws the large map in a space of `width` by `height` tiles. `blink` is for the hero's mark.
    pub(crate) fn large_map(
        &mut self,
        view: &View,
        [left, top, width, height]: [usize; 4],
        blink: bool,
    ) {
        if !view.level.is_dungeon {
            return self.area_map(view, [left, top, width, height], blink);
        }
        let mut put = |at: Xy, icon| {
            if (0..width as i32).contains(&at.x) && (0..height as i32).contains(&at.y) {
                self.icon(left + at.x as usize, top + at.y as usize, icon);
            }
        };
        let has_map = view.has_map();
        for (at, index, room, known) in
            view.known_rooms(Xy::new(width as i32 / 2 + 1, height as i32 / 2 + 1))
        {
            let is_mapped = has_map || known >= Known::Visited;
            let plain = if known == Known::Exists { Icon::MapUnseen } else { Icon::MapRoom };
            let icon = view.landmark(index, room).filter(|_| is_mapped).unwrap_or(plain);
            put(at * 2, if known == Known::Here && !blink { Icon::MapHere } else { icon });
            for side in Dir::ALL.into_iter().filter(|&side| is_mapped && room.door(side).is_some())
            {
                let door = if side.is_across() { Icon::MapDoorAcross } else { Icon::MapDoorDown };
                put(at * 2 + side.step(), door);
            }
        }
    }
}
