//! An exported floor loads to the floor that was generated.

use emberwick::content::{Files, Pack, Room};

use crate::packs::{TEST_PACK, load, test_files};
use crate::{generator, place};

/// All that matters in play, with the position counted from `first`.
fn summary(room: &Room, first: &Room, pack: &Pack) -> String {
    let Room { name, grid, tileset, doors, spawns, switches, dark, .. } = room;
    let at = (room.at.x - first.at.x, room.at.y - first.at.y, room.at.floor);
    let props: Vec<_> = room.props.iter().map(|(at, prop)| (at, prop.item, prop.hides)).collect();
    let triggers: Vec<_> =
        room.triggers.iter().map(|it| (&it.name, &it.when, it.lasting, &it.effects)).collect();
    let portals: Vec<_> = room.portals.iter().map(|portal| (portal.area, &portal.to)).collect();
    let look = (pack.tilesets.name(*tileset), room.sprites.palettes, dark);
    format!("{:?}", (name, at, grid, look, doors, spawns, switches, props, triggers, portals))
}

#[test]
fn an_exported_floor_loads_to_the_same_dungeon() {
    for (seed, depth, rooms) in
        [(7, 1, None), (8, 2, None), (9, 3, Some(100)), (u64::MAX, 8, Some(30))]
    {
        let mut made = generator(seed, depth, rooms);
        let (level, exported) = (made.level(&TEST_PACK), made.export(&TEST_PACK, "test").unwrap());
        let add = |files: Files, (path, text): (String, String)| files.with(&path, text);
        let pack = load(&exported.into_iter().fold(test_files(), add));
        let read = place(&pack);
        assert_eq!(
            (&read.title, read.tune, read.rooms.len()),
            (&level.title, level.tune, level.rooms.len())
        );
        assert_eq!(format!("{:?}", read.entrances), format!("{:?}", level.entrances));
        for (loaded, generated) in read.rooms.iter().zip(&level.rooms) {
            assert_eq!(
                summary(loaded, &read.rooms[0], &pack),
                summary(generated, &level.rooms[0], &TEST_PACK)
            );
        }
    }
}
